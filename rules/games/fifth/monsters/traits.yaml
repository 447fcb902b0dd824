# Monsters' traits. A monster gives one its figures: "trait Charge: feet=20 with=Tusk damage=1d6 save=str/11".
library:
  trait Legendary Action:
    feature:
      - {on: turn-start, if: legendary < legendary.max, then: refill-legendary}
      - on: turn-end
        of: anyone
        if: legendary > 0 and subject != me and legendary-choice != ''
        offer: "{me} may take a legendary action: {legendary-choice}. For another, decline and /use it."
        auto: yes
        perform: use
        with: "{legendary-choice}"
        at: legendary-targets
        square: legendary-square
  trait Legendary Resistance:
    stats: uses=3
    feature:
      on: failed-save
      if: not saved
      offer: "{me} has failed the save."
      auto: not given(used) or stake != '' and stake is not prone or used is lasting and used has no damage or used.level >= 5 or 4 * hp <= hp.max
      set: {saved: yes}
      note: The save succeeds instead.
  ability Parry: reaction=1 ac=+2 melee=1

  trait Charge:
    feature:
      - &sets-out {on: turn-start, set: {set-out: square, last-stop: square}}
      # Whoever backs off and comes on again has run from where it turned.
      - &turns-about
        on: moved
        then:
          - {if: "feet-between(last-stop, square) >= feet-between(set-out, square)", set: {set-out: last-stop}}
          - set: {last-stop: square}
      # With no map, it is a charge if the two were not yet in melee (H).
      - &runs-up
        on: aim
        set:
          charging: >-
            my-turn and used.name = entry.with and
            if(measured(target), feet-moved >= entry.feet and target not in within(entry.feet, set-out), engaged != target and target.engaged != me)
      - {on: weapon-damage, if: charging, extra: entry.damage}
      - &bowls-over
        on: hit
        if: charging and entry has save and target is standing
        then:
          - let: {saved: no}
          - {do: saving-throw, as: target, using: {ability: str, difficulty: save-difficulty(entry), magical: no, stake: prone}}
          - {if: not saved, push: entry.amount, to: target, do: topple, as: target}
  trait Pounce: &pounce
    feature: [*sets-out, *turns-about, *runs-up, *bowls-over, {on: hit, if: charging and (target is prone or target is dying), set: {opening: yes, last-struck: target}}]
  trait Trampling Charge: *pounce
  trait Rampage:
    feature:
      - {on: aim, set: {last-struck: "if(target is standing, target, nobody)"}}
      - {on: hit, if: my-turn and not ranged and last-struck = target and target is down and not opening, set: {opening: yes}, then: {add-movement: speed / 2}}
  ability Aggressive:
    help: It moves up to its speed toward the target, an enemy whom it sees.
    stats: bonus=1 range=1000 sight=1
    is: harmful
    urgent: left(movement) = 0 and not acted and not any(enemies, distance(it) < max(distance(target), 10))
    require: {me is on-the-map: It needs a map.}
    do: [walk: current-speed, stop-short]
    feature:
      on: attempt
      if: action is use and is-this(power) and me is on-the-map
      then: [{if: target is not enemy, refuse: "{entry} goes toward an enemy."}, may-walk: current-speed]
  trait Reckless:
    feature:
      - {on: before-attack-roll, rider: attack, if: my-turn and not attacked-yet and not ranged and me is not Wide open, auto: allowed and 2 * hp > hp.max, offer: yes, advantage: reckless, apply: Wide open, to: me, until: source-turn-start}
      - {on: "hit, miss", set: {attacked-yet: yes}}
      - {on: attempt, if: my-turn and attacked-yet and me is not Wide open and riding(entry.name), refuse: Reckless goes on the first attack of a turn.}
    features:
      Wide open:
        - {on: before-attack-roll, if: my-turn and not ranged, advantage: reckless}
        - {on: before-attack-roll-against, advantage: the target is reckless}
  trait Martial Advantage: {stats: damage=2d6, feature: {on: weapon-damage, once: turn, if: ally-beside(target), extra: entry.damage}}
  trait Surprise Attack:
    stats: damage=2d6
    feature:
      - &marks-the-surprised {on: turn-start, of: anyone, if: subject is surprised, set: {subject.caught-out: yes}}
      - {on: attack-damage, if: ambushed(target), extra: entry.damage}
  trait Ambusher: {feature: [*marks-the-surprised, {on: before-attack-roll, if: ambushed(target), advantage: Ambusher}]}
  trait Assassinate:
    feature:
      - {on: before-attack-roll, if: round = 1 and my-turn and still-to-act(target), advantage: Assassinate}
      - {on: aim, if: target is surprised, set: {sure-critical: yes}}
  trait Blood Frenzy: {feature: {on: before-attack-roll, if: not ranged and target.hp < target.hp.max, advantage: Blood Frenzy}}
  trait Grappler: {feature: {on: before-attack-roll, if: holding(target), advantage: Grappler}}
  trait Siege Monster: {feature: {on: deal-damage, if: target is object, set: {damage: damage * 2}}}
  trait Savage blade: {help: A critical hit rolls its dice three times., feature: {on: weapon-damage, if: critical and used.name = entry.with, add: entry.damage, then: [{let: {more: entry.damage}}, {extra: more, type: "{used.type2}"}]}}
  trait Measured blows: {help: Its second attack depends on its first., feature: [{on: hit, set: {last-struck: target}}, {on: miss, if: entry.amount = 1, set: {last-struck: target}}]}
  trait On the wing:
    help: Its weapon "with" is one of several attacks only while it flies.
    feature:
      - {on: attempt, if: action is attack and weapon.name = entry.with and attacks-made > 0 and not flying, refuse: "{weapon} is part of {me}'s Multiattack only while it flies."}
      - {on: after-action, if: action is attack and weapon.name = entry.with and not flying, then: end-attacks}
  trait Nimble Escape: {feature: {tags: [quick-disengage, quick-hide]}}
  trait Shadow Stealth: {feature: [{tags: quick-hide-in-dark}, {on: check-roll, if: tested = 'Stealth' and in-shadow, add: 2}]}
  trait Flyby: {feature: {tags: provokes-none}}
  trait Reactive: {feature: {on: turn-start, of: anyone, then: regain-reaction}}
  trait Reactive Heads:
    feature: {on: aim, if: opportunity and heads-used < 4 + heads-grown, set: {heads-used: heads-used + 1}, then: regain-reaction}
  trait Invisibility: {feature: {on: fight-start, apply: invisible, to: me}}

  trait Regeneration:
    help: It regains its amount as its turn starts, unless a type of damage in "except" has hurt it. With once=1 it does so even at 0.
    stats: amount=10
    feature:
      - {on: lessened, if: "damage > 0 and listed(entry.except, type)", set: {scorched: yes}}
      - {on: lessened, if: entry.once = 1 and me is down and in-the-flesh, set: {damage: 0}}
      - {on: down, if: entry.once = 1 and me is foe and in-the-flesh and not scorched and not killed, then: [end-dying, mark: stable, take-turns, note: "{me} will rise unless acid or fire stops it."]}
      - on: turn-start
        then:
          - if: me is not dead and in-the-flesh and not scorched and hp < hp.max and (hp > 0 or entry.once = 1) and not (me is Vampire Weaknesses and (in-sunlight or rule.ground is running-water))
            explain: "{me} regenerates."
            let: {naturally: yes}
            heal: entry.amount
          - {if: entry.once = 1 and hp = 0 and me is stable, do: die}
          - set: {scorched: no}
  trait Relentless:
    stats: amount=7
    feature: {on: dropping, once: fight, if: not given(undamaged) and damage <= entry.amount, set: {through: hp - 1}, note: "{me} is relentless, and stays at 1."}
  trait Undead Fortitude:
    feature:
      - {on: take-damage, if: type is radiant and damage > 0, set: {scorched: yes}}
      - {on: damaged, set: {scorched: no}}
      - on: dropping
        if: not scorched and not critical-hit and not given(undamaged)
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {ability: con, difficulty: 5 + damage, magical: no, stake: "''", purpose: "'for Undead Fortitude'"}}
          - {if: saved, set: {through: hp - 1}}
  trait Misty Escape:
    feature: {on: down, if: in-the-flesh and not killed and not in-sunlight and rule.ground is not running-water, then: [end-dying, mark: stable, {apply: Ethereal, to: me, text: "{me} turns to mist, and flees to its resting place."}]}
  trait Acid Absorption: {stats: except=acid, feature: &absorbs {on: take-damage, if: "listed(entry.except, type) and damage > 0 and in-the-flesh", heal: damage, set: {damage: 0}}}
  trait Fire Absorption: {stats: except=fire, feature: *absorbs}
  trait Lightning Absorption: {stats: except=lightning, feature: *absorbs}
  trait Aversion of Fire:
    feature: {on: take-damage, if: type is fire and damage > 0, apply: Shaken, to: me, until: bearer-turn-end}
    features: {Shaken: {on: "before-attack-roll, before-check-roll", disadvantage: fire has hurt it}}
  trait Freeze:
    feature: {on: take-damage, if: type is cold and damage > 0, apply: Frozen, to: me, until: bearer-turn-end, modify: {speed: -20, swim: -20}}
  trait Swarm:
    feature: {tags: [swarm, mingles], on: heal, note: A swarm regains no hit points., set: {healing: 0}}
  trait Mist:
    feature:
      - {tags: mingles, on: before-save-roll, if: "listed('str,dex,con', ability)", advantage: mist}
      - {on: resistance, if: given(attacker) and attacker != me and not magical and not (given(used) and used.magic = 1), set: {immunity: yes}}
      - {on: after-action, each: held-by-me, do: lose-hold}
      - on: attempt
        if: not listed('move,wait', action) and not (action is use and listed('Shapechanger,Legendary move', library-name(power)))
        refuse: "{me} is mist, and can only move or change shape."
  trait Soft belly: {help: It has its amount less AC while prone., feature: {if: me is prone, modify: {ac: 0 - entry.amount}}}
  trait Flailing:
    help: Its dice say how many attacks its action has.
    feature:
      - {on: action, if: action is attack and my-turn and attacks-made = 1, then: [{let: {amount: entry.damage}}, {show: amount, label: Attacks}, {set: {attacks: amount}}]}
      - {on: turn-end, set: {attacks: maximum(entry.damage)}}
  trait Shrinking glaive: {help: In a smaller form its glaive has one die., feature: {on: wield, if: used.name = 'Glaive' and size is not large, set: {weapon-die: 10}}}
  trait Forewarned:
    help: It begins a fight having cast Mage Armor, Stoneskin and Mind Blank.
    feature: {on: fight-start, if: me is not Mage Armor, then: [{perform: cast, with: Mage Armor, at: me, using: &earlier {beforehand: yes}},
      {perform: cast, with: Stoneskin, at: me, using: *earlier}, {perform: cast, with: Mind Blank, at: me, using: *earlier}]}
  trait Calls its kin:
    help: Conjure Elemental brings only what "with" names.
    feature: {on: attempt, if: action is cast and library-name(power) = 'Conjure Elemental' and choice != entry.with, refuse: "{me} can conjure only this: {entry.with}.", hint: "Name it with choice:."}
  trait Pierced by the good:
    help: Piercing from a good creature's magic weapon is doubled. Player characters count as good, unless the GM gives them the effect "Not good" (H).
    feature: {on: resistance, if: "type is piercing and magical and given(striker) and striker = attacker and attacker is hero and attacker is not 'Not good'", set: {vulnerability: yes}}
  trait Multiple Heads:
    feature:
      - &wakeful {on: before-save-roll, if: "against-any('blinded,charmed,deafened,frightened,stunned,unconscious') and heads-grown > -4", advantage: its heads}
      - {on: take-damage, if: type is fire and damage > 0, set: {scorched: yes}}
      - on: damaged
        then:
          - {if: turn-damage < 25 and turn-damage + damage >= 25, set: {heads-grown: heads-grown - 1, heads-lost: heads-lost + 1}, note: "One of {me}'s heads dies."}
          - set: {turn-damage: turn-damage + damage}
          - {if: heads-grown <= -5 and me is not dead, do: die}
      - on: turn-end
        then:
          - {if: heads-lost > 0 and not scorched and me is standing and in-the-flesh, note: "{me} grows {2 * heads-lost} heads.", set: {heads-grown: heads-grown + 2 * heads-lost}, heal: 20 * heads-lost}
          - set: {heads-lost: 0, scorched: no}
      - {on: "turn-start, damaged", set: {attacks: "min(max(5 + heads-grown, 1), 12)"}}
  trait Two Heads: &two-heads {feature: [*wakeful, &keen {on: before-check-roll, if: tested = 'Perception', advantage: keen senses}]}
  trait Two-Headed: *two-heads
  trait Berserk:
    help: With once=1, /do action:calm can end it.
    feature:
      - {on: turn-start, if: me is standing and in-the-flesh and hp <= entry.amount and me is not Gone berserk and me is not Calmed, roll: d6, against: 6, label: Berserk, success: {apply: Gone berserk, to: me}}
    features:
      Gone berserk:
        - {tags: berserk, on: turn-start, then: {if: hp = hp.max, remove: this, else: {note: "{me} is berserk, and attacks whoever is nearest."}}}
        - {on: damaged, if: hp > 0 and hp + damage >= hp.max, remove: this}
        - {on: attempt, if: action is attack and any(nearest-seen) and target not in nearest-seen, refuse: "{me} is berserk, and must attack whoever is nearest."}
        - {on: attempt-against, if: action is calm and entry.once = 0, refuse: "Nothing calms {me}."}
      Calmed: {on: damaged, if: damage > 0, remove: this, text: none}
  trait Split:
    feature:
      - {on: take-damage, if: type is lightning or type is slashing, set: {cloven: yes}}
      - on: damaged                              # once the rest of the blow has been taken
        if: cloven
        then:
          - set: {cloven: no}
          - if: size-rank(size) >= 2 and hp >= 10 and left(reaction) > 0 and not incapable
            then: [use-reaction, {set: {size: "if(size is medium, 'small', size is large, 'medium', 'large')"}}, {split-into: entry.with}]

  trait Dark Devotion: {feature: {on: before-save-roll, if: "against-any('charmed,frightened')", advantage: Dark Devotion}}
  trait Sure-Footed: {feature: {on: before-save-roll, if: stake is prone and (ability is str or ability is dex), advantage: Sure-Footed}}
  trait Duergar Resilience: {feature: {on: before-save-roll, if: "magical and used is spell or peril is poison or against-any('poisoned,charmed,paralyzed')", advantage: Duergar Resilience}}
  trait Turn Resistance: {feature: {on: before-save-roll, if: stake = 'turned' and creature is undead, advantage: Turn Resistance}}
  trait Turn Defiance:
    feature: {on: before-save-roll, of: anyone, if: "stake = 'turned' and (subject = me or listed(subject.kin, 'ghoul') and distance(subject) <= 30)", advantage: Turn Defiance}
  trait Steadfast:
    feature:
      - {on: take-effect, if: effect is frightened and ally-in-sight, cancel: }
      - {on: "moved, after-action, turn-start", of: anyone, if: me is frightened and ally-in-sight, apply: Steadied, to: me}
    features:
      Steadied:
        - {on: start, suppress: frightened}
        - {on: "moved, after-action, turn-start", of: anyone, if: not ally-in-sight, remove: this}
        - {on: end, unsuppress: frightened}
  trait Immutable Form: {feature: {on: take-effect, if: "tagged('shape') or listed('petrified,Gaseous Form,Enlarge/Reduce', effect) or listed('Gaseous Form,Enlarge/Reduce', library-name(power))", cancel: }}
  trait Freedom of Movement:
    feature:
      - {on: fight-start, apply: Unhindered, to: me, tags: [ignores-rough, unslowed], text: none}
      - {on: take-effect, if: effect is restrained and (power is spell or power.magic = 1), cancel: }
      - {on: turn-start, if: escape-dc > 0, then: [break-free, {add-movement: -5}]}
  trait Web Walker: {feature: {tags: ignores-web, on: take-effect, if: "effect = 'Web' or power.name = 'Web'", cancel: }}
  trait Ice Walk:
    feature:
      - tags: [ignores-ice-storm, ignores-sleet-storm]
      - {on: turn-start, if: rule.ground is snow, apply: Sure on ice, to: me, rounds: 1, tags: strides, text: none}
  trait Resists spells: {feature: {on: resistance, if: given(power) and power is spell, set: {resistance: yes}}}
  trait Limited Magic Immunity:
    feature:
      - {on: before-save-roll, if: magical, advantage: Limited Magic Immunity}
      - {on: casting, of: enemy, if: power is spell and (slot > 6 or power.name = potent-spell), set: {potent-spell: "if(slot > 6, power.name, '')"}}
      - {on: casting, of: enemy, if: power is spell and slot <= 6 and me in targets, set: {targets: targets - me}, note: "So low a spell does nothing to {me}."}
      - {on: resistance, if: given(power) and power is spell and attacker is enemy and slot <= 6, set: {immunity: yes}}
      - {on: take-effect, if: "given(power) and power is spell and actor is enemy and power.level <= 6 and power.name != potent-spell", cancel: }
  trait Reflective Carapace:
    feature:
      - on: aim-against
        if: used is spell and attacker != me and (used has attack and is-shot(used) and used.melee = 0 or library-name(used) = 'Magic Missile')
        then:
          - let: {reflected: no}
          - deflect
          - {if: reflected and used has attack, redirect: attacker, stop: }
          - {if: reflected, do: land-darts, as: attacker, using: {harmed: "spread(attacker, count(share))"}}
          - cancel
      - on: casting
        of: anyone
        if: power has line and subject != me and me in targets
        then:
          - let: {reflected: no}
          - deflect
          - set: {targets: targets - me}
          - {if: reflected, set: {targets: targets + subject}}
  trait Antimagic Susceptibility:
    feature:
      - {on: effect-start, if: "effect = 'Antimagic Field'", apply: incapacitated, to: me}
      - {on: effect-end, if: "effect = 'Antimagic Field'", remove: incapacitated}
      - on: dispelled
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {ability: con, difficulty: "spell-figure(caster, power, 'spell-dc')", magical: yes, stake: unconscious}}
          - {if: not saved, apply: unconscious, to: me, rounds: 10}
  trait Rock Catching:
    feature:
      on: take-damage
      if: given(used) and used.name = 'Rock' and type is bludgeoning and left(reaction) > 0 and not incapable
      then:
        - use-reaction
        - let: {saved: no}
        - {do: saving-throw, using: {ability: dex, difficulty: 10, magical: no, stake: "''", purpose: "'to catch it'"}}
        - {if: saved, set: {damage: 0}}
  trait Damage Transfer:
    feature:
      on: take-damage
      if: damage > 0 and not covers(immune) and any(everyone, holding(it) or affected(it, 'Latched', me))
      then:
        - {deal: damage - damage / 2, type: "{type}", to: "first(those(everyone, holding(it) or affected(it, 'Latched', me)))", shown: yes}
        - set: {damage: damage / 2}

  trait Heated Body:
    feature: &burns {on: touched, if: in-the-flesh, note: "{me}'s {entry} burns {attacker}.", deal: entry.damage, type: "{entry.type}", to: attacker}
  trait Fire Form:
    feature:
      - *burns
      - tags: mingles
        on: entering
        if: in-the-flesh
        each: those(targets, not it.singed)
        then: [{set: {target.singed: yes}}, afflict, {if: target is targetable, apply: Alight, to: target}]
  trait Fire Aura:
    feature: [*burns, {on: turn-start, if: me is standing and in-the-flesh, do: afflict-all, using: {targets: caught-within(5)}}]
  trait Corrode Metal: &corrodes
    left-out: &mended harm to weapons and armor lasting past the fight
    feature: &rusts
      on: damaged
      if: in-the-flesh and given(striker) and attacker = striker and attacker != me and hit and not magical and (not ranged or used has reach) and if(entry has damage, wrought(used), metal(used))
      do: rust
      as: attacker
  trait Rust Metal: *corrodes
  trait Corrosive Form: {left-out: *mended, feature: [*burns, *rusts]}
  trait Barbed Hide: {feature: {on: turn-start, if: me is standing and in-the-flesh, each: "those(everyone, affected(me, 'grappled', it))", do: afflict}}
  trait Death Burst: &bursts
    feature:
      - {on: down, if: me is not stable and in-the-flesh, do: afflict-all, using: {targets: caught-within(entry.feet)}}
      - &inflicts {on: afflicts, if: used.name = entry.name and entry.inflicts != '', apply: "{entry.inflicts}", to: target, rounds: entry.amount}
  trait Death Throes: *bursts
  trait Stench:
    stats: once=1 inflicts=poisoned
    feature:
      - {on: turn-start, of: anyone, if: "in-the-flesh and subject is standing and close-to(subject, entry.feet) and not listed(subject.immune, 'poisoned')", do: afflict, using: {target: subject}}
      - &for-a-round {on: afflicts, if: used.name = entry.name, apply: "{entry.inflicts}", to: target, until: bearer-turn-start}
  trait Fear Aura:
    stats: once=1 inflicts=frightened
    feature:
      - {on: turn-start, of: enemy, if: "subject is standing and not incapable and close-to(subject, entry.feet)", do: afflict, using: {target: subject}}
      - *for-a-round
  trait Horrific Appearance:
    stats: once=1 repeat=1 inflicts=frightened
    feature:
      - on: turn-start
        of: anyone
        if: in-the-flesh and me is not Disguised and subject is standing and subject.creature is humanoid and subject is not Terrified and close-to(subject, entry.feet) and meets-gaze(subject)
        do: afflict
        using: {target: subject}
      - {on: afflicts, if: used.name = entry.name, apply: Terrified, to: target, rounds: 10}
  trait Unnerving Mask:
    stats: inflicts=frightened
    feature:
      - {on: turn-start, of: enemy, spends: reaction, if: "subject is standing and close-to(subject, entry.feet) and beheld-by(subject) and sees(me, subject)", do: afflict, using: {target: subject}}
      - {on: afflicts, if: used.name = entry.name, apply: Unnerved, to: target}
    features: {Unnerved: [{conditions: frightened}, {on: turn-end, remove: this}]}
  trait Petrifying Gaze:
    help: With amount=5, a save that fails by so much petrifies at once. /do action:avert looks away from it, and action:mirror turns it back.
    stats: inflicts=petrified magic=1
    feature:
      - {tags: gaze, on: mirrored, do: afflict, using: {target: me}}
      - on: turn-start, looks-up
        of: enemy
        if: subject is standing and not incapable and subject is not petrified and not listed(subject.immune, 'petrified') and subject is not Turning to stone and close-to(subject, entry.feet) and meets-gaze(subject) and sees(me, subject)
        do: afflict
        using: {target: subject}
      - on: afflicts
        if: used.name = entry.name
        then: {if: entry.amount > 0 and short-by >= entry.amount, apply: petrified, to: target, tags: chronic, else: {apply: Turning to stone, to: target, keep: {fresh: yes}}}
  trait Aberrant Ground:
    feature:
      - {on: fight-start, place: Doughy ground, around: me, radius: 10, affects: others, rough: yes}
      - {on: turn-start, of: anyone, if: "in-the-flesh and subject is standing and subject.grounded and close-to(subject, 10)", do: afflict, using: {target: subject}}
      - {on: afflicts, if: used.name = entry.name, apply: Mired, to: target, until: bearer-turn-start}
    features: {Doughy ground: {tags: ground}, Mired: {modify: {speed: -speed, fly: -fly, swim: -swim}}}
  trait Gibbering:
    feature:
      - {on: turn-start, of: anyone, if: "subject is standing and heard-by(subject) and not incapable and me is not blinded and close-to(subject, 20)", do: afflict, using: {target: subject}}
      - on: afflicts
        if: used.name = entry.name
        do:
          - use-reaction
          - let: {babble: d8}
          - {show: babble, label: Gibbering, verdict: "{if(babble <= 4, 'does nothing', babble <= 6, 'wanders off', 'lashes out')}"}
          - {if: babble >= 7, let: {reached: all-near(melee-weapon.reach)}, then: {if: any(reached), do: strike-back, using: {foe: "first(sorted(reached, d20))"}}}
          - {if: babble = 5 or babble = 6, march: d8}
          - forfeit-turn
        as: target
  trait Gullet:
    help: What it has swallowed takes its damage as its turn starts. Its amount of damage from inside, in one turn, calls for its save. Its feet are the way out of its corpse.
    feature:
      - {on: turn-start, if: me is standing and in-the-flesh, each: in-my-gullet, deal: "entry.damage[inside {me}]", type: "{entry.type}", to: target}
      - {on: damaged, if: attacker in in-my-gullet, set: {turn-damage: turn-damage + damage}}
      - on: turn-end
        of: anyone
        if: entry.amount > 0 and turn-damage >= entry.amount
        then:
          - let: {saved: no}
          - {do: saving-throw, using: {ability: con, difficulty: save-difficulty(entry), magical: no, stake: "''", purpose: "'to keep it down'"}}
          - {if: not saved, do: disgorge}
      - on: down
        then: [{let: {freed: in-my-gullet}}, disgorge, {if: entry.feet > 0, each: freed, apply: Climbing out, to: target, keep: {by: entry.feet}, text: none}]
      - {on: leave, do: disgorge}
  trait Drains life:
    help: What its entry "with" deals comes off the hit point maximum, unless any save is made. A long rest ends that, but not with amount=1.
    feature:
      on: dealt-damage
      if: given(used) and (used.name = entry.with or used.name = 'Bonus {entry.with}')
      then:
        - let: {saved: no, amount: "if(entry has type, drunk, damage)"}
        - {if: entry has save and target is not dead, do: save, as: target, using: {used: entry, caster: me}}
        - {if: not saved, do: wither, as: target, using: {lasting: "if(entry.amount = 1, 1000000, 4800)"}}
        - {if: entry has type, heal: amount, to: me}
  trait Drinks blood:
    feature: {on: lessened, of: anyone, if: type is necrotic and attacker = me, set: {drunk: damage}}
  trait Drowns:
    feature: {on: turn-start, if: me is standing and in-the-flesh, each: held-by-me, do: afflict}
  trait Engulfs:
    help: Two hits on one target in a turn engulf it.
    feature:
      - on: hit
        then:
          - set: {hits-landed: "if(last-struck = target, hits-landed + 1, 1)", last-struck: target}
          - {if: hits-landed = 2 and size-rank(target.size) <= 2 and target not in smothered-by-me and target is targetable, perform: use, with: Engulf, at: target}
      - {on: turn-start, if: me is standing and in-the-flesh, each: smothered-by-me, do: afflict}

  trait Sunlight Sensitivity:
    feature:
      - {on: before-attack-roll, if: in-sunlight, disadvantage: sunlight}
      - {on: before-check-roll, if: in-sunlight and tested = 'Perception', disadvantage: sunlight}
  trait Sunlight Weakness: {feature: {on: "before-attack-roll, before-check-roll, before-save-roll, before-initiative-roll", if: in-sunlight, disadvantage: sunlight}}
  trait Light Sensitivity:
    feature:
      - {on: before-attack-roll, if: not in-shadow, disadvantage: bright light}
      - {on: before-check-roll, if: not in-shadow and tested = 'Perception', disadvantage: bright light}
  trait Vampire Weaknesses:
    feature:
      - {on: "before-attack-roll, before-check-roll, before-initiative-roll", if: in-sunlight, disadvantage: sunlight}
      - {on: turn-start, if: me is standing and in-sunlight, deal: 20, type: radiant, to: me}
      - {on: turn-end, if: me is standing and rule.ground is running-water, deal: 20, type: acid, to: me}
  trait Water Susceptibility: {feature: {on: turn-end, if: underwater and feet-moved > 0, deal: feet-moved / 5, type: cold, to: me}}
  trait Echolocation: {feature: {if: me is deafened, modify: {blindsight: 0 - blindsight}}}
  trait Blind Senses: {feature: {tags: eyeless, if: me is deafened, modify: {blindsight: 10 - blindsight}}}
  trait Eyeless: {help: It is blind beyond its blindsight., feature: {tags: eyeless}}
  trait Illumination:
    stats: feet=10
    feature: {on: "fight-start, turn-start", if: gloomy and me is not Glow and me is not invisible and me is standing, apply: Glow, to: me, keep: {bright: entry.feet, dim: entry.feet}, text: none}
    features: {Glow: [{on: down, remove: this, text: none}, {on: effect-start, if: me is invisible, remove: this, text: none}]}
  trait Stone Camouflage: {feature: {on: before-check-roll, if: tested = 'Stealth' and rule.ground is rock, advantage: camouflage}}
  trait Snow Camouflage: {feature: {on: before-check-roll, if: tested = 'Stealth' and rule.ground is snow, advantage: camouflage}}
  trait Underwater Camouflage: {feature: {on: before-check-roll, if: tested = 'Stealth' and underwater, advantage: camouflage}}
  trait Incorporeal Movement: {feature: {tags: incorporeal, on: turn-end, if: in-a-wall and me is standing and me is not Ethereal, note: "{me} is inside a wall.", deal: 1d10, type: force, to: me}}
  trait Mucous Cloud:
    help: Its victim is taken to keep to water between fights, and to begin one on land with a full breath.
    stats: save=con/14
    feature: [{on: touched, if: underwater and in-the-flesh, do: afflict, using: {target: attacker}}, {on: afflicts, if: used.name = entry.name, apply: Diseased, to: target, rounds: 600 * d4}]
  trait Adhesive:
    help: It starts as an object, and its weapon from the library's Adhesive blow sticks only then.
    feature: {on: fight-start, apply: Changed shape, to: me, keep: {form: "'object'", was: size}, text: none}
  trait Air Form: &fluid {feature: {tags: mingles}}
  trait Water Form: *fluid
  trait Spell Storing: {left-out: add the stored spell to its sheet with innate=1 uses=1}
  trait Earth Glide: &burrows {left-out: "going through the map's walls, for which the GM uses /map place"}
  trait Tunneler: *burrows
  trait Flows: {left-out: "passing a gap that is narrower than its space, for which the GM uses /map place"}
  trait Grasping Tendrils:
  trait Keen Smell: {feature: *keen}
  trait Keen Hearing: {feature: {on: before-check-roll, if: tested = 'Perception' and me is not deafened, advantage: keen senses}}
  trait Keen Sight: {feature: {on: before-check-roll, if: tested = 'Perception' and me is not blinded, advantage: keen senses}}
  trait Acute Senses: {feature: *keen}
  trait Keen Hearing and Smell: {feature: *keen}
  trait Keen Hearing and Sight: {feature: *keen}
  trait Keen Sight and Smell: {feature: *keen}
  trait Web Sense:
    feature: {on: "moved, after-action, turn-start", of: anyone, if: "in-area('Web', square)", each: "those(enemies, it is hidden and it is Web)", do: locate}
  trait Iron Scent:
    feature: {on: "moved, after-action, turn-start", of: anyone, each: "those(enemies, it is hidden and distance(it) <= 30 and (it.metal-armor or metal(it.weapon)))", do: locate}
  trait Inscrutable:
    feature: {on: attempt-against, if: actor is enemy and power.school is divination, refuse: "{me} is immune to any divination that it refuses."}
  trait Shielded Mind: {feature: {tags: undetectable}}
  trait Hold Breath: {help: "Under water it holds its breath for its amount of minutes, or for 15."}
  trait Magic Weapons: {feature: &enchanted {on: wield, set: {magical: yes}}}
  trait Angelic Weapons: {feature: *enchanted}
  trait Hellish Weapons: {feature: *enchanted}

  # These are in its figures already, or for the GM to tell of.
  trait Amphibious:
  trait Probing Telepathy:
  trait Heated Weapons:
  trait Brute:
  trait False Appearance:
  trait Amorphous:
  trait Spider Climb:
  trait Standing Leap:
  trait Running Leap:
  trait Sense Magic:
  trait Elemental Demise:
  trait Speak with Beasts and Plants:
  trait Wakeful:
  trait Transparent: {left-out: "going unnoticed while it is still, for which the GM gives it the condition hidden"}
  trait Ooze Cube: {left-out: "walking into it, on purpose or unawares"}
  trait Ethereal Sight:
  trait Water Breathing:
  trait Mimicry:
  trait Rejuvenation:
  trait Hellish Rejuvenation:
  trait Telepathic Bond:
  trait Faultless Tracker:
  trait Ignited Illumination:
  trait Variable Illumination:
  trait Tail Spike Regrowth:
  trait Labyrinthine Recall:
  trait Beast of Burden:
  trait Night Hag Items:
  trait Limited Telepathy:
  trait Divine Awareness:
  trait Limited Amphibiousness:
  trait Shark Telepathy:
  trait Shriek:
  trait Ephemeral:
  trait Treasure Sense:

counters:
  cloven: flag                                   # the blow at hand is one that splits it
  drunk: {kind: number, reset: every-turn}       # the necrotic part of its bite
  potent-spell: word                             # an enemy's latest with a slot above level 6
  rusted: word                                   # its weapons' names, once for each time

formulas:
  # What a body does by itself, it does not do as a statue.
  in-the-flesh: me is not petrified
  ally-in-sight: any(allies, distance(it) <= 30 and sees(me, it))
  gazes(who): who is Petrifying Gaze or who is Horrific Appearance
  meets-gaze(who): beheld-by(who) and (who is surprised or who is not Averted)
  wrought(arm): arm is not unarmed and (property(arm, 'simple') or property(arm, 'martial'))
  metal(arm): wrought(arm) and not listed('Club,Greatclub,Quarterstaff,Whip,Net', arm.name)

rules:
  rust:
    - set: {rusted: "'{rusted},{used.name}'"}
    - let: {pits: "times-listed(rusted, used.name)"}
    - {apply: Rusted, to: me, by: me, text: "{me}'s {used} corrodes: {if(pits >= 5, 'it is ruined', '-{pits} to its damage')}."}

  # I set "reflected".
  deflect:
    - {roll: d6, against: 6, label: Reflective Carapace, says: {success: reflected, failure: turned aside}, success: {set: {reflected: yes}}}

actions:
  avert:
    help: Look away from gazes from your next turn on, or look again
    spends: none
    require:
      me is Averted or any(allies, gazes(it)) or any(enemies, gazes(it)): Nobody here has a gaze to look away from.
    headline: "{me} {if(me is Averted, 'looks up', 'looks away')}"
    do: {if: me is Averted, then: [{remove: Averted, from: me, text: none}, trigger: looks-up], else: {apply: Averted, to: me, text: none}}
  mirror:
    help: Show a basilisk or a medusa its reflection
    target: one
    range: 30
    require:
      target is Petrifying Gaze: "{target} has no gaze to turn back."
      not target.in-shadow and not target.incapable and sees(target, me): "{target} must see the mirror, in bright light."
    headline: "{me} holds a mirror up to {target}"
    trigger: mirrored
    who: target
  calm:
    help: "As a flesh golem's maker, end its frenzy: Persuasion against 15"
    target: anyone
    range: 60
    require:
      target is Gone berserk and target is not deafened and target != me: "{target} is not berserk, or cannot hear."
    headline: "{me} tries to calm {target}"
    do: [{let: {passed: no}}, {do: ability-check, using: {tested: "'Persuasion'", difficulty: 15}}, {if: passed, remove: Gone berserk, from: target, apply: Calmed, to: target}]

features:
  Averted: {tags: averted, on: before-attack-roll, if: target is Horrific Appearance, disadvantage: looking away}
