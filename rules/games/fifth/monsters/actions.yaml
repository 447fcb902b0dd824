# Monsters' attacks and actions that need more than fields. One starts from these with from=, and gives its own figures.
library:
  weapon Paralyzing venom:
    left-out: a bite that fells without its poison paralyzes too
    struck: {if: target is dying, do: stabilize, as: target, apply: Venom paralysis, to: target, rounds: 600}
  weapon Sleeping venom:
    struck: {if: short-by >= entry.amount, apply: Asleep, to: target, rounds: entry.rounds}
  weapon Stupefying venom:
    struck: {if: short-by >= entry.amount, apply: Venom sleep, to: target, rounds: 10 * d10}
  weapon Petrifying bite: {struck: &to-stone {apply: Turning to stone, to: target, keep: {fresh: no}}}
  weapon Shoving blow: {struck: {push: entry.feet}}
  weapon Dragging blow: {struck: {pull: entry.feet}}
  weapon Harpoon:
    struck: [{let: {passed: no}}, {do: contest, using: {tested: str, opposed-by: str}}, {if: passed, pull: 20}]
  weapon Grip:
    help: Its grapple brings the effect that "with" names.
    struck: {apply: "{entry.with}", to: target, text: none}
  weapon Smother: {struck: [{apply: Smothered, to: target}, {apply: Crushed, to: target, text: none}]}
  weapon Swallowing bite:
    struck: &swallow {if: entry has save or holding(target), then: [{remove: grappled, by: me, from: target, text: none}, {remove: restrained, by: me, from: target, text: none}, {apply: Swallowed, to: target}]}
  weapon Latching bite:
    struck:
      - {if: edge > 0 and size-rank(target.size) <= entry.amount, apply: Hooded, to: target}
      - {if: entry.amount = 2, apply: Clinging, to: me, text: none}
    features: {Clinging: {modify: {speed: 0 - speed, fly: 0 - fly}}}
  weapon Infernal wound:
    struck: {set: {target.bleeding: target.bleeding + 1}, apply: Infernal wound, to: target}
    effect:
      - {tags: rescue, on: turn-start, if: me is standing, hurt: "with-more(entry.ongoing, entry.ongoing, bleeding - 1)"}
      - {on: heal, if: healing > 0, remove: this}
      - {on: end, set: {bleeding: 0}}
      - on: rescued
        do: {let: {passed: no}, do: ability-check, using: {tested: "'Medicine'", difficulty: 12}, if: passed, remove: this}
        as: actor
  weapon Blood Drain:
    struck: {apply: Drained of blood, to: target, keep: {by: 0}}
    features:
      Drained of blood:
        - {tags: rescue, on: rescued, remove: this}
        - {on: down, of: anyone, if: subject = source or subject = me, remove: this}
        - {on: attempt, of: anyone, if: subject = source and action is attack, refuse: "{source} is drinking, and does not attack."}
        - on: turn-start
          of: anyone
          if: subject = source
          then: [{let: {amount: entry.damage}}, {show: amount, label: Blood loss}, {set: {this.by: this.by + amount}}, {hurt: amount}, {if: this.by >= 10, remove: this}]
  weapon Strength Drain:
    struck:
      - let: {amount: d4}
      - {if: amount >= target.str, do: die, as: target, stop: }
      - {set: {target.sapped: target.sapped + amount}, apply: Sapped, to: target, modify: {str: 0 - target.sapped}}
  weapon Corrosive touch: {struck: &corrode {if: "target.armored and (entry.amount = 1 or target.metal-armor)", do: corrode}}
  weapon Slaying Longbow:
    struck:
      - {if: target.hp > 100 or target is dead, stop: }
      - let: {saved: no}
      - {do: saving-throw, as: target, using: {ability: con, difficulty: 15, magical: yes, stake: "''"}}
      - {if: not saved, do: die, as: target}
  weapon Webbing: {stats: effect=restrained amount=5, struck: {apply: Bound fast, to: target, keep: {by: 0}, text: none}}
  weapon Tendril: {stats: amount=10, struck: [{apply: Entwined, to: target, text: none}, {apply: Bound fast, to: target, keep: {by: 0}, text: none}]}

  ability Outburst:
    help: It goes out from its user.
    target: me
    is: harmful
    do: &spread
      - set: {targets: "those(targets, not of-kind(it, power.except) and not (listed(power.victim, 'hearing') and it is deafened) and not (listed(power.victim, 'seeing') and not sees(it, me)))"}
      - land
  ability Beguiling: {is: "harmful, lasting", do: land}
  ability Lingering outburst:
    help: Its effect lasts until its user's next turn ends.
    target: me
    is: harmful
    do: *spread
    struck: &for-a-turn {apply: "{entry.effect}", to: target, until: source-turn-end, text: "That lasts until the end of {me}'s next turn."}
  ability Blinding Spittle: {is: harmful, struck: *for-a-turn}
  ability Blinding Dust: {target: me, is: harmful, do: *spread, struck: {apply: blinded, to: target, until: bearer-turn-end}}
  ability Dreadful Glare:
    is: harmful
    do: [{let: {short-by: 0}}, land]
    struck: [*for-a-turn, {if: short-by >= 5, apply: paralyzed, to: target, until: source-turn-end}]
  ability Repulsion Breath: {is: harmful, struck: {push: entry.feet}}
  ability Petrifying Breath: {is: "harmful, lasting", struck: *to-stone}
  ability Enslave: {is: "harmful, lasting", struck: {apply: Enslaved, to: target}}
  ability Death Glare: {is: harmful, struck: {hurt: target.hp, to: target, pool: hp}}
  ability Tentacle Slam: {is: harmful, struck: *for-a-turn}
  ability Whirlwind: {is: damaging, struck: [{push: 20}, {do: topple, as: target}], left-out: "the flung strike nothing, and go straight away"}
  ability Fling: {is: harmful, struck: [{remove: grappled, by: me, from: target}, {remove: restrained, by: me, from: target, text: none}, {push: 60}, {do: topple, as: target}], left-out: the flung strike nothing}
  ability Deadly Leap:
    is: damaging
    do: [land, {each: "those(targets, it is not prone)", push: 5}]
    struck: {do: topple, as: target}
  ability Engulf: {is: damaging, struck: {if: small-enough(entry), apply: Engulfed, to: target}}
  ability Smothering hold: {is: harmful, struck: {apply: Smothered, to: target}}
  ability Reel: {target: me, is: neutral, require: {any(held-by-me): "{me} holds nobody."}, do: {each: held-by-me, pull: 25}}
  ability Antennae: {is: harmful, struck: {if: target.metal-armor or target.shielded, do: corrode, else: {if: metal(target.weapon), do: rust, as: target, using: {used: target.weapon}}}}
  ability Consume Life:
    urgent: target is enemy and target is down
    stats: bonus=1 save=con/10 magic=1
    is: neutral, healing
    require: {target is dying or target is stable: Consume Life needs someone alive at 0 hit points.}
    struck: [{do: die, as: target}, {heal: 3d6, to: me}]
  ability Healing Touch:
    is: healing
    require: {target != me: Healing Touch is for another creature.}
    struck:
      - {remove: poisoned, from: target}
      - {remove: all, tag: disease, from: target}
      - {if: entry.amount = 1, then: [{remove: all, tag: curse, from: target}, {remove: blinded, from: target}, {remove: deafened, from: target}]}
  ability Roar:
    stats: burst=500 uses=3 magic=1 victim=hearing repeat=1 save=wis/18 inflicts=frightened
    target: me
    is: harmful
    do:
      - set: {roars: roars + 1}
      - each: those(targets, it is not deafened)
        then:
          - let: {saved: no}
          - {do: saving-throw, as: target, using: {ability: "if(roars >= 3, 'con', 'wis')", difficulty: 18, stake: "if(roars >= 3, '', 'frightened')"}}
          - {if: roars >= 3, then: [{roll-damage: 8d10, type: thunder, deal-rolled: target, half: saved}, {if: not saved, do: topple, as: target}]}
          - {if: roars = 1 and not saved, apply: frightened, to: target, rounds: 10}
          - {if: roars = 2 and not saved, apply: Cowed, to: target, rounds: 10, conditions: [frightened, deafened, paralyzed]}
  ability Fetid Cloud:
    urgent: count(all-near(10), it is enemy) >= 2
    stats: save=con/11 inflicts=poisoned
    target: me
    is: neutral
    do: {place: Fetid Cloud, at: me, radius: 10, affects: others, rounds: 10}
    effect: {on: turn-start, if: me is standing, then: [{let: {saved: no}}, {do: save, using: {used: entry, caster: source}}, {if: not saved, apply: Nauseated, to: me, until: bearer-turn-start}]}
  ability Darkness Aura: {stats: concentration=1, target: me, is: neutral, do: {place: Darkness Aura, around: me, radius: 15, rounds: 100}, effect: {tags: darkness}}
  ability Ink Cloud:
    stats: feet=20
    target: me
    is: neutral
    require: {rule.ground is water or rule.ground is running-water: "Ink needs water: the switch ground says so."}
    do: [{place: Ink Cloud, at: me, radius: entry.feet, affects: others, rounds: "if(entry has damage, 1, 10)"}, {if: entry has no damage, then: [extra-movement, use-bonus-action]}]
    effect: [{tags: fog}, {on: turn-end, if: entry has damage, do: afflict, as: source, using: {target: me}}]
  ability Create Whirlwind:
    stats: range=120 burst=5 save=str/18 escape=18 escape-by=str concentration=1 inflicts=restrained
    is: neutral
    do: {place: Create Whirlwind, affects: others}
    effect: {on: enter, then: [{let: {saved: no}}, {do: save, using: {used: entry, caster: source}}, {if: not saved, apply: restrained, to: me, by: source}]}
    left-out: it does not move
  ability Wall of ice: {stats: range=60 burst=5 save=dex/17 half=1 damage=10d6 type=cold, do: [land, {place: Icy wall, wall: 30, blocks: [moves, sight], rounds: 10}], left-out: it cannot be breached}
  ability Luring Song:
    stats: burst=300 save=wis/11 only=humanoid,giant victim=hearing repeat=1 once=1 magic=1 effect=Lured inflicts=charmed
    target: me
    is: harmful
    do: *spread
    features:
      Lured:
        - {conditions: [charmed, incapacitated], tags: charm}
        - {on: turn-start, then: {if: source is down or source.incapable, remove: this, else: {pull: speed, to: me, from: source}}}
        - {on: damaged, if: damage > 0 and attacker != source, do: shake-off}
  ability Possession:
    stats: save=cha/13 only=humanoid once=1 recharge=6 inflicts=incapacitated
    is: harmful, lasting
    struck: [{apply: Possession, to: target}, {apply: Ethereal, to: me}]
    effect: [{conditions: incapacitated}, {on: down, remove: this}, {on: end, then: [{remove: Ethereal, from: source}, {keep-save: entry}]}]
    left-out: the GM plays what the body does, and ends it with /gm clear

  ability Fade from sight:
    stats: concentration=1
    target: me
    is: neutral
    do: {apply: Fade from sight, to: me}
    effect: [{conditions: invisible}, {on: "hit, miss", remove: this}, {on: action, if: action is cast or action is use and power.name != entry.name, remove: this}]
  ability Etherealness: &ethereal
    target: me
    is: neutral
    do: {if: me is Ethereal, remove: Ethereal, from: me, else: {apply: Ethereal, to: me}}
  ability Teleport: {stats: range=120, target: square, is: neutral, do: [{teleport: me}, {if: entry.amount = 1, set: {opening: yes}}]}
  ability Tree Stride: {stats: range=60 free=1 cooldown=1, help: The GM says where the trees are., target: square, is: neutral, do: [{teleport: me}, {add-movement: -10}]}
  ability Enlarge:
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
    effect: {on: "attack-roll, save-roll", of: ally, if: "not incapable and distance(subject) <= 30 and subject is not deafened and sees(me, subject)", add: 1d4}
  ability Divine Eminence:
    stats: bonus=1
    choice: ["1", "2", "3"]
    target: me
    is: neutral
    do: [{spend: 1, pool: "'slots{choice}'"}, {apply: Divine Eminence, to: me, keep: {by: "if(choice = '3', 5, choice = '2', 4, 3)"}}]
    effect: [{on: weapon-damage, if: not ranged, extra: "dice(this.by, 6)", type: radiant}, {on: turn-end, remove: this}]
  ability Phantasms: {target: me, is: helpful, require: {in-shadow: Phantasms need dim light or darkness.}, do: {apply: Mirror Image, to: me, keep: {images: 3}}}
  ability Bound:
    help: Name whoever wears its amulet.
    stats: free=1 range=1000
    is: neutral
    require: {target is ally and target != me: Name the ally who wears the amulet.}
    do: {apply: Bound, to: target}
    effect:
      - {on: take-damage, if: source is standing and distance(source) <= 60 and damage > 0, then: [{deal: damage - damage / 2, to: source, shown: yes}, {set: {damage: damage / 2}}]}
      - on: after-attack-roll-against
        if: attack is hit and attack is not critical hit and margin < 2 and source is standing and distance(source) <= 5 and not source.reacted
        then: [{do: [use-reaction], as: source}, {note: "{source} shields {me}."}, {set: {against: against + 2}}]
  ability Children of the Night:
    urgent: 2 * hp < hp.max
    choice: [Swarm of Bats, Swarm of Rats, Wolf]
    target: me
    is: neutral
    require: {not in-sunlight: They do not come by day.}
    do: {apply: Children of the Night, to: me, rounds: d4, text: "They are on their way."}
    effect: {on: end, if: me is standing, summon: "{this.choice}", count: "if(this.choice = 'Wolf', 3d6, 2d4)"}
  ability Create Specter:
    target: me
    is: summoning
    require: {"count(everyone, it is 'dead' and it.creature is humanoid and distance(it) <= 10) > roars": It needs a humanoid who has just died within 10 feet.}
    do: [{set: {roars: roars + 1}}, {summon: Specter}]
  ability Animate Trees: {target: me, is: summoning, do: {summon: Animated Tree, count: 2}}
  ability Animate Chains: {target: me, is: neutral, do: {set: {attacks: 6}}, left-out: the chains add four attacks but are no objects}
  ability Flying Sword: {target: me, is: neutral, do: {apply: Dancing sword, to: me}, features: {Dancing sword: {on: "start, turn-start", set: {opening: yes}}}}
  ability Shapechanger:
    help: The choice is the form, where its forms differ. Its hit points stay.
    choice: {of: [true form], open: yes}
    target: me
    is: neutral
    do:
      - drop-shape: me
      - if: built-in-stat('{entry.with}, {choice} Form', 'cr') != ''
        take-shape: "{entry.with}, {choice} Form"
        keeps: [hp]
        stop:
      - {remove: Beast form, from: me, text: none}
      - {if: "listed('raven,bat', choice)", apply: Beast form, to: me, text: none, modify: {fly: "if(choice = 'bat', 40, 60) - fly.base"}}
      - note: "{me} changes shape: {choice}."
  ability Change Shape:
    left-out: it keeps its own abilities in the new form
    choice: {of: [true form], open: yes}
    target: me
    is: neutral
    require:
      ? choice = 'true form' or listed('beast,humanoid', built-in-stat(choice, 'creature')) and eighths(built-in-stat(choice, 'cr')) <= max(eighths(cr), entry.amount * 8)
      : Name a built-in beast or humanoid of no higher a challenge rating.
    do: [{drop-shape: me}, {if: choice != 'true form', take-shape: "{choice}", keeps: [hp, int, wis, cha, trait, ability, spell, skill]}]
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
    do: {perform: cast, with: "{if(choice = 'usual', best-spell(entry.amount), choice)}", at: targets, refused: {refuse: "{me} cannot cast that."}}
  ability Legendary move: {help: It draws no opportunity attack (H)., target: square, is: neutral, do: {teleport: me}}
  ability Detect: {target: me, is: neutral, do: {perform: search}}
  ability Wing Attack: {target: me, is: damaging, do: [{set: {winged: yes}}, land], struck: {do: topple, as: target}}
  ability Wing Flight:
    left-out: the opportunity attacks that it draws
    stats: legendary=0
    target: square
    is: neutral
    require: {winged: Wing Flight follows a Wing Attack.}
    do: [{set: {winged: no}}, {teleport: me}]
  ability Psychic Drain:
    stats: range=1000 victim=charmed damage=3d6 type=psychic
    do: [{let: {amount: target.hp}}, land, {heal: amount - target.hp, to: me}]
    is: damaging
  ability Shimmering Shield: {stats: range=60, is: helpful, do: {apply: Shimmering Shield, to: target, until: source-turn-end}, effect: {modify: {ac: 2}}}

counters:
  bleeding: number
  sapped: number
  corrosion: number
  roars: number
  winged: {kind: flag, reset: turn-start}

rules:
  corrode:
    - set: {target.corrosion: target.corrosion + 1}
    - {apply: Corroded, to: target, by: target, keep: {by: "min(target.corrosion, max(target.heavy-armor, target.medium-armor, target.light-armor, 10) - 10 + target.shield-ac)"}, text: "{target}'s armor corrodes."}

foes:
  Animated Tree:
    stats: type=plant size=huge cr=9 hp=138 ac=16 str=23 dex=8 con=21 int=1 wis=16 cha=1 proficiency=4 resistant=bludgeoning,piercing vulnerable=fire
    entries:
      weapon Slam: attack=10 damage=3d6+6 type=bludgeoning
      trait Siege Monster:
