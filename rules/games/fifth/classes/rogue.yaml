# The rogue, and its subclass. characters.yaml says what the figures mean.
grants:
  class rogue:
    first: {hit-die: 8, dex-save: 1, int-save: 1, simple: 1, hand-crossbow: 1, longsword: 1, rapier: 1, shortsword: 1}
    each-level: {d8s: 1}
    1: [Expertise, Sneak Attack, Thieves' Cant, {light-armor: 1}]
    2: [Cunning Action]
    5: [Uncanny Dodge]
    7: [Evasion]
    11: [Reliable Talent]
    14: [Blindsense]
    15: [Slippery Mind, {wis-save: 1}]
    18: [Elusive]
    20: [Stroke of Luck]
  subclass thief:
    of: rogue
    aliases: the thief
    3: [Fast Hands, Second-Story Work]
    9: [Supreme Sneak]
    13: [Use Magic Device]
    17: [Thief's Reflexes]

tables:
  sneak-dice: {0: 0, 1: 1d6, 3: 2d6, 5: 3d6, 7: 4d6, 9: 5d6, 11: 6d6, 13: 7d6, 15: 8d6, 17: 9d6, 19: 10d6}

counters:
  dodged-blow: {kind: flag, reset: every-turn}   # the damage at hand is halved
  evading: {kind: word, reset: every-turn}       # what it has made a Dexterity save against, until that does its damage
  odd-point: {kind: number, reset: every-turn}   # what halving its earlier types has left over
  luck-to-spare: {kind: number, reset: every-turn}       # what a 20 would add to its side of a contest, or to a Hide or a Search

library:
  trait Thieves' Cant: {help: A secret jargon.}
  trait Cunning Action:
    help: Dash, Disengage and Hide take a bonus action.
    feature: {tags: "quick-dash, quick-disengage, quick-hide"}

  ability Uncanny Dodge:
    help: As a reaction, it halves the damage of an attack by someone whom you see.
    feature:
      - on: before-damage
        if: hit-by-attack and whole-damage > if(covers(immune), damage, 0) and sees(me, attacker)
        offer: "{attacker} hits {me} for {whole-damage}, which Uncanny Dodge would halve."
        spends: reaction
        set: {dodged-blow: yes, odd-point: 0}
      - on: take-damage
        if: dodged-blow
        let: {unhalved: "max(damage, 0) + odd-point"}
        set: {damage: "(max(damage, 0) + odd-point) / 2[Uncanny Dodge]", odd-point: unhalved - unhalved / 2 * 2}
      - {on: attack-roll-against, set: {blow-due: yes}}
      - {on: damaged, set: {blow-due: no, dodged-blow: no}}

  # A save that halves by steps of its own says so with "for-half".
  trait Evasion:
    feature:
      - {on: "before-save-roll, failed-save", if: ability is dex and (used.half = 1 or given(for-half)), set: {evading: used.name}}
      - on: take-damage
        if: evading != '' and evading = used.name
        then: {if: saved, set: {damage: "max(damage, 0) * 0[Evasion]"}, else: {set: {damage: "max(damage, 0) / 2[Evasion]"}}}
      - {on: damaged, if: evading != '', set: {evading: "''"}}
  trait Reliable Talent:
    help: It holds for the skills that are on the sheet.
    feature: {on: check-roll, if: "natural < 10 and (me has '{tested}' or shares(expertise, tested)) and not untrained-check", add: "(10 - natural)[Reliable Talent]"}
  trait Blindsense:
    help: Nobody within 10 feet is hidden from you, unless you are deafened. The invisible are still hard to hit.
    feature:
      on: turn-start, moved, after-action
      of: anyone
      if: me is not deafened
      each: those(everyone, it is enemy and it is standing and (it is hidden or it is secret and measured(it)) and within-feet(it, 10))
      do: locate
  trait Slippery Mind: {help: Proficiency in Wisdom saves.}
  trait Elusive:
    feature: {on: before-attack-roll-against, if: not incapable, advantage: none}

  ability Stroke of Luck:
    stats: uses=1 rest=short
    help: It turns a miss into a hit, or the d20 of a failed check into a 20.
    feature:
      - on: miss
        if: defender = target
        offer: "{me} has missed {target}, and could hit instead."
        then:
          - set: {hit: yes, critical: sure-critical}
          - {if: lands and used is weapon, do: weapon-hit}
          - {if: lands and used is not weapon, do: land-on, using: {targets: target}}
          - trigger: hit
      - {on: after-check-roll, if: within-a-reroll, offer: "{me} has failed, and could count the die as 20.", add: 20 - natural}
      # A contest that I have begun is lost only by the other's roll.
      - {on: after-check-roll, if: against = 0 and (given(opposed-by) or action is hide or action is search), set: {luck-to-spare: 20 - natural}}
      - on: falling-short
        if: result + luck-to-spare > to-beat
        offer: "{me} has failed, and could count the die as 20."
        set: {result: result + luck-to-spare}
      - on: after-check-roll
        of: anyone
        if: subject != me and given(opposed-by) and total >= against and total - luck-to-spare < against
        offer: "{me} has lost the contest, and could count the die as 20."
        add: 0 - luck-to-spare
      - {on: after-action, of: anyone, set: {luck-to-spare: 0}}

  trait Fast Hands:
    help: "/do action:handle takes a bonus action, for what the GM rules that an object, a lock or a trap does."
  trait Second-Story Work: {help: Climbing and jumping are easier; height is not kept.}
  trait Supreme Sneak:
    feature: {on: before-check-roll, if: tested = 'Stealth' and 2 * feet-moved <= current-speed, advantage: Supreme Sneak}
  trait Use Magic Device: {help: Any magic item can be used; nobody's class is checked.}
  trait Thief's Reflexes:
    feature: {on: turn-start, once: fight, if: round = 1 and me is not surprised, extra-turn: 10}
