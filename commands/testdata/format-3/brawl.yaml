name: Brawl
extends: duel
actions:
  kick: {target: one, deal: 1 + might}
