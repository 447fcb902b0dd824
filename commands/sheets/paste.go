package sheets

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// The id of /sheet paste's form is pasteForm and its game.
const (
	pasteForm  = "paste "
	blockInput = "block"
	moreInput  = "more"
)

func pasteSheet(_ *pipeline.Call, sys *rules.System) (msg.Response, error) {
	if sys.Importer == nil {
		return msg.Response{}, rules.Refuse("%s has no stat blocks that I can read. /sheet create makes a character, and /sheet import reads a spreadsheet.", sys.Name)
	}
	return msg.Response{Form: &msg.Form{ID: pasteForm + string(sys.ID), Title: "Paste a stat block", Inputs: []discordgo.TextInput{
		{CustomID: blockInput, Label: "The stat block, from its name down", Style: discordgo.TextInputParagraph, MaxLength: maxInput, Required: true},
		{CustomID: moreInput, Label: "The rest, if it does not fit above", Style: discordgo.TextInputParagraph, MaxLength: maxInput},
	}}}, nil
}

func submitPaste(c *pipeline.Call, game state.SystemID) (msg.Response, error) {
	block, more := c.Options[blockInput], c.Options[moreInput]
	c.Enclose("What you pasted, to copy", strings.TrimSpace(block+"\n"+more))
	sys, err := c.System(game)
	if err != nil {
		return msg.Response{}, err
	}
	text, notes, err := joinBoxes(block, more)
	if err != nil {
		return msg.Response{}, err
	}
	if sheets, _, err := sys.Import(c.Ctx, []byte(text)); sheets == nil && err == nil {
		return msg.Response{}, rules.Refuse("That is no stat block that I can read. One has its name, its size and type, Armor Class, Hit Points and six scores, each on a line of its own.")
	}
	return importData(c, sys, []byte(text), notes)
}

// isFull reports whether a box may have cut what was pasted into it. Discord trims spaces from its end.
func isFull(box string) bool {
	const trimmed = 8
	return len(utf16.Encode([]rune(box))) >= maxInput-trimmed
}

// joinBoxes makes one text of the two. Where the first was cut, the second may go on from the very letter, or from further up.
func joinBoxes(block, more string) (text string, notes []string, err error) {
	const seam = 30 // characters to show on each side
	switch {
	case isFull(more):
		return "", nil, rules.Refuse("Nothing was imported. The second box is full, so the end may have been cut off. Save the stat block as a text file, for /sheet import.")
	case !isFull(block):
		return block + "\n" + more, nil, nil
	case strings.TrimSpace(more) == "":
		return "", nil, rules.Refuse("Nothing was imported. The first box is full at 4,000 characters, and ends %s. Use /sheet paste again with the rest in the second box, or /sheet import with a text file.",
			markdown.Quote("…"+ending(block, seam)))
	}
	block, more = strings.TrimRight(block, "\r\n"), strings.TrimLeft(more, "\r\n")
	if at := overlap(block, more); at >= 0 {
		return block[:at] + more, nil, nil
	}
	opening, _ := utf8.DecodeRuneInString(more)
	if unicode.IsUpper(opening) || strings.ContainsRune("#>*", opening) {
		block += "\n"
	}
	note := fmt.Sprintf("The first box was full. Check that nothing is missing between %s and %s.", markdown.Quote(ending(block, seam)), markdown.Quote(markdown.Shorten(more, seam)))
	return block + more, []string{note}, nil
}

// overlap finds where the end of block is the start of more: a line's worth, or a line that was cut short. It gives -1 for none.
func overlap(block, more string) int {
	const sure = 20 // bytes
	for at := 1; at < len(block); at++ {
		if strings.HasPrefix(more, block[at:]) && (len(block)-at >= sure || block[at-1] == '\n') {
			return at
		}
	}
	return -1
}

func ending(text string, most int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	return string(letters[max(len(letters)-most, 0):])
}
