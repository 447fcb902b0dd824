package script

import (
	"strings"

	"riposte/rules/state"
)

func (s scope) display(k keys, label string) display {
	d := display{label: s.message(k["label"]), versus: s.message(k["versus"])}
	if k["label"] == nil {
		d.label = literal(label)
	}
	if k["by"] != nil {
		d.by = new(s.formula(k["by"], Combatant))
	} else if strings.HasPrefix(s.on, "turn-") || strings.HasPrefix(s.on, "round-") || s.on == "ready" || s.on == "fight-start" { // no headline has named anyone
		d.by = new(s.optional(nil, Combatant, "me"))
	}
	return d
}

// report names the roller, unless that is the actor, whom the headline has named.
func (d *display) report(m *Machine, shown state.Roll, again string) {
	roller := m.Me()
	named := roller != m.get(m.std.actor).Combatant
	if d.by != nil {
		roller = d.by.combatant(m)
		named = roller != nil
	}
	shown.Label, shown.Versus = d.label.inRoll(m), d.versus.inRoll(m)
	if again != "" {
		shown.Label += " with " + again
	}
	switch {
	case !m.playing():
	case named && roller != nil:
		m.Step.Report(roller, shown)
	default:
		m.Step.Report(nil, shown)
	}
}

func compileShow(s scope, c *clause) step {
	number, d, verdict := s.formula(c.value, Number), s.display(c.keys, ""), s.message(c.keys["verdict"])
	var against *expr
	if c.keys["against"] != nil {
		against = new(s.formula(c.keys["against"], Number))
	}
	if number.random || against != nil && against.random {
		s.wrong("show rolls no dice. Use roll, or name the dice with let first.")
	}
	return plainly(func(m *Machine) {
		if !m.telling {
			return
		}
		shown := state.Roll{Sum: number.working(m), Verdict: verdict.inRoll(m)}
		if against != nil {
			bar := m.work(against)
			shown.Against, shown.Concealed = bar.Working, bar.Concealed
		}
		d.report(m, shown, "")
	})
}
