// Package xel is the Land of Xel combat system. Each action is a slot in the order, a round's actions are full or
// partial, and a dodge or parry costs one of them.
// (H) marks a house ruling, where the rulebook is silent or says two things, and (A) a rule from the game's other pages.
package xel

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
	"riposte/rules/tactics"
)

// Verbs that are Xel's alone.
const (
	takeStance  state.VerbName = "stance"
	trip        state.VerbName = "trip"
	yieldGround state.VerbName = "yield-ground"
	makeAware   state.VerbName = "aware"
)

const (
	modeOption  state.ParamName = "mode"
	hitOption   state.ParamName = "hit"
	edgeOption  state.ParamName = "edge"
	roughOption state.ParamName = "rough"
	kindOption  state.ParamName = "kind"
)

const (
	unaware       state.Condition = "unaware"
	prone         state.Condition = "prone"
	disarmed      state.Condition = "disarmed"
	defensive     state.Condition = "defensive"
	fullDefensive state.Condition = "full-defensive"
)

var modeParam = rules.Param{Name: modeOption, Help: "Full gives it the whole round; partial mixes with other actions",
	Choices: []string{fullMode, partialMode}}

var verbs = []rules.Verb{
	{Name: rules.Attack, When: rules.OnTurn, Help: "Attack with the weapon in hand", Params: []rules.Param{
		rules.TargetParam, rules.WithParam, modeParam,
		{Name: hitOption, Help: "A called shot: head −8, leg −4, arm −6", Choices: []string{string(head), string(leg), string(arm)}},
		{Name: edgeOption, Help: "Blind side +2, surprise +4, or both", Choices: []string{blindSide, surprise, bothEdges},
			Aliases: map[string]string{"blind side": blindSide, "blindside": blindSide}},
		{Name: rules.Distance, Help: rules.DistanceParam.Help, Hints: bandNames()},
		rules.BonusParam, rules.ForceParam}},
	{Name: rules.Dodge, When: rules.OnTurn | rules.InAnswer, Help: "Dodge the attack aimed at you", Params: []rules.Param{modeParam}},
	{Name: rules.Parry, When: rules.OnTurn | rules.InAnswer, Help: "Parry the melee attack aimed at you", Params: []rules.Param{modeParam}},
	{Name: rules.Move, When: rules.OnTurn, Help: "Move, run, or stand up", Params: []rules.Param{
		rules.ToParam, rules.DistanceParam, modeParam,
		{Name: roughOption, Help: "The ground is rough, so running gains nothing", Flag: true}}},
	{Name: rules.Wait, When: rules.OnTurn, Help: "Give up one action"},
	rules.NarrateVerb,
	rules.EquipVerb,
	rules.CastVerb,
	rules.UseVerb,
	{Name: takeStance, When: rules.OnTurn, Help: "Change stance, for free, before your first action of a round", Params: []rules.Param{
		{Name: kindOption, Help: "Defensive: +4 defense, −2 to hit. Full-defensive: +8, no attack", Required: true,
			Choices: []string{string(defensive), string(fullDefensive), noStance},
			Aliases: map[string]string{"full defensive": string(fullDefensive)}}}},
	{Name: trip, When: rules.OnTurn, Help: "Attack to knock someone prone", Params: []rules.Param{rules.TargetParam, modeParam}},
	{Name: yieldGround, When: rules.OnTurn, Help: "Back up one move, for +2 defense", Params: []rules.Param{rules.ToParam}},
	{Name: makeAware, When: rules.ByGM, Help: "Say that someone who was unaware has noticed the fight, or will not be ambushed", Params: []rules.Param{
		{Name: rules.Target, Help: "Who notices", Required: true, Who: true, Many: true}}},
}

// System declares the game.
func System() *rules.System {
	return rules.Define(rules.System{
		ID: "xel", Name: "Land of Xel", Credit: "Land of Xel: Combat System, from wiki.rpg.net", Guide: guide,
		Fields: fields, Entries: entries, Verbs: verbs, Heroes: heroes, Foes: foes, Scenes: scenes,
		Lacks: map[state.VerbName]string{
			rules.Resist: "Magic is resisted by a roll that is made for you. An attack is answered with /dodge, /parry or /take-hit.",
		},
		Attacks:    []state.AttackKind{state.Melee, state.Ranged},
		Conditions: []state.Condition{prone, defensive, fullDefensive, unaware, disarmed},
		Rules: []rules.Rule{
			{Name: rules.Reroll, Values: []string{"on", "off"}, Help: "whether initiative is rolled again each round"},
		},
		PlayerOrder: state.AskFirst, FoeOrder: state.Take,
		Diagonal: grid.Even, Unit: "squares",
		NewTactician: tactics.New,
		Version:      1, NewGame: newGame,
	})
}

const guide = `**Order**: roll d10 + Reflex, afresh each round (H). You act at that number, and 4 lower for each further action.
**Full or partial**: your first action of a round settles which. Partial actions mix freely; a full one shuts out every other kind. Add mode:full for a full one.
**Attack**: d20 + strike must tie or beat weapon difficulty + AR + deflection. Difficulty is −1 on a full attack and +2 on a partial one. Soak comes off the damage (A).
**Dodge and parry**: when an attack would hit, beat it with d20 + your bonus. A partial defense costs your last unused action (H). Parry works only against melee; dodging melee is at −2, then −4, and so on.
A **full** dodge (against ranged) or parry (against melee) costs the round, and is rolled against every such attack (H). A full dodger is easier to hit in melee.
**Range**: point blank +4, short 0, medium −2, long −6, max −12. **Edge**: blind side +2, surprise +4.
**Called shots**: head −8 for ×4 damage (×3 on a helm); leg −4 for −1 move; arm −6 to disarm.
**Running**: a full move covers a move for each action, and one more for each round of running, up to four more. You may still dodge once.
**Stances** are free before your first action (H): defensive is +4 defense and −2 to hit; full-defensive is +8 and no attack. **Yield ground** backs up a move for +2 defense.
**Trip** must hit, then match the target's Strength roll. Standing up takes an action (H).
**Magic** (H): a cast takes one action, and d20 + casting must reach its difficulty. A harmful one is resisted if d20 + resistance beats that roll.
**Ambush**: the unaware do not act, and cannot defend (H). Once aware they get one move, and roll initiative the next round.`
