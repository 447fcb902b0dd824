# Wands, staffs and the like. Their uses are charges, and slot: casts a spell at a higher level for more of them.
formulas:
  raised-by(base): max(typed-slot - base, 0)
  staff-charges: if(choice = 'Lesser Restoration', 2, max(typed-slot, 1))
  spent-slot(rank, pool, most): pool < most and (typed-slot = 0 or typed-slot = rank)
  pearl-slot: if(spent-slot(3, slots3, slots3.max), 3, spent-slot(2, slots2, slots2.max), 2, spent-slot(1, slots1, slots1.max), 1, 0)

rules:
  # The power lands with so many "more" levels, each for a charge besides the first.
  land-with-charges:
    - use-charges: more
    - {do: land-on, using: {slot: more, magical: yes}}

library:
  item Wand of Magic Missiles:
    stats: range=120 sight=1 rays=9 damage=1d4+1 type=force magic=1 uses=7 rest=long
    is: damaging
    left-out: &recharging a rest gives back all its charges, and the last never destroys it
    require:
      raised-by(1) < entry.uses: &too-few "{entry} has too few charges for that."
      count(those(everyone, it in targets)) <= 3 + raised-by(1): That is more targets than darts.
    do: {do: land-with-charges, using: {more: raised-by(1), targets: "spread(targets, 3 + raised-by(1))"}}
  item Wand of Fireballs:
    stats: range=150 burst=20 save=dex/15 half=1 damage=8d6 type=fire upcast=1d6 magic=1 uses=7 rest=long
    left-out: *recharging
    require: &from-third
      typed-slot = 0 or typed-slot >= 3: "{entry} casts a spell of level 3 or higher."
      raised-by(3) < entry.uses: *too-few
    do: &third {do: land-with-charges, using: {more: raised-by(3)}}
  item Wand of Lightning Bolts:
    stats: line=100 save=dex/15 half=1 damage=8d6 type=lightning upcast=1d6 magic=1 uses=7 rest=long
    left-out: *recharging
    require: *from-third
    do: *third
  item Wand of Paralysis:
    stats: range=60 sight=1 save=con/15 effect=paralyzed repeat=1 rounds=10 magic=1 uses=7 rest=long
    left-out: *recharging
  item Wand of Web:
    stats: range=60 cube=20 save=dex/15 inflicts=restrained escape=15 escape-by=str rounds=600 concentration=1 magic=1 uses=7 rest=long
    is: harmful
    left-out: [*recharging, burning the webs away]
    do: {place: Web, rough: yes, rounds: power.rounds, keep: {slot: 0}}
    struck: {apply: Webbed}
  item Necklace of Fireballs:
    stats: range=60 burst=20 save=dex/15 half=1 damage=8d6 type=fire magic=1 uses=6
    help: Its uses are beads. Add it with count= to keep them from fight to fight.
    left-out: throwing several beads at once
  item Staff of Fire:
    stats: range=150 burst=20 save=dex/{spell-dc} half=1 damage=8d6 type=fire magic=1 uses=10 rest=long
    help: A Fireball, for 3 charges.
    left-out: [Burning Hands and Wall of Fire, *recharging]
    require:
      entry.uses >= 3: *too-few
    do: [use-charges: 2, land]
    feature: {on: resistance, if: type is fire, set: {resistance: yes}}
  item Staff of Healing:
    stats: magic=1 uses=10 rest=long
    is: healing
    choice: [Cure Wounds, Lesser Restoration]
    left-out: [Mass Cure Wounds, *recharging]
    require:
      typed-slot <= 4: "{entry} casts Cure Wounds up to level 4."
      staff-charges <= entry.uses: *too-few
      choice != 'Cure Wounds' or not kind-in(target, 'undead,construct'): "Cure Wounds does nothing to {target}."
    do:
      - use-charges: staff-charges - 1
      - {if: choice = 'Cure Wounds', heal: "dice(staff-charges, 8) + spell-modifier", to: target, stop: }
      - {if: target.worst-ailment = 'disease', remove: all, tag: disease, else: {remove: "{target.worst-ailment}"}}
  item Pearl of Power:
    stats: uses=1 rest=long
    help: "It gives back the highest spent slot up to level 3, or the one in slot:."
    target: me
    is: helpful, manual
    left-out: a slot of level 3 for a higher one, when none of level 3 is spent
    require:
      pearl-slot > 0: "{me} has spent no such slot."
    do: {heal: 1, to: me, pool: slot-pool(pearl-slot)}
