name: Duel
stats: {might: 0, grace: 0}
pools: {health: 30, stamina: 3}
down: health <= 0
turns: {order: initiative, roll: d20 + grace}
actions:
  attack: {with: weapon, deal: 10}
