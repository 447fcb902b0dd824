package commands

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

// Menus name combatants by id, as a name could since have come to mean another.

const (
	maxMenus = 5 // in one message
	everyone = "all"
)

func menuValue(c *rules.Combatant) string { return strconv.Itoa(int(c.ID)) }

func (id buttonID) menu(placeholder string, options []discordgo.SelectMenuOption) []discordgo.MessageComponent {
	return rows(discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, CustomID: id.String(), Placeholder: placeholder,
		Options: options[:min(len(options), maxChoices)]})
}

// chosen finds the name behind a menu's value.
func chosen(f *rules.Fight, value string) (string, error) {
	i := slices.IndexFunc(f.State.Combatants, func(c *rules.Combatant) bool { return menuValue(c) == value })
	if i < 0 {
		return "", rules.Refuse("Someone in that choice has left the fight. Press the button again.")
	}
	return f.State.Combatants[i].Name, nil
}

// targets offers a menu for each of the caller's combatants that is up, with the targets that it can attack first.
func (id buttonID) targets(c *call, f *rules.Fight) (Response, error) {
	own, err := id.up(c, f)
	if err != nil {
		return Response{}, err
	}
	m := &Message{Content: "Choose a target. /attack has more options."}
	if len(own) > 1 {
		m.Content = "Choose a target for one of yours. /attack with as: does it for any of them, or for a whole group."
	}
	for _, actor := range own[:min(len(own), maxMenus)] {
		all := only(f.Viewer(c.Member.ID).Among(f.State.Combatants), func(t *rules.Combatant) bool { return t != actor && !t.Down })
		if all == nil {
			return Response{}, rules.Refuse("Nobody is left to attack. The GM ends the fight with /combat end.")
		}
		all = first(enemiesFirst(all, actor), func(t *rules.Combatant) bool {
			return t.Side != actor.Side && f.Allows(c.Member.ID, rules.Act{Verb: rules.Attack, As: actor.Name, Args: rules.Args{rules.Target: t.Name}})
		})
		var options []discordgo.SelectMenuOption
		for _, t := range all {
			options = append(options, discordgo.SelectMenuOption{Label: t.Name, Value: menuValue(t), Description: aboutTarget(f, actor, t)})
		}
		m.Components = append(m.Components, buttonID{targetMenu, f.ID, id.moment, menuValue(actor)}.menu(actor.Name+" attacks…", options)...)
	}
	return Response{Reply: m}, nil
}

func aboutTarget(f *rules.Fight, actor, target *rules.Combatant) string {
	about := string(target.Side)
	if target.Side == actor.Side {
		about = "an ally"
	}
	if gap := f.Gap(actor, target); gap.Known {
		about += " · " + f.Far(gap.Length) + " away"
	}
	return about
}

func (id buttonID) chosenTarget(c *call, f *rules.Fight) (rules.Action, error) {
	attacker, err := chosen(f, id.detail)
	if err != nil {
		return nil, err
	}
	target, err := chosen(f, c.Options[Picked])
	return rules.Act{Verb: rules.Attack, As: attacker, Args: rules.Args{rules.Target: target}, Moment: id.moment}, err
}

// doers asks which of several is to do a button's verb.
func (id buttonID) doers(own []*rules.Combatant) []discordgo.MessageComponent {
	options := []discordgo.SelectMenuOption{{Label: "All of them", Value: everyone}}
	for _, c := range own {
		options = append(options, discordgo.SelectMenuOption{Label: c.Name, Value: menuValue(c)})
	}
	id.kind = doerMenu
	return id.menu("Who?", options)
}

func (id buttonID) chosenDoer(c *call, f *rules.Fight) (rules.Action, error) {
	own, err := id.up(c, f)
	act := id.act()
	if act.As = strings.Join(each(own, nameOf), ", "); err == nil && c.Options[Picked] != everyone {
		act.As, err = chosen(f, c.Options[Picked])
	}
	return act, err
}
