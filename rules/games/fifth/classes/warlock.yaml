# The warlock, and its subclass. characters.yaml says what the figures mean.
grants:
  class warlock:
    first: {hit-die: 8, wis-save: 1, cha-save: 1}
    each-level: {d8s: 1}
    1: [Pact Magic, {casts-cha: 1, light-armor: 1, simple: 1, pact-slots: 1, pact-level: 1}]
    2: [Eldritch Invocations, {pact-slots: 2}]
    3: [Pact Boon, {pact-level: 2}]
    5: [{pact-level: 3}]
    7: [{pact-level: 4}]
    9: [{pact-level: 5}]
    11: [Mystic Arcanum, {pact-slots: 3}]
    13: [Second Arcanum]
    15: [Third Arcanum]
    17: [Fourth Arcanum, {pact-slots: 4}]
    20: [Eldritch Master]
  subclass fiend:
    of: warlock
    aliases: the fiend
    1: [Dark One's Blessing]
    6: [Dark One's Own Luck]
    10: [Fiendish Resilience]
    14: [Hurl Through Hell]

stats:
  slots-owed: {min: 0, optional: yes, lasts: yes, quiet: yes, help: "spent slots of Pact Magic's level that are another class's"}

formulas:
  is-blast(spell): library-name(spell) = 'Eldritch Blast'
  # Any melee weapon of a warlock with the Pact of the Blade is the pact weapon (H).
  pact-weapon(arm): arm is weapon and arm is not unarmed and not property(arm, 'ranged') and (arm has no range or arm has reach)
  # The power is the spell that an invocation gives.
  invoked: power is spell and library-name(power) = entry.with
  can-react: left(reaction) > 0
  suited-weapon: if(in-reach(melee-weapon, target), melee-weapon, ranged-weapon)
  could-attack: in-reach(suited-weapon, target)
  arcanum-due: power is spell and power.level = entry.amount and entry.uses > 0 and not given(option.slot) and not repeats(power)

rules:
  # Those of another class that were missing after the last rest stay so.
  regain-pact-slots:
    - let: {rank: most-granted(pact-level)}
    - let: {regained: "min(most-granted(pact-slots), max(slots-spent(rank) - slots-owed, 0))"}
    - {if: regained > 0, heal: regained, to: me, pool: "'slots{rank}'"}
    - {if: slots-spent(rank) != slots-owed, set: {slots-owed: slots-spent(rank)}}

actions:
  familiar-attack:
    help: "Pact of the Chain: your familiar attacks in place of one attack of yours"
    target: one
    range: none
    require:
      me has 'Pact of the Chain': "{me} has no Pact of the Chain."
      given(familiar): "{me} has no familiar here."
      familiar.can-react: "{familiar} has no reaction now."
      familiar.could-attack: "{familiar} cannot reach {target}."
    headline: "{me} sets {familiar} on {target}"
    do:
      - if: me has 'Pact of the Chain'           # a short cut for tactics, which weigh this for everyone
        then: {do: [use-reaction, {do: further-attack, using: {weapon: suited-weapon}}], as: familiar}

library:
  trait Pact Magic:
    help: A few slots, all of one level, which a short rest restores. They are counted with any others of that level, and spent first.
    feature:
      - {on: short-rest, do: regain-pact-slots}
      - {on: long-rest, if: slots-owed > 0, set: {slots-owed: 0}}

  trait Mystic Arcanum:
    stats: amount=6 uses=1 rest=long
    help: A spell of level 6 on the sheet is cast with no slot.
    feature: &arcanum
      - {on: prepare, if: arcanum-due, alter: {innate: 1}}
      - {on: action, if: action is cast and power.innate = 1 and power.level = entry.amount and entry.uses > 0 and not again, spend-use: entry}
      - {on: casting, if: action is ready and arcanum-due, spend-use: entry}
  trait Second Arcanum: {stats: amount=7 uses=1 rest=long, help: And one of level 7., feature: *arcanum}
  trait Third Arcanum: {stats: amount=8 uses=1 rest=long, help: And one of level 8., feature: *arcanum}
  trait Fourth Arcanum: {stats: amount=9 uses=1 rest=long, help: And one of level 9., feature: *arcanum}

  ability Eldritch Master:
    stats: uses=1 rest=long free=1
    help: It takes a minute, and so is used between fights, or in round 1 as having been done beforehand (H).
    target: me
    is: neutral, manual
    between-fights: yes
    require:
      round <= 1: Eldritch Master takes a minute. Use it between fights, or in round 1 as having been done beforehand.
      slots5 < slots5.max: "{me} has spent no pact slot."
    do: regain-pact-slots

  # PACTS. The one that is chosen is added as an entry.
  trait Pact Boon: {help: "Add Pact of the Blade, Pact of the Chain or Pact of the Tome."}
  trait Pact of the Blade:
    help: Every melee weapon on the sheet counts as the pact weapon (H).
    feature:
      - on: aim
        if: pact-weapon(used) and not proficient-with(used) and used.attack = weapon-modifier(used) + used.plus
        set: {attack-bonus: attack-bonus + proficiency}
      - {on: wield, if: pact-weapon(used), set: {magical: yes}}
  trait Pact of the Chain:
    help: The familiar may be an Imp, a Pseudodragon, a Quasit or a Sprite. `/familiar-attack` gives up an attack for one of its own.
    gives: spell Find Familiar
  trait Pact of the Tome: {help: Add the three cantrips that were chosen.}

  # THE FIEND
  trait Dark One's Blessing:
    feature:
      on: down
      of: enemy
      if: attacker = me and subject is not object
      do: gain-temporary
      using: {amount: "max(modifier(cha) + warlock-level, 1)"}

  trait Dark One's Own Luck:
    stats: uses=1 rest=short
    feature: {on: "after-save-roll, after-check-roll, after-initiative-roll", if: could-lift(10), while-down: yes, offer: "The roll comes to {total}.", add: 1d10}

  trait Fiendish Resilience:
    stats: type=fire
    help: Add it with another `type` to change that, after a rest.
    feature:
      on: resistance
      if: type = entry.type and not (given(striker) and striker = attacker and (magical or used.metal is silvered))
      set: {resistance: yes}

  trait Hurl Through Hell:
    stats: uses=1 rest=long
    feature: {on: hit, rider: "attack, cast", if: target is standing, apply: In the lower planes, to: target, until: source-turn-end}
    features:
      In the lower planes:
        - {conditions: absent, on: ready, then: forfeit-turn}
        - {on: end, if: creature is not fiend, deal: 10d10, type: psychic, to: me, from: source}
