# The frame of a character: what the figures that classes and races grant come to, and rests.
#
# hit-die              the faces of the first class's Hit Die
# d6s, d8s, d10s, d12s how many Hit Dice there are of each size
# hp                   hit points besides
# str-save and so on   proficiency in a save; likewise simple, martial, a weapon by its name, light-armor and so on, and shields
# full-caster          levels that count whole for slots, and half-caster by half; spellcasting is 1 for each class that has the feature
# casts-int and so on  a casting ability; cantrip-int is a race's, which counts where no class has one

formulas:
  barbarian-level: level-in(barbarian)
  bard-level: level-in(bard)
  cleric-level: level-in(cleric)
  druid-level: level-in(druid)
  fighter-level: level-in(fighter)
  monk-level: level-in(monk)
  paladin-level: level-in(paladin)
  ranger-level: level-in(ranger)
  rogue-level: level-in(rogue)
  sorcerer-level: level-in(sorcerer)
  warlock-level: level-in(warlock)
  wizard-level: level-in(wizard)

  # The first Hit Die counts as its maximum, and the others as their average, rounded up.
  class-hp: >-
    max(level, granted(hit-die) / 2 - 1 + 4 * granted(d6s) + 5 * granted(d8s) + 6 * granted(d10s) + 7 * granted(d12s) +
    level * modifier(con) + granted(hp))

  # Hit Dice are spent from the largest down, and are d8s for a sheet with no class and no die-size (H).
  dice-spent: hit-dice.max - hit-dice
  spent-hit-die: >-
    if(class = '', if(die-size > 0, dice(1, die-size), d8), dice-spent <= granted(d12s), d12, dice-spent <= granted(d12s) + granted(d10s), d10,
    dice-spent <= level - granted(d6s), d8, d6)

  armored: light-armor > 0 or medium-armor > 0 or heavy-armor > 0
  shielded: shield-ac > 0
  # Unarmored Defense is gained only once, so the first class's figure is the higher.
  unarmored-bonus: >-
    max(0, granted(natural-armor), if(granted(con-defense) >= max(granted(wis-defense), 1), modifier(con), 0),
    if(granted(wis-defense) >= max(granted(con-defense), 1) and not shielded, modifier(wis), 0))
  armor-class: >-
    shield-ac + armor-bonus + if(heavy-armor > 0, heavy-armor, medium-armor > 0, medium-armor + min(modifier(dex), 2),
    light-armor > 0, light-armor + modifier(dex), 10 + modifier(dex) + unarmored-bonus)
  walking-speed: >-
    30 + granted(speed) + if(heavy-armor > 0, 0, granted(fast-movement)) + if(armored or shielded, 0, most-granted(unarmored-movement)) -
    if(armor-strength > str and granted(sturdy) = 0, 10, 0)

  # A sheet with no class is proficient with everything (H).
  trained(name): class = '' or granted(name) > 0 or listed(proficient, name)
  proficient-with(arm): >-
    not (property(arm, 'simple') or property(arm, 'martial')) or granted(plain-kind(arm)) > 0 or
    trained(if(property(arm, 'simple'), 'simple', 'martial'))
  skill-bonus(score): modifier(score) + proficiency * if(shares(expertise, entry.name), 2, 1)
  untrained-check: ability != '' and check-bonus(tested) = modifier(stat(ability))
  # What a check of an ability adds if it has no proficiency: Remarkable Athlete, or else Jack of All Trades.
  half-trained(score): >-
    if(granted(athlete) > 0 and (score = 'str' or score = 'dex' or score = 'con'), (proficiency + 1) / 2, granted(dabbler) > 0, proficiency / 2, 0)
  encumbered: >-
    light-armor > 0 and not trained('light-armor') or medium-armor > 0 and not trained('medium-armor') or
    heavy-armor > 0 and not trained('heavy-armor') or shielded and not trained('shields')

  # A spell of none of a character's classes goes by the highest casting ability, and with none by the highest of the three (H).
  casts: granted(casts-int) + granted(casts-wis) + granted(casts-cha) > 0
  casting-score(score, own): if(own > 0, 100, 0) + score
  best-casting: >-
    if(not casts and granted(cantrip-int) > 0, 'int',
    casting-score(int, granted(casts-int)) >= max(casting-score(wis, granted(casts-wis)), casting-score(cha, granted(casts-cha))), 'int',
    casting-score(wis, granted(casts-wis)) >= casting-score(cha, granted(casts-cha)), 'wis', 'cha')
  casting-of(spell): if(own-ability(spell) = '', casting, own-ability(spell))
  dc-of(spell): spell-figure(me, spell, 'spell-dc')
  attack-of(spell): spell-figure(me, spell, 'spell-attack')
  modifier-of(spell): spell-figure(me, spell, 'spell-modifier')
  # A feature's DC goes by its own class's ability.
  class-dc(score): spell-dc - modifier(stat(casting)) + modifier(score)
  cantrip-dice: dice-of-cantrip(caster-level)

  # A paladin or a ranger with no other Spellcasting rounds up.
  slot-level: >-
    if(granted(spellcasting) = 0, 0, granted(spellcasting) = 1 and granted(full-caster) = 0, (most-granted(half-caster) + 1) / 2,
    granted(full-caster) + granted(half-caster) / 2)
  pact-slots-of(rank): if(most-granted(pact-level) = rank, most-granted(pact-slots), 0)
  slots-of(rank): spell-slots(slot-level, rank) + pact-slots-of(rank)

tables:
  dice-of-cantrip: {1: 1, 5: 2, 11: 3, 17: 4}
  spell-slots:
    0: [0, 0, 0, 0, 0, 0, 0, 0, 0]
    1: [2, 0, 0, 0, 0, 0, 0, 0, 0]
    2: [3, 0, 0, 0, 0, 0, 0, 0, 0]
    3: [4, 2, 0, 0, 0, 0, 0, 0, 0]
    4: [4, 3, 0, 0, 0, 0, 0, 0, 0]
    5: [4, 3, 2, 0, 0, 0, 0, 0, 0]
    6: [4, 3, 3, 0, 0, 0, 0, 0, 0]
    7: [4, 3, 3, 1, 0, 0, 0, 0, 0]
    8: [4, 3, 3, 2, 0, 0, 0, 0, 0]
    9: [4, 3, 3, 3, 1, 0, 0, 0, 0]
    10: [4, 3, 3, 3, 2, 0, 0, 0, 0]
    11: [4, 3, 3, 3, 2, 1, 0, 0, 0]
    13: [4, 3, 3, 3, 2, 1, 1, 0, 0]
    15: [4, 3, 3, 3, 2, 1, 1, 1, 0]
    17: [4, 3, 3, 3, 2, 1, 1, 1, 1]
    18: [4, 3, 3, 3, 3, 1, 1, 1, 1]
    19: [4, 3, 3, 3, 3, 2, 1, 1, 1]
    20: [4, 3, 3, 3, 3, 2, 2, 1, 1]

rests: {hour: 600, short: 600, long: 4800, dice: hit-dice}

rules:
  # On a "power" whose effect has lasted since an earlier fight.
  go-on-concentrating: {if: "focus = ''", do: concentrate}

  rest-die:
    - let: {healing: spent-hit-die + modifier(con)}
    - note: "{me} spends a Hit Die: {working(healing)}."
    - trigger: hit-die
    - {if: exhaustion-level >= 4, set: {healing: "min(healing, hp.max / 2 - hp)"}}    # a sheet keeps its whole maximum
    - {heal: "max(healing, 0)", to: me, shown: yes}

features:
  # A long rest is for someone with hit points left, so the fallen come round first (H), unless they cannot heal.
  Resting while down:
    for: everyone
    on: before-long-rest
    if: hp = 0
    then:
      - {if: effect != '', note: "Under {effect}, {me} gains nothing from the rest.", cancel: }
      - note: "{me} is down, so the rest begins some hours late, on coming round."
  A night's rest:
    for: everyone
    on: long-rest
    then:
      - {if: exhaustion > 0, set: {exhaustion: exhaustion - 1}}
      - {if: temp > 0, set: {temp: 0}}
      - {if: dice-spent > 0, set: {hit-dice: "hit-dice + max(hit-dice.max / 2, 1)"}}

# Proficiency in each skill, and features that several classes have and that the frame plays.
library:
  skill Acrobatics: bonus={skill-bonus(dex)}
  skill Animal Handling: bonus={skill-bonus(wis)}
  skill Arcana: bonus={skill-bonus(int)}
  skill Athletics: bonus={skill-bonus(str)}
  skill Deception: bonus={skill-bonus(cha)}
  skill History: bonus={skill-bonus(int)}
  skill Insight: bonus={skill-bonus(wis)}
  skill Intimidation: bonus={skill-bonus(cha)}
  skill Investigation: bonus={skill-bonus(int)}
  skill Medicine: bonus={skill-bonus(wis)}
  skill Nature: bonus={skill-bonus(int)}
  skill Perception: bonus={skill-bonus(wis)}
  skill Performance: bonus={skill-bonus(cha)}
  skill Persuasion: bonus={skill-bonus(cha)}
  skill Religion: bonus={skill-bonus(int)}
  skill Sleight of Hand: bonus={skill-bonus(dex)}
  skill Stealth: bonus={skill-bonus(dex)}
  skill Survival: bonus={skill-bonus(wis)}

  trait Extra Attack: {help: More attacks in one action; those of two classes do not add up.}
  trait Spellcasting: {help: Spell slots by level.}
  trait Unarmored Defense: {help: "With no armor, AC adds a barbarian's Constitution modifier, or a monk's Wisdom modifier if there is no shield either."}
