package script

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A question with a name is no defense. It has its own standing order, and anyone can be asked it, even the fallen.

var namedAskKeys = []string{"name", "choices", "among", "decline", "default"}

// maxAnswers leaves one of a message's buttons for declining.
const maxAnswers = 24

// readTopic tells the game what standing orders can name: a question, or else its defenses.
func (s scope) readTopic(q *question, k keys) {
	if !absent(k["name"]) {
		s.readNamed(q, k)
		return
	}
	for _, key := range namedAskKeys {
		if k[key] != nil {
			s.wrong("a question with %s needs a name, by which /orders knows it, as in “name: bargain”.", key)
		}
	}
	for _, a := range q.answers {
		if !slices.Contains(s.system.OwnDefenses, a.verb.Name) {
			s.system.OwnDefenses = append(s.system.OwnDefenses, a.verb.Name)
		}
	}
}

// checkAnswer refuses a word that "answer" is compared with, and that no question has for one.
func (s scope) checkAnswer(word string) {
	if word == "" || !s.wrote(s.at) {
		return
	}
	s.finally(func() {
		answers := lists.Only(slices.Concat(s.actions, s.inPlace), func(a *action) bool { return a.verb.When&rules.InAnswer != 0 })
		if !slices.ContainsFunc(answers, func(a *action) bool { return string(a.verb.Name) == keyOf(word) }) {
			s.unknown(s.at, "answer", word, lists.Each(answers, func(a *action) string { return a.word }))
		}
	})
}

// withParams gives a verb the options of another answer of its name. One that either lacks is not required.
func withParams(params, more []rules.Param) []rules.Param {
	for _, p := range more {
		if rules.FindParam(params, p.Name) == nil {
			p.Required = false
			params = lists.With(params, p)
		}
	}
	return params
}

// readNamed reads what only a question with a name has.
func (s scope) readNamed(q *question, k keys) {
	label := s.text(k["name"])
	q.name, q.decline = state.VerbName(keyOf(label)), s.message(k["decline"])
	for _, word := range s.texts(k["choices"]) {
		q.answers = append(q.answers, s.answerInPlace(gamefile.Pair{Key: scalar(word, k["choices"])}))
	}
	if k["among"] != nil {
		q.readAmong(s, k)
	}
	topic := rules.Topic{Name: q.name, Label: title(label), Answers: []state.VerbName{}}
	for _, a := range q.answers {
		topic.Answers = append(topic.Answers, a.verb.Name)
	}
	switch {
	case len(q.answers) > maxAnswers:
		s.wrong("a question has at most %d answers, so that each has a button.", maxAnswers)
	case k["default"] != nil && k["decline"] != nil:
		s.wrong("a question with a default cannot be declined. Leave out one of default and decline.")
	case k["default"] != nil && len(q.answers) > 0:
		q.fallback = q.answers[0].verb.Name
		if word := keyOf(s.text(k["default"])); word != "first" {
			q.fallback = state.VerbName(s.choice(k["default"], "answer", lists.Words(topic.Answers)...))
		}
	}
	if q.among != nil {
		topic.Answers = topic.Answers[:0]
	}
	s.addTopic(topic, k["name"])
}

// readAmong makes the question's one answer, which takes a target.
func (q *question) readAmong(s scope, k keys) {
	if q.answers != nil {
		s.wrong("among chooses a combatant, and goes with no answers or choices. Ask twice.")
	}
	q.among = s.formula(k["among"], Group).group
	a := s.answerInPlace(gamefile.Pair{Key: k["name"]})
	a.verb.Params = []rules.Param{rules.TargetParam}
	q.answers = []*action{a}
	q.picked = s.local("chosen", Combatant)
}

// addTopic lets /orders name a question or a feature. Questions of one name share their orders.
func (c *compiler) addTopic(topic rules.Topic, at *gamefile.Node) {
	known := c.system.Topic(topic.Name)
	switch {
	case !commandName.MatchString(string(topic.Name)) || slices.Contains(state.AttackKinds, state.AttackKind(topic.Name)):
		c.fault(at, "“%s” cannot name a question. Use up to 32 letters, digits and hyphens, and no kind of attack.", topic.Label)
	case known == nil:
		players := c.file.Get("orders").Get("players")
		topic.Added = players != nil && players.File != at.File && c.book.Source.Native == nil && c.system.PlayerOrder != state.AskFirst
		c.system.Topics = append(c.system.Topics, topic)
	default:
		known.Answers = append(known.Answers, lists.Without(topic.Answers, func(a state.VerbName) bool { return slices.Contains(known.Answers, a) })...)
	}
}

// namedQuestion is a question to me that is still to be given its name and text. It is dropped if an actor who stands now falls.
func (m *Machine) namedQuestion(asked *state.Combatant) state.Question {
	q := state.Question{Attacker: asked.ID, Defender: asked.ID, Fallen: asked.Down}
	actor := m.get(m.std.actor).Combatant
	if actor == nil || !actor.Able() || m.Fight.Combatant(actor.ID) == nil {
		return q
	}
	q.Attacker = actor.ID
	if actor.Side != asked.Side && m.Target() == asked {
		q.Kind = state.Melee
		if weapon := m.get(m.std.weapon).Entry; m.get(m.std.power).Entry != nil {
			q.Kind = state.Magic
		} else if weapon != nil && weapon.Has(sheet.Range) {
			q.Kind = state.Ranged
		}
	}
	return q
}

// settle has standing orders answer a named question on the spot, and otherwise puts it and gives nil.
// An answer is told, unless it is one that announces itself.
func (m *Machine) settle(q state.Question, legal []rules.Button, words func() string, announces func(state.VerbName) bool) *rules.Deed {
	answer, settled := m.Fight.AnswerByOrders(q, legal, m.Step != nil && !m.hurried)
	if !settled {
		m.game.LastTag++
		q.Tag, q.Text = m.game.LastTag, words()
		m.Step.Put(q)
		m.pause = Task{Variables: m.variables(), Asking: true, Tag: q.Tag}
		return nil
	}
	if m.telling && m.playing() && (announces == nil || !announces(answer.Verb)) {
		m.Step.TellAnswer(q, answer, false)
	}
	return &rules.Deed{Verb: answer.Verb, Args: answer.Args}
}

func (q *question) hearNamed(m *Machine, asked *state.Combatant) (stage int, sig signal) {
	if asked == nil || m.Fight.Combatant(asked.ID) == nil || m.Step == nil && m.guess == nil {
		return q.chosen(m, asked, &rules.Deed{Verb: rules.TakeHit}, false)
	}
	put := m.namedQuestion(asked)
	put.Name, put.Default = q.name, q.fallback
	if m.telling {
		put.Decline = q.decline.plain(m)
	}
	answer := m.settle(put, q.namedOptions(m, asked), func() string { return q.text.plain(m) }, nil)
	if answer == nil {
		return 0, paused
	}
	return q.chosen(m, asked, answer, false)
}

// namedOptions lists the legal answers. Unless the file says when, auto spends nothing that the player has not allowed.
func (q *question) namedOptions(m *Machine, asked *state.Combatant) (options []rules.Button) {
	if q.among != nil {
		for _, c := range q.candidates(m) {
			options = append(options, rules.Button{Verb: q.name, Label: c.Name, Args: state.Args{rules.Target: c.Name}})
		}
		return options[:min(len(options), maxAnswers)]
	}
	for _, a := range q.answers {
		if q.legal(m, asked, a) != nil {
			continue
		}
		from := m.mark()
		m.place(m.std.me, from).Combatant = asked
		*m.place(m.std.allowed, from) = Yes(m.allows(asked, q.name))
		plain := rules.Button{Verb: a.verb.Name, Label: a.label, Manual: !q.picks(m, a)}
		if m.Step == nil && m.guess == nil { // a person is to read them
			m.concealed = false
			if a.keys["chance"] != nil {
				plain.Chance = m.expect(a.steps, forChances, a.chance)
			}
			plain.Cost, plain.Concealed = a.price(m), m.concealed
		}
		options = append(append(options, plain), a.refinements(m, plain)...)
		m.unbind(from)
	}
	return options[:min(len(options), maxAnswers)]
}

// picks reports whether auto may give an answer. Where there is a default, it is given unless the file says otherwise.
func (q *question) picks(m *Machine, a *action) bool {
	if a.keys["auto"] != nil {
		return a.auto(m)
	}
	return q.fallback == "" && (m.get(m.std.allowed).N != 0 || !anyScarce(m, a.prices))
}

func anyScarce(m *Machine, costs []cost) bool {
	return slices.ContainsFunc(costs, func(p cost) bool { return p.scarce(m) })
}

// allows reports whether what is scarce may be spent on a topic for someone who is not asked.
func (m *Machine) allows(c *state.Combatant, topic state.VerbName) bool {
	return c.OwnedByGM() || m.Fight.IsQuiet() || m.Fight.Table.Orders[c.ID].Auto || m.Fight.NamedOrder(c, topic) == state.Auto
}

// candidates leaves out the secret, as everyone reads the buttons.
func (q *question) candidates(m *Machine) []*state.Combatant {
	return m.Fight.Public().Among(q.among(m))
}

// bindChosen takes whom an answer names.
func (q *question) bindChosen(m *Machine, d *rules.Deed) error {
	if q.among == nil {
		return nil
	}
	candidates := q.candidates(m)
	i := slices.IndexFunc(candidates, func(c *state.Combatant) bool { return strings.EqualFold(c.Name, d.Args[rules.Target]) })
	if i < 0 {
		return rules.Refuse("%s is not among those to choose from: %s.", cmp.Or(d.Args[rules.Target], "That"), state.NameList(candidates))
	}
	m.letCombatant(q.picked, candidates[i])
	return nil
}
