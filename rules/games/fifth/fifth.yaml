# Fifth edition, as the System Reference Document 5.1 has it. (H) marks a house ruling, where that is silent or leaves it to the GM.
# What a turn has left, movement, Multiattack, slots and recharge are kept by the program, which gives this file words for them.
name: Fifth edition
id: 5e
credit: System Reference Document 5.1 by Wizards of the Coast LLC, under Creative Commons Attribution 4.0 International
guide: |-
  **Initiative** is d20 + Dexterity. With ambush:, the other sides are surprised and lose their first turn.
  **A turn** is movement, an action and perhaps a bonus action. It passes by itself once nothing is left, and /wait ends it sooner. Lengths are in feet, 5 to a square.
  **Actions**: /attack, /cast, /use, /dash, /dodge, /disengage, /assist (Help), /stabilize, /escape, /hide, /search, /ready and /act. /grapple and /shove replace one attack.
  **Attack**: d20 + the weapon's bonus must reach AC. A 20 doubles the dice. Conditions and range give advantage and disadvantage, and roll: adds your own.
  Each of several attacks is its own /attack with:. A button, a queue, a declaration or with:Multiattack makes them all.
  **Reactions**: a spell such as Shield is offered when it would turn a hit. Opportunity attacks on the map are made for you, unless you have set /orders defense:ask.
  **Spells** spend the lowest slot that will do, or the one in slot:. Saves, concentration and recharge are rolled for you, and a tie saves.
  **At 0** a monster is dead. A character is dying, and its death saves are rolled as its turn comes up.

stats:
  class: {kind: word, optional: yes, shares-level: yes, help: 'one, or several with their levels: `"fighter 2, wizard 3"`'}
  subclass: {kind: word, optional: yes, help: "one for each class, such as `champion`"}
  race: {kind: word, optional: yes, help: 'such as `elf` or `"hill dwarf"`'}
  level: {min: 1, max: 20, optional: yes, fixed: yes, aliases: lvl, help: "raising it is levelling up, in the last class"}
  str: {default: 10, min: 1, max: 30, aliases: strength, help: "Strength, typed whole, as all six are"}
  dex: {default: 10, min: 1, max: 30, aliases: dexterity, help: Dexterity}
  con: {default: 10, min: 1, max: 30, aliases: constitution, help: Constitution}
  int: {default: 10, min: 1, max: 30, aliases: intelligence, help: Intelligence}
  wis: {default: 10, min: 1, max: 30, aliases: wisdom, help: Wisdom}
  cha: {default: 10, min: 1, max: 30, aliases: charisma, help: Charisma}
  HP: {kind: pool, default: "if(class = '', 10, class-hp)", default-text: "by class, or 10", min: 1, vital: yes, house: yes, help: hit points}
  temp: {min: 0, optional: yes, fixed: yes, aliases: "thp, temp-hp, temphp, temporary", lasts: yes, help: "temporary hit points, until they are lost or a long rest"}
  ac: {default: armor-class, default-text: "by armor, or 10 + Dexterity modifier", help: Armor Class}
  speed: {default: walking-speed, default-text: "30, or by race and class", max: 10000, aliases: walk, help: feet of movement in a turn}
  fly: {max: 10000, optional: yes, help: "a flying speed, used if it is the faster; height is not kept (H)"}
  swim: {max: 10000, optional: yes, help: "a swimming speed, used under water and by what cannot walk (H)"}
  initiative: {default: "modifier(dex) + half-trained('dex')", default-text: Dexterity modifier, aliases: init, help: added to the initiative roll}
  proficiency: {default: "2 + (max(level, 1) - 1) / 4", default-text: "by level, or 2", aliases: prof, help: "the proficiency bonus; a typed `attack` has it in already"}
  str-save: {default: modifier(str) + proficiency * most-granted(str-save), default-text: its modifier and any proficiency, aliases: "save-str, strsave", help: the whole bonus to `str` saves}
  dex-save: {default: modifier(dex) + proficiency * most-granted(dex-save), default-text: its modifier and any proficiency, aliases: "save-dex, dexsave", help: the whole bonus to `dex` saves}
  con-save: {default: modifier(con) + proficiency * most-granted(con-save), default-text: its modifier and any proficiency, aliases: "save-con, consave", help: the whole bonus to `con` saves}
  int-save: {default: modifier(int) + proficiency * most-granted(int-save), default-text: its modifier and any proficiency, aliases: "save-int, intsave", help: the whole bonus to `int` saves}
  wis-save: {default: modifier(wis) + proficiency * most-granted(wis-save), default-text: its modifier and any proficiency, aliases: "save-wis, wissave", help: the whole bonus to `wis` saves}
  cha-save: {default: modifier(cha) + proficiency * most-granted(cha-save), default-text: its modifier and any proficiency, aliases: "save-cha, chasave", help: the whole bonus to `cha` saves}
  saves: {optional: yes, help: "added to every saving throw, as by a blessing"}
  to-hit: {optional: yes, help: added to every attack roll}
  damage-bonus: {optional: yes, help: "added to weapon damage; on a boon it can be typed `damage=+2`"}
  attacks: {min: 1, max: 12, optional: yes, default: "max(most-granted(attacks), 1)", held: most-granted(attacks) > 1, default-text: "by class, or 1", help: "attacks in one action, with any weapons"}
  multiattack: {kind: word, optional: yes, help: 'a monster''s attacks in one action: `"Bite + 2 Claw/Tail or 2 Longbow"`'}
  sneak: {kind: dice, optional: yes, default: sneak-dice(rogue-level), held: rogue-level > 0, default-text: by class, aliases: sneak-attack, help: Sneak Attack dice}
  resistant:
    kind: word
    optional: yes
    aliases: resistance, resistances, resist
    help: "damage types that are halved: `fire,cold`. `nonmagical` is bludgeoning, piercing and slashing from plain weapons"
  immune: {kind: word, optional: yes, aliases: "immunity, immunities", help: damage types and conditions that do nothing}
  vulnerable: {kind: word, optional: yes, aliases: "vulnerability, vulnerabilities", help: damage types that are doubled}
  traits: {kind: word, optional: yes, aliases: trait, help: "any of `cunning-action`, `magic-resistance`, `pack-tactics`, `metal-armor` and, for a construct, `organic`"}
  exhaustion: {max: 6, optional: yes, lasts: yes, help: levels of exhaustion}
  slots1: {kind: pool, max: 99, optional: yes, default: slots-of(1), default-text: by class, label: L1 slots, aliases: slot1, help: spell slots of level 1}
  slots2: {kind: pool, max: 99, optional: yes, default: slots-of(2), default-text: by class, label: L2 slots, aliases: slot2, help: spell slots of level 2}
  slots3: {kind: pool, max: 99, optional: yes, default: slots-of(3), default-text: by class, label: L3 slots, aliases: slot3, help: spell slots of level 3}
  slots4: {kind: pool, max: 99, optional: yes, default: slots-of(4), default-text: by class, label: L4 slots, aliases: slot4, help: spell slots of level 4}
  slots5: {kind: pool, max: 99, optional: yes, default: slots-of(5), default-text: by class, label: L5 slots, aliases: slot5, help: spell slots of level 5}
  slots6: {kind: pool, max: 99, optional: yes, default: slots-of(6), default-text: by class, label: L6 slots, aliases: slot6, help: spell slots of level 6}
  slots7: {kind: pool, max: 99, optional: yes, default: slots-of(7), default-text: by class, label: L7 slots, aliases: slot7, help: spell slots of level 7}
  slots8: {kind: pool, max: 99, optional: yes, default: slots-of(8), default-text: by class, label: L8 slots, aliases: slot8, help: spell slots of level 8}
  slots9: {kind: pool, max: 99, optional: yes, default: slots-of(9), default-text: by class, label: L9 slots, aliases: slot9, help: spell slots of level 9}
  hit-dice: {kind: pool, max: 99, optional: yes, default: level, rest: never, label: Hit Dice, aliases: hd, help: "spent in a short rest; a long one gives back half"}
  die-size: {min: 4, max: 20, optional: yes, default-text: "8", help: the faces of the Hit Dice of a sheet with no class}
  casting: {choices: [int, wis, cha], optional: yes, default: best-casting, default-text: "by class, or the highest", help: the spellcasting ability}
  caster-level: {max: 30, optional: yes, default: level, help: the level that cantrips grow by}
  spell-modifier: {optional: yes, default: "modifier(if(casting = 'int', int, casting = 'wis', wis, cha))", default-text: that of `casting`, help: what spells add}
  spell-attack: {optional: yes, default: proficiency + spell-modifier, held: casts, help: the bonus to hit of the library's spells}
  spell-dc: {optional: yes, default: 8 + proficiency + spell-modifier, held: casts, help: and their save DC}
  proficient: {kind: word, optional: yes, help: "weapons and armor besides those of its class: `martial,heavy-armor,shields`"}
  light-armor: {min: 0, optional: yes, help: "the base AC of light armor, which gear gives"}
  medium-armor: {min: 0, optional: yes, help: of medium armor}
  heavy-armor: {min: 0, optional: yes, help: of heavy armor}
  shield-ac: {min: 0, optional: yes, help: what a shield adds}
  armor-bonus: {optional: yes, help: "what a fighting style adds, unless `ac` is typed"}
  armor-strength: {min: 0, optional: yes, help: "the Strength that the armor needs, or it takes 10 feet of speed"}
  noisy-armor: {min: 0, optional: yes, help: 1 if it gives disadvantage on Stealth}

entries:
  weapon:
    - attack: {aliases: hit, help: the whole bonus to hit}
    - &action-fields
      damage: {kind: dice, help: "its dice, with the modifier"}
      type:
        choices: &damage-types [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
        by-name: yes
        help: the type of `damage`
      damage2: {kind: dice, help: "more dice, of another type"}
      type2: {choices: *damage-types, help: the type of `damage2`}
      damage3: {kind: dice, help: and more}
      type3: {choices: *damage-types, help: the type of `damage3`}
      repeat: {max: 1, optional: yes, help: 1 if the bearer of its effect saves again at the end of each of its turns}
      once: {max: 1, optional: yes, help: 1 if whoever saves against it is immune to it for the rest of the fight}
      escape: {min: 1, max: 99, optional: yes, help: the DC to /escape its effect}
      bonus: {max: 1, optional: yes, aliases: bonus-action, help: 1 if it takes a bonus action}
      recharge: {min: 2, max: 6, optional: yes, help: "once used, it needs this or more on a d6, rolled as its owner's turn starts"}
      charge: {kind: word, help: "a name: entries with the same one are spent and recharge together"}
      note: {kind: word, help: "text in double quotes, shown when it hits or is used"}
      only: &only {kind: word, help: "the types of creature that it works on: `humanoid`"}
      except: &except {kind: word, help: "and those that it does not: `undead,construct`"}
      inflicts: &inflicts {kind: word, help: "the condition that its save is against, where `effect` does not say"}
      escape-by: &escape-by {kind: word, help: "the abilities to /escape with: `str` or `str,dex`"}
      magic: &magic {max: 1, optional: yes, aliases: magical, help: "1 if it is magical, so that `nonmagical` does not lessen it"}
      victim: {kind: word, help: "what its target must be: `prone`, `held`, `sized` and the like, as the rule may-strike has them"}
      largest: {choices: [tiny, small, medium, large, huge], help: the largest creature that its effect takes hold of}
      holds: {min: 1, max: 20, optional: yes, help: how many it can grapple at once}
      ongoing: {kind: dice, help: "damage each turn, for an entry from the library that has any"}
      feet: &feet {min: 0, max: 10000, optional: yes, help: "a distance, likewise"}
      amount: &amount {min: 0, optional: yes, help: "a figure, likewise"}
      with: &with {kind: word, help: "the name of another entry or an effect, likewise"}
    - reach: {max: 10000, optional: yes, by-name: yes, default-text: "5, or none with a `range`", help: feet that it reaches in melee}
      range: {kind: pool, min: 1, max: 10000, optional: yes, by-name: yes, help: "normal and long range in feet: `80/320`. With `reach` too, it is thrown"}
      thrown: {kind: dice, help: dice in place of `damage` at range}
      versatile: {kind: dice, help: "dice in place of `damage` with `choice:two hands`"}
      metal: {choices: [silvered, adamantine], help: "what a `bane` asks for: `from=Longsword metal=silvered`"}
      properties: {kind: word, by-name: yes, default-text: "those of its name, or `finesse`", help: "such as `martial,heavy,two-handed`"}
      plus: &plus {min: 1, max: 3, optional: yes, help: "of one from the library, as in the name `Longsword +1`"}
      bloodied: {kind: dice, help: dice in place of `damage` while its owner has half its hit points or fewer}
      save: {kind: word, help: "`con/11`: after a hit, the target's save against `save-damage` and the effect"}
      save-damage: {kind: dice, help: "more dice on a hit, which the save avoids"}
      save-type: {choices: *damage-types, help: the type of `save-damage`}
      half: {max: 1, optional: yes, help: 1 if the save only halves `save-damage`}
      uses: {min: 0, optional: yes, default-text: no limit, help: "how often it can be used in a fight"}
  spell:
    - level: {max: 9, help: the slot that it takes; 0 is a cantrip}
      upcast: {kind: dice, help: more damage or healing for each level of slot above its own}
      only-slot: {min: 1, max: 9, optional: yes, help: the one level of slot that it can be cast with}
      upcast-every: {min: 1, max: 9, optional: yes, help: "so many levels of slot for each `upcast`"}
      more-targets: {min: 1, max: 9, optional: yes, help: more targets or rays for each level of slot above its own}
      school: {choices: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation], help: its school of magic}
      minutes: {min: 1, optional: yes, help: "how long it takes to cast: between fights, or in round 1 as having been cast beforehand (H)"}
      dismiss: {max: 1, optional: yes, help: 1 if an action can /dismiss it}
      casting: {choices: [str, dex, con, int, wis, cha], optional: yes, default-text: that of its class, help: the ability that a spell of the library is cast with}
      silent: {max: 1, optional: yes, help: 1 if it has no verbal component}
    - &power-attack
      attack: {optional: yes, aliases: hit, default-text: no roll to hit, help: the whole bonus to hit}
    - *action-fields
    - &power-fields
      temp: {kind: dice, aliases: thp, help: temporary hit points that it gives}
      legendary: {min: 0, max: 9, optional: yes, help: "how many legendary actions it takes, in another's turn"}
      free: {max: 1, optional: yes, help: "1 if it takes no action, once in a turn"}
      no-cover: {max: 1, optional: yes, help: 1 if cover does not help against it}
      innate: {max: 1, optional: yes, help: 1 if a spell takes no slot}
      after-attack: {max: 1, optional: yes, help: 1 if it can only follow the Attack action}
      self: {max: 1, optional: yes, help: 1 if it is for its user alone}
      reaction: {max: 1, optional: yes, help: "1 if it answers a hit, with a modifier to `ac`"}
      concentration: {max: 1, optional: yes, aliases: conc, help: 1 if its effects need concentration}
      rays: {min: 1, max: 20, optional: yes, help: "rays or darts, which may share a target and all go to those named"}
      cube: {min: 1, max: 10000, optional: yes, help: "the side of a cube, at the aim or with no `range` against its user"}
      wall: {min: 1, max: 10000, optional: yes, help: "the length of a wall, which runs through the aim and across its user's way there (H)"}
      width: {min: 1, max: 100, optional: yes, help: how wide its `line` is}
      corners: {max: 1, optional: yes, help: 1 if its `burst` spreads around corners}
      apart: {min: 1, max: 10000, optional: yes, help: how far its targets may be from each other}
      sight: {max: 1, optional: yes, help: "1 if its targets must be seen, or for an area or a conjuring, where it is aimed"}
      willing: {max: 1, optional: yes, help: 1 if allies do not save}
      melee: {max: 1, optional: yes, help: 1 if its attack is a melee one for all its `range`}
      again: {choices: [action, bonus, free], help: "what it takes to use it again while it lasts, which spends no slot"}
      moves: {min: 1, max: 10000, optional: yes, help: how far from where it lies it then reaches}
  ability: [*power-attack, *action-fields, *power-fields]
  item:
    - upcast: {kind: dice, help: "more damage for each further charge"}
      casts-spell: {max: 1, optional: yes, help: "1 if it casts a spell above a cantrip, which cannot share a turn with one cast as a bonus action"}
      regain: {kind: dice, default-text: all, help: "how many of its `uses` a long rest gives back"}
    - *power-attack
    - *action-fields
    - *power-fields
  gear:
    plus: *plus
    worn: {kind: word, help: "such as `body`: of several with the same word, only the last is worn"}
  trait:
    damage: {kind: dice, help: its dice}
    type: {choices: *damage-types, help: the type of `damage`}
    save: {kind: word, help: "`con/11`: the save against it"}
    half: {max: 1, optional: yes, help: 1 if the save only halves `damage`}
    repeat: {max: 1, optional: yes, help: 1 if the save is repeated as each turn ends}
    once: {max: 1, optional: yes, help: 1 if one save is for the whole fight}
    uses: {min: 0, optional: yes, default-text: no limit, help: how often it can be used in a fight}
    except: *except
    inflicts: *inflicts
    magic: *magic
    feet: *feet
    amount: *amount
    with: *with
    rest: {choices: [short, long], help: "its uses last from fight to fight, and come back with this rest"}
    spent: {min: 0, optional: yes, help: how many of those are gone}
  spellbook:

brief:
  bonus: bonus action
  reaction: reaction
  free: free action
  level=0: cantrip
  level: level {level}
  legendary: "{legendary} legendary"
  attack: "{+attack} to hit"
  damage: "{damage} {type}"
  damage2: "{damage2} {type2}"
  rays=1: ""
  rays: "{rays} times"
  heal: heals {heal}
  temp: "{temp} temporary HP"
  save: "{save}"
  half: half on a save
  burst: "{burst} ft radius"
  cone: "{cone} ft cone"
  line: "{line} ft line"
  cube: "{cube} ft cube"
  wall: "{wall} ft wall"
  concentration: concentration
  reach: reach {reach} ft
  range: range {range} ft
  only: only {only}
  targets=50: any number of targets
  clears=dead: raises the dead
  rounds=10: 1 minute
  rounds=100: 10 minutes
  recharge: recharge {recharge}
  others: none

switches:
  unarmed: {default: 1, help: "the damage of an unarmed strike, before the Strength modifier"}

counters:
  saves-made: number                             # death saves
  saves-failed: number
  roused: flag                                   # healed from 0 since its last turn, so it stands up as the next starts (H)
  killed: {kind: flag, reset: every-turn}        # outright, so that no trait has it get up from the fall
  focus: word                                    # what it concentrates on
  sneaked: {kind: flag, reset: every-turn}
  distracts: {kind: combatant, reset: turn-start}
  help-given: {kind: flag, shared: yes}          # in this fight; until then no attack looks for helpers
  engaged: combatant                             # off the map, whom it last attacked in melee

map: {unit: feet, square: 5}
orders: {players: ask, foes: auto}

turns:
  order: initiative
  ties: dex                                      # and then whoever entered first (H)
  spend: [action, bonus action, reaction, movement]

tables:
  ability-name: {str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma}
  save-of: {str: str-save, dex: dex-save, con: con-save, int: int-save, wis: wis-save, cha: cha-save}

formulas:
  modifier(score): score / 2 - 5
  trait(name): listed(traits, name)
  dodges: me is dodging and not hindered and current-speed > 0
  helpless: me is down or me is paralyzed or me is petrified or me is stunned or me is unconscious
  fails-outright: me is object or (ability is str or ability is dex) and helpless

  # Off the map, one is beside whom it last attacked in melee (H).
  harries(other, who): >-
    other != me and other != who and other is standing and other is not secret and other is not absent and not other.incapable and
    (adjacent(other, who) or not measured(other, who) and other.engaged = who)
  ally-beside(who): any(everyone, it is ally and harries(it, who))
  distracted: any(everyone, it.side != target.side and harries(it, target))
  menaces(who): who is standing and who is not secret and not who.incapable and sees(who, me) and off-the-plane(who) = off-the-plane(me)
  crowded: near and target is enemy and menaces(target) or any(everyone, it is enemy and adjacent(it, me) and menaces(it))
  ac-faced: max(ac + cover, attack.against)      # a feature may have raised it for this attack alone
  ac-reacting: ac-faced + max(ac-bonus(power) - bark-left, 0)
  helpers: if(help-given, those(everyone, it.distracts = target and it is ally and it is not me), nobody)

  # A hit is one wound to the fallen, so its rider does no damage, and a monster does not keep hold of one (H).
  befalls-the-fallen: >-
    target is hero and target is not dead and not (used has escape) and condition-of(used) != 'prone' and (used has effect or used has no save-damage)

  rolls-to-hit: power has attack or follows(power, 'attack-roll') or library-name(power) = 'Legendary attack'
  rides-a-blow: riding('Divine Smite') or riding('Stunning Strike') or riding('Quivering Palm')
  only-shoots(arm): arm has range and not (arm has reach)
  attack-label: if(used is weapon or target is secret, 'Attack', 'Attack on {target}')
  save-label: if(purpose != '', ' {purpose}', stake != '' and stake is not exhaustion, ' against being {stake}', '')

  plain-weapon: striker = attacker and given(striker) and not magical and (type is bludgeoning or type is piercing or type is slashing) and not (me has bane and used.metal = bane)
  covers(list): >-
    list != '' and (listed(list, type) or listed(list, 'all') or
    plain-weapon and (listed(list, 'nonmagical') or listed(list, 'nonmagical-{type}')))

  # A spell's upcast dice go to the first that it has of damage, healing and temporary hit points.
  levels-above: max(slot - power.level, 0)
  upcasted(base): with-more(base, power.upcast, levels-above / max(power.upcast-every, 1))

rolls:
  initiative: d20 + initiative[DEX]
  attack:
    dice: d20 + attack-bonus[{used}] + to-hit + bonus
    against: target.ac[] + cover
    label: "{attack-label}"
    versus: AC
    outcomes:
      critical hit: natural = 20
      miss (natural 1): natural = 1
      miss: total < against
      hit: otherwise
  save:
    dice: d20 + stat(save-of(ability)) + saves
    against: difficulty[]
    label: "{ability-name(ability)} save{save-label}"
    versus: DC
    by: me
    says: {success: saved, failure: fails}
  check:
    dice: d20 + check-bonus(tested)[{tested}]
    against: difficulty[]
    versus: DC

actions:
  attack:
    help: Make one attack, with any weapon
    with: weapon
    range: none
    options:
      roll: &edge {choices: [advantage, disadvantage], help: Advantage or disadvantage that the bot cannot know of}
      cover: {choices: [open, half, three-quarters], help: "How much cover the target has, where the map cannot tell", offer: no}
      nonlethal: {kind: flag, help: "In melee, knock out and do not kill", if: not only-shoots(weapon)}
      add: {if: not (rides-a-blow and only-shoots(weapon))}
      choice:
      bonus:
    check: [{may-attack: weapon}, check-slot, {if: weapon has victim, do: may-strike, using: {used: weapon}}, {if: underwater, do: check-water-range}]
    do: weapon-attack
  cast:
    help: Cast a spell
    when: turn, answer
    with: spell
    options:
      slot: {choices: [1, 2, 3, 4, 5, 6, 7, 8, 9], help: The level of slot; the lowest that will do if left out, if: power.level > 0 and typed-slot >= power.level and stat(slot-pool(typed-slot)) > 0}
      roll: &power-edge {choices: [advantage, disadvantage], help: Advantage or disadvantage that the bot cannot know of, if: rolls-to-hit}
      cover: &power-cover {choices: [open, half, three-quarters], help: "How much cover the target has, where the map cannot tell", offer: no, if: rolls-to-hit or save-ability(power) is dex}
      nonlethal: {kind: flag, help: "With a melee attack, knock out and do not kill", if: power has attack and not is-shot(power)}
      bonus: &power-bonus {if: rolls-to-hit}
      spare: &spare {kind: group, friends: yes, help: "Whom Careful Spell or Sculpt Spells protects; the weakest allies if left out", if: "power has save and (riding('Careful Spell') or power.school is evocation and tagged('sculpts', me))"}
      heighten: {kind: group, help: Whom Heightened Spell hinders; the first enemy if left out, if: riding('Heightened Spell')}
    check: [may-cast, may-single-out, may-perform: power]
    do: invoke
  use:
    help: Use an item or an ability
    when: turn, answer
    with: item, ability
    options:
      slot: {choices: [1, 2, 3, 4, 5, 6, 7, 8, 9], offer: no, help: "The level at which a wand casts its spell, or of the slot for what is added"}
      roll: *power-edge
      cover: *power-cover
      nonlethal: {kind: flag, help: "With a melee attack, knock out and do not kill", if: rolls-to-hit and not is-shot(power)}
      bonus: *power-bonus
      spare: *spare
      add: {if: rolls-to-hit or not rides-a-blow}
    check: [may-aim-there, {if: power is ability, do: check-slot}, may-single-out, may-perform: power]
    do: invoke
  move:
    help: Move
    spends: movement
    headline: none
    go: "'moves'"
  dash:
    help: Gain your speed in movement again
    spends: if((trait('cunning-action') or tagged('quick-dash', me)) and left(bonus-action) > 0, 'bonus action', 'action')
    headline: none
    do: [extra-movement, go: "'dashes'"]
  disengage:
    help: Provoke no opportunity attacks this turn
    spends: if((trait('cunning-action') or tagged('quick-disengage', me)) and left(bonus-action) > 0, 'bonus action', 'action')
    headline: none
    do: [provoke-none, go: "'disengages'"]
  dodge:
    help: Attacks on you have disadvantage until your next turn
    headline: "{me} dodges"
    mark: dodging
    explain: Until {me}'s next turn, attacks on them have disadvantage, and their Dexterity saves advantage.
  assist:                                        # it serves whichever ally attacks first (H)
    label: Help
    help: "The Help action: an ally's next attack on an enemy beside you has advantage"
    target: one
    range: 0
    options:
      target: {help: The enemy to distract}
    require:
      target is enemy: /assist names the enemy to distract, and the next ally to attack it has advantage. For help with anything else, use /act.
    headline: "{me} distracts {target}"
    set: {distracts: target, help-given: yes}
    explain: Until {me}'s next turn, an ally's first attack on {target} has advantage.
  stabilize:
    help: "Give first aid to someone dying: Medicine against 10"
    target: anyone
    range: 0
    options: {roll: *edge}
    require:
      target is dying: /stabilize needs a target who is dying.
    headline: "{me} gives {target} first aid"
    do:
      - let: {passed: no}
      - {do: ability-check, using: {tested: "'Medicine'", difficulty: 10}}
      - {if: passed, do: stabilize, as: target}
  escape:
    help: Try to break out of a grapple or a web
    target: none
    options: {roll: *edge}
    require:
      escape-dc > 0: "{me} is not grappled, nor held by anything with an escape DC."
    headline: "{me} tries to escape"
    do:
      - let: {passed: no}
      - if: given(wrestler)
        then:
          - {do: contest, using: {target: wrestler, tested: best-footing, opposed-by: "'Athletics'"}}
          - {if: passed, then: break-free}
          - stop
      - do: ability-check
        using:
          tested: >-
            if(escape-with = '', best-footing,
            listed(escape-with, 'dex') and (dex > str or not listed(escape-with, 'str')), 'dex', 'str')
          difficulty: escape-dc
      - {if: passed, then: break-free}
  wait:
    help: End your turn
    spends: turn
    headline: "{me} {if(acted, 'ends the turn', 'waits')}"
  act:
  equip: none

lacks:
  equip: "Any weapon can be used at once: name it with /attack with:."
  parry: An ability with reaction=1 ac=+2 is offered whenever it would turn a hit.
  resist: Saving throws are rolled for you.

rules:
  # ATTACKS

  # I attack "target" with "weapon".
  weapon-attack:
    do: attack-roll
    using: {used: weapon, attack-bonus: weapon.attack, lands: yes, hit: no, critical: no, opportunity: no}

  # I roll to hit "target" with "power", and set "hit" and "critical". What a hit does is left to the caller.
  spell-attack:
    do: attack-roll
    using: {used: power, attack-bonus: power.attack, lands: no, opportunity: no}

  # The power lands on each target that it hits, with damage of its own.
  power-attacks:
    each: targets
    if: target is targetable
    then:
      if: kept-off(target)
      then: [provoke: target, tell-kept-off]
      else: {do: attack-roll, using: {used: power, attack-bonus: power.attack, lands: yes, hit: no, critical: no, opportunity: no}}

  # A tie hits, a 1 always misses, and a 20 is a critical hit.
  attack-roll:
    - let: {actor: me}
    - {trigger: aim-against, who: target}
    - let:
        defender: target
        ranged: not opportunity and is-shot(used)
        near: is-near(used)
        far: ranged and is-far(used)
        critical-on: 20
        enchantment: 0
        cover: if(used.no-cover = 1, 0, cover-of(target, me))
        spared: if(option.nonlethal and not ranged, target, nobody)
        sure-critical: near and (target is down or target is paralyzed or target is unconscious)
    - trigger: aim
    - if: sure-critical or critical-on < 20
      roll: attack
      outcomes:
        critical hit: natural >= critical-on
        miss (natural 1): natural = 1
        miss: total < against
        critical hit (helpless, within 5 feet): sure-critical
        hit: otherwise
      else: {roll: attack}
    - set: {hit: attack is hit, critical: attack is critical hit}
    - {if: critical, trigger: critical-against, who: target}
    - let:
        attack-total: attack.total
        edge: if(advantage = '', 0, 1) - if(disadvantage = '', 0, 1)
    - each: helpers
      set: {target.distracts: nobody}
    - {if: not opportunity, set: {engaged: "if(ranged or me is on-the-map, nobody, target)"}}
    - finish-attack

  finish-attack:
    - if: hit and not critical
      ask-power: target
      among: power.reaction = 1
      text: "{attack-total} hits, and a reaction would turn it."
      kind: if(used is spell, 'magic', ranged, 'ranged', 'melee')
      check: may-turn-hit
      price: "{reaction-price}"
      chosen: turn-hit
    - if: not hit
      trigger: miss
      stop:
    - if: lands and used is weapon
      do: weapon-hit
    - if: lands and used is not weapon
      do: land-on
      using: {targets: target}
    - trigger: hit

  # The rest of an attack that a fight of an earlier release was stopped in.
  resume-attack: [finish-attack, power-attacks]

  may-turn-hit:
    - if: power.reaction = 0
      refuse: "{power} is not a reaction. Use one of the buttons, or /take-hit."
    - if: left(reaction) = 0
      refuse: "{me} has no reaction now."
    - if: power is ability and power.melee = 1 and (ranged or not sees(me, attacker))
      refuse: "{power} turns only a melee attack that {me} can see."
    - if: attack-total >= ac-reacting
      refuse: "{power} would not turn this hit."
    - may-pay: power
    - if: power is spell and not can-cast(power)
      refuse: "{me} cannot cast {power} now."

  # One with rounds stays on as an effect.
  turn-hit:
    - let: {actor: me, slot: slot-for(power)}
    - about: nobody
    - use-reaction
    - pay-for: power
    - {if: power is spell, trigger: casting}
    - set: {hit: no}
    - foil: "{me} reacts with {power}: against AC {ac-reacting}, the attack misses."
    - {if: power has rounds, bestow: power, to: me}
    - {if: power has note, note: "{power}: {power.note}"}

  weapon-hit:
    - let: {striker: me, magical: used.magic = 1, weapon-die: 0, reroll-up-to: 0, odd-type: "''"}
    - trigger: wield                             # features may set a "weapon-die" in place of its own
    - if: used has damage
      roll-damage: if(weapon-die > 0, dice(1, weapon-die) + weapon-modifier(used) + used.plus, rerolled(weapon-dice, reroll-up-to))
      type: "{used.type}"
      critical: critical
      plus: [further-damage, trigger: weapon-damage, trigger: attack-damage]
      deal-rolled: target
    - rider
    - {if: used has note, note: "{used}: {used.note}"}

  further-damage:
    - {if: used has damage2, extra: used.damage2, type: "{used.type2}"}
    - {if: used has damage3, extra: used.damage3, type: "{used.type3}"}

  # One save covers a weapon's further damage, which no critical hit doubles, and its effect.
  rider:
    - if: target is down and not befalls-the-fallen or (used has largest or used has holds or used has only or used has except) and not takes-rider(used)
      stop:
    - let: {saved: no, short-by: 0, caster: me}
    - {if: used has save, do: save, as: target}
    - if: used has save-damage and (not saved or used.half = 1) and target is not down
      roll-damage: used.save-damage
      type: "{used.save-type}"
      deal-rolled: target
      half: saved
    - if: not saved and target is targetable
      bestow: used
      hold-too: used

  # POWERS

  # Of a group, those whom this refuses are passed over.
  may-target:
    - {if: power has victim and (power is not area or target != me), do: may-strike, using: {used: power}}
    - {if: power is not area, do: may-affect}
    - if: power.self = 1 and target is not me
      refuse: "{power} is for its user alone. Leave target: out."
    - if: power.self = 1 and only-heals(power) and hp = hp.max and my-turn
      refuse: "{target} is unhurt, so {power} would be wasted."
    - if: power.once = 1 and has-saved(target, me, power)
      refuse: "{target} has saved against {power}, and is immune to it now."
    - if: me is charmed and power is harmful and charmed-by(target)
      refuse: &charmed "{me} is charmed by {target}, and cannot harm them."
    - if: target is not me or power is not harmful or power is helpful or power.self = 1
      stop:
    - if: power is item and not (power has damage or power has tick or power has skip or power has save)
      stop:
    - if: any(targets)
      refuse: "{me} cannot attack itself. Choose another target."
    - refuse: "{power} does harm, so it needs a target. Say whom with target:."

  # The dice are rolled once for all.
  land-damage:
    - about: harmed
    - roll-damage: upcasted(power.damage)
      type: "{power.type}"
      critical: critical
      plus: [further-damage, {if: lands, trigger: attack-damage}]
      shown: yes
    - {if: count(harmed) > 1, do: deal-to-all, else: deal-to-each}
    - {if: given(keeps-roll), set: {meteor-fire: damage, meteor-rock: whole-damage - damage}}

  land-healing:
    - about: struck
      let: {rolled: "max(if(power has damage, power.heal, upcasted(power.heal)), 0)"}
      show: rolled
      label: Healing
    - each: struck
      heal: rolled
      shown: yes

  # SAVES AND CHECKS

  # I save against what "caster" has "used", by its fields, or against an "affliction" that was chosen.
  save:
    - {if: used has no save, set: {saved: no}, stop: }
    - if: used.once = 1 and has-saved(me, caster, used)
      note: "{me} has saved against {used} before, and is immune to it."
      set: {saved: yes}
      stop:
    - do: saving-throw
      using:
        ability: save-ability(used)
        difficulty: save-difficulty(used)
        magical: used is spell or used.magic = 1
        stake: if(given(affliction), affliction, condition-of(used))
        peril: if(used has save-type, used.save-type, used.type)
        purpose: if(used has save-type and (stake = '' or stake is exhaustion), 'against {peril}', '')
    - if: saved and used.once = 1
      keep-save: used

  # I save with "ability" against "difficulty", and set "saved". A tie succeeds. Features read whether it is "magical",
  # the condition at "stake", and the "peril": a type of damage, death or concentration. "purpose" ends its label.
  saving-throw:
    - set: {saved: no}
    - if: fails-outright
      note: "{me} fails the {ability-name(ability)} save without a roll."
      else:
        roll: save
        success: {set: {saved: yes}}
        failure: {if: given(short-by), set: {short-by: difficulty - save.total}}
    - {if: not saved, trigger: failed-save}

  # As my turn ends, against an "effect" that allows it.
  repeat-save:
    - note: "{me} tries to shake off {used}."
    - let: {saved: no, affliction: "if(listed('blinded,deafened', effect), effect, condition-of(used))"}
    - save
    - {if: saved, then: shake-it-off}

  # I roll the skill or ability that is "tested" against any "difficulty" above 0, and set "passed" and "result". A tie succeeds.
  ability-check:
    - let: {ability: ability-of(tested)}
    - if: difficulty > 0
      roll: check
      else: {roll: check, against: none}
    - set: {passed: check.total >= difficulty, result: check.total}

  # I roll what is "tested", "target" rolls what it is "opposed-by", and I set "passed". A tie leaves things as they were.
  contest:
    - let: {result: 0, opposed-by: "if(given(opposed-by), opposed-by, tested)"}
    - {do: ability-check, using: {difficulty: 0}}
    - do: {roll: check, says: {success: resisted, failure: overcome}, set: {passed: check.total < difficulty}}
      as: target
      using: {tested: opposed-by, ability: ability-of(opposed-by), difficulty: "max(result, 1)"}

  # /check
  check:
    - let: {checked: "if(given(field), field, tested)", ability: ability-of(checked)}
    - if: ability = '' or checked != save-of(ability)
      then:
        - if: given(difficulty)
          roll: d20 + check-bonus(checked)[{tested}]
          against: difficulty[]
          label: "{tested}"
          by: me
          else: {roll: "d20 + check-bonus(checked)[{tested}]", label: "{tested}", by: me}
        - stop
    - if: fails-outright
      refuse: "{me} is helpless, and fails that save without a roll."
    - if: given(difficulty)
      roll: d20 + (stat + saves)[{tested}]
      as: save
      against: difficulty[]
      label: "{tested}"
      by: me
      else: {roll: "d20 + (stat + saves)[{tested}]", as: save, label: "{tested}", by: me}

  # DAMAGE

  # Immunity, or else resistance and then vulnerability, come after all other modifiers, once for each type.
  lessen:
    - let: {immunity: covers(immune) or me is object and (type is poison or type is psychic), resistance: covers(resistant) or type is fire and soaked, vulnerability: covers(vulnerable)}
    - trigger: resistance
    - if: immunity
      set: {damage: "max(damage, 0) * 0[immune]", absorbed: "if(appraising, 0, absorbed)"}
      stop:
    - if: resistance                             # a rider's damage is halved together with the hit's of its type
      then:
        - {if: given(odd-type) and odd-type = type, set: {damage: "damage + 1[left from the hit]"}}
        - {if: damage > damage / 2 * 2 and striker = attacker and given(striker) and type = used.save-type, set: {odd-type: type}}
        - set: {damage: "max(damage, 0) / 2[resistant]"}
    - {if: vulnerability, set: {damage: "max(damage, 0) * 2[vulnerable]"}}
    - trigger: lessened

  # Temporary hit points go first. Damage that is left over at 0 kills if it reaches the hit point maximum.
  wound:
    - let: {padding: "min(temp, damage)", through: damage - padding}
    - if: padding > 0
      set: {temp: temp - padding}
      note: "{me}'s temporary hit points take {padding}."
    - if: me is dead
      stop:
    - {if: me is not down and through >= hp, trigger: felling}    # what limits the blow itself comes first
    - {if: me is not down and through >= hp, trigger: dropping}   # features may lessen what goes "through"
    - if: spared = me and me is standing and through >= hp
      mark: stable
      hurt: through
      pool: hp
      note: "{me} is knocked out, and stable."
      stop:
    - if: me is hero and through - hp >= hp.max
      mark: dead                                 # so that it does not begin dying as it falls
      hurt: through
      pool: hp
      note: That is massive damage.
      do: die
      stop:
    - if: me is not down
      hurt: through
      pool: hp
      stop:
    - if: through > 0                            # a failed death save, or two from a critical hit
      then:
        - {if: me is not dying, do: begin-dying}
        - {do: count-death-saves, using: {made: 0, failed: "if(critical-hit, 2, blows)"}}

  # I lose an "amount" of hit points, which is no damage.
  lose-hit-points:
    - let: {through: amount, undamaged: yes}
    - {if: me is not down and through >= hp, trigger: dropping}
    - {hurt: through, to: me, pool: hp}

  # I gain an "amount" of temporary hit points. They do not add up.
  gain-temporary:
    - {if: "tagged('swarm', me)", note: A swarm gains no temporary hit points., stop: }
    - if: amount > temp
      set: {temp: amount}
      note: "{me} has {amount} temporary hit points."
      else:
        note: "{me} keeps the temporary hit points that they had."

  # DYING

  # One who enters at 0 is dead, but for a character whose sheet is not (H).
  arrive:
    - if: me is down and me is not dead and me is not dying
      then:
        - {if: me is hero, then: [end-dying, mark: stable]}
        - {if: me is foe and me is not object, then: [end-dying, mark: dead]}
    - trigger: arrival                           # what has changed a hit point maximum counts from now, and not from the start

  # Someone who was unconscious is left prone.
  rise:
    - if: (me is dying or me is stable) and not listed(immune, 'prone')
      mark: prone
      set: {roused: yes}
    - end-dying

  end-dying:
    - {unmark: dying}
    - {unmark: stable}
    - {unmark: dead}
    - set: {saves-made: 0, saves-failed: 0}

  begin-dying: [end-dying, mark: dying, take-turns]

  stabilize: [end-dying, mark: stable, note: "{me} is stable."]

  die:
    - trigger: slain
    - set: {killed: yes}
    - end-dying
    - mark: dead
    - {if: me is not down, hurt: hp, to: me, pool: hp}
    - warn: "{me} dies."

  # A 20 gives back a hit point in time for the turn.
  death-save:
    - let: {ability: "''", peril: "'death'"}
    - roll: d20 + saves
      as: save
      against: 10
      label: death save
      versus: DC
      by: me
      outcomes:
        natural 20: natural = 20
        two failures (natural 1): natural = 1
        success: total >= against
        failure: otherwise
      natural 20: {let: {naturally: yes}, heal: 1, to: me}
      two failures: {do: count-death-saves, using: {made: 0, failed: 2}}
      success: {do: count-death-saves, using: {made: 1, failed: 0}}
      failure: {do: count-death-saves, using: {made: 0, failed: 1}}

  # The third of a kind settles it.
  count-death-saves:
    - set: {saves-made: saves-made + made, saves-failed: saves-failed + failed}
    - {if: saves-failed >= 3, do: die, stop: }
    - {if: saves-made >= 3, do: stabilize, stop: }
    - note: "{me}'s death saves: {saves-made} made, {saves-failed} failed."

  # CONCENTRATION AND CONDITIONS

  concentrate: [end-concentration, set: {focus: power.name}, mark: concentrating]

  end-concentration:
    if: focus != ''
    let: {ended: focus}
    set: {focus: "''"}
    unmark: concentrating
    note: "{me} stops concentrating on {ended}."
    do: {if: given(guarded) and me in guarded, then: {set: {lapsing: ended}}, else: {end-spell: ended}}

  # Between deeds, for whoever concentrates.
  review-concentration:
    if: incapable or not lingers(focus)
    do: end-concentration

  # An effect is about to give me the condition that "effect" names. A refusal keeps it off.
  may-impose:
    - let: {immunity: "listed(immune, effect)"}
    - trigger: impose
    - if: immunity
      refuse: "{me} is immune to that: it cannot be {if(effect is exhaustion, 'exhausted', effect)}."

  impose:
    - if: effect is stable and me is not dying
      refuse: "{me} is not dying."
    - {if: effect is stable, do: stabilize}
    - {if: effect is dead, do: die}

  # What being down, prone or unconscious does to an attack on me.
  lying:
    if: near
    advantage: the target is prone
    else:
      disadvantage: the target is prone, and not within 5 feet

conditions:
  dying:
    - help: At 0 hit points and unconscious. A death save is rolled as each turn comes up, until three are made or three failed.
    - &unconscious {on: before-attack-roll-against, advantage: the target is unconscious, do: lying}
    - {on: turn-start, then: [trigger: nearing-death, {if: me is dying, do: death-save}]}  # what heals as a turn starts comes first
  blinded:                                       # this and invisible work through sees: see sight.yaml
    help: It sees nothing. Its attacks have disadvantage, and those on it advantage.
  charmed:
    help: It cannot attack or harm whoever charmed it.
    on: attempt
    if: (action is attack or action is grapple or action is shove) and charmed-by(target)
    refuse: *charmed
  deafened:
    help: It hears nothing.
  frightened:
    - help: While it sees what it fears, its attacks and checks have disadvantage. It cannot move nearer to that.
    - {on: before-attack-roll, if: afraid, disadvantage: the attacker is frightened}
    - {on: "before-check-roll, before-initiative-roll", if: afraid, disadvantage: frightened}
  grappled:
    help: Its speed is 0, until it escapes or the hold is broken.
  incapacitated:
    help: It has no actions or reactions.
  invisible:
    help: Against those who cannot see it, its attacks have advantage, and theirs on it disadvantage.
  paralyzed:
    - help: It cannot act or move, and fails Strength and Dexterity saves. Attacks on it have advantage, and a hit from within 5 feet is critical.
    - {on: before-attack-roll-against, advantage: the target is paralyzed}
  petrified:
    - help: It cannot act or move, and fails Strength and Dexterity saves. Attacks on it have advantage. It resists all damage, and takes no poison or disease.
    - {on: before-attack-roll-against, advantage: the target is petrified}
    - {on: resistance, set: {resistance: yes, immunity: immunity or type is poison}}
    - {on: impose, if: effect is poisoned, set: {immunity: yes}}
    - {on: take-effect, if: tagged('disease'), cancel: }
  poisoned:
    - help: Its attacks and checks have disadvantage.
    - {on: before-attack-roll, disadvantage: the attacker is poisoned}
    - {on: "before-check-roll, before-initiative-roll", disadvantage: poisoned}
  prone:
    - help: Its attacks have disadvantage. Those on it have advantage from within 5 feet, and otherwise disadvantage. Standing up takes half its speed.
    - {on: before-attack-roll, disadvantage: the attacker is prone}
    - {on: before-attack-roll-against, if: me is not down and me is not unconscious, do: lying}
  restrained:
    - help: Its speed is 0. Its attacks and Dexterity saves have disadvantage, and attacks on it advantage.
    - {on: before-attack-roll, disadvantage: the attacker is restrained}
    - {on: before-attack-roll-against, advantage: the target is restrained}
    - {on: before-save-roll, if: ability is dex, disadvantage: restrained}
  stunned:
    - help: It cannot act or move, and fails Strength and Dexterity saves. Attacks on it have advantage.
    - {on: before-attack-roll-against, advantage: the target is stunned}
  unconscious:
    - help: It is prone, cannot act or move, and fails Strength and Dexterity saves. Attacks on it have advantage, and a hit from within 5 feet is critical.
    - *unconscious
    - {on: effect-start, if: "not listed(immune, 'prone')", mark: prone}
  surprised: {on: turn-end, unmark: surprised}
  stable: *unconscious
  dead:
  dodging:
    - {on: before-attack-roll-against, if: "dodges and sees(me, attacker)", disadvantage: the target is dodging}
    - {on: before-save-roll, if: ability is dex and dodges, advantage: dodging}
    - {on: "turn-start, down", unmark: dodging}
    - {on: effect-start, if: not dodges, unmark: dodging, note: "{me} can no longer dodge."}
  concentrating:
    - help: Damage calls for a Constitution save against 10, or half the damage if that is more. A failure ends the spell.
    - on: damaged
      if: damage > 0
      then:
        - let: {saved: no}
        - do: saving-throw
          using:
            ability: con
            difficulty: max(10, damage / blows / 2)
            magical: no
            stake: "''"
            peril: "'concentration'"
            purpose: "'to keep concentration'"
        - {if: not saved, do: end-concentration}
        - if: blows > 1
          each: foremost(darts, blows - 1)
          then: {if: me is concentrating, do: keep-focus, using: {difficulty: "max(10, damage / blows / 2)", magical: no}}
    - {on: "down, leave", do: end-concentration}

features:
  Circumstances:
    - for: everyone
      on: before-attack-roll, before-check-roll
      if: given(option.roll) and me = actor
      then:
        - {if: option.roll is advantage, advantage: declared, else: {disadvantage: declared}}
    - on: before-attack-roll
      then:
        - {if: any(helpers), advantage: an ally helps}
        - {if: trait('pack-tactics') and ally-beside(target), advantage: Pack Tactics}
        - {if: far, disadvantage: long range}
        - {if: hampered-by-water and used is weapon and not cuts-water(used), disadvantage: under water}
        - {if: ranged and crowded, disadvantage: an enemy is within 5 feet}
    - on: before-save-roll
      then:
        - {if: magical and trait('magic-resistance'), advantage: Magic Resistance}

  # Once a turn, with advantage, or with another of its enemies beside the target and no disadvantage. It takes a finesse or ranged weapon.
  Sneak Attack:
    for: everyone
    on: weapon-damage
    if: me has sneak and not sneaked and (property(used, 'finesse') or used is ranged and not (used has reach)) and (edge > 0 or edge = 0 and distracted)
    set: {sneaked: yes}
    extra: sneak

  # At 0 a player's character is dying, and anything else is dead.
  Life and death:
    - for: everyone
      on: down
      if: me is down and me is not object and me is not dead and me is not stable
      then:
        - {if: me is hero, do: begin-dying, warn: "{me} is dying.", else: {mark: dead}}
    - on: condition-end
      then:
        - {if: effect is concentrating, do: end-concentration}
        - {if: me is not down or me is dead, stop: }
        - {if: effect is dying or effect is dead, do: stabilize}
        - {if: effect is stable, do: begin-dying}

  What else a power does:
    for: everyone
    on: landed
    then:
      - {each: struck, hold-too: power}
      - if: power has temp and any(struck)
        about: struck
        let: {amount: "max(if(power has damage or power has heal, power.temp, upcasted(power.temp)), 0)"}
        show: amount
        label: Temporary hit points
        each: struck
        do: gain-temporary
        as: target
      - {if: power has note, note: "{power}: {power.note}"}

tracker:
  - AC {ac}
  - {if: me is dying, text: "saves {saves-made} made, {saves-failed} failed"}
  - {if: me is exhaustion and exhaustion > 1, text: "exhaustion {exhaustion}"}
  - {if: me is standing and reacted, text: reaction used}
  - {if: me is standing and recharging != '', text: "{recharging}"}
  - {if: temp > 0 and not gm-owned, text: "{temp} temporary HP"}
  - {if: temp > 0 and gm-owned, text: "{temp} temporary HP", secret: yes}

# The heroes are Riposte's own, of third level.
heroes:
  Fighter:
    stats: str=16 dex=12 con=15 int=8 wis=13 cha=10 hp=28 ac=18 str-save=5 con-save=4 hit-dice=3 die-size=10
    entries:
      weapon Longsword: attack=5 damage=1d8+5 type=slashing
      weapon Javelin: attack=5 damage=1d6+3 type=piercing reach=5 range=30/120
      ability Second Wind: heal=1d10+3 bonus=1 uses=1 rest=short self=1
      skill Athletics: bonus=5
  Wizard:
    stats: str=8 dex=14 con=14 int=16 wis=12 cha=10 hp=20 ac=12 int-save=5 wis-save=3 slots1=4 slots2=2 hit-dice=3 die-size=6
    entries:
      weapon Dagger: attack=4 damage=1d4+2 type=piercing reach=5 range=20/60
      spell Fire Bolt:
      spell Shield:
      spell Magic Missile:
      spell Burning Hands:
      spell Shatter:
      skill Arcana: bonus=5
  Cleric:
    stats: str=14 dex=10 con=14 int=8 wis=16 cha=12 hp=24 ac=18 wis-save=5 cha-save=3 slots1=4 slots2=2 hit-dice=3
    entries:
      weapon Mace: attack=4 damage=1d6+2 type=bludgeoning
      spell Sacred Flame:
      spell Guiding Bolt:
      spell Cure Wounds:
      spell Healing Word:
      spell Hold Person:
      skill Medicine: bonus=5
  Rogue:
    stats: str=10 dex=16 con=14 int=12 wis=13 cha=8 hp=24 ac=15 dex-save=5 int-save=3 sneak=2d6 traits=cunning-action hit-dice=3
    entries:
      weapon Rapier: attack=5 damage=1d8+3 type=piercing
      weapon Shortbow: attack=5 damage=1d6+3 type=piercing range=80/320
      item Healing Potion: heal=2d4+2
      skill Stealth: bonus=7
      skill Acrobatics: bonus=5

scenes:
  Skirmish:                                      # a contest for four heroes
    map: &clearing |
      ....#.......
      ....#...~~..
      SS......~...
      SS..........
      SS....##....
      ..~.........
      ..~~.....#..
    combatants:
      - {character: Hell Hound, count: 2, at: "F4,F2", stats: hp=24}
      - {character: Wolf, count: 2, at: "F6,F3"}
  Patrol:                                        # for one or two
    map: *clearing
    combatants:
      - {character: Goblin, count: 2, at: "K2,K6"}
      - {character: Wolf, at: J4}
