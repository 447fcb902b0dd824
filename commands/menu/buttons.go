package menu

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

// Public gives the buttons of whoever a public prompt awaits, or those of a fight that has yet to start.
// Every post has them, so they ask nothing of the legal actions. They rest only on what all may see.
func Public(f *rules.Fight, p *view.Prompt) []discordgo.MessageComponent {
	switch {
	case !f.State.Started && !f.Ended:
		return Rows(ID{Join, f.ID, 0, path{step: show}.String()}.Button("Join", discordgo.PrimaryButton),
			ID{Start, f.ID, 0, "-"}.Button("Start", discordgo.SuccessButton))
	case p == nil || f.Table.Paused:
		return nil
	case p.Asking:
		return Rows(optionButtons(f, p, p.Options)...)
	}
	seen := f.Public().Among(f.Awaited())
	foes := len(seen) == 0 && !p.Round || p.Foes && f.OfGM(seen) != nil
	if f.Declaring() {
		seen = f.Public().Among(f.MayDeclare())
	}
	buttons := turnRows(f, p, seen, p.Options, func(verb state.VerbName) bool {
		switch verb {
		case rules.Attack:
			return p.Attack || !p.Turn
		case rules.Move:
			return f.State.Map != nil
		case rules.Wait:
			return true
		}
		// What a foe can cast or use is for the GM to know.
		return slices.ContainsFunc(seen, func(c *state.Combatant) bool { return !c.OwnedByGM() && len(play.Usable(f, c, verb)) > 0 })
	})
	return append(buttons, gmRow(f, foes, p.Round)...)
}

// Beside lays out the buttons of a public message that has its own. As it is then the newest with any, those of
// whoever is awaited come too.
func Beside(f *rules.Fight, own ...discordgo.MessageComponent) []discordgo.MessageComponent {
	if f.ID == 0 { // a party between fights
		return Rows(own...)
	}
	all := append(Rows(own...), Public(f, view.NewPrompt(f, f.Public()))...)
	return all[:min(len(all), maxRows)]
}

// Own gives a member's buttons for a private message, if they have any. None of them would be refused.
func Own(f *rules.Fight, user state.UserID) []discordgo.MessageComponent {
	p := view.NewPrompt(f, f.Viewer(user))
	gm := f.Table.IsGM(user)
	own := f.Of(user, f.Awaited())
	switch {
	case p == nil || f.Table.Paused:
		return nil
	case p.Asking && (own != nil || gm && !view.NewPrompt(f, f.Public()).Asking):
		return Rows(optionButtons(f, p, p.Options)...)
	case f.State.Question != nil:
		return nil
	case own == nil && !gm:
		own = f.Of(user, f.MayDeclare())
	}
	rulings := gmRow(f, gm && p.Foes, gm && p.Round)
	if own == nil {
		return rulings
	}
	options := lists.Only(p.Options, func(o rules.Button) bool {
		return slices.ContainsFunc(own, func(c *state.Combatant) bool { return f.IsLegal(c, rules.Choice{Verb: o.Verb, Args: o.Args}) })
	})
	buttons := turnRows(f, p, own, options, func(verb state.VerbName) bool {
		return slices.ContainsFunc(own, func(c *state.Combatant) bool { return hasChoices(f, c, verb) })
	})
	return append(buttons, rulings...)
}

// commonVerbs have buttons of their own. The rest are under More.
var commonVerbs = []state.VerbName{rules.Attack, rules.Cast, rules.Use, rules.Move, rules.Wait}

// For is the id of a common verb's button at the same moment. Wait is done at once, and the others open their menus.
func (id ID) For(verb state.VerbName) ID {
	id.Kind = Turn
	if verb == rules.Wait {
		return id.to(path{step: do, verb: verb})
	}
	return id.to(path{step: show, verb: verb})
}

const sameAgain = "Same again"

func turnRows(f *rules.Fight, p *view.Prompt, actors []*state.Combatant, options []rules.Button, has func(state.VerbName) bool) []discordgo.MessageComponent {
	id := ID{Kind: Turn, Fight: f.ID, Moment: p.Moment}
	buttons := make([]discordgo.MessageComponent, 0, 10)
	for _, verb := range commonVerbs {
		style := discordgo.SecondaryButton
		if verb == rules.Attack {
			style = discordgo.PrimaryButton
		}
		if f.System.Verb(verb) != nil && has(verb) {
			buttons = append(buttons, id.For(verb).Button(title(verb), style))
		}
	}
	const room = maxInRow // three rows in all, which leaves one for the GM and one for Beside
	buttons = append(buttons, optionButtons(f, p, options[:min(len(options), room)])...)
	var rest []discordgo.MessageComponent
	if slices.ContainsFunc(actors, func(c *state.Combatant) bool { return play.HasActed(f, c) }) {
		rest = append(rest, id.to(path{step: again}).Button(sameAgain, discordgo.SecondaryButton))
	}
	rest = append(rest,
		id.to(path{step: show, narrate: true}).Button("Narrate", discordgo.SecondaryButton),
		id.to(path{step: show}).Button("More", discordgo.SecondaryButton),
		ID{Status, f.ID, p.Moment, "-"}.Button("Status", discordgo.SecondaryButton))
	return append(Rows(buttons...), Rows(rest...)...)
}

func optionButtons(f *rules.Fight, p *view.Prompt, options []rules.Button) (buttons []discordgo.MessageComponent) {
	for _, o := range options {
		style := discordgo.SecondaryButton
		if o.Verb == rules.TakeHit {
			style = discordgo.DangerButton
		} else if p.Asking && !o.Manual {
			style = discordgo.PrimaryButton
		}
		buttons = append(buttons, ID{Turn, f.ID, p.Moment, offering(o).String()}.Button(o.Label, style))
	}
	return buttons
}

func offering(o rules.Button) path {
	return path{step: offer, verb: o.Verb, entry: Key(describeArgs(o.Args))}
}

func gmRow(f *rules.Fight, foes, round bool) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	if foes {
		buttons = append(buttons, ID{PlayFoes, f.ID, f.Moment(), "-"}.Button("Play the foes", discordgo.SuccessButton))
	}
	if round {
		buttons = append(buttons, ID{PlayRound, f.ID, f.Moment(), "-"}.Button("Play the round", discordgo.SuccessButton))
	}
	return Rows(buttons...)
}
