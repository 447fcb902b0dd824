package catalog

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/store"
)

// MaxFileSize is the most bytes in a game's file.
const MaxFileSize = 1 << 20

// readTime is many times what the largest built-in game takes. A stored game has no such limit, as it has met it once.
const readTime = 20 * time.Second

// A Shelf has a reader for the current version of each of a server's games.
type Shelf map[state.SystemID]func() (store.GameVersion, error)

// Read compiles a new file for a server. Without an id, the game takes the one that the file gives.
func (c *Catalog) Read(data []byte, id state.SystemID, shelf Shelf) (*Game, error) {
	var bases []store.GameFile
	source := script.Source{Name: cmp.Or(string(id), "your file"), Data: data, ID: id, Deadline: time.Now().Add(readTime)}
	book, err := loadSafely(source, func(name string) (_ *script.Rulebook, err error) {
		base := script.IDOf(name)
		if c.BuiltIn(base) != nil {
			return c.Rulebook(base)
		}
		bases, err = c.filesOf(base, shelf)
		if err != nil {
			return nil, err
		}
		return c.load(bases)
	})
	if err != nil {
		return nil, err
	}
	own := store.GameFile{Name: book.System.ID, Data: data}
	switch {
	case !markdown.Fits(string(own.Name), names.MaxLength):
		return nil, rules.Refuse("A game's id has at most %d characters.", names.MaxLength)
	case slices.ContainsFunc(bases, func(f store.GameFile) bool { return f.Name == own.Name }):
		return nil, rules.Refuse("That would make %s extend itself. Give the new game another name, or have it extend another.", own.Name)
	case len(bases) >= store.MaxGameFiles:
		return nil, rules.Refuse("That is too long a chain of extends: %v.", store.ErrTooManyFiles)
	}
	own.Family = familyOf(book, bases, shelf)
	return c.finish(book, store.GameVersion{Files: append([]store.GameFile{own}, bases...)}), nil
}

// filesOf gives those of an uploaded game. One that was deleted is still found in the games that extend it.
func (c *Catalog) filesOf(id state.SystemID, shelf Shelf) ([]store.GameFile, error) {
	if read := shelf[id]; read != nil {
		version, err := read()
		return version.Files, err
	}
	uploaded := slices.Sorted(maps.Keys(shelf))
	for _, other := range uploaded {
		version, _ := shelf[other]() // a damaged one has no files
		if i := slices.IndexFunc(version.Files, func(f store.GameFile) bool { return f.Name == id }); i >= 0 {
			return version.Files[i:], nil
		}
	}
	known := append(c.BuiltInIDs(), lists.Words(uploaded)...)
	return nil, rules.Refuse("there is no game %s to extend.%s The games are: %s.",
		markdown.Quote(string(id)), names.DidYouMean(names.Nearest(string(id), known)), markdown.List(known))
}

// familyOf says whose sheets a new version plays with: its base's, unless that would strand those that it has been using.
func familyOf(book *script.Rulebook, bases []store.GameFile, shelf Shelf) state.SystemID {
	id := book.System.ID
	var before state.SystemID
	if read := shelf[id]; read != nil {
		if old, err := read(); err == nil {
			before = cmp.Or(old.Files[0].Family, id)
		}
	}
	switch {
	case book.Base == nil || before == id:
		return cmp.Or(before, id)
	case bases != nil:
		return cmp.Or(bases[0].Family, bases[0].Name)
	}
	return book.Base.System.ID
}
