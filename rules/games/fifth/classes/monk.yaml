# The monk, and its subclass. characters.yaml says what the figures mean.
grants:
  class monk:
    first: {hit-die: 8, wis-defense: 1, str-save: 1, dex-save: 1}
    each-level: {d8s: 1}
    1: [Unarmored Defense, Martial Arts, weapon Unarmed Strike, {martial-arts: 4}, {wis-defense: 1, simple: 1, shortsword: 1}]
    2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement, {unarmored-movement: 10}]
    3: [Deflect Missiles, Return Missile]
    4: [Slow Fall]
    5: [Extra Attack, Stunning Strike, {attacks: 2, martial-arts: 6}]
    6: [Ki-Empowered Strikes, {unarmored-movement: 15}]
    7: [Evasion, Stillness of Mind]
    10: [Purity of Body, {unarmored-movement: 20}]
    11: [{martial-arts: 8}]
    13: [Tongue of the Sun and Moon]
    14: [Diamond Soul, {unarmored-movement: 25, str-save: 1, dex-save: 1, con-save: 1, int-save: 1, wis-save: 1, cha-save: 1}]
    15: [Timeless Body]
    17: [{martial-arts: 10}]
    18: [Empty Body, {unarmored-movement: 30}]
    20: [Perfect Self]
  subclass open hand:
    of: monk
    aliases: way of the open hand
    3: [Open Hand Technique]
    6: [Wholeness of Body]
    11: [Tranquility]
    17: [Quivering Palm]

counters:
  monk-attacked: {kind: flag, reset: every-turn}         # its Attack action has used a monk weapon, or none
  deflection: {kind: number, reset: every-turn}          # what is still to come off the damage at hand
  caught-missile: {kind: flag, reset: every-turn}
  ki-stunned: {kind: flag, reset: every-turn}            # another Stunning Strike would add nothing

formulas:
  ki-dc: 8 + proficiency + modifier(wis)
  first-technique: if(listed('prone and push,prone and reel', choice), 'prone', choice = 'push and reel', 'push', choice)
  second-technique: if(listed('prone and reel,push and reel', choice), 'reel', choice = 'prone and push', 'push', choice)
  fists-die: if(martial-art(entry), '1d{most-granted(martial-arts)}', '1')

rules:
  # "target" saves with "ability" against my ki, and sets "saved".
  ki-save:
    do: saving-throw
    as: target
    using: {difficulty: ki-dc, magical: no, peril: "''", purpose: "''"}

  open-hand:
    - let: {saved: no, technique: "if(flurry-hits = 0, first-technique, second-technique)"}
    - set: {flurry-hits: flurry-hits + 1}
    - if: technique is prone and target is not prone
      then: [{do: ki-save, using: {ability: dex, stake: prone}}, {if: not saved, do: fall-prone, as: target}]
    - if: technique is push
      then: [{do: ki-save, using: {ability: str, stake: "''"}}, {if: not saved, push: 15, to: target}]
    - {if: technique is reel, apply: Reeling, to: target, until: source-turn-end}

library:
  weapon Unarmed Strike: >-
    attack={weapon-to-hit} damage={fists-die}+{weapon-bonus} type=bludgeoning magic={if(monk-level>=6,'1','')} properties=simple,monk
  trait Martial Arts:
    help: After the Attack action with a monk weapon or none, /attack again for an unarmed strike as a bonus action.
    feature:
      - {tags: bonus-attack}
      - {on: aim, if: my-turn and attacks-made > 0 and used is weapon and martial-art(used), set: {monk-attacked: yes}}
      - {on: bonus-attack, if: monk-attacked and bare-handed(weapon), set: {quickly: yes}}
  trait Ki: {help: "Points for the features that cost them, which a short rest gives back."}

  ability Flurry of Blows:
    stats: bonus=1 after-attack=1 targets=2
    help: Two unarmed strikes, at one target or two. With Open Hand Technique the choice says what each hit also does.
    is: damaging, manual
    choice: [strike, prone, push, reel, prone and push, prone and reel, push and reel]
    require:
      choice is strike or me has 'Open Hand Technique': That choice needs Open Hand Technique.
    cost: {ki: 1}
    urgent: attacks-made >= attacks and attacks-made > 0 and (ki > 1 or monk-level < 5) and (not slight(target) or 2 * ki > ki.max)
    do:
      let: {flurry-hits: 0}
      each: spread(targets, 2)
      if: target is standing or target is object and target is not down or target is targetable and count(targets) = 1 and not any(targets, it is foe)
      then:
        if: any-range or not measured(target) or adjacent(target)
        do: further-attack
        using: {weapon: fists, flurry: yes}
        else: {note: "{target} is out of reach of the second strike."}
  ability Patient Defense:
    stats: bonus=1
    help: For 1 ki, you dodge.
    target: me
    is: helpful, manual
    require:
      me is not dodging: "{me} is dodging already."
    cost: {ki: 1}
    do: {mark: dodging, note: "{me} dodges until their next turn."}
  ability Step of the Wind:
    stats: bonus=1
    help: For 1 ki, you dash or disengage.
    target: me
    is: helpful, manual
    choice: [Dash, Disengage]
    require:
      me is on-the-map or not acted: With no map there is nothing left to move for.
    cost: {ki: 1}
    do:
      if: choice = 'Dash'
      then: [extra-movement, note: "{me} can move {current-speed} feet more."]
      else: [provoke-none, note: "{me} provokes no opportunity attacks in this turn."]
  trait Unarmored Movement: {help: "From 10 to 30 feet more speed, with no armor and no shield."}

  ability Deflect Missiles:
    help: As a reaction, a ranged weapon does 1d10 + your Dexterity modifier and monk level less.
    feature:
      - {on: before-damage, set: {caught-missile: no}}
      - on: before-damage
        if: hit-by-attack and ranged and used is weapon and whole-damage > 0
        offer: "{attacker} hits {me} for {whole-damage}, from which 1d10 + {modifier(dex) + monk-level} would come off."
        spends: reaction
        let: {turned-aside: 1d10 + modifier(dex) + monk-level}
        show: turned-aside
        label: Deflected
        set: {deflection: turned-aside, caught-missile: turned-aside >= whole-damage and size-rank(attacker.size) < 4}
      - on: take-damage
        if: deflection > 0
        let: {stopped: "min(deflection, max(damage, 0))"}
        set: {damage: "damage - stopped[deflected]", deflection: deflection - stopped}
      - {on: attack-roll-against, set: {blow-due: yes}}
      - {on: damaged, set: {blow-due: no, deflection: 0}}
  # What a Huge creature throws is too large to catch (H).
  ability Return Missile:
    stats: range=60
    help: A missile that Deflect Missiles has stopped can be thrown back, for a ki point.
    is: damaging, manual
    require:
      given(missile): "Return Missile is offered when Deflect Missiles has stopped a missile."
    do:
      - let: {hit: no, critical: no, striker: me, magical: missile.magic = 1}
      - provoke: target
      - {do: attack-roll, using: {attack-bonus: modifier(dex) + proficiency, lands: no, opportunity: no}}
      - if: hit
        let: {defender: target}
        roll-damage: dice(1, max(sides(missile.damage), most-granted(martial-arts))) + modifier(dex)
        type: "{missile.type}"
        critical: critical
        deal-rolled: target
    feature:
      - on: damaged
        if: caught-missile and any(enemies, distance(it) <= 60)
        offer: "{me} has caught the missile, and could throw it."
        cost: {ki: 1}
        then:
          - ask: me
            name: new-target
            text: At whom does {me} throw it?
            among: sorted(those(enemies, distance(it) <= 60), if(it = attacker, 0, 1))
            default: first
          - {perform: use, with: "{entry.name}", at: chosen, using: {missile: used}, refused: {note: "{me} cannot reach {chosen}."}}
      - {on: aim, if: is-this(used), set: {far: distance(target) > 20}}
  ability Slow Fall:
    help: As a reaction, a fall does 5 less for each monk level.
    feature:
      on: take-damage
      if: faller = me and damage > 0
      offer: "{me} is falling for {damage}, from which {5 * monk-level} would come off."
      spends: reaction
      add: 0 - min(damage, 5 * monk-level)

  ability Stunning Strike:
    help: Add it to a melee attack or to Flurry of Blows. The ki point is spent only on a hit.
    feature:
      - on: hit
        rider: attack, use
        if: melee-blow and target is standing and not target.ki-stunned
        cost: {ki: 1}
        auto: allowed and target is not stunned and not slight(target)
        let: {saved: no}
        do: ki-save
        using: {ability: con, stake: "'stunned'"}
        then: {if: not saved, apply: stunned, to: target, until: source-turn-end, set: {target.ki-stunned: yes}}
      - {on: hit, if: ranged and riding(entry.name), note: "{entry} needs a melee attack, and is not added."}
  trait Ki-Empowered Strikes: {help: Unarmed strikes are magical.}

  ability Stillness of Mind:
    help: It ends one effect that has you charmed or frightened.
    target: me
    is: helpful, manual
    choice: [either, charmed, frightened]
    require:
      choice is not frightened and me is charmed or choice is not charmed and me is frightened: "{me} has nothing of that kind to end."
    do: {lift-one: "if(choice is not frightened and me is charmed, 'charmed', 'frightened')"}
  trait Purity of Body:
    feature:
      - {on: resistance, if: type is poison, set: {immunity: yes}}
      - {on: impose, if: effect is poisoned, set: {immunity: yes}}
      - {on: take-effect, if: tagged('disease'), cancel: }
  trait Tongue of the Sun and Moon: {help: Every spoken language is understood.}
  ability Diamond Soul:
    help: Proficiency in all saves, and a ki point rolls a failed one again.
    feature:
      - {on: save-roll, if: peril is death, add: proficiency}
      - {on: after-save-roll, if: within-a-reroll, offer: "{me} has failed the save, and could roll again.", cost: {ki: 1}, while-down: yes, reroll: }
  trait Timeless Body: {help: Age does no harm.}
  ability Empty Body:
    help: For 4 ki, a minute of being invisible and resisting all damage but force.
    target: me
    is: helpful
    cost: {ki: 4}
    urgent: not tagged('empty-body', me) and 2 * hp < hp.max
    do: {apply: Empty Body, to: me, rounds: 10}
    effect: {conditions: invisible, tags: empty-body, on: resistance, if: type is not force, set: {resistance: yes}}
  trait Perfect Self:
    feature: {on: fight-start, if: ki = 0, heal: 4, pool: ki}

  trait Open Hand Technique:
    help: "Flurry of Blows takes choice:prone, push, or reel, which leaves no reactions until your next turn ends."
    feature: {on: hit, if: given(flurry) and target is standing, do: open-hand}
    features:
      Reeling: {tags: no-reactions}
  ability Wholeness of Body: heal={3*monk-level} self=1 uses=1 rest=long
  trait Tranquility:
    help: You are under Sanctuary from a long rest until you attack.
    feature:
      - on: fight-start
        if: not (me has 'Tranquility broken') and me is not Sanctuary
        apply: Sanctuary
        keep: {ward-dc: ki-dc}
        text: none
      - {on: effect-end, if: effect is Sanctuary, apply: Tranquility broken, rounds: 4800, text: none}

  ability Quivering Palm:
    help: Add it to an unarmed strike, for 3 ki on a hit. Use it later, as an action, to end the vibrations.
    stats: range=10000
    is: harmful
    require:
      affected(target, 'Quivering', me): {refuse: "{target} does not quiver.", hint: 'First hit with an unarmed strike and add:"Quivering Palm".'}
    urgent: affected(target, 'Quivering', me)
    do:
      - let: {saved: no}
      - {remove: Quivering, by: me}
      - {do: ki-save, using: {ability: con, stake: "'felled'"}}
      - {if: saved, deal: 10d10, type: necrotic, else: {do: lose-hit-points, as: target, using: {amount: target.hp}}}
    feature:
      on: hit
      rider: attack, use
      if: bare-handed(used) and target is standing and not affected(target, 'Quivering', me)
      cost: {ki: 3}
      auto: allowed and eighths(target.cr) >= 64 and not any(everyone, it is standing and affected(it, 'Quivering', me))
      then:
        - {each: everyone, remove: Quivering, from: target, by: me, text: none}
        - {apply: Quivering, to: target, rounds: 100000}
