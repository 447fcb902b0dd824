# Magic items that are worn. Attunement is for the table to keep. "Plate +1" and the like are in armor.yaml.
counters:
  displacement-lost: {kind: flag, reset: turn-start}

library:
  gear Adamantine Armor:
    help: Wear it with any medium or heavy armor but hide.
    feature: {on: critical-against, set: {critical: no}, note: "{me}'s adamantine armor makes that a plain hit."}
  gear Ring of Protection: ac=+1 saves=+1
  gear Cloak of Protection: ac=+1 saves=+1
  gear Bracers of Defense:
    feature: {if: not armored and not shielded, modify: {ac: 2}}
  gear Bracers of Archery:
    feature:
      - {on: attack-roll, if: is-bow(used) and used has properties and not proficient-with(used), add: proficiency}
      - {on: weapon-damage, if: is-bow(used), add: 2}
  gear Cloak of Displacement:
    feature:
      - on: before-attack-roll-against
        if: not displacement-lost and not incapable and me is not restrained and current-speed > 0
        disadvantage: Cloak of Displacement
      - {on: damaged, if: damage > 0, set: {displacement-lost: yes}}
  gear Brooch of Shielding:
    feature: {on: resistance, if: type is force, set: {resistance: yes, immunity: "immunity or library-name(used) = 'Magic Missile'"}}
  gear Mantle of Spell Resistance:
    feature: {on: before-save-roll, if: magical and used is spell, advantage: Mantle of Spell Resistance}
  item Ring of Evasion:
    stats: magic=1 uses=3 rest=long regain=1d3
    feature: {on: failed-save, if: ability is dex and not saved, offer: "{me} has failed the save, and could make it.", spends: reaction, set: {saved: yes}}
  gear Wand of the War Mage:
    feature:
      - {on: attack-roll, if: used is spell, add: "max(entry.plus, 1)[wand]"}
      - {on: aim, if: used is spell and cover = 2, set: {cover: 0}}

  gear Amulet of Health:
    help: A typed hit point maximum stays as it is.
    left-out: wounds beyond the sheet's own maximum lasting past the fight
    feature:
      - modify: {con: "max(19 - con, 0)"}
      - on: arrival, fight-start
        let: {rise: level * (modifier(con) - modifier(con.base))}
        then: {if: rise > 0 and class != '' and hp.max + rise = class-hp, then: [set: {hp.max: hp.max + rise}, {if: hp > 0, set: {hp: hp + rise}}]}
  gear Headband of Intellect:
    feature: {modify: {int: "max(19 - int, 0)"}}
  gear Gauntlets of Ogre Power:
    feature: {modify: {str: "max(19 - str, 0)"}}
  gear Belt of Hill Giant Strength:
    feature: {modify: {str: "max(21 - str, 0)"}}
  gear Belt of Frost Giant Strength:
    feature: {modify: {str: "max(23 - str, 0)"}}
  gear Belt of Stone Giant Strength:
    feature: {modify: {str: "max(23 - str, 0)"}}
  gear Belt of Fire Giant Strength:
    feature: {modify: {str: "max(25 - str, 0)"}}
  gear Belt of Cloud Giant Strength:
    feature: {modify: {str: "max(27 - str, 0)"}}
  gear Belt of Storm Giant Strength:
    feature: {modify: {str: "max(29 - str, 0)"}}

  gear Ring of Acid Resistance:
    feature: {on: resistance, if: type is acid, set: {resistance: yes}}
  gear Ring of Cold Resistance:
    feature: {on: resistance, if: type is cold, set: {resistance: yes}}
  gear Ring of Fire Resistance:
    feature: {on: resistance, if: type is fire, set: {resistance: yes}}
  gear Ring of Force Resistance:
    feature: {on: resistance, if: type is force, set: {resistance: yes}}
  gear Ring of Lightning Resistance:
    feature: {on: resistance, if: type is lightning, set: {resistance: yes}}
  gear Ring of Necrotic Resistance:
    feature: {on: resistance, if: type is necrotic, set: {resistance: yes}}
  gear Ring of Poison Resistance:
    feature: {on: resistance, if: type is poison, set: {resistance: yes}}
  gear Ring of Psychic Resistance:
    feature: {on: resistance, if: type is psychic, set: {resistance: yes}}
  gear Ring of Radiant Resistance:
    feature: {on: resistance, if: type is radiant, set: {resistance: yes}}
  gear Ring of Thunder Resistance:
    feature: {on: resistance, if: type is thunder, set: {resistance: yes}}

  item Boots of Speed:
    stats: bonus=1 magic=1 uses=100 rest=long
    help: Their uses are rounds. /do action:toggle stops them.
    target: me
    is: helpful
    require:
      not tagged('Boots of Speed', me): "{me}'s boots are at work already."
    do: {apply: Boots of Speed, to: me}
    effect:
      - {tags: Boots of Speed, modify: {speed: speed}}
      - {on: before-attack-roll-against, if: opportunity, disadvantage: Boots of Speed}
      - {on: turn-start, then: {if: own-entry(entry.name).uses = 0, remove: this, else: {spend-use: entry}}}
      - {on: toggled, if: option.what = 'Boots of Speed', remove: this}

formulas:
  # The walking speed before spells, which change a flying speed themselves.
  own-pace: speed.base * if(tagged('Boots of Speed', me), 2, 1)
  is-bow(arm): listed('Longbow,Shortbow', library-name(arm))
