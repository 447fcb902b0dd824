name: Duel
stats: {might: 1, grace: 0}
pools: {health: 12 + might}
down: health <= 0
switches:
  gritty: {values: [off, on], help: whether wounds last}
actions:
  attack:
    with: weapon
    roll: 2d6 + might
    against: 6 + target.grace
    success: {deal: weapon.damage}
  taunt:
    help: Sting someone with words
    target: one
    options:
      tone: [sly, loud]
      barbs: {kind: number}
    deal: 1 + option.barbs
  überaus-langes-durchatmen-am-ort:
    heal: 1
  smite:
    when: gm
    target: anyone
    deal: 3
heroes:
  Knight: {stats: might=2, entries: ["weapon Sword: damage=1d6"]}
foes:
  Rat: {stats: might=0, entries: ["weapon Teeth: damage=1d4"]}
