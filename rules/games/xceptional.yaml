# (A) marks a rule from the game's other published pages, and (H) a house ruling, where the rulebook is silent.
name: Xceptional
credit: Xceptional, by Jeff Moore, from dreamsdragons.com
guide: |-
  **A test** (A) multiplies two d6, whose 6 counts as 0, and succeeds at or under score × rank. 0 always succeeds and 25 always fails.
  Unskilled (U), the target is score − 1. bonus:1 or bonus:-1 shifts the rank along Weak, U, 1 to 5.
  **Initiative** (A) is one die, rolled again each round (H). A turn is one /move of up to that many squares (1 on a 0), then one attack or /wait.
  **Strike** reaches an adjacent target, and is answered by **Parry**. They use Rage (A for Strike, H for Parry).
  **Aim** reaches a distant target, and is answered by **Dodge**. They use Grace (H).
  **Focus**, for Mentalists only, reaches anyone in sight, and is answered by **Resist**. They use Precognition (H for Focus, A for Resist).
  **A hit** (A) takes 1 from an Ability Score, and any score at 0 is down. A defense is free: if it succeeds the defender picks the score (lose:, else the highest), otherwise the attacker does (hit:, else the lowest).
  **Ranks** follow from class and Advances. /gm award gives an Advance, up to 20.
  (A) is from the game's other published pages, and (H) is a house ruling.

# The Ability Scores take the wounds, and any of them at 0 is down. Their order settles ties (H).
stats:
  Rage: {kind: score, default: 3, min: 1, max: 4, vital: yes, house: yes, help: "Ability Score, 1 to 4 (A), for Strike and Parry"}
  Precognition: {kind: score, default: 3, min: 1, max: 4, vital: yes, house: yes, aliases: precog, help: "Ability Score, 1 to 4 (A), for Focus and Resist"}
  Grace: {kind: score, default: 3, min: 1, max: 4, vital: yes, house: yes, help: "Ability Score, 1 to 4 (A), for Aim and Dodge"}
  class: {choices: [brawler, shooter, mentalist], default-text: rolled, help: "Combat Class: `brawler`, `shooter` or `mentalist`"}
  advances: {max: 20, help: "0 to 20, which is Maxed Out"}

derived:
  strike: &rank
    default: ranks(class, advances, 'strike')
    names: {-2: "-", 0: U}
    default-text: it follows from class and advances
    help: Combat Rank
  parry: {<<: *rank, default: "ranks(class, advances, 'parry')"}
  aim: {<<: *rank, default: "ranks(class, advances, 'aim')", aliases: shoot}    # the tables call it Shoot (H)
  dodge: {<<: *rank, default: "ranks(class, advances, 'dodge')"}
  focus: {<<: *rank, default: "ranks(class, advances, 'focus')"}
  resist: {<<: *rank, default: "ranks(class, advances, 'resist')"}

entries: none

switches:
  reroll: {default: on, help: whether initiative is rolled again each round (H)}
  good-defense: {values: [controls, blocks], help: "whether a successful defense picks the wound, or cancels it (H)"}

dice:
  die: [1, 2, 3, 4, 5, 0]                        # a d6 whose 6 counts as 0 (A)

formulas:
  # The ladder of ranks is Weak, Unskilled, 1 to 5 (A). What a class is barred from is off it.
  X: -2
  weak: -1
  U: 0
  shifted(rank, by): min(max(rank + by, weak), 5)                                 # it stops at its ends (H)
  rank-name(rank): if(rank = weak, 'Weak', rank = U, 'Unskilled', 'rank {rank[]}')

  # A test aims at score × rank, with the score as it stands now. Unskilled it is score − 1, and Weak score − 2.
  goal(score, rank): if(rank > U, stat(score)[{title(score)}] * rank[rank], stat(score)[{title(score)}] + (rank - 1)[{rank-name(rank)}])
  declared-goal(score, rank): if(rank > U, stat(score)[{title(score)}] * declared(rank)[rank], stat(score)[{title(score)}] + declared(rank - 1)[{rank-name(rank)}])

  # Without "with", a character attacks as its class does (H).
  chosen: if(given(option.with), option.with, class-attack(class))
  gain(rank): if(ranks(class, advances, rank) != ranks(class, advances - 1, rank), ', {title(rank)} {rank-sign(ranks(class, advances - 1, rank))} → {stat(rank)}')
  rank-sign(rank): if(rank = U, 'U', '{rank}')

tables:
  class-attack: {brawler: strike, shooter: aim, mentalist: focus}
  answered-by: {strike: parry, aim: dodge, focus: resist}
  attack-kind: {strike: melee, aim: ranged, focus: magic}
  # Strike's and Resist's are the author's examples (A); the rest follow from those and the classes (H).
  score-of: {strike: rage, parry: rage, aim: grace, dodge: grace, focus: precognition, resist: precognition}

  # The class for each roll, by the score whose maximum is 2 and the one whose is 4. With no 2 it is table A.
  table-letter: {none: A, rage: B, precognition: C, grace: D}
  class-table:
    columns: [0, 1, 2, 3, 4, 5]
    none:
      none:         [brawler, brawler, shooter, shooter, mentalist, mentalist]
    rage:
      precognition: [shooter, shooter, mentalist, mentalist, mentalist, mentalist]
      grace:        [shooter, shooter, shooter, shooter, mentalist, mentalist]
    precognition:
      rage:         [brawler, brawler, brawler, brawler, shooter, shooter]
      grace:        [brawler, brawler, shooter, shooter, shooter, shooter]
    grace:
      rage:         [brawler, brawler, brawler, brawler, mentalist, mentalist]
      precognition: [brawler, brawler, mentalist, mentalist, mentalist, mentalist]

  # The Combat Ranks for each class and number of Advances.
  ranks:
    columns: [strike, parry, aim, dodge, focus, resist]
    brawler:
      0:  [1, 1, U, U, X, U]
      1:  [1, 1, U, U, X, U]
      2:  [1, 1, U, U, X, U]
      3:  [1, 2, U, U, X, U]
      4:  [1, 2, U, 1, X, U]
      5:  [1, 2, U, 1, X, U]
      6:  [2, 2, U, 1, X, U]
      7:  [2, 2, 1, 1, X, U]
      8:  [2, 2, 1, 1, X, 1]
      9:  [2, 3, 1, 1, X, 1]
      10: [2, 3, 1, 1, X, 1]
      11: [2, 3, 1, 1, X, 1]
      12: [3, 3, 1, 2, X, 1]
      13: [3, 3, 1, 2, X, 1]
      14: [3, 3, 2, 2, X, 1]
      15: [3, 4, 2, 2, X, 1]
      16: [3, 4, 2, 2, X, 2]
      17: [3, 4, 2, 2, X, 2]
      18: [4, 4, 2, 2, X, 2]
      19: [4, 4, 2, 2, X, 2]
      20: [4, 4, 2, 3, X, 2]
    shooter:
      0:  [U, U, 1, 1, X, U]
      1:  [U, U, 1, 1, X, U]
      2:  [U, U, 1, 1, X, U]
      3:  [U, U, 2, 1, X, U]
      4:  [U, U, 2, 1, X, 1]
      5:  [U, U, 2, 1, X, 1]
      6:  [U, U, 2, 2, X, 1]
      7:  [1, U, 2, 2, X, 1]
      8:  [1, 1, 2, 2, X, 1]
      9:  [1, 1, 3, 2, X, 1]
      10: [1, 1, 3, 2, X, 1]
      11: [1, 1, 3, 2, X, 1]
      12: [1, 1, 3, 3, X, 2]
      13: [1, 1, 3, 3, X, 2]
      14: [2, 1, 3, 3, X, 2]
      15: [2, 1, 4, 3, X, 2]
      16: [2, 2, 4, 3, X, 2]
      17: [2, 2, 4, 3, X, 2]
      18: [2, 2, 4, 4, X, 2]
      19: [2, 2, 4, 4, X, 2]
      20: [2, 2, 4, 4, X, 3]
    mentalist:
      0:  [U, U, U, U, 1, U]
      1:  [U, U, U, U, 1, U]
      2:  [U, U, U, U, 1, 1]
      3:  [U, U, U, U, 1, 1]
      4:  [U, 1, U, 1, 1, 1]
      5:  [U, 1, U, 1, 2, 1]
      6:  [U, 1, U, 1, 2, 1]
      7:  [U, 1, U, 1, 2, 1]
      8:  [U, 1, U, 1, 2, 2]
      9:  [U, 1, U, 1, 2, 2]
      10: [U, 1, U, 1, 2, 2]
      11: [U, 1, U, 1, 3, 2]
      12: [U, 2, U, 2, 3, 2]
      13: [U, 2, U, 2, 3, 2]
      14: [U, 2, U, 2, 3, 3]
      15: [U, 2, U, 2, 3, 3]
      16: [U, 2, U, 2, 3, 3]
      17: [U, 2, U, 2, 4, 3]
      18: [U, 2, U, 2, 4, 3]
      19: [U, 2, U, 2, 4, 3]
      20: [U, 3, U, 3, 4, 4]

turns:
  roll: die                                      # (A)
  ties: if(me is hero, 1)                        # player characters win ties (A)
  spend:                                         # one move, and then one action (A)
    action: 1
    move: {first: yes, refuse: "{me} has made this turn's one move.", hint: /attack or /wait ends the turn.}
  stride: if(given(initiative), max(initiative, 1))    # the roll, or 1 on a 0 (A)

rolls:
  # Two dice are multiplied, even when the first is 0 (H). Only a single die's 0 can meet a target below 0.
  test:
    dice: if(needed < 0, die, die * die)
    under: needed
    versus: target
    by: me
    outcomes:
      success: total = 0 or total <= against and total != 25
      failure (25 always fails): total = 25
      failure: otherwise

actions:
  attack:
    help: Attack with Strike, Aim or Focus, which ends the turn
    options:
      with: {choices: [strike, aim, focus], aliases: {shoot: aim}}
      hit: {choices: [rage, precognition, grace], aliases: {precog: precognition}, help: The score to wound; else their lowest}
      bonus: {kind: number, called: "In Xceptional, bonus shifts the rank, so it"}
    check:
      - let: {style: chosen}
      - if: style is focus and focus = X
        refuse: Only a Mentalist can use Focus.
        hint: "{me} can attack with:strike or with:aim."
      - if: style is focus and shifted(focus, option.bonus) <= U
        refuse: Focus cannot be used unskilled, and that bonus shifts it below rank 1.
        hint: Attack with:strike or with:aim instead.
      - if: style is strike and measured(target) and not adjacent(target) and not any-range
        refuse: "{target} is {how-far(target)} away, and Strike needs an adjacent target."
        hint: /move closer first, or attack with:aim.
      - if: style is aim and adjacent(target) and not any-range
        refuse: "{target} is adjacent, and Aim needs a distant target."
        hint: /move away first, or attack with:strike.
    range: if(chosen is strike, 0, 1000000)
    headline: "{me} attacks {target} with {title(chosen)}"
    do:
      - let: {style: chosen}
      - if: option.bonus = 0
        let: {needed: "goal(score-of(style), stat(style))"}
        else:
          - explain: A declared bonus of {signed(option.bonus)} shifts {title(style)} from {rank-name(stat(style))} to {rank-name(shifted(stat(style), option.bonus))}.
          - let: {needed: "declared-goal(score-of(style), shifted(stat(style), option.bonus))"}
      - roll: test
        as: attack
        label: "{title(style)}"
        says: {success: hit, failure: miss}
        success: hit
  parry:
    help: Answer a Strike
    <<: &defense
      when: answer
      options:
        lose:
          choices: [rage, precognition, grace]
          aliases: {precog: precognition}
          help: The score to give up if the defense succeeds; else your highest
          offer: rule.good-defense is controls
      chance: defended
      do: defend
    require:
      style is strike: "{title(style)} is answered by /{answered-by(style)}, not /parry. Use that, or /take-hit."
  dodge:
    help: Answer an Aim
    <<: *defense
    require:
      style is aim: "{title(style)} is answered by /{answered-by(style)}, not /dodge. Use that, or /take-hit."
  resist:
    help: Answer a Focus
    <<: *defense
    require:
      style is focus: "{title(style)} is answered by /{answered-by(style)}, not /resist. Use that, or /take-hit."
  move:
  wait:
    help: End the turn without attacking
    spends: turn
    headline: "{me} waits"
  act:
  award:
    help: Award an Advance, in this fight and on the sheet
    when: gm
    target: optional-several
    options:
      target: {help: To whom; every player character if left out}
    require:
      any(targets) or any(everyone, it is hero): This fight has no player characters. Say who gets the Advance with target:.
    headline: The GM awards an Advance
    each: if(any(targets), targets, those(everyone, it is hero))
    do: advance
    as: target

lacks:
  cast: &no-entries Weapons and powers are told with say:, and rolled as /attack with strike, aim or focus. /act covers the rest.
  use: *no-entries
  equip: *no-entries

rules:
  # A hit takes 1 from a score. A successful defense controls it: the defender picks the score, not the attacker (A).
  hit:
    - let: {defended: no}
    - ask: target
      kind: attack-kind(style)
      text: "{title(answered-by(style))} is free{if(rule.good-defense is blocks, ', and a success cancels the hit', '. On a success you pick the score that is lost, and otherwise the attacker does')}."
      answers: [parry, dodge, resist]
    - if: defended
      let: {picker: target, lost: "if(given(option.lose), option.lose, highest(target, rage, precognition, grace))"}
      else:
        let: {picker: me, lost: "if(given(option.hit), option.hit, lowest(target, rage, precognition, grace))"}
    - explain: "{picker} picks the wound: {title(lost)}."
    - deal: 1
      pool: lost
      shown: yes

  defend:
    - let: {guard: answered-by(style), needed: "goal(score-of(guard), stat(guard))"}
    - roll: test
      as: defense
      label: "{title(guard)}"
      success:
        - set: {defended: yes}
        - if: rule.good-defense is blocks
          note: "{me} blocks the hit."
          cancel:

  # The Maxed Out are passed over, unless they were named (H).
  advance:
    - if: advances.base = 20 and any(targets) and not from-group
      refuse: "{me} is Maxed Out: nobody advances more than 20 times."
    - if: advances.base = 20
      note: "{me} is Maxed Out, and is passed over."
      stop:
    - improve: {advances: 1}
    - note: "{me} reaches Advance {advances.base}{gain('strike')}{gain('parry')}{gain('aim')}{gain('dodge')}{gain('focus')}{gain('resist')}{if(advances.base = 20, ', and is Maxed Out')}."

  # A Combat Rank is tested as in a fight, and a score at rank 1 (H). A skill's bonus is its Skill Rank, and multiplies
  # the highest score (H). A number from the GM is the target, in place of all that (H).
  check:
    - if: not given(field)
      let: {needed: "goal(if(rage >= max(precognition, grace), 'rage', precognition >= grace, 'precognition', 'grace'), shifted(U, stat))"}
      else:
        - if: field is rage or field is precognition or field is grace
          let: {needed: "stat(field)[{title(field)}]"}
          else:
            - if: score-of(field) = ''
              refuse: A test takes an Ability Score, a Combat Rank or a skill, and {field} is none of them.
            - if: stat(field) = X
              refuse: "{title(field)} cannot be used unskilled."
            - let: {needed: "goal(score-of(field), stat(field))"}
    - if: given(difficulty)
      let: {needed: "difficulty[]"}
    - roll: test
      label: "{if(given(field), title(field), tested)}"

  # A class that was left out is rolled, and a player's choice is held to the table. With no table, any is allowed (H).
  sheet:
    - let:
        two: if(rage.max = 2, 'rage', precognition.max = 2, 'precognition', grace.max = 2, 'grace', 'none')
        four: if(two is none, 'none', rage.max = 4, 'rage', precognition.max = 4, 'precognition', 'grace')
        twos: if(rage.max = 2, 1) + if(precognition.max = 2, 1) + if(grace.max = 2, 1)
        fours: if(rage.max = 4, 1) + if(precognition.max = 4, 1) + if(grace.max = 4, 1)
        fits: twos = 0 or twos = 1 and fours = 1
        which: if(two is none, 'table A', 'table {table-letter(two)} ({title(two)} 2, {title(four)} 4)')
        chose: class is brawler or class is shooter or class is mentalist
    - if: not chose and (not fits or built-in)
      refuse: Those scores fit no class table, which takes either no 2, or one 2 and one 4. Choose with class=brawler, class=shooter or class=mentalist.
    - if: not chose
      let: {rolled: die}
      set: {class: "class-table(two, four, rolled)"}
      note: "Class rolled on {which}: {working(rolled)} gives {title(class)}."
      stop:
    - if: fits and not by-gm and two is not none and class != class-table(two, four, 0) and class != class-table(two, four, 5)
      refuse: "{title(two)} 2 cannot be a {title(class)}: {which} has only class={class-table(two, four, 0)} and class={class-table(two, four, 5)}. Choose one, or roll with class=default."

tracker:
  - {if: me is standing, text: "{title(class)}"}
  - if: me is standing
    text: "{title(class-attack(class))} {stat(class-attack(class))}, {title(answered-by(class-attack(class)))} {stat(answered-by(class-attack(class)))}"
  - {if: me is standing and given(initiative) and left(move) > 0 and not done, text: "may move {max(initiative, 1)}"}

# The rulebook has no characters, so these are Riposte's own.
heroes:
  Bruiser:
    stats: rage=4 precognition=2 grace=3 class=brawler advances=6
  Marksman:
    stats: rage=2 precognition=3 grace=4 class=shooter advances=6
  Telepath:
    stats: rage=3 precognition=4 grace=2 class=mentalist advances=6
  Vigilante:
    stats: rage=3 precognition=3 grace=3 class=brawler advances=8

foes:
  Henchman:
    stats: rage=2 precognition=1 grace=1 class=brawler
    tactics: attack nearest
  Gunman:
    stats: rage=1 precognition=1 grace=3 class=shooter
    tactics: keep 2 away; attack nearest
  Enforcer:
    stats: rage=4 precognition=2 grace=2 class=brawler advances=3
    tactics: attack attacker; attack nearest
  Sniper:
    stats: rage=2 precognition=3 grace=4 class=shooter advances=4
    tactics: keep 5 away; attack weakest
  Hypnotist:
    stats: rage=2 precognition=4 grace=3 class=mentalist advances=5
    tactics: keep 3 away; attack strongest
  Mastermind:
    stats: rage=4 precognition=4 grace=4 class=mentalist advances=14
    tactics: keep 3 away; attack weakest

scenes:
  Skirmish:                                      # a contest for four heroes
    map: &clearing |
      ...##...
      SS....~.
      SS..#...
      SS......
      ...~..#.
      ...~..#.
    combatants:
      # A hit takes only one point, so a short fight needs foes who strike surely, most of whom fall at a blow, as they never defend.
      - character: Gunman
        name: Assassin
        count: 2
        at: D2,D4
        stats: grace=4 advances=15
        tactics: attack weakest
        orders: &reckless {melee: {defense: take}, ranged: {defense: take}, magic: {defense: take}}
      - {character: Hypnotist, at: C3, stats: rage=1 grace=1 advances=17, tactics: attack weakest}
      - {character: Henchman, name: Zealot, count: 2, at: "C2,C4", stats: rage=4 advances=18, tactics: attack weakest, orders: *reckless}
  Patrol:                                        # for one or two
    map: *clearing
    combatants:
      - {character: Henchman, count: 2, at: "F3,F5"}
      - {character: Gunman, at: H3}
