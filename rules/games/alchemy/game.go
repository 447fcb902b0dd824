package alchemy

import (
	"maps"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/state"
)

// game is the Alchemy System's state in one fight.
type game struct {
	rules.InitiativeBase
	Modifiers map[state.ID]int `json:"modifiers,omitempty"` // as they were added to initiative, so that a tie stays settled
	Sneaking  state.Side       `json:"sneaking,omitempty"`  // the side that has round 0
	Hit       hit              `json:"hit,omitzero"`
	Landing   *rules.Landing   `json:"landing,omitempty"` // the power that waits for a defense
}

func (g *game) Clone() rules.Game {
	clone := *g
	clone.Order, clone.Modifiers, clone.Landing = g.Copy(), maps.Clone(g.Modifiers), g.Landing.Clone()
	return &clone
}

func (g *game) Check(f *rules.Fight, d rules.Deed) (err error) {
	switch d.Verb {
	case rules.Attack:
		err = f.CheckAttack(d)
	case rules.Cast, rules.Use:
		_, err = f.CheckPower(d)
	case rules.Move:
		_, err = f.CheckMove(d, rules.Flat(g.Stride(f, d.Actor)))
	case rules.Equip:
		err = f.CheckEquip(d)
	}
	return err
}

// Do spends the turn's one action (H).
func (g *game) Do(s *rules.Step, d rules.Deed) (err error) {
	g.Skip(s, d.Actor)
	switch d.Verb {
	case rules.Attack:
		g.attack(s, d)
	case rules.Cast, rules.Use:
		g.invoke(s, d)
	case rules.Move:
		_, err = s.Travel(d, "moves", rules.Flat(g.Stride(s.Fight, d.Actor)))
	case rules.Equip:
		err = s.Equip(d)
	case rules.Wait:
		s.Headline("%s waits", d.Actor)
	default:
		s.Headline("%s acts", d.Actor)
	}
	return err
}

func (g *game) Stride(f *rules.Fight, c *state.Combatant) int { return f.Int(c, move) }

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
			notes, rows[i].Busy = append(notes, "surprised"), true
		}
		rows[i].Note = strings.Join(notes, " · ")
	}
	return rules.View{Rows: rows}
}
