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

// sharedHelp describes the verbs that mean something different in each game, too much so for one description to list.
var sharedHelp = map[rules.VerbName]string{
	rules.Attack: "Attack someone",
	rules.Move:   "Move to a square, toward someone, or by a distance",
	rules.Wait:   "Let an action or a turn go by",
	rules.Dodge:  "Dodge the attack aimed at you, or spend your action dodging, as the game has it",
	rules.Parry:  "Parry the melee attack aimed at you",
}

// verbCommands makes the commands of all the games' verbs: those that combatants do, and the GM's.
func verbCommands(systems []*rules.System) (deeds, rulings []*command) {
	var names []rules.VerbName
	for _, sys := range systems {
		for _, v := range sys.Verbs {
			if !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	}
	for _, name := range names {
		having := only(systems, func(sys *rules.System) bool { return sys.Verb(name) != nil })
		if cmd := verbCommand(name, having, len(systems)); cmd.who == theGM {
			rulings = append(rulings, cmd)
		} else {
			deeds = append(deeds, cmd)
		}
	}
	return deeds, rulings
}

func verbCommand(name rules.VerbName, having []*rules.System, games int) *command {
	help := describe(having, len(having) <= games/2, func(sys *rules.System) string { return sys.Verb(name).Help })
	cmd := &command{name: string(name), help: cmp.Or(sharedHelp[name], help)}
	cmd.act = plainly(func(o Options) rules.Action { return actOf(name, o) })
	cmd.options = mergeParams(having, games, func(sys *rules.System) []rules.Param { return sys.Verb(name).Params })
	var when rules.When
	for _, sys := range having {
		if when |= sys.Verb(name).When; sys.Verb(name).WorksBetweenFights() {
			cmd.between = verbBetween(name)
		}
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
	slices.SortStableFunc(cmd.options, func(a, b option) int { return cmp.Compare(a.rank(), b.rank()) })
	return cmd
}

var commonOptions = []string{string(rules.Target), string(rules.To), sayOption, string(rules.With), asOption, queueOption, repeatOption}

// rank puts a verb's common options before its rare ones, as a phone shows only the first few.
func (o option) rank() int {
	switch i := slices.Index(commonOptions, o.name); {
	case o.required:
		return -1
	case i >= 0:
		return i
	case o.name == string(rules.Force):
		return len(commonOptions) + 1
	}
	return len(commonOptions)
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
			having := only(systems, func(sys *rules.System) bool { return own(sys) != nil })
			help := describe(having, len(having) < len(systems) || len(having) == 1 && games > 1, func(sys *rules.System) string { return own(sys).Help })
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

// describe joins what some games say of one thing. It names the games if asked to, or if they do not all say the same.
func describe(having []*rules.System, named bool, help func(*rules.System) string) string {
	var parts []string
	for _, sys := range having {
		alike := only(having, func(other *rules.System) bool { return help(other) == help(sys) })
		if len(alike) == len(having) && !named {
			return help(sys)
		} else if alike[0] == sys {
			parts = append(parts, strings.Join(each(alike, shortName), ", ")+": "+help(sys))
		}
	}
	return strings.Join(parts, ". ")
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
