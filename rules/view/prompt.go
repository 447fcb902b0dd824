package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
)

// A Prompt calls on whoever must act or answer next.
type Prompt struct {
	Content string // Markdown for the message's content, where mentions ping
	Pings   []state.UserID
	Moment  state.ID
	Asking  bool           // the options are defenses
	Turn    bool           // someone whom the viewer can see is up, or is to declare
	Attack  bool           // and this turn is long enough for an attack
	Foes    bool           // PlayFoes would be accepted
	Round   bool           // PlayRound would be
	Options []rules.Button // their labels are ready for buttons

	detail string // Markdown for the foot of the embed
}

// NewPrompt is what the fight waits for as a viewer may know it, or nil if it waits for nobody.
func NewPrompt(f *rules.Fight, v rules.Viewer) *Prompt {
	awaited := f.Awaited()
	if len(awaited) == 0 && !f.Declaring() || f.Table.Clock.Resume != 0 {
		return nil
	} else if f.Table.Paused {
		return &Prompt{detail: "\n⏸️ The fight is paused."}
	}
	p, seen := &Prompt{Moment: f.Moment()}, v.Among(awaited)
	q := f.State.Question
	if q != nil && (!v.Sees(f.Combatant(q.Attacker)) || !v.Sees(f.Combatant(q.Defender))) {
		seen = nil
	}
	p.Foes, p.Round = q == nil && f.OfGM(awaited) != nil && (f.Declaring() || !f.Decided()), f.Declaring() || play.WaitsForGM(f)
	switch {
	case play.WaitsForGM(f):
		p.Foes, p.detail = false, "\n"+gmLine(f)
	case f.Declaring():
		p.Turn, p.Attack, p.detail = true, true, "\n"+declaringLine(f, v)
		p.Options = lists.Without(f.Game.Offers(f), func(o rules.Button) bool { return f.System.Verb(o.Verb).When != rules.AnyTime })
	case len(seen) == 0:
		p.Pings = []state.UserID{f.Table.GM}
		p.Content, p.detail = "▶️ "+f.Table.GM.Mention()+": the GM's turn.", "\n▶️ Up: **the GM**"
	case q != nil && q.Name != "":
		p.Asking, p.Pings = true, []state.UserID{f.Controller(seen[0])}
		p.Content = "❓ " + p.Pings[0].Mention() + ": what does " + markdown.Bold(seen[0].Name) + " choose?"
		p.offerAnswers(f, v, seen[0])
	case q != nil:
		p.Asking, p.Pings = true, []state.UserID{f.Controller(seen[0])}
		p.Content = "🛡️ " + p.Pings[0].Mention() + ": how does " + markdown.Bold(seen[0].Name) + " answer?"
		p.offerDefenses(f, v, seen[0])
	default:
		p.Turn, p.Options = true, f.Game.Offers(f)
		p.Attack = slices.ContainsFunc(seen, func(c *state.Combatant) bool { return hasAttackLeft(f, c) })
		p.call(f, seen)
	}
	if due := play.Due(f); due != 0 {
		p.detail += "\n⏳ Time runs out " + due.Relative() + "."
	}
	return p
}

// declaringLine says in Markdown who has yet to declare. They are pinged once, by the resolution that began the wait.
func declaringLine(f *rules.Fight, v rules.Viewer) string {
	return "📝 To declare, in any order: " + markdown.Bold(f.AwaitedNames(v))
}

// gmLine says in Markdown why the round waits for the GM.
func gmLine(f *rules.Fight) string {
	switch {
	case f.Declaring() && play.NeedsRuling(f):
		return "⚖️ **The GM** has an /act to rule on, and then plays the round. /status shows it."
	case f.Decided():
		return "⏸️ Nobody is left to fight. **The GM** ends it with /combat end."
	case play.Stalled(f):
		return "⏸️ The round is under way, and **the GM** plays the rest."
	case !play.Held(f):
		return "⏸️ Everyone has declared, and **the GM** plays the round."
	}
	return "⏸️ Nobody is left to wait for, so **the GM** plays each round."
}

// call names each member once, with their combatants. Those whom the content has no room for are still in the tracker.
func (p *Prompt) call(f *rules.Fight, up []*state.Combatant) {
	const room = markdown.MaxContent - 400 // leaves space for other pings and for the mark of a late message
	p.Content = "▶️"
	for _, c := range up {
		if user := f.Controller(c); !slices.Contains(p.Pings, user) {
			call := " " + user.Mention() + " " + markdown.Bold(state.NameList(f.Of(user, up)))
			if !markdown.Fits(p.Content+call, room) {
				p.Content += " …"
				break
			}
			p.Content, p.Pings = p.Content+call, append(p.Pings, user)
		}
	}
	p.detail = "\n▶️ Up: " + markdown.Bold(state.NameList(up))
}

func (p *Prompt) offerDefenses(f *rules.Fight, v rules.Viewer, defender *state.Combatant) {
	lines := []string{"\n🛡️ " + markdown.Bold(defender.Name+" must answer.") + " " + markdown.Escape(f.State.Question.Text)}
	for _, o := range f.Defenses() {
		if !o.Untried && (!o.Concealed || v.SeesFigures(true)) {
			o.Label += " " + percent(o.Chance)
		}
		if o.Cost != "" {
			lines = append(lines, "• "+markdown.Escape(o.Label+": "+o.Cost))
		}
		p.Options = append(p.Options, o)
	}
	p.Options = append(p.Options, rules.Button{Verb: rules.TakeHit, Label: "Take the hit"})
	p.detail = strings.Join(lines, "\n")
}

// offerAnswers is for a question that is no attack.
func (p *Prompt) offerAnswers(f *rules.Fight, v rules.Viewer, asked *state.Combatant) {
	q := f.State.Question
	lines := []string{strings.TrimRight("\n❓ "+markdown.Bold(asked.Name+" has a choice.")+" "+markdown.Escape(q.Text), " ")}
	for _, o := range f.Defenses() {
		if o.Chance > 0 && (!o.Concealed || v.SeesFigures(true)) {
			o.Label += " " + percent(o.Chance)
		}
		if o.Cost != "" && o.Args == nil {
			lines = append(lines, "• "+markdown.Escape(o.Label+": "+o.Cost))
		}
		p.Options = append(p.Options, o)
	}
	if q.Default == "" || p.Options == nil {
		p.Options = append(p.Options, rules.Button{Verb: rules.TakeHit, Label: cmp.Or(q.Decline, "Decline")})
	}
	p.detail = strings.Join(lines, "\n")
}

// percent never rounds a possible thing to 0, nor an uncertain one to 100.
func percent(chance float64) string {
	n := int(math.Round(chance * 100))
	if chance > 0 && chance < 1 {
		n = min(max(n, 1), 99)
	}
	return strconv.Itoa(n) + "%"
}

// hasAttackLeft reports whether a turn has room for an attack, if only with some weapon.
func hasAttackLeft(f *rules.Fight, c *state.Combatant) bool {
	fits := func(args state.Args) bool {
		return !f.Game.Cost(f, rules.Deed{Verb: rules.Attack, Actor: c, Args: args}).Later
	}
	return fits(nil) || slices.ContainsFunc(f.System.Verb(rules.Attack).Subjects(c), func(weapon string) bool { return fits(state.Args{rules.With: weapon}) })
}
