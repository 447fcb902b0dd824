# Spells of level 1. (H) marks a house ruling.
counters:
  quarry-fell: flag                              # its Hunter's Mark may move, even if the quarry has got up

library:
  spell Animal Friendship:
    stats: level=1 school=enchantment range=30 sight=1 only=beast more-targets=1 save=wis/{dc-of(entry)} inflicts=charmed rounds=14400
    is: harmful, manual
    require:
      not any(targets, it.int >= 4): "{first(those(targets, it.int >= 4))} is too clever for Animal Friendship."
      not any(targets, it is deafened or not sees(it, me)): "Each target must see and hear {me}."
    effect: &charm
      - conditions: charmed
      - {on: "damaged, after-attack-roll-against", if: attacker.side = source.side, remove: this}
      - on: after-action
        of: enemy
        if: subject.side = source.side and me in targets and (attacking or power is harmful and not is-this(power))
        remove: this

  spell Bane:
    stats: level=1 school=enchantment range=30 sight=1 targets=3 more-targets=1 save=cha/{dc-of(entry)} rounds=10 concentration=1
    effect: {on: "attack-roll, save-roll", add: -1d4}

  spell Bless:
    stats: level=1 school=enchantment range=30 targets=3 more-targets=1 rounds=10 concentration=1
    help: Each adds 1d4 to attack rolls and saves.
    urgent: round = 1 and attacks < 2 and me is not concentrating and target is standing and target is not Bless and count(allies) >= 2 and any(enemies, not slight(it))
    effect: {on: "attack-roll, save-roll", add: 1d4}

  spell Burning Hands: level=1 school=evocation cone=15 save=dex/{dc-of(entry)} half=1 damage=3d6 type=fire upcast=1d6

  spell Charm Person:
    stats: level=1 school=enchantment range=30 sight=1 only=humanoid more-targets=1 apart=30 save=wis/{dc-of(entry)} inflicts=charmed rounds=600
    is: harmful, manual
    effect: *charm
    feature: {on: before-save-roll-against, if: is-this(used) and target is enemy, advantage: it is in a fight with the caster}

  spell Color Spray:
    stats: level=1 school=illusion cone=15
    is: harmful, manual
    do:
      - let: {dazzle: "dice(6 + 2 * levels-above, 10)"}
      - {show: dazzle, label: Hit points}
      - each: sorted(those(targets, it is standing and it.sees-around and suits(it) and not listed(it.immune, 'blinded')), it.hp)
        if: target.hp <= dazzle
        set: {dazzle: dazzle - target.hp}
        apply: blinded
        until: source-turn-end

  spell Command:
    stats: level=1 school=enchantment range=60 sight=1 except=undead more-targets=1 apart=30 save=wis/{dc-of(entry)}
    help: Any other word is for the GM to play. A creature with an Intelligence under 4 knows no language.
    is: harmful, manual
    choice: {of: [Grovel, Halt, Flee, Approach, Drop], open: yes}
    require:
      all-understand: Command needs targets who can hear and understand it.
    struck: {apply: Command, until: bearer-turn-end, text: "{target} must obey in its next turn: {choice}."}
    effect:
      on: ready
      if: me is standing
      then:
        - if: hindered or (this.choice is Flee or this.choice is Approach) and current-speed = 0 or this.choice is Grovel and listed(immune, 'prone')
          note: "{me} cannot follow the command: {this.choice}."
          remove: this
          stop:
        - note: "{me} obeys the command: {this.choice}."
        - if: not listed('Grovel,Halt,Flee,Approach,Drop', this.choice)
          note: What that word does is for the GM to play.
        - {if: this.choice is Grovel, do: fall-prone}
        - {if: this.choice is Flee, then: [use-action, extra-movement, flee-from: source]}
        - {if: this.choice is Approach, approach: source}
        - {if: this.choice is Drop, do: let-go, using: {spot: square}}
        - {if: this.choice is Grovel or this.choice is Halt or this.choice is Drop, then: [forfeit-turn]}

  spell Create or Destroy Water:
    stats: level=1 school=transmutation range=30 cube=30
    help: In a fight it destroys the fog in its cube.
    is: neutral, manual
    do: [alter: {cube: 30 + 5 * levels-above}, clear-from: "'Fog Cloud'"]

  spell Cure Wounds: level=1 school=evocation except=undead,construct heal=1d8+{modifier-of(entry)} upcast=1d8

  spell Divine Favor:
    stats: level=1 school=evocation bonus=1 rounds=10 concentration=1
    target: me
    is: helpful
    effect: {on: weapon-damage, extra: 1d4, type: radiant}

  spell Entangle:
    stats: level=1 school=conjuration range=90 cube=20 save=str/{dc-of(entry)} effect=restrained escape={dc-of(entry)} escape-by=str rounds=10 concentration=1
    is: harmful
    do: [{place: Entangle, rough: yes, rounds: power.rounds}, land-on-the-ground]
    effect: {tags: ground, on: exit, remove: restrained, by: source}

  spell Expeditious Retreat:
    stats: level=1 school=transmutation bonus=1 rounds=100 concentration=1
    target: me
    is: helpful
    do: [lay-on-me, extra-movement, note: "{me} dashes."]
    effect: {tags: quick-dash}

  spell Faerie Fire:
    stats: level=1 school=evocation range=60 cube=20 save=dex/{dc-of(entry)} rounds=10 concentration=1
    help: Attacks on those who fail have advantage.
    is: harmful
    struck: {apply: Faerie Fire, rounds: power.rounds, keep: {dim: 10}}
    effect: {tags: outlined, on: before-attack-roll-against, if: "sees(attacker, me)", advantage: Faerie Fire}

  spell False Life:
    stats: level=1 school=necromancy temp=1d4+4 upcast=5 rounds=600
    target: me
    is: helpful
    struck: {apply: False Life, rounds: power.rounds, keep: {had: temp, gave: 0}}
    effect:
      - {on: after-action, if: is-this(power) and temp > this.had, set: {this.gave: temp}}
      - {on: damaged, do: track-temporary}
      - {on: end, do: lose-temporary}

  spell Feather Fall:
    stats: level=1 school=transmutation reaction=1 range=60 targets=5 rounds=10
    help: It is offered when an ally falls. The action float casts it ahead, on any five.
    is: helpful, manual
    effect:
      - with: spell
        on: before-damage
        of: anyone
        if: subject = faller and subject is ally and subject is not Feather Fall and distance(subject) <= 60 and can-cast(entry)
        offer: "{subject} is falling. Feather Fall would catch up to five."
        spends: reaction
        auto: allowed
        then:
          - {do: react, using: {targets: "foremost(subject + those(everyone, it is ally and it != subject and (it is Aloft or it in fallers) and distance(it) <= 60), 5)"}}
          - {if: subject is 'Feather Fall', note: "{subject} floats down.", cancel: }
      - {on: before-damage, if: me = faller and me is Feather Fall, note: "{me} floats down.", cancel: }

  spell Find Familiar:
    stats: level=1 school=conjuration minutes=60 range=30 rounds=100000 again=action dismiss=1
    help: >-
      The familiar is fey, and comes to each fight. It delivers a touch spell to whom it is beside, and you are not.
      Cast it again to send it away or call it back, with the choice senses to use its eyes, or with slot for a new form.
      Otherwise it is a ritual, with no slot, for whoever can cast it as one.
    target: square-or-me
    is: summoning, manual
    choice: [Owl, Bat, Cat, Crab, Frog, Hawk, Lizard, Octopus, Poisonous Snake, Quipper, Rat, Raven, Sea Horse, Spider, Weasel,
             Imp, Pseudodragon, Quasit, Sprite, senses]
    require:
      me has 'Pact of the Chain' or not listed('imp,pseudodragon,quasit,sprite', choice): That familiar is for a warlock with the Pact of the Chain.
      choice != 'senses' or repeats(power) and given(familiar) and (distance(familiar) <= 100 or me has 'Voice of the Chain Master'):
        "{me} has no familiar within 100 feet."
      repeats(power) or feet-between(square, area) <= 10: A new familiar appears within 10 feet.
    do:
      - {if: choice = 'senses', apply: Borrowed senses, to: me, until: source-turn-start, stop: }
      - if: not again
        end-spell: power.name
        apply: Find Familiar
        to: me
        rounds: power.rounds
        keep: {form: choice, wounds: 0, away: 0}
        text: none
      - trigger: familiar-call
    feature:
      on: prepare
      if: is-this(power) and typed-slot = 0 and (wizard-level > 0 or bard-level > 0 or me has 'Pact of the Chain' or me has 'Book of Ancient Secrets')
      alter: {innate: 1}
    effect:
      - tags: instant
        on: familiar-call
        if: given(familiar)
        then: [set: {this.away: 1, this.wounds: familiar.hp.max - familiar.hp}, send-away: familiar]
        else: [set: {this.away: 0}, call-familiar]
      - {on: fight-start, if: this.away = 0, then: [set: {this.wounds: 0}, call-familiar]}
      - {on: prepare, if: by-touch and at-familiar, alter: {range: 105, melee: 1, no-cover: 1}}
      - {on: casting, if: power.range = 105 and at-familiar, note: "{familiar} delivers the spell.", do: [use-reaction], as: familiar}
    features:
      Familiar:
        - {on: attempt, if: attacking and my-turn or action is ready, refuse: A familiar cannot attack.}
        - {tags: instant, on: opportunity, cancel: }
        - {on: down, remove: Find Familiar, from: source, text: none}
      Borrowed senses: {conditions: [blinded, deafened]}

  spell Fog Cloud:
    stats: level=1 school=conjuration range=120 burst=20 corners=1 rounds=600 concentration=1
    is: neutral
    do: {place: Fog Cloud, radius: 20 + 20 * levels-above, rounds: power.rounds}
    feature: {on: prepare, if: is-this(power), alter: {burst: 20 + 20 * raised-by(1)}}
    effect: {tags: fog}

  spell Goodberry:
    stats: level=1 school=transmutation rays=10 rounds=14400
    help: The ten berries are shared among those named. The action berry eats one.
    is: helpful
    do:
      - let: {handed: targets}
      - each: those(everyone, it in handed)
        let: {share: "those(handed, it = target)"}
        note: "Berries for {target}: {count(share)}."
        then:
          if: affected(target, 'Goodberry', me)
          trigger: more-berries
          who: target
          else: {apply: Goodberry, rounds: power.rounds, keep: {berries: count(share)}, text: none}
    effect:
      - tags: instant
        on: berry-eaten
        each-effect: no
        then:
          - set: {this.berries: this.berries - 1}
          - {if: this.berries = 0, remove: this, else: {note: "Berries left: {this.berries}."}}
      - {on: more-berries, each-effect: yes, if: source = caster, set: {this.berries: this.berries + count(share)}}

  spell Grease:
    stats: level=1 school=conjuration range=60 cube=10 save=dex/{dc-of(entry)} inflicts=prone rounds=10
    is: harmful
    do: [{place: Grease, rough: yes, rounds: power.rounds, keep: {slot: slot}}, land-on-the-ground]
    struck: {do: fall-prone, as: target}
    effect: {tags: ground, on: "enter, turn-end", if: me is not prone and grounded, do: strike}

  spell Guiding Bolt:
    stats: level=1 school=evocation range=120 attack={attack-of(entry)} damage=4d6 type=radiant upcast=1d6
    help: After a hit, the next attack on the target has advantage, until your next turn ends.
    struck: {apply: Guiding Bolt, until: [used, source-turn-end]}
    effect: {on: before-attack-roll-against, advantage: Guiding Bolt}

  spell Healing Word: level=1 school=evocation bonus=1 range=60 sight=1 except=undead,construct heal=1d4+{modifier-of(entry)} upcast=1d4

  spell Hellish Rebuke:
    stats: level=1 school=evocation reaction=1 range=60 sight=1 save=dex/{dc-of(entry)} half=1 damage=2d10 type=fire upcast=1d10
    effect:
      with: spell
      on: damaged
      if: damage > 0 and entry has damage and can-cast(entry) and attacker is enemy and attacker is standing and attacker is not secret and sees(me, attacker) and distance(attacker) <= 60 and not charmed-by(attacker)
      offer: "{attacker} has hurt {me}. Hellish Rebuke would spend a slot of level {slot-for(entry)}."
      spends: reaction
      auto: allowed
      options: {slot: {choices: [1, 2, 3, 4, 5, 6, 7, 8, 9], offer: no, help: The level of slot}}
      do: react
      using: {targets: attacker}
    do: land

  spell Heroism:
    stats: level=1 school=enchantment more-targets=1 rounds=10 concentration=1
    is: helpful
    struck: {apply: Heroism, rounds: power.rounds, keep: {boon: modifier-of(power), gave: 0}}
    effect:
      - {on: start, suppress: frightened}
      - {on: impose, if: effect is frightened, set: {immunity: yes}}
      - {on: turn-start, if: this.boon > temp, set: {this.gave: this.boon}, do: gain-temporary, using: {amount: this.boon}}
      - {on: damaged, do: track-temporary}
      - {on: end, do: [lose-temporary, unsuppress: frightened]}

  spell Hideous Laughter:
    stats: level=1 school=enchantment range=30 sight=1 save=wis/{dc-of(entry)} repeat=1 rounds=10 concentration=1
    help: One who fails is prone and incapacitated. They save again as each turn ends, and when hurt.
    is: harmful
    require:
      target.int > 4: "{target} is too dull to find anything funny."
    effect:
      - {conditions: incapacitated, tags: floored, on: start, do: fall-prone}
      - {on: damaged, if: damage > 0 and me is targetable, each-effect: yes, do: shake-off-when-hurt, using: {jolted: yes}}
      - {on: before-save-roll, if: given(jolted) and is-this(used), advantage: it has been hurt}

  spell Hunter's Mark:
    stats: level=1 school=divination bonus=1 range=90 sight=1 rounds=600 concentration=1 again=bonus
    help: Once the quarry is down, cast it again to mark another.
    is: harmful
    require:
      not repeats(power) or quarry-fell or not any(everyone, affected(it, 'Quarry', me) and it is not down):
        {refuse: "{me}'s quarry still stands.", hint: "To cast Hunter's Mark afresh, give slot:."}
    do:
      - if: not again
        apply: Hunter's Mark
        to: me
        rounds: extended(if(slot >= 5, 14400, slot >= 3, 4800, 600), 600)
      - {each: everyone, remove: Quarry, by: me, text: none}
      - {each: targets, apply: Quarry, while: Hunter's Mark, text: "{target} is {me}'s quarry."}
      - set: {quarry-fell: no}
    effect:
      - {tags: elsewhere, on: weapon-damage, if: "affected(target, 'Quarry', me)", extra: 1d6}
      - on: before-check-roll
        if: (tested = 'Perception' or tested = 'Survival') and any(everyone, affected(it, 'Quarry', me) and it is not down and not sees(me, it))
        advantage: Hunter's Mark
      - {on: down, of: anyone, if: "affected(subject, 'Quarry', me)", set: {not-again: entry.name, quarry-fell: yes}}
      - {on: effect-end, of: anyone, if: "effect = 'Quarry' and actor = me and not quarry-fell and not any(everyone, affected(it, 'Quarry', me))", remove: this}

  spell Inflict Wounds: level=1 school=necromancy attack={attack-of(entry)} damage=3d10 type=necrotic upcast=1d10

  spell Longstrider:
    stats: level=1 school=transmutation more-targets=1 rounds=600
    effect: {modify: {speed: 10, fly: "if(fly > 0, 10, 0)", swim: "if(swim > 0, 10, 0)"}}

  spell Mage Armor:
    stats: level=1 school=abjuration rounds=4800 dismiss=1
    help: With no armor, AC is 13 + the Dexterity modifier.
    is: helpful
    require:
      not target.armored: "{target} is wearing armor."
    effect: {if: not armored, modify: {ac: "max(13 + modifier(dex) + shield-ac - if(is-typed('ac'), ac.base, armor-class), 0)"}}

  spell Magic Missile: level=1 school=evocation range=120 sight=1 rays=3 more-targets=1 damage=1d4+1 type=force

  spell Protection from Evil and Good:
    stats: level=1 school=abjuration rounds=100 concentration=1
    help: Aberrations, celestials, elementals, fey, fiends and undead attack at disadvantage, and cannot charm, frighten or possess.
    is: helpful
    effect:
      - {on: before-attack-roll-against, if: otherworldly(attacker), disadvantage: Protection from Evil and Good}
      - {on: take-effect, if: "otherworldly(actor) and (effect is charmed or effect is frightened or tagged('possession'))", cancel: }
      - {on: before-save-roll, if: otherworldly(caster) and (stake is charmed and me is charmed or stake is frightened and me is frightened), advantage: Protection from Evil and Good}

  spell Sanctuary:
    stats: level=1 school=abjuration bonus=1 range=30 rounds=10
    help: Whoever would attack the target must first make a Wisdom save. It ends if the target attacks.
    is: helpful
    struck: {apply: Sanctuary, rounds: power.rounds, keep: {ward-dc: dc-of(power)}}
    effect:
      - {on: aim-against, if: attacker is not me and not (attacker is ally and used is helpful) and not appraising, each-effect: no, do: ward-off}
      - {on: action, of: enemy, if: (action is grapple or action is shove) and target = me and not appraising, each-effect: no, do: ward-off}
      - {tags: ends-on-attack, on: aim, remove: this}
      - {on: action, if: action is grapple or action is shove, remove: this}
      - {on: casting, if: "power.reaction = 0 and any(targets, it is enemy) or power is harmful and power is not helpful or library-name(power) = 'Counterspell'", remove: this}

  spell Shield:
    stats: level=1 school=abjuration reaction=1 ac=+5 rounds=1
    help: It is offered when it would turn a hit or stop Magic Missile.
    is: helpful
    effect:
      - with: spell
        on: aim-against
        if: library-name(used) = 'Magic Missile' and me is not 'Shield' and entry has rounds and can-cast(entry)
        offer: Shield would stop Magic Missile, for a slot of level {slot-for(entry)}.
        spends: reaction
        auto: yes
        do: react
        using: {targets: me}
      - {with: spell, on: take-damage, if: type is force and library-name(used) = 'Magic Missile' and me is 'Shield', note: Shield stops the darts., cancel: }

  spell Shield of Faith: level=1 school=abjuration bonus=1 range=60 ac=+2 rounds=100 concentration=1

  spell Sleep:
    stats: level=1 school=enchantment range=90 burst=20 except=undead rounds=10
    is: harmful, manual
    do:
      - let: {slumber: "dice(5 + 2 * levels-above, 8)"}
      - {show: slumber, label: Hit points}
      - each: sorted(those(targets, it is standing and it is not unconscious and suits(it) and not charm-proof(it)), it.hp)
        if: target.hp <= slumber
        do: lay
        set: {slumber: "slumber - if(target is Sleep, target.hp, 0)"}
    effect: {conditions: unconscious, tags: sleep, on: damaged, if: damage > 0, remove: this}

  spell Thunderwave:
    stats: level=1 school=evocation cube=15 save=con/{dc-of(entry)} half=1 damage=2d8 type=thunder upcast=1d8
    help: Those who fail are pushed 10 feet.
    # The farthest goes first, and so leaves room.
    do: [let: {flung: targets - targets}, land, {each: "sorted(flung, -distance(it))", push: 10}]
    struck: {set: {flung: flung + target}}

  # These do not bear on a fight. What comes of them is for the GM.
  spell Alarm: level=1 school=abjuration minutes=1 range=30 rounds=4800
  spell Comprehend Languages: level=1 school=divination rounds=600 self=1
  spell Detect Evil and Good: level=1 school=divination rounds=100 concentration=1 self=1
  spell Detect Magic: level=1 school=divination rounds=100 concentration=1 self=1
  spell Detect Poison and Disease: level=1 school=divination rounds=100 concentration=1 self=1
  spell Disguise Self: level=1 school=illusion rounds=600 self=1 dismiss=1
  spell Floating Disk: level=1 school=conjuration range=30 sight=1 rounds=600
  spell Identify: level=1 school=divination minutes=1
  spell Illusory Script: level=1 school=illusion minutes=1 silent=1 rounds=100000
  spell Jump: level=1 school=transmutation rounds=10
  spell Purify Food and Drink: level=1 school=transmutation range=10
  spell Silent Image: level=1 school=illusion range=60 rounds=100 concentration=1
  spell Speak with Animals: level=1 school=divination rounds=100 self=1
  spell Unseen Servant: level=1 school=conjuration range=60 rounds=600

actions:
  berry:
    help: Eat a Goodberry, or feed one to someone
    target: optional
    range: 0
    require:
      me is Goodberry: "{me} has no berries."
      target is not dead: "{target} is dead."
    headline: "{me} {if(target is me, 'eats', 'feeds {target}')} a berry"
    do: [heal: 1, trigger: berry-eaten]
  float:
    help: Cast Feather Fall as a reaction, on up to five whom the GM says are falling
    when: any-time
    spends: reaction
    target: optional-several
    range: 60
    require:
      me has 'Feather Fall' and can-cast(entry-called('Feather Fall')): "{me} cannot cast Feather Fall now."
      count(targets) <= 5: Feather Fall is for up to five.
    headline: "{me} casts Feather Fall"
    do:
      - let: {entry: "entry-called('Feather Fall')", targets: "if(any(targets), targets, me + nobody)"}
      - {spend-use: entry}
      - react

formulas:
  otherworldly(who): kind-in(who, 'aberration,celestial,elemental,fey,fiend,undead')
  familiar: first(those(everyone, affected(it, 'Familiar', me)))
  by-touch: power is spell and power has no range and power is not area and power has no again and power.self = 0 and not for-user-alone(power)
  may-react: left(reaction) > 0
  at-familiar: given(familiar) and measured(target) and not adjacent(target) and adjacent(familiar, target) and distance(familiar) <= 100 and familiar.may-react
  could-aim-at(who): >-
    used is weapon and not opportunity and in-reach(used, who) or
    used is spell and used has no again and distance(who) <= used.range and clear-line(square, who.square)
  all-understand: not any(targets, it is deafened or it.int < 4)

rules:
  ward-off:
    - let: {saved: no, warded: me}
    - do: saving-throw
      as: attacker
      using: {used: entry, ability: wis, difficulty: this.ward-dc, magical: yes, stake: "''", peril: "''", purpose: "'against Sanctuary'"}
    - {if: not saved, do: turn-aside, as: attacker}

  # In my effect: the familiar comes, with the wounds that it went away with.
  call-familiar:
    - {summon: "{this.form}", at: area, while: this}
    - each: called-by(entry)
      set: {target.creature: fey, target.hp: target.hp - this.wounds}
      apply: Familiar
      to: target
      text: none

  # I have failed to attack the "warded", and may pick another target.
  turn-aside:
    - let:
        others-near: >-
          those(enemies, it != warded and it is not Sanctuary and (distance(it) <= distance(warded) or could-aim-at(it)) and
          (used is not spell or suits(it) and (used.sight = 0 or sees(me, it))))
    - if: any(others-near)
      ask: me
      name: new-target
      text: "Sanctuary turns {me} from {warded}. Whom instead?"
      among: others-near
      decline: Nobody
    - if: target = warded and given(chosen) and chosen != warded
      redirect: chosen
      stop:
    - note: "Sanctuary keeps {me} from harming {warded}."
    - cancel
