# What those who fight with weapons share, and the fighting styles. (H) marks a house ruling.

stats:
  healing-pool: {kind: pool, optional: yes, default: 5 * paladin-level, default-text: by class, label: Lay on Hands, aliases: lay-on-hands, help: what Lay on Hands can still heal}
  channel-divinity: {kind: pool, optional: yes, default: most-granted(channels), default-text: by class, rest: short, label: Channel Divinity, help: uses of Channel Divinity}
  ki: {kind: pool, optional: yes, default: "if(monk-level >= 2, monk-level, 0)", default-text: by class, rest: short, help: ki points}
  favored-enemies: {kind: word, optional: yes, aliases: "favored, favored-enemy", help: "a ranger's: creature types, or kinds of humanoid, as in `undead,orc,gnoll`"}
  expertise: {kind: word, optional: yes, help: "the skills that add twice the proficiency: `stealth,athletics`"}

counters:
  blow-due: {kind: flag, reset: every-turn}      # it has been attacked, and has not yet had that damage

actions:
  end-rage:
    help: End your rage
    spends: bonus action
    require:
      tagged('rage', me): "{me} is not raging."
    headline: "{me} calms down"
    remove: Rage
    from: me
  handle:
    help: Use an object as a bonus action, with Fast Hands
    spends: bonus action
    require:
      me has 'Fast Hands': "{me} has no Fast Hands. Use /act."
    headline: "{me} uses an object"
  coat:
    help: Poison a Dagger of Venom
    require:
      tagged('venomous', me): "{me} has no Dagger of Venom."
      not (me has 'Venom spent'): The dagger has no more poison until tomorrow.
    headline: "{me} coats the dagger with poison"
    do: [{apply: Venom, to: me, rounds: 10}, {apply: Venom spent, to: me, rounds: 4800, text: none}]

formulas:
  melee-blow: used is weapon and not ranged
  melee-arm(arm): arm is not ranged or arm has reach
  bare-handed(arm): arm is unarmed or library-name(arm) = 'Unarmed Strike'
  in-two-hands: property(used, 'two-handed') or two-handed-blow
  weapon-dice: >-
    if(ranged and used has thrown, used.thrown, two-handed-blow, two-handed-dice(used), used has bloodied and 2 * hp <= hp.max, used.bloodied, used.damage)
  # The damage at hand is that of an attack that has hit me, and not what follows it, such as a poison's.
  hit-by-attack: hit and defender = me and attacker != me and blow-due
  # With no map, that is whoever makes a melee attack on me, or else is in melee with me (H).
  close-by(who): adjacent(who) or not measured(who) and if(defender = me, near, within-feet(who, 5))
  # With no map, every ally is inside an aura (H).
  in-aura(bearer, who, feet): >-
    bearer.side = who.side and bearer is standing and bearer is not unconscious and distance(bearer, who) <= feet and not cut-off(bearer, who) and
    off-the-plane(bearer) = off-the-plane(who)
  # For what passes over whoever is immune, by the sheet or by a feature.
  charm-proof(who): >-
    listed(who.immune, 'charmed') or who is Mind Blank or who is Mindless Rage and tagged('rage', who) or
    any(everyone, it is Aura of Devotion and aura-holds(it, who))
  poison-proof: listed(immune, 'poison') or me is Purity of Body or me has "Nature's Ward" or tagged('fed', me) or me is petrified
  # Not worth what a rest must give back. Tactics go by its rating, as its hit points may be secret.
  slight(who): who.cr != '' and eighths(who.cr) < 8
  # At "dropping": the damage fells me, and does not kill outright.
  felled-alive: through >= hp and through - hp < hp.max
  # So many more of the dice that the weapon deals.
  critical-dice(number): rerolled(dice(number, if(weapon-die > 0, weapon-die, sides(weapon-dice))), reroll-up-to)
  # With no map, those in melee with me are near (H).
  within-feet(who, feet): if(measured(who), distance(who) <= feet, engaged = who or who.engaged = me)
  # Whether another d20 could make the roll.
  within-a-reroll: total < against and total - natural + 20 >= against

rules:
  check-slot:
    - if: typed-slot > 0 and not riding('Divine Smite')
      refuse: "slot: is for what rides on an attack."
      hint: 'Name that too, by its whole name, as in add:"Divine Smite".'
    - if: riding('Divine Smite') and stat(slot-pool(smite-slot)) = 0
      refuse: "{me} has no such slot left for Divine Smite."

  # Refuses a "weapon" that I may not attack with as a bonus action, once my action is spent. It is asked of those tagged bonus-attack.
  may-strike-again:
    - let: {quickly: no}
    - trigger: bonus-attack
    - {if: not quickly, refuse: "{me} has no attack with {weapon} as a bonus action."}

  # I attack the "foe" in melee, outside my turn.
  strike-back: {perform: attack, at: foe, using: {weapon: melee-weapon}, refused: {note: "{me} cannot reach {foe}."}}

  # I know where "target" is, however it hides.
  locate:
    - {if: target is secret, reveal: target}
    - {if: target is hidden and target is enemy and me not in target.found-by, do: be-found, as: target, using: {finders: "those(everyone, it = me)"}}

  # As part of a power, I attack "target" with "weapon".
  further-attack:
    - {if: incapable, stop: }                    # by what an earlier one set off
    - headline: "{me} attacks {target} ({weapon})"
    - provoke: target
    - weapon-attack

library:
  trait Fighting Style:
    help: "Add one as an ability: Archery, Defense, Dueling, Great Weapon Fighting, Protection or Two-Weapon Fighting."
  ability Archery:
    help: 2 more to hit with ranged weapons.
    feature: {on: attack-roll, if: "used is weapon and (property(used, 'ranged') or used is ranged and not (used has reach))", add: 2}
  ability Defense:
    help: 1 more AC in armor.
    feature: {if: armored, modify: {armor-bonus: 1}}
  ability Dueling:
    help: 2 more damage with a melee weapon in one hand, but for the second of two weapons (H).
    feature:
      on: weapon-damage
      if: melee-arm(used) and not bare-handed(used) and not in-two-hands and not off-hand and not (borrowed(used) and not (used has properties))
      add: 2
  ability Great Weapon Fighting:
    help: With a melee weapon in two hands, each 1 or 2 on its dice is rolled again.
    feature: {on: wield, if: melee-blow and in-two-hands, set: {reroll-up-to: 2}}
  ability Protection:
    help: With a shield, a reaction gives disadvantage to an attack on an ally within 5 feet. With no map that is any ally in melee (H).
    feature:
      on: before-attack-roll
      of: enemy
      if: >-
        shielded and disadvantage = '' and target is ally and target is not me and sees(me, subject) and
        (adjacent(target) or not measured(target) and near)
      offer: "{subject} attacks {target}, and {me} could put a shield between."
      spends: reaction
      disadvantage: "{me}'s shield"
  ability Two-Weapon Fighting:
    help: The second weapon adds its modifier to damage.
    feature: {tags: two-weapon-fighting}
