# Spells of level 4. (H) marks a house ruling.
tables:
  swarm-size: {Giant Scorpion: 1, Giant Spider: 3, Giant Wasp: 5, Giant Centipede: 10}

formulas:
  best-beast(rating): >-
    if(rating >= 64, 'Tyrannosaurus Rex', rating >= 56, 'Giant Ape', rating >= 48, 'Mammoth', rating >= 40, 'Triceratops', rating >= 32, 'Elephant',
    rating >= 24, 'Giant Scorpion', rating >= 16, 'Polar Bear', rating >= 8, 'Brown Bear', rating >= 2, 'Wolf', 'Cat')
  chosen-beast: if(choice != 'as suits', choice, target is enemy, 'Frog', best-beast(own-rating(target)))
  newest-sentry: first(those(called-by(power), it is not Watchdog and it is not On guard))
  passenger: first(those(everyone, it is not me and it is not secret and '{it}' = choice))

library:
  spell Banishment:
    stats: level=4 school=abjuration range=60 sight=1 more-targets=1 save=cha/{dc-of(entry)} rounds=10 concentration=1
    help: Celestials, elementals, fey and fiends are taken to be from another plane. The banished keeps its square (H).
    is: harmful, manual
    struck:
      if: planar(target) and target is foe
      then: {apply: Sent home, rounds: power.rounds, keep: {due: round + power.rounds}}
      else: lay
    effect: {conditions: [absent, incapacitated], on: ready, then: forfeit-turn}
    features:
      Sent home:
        - {conditions: absent, on: ready, then: forfeit-turn}
        - {on: end, if: round >= this.due, send-away: me}

  spell Black Tentacles:
    stats: level=4 school=conjuration range=90 sight=1 cube=20 save=dex/{dc-of(entry)} damage=3d6 type=bludgeoning inflicts=restrained escape={dc-of(entry)} escape-by=str,dex rounds=10 concentration=1
    is: damaging
    do: {place: Black Tentacles, rough: yes, rounds: power.rounds, keep: {slot: slot}}
    struck: {apply: In the tentacles}
    effect:
      - {tags: ground, on: turn-start, if: me is In the tentacles, do: scorch, else: {if: grounded, do: strike-once}}
      - {on: enter, if: grounded, do: strike-once}
      - {on: end, remove: In the tentacles, by: source}
    features:
      In the tentacles: {conditions: restrained}

  spell Blight:
    stats: level=4 school=necromancy range=30 sight=1 except=undead,construct save=con/{dc-of(entry)} half=1 damage=8d8 type=necrotic upcast=1d8
    feature:
      - {on: before-save-roll-against, if: is-this(used) and peril is necrotic and target.creature is plant, disadvantage: a plant}
      - {on: deal-damage, if: is-this(used) and target.creature is plant, set: {damage: maximum(upcasted(used.damage))}}

  spell Compulsion:
    stats: level=4 school=enchantment range=30 sight=1 targets=50 save=wis/{dc-of(entry)} inflicts=charmed rounds=10 concentration=1 again=bonus
    help: Cast it again to send them away from you, toward you, or by the compass. Each acts first, and moves as its turn ends.
    is: harmful, helpful, manual
    choice: [away, toward, north, northeast, east, southeast, south, southwest, west, northwest]
    require:
      repeats(power) or target is not me: Say whom it compels with target:.
    do:
      if: again
      then: {each: "those(everyone, affected(it, 'Compulsion', me))", apply: Compelled}
      else: {do: land, using: {targets: "those(targets, it is not deafened and not charm-proof(it))"}}
    struck: lay
    effect: {on: end, remove: Compelled, by: source}
    features:
      Compelled:
        - {on: ready, march: "if(this.choice is away, bearing(source, me), this.choice is toward, bearing(me, source), heading-of(this.choice))"}
        - {on: turn-end, then: [{remove: this, text: none}, let: {saved: no}, resave, {if: saved, remove: Compulsion, by: source}]}

  spell Confusion:
    stats: level=4 school=enchantment range=90 burst=10 save=wis/{dc-of(entry)} repeat=1 rounds=10 concentration=1
    is: harmful
    do: {do: land, using: {targets: "if(is-square(area), within(10 + 5 * levels-above, area), targets)"}}
    struck: lay
    feature: {on: prepare, if: is-this(power), alter: {burst: 10 + 5 * raised-by(4)}}   # so that whom it covers is known as it is aimed
    effect: {tags: no-reactions, on: ready, do: act-confused}

  spell Conjure Minor Elementals:
    stats: level=4 school=conjuration minutes=1 range=90 sight=1 rounds=600 concentration=1
    help: The choice is any built-in elemental up to challenge 2.
    target: square-or-me
    is: summoning, manual
    choice: {of: [Gargoyle, Azer, Magma Mephit, Ice Mephit, Dust Mephit, Magmin, Steam Mephit], open: yes}
    require:
      is-a(choice, 'elemental') and rating-of(choice) <= 16: "{power} calls a built-in elemental of challenge 2 or lower, which {choice} is not."
    do: {do: conjure, using: {form: choice, number: pack-of(choice)}}

  spell Conjure Woodland Beings:
    stats: level=4 school=conjuration range=60 sight=1 rounds=600 concentration=1
    help: The choice is any built-in fey up to challenge 2.
    target: square-or-me
    is: summoning
    choice: {of: [Dryad, Sea Hag, Satyr, Blink Dog, Sprite], open: yes}
    require:
      is-a(choice, 'fey') and rating-of(choice) <= 16: "{power} calls a built-in fey of challenge 2 or lower, which {choice} is not."
    do: {do: conjure, using: {form: choice, number: pack-of(choice)}}

  spell Death Ward:
    stats: level=4 school=abjuration rounds=4800
    help: Once, a blow that would fell the target leaves it 1 hit point.
    is: helpful, manual
    effect:
      - {on: dropping, if: through >= hp and not given(undamaged), set: {through: hp - 1}, note: "Death Ward leaves {me} 1 hit point.", remove: this}
      - {on: slain, if: me is not down or power is spell and not given(damage), then: [note: "Death Ward keeps {me} alive.", remove: this, cancel]}

  spell Dimension Door:
    stats: level=4 school=conjuration range=500
    help: The choice names an ally beside you who comes along.
    target: unseen-square
    is: manual
    choice: {of: [alone], open: yes}
    require:
      choice is alone or passenger is ally and distance(passenger) <= 5 and size-rank(passenger.size) <= size-rank(size):
        "{choice} is not the whole name of an ally within 5 feet who is no larger than {me}."
    do:
      if: is-square(area) and any(everyone, it is not me and it is not down and it is not absent and stands-on(it, area))
      then: [note: Something is there already., let: {jolt: 4d6}, {each: targets + passenger, deal: jolt, type: force}]
      else: [teleport: me, {if: passenger is not nobody, teleport: passenger}]

  spell Dominate Beast:
    stats: level=4 school=enchantment range=60 sight=1 only=beast save=wis/{dc-of(entry)} inflicts=charmed rounds=10 concentration=1 again=action
    help: It fights for your side. Cast it again to play it yourself until your next turn ends.
    is: harmful, manual
    require:
      not repeats(power) or affected(target, 'Dominated', me): {refuse: "{me} does not dominate {target}.", hint: "To cast it afresh, give slot:."}
    do: {if: again, then: take-control, else: land}
    struck: {apply: Dominated, rounds: "extended(if(slot >= 7, 4800, slot = 6, 600, slot = 5, 100, 10), 10)"}
    feature:
      - {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
      - {on: prepare, do: reach-afar}

  spell Faithful Hound:
    stats: level=4 school=conjuration range=30 sight=1 burst=5 melee=1 attack={attack-of(entry)} damage=4d8 type=piercing rounds=4800 dismiss=1
    help: Of several enemies beside it, you say which it bites. With no map, those named are beside it until they move.
    is: damaging, manual
    do: [post-sentry, {each: newest-sentry, then: [{apply: invisible, text: none}, {apply: Watchdog, rounds: power.rounds, text: none}]}]
    feature:
      - {on: turn-start, each: called-by(entry), do: hound-bites, as: target, using: {master: me}}
      - {on: "moved, pushed, pulled, teleported", each: "those(called-by(entry), distance(it) > 100)", send-away: target}
    features:
      Watchdog: {help: It bites as its master's turn starts.}

  spell Fire Shield:
    stats: level=4 school=evocation rounds=100 dismiss=1
    target: me
    is: helpful
    choice: [warm, chill]
    struck: {apply: Fire Shield, rounds: power.rounds, keep: {bright: 10, dim: 10}}
    effect:
      - {on: resistance, if: "type = if(this.choice is warm, 'cold', 'fire')", set: {resistance: yes}}
      - on: touched
        if: hit and defender = me
        note: "{me}'s Fire Shield flares."
        let: {power: entry, used: entry, magical: yes, target: attacker}
        roll-damage: 2d8
        type: "{if(this.choice is warm, 'fire', 'cold')}"
        deal-rolled: target

  spell Freedom of Movement:
    stats: level=4 school=abjuration rounds=600
    is: helpful, manual
    effect:
      - {tags: [ignores-rough, unslowed], on: take-effect, if: (effect is paralyzed or effect is restrained) and (power is spell or power.magic = 1), cancel: }
      - {on: start, then: [lift-magic: paralyzed, lift-magic: restrained]}
      - on: ready
        if: me is grappled or me is restrained and escape-dc > 0
        then: [break-free, {if: left(movement) >= 5, spend: 5, pool: movement}]

  spell Giant Insect:
    stats: level=4 school=transmutation range=30 rounds=100 concentration=1
    help: The insects are taken to be at hand.
    target: square-or-me
    is: summoning
    choice: [Giant Scorpion, Giant Spider, Giant Wasp, Giant Centipede]
    do: {do: conjure, using: {form: choice, number: swarm-size(choice), at-heel: yes}}

  spell Greater Invisibility:
    stats: level=4 school=illusion effect=invisible rounds=10 concentration=1
    is: helpful
    urgent: target is me and me is not concentrating and hp < hp.max and slots4 = slots4.max   # once, or it would do nothing else

  spell Guardian of Faith:
    stats: level=4 school=conjuration range=30 sight=1 burst=10 save=dex/{dc-of(entry)} half=1 damage=20 type=radiant rounds=4800
    help: With no map, it strikes those named when they move.
    is: damaging, manual
    do: [post-sentry, {each: newest-sentry, apply: On guard, rounds: power.rounds, keep: {dealt: 0}, text: none}]
    effect:
      - {on: "enter, tread", do: strike-once}
      - {on: exit, if: me is not on-the-map, do: strike-once}
    features:
      On guard: {on: dealt-damage, then: [set: {this.dealt: this.dealt + damage}, {if: this.dealt >= 60, send-away: me}]}

  spell Ice Storm:
    stats: level=4 school=evocation range=300 burst=20 save=dex/{dc-of(entry)} half=1 damage=2d8 type=bludgeoning damage2=4d6 type2=cold upcast=1d8
    is: damaging
    do: [land, {if: is-square(area), place: Ice Storm, rough: yes, until: source-turn-end}]
    struck: []                                   # the effect is the area's alone
    effect: {tags: ground}

  spell Phantasmal Killer:
    stats: level=4 school=illusion range=120 sight=1 save=wis/{dc-of(entry)} inflicts=frightened rounds=10 concentration=1
    is: harmful
    struck: lay
    effect:
      conditions: frightened
      tags: regardless
      on: turn-start
      if: me is not dead
      then:
        - let: {saved: no}
        - resave
        - {if: saved, remove: this, stop: }
        - let: {power: entry, magical: yes, target: me, slot: this.slot}
        - {do: {roll-damage: "dice(max(slot, 4), 10)", type: psychic, deal-rolled: target}, as: source}

  spell Polymorph:
    stats: level=4 school=transmutation range=60 sight=1 save=wis/{dc-of(entry)} willing=1 rounds=600 concentration=1
    help: The choice is any built-in beast. Unless you choose, an enemy is a frog, and an ally the greatest beast that it can be.
    is: harmful, helpful, manual
    choice: {of: [as suits, Tyrannosaurus Rex, Giant Ape, Mammoth, Giant Eagle, Brown Bear, Frog], open: yes}
    require:
      target is standing: "{target} is {if(target is down, 'down', 'no creature')}, and cannot be changed."
      is-a(chosen-beast, 'beast'): "{chosen-beast} is no built-in beast."
      rating-of(chosen-beast) <= own-rating(target): "{chosen-beast} has a higher challenge than {target}'s own, or its level."
    do:
      - each: those(targets, it is enemy and listed(it.kin, 'shapechanger'))
        note: "{target} is a shapechanger, and shrugs it off."
        set: {targets: targets - target}
      - land
    struck: [{remove: all, tag: shape}, {apply: Polymorph, rounds: power.rounds, keep: {form: chosen-beast, fresh: yes}}]
    effect:
      - {tags: shape, on: "start, fight-start", then: [{take-shape: "{this.form}", keeps: [spell]}, settle-in-shape]}
      - {tags: no-spells, on: attempt, do: cast-nothing}
      - {on: initiative-roll, if: form-initiative != 0, add: "form-initiative[{this.form}]"}
      - {on: "damaged, after-action, turn-end", of: anyone, do: note-wounds}
      - {on: end, do: leave-shape}
      - {on: down, remove: this}

  spell Resilient Sphere:
    stats: level=4 school=evocation range=30 save=dex/{dc-of(entry)} willing=1 rounds=10 concentration=1
    is: harmful, helpful, manual
    require:
      size-rank(target.size) <= 3: "{target} is too large for the sphere."
    effect:
      - {conditions: absent, tags: confined, modify: {speed: speed / 2 - speed, fly: -fly}}
      - {on: attempt, if: action is move and feet-moved = 0 and left(action) = 0, refuse: "Rolling the sphere takes {me}'s action."}
      - {on: moved, then: use-action}
      - {on: teleported, remove: this}

  spell Stoneskin:
    stats: level=4 school=abjuration rounds=600 concentration=1
    help: It halves bludgeoning, piercing and slashing damage that is not magical.
    is: helpful
    effect: {on: resistance, if: "not magical and listed('bludgeoning,piercing,slashing', type)", set: {resistance: yes}}

  spell Wall of Fire:
    stats: level=4 school=evocation range=120 wall=60 save=dex/{dc-of(entry)} half=1 damage=5d8 type=fire upcast=1d8 rounds=10 concentration=1
    help: The choice is the side that burns, or a ring that burns inward or outward. With no map, those named stand in it until they move.
    is: damaging
    choice: [far side, near side, ring, outward ring]
    do:
      - if: choice = 'ring' or choice = 'outward ring'
        then: {place: Wall of Fire, ring: 10, rounds: power.rounds, keep: {slot: slot}}
        else: {place: Wall of Fire, rounds: power.rounds, keep: {slot: slot}}
      - {do: land, using: {targets: inside('Wall of Fire')}}
      - if: not is-square(area)
        stop:
      - if: choice = 'ring' or choice = 'outward ring'
        then:
          if: choice = 'ring'
          then: {place: Heat of the wall, radius: 5, rounds: power.rounds, keep: {slot: slot}}
          else: {place: Heat of the wall, ring: 10, depth: 10, rounds: power.rounds, keep: {slot: slot}}
        else: {place: Heat of the wall, depth: "if(choice = 'far side', 10, -10)", rounds: power.rounds, keep: {slot: slot}}
    effect:
      - {tags: fog, on: turn-end, do: scorch}
      - {on: enter, if: "not listed(struck-by, entry.name)", set: {struck-by: "'{struck-by},{entry.name}'"}, do: scorch}
    features:
      Heat of the wall: {on: turn-end, if: "not affected(me, 'Wall of Fire', source)", do: scorch}

  # These seldom bear on a fight.
  spell Control Water:
    stats: level=4 school=transmutation range=300 rounds=100 concentration=1
    left-out: the flood and the whirlpool
  spell Private Sanctum:
    stats: level=4 school=abjuration minutes=10 range=120 rounds=14400 dismiss=1
    left-out: its bar to sight and to teleporting
  spell Stone Shape:
    stats: level=4 school=transmutation
    left-out: a passage through a wall, which is for the GM to paint

  # These do not bear on a fight. What comes of them is for the GM.
  spell Arcane Eye: level=4 school=divination self=1 rounds=600 concentration=1
  spell Divination: level=4 school=divination self=1
  spell Fabricate: level=4 school=transmutation minutes=10 range=120 sight=1
  spell Hallucinatory Terrain: level=4 school=illusion minutes=10 range=300 rounds=14400
  spell Locate Creature: level=4 school=divination self=1 rounds=600 concentration=1
  spell Secret Chest: level=4 school=conjuration self=1

rules:
  # What I call lays the spell's area itself, so that each of several castings has its own.
  post-sentry:
    - {summon: "{library-name(power)}", at: area, rounds: power.rounds}
    - if: newest-sentry is not nobody
      let: {actor: newest-sentry}
      then: {place: "{library-name(power)}", around: actor, affects: enemies, rounds: power.rounds, keep: {slot: slot}}

  hound-bites:
    - let: {prey: "those(inside('Faithful Hound'), it is standing)"}
    - if: not any(prey)
      stop:
    - {ask: master, name: hound-bite, text: "Whom does {me} bite?", among: prey, default: first}
    - let: {power: entry, caster: master, slot: 4, magical: yes, targets: "if(given(chosen), chosen, first(prey))"}   # the secret are not offered
    - [note: The hound bites., power-attacks, {do: {provoke: targets}, as: master}]

  # In an area: its spell's damage strikes me, with no save.
  scorch:
    - let: {power: entry, used: entry, caster: source, slot: this.slot, magical: yes, target: me, saved: no}
    - {if: me is targetable and suits(me), do: {roll-damage: upcasted(power.damage), type: "{power.type}", deal-rolled: target}, as: source}

foes:
  Faithful Hound: {stats: object=1 hp=1 immune=all truesight=10000}
  Guardian of Faith: {stats: object=1 hp=1 immune=all size=large}
