# Weapons. The bonus to hit and the dice follow the sheet, and "Longsword +1" is one with plus=1.
formulas:
  # One that has no properties, typed or by its name, counts as finesse (H).
  property(arm, name): if(arm has properties, listed(arm.properties, name), name = 'finesse' and arm is weapon and arm is not unarmed)
  martial-art(arm): most-granted(martial-arts) > 0 and property(arm, 'monk') and not armored and not shielded
  nimble-with(arm): property(arm, 'finesse') or martial-art(arm)
  uses-strength(arm): >-
    if(not (arm has properties), arm has no range or arm has reach, nimble-with(arm), modifier(str) >= modifier(dex), not property(arm, 'ranged'))
  weapon-modifier(arm): if(uses-strength(arm), modifier(str), modifier(dex))
  # In an attack, the choice may name the score of a finesse weapon.
  score-named(arm): given(choice) and action is attack and not opportunity and shares(choice, 'Strength,Dexterity') and property(arm, 'finesse')
  strikes-by-strength(arm): if(score-named(arm), shares(choice, 'Strength'), uses-strength(arm))
  score-shift(arm): modifier(if(strikes-by-strength(arm), str, dex)) - weapon-modifier(arm)
  weapon-bonus: weapon-modifier(entry) + entry.plus
  weapon-to-hit: weapon-bonus + if(proficient-with(entry), proficiency, 0)
  # What a change of Strength adds to a weapon or a skill whose figures were worked out before it.
  weapon-shift(was, now): >-
    if(used is not weapon or used is unarmed, 0,
    used has properties and nimble-with(used), max(modifier(now), modifier(dex)) - max(modifier(was), modifier(dex)),
    uses-strength(used), modifier(now) - modifier(was), 0)
  skill-shift(was, now): if(tested = 'Athletics' and me has 'Athletics' and shape = '', modifier(now) - modifier(was), 0)
  monk-die(faces): if(martial-art(entry), max(faces, most-granted(martial-arts)), faces)
  two-handed-blow: given(choice) and shares(choice, 'two hands') and not ranged and versatile-weapon(used)
  if-enchanted: if(entry.plus > 0, '1', '')

features:
  Weapon properties:
    - for: everyone
      on: before-attack-roll
      if: used has properties
      then:
        - {if: "property(used, 'heavy') and size is small", disadvantage: the weapon is too heavy}
        - {if: "near and library-name(used) = 'Lance' and adjacent(target)", disadvantage: a lance within 5 feet}
    - {on: "attack-roll, weapon-damage", if: score-named(used), add: "score-shift(used)[{choice}]"}
    - {on: attempt, if: "given(choice) and shares(choice, 'two hands') and shielded", refuse: "{me} has a shield, and so only one hand for {weapon}."}

library:
  weapon Club: attack={weapon-to-hit} damage=1d{monk-die(4)}+{weapon-bonus} type=bludgeoning magic={if-enchanted} properties=simple,light,monk
  weapon Dagger: attack={weapon-to-hit} damage=1d{monk-die(4)}+{weapon-bonus} type=piercing reach=5 range=20/60 magic={if-enchanted} properties=simple,finesse,light,thrown,monk
  weapon Greatclub: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=bludgeoning magic={if-enchanted} properties=simple,two-handed
  weapon Handaxe: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=slashing reach=5 range=20/60 magic={if-enchanted} properties=simple,light,thrown,monk
  weapon Javelin: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=piercing reach=5 range=30/120 magic={if-enchanted} properties=simple,thrown,monk
  weapon Light Hammer: attack={weapon-to-hit} damage=1d{monk-die(4)}+{weapon-bonus} type=bludgeoning reach=5 range=20/60 magic={if-enchanted} properties=simple,light,thrown,monk
  weapon Mace: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=bludgeoning magic={if-enchanted} properties=simple,monk
  weapon Quarterstaff: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=bludgeoning versatile=1d{monk-die(8)}+{weapon-bonus} magic={if-enchanted} properties=simple,versatile,monk
  weapon Sickle: attack={weapon-to-hit} damage=1d{monk-die(4)}+{weapon-bonus} type=slashing magic={if-enchanted} properties=simple,light,monk
  weapon Spear: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=piercing versatile=1d{monk-die(8)}+{weapon-bonus} reach=5 range=20/60 magic={if-enchanted} properties=simple,thrown,versatile,monk
  weapon Light Crossbow: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=piercing range=80/320 magic={if-enchanted} properties=simple,ranged,ammunition,loading,two-handed
  weapon Dart: attack={weapon-to-hit} damage=1d4+{weapon-bonus} type=piercing range=20/60 magic={if-enchanted} properties=simple,ranged,finesse,thrown
  weapon Shortbow: attack={weapon-to-hit} damage=1d6+{weapon-bonus} type=piercing range=80/320 magic={if-enchanted} properties=simple,ranged,ammunition,two-handed
  weapon Sling: attack={weapon-to-hit} damage=1d4+{weapon-bonus} type=bludgeoning range=30/120 magic={if-enchanted} properties=simple,ranged,ammunition
  weapon Battleaxe: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=slashing versatile=1d10+{weapon-bonus} magic={if-enchanted} properties=martial,versatile
  weapon Flail: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=bludgeoning magic={if-enchanted} properties=martial
  weapon Glaive: attack={weapon-to-hit} damage=1d10+{weapon-bonus} type=slashing reach=10 magic={if-enchanted} properties=martial,heavy,reach,two-handed
  weapon Greataxe: attack={weapon-to-hit} damage=1d12+{weapon-bonus} type=slashing magic={if-enchanted} properties=martial,heavy,two-handed
  weapon Greatsword: attack={weapon-to-hit} damage=2d6+{weapon-bonus} type=slashing magic={if-enchanted} properties=martial,heavy,two-handed
  weapon Halberd: attack={weapon-to-hit} damage=1d10+{weapon-bonus} type=slashing reach=10 magic={if-enchanted} properties=martial,heavy,reach,two-handed
  weapon Lance: attack={weapon-to-hit} damage=1d12+{weapon-bonus} type=piercing reach=10 magic={if-enchanted} properties=martial,reach,special
  weapon Longsword: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=slashing versatile=1d10+{weapon-bonus} magic={if-enchanted} properties=martial,versatile
  weapon Maul: attack={weapon-to-hit} damage=2d6+{weapon-bonus} type=bludgeoning magic={if-enchanted} properties=martial,heavy,two-handed
  weapon Morningstar: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=piercing magic={if-enchanted} properties=martial
  weapon Pike: attack={weapon-to-hit} damage=1d10+{weapon-bonus} type=piercing reach=10 magic={if-enchanted} properties=martial,heavy,reach,two-handed
  weapon Rapier: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=piercing magic={if-enchanted} properties=martial,finesse
  weapon Scimitar: attack={weapon-to-hit} damage=1d6+{weapon-bonus} type=slashing magic={if-enchanted} properties=martial,finesse,light
  weapon Shortsword: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=piercing magic={if-enchanted} properties=martial,finesse,light,monk
  weapon Trident: attack={weapon-to-hit} damage=1d6+{weapon-bonus} type=piercing versatile=1d8+{weapon-bonus} reach=5 range=20/60 magic={if-enchanted} properties=martial,thrown,versatile
  weapon War Pick: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=piercing magic={if-enchanted} properties=martial
  weapon Warhammer: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=bludgeoning versatile=1d10+{weapon-bonus} magic={if-enchanted} properties=martial,versatile
  weapon Whip: attack={weapon-to-hit} damage=1d4+{weapon-bonus} type=slashing reach=10 magic={if-enchanted} properties=martial,finesse,reach
  weapon Blowgun: attack={weapon-to-hit} damage=1+{weapon-bonus} type=piercing range=25/100 magic={if-enchanted} properties=martial,ranged,ammunition,loading
  weapon Hand Crossbow: attack={weapon-to-hit} damage=1d6+{weapon-bonus} type=piercing range=30/120 magic={if-enchanted} properties=martial,ranged,ammunition,light,loading
  weapon Heavy Crossbow: attack={weapon-to-hit} damage=1d10+{weapon-bonus} type=piercing range=100/400 magic={if-enchanted} properties=martial,ranged,ammunition,heavy,loading,two-handed
  weapon Longbow: attack={weapon-to-hit} damage=1d8+{weapon-bonus} type=piercing range=150/600 magic={if-enchanted} properties=martial,ranged,ammunition,heavy,two-handed
  weapon Net:
    stats: attack={weapon-to-hit} range=5/15 effect=restrained escape=10 escape-by=str largest=large victim=first magic={if-enchanted} properties=martial,ranged,thrown,special
    help: /do action:rescue cuts it with a slashing weapon, and otherwise pulls it off. It is no use against what cannot be restrained.
    struck: {if: "affected(target, 'restrained', me)", apply: Netted, keep: {by: 0}, text: none}
    feature: {on: after-action, if: action is attack and is-this(weapon), then: end-attacks}
    features:
      Netted:
        - {tags: rescue, on: effect-end, if: "not affected(me, 'restrained', source)", remove: this, text: none}
        - on: rescued
          then:
            - let: {passed: no, blade: actor.melee-weapon}
            - {if: blade.type is not slashing, do: ability-check, as: actor, using: {tested: str, difficulty: 10}}
            - if: blade.type is slashing
              roll: d20 + blade.attack
              against: 10
              label: Attack on the net
              success: [let: {amount: blade.damage}, {show: amount, label: Damage}, set: {this.by: this.by + amount}, set: {passed: this.by >= 5}]
            - {if: passed, remove: restrained, by: source}
