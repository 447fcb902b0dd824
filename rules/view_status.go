package rules

import (
	"strconv"
	"strings"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/sheet"
)

// Status draws the fight for one member, with the whole sheet of each combatant that they play. The GM gets everyone's.
func (f *Fight) Status(v Viewer) Card {
	var parts []string
	for _, text := range f.Unsaid(v.user) {
		parts = append(parts, "✍️ **Your narration was not posted**, as its action was dropped. Here it is, to copy:\n"+Escape(text)+"\n")
	}
	parts = append(parts, f.overview(v, true))
	if v.gm && f.Declaring() {
		parts = append(parts, f.declarations()...)
	}
	if p := f.Prompt(v); p != nil && p.Asking {
		parts = append(parts, p.detail)
	}
	for _, c := range f.State.Combatants {
		if v.gm || f.Controller(c) == v.user {
			parts = append(parts, "\n"+markdown.Bold(c.Name)+"\n"+f.System.sheetText(c)+f.standing(c))
		}
		if !v.gm && f.Controller(c) == v.user {
			parts = append(parts, f.waitingNarration(c, v.user)...)
		}
	}
	parts = append(parts, "\nGM: "+strings.Join(names.Of(f.Table.GMs(), UserID.Mention), ", ")+"\nRules: "+Escape(f.System.RulesText(f.State.Rules))+"\nTimers: "+Escape(f.Table.Timers.Over(NoTimers).String()))
	if len(f.Table.Dice) > 0 {
		parts = append(parts, "Entered dice not yet used: "+strconv.Itoa(len(f.Table.Dice)))
	}
	return newCard(f.title(), strings.Join(parts, "\n"), f.System.Name, colorPlain)
}

// declarations lists the round's for the GM, with their narration, which is all that an /act says.
func (f *Fight) declarations() (lines []string) {
	for _, c := range f.MayDeclare() {
		if declared := f.describePlan(c); declared != "" {
			lines = append(lines, "\n📝 "+markdown.Bold(c.Name)+": "+Escape(declared))
		}
		for _, in := range f.stepsOf(c, f.Table.Plans[c.ID]) {
			if in.Say != "" {
				lines = append(lines, markdown.Narration(in.Say))
			}
		}
	}
	return lines
}

// waitingNarration is what a member wrote for a combatant's plan, so that they can see that it is still there.
func (f *Fight) waitingNarration(c *Combatant, writer UserID) (lines []string) {
	for _, in := range f.Table.Plans[c.ID].intents() {
		if in.Say != "" && in.Writer == writer {
			lines = append(lines, markdown.Narration(in.Say))
		}
	}
	return lines
}

// standing lists what is on a combatant besides its sheet.
func (f *Fight) standing(c *Combatant) string {
	text := f.powerStatus(c)
	text += "\nOrders: " + f.orderText(c)
	if rules, _ := f.TacticsOf(c); rules != "" || f.Table.Orders[c.ID].Auto {
		text += "\nTactics: " + Escape(f.whenTacticsPlay(c)+f.System.numberedTactics(rules))
	}
	plan := f.Table.Plans[c.ID]
	if f.Declaring() && (plan.Complete || plan.Queue != nil) {
		return text + "\nDeclared: " + Escape(f.describePlan(c))
	}
	for _, in := range plan.Queue {
		text += "\nQueued: " + Escape(f.describe(in, false))
	}
	if plan.Repeat != nil {
		text += "\nRepeating: " + Escape(f.describe(*plan.Repeat, true))
	}
	return text
}

// SheetCard draws a sheet, with what the game had to say of its last change.
func (sys *System) SheetCard(sheet Sheet, notes ...string) Card {
	body := sys.sheetText(sys.newCombatant(sheet))
	if sheet.Dead() {
		body = "💀 " + markdown.Bold(sheet.Name+" is dead.") + "\n" + body
	}
	if sheet.Tactics != "" {
		body += "\nTactics:" + Escape(sys.numberedTactics(sheet.Tactics))
	}
	if len(notes) > 0 {
		body = Escape(strings.Join(notes, "\n")) + "\n\n" + body
	}
	return newCard(sheet.Name, body, sys.Name, colorPlain)
}

func (sys *System) sheetText(c *Combatant) string {
	var stats []string
	for _, f := range sys.Fields {
		if v := sys.Value(c.Stats, c, f.Name); f.Holds(c.Stats, c) && (f.Name != sheet.Object || v.N == 1) {
			stats = append(stats, string(f.Name)+" "+markdown.Bold(v.String()))
		}
	}
	lines := []string{strings.Join(stats, " · ")}
	for _, e := range c.Entries {
		line := "• " + string(e.Kind) + " " + markdown.Bold(e.Name) + " " + Escape(sys.EntryStats(e))
		if e.Name == c.Holding {
			line += " (in hand)"
		} else if e.Off {
			line += " (not worn)"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// RulesText lists the value of each of the game's rules, in plain text.
func (sys *System) RulesText(set Switches) string {
	f := Fight{Encounter: &Encounter{State: State{Rules: set}}, System: sys}
	return strings.Join(names.Of(sys.Rules, func(r Rule) string { return string(r.Name) + " " + f.Rule(r.Name) }), ", ")
}
