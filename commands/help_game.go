package commands

import (
	"strings"

	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// gameTopics has a page for each game. An uploaded one is compiled only if its page is asked for.
func gameTopics(c *pipeline.Call) (topics []topic, _ error) {
	ids, err := c.GameIDs()
	for _, id := range ids {
		t := topic{name: id, game: state.SystemID(id)}
		if sys := c.Catalog.BuiltIn(t.game); sys != nil {
			t = gamePage(sys)
		}
		topics = append(topics, t)
	}
	return topics, err
}

func gamePage(sys *rules.System) topic {
	body := sys.Guide
	if body == "" {
		body = generatedGuide(sys)
	} else if sys.ActionsByDo() != nil {
		body += "\nTyped with `/do`: " + markdown.Escape(markdown.List(sys.ActionsByDo())) + "."
	}
	if !sys.IsUploaded() || strings.Contains(body, "(H)") {
		body += houseKey
	}
	return topic{name: string(sys.ID), title: sys.Name, body: body + "\n" + markdown.Escape(sys.Credit)}
}

func generatedGuide(sys *rules.System) string {
	own := lists.Only(sys.Fields, func(f sheet.Field) bool { return !f.Optional && f.Name != sheet.Object })
	lines := []string{"**A sheet has** " + markdown.Escape(strings.Join(lists.Each(own, func(f sheet.Field) string { return string(f.Name) }), ", ")) + ".", "**Actions**"}
	var answers []state.VerbName
	for _, verb := range sys.Verbs {
		if verb.When == rules.InAnswer {
			answers = append(answers, verb.Name)
		} else {
			lines = append(lines, "• `"+sys.Command(verb.Name)+"` "+markdown.Escape(verb.Help))
		}
	}
	lines = append(lines, "**Answers**, on the buttons of a question: "+markdown.Escape(markdown.List(answers))+".")
	lines = append(lines, "", "Where the game is played, `/lookup` tells how each of them works, and `/help` has the topics sheet, entries, rules and characters.")
	return strings.Join(lines, "\n")
}

// asText keeps an uploaded game's words from being read as Markdown.
func asText(ref view.Reference) view.Reference {
	for _, row := range ref.Rows {
		for i, cell := range row {
			row[i] = markdown.Escape(strings.ReplaceAll(cell, "`", ""))
		}
	}
	return ref
}
