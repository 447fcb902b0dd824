# The ranger, and its subclass. characters.yaml says what the figures mean.
grants:
  class ranger:
    first: {hit-die: 10, str-save: 1, dex-save: 1}
    each-level: {d10s: 1, half-caster: 1}
    1: [Favored Enemy, Natural Explorer, {light-armor: 1, medium-armor: 1, shields: 1, simple: 1, martial: 1}]
    2: [Fighting Style, Spellcasting, {spellcasting: 1, casts-wis: 1}]
    3: [Primeval Awareness]
    5: [Extra Attack, {attacks: 2}]
    8: [Land's Stride]
    10: [Hide in Plain Sight]
    14: [Vanish]
    18: [Feral Senses]
    20: [Foe Slayer]
  subclass hunter:
    of: ranger
    aliases: the hunter
    3: [Hunter's Prey]
    7: [Defensive Tactics]
    11: [Hunter's Multiattack]
    15: [Superior Hunter's Defense]

counters:
  has-hit-me: {kind: group, reset: every-turn}
  foe-slain: {kind: flag, reset: every-turn}     # Foe Slayer has been used

formulas:
  favored(who): shares(favored-enemies, '{who.creature},{also-typed(who.creature)},{who.kin},{also-typed(who.kin)}')
  also-typed(kind): >-
    if(listed(kind, 'monstrosity'), 'monstrosities', listed(kind, 'elf'), 'elves', listed(kind, 'dwarf'), 'dwarves',
    listed(kind, 'goblinoid'), 'goblinoids,goblin,goblins', '{kind}s')
  volley-weapon: if(choice = 'first', ranged-weapon, entry-called(choice))
  whirling-weapon: if(choice = 'first', melee-weapon, entry-called(choice))
  # With no map, any other enemy will do (H).
  horde: those(enemies, it != target and (adjacent(it, target) or not measured(it, target)) and in-reach(used, it) and not charmed-by(it))
  tide: those(enemies, it != subject and distance(it, subject) <= max(used.reach, 5))

library:
  trait Favored Enemy: {help: "Name them in the stat favored, as in favored=undead,orc."}
  trait Natural Explorer: {help: For travel.}
  trait Primeval Awareness: {help: "It senses what is within a mile, as the GM says."}
  trait Land's Stride:
    help: Rough ground costs no more, unless a spell made it.
    feature:
      - {tags: strides}
      - {on: before-save-roll, if: "listed('Entangle,Wall of Thorns', library-name(used))", advantage: Land's Stride}
  ability Hide in Plain Sight:
    stats: free=1
    help: Use it in round 1, as having been done beforehand. Stealth has 10 more until you move or do anything but hide.
    target: me
    is: helpful, manual
    require:
      round <= 1 and not acted and feet-moved = 0: Camouflage takes a minute. Use it before anything else in round 1, as having been done beforehand.
    do: {apply: Camouflaged, to: me}
    features:
      Camouflaged:
        - {on: check-roll, if: tested = 'Stealth', add: 10}
        - {on: "moved, aim", remove: this}
        - {on: action, if: "not listed('hide,wait', action)", remove: this}
        - {on: "after-action, turn-end", of: anyone, if: reacted, remove: this}
        - on: end
          if: me is hidden and stealth > 10
          set: {stealth: stealth - 10}
          let: {result: stealth, finders: "those(everyone, no)"}
          do: [pass-the-watch, be-found]
  trait Vanish:
    feature: {tags: quick-hide}
  trait Feral Senses:
    help: Not seeing a target gives no disadvantage.
    feature: {tags: feral-senses}
  ability Foe Slayer:
    help: Once in your turn, Wisdom goes on an attack on a favored enemy if it turns a miss, and otherwise on the damage.
    feature:
      - on: after-attack-roll
        if: my-turn and not foe-slain and favored(target) and natural > 1 and total < against and total + modifier(wis) >= against
        set: {foe-slain: yes}
        add: modifier(wis)
      - on: attack-damage
        if: my-turn and not foe-slain and favored(target) and modifier(wis) > 0
        set: {foe-slain: yes}
        add: modifier(wis)[Foe Slayer]

  trait Hunter's Prey: {help: "Add one as an ability: Colossus Slayer, Giant Killer or Horde Breaker."}
  ability Colossus Slayer:
    help: Once in a turn, 1d8 more with a weapon against someone who is hurt.
    feature: {on: weapon-damage, once: turn, if: target.hp < target.hp.max, extra: 1d8}
  ability Giant Killer:
    help: As a reaction, an attack on a Large or larger neighbor that has attacked you.
    feature:
      on: hit, miss
      of: enemy
      if: defender = me and size-rank(subject.size) >= 3 and close-by(subject) and sees(me, subject) and subject is standing and not charmed-by(subject)
      offer: "{subject} has attacked {me}, and is within reach."
      spends: reaction
      do: strike-back
      using: {foe: subject}
  ability Horde Breaker:
    help: Add it to an attack, for one more at an enemy beside the target.
    feature:
      on: hit, miss
      rider: attack
      once: turn
      if: my-turn and used is weapon and any(horde)
      auto: allowed
      then:
        - {ask: me, name: second-target, text: "Whom does {me} attack as well?", among: horde, default: first}
        - {perform: attack, at: chosen, using: {weapon: used, choice: choice}, refused: {note: "{me} cannot attack {chosen}."}}

  trait Defensive Tactics: {help: "Add one as an ability: Escape the Horde, Multiattack Defense or Steel Will."}
  ability Escape the Horde:
    help: Opportunity attacks on you have disadvantage.
    feature: {on: before-attack-roll-against, if: opportunity, disadvantage: Escape the Horde}
  ability Multiattack Defense:
    help: 4 more AC against whoever has hit you in this turn.
    feature:
      - {on: hit, of: enemy, if: defender = me, set: {has-hit-me: has-hit-me + subject}}
      - {on: attack-roll-against, if: attacker in has-hit-me, do: raise-ac, using: {shelter: 4}}
  ability Steel Will:
    help: Advantage on saves against being frightened.
    feature: {on: before-save-roll, if: stake is frightened, advantage: Steel Will}

  trait Hunter's Multiattack: {help: "Add one as an ability: Volley or Whirlwind Attack."}
  ability Volley:
    stats: targets=20 range=600
    help: A shot at each whom you name, all within 10 feet of one point. The choice is the weapon.
    is: damaging, manual
    choice: &which {of: [first], open: yes}
    require:
      volley-weapon is weapon and volley-weapon is ranged: "{me} has no such ranged weapon."
      not any(targets, not in-reach(volley-weapon, it)): "Not all of those are in range of {volley-weapon}."
      count(targets) = 1 or not property(volley-weapon, 'loading'): "{volley-weapon} is loaded for one shot in an action."
      spread-of(targets) <= 20: The targets of Volley must be within 10 feet of one point.
      any(targets, sees-square(nearer(it.square, square, 10))): "{me} sees no point for Volley there."
    do: {each: targets, do: further-attack, using: {weapon: volley-weapon}}
  ability Whirlwind Attack:
    stats: targets=20
    help: A blow at each whom you name, within 5 feet. The choice is the weapon.
    is: damaging, manual
    choice: *which
    require:
      whirling-weapon is weapon and melee-arm(whirling-weapon): "{me} has no such melee weapon."
    do: {each: targets, do: further-attack, using: {weapon: whirling-weapon}}

  trait Superior Hunter's Defense: {help: "Add one: the trait Evasion, or the ability Stand Against the Tide or Uncanny Dodge."}
  ability Stand Against the Tide:
    feature:
      on: miss
      of: enemy
      if: defender = me and not ranged and lands and any(tide)
      offer: "{subject} has missed {me}, and could be made to strike another."
      spends: reaction
      then:
        - {ask: me, name: turned-on, text: "Whom does {subject} strike instead?", among: tide, default: first}
        - headline: "{subject} is made to attack {chosen} ({used})"
        - {do: attack-roll, as: subject, using: {target: chosen, hit: no, critical: no}}
