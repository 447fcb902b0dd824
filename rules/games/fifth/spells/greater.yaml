# What the spells of level 3 and above share. (H) marks a house ruling.

tables:
  # The directions that march takes.
  heading-of: {north: 1, northeast: 2, east: 3, southeast: 4, south: 5, southwest: 6, west: 7, northwest: 8}

formulas:
  nimbler: check-bonus('Acrobatics') > check-bonus('Athletics')
  cut-off(who, other): who != other and (who is absent or other is absent or walled-off(who, other))
  spellproof(who): >-
    (power is spell or power.magic = 1) and who is Antimagic Field or
    power is spell and who is Globe of Invulnerability and caster is not Globe of Invulnerability and power.level <= who.globe-level
  ends-focus: option.name = '' or lasting-spell(me, option.name) = focus
  planar(who): kind-in(who, 'celestial,elemental,fey,fiend')
  rating-of(built): eighths(built-in-stat(built, 'cr'))
  is-a(built, kinds): listed(kinds, built-in-stat(built, 'creature'))
  own-rating(who): if(who.cr = '', 8 * who.level, eighths(who.cr))
  pack-of(built): if(rating-of(built) <= 2, 8, rating-of(built) <= 4, 4, rating-of(built) <= 8, 2, 1) * (1 + levels-above / 2)
  # With no map, whoever is fighting me hand to hand is within reach (H).
  at-hand: those(everyone, it is not me and it is targetable and (adjacent(it) or not measured(it) and (it = engaged or it.engaged = me)))

conditions:
  # On another plane, or sealed in. It keeps its square on the map (H).
  absent:
    - on: attempt
      if: any(targets, it is not me)
      refuse: "{me} is cut off from everyone, and can touch nobody."
    - on: attempt-against
      if: actor is not me and power is not area and not (me is Resilient Sphere and library-name(power) = 'Disintegrate')
      refuse: "{me} is out of all reach."
    - {on: aim-against, if: attacker is not me, cancel: }
    - {on: before-damage, if: attacker is not me and attacker is not nobody, cancel: }

actions:
  dismiss:
    help: End a spell of yours. One that needs concentration takes no action
    options:
      name: {help: The spell; what you concentrate on if left out}
    spends: none
    require:
      (option.name = '' and focus != '') or lasting-spell(me, option.name) != '': "{me} has no such spell to end."
      ends-focus or left(action) > 0 and not hindered: Ending that spell takes an action.
    headline: "{me} ends a spell"
    do: {if: ends-focus, do: end-concentration, else: [use-action, end-spell: "lasting-spell(me, option.name)"]}

rules:
  # I call a "number" of some "form". Those that are left come back in each fight while the spell lasts, unhurt (H).
  conjure:
    - {apply: Conjured, to: me, rounds: power.rounds, keep: {slot: slot, form: form, number: number}, text: none}
    - {summon: "{form}", count: number, at: area, while: Conjured}

  # I try to end what "caster" has "used", a spell of the level "amount".
  try-dispel:
    - let: {passed: amount <= slot}
    - {if: not passed, note: "{used} is of level {amount}.", do: ability-check, using: {tested: casting, difficulty: 10 + amount}}
    - {if: passed, note: "{used} is dispelled.", then: undo-spell}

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
    - if: whim >= 7 and whim <= 8 and any(at-hand)
      then: [use-action, {perform: attack, at: "if(count(at-hand) = 1, first(at-hand), first(sorted(at-hand, d100)))"}, stop]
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
  bolt: {if: me is standing and not hindered and current-speed > 0, then: [use-action, extra-movement, flee-from: source]}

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
    if: power is not area and any(targets, walled-off(subject, it)) and not (given(choice) and choice = 'force' and library-name(power) = 'Disintegrate')
    refuse: "A wall stands in {subject}'s way."

  stay-shut-in:
    if: me is not on-the-map and listed('move,dash,disengage', action)
    refuse: "{me} is shut in by {entry}."

  # A wall that is laid on someone puts them on its far side (H).
  clear-the-wall:
    each: those(inside(library-name(power)), it is on-the-map)
    push: 5

features:
  Conjured:
    - {on: fight-start, summon: "{this.form}", count: this.number, while: this}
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
    - {on: damaged, if: damage > 0 and me is standing, then: [let: {saved: no}, resave, {if: saved, remove: this}]}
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
