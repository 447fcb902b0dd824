package recap

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// news is what changed: who fell, who is badly hurt, and what now threatens.
func news(rounds []*round, style style) string {
	var names []string
	latest := map[string]state.Event{}
	for _, r := range rounds {
		for _, p := range r.passages {
			for _, e := range p.health {
				name := fallen(e)
				if e.Pool != nil {
					name = e.Pool.Who
				}
				was, known := latest[name]
				if !known {
					names = append(names, name)
				}
				if e.Pool == nil || e.Pool.Amount > 0 || e.Pool.Amount < 0 && was.Kind != state.EventDown {
					latest[name] = e
				} else {
					latest[name] = was
				}
			}
		}
	}
	var down, hurt, rows []string
	for _, name := range names {
		if e := latest[name]; e.Kind == state.EventDown {
			down = append(down, name)
		} else if e.Pool != nil && badly(e.Pool) != "" {
			hurt = append(hurt, markdown.Escape(name)+" "+badly(e.Pool))
		}
	}
	if len(down) == 1 {
		rows = append(rows, "💀 "+markdown.Bold(down[0])+" is down.")
	} else if down != nil {
		rows = append(rows, "💀 "+markdown.Bold(strings.Join(foldNames(down), ", "))+" are down.")
	}
	if hurt != nil {
		rows = append(rows, "🩸 "+strings.Join(hurt, ", "))
	}
	var warnings []string
	for _, r := range rounds {
		for _, p := range r.passages {
			warnings = append(warnings, p.warnings(style, slices.Contains(down, p.headline.Actor))...)
		}
	}
	rows = append(rows, slices.Compact(warnings)...)
	if rows == nil {
		return ""
	}
	return strings.Join(rows, "\n") + "\n"
}

// badly says how low a pool is, if it is at half or less.
func badly(p *state.PoolChange) string {
	if !p.Concealed && 2*p.To <= p.Max {
		return figures(p)
	} else if p.Word == rules.HealthWord(0.5) || p.Word == rules.HealthWord(0.25) {
		return p.Word
	}
	return ""
}

// warnings gives one that does not begin with a name its headline, as it is read apart from that.
// Such a one that rests on its actor threatens no more if the actor has fallen.
func (p *passage) warnings(style style, actorFell bool) (rows []string) {
	if p.headline.Role == state.RoleWarning {
		rows = append(rows, "❗ "+style.sentence(p.headline.Text)+".")
	}
	for _, e := range p.notes {
		if e.Role != state.RoleWarning {
			continue
		}
		if p.headline.Text != "" && (e.Subject == "" || !strings.HasPrefix(e.Text, e.Subject)) {
			if actorFell && strings.Contains(e.Text, p.headline.Actor) {
				continue
			}
			e.Text = p.headline.Text + ". " + e.Text
		}
		rows = append(rows, "❗ "+style.sentence(e.Text))
	}
	return rows
}

// A style sets a game's conditions in bold.
type style struct{ conditions map[string]bool }

func newStyle(conditions []state.Condition) style {
	s := style{map[string]bool{}}
	for _, name := range lists.Words(conditions) {
		s.conditions[name] = true
	}
	return s
}

var word = regexp.MustCompile(`[\pL-]+`)

func (s style) sentence(plain string) string {
	return word.ReplaceAllStringFunc(markdown.Escape(plain), func(w string) string {
		if s.conditions[w] {
			return "**" + w + "**"
		}
		return w
	})
}
