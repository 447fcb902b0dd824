# Spells of level 2. (H) marks a house ruling.
counters:
  gust-ends: number                              # the round in which its Gust of Wind does
  sized-as: word                                 # the shape that Enlarge/Reduce last changed
  form-size: word                                # the size that that has of itself
  own-size: word                                 # and that of its own body, if the spell has changed that

tables:
  ability-of-beast: {bear: con, bull: str, cat: dex, eagle: cha, fox: int, owl: wis}
  size-up: {tiny: small, small: medium, medium: large, large: huge, huge: gargantuan, gargantuan: gargantuan}
  size-down: {tiny: tiny, small: tiny, medium: small, large: medium, huge: large, gargantuan: huge}

formulas:
  # Constructs count as inorganic, and so do elementals of earth and stone (H).
  inorganic: me is petrified or creature is construct and not trait('organic') or creature is elemental and (tremorsense > 0 or me has 'False Appearance')
  worst-ailment: if(me is paralyzed, 'paralyzed', me is blinded, 'blinded', me is poisoned, 'poisoned', me is deafened, 'deafened', 'disease')
  chosen-weapon: if(entry-called(weapon-name(choice)).magic = 0, weapon-name(choice), '')
  borrowed-body: shape != '' and tagged('shape', me)
  windward: upwind('Gust of Wind')
  clawed: bare-handed(used) and listed('slashing,piercing,bludgeoning', this.choice)
  persuaded: this.choice = 'Stand aside' or this.choice = 'Leave'
  were-kind: entry-called('Shapechanger').with
  true-form: >-
    if(were-kind = 'Vampire' and (size is tiny or speed.base = 0), 'Vampire',
    were-kind != '' and creature is humanoid and (me has 'Bite' or me has 'Tusks'), '{were-kind}, Human Form', '')
  enchanted: used is weapon and used.magic = 0 and used.name = this.arm

library:
  spell Acid Arrow:
    stats: level=2 school=evocation range=90 attack={attack-of(entry)} damage=4d4 type=acid upcast=1d4
    struck: lay
    effect:
      tags: instant
      on: turn-end
      let: {power: entry, magical: yes, target: me, slot: this.slot}
      then: [{do: {roll-damage: "dice(max(slot, 2), 4)", type: acid, deal-rolled: target}, as: source}, remove: this]
    feature: {on: miss, if: is-this(used) and defender = target, roll-damage: upcasted(used.damage), type: acid, deal-rolled: target, half: yes}

  spell Aid:
    stats: level=2 school=abjuration range=30 targets=3 rounds=4800
    help: Hit points and their maximum rise by 5, and 5 more for each higher slot.
    is: helpful
    struck:                                      # a casting replaces my last, which must not be the stronger
      - let: {gift: 5 + 5 * levels-above, outdone: no}
      - {trigger: more-aid, who: target}
      - {if: outdone, note: "{target} keeps the stronger Aid.", else: {apply: Aid, rounds: power.rounds, keep: {gift: gift, owed: 0}, strength: slot}}
    effect:
      - {on: more-aid, each-effect: yes, if: source = caster and this.gift > gift, set: {outdone: yes}}
      - {on: gifts, set: {gifts: gifts + this.gift}}
      - {on: start, do: fit-gifts, using: {rousing: yes}}
      - {on: end, do: fit-gifts}
      - {on: arrival, do: regain-gifts}
      - {on: damaged, do: owe-gifts, using: {coming: 0}}
      - {on: heal, do: owe-gifts, using: {coming: healing}}

  spell Blindness/Deafness:
    stats: level=2 school=necromancy range=30 sight=1 more-targets=1 save=con/{dc-of(entry)} repeat=1 rounds=10
    is: harmful
    choice: [blinded, deafened]
    do: {do: land, using: {affliction: choice}}
    struck: {apply: "{choice}", rounds: power.rounds}

  spell Blur:
    stats: level=2 school=illusion rounds=10 concentration=1
    target: me
    effect: {on: before-attack-roll-against, if: not undeceived(attacker), disadvantage: Blur}

  spell Branding Smite:
    stats: level=2 school=evocation bonus=1 rounds=10 concentration=1
    help: Your next hit with a weapon adds 2d6 radiant, and its target cannot be invisible.
    target: me
    is: helpful
    struck: {apply: Branding Smite, rounds: power.rounds, keep: {slot: slot, due: 1}}
    effect:
      - {on: weapon-damage, if: this.due = 1, extra: "dice(max(this.slot, 2), 6)", type: radiant}
      - {on: hit, if: this.due = 1 and used is weapon, set: {this.due: 0}, apply: Branded, to: target, while: this, keep: {dim: 5}}
    features:
      Branded:
        - {on: start, suppress: invisible}
        - {on: end, if: me is not Branded, unsuppress: invisible}
        - {on: down, remove: Branding Smite, from: source}
        - {on: impose, if: effect is invisible, set: {immunity: yes}}

  spell Calm Emotions:
    stats: level=2 school=enchantment range=60 burst=20 only=humanoid save=cha/{dc-of(entry)} willing=1 rounds=10 concentration=1
    help: Unless you choose, allies are calmed and enemies made indifferent.
    is: harmful, helpful, manual
    choice: [either, calm, indifferent]
    struck:
      if: choice is calm or choice is either and target is ally
      do: lay
      else: {apply: Indifferent, rounds: power.rounds}
    effect:
      - {on: "start, effect-start", do: [suppress: charmed, suppress: frightened, {if: me is Hypnotic Pattern, suppress: incapacitated}]}
      - {on: end, if: me is not Calm Emotions, do: [unsuppress: charmed, unsuppress: frightened, unsuppress: incapacitated]}
    features:
      Indifferent:
        - on: attempt
          if: (attacking or power is harmful) and any(targets, it.side = source.side)
          refuse: "{me} has no quarrel with them now."
        - {on: opportunity, if: target.side = source.side, cancel: }
        - {on: "aim-against, damaged", remove: this}
        - {on: damaged, of: ally, if: "sees(me, subject)", remove: this}

  spell Darkness:
    stats: level=2 school=evocation range=60 burst=15 corners=1 rounds=100 concentration=1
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
    feature: {on: after-action, of: anyone, if: focus = entry.name, douse: 2}

  spell Enhance Ability:
    stats: level=2 school=transmutation more-targets=1 rounds=600 concentration=1
    is: helpful
    choice: [Bear, Bull, Cat, Eagle, Fox, Owl]
    struck:
      - let: {amount: "if(choice is Bear, 2d6, 0)"}
      - {apply: Enhance Ability, rounds: power.rounds, keep: {gave: "if(amount > target.temp, amount, 0)"}}
      - {if: amount > 0, show: amount, label: Temporary hit points, do: gain-temporary, as: target}
    effect:
      - {on: before-check-roll, if: ability = ability-of-beast(this.choice), advantage: Enhance Ability}
      - {on: before-initiative-roll, if: this.choice is Cat, advantage: Enhance Ability}
      - {on: before-damage, if: this.choice is Cat and me = faller and drop <= 20 and not incapable, note: "{me} lands like a cat.", cancel: }
      - {on: damaged, do: track-temporary}
      - {on: end, do: lose-temporary}

  spell Enlarge/Reduce:
    stats: level=2 school=transmutation range=30 sight=1 save=con/{dc-of(entry)} willing=1 rounds=10 concentration=1
    help: Unless you choose, an ally is enlarged and an enemy reduced.
    is: harmful, helpful, manual
    choice: [either, Enlarge, Reduce]
    struck:
      - remove: Enlarge/Reduce
      - let: {choice: "if(choice is not either, choice, target is ally, 'Enlarge', 'Reduce')"}
      - {apply: Enlarge/Reduce, rounds: power.rounds, keep: {true-size: target.size}}
    effect:
      - {on: "start, fight-start", set: {own-size: "if(shape = '', this.true-size, '')"}, do: resize}
      - {on: "effect-start, effect-end", if: shape != sized-as, do: resize}
      - on: end
        then:
          - {if: shape = sized-as, set: {size: "if(form-size = '', this.true-size, form-size)"}}
          - {if: shape != '' and own-size != '', apply: Own size, to: me, tags: instant, text: none}
      - on: before-check-roll, before-save-roll
        if: ability is str
        then: {if: this.choice is Enlarge, advantage: enlarged, else: {disadvantage: reduced}}
      - {on: weapon-damage, if: this.choice is Enlarge, extra: 1d4}
      - {on: weapon-damage, if: this.choice is Reduce, then: [add: -1d4, {if: damage < 1, set: {damage: 1}}]}
    features:
      Own size: {on: effect-end, if: shape = '', then: [{if: me is not 'Enlarge/Reduce', set: {size: own-size}}, {remove: this, text: none}]}

  spell Flame Blade:
    stats: level=2 school=evocation bonus=1 attack={attack-of(entry)} damage=3d6 type=fire upcast=1d6 upcast-every=2 rounds=100 concentration=1 again=action
    help: Cast it again to strike with the blade.
    is: damaging, helpful
    require:
      not repeats(power) or target is not me: Say whom the blade strikes with target:.
    do: {if: again, do: land, else: {apply: Flame Blade, to: me, rounds: power.rounds, keep: {slot: slot, bright: 10, dim: 10}}}

  spell Flaming Sphere:
    stats: level=2 school=conjuration range=60 burst=5 save=dex/{dc-of(entry)} half=1 damage=2d6 type=fire upcast=1d6 rounds=10 concentration=1 again=bonus moves=30
    help: Cast it again to move the sphere, and to ram whoever stands there. With no map it rams the first who is named.
    do:
      - let: {rammed: "first(those(targets, it is not on-the-map or stands-on(it, area)))", was: "if(again, center('Flaming Sphere', me), square)"}
      - let: {spot: "if(given(rammed) and is-square(area), nearer(was, area, 1000), area)"}
      - &short-of-a-large-one {if: "stands-on(rammed, spot)", set: {spot: "nearer(was, spot, 1000)"}}
      - *short-of-a-large-one
      - *short-of-a-large-one
      - if: again
        then: [{shift: Flaming Sphere, at: spot}, {do: land, using: {targets: rammed}}]
        else: {place: Flaming Sphere, at: spot, rounds: power.rounds, keep: {slot: slot, bright: 20, dim: 20}}
    effect: {on: turn-end, do: strike}
    feature: &unleashed {on: prepare, if: following-up, alter: {range: 1000, sight: 0}}

  spell Gust of Wind:
    stats: level=2 school=evocation line=60 width=10 save=str/{dc-of(entry)} rounds=10 concentration=1 again=bonus
    help: Cast it again to turn it. With no map, those named are in it until they move.
    is: harmful
    do:
      - {if: again, end-spell: power.name}
      - {place: Gust of Wind, around: me, headwind: yes, affects: others, rounds: "if(again, max(gust-ends - round, 1), power.rounds)", keep: {slot: slot}}
      - {if: not again, set: {gust-ends: round + power.rounds}}
    struck: {push: 15, from: target.windward}
    effect: {on: turn-start, do: strike}
    feature: {on: "after-action, turn-start", of: anyone, if: focus = entry.name, do: blow-away}
    features:
      Dispersing: {on: end, end-spell: "'Stinking Cloud'"}

  spell Heat Metal:
    stats: level=2 school=transmutation range=60 sight=1 damage=2d8 type=fire upcast=1d8 rounds=10 concentration=1 again=bonus
    help: Cast it again to burn once more. Armor cannot be dropped. That the target has metal is taken on trust.
    is: damaging, manual
    choice: [armor, weapon]
    require:
      not repeats(power) or affected(target, 'Heat Metal', me):
        {refuse: "{target} holds no metal that {me} has heated.", hint: "To cast it afresh, give slot:."}
    struck:
      - {if: not again, set: {not-again: power.name}, do: lay}
      - {if: "not listed(target.immune, 'fire')", trigger: seared, who: target}
    feature: *unleashed
    effect:
      on: seared
      if: source = caster
      then:
        - let: {saved: yes}
        - if: this.choice = 'weapon'
          do: saving-throw
          using: {ability: con, difficulty: "spell-figure(source, entry, 'spell-dc')", stake: "''", peril: "''", purpose: "'to keep hold'"}
        - if: saved
          apply: Seared
          by: source
          until: source-turn-start
          else:
            - {apply: Too hot to hold, by: source, rounds: 10, keep: {arm: me.weapon.name}, text: "{me} drops {me.weapon}."}
            - remove: this
    features:
      Seared: {on: "before-attack-roll, before-check-roll", disadvantage: Heat Metal}
      Too hot to hold:
        - {on: attempt, if: action is attack and weapon.name = this.arm, refuse: "{me} has dropped {weapon}, which is red-hot."}
        - {on: opportunity, if: weapon.name = this.arm, cancel: }

  spell Hold Person: level=2 school=enchantment range=60 sight=1 only=humanoid more-targets=1 apart=30 save=wis/{dc-of(entry)} effect=paralyzed repeat=1 rounds=10 concentration=1

  spell Invisibility:
    stats: level=2 school=illusion more-targets=1 rounds=600 concentration=1
    is: helpful
    struck: {apply: Invisibility, rounds: power.rounds, keep: {betrayed: 0}}
    # It lasts while the spell is cast, so that nobody sees to counter it.
    effect:
      - {conditions: invisible, tags: ends-on-attack, on: "hit, miss", remove: this}
      - {on: action, if: attacking, set: {this.betrayed: 1}}
      - {on: casting, if: not given(uncast), then: {if: power.reaction = 1, remove: this, else: {set: {this.betrayed: 1}}}}
      - {on: "after-action, turn-end", if: this.betrayed = 1, remove: this}

  spell Lesser Restoration:
    stats: level=2 school=abjuration
    help: Unless you choose, it ends the worst.
    is: helpful
    between-fights: yes
    choice: [worst, paralyzed, blinded, poisoned, deafened, disease]
    struck:
      - let: {ailment: "if(choice is worst, target.worst-ailment, choice)"}
      - {if: "ailment is disease and slot >= 6 and tagged('deep-disease', target)", remove: all, tag: deep-disease, stop: }
      - if: ailment is disease
        then: {if: "tagged('disease', target)", do: [lift-one: "'disease'"], as: target, else: {note: "{target} has nothing that it cures."}}
        else: {remove: "{ailment}", missing: {note: "{target} is not {ailment}."}}

  spell Levitate:
    stats: level=2 school=transmutation range=60 sight=1 save=con/{dc-of(entry)} willing=1 rounds=100 concentration=1
    help: Whatever is larger than Medium is taken to be too heavy. The target hangs 20 feet up, or with the choice low just off the ground.
    is: harmful, helpful, manual
    choice: [high, low]
    require:
      size-rank(target.size) <= 2: "{target} is too heavy."
    effect:
      - modify: {speed: -speed, fly: -fly, swim: -swim}
      - {on: "start, fight-start", if: this.choice = 'high', apply: Raised, to: me, while: this, text: none}
    features:
      Raised:
        - {on: attempt, of: anyone, do: reach-across}
        - {on: attempt-against, if: me is down, do: reach-the-fallen}
        - {on: start, do: lift-off}
        - {on: aim, of: anyone, if: subject = me or target = me, do: aim-across, as: subject}

  spell Magic Weapon:
    stats: level=2 school=transmutation bonus=1 rounds=600 concentration=1
    help: The choice names one of the target's weapons.
    is: helpful
    choice: {of: [next used], open: yes}
    require:
      choice = 'next used' or target.chosen-weapon != '': "{target} has no weapon called {choice} that is not magical already."
    struck: {apply: Magic Weapon, rounds: power.rounds, keep: {arm: "if(choice = 'next used', choice, target.chosen-weapon)", boon: "min(max(slot / 2, 1), 3)"}, strength: slot}
    effect:
      - on: aim
        each-effect: yes
        then:
          - {if: this.arm = 'next used' and enchantment = 0 and used is weapon and used is not unarmed and used.magic = 0, set: {this.arm: used.name}}
          - {if: enchanted, set: {enchantment: "max(enchantment, this.boon)"}}
      - {on: attack-roll, if: enchantment > 0, add: "enchantment[Magic Weapon]"}
      - {on: weapon-damage, if: enchantment > 0, add: "enchantment[Magic Weapon]", set: {magical: yes}}

  spell Mirror Image:
    stats: level=2 school=illusion rounds=10 dismiss=1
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
    help: You teleport to a free square that you see.
    target: square
    require:
      sees-square(area): "{me} cannot see where to go."
    do: {teleport: me}

  spell Moonbeam:
    stats: level=2 school=evocation range=120 burst=5 save=con/{dc-of(entry)} half=1 damage=2d10 type=radiant upcast=1d10 rounds=10 concentration=1 again=action moves=60
    help: Cast it again to move the beam.
    do:
      if: again
      shift: Moonbeam
      else: {place: Moonbeam, rounds: power.rounds, keep: {slot: slot, dim: 5}, set: {not-again: power.name}}
    struck: {if: "listed(target.kin, 'shapechanger') or target has 'Shapechanger'", then: [{do: unmask, as: target}, {apply: Moonlit, text: "{target} is held to its own form."}]}
    effect:
      - {on: "enter, turn-start", do: strike-once}
      - {on: end, remove: Moonlit, by: source}
      - on: before-save-roll
        if: is-this(used) and peril is radiant and (listed(kin, 'shapechanger') or me has 'Shapechanger')
        disadvantage: a shapechanger in moonlight
    feature: *unleashed
    features:
      Moonlit:
        - {on: take-effect, if: tagged('shape'), cancel: }
        - {on: attempt, if: "listed('Shapechanger,Change Shape', library-name(power))", refuse: "The moonlight holds {me} to its own form."}

  spell Protection from Poison:
    stats: level=2 school=abjuration rounds=600
    is: helpful
    struck:
      - let: {poisoner: "first(those(everyone, affected(target, 'poisoned', it)))"}
      - {if: given(poisoner), remove: poisoned, by: poisoner, else: {remove: poisoned}}
      - lay
    effect:
      - {on: before-save-roll, if: stake is poisoned, advantage: Protection from Poison}
      - {on: resistance, if: type is poison, set: {resistance: yes}}

  spell Ray of Enfeeblement:
    stats: level=2 school=necromancy range=60 attack={attack-of(entry)} rounds=10 concentration=1
    is: harmful
    struck: {apply: Ray of Enfeeblement, rounds: power.rounds, keep: {ward-dc: dc-of(power)}}
    effect:
      - {on: take-damage, of: anyone, if: attacker = me and striker = me and strikes-by-strength(used), set: {damage: "damage / 2[enfeebled]"}}
      - on: turn-end
        let: {saved: no}
        do: saving-throw
        using: {used: entry, ability: con, difficulty: this.ward-dc, magical: yes, purpose: "'against Ray of Enfeeblement'"}
        if: saved
        remove: this

  spell Scorching Ray: level=2 school=evocation range=120 rays=3 more-targets=1 attack={attack-of(entry)} damage=2d6 type=fire

  spell See Invisibility:
    stats: level=2 school=divination rounds=600
    target: me
    is: helpful
    effect: {tags: see-invisible}

  spell Shatter:
    stats: level=2 school=evocation range=60 burst=10 save=con/{dc-of(entry)} half=1 damage=3d8 type=thunder upcast=1d8
    feature: {on: before-save-roll-against, if: is-this(used) and peril is thunder and target.inorganic, disadvantage: it is of stone or metal}

  spell Silence:
    stats: level=2 school=illusion range=120 burst=20 rounds=100 concentration=1
    is: neutral
    do: {place: Silence, whole: yes, rounds: power.rounds}
    effect:
      - {conditions: deafened, tags: [silenced, regardless], on: resistance, if: type is thunder, set: {immunity: yes}}
      - {on: attempt, if: action is cast and power.silent = 0 and not repeats(power), refuse: "{me} is in Silence, and {power} must be spoken."}

  spell Spike Growth:
    stats: level=2 school=transmutation range=150 burst=20 rounds=100 concentration=1
    help: Everyone is taken to have seen it grow. With no map, going in or out crosses 10 feet of it.
    is: harmful
    do: {place: Spike Growth, rough: yes, rounds: power.rounds}
    effect:
      - {tags: ground, on: tread, if: grounded, let: {magical: yes}, deal: 2d4, type: piercing, to: me, from: source}
      - {on: "enter, exit", if: me is not on-the-map and grounded, let: {magical: yes}, deal: 4d4, type: piercing, to: me, from: source}

  spell Spiritual Weapon:
    stats: level=2 school=evocation bonus=1 range=65 melee=1 no-cover=1 attack={attack-of(entry)} damage=1d8+{modifier-of(entry)} type=force upcast=1d8 upcast-every=2 rounds=10 again=bonus moves=25
    help: It appears within 60 feet, and hovers by whom it last attacked. Cast it again to strike, or with the choice move to bring it 20 feet nearer. With that choice it can also appear short of someone.
    choice: [strike, move]
    do:
      - {if: not again, apply: Spiritual Weapon, to: me, rounds: power.rounds, keep: {slot: slot, spot: "if(choice = 'move', nearer(square, target.square, 60), target.square)"}}
      - {if: choice = 'move', note: "The weapon floats toward {target}.", stop: }
      - let: {foe: engaged}                      # its blow puts me in no melee
      - land
      - set: {engaged: foe}
    effect: {tags: elsewhere, on: follow-up, if: is-this(power), set: {this.spot: "if(choice = 'move', nearer(this.spot, target.square, 20), target.square)"}}
    feature: [*unleashed, {on: prepare, if: is-this(power) and choice = 'move', alter: {range: 1000}}]

  spell Warding Bond:
    stats: level=2 school=abjuration rounds=600 dismiss=1
    is: helpful
    require:
      target is not me: Say whom it wards with target:.
    do:
      - {each: targets, then: [remove: Warding Bond, remove: Warder]}
      - {if: me is not Warder, apply: Warder, to: me, text: none}
      - {each: targets, apply: Warding Bond, rounds: power.rounds, while: Warder, keep: {owed: 0}}
    effect:
      - modify: {ac: 1, saves: 1}
      - {on: resistance, set: {resistance: yes}}
      - on: damaged                              # a share must not end another bond before the same blast reaches that one
        if: damage > 0
        then:
          - set: {this.owed: this.owed + damage}
          - if: not (given(guarded) and not direct and any(harmed, it != me and it is Warding Bond))
            then: &shares [{let: {share: this.owed}}, {set: {this.owed: 0}}, {note: "{source} shares the wound.", deal: share, to: source, from: nobody, direct: yes, shown: yes}]
      - {on: "landed, after-action, turn-start", of: anyone, if: this.owed > 0, then: *shares}
      - {on: end, if: this.owed > 0, then: *shares}
      - {on: "moved, after-action, turn-start, up", of: anyone, if: distance(source) > 60 or off-the-plane(me) != off-the-plane(source), remove: this}
    features:
      Warder: [{on: down, remove: this}, {on: effect-end, of: anyone, if: hanging('Warder') = 0, remove: this, text: none}]

  spell Web:
    stats: level=2 school=conjuration range=60 cube=20 save=dex/{dc-of(entry)} inflicts=restrained escape={dc-of(entry)} escape-by=str rounds=600 concentration=1
    is: harmful
    help: The webs are taken to be anchored. Fire burns away the squares that it touches.
    do: {place: Web, rough: yes, rounds: power.rounds, keep: {slot: slot}}
    struck: {apply: Webbed}
    effect:
      - {tags: haze, on: "enter, turn-start", if: my-turn and me is not Webbed, do: strike}
      - {on: take-damage, if: type is fire and me is not Web fire and me is not secret and not (given(harmed) and power is area), set-alight: "'Web'"}
      - &unstuck {on: end, if: me is not Web and me is not Web fire, remove: Webbed, by: source}
    features:
      Web fire: [{on: turn-start, note: "The webs burn around {me}.", deal: 2d4, type: fire, to: me, from: source}, *unstuck]
      Webbed: {conditions: restrained}

  # These seldom bear on a fight.
  spell Alter Self:
    stats: level=2 school=transmutation rounds=600 concentration=1 again=action
    help: The choice is a natural weapon's damage, gills, or looks. Cast it again for another.
    target: me
    is: helpful, manual
    choice: [slashing, piercing, bludgeoning, gills, looks]
    do: {if: not again, do: lay-on-me}
    effect:
      - {on: follow-up, if: is-this(power), set: {this.choice: choice}}
      - {if: this.choice = 'gills', modify: {swim: "max(speed - swim, 0)"}}
      - on: start, after-action
        then: {if: this.choice != 'gills', remove: Gills, from: me, text: none, else: {if: me is not Gills, apply: Gills, to: me, while: Alter Self, text: none}}
      - {on: attack-roll, if: clawed, add: 1}
      - {on: wield, if: clawed, set: {magical: yes, weapon-die: "max(sides(used.damage), 6)"}}
      - {on: weapon-damage, if: clawed, add: 1, set: {type: this.choice}}
    features: {Gills: {help: It breathes under water.}}
  spell Darkvision:
    stats: level=2 school=transmutation rounds=4800
    effect: {modify: {darkvision: "max(60 - darkvision, 0)"}}
  spell Enthrall:
    stats: level=2 school=enchantment range=60 sight=1 targets=20 save=wis/{dc-of(entry)} rounds=10
    is: harmful, manual
    do: {do: land, using: {targets: "those(targets, it is not deafened and not charm-proof(it))"}}
    struck: lay
    effect:
      - {tags: enthralled, on: before-check-roll, if: tested = 'Perception', disadvantage: Enthrall}
      - {on: "effect-start, down", of: anyone, if: "me is deafened or source.incapable or source is down or tagged('silenced', source)", remove: this}
    feature: {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}
  spell Pass Without Trace:
    stats: level=2 school=abjuration range=30 targets=20 rounds=600 concentration=1
    effect: {on: check-roll, if: tested = 'Stealth' and distance(source) <= 30, add: 10}
  spell Prayer of Healing: level=2 school=evocation minutes=10 range=30 sight=1 targets=6 except=undead,construct heal=2d8+{modifier-of(entry)} upcast=1d8
  spell Suggestion:
    stats: level=2 school=enchantment range=30 sight=1 save=wis/{dc-of(entry)} rounds=4800 concentration=1
    help: The target stands aside from the fight, or leaves it. Any other course is for whoever plays it to follow.
    is: harmful, manual
    choice: {of: [Stand aside, Leave], open: yes}
    require:
      not charm-proof(target): "{target} cannot be charmed."
      all-understand: Suggestion needs a target who can hear and understand it.
    struck: {apply: Suggestion, rounds: power.rounds, text: "{target} takes up the suggestion: {choice}."}
    effect:
      - {on: damaged, if: damage > 0 and attacker.side = source.side, remove: this}
      - {on: ready, if: this.choice = 'Leave', do: bolt}
      - {on: ready, if: not persuaded, note: "{me} is following a suggestion: {this.choice}."}
      - {on: attempt, if: "persuaded and (attacking or power is harmful) and any(targets, it.side = source.side)", refuse: "{me} has no quarrel with them now."}
      - {on: opportunity, if: persuaded and target.side = source.side, cancel: }
  spell Zone of Truth:
    stats: level=2 school=enchantment range=60 burst=15 save=cha/{dc-of(entry)} rounds=100
    is: harmful, manual
    do: {place: Zone of Truth, rounds: power.rounds, keep: {slot: slot}}
    struck: {apply: Truthful, text: "{target} cannot lie while in the zone."}
    effect:
      - {on: "enter, turn-start", if: me is not 'Truthful', do: strike-once}
      - {on: end, remove: Truthful, by: source}
  spell Arcanist's Magic Aura:
    stats: level=2 school=illusion rounds=14400
    left-out: masking a creature's type from other spells
  spell Continual Flame:
    stats: level=2 school=evocation rounds=100000
    is: helpful, manual
    struck: {apply: Continual Flame, rounds: power.rounds, keep: {bright: 20, dim: 20}}
  spell Gentle Repose:
    stats: level=2 school=necromancy rounds=100000
    left-out: keeping a corpse fresh for Revivify
  spell Rope Trick:
    stats: level=2 school=transmutation rounds=600
    left-out: climbing out of reach

  # These do not bear on a fight. What comes of them is for the GM.
  spell Animal Messenger:
    stats: level=2 school=enchantment range=30 sight=1 rounds=14400
    is: neutral, manual
    struck: {apply: Animal Messenger, rounds: 14400 + 28800 * levels-above}
  spell Arcane Lock: level=2 school=abjuration rounds=100000
  spell Augury: level=2 school=divination minutes=1 self=1
  spell Detect Thoughts: level=2 school=divination rounds=10 concentration=1 self=1
  spell Find Traps: level=2 school=divination range=120
  spell Knock: level=2 school=transmutation range=60 sight=1
  spell Locate Animals or Plants: level=2 school=divination self=1
  spell Locate Object: level=2 school=divination rounds=100 concentration=1 self=1
  spell Magic Mouth: level=2 school=illusion minutes=1 range=30 rounds=100000
  spell Spider Climb: level=2 school=transmutation rounds=600 concentration=1

rules:
  # In Enlarge/Reduce: the body that I have now grows or shrinks.
  resize:
    - set: {sized-as: shape, form-size: "if(shape = '' and own-size != '', own-size, size)"}
    - {if: shape = '', set: {own-size: form-size, this.true-size: form-size}}
    - set: {size: "if(this.choice is Enlarge, size-up(form-size), size-down(form-size))"}

  # I go back to my true form, even if I came to the fight in another.
  unmask:
    - {remove: all, tag: shape, from: me}
    - {remove: Beast form, from: me}
    - drop-shape: me
    - {if: true-form != '', take-shape: "{true-form}", to: me, keeps: [hp, trait, ability]}

  # My entry's wind ends the clouds that it meets. A stinking one lasts a round more.
  blow-away:
    - each: overlapping('Stinking Cloud')
      if: target is not Dispersing
      let: {entry: nothing, power: nothing}
      apply: Dispersing
      to: target
      rounds: 1
      text: "The wind is dispersing {target}'s Stinking Cloud."
    - {each: overlapping('Fog Cloud'), do: {end-spell: "'Fog Cloud'"}, as: target}
    - {each: overlapping('Fetid Cloud'), do: {end-spell: "'Fetid Cloud'"}, as: target}
    - {each: overlapping('Cloudkill'), do: {end-spell: "'Cloudkill'"}, as: target}
    - {each: overlapping('Incendiary Cloud'), do: {end-spell: "'Incendiary Cloud'"}, as: target}

  # I attack one of the target's images, and set "shattered". It is an attack that has missed, and has no "defender".
  attack-image:
    - let: {ranged: not opportunity and is-shot(used), near: is-near(used), critical-on: 20}
    - let: {far: ranged and is-far(used)}
    - trigger: aim
    - roll: attack
      against: 10 + modifier(target.dex)
    - set: {shattered: attack is hit}
    - {each: helpers, set: {target.distracts: nobody}}
    - {if: not opportunity, set: {engaged: "if(ranged or me is on-the-map, nobody, target)"}}
    - {let: {defender: nobody}, trigger: miss}
