# What monsters' traits and actions share. (H) marks a house ruling.
stats:
  legendary: {kind: pool, max: 9, optional: yes, refills: yes, label: Legendary actions, aliases: legendary-actions, help: legendary actions in a round}
  bane: {choices: [silvered, adamantine], optional: yes, help: the property of a weapon that its `nonmagical` does not lessen}

counters:
  legend-used: {kind: flag, reset: every-turn}
  opening: {kind: flag, reset: every-turn}       # it may make the attack that it has as a bonus action
  last-struck: {kind: combatant, reset: every-turn}
  hits-landed: {kind: number, reset: every-turn}
  turn-damage: {kind: number, reset: every-turn}
  set-out: square                                # where its run began
  last-stop: square                              # and its latest move
  caught-out: flag                               # it was surprised as the fight began
  charging: flag
  scorched: flag
  singed: {kind: flag, reset: every-turn}        # a fire elemental has entered its space
  drained: number                                # what its hit point maximum has lost
  breathless: number                             # rounds with nothing that it can breathe
  breath-held: {kind: flag, reset: every-turn}   # this one has been counted
  dry-for: number                                # and since its slimy skin was wet
  heads-grown: number
  heads-lost: number
  heads-used: {kind: number, reset: turn-start}  # for opportunity attacks

formulas:
  # With no map, an effect of 10 feet or less reaches those in melee with me, and a wider one all my enemies (H).
  close-to(who, feet): >-
    who != me and if(measured(who), distance(who) <= max(feet, 5), feet > 10 and who is enemy or who.engaged = me or engaged = who) and
    not cut-off(me, who) and off-the-plane(who) = off-the-plane(me)
  all-near(feet): those(everyone, it is targetable and close-to(it, feet))
  caught-within(feet): those(all-near(feet), me is not on-the-map or it in within(feet))   # walls keep a blast off
  unaware(who): who is down or who is unconscious or who is petrified
  heard-by(who): who is not deafened and not unaware(who) and not tagged('silenced', me)
  beheld-by(who): not unaware(who) and sees(who, me)
  holding(who): affected(who, 'grappled', me)
  holdable(who): not listed(who.immune, 'grappled')
  held-by-me: those(everyone, affected(it, 'grappled', me))
  smothered-by-me: those(everyone, affected(it, 'Smothered', me))
  in-my-gullet: those(everyone, affected(it, 'Swallowed', me) or affected(it, 'Engulfed', me))
  small-enough(arm): arm has no largest or size-rank(target.size) <= size-rank(arm.largest)
  has-room(arm): arm.holds = 0 or holding(target) or count(held-by-me) < arm.holds
  # One Large creature takes all the room.
  room-among(inmates, arm): small-enough(arm) and count(inmates) < if(target.size is large, 1, arm.holds) and not any(inmates, it.size is large)
  takes-rider(arm): small-enough(arm) and has-room(arm) and works-on(arm, target)
  lays-hands-on: >-
    action is grapple or action is shove or action is stabilize or action is wake or
    (action is cast or action is use) and power has no range and power has no attack and power is not area
  heals-without-magic: given(naturally) or given(power) and power is ability and power.self = 1 and power.magic = 0
  ambushed(who): round = 1 and (who is surprised or who.caught-out)
  off-the-plane(who): who is Ethereal or who is absent and who is not Resilient Sphere
  # In an effect that holds me to its source: one of us has been sent away, or it has been thrown off.
  torn-from-source: me is absent or source is absent or subject = source and distance(source) > 5
  gloomy: rule.light is dim or rule.light is dark
  breathes-water: >-
    me has 'Amphibious' or me has 'Limited Amphibiousness' or entry-called('Water Breathing') is trait or me is 'Water Breathing' or me is Diseased or
    me is Gills or creature is elemental and swim > 0
  drowning: underwater and submerged and not breathes-water and not off-the-plane(me)
  stifled: tagged('airless', me) or me is Diseased and not submerged or me is Whelmed and not breathes-water
  airless: not kind-in(me, 'undead,construct') and me is not object and me is not petrified and (stifled or drowning)
  # The rounds for which one holds one's breath.
  lungs: >-
    if(me is Choking, 0, me has 'Hold Breath' and not breathes-water, 10 * max(entry-called('Hold Breath').amount, 15), max(10 + 10 * modifier(con), 5))
  suffocating: airless and breathless > lungs + max(modifier(con), 1)
  against-any(conditions): stake != '' and listed(conditions, stake)

rules:
  # Refuses a target that the entry "used" does not allow.
  may-strike:
    - if: listed(used.victim, 'opening') and not opening
      refuse: "{me} has no opening for {used} now."
    - if: listed(used.victim, 'sized') and not small-enough(used)
      refuse: "{used} needs a target that is {used.largest} or smaller."
    - if: listed(used.victim, 'alone') and not has-room(used)
      refuse: "{me}'s {used} is holding someone else."
    - if: listed(used.victim, 'held') and not holding(target)
      refuse: "{used} needs a target that {me} is grappling."
    - if: listed(used.victim, 'unheld') and holding(target)
      refuse: "{used} cannot reach someone whom {me} is grappling."
    - if: listed(used.victim, 'unburdened') and any(held-by-me)
      refuse: "{me} cannot use {used} while it is grappling."
    - if: listed(used.victim, 'hungry') and any(in-my-gullet)
      refuse: "{me} has no room for another."
    - if: listed(used.victim, 'prone') and target is not prone and target is not down
      refuse: "{used} needs a prone target."
    - if: listed(used.victim, 'frightened') and target is not frightened
      refuse: "{used} needs a frightened target."
    - if: listed(used.victim, 'charmed') and not (affected(target, 'charmed', me) or listed(used.victim, 'willing') and target is ally)
      refuse: "{used} needs a target that {me} has charmed."
    - if: shares(used.victim, 'aware,seeing') and unaware(target)
      refuse: "{target} is unaware of {me}."
    - if: listed(used.victim, 'seeing') and not (sees(target, me) and sees(me, target))
      refuse: "{me} and {target} must see each other."
    - if: listed(used.victim, 'hearing') and not heard-by(target)
      refuse: "{target} cannot hear {me}."
    - if: listed(used.victim, 'pinned') and not (holding(target) or target is restrained or target.incapable or target is down or affected(target, 'charmed', me) or target is ally)
      refuse: "{used} needs a target that is held, helpless or willing."
    - if: listed(used.victim, 'struck') and last-struck != target and not holding(target) or listed(used.victim, 'following') and attacks-made > 0 and last-struck != target
      refuse: "{used} follows only a hit on the same target."
    - if: listed(used.victim, 'first') and attacks-made > 0
      refuse: "{used} comes first in {me}'s attacks, or not at all."
    - if: listed(used.victim, 'sharing') and me is on-the-map and target is on-the-map and not any-range and not shares-space(target)
      refuse: "{used} needs a target in {me}'s own space."
      hint: /move into its square first.
    - if: listed(used.victim, 'true-form') and me is Changed shape
      refuse: "{me} has {used} only in its true form."
    - if: listed(used.victim, 'another') and attacks-made > 0 and last-struck = target
      refuse: "{used} cannot be aimed at the same target."

  # "target" saves against my trait, and is harmed by its fields.
  afflict:
    - let: {saved: no, used: entry, caster: me, short-by: 0}
    - if: target is not targetable or entry.once = 1 and has-saved(target, me, entry)
      stop:
    - note: "{me}'s {entry} reaches {target}."
    - {if: entry has save, do: save, as: target}
    - if: entry has damage and (not saved or entry.half = 1)
      then: {roll-damage: entry.damage, type: "{entry.type}", deal-rolled: target, half: saved}
    - {if: not saved and target is targetable, trigger: afflicts}

  # Likewise all the "targets", for whom the dice are rolled once.
  afflict-all:
    - {if: not any(targets), stop: }
    - let: {used: entry, caster: me, struck: targets}
    - each: targets
      then:
        - let: {saved: no}
        - note: "{me}'s {entry} reaches {target}."
        - {if: entry has save, do: save, as: target}
        - {if: saved, set: {struck: struck - target}}
    - let: {harmed: "if(entry.half = 1, targets, struck)"}
    - if: entry has damage and any(harmed)
      then:
        - {about: harmed, roll-damage: entry.damage, type: "{entry.type}", shown: yes}
        - deal-to-all
    - {each: "those(struck, it is targetable)", trigger: afflicts}

  topple:
    if: me is not prone and me is not down and not listed(immune, 'prone')
    mark: prone
    note: "{me} is knocked prone."

  # I lose an "amount" from my hit point maximum, "lasting" so many rounds.
  wither:
    - {if: amount <= 0 or me is dead, stop: }
    - {if: amount >= hp.max, do: die, stop: }
    - {if: "tagged('shape', me)", set: {hp.max: hp.max - amount}, note: "The hit point maximum of {me}'s shape falls by {amount}.", stop: }
    - {apply: Drained, to: me, by: me, rounds: lasting, keep: {by: drained + amount}, text: "{me}'s hit point maximum falls by {amount}."}

  # I have left the world, and no grapple reaches across.
  break-holds:
    - {each: held-by-me, do: lose-hold}
    - {let: {prisoner: me}, each: "those(everyone, affected(me, 'grappled', it))", do: lose-hold, as: target, using: {target: prisoner}}

  hold-breath:
    - set: {breath-held: yes, breathless: "if(airless, breathless + 1, 0)"}
    - if: airless and breathless = lungs + 1 and me is standing
      warn: "{me} is out of breath."
      then: {if: not stifled, apply: Gasping, to: me, by: me, while: Holding breath, text: none}
    - {if: suffocating and me is standing, note: "{me} has no breath left, and suffocates.", hurt: hp, to: me, pool: hp}
    - {if: suffocating and me is stable, do: begin-dying}

  # As my turn starts under water.
  go-under: {if: drowning and airless and me is not dead and me is not Holding breath, apply: Holding breath, to: me, text: none}

  disgorge:
    each: in-my-gullet
    then:
      - {if: target is Engulfed, remove: Engulfed, by: me, from: target, stop: }
      - {remove: Swallowed, by: me, from: target}
      - {do: topple, as: target}

  # I have gone into the spaces of the "targets".
  enter-spaces: {trigger: entering}

  # The "caster" throws me so many feet of "flight". Whoever I strike saves against the "jolt". With no map, nothing is in my way (H).
  be-flung:
    - if: me is on-the-map
      then:
        - let: {way: d8, was: square}
        - {push: flight, to: me, from: push-from(way)}
        - let: {flown: "feet-between(was, square)", bystander: in-my-way(way), saved: yes}
        - if: flown < flight and flown >= 10
          then:
            - let: {impact: "dice(flown / 10, 6)"}
            - {deal: impact, type: bludgeoning, to: me, from: caster}
            - {if: given(bystander), do: saving-throw, as: bystander, using: {ability: dex, difficulty: jolt, caster: bystander, magical: no, stake: prone}}
            - {if: not saved, then: [{deal: impact, type: bludgeoning, to: bystander, from: caster}, {do: topple, as: bystander}]}
    - topple

actions:
  rescue:
    help: Put out flames, stanch a wound, come up for air, or pull someone free of a monster
    target: anyone
    range: 0
    options:
      choice: {choices: [cut, pull], help: "Attack a web or a tendril, or break it by Strength; cut if left out"}
    require:
      tagged('rescue', target): "{target} is in no trouble that /do action:rescue can end."
    headline: "{me} comes to {target}'s rescue"
    trigger: rescued
    who: target
  soak:
    help: Stay in water until the next fight, so that an aboleth's disease lets you heal
    target: none
    between-fights: yes
    require:
      between-fights and (me is Slimed or me is Slimy skin): This is for between fights, and for one who has an aboleth's disease.
    headline: "{me} soaks in water"
    do: [{remove: Slimed, from: me, text: none}, {remove: Slimy skin, from: me, text: none}, {apply: Soaking, to: me, text: none}]

features:
  # Whoever is hit in melee from within 5 feet, or has hands laid on it, hears of that as "touched".
  Touch:
    - {for: everyone, on: hit, if: near and not ranged and not appraising, trigger: touched, who: target}
    - {on: after-action, if: lays-hands-on and not appraising, each: "those(targets, it != me)", trigger: touched, who: target}
  Swallowed:
    - {conditions: [blinded, restrained], tags: [carried, regardless]}
    - &covered
      on: attempt-against
      if: actor != me and power is not area and action is not rescue
      refuse: "{me} is inside {source}, and has total cover."
    - &sheltered {on: take-damage, if: given(attacker) and attacker != source and attacker != me, set: {damage: 0}}
    - &screened {on: take-effect, if: given(power) and power is area and actor != me, cancel: }
    - &comes-out {on: end, then: step-out}
    - &left-behind {on: teleported, remove: this}
    - &sent-away {on: effect-start, of: anyone, if: me is absent or source is absent, remove: this}
    - &taken-in {on: start, set: {swallower-shape: source.shape}}
    - &reshaped {on: "effect-start, effect-end, damaged, after-action", of: anyone, if: source is standing and source.shape != swallower-shape, do: disgorge, as: source}
    - &shut-in
      on: attempt
      if: any(targets, it != source and it != me)
      refuse: "{me} is inside {source}, and can reach nothing else."
  # It comes out with the first movement that it has (H).
  Climbing out:
    on: start, ready
    if: my-turn and me is standing
    then:
      - let: {climb: "min(this.by, left(movement))"}
      - {add-movement: 0 - climb, set: {this.by: this.by - climb}, note: "{me} spends {climb} feet in climbing out of {source}."}
      - {if: this.by = 0, remove: this, text: none}
  Engulfed:
    - {conditions: restrained, tags: [rescue, carried, regardless, airless]}
    - &holds-breath {on: turn-start, if: not breath-held and me is not dead, do: hold-breath}
    - &breathes-again {on: end, if: not airless, set: {breathless: 0}}
    - &unhealed {on: heal, if: suffocating and healing > 0, note: "{me} cannot regain hit points without breath.", set: {healing: 0}}
    - &unaided {on: attempt-against, if: "suffocating and (action is stabilize or library-name(power) = 'Spare the Dying')", refuse: "{me} cannot be stabilized without breath."}
    - *shut-in
    - *covered
    - *sheltered
    - *screened
    - *comes-out
    - *left-behind
    - *sent-away
    - *taken-in
    - *reshaped
    - {on: rescued, if: actor != me, deal: entry.damage, type: "{entry.type}", to: actor, from: source}
    - &pulled-free
      on: rescued
      do: {let: {passed: no}, do: ability-check, using: {tested: str, difficulty: entry.escape}, if: passed, remove: this}
      as: actor
      cancel:                                    # one action, one hold
  Whirled:
    - {conditions: restrained, tags: rescue}
    - *pulled-free
    - {on: teleported, if: "me is on-the-map and not in-area('Create Whirlwind', square)", remove: this}
    - {on: end, if: me is Create Whirlwind and me is on-the-map, push: 10, to: me, from: source}
  Drained:
    - tags: lowers-maximum
      on: start, arrival
      let: {more: "min(this.by - drained, hp.max - 1)"}
      set: {hp.max: hp.max - more, drained: drained + more}
    - {on: end, if: borrowed-body, apply: Drain lifted, to: me, tags: instant, text: none, else: &restored {set: {hp.max: hp.max + drained, drained: 0}}}
  # One's own body has its maximum back once a shape is left.
  Drain lifted: {on: effect-end, if: not borrowed-body, then: [*restored, {remove: this, text: none}]}
  Sapped:
    - {tags: lowers-score, modify: {str: 0 - this.by}}
    - {on: "attack-roll, weapon-damage", add: "weapon-shift(str + this.by, str)[Sapped]"}
    - {on: check-roll, add: "skill-shift(str + this.by, str)[Sapped]"}
    - {on: save-roll, if: ability is str and is-typed('str-save'), add: "(modifier(str) - modifier(str + this.by))[Sapped]"}
    - {on: fight-start, set: {sapped: this.by}}
    - {on: end, set: {sapped: 0}}
  Turning to stone:
    - {conditions: restrained, tags: regardless}
    - on: turn-end
      then:
        - {if: this.fresh, set: {this.fresh: no}, stop: }
        - let: {saved: no}
        - {do: save, using: {used: entry, caster: source}}
        - {if: not saved, apply: petrified, to: me, by: source, tags: chronic, rounds: entry.rounds}
        - remove: this
  Slowed:
    - {tags: no-reactions, modify: {speed: speed / 2 - speed, fly: fly / 2 - fly, swim: swim / 2 - swim}}
    - {on: aim, if: my-turn and not appraising and me is not Slow, do: attack-slowly}
    - {on: after-action, if: my-turn and (acted or left(bonus-action) = 0), then: [use-action, use-bonus-action, end-attacks]}
  Weakened:
    - {on: before-attack-roll, if: used is weapon and strikes-by-strength(used), disadvantage: weakened}
    - &feeble {on: "before-check-roll, before-save-roll", if: ability is str, disadvantage: weakened}
  Asleep:
    - {conditions: unconscious, tags: sleep}
    - {on: damaged, if: damage > 0, remove: this}
  Drugged:
    - {conditions: unconscious, tags: sleep}
    - {on: damaged, if: damage > 0 and entry.amount > 0, remove: this}
    - {on: effect-end, if: me is not poisoned, remove: this}
  Venom paralysis: {conditions: [poisoned, paralyzed], tags: poison}
  Venom sleep: {conditions: [poisoned, unconscious], tags: poison}
  Festering:
    - {conditions: poisoned, tags: poison}
    - &no-healing {on: heal, note: "{me} cannot regain hit points.", set: {healing: 0}}
    - &poison-each-turn {on: turn-start, if: entry has ongoing and me is not dead, deal: "entry.ongoing[{entry}]", type: poison, to: me, from: source}
  Spore sickness: [{conditions: poisoned, tags: poison}, *poison-each-turn]
  Nauseated:
    - {conditions: poisoned, tags: [poison, no-reactions]}
    - {on: after-action, if: my-turn and acted, then: use-bonus-action}
    - {on: after-action, if: my-turn and left(bonus-action) = 0, then: use-action}
  Mummy rot: [{tags: [curse, chronic, unhealing], left-out: &daily-loss what each day takes from the hit point maximum}, *no-healing]
  Unhealing: *no-healing
  Lycanthropy: {tags: [curse, chronic]}
  Nightmares: {tags: [curse, chronic, restless]}
  Diseased: [{tags: disease}, *holds-breath, *breathes-again, *unhealed, *unaided]
  Wasting: {tags: [disease, chronic, unhealing], left-out: *daily-loss, on: heal, if: heals-without-magic, note: "Only magic heals {me}.", set: {healing: 0}}
  Slimed:
    - {tags: [disease, chronic, unhealing]}
    - {on: turn-start, of: anyone, if: round >= this.by + 10, then: &sets-in [{remove: this, text: none}, {apply: Slimy skin, to: me, text: "{me}'s skin turns clear and slimy."}]}
    - {on: fight-start, then: *sets-in}
  # Only a spell of level 6 or higher cures it.
  Slimy skin:
    - {tags: [deep-disease, chronic, unhealing, rescue]}
    - {on: heal, if: not submerged, note: "{me} cannot regain hit points out of water.", set: {healing: 0}}
    - {on: rescued, set: {dry-for: 0}, note: "{me}'s skin is wet again."}
    - on: turn-start
      if: me is not dead
      then:
        - set: {dry-for: "if(submerged, 0, dry-for + 1)"}
        - {if: dry-for > 100, set: {dry-for: 1}, note: "{me}'s skin has dried.", deal: 1d12, type: acid, to: me, from: nobody}
  Soaking:
    - {tags: [deep-disease, chronic]}
    - {on: fight-start, if: not between-fights, then: [{remove: this, text: none}, {apply: Slimy skin, to: me, text: none}]}
  Fevered: {conditions: poisoned, tags: [disease, chronic], left-out: *daily-loss}
  Intoxicated:
    - {tags: curse, on: "before-check-roll, before-initiative-roll", disadvantage: intoxicated}
    - {on: before-save-roll, if: ability is wis, disadvantage: intoxicated}
  Alight:
    - {tags: rescue, on: turn-start, if: me is not dead, deal: "if(entry has ongoing, entry.ongoing, entry.damage)", type: fire, to: me, from: source}
    - &doused {on: rescued, remove: this}
  Smoldering:
    - {tags: rescue, on: turn-end, if: me is not dead, deal: "entry.ongoing[{entry}]", type: fire, to: me, from: source}
    - *doused
  Terrified:
    - conditions: frightened
    - {on: before-save-roll, each-effect: yes, if: stake is frightened and caster = source and afraid, disadvantage: "{source} is in sight"}
  Beguiled:
    - {conditions: charmed, tags: charm}
    - {on: damaged, each-effect: yes, if: damage > 0 and (entry.amount = 1 or attacker.side = source.side), do: shake-off-when-hurt}
    - &planes-apart {on: effect-start, of: anyone, if: entry.amount = 0 and off-the-plane(me) != off-the-plane(source), remove: this}
    - &outlived {on: "down, up", of: anyone, each-effect: yes, if: source is down, remove: this}   # the fallen hear of nobody else
    - {on: end, if: entry.amount = 1, do: {keep-save: entry}, using: {caster: source}}
  Enslaved:
    - {conditions: charmed, tags: [charm, no-reactions]}
    - {on: start, side-with: source}
    - *planes-apart
    - {on: end, side-with: nobody}
    - {on: damaged, if: damage > 0, do: shake-off-when-hurt}
    - *outlived
  Held fast: {on: before-attack-roll-against, each-effect: yes, if: "attacker = source and used.name = entry.name and affected(me, 'grappled', source)", advantage: it is held}
  Coiled:
    on: miss
    of: anyone
    each-effect: yes
    if: subject = source and defender = me and used.name = entry.name and affected(me, 'grappled', source)
    then: [{note: "It hits all the same, as {me} is in its coils."}, {set: {hit: yes, critical: sure-critical}}, {do: [weapon-hit, trigger: hit], as: source}]
  Crushed:
    - {on: turn-start, each-effect: yes, if: "affected(me, 'grappled', source) and me is not dead", deal: "entry.ongoing[{entry}]", type: bludgeoning, to: me, from: source}
    - &let-go {on: effect-end, if: "not affected(me, 'grappled', source)", remove: this, text: none}
  Barbed: [{on: turn-start, each-effect: yes, if: "affected(me, 'grappled', source) and me is not dead", deal: "entry.ongoing[{entry}]", type: piercing, to: me, from: source}, *let-go]
  # A rescue is an attack on the web or the tendril, whose hit points are the entry's amount, and its AC twice that.
  Bound fast:
    - {tags: rescue, on: effect-end, if: "not affected(me, 'restrained', source)", remove: this, text: none}
    - &slips-free {on: teleported, each-effect: yes, then: [{remove: restrained, by: source, from: me}, {remove: grappled, by: source, from: me}]}
    - on: take-damage                            # a blast of fire catches a web too
      each-effect: yes
      if: type is fire and given(power) and power is area and library-name(entry) = 'Webbing'
      then: [{set: {this.by: this.by + 2 * damage}}, {if: this.by >= entry.amount, note: The web burns away., remove: restrained, by: source, from: me}]
    - on: rescued
      then:
        - let: {passed: no, blow: actor.weapon.type, web: library-name(entry) = 'Webbing'}
        - if: option.choice is pull
          do: ability-check
          as: actor
          using: {tested: str, difficulty: entry.escape}
          else:
            roll: d20 + actor.weapon.attack
            against: 2 * entry.amount
            label: Attack on the {entry}
            success:
              - let: {amount: "actor.weapon.damage * if(listed('poison,psychic', blow) or web and blow is bludgeoning, 0, web and blow is fire, 2, 1)"}
              - {show: amount, label: Damage}
              - set: {this.by: this.by + amount}
        - {if: passed or this.by >= entry.amount, then: [{remove: restrained, by: source, from: me}, {remove: grappled, by: source, from: me}]}
  Smothered:
    [{conditions: blinded, tags: [carried, regardless, airless]}, *let-go, *comes-out, *slips-free, *holds-breath, *breathes-again, *unhealed, *unaided,
     &torn-out {on: "pushed, pulled", if: distance(source) > 5, remove: grappled, by: source, from: me}]
  Whelmed:
    [{conditions: restrained, tags: [rescue, carried, regardless]}, *let-go, *pulled-free, *left-behind, *torn-out, {on: end, then: [{remove: grappled, by: source, from: me}, step-out]},
     *holds-breath, *breathes-again, *unhealed, *unaided]
  Entwined: [*feeble, *let-go]
  Stuck: [{on: before-check-roll, if: action is escape, disadvantage: adhesive}, *let-go]
  Latched:
    - {tags: [rescue, ridden], on: before-attack-roll-against, each-effect: yes, if: attacker = source and used.name = entry.name, advantage: it is attached}
    - *pulled-free
    - *left-behind
    - {on: "effect-start, pushed, pulled", of: anyone, each-effect: yes, if: torn-from-source, remove: this}
    - *outlived
    - &source-left {on: "leave, up", of: anyone, each-effect: yes, if: not given(source), remove: this}
    - {on: opportunity, of: anyone, each-effect: yes, if: subject = source and target = me, cancel: }   # it goes along
    - {on: attempt, of: anyone, each-effect: yes, if: subject = source and action is attack and weapon.name = entry.name and target != me, refuse: "{source} is attached to {me}."}
    - {on: end, then: [{remove: Hooded, by: source}, {remove: Clinging, from: source, text: none}]}
  Ethereal:
    - tags: [incorporeal, ignores-rough, provokes-none, no-reactions]
    - {on: start, do: break-holds}
    - *comes-out
    - {on: attempt, if: "any(targets, it != me and it is not Ethereal)", refuse: "{me} is out of this world, and can touch nobody in it."}
    - {on: attempt-against, if: actor != me and actor is not Ethereal and power is not area, refuse: "{me} is out of this world, and cannot be reached."}
    - {on: take-damage, if: given(attacker) and attacker is not Ethereal, set: {damage: 0}}
    - {on: take-effect, if: "given(actor) and actor is not Ethereal and not (effect = 'Turned' and me is Possessing)", cancel: }
  # Under water, a rescue brings one up for air (H).
  Holding breath:
    - {tags: rescue, on: rescued, if: not stifled, set: {breathless: 0}, note: "{me} comes up for air.", remove: this, text: none}
    - {on: "turn-start, after-action", of: anyone, if: not drowning, remove: this, text: none}
    - *holds-breath
    - *breathes-again
    - *unhealed
    - *unaided
  Gasping: {tags: gasping}                       # which has default tactics come up
  No air: [{tags: airless, help: "It holds its breath, and then suffocates."}, *holds-breath, *breathes-again, *unhealed, *unaided]
  Choking: [{tags: airless, help: "It suffocates, with no breath to hold."}, *holds-breath, *breathes-again, *unhealed, *unaided]
  Hooded: [{conditions: blinded, tags: [regardless, airless]}, *source-left, *holds-breath, *breathes-again, *unhealed, *unaided]
  Corroded: {modify: {ac: 0 - this.by}}
  Rusted:
    - {on: weapon-damage, let: {pits: "times-listed(rusted, used.name)"}, if: pits > 0, add: "if(pits >= 5, 0 - damage, 0 - pits)"}
    - {on: attempt, if: "action is attack and times-listed(rusted, weapon.name) >= 5", refuse: "{me}'s {weapon} is ruined.", hint: "Attack with: another weapon, or unarmed."}
  # With amount=1 it keeps its speeds.
  Changed shape:
    - modify:
        fly: if(entry.amount = 1, fly.base, this.form = 'raven', 60, this.form = 'bat', 40, 0) - fly.base
        speed: if(this.form = 'bat', 10 - speed.base, 0)
        swim: if(this.form = 'toad', 40, 0)
    - {on: start, if: "listed('small,medium,large', this.form)", set: {size: this.form}}
    - {on: end, set: {size: this.was}}
  # What it has called stays until it falls.
  Commanding: {on: down, remove: this}
