// Package xel is the Land of Xel combat system. Its rules are in xel.yaml. Go has only what would be worse as data:
// the slots, the round's choice of full or partial, awareness, running, and a weapon's bands of range.
// (H) marks a house ruling, where the rulebook is silent or says two things.
package xel

import (
	_ "embed"
	"slices"
	"sync"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

//go:embed xel.yaml
var file []byte

// Rulebook is the game. It is compiled when it is first asked for.
var Rulebook = sync.OnceValue(func() *script.Rulebook {
	return script.MustLoad(script.Source{Name: "xel.yaml", Data: file, Native: &script.Native{
		Host: script.Embedding[game](), OwnOrder: true, Words: words, Steps: steps, Plain: plainNames, Declare: declare, Upgrade: upgrade,
		Kinds:    []string{"actions"},
		Fixed:    map[string]string{"turns.ambush": "An ambush leaves the other sides unaware, and that condition can be changed."},
		Stats:    []sheet.Stat{actions, agility, move},
		Counters: counters,
	}})
})

// The file's actions that Go knows of.
const (
	takeStance      state.VerbName = "stance"
	trip            state.VerbName = "trip"
	yieldGround     state.VerbName = "yield-ground"
	brace           state.VerbName = "brace"
	fullDodgeAnswer state.VerbName = "full-dodge"
	fullParryAnswer state.VerbName = "full-parry"
)

const (
	modeOption  state.ParamName = "mode"
	roughOption state.ParamName = "rough"
)

const (
	unaware       state.Condition = "unaware"
	prone         state.Condition = "prone"
	disarmed      state.Condition = "disarmed"
	fullDefensive state.Condition = "full-defensive"
)

const (
	actions sheet.Stat = "actions"
	agility sheet.Stat = "agi"
	move    sheet.Stat = "move"
	natural sheet.Stat = "natural" // of a weapon
)

// The file's counters that Go keeps.
const (
	roundsChoice script.Counter = iota
	meleeDodges
	brokeRun
	noticed
	stirred
	running
	yielded
	dropped
)

var counters = []string{roundsChoice: "choice", meleeDodges: "melee-dodges", brokeRun: "broke-run", noticed: "noticed", stirred: "stirred",
	running: "running", yielded: "yielded", dropped: "dropped"}

var modeParam = rules.Param{Name: modeOption, Help: "Full gives it the whole round; partial mixes with other actions",
	Choices: []string{fullMode, string(partial)}}

// declare adds what the file cannot say.
func declare(sys *rules.System) {
	declareVerbs(sys)
	for i, f := range sys.Fields {
		sys.Fields[i].Later = f.Later || f.Name == "casting" || f.Name == "resistance"
	}
	for _, spec := range sys.Entries {
		if i := slices.IndexFunc(spec.Fields, func(f sheet.Field) bool { return f.Name == sheet.Range }); i >= 0 && spec.Kind == sheet.Weapon {
			spec.Fields[i] = rangeField
		}
	}
}

// declareVerbs makes the full defenses a mode of /dodge and /parry, and gives the verbs that Go reads their options.
func declareVerbs(sys *rules.System) {
	sys.Verbs = slices.DeleteFunc(sys.Verbs, func(v rules.Verb) bool {
		return v.Name == brace || v.Name == fullDodgeAnswer || v.Name == fullParryAnswer
	})
	for i := range sys.Verbs {
		v := &sys.Verbs[i]
		v.Params = slices.Clone(v.Params)
		switch v.Name {
		case rules.Attack:
			if distance := rules.FindParam(v.Params, rules.Distance); distance != nil {
				distance.Hints = bandNames()
			}
		case rules.Dodge, rules.Parry:
			v.When, v.Params = v.When|rules.OnTurn, withParams(v.Params, modeParam)
		case rules.Move:
			v.Params = withParams(v.Params, rules.ToParam, rules.DistanceParam)
		case trip, yieldGround:
			v.Params = slices.DeleteFunc(v.Params, func(p rules.Param) bool { return p.Name == rules.Distance || p.Name == rules.Force })
		default:
		}
	}
}

// withParams puts first those of some options that a verb lacks.
func withParams(params []rules.Param, wanted ...rules.Param) []rules.Param {
	return append(slices.DeleteFunc(wanted, func(p rules.Param) bool { return rules.FindParam(params, p.Name) != nil }), params...)
}
