# Spell slots that come back before a long rest: the wizard's and the druid's recoveries.
stats:
  just-rested: {min: 0, max: 1, optional: yes, lasts: yes, quiet: yes, help: 1 while Arcane or Natural Recovery can follow a short rest}

formulas:
  slots-spent(rank): >-
    if(rank = 1, slots1.max - slots1, rank = 2, slots2.max - slots2, rank = 3, slots3.max - slots3, rank = 4, slots4.max - slots4,
    rank = 5, slots5.max - slots5, 0)
  could-recover: >-
    slots-spent(1) > 0 or entry.amount >= 2 and slots-spent(2) > 0 or entry.amount >= 3 and slots-spent(3) > 0 or
    entry.amount >= 4 and slots-spent(4) > 0 or entry.amount >= 5 and slots-spent(5) > 0
  slots-named(rank): word-count(choice, '{rank}')
  all-named: slots-named(1) + slots-named(2) + slots-named(3) + slots-named(4) + slots-named(5)
  has-spent(rank): slots-named(rank) <= slots-spent(rank)
  names-slots: choice != 'highest first' and choice != 'lowest first'

rules:
  # I regain slots of a "rank": those named, or as many as the "allowance" has room for.
  recover-slots:
    let: {regained: "if(names-slots, slots-named(rank), min(slots-spent(rank), allowance / rank))"}
    if: regained > 0
    set: {allowance: allowance - rank * regained}
    heal: regained
    to: me
    pool: "'slots{rank}'"
    then: {if: pact-slots-of(rank) > 0, set: {slots-owed: "max(slots-owed - regained, 0)"}}

library:
  ability Arcane Recovery:
    stats: amount={(wizard-level + 1) / 2} uses=1 rest=long free=1
    help: &help 'After a short rest, it restores slots whose levels add up to half of yours. `choice:"2, 1"` names them.'
    target: me
    is: helpful, manual
    between-fights: yes
    choice: &slots {of: [highest first, lowest first], open: yes}
    require: &terms
      could-recover: "{me} has spent no slot that {entry} could give back."
      just-rested > 0: "{entry} follows a short rest. Use it before the next fight, or in the first turn of that."
      not names-slots or all-named > 0 and all-named = word-count(choice, ''):
        'Name the levels of the slots, from 1 to 5, as in choice:"2, 1".'
      slots-named(1) + 2 * slots-named(2) + 3 * slots-named(3) + 4 * slots-named(4) + 5 * slots-named(5) <= entry.amount:
        "The levels of those slots can add up to {entry.amount} at most."
      has-spent(1) and has-spent(2) and has-spent(3) and has-spent(4) and has-spent(5): "{me} has not spent all of those slots."
    do: &recover
      - let: {allowance: entry.amount, upward: choice = 'lowest first'}
      - {do: recover-slots, using: {rank: "if(upward, 1, 5)"}}
      - {do: recover-slots, using: {rank: "if(upward, 2, 4)"}}
      - {do: recover-slots, using: {rank: 3}}
      - {do: recover-slots, using: {rank: "if(upward, 4, 2)"}}
      - {do: recover-slots, using: {rank: "if(upward, 5, 1)"}}
    feature: &after-rest
      - {on: short-rest, if: entry.uses > 0 and could-recover, set: {just-rested: 1}, note: "{me} can now /use {entry}, for slots."}
      - {on: "turn-end, long-rest", if: just-rested > 0 and not between-fights, set: {just-rested: 0}}

  ability Natural Recovery:
    stats: amount={(druid-level + 1) / 2} uses=1 rest=long free=1
    help: *help
    target: me
    is: helpful, manual
    between-fights: yes
    choice: *slots
    require: *terms
    do: *recover
    feature: *after-rest
