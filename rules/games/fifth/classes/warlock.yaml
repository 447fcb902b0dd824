# The warlock, and its subclass. characters.yaml says what the figures mean.
grants:
  class warlock:
    first: {hit-die: 8, wis-save: 1, cha-save: 1}
    each-level: {d8s: 1}
    1: [Pact Magic, {casts-cha: 1, light-armor: 1, simple: 1, pact-slots: 1, pact-level: 1}]
    2: [Eldritch Invocations, {pact-slots: 2}]
    3: [Pact Boon, {pact-level: 2}]
    5: [{pact-level: 3}]
    7: [{pact-level: 4}]
    9: [{pact-level: 5}]
    11: [Mystic Arcanum, {pact-slots: 3}]
    17: [{pact-slots: 4}]
    20: [Eldritch Master]
  subclass fiend:
    of: warlock
    aliases: the fiend
    1: [Dark One's Blessing]
    6: [Dark One's Own Luck]
    10: [Fiendish Resilience]
    14: [Hurl Through Hell]

library:
  trait Pact Magic:
    help: A few slots, all of one level, which a short rest restores. They are counted with any others of that level, and spent first.
    feature:
      on: short-rest
      then:
        - {if: pact-slots-of(1) > 0, set: {slots1: slots1 + pact-slots-of(1)}}
        - {if: pact-slots-of(2) > 0, set: {slots2: slots2 + pact-slots-of(2)}}
        - {if: pact-slots-of(3) > 0, set: {slots3: slots3 + pact-slots-of(3)}}
        - {if: pact-slots-of(4) > 0, set: {slots4: slots4 + pact-slots-of(4)}}
        - {if: pact-slots-of(5) > 0, set: {slots5: slots5 + pact-slots-of(5)}}
