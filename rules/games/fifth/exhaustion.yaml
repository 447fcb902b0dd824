# Exhaustion is its level. The condition of that name shows it: giving that adds a level, and taking it off removes one.
# Levels 2 and 5 are kept with speed, by the program.

counters:
  exhaustion-felt: number                        # the level that has had its effects
  hp-withheld: number                            # what level 4 has taken off the maximum
  shape-withheld: number                         # and off that of the shape that it has taken

rules:
  exhaust:
    if: listed(immune, 'exhaustion')
    note: "{me} is immune to exhaustion."
    else:
      - let: {levels: "max(exhaustion, exhaustion.base + 1)"}      # an effect may say how many
      - unmark: exhaustion
      - set: {exhaustion: exhaustion.base + levels - exhaustion}
      - review-exhaustion

  review-exhaustion:
    - let: {levels: exhaustion-level}
    - unmark: exhaustion
    - if: levels > 0
      set: {exhaustion: exhaustion.base + levels - exhaustion}
      mark: exhaustion
    - if: levels > 0 and levels != exhaustion-felt
      note: "{me} has level {levels} of exhaustion."
    - set: {exhaustion-felt: levels}
    - fit-exhaustion
    - {if: levels = 6 and me is not dead, do: die}

  # Level 4 halves the maximum of the body that I have now.
  fit-exhaustion:
    - let:
        had: if(borrowed-body, shape-withheld, hp-withheld)
        due: if(exhaustion-felt < 4, 0, had > 0 or hp.max = 1, had, hp.max - hp.max / 2)
    - {if: due = had, stop: }
    - {if: borrowed-body, set: {shape-withheld: due}, else: {set: {hp-withheld: due}}}
    - set: {hp.max: hp.max + had - due}
    - {if: due > 0, note: "Exhaustion halves {me}'s hit point maximum."}

features:
  Levels of exhaustion:
    - {for: everyone, on: effect-start, if: effect is exhaustion, do: exhaust}
    - on: condition-end
      if: effect is exhaustion and exhaustion > 0
      set: {exhaustion: exhaustion.base - 1, exhaustion-felt: 0}
      do: review-exhaustion

conditions:
  exhaustion:
    - {on: "before-check-roll, before-initiative-roll", disadvantage: exhaustion}
    - {on: "before-attack-roll, before-save-roll", if: exhaustion-level >= 3, disadvantage: exhaustion}
