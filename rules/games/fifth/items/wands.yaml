# Wands, staffs and the like. Their uses are charges, and slot: casts a spell at a higher level for more of them. Dawn comes with a long rest (H).
formulas:
  may-cast: not tagged('no-spells', me) and not encumbered
  raised-by(base): max(typed-slot - base, 0)
  healing-spell: if(choice = 'Cure Wounds' or choice = 'Mass Cure Wounds', choice, 'Lesser Restoration')
  healing-charges: if(choice = 'Cure Wounds', max(typed-slot, 1), choice = 'Mass Cure Wounds', 5, 2)
  fire-spell: if(choice = 'Fireball' or choice = 'Burning Hands', choice, 'Wall of Fire')
  fire-charges: if(choice = 'Fireball', 3, choice = 'Burning Hands', 1, 4)
  spent-slot(rank, pool, most): pool < most and (typed-slot = 0 or typed-slot = rank)
  spent-above-third: >-
    spent-slot(4, slots4, slots4.max) or spent-slot(5, slots5, slots5.max) or spent-slot(6, slots6, slots6.max) or
    spent-slot(7, slots7, slots7.max) or spent-slot(8, slots8, slots8.max) or spent-slot(9, slots9, slots9.max)
  pearl-slot: >-
    if(spent-slot(3, slots3, slots3.max) or spent-above-third, 3, spent-slot(2, slots2, slots2.max), 2, spent-slot(1, slots1, slots1.max), 1, 0)

rules:
  # The item casts the spell that is "stored" in it, for so many "charges" and so many levels "higher".
  cast-from-item:
    - use-charges: charges - 1
    - let: {power: "item-spell(power, stored)"}
    - let: {used: power, slot: power.level + higher, magical: yes}
    - trigger: casting
    - {if: power has rays, let: {targets: "spread(targets, power.rays + power.more-targets * higher)"}}
    - land

  # In an item's feature, once it has been used.
  risk-the-last-charge:
    if: action is use and power.name = entry.name and own-entry(entry.name).uses = 0
    let: {fate: d20}
    then:
      - {show: fate, label: Last charge, verdict: "{if(fate = 1, 'destroyed', 'it holds')}"}
      - {if: fate = 1, destroy: entry}

features:
  Charges at dawn: {for: everyone, on: long-rest, then: regain-charges}

library:
  item Wand of Magic Missiles:
    stats: range=120 sight=1 rays=9 damage=1d4+1 type=force magic=1 casts-spell=1 uses=7 rest=long regain=1d6+1
    is: damaging
    require:
      may-cast: &no-spell "{me} can cast no spell now, not even from {entry}."
      raised-by(1) < entry.uses: &too-few "{entry} has too few charges for that."
      count(those(everyone, it in targets)) <= 3 + raised-by(1): That is more targets than darts.
    do: {do: cast-from-item, using: {stored: "'Magic Missile'", charges: 1 + raised-by(1), higher: raised-by(1)}}
    feature: &frail {on: after-action, do: risk-the-last-charge}
  item Wand of Fireballs:
    stats: range=150 burst=20 corners=1 save=dex/15 half=1 damage=8d6 type=fire upcast=1d6 magic=1 casts-spell=1 uses=7 rest=long regain=1d6+1
    require: &from-third
      may-cast: *no-spell
      typed-slot = 0 or typed-slot >= 3: &too-low "{entry} casts a spell of level 3 or higher."
      raised-by(3) < entry.uses: *too-few
    do: {do: cast-from-item, using: {stored: "'Fireball'", charges: 1 + raised-by(3), higher: raised-by(3)}}
    feature: *frail
  item Wand of Lightning Bolts:
    stats: line=100 save=dex/15 half=1 damage=8d6 type=lightning upcast=1d6 magic=1 casts-spell=1 uses=7 rest=long regain=1d6+1
    require: *from-third
    do: {do: cast-from-item, using: {stored: "'Lightning Bolt'", charges: 1 + raised-by(3), higher: raised-by(3)}}
    feature: *frail
  item Wand of Paralysis:
    stats: range=60 sight=1 save=con/15 effect=paralyzed repeat=1 rounds=10 magic=1 uses=7 rest=long regain=1d6+1
    feature: *frail
  item Wand of Web:
    stats: range=60 cube=20 save=dex/15 inflicts=restrained escape=15 escape-by=str rounds=600 concentration=1 magic=1 casts-spell=1 uses=7 rest=long regain=1d6+1
    is: harmful, lasting
    require: {may-cast: *no-spell}
    do: {do: cast-from-item, using: {stored: "'Web'", charges: 1, higher: 0}}
    feature: *frail
  item Necklace of Fireballs:
    stats: range=60 burst=20 corners=1 save=dex/15 half=1 damage=8d6 type=fire magic=1 uses=6 rest=long regain=0
    help: "Its uses are beads, which never come back. Each level of slot: above 3 throws one more."
    require:                                     # a bead is thrown, not cast
      typed-slot = 0 or typed-slot >= 3: *too-low
      raised-by(3) < entry.uses: *too-few
    do: {do: cast-from-item, using: {stored: "'Fireball'", charges: 1 + raised-by(3), higher: raised-by(3), uncast: yes}}
  item Staff of Fire:
    stats: range=150 burst=20 corners=1 save=dex/{spell-dc} half=1 damage=8d6 type=fire magic=1 casts-spell=1 uses=10 rest=long regain=1d6+4
    help: Burning Hands takes 1 charge, Fireball 3 and Wall of Fire 4. The last three choices are that wall's other forms.
    is: damaging, lasting
    choice: [Fireball, Burning Hands, Wall of Fire, near side, ring, outward ring]
    require:
      may-cast: *no-spell
      fire-charges <= entry.uses: *too-few
    do: {do: cast-from-item, using: {stored: fire-spell, charges: fire-charges, higher: 0, choice: "if(choice = 'Wall of Fire', 'far side', choice)"}}
    feature:
      - *frail
      - {on: resistance, if: type is fire and not (entry has count and entry.count = 0), set: {resistance: yes}}
      - on: prepare
        if: is-this(power) and given(choice) and choice != 'Fireball'
        then: {if: choice = 'Burning Hands', alter: {burst: 0, cone: 15}, else: {alter: {burst: 0, wall: 60, range: 120, concentration: 1}}}
  item Staff of Healing:
    stats: magic=1 casts-spell=1 uses=10 rest=long regain=1d6+4
    help: Cure Wounds takes a charge for each level up to 4, Lesser Restoration 2 and Mass Cure Wounds 5. To choose what Lesser Restoration ends, name that.
    is: healing
    choice: [Cure Wounds, Lesser Restoration, Mass Cure Wounds, paralyzed, blinded, poisoned, deafened, disease]
    require:
      may-cast: *no-spell
      typed-slot <= 4 and (typed-slot = 0 or choice = 'Cure Wounds'): "slot: is for Cure Wounds, up to level 4."
      healing-charges <= entry.uses: *too-few
      healing-spell = 'Lesser Restoration' or not any(targets, kind-in(it, 'undead,construct')): "{choice} does nothing to the undead or to constructs."
      spread-of(targets) <= 60: The targets must be within 60 feet of each other.
    do: {do: cast-from-item, using: {stored: healing-spell, charges: healing-charges, higher: raised-by(1), choice: "if(choice = healing-spell, 'worst', choice)"}}
    feature:
      - *frail
      - {on: prepare, if: is-this(power) and choice = 'Mass Cure Wounds', alter: {range: 90, targets: 6}}
  item Pearl of Power:
    stats: magic=1 uses=1 rest=long
    help: "It gives back the highest spent slot, or the one in slot:, as one of level 3 at most."
    target: me
    is: helpful, manual
    left-out: a slot of level 3 beyond the maximum lasting past the fight
    require:
      pearl-slot > 0: "{me} has spent no such slot."
    do:
      - let: {rank: pearl-slot}
      - {if: rank = 3 and slots3 = slots3.max, set: {slots3.max: slots3.max + 1}}
      - {heal: 1, to: me, pool: slot-pool(rank)}
