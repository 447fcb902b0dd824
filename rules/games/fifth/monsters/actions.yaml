# Monsters' attacks and actions that need more than fields. One starts from these with from=, and gives its own figures.
library:
  weapon Paralyzing venom:
    stats: damage=1d4+2 type=piercing
    help: Whoever its poison fells is stable, and paralyzed. If it has no `save-damage`, all its damage counts.
    feature:
      - {on: deal-damage, if: "is-this(used) and (type is poison or used has no save-damage) and target is standing", set: {spared: target}}
      - {on: dealt-damage, if: is-this(used) and spared = target and target is stable, apply: Venom paralysis, to: target, rounds: 600}
  weapon Sleeping venom:
    struck: {if: short-by >= entry.amount and target is poisoned, apply: Drugged, to: target, rounds: entry.rounds}
  weapon Stupefying venom:
    struck: {if: short-by >= entry.amount, apply: Venom sleep, to: target, rounds: 10 * d10}
  weapon Paralyzing magic:
    help: Freedom of Movement keeps it off.
    struck: {if: "not tagged('unslowed', target)", apply: paralyzed, to: target, rounds: entry.rounds}
  weapon Petrifying bite:
    stats: magic=1
    help: Its save is against magic, though its damage is none.
    struck: &to-stone {if: "not listed(target.immune, 'petrified')", apply: Turning to stone, to: target, keep: {fresh: target.my-turn}}
    feature: {on: wield, if: is-this(used), set: {magical: no}}
  weapon Sliming blow:
    help: Wetting the skin is /do action:rescue, and is taken to be done between fights. To heal then, /do action:soak.
    struck: {if: target is not Slimed and target is not Slimy skin, apply: Slimed, to: target, keep: {by: round}}
  weapon Adhesive blow:
    struck: stick
    feature: {on: touched, if: in-the-flesh and (not given(used) or not wrought(used)), do: stick, using: {target: attacker}}
  weapon Shoving blow: {struck: {push: entry.feet}}
  weapon Dragging blow: {struck: {pull: entry.feet}}
  weapon Harpoon:
    struck: [{let: {passed: no}}, {do: contest, using: {tested: str, opposed-by: str}}, {if: passed, pull: 20}]
  weapon Grip:
    help: Its grapple brings the effect that "with" names.
    struck: {if: entry has no escape or holdable(target), apply: "{entry.with}", to: target, text: none}
  weapon Smother: {struck: {if: holdable(target), then: [{apply: Smothered, to: target}, {apply: Crushed, to: target, text: none}]}}
  weapon Swallowing bite:
    struck: &swallow {if: entry has save or holding(target), then: [{remove: grappled, by: me, from: target, text: none}, {remove: restrained, by: me, from: target, text: none}, {apply: Swallowed, to: target, text: "{target} is swallowed: blinded, restrained, and in total cover."}]}
  weapon Latching bite:
    struck:
      - {if: edge > 0 and size-rank(target.size) <= entry.amount, apply: Hooded, to: target}
      - {if: entry.amount = 2, apply: Clinging, to: me, text: none}
    features: {Clinging: {modify: {speed: 0 - speed, fly: 0 - fly}}}
  weapon Infernal wound:
    struck: {if: "not affected(target, 'Infernal wound', me)", apply: Infernal wound, to: target, keep: {by: 0}}
    effect:
      - {on: damaged, each-effect: yes, if: given(used) and is-this(used) and attacker = source, set: {this.by: this.by + 1}}
      - tags: rescue
        on: turn-start
        each-effect: yes
        if: me is standing
        then: [{let: {amount: "with-more(entry.ongoing, entry.ongoing, this.by)"}}, {show: amount, label: Infernal wound}, lose-hit-points]
      - {on: heal, each-effect: yes, if: healing > 0 and not heals-without-magic, remove: this}
      - on: rescued
        do: {let: {passed: no}, do: ability-check, using: {tested: "'Medicine'", difficulty: 12}, if: passed, remove: this}
        as: actor
        cancel:                                  # one action, one wound
  weapon Blood Drain:
    struck: {apply: Drained of blood, to: target, keep: {by: 0}}
    features:
      Drained of blood:
        - {tags: [rescue, ridden], on: rescued, remove: this, cancel: }
        - {on: "down, up", of: anyone, each-effect: yes, if: source is down or me is down and me is foe, remove: this}
        - &source-left {on: "leave, up", of: anyone, each-effect: yes, if: not given(source), remove: this}
        - {on: "slain, teleported", remove: this}
        - {on: "effect-start, pushed, pulled", of: anyone, each-effect: yes, if: torn-from-source, remove: this}
        - {on: opportunity, of: anyone, each-effect: yes, if: subject = source, cancel: }
        - {on: attempt, of: anyone, each-effect: yes, if: subject = source and action is attack, refuse: "{source} is drinking, and does not attack."}
        - on: turn-start
          of: anyone
          if: subject = source
          then: [{let: {amount: entry.damage}}, {show: amount, label: Blood loss}, {set: {this.by: this.by + amount}}, lose-hit-points, {if: this.by >= 10, remove: this}]
  weapon Strength Drain:
    struck:
      - let: {amount: d4}
      - {if: amount >= target.str, do: die, as: target, stop: }
      - {set: {target.sapped: target.sapped + amount}, apply: Sapped, to: target, by: target, rounds: 600, keep: {by: target.sapped}, text: "{target} loses {amount} Strength."}
  weapon Corrosive touch: {struck: &corrode {if: "target.armored and not target.magic-armor and (entry.amount = 1 or target.metal-armor)", do: corrode}}
  weapon Slaying Longbow:                        # some copies of the SRD misprint its 100 as 190
    struck:
      - {if: target.hp > 100 or target is dead, stop: }
      - let: {saved: no}
      - {do: saving-throw, as: target, using: {ability: con, difficulty: 15, magical: yes, stake: "''"}}
      - {if: not saved, do: die, as: target}
  weapon Webbing: {stats: effect=restrained amount=5 except=web-walker, struck: {if: "affected(target, 'restrained', me)", apply: Bound fast, to: target, keep: {by: 0}, text: none}}
  weapon Tendril: {stats: amount=10, struck: {if: holdable(target), then: [{apply: Entwined, to: target, text: none}, {apply: Bound fast, to: target, keep: {by: 0}, text: none}]}}

  ability Outburst:
    help: It goes out from its user.
    target: me
    is: harmful
    require: &not-in-vain
      ? entry.once = 0 or me is not on-the-map or any(all-near(entry.burst), exposed(it) and not has-saved(it, me, entry) and not affected(it, entry.effect, me))
      : "Everyone near is under {power} already, or immune to it."
    do: &spread
      - set: {targets: "those(targets, exposed(it))"}
      - land
  ability Beguiling:
    help: With `holds`, it keeps one humanoid charmed, and so many others.
    is: harmful, lasting
    urgent: entry.amount = 1 and not any(everyone, affected(it, 'Beguiled', me))
    require:
      ? entry.holds = 0 or target.creature is humanoid or count(everyone, affected(it, 'Beguiled', me) and it.creature is not humanoid) < entry.holds
      : "{me} has charmed as many as it can."
    struck:
      if: entry.holds > 0 and target.creature is humanoid
      let: {latest: target}
      each: those(everyone, it != latest and it.creature is humanoid)
      then: {remove: Beguiled, by: me, from: target}
  ability Letting go:
    help: It ends the effect that "with" names, for its feet of movement.
    target: me
    is: neutral, manual
    urgent: me is Possessing and not any(enemies)
    require: {"any(everyone, affected(it, entry.with, me))": "{me} has nothing of the kind to end."}
    do: [{add-movement: 0 - entry.feet}, {each: everyone, remove: "{entry.with}", by: me, from: target}]
  ability Bolts: {help: Each of its rays is rolled and saved against by itself., is: damaging, do: {each: targets, do: afflict}}
  ability Negative energy:
    stats: magic=1
    target: me
    is: harmful
    do: {each: "if(me is on-the-map, all-near(entry.burst), targets)", apply: Unhealing, to: target, until: source-turn-end}
  ability Lingering outburst:
    help: Its effect lasts until its user's next turn ends.
    target: me
    is: harmful
    require: *not-in-vain
    do: *spread
    struck: &for-a-turn {apply: "{entry.effect}", to: target, until: source-turn-end, text: "That lasts until the end of {me}'s next turn."}
  ability Scalding steam: {help: Being underwater is no help against it., is: damaging}
  ability Blinding Spittle: {stats: sight=1, is: harmful, struck: *for-a-turn}
  ability Blinding Dust: {target: me, is: harmful, do: *spread, struck: {apply: blinded, to: target, until: bearer-turn-end}}
  ability Dreadful Glare:
    is: harmful
    urgent: not acted and any(all-near(5), it is enemy and it is standing) and target is not frightened and not has-saved(target, me, entry)
    do:
      - let: {short-by: 0, glared: target}
      - land
      - if: has-saved(glared, me, entry)           # and so against all who are no greater
        each: those(everyone, it.creature = creature and eighths(it.cr) <= eighths(cr))
        do: {keep-save: entry}
        as: glared
        using: {caster: target}
    struck: [*for-a-turn, {if: short-by >= 5, apply: paralyzed, to: target, until: source-turn-end}]
  ability Repulsion Breath: {is: harmful, struck: {push: entry.feet}}
  ability Petrifying Breath: {is: "harmful, lasting", struck: *to-stone}
  ability Enslave: {is: "harmful, lasting", struck: {apply: Enslaved, to: target}}
  ability Death Glare: {is: harmful, urgent: target is frightened, struck: {do: lose-hit-points, as: target, using: {amount: target.hp}}}
  ability Tentacle Slam: {is: harmful, struck: *for-a-turn}
  ability Whirlwind:
    is: damaging
    struck: {do: be-flung, as: target, using: {flight: 20, jolt: save-difficulty(entry)}}
    feature: &in-its-space {on: attempt, if: action is use and is-this(power), each: targets, do: may-strike, using: {used: power}}
  ability Whelm:
    is: damaging
    struck: {if: "holdable(target) and room-among(held-by-me - target, entry)", then: [{apply: grappled, to: target}, {apply: Whelmed, to: target}]}
    feature: [*in-its-space, {on: landed, if: is-this(power), each: "those(targets - struck, it is not Whelmed)", do: [step-out], as: target}]
  ability Fling:
    is: harmful
    struck: [{remove: grappled, by: me, from: target}, {remove: restrained, by: me, from: target, text: none}, {do: be-flung, as: target, using: {flight: 60, jolt: 18}}]
  # With no map, these two land on those named (H).
  ability Deadly Leap:
    help: It jumps into the target's space, from 15 feet away or more.
    is: damaging
    require:
      ? any-range or if(target is on-the-map and me is on-the-map, distance(target) >= 15 and distance(target) <= left(movement), not any(targets, close-to(it, 5)))
      : "{power} needs a jump of 15 feet or more, out of this turn's movement."
    do: {if: on-foot, then: [{walk: distance(target)}, {add-movement: 0 - distance(target)}], else: land}
    struck: {do: topple, as: target}
    feature:
      - {on: entering, do: overrun, using: {targets: "those(targets, shares-space(it))"}}
      - &gives-way {on: landed, if: is-this(power), each: targets - struck, do: [step-out], as: target}
      - {on: save-roll, of: anyone, if: given(used) and is-this(used) and caster = me and subject.str-save > subject.dex-save, add: "(subject.str-save - subject.dex-save)[Strength instead]"}
  ability Engulf:
    help: It moves into the target's space, and through any on the way.
    is: damaging
    require: {"not on-foot or any-range or distance(target) <= current-speed": "{me} is too slow to reach {target}."}
    do: {if: on-foot, walk: current-speed, else: land}
    struck: {if: "room-among(in-my-gullet - target, entry)", apply: Engulfed, to: target, else: {do: [step-out], as: target}}
    feature: [{on: entering, do: overrun}, *gives-way]
  ability Smothering hold:
    help: It engulfs one at a time, and only grapples any other.
    is: harmful
    struck: {if: holding(target) and not any(smothered-by-me), apply: Smothered, to: target, conditions: [blinded, restrained]}
  ability Reel: {target: me, is: neutral, urgent: "attacks-made > 0 and any(held-by-me, distance(it) > 5)", require: {any(held-by-me): "{me} holds nobody."}, do: {each: held-by-me, pull: 25}}
  ability Antennae:
    stats: sight=1
    choice: [armor, weapon]
    is: harmful
    struck:
      if: choice is armor and (target.metal-armor and not target.magic-armor or target.shielded)
      do: corrode
      else: {if: metal(target.weapon) and target.weapon.magic = 0, do: rust, as: target, using: {used: target.weapon}}
  ability Consume Life:
    stats: bonus=1 save=con/10 magic=1 sight=1
    is: harmful, manual
    require: {target is dying or target is stable: Consume Life needs someone alive at 0 hit points.}
    struck: [{do: die, as: target}, {heal: "if(me is Beacon of Hope, maximum(3d6), 3d6)", to: me}]
  ability Healing Touch:
    stats: magic=1
    is: healing
    require: {target != me: Healing Touch is for another creature.}
    do:                                          # the cure comes first, as what it ends may bar healing
      - each: those(targets, it is not dead)
        then:
          - {remove: poisoned, from: target}
          - {remove: all, tag: disease, from: target}
          - {if: entry.amount = 1, then: [{remove: all, tag: curse, from: target}, {remove: blinded, from: target}, {remove: deafened, from: target}]}
      - land
  ability Roar:
    stats: burst=500 uses=3 magic=1 victim=hearing repeat=1 save=wis/18 inflicts=frightened
    target: me
    is: harmful
    do:
      - set: {roars: roars + 1}
      - let: {hearers: "those(targets, heard-by(it))", struck: hearers}
      - each: hearers
        then:
          - let: {saved: no}
          - {do: saving-throw, as: target, using: {ability: "if(roars >= 3, 'con', 'wis')", difficulty: 18, magical: yes, stake: "if(roars >= 3, '', 'frightened')"}}
          - {if: saved, set: {struck: struck - target}}
          - {if: roars = 1 and not saved, apply: frightened, to: target, rounds: 10}
          - {if: roars = 2 and not saved, apply: Cowed, to: target, rounds: 10, conditions: [frightened, deafened, paralyzed]}
          - {if: roars = 2 and not saved and target is not 'Cowed', apply: deafened, to: target, rounds: 10}
      - if: roars >= 3 and any(hearers)
        then:
          - {about: hearers, roll-damage: 8d10, type: thunder, shown: yes}
          - {each: hearers, then: [{deal-rolled: target, half: target not in struck}, {if: target in struck, do: topple, as: target}]}
  ability Fetid Cloud:
    urgent: count(all-near(10), it is enemy) >= 2
    stats: save=con/11 inflicts=poisoned corners=1
    target: me
    is: neutral
    do: {place: Fetid Cloud, at: me, radius: 10, affects: others, rounds: 10}
    effect: {tags: haze, on: turn-start, if: "me is standing and not listed(immune, 'poisoned')", then: [{let: {saved: no}}, {do: save, using: {used: entry, caster: source}}, {if: not saved, apply: Nauseated, to: me, until: bearer-turn-start}]}
  ability Shine:
    stats: bonus=1
    help: The choice is the feet of bright light, from its amount up to its feet.
    choice: ["10", "0", "5", "15", "20"]
    target: me
    is: neutral, manual
    require:
      gloomy: Its light would change nothing here.
      as-number(choice) >= entry.amount and as-number(choice) <= entry.feet: "{me} shines from {entry.amount} to {entry.feet} feet."
    do: {apply: Glow, to: me, keep: {bright: as-number(choice), dim: as-number(choice)}, text: "{me} sheds {choice} feet of bright light."}
  ability Darkness Aura:
    stats: concentration=1 corners=1 magic=1
    target: me
    is: neutral
    do: {place: Darkness Aura, around: me, radius: 15, rounds: 100}
    effect: {tags: darkness}
    feature: {on: after-action, of: anyone, if: focus = entry.name, douse: 2}
  ability Ink Cloud:
    stats: feet=20 corners=1
    target: me
    is: neutral
    require: {underwater: "Ink needs water: the switch ground says so."}
    do:
      if: entry has damage
      then:
        - {place: Ink Cloud, at: me, radius: entry.feet, affects: others, until: source-turn-end}
        - {apply: In its own ink, to: me, until: source-turn-end, tags: sees-through-fog, text: none}
      else: [{place: Ink Cloud, at: me, radius: entry.feet, affects: others, rounds: 10}, extra-movement, use-bonus-action]
    effect: [{tags: fog}, {on: turn-end, if: entry has damage, do: afflict, as: source, using: {target: me}}]
  ability Create Whirlwind:
    stats: range=120 burst=5 save=str/18 escape=18 escape-by=str concentration=1 inflicts=restrained again=action moves=60 sight=1
    help: Use it again to move the whirlwind, with those whom it holds. With no map, those named enter it (H).
    is: neutral, manual
    require: {not repeats(power) or spell-gap(power) <= power.moves: "The whirlwind moves {power.moves} feet at most."}
    do:
      - if: again
        then: [shift: Create Whirlwind, {if: is-square(area), each: "those(everyone, affected(it, 'Whirled', me))", teleport: target, at: area}]
        else: {place: Create Whirlwind, affects: others}
      - if: me is not on-the-map
        each: those(targets, it != me and it is not Whirled)
        then: [{let: {saved: no}}, {do: save, as: target}, {if: not saved, apply: Whirled, to: target}]
    effect: {on: enter, if: me is not Whirled, then: [{let: {saved: no}}, {do: save, using: {used: entry, caster: source}}, {if: not saved, apply: Whirled, to: me, by: source}]}
    feature: {on: effect-start, if: me is blinded and focus = entry.name, do: end-concentration}
  ability Wall of Ice:
    stats: range=60 wall=30 save=dex/17 half=1 damage=10d6 type=cold rounds=10 sight=1
    help: It is the spell's wall, but opaque and more brittle, and needs no concentration.
    is: damaging
    choice: {of: [flat, near side, ring], open: yes}
    require:
      listed('flat,near side,ring', choice) or drawn-within(30): Give a shape, or up to 30 feet of open squares in one piece, with at among them.
    do:
      - let: {lasting-for: power.rounds}
      - lay-opaque-wall
      - {each: inside(library-name(power)), trigger: wall-rises, who: target}
      - clear-the-wall
      - divide: "'Brittle Ice'"
      - join-sections
    feature: [{on: attempt, of: anyone, do: mind-the-wall}, {on: "down, effect-start", if: me is down or incapable, end-spell: entry.name}]
  ability Luring Song:
    stats: burst=300 save=wis/11 only=humanoid,giant victim=hearing repeat=1 once=1 magic=1 effect=Lured inflicts=charmed
    target: me
    is: harmful
    require: *not-in-vain
    do: *spread
    features:
      Lured:
        - {conditions: [charmed, incapacitated], tags: charm}
        - {on: turn-start, if: distance(source) > 5, then: [approach: source, forfeit-turn]}
        - {on: "down, up, effect-start", of: anyone, if: "source is down or source.incapable or tagged('silenced', source)", remove: this}
        - *source-left
        - {on: damaged, if: damage > 0 and attacker != source, do: shake-off-when-hurt}
  ability Possession:
    stats: save=cha/13 only=humanoid once=1 recharge=6 inflicts=incapacitated
    is: harmful, lasting
    urgent: not acted and me is not Possessing and count(enemies) > 1
    struck: [{apply: Possession, to: target}, {if: "affected(target, 'Possession', me)", then: [{apply: Possessing, to: me, text: none}, {apply: Ethereal, to: me}]}]
    effect:
      - {conditions: incapacitated, tags: [possession, ridden]}
      - {on: start, side-with: source}
      - {on: down, of: anyone, if: subject = me or subject = source, remove: this}
      - *source-left
      - {on: effect-start, of: anyone, if: subject = source and effect = 'Turned', remove: this}
      - {on: end, then: [side-with: nobody, {remove: Ethereal, from: source}, {remove: Possessing, from: source, text: none}, {do: {keep-save: entry}, using: {caster: source}}]}
    features: {Possessing: {help: Turning can reach it.}}
    left-out: what the body does, which the GM plays

  ability Fade from sight:
    stats: concentration=1 magic=1
    help: An attack or a spell ends it, and so does the ability that "with" names.
    target: me
    is: neutral
    do: {apply: Fade from sight, to: me}
    effect:
      - {conditions: invisible, on: "hit, miss", remove: this}
      - {on: action, if: action is cast or action is grapple or action is shove or action is use and power.name = entry.with, remove: this}
  ability Etherealness:
    target: me
    is: neutral
    do: {if: me is Ethereal, remove: Ethereal, from: me, else: {apply: Ethereal, to: me}}
  ability Ethereal Stride:
    stats: targets=3 range=5 magic=1
    help: Name any who go with it.
    is: neutral, manual
    require: {"not any(targets, it is enemy)": Only the willing go with it.}
    do:
      - let: {returning: me is Ethereal}
      - {each: "those(everyone, it = me or it in targets)", then: {if: returning, remove: Ethereal, from: target, else: {apply: Ethereal, to: target}}}
  ability Confer Fire Resistance:
    stats: free=1 range=5
    help: Name its rider, who is taken to stay in the saddle while they stay beside it.
    is: neutral, manual
    require: {target is ally and target != me: Name the ally who rides it.}
    do: {apply: Confer Fire Resistance, to: target}
    effect: {on: resistance, if: type is fire and source is standing and distance(source) <= 5, set: {resistance: yes}}
  ability Teleport: {stats: range=120 magic=1, target: square, is: neutral, require: {sees-square(area): "{me} cannot see where to go."}, do: {teleport: me}}
  ability Far teleport:
    stats: magic=1
    help: With the choice together, three allies beside it go too.
    choice: [alone, together]
    target: unseen-square
    is: neutral
    do:
      - let: {riders: "foremost(those(allies, choice is together and adjacent(it)), 3)"}
      - teleport: me
      - {each: riders, teleport: target, at: me}
  ability Tree Stride:
    stats: range=60 free=1 cooldown=1 magic=1
    help: The GM says where the trees are.
    target: square
    is: neutral
    require: {left(movement) >= 10: Tree Stride takes 10 feet of movement.}
    do: [{teleport: me}, {add-movement: -10}]
  ability Enlarge:
    stats: magic=1
    urgent: me is not Enlarge and not any(all-near(5), it is enemy)
    target: me
    is: helpful
    do: {apply: Enlarge, to: me, rounds: 10}
    effect:
      - {on: start, set: {size: "'large'"}}
      - {on: end, set: {size: "'medium'"}}
      - {on: weapon-damage, extra: "if(used.name = 'Javelin', d6, d8)"}
      - {on: "before-check-roll, before-save-roll", if: ability is str, advantage: enlarged}
  ability Quickening:
    stats: magic=1
    urgent: me is not Quickening and 2 * hp < hp.max
    target: me
    is: helpful
    do: [{apply: Quickening, to: me, until: source-turn-end}, {set: {opening: yes}}]
    effect: [{modify: {ac: 2}}, {on: turn-start, set: {opening: yes}}, {on: before-save-roll, if: ability is dex, advantage: haste}]
  ability Leadership:
    urgent: count(allies) >= 2
    target: me
    is: helpful
    do: {apply: Leadership, to: me, rounds: 10}
    effect:
      - {on: "attack-roll, save-roll", of: ally, if: "me = first(those(everyone, leads(it, subject)))", add: 1d4}
      - {on: "effect-start, down", if: incapable or me is down, remove: this}
  ability Divine Eminence:
    stats: bonus=1 magic=1
    choice: ["1", "2", "3"]
    target: me
    is: neutral
    do: [{spend: 1, pool: "'slots{choice}'"}, {apply: Divine Eminence, to: me, keep: {by: "if(choice = '3', 5, choice = '2', 4, 3)"}}]
    effect: [{on: weapon-damage, if: not ranged, extra: "dice(this.by, 6)", type: radiant}, {on: turn-end, remove: this}]
  ability Phantasms:
    stats: magic=1
    target: me
    is: helpful
    require: {in-shadow: Phantasms need dim light or darkness.}
    urgent: in-shadow and 2 * hp < hp.max
    do: {apply: Phantasms, to: me, keep: {images: 3}}
    effect:
      - {on: "turn-start, moved, aim-against", if: not in-shadow, remove: this}
      - on: aim-against
        if: not appraising and sees(attacker, me) and not undeceived(attacker)
        then:
          - let: {picked: "dice(1, this.images + 1)", saved: yes}
          - {show: picked, label: Phantasms, verdict: "{if(picked = 1, 'the real one', 'a duplicate')}"}
          - {if: picked = 1, stop: }
          - if: used is weapon or used has attack
            do: [{let: {ranged: not opportunity and is-shot(used), near: is-near(used), cover: 0}}, {roll: attack}, {set: {saved: attack is miss}}]
            as: attacker
            else: {if: used has save and used has damage, do: save}
          - {if: not saved, set: {this.images: this.images - 1}, note: "A duplicate is gone, which leaves {this.images}."}
          - {if: this.images = 0, remove: this}
          - cancel
  ability Bound:
    help: Name whoever wears its amulet.
    stats: free=1 range=1000
    is: neutral
    require: {target is ally and target != me: Name the ally who wears the amulet.}
    do: {apply: Bound, to: target}
    effect:
      - {on: lessened, if: source is standing and distance(source) <= 60 and damage > 0, then: [{deal: damage - damage / 2, to: source, shown: yes}, {set: {damage: damage / 2}}]}
      - on: after-attack-roll-against
        if: attack is hit and attack is not critical hit and margin < 2 - bark-left and source is standing and distance(source) <= 5 and not source.reacted and not source.hindered
        then: [{do: [use-reaction], as: source}, {note: "{source} shields {me}."}, {do: raise-ac, using: {shelter: 2}}]
  ability Children of the Night:
    stats: magic=1
    urgent: 2 * hp < hp.max
    choice: [Swarm of Bats, Swarm of Rats, Wolf]
    target: me
    is: neutral
    require: {not in-sunlight: They do not come by day.}
    do: {apply: Children of the Night, to: me, rounds: d4, text: "They are on their way."}
    effect:
      on: end
      if: me is standing
      then: [{apply: Commanding, to: me, text: none}, {summon: "{this.choice}", count: "if(this.choice = 'Wolf', 3d6, 2d4)", while: Commanding}]
  ability Create Specter:
    target: me
    is: summoning
    require:
      any(fresh-bodies): It needs a humanoid who has just died within 10 feet.
      count(called-by(entry), it is standing) < 7: It has seven specters already.
    do: [{let: {body: first(fresh-bodies)}}, {set: {body.risen: yes}}, {summon: Specter, at: body.square}]
    feature: {on: "down, slain", of: anyone, set: {subject.fell-in: round}}
  ability Animate Trees:
    stats: range=60 magic=1
    target: square-or-me
    is: summoning
    do: [{apply: Commanding, to: me, text: none}, {summon: Animated Tree, count: 2, at: area, while: Commanding}]
    feature: {on: "moved, turn-start", of: anyone, each: "those(called-by(entry), distance(it) > 120)", note: "{target} is too far from {me}, and takes root.", send-away: target}
  ability Animate Chains: {target: me, is: neutral, do: {set: {attacks: 6}}, left-out: the chains add four attacks but are no objects}
  ability Flying Sword:
    stats: magic=1
    help: Its greatsword then strikes only as the Bonus Greatsword, 50 feet on from where it last struck.
    target: me
    is: neutral
    require: {me is not Dancing sword: The sword is flying already.}
    do: {apply: Dancing sword, to: me, keep: {spot: square}}
    features:
      Dancing sword:
        - {on: "start, turn-start", set: {opening: yes}}
        - {on: attempt, if: action is attack and weapon.name = 'Greatsword', refuse: "{me}'s greatsword is in the air."}
        - {on: attempt, if: "action is attack and weapon.bonus = 1 and feet-between(this.spot, target.square) > 55", refuse: "The sword flies 50 feet at most."}
        - {on: "hit, miss", if: used.bonus = 1, set: {this.spot: target.square}}
        - {on: end, set: {opening: no}}
  ability Shapechanger:
    help: The choice is a form or a size. If "with" names a family of built-ins, it takes that one's figures, but for its hit points.
    choice: {of: [true form], open: yes}
    urgent: me is Mist or me is Vampire Weaknesses and size is tiny
    target: me
    is: neutral
    require:
      entry has no with or built-in-stat(form-chosen, 'cr') != '': "There is no built-in {form-chosen}."
      me is not Vampire Weaknesses or not in-sunlight and rule.ground is not running-water: "{me} cannot change in sunlight or running water."
    do:
      - {if: entry has with, take-shape: "{form-chosen}", keeps: [hp, trait Legendary Resistance, ability Children of the Night], stop: }
      - {remove: Changed shape, from: me, text: none}
      - {if: choice != 'true form', apply: Changed shape, to: me, keep: {form: choice, was: size}, text: none}
      - note: "{me} changes shape: {choice}."
  # These three differ in what stays their own.
  ability Change Shape:
    stats: magic=1
    choice: &any-shape {of: [true form], open: yes}
    target: me
    is: neutral
    require: &no-greater
      ? choice = 'true form' or is-a(choice, 'beast,humanoid') and rating-of(choice) <= eighths(cr)
      : Name a built-in beast or humanoid of no higher a challenge rating.
    do:
      - &turns-back {if: choice = 'true form', drop-shape: me, stop: }
      - {take-shape: "{choice}", keeps: [hp, cr, int, wis, cha, proficiency, wis-save, cha-save, skill, trait Legendary Resistance, ability Change Shape]}
      - set: {dex-save: modifier(dex) + proficiency, con-save: modifier(con) + proficiency}
    feature: &reverts {on: down, drop-shape: me}
  ability Couatl's shape:
    stats: magic=1
    choice: *any-shape
    target: me
    is: neutral
    require: *no-greater
    do:
      - *turns-back
      - if: built-in-has(choice, 'Bite')
        take-shape: "{choice}"
        keeps: [&mind "hp, cr, creature, con, int, wis, cha, proficiency, con-save, wis-save, cha-save, resistant, immune, casting, spell-dc, spell-attack, trait, spell, skill, ability Change Shape", truesight, weapon Bite]
        else: {take-shape: "{choice}", keeps: [*mind, truesight]}
    feature: *reverts
  ability Angel's shape:
    stats: magic=1
    choice: *any-shape
    target: me
    is: neutral
    require: *no-greater
    do: [*turns-back, {take-shape: "{choice}", keeps: [*mind, traits, multiattack, weapon, ability]}]
    feature: *reverts
  ability Illusory Appearance:
    stats: magic=1
    help: It hides her true form until she ends it.
    target: me
    is: neutral, manual
    do: {apply: Disguised, to: me}
    features: {Disguised: {on: down, remove: this}}
  ability Pastime: {help: It does not bear on a fight., target: me, is: neutral, do: {note: The GM tells what comes of it.}}

  # LEGENDARY ACTIONS
  ability Legendary attack:
    help: It attacks with the entry that "with" names, or the one chosen.
    choice: {of: [usual], open: yes}
    is: damaging
    do: {perform: entry, with: "{if(choice = 'usual', entry.with, choice)}", at: targets, refused: {refuse: "{me} cannot make that attack on {target}."}}
  ability Legendary spell:
    help: It casts the spell chosen, or else its best of no higher a level than its amount.
    stats: range=120
    choice: {of: [usual], open: yes}
    is: helpful, damaging
    require: {"choice != 'usual' or best-spell(entry.amount) != ''": "{me} has no harmful spell for that. Name one with choice:."}
    do: {perform: cast, with: "{if(choice = 'usual', best-spell(entry.amount), choice)}", at: targets, refused: {refuse: "{me} cannot cast that."}}
  ability Legendary move:
    help: It draws no opportunity attack.
    target: unseen-square
    is: neutral
    do: [{walk: hampered-range}, slip-by]
    feature: &may-walk {on: attempt, if: action is use and is-this(power), may-walk: hampered-range}
  ability Legendary stride: {target: unseen-square, is: neutral, do: {walk: hampered-range}, feature: *may-walk}
  ability Whirlwind of Sand:
    stats: range=60 magic=1
    target: unseen-square
    is: neutral
    do: [{apply: Whirlwind of Sand, to: me, text: none}, {walk: power.range}, slip-by]
    feature: {on: attempt, if: action is use and is-this(power), may-walk: power.range}
    effect:
      - {on: resistance, set: {immunity: yes}}
      - {on: impose, if: "listed('grappled,petrified,prone,restrained,stunned', effect)", set: {immunity: yes}}
      - {on: moved, remove: this, text: none}
      - {on: "action, turn-start", of: anyone, remove: this, text: none}
  ability Detect: {target: me, is: neutral, do: {perform: search}}
  ability Wing Attack: {target: me, is: damaging, do: [{set: {winged: yes}}, land], struck: {do: topple, as: target}}
  ability Wing Flight:
    stats: legendary=0
    target: unseen-square
    is: neutral
    require: {winged: Wing Flight follows a Wing Attack., flying: "{me} cannot fly now."}
    do: [{set: {winged: no}}, {walk: hampered-range}]
    feature: *may-walk
  ability Psychic Drain:
    stats: range=1000 victim=charmed damage=3d6 type=psychic
    feature: {on: dealt-damage, if: given(used) and is-this(used), heal: damage, to: me}
  ability Shimmering Shield: {stats: range=60 sight=1 magic=1, is: helpful, do: {apply: Shimmering Shield, to: target, until: source-turn-end}, effect: {modify: {ac: 2}}}

counters:
  sapped: number
  swallower-shape: word                          # of what has swallowed it, as that was then
  corrosion: number
  roars: number
  risen: flag                                    # as a specter
  winged: {kind: flag, reset: turn-start}

formulas:
  fresh-bodies: those(everyone, it is 'dead' and it.creature is humanoid and distance(it) <= 10 and not it.risen and it.dust = 0 and (it.fell-in = 0 or round - it.fell-in <= 10))
  exposed(who): >-
    works-on(entry, who) and not (entry.effect = 'Lured' and who is Lured) and
    not (listed(entry.victim, 'hearing') and not heard-by(who)) and not (listed(entry.victim, 'seeing') and not beheld-by(who))
  # A move that goes by its user's speed is cut as that is.
  hampered-range: min(power.range, power.range * current-speed / max(speed.base, fly.base, 1))
  on-foot: me is on-the-map and target is on-the-map and not appraising
  leads(knight, who): >-
    knight is Leadership and knight != who and knight.side = who.side and distance(knight, who) <= 30 and
    who is not deafened and not tagged('silenced', knight) and who is not down and who is not unconscious and sees(knight, who)
  form-chosen: if(choice != 'true form', '{entry.with}, {choice} Form', entry.with = 'Vampire', 'Vampire, Vampire Form', '{entry.with}, Human Form')

rules:
  # In an entry's feature: it lands on the "targets".
  overrun:
    do: land-on
    using: {power: entry, used: entry, caster: me, actor: me, magical: no, critical: no, lands: no}

  stick:
    if: me is Changed shape and small-enough(entry) and holdable(target) and target is targetable and not holding(target)
    then: [{apply: grappled, to: target, by: me}, {apply: Stuck, to: target, by: me, text: none}]

  corrode:
    - set: {target.corrosion: target.corrosion + 1}
    - {apply: Corroded, to: target, by: target, keep: {by: "min(target.corrosion, max(target.heavy-armor, target.medium-armor, target.light-armor, 10) - 10 + target.shield-ac)"}, text: "{target}'s armor corrodes."}

foes:
  Animated Tree:
    stats: type=plant size=huge cr=9 hp=138 ac=16 str=23 dex=8 con=21 int=1 wis=16 cha=1 proficiency=4 resistant=bludgeoning,piercing vulnerable=fire
    entries:
      weapon Slam: attack=10 damage=3d6+6 type=bludgeoning
      trait Siege Monster:
  Brittle Ice: {stats: "object=1 hp=30 ac=5 vulnerable=fire immune=acid,cold,necrotic,poison,psychic", entries: [trait Part of a wall]}
