package fight

import (
	"cmp"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/party"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/downtime"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
)

// Discord shows the same commands in every channel, so each verb's command has the options of all the games that have it.
// The channel's game refuses those that it lacks.

var actingAs = slash.Text(msg.AsOption, "For whom, if you play several; or a group such as Orc*, Orc 1-4 or a side").Suggesting(suggest.OwnCombatants)

// sharedHelp describes the verbs that mean something different in each game, too much so for one description to list.
var sharedHelp = map[state.VerbName]string{
	rules.Attack: "Attack someone",
	rules.Move:   "Move to a square, toward someone, or by a distance",
	rules.Wait:   "Let an action or a turn go by",
	rules.Dodge:  "Dodge the attack aimed at you, or spend your action dodging, as the game has it",
	rules.Parry:  "Parry the melee attack aimed at you",
}

// VerbCommands makes the commands of all the games' verbs: those that combatants do, and the GM's.
func VerbCommands(systems []*rules.System) (deeds, rulings []*slash.Command) {
	var names []state.VerbName
	for _, sys := range systems {
		for _, v := range sys.Verbs {
			if !v.ByDo && !slices.Contains(names, v.Name) {
				names = append(names, v.Name)
			}
		}
	}
	for _, name := range names {
		having := lists.Only(systems, func(sys *rules.System) bool { return sys.Verb(name) != nil })
		if cmd := verbCommand(name, having, len(systems)); cmd.Who == pipeline.TheGM {
			rulings = append(rulings, cmd)
		} else {
			deeds = append(deeds, cmd)
		}
	}
	return deeds, rulings
}

func verbCommand(name state.VerbName, having []*rules.System, games int) *slash.Command {
	help := describe(having, len(having) <= games/2, func(sys *rules.System) string { return sys.Verb(name).Help })
	cmd := &slash.Command{Name: string(name), Help: cmp.Or(sharedHelp[name], help)}
	cmd.Act = pipeline.FromOptions(func(o msg.Options) play.Action { return slash.TypedDeed(name, o) })
	cmd.Options = mergeParams(having, games, func(sys *rules.System) []rules.Param { return sys.Verb(name).Params })
	var when rules.When
	for _, sys := range having {
		when |= sys.Verb(name).When
		if downtime.WorksBetweenFights(sys.Verb(name)) {
			cmd.Between = party.VerbBetween(name)
		}
	}
	if when == rules.ByGM {
		cmd.Name, cmd.Who = "gm "+cmd.Name, pipeline.TheGM
		return cmd
	}
	cmd.Options = append(cmd.Options, slash.Text(msg.SayOption, "Narration, shown with the result"), actingAs)
	if when&rules.OnTurn != 0 {
		cmd.Options = append(cmd.Options, slash.Flag(msg.QueueOption, "Keep it, privately, and do it when your turn comes"))
	}
	if name == rules.Attack {
		cmd.Options = append(cmd.Options, slash.Flag(msg.RepeatOption, "Attack on every turn until the target falls"))
	}
	slices.SortStableFunc(cmd.Options, func(a, b slash.Option) int { return cmp.Compare(a.Rank(), b.Rank()) })
	return cmd
}

// mergeParams makes one option of each param that any of the games declares. It is required only if it is in all.
func mergeParams(systems []*rules.System, games int, params func(*rules.System) []rules.Param) []slash.Option {
	var options []slash.Option
	for _, sys := range systems {
		for _, p := range params(sys) {
			if slices.ContainsFunc(options, func(o slash.Option) bool { return o.Name == string(p.Name) }) {
				continue
			}
			own := func(sys *rules.System) *rules.Param { return rules.FindParam(params(sys), p.Name) }
			having := lists.Only(systems, func(sys *rules.System) bool { return own(sys) != nil })
			help := describe(having, len(having) < len(systems) || len(having) == 1 && games > 1, func(sys *rules.System) string { return own(sys).Help })
			o := slash.Text(string(p.Name), help)
			o.Required = !slices.ContainsFunc(systems, func(sys *rules.System) bool { return own(sys) == nil || !own(sys).Required })
			if p.Flag {
				o = slash.Flag(o.Name, help)
			} else if slices.ContainsFunc(having, func(sys *rules.System) bool { return own(sys).Suggests() }) {
				o.Suggest = suggest.ParamValues(params)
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
		alike := lists.Only(having, func(other *rules.System) bool { return help(other) == help(sys) })
		if len(alike) == len(having) && !named {
			return help(sys)
		} else if alike[0] == sys {
			parts = append(parts, strings.Join(lists.Each(alike, shortName), ", ")+": "+help(sys))
		}
	}
	return strings.Join(parts, ". ")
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
