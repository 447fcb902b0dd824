# The races. Scores are typed as they finally stand, so none adds to them. Speed is what it has over 30 feet.
grants:
  race dragonborn:
    1: [Draconic Ancestry, Breath Weapon]
  race dwarf:
    1: [Darkvision, Dwarven Resilience, Stonecunning, {speed: -5, sturdy: 1, battleaxe: 1, handaxe: 1, light-hammer: 1, warhammer: 1}]
  race hill dwarf:
    includes: dwarf
    each-level: {hp: 1}
    1: [Dwarven Toughness]
  race elf:
    1: [Darkvision, Fey Ancestry, Keen Senses, Trance]
  race high elf:
    includes: elf
    1: [High Elf Cantrip, {cantrip-int: 1, longsword: 1, shortsword: 1, shortbow: 1, longbow: 1}]
  race gnome:
    1: [Darkvision, Gnome Cunning, {speed: -5, small: 1}]
  race rock gnome:
    includes: gnome
    1: [Artificer's Lore, Tinker]
  race half-elf:
    1: [Darkvision, Fey Ancestry, Skill Versatility]
  race half-orc:
    1: [Darkvision, Menacing, Relentless Endurance, Savage Attacks]
  race halfling:
    1: [Lucky, Brave, Halfling Nimbleness, {speed: -5, small: 1}]
  race lightfoot halfling:
    includes: halfling
    aliases: lightfoot
    1: [Naturally Stealthy]
  race human:
  race tiefling:
    1: [Darkvision, Hellish Resistance, Infernal Legacy, spell Thaumaturgy]
    3: [Infernal Rebuke]
    5: [Infernal Darkness, spell Darkness]

stats:
  ancestry:
    choices: [black, blue, brass, bronze, copper, gold, green, red, silver, white]
    optional: yes
    default: "'red'"
    default-text: red
    aliases: dragon-ancestor
    help: the dragon that a dragonborn or a draconic sorcerer descends from

tables:
  dragon-element: {black: acid, blue: lightning, brass: fire, bronze: lightning, copper: acid, gold: fire, green: poison, red: fire, silver: cold, white: cold}

formulas:
  breathes-a-line: listed('black,blue,brass,bronze,copper', ancestry)
  breath-save: if(listed('green,silver,white', ancestry), 'con', 'dex')

library:
  trait Darkvision:
    feature: {if: shape = '', modify: {darkvision: "max(60 - darkvision, 0)"}}

  trait Draconic Ancestry:
    help: "The stat ancestry, such as ancestry=green, says what you resist and what you breathe."
    feature: {on: resistance, if: type = dragon-element(ancestry), set: {resistance: yes}}
  ability Breath Weapon: >-
    damage={max(2,(level+9)/5)}d6 type={dragon-element(ancestry)} uses=1 rest=short cone={if(breathes-a-line,'','15')}
    line?={if(breathes-a-line,'30','')} save?={breath-save}/{8+proficiency+modifier(con)} half?={1}

  trait Dwarven Resilience:
    feature:
      - {on: before-save-roll, if: peril is poison or stake is poisoned, advantage: Dwarven Resilience}
      - {on: resistance, if: type is poison, set: {resistance: yes}}
  trait Stonecunning: {help: Lore of stonework.}
  trait Dwarven Toughness: {help: A hit point more for each level.}

  trait Fey Ancestry:
    feature:
      - {on: before-save-roll, if: stake is charmed, advantage: Fey Ancestry}
      - {on: take-effect, if: effect is unconscious and tagged('sleep') and (power is spell or power.magic = 1), cancel: }
  trait Keen Senses:
    gives: skill Perception
  trait High Elf Cantrip:
    help: 'Add the cantrip that was chosen. If a class casts too, name it here, as in with="Fire Bolt", and it goes by Intelligence.'
    feature:
      - {on: prepare, if: invoked and power has attack, alter: {attack: power.attack + modifier(int) - modifier-of(power)}}
      - {on: save-roll, of: anyone, if: caster = me and used is spell and library-name(used) = entry.with, set: {against: class-dc(int)}}
  trait Skill Versatility: {help: Add the two skills that were chosen.}
  trait Trance: {help: Four hours of rest are enough.}

  trait Gnome Cunning:
    feature: {on: before-save-roll, if: "magical and listed('int,wis,cha', ability)", advantage: Gnome Cunning}
  trait Artificer's Lore: {help: Lore of devices and magic items.}
  trait Tinker: {help: Clockwork toys.}

  trait Menacing:
    gives: skill Intimidation
  ability Relentless Endurance:
    stats: uses=1 rest=long
    feature:
      on: dropping
      if: felled-alive
      offer: "That would take {me} to 0 hit points, and could leave 1 instead."
      auto: yes
      while-down: yes
      set: {through: hp - 1}
  trait Savage Attacks:
    feature: {on: weapon-damage, if: critical and not ranged and sides(weapon-dice) > 0, add: critical-dice(1)}

  trait Lucky:
    feature: {on: "before-attack-roll, before-save-roll, before-check-roll, before-initiative-roll", then: reroll-one}
  trait Brave:
    feature: {on: before-save-roll, if: stake is frightened, advantage: Brave}
  trait Halfling Nimbleness:
    help: You move through the squares of those larger than you.
    feature: {tags: nimble}
  trait Naturally Stealthy:
    feature: {tags: hides-behind}

  trait Hellish Resistance:
    feature: {on: resistance, if: type is fire, set: {resistance: yes}}
  trait Infernal Legacy: {help: "Thaumaturgy; and once a day, Hellish Rebuke from level 3 and Darkness from level 5."}
  ability Infernal Rebuke:
    stats: range=60 save=dex/{8+proficiency+modifier(cha)} half=1 damage=3d10 type=fire magic=1 reaction=1 uses=1 rest=long
    help: Hellish Rebuke as a spell of level 2, with no slot.
    do: land
    feature:
      on: damaged
      if: >-
        damage > 0 and attacker is enemy and attacker is standing and attacker is not secret and sees(me, attacker) and
        distance(attacker) <= 60 and not charmed-by(attacker) and not tagged('silenced', me) and not tagged('no-spells', me) and not encumbered
      offer: "{attacker} has hurt {me}, who could answer with Hellish Rebuke."
      spends: reaction
      then: [let: {targets: attacker, power: "item-spell(entry, 'Hellish Rebuke')", actor: me, again: no, slot: 2}, invoke]
  trait Infernal Darkness:
    stats: with=Darkness uses=1 rest=long
    help: Darkness is cast with no slot. Whoever knows it otherwise adds the spell, to cast it with slots too.
    feature:
      - on: prepare
        if: invoked and (entry.uses = 0 or given(option.slot)) and is-granted(power) and not (listed(subclass, 'swamp') and druid-level >= 3)
        refuse: "{me} casts Darkness once a day, and with no slot."
        hint: If a class has taught it too, add the spell to the sheet.
      - {on: prepare, if: invoked and entry.uses > 0 and not given(option.slot), alter: {innate: 1}}
      - {on: action, if: invoked and power.innate = 1 and entry.uses > 0 and not again, spend-use: entry}

  # The SRD's one feat.
  ability Grappler:
    help: Advantage against one whom you grapple. Use it to pin them, which restrains you both.
    is: harmful, manual
    require:
      affected(target, 'grappled', me): "{me} is not grappling {target}."
    do:
      - let: {passed: no}
      - wrestle
      - {if: passed, then: [{apply: Pinning, to: me}, {apply: Pinned, to: target, while: Pinning}]}
    feature: {on: before-attack-roll, if: "affected(target, 'grappled', me)", advantage: Grappler}
    features:
      Pinning: {conditions: restrained}
      Pinned:
        - {conditions: restrained}
        - {on: effect-end, if: "not affected(me, 'grappled', source)", remove: Pinning, from: source}
        - {on: "down, leave", remove: Pinning, from: source}
