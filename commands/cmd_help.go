package commands

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

//go:embed help/*.md
var helpFiles embed.FS

// A topic is a page of /help. One that cannot be shown here has the refusal in place of a body.
type topic struct {
	name, title, body string
	missing           error
}

func topicName(t topic) string { return t.name }
func shown(t topic) bool       { return t.missing == nil }

const houseKey = "\n\n(H) marks Riposte's own house ruling, and (A) a rule from another of the game's published pages."

// topics lists the pages of /help, but for those of single commands.
func (c *call) topics() ([]topic, error) {
	page := func(name, title, more string) topic {
		body, _ := helpFiles.ReadFile("help/" + name + ".md")
		return topic{name: name, title: title, body: string(body) + more}
	}
	tables, err := c.tables()
	topics := append([]topic{
		page("start", "Riposte", c.operatorLines()),
		page("players", "For players", c.commandList("join", "leave", "orders", "tactics", "status", "say", "check", "waiting", "roll", "sheet")),
		page("gm", "For the GM", c.commandList("combat", "gm")),
		page("party", "The party", c.commandList("party")),
		page("scenes", "Scenes and the forecast", c.commandList("scene")),
		page("admin", "For admins", c.commandList("setup")),
		page("map", "The map", c.commandList("map")),
		page("posting", "Playing by post", ""),
		page("tactics", "Tactics", "\n"+c.commandList("tactics")),
		page("powers", "Powers", rules.PowerReference().Lines()),
		page("dice", "Dice", ""),
		page("privacy", "Your data", c.commandList("privacy")+"\n"+c.operatorLines()),
	}, tables...)
	for _, sys := range c.config.Systems {
		topics = append(topics, topic{name: string(sys.ID), title: sys.Name, body: sys.Guide + houseKey + "\n" + rules.Escape(sys.Credit)})
	}
	return topics, err
}

// operatorLines give the privacy policy and the contact that Discord's terms ask of whoever runs the bot.
func (r *Referee) operatorLines() (lines string) {
	if address := r.config.PrivacyURL; address != "" {
		lines += "**Privacy policy**: <" + address + ">\n"
	}
	if contact := r.config.Contact; strings.HasPrefix(contact, "https://") && !strings.ContainsAny(contact, " <>") {
		lines += "**To report a problem**: <" + contact + ">\n"
	} else if contact != "" {
		lines += "**To report a problem**: " + rules.Escape(contact) + "\n"
	}
	return lines
}

// tables are the pages that list the fields, actions and rules of the channel's game.
func (c *call) tables() (topics []topic, _ error) {
	sys, err := c.game()
	if errors.Is(err, errNoGame) || errors.Is(err, store.ErrDamaged) {
		for _, ref := range c.config.Systems[0].References() { // every game has the same topics
			topics = append(topics, topic{name: ref.Topic, missing: err})
		}
		return topics, nil
	} else if err != nil {
		return nil, err
	}
	for _, ref := range sys.References() {
		t := topic{name: ref.Topic, title: sys.Name + ": " + ref.Topic, body: ref.Lines()}
		if len(ref.Rows) == 0 {
			t.missing = rules.Refuse("%s has no %s. /help topic:%s tells how it is played.", sys.Name, ref.Topic, sys.ID)
		} else if strings.Contains(t.body, "(H)") || strings.Contains(t.body, "(A)") {
			t.body += houseKey
		}
		topics = append(topics, t)
	}
	return topics, nil
}

// commandTopics has a page for each command, and for each parent of subcommands.
func (r *Referee) commandTopics() (topics []topic) {
	for _, cmd := range r.commands {
		parent, _, nested := strings.Cut(cmd.name, " ")
		if nested && !slices.Contains(each(topics, topicName), parent) {
			topics = append(topics, topic{name: parent, title: "/" + parent, body: r.commandList(parent)})
		}
		t := topic{name: cmd.name, title: "/" + cmd.name, body: rules.Escape(cmd.help)}
		for _, o := range cmd.options {
			t.body += "\n`" + o.name + "` " + rules.Escape(o.help)
		}
		topics = append(topics, t)
	}
	return topics
}

func (r *Referee) commandList(parents ...string) string {
	var lines []string
	for _, cmd := range r.commands {
		if parent, _, _ := strings.Cut(cmd.name, " "); slices.Contains(parents, parent) {
			lines = append(lines, "`"+cmd.usage()+"` "+rules.Escape(cmd.help))
		}
	}
	return strings.Join(lines, "\n")
}

func helpTopics(c *call) ([]string, error) {
	topics, err := c.topics()
	return each(append(only(topics, shown), c.commandTopics()...), topicName), err
}

func help(c *call) (Response, error) {
	topics, err := c.topics()
	if err != nil {
		return Response{}, err
	}
	page := topics[0]
	page.body += "\nMore, with `topic:` " + strings.Join(each(only(topics[1:], shown), topicName), ", ") + ", or any command."
	if typed := rules.Fold(c.Options["topic"]); typed != "" {
		if page, err = pickTopic(typed, topics, c.commandTopics()); err != nil {
			return Response{}, err
		}
	}
	return Response{Reply: cardMessage(rules.NewCard(page.title, page.body))}, page.missing
}

// pickTopic prefers a page to a command of the same name, unless that is asked for with its slash.
func pickTopic(typed string, pages, commands []topic) (topic, error) {
	if name, slashed := strings.CutPrefix(typed, "/"); slashed {
		return rules.Pick("command", name, commands, topicName)
	}
	commands = only(commands, func(t topic) bool { return !slices.Contains(each(pages, topicName), t.name) })
	page, err := rules.Pick("topic", typed, slices.Concat(pages, commands), topicName)
	if err == nil {
		return page, nil
	}
	// A word such as "undo" or "queue" is a subcommand, or else on some page.
	if found := only(commands, func(t topic) bool { return strings.HasSuffix(t.name, " "+typed) }); len(found) == 1 {
		return found[0], nil
	} else if found = only(pages, func(t topic) bool { return strings.Contains(t.body, "`"+typed+":") }); len(found) > 0 {
		return found[0], nil
	}
	return page, err
}
