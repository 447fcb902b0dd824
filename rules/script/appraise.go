package script

import (
	"riposte/rules"
	"riposte/rules/state"
)

// A guess is an appraisal under way. The same steps are run again and again with nothing changed,
// each time with other outcomes for their rolls, until every likely way has been followed.
type guess struct {
	forks    []fork // the rolls of the way being followed
	at       int    // how many of them have been met in this run
	repeated int    // up to that many, it does as an earlier one did
	p        float64
	precision

	thrown throws  // of the latest roll
	passed bool    // that had its first outcome
	harm   float64 // dealt to enemies on this way, less that to friends
	side   state.Side
	sweep  *sweep // only where it is asked whom an area catches
}

type fork struct{ taken, of int }

// A precision bounds an appraisal.
type precision struct {
	least float64 // a way that is less likely ends at its next roll
	ways  int     // that are followed; the rest count as those
}

// Tactics only compare one choice with another, where a button's figure is read.
var (
	forTactics = precision{least: 0.04, ways: 64}
	forChances = precision{least: 1e-12, ways: 1024}
)

func (g *guess) follow(prospects []prospect) prospect {
	if len(prospects) == 0 {
		return prospect{}
	}
	if g.p < g.least {
		return likeliest(prospects)
	}
	if g.at == len(g.forks) {
		g.forks = append(g.forks, fork{of: len(prospects)})
	}
	o := prospects[min(g.forks[g.at].taken, len(prospects)-1)]
	g.at++
	g.p *= o.p
	return o
}

func likeliest(prospects []prospect) (best prospect) {
	for _, o := range prospects {
		if o.p > best.p {
			best = o
		}
	}
	return best
}

// advance turns to the next way, and reports whether there is one.
func (g *guess) advance() bool {
	for i := min(g.at, len(g.forks)) - 1; i >= 0; i-- {
		if g.forks[i].taken+1 < g.forks[i].of {
			g.forks[i].taken++
			g.forks, g.repeated = g.forks[:i+1], i+1
			return true
		}
	}
	return false
}

// expect gives the mean of a figure over the ways that some steps can go. Nothing changes, not even a variable.
func (m *Machine) expect(body step, how precision, figure func(*Machine) float64) float64 {
	outer, playing, telling, path, heard := m.guess, m.Step, m.telling, m.path, m.reply
	g := m.newGuess(how)
	silent := m.silent
	m.guess, m.Step, m.telling, m.path, m.reply, m.silent = g, nil, false, nil, nil, true
	from := len(m.kept)
	for i := m.task; i < m.top; i++ {
		m.kept = append(m.kept, m.bindings[i].Value)
	}
	mean, followed := 0.0, 0.0
	for range how.ways {
		g.at, g.p, g.passed, g.harm = 0, 1, true, 0
		frame, _ := m.enter()
		if m.counted(body) != failed {
			mean += g.p * figure(m)
		}
		m.exit(frame, next)
		for i, kept := range m.kept[from:] {
			m.bindings[m.task+i].Value = kept
		}
		followed, m.err = followed+g.p, nil
		if m.steps > MaxSteps || !g.advance() {
			break
		}
	}
	m.kept, m.guesses = m.kept[:from], append(m.guesses, g)
	m.guess, m.Step, m.telling, m.path, m.reply, m.silent = outer, playing, telling, path, heard, silent
	return mean / followed
}

func (m *Machine) newGuess(how precision) *guess {
	var g *guess
	if spare := len(m.guesses) - 1; spare >= 0 {
		g, m.guesses = m.guesses[spare], m.guesses[:spare]
	} else {
		g = new(guess)
	}
	*g = guess{forks: g.forks[:0], precision: how}
	if me := m.Me(); me != nil {
		g.side = me.Side
	}
	return g
}

// Appraise gives the damage that a choice can be expected to do, by the very steps that would play it.
func (g *Game) Appraise(f *rules.Fight, who *state.Combatant, choice rules.Choice, _ float64) (rules.Choice, float64) {
	appraise := func() rules.Finding { return rules.Finding{Worth: g.appraise(f, who, &choice)} }
	if !who.Cached() {
		g.forgetTrail()
		return choice, appraise().Worth
	}
	m := g.machineOfRun(f)
	memo := m.memoOf(who, &choice, itsWorth, 0)
	answer, known := m.recall(memo)
	if !known {
		answer = m.remember(memo, who, appraise)
	}
	return choice, answer.Worth
}

func (g *Game) appraise(f *rules.Fight, who *state.Combatant, choice *rules.Choice) float64 {
	a := g.program.action(choice.Verb)
	if a == nil {
		return 0
	}
	c := g.begin(f, nil)
	a.bindChoice(c.Machine, who, *choice)
	worth := c.expect(a.steps, forTactics, func(m *Machine) float64 { return m.guess.harm })
	_ = c.end() // what cannot be played is worth nothing, and Check says why
	return worth
}
