# (A) marks a rule from the game's other pages, and (H) a house ruling, where the rulebook is silent or says two things.
# The slots, the round's choice of full or partial, awareness and running are built in.
name: Land of Xel
id: xel
credit: "Land of Xel: Combat System, from wiki.rpg.net"
guide: |-
  **Order**: roll d10 + Reflex, afresh each round (H). You act at that number, and 4 lower for each further action.
  **Full or partial**: your first action of a round settles which. Partial actions mix freely; a full one shuts out every other kind. Add mode:full for a full one.
  **Attack**: d20 + strike must tie or beat weapon difficulty + AR + deflection. Difficulty is −1 on a full attack and +2 on a partial one. Soak comes off the damage (A).
  **Dodge and parry**: when an attack would hit, beat it with d20 + your bonus. A partial defense costs your last unused action (H). Parry works only against melee; dodging melee is at −2, then −4, and so on.
  A **full** dodge (against ranged) or parry (against melee) costs the round, and is rolled against every such attack (H). A full dodger is easier to hit in melee.
  **Range**: point blank +4, short 0, medium −2, long −6, max −12. **Edge**: blind side +2, surprise +4.
  **Called shots**: head −8 for ×4 damage (×3 on a helm); leg −4 for −1 move; arm −6 to disarm.
  **Running**: a full move covers a move for each action, and one more for each round of running, up to four more. You may still dodge once.
  **Stances** are free before your first action (H): defensive is +4 defense and −2 to hit; full-defensive is +8 and no attack. **Yield ground** backs up a move for +2 defense.
  **Trip** must hit, then match the target's Strength roll. Standing up takes an action (H).
  **Magic** (H): a cast takes one action, and d20 + casting must reach its difficulty. A harmful one is resisted if d20 + resistance beats that roll.
  **Ambush**: the unaware do not act, and cannot defend (H). Once aware they get one move, and roll initiative the next round.

stats:                                           # the rulebook has no sheet, so the defaults are (H)
  HP: {kind: pool, default: 30, min: 1, vital: yes, aliases: life, house: yes, help: life points}
  actions: {default: 2, min: 1, max: 10, house: yes, help: "actions in a round, from 1 to 10"}
  reflex: {house: yes, help: "Reflex Adjustment, added to initiative"}
  agi: {default: 10, aliases: agility, house: yes, help: "Agility, which breaks ties in the order"}
  strength: {house: yes, help: "bonus to trip, to stay on one's feet and to keep hold of a weapon"}
  strike: {house: yes, help: bonus to attack rolls}
  dodge: {house: yes, help: bonus to dodge rolls}
  parry: {house: yes, help: "weapon skill bonus, added to parry rolls"}
  ar: {house: yes, help: "AR, added to the number that an attack needs; full plate is 9 (A)"}
  deflection: {house: yes, help: "deflection bonus, added like AR"}
  soak: {min: 0, house: yes, help: comes off damage before life points do (A)}
  move:
    default: 6
    min: 0
    adjust: max(move, 0)                         # leg wounds can outlast the bonus that made room for them
    house: yes
    help: squares in one move action
  helm: {max: 1, house: yes, help: 1 if wearing one}
  casting: {house: yes, help: bonus to casting rolls}
  resistance: {house: yes, help: bonus to resist a harmful spell}

entries:
  weapon:                                        # its range is SHORT/MEDIUM/LONG/MAX, which "band" reads
    difficulty: {default: 10, house: yes, help: weapon difficulty; an unarmed attack has the default}
    strike: {help: added to the sheet's strike bonus}
    natural: {max: 1, house: yes, help: "1 for teeth or claws, which cannot be disarmed"}
  spell:
    difficulty: {default: 10, house: yes, help: what its casting roll must reach}

switches:
  reroll: {default: on, help: whether initiative is rolled again each round}

counters:
  choice: {kind: word, reset: round-start}       # partial, full attack, full move, full dodge or full parry
  melee-dodges: {reset: round-start}
  broke-run: {kind: flag, reset: round-start}    # it has had the one dodge of a full move
  noticed: flag                                  # it became aware in this round
  stirred: {kind: flag, reset: round-start}      # and has had its move for that
  running: number                                # rounds in a row
  yielded: number                                # the round in which it gave ground, while that still helps
  dropped: word                                  # the weapon of someone disarmed

orders: {players: ask, foes: take, against: [melee, ranged]}

turns:
  ties: agi
  spend: {actions: 1}                            # in each slot
  stride: if(me is prone, 0, move)

tables:
  # A band changes the attack roll, and not the difficulty too (H).
  range-modifier: {point-blank: 4, short: 0, medium: -2, long: -6, max: -12}
  called-shot: {head: -8, leg: -4, arm: -6}

formulas:
  defensive-bonus: 4
  defensive-penalty: 2
  full-defensive-bonus: 8
  yield-bonus: 2

  strike-bonus: strike + weapon.strike[{weapon}]
  for-range: if(band-declared, declared(range-modifier(band)), range-modifier(band))[{band} range]
  # An unaware target is surprised undeclared, and not twice over (H).
  circumstances: >-
    if(me is defensive, (-defensive-penalty)[defensive stance]) +
    if(given(option.edge) and option.edge is not surprise, declared(2)[blind side]) +
    if(target is unaware, 4[surprise], given(option.edge) and option.edge is not blind-side, declared(4)[surprise])

  weapon-difficulty: weapon.difficulty + if(choice = 'full attack', (-1)[full attack], 2[partial attack])
  armor: ar[AR] + deflection
  # Defense from a stance or from yielding goes on top of whichever number an attack has to reach (H).
  guard: >-
    if(me is full-defensive, full-defensive-bonus[full defensive stance], me is defensive, defensive-bonus[defensive stance]) +
    if(given(yielded), yield-bonus[yielding ground])
  # In melee against a full dodger the difficulty drops, and only the higher of it and the armor counts.
  target-number: >-
    if(target.choice = 'full dodge' and weapon is melee,
    max(weapon-difficulty + (-2)[against a full dodge], target.armor),
    weapon-difficulty + target.armor) + target.guard

  # A full defense that is already made is rolled afresh, and unasked, against all that it covers (H).
  covered: target.choice = if(weapon is ranged, 'full dodge', 'full parry') and target is standing and target is not stunned
  melee-dodge-penalty: 2 * (melee-dodges + 1)
  guard-when-attacked: if(given(guarded), guarded)
  head-damage: if(target.helm = 1, weapon.damage * 3[head, with a helm], weapon.damage * 4[head])      # before soak (H)

rolls:
  initiative:                                    # a slot for each action, 4 apart; the higher Agility wins a tie
    dice: d10 + Reflex
    outcomes:
      acts at {slots(total)}: otherwise
  attack:
    dice: >-
      d20 + strike-bonus + if(weapon is ranged, for-range) + circumstances +
      if(given(option.hit), called-shot(option.hit)[called shot to the {option.hit}]) + bonus
    against: target-number
    outcomes: {hit: total >= against, miss: otherwise}
    says: {hit: "{if(covered or target.can-defend, 'would hit', 'hit')}"}
  dodge:
    dice: d20 + dodge + if(weapon is melee, (-melee-dodge-penalty)[against melee]) + guard-when-attacked
    <<: &defense                                 # an attack that ties it still hits
      over: attack.total
      versus: attack
      outcomes: {stopped: total > against, hit: otherwise}
      says: {tie: (a tie)}
  parry:
    dice: >-
      d20 + parry +
      if(me.weapon is unarmed and weapon is not unarmed, (-6)[unarmed against a weapon],
      me.weapon is not unarmed and weapon is unarmed, 2[armed against unarmed]) + guard-when-attacked
    <<: *defense
  trip:
    dice: d20 + max(strike-bonus, Strength) + circumstances
    against: target-number
    outcomes: {hit: total >= against, miss: otherwise}
  footing:
    dice: d20 + Strength
    over: trip.total
    label: Strength
    versus: trip
    outcomes: {stays up: total > against, falls: otherwise}
  grip:                                          # (H)
    dice: d20 + Strength
    against: abs(life-lost)[]                    # the bare number, which the table has seen as damage
    label: Strength
    versus: damage
    outcomes: {holds on: total >= against, disarmed: otherwise}
  casting:                                       # the rulebook has no magic, so this and the next are (H)
    dice: d20 + casting
    against: power.difficulty[]
    versus: difficulty
    outcomes: {cast: total >= against, fails: otherwise}
  resist:
    dice: d20 + resistance
    over: casting.total
    outcomes: {resisted: total > against, not resisted: otherwise}
    says: {tie: (a tie)}
  test:                                          # for /check and for saves; a tie succeeds, as for an attack (H)
    dice: 1d20 + stat
    against: difficulty[]

actions:
  attack:
    help: Attack with the weapon in hand
    with: weapon
    range: none
    options:
      mode: &mode {choices: [full, partial], help: Full gives it the whole round; partial mixes with other actions}
      hit: {choices: [head, leg, arm], help: "A called shot: head −8, leg −4, arm −6"}
      edge:
        choices: [blind-side, surprise, both]
        aliases: {blind side: blind-side, blindside: blind-side}
        help: Blind side +2, surprise +4, or both
    check: {in-range: weapon}
    do:
      - roll: attack
        hit: weapon-hit
        miss: {alert: target}

  # With mode:full, /dodge and /parry are full-dodge and full-parry in answer to an attack, and brace on one's own turn.
  dodge:
    help: Dodge the attack aimed at you
    when: answer
    check: {may-defend: "'dodge'"}
    price: "{price('dodge')}"
    do: [{defend-with: "'dodge'"}, roll-dodge]
  parry:
    help: Parry the melee attack aimed at you
    when: answer
    require: &melee-only
      weapon is melee: A parry works only against melee. Answer a ranged attack with /dodge or /take-hit.
    check: {may-defend: "'parry'"}
    price: "{price('parry')}"
    do: [{defend-with: "'parry'"}, roll-parry]
  full-dodge:
    when: answer
    auto: no
    require:
      weapon is ranged: "A full dodge works only against ranged attacks. Leave mode: out for a partial one."
    check: {may-defend: "'full dodge'"}
    price: "{price('full dodge')}"
    do: [{defend-with: "'full dodge'"}, roll-dodge]
  full-parry:
    when: answer
    auto: no
    require: *melee-only
    check: {may-defend: "'full parry'"}
    price: "{price('full parry')}"
    do: [{defend-with: "'full parry'"}, roll-parry]
  brace:
    headline: "{me} makes a {choice}"
    explain: It {promise}.

  move:
    help: Move, run, or stand up
    options:
      mode: *mode
      rough: {kind: flag, help: "The ground is rough, so running gains nothing"}
    headline: none
    urgent: me is prone
    do:
      - if: me is prone                          # standing up takes one slot in any mode, and settles nothing (H)
        then: [{remove: prone, text: none}, {headline: "{me} stands up"}]
        else: [travel, {trigger: moved}]
  wait:
    help: Give up one action
    spends: turn
    headline: "{me} waits"
  act:
  equip:
    help: Take up a weapon, or put gear on or off
    with: weapon, gear
    do:
      - if: weapon is not unarmed                # any weapon ends being disarmed (H)
        then: [{remove: disarmed, text: none}, {set: {dropped: "''"}}]
  cast:
    help: Cast a spell
    with: spell
    do:
      - let: {missed: nobody}
      - roll: casting
        cast: resist-and-land
      - alert-enemies
  use:
    help: Use an item or an ability
    with: item, ability
    do: [land, alert-enemies]

  stance:                                        # it is free, and kept until changed (H)
    help: Change stance, for free, before your first action of a round
    spends: none
    options:
      kind:
        choices: [defensive, full-defensive, none]
        aliases: {full defensive: full-defensive}
        required: yes
        help: "Defensive: +4 defense, −2 to hit. Full-defensive: +8, no attack"
    require:
      fresh: "{me} has spent an action this round, and a stance is changed before the first. Use /stance next round."
    headline: none
    do:
      - {remove: defensive, text: none}
      - {remove: full-defensive, text: none}
      - if: option.kind is defensive
        then:
          - {apply: defensive, text: none}
          - headline: "{me} takes a defensive stance"
          - explain: +{defensive-bonus} defense and −{defensive-penalty} to attack rolls, until it is changed.
      - if: option.kind is full-defensive
        then:
          - {apply: full-defensive, text: none}
          - headline: "{me} takes a full defensive stance"
          - explain: +{full-defensive-bonus} defense and no attacks, until it is changed.
      - if: option.kind = 'none'
        then: {headline: "{me} takes no stance"}
  trip:                                          # it deals no damage, and no dodge or parry answers it (H)
    help: Attack to knock someone prone
    target: one
    range: 0
    options: {mode: *mode}
    require:
      weapon is melee: A trip needs a melee weapon in hand, or none, and {me} holds {weapon}. Change that with /equip first.
    headline: "{me} tries to trip {target}"
    do:
      - roll: trip
        hit: {do: keep-footing, as: target}
      - alert: target
  yield-ground:                                  # its defense does not stack (H)
    help: Back up one move, for +2 defense
    with: movement
    check: backs-away
    headline: yields ground
    do:
      - set: {yielded: round}
      - explain: +{yield-bonus} defense until {me}'s first slot of the next round.
  aware:
    help: Say that someone who was unaware has noticed the fight, or will not be ambushed
    when: gm
    target: several
    options:
      target: {help: Who notices}
    headline: none
    make-aware: targets

lacks:
  resist: Magic is resisted by a roll that is made for you. An attack is answered with /dodge, /parry or /take-hit.

rules:
  weapon-hit:
    - if: not target.defense-counts              # a short cut for tactics and the forecast
      then: [land-hit, stop]
    - let: {guarded: target.guard, warded: no}
    - if: target.can-defend
      then: [ask-for-defense, stop]
    - if: covered
      then: {do: held-defense, as: target}
      else:
        if: target is standing
        explain: "{target} {target.why-defenseless}"
    - unless-warded
  ask-for-defense:
    - ask: target
      text: "A {if(weapon is ranged, 'ranged', 'melee')} attack{if(given(option.hit), ' to the {option.hit}')} comes with a roll of {attack.total}, which a defense must beat."
      answers: [dodge, parry, full-dodge, full-parry]
    - unless-warded
  held-defense:
    if: weapon is ranged
    then: roll-dodge
    else: roll-parry
  roll-dodge:
    - roll: dodge
      label: "{if(choice = 'full dodge', 'Full dodge', 'Dodge')}"
      stopped: {set: {warded: yes}}
    - if: weapon is melee
      set: {melee-dodges: melee-dodges + 1}
  roll-parry:
    roll: parry
    label: "{if(choice = 'full parry', 'Full parry', 'Parry')}"
    stopped: {set: {warded: yes}}

  unless-warded:
    if: not warded
    then: land-hit

  # Damage is the weapon's dice (H).
  land-hit:
    - if: given(option.hit)
      then: called-shot-hit
      else: {deal: weapon.damage}
    - rider
    - alert: target
  called-shot-hit:
    - let: {life-before: target.hp}
    - deal: if(option.hit is head, head-damage, weapon.damage)
    - let: {life-lost: life-before - target.hp}
    - if: life-lost > 0 and option.hit is leg
      then: {do: leg-wound, as: target}
    - if: life-lost > 0 and option.hit is arm
      then: {do: arm-wound, as: target}
  leg-wound:                                     # it lasts the fight, and stops at 0 (H)
    if: move > 0 or move.base > 0
    lose-move: 1
    note: The leg wound costs {me} 1 move, leaving {move}.
  arm-wound:
    if: me is standing and can-drop
    roll: grip
    disarmed: [drop-weapon, {apply: disarmed, text: none}]
  keep-footing:                                  # an object makes no check
    - if: me is not object
      roll: footing
      stays up: stop
    - apply: prone

  # Targets resist in the order that they entered the fight, and objects not at all (H).
  resist-and-land:
    - each: sorted(those(targets, contested(it) and it is standing))
      do: resist
      as: target
    - land
  resist:
    roll: resist
    resisted: {set: {missed: missed + me}}
  # Any attack, hit or miss, tells its target of the fight (H).
  alert-enemies:
    each: targets
    if: target is enemy
    alert: target

conditions:
  prone:
    on: attempt
    if: action is not move and action is not wait and action is not brace
    refuse: "{me} is prone, and must first stand up with /move, which takes one action."
  defensive:
  full-defensive:
    on: attempt
    do:
      - if: action is attack or action is trip
        refuse: "{me} is in a full defensive stance, so cannot {action}. /stance changes it, before the first action of a round."
      - if: power is harmful and hostile         # (H)
        refuse: "{me} is in a full defensive stance, so cannot attack, even with {power}. /stance changes it, before the first action of a round."
  unaware:
  disarmed:

features:
  Soak:                                          # (A)
    for: everyone
    on: take-damage
    add: -soak

tracker:
  - if: me is standing and commitments != ''
    text: >-
      {commitments}{if(melee-dodges > 0 and actions-left > 0, ', next melee dodge −{melee-dodge-penalty}')}{if(given(yielded), ', yielding +{yield-bonus}')}

# The rulebook gives no weapons or characters, so these are Riposte's own.
heroes:
  Duelist:
    stats: hp=32 actions=3 reflex=3 agi=15 strength=1 strike=6 dodge=5 parry=8 ar=2
    entries:
      weapon Rapier: damage=1d8 difficulty=9
      weapon Throwing Knife: damage=1d4+1 range=2/4/6/8
  Knight:
    stats: hp=42 actions=2 agi=9 strength=4 strike=6 dodge=1 parry=6 ar=5 soak=1 move=5 helm=1
    entries:
      weapon Longsword: damage=1d10+2
      gear Shield: deflection=+1 parry=+1
  Archer:
    stats: hp=30 actions=2 reflex=4 agi=14 strength=1 strike=7 dodge=7 parry=3 ar=2 move=7
    entries:
      weapon Longbow: damage=1d8+2 difficulty=11 range=3/12/24/40
      weapon Hatchet: damage=1d6
      item Salve: heal=2d4+2
  Healer:
    stats: hp=34 actions=2 reflex=1 agi=11 strength=2 strike=5 dodge=4 parry=6 ar=3
    entries:
      weapon Quarterstaff: damage=1d6+1 difficulty=8
      weapon Sling: damage=1d6 range=2/6/12/20
      item Poultice: heal=2d6+3 uses=3
      item Tonic: strike=+2 dodge=+2 rounds=3

foes:
  Goblin:
    stats: hp=10 actions=1 reflex=2 agi=13 strike=4 dodge=4 parry=1 ar=1
    entries:
      weapon Shiv: damage=1d6 difficulty=9
    tactics: "if enemy within 1: attack enemy with Shiv; attack weakest with Shiv"
  Orc:
    stats: hp=24 actions=2 agi=9 strength=3 strike=4 dodge=1 parry=3 ar=2
    entries:
      weapon Axe: damage=1d10
    tactics: attack nearest with Axe mode:full; attack nearest with Axe
  Bandit:
    stats: hp=16 actions=2 reflex=1 agi=12 strength=1 strike=4 dodge=4 parry=3 ar=1
    entries:
      weapon Shortbow: damage=1d6 range=2/8/16/24
      weapon Cudgel: damage=1d6 difficulty=9
    tactics: attack weakest with Shortbow
  Wolf:
    stats: hp=14 actions=2 reflex=3 agi=14 strength=3 strike=4 dodge=5 move=9
    entries:
      weapon Bite: damage=1d6 difficulty=9 natural=1
    tactics: "if enemy is prone: attack enemy; if enemy within 1: trip enemy; attack weakest"
  Guard:
    stats: hp=22 actions=2 strength=2 strike=4 dodge=1 parry=5 ar=4 move=5 helm=1
    entries:
      weapon Spear: damage=1d8
      weapon Crossbow: damage=1d10 difficulty=11 range=3/10/20/30
    tactics: "if me below 50%: stance defensive; attack nearest with Spear"
  Troll:
    stats: hp=60 actions=2 reflex=-2 agi=6 strength=7 strike=6 ar=1 soak=2
    entries:
      weapon Tree Limb: damage=2d8 difficulty=11
    tactics: attack attacker with Tree Limb mode:full
  Warlord:
    stats: hp=100 actions=4 reflex=3 agi=13 strength=6 strike=8 dodge=3 parry=8 ar=4 deflection=1 soak=1 helm=1
    entries:
      weapon Greatsword: damage=2d6+2
      weapon Javelin: damage=1d8+2 range=2/5/10/15
    tactics: "if enemy within 1: attack enemy with Greatsword mode:full; attack strongest with Greatsword"
  # These three show what powers can do.
  Dragon:
    stats: hp=120 actions=3 reflex=2 strength=9 strike=8 dodge=2 ar=5 soak=2 move=8 resistance=6
    entries:
      weapon Jaws: damage=2d8 natural=1
      ability Breath: damage=4d6 cone=5 save=dodge/17 half=1 cooldown=3
    tactics: use Breath; attack strongest
  Viper:
    stats: hp=10 actions=2 reflex=5 agi=16 strike=5 dodge=6 move=5
    entries:
      weapon Fangs: damage=1d3 difficulty=9 natural=1 effect=Poisoned tick=1d6 rounds=3 save=resistance/14
    tactics: attack attacker; attack nearest
  Shaman:
    stats: hp=22 actions=2 reflex=1 strike=2 dodge=3 parry=2 ar=1 casting=6 resistance=4
    entries:
      weapon Staff: damage=1d6
      spell Call Wolf: summon=Wolf rounds=3 cooldown=3 difficulty=12
      spell Thorns: damage=1d8+1 range=10 difficulty=13
    tactics: cast Call Wolf; cast Thorns on weakest

scenes:
  Skirmish:                                      # a contest for four heroes
    map: &clearing |
      ...#......
      ...#..~~..
      SS.....~..
      SS...#....
      SS...#....
      ..........
      ..~~...##.
    combatants:
      - {character: Dragon, name: Wyrmling, count: 2, at: "E4,E3", stats: hp=30 ar=2 soak=0 reflex=8 strike=10}
      - {character: Viper, at: E6}
  Patrol:                                        # for one or two
    map: *clearing
    combatants:
      - {character: Goblin, at: H6}
      - {character: Bandit, at: J3}
      - {character: Orc, at: I5}
