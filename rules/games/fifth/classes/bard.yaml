# The bard, and its subclass. characters.yaml says what the figures mean.
grants:
  class bard:
    first: {hit-die: 8, dex-save: 1, cha-save: 1, simple: 1, hand-crossbow: 1, longsword: 1, rapier: 1, shortsword: 1}
    each-level: {d8s: 1, full-caster: 1}
    1: [Spellcasting, Bardic Inspiration, {spellcasting: 1, casts-cha: 1, light-armor: 1}]
    2: [Jack of All Trades, Song of Rest, {dabbler: 1}]
    3: [Expertise]
    5: [Font of Inspiration]
    6: [Countercharm]
    10: [Magical Secrets]
    20: [Superior Inspiration]
  subclass lore:
    of: bard
    aliases: college of lore
    3: [Cutting Words]
    6: [Additional Magical Secrets]
    14: [Peerless Skill]

stats:
  bardic: {kind: pool, optional: yes, default: "if(bard-level > 0, max(modifier(cha), 1), 0)", label: Inspiration, help: uses of Bardic Inspiration}
  song-die: {min: 0, max: 12, optional: yes, lasts: yes, quiet: yes, help: the faces of the die that a Song of Rest adds to the next Hit Die}

features:
  Song heard:
    - for: heroes
      on: hit-die
      if: song-die > 0
      let: {song: "dice(1, song-die)"}
      set: {song-die: 0, healing: "max(healing, 0) + song"}
      note: "The Song of Rest adds {working(song)}."
    - {on: long-rest, if: song-die > 0, set: {song-die: 0}}
    - {on: fight-start, if: song-die > 0 and not between-fights, set: {song-die: 0}}

tables:
  bardic-faces: {0: 6, 5: 8, 10: 10, 15: 12}
  song-faces: {0: 6, 9: 8, 13: 10, 17: 12}

formulas:
  bardic-die: bardic-faces(bard-level)
  # A die is offered when it could turn the roll, or the roll is a contest's (H).
  could-lift(faces): against = 0 or margin < 0 and margin >= -faces and not (me is dying and natural = 1)
  can-cut: >-
    subject is not deafened and not charm-proof(subject) and distance(subject) <= 60 and sees(me, subject) and
    not tagged('silenced', me)
  could-spare(who): who is ally and who is standing and damage >= who.hp + who.temp and damage - bardic-die < who.hp + who.temp

library:
  ability Bardic Inspiration:
    stats: bonus=1 range=60 rounds=100
    help: The die is offered when it could turn an attack, a save or a check.
    is: helpful, manual
    cost: {bardic: 1}
    urgent: target is not me and target is standing and target is not Bardic Inspiration
    require:
      target is not me: Bardic Inspiration is for another. Say whom with target:.
      target is not deafened and not tagged('silenced', me): "{target} cannot hear {me}."
      target is not Bardic Inspiration: "{target} has a Bardic Inspiration die already."
    do: {apply: Bardic Inspiration, rounds: power.rounds, keep: {faces: bardic-die}}
    effect:
      - on: after-attack-roll
        if: could-lift(this.faces) and natural > 1
        offer: "The roll comes to {total}, and {me} has a d{this.faces} to add."
        auto: against > 0
        add: dice(1, this.faces)
        remove: this
      - on: after-save-roll, after-check-roll
        if: could-lift(this.faces)
        while-down: yes
        offer: "The roll comes to {total}, and {me} has a d{this.faces} to add."
        auto: against > 0
        add: dice(1, this.faces)
        remove: this

  trait Font of Inspiration:
    help: A short rest restores Bardic Inspiration.
    feature: {on: short-rest, set: {bardic: bardic.max}}

  trait Superior Inspiration:
    feature: {on: fight-start, if: bardic = 0, set: {bardic: 1}}

  trait Jack of All Trades:
    help: Half the proficiency bonus on initiative, and on checks that have none of it.
    feature: {on: check-roll, if: "untrained-check and half-trained(ability) = proficiency / 2", add: "half-trained(ability)[Jack of All Trades]"}

  ability Song of Rest:
    stats: range=60 targets=20 rounds=600
    help: In the party's short rest, each regains a die more with their first Hit Die. Use it first on any who rest with /sheet rest.
    is: helpful, manual
    do: {each: targets, set: {target.song-die: song-faces(bard-level)}, note: "{target} will regain a d{target.song-die} more with a Hit Die."}
    feature:
      on: short-rest
      of: anyone
      if: subject.hp < subject.hp.max and (hp > 0 or subject = me)
      set: {subject.song-die: "max(subject.song-die, song-faces(bard-level))"}

  ability Countercharm:
    help: Until your next turn ends, allies within 30 feet save with advantage against fear and charms.
    target: me
    is: helpful, manual
    require:
      not tagged('silenced', me): "Nobody can hear {me}."
    do: {apply: Countercharm, to: me, until: source-turn-end}
    effect:
      - on: before-save-roll
        of: anyone
        if: (stake is charmed or stake is frightened) and subject is ally and subject is not deafened and distance(subject) <= 30
        advantage: Countercharm
      - {on: "effect-start, moved, down", if: "me is down or incapable or tagged('silenced', me)", remove: this}

  trait Expertise: {help: "Name the skills in the stat expertise, as in expertise=stealth,athletics."}
  trait Magical Secrets: {help: Add the spells that were chosen.}
  trait Additional Magical Secrets: {help: Add the spells that were chosen.}

  trait Cutting Words:
    help: It is offered when it could turn a hit or a check, or keep someone on their feet.
    feature:
      - on: after-attack-roll
        of: enemy
        if: margin >= 0 and margin < bardic-die and natural > 1 and natural < critical-on and can-cut
        offer: "{subject} hits {target} by {margin}."
        spends: reaction
        cost: {bardic: 1}
        add: -dice(1, bardic-die)
      - on: after-check-roll
        of: enemy
        if: margin >= 0 and (margin < bardic-die or against = 0) and can-cut
        offer: "{subject}'s check comes to {total}."
        spends: reaction
        cost: {bardic: 1}
        add: -dice(1, bardic-die)
      - on: deal-damage
        of: enemy
        if: (could-spare(target) or any(targets, could-spare(it))) and can-cut
        spends: reaction
        cost: {bardic: 1}
        add: -dice(1, bardic-die)

  trait Peerless Skill:
    feature:
      on: after-check-roll, after-initiative-roll
      if: could-lift(bardic-die)
      offer: "The check comes to {total}."
      cost: {bardic: 1}
      add: dice(1, bardic-die)
