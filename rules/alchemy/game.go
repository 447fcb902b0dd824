package alchemy

import (
	"strconv"
	"strings"

	"riposte/rules"
)

// game is the Alchemy System's state in one fight.
type game struct {
	rules.Order
	Modifiers map[rules.ID]int `json:"modifiers,omitempty"` // as they were added to initiative, so that a tie stays settled
	Sneaking  rules.Side       `json:"sneaking,omitempty"`  // the side that has round 0
	Hit       hit              `json:"hit,omitzero"`
}

// Do spends the turn's one action (H).
func (g *game) Do(s *rules.Step, d rules.Deed) error {
	g.Skip(s, d.Actor)
	switch d.Verb {
	case rules.Attack:
		return g.attack(s, d)
	case rules.Cast:
		return g.cast(s, d)
	case rules.Move:
		_, err := s.Move(d, "moves", rules.Flat(g.Stride(s.Fight, d.Actor)))
		return err
	case rules.Equip:
		return s.Equip(d)
	case rules.Use:
		return s.UseItem(d)
	case rules.Wait:
		s.Headline("%s waits", d.Actor)
	default:
		s.Headline("%s acts", d.Actor)
	}
	return nil
}

func (g *game) Cost(*rules.Fight, rules.Deed) rules.Cost {
	return rules.Cost{Name: "action", PerRound: 1}
}

func (g *game) Stride(f *rules.Fight, c *rules.Combatant) int { return f.Int(c, move) }

func (g *game) React(s *rules.Step, change rules.Change) {
	if change.Kind == rules.Joined || change.Kind == rules.Rose {
		g.Enter(s, g, change.Who)
	}
}

func (g *game) Offers(*rules.Fight) []rules.Option { return nil }

// View shows what an attack on each combatant is up against.
func (g *game) View(f *rules.Fight) rules.View {
	rows := g.Rows(f)
	for i, row := range rows {
		c := row.Who
		notes := []string{"AC " + strconv.Itoa(f.Int(c, ac))}
		if worn := f.Stat(c, durability); worn.N == 0 && worn.Max > 0 {
			notes = append(notes, "armor broken")
		} else if bonus := f.Int(c, armor); bonus > 0 {
			notes = append(notes, "armor "+strconv.Itoa(bonus))
		}
		if c.Able() {
			notes = append(notes, "massive over "+strconv.Itoa(massiveBar(f, c).Total))
		}
		if c.Able() && g.surprised(f, c) {
			notes = append(notes, "surprised")
		}
		rows[i].Note = strings.Join(notes, " · ")
	}
	return rules.View{Rows: rows}
}
