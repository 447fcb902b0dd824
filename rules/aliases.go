package rules

import (
	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/internal/refusal"
	"riposte/rules/sheet"
)

// A game and the commands speak of sheets, names and refusals on every line, so this package offers those words too.

// The types of package sheet.
type (
	Stat      = sheet.Stat
	Value     = sheet.Value
	Field     = sheet.Field
	FieldKind = sheet.FieldKind
	Reader    = sheet.Reader
	Stats     = sheet.Stats
	Mods      = sheet.Mods
	Pair      = sheet.Pair
	Entry     = sheet.Entry
	EntryKind = sheet.EntryKind
	EntrySpec = sheet.EntrySpec
	Sheet     = sheet.Sheet
	Character = sheet.Character
	Draft     = sheet.Draft
)

// Its constants.
const (
	MaxNumber = sheet.MaxNumber

	Number = sheet.Number
	Pool   = sheet.Pool
	Score  = sheet.Score
	Dice   = sheet.Dice
	Word   = sheet.Word

	HP      = sheet.HP
	SP      = sheet.SP
	Stamina = sheet.Stamina

	Weapon  = sheet.Weapon
	Spell   = sheet.Spell
	Ability = sheet.Ability
	Item    = sheet.Item
	Gear    = sheet.Gear
	Goods   = sheet.Goods
	Skill   = sheet.Skill

	Damage  = sheet.Damage
	Range   = sheet.Range
	Healing = sheet.Healing
	Uses    = sheet.Uses
	Rounds  = sheet.Rounds
	Count   = sheet.Count

	SkillBonus = sheet.SkillBonus
)

// Its declarations, which several games share.
var (
	EntryKinds  = sheet.EntryKinds
	DamageField = sheet.DamageField
	RangeField  = sheet.RangeField
	HealField   = sheet.HealField
	RoundsField = sheet.RoundsField
	UsesField   = sheet.UsesField
	ItemSpec    = sheet.ItemSpec
	GearSpec    = sheet.GearSpec
)

// Full is a pool with nothing spent.
func Full(n int) Value { return sheet.Full(n) }

// FindField finds a field by its name or an alias, or refuses with the nearest one.
func FindField(fields []Field, key string) (*Field, error) { return sheet.FindField(fields, key) }

// ParseNumber reads a whole number from low to high. what names it in the refusal.
func ParseNumber(what, text string, low, high int) (int, error) {
	return sheet.ParseNumber(what, text, low, high)
}

// A Refusal is an error for the user, in plain text: why nothing was done, and what would work.
type Refusal = refusal.Refusal

// Fold is the form in which two names are the same name.
func Fold(name string) string { return names.Fold(name) }

// Loose is the form in which a name is found however its accents are typed.
func Loose(name string) string { return names.Loose(name) }

// CleanName tidies a name that a user gives to something new.
func CleanName(typed string) (string, error) { return names.Clean(typed) }

// Fits reports whether a name is worth suggesting for what has been typed so far.
func Fits(name, typed string) bool { return names.Fits(name, typed) }

// Pick finds the one item that a typed name means, in any letter case or as a prefix. what names the kind, for the refusal.
func Pick[T any](what, typed string, from []T, name func(T) string) (T, error) {
	return names.Pick(what, typed, from, name)
}

// PickWord is Pick for a list of plain words.
func PickWord[S ~string](what, typed string, from ...S) (S, error) {
	return names.PickWord(what, typed, from...)
}

// MaxContent is Discord's limit on a message's content, in characters.
const MaxContent = markdown.MaxContent

// Escape makes plain text show as itself in Discord's Markdown.
func Escape(text string) string { return markdown.Escape(text) }

// Shorten cuts text to at most so many characters.
func Shorten(text string, most int) string { return markdown.Shorten(text, most) }

// List joins names for a sentence, leaving off the tail of a long list.
func List[S ~string](names []S) string { return markdown.List(names) }

// Quote sets off what a user typed, cut to a length that suits a message.
func Quote(typed string) string { return markdown.Quote(typed) }
