// Package tar is the game TAR. Sides take turns, a d20 must beat Dodge Class, and magic is resisted.
// (H) marks a house ruling, where the rulebook is silent.
package tar

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// Verbs that are TAR's alone.
const (
	hide     state.VerbName = "hide"
	goSecond state.VerbName = "go-second"
	focus    state.VerbName = "focus"
)

const onParam state.ParamName = "on"

const (
	casting state.Condition = "casting"
	hidden  state.Condition = "hidden"
)

const (
	failedCast     state.RuleName = "failed-cast"
	interruptAfter state.RuleName = "interrupt-after"
)

var verbs = []rules.Verb{
	{Name: rules.Attack, When: rules.OnTurn, Help: "Attack with the weapon in hand", Params: []rules.Param{
		rules.TargetParam, rules.WithParam, rules.DistanceParam, rules.BonusParam, rules.ForceParam}},
	rules.CastVerb,
	rules.UseVerb,
	{Name: rules.Resist, When: rules.InAnswer, Help: "Roll to resist the magic aimed at you"},
	rules.MoveVerb,
	{Name: rules.Wait, When: rules.OnTurn, Help: "Do nothing, and regain stamina"},
	rules.EquipVerb,
	{Name: hide, When: rules.OnTurn, Help: "Hide: enemies cannot target you until you attack or cast"},
	rules.NarrateVerb,
	{Name: goSecond, When: rules.AnyTime, BySide: true, Help: "Having won the roll, let the other sides go first"},
	rules.CancelVerb(string(casting)),
	{Name: focus, When: rules.ByGM, Help: "Say whom a creature is focused on, which keeps them from hiding near it", Params: []rules.Param{
		{Name: rules.Target, Help: "The creature that watches", Required: true, Who: true, Many: true},
		{Name: onParam, Help: "Whom it watches; nobody if left out", Who: true}}},
}

const credit = "TAR: Teh Action Roleplaying, from wiki.rpg.net" //nolint:misspell // the author's title

const noActiveDefense = "Dodge Class does that job, with no roll. Only magic is answered, with /resist."

// System declares the game.
func System() *rules.System {
	return rules.Define(rules.System{
		ID: "tar", Name: "TAR", Credit: credit, Guide: guide,
		Fields: fields, Entries: entries, Verbs: verbs, Heroes: heroes, Foes: foes, Scenes: scenes,
		Lacks:      map[state.VerbName]string{rules.Dodge: noActiveDefense, rules.Parry: noActiveDefense},
		Conditions: []state.Condition{hidden, casting},
		Rules: []rules.Rule{
			{Name: failedCast, Values: []string{"lose", "refund"}, Help: "what becomes of the stamina of a cast that fails"},
			{Name: interruptAfter, Values: []string{"10"}, Free: true, Help: "how many attacks on a caster break the cast"},
		},
		PlayerOrder: state.Auto, FoeOrder: state.Auto,
		Diagonal: grid.OneAndAHalf, Unit: "m", RollCheck: rollCheck,
		Version: 1, NewGame: func() rules.Game { return new(game) },
	})
}

const guide = `Sides take turns, and within a side anyone may go next. A turn is one action and one free action, which may come any time while your side is up (H).
The side that wins the opening roll leads, unless it chooses /go-second. The order then holds (H).
**Attack**: d20 + DEX must be higher than the target's Dodge Class, and costs 1 SP. Damage is the weapon's dice + STR (DEX at range) + Attack Bonus, less armor.
A 1 always misses. A 20 hits (H) and threatens: if a second roll hits too, damage is rolled twice, and armor comes off once (H).
**Magic** ignores armor, but is resisted: both roll d20 + INT + Magic level, and the higher wins. A tie is rolled again (H).
**Casting**: an entry with a time lands that many rounds later, and fails on the tenth attack made on the caster. The turns between are skipped (H).
**Wait** regains 10 + the higher of END and INT. **Move** covers your speed in meters, and a diagonal is 1.5.
**Hide** is refused near an enemy that is focused on you. It lasts until you attack or cast (H).`
