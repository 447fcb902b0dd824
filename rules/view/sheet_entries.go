package view

import (
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// mostSpellsInFull is how many of the library's spells a card shows with their figures.
const mostSpellsInFull = 12

const notPlayed = "not played"

// entryLines lists a combatant's entries. Those whose names say enough share a line with their kind.
func entryLines(sys *rules.System, c *state.Combatant) (lines []string) {
	var headings []string
	named := map[string][]string{}
	manySpells := len(c.EntriesOf(sheet.Spell)) > mostSpellsInFull
	for _, e := range c.Entries {
		e.Stats = e.Stats.Without(sheet.Spent) // its uses show that
		heading, stats := string(e.Kind)+"s", sys.EntryStats(e)
		if e.Kind == sheet.Ability {
			heading = "abilities"
		}
		switch {
		case e.Unplayed:
			continue
		case e.Kind == sheet.Spellbook && stats == "":
			heading = string(e.Kind)
		case (e.Granted || e.From != "" && (e.Kind == sheet.Trait || e.Kind == sheet.Ability)) && stats == "":
		case e.Kind == sheet.Spell && e.From != "" && e.Typed == nil && !e.Has(sheet.Uses) && manySpells:
		case e.From != "" && e.Typed == nil && e.Kind != sheet.Trait: // nobody typed its fields, so they need not read as typed
			lines = append(lines, entryLine(c, e, sys.EntryBrief(e)))
			continue
		default:
			lines = append(lines, entryLine(c, e, stats))
			continue
		}
		if named[heading] == nil {
			headings = append(headings, heading)
		}
		named[heading] = append(named[heading], e.Name)
	}
	for _, heading := range headings {
		lines = append(lines, "• "+heading+": "+markdown.Escape(strings.Join(named[heading], ", ")))
	}
	if omitted := sys.Omissions(c.Entries); omitted != nil {
		lines = append(lines, "• "+notPlayed+": "+markdown.Escape(rules.OmissionsText(omitted)))
	}
	return lines
}

func entryLine(c *state.Combatant, e sheet.Entry, stats string) string {
	line := "• " + string(e.Kind) + " " + markdown.Bold(e.Name) + " " + markdown.Escape(stats)
	if e.Name == c.Holding {
		return line + " (in hand)"
	}
	if e.Off {
		return line + " (not worn)"
	}
	return line
}

// lastingText lists the effects that a sheet keeps between fights.
func lastingText(sys *rules.System, effects []sheet.LastingEffect) (text string) {
	for _, e := range effects {
		left := "until it is cured"
		if e.Rounds != sheet.ForGood {
			left = "with " + sys.Rests.Span(e.Rounds) + " left"
		}
		text += "\n• under " + markdown.Bold(e.Name) + ", " + left
	}
	return text
}
