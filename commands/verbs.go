package commands

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
)

// Discord shows the same commands in every channel, so each verb's command has the options of all the games that have it.
// The channel's game refuses those that it lacks.

// Options that every game's verbs get.
const (
	asOption     = "as"
	sayOption    = "say"
	queueOption  = "queue"
	repeatOption = "repeat"
)

var actingAs = text(asOption, "For whom, if you play several; or a group such as Orc*, Orc 1-4 or a side").suggesting(ownCombatants)

func verbCommands(systems []*rules.System) []*command {
	var names []rules.VerbName
	for _, sys := range systems {
		for _, v := range sys.Verbs {
			if !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	}
	var all []*command
	for _, name := range names {
		having := slices.DeleteFunc(slices.Clone(systems), func(sys *rules.System) bool { return sys.Verb(name) == nil })
		all = append(all, verbCommand(name, having, len(systems)))
	}
	return all
}

func verbCommand(name rules.VerbName, having []*rules.System, games int) *command {
	cmd := &command{name: string(name), help: describe(having, games, func(sys *rules.System) string { return sys.Verb(name).Help })}
	cmd.act = plainly(func(o Options) rules.Action { return actOf(name, o) })
	cmd.options = mergeParams(having, games, func(sys *rules.System) []rules.Param { return sys.Verb(name).Params })
	var when rules.When
	for _, sys := range having {
		when |= sys.Verb(name).When
	}
	if when == rules.ByGM {
		cmd.name, cmd.who = "gm "+cmd.name, theGM
		return cmd
	}
	cmd.options = append(cmd.options, text(sayOption, "Narration, shown with the result"), actingAs)
	if when&rules.OnTurn != 0 {
		cmd.options = append(cmd.options, flag(queueOption, "Keep it, privately, and do it when your turn comes"))
	}
	if name == rules.Attack {
		cmd.options = append(cmd.options, flag(repeatOption, "Attack on every turn until the target falls"))
	}
	rank := func(o option) int {
		if i := slices.Index([]string{string(rules.Target), string(rules.To), sayOption, string(rules.With), asOption}, o.name); !o.required && i >= 0 {
			return i + 1
		} else if !o.required {
			return 10
		}
		return 0
	}
	slices.SortStableFunc(cmd.options, func(a, b option) int { return cmp.Compare(rank(a), rank(b)) })
	return cmd
}

// mergeParams makes one option of each param that any of the games declares. It is required only if it is in all.
func mergeParams(systems []*rules.System, games int, params func(*rules.System) []rules.Param) []option {
	var options []option
	for _, sys := range systems {
		for _, p := range params(sys) {
			if slices.ContainsFunc(options, func(o option) bool { return o.name == string(p.Name) }) {
				continue
			}
			own := func(sys *rules.System) *rules.Param { return rules.FindParam(params(sys), p.Name) }
			having := slices.DeleteFunc(slices.Clone(systems), func(sys *rules.System) bool { return own(sys) == nil })
			help := p.Help
			if len(having) < len(systems) || len(systems) < games && len(systems) == 1 {
				help = describe(having, games, func(sys *rules.System) string { return own(sys).Help })
			}
			o := text(string(p.Name), help)
			o.required = !slices.ContainsFunc(systems, func(sys *rules.System) bool { return own(sys) == nil || !own(sys).Required })
			if p.Flag {
				o = flag(o.name, help)
			} else if slices.ContainsFunc(having, func(sys *rules.System) bool { return own(sys).Suggests() }) {
				o.suggest = paramValues(params)
			}
			options = append(options, o)
		}
	}
	return options
}

// describe starts a help text with its games, unless nearly all have the thing.
func describe(having []*rules.System, games int, help func(*rules.System) string) string {
	if len(having) > 2 || len(having) == games {
		return help(having[0])
	}
	if len(having) == 1 || help(having[0]) == help(having[1]) {
		return strings.Join(each(having, func(sys *rules.System) string { return shortName(sys) }), ", ") + ": " + help(having[0])
	}
	return strings.Join(each(having, func(sys *rules.System) string { return shortName(sys) + ": " + help(sys) }), ". ")
}

func actOf(verb rules.VerbName, o Options) rules.Act {
	return rules.Act{Verb: verb, As: o[asOption], Say: o[sayOption], Queue: o.flag(queueOption), Repeat: o.flag(repeatOption),
		Args: o.args(asOption, sayOption, queueOption, repeatOption)}
}

// args are the options that are for the game to read.
func (o Options) args(except ...string) rules.Args {
	args := make(rules.Args, len(o))
	for name, value := range o {
		if !slices.Contains(except, name) {
			args[rules.ParamName(name)] = value
		}
	}
	return args
}

// shortName is a game's id with the capitals that its name gives it: Xel for the Land of Xel.
func shortName(sys *rules.System) string {
	for word := range strings.FieldsSeq(sys.Name) {
		if strings.EqualFold(word, string(sys.ID)) {
			return word
		}
	}
	return sys.Name
}
