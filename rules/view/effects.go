package view

import (
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// timedMarks is Marks for the tracker, with the rounds that are left of each, and of a summons.
func timedMarks(f *rules.Fight, c *state.Combatant) []string {
	marks := state.Marks(c)
	for _, e := range c.Effects {
		if i, left := slices.Index(marks, e.Name), timeLeft(f, e); i >= 0 && left != "" {
			marks[i] += " (" + left + ")"
		}
	}
	if c.Summoned.Until > 0 {
		marks = append(marks, "summoned ("+roundsLeft(c.Summoned.Until-f.State.Round)+")")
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
		if e.Until > 0 {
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
		return roundsLeft(e.Periodic.RoundsLeft())
	case e.Until > 0:
		return roundsLeft(e.Until - f.State.Round)
	}
	return ""
}

func roundsLeft(n int) string {
	if n <= 0 {
		return "ends this round"
	}
	return markdown.Plural(n, "round") + " left"
}
