# The monk, and its subclass. characters.yaml says what the figures mean.
grants:
  class monk:
    first: {hit-die: 8, str-save: 1, dex-save: 1}
    each-level: {d8s: 1}
    1: [Unarmored Defense, Martial Arts, {martial-arts: 4}, {wis-defense: 1, simple: 1, shortsword: 1}]
    2: [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement, {unarmored-movement: 10}]
    3: [Deflect Missiles]
    4: [Slow Fall]
    5: [Extra Attack, Stunning Strike, {attacks: 2, martial-arts: 6}]
    6: [Ki-Empowered Strikes, {unarmored-movement: 15}]
    7: [Evasion, Stillness of Mind]
    10: [Purity of Body, {unarmored-movement: 20}]
    11: [{martial-arts: 8}]
    13: [Tongue of the Sun and Moon]
    14: [Diamond Soul, {unarmored-movement: 25, str-save: 1, dex-save: 1, con-save: 1, int-save: 1, wis-save: 1, cha-save: 1}]
    15: [Timeless Body]
    17: [{martial-arts: 10}]
    18: [Empty Body, {unarmored-movement: 30}]
    20: [Perfect Self]
  subclass open hand:
    of: monk
    aliases: way of the open hand
    3: [Open Hand Technique]
    6: [Wholeness of Body]
    11: [Tranquility]
    17: [Quivering Palm]

library:
  trait Unarmored Movement: {help: "From 10 to 30 feet more speed, with no armor and no shield."}
