package commands

import (
	"embed"
	"errors"
	"strings"

	"riposte/rules"
)

//go:embed help/*.md
var helpFiles embed.FS

type topic struct{ name, title, body string }

func topicName(t topic) string { return t.name }

const houseKey = "(H) marks Riposte's own house ruling, and (A) a rule from another of the game's published pages."

// topics lists the pages of /help. The tables of fields and rules are those of the channel's game.
func (c *call) topics() ([]topic, error) {
	page := func(name, title string) topic {
		body, _ := helpFiles.ReadFile("help/" + name + ".md")
		return topic{name, title, string(body)}
	}
	topics := []topic{
		page("start", "Riposte"),
		{"players", "For players", c.commandList("join", "leave", "orders", "status", "roll", "sheet") + "\n`/help topic:actions` lists what you can do in this channel's game."},
		{"gm", "For the GM", c.commandList("combat", "gm")},
		{"admin", "For admins", c.commandList("setup")},
		{"map", "The map", "With both parties on the map, the bot measures every move and range. `/move to:` takes a square, or a name to go near.\n" + c.commandList("map")},
		page("posting", "Playing by post"),
		page("dice", "Dice"),
	}
	sys, err := c.game()
	if err == nil {
		for _, ref := range sys.References() {
			if len(ref.Rows) > 0 {
				topics = append(topics, topic{ref.Topic, sys.Name + ": " + ref.Topic, ref.Lines()})
			}
		}
	} else if !errors.Is(err, errNoGame) {
		return nil, err
	}
	for _, sys := range c.config.Systems {
		topics = append(topics, topic{string(sys.ID), sys.Name, sys.Guide + "\n\n" + houseKey + "\n" + rules.Escape(sys.Credit)})
	}
	return topics, nil
}

func (r *Referee) commandList(parents ...string) string {
	var lines []string
	for _, parent := range parents {
		for _, cmd := range r.commands {
			if first, _, _ := strings.Cut(cmd.name, " "); first == parent {
				lines = append(lines, "`"+cmd.usage()+"` "+rules.Escape(cmd.help))
			}
		}
	}
	return strings.Join(lines, "\n")
}

func helpTopics(c *call) ([]string, error) {
	topics, err := c.topics()
	return each(topics, topicName), err
}

func help(c *call) (Response, error) {
	topics, err := c.topics()
	if err != nil {
		return Response{}, err
	}
	page := topics[0]
	page.body += "\nMore, with `topic:` " + strings.Join(each(topics[1:], topicName), ", ") + "."
	if typed := c.Options["topic"]; typed != "" {
		page, err = rules.Pick("topic", typed, topics, topicName)
		if cmd := c.commandHelp(typed); err != nil && cmd.body != "" {
			page, err = cmd, nil
		}
	}
	if err != nil {
		return Response{}, err
	}
	return Response{Reply: cardMessage(rules.NewCard(page.title, page.body))}, nil
}

// commandHelp is the page of a command, for those who ask for one by its name.
func (r *Referee) commandHelp(typed string) topic {
	name := strings.TrimPrefix(rules.Fold(typed), "/")
	page := topic{name, "/" + name, r.commandList(name)}
	if cmd := r.byName[name]; cmd != nil {
		page.body = rules.Escape(cmd.help)
		for _, o := range cmd.options {
			page.body += "\n`" + o.name + "` " + rules.Escape(o.help)
		}
	}
	return page
}
