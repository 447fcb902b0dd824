package fight

import (
	"maps"
	"regexp"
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
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/state"
)

// Discord's commands are the same on every server, so /do stands in for the actions and options that only an uploaded game has.

const (
	actionOption = "action"
	moreOption   = "options"
)

// DoCommand declares /do.
func DoCommand() *slash.Command {
	passed := func(name state.ParamName, help string) slash.Option {
		return slash.Text(string(name), help).Suggesting(suggestParam)
	}
	return &slash.Command{Name: "do", Help: "Do any action of this channel's game, by its name", Run: do, Options: []slash.Option{
		slash.Text(actionOption, "Which action").Needed().Suggesting(suggestActions),
		passed(rules.Target, "On whom"), passed(rules.What, "Its spell, item or choice"), passed(rules.With, "Its weapon"),
		slash.Text(moreOption, "Any further options, such as mode:full bonus:2").Suggesting(suggestMore),
		slash.NarrationOption, actingAs, slash.Flag(msg.QueueOption, "Keep it, privately, and do it when your turn comes")}}
}

func do(c *pipeline.Call) (msg.Response, error) {
	verb, options, err := readDo(c, c.Options)
	if err != nil {
		return msg.Response{}, err
	}
	deed := slash.TypedDeed(verb.Name, options)
	if downtime.WorksBetweenFights(verb) {
		between, err := slash.IsBetweenFights(c, &slash.Command{Between: party.VerbBetween(verb.Name)})
		if err != nil {
			return msg.Response{}, err
		} else if between {
			return party.ActBetween(c, deed)
		}
	}
	return c.Play(pipeline.Anyone, pipeline.FromOptions(func(msg.Options) play.Action { return deed }))
}

// readDo gives the verb that /do names, and the options as its own command would have them.
func readDo(c *pipeline.Call, typed msg.Options) (*rules.Verb, msg.Options, error) {
	sys, err := c.Game()
	if err != nil {
		return nil, nil, err
	}
	verb, err := pickVerb(sys, typed[actionOption])
	if err != nil {
		return nil, nil, err
	}
	options, err := readMore(verb, typed[moreOption])
	if err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		meant := meantParam(verb, name)
		if _, twice := options[meant]; twice {
			return nil, nil, rules.Refuse("%s is given twice. Give it once.", meant)
		} else if name != actionOption && name != moreOption {
			options[meant] = typed[name]
		}
	}
	return verb, options, nil
}

// pickVerb takes an action's name, with spaces or hyphens, or else its label.
func pickVerb(sys *rules.System, typed string) (*rules.Verb, error) {
	name := strings.ReplaceAll(strings.TrimPrefix(names.Fold(typed), "/"), " ", "-")
	if verb := sys.Verb(state.VerbName(name)); verb != nil {
		return verb, nil
	} else if i := slices.IndexFunc(sys.Verbs, func(v rules.Verb) bool { return v.Label != "" && names.Alike(v.Label, typed) }); i >= 0 {
		return &sys.Verbs[i], nil
	} else if sys.Lacks[state.VerbName(name)] != "" {
		return nil, sys.ErrNoVerb(state.VerbName(name))
	}
	verb, err := names.Pick(sys.Name+" action", name, sys.Verbs, verbName)
	return &verb, err
}

func verbName(v rules.Verb) string { return string(v.Name) }

// usualParams are those that what: never stands for.
var usualParams = []state.ParamName{rules.Target, rules.Distance, rules.Bonus, rules.Force}

// meantParam is the verb's option that one of /do's stands for. what: and with: are its entry, or else its first own option.
func meantParam(verb *rules.Verb, option string) string {
	name := state.ParamName(option)
	switch {
	case rules.FindParam(verb.Params, name) != nil:
		return option
	case name == rules.Target && rules.FindParam(verb.Params, rules.To) != nil:
		return string(rules.To)
	case name != rules.What && name != rules.With:
		return option
	case verb.Subject() != nil:
		return string(verb.Subject().Name)
	}
	if i := slices.IndexFunc(verb.Params, func(p rules.Param) bool { return !slices.Contains(usualParams, p.Name) && !p.Flag }); i >= 0 {
		return string(verb.Params[i].Name)
	}
	return option
}

var optionName = regexp.MustCompile(`(?:^|[\s,;]+)(\pL[\pL\d_-]*) *[:=] *`)

// readMore reads "mode:full with:Long sword". A value runs to the next name, and a flag may stand alone at the start.
func readMore(verb *rules.Verb, text string) (msg.Options, error) {
	text = names.Tidy(text)
	found := append(optionName.FindAllStringSubmatchIndex(text, -1), []int{len(text)})
	var pairs [][2]string
	for flag := range strings.FieldsSeq(strings.ReplaceAll(text[:found[0][0]], ",", " ")) {
		pairs = append(pairs, [2]string{flag, ""})
	}
	for i, at := range found[:len(found)-1] {
		pairs = append(pairs, [2]string{text[at[2]:at[3]], strings.Trim(text[at[1]:found[i+1][0]], `"“” ,;`)})
	}
	options := msg.Options{}
	for _, pair := range pairs {
		p, err := pickParam(verb, pair[0])
		if err != nil {
			return nil, err
		} else if _, twice := options[string(p.Name)]; twice {
			return nil, rules.Refuse("%s is given twice. Give it once.", p.Name)
		}
		options[string(p.Name)], err = optionValue(p, pair[1])
		if err != nil {
			return nil, err
		}
	}
	return options, nil
}

func pickParam(verb *rules.Verb, typed string) (rules.Param, error) {
	params := verb.Params
	if verb.Name == rules.Attack {
		params = lists.With(params, rules.Param{Name: msg.RepeatOption, Flag: true})
	}
	if len(params) == 0 {
		return rules.Param{}, rules.Refuse("%s has no options. Leave options: out.", verb.Name)
	}
	return names.Pick(string(verb.Name)+" option", typed, params, func(p rules.Param) string { return string(p.Name) })
}

var flagWords = map[string]string{"": "true", "true": "true", "yes": "true", "false": "false", "no": "false"}

func optionValue(p rules.Param, typed string) (string, error) {
	switch flag := flagWords[names.Fold(typed)]; {
	case p.Flag && flag == "":
		return "", rules.Refuse("%s is yes or no, not %s.", p.Name, markdown.Quote(typed))
	case p.Flag:
		return flag, nil
	case typed == "":
		return "", rules.Refuse("%s has no value. Write it as %[1]s:VALUE.", p.Name)
	}
	return typed, nil
}

// suggestActions puts first what can be done now, and of that what has no command of its own.
func suggestActions(c *pipeline.Call) ([]string, error) {
	sys, err := c.Game()
	if err != nil {
		return nil, err
	}
	verbs := lists.First(sys.Verbs, func(v rules.Verb) bool { return v.ByDo })
	f, err := c.Fight(pipeline.Anyone)
	if err == nil && !f.Ended {
		actor := f.Actor(c.Member.ID, c.Options[msg.AsOption])
		verbs = lists.Only(verbs, func(v rules.Verb) bool { return v.When != rules.ByGM || f.Table.IsGM(c.Member.ID) })
		verbs = lists.First(verbs, func(v rules.Verb) bool { return actor != nil && len(play.MenuChoices(f, actor, v.Name)) > 0 })
	}
	return lists.Each(verbs, verbName), nil
}

// valuesOf suggests as the verb's own command would.
func valuesOf(c *pipeline.Call, verb *rules.Verb, options msg.Options, param string) ([]string, error) {
	if verb.When == rules.ByGM {
		if _, err := c.Fight(pipeline.TheGM); err != nil {
			return nil, err
		}
	}
	own := *c
	own.Name, own.Options, own.Focus = string(verb.Name), options, param
	return suggest.ParamValues(func(*rules.System) []rules.Param { return verb.Params })(&own)
}

func suggestParam(c *pipeline.Call) ([]string, error) {
	verb, options, err := readDo(c, c.Options)
	if err != nil {
		return nil, err
	}
	return valuesOf(c, verb, options, meantParam(verb, c.Focus))
}

// suggestMore offers each option that is not given yet, after those that are typed whole.
func suggestMore(c *pipeline.Call) (all []string, _ error) {
	typed := maps.Clone(c.Options)
	whole := typed[moreOption][:strings.LastIndexByte(typed[moreOption], ' ')+1]
	typed[moreOption] = whole
	verb, options, err := readDo(c, typed)
	if err != nil {
		return nil, err
	}
	for _, p := range verb.Params {
		if _, given := options[string(p.Name)]; given || p.Name == rules.Target {
			continue
		}
		values, _ := valuesOf(c, verb, maps.Clone(options), string(p.Name)) // with no fight, the name alone is offered
		if p.Flag {
			values = []string{"yes"}
		} else if len(values) == 0 {
			values = []string{""}
		}
		for _, value := range values {
			all = append(all, whole+string(p.Name)+":"+value)
		}
	}
	return all, nil
}
