name: Duel
stats: {might: 0, grace: 0, luck: 0}
pools: {health: 30, stamina: 3}
down: health <= 0
counters: [blows]
turns: {order: initiative, roll: d20 + grace}
actions:
  attack:
    with: weapon
    do:
      - let: {force: weapon.damage + might + blows}
      - set: {blows: blows + 1}
      - ask: target
        text: A blow of {force} is coming.
        answers:
          brace: {cost: {stamina: 1}, set: {force: force - 2}}
      - deal: force
