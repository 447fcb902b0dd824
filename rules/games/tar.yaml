# (H) marks a house ruling, where the rulebook is silent.
name: TAR
credit: "TAR: Teh Action Roleplaying, from wiki.rpg.net"
guide: |-
  Sides take turns, and within a side anyone may go next. A turn is one action and one free action, which may come any time while your side is up (H).
  The side that wins the opening roll leads, unless it chooses /go-second. The order then holds (H).
  **Attack**: d20 + DEX must be higher than the target's Dodge Class, and costs 1 SP. Damage is the weapon's dice + STR (DEX at range) + Attack Bonus, less armor.
  A 1 always misses. A 20 hits (H) and threatens: if a second roll hits too, damage is rolled twice, and armor comes off once (H).
  **Magic** ignores armor, but is resisted: both roll d20 + INT + Magic level, and the higher wins. A tie is rolled again (H).
  **Casting**: an entry with a time lands that many rounds later, and fails on the tenth attack made on the caster. The turns between are skipped (H).
  **Wait** regains 10 + the higher of END and INT. **Move** covers your speed in meters, and a diagonal is 1.5.
  **Hide** is refused near an enemy that is focused on you. It lasts until you attack or cast (H).

stats:
  str: {default: 10, aliases: strength, help: added to melee damage}
  dex: {default: 10, aliases: dexterity, help: added to attack rolls and ranged damage}
  end: {default: 10, aliases: endurance, help: stamina regained by waiting}
  int: {default: 10, aliases: intelligence, help: "added to resistance rolls, and stamina regained by waiting"}
  HP: {kind: pool, default: 50, min: 1, vital: yes, house: yes, help: health}
  SP: {kind: pool, default: 30, house: yes, help: stamina points}
  stamina: {kind: pool, optional: yes, house: yes, help: "a second pool, which then pays for everything but attacks"}
  dc: {default: 10 + dex, default-text: 10 + `dex`, house: yes, help: Dodge Class}
  armor: {aliases: armour, help: comes off all damage but a spell's}
  attack: {help: "Attack Bonus, added to weapon damage"}
  magic: {help: "Magic level, added to resistance rolls"}
  speed: {default: 6, min: 0, help: meters in a move}
  detection: {default: 8, min: 0, help: meters within which someone it is focused on cannot hide}

entries:
  weapon:
    bonus: {help: added to its damage}
    cost: {default: 1, min: 0, help: SP for each attack; any but 1 is (H)}
  spell: &power-fields                           # all (H)
    cost: {min: 0, help: stamina that it takes}
    restore: {kind: dice, help: stamina that it gives back}
    time: {max: 100, help: rounds of casting}
    free: {max: 1, help: 1 if it is a free action}
    resist: {max: 1, optional: yes, default-text: "1", help: 0 for a spell that cannot be resisted}
  ability: *power-fields
  item: *power-fields

switches:
  failed-cast: {values: [lose, refund], help: what becomes of the stamina of a cast that fails}
  interrupt-after: {default: 10, help: how many attacks on a caster break the cast}

counters:
  watched: combatant                             # whom it is focused on
  due: number                                    # the round in which its cast lands
  attacks: number                                # made on it since the cast began

map: {unit: m, diagonal: 1.5}
orders: {players: auto}

formulas:
  stamina-pool: if(me has stamina, 'stamina', 'sp')     # pays for everything but attacks
  weapon-damage: weapon.damage + if(weapon is ranged, DEX, STR) + attack[Attack Bonus] + weapon.bonus[{weapon}]
  resistance: d20 + INT + Magic
  # Another side resists any spell that has no save, and a friend one that does harm. One that restores with what it lowers is a gift (all H).
  resists(who): >-
    power is spell and power has no save and (power has no resist or power.resist = 1) and
    (who is enemy or who is not me and power is harmful and (power has damage or power has no restore))
  watches(enemy): enemy.watched = me and enemy is enemy and enemy is not down and distance(enemy) <= enemy.detection

turns:
  order: sides
  roll: d20                                      # the order then holds (H)
  spend:
    action: 1
    free action: {any-time: yes, refuse: "{me} has used this turn's one free action."}      # while one's side is up (H)
  busy:                                          # the turns between are skipped, and a caster has no free action (H)
    if: given(delayed)
    text: A caster does nothing else until the cast lands, in round {due}; /cancel what:casting gives it up.
    this-round: due > round

rolls:
  attack:
    dice: d20 + DEX + bonus
    over: target.dc[]
    versus: DC
    outcomes:
      miss (natural 1): natural = 1
      hit (natural 20): natural = 20             # that it hits is (H)
      hit: total > against
      miss (a tie): total = against
      miss: otherwise
  test:                                          # must be higher than the number, as an attack must (H)
    dice: 1d20 + stat
    over: difficulty[]
  resist:
    dice: resistance
    outcomes:
      resisted: total > against
      not resisted: total < against
      a tie, so both roll again: otherwise       # (H)

actions:
  attack:
    help: Attack with the weapon in hand
    with: weapon
    cost: {sp: weapon.cost}
    hint: /wait regains it.
    do:
      - unhide
      - roll: attack
        hit: weapon-hit
      - disturb
  cast:
    help: Cast a spell
    with: spell
    <<: &invoke
      spends: if(power.free = 1 and power.time = 0, 'free action', 'action')
      require:
        power.effect is not casting:
          refuse: Only a spell or ability with a time makes someone casting.
          hint: Use /cast with as:, or give the effect another name.
      cost: {stamina-pool: power.cost}
      hint: /wait regains it.
      headline: "{if(power.time > 0, 'begins casting')}"
      reveals: hostile and power.time = 0
      do: invoke
  use:
    help: Use an item or an ability
    with: item, ability
    <<: *invoke
  resist:
    help: Roll to resist the magic aimed at you
    when: answer
    roll: resist
    over: spell-roll[]
    resisted: cancel
    a tie: resist-again
  move:
  wait:
    help: Do nothing, and regain stamina
    spends: turn
    headline: "{me} waits"
    # Default tactics wait, rather than fight on with something feebler than the weapon in hand.
    urgent: sp < weapon.cost and weapon is not unarmed and sp.max >= weapon.cost and me has no stamina
    do:
      - let: {regained: "10 + max(END, INT)"}
      - {show: regained, label: Regains}
      - {heal: regained, pool: sp}
      - {if: me has stamina, heal: regained, pool: stamina}
  equip:
  hide:
    help: "Hide: enemies cannot target you until you attack or cast"
    check:                                       # a secret watcher cannot be the reason: it keeps the hider in sight instead
      each: those(everyone, watches(it) and it is not secret)
      if: measured(target)
      refuse: "{target} is focused on {me}, {how-far(target)} away, and detects within {target.detection}."
      hint: /move out of that range first.
      else:
        refuse: "{me} cannot hide while {target} is focused on them."
        hint: The GM changes that with /gm focus.
    target: none
    headline: "{me} hides"
    do:
      - {apply: hidden, text: none}
      - each: those(everyone, watches(it))
        note: "{target} is focused on {me}, and can still target them while it is secret."
  act:
  go-second:                                     # the higher roll "decides who goes first"
    help: Having won the roll, let the other sides go first
    when: any-time
    by-side: yes
    button: may-go-last
    require:
      may-go-last: /go-second works once, after the sides have rolled and before anyone has acted.
      side-is-up: Only the side that won the roll may choose to go second.
    headline: "{me} lets the others go first"
    go-last:
  cancel:
    when: any-time
    options: {what: [casting]}
    require:
      given(delayed): "{me} is not casting."
    headline: "{me} stops casting"
    do: fail-cast
    using: {why: "'it was given up'"}
  focus:
    help: Say whom a creature is focused on, which keeps them from hiding near it
    when: gm
    target: several
    options:
      target: {help: The creature that watches}
      on: {kind: combatant, help: Whom it watches; nobody if left out}
    headline: none
    do:
      - if: given(option.on)
        headline: The GM says who is focused on {option.on}
        else: {headline: The GM clears a focus}
      - each: targets
        set: {target.watched: option.on}
        note: "{target} is focused on {option.on}."

lacks:
  dodge: &no-defense Dodge Class does that job, with no roll. Only magic is answered, with /resist.
  parry: *no-defense

rules:
  # A 20 threatens: if a second roll hits too, damage is rolled twice. Armor comes off once (H).
  weapon-hit:
    - let: {critical: no}
    - if: attack.natural = 20
      roll: attack
      as: threat
      says: {hit: critical hit, miss: an ordinary hit}
      hit: {set: {critical: yes}}
    - deal: if(critical, weapon-damage + weapon-damage, weapon-damage)
    - rider

  unhide:
    remove: hidden
    from: me

  # With no target, anything lands on its user (H). Nobody names themselves for what does nothing but wound.
  may-target:
    if: any(targets) and target is me and power is harmful and power is not modifying and power is not helpful and power has no restore
    refuse: "{me} cannot attack itself. Choose another target."

  invoke:
    - if: power.time > 0 or power is spell or hostile
      do: unhide
    - if: power.time = 0
      do: resist-and-land
      stop:
    - {delay: power.time, like: resist-and-land}
    - set: {due: round + power.time, attacks: 0}
    - {apply: casting, to: me, text: none}
    - warn: It lands in round {due}, unless {me} is attacked {rule.interrupt-after} times first.

  # The caster rolls once, and the targets resist one by one, in the order they were named (H).
  resist-and-land:
    - let: {missed: nobody, resisting: "those(targets, resists(it))"}
    - if: any(resisting)
      about: resisting
      roll: resistance
      as: spell
      let: {spell-roll: spell.total}
    - resisting

  resisting:
    - each: resisting
      if: target is standing
      ask: target
      text: "{power} comes with a roll of {spell-roll}. Resisting is free."
      answers: [resist]
      avoided: {set: {missed: missed + target}}
    - about: targets
    - land

  resist-again:
    roll: resist
    over: attacker.resistance
    first: theirs
    resisted: cancel
    a tie: resist-again

  # Hits, misses and hostile entries all count as an attack on a caster (H).
  disturb:
    - if: not given(target.delayed)
      stop:
    - set: {target.attacks: target.attacks + 1}
    - if: target.attacks < rule.interrupt-after
      note: "{target} goes on casting, after attack {target.attacks} of {rule.interrupt-after}."
      else: {do: fail-cast, as: target, using: {why: "'one attack too many'"}}

  # Its stamina is lost, unless the table has answered the author's open question the other way.
  fail-cast:
    - let: {failed: delayed}
    - give-up
    - {remove: casting, from: me, text: none}
    - note: "{me}'s {failed} fails: {why}."
    - if: rule.failed-cast is refund and failed.cost > 0
      heal: failed.cost
      to: me
      pool: stamina-pool

conditions:
  hidden:                                        # allies can still target it (H), and so can a secret enemy that saw it hide
    on: attempt-against
    if: attacker is enemy and not (attacker is secret and watches(attacker))
    refuse: "{me} is hidden, and cannot be targeted until they attack or cast."
  casting:
    not-imposed: Only a spell or ability with a time makes someone casting. Use /cast with as:, or give the effect another name.
    # A side's casts land before its members act, in the order their casters entered. An area catches whoever is there by then (all H).
    on: ready
    if: given(delayed) and due <= round
    do:
      - {remove: casting, text: none}
      - release: finishes casting
        held: {if: power.cost > 0, heal: power.cost, pool: stamina-pool}
      - if: hostile
        do: unhide
      - resist-and-land

features:
  Armor:                                         # magic ignores it; an ability or an item does not (H)
    for: everyone
    on: take-damage
    if: power is not spell
    add: -armor

  Stamina and attacks by powers:
    for: everyone
    on: landed
    do:
      - if: power has restore and any(struck)    # rolled once for all (H)
        about: struck
        let: {restored: "max(power.restore, 0)"}
        show: restored
        label: Restores
        each: struck
        heal: restored[]
        pool: target.stamina-pool
        shown: yes
      - each: those(targets, it is enemy)
        do: disturb

  Casts:
    - for: everyone
      on: stunned
      if: given(delayed)
      do: fail-cast
      using: {why: "'its caster loses the turns that it takes'"}
    - on: condition-end
      if: given(delayed) and effect is casting
      do: fail-cast
      using: {why: "'it is broken off'"}
    - on: down, leave                            # (H)
      do:
        - if: given(delayed)
          do: fail-cast
          using: {why: "'its caster is out of the fight'"}
        - each: those(everyone, it.delayed-in-vain)
          do: fail-cast
          as: target
          using: {why: "'it has no target left'"}

tracker:
  - {if: given(delayed), text: "{delayed} lands in round {due} (attacked {attacks}/{rule.interrupt-after})"}
  - {if: given(watched), text: "focused on {watched}", secret: yes}

# The rulebook gives no numbers for weapons or spells, so these are Riposte's own.
heroes:
  Fighter:
    stats: str=8 dex=5 end=7 int=2 hp=48 sp=20 armor=3 attack=1
    entries:
      weapon Longsword: damage=1d10
      weapon Javelin: damage=1d6 range=12
      ability Second Wind: cost=4 heal=2d6 free=1 uses=1
      gear Shield: dc=+1
  Ranger:
    stats: str=4 dex=8 end=5 int=4 hp=38 sp=22 armor=1
    entries:
      weapon Longbow: damage=1d8 range=24
      weapon Knife: damage=1d4
      ability Steady Aim: cost=3 free=1 dex=+2 rounds=1
      item Potion: heal=2d6+4
  Mage:
    stats: str=2 dex=4 end=3 int=8 magic=3 hp=30 sp=40
    entries:
      weapon Staff: damage=1d6
      spell Spark: cost=4 damage=3d6 range=15
      spell Firestorm: cost=12 damage=6d6 range=15 time=1 targets=3
      spell Ward: cost=5 armor=+3 rounds=3
  Cleric:
    stats: str=6 dex=4 end=6 int=6 magic=2 hp=42 sp=32 armor=2
    entries:
      weapon Mace: damage=1d8
      spell Mend: cost=6 heal=3d6 range=6
      spell Bless: cost=6 dex=+2 rounds=3 range=6 targets=4
      spell Smite: cost=5 damage=2d8 range=8

foes:
  Goblin:
    stats: str=2 dex=3 end=2 int=1 hp=14 sp=12
    entries:
      weapon Shiv: damage=1d6
    tactics: "if enemy within 1: attack enemy; attack weakest"
  Bandit:
    stats: str=3 dex=5 end=3 int=2 hp=22 sp=14 armor=1
    entries:
      weapon Crossbow: damage=1d6 range=16
      weapon Cudgel: damage=1d6
    tactics: "if enemy below 25%: attack enemy; attack nearest"
  Wolf:
    stats: str=4 dex=6 end=4 int=0 hp=18 sp=16 speed=9 detection=12
    entries:
      weapon Bite: damage=1d6
    tactics: "if enemy below 50%: attack enemy; attack nearest"
  Skeleton:
    stats: str=4 dex=2 end=0 int=0 hp=20 sp=30 armor=2
    entries:
      weapon Rusty Sword: damage=1d8
    tactics: attack nearest
  Ogre:
    stats: str=10 dex=2 end=8 int=0 hp=70 sp=12 armor=2
    entries:
      weapon Club: damage=2d6 cost=2
    tactics: attack attacker with Club; attack nearest with Club
  Witch:
    stats: str=1 dex=4 end=3 int=7 magic=3 hp=34 sp=36
    entries:
      weapon Sickle: damage=1d4
      spell Hex: cost=4 damage=2d8 range=12
      spell Wither: cost=6 str=-3 dex=-2 rounds=2 range=12
    tactics: "if round 1: cast Wither on strongest; cast Hex on weakest"
  # These six are on the rulebook's scale, where scores start at 10: matches for a sheet left at its defaults.
  Brigand:
    stats: str=9 dex=9 end=9 int=8 hp=32 sp=20 armor=1
    entries:
      weapon Hatchet: damage=1d6
    tactics: "if enemy below 25%: attack enemy; attack nearest"
  Marauder:
    stats: str=11 dex=10 end=11 int=8 hp=48 sp=24 armor=2
    entries:
      weapon Battleaxe: damage=1d10
    tactics: "if enemy within 1: attack enemy; attack strongest"
  Sharpshooter:
    stats: str=8 dex=12 end=9 int=10 hp=36 sp=24
    entries:
      weapon Longbow: damage=1d8 range=24
      weapon Dirk: damage=1d4
    tactics: attack weakest with Longbow
  Dire Bear:
    stats: str=15 dex=9 end=14 int=3 hp=80 sp=30 armor=2 speed=8
    entries:
      weapon Claws: damage=2d6
    tactics: attack attacker; attack nearest
  Sorcerer:
    stats: str=7 dex=10 end=9 int=13 magic=3 hp=40 sp=44
    entries:
      weapon Rod: damage=1d6
      spell Lightning: cost=6 damage=4d8 range=15
    tactics: cast Lightning on weakest
  Black Knight:
    stats: str=14 dex=12 end=14 int=10 hp=110 sp=40 armor=5 attack=2
    entries:
      weapon Greatsword: damage=2d6
    tactics: attack strongest
  # These three show what powers can do.
  Dragon:
    stats: str=16 dex=10 end=15 int=12 hp=160 sp=60 armor=5 speed=9
    entries:
      weapon Jaws: damage=2d8
      ability Breath: cost=8 damage=6d6 cone=6 save=dex/20 half=1 cooldown=3
    tactics: use Breath; attack strongest
  Giant Spider:
    stats: str=6 dex=9 end=6 int=1 hp=30 sp=24 speed=8
    entries:
      weapon Fangs: damage=1d4 effect=Poisoned tick=1d6 rounds=3 save=end/16
      ability Web: cost=4 range=8 save=str/16 effect=Webbed skip=1 rounds=1 cooldown=4
    tactics: use Web on strongest; attack nearest
  Necromancer:
    stats: str=3 dex=6 end=6 int=11 magic=3 hp=38 sp=44
    entries:
      weapon Bone Staff: damage=1d6
      spell Raise Dead: cost=8 summon=Skeleton rounds=4 cooldown=3
      spell Rot: cost=5 damage=1d8 range=12 effect=Rotting tick=1d4 rounds=2
    tactics: cast Raise Dead; cast Rot on weakest

scenes:
  Skirmish:                                      # a contest for four heroes
    map: &clearing |
      ....#.....
      ....#..~~.
      SS.....~..
      SS........
      SS...##...
      ..~.......
      ..~~....#.
    combatants:
      - {character: Dragon, name: Hatchling, count: 3, at: "D4,D2,G6", stats: hp=10 dc=10 armor=0}
      - {character: Giant Spider, name: Spiderling, at: D3, stats: hp=6 dc=10}
  Patrol:                                        # for one or two
    map: *clearing
    combatants:
      - {character: Wolf, count: 2, at: "H4,H6"}
      - {character: Bandit, at: J3}
