package script

import (
	"math"
	"slices"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/state"
)

func askSteps() []stepKind {
	return []stepKind{{name: "ask", form: "ask: who", keys: append([]string{"text", "kind", "answers", "avoided", "otherwise"}, namedAskKeys...), compile: compileAsk,
		help: "waits for one of some `answers`, or for a standing order; if the answer cancels, the steps under `avoided` are done and the rule stops. " +
			"With a `name` it is no defense, and can be put to anyone: `choices` are plain words, `among` has someone `chosen` from a group, " +
			"`decline` labels that button, and with a `default` there is none"}}
}

// A question is an ask step.
type question struct {
	who       func(*Machine) *state.Combatant
	text      text
	kind      func(*Machine) string
	answers   []*action
	avoided   step
	otherwise step

	// Of a question that is no defense.
	name     state.VerbName
	decline  text
	fallback state.VerbName
	among    func(*Machine) []*state.Combatant
	picked   *variable // who of those is chosen
}

// A reply is what a stored task's question hears as it is resumed.
type reply struct {
	listing bool           // only its legal answers are wanted
	legal   []rules.Button // and these are they
	dropped bool           // someone has fallen or left, so it was never answered
	deed    *rules.Deed
}

func compileAsk(s scope, c *clause) step {
	q := &question{who: s.optional(c.value, Combatant, "target").combatant, text: s.message(c.keys["text"])}
	kind := s.optional(c.keys["kind"], Word, "if(given(power), magic, weapon is ranged, ranged, melee)")
	if kind.fixed && !slices.Contains(state.AttackKinds, state.AttackKind(kind.word(nil))) {
		s.unknown(c.keys["kind"], "kind of attack", kind.word(nil), []string{"melee", "ranged", "magic"})
	}
	q.kind, q.answers = kind.word, s.answers(c.keys["answers"])
	s.readTopic(q, c.keys)
	if q.answers == nil {
		s.wrong("ask needs answers, as in “answers: [dodge, parry]”.")
	}
	q.avoided, q.otherwise = s.block(c.keys["avoided"]), s.block(c.keys["otherwise"])
	return q.run
}

// answers finds the actions that a list names, or compiles those that are written in place.
func (s scope) answers(n *gamefile.Node) (answers []*action) {
	for _, p := range s.named(n) {
		name := state.VerbName(keyOf(p.Key.Text))
		if !absent(p.Value) {
			answers = append(answers, s.answerInPlace(p))
		} else if a := s.action(name); a != nil && a.verb.When&rules.InAnswer != 0 {
			answers = append(answers, a)
		} else {
			var expected []string
			for _, a := range s.actions {
				if a.verb.When&rules.InAnswer != 0 {
					expected = append(expected, string(a.verb.Name))
				}
			}
			s.unknown(p.Key, "action with “when: answer” called", p.Key.Text, expected)
			answers = append(answers, &action{})
		}
	}
	return answers
}

// Where a question can pause: at the question itself, in what follows it, or in the answer of some index from firstAnswer.
const (
	atQuestion = iota
	inAvoided
	inOtherwise
	firstAnswer
)

func (q *question) run(m *Machine) signal {
	stage := m.position()
	if stage == atQuestion {
		var sig signal
		stage, sig = q.hear(m)
		if sig != next {
			return m.leave(sig, atQuestion)
		}
	}
	if i := stage - firstAnswer; i >= 0 && i < len(q.answers) {
		sig := q.answer(m, q.answers[i])
		if sig != cancelled {
			return m.leave(sig, stage)
		}
		stage = inAvoided
	}
	if stage != inAvoided {
		return m.leave(q.otherwise(m), inOtherwise)
	}
	if sig := q.avoided(m); sig != next {
		return m.leave(sig, inAvoided)
	}
	return stopped
}

// hear gives the stage that the answer leads to, or pauses until there is one.
func (q *question) hear(m *Machine) (stage int, sig signal) {
	heard, asked := m.reply, q.who(m)
	m.reply = nil
	switch {
	case heard != nil && heard.listing && q.name != "":
		heard.legal = q.namedOptions(m, asked)
		return 0, paused
	case heard != nil && heard.listing:
		heard.legal = q.options(m, asked, nil)
		return 0, paused
	case heard != nil && heard.dropped:
		return q.dropped(m)
	case heard != nil:
		return q.chosen(m, asked, heard.deed, false)
	case q.name != "":
		return q.hearNamed(m, asked)
	}
	if m.answersAtOnce() {
		return q.answerAtOnce(m, asked)
	}
	i := slices.IndexFunc(q.answers, func(a *action) bool { return q.allows(m, asked, a) })
	switch {
	case i < 0 || m.hurried || m.Step == nil && m.guess == nil:
		m.letWord(m.std.answer, "")
		return inOtherwise, next
	case m.guess != nil:
		m.letWord(m.std.answer, q.answers[i].word)
		return firstAnswer + i, next
	}
	q.put(m, asked)
	return 0, paused
}

// dropped ends the whole task if its actor is out of the fight, and otherwise only what was about the one asked.
func (q *question) dropped(m *Machine) (int, signal) {
	if m.actorIsOut() {
		return 0, failed
	}
	if q.name != "" {
		m.let(m.std.answer, none)
		return inOtherwise, next
	}
	return 0, stopped
}

func (m *Machine) actorIsOut() bool {
	actor := m.get(m.std.actor).Combatant
	return actor == nil || !actor.Able()
}

func notAnAnswer(what string) error {
	return rules.Refuse("%s does not answer this. Use one of the buttons, or /take-hit.", what)
}

func (q *question) chosen(m *Machine, asked *state.Combatant, d *rules.Deed, checked bool) (int, signal) {
	if d.Verb == rules.TakeHit {
		m.letWord(m.std.answer, "")
		return inOtherwise, next
	}
	i := slices.IndexFunc(q.answers, func(a *action) bool { return a.verb.Name == d.Verb })
	if i < 0 && q.name != "" {
		m.Fail(rules.Refuse("That does not answer this. %s", rules.AnswersHint(q.namedOptions(m, asked))))
		return 0, failed
	}
	if i < 0 {
		m.Fail(notAnAnswer(m.Fight.System.Command(d.Verb)))
		return 0, failed
	}
	if !checked {
		m.Fail(q.legal(m, asked, q.answers[i]))
	}
	m.Fail(q.bindChosen(m, d))
	if m.err != nil {
		return 0, failed
	}
	m.letWord(m.std.answer, q.answers[i].word)
	q.answers[i].bindOptions(m, d.Args)
	return firstAnswer + i, next
}

func (q *question) put(m *Machine, asked *state.Combatant) {
	m.game.LastTag++
	put := state.Question{Defender: asked.ID, Attacker: asked.ID, Kind: state.AttackKind(q.kind(m)), Tag: m.game.LastTag}
	if actor := m.get(m.std.actor).Combatant; actor != nil {
		put.Attacker = actor.ID
	}
	if target := m.Target(); target != nil && target != asked && put.Attacker != asked.ID {
		put.Defender, put.Asked = target.ID, asked.ID
	}
	if m.telling {
		put.Text = q.text.plain(m)
	}
	m.Step.Put(put)
	m.pause = Task{Variables: m.variables(), Asking: true, Tag: put.Tag}
}

var errCannotAnswer = rules.Refuse("Someone who is down, or loses their turns, cannot answer.")

// legal refuses an answer that the one asked may not give.
func (q *question) legal(m *Machine, asked *state.Combatant, a *action) error {
	if asked == nil || q.name == "" && rules.CannotAct(asked) {
		return errCannotAnswer
	}
	outer, _ := m.enter()
	m.letCombatant(m.std.me, asked)
	err := m.try(a.check)
	if err == nil && a.toAnswer != nil {
		err = m.try(plainly(a.toAnswer.check))
	}
	m.exit(outer, next)
	return err
}

// allows is legal where nobody reads why not.
func (q *question) allows(m *Machine, asked *state.Combatant, a *action) bool {
	silent := m.silent
	m.silent = true
	err := q.legal(m, asked, a)
	m.silent = silent
	return err == nil
}

// try runs steps that only check, and gives their refusal without failing the task.
func (m *Machine) try(check step) error {
	if m.err != nil {
		return m.err
	}
	playing, telling := m.Step, m.telling
	m.Step, m.telling = nil, false
	check(m)
	err := m.err
	m.Step, m.telling, m.err = playing, telling, nil
	return err
}

// passes is try where nobody reads the refusal.
func (m *Machine) passes(check step) bool {
	silent := m.silent
	m.silent = true
	err := m.try(check)
	m.silent = silent
	return err == nil
}

func (q *question) answer(m *Machine, a *action) signal {
	outer, fresh := m.enter()
	if fresh {
		m.letCombatant(m.std.me, q.who(m))
		if a.toAnswer != nil {
			a.toAnswer.pay(m)
		}
	}
	sig := m.counted(a.body)
	if sig == stopped {
		sig = next
	}
	return m.exit(outer, sig)
}

// chanceSteps rounds away what an appraisal and floating point leave, so that equal odds tie and 52.5% is not shown as 52%.
const chanceSteps = 1e9

// options adds to a list the legal answers: each plainly, and then with each choice of its options.
func (q *question) options(m *Machine, asked *state.Combatant, options []rules.Button) []rules.Button {
	legal := lists.Among(q.answers, func(a *action) bool { return q.allows(m, asked, a) })
	for _, a := range legal {
		outer, _ := m.enter()
		m.letCombatant(m.std.me, asked)
		m.concealed = false
		plain := rules.Button{Verb: a.verb.Name, Label: a.label, Cost: a.price(m), Manual: !a.auto(m)}
		if !m.Fight.IsQuiet() || len(legal) > 1 || plain.Cost != "" { // else no order turns on it
			plain.Chance = math.Round(m.expect(a.steps, forChances, a.chance)*chanceSteps) / chanceSteps
		}
		plain.Concealed, plain.Untried = m.concealed, a.untried && plain.Chance == 1
		options = append(options, plain)
		if !m.Fight.IsQuiet() { // the rest are never chosen unasked
			options = append(options, a.refinements(m, plain)...)
		}
		m.exit(outer, next)
	}
	return options
}

// Defenses lists the legal answers to a question, by going down to where its task waits.
func (g *Game) Defenses(f *rules.Fight, q state.Question) []rules.Button {
	heard := reply{listing: true}
	if i := g.taskOf(q); i >= 0 {
		_ = g.resume(f, nil, g.Tasks[i], &heard) // with no answer listed, taking the hit tells of it
	}
	return heard.legal
}

// Defend goes on with the task that asked.
func (g *Game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	i := g.taskOf(q)
	if i < 0 {
		return nil
	}
	err := g.resume(s.Fight, s, g.takeTask(i), &reply{deed: &d})
	if err == nil {
		g.resumeBehind(s)
	}
	return err
}
