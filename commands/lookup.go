package commands

import (
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/script"
	"riposte/rules/view"
)

func lookupCommand() *slash.Command {
	return &slash.Command{Name: "lookup", Help: "Read how an action, a condition, a stat or a rule works here, privately", Run: lookup,
		Options: []slash.Option{slash.Text("name", "What to look up").Needed().Suggesting(lookupNames)}}
}

func rulebook(c *pipeline.Call) (*script.Rulebook, error) {
	sys, err := c.Game()
	if err != nil {
		return nil, err
	}
	book := script.RulebookOf(sys)
	if book == nil {
		return nil, rules.Refuse("%s has no file to look things up in. /help topic:%s tells how it is played.", sys.Name, sys.ID)
	}
	return book, nil
}

func lookupNames(c *pipeline.Call) ([]string, error) {
	book, err := rulebook(c)
	if err != nil {
		return nil, err
	}
	return book.Topics(), nil
}

func lookup(c *pipeline.Call) (msg.Response, error) {
	book, err := rulebook(c)
	if err != nil {
		return msg.Response{}, err
	}
	title, text, err := book.Tell(c.Options["name"])
	return msg.Response{Reply: msg.CardMessage(view.NewCard(title, markdown.Escape(text)))}, err
}
