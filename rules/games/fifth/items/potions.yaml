# Potions. Drinking one, or giving it to a neighbor, is an action, and needs no concentration.
formulas:
  giant-base: this.score + this.made-up          # a drain from before the potion is made up for, as it is still subtracted

rules:
  drink-size:
    - remove: Enlarge/Reduce
    - {apply: Enlarge/Reduce, rounds: 600 * 1d4, keep: {true-size: target.size}}

  drink-strength:
    - {if: target.str >= giant-score, note: "{target} is as strong already.", stop: }
    - {remove: Giant strength, text: none}
    - {apply: Giant strength, rounds: 600, keep: {score: giant-score, was: target.str + target.sapped, save-was: target.str-save, made-up: target.sapped}}

features:
  Giant strength:
    - modify:
        str: max(giant-base - str, 0)
        str-save: if(is-typed('str-save'), max(this.save-was + modifier(giant-base) - modifier(this.was) - str-save, 0), 0)
    - {on: effect-end, if: effect is Sapped and me is not Sapped, set: {this.made-up: 0}}
    - {on: "attack-roll, weapon-damage", add: "weapon-shift(if(shape = '', this.was, str.base), str + sapped)[Giant strength]"}
    - {on: check-roll, add: "skill-shift(this.was, str + sapped)[Giant strength]"}

library:
  item Potion of Healing: heal=2d4+2
  item Potion of Greater Healing: heal=4d4+4
  item Potion of Superior Healing: heal=8d4+8
  item Potion of Supreme Healing: heal=10d4+20

  item Potion of Heroism:
    stats: temp=10 rounds=600
    is: helpful
    struck: {apply: Potion of Heroism, rounds: 600, keep: {gave: 10}}
    effect:
      - {on: "attack-roll, save-roll", if: me is not Bless, add: 1d4}
      - {on: damaged, do: track-temporary}
      - {on: end, do: lose-temporary}
  item Potion of Speed:
    is: helpful
    struck: {apply: Haste, rounds: 10}
  item Potion of Growth:
    between-fights: yes
    is: helpful
    struck: {do: drink-size, using: {choice: "'Enlarge'"}}
  item Potion of Diminution:
    between-fights: yes
    is: helpful, manual
    require: &will-drink
      target is ally or target.incapable: "{target} will not drink it."
    struck: {do: drink-size, using: {choice: "'Reduce'"}}
  item Potion of Invisibility:
    between-fights: yes
    is: helpful
    struck: {apply: Invisibility, rounds: 600}
  item Potion of Flying:
    stats: rounds=600
    is: helpful
    effect: {modify: {fly: "max(own-pace - fly, 0)"}}
  item Potion of Gaseous Form:
    between-fights: yes
    help: /do action:toggle ends it.
    is: helpful, manual
    require: *will-drink
    struck: [{apply: Gaseous Form, rounds: 600}, {apply: Potion of Gaseous Form, rounds: 600, text: none}]
    effect:
      - {tags: Potion of Gaseous Form, on: toggled, if: option.what = 'Potion of Gaseous Form', remove: Gaseous Form}
      - {on: effect-end, if: me is not Gaseous Form, remove: this, text: none}
  item Potion of Poison:
    stats: damage=3d6 type=poison
    is: damaging, helpful, manual
    struck:
      - let: {saved: no}
      - do: saving-throw
        as: target
        using: {ability: con, difficulty: 13, stake: poisoned, peril: poison, purpose: "''"}
      - {if: not saved, apply: Potion of Poison, keep: {doses: 3}}
    effect:
      - {conditions: poisoned, on: turn-start, if: me is not dead, deal: "dice(this.doses, 6)", to: me, type: poison}
      - on: turn-end
        let: {saved: no}
        do: saving-throw
        using: {ability: con, difficulty: 13, magical: no, stake: poisoned, peril: poison, purpose: "''"}
        then:
          - {if: saved and this.doses = 1, remove: this, stop: }
          - {if: saved, set: {this.doses: this.doses - 1}}

  item Potion of Acid Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is acid, set: {resistance: yes}}}
  item Potion of Cold Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is cold, set: {resistance: yes}}}
  item Potion of Fire Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is fire, set: {resistance: yes}}}
  item Potion of Force Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is force, set: {resistance: yes}}}
  item Potion of Lightning Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is lightning, set: {resistance: yes}}}
  item Potion of Necrotic Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is necrotic, set: {resistance: yes}}}
  item Potion of Poison Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is poison, set: {resistance: yes}}}
  item Potion of Psychic Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is psychic, set: {resistance: yes}}}
  item Potion of Radiant Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is radiant, set: {resistance: yes}}}
  item Potion of Thunder Resistance:
    {stats: rounds=600, is: helpful, effect: {on: resistance, if: type is thunder, set: {resistance: yes}}}

  item Potion of Hill Giant Strength:
    {is: helpful, between-fights: yes, struck: {do: drink-strength, using: {giant-score: 21}}}
  item Potion of Frost Giant Strength:
    {is: helpful, between-fights: yes, struck: {do: drink-strength, using: {giant-score: 23}}}
  item Potion of Stone Giant Strength:
    {is: helpful, between-fights: yes, struck: {do: drink-strength, using: {giant-score: 23}}}
  item Potion of Fire Giant Strength:
    {is: helpful, between-fights: yes, struck: {do: drink-strength, using: {giant-score: 25}}}
  item Potion of Cloud Giant Strength:
    {is: helpful, between-fights: yes, struck: {do: drink-strength, using: {giant-score: 27}}}
  item Potion of Storm Giant Strength:
    {is: helpful, between-fights: yes, struck: {do: drink-strength, using: {giant-score: 29}}}
