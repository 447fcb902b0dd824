# Ready heroes, asked for as "Wizard 5". Each level lists the entries that it adds, the scores that it raises, and any
# more lines of tactics. What is urgent by its own entry, such as Rage, Action Surge or Flurry of Blows, needs no line.
templates:
  Barbarian:
    stats: class=barbarian subclass=berserker dex=14 int=8 wis=12 cha=10
    1: [{str: 16, con: 15}, weapon Greataxe, weapon Javelin, skill Athletics, skill Perception]
    4: {str: 18}
    8: {str: 20}
    12: {con: 17}
    16: {con: 19}
    19: {con: 20}
    20: {str: 24, con: 24}
  Bard:
    stats: class=bard subclass=lore str=8 int=10 wis=12
    tactics: ["if ally is down: cast Healing Word on ally"]
    1: [{cha: 16, dex: 15, con: 14}, weapon Rapier, weapon Light Crossbow, gear Studded Leather,
      spell Vicious Mockery, spell Healing Word, spell Thunderwave, spell Faerie Fire, spell Hideous Laughter,
      skill Acrobatics, skill Performance, skill Persuasion]
    3: [spell Shatter, spell Hold Person, skill Perception, skill Stealth, {expertise: "performance,persuasion"}]
    4: {cha: 18}
    5: [spell Hypnotic Pattern, spell Dispel Magic]
    7: spell Greater Invisibility
    8: {cha: 20}
    9: [spell Hold Monster, spell Mass Cure Wounds]
    11: spell Irresistible Dance
    12: {dex: 17}
    13: spell Arcane Sword
    15: spell Power Word Stun
    16: {dex: 19}
    17: spell Power Word Kill
    19: {dex: 20, con: 15}
  Cleric:
    stats: class=cleric subclass=life dex=10 int=8 cha=12
    tactics: ["if ally is down: cast Healing Word on ally"]
    1: [{wis: 16, con: 15, str: 14}, weapon Mace, gear Chain Mail, gear Shield,
      spell Sacred Flame, spell Healing Word, spell Guiding Bolt, spell Shield of Faith, skill Insight, skill Medicine]
    3: [spell Hold Person, spell Aid, {tactics: "if round 2: cast Spiritual Weapon on weakest"}]
    4: {wis: 18}
    5: [spell Spirit Guardians, spell Mass Healing Word, spell Dispel Magic]
    7: spell Banishment
    8: {wis: 20}
    9: spell Flame Strike
    11: [spell Heal, spell Harm]
    12: {con: 17}
    13: spell Fire Storm
    15: spell Holy Aura
    16: {con: 19}
    17: spell Mass Heal
    19: {con: 20, str: 15}
  Druid:
    stats: class=druid subclass=land str=8 int=12 cha=10
    tactics: ["if ally is down: cast Healing Word on ally"]
    1: [{wis: 16, con: 15, dex: 14}, weapon Scimitar, gear Hide Armor, gear Wooden Shield,
      spell Produce Flame, spell Healing Word, spell Entangle, spell Thunderwave, spell Cure Wounds, skill Nature, skill Perception]
    2: {tactics: "if me below 40% and me is not Wild Shape: use Wild Shape"}
    3: [spell Moonbeam, spell Hold Person]
    4: {wis: 18}
    5: [spell Call Lightning, spell Dispel Magic]
    7: [spell Ice Storm, spell Blight]
    8: {wis: 20}
    9: [spell Insect Plague, spell Mass Cure Wounds]
    11: [spell Sunbeam, spell Heal]
    12: {con: 17}
    13: spell Fire Storm
    15: spell Sunburst
    16: {con: 19}
    17: spell Foresight
    19: {con: 20, dex: 15}
  Fighter:
    stats: class=fighter subclass=champion int=8 cha=10
    tactics: ["if me below 50%: use Second Wind"]
    1: [{str: 16, con: 15, dex: 12, wis: 13}, weapon Longsword, weapon Javelin, gear Chain Mail, gear Shield, ability Dueling,
      skill Athletics, skill Perception]
    4: {str: 18}
    6: [{str: 20}, gear Plate]
    8: {con: 17}
    10: ability Defense
    12: {con: 19}
    14: {con: 20, wis: 14}
    16: {wis: 16}
    19: {dex: 14}
  Monk:
    stats: class=monk subclass="open hand" str=10 int=12 cha=8
    tactics: ["if me below 30%: use Wholeness of Body"]
    1: [{dex: 16, wis: 15, con: 14}, weapon Quarterstaff, weapon Dart, skill Acrobatics, skill Stealth]
    4: {dex: 18}
    8: {dex: 20}
    12: {wis: 17}
    16: {wis: 19}
    19: {wis: 20, con: 15}
  Paladin:
    stats: class=paladin subclass=devotion dex=10 int=8 wis=12
    tactics: ["if ally is down: use Lay on Hands on ally", "if ally is down: cast Cure Wounds on ally"]
    1: [{str: 16, cha: 15, con: 14}, weapon Longsword, weapon Javelin, gear Chain Mail, gear Shield, skill Athletics, skill Persuasion]
    2: [ability Dueling, spell Bless, spell Cure Wounds, spell Shield of Faith]
    4: {str: 18}
    5: [spell Aid, spell Branding Smite]
    6: gear Plate
    8: {str: 20}
    9: spell Revivify
    12: {cha: 17}
    13: spell Banishment
    16: {cha: 19}
    17: spell Dispel Evil and Good
    19: {cha: 20, con: 15}
  Ranger:
    stats: class=ranger subclass=hunter str=12 int=10 cha=8
    tactics: ["cast Hunter's Mark on weakest", "if enemy within 5: attack enemy with Shortsword", 'if enemy is "Quarry": attack enemy']
    1: [{dex: 16, wis: 15, con: 14, favored: monstrosity}, weapon Longbow, weapon Shortsword, gear Studded Leather,
      skill Perception, skill Stealth, skill Survival]
    2: [ability Archery, spell Hunter's Mark, spell Cure Wounds]
    3: ability Colossus Slayer
    4: {dex: 18}
    5: [spell Spike Growth, spell Lesser Restoration]
    6: {favored: "monstrosity,undead"}
    7: ability Multiattack Defense
    8: {dex: 20}
    9: spell Protection from Energy
    11: ability Volley
    12: {wis: 17}
    13: spell Stoneskin
    14: {favored: "monstrosity,undead,dragon"}
    15: ability Uncanny Dodge
    16: {wis: 19}
    19: {wis: 20, con: 15}
  Rogue:
    stats: class=rogue subclass=thief str=10 int=12 cha=8
    1: [{dex: 16, con: 15, wis: 14, expertise: "perception,stealth"}, weapon Shortbow, weapon Rapier, gear Studded Leather,
      skill Acrobatics, skill Perception, skill Sleight of Hand, skill Stealth]
    2: {tactics: "if me is not hidden: hide"}
    4: {dex: 18}
    6: {expertise: "acrobatics,perception,sleight of hand,stealth"}
    8: {dex: 20}
    10: {con: 17}
    12: {con: 19}
    16: {con: 20, wis: 15}
    19: {wis: 17}
  Sorcerer:
    stats: class=sorcerer subclass=draconic str=8 int=10 wis=12
    tactics: ["if enemy below 10%: cast Fire Bolt on enemy"]
    1: [{cha: 16, con: 15, dex: 14}, weapon Dagger,
      spell Fire Bolt, spell Shocking Grasp, spell Shield, spell Burning Hands, skill Arcana, skill Intimidation]
    2: spell Magic Missile
    3: [spell Scorching Ray, trait Quickened Spell, trait Twinned Spell]
    4: [{cha: 18}, spell Misty Step]
    5: spell Fireball
    6: spell Counterspell
    7: spell Wall of Fire
    8: {cha: 20}
    9: spell Cone of Cold
    10: trait Empowered Spell
    11: spell Chain Lightning
    12: {con: 17}
    13: spell Finger of Death
    15: spell Power Word Stun
    16: {con: 19}
    17: [spell Meteor Swarm, trait Heightened Spell]
    19: {con: 20, dex: 15}
  Warlock:
    stats: class=warlock subclass=fiend str=8 int=10 wis=12
    tactics: ["if enemy below 10%: cast Eldritch Blast on enemy"]
    1: [{cha: 16, con: 15, dex: 14}, weapon Dagger, gear Studded Leather,
      spell Eldritch Blast, spell Hellish Rebuke, spell Burning Hands, skill Arcana, skill Deception]
    2: [trait Agonizing Blast, trait Devil's Sight]
    3: [spell Scorching Ray, trait Pact of the Tome]
    4: [{cha: 18}, spell Hold Person]
    5: [spell Fireball, trait Repelling Blast]
    6: spell Counterspell
    7: [spell Blight, trait Fiendish Vigor]
    8: {cha: 20}
    9: [spell Flame Strike, trait Eldritch Spear]
    11: spell Circle of Death
    12: [{con: 17}, trait Mire the Mind]
    13: spell Finger of Death
    15: [spell Power Word Stun, trait Witch Sight]
    16: {con: 19}
    17: spell Power Word Kill
    18: trait Ascendant Step
    19: {con: 20, dex: 15}
  Wizard:
    stats: class=wizard subclass=evocation str=8 wis=12 cha=10
    tactics: ["if enemy below 10%: cast Fire Bolt on enemy"]
    1: [{int: 16, con: 15, dex: 14}, weapon Dagger,
      spell Fire Bolt, spell Ray of Frost, spell Shield, spell Mage Armor, spell Magic Missile, spell Burning Hands, skill Arcana, skill History]
    3: [spell Scorching Ray, spell Misty Step]
    4: [{int: 18}, spell Shatter]
    5: [spell Fireball, spell Counterspell]
    7: [spell Ice Storm, spell Greater Invisibility]
    8: {int: 20}
    9: [spell Cone of Cold, spell Hold Monster]
    11: [spell Chain Lightning, spell Disintegrate]
    12: {con: 17}
    13: spell Finger of Death
    15: spell Sunburst
    16: {con: 19}
    17: spell Meteor Swarm
    18: ['trait Spell Mastery: with="Shield, Scorching Ray"']
    19: {con: 20, dex: 15}
    20: ["trait Signature Spell: with=Fireball", "trait Second Signature Spell: with=Counterspell"]
