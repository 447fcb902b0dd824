# What the spells of level 3 and above share. (H) marks a house ruling.

counters:
  other-half: square                             # of a wall's section, which stands on its first

tables:
  # The directions that march takes.
  heading-of: {north: 1, northeast: 2, east: 3, southeast: 4, south: 5, southwest: 6, west: 7, northwest: 8}

formulas:
  nimbler: check-bonus('Acrobatics') > check-bonus('Athletics')
  cut-off(who, other): who != other and (who is absent or other is absent or parted(who, other))
  # A burst, or a cube that has a range, goes out from where it is aimed, and all else from me.
  out-of-its-way(who): >-
    if(power has burst and is-square(area) and me is not absent and who is not Wall section, who != me and who is absent or sheltered(power, area, who),
    power has cube and power has range and is-square(area) and who != me and me is not absent and who is not Wall section, who is absent or not open-path(area, who.square),
    cut-off(me, who))
  parted(who, other): walled-off(who, other) and who is not Wall section and other is not Wall section
  spellproof(who): >-
    (who is absent or caster is absent and power has no range) and who != caster or kept-off(who)
  kept-off(who): who is Antimagic Field and (power is spell or power.magic = 1) or power is spell and globe-stops(who, caster)
  globe-stops(who, from): who is Globe of Invulnerability and from is not Globe of Invulnerability and power.level <= who.globe-level
  # Whether the power is sent to a square, and so needs a clear path there.
  sent-afar: (action is cast or action is use) and is-square(area) and power has range and not travels-by-magic(power) and not repeats(power)
  aimed-at-the-sphere: library-name(power) = 'Disintegrate' or library-name(power) = 'Dispel Magic'
  ends-focus: option.name = '' or lasting-spell(me, option.name) = focus
  spell-named: entry-called(lasting-spell(me, option.name))
  hounds-named: those(called-by(spell-named), it is Watchdog)
  planar(who): kind-in(who, 'celestial,elemental,fey,fiend')
  rating-of(built): eighths(built-in-stat(built, 'cr'))
  is-a(built, kinds): listed(kinds, built-in-stat(built, 'creature'))
  own-rating(who): if(who.cr = '', 8 * who.level, eighths(who.cr))
  pack-of(built): if(rating-of(built) <= 2, 8, rating-of(built) <= 4, 4, rating-of(built) <= 8, 2, 1) * (1 + levels-above / 2)
  drawn-within(feet): wall-length(choice) > 0 and wall-length(choice) <= feet
  new-sections: those(everyone, it is Part of a wall and it is not Wall section)
  distance-to(spot): feet-between(square, spot)
  thrown-at: if(option.square != '', as-square(option.square), any(targets), target.square, square)
  # With no map, whoever is fighting me hand to hand is within reach (H).
  at-hand: those(everyone, it is not me and it is targetable and (adjacent(it) or not measured(it) and (it = engaged or it.engaged = me)))

conditions:
  # On another plane, or sealed in. It keeps its square on the map (H).
  absent:
    - tags: no-reactions
      on: attempt
      if: any(targets, it is not me) or sent-afar and not stands-on(me, area)
      refuse: "{me} is cut off from everyone, and can touch nobody."
    - on: attempt-against
      if: actor is not me and power is not area and not (me is Resilient Sphere and aimed-at-the-sphere)
      refuse: "{me} is out of all reach."
    - {on: aim-against, if: attacker is not me, cancel: }
    - {on: before-damage, if: attacker is not me and attacker is not nobody, cancel: }
    - {on: effect-start, do: break-holds}

actions:
  dismiss:
    help: End your concentration, or for an action a spell that can be dismissed
    options:
      name: {names: spell, help: The spell; what you concentrate on if left out}
      which: {kind: group, friends: yes, help: "Of several hounds, the one to end"}
    spends: if(ends-focus, 'none', 'action')
    require:
      (option.name = '' and focus != '') or lasting-spell(me, option.name) != '': "{me} has no such spell to end."
      ends-focus or spell-named.dismiss = 1: {refuse: "{spell-named} cannot be dismissed, and runs its course.", hint: Dispel Magic or the GM can end it.}
      ends-focus or left(action) > 0 and not hindered: Ending that spell takes an action.
      given(option.which) or count(hounds-named) < 2: "Each is a casting of its own. Say one with which:, of {hounds-named}."
      not given(option.which) or count(option.which) = 1 and first(option.which) in hounds-named: "which: names one hound of that spell's."
    headline: "{me} ends a spell"
    do:
      - {if: ends-focus, do: [trigger: dismissing, end-concentration], stop: }
      - {if: count(hounds-named) > 1, send-away: first(option.which), else: {end-spell: "lasting-spell(me, option.name)"}}
  throw:
    help: Throw the globe of a Freezing Sphere, or the bead of a Delayed Blast Fireball
    target: optional-several
    range: none
    options:
      target: {help: "At whom; with no map, all whom it catches"}
      square: {help: "Or at which square, such as C2"}
      by: {choices: [hand, sling], help: A globe can also be slung}
    require:
      tagged('throwable', me): "{me} has no globe or bead to throw."
    headline: "{me} makes a throw"
    do: [let: {held-globe: me is Frozen globe}, trigger: thrown]
  hand-over:
    help: Give the globe of a Freezing Sphere to a neighbor, or with no target set it down
    target: optional
    range: 0
    spends: none
    require:
      me is Frozen globe: "{me} has no globe."
    headline: "{me} lets go of the globe"
    trigger: handed-over
  # What it names is a tag of whoever has that.
  toggle:
    help: Turn a magic item's power, or a cloud form, on or off
    target: none
    options:
      what: {choices: [Boots of Speed, Flame Tongue, Potion of Gaseous Form, Sun Blade, Sword of Sharpness, Wind Walk], required: yes, help: Which}
    spends: if(option.what = 'Wind Walk', 'action', option.what = 'Sword of Sharpness', 'none', 'bonus action')
    require:
      tagged(option.what, me): "{me} has no {option.what} to turn on or off."
    headline: "{me} uses {option.what}"
    trigger: toggled

rules:
  # I call a "number" of some "form", which roll initiative as one, or follow "at-heel" on mine.
  # Those that are left come back in each fight while the spell lasts, unhurt (H).
  conjure:
    - {apply: Conjured, to: me, rounds: power.rounds, keep: {slot: slot, form: form, number: number, at-heel: given(at-heel), health: "''"}, text: none}
    - {summon: "{form}", count: number, at: area, with: "if(given(at-heel), me, first(called-by(power)))", while: Conjured}

  # I try to end what "caster" has "used", a spell of the level "amount".
  try-dispel:
    - if: library-name(used) = 'Prismatic Wall'
      then: [{if: caster.layers-gone < 6, note: Only the wall's last layer can be dispelled.}, stop]
    - if: library-name(used) = 'Antimagic Field' or library-name(used) = 'Wall of Stone' and caster.focus != used.name
      note: "{used} cannot be dispelled."
      stop:
    - let: {passed: amount <= slot}
    - {if: not passed, note: "{used} is of level {amount}.", do: ability-check, using: {tested: casting-of(power), difficulty: 10 + amount}}
    - if: passed
      note: "{used} is dispelled."
      then: {if: target is Wall section, do: [end-spell: used.name], as: caster, else: undo-spell}

  # The follow-up of my entry needs neither range nor sight.
  reach-afar: {if: following-up, alter: {range: 10000, sight: 0}}

  bar-divination: {if: power.school is divination and not for-user-alone(power) and power.self = 0, refuse: "{me} is hidden from divination."}

  # A beast keeps its spells, so that those which last go on working.
  cast-nothing:
    if: action is cast and not repeats(power) or action is ready and to-ready is spell
    refuse: "{me} cannot cast spells as a beast."

  take-control: {apply: Puppet, until: source-turn-end, keep: {borrowed: target.gm-owned}}

  # A d10 decides my turn.
  act-confused:
    - if: me is not standing or hindered
      stop:
    - let: {whim: d10}
    - show: whim
      label: Confusion
      verdict: "{if(whim = 1, 'wanders off', whim <= 6, 'does nothing', whim <= 8, 'lashes out', 'acts as it will')}"
    - {if: whim = 1, march: d8}
    - let: {near-enough: "those(everyone, it in at-hand or it is not me and it is targetable and measured(it) and in-reach(melee-weapon, it) and distance(it) <= melee-weapon.reach)"}
    - if: whim >= 7 and whim <= 8 and any(near-enough)
      let: {foe: "if(count(near-enough) = 1, first(near-enough), first(sorted(near-enough, d100)))"}
      then: [use-action, {if: melee-weapon is unarmed, perform: attack, at: foe, else: strike-back}, stop]
    - {if: whim <= 8, then: forfeit-turn}

  # My weapon ends up at a "spot". What is no spell's doing outlasts the spell.
  let-go:
    if: property(me.weapon, 'simple') or property(me.weapon, 'martial')
    let: {entry: nothing, power: nothing}
    apply: Disarmed
    to: me
    keep: {arm: me.weapon.name, spot: spot}
    text: "{me} loses hold of {me.weapon}."

  # I run from my effect's source, if I can move at all.
  bolt: {if: me is standing and not hindered and current-speed > 0 and not cornered(source), then: [use-action, extra-movement, flee-from: source]}

  # I save against a "difficulty", or lose my concentration.
  keep-focus:
    - let: {saved: no}
    - {do: saving-throw, using: {ability: con, stake: "''", peril: "'concentration'", purpose: "'to keep concentration'"}}
    - {if: not saved, do: end-concentration}

  # The cloud of my entry goes 10 feet further from me, unless a wind is in its way.
  drift:
    if: is-square(center(library-name(entry), me))
    let: {was: "center(library-name(entry), me)", onward: "beyond(was, me, 10)"}
    then: {if: "not behind('Wind Wall', was, onward)", shift: "{library-name(entry)}", at: onward}

  # For whoever has made a wall, as anyone is about to act.
  mind-the-wall:
    if: >-
      power is not area and any(targets, parted(subject, it)) and not (given(choice) and choice = 'force' and library-name(power) = 'Disintegrate') or
      subject.sent-afar and not open-path(subject.square, area)
    refuse: "A wall stands in {subject}'s way."

  stay-shut-in:
    if: me is not on-the-map and listed('move,dash,disengage', action)
    refuse: "{me} is shut in by {entry}."

  lay-clear-wall:
    - if: choice is dome
      then: {place: "{library-name(power)}", ring: 15, blocks: moves, rounds: power.rounds, keep: {slot: slot}}
      stop:
    - if: wall-length(choice) = 0
      then: {place: "{library-name(power)}", blocks: moves, rounds: power.rounds, keep: {slot: slot}}
      else: [let: {targets: targets - targets}, {place: "{library-name(power)}", at: nobody, blocks: moves, rounds: power.rounds, keep: {slot: slot}}, lay-along: choice]

  # It is "lasting-for" so many rounds, or with 0 until something ends it.
  lay-opaque-wall:
    - if: choice = 'ring'
      then: {place: "{library-name(power)}", ring: 10, blocks: [moves, sight], rounds: lasting-for, keep: {slot: slot}}
      stop:
    - if: wall-length(choice) = 0
      then: {place: "{library-name(power)}", blocks: [moves, sight], rounds: lasting-for, keep: {slot: slot}}
      else: [let: {targets: targets - targets}, {place: "{library-name(power)}", at: nobody, blocks: [moves, sight], rounds: lasting-for, keep: {slot: slot}}, lay-along: choice]

  clear-the-wall:
    - let: {beyond-it: choice != 'near side'}
    - {each: "those(inside(library-name(power)), it is on-the-map)", do: [step-aside: caster.square], as: target}

  # The objects that stand for my wall last as long as it does.
  join-sections:
    - note: "It can be broken: {new-sections}."
    - {each: new-sections, apply: Wall section, rounds: lasting-for, keep: {slot: slot, due: round + power.rounds}, text: none}

  # In a section's effect: ice leaves its chill at a "spot", or with no map for the "targets".
  leave-a-gap:
    - breach: spot
    - {if: power.type is cold, place: Frigid air, at: spot, cube: 5, rounds: "max(this.due - round, 1)", keep: {slot: this.slot}}

  # A throw goes no more than the "farthest".
  may-throw:
    - if: option.square != '' and not is-square(thrown-at)
      refuse: "{option.square} is no open square of the map."
    - if: option.square = '' and not any(targets)
      refuse: Say where with square:, or at whom with target:.
    - if: distance-to(thrown-at) > farthest
      refuse: "That is {distance-to(thrown-at)} feet away, and it goes {farthest}."
    - if: is-square(thrown-at) and not clear-line(square, thrown-at)
      refuse: A wall is in the way.

  # In an effect that keeps a "ward-dc": I roll what is "tested" to get free, in place of the usual escape.
  struggle:
    - let: {passed: no}
    - {do: ability-check, using: {difficulty: this.ward-dc}}
    - {if: passed, remove: this}

library:
  trait Part of a wall:
    feature: {on: take-effect, if: effect != 'Wall section', cancel: }

features:
  Wall section:
    - on: down
      let: {power: entry, caster: source, actor: source, targets: "those(everyone, it is not on-the-map and affected(it, library-name(entry), source))"}
      then:
        - {do: leave-a-gap, using: {spot: square}}
        - {if: is-square(other-half), do: leave-a-gap, using: {spot: other-half}}
        - {if: me is not on-the-map, remove: "{library-name(entry)}", from: source}
        - {remove: this, text: none}
    - {on: end, then: vanish}

  Conjured:
    - {tags: elsewhere, on: fight-start, summon: "{this.form}", count: this.number, with: "if(this.at-heel, me, first(called-by(entry)))", while: this}
    - on: fight-start                            # they come with the "health" that they were left
      let: {nth: 0}
      each: called-by(entry)
      set: {nth: nth + 1}
      then: {if: "portion(this.health, nth) > 0", set: {target.hp: "min(portion(this.health, nth), target.hp)"}, shown: no}
    - on: damaged, down, after-action
      of: ally
      let: {health: "''"}
      then: [{each: "those(called-by(entry), it is standing)", set: {health: "'{health} {target.hp}'"}}, {if: health != this.health, set: {this.health: health}}]
    - on: down
      of: ally
      if: subject in called-by(entry)
      then: [set: {this.number: this.number - 1}, {if: this.number = 0, remove: this}]

  # It picks the weapon up when it is back there, or with no map once a turn has passed without fear (H).
  Disarmed:
    - {on: attempt, if: action is attack and weapon.name = this.arm, refuse: "{me} has lost hold of {weapon}."}
    - {on: moved, if: "me is on-the-map and feet-between(square, this.spot) <= 5 and not afraid", remove: this}
    - {on: turn-end, if: "feet-between(square, this.spot) <= 5 and not afraid", remove: this}

  # It fights for its master's side, played by whoever played it.
  Dominated:
    - {conditions: charmed, on: "start, fight-start", side-with: source}
    - {on: end, side-with: nobody, remove: Puppet}
    - {on: "effect-start, effect-end", if: effect = 'Calm Emotions' or effect = 'Dominated', then: {if: me is charmed, side-with: source, else: {side-with: nobody, remove: Puppet}}}
    - {on: damaged, if: damage > 0 and me is targetable, each-effect: yes, do: shake-off-when-hurt}
  # A player's character stays in its player's hands, who is to do as told (H).
  Puppet:
    - {on: start, if: this.borrowed, played-by: source}
    - {on: end, if: this.borrowed, played-by: nobody}

  # At 0 hit points a borrowed shape ends, and the rest of the damage goes to one's own.
  Turning back:
    for: everyone
    on: dropping
    if: tagged('shape', me)
    then: [set: {through: through - hp}, {remove: all, tag: shape}, drop-shape: me]
