package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
)

// A trackerNote is a few words beside a combatant in the tracker.
type trackerNote struct {
	holds  func(*Machine) bool
	text   text
	secret bool // for the GM alone
}

func (c *compiler) readTracker(n *gamefile.Node) {
	items := slices.Concat(c.items(n), c.harmNotes(n))
	c.tracker = make([]trackerNote, len(items))
	c.declare("done", Truth)
	for i, item := range items {
		k := keys{"text": item}
		if item.Kind == gamefile.Map {
			k = c.keys(item, "if", "text", "secret")
		}
		c.later(func() {
			s := c.scope(item)
			c.tracker[i] = trackerNote{holds: s.optional(k["if"], Truth, "yes").truth, text: s.message(k["text"]), secret: s.flag(k["secret"])}
		})
	}
}

// words are empty unless the note holds. Machine.concealed then says whether they show a pool of the GM's.
func (note *trackerNote) words(m *Machine) string {
	if !note.holds(m) {
		return ""
	}
	m.concealed = false
	return note.text.whole(m)
}

// View lists the order, with the file's notes.
func (g *Game) View(f *rules.Fight) rules.View {
	rows := g.program.turns.order.rows(g, f)
	for i := range rows {
		if !f.IsQuiet() {
			g.Annotate(f, &rows[i])
		}
	}
	return rules.View{Rows: rows}
}

// Annotate adds the file's notes to a row. One that shows a pool of the GM's is for the GM alone,
// and the players' are those of a fight with nobody secret.
func (g *Game) Annotate(f *rules.Fight, row *rules.Row) {
	status := g.host.TurnStatus(f, row.Who)
	var notes, gmNotes []string
	if row.Note != "" {
		notes = append(notes, row.Note)
	}
	c := g.begin(f, nil)
	c.letCombatant(c.std.me, row.Who)
	c.bind([]Binding{{"done", Truth, Yes(status.Done)}})
	for _, note := range g.program.tracker {
		whole := note.words(c.Machine)
		public := whole
		if c.secrets {
			c.unseeing(row.Who, func() { public = note.words(c.Machine) })
		}
		if note.secret || c.concealed {
			public = ""
		}
		if public != "" {
			notes = append(notes, public)
		}
		switch {
		case whole == "" || whole == public:
		case public == "":
			gmNotes = append(gmNotes, whole)
		default:
			gmNotes = append(gmNotes, "in truth "+whole)
		}
	}
	_ = c.end() // the tracker is drawn whatever a note does
	if status.Busy && g.surprised(f, row.Who) {
		notes = append(notes, "surprised")
	}
	row.Note, row.GMNote = strings.Join(notes, " · "), strings.Join(gmNotes, " · ")
}
