package recap

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A passage is a headline and what came of it, or what befell someone between deeds.
type passage struct {
	headline state.Event // with no text, if there is none
	who      string      // whose line tells it; empty for the table's own news
	place    int         // in its round
	said     []string
	results  []*result
	drained  []*state.PoolChange // others' pools that are not vital
	notes    []state.Event
	health   []state.Event // vital pools and falls, in order
}

func newPassage(e state.Event) *passage {
	p := &passage{who: cmp.Or(e.Subject, e.Actor)}
	p.headline.Actor, p.headline.During = e.Actor, e.During
	switch {
	case e.Kind == state.EventHeadline:
		p.headline = e
	case befalls(e):
		p.who = e.During
	case e.Roll != nil:
		p.who = cmp.Or(e.Actor, e.Roll.By)
	case e.Pool != nil:
		p.who = cmp.Or(e.Actor, e.Pool.Who)
	}
	return p
}

// befalls reports whether an event is a save or a wound that someone comes by in their own turn, from another's area or the like.
func befalls(e state.Event) bool {
	switch {
	case e.During == "":
		return false
	case e.Roll != nil:
		return e.Roll.By == e.During || e.Target == e.During && !isTest(e.Roll, false)
	}
	return e.Pool != nil && e.Pool.Who == e.During
}

// reacts reports whether the passage is a deed done in another's turn.
func (p *passage) reacts() bool {
	return p.headline.Text != "" && p.headline.During != "" && p.who == p.headline.Actor && !p.headline.Opens
}

// answers reports whether the passage is someone's answer to a question that another's deed has asked.
func (p *passage) answers() bool {
	return p.headline.Text != "" && p.headline.Actor != "" && p.who != p.headline.Actor && p.headline.Role == "" && p.plain()
}

// takes reports whether an event that is no headline goes on with the passage.
func (p *passage) takes(e state.Event) bool {
	switch {
	case e.Kind == state.EventSay || e.Kind == state.EventDown:
		return true
	case e.Actor != p.headline.Actor || e.During != p.headline.During || !p.concerns(e):
		return false
	}
	return e.Actor != "" || p.who == newPassage(e).who
}

// concerns is false of a third party's roll or wound, if the headline is someone's answer to another's deed,
// and of what the doer does next, if the headline only says that someone appears.
func (p *passage) concerns(e state.Event) bool {
	if p.headline.Text == "" || p.headline.Actor == "" || p.who == p.headline.Actor {
		return true
	} else if p.headline.Role == state.RoleWarning && e.Subject == p.headline.Actor {
		return false
	}
	name := ""
	if e.Roll != nil {
		name = e.Roll.By
	} else if e.Pool != nil {
		name = e.Pool.Who
	}
	return name == "" || name == p.who || name == p.headline.Actor
}

func (p *passage) add(e state.Event, beforePool bool) {
	switch {
	case e.Kind == state.EventHeadline || e.Role == state.RoleWorking:
	case e.Kind == state.EventSay:
		p.said = append(p.said, e.Text)
	case e.Kind == state.EventDown:
		p.health = append(p.health, e)
		if r := p.lastOn(fallen(e)); r != nil {
			r.fell = true
		}
	case e.Roll != nil && isTest(e.Roll, beforePool):
		p.addTest(e)
	case e.Roll != nil:
	case e.Pool != nil && e.Pool.Vital:
		p.health = append(p.health, e)
		p.addPool(e.Pool)
	case e.Pool != nil && e.Pool.Who != p.who:
		p.drained = append(p.drained, e.Pool)
	case e.Pool == nil:
		p.notes = append(p.notes, e)
	}
}

// fallen is whom an EventDown is about.
func fallen(e state.Event) string { return cmp.Or(e.Subject, strings.TrimSuffix(e.Text, " is down.")) }

// isTest tells a roll that decides something from damage, whose verdict is its type.
func isTest(roll *state.Roll, beforePool bool) bool {
	if roll.Verdict == "" {
		return false
	}
	return roll.Against != nil || roll.Concealed || !beforePool && roll.Label != "Damage" && roll.Label != "takes"
}

func (p *passage) addTest(e state.Event) {
	roll := e.Roll
	if roll.By != "" && roll.By != cmp.Or(p.headline.Actor, p.who) {
		p.addDefense(roll)
		return
	}
	next := &result{target: cmp.Or(e.Target, aimOf(roll.Label)), label: roll.Label, verdict: plainVerdict(roll.Verdict), named: p.headline.Text == ""}
	next.attack = p.headline.Role == state.RoleAttack
	first := slices.IndexFunc(p.results, func(r *result) bool { return r.label != "" })
	if first < 0 {
		if harmed := p.lastOn(next.target); harmed == nil || harmed.pool == nil || next.hit() || next.missed() { // or else it follows from the harm
			p.results = append(p.results, next)
		}
		return
	}
	last := p.results[len(p.results)-1]
	switch {
	case strings.HasPrefix(roll.Label, last.label+" with "): // the same roll, after something was spent on it
		last.verdict = next.verdict
	case firstWord(roll.Label) == firstWord(p.results[first].label):
		p.results = append(p.results, next)
	case isCritical(roll.Verdict):
		last.verdict = next.verdict
	case roll.By != "" || next.named:
		next.target, next.named = p.who, true
		p.results = append(p.results, next)
	}
}

// addDefense leaves out what is rolled after the harm is done, as a note tells of anything that it changes.
func (p *passage) addDefense(roll *state.Roll) {
	r := p.resultOn(roll.By)
	if r.pool != nil {
		return
	}
	r.defense = plainVerdict(roll.Verdict)
	if r.defense == "success" || r.defense == "failure" {
		r.defense = strings.ToLower(roll.Label) + " " + r.defense
	} else if p.headline.Text == "" && roll.By == p.who { // no headline says what it was against
		r.defense = roll.Label + ": " + r.defense
	}
}

func (p *passage) addPool(change *state.PoolChange) {
	r := p.resultOn(change.Who)
	if r.named || r.pool != nil && (r.amount > 0) != (change.Amount > 0) {
		r = &result{target: change.Who}
		p.results = append(p.results, r)
	}
	r.pool, r.amount = change, r.amount+change.Amount
}

// resultOn finds the result that a defense or a wound belongs to, or begins one.
func (p *passage) resultOn(name string) *result {
	for _, r := range slices.Backward(p.results) {
		if !r.missed() && (r.target == name || r.target == "" && r.hit()) {
			r.target = name
			return r
		}
	}
	if r := p.lastOn(name); r != nil {
		return r
	}
	r := &result{target: name, attack: p.headline.Role == state.RoleAttack}
	p.results = append(p.results, r)
	return r
}

func (p *passage) lastOn(name string) (last *result) {
	for _, r := range p.results {
		if r.target == name && (last == nil || r.pool != nil || last.pool == nil) {
			last = r
		}
	}
	return last
}

// aimOf reads the target in a label such as "Attack on Orc".
func aimOf(label string) string {
	if name, ok := strings.CutPrefix(label, "On "); ok {
		return name
	}
	_, name, _ := strings.Cut(label, " on ")
	return name
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// doing is the headline without its subject, in Markdown.
func (p *passage) doing() string {
	if rest, ok := strings.CutPrefix(p.headline.Text, p.who+" "); ok {
		return markdown.Escape(rest)
	}
	return ""
}

// plain reports whether the passage is a headline that begins with its subject, and so can be a clause of a line.
func (p *passage) plain() bool { return p.who != "" && (p.headline.Text == "" || p.doing() != "") }

// onlyNotes reports whether nothing is done or suffered in the passage.
func (p *passage) onlyNotes() bool {
	return p.headline.Text == "" && p.results == nil && p.health == nil && p.drained == nil && p.said == nil
}
