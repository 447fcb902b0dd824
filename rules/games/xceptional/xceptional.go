// Package xceptional is Jeff Moore's Xceptional. Two dice are multiplied, Ability Scores take the wounds, and a defense picks which.
// (A) marks a rule from the game's other published pages, and (H) a house ruling, where the rulebook is silent.
package xceptional

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

const award state.VerbName = "award"

const (
	hitParam  state.ParamName = "hit"
	loseParam state.ParamName = "lose"
)

const goodDefense state.RuleName = "good-defense"

// The values of good-defense.
const (
	controls = "controls"
	blocks   = "blocks"
)

func scoreParam(name state.ParamName, help string) rules.Param {
	return rules.Param{Name: name, Help: help,
		Choices: []string{string(rage), string(precognition), string(grace)}, Aliases: map[string]string{precog: string(precognition)}}
}

var loseParams = []rules.Param{scoreParam(loseParam, "The score to give up if the defense succeeds; else your highest")}

var verbs = []rules.Verb{
	{Name: rules.Attack, When: rules.OnTurn, Help: "Attack with Strike, Aim or Focus, which ends the turn", Params: []rules.Param{
		rules.TargetParam,
		{Name: rules.With, Help: rules.WithParam.Help,
			Choices: []string{string(strike), string(aim), string(focus)}, Aliases: map[string]string{shoot: string(aim)}},
		scoreParam(hitParam, "The score to wound; else their lowest"),
		rules.DistanceParam, rules.BonusParam, rules.ForceParam}},
	{Name: rules.Parry, When: rules.InAnswer, Help: "Answer a Strike", Params: loseParams},
	{Name: rules.Dodge, When: rules.InAnswer, Help: "Answer an Aim", Params: loseParams},
	{Name: rules.Resist, When: rules.InAnswer, Help: "Answer a Focus", Params: loseParams},
	rules.MoveVerb,
	{Name: rules.Wait, When: rules.OnTurn, Help: "End the turn without attacking"},
	rules.NarrateVerb,
	{Name: award, When: rules.ByGM, Help: "Award an Advance, in this fight and on the sheet", Params: []rules.Param{
		{Name: rules.Target, Help: "To whom; every player character if left out", Who: true, Many: true}}},
}

const noEntries = "Weapons and powers are told with say:, and rolled as /attack with strike, aim or focus. /act covers the rest."

// System declares the game.
func System() *rules.System {
	return rules.Define(rules.System{
		ID: "xceptional", Name: "Xceptional", Credit: "Xceptional, by Jeff Moore, from dreamsdragons.com", Guide: guide,
		Fields: fields, Verbs: verbs, OrderArgs: loseParams, Heroes: heroes, Foes: foes, Scenes: scenes, Vet: vetClass,
		Lacks: map[state.VerbName]string{rules.Cast: noEntries, rules.Use: noEntries, rules.Equip: noEntries},
		Rules: []rules.Rule{
			{Name: rules.Reroll, Values: []string{"on", "off"}, Help: "whether initiative is rolled again each round (H)"},
			{Name: goodDefense, Values: []string{controls, blocks}, Help: "whether a successful defense picks the wound, or cancels it (H)"},
		},
		PlayerOrder: state.AskFirst, FoeOrder: state.Auto,
		Diagonal: grid.Even, Unit: "squares",
		Version: 1, AbilityCheck: abilityCheck,
		NewGame: func() rules.Game { return new(game) },
	})
}

const guide = `**A test** (A) multiplies two d6, whose 6 counts as 0, and succeeds at or under score × rank. 0 always succeeds and 25 always fails.
Unskilled (U), the target is score − 1. bonus:1 or bonus:-1 shifts the rank along Weak, U, 1 to 5.
**Initiative** (A) is one die, rolled again each round (H). A turn is one /move of up to that many squares (1 on a 0), then one attack or /wait.
**Strike** reaches an adjacent target, and is answered by **Parry**. They use Rage (A for Strike, H for Parry).
**Aim** reaches a distant target, and is answered by **Dodge**. They use Grace (H).
**Focus**, for Mentalists only, reaches anyone in sight, and is answered by **Resist**. They use Precognition (H for Focus, A for Resist).
**A hit** (A) takes 1 from an Ability Score, and any score at 0 is down. A defense is free: if it succeeds the defender picks the score (lose:, else the highest), otherwise the attacker does (hit:, else the lowest).
**Ranks** follow from class and Advances. /gm award gives an Advance, up to 20.
(A) is from the game's other published pages, and (H) is a house ruling.`
