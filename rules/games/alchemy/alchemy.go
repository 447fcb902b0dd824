// Package alchemy is the Alchemy System. Character dice grow with level, armor wears out, and massive damage shakes or fells.
// (A) marks a rule from the game's other published pages, and (H) a house ruling, where the rulebook is silent.
package alchemy

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

const shaken state.Condition = "shaken"

// The rulebook leaves both defenses to the GM's choice.
const (
	dodgeRule state.RuleName = "dodge"
	parryRule state.RuleName = "parry"
)

var verbs = []rules.Verb{
	{Name: rules.Attack, When: rules.OnTurn, Help: "Attack with the weapon in hand", Params: []rules.Param{
		rules.TargetParam, rules.WithParam, rules.DistanceParam, rules.BonusParam, rules.ForceParam}},
	rules.CastVerb,
	{Name: rules.Dodge, When: rules.InAnswer, Help: "Dodge an attack that hit by exactly 1"},
	{Name: rules.Parry, When: rules.InAnswer, Help: "Parry a melee attack that hit by exactly 1"},
	rules.MoveVerb,
	{Name: rules.Wait, When: rules.OnTurn, Help: "Do nothing this turn"},
	rules.EquipVerb,
	rules.UseVerb,
	rules.NarrateVerb,
}

// System declares the game.
func System() *rules.System {
	offOn := []string{"off", "on"}
	return rules.Define(rules.System{
		ID: "alchemy", Name: "The Alchemy System", Credit: "The Alchemy System, from sites.google.com/site/thealchemysystem", Guide: guide,
		Fields: fields, Entries: entries, Verbs: verbs, Heroes: heroes, Foes: foes, Scenes: scenes,
		Lacks:      map[state.VerbName]string{rules.Resist: "Alchemy is an attack like any other: it must beat AC, and only /dodge can answer it."},
		Conditions: []state.Condition{shaken},
		Rules: []rules.Rule{
			{Name: dodgeRule, Values: offOn, Help: "whether those with the feat may dodge a hit by exactly 1"},
			{Name: parryRule, Values: offOn, Help: "whether a melee weapon may parry a melee hit by exactly 1 (H)"},
			{Name: rules.Reroll, Values: offOn, Help: "whether initiative is rolled again each round"},
		},
		PlayerOrder: state.Auto, FoeOrder: state.Auto,
		Diagonal: grid.Even, Unit: "squares", RollCheck: rollCheck,
		Version: 1, NewGame: func() rules.Game { return new(game) },
	})
}

const guide = `**Character dice** (A): d20, then 2d10 from level 10, d10+d12 from 20 and 2d12 from 30. From level 10 they explode.
**Initiative** is character dice + the higher of senses and dex. A turn is one action (H). A sneak attack adds round 0, for its side alone.
**Attack**: character dice + the weapon's skill (boxing unarmed) + dex must beat AC. For /cast it is alchemy + spirit, unless the spell has a save or does no harm (H).
**Armor** absorbs up to its bonus, and loses as much durability. At 0 it is useless, from the next hit on (H).
**Massive damage** is more than 10 + level/4 + con, after armor (H). Character dice + the higher (H) of con and will must reach 10 + the excess.
Fail, and you pass out until healed (H). Pass, and you are shaken for the fight (H): you deal half damage except with ranged weapons, and dex and spirit each fall to a new roll if it is lower (A).
**Dodge**, if the rule is on, needs the feat, dex 3 and a hit by exactly 1 (H). Character dice + dex must beat 10 + half the attacker's level.
**Parry** (H), if the rule is on, answers a melee hit by exactly 1 in the same way, with the skill of the melee weapon in hand.
(A) is from the game's other published pages, and (H) is a house ruling.`
