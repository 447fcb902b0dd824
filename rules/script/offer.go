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

var offerKeys = []string{"offer", "cost", "spends", "once", "repeat", "auto", "asked", "rider", "with", "options", "while-down"}

// An offer is the terms on which a handler acts: what must hold, what it costs, and how often. Its bearer chooses it, unless it is automatic.
type offer struct {
	feature   *feature
	answer    *action         // its verb and options
	kind      sheet.EntryKind // of an entry that gives the feature, even if that is a spell or an item
	automatic bool
	whileDown bool
	rider     bool
	headlined bool
	once      string
	lastUsed  *counter // the period, if it is once in one
	times     int      // at one moment

	holds func(*Machine) bool
	auto  func(*Machine) bool // nil unless the file says
	costs []cost
	text  text
}

// hasTerms reports whether a feature's settings ask for an offer.
func hasTerms(k keys) bool {
	return slices.ContainsFunc(offerKeys, func(key string) bool { return k[key] != nil })
}

// readOffer reads all but the formulas, for one of a feature's moments.
func (c *compiler) readOffer(f *feature, k keys, moment string) *offer {
	o := &offer{feature: f, times: 1, rider: k["rider"] != nil, whileDown: c.flag(k["while-down"]) || moment == "down" && k["of"] == nil}
	o.once = c.choice(k["once"], "value of once", "", "turn", "round", "fight")
	if o.once != "" {
		o.lastUsed = c.declareCounter("(once) "+f.name, Number)
	}
	o.automatic = k["offer"] == nil && k["cost"] == nil && k["spends"] == nil && !o.rider || k["offer"] != nil && lower(c.text(k["offer"])) == "no"
	if n, isNumber := parseInteger(c.text(k["repeat"])); isNumber {
		o.times = min(max(n, 1), maxInTurn)
	} else if c.flag(k["repeat"]) {
		o.times = maxInTurn
	}
	if k["with"] != nil {
		o.kind = sheet.EntryKind(c.choice(k["with"], "kind of entry", lists.Words(c.entryKinds())...))
	}
	if o.automatic {
		return o
	}
	if onlyChecks(moment) {
		c.fault(k["on"], "nothing can be offered or paid at %s, which only checks. Use “on: action”.", moment)
	}
	name := state.VerbName(IDOf(f.name))
	o.answer = &action{verb: rules.Verb{Name: name, Label: f.name, Help: cmp.Or(c.text(k["help"]), f.name), When: rules.InAnswer, ByDo: true}, label: f.name, keys: k, aim: noTarget}
	c.readOptions(o.answer)
	o.answer.verb.Params = o.answer.params(false)
	c.inPlace = append(c.inPlace, o.answer)
	c.addTopic(rules.Topic{Name: name, Label: f.name, Unasked: o.rider || k["asked"] != nil && !c.flag(k["asked"])}, k["on"])
	c.readRider(o, k["rider"])
	return o
}

// handlerSteps compiles a handler, with its terms if it has any.
func (s scope) handlerSteps(o *offer, k keys, steps []gamefile.Pair) step {
	if o == nil {
		return s.stepsBeside(featureKeys, steps)
	}
	steps = o.compile(s, k, steps)
	body := s.stepsBeside(featureKeys, steps)
	if !o.automatic && len(o.answer.options) == 0 && !o.rider { // or what is legal may rest on the answer
		o.holds = s.unlessInVain(o.holds, steps)
	}
	return o.around(body)
}

// compile takes the condition from a handler's steps, and gives back those that are left.
func (o *offer) compile(s scope, k keys, steps []gamefile.Pair) []gamefile.Pair {
	var condition *gamefile.Node
	steps = conditionFirst(steps)
	if _, otherwise := withoutElse(steps); len(steps) > 0 && keyOf(steps[0].Key.Text) == "if" && otherwise == nil {
		condition, steps = steps[0].Value, steps[1:]
	}
	o.holds, o.costs = s.optional(condition, Truth, "yes").truth, nil
	for _, p := range s.named(k["spends"]) {
		if !slices.ContainsFunc(s.turns.budgets, func(b *budget) bool { return keyOf(b.name) == keyOf(p.Key.Text) }) {
			s.unknown(p.Key, "kind of action", p.Key.Text, lists.Each(s.turns.budgets, func(b *budget) string { return b.name }))
			continue
		}
		o.costs = append(o.costs, s.cost(p.Key, p.Value, nil))
	}
	for _, p := range s.named(k["cost"]) {
		o.costs = append(o.costs, s.cost(p.Key, p.Value, nil))
	}
	if k["auto"] != nil {
		o.auto = s.formula(k["auto"], Truth).truth
	}
	if o.automatic {
		return steps
	}
	o.headlined = alwaysHeadlines(steps)
	s.compileOptions(o.answer)
	if n := k["offer"]; !absent(n) && lower(s.text(n)) != "yes" {
		o.text = s.message(n)
	} else if s.subject == s.std.damage {
		o.text = s.message(scalar("The damage stands at {max(damage, 0)}.", s.at))
	} else if s.on == "before-move" {
		o.text = s.message(scalar("{subject} is about to move.", s.at))
	}
	return steps
}

// alwaysHeadlines reports whether some steps have a headline that no condition stands before.
func alwaysHeadlines(steps []gamefile.Pair) bool {
	for _, p := range steps {
		switch keyOf(p.Key.Text) {
		case "if":
			return false
		case "headline":
			return true
		case "then":
			return p.Value != nil && slices.ContainsFunc(p.Value.Items, func(step *gamefile.Node) bool { return alwaysHeadlines(step.Pairs) })
		}
	}
	return false
}

// entry is the bearer's own that gives it the feature, if any.
func (o *offer) entry(c *state.Combatant) *sheet.Entry {
	if o.kind == "" {
		return o.feature.entryOn(c)
	}
	for i := range c.Entries {
		if e := &c.Entries[i]; (strings.EqualFold(e.Name, o.feature.name) || e.From == o.feature.name) && e.Kind == o.kind {
			return e
		}
	}
	return nil
}

func (o *offer) borneBy(c *state.Combatant) bool {
	if o.kind == "" {
		return o.feature.borneBy(c)
	}
	return c != nil && o.entry(c) != nil
}

func (o *offer) bind(m *Machine, bearer *state.Combatant) {
	m.letEntry(m.std.this, o.entry(bearer))
	m.let(m.std.free, none)
	o.feature.bindBearer(m, bearer)
	if e := m.get(m.std.this).Entry; e != nil {
		m.letEntry(m.std.entry, e)
	}
}

// period tells one turn, or one round, from the next.
func (o *offer) period(m *Machine) float64 {
	switch o.once {
	case "turn":
		return float64(m.Fight.State.Turn%sheet.MaxNumber + 1)
	case "round":
		return float64(m.Fight.State.Round + 1)
	}
	return 1
}

func (o *offer) tooSoon(m *Machine, c *state.Combatant) bool {
	return o.once != "" && m.game.Counts.find(c.ID, o.lastUsed).n == o.period(m)
}

// payable reports whether me can pay, and has not had it too lately.
func (o *offer) payable(m *Machine) bool {
	me, e := m.Me(), m.get(m.std.this).Entry
	if o.once != "" && m.noting() {
		m.noteOf(o, me, func(m *Machine, me *state.Combatant) reading { return readTruth(o.tooSoon(m, me)) })
	}
	switch {
	case o.tooSoon(m, me):
		return false
	case e != nil && !o.automatic && (rules.UsedUp(e) || me.Cooldowns[e.Name] > m.Fight.State.Round):
		return false
	}
	return !slices.ContainsFunc(o.costs, func(p cost) bool { return !p.affordable(m) })
}

func (o *offer) pay(m *Machine) {
	for i := range o.costs {
		o.costs[i].pay(m)
	}
	if !m.playing() {
		return
	}
	if o.once != "" {
		m.game.Counts.set(m.Me().ID, o.lastUsed, &Value{N: o.period(m)})
	}
	if e := m.get(m.std.this).Entry; e != nil && !o.automatic {
		m.Step.SpendPower(rules.Power{Entry: *e, User: m.Me()})
		m.Step.NoteLeftOut(*e)
	}
}

// limited reports whether using it leaves less for the rest of the fight.
func limited(e *sheet.Entry) bool {
	return e != nil && (e.Has(sheet.Uses) || e.Counted() || e.Int(sheet.Cooldown) > 0)
}

// picked reports whether auto may use it. Unless the file says when, that spends nothing which the player has not allowed.
func (o *offer) picked(m *Machine) bool {
	allowed := m.allows(m.Me(), o.answer.verb.Name)
	if o.auto != nil {
		m.letNumber(m.std.allowed, truthValue(allowed))
		return o.auto(m)
	}
	return allowed || o.once != "fight" && !limited(m.get(m.std.this).Entry) && !anyScarce(m, o.costs)
}

func (o *offer) price(m *Machine) string {
	if limited(m.get(m.std.this).Entry) || o.once == "fight" {
		return priceText(m, o.costs, "a use")
	}
	return priceText(m, o.costs)
}

// around gives a handler's steps their terms. Those of an optional one were checked as it was offered.
func (o *offer) around(body step) step {
	return sequence(func(m *Machine) signal {
		if o.automatic {
			o.bind(m, m.Me())
			if !o.holds(m) || !o.payable(m) {
				return stopped
			}
			if m.secrets && m.turnsOnSecret(new(truthExpr(o.holds)), true) {
				m.setAside(noBranch)
			}
		}
		o.pay(m)
		return next
	}, body)
}
