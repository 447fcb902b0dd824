// Package fifth is fifth edition, as the System Reference Document 5.1 has it.
// (H) marks a house ruling, where that is silent or leaves it to the GM.
package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/tactics"
)

// Verbs that are this game's alone. Help is assist, as /help is the bot's.
const (
	dash      state.VerbName = "dash"
	disengage state.VerbName = "disengage"
	assist    state.VerbName = "assist"
	escape    state.VerbName = "escape"
	stabilize state.VerbName = "stabilize"
)

const (
	rollOption state.ParamName = "roll"
	slotOption state.ParamName = "slot"
)

const unarmedRule state.RuleName = "unarmed"

var (
	withParam = rules.Param{Name: rules.With, Help: rules.WithParam.Help, Entries: rules.WithParam.Entries, Hints: []string{sheet.Unarmed, allAttacks}}
	rollParam = rules.Param{Name: rollOption, Help: "Advantage or disadvantage that the bot cannot know of", Choices: []string{advantage, disadvantage}}
	slotParam = rules.Param{Name: slotOption, Help: "The level of slot; the lowest that will do if left out", Choices: []string{"1", "2", "3", "4", "5", "6", "7", "8", "9"}}
)

var verbs = []rules.Verb{
	{Name: rules.Attack, When: rules.OnTurn, Help: "Make one attack, with any weapon", Params: []rules.Param{
		rules.TargetParam, withParam, rollParam, rules.DistanceParam, rules.BonusParam, rules.ForceParam}},
	orInAnswer(rules.CastVerb, slotParam, rollParam, rules.BonusParam),
	orInAnswer(rules.UseVerb, rollParam, rules.BonusParam),
	rules.MoveVerb,
	{Name: dash, When: rules.OnTurn, Help: "Gain your speed in movement again", Params: rules.MoveVerb.Params},
	{Name: disengage, When: rules.OnTurn, Help: "Provoke no opportunity attacks this turn", Params: rules.MoveVerb.Params},
	{Name: rules.Dodge, When: rules.OnTurn, Help: "Attacks on you have disadvantage until your next turn"},
	{Name: assist, Label: "Help", When: rules.OnTurn, Help: "The Help action: an ally's next attack on an enemy beside you has advantage", Params: []rules.Param{
		{Name: rules.Target, Help: "The enemy to distract", Required: true, Who: true}, rules.ForceParam}},
	{Name: stabilize, When: rules.OnTurn, Help: "Give first aid to someone dying: Medicine against 10", Params: []rules.Param{
		rules.TargetParam, rollParam, rules.ForceParam}},
	{Name: escape, When: rules.OnTurn, Help: "Try to break out of a grapple or a web", Params: []rules.Param{rollParam}},
	{Name: rules.Wait, When: rules.OnTurn, Help: "End your turn"},
	rules.NarrateVerb,
}

// orInAnswer lets a shared verb be a reaction too, and gives it more options.
func orInAnswer(verb rules.Verb, more ...rules.Param) rules.Verb {
	verb.When, verb.Params = rules.OnTurn|rules.InAnswer, slices.Concat(verb.Params, more)
	return verb
}

const credit = "System Reference Document 5.1 by Wizards of the Coast LLC, under Creative Commons Attribution 4.0 International"

// System declares the game.
func System() *rules.System {
	return rules.Define(rules.System{
		ID: "5e", Name: "Fifth edition", Credit: credit, Guide: guide,
		Fields: fields, Entries: entries, Verbs: verbs, Conditions: conditions, Heroes: heroes, Foes: foes, Scenes: scenes,
		AbilityCheck: abilityCheck, Checkable: checkable, Skills: skillNames(),
		Lacks: map[state.VerbName]string{
			rules.Equip:  "Any weapon can be used at once: name it with /attack with:.",
			rules.Parry:  "An ability with reaction=1 ac=+2 is offered whenever it would turn a hit.",
			rules.Resist: "Saving throws are rolled for you.",
		},
		Rules: []rules.Rule{
			{Name: unarmedRule, Values: []string{"1"}, Free: true, Kind: sheet.Dice, Help: "the damage of an unarmed strike, before the Strength modifier"},
		},
		PlayerOrder: state.AskFirst, FoeOrder: state.Auto,
		Diagonal: grid.Even, Unit: "feet", SquareSize: feetInSquare,
		Importer:     bestiary.Read,
		NewTactician: tactics.New,
		Version:      1, NewGame: func() rules.Game { return new(game) },
	})
}

const guide = `**Initiative** is d20 + Dexterity. With ambush:, the other sides are surprised and lose their first turn.
**A turn** is movement, an action and perhaps a bonus action. It passes by itself once nothing is left, and /wait ends it sooner. Lengths are in feet, 5 to a square.
**Actions**: /attack, /cast, /use, /dash, /dodge, /disengage, /assist (Help), /stabilize, /escape and /act.
**Attack**: d20 + the weapon's bonus must reach AC. A 20 doubles the dice. Conditions and range give advantage and disadvantage, and roll: adds your own.
Each of several attacks is its own /attack with:. A button, a queue, a declaration or with:Multiattack makes them all.
**Reactions**: a spell such as Shield is offered when it would turn a hit. Opportunity attacks on the map are made for you.
**Spells** spend the lowest slot that will do, or the one in slot:. Saves, concentration and recharge are rolled for you, and a tie saves.
**At 0** a monster is dead. A character is dying, and its death saves are rolled as its turn comes up.`
