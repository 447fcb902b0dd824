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
	for _, c := range g.Up(f) {
		switch {
		case c.Is(prone):
			return []rules.Button{{Verb: rules.Move, Label: "Stand up"}}
		case g.stirring(c) && c.At.IsZero(): // on a map, a move needs a square
			return []rules.Button{{Verb: rules.Move, Label: "Move"}}
		case c.Is(disarmed) && g.mayChoose(c, rules.Equip, partial) == nil:
			return []rules.Button{{Verb: rules.Equip, Args: state.Args{rules.What: g.Dropped[c.ID]}, Label: "Pick up weapon"}}
		}
	}
	return nil
}

// TurnStatus gives no turn to the unaware, and none after the one move of the newly aware.
func (g *game) TurnStatus(f *rules.Fight, c *state.Combatant) rules.TurnStatus {
	status := g.Order.TurnStatus(f, c)
	if c.Able() {
		status.Dormant = c.Is(unaware)
		status.Done = status.Done || g.Conduct[c.ID].Stirred
	}
	return status
}

// View marks each combatant with its next slot, so that the rows agree with the line of slots.
func (g *game) View(f *rules.Fight) rules.View {
	rows := g.Order.Rows(f)
	for i, row := range rows {
		rows[i].Initiative = nil
		if row.Who.Able() {
			if next := slices.IndexFunc(g.Order.Slots, func(slot rules.Slot) bool { return slot.Who == row.Who.ID && !slot.Spent }); next >= 0 {
				rows[i].Initiative = &g.Order.Slots[next].Count
			}
			rows[i].Note = g.summary(row.Who)
		}
	}
	return rules.View{Rows: rows, Slots: g.Order.Slots}
}

// summary says what a combatant has left this round, and what it is committed to.
func (g *game) summary(c *state.Combatant) string {
	var notes []string
	now, left := g.Conduct[c.ID], g.actionsLeft(c)
	switch {
	case g.owedMove(c):
		notes = append(notes, "newly aware, with one move")
	case now.Noticed:
		notes = append(notes, "newly aware")
	case !c.Is(unaware) && !now.Choice.allAtOnce():
		notes = append(notes, countActions(left)+" left")
	}
	if now.Choice != unsettled {
		notes = append(notes, string(now.Choice))
	}
	if run := g.Runs[c.ID]; run > 0 && (now.Choice == fullMove || g.fresh(c)) {
		notes = append(notes, fmt.Sprintf("run +%d", run))
	}
	if now.Choice == fullMove && !now.BrokeRun {
		notes = append(notes, "may dodge once")
	}
	if now.MeleeDodges > 0 && left > 0 {
		notes = append(notes, fmt.Sprintf("next melee dodge −%d", -perMeleeDodge*(now.MeleeDodges+1)))
	}
	if _, ok := g.Yielded[c.ID]; ok {
		notes = append(notes, fmt.Sprintf("yielding +%d", yieldBonus))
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
