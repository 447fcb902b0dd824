# What all spells share. Most are only fields, which the rule land plays. (H) marks a house ruling.
# Whatever a spell leaves ends with its caster's concentration, and that ends once nothing is left.

stats:
  shape-wounds: {min: 0, optional: yes, lasts: yes, quiet: yes, help: the hit points that a shape which outlasts a fight has lost}

counters:
  struck-by: {kind: word, reset: every-turn}     # the spells that have struck it in this turn
  not-again: {kind: word, reset: every-turn}     # a spell whose follow-up must wait for a later turn
  lapsing: {kind: word, reset: every-turn}       # a spell whose concentration the blast at hand has broken
  regrown: {kind: flag, reset: every-turn}       # Regenerate has given this turn's hit point
  aided: number                                  # what Aid and Heroes' Feast have added to its hit point maximum
  shape-aided: number                            # and to that of the shape that it has taken

formulas:
  kind-in(who, kinds): >-
    listed(kinds, who.creature) or who.kin = 'fey' and listed(kinds, 'fey') or listed(kinds, 'demon') and listed(who.kin, 'demon') or
    listed(kinds, 'web-walker') and who is Web Walker or listed(kinds, 'elf') and (listed(who.kin, 'elf') or who.level-in-elf > 0)
  level-in-elf: level-in(elf)
  works-on(what, who): (what.only = '' or kind-in(who, what.only)) and (what.except = '' or not kind-in(who, what.except)) and not too-lifeless(what, who)
  # An object has no mind and no life, unless it is a plant. True Polymorph, which the willing do not save against, takes one too.
  too-lifeless(what, who): >-
    who is object and (what.only != '' or listed(what.except, 'construct') and who.creature is not plant or
    what.school is enchantment or listed('int,wis,cha', save-ability(what)) and what.willing = 0)
  # It is immune to the power's damage, or with none to its condition.
  shrugs-off(who): >-
    if(power has damage, listed(who.immune, power.type) and power has no damage2 and condition-of(power) = '',
    condition-of(power) != '' and listed(who.immune, condition-of(power)))
  suits(who): works-on(power, who) and not out-of-its-way(who) and not spellproof(who)
  can-cast(spell): can-pay(spell) and free-to-cast(spell)
  free-to-cast(spell): not encumbered and not tagged('no-spells', me) and (spell.silent = 1 or not tagged('silenced', me)) and not forgotten(spell)
  # A new shape keeps the spells of the old only so that those which last go on working.
  forgotten(spell): me is True Polymorph and not built-in-has(shape, spell.name)
  # A duration that goes by the slot, in place of the "usual" one, as Extended Spell leaves it.
  extended(span, usual): max(span, min(span * power.rounds / usual, 14400))
  # In an effect that keeps a "form" from an earlier fight: what that adds to initiative, which is rolled before it is taken again.
  form-initiative: if(shape = '', modifier(as-number(built-in-stat(this.form, 'dex'))) - modifier(dex), 0)
  # The sources of the damage that I am taking.
  blows: if(given(darts) and me in darts and type = power.type, count(darts), 1)
  sustains(who, other): who != other and (affected(other, who.focus, who) or affected(other, 'Warding Bond', who) or other.summoner = who)
  sustains-any(who, group): (who is concentrating or who is Warder) and any(group, sustains(who, it))
  sustained-by-any(who, group): any(group, sustains(it, who))
  grounded: not flying and me is not Levitate and me is not Aloft
  # The feet between two of whom a spell holds one up. Whoever flies is as high as it needs to be.
  altitude(who): if(who is Aloft, 100, who is Raised, 20, 0)
  head-height(who): altitude(who) + 5 * max(size-rank(who.size) - 2, 0)
  air-between(one, other): >-
    if(altitude(one) = 0 and one.flying or altitude(other) = 0 and other.flying, 0,
    max(altitude(one) - head-height(other), altitude(other) - head-height(one), 0))
  # How far the power or the action at hand reaches. An area reaches any height.
  power-reach: if(power is area or power has wall or power has cube, 10000, max(power.range, 5))
  action-reach: >-
    if(action is attack, longest-reach(weapon),
    action is cast or action is use, power-reach,
    listed('grapple,shove,assist,stabilize,wake,rescue,berry,hand-over', action), 5, 10000)
  aimed-at-a-point: >-
    power is area or not any(targets, it is not me) and
    (power.school is conjuration or listed('Fabricate,Knock,Major Image,Passwall', library-name(power)))
  # Whether I see the point where the power is aimed. With no map, one whom I see there will do.
  sees-aim: sees-square(if(is-square(area), area, square)) or any(targets, it is not me and not measured(it) and sees(me, it))
  # Whether I see a spot from which a move of so many feet brings something beside the target.
  sees-way-to(feet): sees-square(target.square) or sees-square(nearer(target.square, square, feet + 5))
  unseen-allies: those(allies, me is on-the-map and not in-view(me, it))
  is-this(other): other.name = entry.name
  attacking: action is attack or action is grapple or action is shove
  following-up: is-this(power) and typed-slot = 0 and repeats(power)
  clouds: "'Fog Cloud,Stinking Cloud,Cloudkill,Incendiary Cloud,Fetid Cloud'"
  # Whether someone perceives me in a way that no illusion deceives.
  undeceived(who): max(who.blindsight, who.truesight, if(tagged('witch-sight', who), 30, 0)) >= max(distance(who), 1)
  # A humanoid with no class, no scales and no armor listed wears metal if its AC is 15 or more before Dexterity (H).
  metal-armor: >-
    heavy-armor > 0 or medium-armor > 12 or trait('metal-armor') or
    not armored and class = '' and creature is humanoid and kin != 'lizardfolk' and ac.base - modifier(dex) >= 15
  sees-around: >-
    me is not blinded and me is not unconscious and me is not down and not tagged('eyeless', me) and not tagged('fog', me) and
    (not tagged('darkness', me) or truesight > 0 or tagged('devils-sight', me))

actions:
  wake:
    help: Shake someone out of a magical sleep
    target: anyone
    range: 0
    require:
      tagged('sleep', target): "{target} is in no sleep that shaking ends."
    headline: "{me} shakes {target} awake"
    do: {remove: all, tag: sleep}

rules:
  # CASTING

  may-cast:
    - if: power has again and not-again = power.name and repeats(power)
      refuse: "{power} cannot be used again until {me}'s next turn."
    - if: power.minutes > 0 and round > 1 and not repeats(power)
      refuse: "{power} takes {power.minutes} min to cast. Cast it between fights, or in round 1 as having been cast beforehand."
    - if: power has apart
      each: targets
      then: {if: "any(targets, it != target and distance(it, target) > power.apart)", refuse: "The targets of {power} must be within {power.apart} feet of each other."}
    - may-aim-there
    - if: power has moves and repeats(power) and choice != 'move' and spell-gap(power) > power.moves
      refuse: "That is {spell-gap(power)} feet from {me}'s {power}, which reaches {power.moves}."
      hint: "{if(power has attack, 'choice:move brings it nearer. ', '')}To cast it afresh, give slot:."

  may-aim-there:
    if: power.sight = 1 and aimed-at-a-point and not sees-aim
    refuse: "{me} cannot see where {power} is aimed."

  may-affect:
    - if: too-lifeless(power, target)
      refuse: "{power} works only on a creature, and {target} is an object."
    - if: power.only != '' and not kind-in(target, power.only)
      refuse: "{power} works only on a creature of the type {power.only}, which {target} is not."
    - if: power.except != '' and kind-in(target, power.except)
      refuse: "{power} does nothing to a creature of the type {target.creature}."
    - if: power.sight = 1 and target is not me and not sees(me, target) and not (me is Borrowed senses and sees(if(any(lender), first(lender), familiar), target))
      refuse: "{me} cannot see {target}, as {power} needs."

  invoke:
    - let: {used: power, caster: me, magical: power is spell or power.magic = 1, critical: no, lands: no, again: "if(given(again), again, repeats(power))"}
    - if: power is spell and not again and not given(completing)
      then: [{if: power.concentration = 1, do: end-concentration}, trigger: casting]
    - {if: power.concentration = 1 and not again, do: concentrate}
    - {if: power.minutes > 0 and not again and not between-fights, note: "It takes {power.minutes} min, and so was cast beforehand."}
    - {if: again, trigger: follow-up}
    - {if: power has rays, let: {targets: "spread(targets, power.rays + power.more-targets * levels-above)"}}
    - land
    - {if: levels-above > 0 and not again, keep-slot: power}

  # In a feature: I cast its spell as a reaction, at "targets".
  react:
    - let: {power: entry, actor: me, again: no, slot: 0}
    - about: me
    - pay-slot: power
    - invoke

  land:
    if: power has attack and any(targets) and first(targets) != me
    then: {if: power has rays, do: land-rays, else: power-attacks}
    else: land-on

  # A friend for whom this passes does not hold up an area that is planned, or played by tactics.
  is-unaffected:
    - let: {unaffected: "not works-on(power, target) or gm-owned and shrugs-off(target)"}
    - trigger: sparing
    - {if: not unaffected, refuse: "{power} works on {target}."}

  # What answers one ray may leave me unable to loose the next.
  land-rays: {each: targets, if: not incapable, do: power-attacks, using: {targets: target}}

  gets-through: {let: {caster: me}, then: {if: kept-off(target), refuse: "{power} is kept from {target}."}}

  tell-kept-off:
    if: target is not secret
    note: "{if(target is Antimagic Field, 'The Antimagic Field', 'The Globe of Invulnerability')} keeps {power} from {target}."

  land-on-the-ground:
    - each: those(targets, not it.grounded and it is not secret)
      note: "{target} is off the ground."
    - {do: land-on, using: {targets: "those(targets, it.grounded)"}}

  # The power lands on its targets. If an attack roll "lands" it, a save is only for what it leaves.
  land-on:
    - each: those(targets, not reaches(it))      # they have fallen since it was aimed
      note: "{target} is down, so {power} does nothing to it."
      set: {targets: targets - target}
    - if: power is not friendly
      provoke: targets
    - let: {struck: "those(targets, suits(it))"}
    - {if: count(struck) < count(targets), then: {each: "those(everyone, it in targets and kept-off(it))", do: tell-kept-off}}
    - if: power is spell and power is harmful and power is not area and not lands
      each: those(everyone, it in struck)          # a ward may keep it off, or turn it on another
      let: {share: "those(struck, it = target)"}
      set: {struck: struck - target}
      trigger: aim-against
      who: target
      then: {set: {struck: "struck + spread(target, count(share))"}}
    - let: {harmed: struck}
    - let: {hits-first: lands and power is lasting}
    - {if: power has save and not hits-first, do: land-saves}
    - if: power has damage and any(harmed)
      then: {if: power has rays and not lands, do: land-darts, else: land-damage}
    - {if: power has save and hits-first, set: {struck: "those(struck, it is targetable)"}, do: land-saves}
    - if: power.clears is dead                   # first, as the dead take no healing
      let: {raised: "those(struck, it is 'dead')"}
      each: raised
      remove: dead
    - if: power has heal and any(struck)
      do: land-healing
    - each: struck
      then:
        - if: power has clears and target not in raised
          remove: "{power.clears}"
          missing:
            note: "{target} has no {power.clears} to clear."
        - if: target is targetable
          bestow: power
    - about: nobody
      summon: power
      trigger: landed

  # A blast strikes all at once, so one who keeps up a spell on another of the "harmed" is hurt after that one.
  # Some may be "guarded" in their turn, and their spells end only when all have been hurt.
  deal-to-all:
    - let: {last: "those(harmed, sustains-any(it, harmed))"}
    - let: {guarded: "those(last, sustained-by-any(it, last) and it is not summoned)"}
    - set: {harmed: "harmed - last + sorted(last, if(sustained-by-any(it, last), 0, 1))"}
    - deal-to-each
    - {each: guarded, if: target.lapsing != '', do: end-lapsed, as: target}

  deal-to-each: {each: harmed, let: {saved: target not in struck}, deal-rolled: target, half: saved}

  end-lapsed: [end-spell: lapsing, set: {lapsing: "''"}]

  land-saves:
    - set: {struck: sorted(struck), harmed: struck}
    - each: those(harmed, power.willing = 0 or it is enemy)
      let: {saved: no}
      do: save
      as: target
      if: saved
      set: {struck: struck - target}
    - if: power.half = 0
      set: {harmed: struck}

  # Darts that need no roll strike together, so each target loses its share at once. Each is still one of its "blows" (H).
  land-darts:
    each: those(everyone, it in harmed)
    let: {darts: "those(harmed, it = target)"}
    roll-damage: with-more(power.damage, power.damage, count(darts) - 1)
    type: "{power.type}"
    deal-rolled: target

  # WHAT A SPELL LEAVES

  # The effect of the spell's own name. Of two, that from the higher slot counts.
  lay:
    apply: "{library-name(power)}"
    to: target
    rounds: power.rounds
    keep: {slot: slot}
    strength: slot

  lay-on-me: {each: "me + those(targets, it = steed and for-user-alone(power))", do: lay}

  # In an effect or an area: its spell's own fields strike me.
  strike:
    - let: {power: entry, used: entry, caster: source, actor: source, target: me, slot: this.slot, magical: yes, saved: no}
    - if: me is not targetable or not suits(me)
      stop:
    - note: "{entry} catches {me}."
    - {if: power has save, do: save}
    - if: power has damage and (not saved or power.half = 1)
      do: {roll-damage: upcasted(power.damage), type: "{power.type}", plus: further-damage, deal-rolled: target, half: saved}
      as: source
    - if: not saved and me is targetable
      do: {bestow: power, to: target}
      as: source

  strike-once:
    if: not listed(struck-by, entry.name)
    set: {struck-by: "'{struck-by},{entry.name}'"}
    do: strike

  # In an effect: I save against its spell again.
  resave:
    - note: "{me} tries to shake off {entry}."
    - {do: save, using: {used: entry, caster: source}}

  shake-off: [let: {saved: no}, resave, {if: saved, remove: this}]

  # The same, once for each of the blows that have just hurt me.
  shake-off-when-hurt:
    - let: {saved: no}
    - resave
    - {if: blows > 1, each: "foremost(darts, blows - 1)", then: {if: not saved, do: resave}}
    - {if: saved, remove: this}

  # In an effect that holds me up.
  reach-across:
    if: not any-range and any(targets, (subject = me or it = me) and air-between(subject, it) > action-reach)
    refuse: "{me} hangs in the air, out of reach."

  # The fallen hear only of what is aimed at them, and of a power with no action.
  reach-the-fallen:
    if: air-between(me, actor) > if(given(power), power-reach, any-range, 10000, action-reach)
    refuse: "{me} hangs in the air, out of reach."

  lift-off:
    - let: {lifted: me}
    - each: those(everyone, air-between(me, it) > 5 and not (it in struck))
      then: [lose-hold, {do: lose-hold, as: target, using: {target: lifted}}]

  # As I aim at the target, where one of us is held up.
  aim-across:
    - let: {gap: "air-between(me, target)"}
    - {if: gap > 5, set: {near: no, sure-critical: no}}
    - {if: "used is weapon and used has range and gap > max(used.reach, 5)", set: {ranged: yes, far: far or gap > used.range}}

  fall-prone:
    if: me is not prone and not listed(immune, 'prone')
    mark: prone
    note: "{me} falls prone."

  # The body that I have now gains or loses, to have what the "gifts" on me add to its hit points.
  fit-gifts:
    - let: {gifts: 0}
    - trigger: gifts
    - let: {rise: "gifts - if(borrowed-body, shape-aided, aided)"}
    - {if: rise = 0, stop: }
    - {if: borrowed-body, set: {shape-aided: gifts}, else: {set: {aided: gifts}}}
    - set: {hp.max: hp.max + rise}
    - {if: rise > 0 and me is not down, set: {hp: hp + rise}}
    - {if: rise > 0 and me is down and given(rousing), heal: rise}   # it is no healing, but brings up the fallen

  # In the effect of a gift. A sheet keeps wounds, but no fewer than 1 hit point: what that forgives is "owed".
  owe-gifts: {if: not borrowed-body, set: {this.owed: "max(aided + 1 - hp - coming, 0)"}}

  # In the next fight, they raise my hit points again.
  regain-gifts:
    - let: {gifts: 0}
    - trigger: gifts
    - let: {rise: gifts - aided}
    - if: rise > 0
      let: {fill: "if(hp = 0, 0, hp = hp.max, rise, max(rise - this.owed, 0))"}
      then: {set: {hp.max: hp.max + rise, hp: hp + fill, aided: gifts}, shown: no}

  # In an effect that has given me a shape with hit points of its own, which is "fresh" unless it comes from an earlier fight.
  settle-in-shape:
    - {if: this.fresh, set: {this.fresh: no, shape-wounds: 0}}
    - set: {shape-aided: 0, shape-withheld: 0}
    - fit-gifts
    - fit-exhaustion
    - {set: {hp: "max(hp - shape-wounds, 1)"}, shown: no}
    - unclench

  note-wounds: {if: shape != '' and shape-wounds != hp.max - hp, set: {shape-wounds: hp.max - hp}}

  leave-shape: [drop-shape: me, fit-gifts, fit-exhaustion, unclench]

  # The coils or jaws that restrained someone are gone with the body that had them.
  unclench: {each: "those(held-by-me, affected(it, 'restrained', me))", do: lose-hold}

  # After damage: what is left of the temporary hit points that an effect "gave", unless others have replaced them.
  track-temporary: {set: {this.gave: "if(temp + damage > this.gave, 0, temp)"}}

  # As it ends, I lose those.
  lose-temporary:
    if: temp > 0 and temp <= this.gave
    set: {temp: 0}
    note: "{me} loses the temporary hit points."

features:
  A shape's rest: {for: everyone, on: long-rest, if: shape-wounds > 0, set: {shape-wounds: 0}}
  Casting is noticed: {for: everyone, on: casting, if: me is hidden and action is not cast, remove: hidden}
  Fire in the webs: {for: everyone, on: landed, if: power.type is fire and power is area, set-alight: "'Web'"}
