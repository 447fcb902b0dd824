package bestiary

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// What a sheet has room for, in characters.
const (
	maxName = 32
	maxNote = 598 // an ellipsis is kept as three dots
)

type action struct {
	Name, Desc string
	Usage      struct {
		Type     string
		Times    int
		MinValue int `json:"min_value"`
	}

	// Of a Multiattack: one list of attacks, or a choice of several.
	Attacks json.RawMessage `json:"actions"`
	Options json.RawMessage `json:"action_options"`

	partOf string // the action that it is one of the choices of
	bonus  bool   // it takes a bonus action
}

// The kinds of an action's limit.
const (
	onRoll = "recharge on roll"
	perDay = "per day"
)

var (
	usagePattern = regexp.MustCompile(`(?i) *\((?:recharges?:? (?:on (?:a )?)?([2-6])[^)]*|(\d+) ?/ ?(?:day|(?:\w+ ){0,3}rest)[^)]*|recharges? (?:after|on)[^)]*)\)`)
	costAside    = regexp.MustCompile(`(?i) *\(costs \d[^)]*\)`)
)

// action takes a feature's limit out of its name.
func (f Feature) action() action {
	a := action{Name: costAside.ReplaceAllString(f.Name, ""), Desc: f.Text, bonus: f.Section == BonusActions}
	if m := usagePattern.FindStringSubmatch(a.Name); m != nil {
		a.Name, a.Usage.Type = strings.Replace(a.Name, m[0], "", 1), perDay
		a.Usage.Times, _ = strconv.Atoi(m[2])
		a.Usage.MinValue, _ = strconv.Atoi(m[1])
		if m[1] != "" {
			a.Usage.Type = onRoll
		}
	}
	return a
}

func (a action) entries(sys *rules.System, magical bool) (entries []sheet.Entry, least outcome) {
	least = whole
	for _, part := range a.choices() {
		e, played := part.entry(sys, magical)
		entries, least = append(entries, e...), min(least, played)
	}
	return entries, least
}

var choicePattern = regexp.MustCompile(`(?m)^([A-Z]\w+ Breath)\. (.+)`)

// choices parts an action that is one of several breaths. Any other is itself.
func (a action) choices() (parts []action) {
	for _, m := range choicePattern.FindAllStringSubmatch(a.Desc, -1) {
		parts = append(parts, action{Name: m[1], Desc: m[2], Usage: a.Usage, partOf: a.entryName(), bonus: a.bonus})
	}
	if parts == nil {
		return []action{a}
	}
	return parts
}

func (a action) entry(sys *rules.System, magical bool) ([]sheet.Entry, outcome) {
	desc := reword(a.Desc)
	kind := sheet.Weapon
	fields, rest, ok := readAttack(desc, magical)
	if !ok {
		kind = sheet.Ability
		fields, rest, ok = readAbility(a.entryName(), desc)
	}
	if !ok {
		return a.text(sys), asText
	}
	fields.Set("note", markdown.Shorten(asWritten(rest, a.Desc), maxNote))
	e, err := sys.NewEntry(string(kind), a.entryName(), append(fields, a.limits()...))
	switch {
	case err != nil: // a figure that no sheet can hold
		return a.text(sys), asText
	case rest != "":
		return []sheet.Entry{e}, withRider
	}
	return []sheet.Entry{e}, whole
}

// text keeps an action as an ability that only says what it does.
func (a action) text(sys *rules.System) []sheet.Entry {
	fields := a.limits()
	fields.Set("note", markdown.Shorten(tidy(a.Desc), maxNote))
	e, err := sys.NewEntry(string(sheet.Ability), a.entryName(), fields)
	if err != nil { // it has no name to go by
		return nil
	}
	return []sheet.Entry{e}
}

func (a action) limits() (s typed.Stats) {
	switch a.Usage.Type {
	case onRoll:
		s.SetInt("recharge", a.Usage.MinValue)
		s.Set("charge", a.partOf)
	case perDay:
		s.SetInt("uses", max(a.Usage.Times, 1))
	}
	if a.bonus {
		s.Set("bonus", "1")
	}
	return s
}

// separators are what a multiattack parts its names by.
var separators = regexp.MustCompile(`[+,/]| or `)

func (a action) entryName() string {
	name := strings.TrimSpace(a.Name)
	if separators.MatchString(name) || len(name) > maxName {
		name, _, _ = strings.Cut(name, " (")
	}
	return markdown.Shorten(separators.ReplaceAllString(name, " "), maxName)
}

var spellings = strings.NewReplacer("−", "-", "–", "-", "’", "'", " ft.", " feet", " .", ".")

// tidy puts a description on one line, in which only sentences end in a full stop.
func tidy(desc string) string { return spellings.Replace(strings.Join(strings.Fields(desc), " ")) }

func sentences(text string) []string { return strings.SplitAfter(text, ". ") }
