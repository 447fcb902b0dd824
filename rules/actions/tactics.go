package actions

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// SetTactics changes how combatants play themselves. What is left out stays as it was.
type SetTactics struct {
	As    string
	Rules string
	Auto  *bool
}

func (a SetTactics) Apply(s *rules.Step) error {
	actors, _, err := s.Actors(s.By, a.As, false)
	if err != nil {
		return err
	}
	actors = lists.Without(actors, (*state.Combatant).Object)
	if actors == nil {
		return rules.Refuse("An object has no turns, and so no tactics.")
	}
	rules, err := readTactics(s.Fight, a.Rules, actors)
	if err != nil {
		return err
	}
	for _, c := range actors {
		orders := s.Table.Orders[c.ID]
		if names.Tidy(a.Rules) != "" {
			orders.Tactics, orders.SetByGM = rules, c.Player == ""
		}
		if a.Auto != nil {
			orders.Auto = *a.Auto
		}
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders)
	}
	s.Resolution.Kind, s.NoAutoplay = state.Recall, !slices.ContainsFunc(actors, s.OnTactics) && !s.State.Pacing.Held
	s.Reply = TacticsText(s.Fight, actors)
	stored, _ := s.TacticsOf(actors[0])
	defer s.LookAs(s.Controller(actors[0]))()
	for _, doubt := range s.System.Tactician.Doubts(s.Fight, actors[0], stored) {
		s.Reply += "\n⚠️ " + s.CallerView.Unmask(doubt).Error()
	}
	return nil
}

// viewerFor sees what the players of all of some combatants may know.
func viewerFor(f *rules.Fight, actors []*state.Combatant) rules.Viewer {
	return rules.Viewer{IsGM: len(f.OfGM(actors)) == len(actors)}
}

// readTactics checks rules against what the players of some combatants may know.
func readTactics(f *rules.Fight, typed string, actors []*state.Combatant) (tactics string, err error) {
	if word := names.Fold(typed); word == "" || word == rules.SheetTactics {
		return "", nil
	}
	v := viewerFor(f, actors)
	known := v.Among(f.State.Combatants)
	scope := rules.Scope{InFight: true, Names: lists.Each(known, state.CombatantName), Marks: state.Marks(known...)}
	for _, c := range known {
		if slices.Contains(actors, c) {
			scope.Entries = append(scope.Entries, c.Entries...)
		}
		if v.IsGM || slices.Contains(actors, c) || c.Hero && c.Side == actors[0].Side {
			scope.Marks = append(scope.Marks, rules.EffectNames(c.Entries)...)
		}
	}
	tactics, err = f.System.CheckTactics(typed, scope)
	if tactics == "" {
		return rules.NoTactics, err
	}
	return tactics, nil
}

// Whose lists the combatants that a member names with as:, or all of their own, for showing what is set for them.
func Whose(f *rules.Fight, user state.UserID, as string) ([]*state.Combatant, error) {
	actors, _, err := f.Actors(user, as, true)
	if own := lists.Without(f.Of(user, f.State.Combatants), (*state.Combatant).Object); as == "" && own != nil {
		actors = own
	}
	return actors, f.Viewer(user).Unmask(err)
}

// TacticsText gives a paragraph of plain text to each group of combatants that play alike.
func TacticsText(f *rules.Fight, all []*state.Combatant) string {
	return strings.Join(byText("Tactics", all, func(c *state.Combatant) string {
		rules, _ := f.TacticsOf(c)
		return WhenTacticsPlay(f, c) + NumberedTactics(f.System, rules)
	}), "\n\n")
}

// WhenTacticsPlay ends a sentence that says when a combatant's tactics take its turns.
func WhenTacticsPlay(f *rules.Fight, c *state.Combatant) string {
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
	case f.GMPlays(c) && set:
		return "not on auto, so they wait for Play the foes or a deadline."
	case f.GMPlays(c):
		return "not on auto, so they wait for Play the foes."
	case set && f.Together():
		return "not on auto, so they play only what you leave undeclared, or what cannot be done as you declared it."
	case f.Together():
		return "built in. They fill in where a declaration cannot be played, and play whole turns only on auto."
	case set:
		return "not on auto, so they are played only at a deadline or while away."
	}
	return "built in, and played only on auto."
}

// NumberedTactics lists the lines of some tactics, each after a line break and its number.
func NumberedTactics(sys *rules.System, rules string) (text string) {
	for i, line := range sys.TacticsLines(rules) {
		text += "\n" + strconv.Itoa(i+1) + ") " + line
	}
	return text
}
