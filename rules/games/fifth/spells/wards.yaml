# Modifiers apply in the order of their files' names, and a floor must come after all that it counts.
counters:
  barkless: flag                                 # its AC is being read without Barkskin
  bark-left: number                              # what a bonus against this attack must pass, to raise AC above the floor

rules:
  # The attack that is being rolled faces a "shelter" more of my AC.
  raise-ac: {set: {against: "against + max(shelter - bark-left, 0)", bark-left: "max(bark-left - shelter, 0)"}}

library:
  spell Barkskin:
    stats: level=2 school=transmutation rounds=600 concentration=1
    is: helpful
    effect:
      - {if: not barkless, modify: {ac: "max(16 - ac, 0)"}}
      - on: before-attack-roll-against
        then:
          - set: {barkless: yes}
          - let: {bark: "max(16 - ac, 0)"}
          - set: {barkless: no, bark-left: "max(bark - cover, 0)", cover: "max(cover - bark, 0)"}
      - {on: end, set: {bark-left: 0}}
