# Light, hiding and cover. (H) marks a house ruling.
#
# sees(a, b) reads these tags, of effects, areas and traits:
# fog, darkness          nobody sees in, out or through; darkness is the magical kind, which truesight and devils-sight beat
# dark dim light sunlight  the light where its bearer stands, in place of the switch
# sunlit                 what light falls on its bearer, bright or dim, is sunlight
# sun-lamp               with no map, its bearer's sunlight reaches everyone (H)
# see-invisible, outlined  its bearer sees the invisible, or gains nothing from being so

switches:
  light: {values: [bright, dim, dark, sun], help: the light wherever no spell or effect says otherwise}

counters:
  stealth: number                                # what it rolled to hide
  found-by: group                                # the enemies from whom it is not hidden

formulas:
  in-sunlight: >-
    lighting = 'sun' or tagged('sunlit', me) and lighting != 'dark' or
    me is not on-the-map and lighting = 'bright' and any(everyone, it is not secret and tagged('sun-lamp', it))
  in-shadow: lighting = 'dim' or lighting = 'dark'
  hides-quickly: trait('cunning-action') or tagged('quick-hide', me) or tagged('quick-hide-in-dark', me) and in-shadow
  # With no map, there is taken to be somewhere to hide (H).
  plainly-sees(watcher, who): >-
    measured(watcher, who) and not watcher.incapable and in-view(watcher, who) and
    cover-against(who, watcher) < 5 and
    not (tagged('hides-behind', who) and any(in-line(watcher, who), it is standing and it is not secret and size-rank(it.size) > size-rank(who.size)))
  dabbling: if(check-bonus('Perception') = modifier(wis), half-trained('wis'), 0)
  # The option says it where the map cannot, or is wrong.
  cover-of(who, from): if(given(option.cover), cover-bonus(option.cover), cover-against(who, from))
  # Creatures give no cover against an area (H).
  cover-for-save: >-
    if(not given(caster) or caster = me or used.no-cover = 1 or used is weapon, 0, given(option.cover) or used is not area, cover-of(me, caster),
    used has burst and given(area), cover-from(area), used has burst, cover-from(me.square), cover-from(caster.square))

tables:
  cover-bonus: {open: 0, half: 2, three-quarters: 5}

actions:
  hide:
    help: Roll Stealth
    target: none
    spends: if(hides-quickly and left(bonus-action) > 0, 'bonus action', 'action')
    options:
      roll: &edge {choices: [advantage, disadvantage], help: Advantage or disadvantage that the bot cannot know of}
    require:
      not any(enemies) or any(enemies, not plainly-sees(it, me)):
        refuse: Every enemy sees {me} clearly.
        hint: /move behind a wall, or into darkness or fog.
    headline: "{me} tries to hide"
    do:
      - let: {passed: no, result: 0}
      - {do: ability-check, using: {tested: "'Stealth'", difficulty: 0}}
      - let: {onlookers: "those(everyone, it is enemy and it is standing and plainly-sees(it, me))"}
      - let: {finders: onlookers, to-beat: 1000, rolled: result}
      - set: {found-by: nobody}
      - pass-the-watch
      - {if: to-beat < 1000, trigger: falling-short}
      - {if: result > rolled, set: {finders: onlookers}, do: pass-the-watch}
      - set: {stealth: "max(result, 1)", found-by: finders}
      - if: any(enemies) and not any(enemies - found-by)
        note: "{me} is noticed."
        unmark: hidden
        stop:
      - mark: hidden
      - {if: "any(found-by, it is not secret)", note: "{me} is hidden, but not from {found-by}.", else: {note: "{me} is hidden."}}
  search:
    help: Roll Perception to find whoever hides
    target: none
    options: {roll: *edge}
    headline: "{me} searches"
    do:
      - let: {passed: no, result: 0, seeker: me}
      - let: {sought: "those(enemies, it is hidden and seeker not in it.found-by)"}
      - {do: ability-check, using: {tested: "'Perception'", difficulty: 0}}
      - let: {best-chance: "first(sorted(those(sought, result <= it.stealth), it.stealth))"}
      - {if: best-chance is not nobody, let: {to-beat: best-chance.stealth}, trigger: falling-short}
      - if: not any(sought, result > it.stealth)
        note: "{me} finds nobody."
      - each: those(sought, result > it.stealth)
        do: be-found
        as: target
        using: {finders: "those(everyone, it = seeker)"}

rules:
  # The enemies whose passive Perception reaches my "result" join the "finders". The lowest of those is what I had "to-beat".
  pass-the-watch:
    - let: {hider: me}
    - {each: "those(everyone - finders - found-by, it is enemy and it is standing and not it.incapable)", do: keep-watch, as: target}

  # Advantage on such a check is 5 more, and disadvantage 5 less.
  keep-watch:
    - let: {tested: "'Perception'", ability: "'wis'", advantage: "''", disadvantage: "if(sees-dimly(me, hider), 'poor light', '')"}
    - trigger: before-check-roll
    - let: {watch: "passive-perception + dabbling + if(advantage = '', 0, 5) - if(disadvantage = '', 0, 5)"}
    - if: watch >= result
      set: {finders: finders + me}
      then: {if: given(to-beat) and me is not secret, set: {to-beat: "min(to-beat, watch)"}}

  # Those who have found me are the "finders".
  be-found:
    - if: not any(finders)
      stop:
    - set: {found-by: found-by + finders}
    - if: not any(finders, it is not secret) and me is not secret   # or the table would learn of them
      stop:
    - if: any(enemies - found-by)
      note: "{me} is no longer hidden from {finders}."
      else: {remove: hidden}

conditions:
  hidden:
    - {on: "hit, miss, down", remove: hidden}
    - {on: after-action, if: action is cast or action is grapple or action is shove, remove: hidden}
    # One may lean out and shoot, but not walk up to an enemy or stay in the open (H). What the GM has hidden stays so.
    - on: moved
      if: stealth > 0
      do: be-found
      using: {finders: "those(enemies - found-by, adjacent(it) and plainly-sees(it, me))"}
    - on: turn-end
      of: anyone
      if: stealth > 0
      do: be-found
      using: {finders: "those(enemies - found-by, plainly-sees(it, me))"}

features:
  Sight:
    - for: everyone
      on: before-attack-roll
      then:
        - if: not sees(target, me)
          advantage: "{if(target is blinded, 'the target is blinded', me is invisible, 'the attacker is invisible', me is hidden, 'the attacker is hidden', 'the attacker is unseen')}"
        - if: not sees(me, target) and not tagged('feral-senses', me)
          disadvantage: "{if(me is blinded, 'the attacker is blinded', target is invisible, 'the target is invisible', target is hidden, 'the target is hidden', 'the target is unseen')}"
    - on: before-check-roll
      if: action is search and (any(sought, sees-dimly(me, it)) or not any(sought) and sees-dimly(me, me))
      disadvantage: poor light
    - {on: condition-end, if: effect is hidden, set: {stealth: 0, found-by: nobody}}

  Cover: {for: everyone, on: save-roll, if: ability is dex, add: "cover-for-save[cover]"}

  # For /gm effect, with or without a map.
  Half cover: [tags: half-cover, &left-behind {on: moved, remove: this}]
  Three-quarters cover: [tags: three-quarters-cover, *left-behind]
  Total cover:
    - tags: total-cover
    - *left-behind
    - on: attempt-against
      if: attacker is enemy and not (given(power) and power is area)
      refuse: "{me} has total cover, and cannot be targeted."
  In fog: {tags: fog}
  In the dark: {tags: dark}
  In dim light: {tags: dim}
  In the light: {tags: light}
