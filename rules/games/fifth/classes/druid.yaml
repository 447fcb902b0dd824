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

formulas:
  # The druid's spells that need a material which has a price or is used up, and the others that need one.
  needs-dear-material: >-
    library-name(power) = "Heroes' Feast" or
    shares('Awaken, Divination, Find the Path, Greater Restoration, Planar Binding, Plane Shift, Reincarnate, Scrying, Shapechange, Stoneskin,
    True Resurrection', library-name(power))
  needs-plain-material: >-
    shares('Acid Arrow, Animal Friendship, Animal Messenger, Antipathy/Sympathy, Barkskin, Cone of Cold, Confusion, Conjure Elemental,
    Conjure Woodland Beings, Control Water, Control Weather, Create or Destroy Water, Darkness, Darkvision, Detect Poison and Disease, Dream,
    Earthquake, Enhance Ability, Feeblemind, Flame Blade, Flaming Sphere, Foresight, Freedom of Movement, Gaseous Form, Goodberry, Gust of Wind,
    Hallucinatory Terrain, Haste, Heat Metal, Hold Person, Ice Storm, Insect Plague, Invisibility, Jump, Lightning Bolt,
    Locate Animals or Plants, Locate Creature, Locate Object, Longstrider, Mending, Moonbeam, Move Earth, Pass Without Trace, Passwall,
    Polymorph, Regenerate, Resistance, Reverse Gravity, Shillelagh, Sleet Storm, Slow, Spider Climb, Spike Growth, Stinking Cloud, Stone Shape,
    Sunbeam, Sunburst, Wall of Fire, Wall of Stone, Wall of Thorns, Water Breathing, Water Walk, Web, Wind Walk, Wind Wall', library-name(power))
  wild-form: if(choice != 'strongest', choice, druid-level >= 8, 'Brown Bear', druid-level >= 4, 'Black Bear', 'Wolf')
  kept-save(score, figure, now): max(modifier(score) + proficiency * figure - now, 0)

rules:
  # In Nature's Sanctuary: the "attacker" saves, or turns from me.
  give-pause:
    if: kind-in(attacker, 'beast,plant') and not has-saved(attacker, me, entry) and not appraising
    then:
      - let: {saved: no, warded: me, caster: me}
      - do: saving-throw
        as: attacker
        using: {ability: wis, difficulty: class-dc(wis), magical: no, stake: "''", peril: "''", purpose: "'against {entry}'"}
      - {if: saved, do: {keep-save: entry}, as: attacker, else: {do: turn-aside, as: attacker}}

actions:
  revert:
    help: Leave a Wild Shape
    spends: bonus action
    between-fights: yes
    require:
      me is Wild Shape: "{me} is in no Wild Shape."
    headline: "{me} leaves the Wild Shape"
    do: {remove: Wild Shape, from: me, text: none}

library:
  ability Wild Shape:
    stats: uses={if(druid-level < 20, '2', '')} rest=short rounds={max(druid-level / 2, 1) * 600}
    help: Any built-in beast that the level allows, for an hour to every two levels. `/revert` turns back.
    target: me
    is: helpful, manual
    choice: {of: [strongest, Wolf, Panther, Boar, Elk, Giant Badger, Giant Wolf Spider, Ape, Black Bear, Crocodile, Brown Bear, Dire Wolf, Giant Eagle, Giant Spider], open: yes}
    require:
      built-in-stat(wild-form, 'creature') is beast and not listed(built-in-stat(wild-form, 'kin'), 'swarm'): "{wild-form} is no built-in beast."
      eighths(built-in-stat(wild-form, 'cr')) <= wild-eighths(druid-level): >-
        {wild-form} is of too high a challenge rating for {me}'s Wild Shape: it has {built-in-stat(wild-form, 'cr')},
        and the limit is {if(druid-level >= 8, '1', druid-level >= 4, '1/2', '1/4')}.
      druid-level >= 4 or built-in-stat(wild-form, 'swim') = '': A shape that swims needs level 4.
      druid-level >= 8 or built-in-stat(wild-form, 'fly') = '': A shape that flies needs level 8.
    do:
      - {if: me is Wild Shape, remove: Wild Shape, from: me, text: none}
      - if: druid-level < 18
        then: {apply: Wild Shape, to: me, rounds: power.rounds, keep: {form: wild-form, fresh: yes}, tags: no-spells, text: none}
        else: {apply: Wild Shape, to: me, rounds: power.rounds, keep: {form: wild-form, fresh: yes}, text: none}
      - {if: between-fights, note: "{me} will enter the next fight as: {wild-form}."}
    effect:
      - tags: shape
        on: start, fight-start
        if: not between-fights                   # where it is the druid's own hit points that are healed
        take-shape: "{this.form}"
        keeps: [int, wis, cha, class, subclass, race, level, proficiency, int-save, wis-save, cha-save, casting, caster-level, spell-modifier, spell-attack, spell-dc,
                attacks, sneak, favored-enemies, ancestry, expertise, ability, trait, spell, skill]
        do: settle-in-shape
      - {on: initiative-roll, if: form-initiative != 0, add: "form-initiative[{this.form}]"}
      - {on: "damaged, after-action, turn-end", of: anyone, do: note-wounds}
      - if: shape != '' and level > druid-level  # what its other classes give
        modify:
          str-save: kept-save(str, most-granted(str-save), str-save)
          dex-save: kept-save(dex, most-granted(dex-save), dex-save)
          con-save: kept-save(con, most-granted(con-save), con-save)
          speed: granted(fast-movement) + most-granted(unarmored-movement)
          ac: if(granted(con-defense) + granted(wis-defense) > 0, max(10 + modifier(dex) + unarmored-bonus - ac.base, 0), 0)
      - {on: end, do: leave-shape}
      - {on: effect-start, if: me is unconscious, remove: this}
      - {on: down, remove: this}
      - on: attempt
        if: (action is cast and not repeats(power) or action is ready and to-ready is spell)
        then:
          - {if: druid-level < 18, refuse: "{me} cannot cast spells as a beast.", hint: /revert turns back.}
          - {if: needs-dear-material or druid-level < 20 and needs-plain-material, refuse: "{power} needs a material, which a beast cannot handle."}

  trait Druidic: {help: A secret language.}
  trait Beast Spells: {help: Spells that need no material can be cast in a Wild Shape.}
  trait Archdruid:
    help: Wild Shape has no limit. Spells need no words, gestures or plain materials, and so cannot be countered.
    feature:
      - {on: prepare, if: power is spell, alter: {silent: 1}}
      - {on: action, if: action is cast and not needs-dear-material, apply: Subtle casting, text: none}

  trait Circle Spells: {help: "The land's own come with `subclass=arctic`, or coast, desert, forest, grassland, mountain or swamp."}

  trait Nature's Ward:
    feature:
      - {on: resistance, if: type is poison, set: {immunity: yes}}
      - {on: impose, if: effect is poisoned, set: {immunity: yes}}
      - {on: take-effect, if: "tagged('disease') or (effect is charmed or effect is frightened) and kind-in(actor, 'elemental,fey')", cancel: }

  trait Nature's Sanctuary:
    feature:
      - {on: aim-against, if: used is weapon or used has attack, do: give-pause}
      - {on: action, of: enemy, if: (action is grapple or action is shove) and target = me, do: give-pause}
