# Magic weapons. Each sword is a longsword; type damage= and properties= beside from= to make it another. Attunement is for the table to keep.
formulas:
  # The weapon that one must be proficient with.
  plain-kind(arm): >-
    if(arm.magic = 0, library-name(arm), library-name(arm) = 'Dagger of Venom', 'Dagger', library-name(arm) = 'Scimitar of Speed', 'Scimitar',
    library-name(arm) = 'Javelin of Lightning', 'Javelin', listed('Mace of Disruption,Mace of Smiting', library-name(arm)), 'Mace',
    listed(magic-swords, library-name(arm)) and property(arm, 'versatile'), 'Longsword', library-name(arm))
  magic-swords: >-
    'Flame Tongue,Frost Brand,Dragon Slayer,Giant Slayer,Holy Avenger,Vicious Weapon,Sword of Life Stealing,Sword of Sharpness,Sword of Wounding,Vorpal Sword'
  rolled-twenty: is-this(used) and attack.natural = 20
  keeps-head(who): >-
    kind-in(who, 'ooze,plant,elemental') or listed(who.kin, 'swarm') or who is object or who.size is gargantuan or
    listed(who.immune, 'slashing') or who has 'Legendary Action'

rules:
  # "target" saves with "ability" against a weapon, and sets "saved".
  weapon-save:
    do: saving-throw
    as: target
    using: {difficulty: 15, magical: yes, purpose: "''"}

  lose-a-head:
    - note: "{me} loses a head."
    - {if: me has 'Multiple Heads' and heads-grown > -4, set: {heads-grown: heads-grown - 1, heads-lost: heads-lost + 1}, stop: }
    - {if: (me has 'Two Heads' or me has 'Two-Headed') and not (me has 'One head left'), apply: One head left, to: me, stop: }
    - die

  draw-sun-blade: {let: {targets: everyone, actor: me}, place: Blade of sunlight, quiet: yes, around: me, radius: 30, keep: {bright: 15, dim: 15}}

library:
  weapon Flame Tongue:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing magic=1 properties=martial,versatile
    help: Add it to an attack to light it, or /do action:toggle it, for a bonus action.
    feature:
      - {on: aim, rider: attack, if: is-this(used) and my-turn and me is not Ablaze, spends: bonus action, auto: allowed, then: &kindle {apply: Ablaze, keep: {bright: 40, dim: 40}}}
      - {tags: Flame Tongue, on: toggled, if: option.what = 'Flame Tongue', then: {if: me is Ablaze, remove: Ablaze, else: *kindle}}
    features:
      Ablaze:
        - {on: weapon-damage, if: library-name(used) = 'Flame Tongue', extra: 2d6, type: fire}
        - {on: "down, effect-start", if: me is down or me is unconscious, remove: this}   # it is dropped
  weapon Frost Brand:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing damage2=1d6 type2=cold magic=1 properties=martial,versatile
    help: It shines where the rule ground is snow.
    left-out: putting out flames as it is drawn
    feature:
      - {on: resistance, if: type is fire, set: {resistance: yes}}
      - {on: fight-start, if: rule.ground = 'snow', apply: Frost light, keep: {bright: 10, dim: 10}, text: none}
  weapon Sun Blade:
    stats: attack={weapon-bonus+if(trained('martial') or trained('longsword') or trained('shortsword'),proficiency,0)} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=radiant plus=2 magic=1 properties=martial,versatile,finesse
    help: The blade is out as a fight starts (H), and /do action:toggle puts it away. With no map, its sunlight is on all who have not moved since.
    left-out: widening and narrowing its light
    feature:
      - {on: weapon-damage, if: is-this(used) and target.creature is undead, extra: 1d8}
      - {on: fight-start, do: draw-sun-blade}
      - {tags: Sun Blade, on: toggled, if: option.what = 'Sun Blade', then: {if: "affected(me, 'Blade of sunlight', me)", remove: Blade of sunlight, else: draw-sun-blade}}
      - {on: attempt, if: "action is attack and is-this(weapon) and round > 0 and not affected(me, 'Blade of sunlight', me)", refuse: "{entry} is only a hilt now. /do action:toggle draws its blade."}
    features:
      Blade of sunlight: {tags: sunlit}
  weapon Dragon Slayer:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing plus=1 magic=1 properties=martial,versatile
    feature: {on: weapon-damage, if: is-this(used) and target.creature is dragon, extra: 3d6}
  weapon Giant Slayer:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing plus=1 magic=1 properties=martial,versatile
    feature: {on: weapon-damage, if: is-this(used) and target.creature is giant, extra: 2d6}
    struck:
      if: target.creature is giant and target is not prone
      let: {saved: no}
      do: weapon-save
      using: {ability: str, stake: prone, peril: "''"}
      then: {if: not saved, do: fall-prone, as: target}
  weapon Holy Avenger:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing plus=3 magic=1 properties=martial,versatile
    feature:
      - {on: weapon-damage, if: is-this(used) and unholy(target), extra: 2d10, type: radiant}
      - {on: before-save-roll, of: anyone, if: "magical and in-aura(me, subject, if(paladin-level >= 17, 30, 10))", advantage: Holy Avenger}
  weapon Vicious Weapon:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing magic=1 properties=martial,versatile
    feature: {on: weapon-damage, if: rolled-twenty, add: 2d6}
  weapon Sword of Life Stealing:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing magic=1 properties=martial,versatile
    feature:
      - on: hit
        if: rolled-twenty and not kind-in(target, 'construct,undead') and target is not object
        then: [let: {stolen: 3d6}, {deal: stolen, to: target, type: necrotic}]
      - {on: dealt-damage, if: given(stolen) and damage > 0, do: gain-temporary, using: {amount: damage}}
  weapon Sword of Sharpness:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing magic=1 properties=martial,versatile
    help: /do action:toggle lights it. Its 4d6 come of the critical hit, which does not double them (H).
    feature:
      - {on: rolling-damage, if: is-this(used) and target is object, then: maximize}
      - tags: Sword of Sharpness
        on: toggled
        if: option.what = 'Sword of Sharpness'
        then: {if: me has 'Sword light', remove: Sword light, else: {apply: Sword light, keep: {bright: 10, dim: 10}}}
      - {on: weapon-damage, if: rolled-twenty and target is not object, add: 4d6}
      - on: hit
        if: rolled-twenty and target is standing
        let: {severing: d20}
        show: severing
        label: Sharpness
        then: {if: severing = 20, note: "It lops off one of {target}'s limbs, to whatever effect the GM rules."}
  weapon Sword of Wounding:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing magic=1 properties=martial,versatile
    help: /do action:rescue stanches its wounds, with Medicine.
    feature:
      - on: hit
        once: turn
        if: is-this(used) and target is standing
        then:
          - let: {wounds-had: 0, unhealed: 0}
          - {trigger: count-wounds, who: target}
          - {apply: Wounded, to: target, keep: {wounds: wounds-had + 1}}
      - on: dealt-damage
        if: is-this(used) and damage > 0 and target is targetable
        then:
          - let: {wounds-had: 0, unhealed: 0}
          - {trigger: count-wounds, who: target}
          - {apply: Lasting wounds, to: target, by: target, rounds: 600, keep: {lost: "min(unhealed + damage, target.hp.max - target.hp)"}, text: none}
    features:
      Lasting wounds:
        - {on: count-wounds, set: {unhealed: this.lost}}
        - {on: heal, if: healing > hp.max - hp - this.lost, set: {healing: "max(hp.max - hp - this.lost, 0)"}, note: "Only rest heals {this.lost} of {me}'s wounds."}
      Wounded:
        - {on: count-wounds, set: {wounds-had: this.wounds}}
        - tags: rescue
          on: rescued
          do: {let: {passed: no}, do: ability-check, using: {tested: "'Medicine'", difficulty: 15}, if: passed, remove: this}
          as: actor
        - on: turn-start
          if: me is not dead
          then:
            - {deal: "dice(this.wounds, 4)", to: me, type: necrotic}
            - let: {saved: no, target: me}
            - {if: me is not dead, do: weapon-save, using: {ability: con, stake: "''", peril: necrotic}}
            - {if: saved, remove: this}
  # Oozes, plants, elementals and swarms need no head, and that of a Gargantuan creature is too big (H).
  weapon Vorpal Sword:
    stats: attack={weapon-to-hit} damage=1d8+{weapon-bonus} versatile=1d10+{weapon-bonus} type=slashing plus=3 magic=1 properties=martial,versatile
    feature:
      - {on: resistance, of: anyone, if: attacker = me and is-this(used) and type is slashing, set: {resistance: no}}
      - {on: weapon-damage, if: rolled-twenty and keeps-head(target), add: 6d8}
      - {on: hit, if: rolled-twenty and not keeps-head(target) and target is not dead, do: lose-a-head, as: target}
  weapon Scimitar of Speed:
    stats: attack={weapon-to-hit} damage=1d6+{weapon-bonus} type=slashing plus=2 magic=1 properties=martial,finesse,light
    help: Once your action is spent, /attack with it again as a bonus action.
    feature: [{tags: bonus-attack}, {on: bonus-attack, if: is-this(weapon), set: {quickly: yes}}]
  weapon Dagger of Venom:
    stats: attack={weapon-to-hit} damage=1d{monk-die(4)}+{weapon-bonus} type=piercing reach=5 range=20/60 plus=1 magic=1 properties=simple,finesse,light,thrown,monk
    help: Once a day, /do action:coat poisons it for a minute.
    features:
      Venom:
        on: hit
        if: library-name(used) = 'Dagger of Venom' and target is not object
        then:
          - remove: this
          - let: {saved: no}
          - {if: target is standing, do: weapon-save, using: {ability: con, stake: poisoned, peril: poison}}
          - {if: not saved and target is standing, deal: 2d10, to: target, type: poison}
          - {if: not saved and target is standing, apply: poisoned, to: target, rounds: 10}
    feature: {tags: venomous}
  weapon Mace of Disruption:
    stats: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=bludgeoning magic=1 properties=simple,monk
    feature:
      - {on: fight-start, apply: Mace light, keep: {bright: 20, dim: 20}, text: none}
      - {on: weapon-damage, if: is-this(used) and unholy(target), extra: 2d6, type: radiant}
    struck:
      if: unholy(target) and target.hp <= 25
      let: {saved: no}
      do: weapon-save
      using: {ability: wis, stake: "''", peril: "''"}
      then: {if: saved, apply: frightened, until: source-turn-end, else: {do: die, as: target}}
  weapon Mace of Smiting:
    stats: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=bludgeoning plus=1 magic=1 properties=simple,monk
    feature:
      - {on: "attack-roll, weapon-damage", if: is-this(used) and target.creature is construct, add: 2}
      - {on: weapon-damage, if: rolled-twenty, add: "dice(if(target.creature is construct, 4, 2), 6)"}
      - {on: hit, if: rolled-twenty and target.creature is construct and target is standing and target.hp <= 25, do: die, as: target}
  weapon Javelin of Lightning:
    stats: attack={weapon-to-hit} damage=1d{monk-die(6)}+{weapon-bonus} type=piercing reach=5 range=30/120 magic=1 properties=simple,thrown,monk
    help: Once a day, add it to a throw for a bolt of lightning. With no map, nobody else is in the line (H).
    feature:
      on: aim
      rider: attack
      if: is-this(used) and not (me has 'Lightning spent')
      auto: allowed and ranged and not any(in-line(me, target), it is ally)
      then:
        - set: {ranged: yes}
        - {apply: Lightning spent, rounds: 4800, text: none}
        - {apply: Hurled lightning, until: bearer-turn-start, text: none}
        - if: any(in-line(me, target))
          roll-damage: 4d6
          type: lightning
          shown: yes
          each: in-line(me, target)
          let: {saved: no}
          set: {target.evading: "if(target has 'Evasion', used.name, '')"}   # as the javelin has no half=1 to tell Evasion
          do: saving-throw
          as: target
          using: {ability: dex, difficulty: 13, magical: yes, stake: "''", peril: lightning, purpose: "''", for-half: yes}
          deal-rolled: target
          half: saved
    features:
      Hurled lightning:
        - {on: weapon-damage, extra: 4d6, type: lightning}
        - {on: "hit, miss", remove: this, text: none}
