package commands

import (
	"slices"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/view"
)

func lookupCommand() *slash.Command {
	return &slash.Command{Name: "lookup", Help: "Read of an action, a condition, a stat, a rule or a monster, privately", Run: lookup,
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
	characters, err := knownCharacters(c, book.System)
	return lists.With(book.Topics(), characters...), err
}

// knownCharacters are the caller's own sheets and the built-in ones: never another's sheet, nor anyone in a fight.
func knownCharacters(c *pipeline.Call, sys *rules.System) ([]string, error) {
	own, err := c.SheetNames(sys)
	return pipeline.CharacterNames(own, sys.Heroes, sys.Foes), err
}

func lookup(c *pipeline.Call) (msg.Response, error) {
	book, err := rulebook(c)
	if err != nil {
		return msg.Response{}, err
	}
	characters, err := knownCharacters(c, book.System)
	if err != nil {
		return msg.Response{}, err
	}
	name, err := book.Topic(c.Options["name"], characters...)
	if err != nil {
		return msg.Response{}, err
	}
	title, text, noRule := book.Tell(name)
	if !slices.ContainsFunc(characters, func(other string) bool { return names.Same(other, name) }) {
		return msg.Response{Reply: msg.CardMessage(view.NewCard(title, markdown.Escape(text)))}, noRule
	}
	var namesake []string
	if names.Same(title, name) {
		namesake = []string{text}
	}
	character, _, err := c.Character(book.System, name)
	if err != nil {
		return msg.Response{}, err
	}
	return msg.Response{Reply: msg.CardMessage(view.SheetCard(book.System, character, namesake...))}, nil
}
