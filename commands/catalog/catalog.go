// Package catalog compiles the games that servers upload, over the built-in ones, and tries a file before it is accepted.
package catalog

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"riposte/commands/keylock"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/store"
)

// What stays compiled: the versions last played, up to a count and the memory that they take.
const (
	maxCached      = 256
	maxCachedBytes = 256 << 20
)

// A Catalog is safe for concurrent use.
type Catalog struct {
	builtIn   []*rules.System
	compiling keylock.Locks[store.ID] // a server compiles one game at a time, and waits for no other server

	mu     sync.Mutex
	cached *simplelru.LRU[string, *Game]
	bytes  int
}

// A Game is one version of an uploaded game, ready to play.
type Game struct {
	System  *rules.System
	Version store.GameVersion
	size    int
}

// sizeOf estimates the memory of some uploads, each over the next. A short file takes much, if its base or its formulas are long.
func sizeOf(book *script.Rulebook, uploads int) (bytes int) {
	const perGame, perByte, perPart = 200 << 10, 30, 150 // as measured
	for ; uploads > 0; book, uploads = book.Base, uploads-1 {
		bytes += perGame + perByte*len(book.Source.Data) + perPart*book.Parts
	}
	return bytes
}

// New makes a catalog whose uploads may extend some built-in games.
func New(builtIn []*rules.System) *Catalog {
	c := &Catalog{builtIn: builtIn}
	c.cached, _ = simplelru.NewLRU(maxCached, func(_ string, g *Game) { c.bytes -= g.size }) // it fails only for a size of 0
	return c
}

// BuiltIn finds a built-in game, or returns nil.
func (c *Catalog) BuiltIn(id state.SystemID) *rules.System {
	if i := slices.IndexFunc(c.builtIn, func(sys *rules.System) bool { return sys.ID == id }); i >= 0 {
		return c.builtIn[i]
	}
	return nil
}

// BuiltInIDs lists the built-in games.
func (c *Catalog) BuiltInIDs() []string {
	return lists.Each(c.builtIn, func(sys *rules.System) string { return string(sys.ID) })
}

// Cached returns a version if it is compiled already, or else nil.
func (c *Catalog) Cached(hash string) *Game {
	c.mu.Lock()
	defer c.mu.Unlock()
	g, _ := c.cached.Get(hash)
	return g
}

// Size estimates the bytes that the compiled games take.
func (c *Catalog) Size() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.bytes
}

// Keep caches a game.
func (c *Catalog) Keep(g *Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.cached.Contains(g.System.Upload.Hash); !known {
		c.cached.Add(g.System.Upload.Hash, g)
		c.bytes += g.size
	}
	for c.bytes > maxCachedBytes && c.cached.Len() > 1 {
		c.cached.RemoveOldest()
	}
}

// Open compiles one of a server's stored versions, unless it is cached.
func (c *Catalog) Open(ctx context.Context, db *store.Store, guild store.ID, hash string) (g *Game, err error) {
	err = c.compiling.Hold(ctx, guild, func() error {
		g = c.Cached(hash)
		if g != nil {
			return nil
		}
		version, err := db.GameVersion(ctx, guild, hash)
		if err != nil {
			return err
		}
		book, err := c.load(version.Files)
		if err != nil {
			return fmt.Errorf("%w: the game's file no longer loads: %v", store.ErrDamaged, err.Error())
		}
		g = c.finish(book, version)
		c.Keep(g)
		return nil
	})
	return g, err
}

// load compiles the first of some files, over the rest.
func (c *Catalog) load(files []store.GameFile) (*script.Rulebook, error) {
	source := script.Source{Name: string(files[0].Name) + ".yaml", Data: files[0].Data, ID: files[0].Name}
	return loadSafely(source, func(name string) (*script.Rulebook, error) {
		if len(files) > 1 {
			return c.load(files[1:])
		}
		return c.Rulebook(script.IDOf(name))
	})
}

func loadSafely(source script.Source, find script.Finder) (book *script.Rulebook, err error) {
	defer survive(&err)
	return script.Load(source, find)
}

// survive makes a panic the fault of the file that is being read or tried.
func survive(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("it does something that Riposte cannot play (%v)", p)
	}
}

// Rulebook gives a built-in game's file.
func (c *Catalog) Rulebook(id state.SystemID) (*script.Rulebook, error) {
	sys := c.BuiltIn(id)
	if sys == nil {
		return nil, rules.Refuse("There is no game %s. The games are: %s.", markdown.Quote(string(id)), markdown.List(c.BuiltInIDs()))
	}
	book := script.RulebookOf(sys)
	if book == nil {
		return nil, rules.Refuse("%s is written in Go, and has no file to export or extend.", sys.Name)
	}
	return book, nil
}

// finish tells a compiled game what only its server knows of it.
func (c *Catalog) finish(book *script.Rulebook, version store.GameVersion) *Game {
	sys := book.System.Copy()
	own := version.Files[0]
	sys.ID, sys.Upload = own.Name, rules.Upload{Hash: version.Hash(), Family: own.Family}
	for base := book; base != nil; base = base.Base {
		sys.Upload.Bases = append(sys.Upload.Bases, base.System.ID, base.OwnID())
	}
	sys.Upload.Bases = sys.Upload.Bases[1:]
	slices.Reverse(sys.Upload.Bases)
	sys.Verbs = slices.Clone(sys.Verbs)
	for i, verb := range sys.Verbs {
		sys.Verbs[i].ByDo = !c.hasCommand(verb)
		sys.Verbs[i].MoreByDo = slices.ContainsFunc(verb.Params, func(p rules.Param) bool { return !c.hasOption(verb, p) })
	}
	if !slices.ContainsFunc(c.builtIn, func(trusted *rules.System) bool { return trusted.Guide == sys.Guide }) {
		sys.Guide = markdown.Escape(sys.Guide)
	}
	return &Game{System: sys, Version: version, size: sizeOf(book, len(version.Files))}
}

// hasCommand reports whether a built-in game has a verb's slash command, for the same people.
func (c *Catalog) hasCommand(verb rules.Verb) bool {
	return slices.ContainsFunc(c.builtIn, func(sys *rules.System) bool {
		known := sys.Verb(verb.Name)
		return known != nil && !known.ByDo && (known.When == rules.ByGM) == (verb.When == rules.ByGM)
	})
}

// hasOption reports whether a built-in game gives a verb's slash command an option.
func (c *Catalog) hasOption(verb rules.Verb, p rules.Param) bool {
	return slices.ContainsFunc(c.builtIn, func(sys *rules.System) bool {
		known := sys.Verb(verb.Name)
		return known != nil && rules.FindParam(known.Params, p.Name) != nil
	})
}
