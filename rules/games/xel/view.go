package xel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/state"
)

// Offers gives a button for the obvious thing to do, where there is one.
func (g *game) Offers(f *rules.Fight) []rules.Button {
	return append(g.obviousButton(f), g.Game.Offers(f)...)
}

func (g *game) obviousButton(f *rules.Fight) []rules.Button {
	for _, c := range g.Up(f) {
		switch {
		case c.Is(prone):
			return []rules.Button{{Verb: rules.Move, Label: "Stand up"}}
		case g.stirring(c) && c.At.IsZero(): // on a map, a move needs a square
			return []rules.Button{{Verb: rules.Move, Label: "Move"}}
		case c.Is(disarmed) && g.mayChoose(c, rules.Equip, partial) == nil:
			return []rules.Button{{Verb: rules.Equip, Args: state.Args{rules.What: g.word(c, dropped)}, Label: "Pick up weapon"}}
		}
	}
	return nil
}

// TurnStatus gives no turn to the unaware, and none after the one move of the newly aware.
func (g *game) TurnStatus(f *rules.Fight, c *state.Combatant) rules.TurnStatus {
	status := g.Order.TurnStatus(f, c)
	if c.Able() {
		status.Dormant = c.Is(unaware)
		status.Done = status.Done || g.flag(c, stirred)
	}
	return g.WithBusy(f, c, status)
}

// View marks each combatant with its next slot, so that the rows agree with the line of slots.
func (g *game) View(f *rules.Fight) rules.View {
	rows := g.Rows(f)
	for i, row := range rows {
		rows[i].Initiative = nil
		if row.Who.Able() {
			if next := slices.IndexFunc(g.Slots, func(slot rules.Slot) bool { return slot.Who == row.Who.ID && !slot.Spent }); next >= 0 {
				rows[i].Initiative = &g.Order.Slots[next].Count
			}
		}
		if !f.IsQuiet() {
			g.Annotate(f, &rows[i])
		}
	}
	return rules.View{Rows: rows, Slots: g.Slots}
}

// commitments says what a combatant has left this round, and what it is committed to.
func (g *game) commitments(c *state.Combatant) string {
	var notes []string
	chosen, left := g.chosen(c), g.actionsLeft(c)
	switch {
	case g.owedMove(c):
		notes = append(notes, "newly aware, with one move")
	case g.flag(c, noticed):
		notes = append(notes, "newly aware")
	case !c.Is(unaware) && !chosen.allAtOnce():
		notes = append(notes, countActions(left)+" left")
	}
	if chosen != unsettled {
		notes = append(notes, string(chosen))
	}
	if run := g.number(c, running); run > 0 && (chosen == fullMove || g.fresh(c)) {
		notes = append(notes, fmt.Sprintf("run +%d", run))
	}
	if chosen == fullMove && !g.flag(c, brokeRun) {
		notes = append(notes, "may dodge once")
	}
	return strings.Join(notes, ", ")
}

// slotCount writes a true minus sign, as the line of slots does.
func slotCount(slot rules.Slot) string {
	return strings.Replace(strconv.Itoa(slot.Count), "-", "−", 1)
}

func countActions(n int) string {
	switch n {
	case 0:
		return "no actions"
	case 1:
		return "1 action"
	}
	return fmt.Sprintf("%d actions", n)
}
