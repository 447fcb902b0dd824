# Height is not kept, so a fall is one that a spell makes, or that the GM tells of.
actions:
  fall:
    help: Say that some creatures fall, for 1d6 to each 10 feet
    when: gm
    target: several
    options:
      target: {help: Who falls}
      feet: {kind: number, required: yes, help: How far}
    require:
      option.feet >= 10: A fall of less than 10 feet does no harm.
    headline: The GM tells of a fall
    let: {fallers: "those(targets, it is targetable)"}
    each: fallers
    do: fall
    as: target
    using: {drop: option.feet, cause: nobody}

rules:
  # I fall a "drop" of so many feet, by the doing of any "cause". Whoever takes no damage lands on their feet.
  fall:
    - let: {faller: me, magical: no, unhurt: hp + temp}
    - note: "{me} falls {drop} feet."
    - {deal: "dice(min(drop / 10, 20), 6)", type: bludgeoning, to: me, from: cause}
    - {if: hp + temp != unhurt, do: fall-prone}
