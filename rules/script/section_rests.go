package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// restDieRule is played for each die that a short rest spends.
const restDieRule = "rest-die"

// readRests reads how many rounds each rest takes, and the pool of dice that a short one may spend.
func (c *compiler) readRests(n *gamefile.Node) {
	k, rests := c.keys(n, string(sheet.ShortRest), string(sheet.LongRest), "hour", "dice"), &c.system.Rests
	rests.Short, rests.Long = c.integer(k[string(sheet.ShortRest)]), c.integer(k[string(sheet.LongRest)])
	rests.Hour = max(c.integer(k["hour"]), 0)
	if rests.Short < 0 || rests.Long < rests.Short {
		c.fault(n, "short and long are the rounds that each rest takes, and a long one is no shorter.")
	}
	moments := map[sheet.RestKind]*moment{sheet.ShortRest: c.moment("short-rest"), sheet.LongRest: c.moment("long-rest")}
	rests.Play = func(s *rules.Step, who *state.Combatant, kind sheet.RestKind) {
		gameOf(s.Fight).trigger(s, moments[kind], who, func(c call, r *routine) {
			c.hurried = true
			c.play(r)
		})
		asNotes(s)
	}
	before := c.moment("before-long-rest")
	rests.MayBegin = func(s *rules.Step, who *state.Combatant, sickness string) (may bool) {
		may = true
		gameOf(s.Fight).trigger(s, before, who, func(c call, r *routine) {
			c.hurried = true
			c.letWord(c.std.effect, sickness)
			may = c.run(r) != cancelled
			s.Fail(c.end())
		})
		return may
	}
	if absent(k["dice"]) {
		return
	}
	pool, rule := c.fields[keyOf(c.text(k["dice"]))], c.rules[restDieRule]
	switch {
	case pool == nil || !pool.IsPool():
		c.unknown(k["dice"], "pool", k["dice"].Text, c.poolNames())
	case rule == nil:
		c.fault(k["dice"], "dice needs a rule called %s, which says what one of them does.", restDieRule)
	default:
		rests.Dice = pool.Name
		c.called["do "+restDieRule] = true
		rests.SpendDie = func(s *rules.Step, who *state.Combatant) error {
			defer asNotes(s)
			return gameOf(s.Fight).Run(s, restDieRule, who)
		}
	}
}

// asNotes puts a rest's rolls and falls into sentences, which are all that is told of it.
func asNotes(s *rules.Step) {
	for i, e := range s.Resolution.Events {
		if r := e.Roll; r != nil {
			figures := slices.Compact([]string{inline(r.Sum), markdown.Number(r.Sum.Total)})
			e.Text = strings.TrimSuffix(r.Label+" "+strings.Join(figures, " = ")+" → "+r.Verdict, " → ") + "."
		} else if e.Kind != state.EventDown {
			continue
		}
		s.Resolution.Events[i] = state.Event{Kind: state.EventNote, Text: e.Text}
	}
}

// readLasting reads what a field says of rests and of the library.
func (c *compiler) readLasting(f *sheet.Field, k keys) {
	f.Lasts, f.Quiet, f.ByName = c.flag(k["lasts"]), c.flag(k["quiet"]), c.flag(k["by-name"])
	f.RestoredBy = sheet.RestKind(c.choice(k["rest"], "rest", string(sheet.LongRest), string(sheet.ShortRest), string(sheet.NoRest)))
	if k["rest"] != nil && !f.IsPool() {
		c.fault(k["rest"], "only a pool is refilled by a rest. To change %s, give a feature “on: long-rest”.", f.Name)
	}
	if f.Lasts && f.Kind != sheet.Number {
		c.fault(k["lasts"], "lasts is for a number. A pool lasts anyway.")
	}
}

// compileHeld has a sheet hold an optional stat that nobody gave it, while a formula of what was typed holds.
func (c *compiler) compileHeld(f *sheet.Field, n *gamefile.Node) {
	if absent(n) {
		return
	}
	s := c.scope(n)
	s.sheet = true
	holds := s.formula(n, Truth).truth
	value := func(m *Machine) sheet.Value { return sheet.Value{N: int(Yes(holds(m)).N)} }
	f.Held = func(stats sheet.Stats) bool {
		return onSheet(func(stat sheet.Stat) sheet.Value { return stats[stat] }, value).N == 1
	}
}
