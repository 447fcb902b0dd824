package xceptional

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// game is Xceptional's state in one fight.
type game struct {
	rules.InitiativeBase
	Moved []state.ID `json:"moved,omitempty"` // this round
	Named sheet.Stat `json:"named,omitempty"` // the score that the attack now waiting has named, if any
}

func (g *game) Clone() rules.Game {
	clone := *g
	clone.Order, clone.Moved = g.Copy(), slices.Clone(g.Moved)
	return &clone
}

func (g *game) Check(f *rules.Fight, d rules.Deed) (err error) {
	switch {
	case d.Verb == rules.Attack:
		err = checkAttack(f, d)
	case d.Verb == rules.Move && slices.Contains(g.Moved, d.Actor.ID):
		err = rules.Refuse("%s has made this turn's one move. /attack or /wait ends the turn.", d.Actor)
	case d.Verb == rules.Move:
		_, err = f.CheckMove(d, rules.Flat(g.Stride(f, d.Actor)))
	}
	return err
}

// Do allows one move, and then one action, which ends the turn (A).
func (g *game) Do(s *rules.Step, d rules.Deed) error {
	switch d.Verb {
	case award:
		return awardAdvances(s, d)
	case rules.Move:
		_, err := s.Travel(d, "moves", rules.Flat(g.Stride(s.Fight, d.Actor)))
		g.Moved = append(g.Moved, d.Actor.ID)
		return err
	}
	g.Skip(s, d.Actor)
	switch d.Verb {
	case rules.Attack:
		g.attack(s, d)
	case rules.Wait:
		s.Headline("%s waits", d.Actor)
	default:
		s.Headline("%s acts", d.Actor)
	}
	return nil
}

// Stride is the initiative roll, or 1 on a 0 (A), until it is used.
func (g *game) Stride(_ *rules.Fight, c *state.Combatant) int {
	total, rolled := g.Totals[c.ID]
	if !rolled || slices.Contains(g.Moved, c.ID) {
		return 0
	}
	return max(total, 1)
}

func (g *game) Cost(_ *rules.Fight, d rules.Deed) rules.Cost {
	if d.Verb == rules.Move {
		return rules.Cost{Name: "move", PerRound: 1, First: true}
	}
	return rules.Cost{Name: "action", PerRound: 1}
}

// View shows each class with its own attack and defense, and the move that is left.
func (g *game) View(f *rules.Fight) rules.View {
	rows := g.Rows(f)
	for i, row := range rows {
		c := row.Who
		if !c.Able() {
			continue
		}
		st := classStyle(f, c)
		notes := []string{title(st.class), rankText(f, c, st.attack) + ", " + rankText(f, c, st.defense)}
		if stride := g.Stride(f, c); stride > 0 && !row.Done {
			notes = append(notes, "may move "+strconv.Itoa(stride))
		}
		rows[i].Note = strings.Join(notes, " · ")
	}
	return rules.View{Rows: rows}
}

func rankText(f *rules.Fight, c *state.Combatant, name sheet.Stat) string {
	return title(name) + " " + f.Stat(c, name).String()
}
