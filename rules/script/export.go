package script

import (
	"cmp"
	"fmt"
	"io/fs"

	"riposte/rules"
	"riposte/rules/state"
)

// RulebookOf gives the file that a game was read from, or nil for one that is all Go.
func RulebookOf(sys *rules.System) *Rulebook {
	scripted, ok := sys.NewGame().(interface{ game() *Game })
	if !ok {
		return nil
	}
	return scripted.game().program.book
}

// OwnID is the id that the file gives itself, whatever it was loaded as.
func (book *Rulebook) OwnID() state.SystemID {
	if id := book.merged.Get("id"); id != nil {
		return IDOf(cmp.Or(id.Text, book.System.Name))
	}
	return IDOf(book.System.Name)
}

const nativeHeader = `# Part of this game is built into Riposte, and comes through the line "extends" below: keep that line.
# Change anything else, and then use /game import with a name: of your own. Whatever you delete here
# plays as it is built in; to take something out of the game, give it the value "none".
extends: %s

`

// Export is a file that plays as this game does wherever it is imported: its own, which extends it if it needs Go.
func (book *Rulebook) Export() []byte {
	n := book.Source.Native
	if n == nil || n.Host == nil && n.Declare == nil && len(n.Words)+len(n.Steps) == 0 {
		return book.Source.Data
	}
	data := book.Source.Data
	if book.Source.Files != nil {
		data, _ = fs.ReadFile(book.Source.Files, book.Source.mainFile()) // it was read as the game was loaded
	}
	return append(fmt.Appendf(nil, nativeHeader, book.System.ID), data...)
}
