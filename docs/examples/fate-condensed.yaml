# This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed,
# authored, and edited by PK Sullivan, Lara Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin,
# and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license
# (http://creativecommons.org/licenses/by/3.0/). The words and characters here are new. (H) marks a house ruling.
name: Fate Condensed
credit: "Based on Fate Condensed, by Evil Hat Productions, LLC (CC BY 3.0)"
guide: |-
  Whoever acts names who goes next. Roll four Fate dice and a skill against the defense: the margin is the hit, in shifts.
  Absorb all of a hit with stress and consequences, or be taken out. After a roll, a fate point or a free invoke gives +2 or a reroll.
  A square is a zone. The table says which aspect fits, and a free invoke serves on any roll (H).

stats: {fight: 0, shoot: 0, provoke: 0, athletics: 0, will: 0, physique: 0, notice: 0, armor: 0,
        aspects: {default: 2, min: 0, help: how many can fit one roll}}
formulas:
  boxes(skill): if(skill >= 3, 6, skill >= 1, 4, 3)
  mental-attack: action is unnerve
  skill: if(mental-attack, provoke, weapon is ranged, shoot, fight)
  defense: if(mental-attack, will, weapon is ranged, athletics, max(athletics, fight))
  slots: 2 * mild + 4 * moderate + 6 * severe
pools:
  physical: {default: boxes(physique), refills: yes, help: stress boxes}
  mental: {default: boxes(will), refills: yes, help: stress boxes}
  mild: {default: "if(max(physique, will) >= 5, 2, 1)", help: consequence slots worth 2}
  moderate: {default: 1, help: and 4}
  severe: {default: 1, help: and 6}
  fate: {default: 3, help: fate points}
health: [physical, mental, mild, moderate, severe]
down: none
conditions: [defending, conceded]
adjectives: [defending]
counters: [invokes, invoked, consequences]       # free invokes and boosts; aspects paid for on this roll; taken in this fight
tracker: [{if: invokes > 0, text: "free invokes: {invokes}"}]
entries:
  weapon: {damage: {kind: dice, optional: yes}, rating: {help: added to a hit}}
map: {unit: zones}
turns: {order: handed-on, spend: {action: 1, move: {first: yes}}, stride: 1}

rolls:
  test:
    dice: 4dF + stat
    against: difficulty[]
    outcomes: &ladder {success with style: margin >= 3, success: margin > 0, tie: margin = 0, failure: otherwise}

actions:
  attack: {with: weapon, target: one, do: clash}
  unnerve: {help: "Attack with Provoke, for mental harm", target: one, range: sight, do: clash}
  create-advantage:
    help: Put an aspect on the scene, against Fair (+2) opposition (H)
    headline: "{me} creates an advantage"
    roll: 4dF + notice
    against: 2
    outcomes: *ladder
    success with style: {add: 2, to: invokes}
    success: {add: 1, to: invokes}
    tie: boost
  full-defense: {help: Take +2 to defend until your next turn, headline: "{me} is on full defense", apply: defending, to: me, text: none}
  concede:
    help: Give up the fight on your own terms, and earn fate points
    when: any-time
    headline: "{me} concedes"
    do:
      - let: {earned: 1 + consequences}
      - set: {fate.max: "max(fate.max, fate + earned)"}
      - {heal: earned, pool: fate, to: me}
      - [{apply: conceded, to: me, text: none}, {knock-out: me}]

rules:
  clash:
    - {roll: 4dF + skill, as: attack, let: {guard: 0}}
    - {do: defend, as: target}
    - let: {shifts: attack.total - guard, track: "if(mental-attack, 'mental', 'physical')"}
    - {if: shifts <= -3, do: boost, as: target}
    - {if: shifts < 0, note: The attack fails., stop: }
    - if: shifts >= 3
      ask: me
      name: style
      text: It succeeds with style, by {shifts}.
      answers: {trade: {label: Trade a shift for a boost, auto: no, set: {shifts: shifts - 1}, do: boost}}
      decline: Keep the whole hit
    - let: {hit: "shifts + if(mental-attack, 0, weapon.rating - target.armor)"}
    - {if: hit <= 0, do: boost, stop: }
    - {deal: hit, pool: track}
  defend:
    - {roll: "4dF + defense + if(me is defending, 2, 0)[full defense]", as: parry, label: defends, against: attack.total,
       outcomes: {holds: margin > 0, a tie: margin = 0, is hit: otherwise}}
    - set: {guard: total}
  boost: {add: 1, to: invokes, note: "{me} gets a boost."}
  wound:
    - if: damage > stat(pool) + slots
      note: "{me} cannot absorb {damage}, and is taken out."
      knock-out: me
      else: {do: absorb, using: {rest: damage}}
  # Auto spends stress if that is enough, and otherwise the least consequence that will do.
  absorb:
    if: rest > 0
    ask: me
    name: absorb
    text: "Shifts to absorb: {rest}."
    answers:
      stress: {require: rest <= stat(pool), hurt: rest, set: {rest: 0}}
      mild: {label: Mild consequence, cost: {mild: 1}, auto: rest > stat(pool) and rest <= stat(pool) + 2, do: suffer, using: {worth: 2}}
      moderate: {label: Moderate consequence, cost: {moderate: 1}, auto: rest > stat(pool) and rest <= stat(pool) + 4, do: suffer, using: {worth: 4}}
      severe: {label: Severe consequence, cost: {severe: 1}, auto: rest > stat(pool), do: suffer, using: {worth: 6}}
    default: first
    do: absorb
  suffer: {set: {rest: rest - worth, consequences: consequences + 1, attacker.invokes: attacker.invokes + 1}}

features:
  Fresh aspects: {for: everyone, on: before-roll, set: {invoked: 0}}
  Guard down: {for: everyone, on: turn-start, remove: defending, text: none}
  Invoke: {<<: &paid {for: everyone, on: after-roll, cost: {fate: 1}, repeat: yes, auto: allowed and natural <= -2 and invoked = 0, if: invoked < aspects},
           set: {invoked: invoked + 1}, add: 2}
  Invoke to reroll: {<<: *paid, set: {invoked: invoked + 1}, reroll: }
  Free invoke: {for: everyone, on: after-roll, cost: {invokes: 1}, repeat: yes, auto: yes, add: 2}

heroes:
  Duelist: {stats: fight=4 athletics=3 physique=2 will=1 notice=2, entries: {weapon Rapier: rating=1}}
  Scout: {stats: shoot=4 notice=3 athletics=3 will=2, entries: {weapon Rifle: range=2}}
  Firebrand: {stats: provoke=4 will=3 fight=2 athletics=1 notice=2, entries: {weapon Cane: rating=0}}
foes:
  Thug: {stats: fight=1 physical=2 mental=1 mild=0 moderate=0 severe=0 fate=0, entries: {weapon Cosh: rating=0}}
  Crime Boss: {stats: shoot=3 fight=2 athletics=2 will=3 physique=1 severe=0 fate=1, entries: {weapon Pistol: range=1 rating=1}}
scenes:
  Skirmish:
    map: SS.. SS..
    combatants: [{character: Thug, count: 2, at: "C1,C2"}, {character: Crime Boss, at: D1}]
