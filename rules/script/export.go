package script

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/names"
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

const chapterHeader = `# One chapter of %[1]s. Keep only what you change, and then use /game import with a name: of your own.
# Whatever you delete here plays as it is built in; to take something out of the game, give it the value "none".
name: Our %[2]s
extends: %[2]s

`

// Chapters lists the files of a built-in game that has several, but for its main one, by names such as spells/level-1.
func (book *Rulebook) Chapters() (chapters []string) {
	for _, name := range book.Source.fileNames() {
		if name != book.Source.mainFile() {
			chapters = append(chapters, strings.TrimSuffix(name, fileSuffix))
		}
	}
	return chapters
}

// ExportChapter is one of Chapters, as a file that extends the game. The name may be cut short, and may leave out its folder.
func (book *Rulebook) ExportChapter(typed string) (chapter string, data []byte, err error) {
	chapters := book.Chapters()
	if chapters == nil {
		return "", nil, rules.Refuse("%s is all in one file. Leave the chapter out.", book.System.Name)
	}
	if found := names.Matches(typed, chapters, path.Base); len(found) == 1 {
		typed = found[0]
	}
	chapter, err = names.PickWord("chapter", typed, chapters...)
	if err != nil {
		return "", nil, err
	}
	data, err = fs.ReadFile(book.Source.Files, chapter+fileSuffix)
	return chapter, append(fmt.Appendf(nil, chapterHeader, book.System.Name, book.System.ID), data...), err
}

// OwnActions lists the verbs that the file itself has written, and not inherited.
func (book *Rulebook) OwnActions() (verbs []state.VerbName) {
	for _, p := range book.merged.Get("actions").Pairs {
		if name := verbOf(p.Key.Text); p.Value.File == book.Source.Name && book.System.Verb(name) != nil {
			verbs = append(verbs, name)
		}
	}
	return verbs
}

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
	return slices.Concat(fmt.Appendf(nil, nativeHeader, book.System.ID), book.chaptersComment(), data)
}

// chaptersComment lists the chapters, a line for each folder.
func (book *Rulebook) chaptersComment() []byte {
	byFolder := map[string][]string{}
	for _, chapter := range book.Chapters() {
		folder, name := path.Split(chapter)
		byFolder[folder] = append(byFolder[folder], name)
	}
	if len(byFolder) == 0 {
		return nil
	}
	text := "# The rest of the game is in these chapters, which /game export gives with chapter:\n"
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		text += "#   " + strings.TrimSpace(folder+" "+strings.Join(byFolder[folder], ", ")) + "\n"
	}
	return []byte(text + "\n")
}
