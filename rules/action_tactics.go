package rules

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/internal/names"
)

// Words that are typed in place of rules.
const (
	NoTactics    = "none"  // leaves a combatant or a sheet without any
	SheetTactics = "sheet" // gives a combatant back those that it came with
)

// SetTactics changes how combatants play themselves. What is left out stays as it was.
type SetTactics struct {
	As    string
	Rules string
	Auto  *bool
}

func (a SetTactics) apply(s *Step) error {
	actors, _, err := s.actors(s.by, a.As, false)
	if err != nil {
		return err
	} else if actors = without(actors, (*Combatant).Object); actors == nil {
		return Refuse("An object has no turns, and so no tactics.")
	}
	rules, err := s.readTactics(a.Rules, actors)
	if err != nil {
		return err
	}
	for _, c := range actors {
		orders := s.Table.Orders[c.ID]
		if names.Tidy(a.Rules) != "" {
			orders.Tactics, orders.GMs = rules, c.Player == ""
		}
		if a.Auto != nil {
			orders.Auto = *a.Auto
		}
		s.Table.Orders = withKey(s.Table.Orders, c.ID, orders)
	}
	s.resolution.Kind, s.noAutoplay = Recall, !slices.ContainsFunc(actors, s.onTactics) && !s.State.Pacing.Held
	s.aside = s.tacticsText(actors)
	return nil
}

// readTactics checks rules against what the players of some combatants may know.
func (f *Fight) readTactics(typed string, actors []*Combatant) (rules string, err error) {
	if word := Fold(typed); word == "" || word == SheetTactics {
		return "", nil
	}
	v := Viewer{gm: !slices.ContainsFunc(actors, func(c *Combatant) bool { return !f.gmPlays(c) })}
	known := v.Among(f.State.Combatants)
	scope := Scope{InFight: true, Names: names.Of(known, combatantName), Marks: Marks(known...)}
	for _, c := range known {
		if slices.Contains(actors, c) {
			scope.Entries = append(scope.Entries, c.Entries...)
		}
		if v.gm || slices.Contains(actors, c) || c.Hero && c.Side == actors[0].Side {
			scope.Marks = append(scope.Marks, effectNames(c.Entries)...)
		}
	}
	if rules, err = f.System.checkTactics(typed, scope); rules == "" {
		return NoTactics, err
	}
	return rules, nil
}

// Whose lists the combatants that a member names with as:, or all of their own, for showing what is set for them.
func (f *Fight) Whose(user UserID, as string) ([]*Combatant, error) {
	actors, _, err := f.actors(user, as, true)
	if own := without(f.Of(user, f.State.Combatants), (*Combatant).Object); as == "" && own != nil {
		actors = own
	}
	return actors, f.Viewer(user).unmask(err)
}

// TacticsCard shows the tactics of some combatants, to their player or the GM.
func (f *Fight) TacticsCard(all []*Combatant) Card {
	return NewCard("Tactics", Escape(f.tacticsText(all)))
}

// tacticsText gives a paragraph of plain text to each group of combatants that play alike.
func (f *Fight) tacticsText(all []*Combatant) string {
	var texts []string
	alike := map[string][]*Combatant{}
	for _, c := range all {
		rules, _ := f.TacticsOf(c)
		text := f.whenTacticsPlay(c) + f.System.numberedTactics(rules)
		if alike[text] = append(alike[text], c); len(alike[text]) == 1 {
			texts = append(texts, text)
		}
	}
	for i, text := range texts {
		texts[i] = "Tactics for " + nameList(alike[text]) + ": " + text
	}
	return strings.Join(texts, "\n\n")
}

func (f *Fight) whenTacticsPlay(c *Combatant) string {
	rules, set := f.TacticsOf(c)
	switch auto := f.Table.Orders[c.ID].Auto; {
	case c.Secret && !set:
		return "lying in wait until revealed or given rules."
	case c.Secret && auto:
		return "on auto, and lying in wait when none holds."
	case c.Secret:
		return "not on auto, so it lies in wait but for Play the foes. With auto:True it follows them."
	case auto && rules == "":
		return "on auto, by the game's default."
	case auto:
		return "on auto."
	case rules == "":
		return "none set, and not on auto."
	case f.gmPlays(c) && set:
		return "not on auto, so they wait for Play the foes or a deadline."
	case f.gmPlays(c):
		return "not on auto, so they wait for Play the foes."
	case set:
		return "not on auto, so they are played only at a deadline or while away."
	}
	return "built in, and played only on auto."
}

func (sys *System) numberedTactics(rules string) (text string) {
	for i, line := range sys.TacticsLines(rules) {
		text += "\n" + strconv.Itoa(i+1) + ") " + line
	}
	return text
}
