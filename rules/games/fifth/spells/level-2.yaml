# Spells of level 2. (H) marks a house ruling.
counters:
  aided: number                                  # what Aid has added to its hit point maximum

tables:
  ability-of-beast: {bear: con, bull: str, cat: dex, eagle: cha, fox: int, owl: wis}
  size-up: {tiny: small, small: medium, medium: large, large: huge, huge: gargantuan, gargantuan: gargantuan}
  size-down: {tiny: tiny, small: tiny, medium: small, large: medium, huge: large, gargantuan: huge}

formulas:
  # Constructs count as inorganic, and so do elementals of earth and stone (H).
  inorganic: creature is construct or creature is elemental and (tremorsense > 0 or me has 'False Appearance')
  worst-ailment: if(me is paralyzed, 'paralyzed', me is blinded, 'blinded', me is poisoned, 'poisoned', me is deafened, 'deafened', 'disease')
  enchanted: used is weapon and used.magic = 0 and used.name = this.arm

library:
  spell Acid Arrow:
    stats: level=2 school=evocation range=90 attack={spell-attack} damage=4d4 type=acid upcast=1d4
    struck: lay
    effect: {on: turn-end, deal: "dice(max(this.slot, 2), 4)", type: acid, to: me, from: source, remove: this}
    feature: {on: miss, if: is-this(used), deal: upcasted(used.damage) / 2, type: acid, to: target}

  spell Aid:
    stats: level=2 school=abjuration range=30 targets=3 rounds=4800
    is: helpful
    struck: {apply: Aid, rounds: power.rounds, keep: {gift: 5 + 5 * levels-above}, strength: slot}
    effect:
      - {on: start, if: this.gift > aided, do: raise-maximum, using: {filled: yes}}
      - {on: fight-start, if: this.gift > aided, do: raise-maximum, using: {filled: hp = hp.max}}
      - {on: end, if: me is not Aid, set: {hp.max: hp.max - aided, aided: 0}}

  spell Barkskin:
    stats: level=2 school=transmutation rounds=600 concentration=1
    is: helpful
    effect: {modify: {ac: "max(16 - ac, 0)"}}

  spell Blindness/Deafness:
    stats: level=2 school=necromancy range=30 sight=1 more-targets=1 save=con/{spell-dc} repeat=1 rounds=10
    is: harmful
    choice: [blinded, deafened]
    struck: {apply: "{choice}", rounds: power.rounds}

  spell Blur:
    stats: level=2 school=illusion rounds=10 concentration=1
    target: me
    effect: {on: before-attack-roll-against, if: not undeceived(attacker), disadvantage: Blur}

  spell Branding Smite:
    stats: level=2 school=evocation bonus=1 rounds=10 concentration=1
    target: me
    is: helpful
    struck: lay
    effect:
      - {on: weapon-damage, extra: "dice(max(this.slot, 2), 6)", type: radiant}
      - {on: hit, if: used is weapon, apply: Branded, to: target, rounds: 10, remove: this}
    features:
      Branded:
        - {on: start, remove: invisible}
        - {on: impose, if: effect is invisible, set: {immunity: yes}}

  spell Calm Emotions:
    stats: level=2 school=enchantment range=60 burst=20 only=humanoid save=cha/{spell-dc} willing=1 rounds=10 concentration=1
    help: Unless you choose, allies are calmed and enemies made indifferent.
    is: harmful, helpful, manual
    choice: [either, calm, indifferent]
    struck:
      if: choice is calm or choice is either and target is ally
      do: lay
      else: {apply: Indifferent, rounds: power.rounds}
    effect:
      - {on: "start, effect-start", do: [suppress: charmed, suppress: frightened]}
      - {on: end, if: me is not Calm Emotions, do: [unsuppress: charmed, unsuppress: frightened]}
    features:
      Indifferent:
        - on: attempt
          if: (action is attack or power is harmful) and any(targets, it.side = source.side)
          refuse: "{me} has been calmed, and has no quarrel with them."
        - {on: "aim-against, damaged", remove: this}
        - {on: damaged, of: ally, if: "sees(me, subject)", remove: this}

  spell Darkness:
    stats: level=2 school=evocation range=60 burst=15 rounds=100 concentration=1
    help: With the choice carried, it moves with its caster.
    is: neutral
    choice: [fixed, carried]
    do:
      if: choice is carried
      place: Darkness
      around: me
      rounds: power.rounds
      else: {place: Darkness, rounds: power.rounds}
    effect: {tags: darkness}

  spell Enhance Ability:
    stats: level=2 school=transmutation more-targets=1 rounds=600 concentration=1
    is: helpful
    choice: [Bear, Bull, Cat, Eagle, Fox, Owl]
    struck:
      - let: {amount: "if(choice is Bear, 2d6, 0)"}
      - {apply: Enhance Ability, rounds: power.rounds, keep: {gave: amount}}
      - {if: amount > 0, show: amount, label: Temporary hit points, do: gain-temporary, as: target}
    effect:
      - {on: before-check-roll, if: ability = ability-of-beast(this.choice), advantage: Enhance Ability}
      - {on: before-initiative-roll, if: this.choice is Cat, advantage: Enhance Ability}
      - {on: end, do: lose-temporary}

  spell Enlarge/Reduce:
    stats: level=2 school=transmutation range=30 sight=1 save=con/{spell-dc} willing=1 rounds=10 concentration=1
    is: harmful, helpful, manual
    choice: [Enlarge, Reduce]
    struck:
      - remove: Enlarge/Reduce
      - {apply: Enlarge/Reduce, rounds: power.rounds, keep: {true-size: target.size}}
    effect:
      - {on: start, set: {size: "if(this.choice is Enlarge, size-up(size), size-down(size))"}}
      - {on: end, set: {size: this.true-size}}
      - on: before-check-roll, before-save-roll
        if: ability is str
        then: {if: this.choice is Enlarge, advantage: enlarged, else: {disadvantage: reduced}}
      - {on: weapon-damage, if: this.choice is Enlarge, extra: 1d4}
      - {on: weapon-damage, if: this.choice is Reduce, then: [add: -1d4, {if: damage < 1, set: {damage: 1}}]}

  spell Find Steed:
    stats: level=2 school=conjuration minutes=10
    target: me
    is: summoning, manual
    choice: [Warhorse, Pony, Camel, Elk, Mastiff]
    left-out: riding the steed and sharing spells with it, and its staying from fight to fight
    do:
      - end-spell: power.name
      - summon: "{choice}"
      - {each: called-by(power), set: {target.creature: celestial, target.int: "max(target.int, 6)"}}

  spell Flame Blade:
    stats: level=2 school=evocation bonus=1 attack={spell-attack} damage=3d6 type=fire upcast=1d6 upcast-every=2 rounds=100 concentration=1 again=action
    help: Cast it again to strike with the blade.
    is: damaging, helpful
    require:
      not repeats(power) or target is not me: Say whom the blade strikes with target:.
    do: {if: again, do: land, else: lay-on-me}

  spell Flaming Sphere:
    stats: level=2 school=conjuration range=60 burst=5 save=dex/{spell-dc} half=1 damage=2d6 type=fire upcast=1d6 rounds=10 concentration=1 again=bonus moves=30
    help: Cast it again to move the sphere, and to ram whoever stands there. With no map it rams the first who is named.
    do:
      if: again
      then:
        - shift: Flaming Sphere
        - {do: land, using: {targets: "first(those(targets, it is not on-the-map or '{it.square}' = '{area}'))"}}
      else: {place: Flaming Sphere, rounds: power.rounds, keep: {slot: slot}}
    effect: {on: turn-end, do: strike}

  spell Gust of Wind:
    stats: level=2 school=evocation line=60 save=str/{spell-dc} rounds=10 concentration=1 again=bonus
    help: Cast it again to turn it.
    is: harmful
    left-out: its second 5 feet of width, following its caster, and clearing gas; it slows movement every way
    do:
      - {if: again, end-spell: power.name}
      - {place: Gust of Wind, rough: yes, affects: others, rounds: power.rounds, keep: {slot: slot}}
    struck: {push: 15}
    effect: {on: turn-start, do: strike}

  spell Heat Metal:
    stats: level=2 school=transmutation range=60 sight=1 damage=2d8 type=fire upcast=1d8 rounds=10 concentration=1 again=bonus
    help: Cast it again to burn once more. Armor cannot be dropped. That the target has metal is taken on trust.
    is: damaging, manual
    choice: [armor, weapon]
    require:
      not repeats(power) or affected(target, 'Heat Metal', me):
        {refuse: "{target} holds no metal that {me} has heated.", hint: "To cast it afresh, give slot:."}
    struck:
      - {if: not again, do: lay}
      - {trigger: seared, who: target}
    effect:
      on: seared
      if: source = caster
      then:
        - let: {saved: yes}
        - if: this.choice = 'weapon'
          do: saving-throw
          using: {ability: con, difficulty: source.spell-dc, stake: "''", peril: "''", purpose: "'to keep hold'"}
        - if: saved
          apply: Seared
          by: source
          until: source-turn-start
          else:
            - {apply: Too hot to hold, by: source, rounds: 10, keep: {arm: me.weapon.name}, text: "{me} drops {me.weapon}."}
            - remove: this
    features:
      Seared: {on: "before-attack-roll, before-check-roll", disadvantage: Heat Metal}
      Too hot to hold: {on: attempt, if: action is attack and weapon.name = this.arm, refuse: "{me} has dropped {weapon}, which is red-hot."}

  spell Hold Person: level=2 school=enchantment range=60 sight=1 only=humanoid more-targets=1 apart=30 save=wis/{spell-dc} effect=paralyzed repeat=1 rounds=10 concentration=1

  spell Invisibility:
    stats: level=2 school=illusion more-targets=1 rounds=600 concentration=1
    is: helpful
    effect:
      - {conditions: invisible, on: "hit, miss", remove: this}
      - {on: action, if: action is cast and not again and power has no attack, remove: this}

  spell Lesser Restoration:
    stats: level=2 school=abjuration
    help: Unless you choose, it ends the worst.
    is: helpful
    choice: [worst, paralyzed, blinded, poisoned, deafened, disease]
    struck:
      - let: {ailment: "if(choice is worst, target.worst-ailment, choice)"}
      - if: ailment is disease
        remove: all
        tag: disease
        missing: {note: "{target} has nothing that it cures."}
        else: {remove: "{ailment}", missing: {note: "{target} is not {ailment}."}}

  spell Levitate:
    stats: level=2 school=transmutation range=60 sight=1 save=con/{spell-dc} willing=1 rounds=100 concentration=1
    help: Whatever is larger than Medium is taken to be too heavy.
    is: harmful, helpful, manual
    require:
      size-rank(target.size) <= 2: "{target} is too heavy."
    effect: {modify: {speed: -speed, swim: -swim}}

  spell Magic Weapon:
    stats: level=2 school=transmutation bonus=1 rounds=600 concentration=1
    help: The choice names one of the target's weapons.
    is: helpful
    choice: {of: [next used], open: yes}
    struck: {apply: Magic Weapon, rounds: power.rounds, keep: {arm: choice, boon: "min(max(slot / 2, 1), 3)"}, strength: slot}
    effect:
      - {on: aim, if: this.arm = 'next used' and used is weapon and used is not unarmed and used.magic = 0, set: {this.arm: used.name}}
      - {on: attack-roll, if: enchanted, add: this.boon}
      - {on: weapon-damage, if: enchanted, add: this.boon, set: {magical: yes}}

  spell Mirror Image:
    stats: level=2 school=illusion rounds=10
    target: me
    is: helpful
    struck: {apply: Mirror Image, rounds: power.rounds, keep: {images: 3}}
    effect:
      on: aim-against
      if: (used is weapon or used has attack) and not appraising and sees(attacker, me) and not undeceived(attacker)
      then:
        - let: {image-roll: d20, image-needs: "if(this.images = 3, 6, this.images = 2, 8, 11)", shattered: no}
        - {show: image-roll, against: image-needs, label: Mirror Image, verdict: "{if(image-roll >= image-needs, 'an image', 'the real one')}"}
        - if: image-roll < image-needs
          stop:
        - {do: attack-image, as: attacker}
        - if: shattered
          set: {this.images: this.images - 1}
          note: "An image is gone, which leaves {this.images}."
        - {if: this.images = 0, remove: this}
        - cancel

  spell Misty Step:
    stats: level=2 school=conjuration bonus=1 range=30
    target: square
    require:
      me is not blinded: "{me} cannot see where to go."
    do: {teleport: me}

  spell Moonbeam:
    left-out: its dim light, and holding a monster to its true form
    stats: level=2 school=evocation range=120 burst=5 save=con/{spell-dc} half=1 damage=2d10 type=radiant upcast=1d10 rounds=10 concentration=1 again=action moves=60
    help: Cast it again to move the beam.
    do: {if: again, shift: Moonbeam, else: {place: Moonbeam, rounds: power.rounds, keep: {slot: slot}}}
    struck:
      if: listed(target.kin, 'shapechanger')
      then: [{remove: all, tag: shape}, drop-shape: target, {apply: Moonlit, text: "{target} is held to its own form."}]
    features:
      Moonlit: {on: take-effect, if: tagged('shape'), cancel: }
    effect:
      - {on: "enter, turn-start", do: strike-once}
      - {on: end, remove: Moonlit, by: source}
      - {on: before-save-roll, if: "is-this(used) and peril is radiant and listed(kin, 'shapechanger')", disadvantage: a shapechanger in moonlight}

  spell Protection from Poison:
    stats: level=2 school=abjuration rounds=600
    is: helpful
    struck: [remove: poisoned, lay]
    effect:
      - {on: before-save-roll, if: stake is poisoned, advantage: Protection from Poison}
      - {on: resistance, if: type is poison, set: {resistance: yes}}

  spell Ray of Enfeeblement:
    stats: level=2 school=necromancy range=60 attack={spell-attack} rounds=10 concentration=1
    is: harmful
    struck: {apply: Ray of Enfeeblement, rounds: power.rounds, keep: {ward-dc: spell-dc}}
    effect:
      - {on: take-damage, of: anyone, if: attacker = me and striker = me and uses-strength(used), set: {damage: "damage / 2[enfeebled]"}}
      - on: turn-end
        let: {saved: no}
        do: saving-throw
        using: {ability: con, difficulty: this.ward-dc, magical: yes, purpose: "'against Ray of Enfeeblement'"}
        if: saved
        remove: this

  spell Scorching Ray: level=2 school=evocation range=120 rays=3 more-targets=1 attack={spell-attack} damage=2d6 type=fire

  spell See Invisibility:
    stats: level=2 school=divination rounds=600
    target: me
    is: helpful
    effect: {tags: see-invisible}

  spell Shatter:
    stats: level=2 school=evocation range=60 burst=10 save=con/{spell-dc} half=1 damage=3d8 type=thunder upcast=1d8
    feature: {on: before-save-roll-against, if: is-this(used) and peril is thunder and target.inorganic, disadvantage: it is of stone or metal}

  spell Silence:
    stats: level=2 school=illusion range=120 burst=20 rounds=100 concentration=1
    is: neutral
    do: {place: Silence, rounds: power.rounds}
    effect:
      - {conditions: deafened, tags: silenced, on: resistance, if: type is thunder, set: {immunity: yes}}
      - {on: attempt, if: action is cast and power.silent = 0 and not repeats(power), refuse: "{me} is in Silence, and {power} must be spoken."}

  spell Spike Growth:
    stats: level=2 school=transmutation range=150 burst=20 rounds=100 concentration=1
    help: Everyone is taken to have seen it grow. With no map, going in or out crosses 10 feet of it.
    is: harmful
    do: {place: Spike Growth, rough: yes, rounds: power.rounds}
    effect:
      - {on: tread, deal: 2d4, type: piercing, to: me, from: source}
      - {on: "enter, exit", if: me is not on-the-map, deal: 4d4, type: piercing, to: me, from: source}

  spell Spiritual Weapon:
    stats: level=2 school=evocation bonus=1 range=60 melee=1 attack={spell-attack} damage=1d8+{spell-modifier} type=force upcast=1d8 upcast-every=2 rounds=10 again=bonus moves=25
    help: Cast it again to move the weapon and strike. It hovers by whom it last attacked.
    do:
      - {if: not again, apply: Spiritual Weapon, to: me, rounds: power.rounds, keep: {slot: slot, spot: target.square}}
      - land
    effect: {on: follow-up, if: is-this(power), set: {this.spot: target.square}}

  spell Warding Bond:
    stats: level=2 school=abjuration rounds=600
    is: helpful
    require:
      target is not me: Say whom it wards with target:.
    do:
      - end-spell: power.name
      - {each: targets + me, then: [remove: Warding Bond, remove: Warder]}
      - {apply: Warder, to: me, rounds: power.rounds, text: none}
      - {apply: Warding Bond, rounds: power.rounds, while: Warder}
    effect:
      - modify: {ac: 1, saves: 1}
      - {on: resistance, set: {resistance: yes}}
      - {on: damaged, if: damage > 0, note: "{source} shares the wound.", deal: damage, to: source, from: nobody, direct: yes}
      - {on: "moved, after-action", of: anyone, if: distance(source) > 60, remove: this}
    features:
      Warder: {on: down, remove: this}

  spell Web:
    stats: level=2 school=conjuration range=60 cube=20 save=dex/{spell-dc} inflicts=restrained escape={spell-dc} escape-by=str rounds=600 concentration=1
    is: harmful
    left-out: burning the webs away
    do: {place: Web, rough: yes, rounds: power.rounds, keep: {slot: slot}}
    struck: {apply: Webbed}
    effect:
      - {on: "enter, turn-start", if: my-turn and me is not Webbed, do: strike}
      - {on: end, remove: Webbed, by: source}
    features:
      Webbed: {conditions: restrained}

  # These seldom bear on a fight.
  spell Alter Self:
    stats: level=2 school=transmutation self=1 rounds=600 concentration=1
    left-out: natural weapons and swimming
  spell Darkvision:
    stats: level=2 school=transmutation rounds=4800
    effect: {modify: {darkvision: "max(60 - darkvision, 0)"}}
  spell Enthrall:
    stats: level=2 school=enchantment range=60 targets=20 save=wis/{spell-dc} inflicts=charmed rounds=10
    is: harmful, manual
    left-out: its ending early
    effect: {on: before-check-roll, if: tested = 'Perception', disadvantage: Enthrall}
    feature: {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
  spell Pass Without Trace:
    stats: level=2 school=abjuration range=30 targets=20 rounds=600 concentration=1
    effect: {on: check-roll, if: tested = 'Stealth' and distance(source) <= 30, add: 10}
  spell Prayer of Healing: level=2 school=evocation minutes=10 range=30 sight=1 targets=6 except=undead,construct heal=2d8+{spell-modifier} upcast=1d8
  spell Suggestion:
    stats: level=2 school=enchantment range=30 sight=1 save=wis/{spell-dc} inflicts=charmed rounds=4800 concentration=1
    is: harmful, manual
    left-out: what the target does, which is for the GM
    require:
      not listed(target.immune, 'charmed'): "{target} cannot be charmed."
    effect: {on: damaged, if: attacker.side = source.side, remove: this}
  spell Zone of Truth:
    stats: level=2 school=enchantment range=60 burst=15 rounds=100
    is: neutral
    do: {place: Zone of Truth, rounds: power.rounds}

  # These do not bear on a fight. What comes of them is for the GM.
  spell Animal Messenger: level=2 school=enchantment range=30 rounds=14400
  spell Arcane Lock: level=2 school=abjuration rounds=100000
  spell Arcanist's Magic Aura: level=2 school=illusion rounds=14400
  spell Augury: level=2 school=divination minutes=1 self=1
  spell Continual Flame: level=2 school=evocation rounds=100000
  spell Detect Thoughts: level=2 school=divination rounds=10 concentration=1 self=1
  spell Find Traps: level=2 school=divination range=120
  spell Gentle Repose: level=2 school=necromancy rounds=100000
  spell Knock: level=2 school=transmutation range=60
  spell Locate Animals or Plants: level=2 school=divination self=1
  spell Locate Object: level=2 school=divination rounds=100 concentration=1 self=1
  spell Magic Mouth: level=2 school=illusion minutes=1 range=30 rounds=100000
  spell Rope Trick: level=2 school=transmutation rounds=600
  spell Spider Climb: level=2 school=transmutation rounds=600 concentration=1

rules:
  raise-maximum:
    - let: {rise: this.gift - aided}
    - set: {hp.max: hp.max + rise, aided: this.gift}
    - {if: filled, heal: rise, to: me}

  # I attack one of the target's images, and set "shattered".
  attack-image:
    - let: {ranged: not opportunity and is-shot(used), near: is-near(used)}
    - roll: attack
      against: 10 + modifier(target.dex)
    - set: {shattered: attack is hit}
