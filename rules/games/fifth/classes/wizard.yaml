# The wizard, and its subclass. characters.yaml says what the figures mean.
grants:
  class wizard:
    first: {hit-die: 6, int-save: 1, wis-save: 1, dagger: 1, dart: 1, sling: 1, quarterstaff: 1, light-crossbow: 1}
    each-level: {d6s: 1, full-caster: 1}
    1: [Spellcasting, Arcane Recovery, {spellcasting: 1, casts-int: 1}]
    18: [Spell Mastery]
    20: [Signature Spell, Second Signature Spell]
  subclass evocation:
    of: wizard
    aliases: school of evocation, evoker
    2: [Evocation Savant, Sculpt Spells]
    6: [Potent Cantrip]
    10: [Empowered Evocation]
    14: [Overchannel]

stats:
  overchanneled: {min: 0, optional: yes, lasts: yes, help: how often Overchannel has been used since a long rest}

counters:
  empowering: word                               # the spell that has still to get Empowered Evocation
  lasting-empowering: word                       # and one that it concentrates on, which may do its damage much later

formulas:
  # The power is among the spells that the entry names, and is cast at its own level.
  mastered: power is spell and shares(entry.with, library-name(power)) and not upcasting
  # Of the library's harmful spells, those that only other classes have.
  wizardly: >-
    not shares('Blade Barrier, Branding Smite, Call Lightning, Divine Favor, Earthquake, Eldritch Blast, Fire Storm, Flame Blade, Flame Strike,
    Guardian of Faith, Guiding Bolt, Heat Metal, Hellish Rebuke, Inflict Wounds, Insect Plague, Moonbeam, Sacred Flame, Spike Growth,
    Spirit Guardians, Spiritual Weapon, Wind Wall', library-name(power))
  sculptable: power.school is evocation and power is area and power has save
  may-sculpt(who): who != me and who is not secret and sees(me, who)
  signature-due: mastered and power.level = 3 and entry.uses > 0

rules:
  # A spell that lasts finds its own targets, so those whom it spares are kept.
  sculpt:
    - if: not sculptable
      stop:
    - let:
        sculpted: >-
          if(given(option.spare), foremost(those(option.spare, may-sculpt(it)), 1 + slot),
          foremost(sorted(those(targets, it is ally and may-sculpt(it)), it.hp), 1 + slot))
    - if: not any(sculpted)
      stop:
    - {note: "Sculpt Spells spares {sculpted}.", set: {targets: targets - sculpted}}
    - {if: power.concentration = 1, apply: Sculpted spell, to: me, keep: {spell: power.name, cast: 0, spared: sculpted}, text: none}

library:
  trait Spell Mastery:
    help: 'Add it with a spell of level 1 and one of level 2: `with="Shield, Misty Step"`.'
    feature: {on: prepare, if: mastered and power.level <= 2, alter: {innate: 1}}

  trait Signature Spell:
    stats: uses=1 rest=short
    help: "Add it with a spell of level 3: `with=Fireball`."
    feature: &signature
      - {on: prepare, if: signature-due, alter: {innate: 1}}
      - {on: action, if: signature-due and not again and not given(completing), spend-use: entry}
      - {on: casting, if: signature-due and (power.reaction = 1 or action is ready), spend-use: entry}
  trait Second Signature Spell: {stats: uses=1 rest=short, help: And another., feature: *signature}

  trait Evocation Savant: {help: Evocations are cheaper to copy.}

  trait Sculpt Spells:
    help: It spares those named with `spare:`, or else the weakest of the allies that the spell catches as it is cast.
    feature:
      - {tags: sculpts}                          # so that a declared area is not shifted off them
      - on: attempt
        if: given(option.spare) and not riding('Careful Spell')
        then:
          - let: {power: "if(action is ready, to-ready, power)"}
          - {if: action is cast and repeats(power), refuse: "Sculpt Spells is for a spell as it is cast, and {power} has been."}
          - {if: "if(power is item, power is not area, not sculptable)", refuse: "Sculpt Spells is for an evocation with an area and a save, which {power} is not."}
          - {if: "any(option.spare, not may-sculpt(it))", refuse: "Sculpt Spells spares only others whom {me} can see."}
          - {if: power is spell and count(option.spare) > 1 + slot-for(power), refuse: "Sculpt Spells spares no more than {1 + slot-for(power)} from that spell."}
      - {on: action, if: action is cast and not again, do: sculpt}
      - {on: casting, if: action is use, do: sculpt}
    features:
      Sculpted spell:
        - {on: before-save-roll, of: anyone, if: against-kept-spell and subject in this.spared, note: "Sculpt Spells spares {subject}.", set: {saved: yes}, cancel: }
        - {on: failed-save, of: anyone, if: against-kept-spell and subject in this.spared, set: {saved: yes}}
        - {on: before-damage, of: anyone, if: attacker = me and power.name = this.spell and subject in this.spared and saved, cancel: }
        - &lasting {on: "after-action, turn-end", do: last-with-spell}
        - &recast {on: casting, do: end-if-recast}

  trait Potent Cantrip:
    feature: {on: prepare, if: power is spell and power.level = 0 and power has save and power has damage, alter: {half: 1}}

  trait Empowered Evocation:
    feature:
      - on: casting
        if: power.school is evocation and wizardly
        then: {if: power.concentration = 1, set: {lasting-empowering: power.name}, else: {set: {empowering: power.name}}}
      - on: deal-damage
        if: power is spell and (power.name = empowering or power.name = lasting-empowering)
        then: {if: power.name = empowering, set: {empowering: "''"}, else: {set: {lasting-empowering: "''"}}}
        add: modifier(int)

  trait Overchannel:
    help: Name it with `choice:` as you cast. It holds for as long as the spell lasts.
    feature:
      - on: prepare
        if: riding(entry.name) and (not deals-damage or repeats(power) or not wizardly or cast-level < 1 or cast-level > 5 or listed('6,7,8,9', option.slot))
        refuse: Overchannel is for a wizard's spell that deals damage, as it is cast with a slot of level 1 to 5.
      - on: action
        rider: cast
        if: riding(entry.name)
        apply: "{if(power.concentration = 1, 'Overchanneled concentration', 'Overchanneling')}"
        keep: {spell: power.name, cast: 0}
        text: none
      - {on: long-rest, if: overchanneled > 0, set: {overchanneled: 0}}
    features:
      Overchanneling: &overchanneling
        - {on: rolling-damage, if: power.name = this.spell, then: maximize}
        - on: after-action
          if: this.cast = 0
          then:
            - set: {overchanneled: overchanneled + 1}
            - {if: overchanneled > 1, deal: "dice(overchanneled * slot, 12)", type: necrotic, to: me, direct: yes}
        - *lasting
        - *recast
      Overchanneled concentration: *overchanneling
