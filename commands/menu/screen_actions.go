package menu

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

// This file holds the screen of all actions, and what every screen of a turn has: who acts, and the last row of buttons.

// settleOnActor picks one of several for a screen that names nobody: the first who can do its verb.
func (t *turn) settleOnActor() {
	if t.at.who == 0 {
		i := max(0, slices.IndexFunc(t.actors, func(c *state.Combatant) bool { return len(t.actors) == 1 || hasChoices(t.Fight, c, t.at.verb) }))
		t.actors, t.at.who = t.actors[i:i+1], t.actors[i].ID
	}
}

// newScreen begins with a menu of who acts, if the member plays several who could.
func (t *turn) newScreen(text string) *Screen {
	s := &Screen{Text: "**" + markdown.Escape(state.NameList(t.actors)) + "**: " + text + t.planLine(), id: t.id, at: t.at}
	if t.at.narrate {
		s.Text += "\n✍️ A form for the narration opens once you have chosen."
	}
	own := slices.Concat(t.awaited, t.others)
	if len(own) < 2 {
		return s
	}
	choose := func(label, about string, who state.ID) item {
		to := t.at.onward(show, t.at.verb)
		to.who = who
		return item{label, about, to, who == t.at.who}
	}
	var items []item
	if len(t.awaited) > 1 {
		items = append(items, choose("All of them", state.NameList(t.awaited), allOfThem))
	}
	for _, c := range own {
		about := "is waited for"
		if !slices.Contains(t.awaited, c) {
			about = "is not waited for"
		}
		items = append(items, choose("As "+c.Name, about, c.ID))
	}
	s.addList("Who acts?", items)
	return s
}

func (t *turn) finish(s *Screen) *Screen {
	narrated, repeated := t.at, t.at
	narrated.narrate, repeated.repeat = !t.at.narrate, !t.at.repeat
	buttons := []discordgo.MessageComponent{s.toggle("With narration", t.at.narrate, narrated)}
	if t.at.verb == rules.Attack && !t.at.queue {
		buttons = append(buttons, s.toggle("Until it falls", t.at.repeat, repeated))
	}
	if t.at.part != (part{}) || t.at.step != show {
		whole := t.at
		whole.step, whole.part = show, part{}
		if t.at.step != show {
			whole.target, whole.others, whole.square = 0, "", grid.Square{}
		}
		buttons = append(buttons, s.button("Back", whole))
	} else if t.at.verb != "" {
		buttons = append(buttons, s.button("Other actions", t.at.onward(show, "")))
	}
	s.addButtons(append(buttons, t.planButtons(s)...)...)
	return s
}

// actionsScreen lists each verb that there is a way to do.
func (t *turn) actionsScreen(text string) *Screen {
	var items, minor []item
	if last, ok := play.Again(t.Fight, t.actors[0]); ok && !t.at.queue && len(t.actors) == 1 {
		items = append(items, item{label: sameAgain, about: t.describe(t.actors[0], last), to: t.at.onward(again, "")})
	}
	for _, verb := range t.System.Verbs {
		legal, far := t.choices(verb.Name)
		minor = append(minor, t.minorItems(legal)...)
		if len(legal) > 0 && !takesEntry(&verb) {
			verb.Help = joined(t.minorCost(legal[0]), verb.Help)
		}
		switch {
		case t.isFinal(legal, far) && legal[0].Entry == "":
			items = append(items, item{label: t.plainLabel(legal[0]), about: verb.Help, to: t.at.with(do, legal[0])})
			if t.amountParam(&verb, rules.Distance) != nil {
				items = append(items, item{label: title(verb.Name) + " a distance…", about: verb.Help, to: t.at.onward(askDistance, verb.Name)})
			}
		case len(legal)+len(far) > 0:
			items = append(items, item{label: cmp.Or(verb.Label, title(verb.Name)) + "…", about: verb.Help, to: t.at.onward(show, verb.Name)})
		}
	}
	s := t.newScreen(text)
	s.addList("Which action?", items)
	s.addList("Or something that leaves the action unspent", minor)
	return t.finish(s)
}

// plainLabel names a choice that has no target, in the game's own words if it has a button for it.
func (t *turn) plainLabel(choice rules.Choice) string {
	if choice.Verb == rules.NarrateVerb.Name {
		return "Act: something else…"
	}
	if label := t.buttonFor(choice); label != "" {
		return label
	}
	label := strings.TrimSpace(title(choice.Verb) + " " + choice.Entry)
	if len(choice.Args) > 0 {
		label += " (" + describeArgs(choice.Args) + ")"
	}
	return label
}

// buttonFor is the label of the game's own button for a choice, if it has one.
func (t *turn) buttonFor(choice rules.Choice) string {
	if p := view.NewPrompt(t.Fight, t.Viewer(t.user)); p != nil && choice.Entry == "" {
		for _, o := range p.Options {
			if o.Verb == choice.Verb && maps.Equal(o.Args, choice.Args) {
				return o.Label
			}
		}
	}
	return ""
}

// whoScreen asks which of several is to do what a button does at once.
func (t *turn) whoScreen(able []*state.Combatant, choices []rules.Choice) *Screen {
	var items []item
	to := t.at
	to.part = part{}
	to.who = allOfThem
	if t.awaited != nil && len(able) > 1 && alike(choices) {
		items = append(items, item{label: "All of them", about: t.describe(able[0], choices[0]), to: to})
	}
	for i, c := range able {
		to.who = c.ID
		items = append(items, item{label: c.Name, about: t.describe(c, choices[i]), to: to})
	}
	s := &Screen{Text: "You play several: " + markdown.Escape(state.NameList(t.actors)) + ". Who is to do it?", id: t.id, at: t.at}
	s.addList("Who?", items)
	return s
}
