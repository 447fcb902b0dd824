package commands

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
)

// A suggester lists an option's values, the likeliest first. suggest keeps those that fit what has been typed.
type suggester func(*call) ([]string, error)

const maxChoices = 25 // in a list of suggestions, or in a menu

func (c *call) suggest(cmd *command) (Response, error) {
	i := slices.IndexFunc(cmd.options, func(o option) bool { return o.name == c.Focus && o.suggest != nil })
	if i < 0 {
		return suggestions(nil), nil
	}
	if between, _ := c.betweenFights(cmd); between { // a failure shows again below
		values, err := c.suggestBetween(cmd.between)
		return suggestions(complete(c.Options[c.Focus], values)), err
	} else if cmd.who == theGM {
		if _, err := c.fight(theGM); err != nil {
			return Response{}, err
		}
	}
	values, err := cmd.options[i].suggest(c)
	return suggestions(complete(c.Options[c.Focus], values)), err
}

// complete keeps the values that fit what has been typed. Of a comma list, it completes the last name.
func complete(typed string, values []string) []string {
	comma := strings.LastIndexByte(typed, ',')
	if whole := fitting(typed, values); whole != nil || comma < 0 {
		return whole
	}
	listed := each(strings.Split(typed[:comma], ","), rules.Fold)
	values = only(values, func(value string) bool { return !slices.Contains(listed, rules.Fold(value)) })
	return each(fitting(typed[comma+1:], values), func(value string) string { return typed[:comma] + ", " + value })
}

// fitting lists the values that begin with a text, then those that hold it elsewhere.
func fitting(typed string, values []string) []string {
	start := rules.Fold(typed)
	return first(only(values, func(value string) bool { return rules.Fits(value, typed) }),
		func(value string) bool { return strings.HasPrefix(rules.Fold(value), start) })
}

func suggestions(values []string) Response {
	choices := []*discordgo.ApplicationCommandOptionChoice{}
	for i, value := range values {
		if len(choices) < maxChoices && value == rules.Shorten(value, maxHelp) && !slices.Contains(values[:i], value) {
			choices = append(choices, &discordgo.ApplicationCommandOptionChoice{Name: value, Value: value})
		}
	}
	return Response{Choices: choices}
}

func fixed(values ...string) suggester { return func(*call) ([]string, error) { return values, nil } }

// inFight is a suggester that reads the channel's fight, and is given the combatants that exist for the caller.
func inFight(list func(*call, *rules.Fight, []*rules.Combatant) []string) suggester {
	return func(c *call) ([]string, error) {
		f, err := c.fight(anyone)
		if err != nil {
			return nil, err
		}
		return list(c, f, f.Viewer(c.Member.ID).Among(f.State.Combatants)), nil
	}
}

// inSheets is a suggester that reads the names of the caller's sheets in the channel's game.
func inSheets(list func(*call, *rules.System, []store.SheetRecord) []string) suggester {
	return func(c *call) ([]string, error) {
		sys, err := c.game()
		if err != nil {
			return nil, err
		}
		own, err := c.sheetNames(sys)
		return list(c, sys, own), err
	}
}
