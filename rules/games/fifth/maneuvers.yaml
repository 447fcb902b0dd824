# Grappling, shoving, dropping prone, two weapons, Ready and opportunity attacks. (H) marks a house ruling.

formulas:
  best-footing: if(check-bonus('Acrobatics') > check-bonus('Athletics'), 'Acrobatics', 'Athletics')
  not-too-large(who): size-rank(who.size) <= size-rank(size) + 1
  may-spring(who): >-
    (this.holds-spell = 0 or focus = 'a readied spell') and (not given(this.awaited) or this.awaited = who) and
    sees(me, who) and not charmed-by(who) and could-strike(this.held, who)

actions:
  grapple:
    help: "In place of one attack: Athletics against the target's Athletics or Acrobatics"
    target: one
    range: 0
    options:
      roll: &edge {choices: [advantage, disadvantage], help: Advantage or disadvantage that the bot cannot know of}
    require:
      not-too-large(target): "{target} is more than one size larger than {me}."
      not affected(target, 'grappled', me): "{me} is holding {target} already."
    headline: "{me} tries to grapple {target}"
    do:
      - let: {passed: no}
      - wrestle
      - {if: passed, apply: grappled, by: me, tags: wrestled, else: {note: "{target} slips free."}}
  shove:
    help: "In place of one attack: knock someone prone, or push them 5 feet"
    target: one
    range: 0
    options:
      choice: {choices: [prone, away], help: Knock prone or push away; prone if left out}
      roll: *edge
    require:
      not-too-large(target): "{target} is more than one size larger than {me}."
    headline: "{me} shoves {target}"
    do:
      - let: {passed: no}
      - wrestle
      - {if: not passed, note: "{target} stands firm.", stop: }
      - {if: option.choice is away, push: 5, else: {apply: prone}}
  release:
    help: Let go of whom you are grappling, which takes no action
    when: any-time
    target: none
    spends: none
    require:
      any(everyone, affected(it, 'grappled', me)): "{me} is grappling nobody."
    headline: "{me} lets go"
    each: those(everyone, affected(it, 'grappled', me))
    remove: grappled
    by: me
  drop-prone:
    help: Lie down, which takes no action and no movement
    target: none
    spends: none
    require:
      me is not prone: "{me} is prone already."
      not listed(immune, 'prone'): "{me} cannot be prone."
    headline: "{me} drops prone"
    apply: prone
    to: me
    text: none
  ready:
    help: Hold an attack, a spell or a move, to make with your reaction
    target: optional
    range: none
    options:
      what: {help: "The weapon, spell or ability, or move; your first weapon if left out"}
      when:
        choices: [approaches, attacks, casts, signal]
        help: "What an enemy in range must do; for anything else, signal and then /react"
      target: {help: The one enemy to wait for; any if left out, if: "target is enemy and to-ready.name != 'Move' and option.when is not signal"}
      choice: {help: "What it leaves you to choose, such as a kind of damage"}
      slot: {choices: [1, 2, 3, 4, 5, 6, 7, 8, 9], help: The level of slot; the lowest that will do if left out, if: to-ready is spell}
      spare: {kind: group, friends: yes, help: Whom Careful Spell or Sculpt Spells protects; the weakest allies if left out, if: "riding('Careful Spell') or tagged('sculpts', me)"}
      heighten: {kind: group, help: Whom Heightened Spell hinders; the first enemy if left out, if: riding('Heightened Spell')}
    check: may-single-out
    require:
      to-ready.name != 'Move' or not given(option.when) or option.when is signal: "A readied move waits for /react, which says where to. Leave when: out."
      to-ready is spell or as-typed('add') = '' and not given(option.spare): "Only a spell takes add: or spare:, and {to-ready} is none. /orders for: has a feature used, or offered, when it hits."
      to-ready is not spell or free-to-cast(to-ready) or riding('Subtle Spell') and not encumbered and not tagged('no-spells', me): "{me} cannot cast {to-ready} {if(tagged('rage', me), 'in a rage', encumbered, 'in that armor', tagged('silenced', me), 'in Silence', 'now')}."
    headline: "{me} readies {if(to-ready is unarmed, 'a blow', to-ready.name = 'Move', 'a move', to-ready.name)}"
    do:
      - let: {held: to-ready, cue: "if(given(option.when), option.when, to-ready.name = 'Move', 'signal', 'approaches')"}
      - let: {slot: slot-for(held), held-riders: "as-typed('add')", to-spare: "as-typed('spare')", to-hinder: "as-typed('heighten')"}
      - if: held is spell
        hold-spell: held
        let: {power: held}
        trigger: casting
        then: [end-concentration, set: {focus: "'a readied spell'"}, mark: concentrating]
      - let: {power: nothing}                    # or the effect would be the spell's own
        apply: Readied action
        to: me
        until: bearer-turn-start
        keep: {held: held.name, cue: cue, slot: slot, holds-spell: "if(held is spell, 1, 0)", awaited: "if(target is me, nobody, target)",
               held-riders: held-riders, to-spare: to-spare, to-hinder: to-hinder, held-choice: option.choice}
        text: >-
          It is held until {me}'s next turn, for {if(cue = 'signal', '/react', target is me, 'when an enemy in range {cue}', 'when {target} {cue}')}.
  react:
    help: Take your readied action now, as what you waited for has happened
    when: any-time
    spends: reaction
    target: optional-several
    range: none
    require:
      me has Readied action: "{me} has readied nothing. /ready does that."
    headline: "{me} reacts"
    trigger: signal

rules:
  # I set "passed". Someone incapacitated does not resist.
  wrestle:
    if: target.incapable or target is down or target is object
    set: {passed: yes}
    else: {do: contest, using: {tested: "'Athletics'", opposed-by: target.best-footing}}

  # With no map, I am no longer in melee with anyone.
  break-off: [set: {engaged: nobody}, {each: "those(everyone, it.engaged = me)", set: {target.engaged: nobody}}]

  # The target and I are out of each other's reach, which ends my hold on it.
  lose-hold:
    if: holding(target)
    then: [{remove: grappled, by: me, from: target}, {remove: restrained, by: me, from: target}]

  # The mover is "target", and my "weapon" reaches it.
  opportunity-attack: {trigger: opportunity}

  # In the effect: I do it to those "aimed-at".
  take-readied:
    - let: {held-name: this.held, held-slot: this.slot, is-spell: this.holds-spell = 1}
    - let: {held-riders: this.held-riders, to-spare: this.to-spare, to-hinder: this.to-hinder, held-choice: this.held-choice}
    - {remove: this, text: none}
    - {if: held-name = 'Move', walk: current-speed, then: [stop-short, stop]}
    - if: is-spell
      perform: cast
      with: "{held-name}"
      options: {add: "{held-riders}", spare: "{to-spare}", heighten: "{to-hinder}", choice: "{held-choice}"}
      at: aimed-at
      free: yes
      using: {slot: held-slot, completing: yes}
      refused: &in-vain {note: "{me}'s readied action comes to nothing."}
      stop:
    - if: held-name = 'unarmed'
      perform: attack
      at: aimed-at
      refused: *in-vain
      else: {perform: entry, with: "{held-name}", at: aimed-at, using: {choice: held-choice}, refused: *in-vain}

features:
  Opportunity attack:
    for: everyone
    on: opportunity
    spends: reaction
    asked: no
    if: air-between(me, target) <= max(weapon.reach, 5)
    auto: not keeps-reaction and me has no Readied action and not (me is hero and tagged('ends-on-attack', me))
    offer: "{target} is leaving the reach of {weapon}."
    then:
      - let: {actor: me}
      - about: target
      - provoke: target
      - headline: "{me} makes an opportunity attack on {target} ({weapon})"
      - do: attack-roll
        using: {used: weapon, attack-bonus: weapon.attack, lands: yes, hit: no, critical: no, opportunity: yes}

  # With no map, a push or a teleport takes one out of everyone's reach (H).
  Parted:
    for: everyone
    on: pushed, teleported
    if: me is not on-the-map
    let: {parted: me}
    then: [break-off, {each: everyone, then: [lose-hold, {do: lose-hold, as: target, using: {target: parted}}]}]

  # With no map, an enemy approaches as it moves, or as it attacks me with a melee weapon (H).
  Readied action:
    - on: moved
      of: enemy
      spends: reaction
      asked: no
      if: this.cue = 'approaches' and may-spring(subject)
      do: take-readied
      using: {aimed-at: "those(everyone, it = subject)"}
    - on: action
      of: enemy
      spends: reaction
      asked: no
      if: >-
        this.cue = 'approaches' and action is attack and target = me and not (me is on-the-map and subject is on-the-map) and (weapon is melee or weapon has reach) and may-spring(subject)
      do: take-readied
      using: {aimed-at: "those(everyone, it = subject)"}
    - on: after-action
      of: enemy
      spends: reaction
      asked: no
      if: (this.cue = 'attacks' and action is attack or this.cue = 'casts' and action is cast) and may-spring(subject)
      do: take-readied
      using: {aimed-at: "those(everyone, it = subject)"}
    - on: attempt
      if: action is react
      then:
        - {if: this.holds-spell = 1 and focus != 'a readied spell', refuse: "{me} has lost concentration, and the readied spell with it."}
        - {if: this.held = 'Move', may-walk: current-speed, else: {may-aim: this.held}}
    - {on: signal, do: take-readied, using: {aimed-at: "if(any(targets), targets, those(everyone, it is me))"}}
    - {on: end, if: focus = 'a readied spell', set: {focus: "''"}, unmark: concentrating}

  What adds to a weapon's damage:
    for: everyone
    on: weapon-damage
    then:
      - {if: damage-bonus != 0, add: damage-bonus}
      - if: off-hand and not opportunity and weapon-modifier(used) + score-shift(used) > 0 and not tagged('two-weapon-fighting', me)
        add: "(0 - weapon-modifier(used) - score-shift(used))[off hand]"
