package rules

import (
	"slices"
	"strconv"
	"strings"
)

// details says what an effect does, as it is typed.
func (e Effect) details() string {
	words := []string{e.Mods.Text()}
	if e.Toll.Tick != "" {
		words = append(words, "tick="+e.Toll.Tick)
	}
	if e.Toll.Regen != "" {
		words = append(words, "regen="+e.Toll.Regen)
	}
	if e.Toll.Skip {
		words = append(words, "skip=1")
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// timedMarks is Marks for the tracker, with the rounds that are left of each, and of a summons.
func (f *Fight) timedMarks(c *Combatant) []string {
	marks := Marks(c)
	for _, e := range c.Effects {
		if i, left := slices.Index(marks, e.Name), f.timeLeft(e); i >= 0 && left != "" {
			marks[i] += " (" + left + ")"
		}
	}
	if c.Summoned.Until > 0 {
		marks = append(marks, "summoned ("+roundsLeft(c.Summoned.Until-f.State.Round)+")")
	}
	return marks
}

// powerStatus lists a combatant's effects and cooldowns, a line each, and whose area has caught one who is secret.
func (f *Fight) powerStatus(c *Combatant) (text string) {
	if by := f.Combatant(c.Attacker); c.Secret && by != nil && !f.gmPlays(by) {
		text += "\n💥 Last attacked by " + Escape(by.Name) + ". /combat log has what the table was not told."
	}
	for _, e := range c.Effects {
		if text += "\n✨ " + Escape(e.text()); e.Until > 0 {
			text += ", ends in round " + strconv.Itoa(e.Until)
		} else if left := f.timeLeft(e); left != "" {
			text += ", " + left
		}
	}
	for _, e := range c.Entries {
		if ready := c.Cooldowns[e.Name]; ready > f.State.Round {
			text += "\n⏳ " + Escape(e.Name) + " is on cooldown until round " + strconv.Itoa(ready)
		}
	}
	return text
}
