// Package fifth is fifth edition, as the System Reference Document 5.1 has it. Its rules are in fifth.yaml.
// Go keeps what a turn has left, movement, Multiattack, slots and recharge, and the reading of sheets.
// (H) marks a house ruling, where the document is silent or leaves it to the GM.
package fifth

import (
	"embed"
	"slices"
	"sync"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

//go:embed *.yaml */*.yaml
var files embed.FS

// Rulebook is the game, which is compiled when it is first asked for.
var Rulebook = sync.OnceValue(func() *script.Rulebook {
	return script.MustLoad(script.Source{Name: "fifth", Files: files, Native: &script.Native{
		Stats: numbersRead(), Plain: plainNames, Counters: counters, Variables: variables(),
		Kinds: lists.Words([]part{action, bonusPart, reactionPart, movement}), Fixed: fixed,
		Host: script.Embedding[game](), Words: slices.Concat(words(), monsterWords()), Steps: steps(), Declare: declare, Upgrade: upgrade}})
})

var fixed = map[string]string{
	"turns.ambush": "An ambush leaves the other sides surprised.",
	"turns.stride": "A feature can modify speed.",
	"map.unit":     "All of its lengths are in feet.",
	"map.square":   "All of its rules take a square for 5 feet.",
}

// Verbs that are this game's alone. Help is assist, as /help is the bot's.
const (
	dash      state.VerbName = "dash"
	disengage state.VerbName = "disengage"
	assist    state.VerbName = "assist"
	escape    state.VerbName = "escape"
	stabilize state.VerbName = "stabilize"
)

// commanded are the verbs with slash commands: those that any table uses. What one spell, item or monster brings goes by /do.
var commanded = []state.VerbName{rules.Attack, rules.Cast, rules.Use, rules.Move, rules.Dodge, rules.Equip, rules.Wait, rules.NarrateVerb.Name,
	rules.Decline, rules.TakeHit, rules.Cancel, dash, disengage, assist, escape, stabilize, grapple, shove, hide, ready,
	release, react, "search", "dismiss", "revert"}

const (
	rollOption state.ParamName = "roll"
	slotOption state.ParamName = "slot"
)

const unarmedRule state.RuleName = "unarmed"

// declare adds what the file cannot say.
func declare(sys *rules.System) {
	sys.Checkable, sys.Skills, sys.SkillBonus, sys.Importer = checkable, skillNames(), checkBonus, importFile
	sys.Conditions = lists.Without(sys.Conditions, func(c state.Condition) bool { return slices.Contains(marks, c) })
	declareSheet(sys)
	for i := range sys.Rules {
		if sys.Rules[i].Name == unarmedRule {
			sys.Rules[i].Kind = sheet.Dice
		}
	}
	for i := range sys.Verbs {
		sys.Verbs[i].ByDo = !slices.Contains(commanded, sys.Verbs[i].Name)
		declareOptions(&sys.Verbs[i])
	}
}

func declareOptions(v *rules.Verb) {
	switch v.Name {
	case rules.Attack:
		if with := rules.FindParam(v.Params, rules.With); with != nil {
			with.Hints = []string{sheet.Unarmed, allAttacks}
		}
	case rules.Move, dash, disengage:
		if rules.FindParam(v.Params, rules.To) == nil {
			v.Params = slices.Concat(rules.MoveVerb.Params, v.Params)
		}
	case assist, stabilize:
		v.Params = lists.Without(v.Params, func(p rules.Param) bool { return p.Name == rules.Distance })
	}
}
