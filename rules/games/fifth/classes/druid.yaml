# The druid, and its subclass. characters.yaml says what the figures mean.
grants:
  class druid:
    first: {hit-die: 8, int-save: 1, wis-save: 1, club: 1, dagger: 1, dart: 1, javelin: 1, mace: 1, quarterstaff: 1, scimitar: 1, sickle: 1, sling: 1, spear: 1}
    each-level: {d8s: 1, full-caster: 1}
    1: [Spellcasting, Druidic, {spellcasting: 1, casts-wis: 1, light-armor: 1, medium-armor: 1, shields: 1}]
    2: [Wild Shape]
    18: [Timeless Body, Beast Spells]
    20: [Archdruid]
  subclass land:
    of: druid
    aliases: circle of the land
    2: [Natural Recovery]
    3: [Circle Spells]
    6: [Land's Stride]
    10: [Nature's Ward]
    14: [Nature's Sanctuary]
  # The Circle of the Land, with the spells of one land.
  subclass arctic:
    of: druid
    includes: land
    3: [spell Hold Person, spell Spike Growth]
    5: [spell Sleet Storm, spell Slow]
    7: [spell Freedom of Movement, spell Ice Storm]
    9: [spell Commune with Nature, spell Cone of Cold]
  subclass coast:
    of: druid
    includes: land
    3: [spell Mirror Image, spell Misty Step]
    5: [spell Water Breathing, spell Water Walk]
    7: [spell Control Water, spell Freedom of Movement]
    9: [spell Conjure Elemental, spell Scrying]
  subclass desert:
    of: druid
    includes: land
    3: [spell Blur, spell Silence]
    5: [spell Create Food and Water, spell Protection from Energy]
    7: [spell Blight, spell Hallucinatory Terrain]
    9: [spell Insect Plague, spell Wall of Stone]
  subclass forest:
    of: druid
    includes: land
    3: [spell Barkskin, spell Spider Climb]
    5: [spell Call Lightning, spell Plant Growth]
    7: [spell Divination, spell Freedom of Movement]
    9: [spell Commune with Nature, spell Tree Stride]
  subclass grassland:
    of: druid
    includes: land
    3: [spell Invisibility, spell Pass without Trace]
    5: [spell Daylight, spell Haste]
    7: [spell Divination, spell Freedom of Movement]
    9: [spell Dream, spell Insect Plague]
  subclass mountain:
    of: druid
    includes: land
    3: [spell Spider Climb, spell Spike Growth]
    5: [spell Lightning Bolt, spell Meld into Stone]
    7: [spell Stone Shape, spell Stoneskin]
    9: [spell Passwall, spell Wall of Stone]
  subclass swamp:
    of: druid
    includes: land
    3: [spell Acid Arrow, spell Darkness]
    5: [spell Water Walk, spell Stinking Cloud]
    7: [spell Freedom of Movement, spell Locate Creature]
    9: [spell Insect Plague, spell Scrying]

tables:
  wild-eighths: {0: 2, 4: 4, 8: 8}               # the highest challenge rating of a Wild Shape

actions:
  revert:
    help: Leave a Wild Shape
    spends: bonus action
    require:
      me is Wild Shape: "{me} is in no Wild Shape."
    headline: "{me} leaves the Wild Shape"
    do: {remove: Wild Shape, from: me, text: none}

library:
  ability Wild Shape:
    stats: uses={if(druid-level < 20, '2', '')} rest=short
    help: Any built-in beast that the level allows. `/do action:revert` turns back.
    target: me
    is: helpful, manual
    choice: {of: [Wolf, Panther, Boar, Elk, Giant Badger, Giant Wolf Spider, Ape, Black Bear, Crocodile, Brown Bear, Dire Wolf, Giant Eagle, Giant Spider], open: yes}
    left-out: a shape's lasting from fight to fight
    require:
      built-in-stat(choice, 'creature') is beast: "{choice} is no built-in beast."
      eighths(built-in-stat(choice, 'cr')) <= wild-eighths(druid-level): "{choice} is of too high a challenge rating for {me}'s Wild Shape."
      druid-level >= 4 or built-in-stat(choice, 'swim') = '': A shape that swims needs level 4.
      druid-level >= 8 or built-in-stat(choice, 'fly') = '': A shape that flies needs level 8.
    do:
      - {if: me is Wild Shape, remove: Wild Shape, from: me, text: none}
      - {if: druid-level < 18, apply: Wild Shape, to: me, tags: no-spells, text: none, else: {apply: Wild Shape, to: me, text: none}}
    effect:
      - tags: shape
        on: start
        take-shape: "{this.choice}"
        keeps: [int, wis, cha, class, subclass, race, level, proficiency, int-save, wis-save, cha-save, casting, caster-level, spell-modifier, spell-attack, spell-dc,
                ability, trait, spell, skill]
      - {on: end, drop-shape: me}
      - {on: effect-start, if: me is unconscious, remove: this}
      - on: attempt
        if: action is cast and druid-level < 18 and not repeats(power)
        refuse: "{me} cannot cast spells as a beast."

  trait Druidic: {help: A secret language.}
  trait Beast Spells:
    help: Spells can be cast in a Wild Shape.
    left-out: the bar on spells with a material component
  trait Archdruid:
    help: Wild Shape has no limit, and spells need no words.
    feature: {on: prepare, if: power is spell, alter: {silent: 1}}

  ability Natural Recovery:
    stats: uses=1 rest=long rounds=600
    help: Use it between fights, after a short rest. It restores slots of half the level, the highest first.
    left-out: choosing the slots
    target: me
    is: helpful, manual
    require:
      round <= 1: "{entry} takes a short rest. Use it between fights, or in round 1 as having been done beforehand."
      any-slot-spent((druid-level + 1) / 2): "{me} has spent no slot that {entry} could give back."
    do: {do: recover-slots, using: {allowance: (druid-level + 1) / 2}}

  trait Circle Spells: {help: "The land's own come with `subclass=arctic`, or coast, desert, forest, grassland, mountain or swamp."}

  trait Nature's Ward:
    feature:
      - {on: resistance, if: type is poison, set: {immunity: yes}}
      - {on: impose, if: effect is poisoned, set: {immunity: yes}}
      - {on: take-effect, if: "tagged('disease') or (effect is charmed or effect is frightened) and kind-in(actor, 'elemental,fey')", cancel: }

  trait Nature's Sanctuary:
    feature:
      on: aim-against
      if: kind-in(attacker, 'beast,plant') and (used is weapon or used has attack) and not has-saved(attacker, me, entry) and not appraising
      then:
        - let: {saved: no, warded: me, caster: me}
        - do: saving-throw
          as: attacker
          using: {ability: wis, difficulty: spell-dc, magical: no, stake: "''", peril: "''", purpose: "'against {entry}'"}
        - {if: saved, do: {keep-save: entry}, as: attacker, else: {do: turn-aside, as: attacker}}
