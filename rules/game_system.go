package rules

import (
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A System declares a game's words once. Parsing, slash options, forms, import, help and the manual's tables follow from it.
type System struct {
	ID     state.SystemID
	Name   string
	Credit string
	Guide  string // the game in a screen of Markdown, for /help
	Upload Upload // set by whoever compiles a server's own game

	Fields      []sheet.Field
	Entries     []sheet.EntrySpec
	Library     []sheet.LibraryEntry
	Brief       []Phrase // what a player is told of an entry, in order
	LeftOut     LeftOut
	Verbs       []Verb
	Lacks       map[state.VerbName]string // why another game's verb is not here, where that teaches something
	Attacks     []state.AttackKind        // those that it has, if not all
	OrderArgs   []Param                   // what /orders may add to every defense
	OwnDefenses []state.VerbName          // the answers to attacks, which a standing order can name
	Topics      []Topic
	Rules       []Rule
	Conditions  []state.Condition // those that /gm effect may impose by name
	Adjectives  []state.Condition // those of which a post says that one is so, such as prone
	Heroes      []sheet.Character
	Foes        []sheet.Character
	Scenes      []SceneText

	PlayerOrder, FoeOrder state.Defense // the standing orders that combatants start with
	Diagonal              grid.Diagonal
	Unit                  string // what lengths are measured in, in the plural
	SquareSize            int    // how many of those a square is, if not 1

	// NoHealth is set where wounds come off no pool, so that none tells how hurt anyone is.
	NoHealth bool
	// Harm then gives, if it can, the number that counts up instead, and at which someone falls.
	Harm func(*Fight, *state.Combatant) (taken, limit int)
	// HarmStat is the stat that wounds raise, if sheets keep one.
	HarmStat sheet.Stat

	Rests     Rests
	Templates []Template
	// Outfitter, if set, gives sheets the entries and figures that follow from their stats.
	Outfitter sheet.Outfitter
	// WeaponChoices, if set, gives what a weapon leaves to choose by its fields, the default first.
	WeaponChoices func(sheet.Entry) []string
	// Vet, if set, checks a sheet as a whole whenever it changes, and may complete it.
	Vet func(*sheet.Draft) error
	// AbilityCheck rolls /check.
	AbilityCheck AbilityCheck
	Checkable    func(sheet.Stat) bool // which numbers it rolls; all if nil
	Skills       []string              // those that anyone may check, with or without an entry
	ChecksDice   bool                  // it rolls the stats that hold dice too
	Passing      Passing
	Successes    *Successes // nil if it adds its dice up
	// SkillBonus, if set, is what someone adds for a skill, where its entry does not say all.
	SkillBonus func(f *Fight, c *state.Combatant, skill string) int
	// Importer, if set, lets /sheet import read the files of another program.
	Importer Importer
	// Version numbers the JSON form of the Game that NewGame returns.
	Version int
	NewGame func() Game
	// Upgrade, if set, fills in a fight's new Game from what an earlier Version stored.
	Upgrade func(f *Fight, stored []byte) error
	// Down, if set, says that someone cannot stand although no vital pool says so.
	Down func(*Fight, *state.Combatant) bool
	// Span, if set, gives the squares that someone fills along each side, at most 4. The game calls Step.FitSpaces when that may have changed.
	Span func(*state.Combatant) int
	// Conditional says that features change stats, so that Game.Modifier must be asked.
	Conditional bool

	// NewTactician is tactics.New, which the engine cannot import.
	NewTactician func(*System) Tactician

	Tactician     Tactician  // made by New
	*sheet.Schema            // made by New
	vital         sheet.Stat // the first vital pool
	decoded       *decodedGames
	builtIns      []sheet.Sheet
}
