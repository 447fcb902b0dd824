package view

import (
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Status draws the fight for one member, with the whole sheet of each combatant that they play. The GM gets everyone's.
func Status(f *rules.Fight, v rules.Viewer) Card {
	var parts []string
	for _, text := range play.Unposted(f, v.User) {
		parts = append(parts, "✍️ **Your narration was not posted**, as its action was dropped. Here it is, to copy:\n"+markdown.Escape(text)+"\n")
	}
	parts = append(parts, overview(f, v, true))
	if v.IsGM && f.Declaring() {
		parts = append(parts, declarations(f)...)
	}
	if p := NewPrompt(f, v); p != nil && p.Asking {
		parts = append(parts, p.detail)
	}
	for _, c := range f.State.Combatants {
		if v.IsGM || f.Controller(c) == v.User {
			parts = append(parts, "\n"+markdown.Bold(c.Name)+"\n"+sheetText(f, c)+ordersAndEffects(f, c))
		}
		if !v.IsGM && f.Controller(c) == v.User {
			parts = append(parts, waitingNarration(f, c, v.User)...)
		}
	}
	parts = append(parts, "\nGM: "+strings.Join(lists.Each(f.Table.GMs(), state.UserID.Mention), ", ")+"\nRules: "+markdown.Escape(RulesText(f.System, f.State.Rules))+"\nTimers: "+markdown.Escape(f.Table.Timers.Over(state.NoTimers).String()))
	if len(f.Table.Dice) > 0 {
		parts = append(parts, "Entered dice not yet used: "+strconv.Itoa(len(f.Table.Dice)))
	}
	return newCard(fightTitle(f), strings.Join(parts, "\n"), f.System.Name, colorPlain)
}

// declarations lists the round's for the GM, with their narration, which is all that an /act says.
func declarations(f *rules.Fight) (lines []string) {
	for _, c := range f.MayDeclare() {
		if declared := play.DescribePlan(f, c); declared != "" {
			lines = append(lines, "\n📝 "+markdown.Bold(c.Name)+": "+markdown.Escape(declared))
		}
		for _, in := range play.StepsOf(f, c, f.Table.Plans[c.ID]) {
			if in.Say != "" {
				lines = append(lines, markdown.Narration(in.Say))
			}
		}
	}
	return lines
}

// waitingNarration is what a member wrote for a combatant's plan, so that they can see that it is still there.
func waitingNarration(f *rules.Fight, c *state.Combatant, writer state.UserID) (lines []string) {
	deeds := f.Table.Plans[c.ID].Deeds()
	for _, later := range play.Postponed(f, c) {
		deeds = append(deeds, later.Deeds()...)
	}
	for _, in := range deeds {
		if in.Say != "" && in.Writer == writer {
			lines = append(lines, markdown.Narration(in.Say))
		}
	}
	return lines
}

// ordersAndEffects lists what is on a combatant besides its sheet.
func ordersAndEffects(f *rules.Fight, c *state.Combatant) string {
	text := powerStatus(f, c)
	text += "\nOrders: " + actions.OrderText(f, c)
	if rules, _ := f.TacticsOf(c); rules != "" || f.Table.Orders[c.ID].Auto {
		text += "\nTactics: " + markdown.Escape(actions.WhenTacticsPlay(f, c)+actions.NumberedTactics(f.System, rules))
	}
	for _, later := range play.Postponed(f, c) {
		for _, in := range later.Deeds() {
			text += "\nKept for round " + strconv.Itoa(later.Round) + ": " + markdown.Escape(play.Describe(f, in, false))
		}
	}
	plan := f.Table.Plans[c.ID]
	if f.Declaring() && (plan.Complete || plan.Queue != nil) {
		return text + "\nDeclared: " + markdown.Escape(play.DescribePlan(f, c))
	}
	for _, in := range plan.Queue {
		text += "\nQueued: " + markdown.Escape(play.Describe(f, in, false))
	}
	if plan.Repeat != nil {
		text += "\nRepeating: " + markdown.Escape(play.Describe(f, *plan.Repeat, true))
	}
	return text
}

// SheetCard draws a sheet, with what the game had to say of its last change.
func SheetCard(sys *rules.System, sheet sheet.Sheet, notes ...string) Card {
	var body string
	c := sys.NewCombatant(sheet)
	c.ID = 1
	_, _ = sys.Alone(c, nil, func(s *rules.Step) error { // a feature at fault adds nothing
		body = sheetText(s.Fight, c) + lastingText(sys, sheet.Effects)
		return nil
	})
	if sheet.Dead() {
		body = "💀 " + markdown.Bold(sheet.Name+" is dead.") + "\n" + body
	}
	if sheet.Tactics != "" {
		body += "\nTactics:" + markdown.Escape(actions.NumberedTactics(sys, sheet.Tactics))
	}
	if sheet.Aside != nil {
		body += "\nKept, though this game has no place for it: " + markdown.Escape(markdown.List(sheet.Aside.Names())) + "."
	}
	if len(notes) > 0 {
		body = markdown.Escape(strings.Join(notes, "\n")) + "\n\n" + body
	}
	return newCard(sheet.Name, body, sys.Name, colorPlain)
}

// sheetText gives the stats as the fight plays them, with what features add.
func sheetText(f *rules.Fight, c *state.Combatant) string {
	var stats []string
	for _, field := range f.System.Fields {
		if v := f.Stat(c, field.Name); f.Has(c, field.Name) && !field.Quiet && (field.Name != sheet.Object || v.N == 1) {
			stats = append(stats, string(field.Name)+" "+markdown.Bold(v.String()))
		}
	}
	return strings.Join(append([]string{strings.Join(stats, " · ")}, entryLines(f.System, c)...), "\n")
}

// RulesText lists the value of each of the game's rules, in plain text.
func RulesText(sys *rules.System, set state.Switches) string {
	f := rules.Fight{Encounter: &state.Encounter{State: state.State{Rules: set}}, System: sys}
	return strings.Join(lists.Each(sys.Rules, func(r rules.Rule) string { return string(r.Name) + " " + f.Rule(r.Name) }), ", ")
}

// TacticsCard shows the tactics of some combatants, to their player or the GM.
func TacticsCard(f *rules.Fight, all []*state.Combatant) Card {
	return NewCard("Tactics", markdown.Escape(actions.TacticsText(f, all)))
}
