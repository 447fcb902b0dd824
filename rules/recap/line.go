package recap

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A line is all that one combatant did in a round, or several of a kind who did alike.
type line struct {
	names    []string
	passages []*passage
	cast
}

func tellRound(r *round, style style) (blocks []string) {
	markDated(r.passages)
	r.passages = deferNotes(keepLateNotes(r.passages))
	lines := make([]*line, len(r.passages))
	for i, p := range r.passages {
		p.place, lines[i] = i, &line{[]string{p.who}, []*passage{p}, castOf(p)}
	}
	lines = gather(lines, func(l *line) string {
		switch p := l.passages[0]; { // among its own deeds, either a reaction or they would be read out of turn
		case p.reacts():
			return p.who + "\n" + p.headline.During
		case p.answers():
			return p.who + "\n" + p.headline.Actor
		}
		return l.names[0]
	})
	for _, l := range gather(lines, (*line).likeness) {
		blocks = append(blocks, l.text(style))
	}
	return blocks
}

// text has the narration, the deeds, and then the notes. Blank lines tie a narration to its own deeds.
func (l *line) text(style style) string {
	var rows []string
	for _, p := range l.passages {
		rows = append(rows, lists.Each(p.said, markdown.Narration)...)
	}
	narrated := rows != nil
	if deeds := l.deeds(); deeds != "" {
		rows = append(rows, markdown.Bold(groupName(l.names))+" "+deeds)
	}
	var notes []string
	dropPassing(l.passages)
	for _, p := range l.passages {
		for _, note := range p.asides(style) {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	text := strings.Join(append(rows, notes...), "\n")
	if narrated {
		return "\n" + text + "\n"
	}
	return text
}

// asides are the rows of a passage that are no part of its line. Warnings are told at the top instead.
func (p *passage) asides(style style) (rows []string) {
	if !p.plain() && p.headline.Text != "" && p.headline.Role != state.RoleWarning {
		row := withResults(markdown.Escape(p.headline.Text), p.outcome())
		if p.who != "" {
			row = "⚠️ " + row
		}
		rows = append(rows, row)
	} else if p.who == "" && p.outcome() != "" {
		rows = append(rows, p.outcome())
	}
	for _, e := range foldNotes(p.notes) {
		switch {
		case e.Role == state.RoleWarning:
		case e.Role == state.RoleSwerve:
			rows = append(rows, "⚠️ "+markdown.Escape(e.Text))
		case p.who == "":
			rows = append(rows, style.sentence(e.Text))
		default:
			rows = append(rows, "▸ "+style.sentence(e.Text))
		}
	}
	return rows
}

// outcome is what came of a passage that is no attack.
func (p *passage) outcome() string {
	implied := ""
	if target := p.headline.Target; strings.Contains(p.headline.Text, target) {
		implied = target
	}
	parts := []string{tellResults(p.results, p.who, implied)}
	if p.health == nil {
		for _, pool := range p.drained {
			parts = append(parts, markdown.Escape(pool.Who+" "+markdown.Signed(pool.Amount)+" "+pool.Pool))
		}
	}
	return strings.Join(lists.Without(parts, func(part string) bool { return part == "" }), "; ")
}

func withResults(doing, results string) string {
	if doing == "" || results == "" {
		return doing + results
	} else if cause, ok := strings.CutPrefix(doing, "takes damage"); ok && strings.HasPrefix(results, "takes ") {
		return results + cause
	}
	return doing + ": " + results
}

// A clause is one part of a line: some moves, the attacks on one target, or anything else.
type clause struct {
	role    state.EventRole
	text    string // of an attack, its target
	results []*result
	several bool // it ends in a list of targets
	closed  bool // of an attack: a power has been used since, on which later attacks may rest
}

var toSquare = regexp.MustCompile(` to(ward)? [A-Z]+\d+$`)

func (l *line) clauses() (clauses []*clause) {
	for _, p := range l.passages {
		next := &clause{role: p.headline.Role, text: withResults(p.doing(), p.outcome())}
		if next.role == state.RoleAttack {
			next.text, next.results = p.headline.Target, slices.Clone(p.results)
		} else if p.results != nil {
			next.role = "" // a move that hurt is not folded away
			next.several = slices.ContainsFunc(p.results, func(r *result) bool { return r.target != p.results[0].target })
		}
		if p.headline.Text == "" && p.results != nil && p.results[0].target != "" && p.results[0].target != p.who {
			next.text = "→ " + next.text // a reaction, or what is left of a deed after one
		}
		same := slices.IndexFunc(clauses, func(c *clause) bool { return c.role == next.role && c.text == next.text && !c.closed })
		if next.role != state.RoleAttack && strings.HasPrefix(next.text, "uses ") {
			for _, c := range clauses {
				c.closed = c.role == state.RoleAttack
			}
		}
		switch last := len(clauses) - 1; {
		case !p.plain() || next.text == "" || p.headline.Role == state.RoleWarning && p.results == nil:
		case same >= 0 && next.role == state.RoleAttack && slices.ContainsFunc(next.results, hasFallen): // the fall is told last
			next.results = append(clauses[same].results, next.results...)
			clauses = append(slices.Delete(clauses, same, same+1), next)
		case same >= 0 && (next.role == state.RoleAttack || p.results == nil && next.role != state.RoleMove):
			clauses[same].results = append(clauses[same].results, next.results...)
		case next.role == state.RoleMove && last >= 0 && !p.headline.Opens && toSquare.MatchString(clauses[last].text) && toSquare.MatchString(next.text):
			next.text = toSquare.ReplaceAllString(clauses[last].text, toSquare.FindString(next.text)) // it goes on after a reaction
			clauses[last] = next
		case next.role == state.RoleMove && last >= 0 && clauses[last].role == state.RoleMove && p.headline.Trace != nil:
			clauses[last] = next
		default:
			clauses = append(clauses, next)
		}
	}
	if busy := lists.Without(clauses, func(c *clause) bool { return c.text == "waits" }); len(busy) > 0 {
		return busy
	}
	return clauses
}

// deeds is the line after its name.
func (l *line) deeds() string {
	clauses := l.clauses()
	if len(l.names) > 1 {
		return l.groupDeeds(clauses)
	}
	return tellClauses(clauses, l.names[0])
}

func tellClauses(clauses []*clause, who string) string {
	var b strings.Builder
	for i, c := range clauses {
		text := c.text
		if c.role == state.RoleAttack {
			text = withResults("→ "+markdown.Escape(c.text), tellResults(c.results, who, c.text))
		}
		switch {
		case i == 0:
		case clauses[i-1].several && c.role != state.RoleAttack: // or it would read as the last target's deed
			b.WriteString("; then ")
		case clauses[i-1].role != state.RoleMove:
			b.WriteString("; ")
		case c.role == state.RoleAttack:
			b.WriteString(" ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(text)
	}
	return b.String()
}
