# What every game has, unless its own file replaces it by name or removes it with "none".

entries:
  weapon:
  spell:
  ability:
  item:
  gear:

# What a menu says of an entry, in this order.
brief:
  damage: "{damage} damage"
  heal: heals {heal}
  save: "{save}"
  half: half on a save
  burst: burst {burst}
  cone: cone {cone}
  line: line {line}
  targets=1: ""
  targets: "{targets} targets"
  range: range {range}
  others:                                        # the game's own fields, by name
  effect: "{effect}"
  tick: "{tick} damage a round"
  regen: heals {regen} a round
  skip: turns are lost
  clears: ends {clears}
  summon: summons {summon}
  rounds: "{rounds}"
  cooldown: cooldown {cooldown}
  uses: "{uses} left"
  count: "{count} in stock"

turns:
  order: initiative
  spend: {action: 1}

# Of a condition with one of these names a post says "is prone", and of any other "has the condition frostbite".
adjectives: [absent, asleep, bleeding, blinded, burning, casting, charmed, concentrating, dazed, dead, deafened, defensive, disarmed, dodging, dying,
  frightened, full-defensive, grappled, hidden, incapacitated, invisible, paralyzed, petrified, poisoned, prone, restrained, shaken, stable, stunned,
  surprised, unaware, unconscious]

rolls:
  initiative: 1d20
  # The game's own test, for /check and for the save of a power.
  test:
    dice: 1d20 + stat
    against: difficulty[]

actions:
  cast:
    help: Cast a spell
    with: spell
    do: land
  use:
    help: Use an item or an ability
    with: item, ability
    do: land
  move:
    help: Move
    with: movement
  wait:
    help: Do nothing this turn
    spends: turn
    headline: "{me} waits"
  equip:
    help: Take up a weapon, or put gear on or off
    with: weapon, gear
  act:
    help: Spend an action on something that the rules do not cover
    headline: "{me} acts"

rules:
  initiative:
    roll: initiative
    label: initiative
    by: me

  # What "damage" does to me once armor has had its say.
  wound:
    hurt: damage

  check:
    if: given(difficulty)
    roll: test
    label: "{tested}"
    by: me
    else: {roll: test, against: none, label: "{tested}", by: me}

  # Refuses a target that was named for a power, or its user if nobody was.
  may-target:
    - if: target is not me or power is not harmful or power is helpful
      stop:
    - if: power is item and not (power has damage or power has tick or power has skip or power has save)
      stop:
    - if: any(targets)
      refuse: "{me} cannot attack itself. Choose another target."
    - refuse: "{power} does harm, so it needs a target. Say whom with target:."

  # I roll against "difficulty" with "stat", and set "saved".
  save:
    if: me is not object
    roll: test
    as: save
    by: me
    says: {success: saved, failure: fails, tie: (a tie)}
    success:
      set: {saved: yes}

  # A power lands on its targets, but for those that a roll has "missed".
  land:
    - each: those(targets, not reaches(it))     # they have fallen since it was aimed
      note: "{target} is down, so {power} does nothing to it."
      set: {targets: targets - target}
    - if: power is not friendly
      provoke: targets
    - let: {struck: targets - missed}
    - let: {harmed: struck}
    - if: power has save
      then:
        - set: {struck: sorted(struck), harmed: struck}
        - each: harmed
          let: {saved: no}
          do: save
          as: target
          using: {stat: "save-stat(power, target)", difficulty: save-difficulty(power)}
          if: saved
          set: {struck: struck - target}
        - if: power.half = 0
          set: {harmed: struck}
    - if: power has damage and any(harmed)
      do: land-damage
    - if: power.clears is dead    # first, as the dead take no healing
      let: {raised: "those(struck, it is 'dead')"}
      each: raised
      remove: dead
    - if: power has heal and any(struck)
      do: land-healing
    - each: struck
      then:
        - if: power has clears and target not in raised
          remove: "{power.clears}"
          missing:
            note: "{target} has no {power.clears} to clear."
        - if: target is targetable
          bestow: power
    - about: nobody
      summon: power
      trigger: landed

  # The dice are rolled once for all.
  land-damage:
    - about: harmed
      let: {damage: power.damage}
      trigger: deal-damage
    - let: {rolled: "max(damage, 0)"}
      show: rolled
      label: Damage
    - each: harmed
      deal: if(target in struck, rolled[], rolled[] / 2[save])
      shown: yes

  land-healing:
    - about: struck
      let: {rolled: "max(power.heal, 0)"}
      show: rolled
      label: Healing
    - each: struck
      heal: rolled
      shown: yes

  # What a weapon carries lands on the target that it has hit, unless that makes its save.
  rider:
    - if: weapon is not lasting or target is not targetable
      stop:
    - let: {saved: no}
    - if: weapon has save
      do: save
      as: target
      using: {stat: "save-stat(weapon, target)", difficulty: save-difficulty(weapon)}
    - if: not saved
      bestow: weapon
