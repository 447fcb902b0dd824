# The warlock's Eldritch Invocations, each an entry. Who may take which is left to the table.
counters:
  lender: group                                  # whose senses it has borrowed

library:
  trait Eldritch Invocations: {help: "Add those that were chosen, such as Agonizing Blast."}

  trait Agonizing Blast:
    help: Each beam of Eldritch Blast adds your Charisma modifier.
    feature: {on: attack-damage, if: is-blast(used), add: modifier(cha)}
  trait Eldritch Spear:
    help: Eldritch Blast reaches 300 feet.
    feature: {on: prepare, if: is-blast(power), alter: {range: power.range * 5 / 2}}
  trait Repelling Blast:
    help: "`/orders for:repelling-blast` can have it ask, or never push."
    feature: {on: hit, if: is-blast(used) and target is standing, offer: yes, asked: no, push: 10, to: target}

  trait Devil's Sight:
    help: You see through darkness, magical or not.
    feature: {tags: devils-sight}
  ability One with Shadows:
    help: In dim light or darkness, you are invisible until you move or act.
    target: me
    is: helpful, manual
    require:
      in-shadow: "{me} is not in dim light or darkness."
    do: {apply: One with Shadows, to: me, keep: {reacted-before: reacted}}
    effect:
      - conditions: invisible
        tags: ends-on-attack
      - {on: "after-action, turn-end", of: anyone, if: reacted and not this.reacted-before, remove: this}
      - {on: turn-start, set: {this.reacted-before: no}}
      - {on: "moved, hit, miss", remove: this}
      - {on: after-action, if: action is not wait and library-name(power) != 'One with Shadows', remove: this}
  trait Witch Sight:
    help: Within 30 feet, you see through spells of illusion that hide or blur a creature. The GM tells a shapechanger's true form.
    feature: {tags: witch-sight}
  ability Gaze of Two Minds:
    stats: only=humanoid
    help: You are blinded and deafened, and can aim at what the other sees, until your next turn ends. Use it again on them, from any distance, to go on.
    is: helpful, manual
    require:
      target is ally and target is not me: Gaze of Two Minds needs a willing other. Say whom with target:.
    do:
      - {apply: Borrowed senses, to: me, until: source-turn-end}
      - {apply: Second mind, to: me, while: Borrowed senses, text: none}
      - set: {lender: "those(everyone, it = target)"}
    feature: {on: prepare, if: "is-this(power) and any(targets, it in lender)", alter: {range: 10000}}
    features:
      Second mind: {on: end, set: {lender: nobody}}

  trait Thirsting Blade:
    feature:
      - modify: {attacks: "max(2 - attacks, 0)"}
      - on: attempt
        if: action is attack and attacks-made > 0 and attacks.base < 2 and not pact-weapon(weapon)
        refuse: Thirsting Blade gives a second attack only with the pact weapon.
      - {on: aim, if: my-turn and attacks-made = 1 and attacks.base < 2 and used is weapon and not pact-weapon(used), then: end-attacks}
  trait Lifedrinker:
    feature: {on: weapon-damage, if: pact-weapon(used), extra: at-least-one, type: necrotic}

  # Spells that are cast with no slot.
  trait Armor of Shadows:
    stats: with="Mage Armor"
    gives: spell Mage Armor
    feature: &on-oneself
      on: prepare
      if: invoked and not given(option.slot)
      then:
        - {if: "any(targets, it is not me)", refuse: "{entry} is for {me} alone.", hint: "If you know {power} otherwise, give slot:."}
        - alter: {innate: 1}
  trait Ascendant Step:
    stats: with=Levitate
    gives: spell Levitate
    feature: *on-oneself
  trait Beast Speech:
    stats: with="Speak with Animals"
    gives: spell Speak with Animals
    feature: &at-will {on: prepare, if: invoked and not given(option.slot), alter: {innate: 1}}
  trait Eldritch Sight:
    stats: with="Detect Magic"
    gives: spell Detect Magic
    feature: *at-will
  trait Fiendish Vigor:
    stats: with="False Life"
    gives: spell False Life
    feature: *on-oneself
  trait Mask of Many Faces:
    stats: with="Disguise Self"
    gives: spell Disguise Self
    feature: *at-will
  trait Master of Myriad Forms:
    stats: with="Alter Self"
    gives: spell Alter Self
    feature: *at-will
  trait Misty Visions:
    stats: with="Silent Image"
    gives: spell Silent Image
    feature: *at-will
  trait Otherworldly Leap:
    stats: with=Jump
    gives: spell Jump
    feature: *on-oneself
  trait Visions of Distant Realms:
    stats: with="Arcane Eye"
    gives: spell Arcane Eye
    feature: *at-will
  trait Whispers of the Grave:
    stats: with="Speak with Dead"
    gives: spell Speak with Dead
    feature: *at-will

  trait Chains of Carceri:
    stats: with="Hold Monster"
    gives: spell Hold Monster
    left-out: the long rest before it holds the same creature in another fight
    feature:
      - on: prepare
        if: invoked and not given(option.slot)
        then:
          - if: "any(targets, not kind-in(it, 'celestial,fiend,elemental') or has-saved(it, me, entry))"
            refuse: "{entry} holds only a celestial, a fiend or an elemental, and each but once."
            hint: "If you know {power} otherwise, give slot:."
          - alter: {innate: 1}
      - {on: action, if: invoked and power.innate = 1, let: {caster: me}, do: {keep-save: entry}, as: target}

  # Spells that are cast once a day, for a slot of Pact Magic.
  trait Bewitching Whispers:
    stats: with=Compulsion uses=1 rest=long
    gives: spell Compulsion
    feature: &daily
      - {on: prepare, if: invoked and entry.uses = 0 and not repeats(power), refuse: "{me} has used {entry}, which needs a long rest."}
      - {on: prepare, if: invoked and most-granted(pact-level) > 0, alter: {only-slot: most-granted(pact-level)}}
      - on: attempt
        if: >-
          (action is cast and invoked and not repeats(power) and not given(completing) or action is ready and library-name(to-ready) = entry.with) and
          most-granted(pact-level) > 0 and slots-spent(most-granted(pact-level)) - slots-owed >= most-granted(pact-slots)
        refuse: "{entry} takes a slot of Pact Magic, and {me} has none left."
      - {on: action, if: invoked and not again, spend-use: entry}
  trait Dreadful Word:
    stats: with=Confusion uses=1 rest=long
    gives: spell Confusion
    feature: *daily
  trait Minions of Chaos:
    stats: with="Conjure Elemental" uses=1 rest=long
    gives: spell Conjure Elemental
    feature: *daily
  trait Mire the Mind:
    stats: with=Slow uses=1 rest=long
    gives: spell Slow
    feature: *daily
  trait Sculptor of Flesh:
    stats: with=Polymorph uses=1 rest=long
    gives: spell Polymorph
    feature: *daily
  trait Sign of Ill Omen:
    stats: with="Bestow Curse" uses=1 rest=long
    gives: spell Bestow Curse
    feature: *daily
  trait Thief of Five Fates:
    stats: with=Bane uses=1 rest=long
    gives: spell Bane
    feature: *daily

  # Find Familiar reads these.
  trait Book of Ancient Secrets: {help: Rituals of any class. Find Familiar takes no slot.}
  trait Voice of the Chain Master: {help: The familiar's senses can be used from any distance.}

  # These do not bear on a fight.
  trait Beguiling Influence: {gives: [skill Deception, skill Persuasion]}
  trait Eyes of the Rune Keeper: {help: All writing can be read.}
