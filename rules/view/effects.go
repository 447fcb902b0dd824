package view

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// timedMarks is Marks for the tracker, with the rounds that are left of each, and of a summons.
func timedMarks(f *rules.Fight, c *state.Combatant) []string {
	marks := state.Marks(c)
	for i, mark := range marks {
		named := lists.Only(c.Effects, func(e state.Effect) bool { return e.Name == mark })
		left := lists.Each(named, func(e state.Effect) string { return timeLeft(f, e) })
		if len(left) > 0 && !slices.Contains(left, "") {
			marks[i] += " (" + strings.Join(slices.Compact(left), "; ") + ")"
		}
	}
	if c.Summoned.Until > 0 {
		marks = append(marks, "summoned ("+roundsLeft(f, c.Summoned.Until-f.State.Round)+")")
	}
	return marks
}

// powerStatus lists a combatant's effects and cooldowns, a line each, and whose area has caught one who is secret.
func powerStatus(f *rules.Fight, c *state.Combatant) (text string) {
	if by := f.Combatant(c.Attacker); c.Secret && by != nil && !f.GMPlays(by) {
		text += "\n💥 Last attacked by " + markdown.Escape(by.Name) + ". /combat log has what the table was not told."
	}
	for _, e := range c.Effects {
		text += "\n✨ " + markdown.Escape(e.Text())
		if by := f.Combatant(e.Source); by != nil && by != c && !by.Secret && e.Origin != nil {
			text += " from " + markdown.Escape(by.Name)
		}
		if limit := f.EffectLimit(f.Public(), c, &e); limit != "" {
			text += ", " + markdown.Escape(limit)
		}
		if e.Until > 0 && !f.System.Outlasts(e.Until-f.State.Round) {
			text += ", ends in round " + strconv.Itoa(e.Until)
		} else if left := timeLeft(f, e); left != "" {
			text += ", " + left
		}
	}
	for _, e := range c.Entries {
		if ready := c.Cooldowns[e.Name]; ready > f.State.Round {
			text += "\n⏳ " + markdown.Escape(e.Name) + " is on cooldown until round " + strconv.Itoa(ready)
		}
	}
	return text
}

// timeLeft says how long an effect has to run, or "" if it does not end by itself.
func timeLeft(f *rules.Fight, e state.Effect) string {
	switch {
	case e.Periodic.Lasts > 0:
		return roundsLeft(f, e.Periodic.RoundsLeft())
	case e.Until > 0:
		return roundsLeft(f, e.Until-f.State.Round)
	}
	return ""
}

func roundsLeft(f *rules.Fight, n int) string {
	if n <= 0 {
		return "ends this round"
	}
	return f.System.Rests.Span(n) + " left"
}
