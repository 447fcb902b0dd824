package commands

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

//go:embed help/*.md
var helpFiles embed.FS

func (r *Referee) helpCommand() *slash.Command {
	return &slash.Command{Name: "help", Help: "How to play, and the rules of each game", Run: r.help, Options: []slash.Option{
		slash.Text("topic", "A topic, a game or a command").Suggesting(r.helpTopics)}}
}

// A topic is a page of /help. One that cannot be shown here has the refusal in place of a body.
type topic struct {
	name, title, body string
	missing           error
	game              state.SystemID // an uploaded one, whose page is yet to be made
}

func topicName(t topic) string { return t.name }
func shown(t topic) bool       { return t.missing == nil }

const houseKey = "\n\n(H) marks Riposte's own house ruling, and (A) a rule from another of the game's published pages."

// topics lists the pages of /help, but for those of single commands.
func (r *Referee) topics(c *pipeline.Call) ([]topic, error) {
	page := func(name, title, more string) topic {
		body, _ := helpFiles.ReadFile("help/" + name + ".md")
		return topic{name: name, title: title, body: string(body) + more}
	}
	tables, err := tables(c)
	topics := append([]topic{
		page("start", "Riposte", r.operatorLines()),
		page("players", "For players", r.commandList("join", "leave", "orders", "tactics", "status", "say", "check", "waiting", "roll", "do", "lookup", "sheet")),
		page("gm", "For the GM", r.commandList("combat", "gm")),
		page("party", "The party", r.commandList("party")),
		page("scenes", "Scenes and the forecast", r.commandList("scene")),
		page("admin", "For admins", r.commandList("setup", "game")),
		page("map", "The map", r.commandList("map")),
		page("posting", "Playing by post", ""),
		page("tactics", "Tactics", "\n"+r.commandList("tactics")),
		page("powers", "Powers", view.PowerReference().Lines()),
		page("dice", "Dice", ""),
		page("privacy", "Your data", r.commandList("privacy")+"\n"+r.operatorLines()),
	}, tables...)
	games, err2 := gameTopics(c)
	return append(topics, games...), cmp.Or(err, err2)
}

// operatorLines give the privacy policy and the contact that Discord's terms ask of whoever runs the bot.
func (r *Referee) operatorLines() (lines string) {
	if address := r.Config.PrivacyURL; address != "" {
		lines += "**Privacy policy**: <" + address + ">\n"
	}
	if contact := r.Config.Contact; strings.HasPrefix(contact, "https://") && !strings.ContainsAny(contact, " <>") {
		lines += "**To report a problem**: <" + contact + ">\n"
	} else if contact != "" {
		lines += "**To report a problem**: " + markdown.Escape(contact) + "\n"
	}
	return lines
}

// tables are the pages that list the fields, actions and rules of the channel's game.
func tables(c *pipeline.Call) (topics []topic, _ error) {
	sys, err := c.Game()
	if errors.Is(err, pipeline.ErrNoGame) || errors.Is(err, pipeline.ErrDeletedGame) || errors.Is(err, store.ErrDamaged) {
		for _, ref := range view.References(c.Config.Systems[0]) { // every game has the same topics
			topics = append(topics, topic{name: ref.Topic, missing: err})
		}
		return topics, nil
	} else if err != nil {
		return nil, err
	}
	for _, ref := range inParts(view.References(sys)) {
		if sys.IsUploaded() {
			ref = asText(ref)
		}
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
		parent, _, nested := strings.Cut(cmd.Name, " ")
		if nested && !slices.Contains(lists.Each(topics, topicName), parent) {
			topics = append(topics, topic{name: parent, title: "/" + parent, body: r.commandList(parent)})
		}
		t := topic{name: cmd.Name, title: "/" + cmd.Name, body: markdown.Escape(cmd.Help)}
		for _, o := range cmd.Options {
			t.body += "\n`" + o.Name + "` " + markdown.Escape(o.Help)
		}
		topics = append(topics, t)
	}
	return topics
}

func (r *Referee) commandList(parents ...string) string {
	var lines []string
	for _, cmd := range r.commands {
		if parent, _, _ := strings.Cut(cmd.Name, " "); slices.Contains(parents, parent) {
			lines = append(lines, "`"+cmd.Usage()+"` "+markdown.Escape(cmd.Help))
		}
	}
	return strings.Join(lines, "\n")
}

func (r *Referee) helpTopics(c *pipeline.Call) ([]string, error) {
	topics, err := r.topics(c)
	return lists.Each(append(lists.Only(topics, shown), r.commandTopics()...), topicName), err
}

func (r *Referee) help(c *pipeline.Call) (msg.Response, error) {
	topics, err := r.topics(c)
	if err != nil {
		return msg.Response{}, err
	}
	page := topics[0]
	page.body += "\nMore, with `topic:` " + strings.Join(lists.Each(lists.Only(topics[1:], shown), topicName), ", ") + ", or any command."
	if typed := names.Fold(c.Options["topic"]); typed != "" {
		page, err = pickTopic(typed, topics, r.commandTopics())
		if err != nil {
			return msg.Response{}, err
		}
	}
	if page.game != "" {
		sys, err := c.System(page.game)
		if err != nil {
			return msg.Response{}, err
		}
		page = gamePage(sys)
	}
	return msg.Response{Reply: msg.CardMessage(view.NewCard(page.title, page.body))}, page.missing
}

// pickTopic prefers a page to a command of the same name, unless that is asked for with its slash.
func pickTopic(typed string, pages, commands []topic) (topic, error) {
	if name, slashed := strings.CutPrefix(typed, "/"); slashed {
		return names.Pick("command", name, commands, topicName)
	}
	commands = lists.Only(commands, func(t topic) bool { return !slices.Contains(lists.Each(pages, topicName), t.name) })
	page, err := names.Pick("topic", typed, slices.Concat(pages, commands), topicName)
	if err == nil {
		return page, nil
	}
	// A word such as "undo" or "queue" is a subcommand, or else on some page.
	if found := lists.Only(commands, func(t topic) bool { return strings.HasSuffix(t.name, " "+typed) }); len(found) == 1 {
		return found[0], nil
	}
	if found := lists.Only(pages, func(t topic) bool { return strings.Contains(t.body, "`"+typed+":") }); len(found) > 0 {
		return found[0], nil
	}
	return page, err
}

// inParts goes on in a further topic, such as "sheet 2", with a table that is too long for a message.
func inParts(refs []view.Reference) (parts []view.Reference) {
	const mostRows = 60
	for _, ref := range refs {
		part := ref
		for n := 2; len(part.Rows) > mostRows; n++ {
			rest := view.Reference{Topic: fmt.Sprint(ref.Topic, " ", n), Header: ref.Header, Rows: part.Rows[mostRows:]}
			more := make([]string, len(ref.Header))
			more[0], more[1] = "more", "`/help topic:"+rest.Topic+"`"
			part.Rows = lists.With(part.Rows[:mostRows], more)
			parts, part = append(parts, part), rest
		}
		parts = append(parts, part)
	}
	return parts
}
