package menu

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
)

// This file shows the plan so far, and lets a member add to it before their turn has come.

// planLine says in Markdown what the one who acts has planned, and what becomes of the next choice.
func (t *turn) planLine() (text string) {
	c := t.actors[0]
	if len(t.actors) == 1 && t.Planned(c) {
		text = "\n📝 So far: " + markdown.Escape(markdown.Shorten(play.DescribePlan(t.Fight, c), 600)) + "."
	}
	if t.ahead() {
		text += "\n⏭️ What you choose is queued for a turn to come."
	}
	return text
}

// ahead reports whether the press plans for a turn that is neither now nor being declared for.
func (t *turn) ahead() bool { return t.at.queue && t.outOfTurn() }

func (t *turn) outOfTurn() bool {
	return !slices.Contains(t.MayDeclare(), t.actors[0]) && !slices.Contains(t.Up(), t.actors[0])
}

const queueLabel = "Queue an action"

// planButtons lead one who is not up to the queue, and take back a plan.
func (t *turn) planButtons(s *Screen) (buttons []discordgo.MessageComponent) {
	if t.outOfTurn() && !t.at.queue {
		buttons = append(buttons, s.button(queueLabel, path{step: show, who: t.at.who, narrate: t.at.narrate, queue: true}))
	}
	cancel := rules.Choice{Verb: rules.Cancel, Entry: rules.CancelQueue}
	if len(t.actors) == 1 && t.IsLegal(t.actors[0], cancel) {
		buttons = append(buttons, s.button("Clear the plan", path{who: t.actors[0].ID}.with(do, cancel)))
	}
	return buttons
}

// minorItems lists the spells, abilities and items that leave the action unspent, such as a bonus action.
func (t *turn) minorItems(legal []rules.Choice) (items []item) {
	var seen []string
	for _, choice := range legal {
		if choice.Entry == "" || !t.System.UsesPower(choice.Verb) || slices.Contains(seen, choice.Entry) {
			continue
		}
		seen = append(seen, choice.Entry)
		if t.CostOf(t.actors[0], choice).Minor {
			items = append(items, item{label: choice.Entry, about: t.aboutEntry(choice), to: t.at.with(show, rules.Choice{Verb: choice.Verb, Entry: choice.Entry})})
		}
	}
	return items
}

// planners lists a member's combatants that something can be queued for.
func planners(f *rules.Fight, user state.UserID) []*state.Combatant {
	return lists.Only(f.Of(user, f.Viewer(user).Among(f.State.Combatants)), f.MayPlay)
}

// Ahead gives the button that goes with the refusal of a press out of turn: it opens the same menu, for the queue.
func Ahead(f *rules.Fight, user state.UserID, id ID, refused error) []discordgo.MessageComponent {
	at, err := parsePath(id.Detail)
	if err != nil || !slices.Contains([]error{errNotUp, errNotTheGMs, errNoTurn}, refused) || planners(f, user) == nil {
		return nil
	}
	verb := verbOfKey(f.System, at.verb)
	if at.step != show {
		verb = ""
	}
	queue := id.to(path{step: show, verb: verb, narrate: at.narrate, queue: true})
	if _, err := Follow(f, user, queue); err != nil { // nobody of theirs can do that, even later
		return nil
	}
	return Rows(queue.Button(queueLabel, discordgo.PrimaryButton))
}
