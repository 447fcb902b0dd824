package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// A forecast appraises the same few blows over and over. An appraisal is a function of what it reads, so for each choice
// a Run keeps a probe for everything that its steps have ever read, and the worth that went with each set of readings.
//
// Whatever follows from the Builds of those who take part costs one probe each. Any other reading of the fight by
// a step must be noted on the trail. A word of a formula is noted with no more ado: see watched.

// memory is what a Run's machine remembers.
type memory struct {
	probes     map[probeKey]*probe
	needs      map[*watchedFormula][]*variable
	memos      map[reading]*memo // by a hash of their questions
	args       hashedArgs
	answers    map[reading]rules.Finding
	summarized summarized
	seeds      reading        // counts those given out
	bare       newestBindings // for probes
	guess      guess          // stands in for an appraisal's, while its probes are asked
}

// A memo is what is known of one choice.
type memo struct {
	target state.ID
	about  inquiry

	probes   []*probe
	seed     reading // changes with the probes
	given    reading // what the latest question about it has said besides
	hopeless bool    // its steps read what no probe can ask

	last       reading
	lastAnswer rules.Finding
	foundAt    int // the Fight.Still of that, if it is hopeless
}

// An inquiry is what is asked about a choice. The answer to a check is 1 or 0.
type inquiry uint8

const (
	itsWorth  inquiry        = iota
	itsCheck                 // and after it, with each rules.Supposing
	ofSeveral = itsCheck + 4 // the same of a choice with more targets
	ofTactics = ofSeveral + 4
)

// The limits of what a Run remembers. More probes would take as long to ask as the steps themselves.
const (
	mostProbesOfChoice = 96
	mostProbes         = 20_000
	mostAnswers        = 200_000
	mostMemos          = 50_000
)

// A trail is what one appraisal has read so far.
type trail struct {
	probes    []*probe
	broken    bool // it has read something more, which cannot be kept
	ofTactics bool // it holds all that the answers to their checks and appraisals have read
}

func (t *trail) add(p *probe) {
	if !slices.Contains(t.probes, p) {
		t.probes = append(t.probes, p)
	}
	t.broken = t.broken || p == nil || len(t.probes) > mostProbesOfChoice
}

// noting reports whether readings are to be noted. Each way of an appraisal begins by repeating an earlier one.
func (m *Machine) noting() bool {
	return m.trail != nil && !m.trail.broken && (m.guess == nil || m.guess.at >= m.guess.repeated)
}

// forgetTrail keeps a Run from remembering an appraisal that has read what no probe asks.
func (m *Machine) forgetTrail() {
	if m.trail != nil {
		m.trail.broken = true
	}
}

// memoOf is nil if a choice is not to be remembered. summary is its chooser's, if that bears on the answer.
func (m *Machine) memoOf(who *state.Combatant, choice *rules.Choice, about inquiry, summary reading) *memo {
	if !who.Cached() || m.calls > 0 || m.trail != nil && !m.trail.ofTactics || !who.Build().Kept {
		return nil
	}
	mem := &m.memory
	key := summary.and(reading(who.ID)<<32 ^ reading(choice.Target)).and(reading(who.Built.Number)<<8 | reading(about))
	key = key.and(readWord(string(choice.Verb))).and(readWord(choice.Entry) + mem.args.read(choice.Args))
	found := mem.memos[key]
	if found == nil && len(mem.memos) < mostMemos {
		mem.prepare(len(m.latest))
		found = &memo{target: choice.Target, about: about}
		mem.memos[key] = found
	}
	return found
}

// hashedArgs are the latest options that a choice had, as most that have any share them.
type hashedArgs struct {
	args    state.Args
	reading reading
}

func (last *hashedArgs) read(args state.Args) reading {
	if args == nil {
		return 0
	}
	if !lists.IdenticalMaps(last.args, args) {
		*last = hashedArgs{args: args}
		for name, value := range args { // a sum is the same in any order
			last.reading += readWord(string(name)).and(0).and(readWord(value))
		}
	}
	return last.reading
}

func (mem *memory) prepare(variables int) {
	if mem.probes == nil {
		mem.probes, mem.needs, mem.answers = map[probeKey]*probe{}, map[*watchedFormula][]*variable{}, map[reading]rules.Finding{}
		mem.memos = map[reading]*memo{}
		mem.bare = make(newestBindings, variables)
	}
}

// recall gives what was found of a choice, if its probes read as they have before.
func (m *Machine) recall(memo *memo) (answer rules.Finding, known bool) {
	if memo == nil {
		return answer, false
	}
	if memo.probes == nil { // it may yet have been found since the fight last changed
		known = memo.foundAt == m.Fight.Still && memo.foundAt != 0 && memo.last == memo.given
		if known {
			m.forgetTrail()
		}
		return memo.lastAnswer, known
	}
	all, sound := m.askAll(memo)
	if sound && all != memo.last {
		answer, sound = m.memory.answers[all]
		if sound {
			memo.last, memo.lastAnswer = all, answer
		}
	}
	if sound && m.trail != nil {
		m.trail.include(memo)
	}
	return memo.lastAnswer, sound
}

// include has a trail read all that a memo's answer has.
func (t *trail) include(memo *memo) {
	t.broken = t.broken || memo == nil || memo.probes == nil
	if !t.broken {
		for _, p := range memo.probes {
			t.add(p)
		}
	}
}

// askAll folds the readings of a choice's probes into one. If any was unsound, the choice has none from now on.
func (m *Machine) askAll(memo *memo) (all reading, sound bool) {
	all, still := memo.seed+memo.given, m.Fight.Still
	for _, p := range memo.probes {
		switch {
		case p.askedAt == still && still != 0:
		case p.plain:
			p.reading, p.askedAt = p.ask(m), still
		default:
			if m.calls == 0 {
				m.game.begin(m.Fight, nil)
			}
			m.ask(p)
		}
		if p.unsound {
			memo.probes = nil
			break
		}
		all = all.and(p.reading)
	}
	if m.calls > 0 {
		_ = call{m}.end() // the readings tell of any error
	}
	return all, memo.probes != nil
}

// remember makes an appraisal or a check, and keeps its answer under all that it reads.
func (m *Machine) remember(memo *memo, who *state.Combatant, find func() rules.Finding) rules.Finding {
	outer := m.trail
	t := m.beginTrail(memo, who)
	answer := find()
	m.trail = nil
	m.keep(memo, t, answer)
	if memo != nil && memo.hopeless {
		memo.last, memo.lastAnswer, memo.foundAt = memo.given, answer, m.Fight.Still
	}
	m.trail = outer
	if outer != nil {
		outer.include(memo)
	}
	return answer
}

func (m *Machine) beginTrail(memo *memo, who *state.Combatant) *trail {
	if memo == nil || memo.hopeless {
		m.trail = nil
		return nil
	}
	m.trail = &trail{probes: slices.Clip(memo.probes), ofTactics: memo.about >= ofTactics}
	m.noteCombatant(who.ID)
	m.noteCombatant(memo.target)
	return m.trail
}

func (m *Machine) keep(memo *memo, t *trail, answer rules.Finding) {
	if t == nil {
		return
	}
	if t.broken {
		memo.probes, memo.hopeless = nil, true
		return
	}
	if len(t.probes) > len(memo.probes) {
		m.memory.seeds++
		memo.probes, memo.seed = t.probes, m.memory.seeds.and(0)
	}
	if len(m.memory.answers) == mostAnswers {
		clear(m.memory.answers)
	}
	if all, sound := m.askAll(memo); sound {
		m.memory.answers[all], memo.last, memo.lastAnswer = answer, all, answer
	}
}
