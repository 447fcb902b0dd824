package suggest

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/store"
)

const maxChoices = 25 // in a list of suggestions, or in a menu

// Answer suggests values for the option that is being typed.
func Answer(c *pipeline.Call, cmd *slash.Command) (msg.Response, error) {
	i := slices.IndexFunc(cmd.Options, func(o slash.Option) bool { return o.Name == c.Focus && o.Suggest != nil })
	if i < 0 {
		return Suggestions(nil), nil
	}
	if between, _ := slash.IsBetweenFights(c, cmd); between { // a failure shows again below
		values, err := cmd.Between.Suggest(c)
		return Suggestions(complete(c.Options[c.Focus], values)), err
	} else if cmd.Who == pipeline.TheGM {
		if _, err := c.Fight(pipeline.TheGM); err != nil {
			return msg.Response{}, err
		}
	}
	values, err := cmd.Options[i].Suggest(c)
	return Suggestions(complete(c.Options[c.Focus], values)), err
}

// complete keeps the values that fit what has been typed. Of a comma list, it completes the last name.
func complete(typed string, values []string) []string {
	comma := strings.LastIndexByte(typed, ',')
	if whole := fitting(typed, values); whole != nil || comma < 0 {
		return whole
	}
	listed := lists.Each(strings.Split(typed[:comma], ","), names.Fold)
	values = lists.Only(values, func(value string) bool { return !slices.Contains(listed, names.Fold(value)) })
	return lists.Each(fitting(typed[comma+1:], values), func(value string) string { return typed[:comma] + ", " + value })
}

// fitting lists the values that begin with a text, then those that hold it elsewhere.
func fitting(typed string, values []string) []string {
	start := names.Fold(typed)
	return lists.First(lists.Only(values, func(value string) bool { return names.Fits(value, typed) }),
		func(value string) bool { return strings.HasPrefix(names.Fold(value), start) })
}

// Suggestions is the answer that offers values, less repeats and those that Discord would not take.
func Suggestions(values []string) msg.Response {
	choices := []*discordgo.ApplicationCommandOptionChoice{}
	for i, value := range values {
		if len(choices) < maxChoices && value == markdown.Shorten(value, slash.MaxHelp) && !slices.Contains(values[:i], value) {
			choices = append(choices, &discordgo.ApplicationCommandOptionChoice{Name: value, Value: value})
		}
	}
	return msg.Response{Choices: choices}
}

func fixed(values ...string) slash.Suggester {
	return func(*pipeline.Call) ([]string, error) { return values, nil }
}

// InFight is a suggester that reads the channel's fight, and is given the combatants that exist for the caller.
func InFight(list func(*pipeline.Call, *rules.Fight, []*state.Combatant) []string) slash.Suggester {
	return func(c *pipeline.Call) ([]string, error) {
		f, err := c.Fight(pipeline.Anyone)
		if err != nil {
			return nil, err
		}
		return list(c, f, f.Viewer(c.Member.ID).Among(f.State.Combatants)), nil
	}
}

// InSheets is a suggester that reads the names of the caller's sheets in the channel's game.
func InSheets(list func(*pipeline.Call, *rules.System, []store.SheetRecord) []string) slash.Suggester {
	return func(c *pipeline.Call) ([]string, error) {
		sys, err := c.Game()
		if err != nil {
			return nil, err
		}
		own, err := c.SheetNames(sys)
		return list(c, sys, own), err
	}
}
