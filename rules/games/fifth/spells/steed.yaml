# Find Steed, and riding it. The steed keeps its own turn, and on a map its rider has a square beside it (H).
counters:
  swung: {kind: flag, reset: turn-start}         # it has mounted or dismounted in this turn

formulas:
  steed: first(those(everyone, affected(it, 'Steed', me) and it is standing))

library:
  spell Find Steed:
    stats: level=2 school=conjuration minutes=10 range=30 rounds=100000 dismiss=1
    help: The steed is celestial, and comes to each fight. The action ride mounts it. It then carries you, and shares your spells on yourself.
    target: square-or-me
    is: summoning, manual
    choice: [Warhorse, Pony, Camel, Elk, Mastiff]
    do: [end-spell: power.name, {apply: Find Steed, to: me, rounds: power.rounds, text: none}, trigger: steed-call]
    effect:
      - tags: instant
        on: steed-call, fight-start
        then:
          - {summon: "{this.choice}", at: area, while: this}
          - {each: called-by(entry), set: {target.creature: celestial, target.int: "max(target.int, 6)"}, apply: Steed, to: target, text: none}
    features:
      Steed: {tags: instant, on: down, remove: Find Steed, from: source, text: none}

actions:
  ride:
    help: Mount your steed or get off it, for half your speed
    target: none
    spends: none
    require:
      given(steed): "{me} has no steed here. Find Steed calls one."
      distance(steed) <= 5: "{steed} is not beside {me}."
      size-rank(steed.size) > size-rank(size): "{steed} is too small to carry {me}."
      not swung: "{me} can mount or dismount only once in a turn."
      current-speed > 0 and left(movement) >= current-speed / 2: That takes half of {me}'s speed.
      me is not prone and steed is not prone: Both must be on their feet.
    headline: "{me} {if(me is Mounted, 'gets off', 'mounts')} {steed}"
    do:
      - {add-movement: -(current-speed / 2)}
      - set: {swung: yes}
      - {if: me is Mounted, remove: Mounted, from: me, text: none, else: {apply: Mounted, to: me, text: none}}

rules:
  carry-rider: {if: me is not on-the-map, do: break-off, else: {if: not adjacent(steed), teleport: me, at: steed}}

  keep-seat:
    - let: {saved: no}
    - {do: saving-throw, using: {ability: dex, difficulty: 10, magical: no, stake: "''", peril: "''", purpose: "'to stay mounted'"}}
    - {if: saved, unmark: prone}
    - carry-rider
    - {if: not saved, remove: Mounted, from: me, do: fall-prone}

features:
  Mounted:
    - tags: instant
      on: attempt
      if: action is move or action is dash
      refuse: "{me} is riding, and moves in {steed}'s turn."
      hint: /do action:ride gets off.
    - {on: moved, of: ally, if: subject = steed, do: carry-rider}
    - {on: "pushed, pulled", of: ally, if: subject = steed, do: keep-seat}
    - {on: "moved, pushed, pulled, down", remove: this}
    - on: casting
      if: given(steed) and not any(targets, it != me) and power is not harmful and (power is helpful or for-user-alone(power) or library-name(power) = 'Misty Step')
      set: {targets: me + steed}
      note: "{steed} shares the spell."
    - on: after-action, turn-start, turn-end
      of: anyone
      then:
        - {if: subject = me and action is cast and steed in targets and distance(steed) > 5, teleport: steed, at: me}
        - if: given(steed) and steed is not prone
          then: [{if: distance(steed) > 5, remove: this, else: {if: me is prone, do: keep-seat}}, stop]
        - remove: this
        - let: {landed-well: no}
        - trigger: unhorsed
        - {if: not landed-well, do: fall-prone}
  Leap clear:
    for: everyone
    on: unhorsed
    spends: reaction
    asked: no
    auto: not keeps-reaction
    offer: "{me}'s mount is falling."
    set: {landed-well: yes}
