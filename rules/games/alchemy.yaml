# (A) marks a rule from the game's other published pages, and (H) a house ruling, where the rulebook is silent.
name: The Alchemy System
id: alchemy
credit: The Alchemy System, from sites.google.com/site/thealchemysystem
guide: |-
  **Character dice** (A): d20, then 2d10 from level 10, d10+d12 from 20 and 2d12 from 30. From level 10 they explode.
  **Initiative** is character dice + the higher of senses and dex. A turn is one action (H). A sneak attack adds round 0, for its side alone.
  **Attack**: character dice + the weapon's skill (boxing unarmed) + dex must beat AC. For /cast it is alchemy + spirit, unless the spell has a save or does no harm (H).
  **Armor** absorbs up to its bonus, and loses as much durability. At 0 it is useless, from the next hit on (H).
  **Massive damage** is more than 10 + level/4 + con, after armor (H). Character dice + the higher (H) of con and will must reach 10 + the excess.
  Fail, and you pass out until healed (H). Pass, and you are shaken for the fight (H): you deal half damage except with ranged weapons, and dex and spirit each fall to a new roll if it is lower (A).
  **Dodge**, if the rule is on, needs the feat, dex 3 and a hit by exactly 1 (H). Character dice + dex must beat 10 + half the attacker's level.
  **Parry** (H), if the rule is on, answers a melee hit by exactly 1 in the same way, with the skill of the melee weapon in hand.
  (A) is from the game's other published pages, and (H) is a house ruling.

stats:
  level: {default: 1, min: 1, max: 99, help: sets the character dice}
  HP: {kind: pool, default: 14, min: 1, vital: yes, house: yes, help: health}
  str: {aliases: strength, help: a modifier that no combat rule reads}
  dex: {aliases: dexterity, help: "added to weapon attacks and dodges, and to initiative if above `senses`"}
  con: {aliases: constitution, help: "raises the bar for massive damage, and is added to its check"}
  int: {aliases: intelligence, help: a modifier that no combat rule reads}
  cha: {aliases: charisma, help: a modifier that no combat rule reads}
  senses: {help: "added to initiative, unless `dex` is higher"}
  spirit: {help: added to alchemy attacks}
  will: {optional: yes, help: "added to the massive damage check, if above `con`"}
  dex-die:
    kind: dice
    default: stat-die(dex)
    default-text: the smallest stat die that reaches it
    innate: yes
    house: yes
    help: the die behind `dex`
  spirit-die:
    kind: dice
    default: stat-die(spirit)
    default-text: the smallest stat die that reaches it
    innate: yes
    house: yes
    help: the die behind `spirit`
  ac: {default: 10 + dex, default-text: 10 + `dex`, house: yes, help: what an attack must beat}
  armor:
    aliases: armour
    min: 0
    adjust: if(durability = 0, 0, armor)
    help: damage absorbed from each hit; 0 while `durability` is 0
  durability: {kind: pool, default: 10 * armor, default-text: 10 × `armor`, house: yes, help: what the armor can absorb before it breaks}
  boxing: {help: "the skill of unarmed attacks, in any fighting style (H)"}
  alchemy: {help: the skill of alchemy attacks}
  dodge-feat: {max: 1, help: 1 if the dodge feat is taken}
  move: {default: 6, min: 0, house: yes, help: squares in a move}

entries:
  weapon:
    skill: {help: its wielder's skill with it}

# The rulebook leaves both defenses to the GM's choice.
switches:
  dodge: {default: off, help: whether those with the feat may dodge a hit by exactly 1}
  parry: {default: off, help: whether a melee weapon may parry a melee hit by exactly 1 (H)}
  reroll: {default: off, help: whether initiative is rolled again each round}

orders: {players: auto}

tables:
  # Rolled for everything but damage, by level (A).
  dice-at: {1: 1d20, 10: 2d10!, 20: d10!+d12!, 30: 2d12!}
  # The first stat die that could have rolled a modifier (A), else the last (H).
  stat-die: {2: d2, 3: d4+1, 6: d6+1, 8: d8+2, 11: d10+2, 13: d12+3}

formulas:
  character-dice: dice-at(level)
  # The most damage that is not massive.
  massive-bar: 10 + level/4 + con
  number-to-beat: 10 + (attacker.level / 2)[half the attacker's level]

turns:
  roll: character-dice + max(senses, dex)
  ties: max(senses, dex)                       # (H)
  ambush:
    text: "A sneak attack by {ambusher}: only that side has turns in round 0."
    both: The Alchemy System has no ambush:both. Name the side that makes the sneak attack, or leave ambush out.

rolls:
  attack:
    dice: character-dice + if(weapon is unarmed, boxing, weapon.skill) + dex + bonus
    over: target.ac[]
    versus: AC
    outcomes:
      hit by {margin}: total > against
      miss (a tie): total = against
      miss: otherwise
  test:                                        # must beat the number, as an attack must (H)
    dice: character-dice + stat
    over: difficulty[]

actions:
  attack:
    help: Attack with the weapon in hand
    with: weapon
    roll: attack
    hit:
      - let: {hit-by: margin}
      - weapon-hit
  cast:
    help: Cast a spell
    with: spell
    do: invoke
  dodge:
    help: Dodge an attack that hit by exactly 1
    when: answer
    require:
      rule.dodge: The rule dodge is off; the GM can turn it on with /combat rule. Use one of the buttons, or /take-hit.
      dodge-feat = 1: Dodging needs the dodge feat (dodge-feat=1), and {me} lacks it. Use one of the buttons, or /take-hit.
      dex >= 3: Dodging needs dex of 3 or more, and {me} has {dex}. Use one of the buttons, or /take-hit.
    roll: character-dice + dex
    over: number-to-beat
    outcomes:
      dodged: total > against
      fails (a tie): total = against
      fails: otherwise
    dodged: cancel
  parry:                                       # the rulebook makes it optional, and the rest is (H)
    help: Parry a melee attack that hit by exactly 1
    when: answer
    require:
      rule.parry: The rule parry is off; the GM can turn it on with /combat rule. Use one of the buttons, or /take-hit.
      not given(power) and weapon is melee: Only a melee attack can be parried, not a ranged one or alchemy. Use one of the buttons, or /take-hit.
      me.weapon is melee and me.weapon is not unarmed: Parrying needs a melee weapon in hand, and {me} holds none. Use one of the buttons, or /take-hit.
    roll: character-dice + me.weapon.skill
    over: number-to-beat
    outcomes:
      parried: total > against
      fails (a tie): total = against
      fails: otherwise
    parried: cancel
  move:
  wait:
  equip:
  use:
  act:

lacks:
  resist: "Alchemy is an attack like any other: it must beat AC, and only /dodge can answer it."

rules:
  # Only a hit by exactly 1, the one that is within a point of AC, can be answered (H).
  weapon-hit:
    - if: hit-by = 1
      ask: target
      text: It hits for {weapon.damage}. A defense is free, and avoids all of it.
      answers: [dodge, parry]
    - deal: max(weapon.damage, 0)
    - rider

  # A harmful spell with no save is an attack: one roll, against each target's AC (H).
  invoke:
    - let: {attacked: "those(targets, contested(it))", missed: nobody, grazed: missed}
    - if: any(attacked)
      do: spell-attack
    - defend-and-land

  spell-attack:
    - about: attacked
    - if: count(targets) = 1 and not given(area)
      then:
        - roll: character-dice + alchemy + spirit
          as: attack
          over: target.ac[]
          versus: AC
          outcomes:
            hit by {margin}: total > against
            miss (a tie): total = against
            miss: otherwise
          miss: {set: {missed: target}}
      else:
        - roll: character-dice + alchemy + spirit
          as: attack
        - each: attacked
          show: attack.total
          label: On {target}
          against: target.ac[]
          versus: AC
          verdict: "{if(attack.total > target.ac, 'hit by {attack.total - target.ac}', attack.total = target.ac, 'miss (a tie)', 'miss')}"
          if: attack.total <= target.ac
          set: {missed: missed + target}
    - set: {grazed: "those(attacked - missed, attack.total - it.ac = 1)"}

  defend-and-land:
    - each: grazed
      ask: target
      text: "{power} hits. A defense is free, and avoids all of it."
      answers: [dodge, parry]
      avoided: {set: {missed: missed + target}}
    - land

  # The hit that breaks armor is still absorbed in full. Only what got through can be massive, and direct damage never is (all H).
  wound:
    - if: absorbed > 0
      hurt: absorbed
      pool: durability
    - if: absorbed > 0 and durability = 0
      note: "{me}'s armor breaks."
    - hurt: damage
      pool: hp
    - if: me is standing and not direct and damage > massive-bar
      do: massive-damage

  massive-damage:
    - show: damage[]
      label: Got through
      against: massive-bar
      verdict: massive damage
      by: nobody
    - roll: character-dice + max(con, will)    # the higher is (H)
      label: Check
      against: 10 + (damage - massive-bar)[excess]
      versus: DC
      by: me
      outcomes:
        stays up: total >= against
        passes out: otherwise
      passes out: [knock-out, stop]            # until healed (H)
    - apply: shaken
      text: "{me} is shaken, and deals half damage except with ranged weapons."
    # Each falls to a new roll of its die (A), and never rises. The die is written down, or it would shrink too.
    - roll: dex-die
      label: dex-die
      against: dex.base[]
      versus: dex
      by: me
      outcomes: {falls: total < against, stays: otherwise}
      falls: {set: {dex-die: dex-die, dex: total}}
    - roll: spirit-die
      label: spirit-die
      against: spirit.base[]
      versus: spirit
      by: me
      outcomes: {falls: total < against, stays: otherwise}
      falls: {set: {spirit-die: spirit-die, spirit: total}}

conditions:
  shaken:                                      # before armor absorbs any (H)
    on: deal-damage
    if: given(power) or weapon is melee
    set: {damage: "max(damage, 0) / 2[shaken]"}

features:
  Armor:
    for: everyone
    on: take-damage
    add: -min(armor, max(damage, 0))[armor]

tracker:
  - AC {ac}
  - {if: durability = 0 and durability.max > 0, text: armor broken}
  - {if: armor > 0, text: "armor {armor}"}
  - {if: me is standing, text: "massive over {massive-bar}"}

# The rulebook gives no weapons or armor, so these are Riposte's own.
heroes:
  Alchemist:
    stats: level=4 hp=26 dex=1 con=1 int=4 senses=2 spirit=4 will=3 ac=12 alchemy=3
    entries:
      weapon Knife: damage=1d4 skill=1
      spell Stone Spikes: damage=2d6 range=8
      spell Shatter: damage=3d6
      item Tonic: heal=2d6 uses=2
  Soldier:
    stats: level=4 hp=34 str=3 dex=2 con=3 senses=1 boxing=1
    entries:
      weapon Saber: damage=1d10+2 skill=4
      weapon Pistol: damage=1d8 skill=2 range=10
      gear Breastplate: armor=+3
  Duelist:
    stats: level=4 hp=28 dex=4 con=1 cha=3 senses=2 spirit=1 armor=1 boxing=3 dodge-feat=1 move=7
    entries:
      weapon Rapier: damage=1d8+2 skill=3
      item Smoke Bomb: ac=+3 rounds=2
  Sharpshooter:
    stats: level=4 hp=26 dex=3 con=1 senses=4 spirit=1 armor=1 dodge-feat=1
    entries:
      weapon Rifle: damage=2d6 skill=3 range=20
      weapon Bayonet: damage=1d6 skill=1
      item Bandage: heal=1d6+2

foes:
  Thug:
    stats: level=1 hp=12 str=2 dex=1 con=1 boxing=2
    entries:
      weapon Cudgel: damage=1d6 skill=1
    tactics: "if enemy below 25%: attack enemy; attack nearest"
  Guard:
    stats: level=2 hp=16 dex=1 con=1 senses=2 armor=2 durability=10
    entries:
      weapon Carbine: damage=1d8 skill=2 range=14
      weapon Baton: damage=1d6 skill=2
    tactics: attack attacker; attack nearest
  Hound:
    stats: level=2 hp=12 dex=3 senses=5 dodge-feat=1 move=9
    entries:
      weapon Bite: damage=1d6+1 skill=1
    tactics: "if enemy below 50%: attack enemy; attack nearest"
  Renegade:
    stats: level=6 hp=28 dex=2 con=1 int=4 senses=2 spirit=4 will=2 alchemy=3
    entries:
      weapon Dagger: damage=1d4 skill=1
      spell Flame Jet: damage=2d6+1 range=6
    tactics: cast Flame Jet on weakest
  Golem:
    stats: level=8 hp=44 str=7 con=4 ac=10 armor=4 durability=20 move=4
    entries:
      weapon Stone Fist: damage=2d8 skill=3
    tactics: attack nearest
  Chimera:
    stats: level=11 hp=64 str=5 dex=2 con=3 senses=4 ac=13 armor=2 move=8
    entries:
      weapon Claws: damage=2d10 skill=2
    tactics: "if enemy within 1: attack enemy; attack weakest"
  Dragon:
    stats: level=14 hp=90 str=8 dex=1 con=5 senses=4 ac=15 armor=3 durability=40 move=8
    entries:
      weapon Jaws: damage=2d10 skill=4
      ability Breath: damage=4d6 cone=5 save=dex/14 half=1 cooldown=3
    tactics: use Breath; attack strongest
  Scorpion:
    stats: level=3 hp=18 dex=2 con=2 senses=1 armor=1
    entries:
      weapon Stinger: damage=1d4 skill=2 effect=Poisoned tick=1d4 rounds=3 save=con/12
    tactics: attack attacker; attack nearest
  Beastmaker:
    stats: level=6 hp=26 dex=1 con=1 int=4 senses=2 spirit=3 alchemy=3
    entries:
      weapon Scalpel: damage=1d4 skill=1
      spell Make Hound: summon=Hound rounds=4 cooldown=3
      spell Acid: damage=1d8 range=6 effect=Burning tick=1d4 rounds=2
    tactics: cast Make Hound; cast Acid on weakest

scenes:
  Skirmish:                                      # a contest for four heroes
    map: &clearing |
      ..##....#.
      ........#.
      SS...~....
      SS..#~....
      SS..#.....
      .......#..
      ..~~...#..
    combatants:
      - {character: Dragon, name: Hatchling, count: 2, at: "C4,C2", stats: hp=11 ac=10 armor=0 dex=5}
      - {character: Scorpion, at: C3, stats: hp=6 ac=10 armor=0}
  Patrol:                                        # for one or two
    map: *clearing
    combatants:
      - {character: Thug, at: G4}
      - {character: Renegade, at: I4}
