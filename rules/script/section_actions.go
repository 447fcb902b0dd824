package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

var actionKeys = []string{"help", "label", "when", "with", "target", "range", "options", "spends", "cost", "hint", "require", "check",
	"headline", "by-side", betweenFightsKey, "reveals", "button", "urgent", "auto", "chance", "price"}

var commandName = regexp.MustCompile(`^[\pL\d][\pL\d-]{0,31}$`)

func (c *compiler) readActions(n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		a := c.readAction(p, rules.OnTurn)
		if a == nil {
			continue
		}
		c.actions, c.routines[a.name] = append(c.actions, a), &a.routine
		c.later(func() { c.scope(p.Key).compileAction(a) })
	}
}

// answerInPlace is an answer that is written under its question. Those of one name share their command.
func (s scope) answerInPlace(p gamefile.Pair) *action {
	a := s.readAction(p, rules.InAnswer)
	if a == nil {
		return &action{}
	}
	s.inner().compileAction(a)
	if !slices.ContainsFunc(s.inPlace, func(other *action) bool { return other.verb.Name == a.verb.Name }) {
		s.inPlace = append(s.inPlace, a)
	}
	return a
}

// readAction reads all but an action's formulas and steps. It gives nil for one of base.yaml that this game has no use for.
func (c *compiler) readAction(p gamefile.Pair, when rules.When) *action {
	name := keyOf(p.Key.Text)
	if !commandName.MatchString(name) {
		c.fault(p.Key, "“%s” cannot be an action's name. Use up to 32 letters, digits and hyphens.", p.Key.Text)
		return nil
	}
	a := &action{verb: rules.Verb{Name: state.VerbName(name), When: when}}
	a.name, a.word = "action "+name, p.Key.Text
	a.keys, a.written = c.split(p.Value, actionKeys...)
	k := a.keys
	a.label = cmp.Or(c.text(k["label"]), title(strings.ReplaceAll(name, "-", " ")))
	a.verb.Help, a.verb.BySide = cmp.Or(c.text(k["help"]), a.label), c.flag(k["by-side"])
	a.verb.BetweenFights = c.flag(k[betweenFightsKey])
	if k["label"] != nil {
		a.verb.Label = a.label
	}
	if k["when"] != nil {
		a.verb.When = c.readWhen(k["when"])
	}
	c.addWord(name)
	if !c.readMeans(a, p.Value != nil && p.Value.File == baseName) {
		return nil
	}
	c.readAim(a)
	c.readOptions(a)
	c.notePurpose(a)
	return a
}

func (c *compiler) readWhen(n *gamefile.Node) (when rules.When) {
	moments := map[string]rules.When{"turn": rules.OnTurn, "answer": rules.InAnswer, "any-time": rules.AnyTime, "gm": rules.ByGM}
	for _, word := range c.texts(n) {
		when |= moments[c.choice(scalar(word, n), "value of when", "turn", "answer", "any-time", "gm")]
	}
	if when&(rules.AnyTime|rules.ByGM) != 0 && when != rules.AnyTime && when != rules.ByGM {
		c.fault(n, "any-time and gm go with nothing else.")
	}
	return cmp.Or(when, rules.OnTurn)
}

// readMeans reads what an action is done with, and reports whether the game has any such thing.
func (c *compiler) readMeans(a *action, inherited bool) bool {
	words := c.texts(a.keys["with"])
	for _, word := range words {
		kind := sheet.EntryKind(keyOf(word))
		switch {
		case kind == "movement":
			a.means = byMovement
		case slices.Contains(c.entryKinds(), kind):
			a.kinds = append(a.kinds, kind)
		case !inherited:
			expected := []string{"movement"}
			for _, known := range c.entryKinds() {
				expected = append(expected, string(known))
			}
			c.unknown(a.keys["with"], "kind of entry", word, expected)
		}
	}
	switch {
	case a.kinds == nil:
		return !inherited || words == nil || a.means == byMovement
	case a.verb.Name == rules.Equip:
		a.means = byEquipping
	case slices.Contains(a.kinds, sheet.Weapon):
		a.means = byWeapon
	default:
		a.means = byPower
	}
	return true
}

func (c *compiler) readAim(a *action) {
	usual := noTarget
	if a.means == byWeapon || a.verb.Name == rules.Attack || a.verb.When == rules.OnTurn && a.means == byItself && c.needsTarget(&gamefile.Node{Pairs: a.written}, map[string]bool{}) {
		usual = oneEnemy
	} else if a.verb.When == rules.OnTurn && a.means == byItself && c.book.Source.Native == nil && c.sweeps(a.written) {
		usual = optionalSeveral
	} else if n := a.keys["range"]; a.verb.When == rules.OnTurn && a.means == byItself && !absent(n) && !isNone(n) {
		usual = anyOne
	}
	ways := []string{string(usual), string(noTarget), string(oneEnemy), string(anyOne), string(optionalOne), string(several), string(optionalSeveral), string(atSquare)}
	a.aim = aim(c.choice(a.keys["target"], "value of target", ways...))
	c.checkAim(a)
	if a.aim == atSquare {
		a.takeSquare()
	}
}

// params are the options of an action's command, the commonest first.
func (a *action) params(bonus bool) (params []rules.Param) {
	switch a.means {
	case byMovement:
		params = rules.MoveVerb.Params
	case byEquipping:
		params = rules.EquipVerb.Params
	case byPower:
		params = slices.Clone(rules.UseVerb.Params)
		if a.verb.Name == rules.Cast {
			params = slices.Clone(rules.CastVerb.Params)
		}
		params[0].Entries = a.kinds
	case byWeapon:
		params = append(a.aim.params(), rules.WithParam)
	case byItself:
		params = a.aim.params()
	}
	params = slices.Clone(params)
	if a.verb.AtSquare {
		params = append(params, rules.SquareParam)
	}
	for _, o := range a.options {
		if known := rules.FindParam(params, o.Name); known != nil {
			*known = o.Param
		} else if o.Name == rules.Bonus {
			bonus = true
		} else {
			params = append(params, o.Param)
		}
	}
	ranged := a.means == byWeapon || a.means == byItself && a.aim != noTarget && a.verb.When != rules.ByGM
	for _, p := range []rules.Param{rules.DistanceParam, rules.BonusParam, rules.ForceParam} {
		if wanted := ranged && p.Name != rules.Bonus || bonus && p.Name == rules.Bonus; wanted && rules.FindParam(params, p.Name) == nil {
			params = append(slices.Clip(params), p)
		}
	}
	return params
}

func (s scope) compileAction(a *action) {
	k := a.keys
	s.reads = new(reads)
	s.kind, s.toMe = string(a.verb.Name), a.verb.When == rules.InAnswer
	if a.verb.When&rules.InAnswer == 0 {
		s.unrolled = new(true)
	}
	var payments []step
	checks := []step{a.aiming()}
	if a.means == byPower && a.verb.When != rules.InAnswer {
		checks = append(checks, plainly(a.checkUsable))
	}
	checks = append(checks, s.requirements(k["require"])...)
	if k["check"] != nil {
		checking := s.inner()
		checking.pure = true
		checks = append(checks, framed(nil, new(checking.block(k["check"]))))
	}
	checks = append(checks, s.attempt(a)...)
	a.prices, a.spends = nil, s.spends(a)
	for _, p := range s.pairs(k["cost"]) {
		cost := s.cost(p.Key, p.Value, k["hint"])
		a.prices, checks = append(a.prices, cost), append(checks, plainly(cost.check))
		if b := cost.budget; b != nil && b.main && s.native == nil && a.verb.When&rules.OnTurn != 0 && (k["spends"] == nil || isNone(k["spends"]) || a.budget == b) {
			a.budget, a.points = b, &cost
		} else {
			payments = append(payments, plainly(cost.pay))
		}
	}
	a.check = sequence(checks...)
	a.steps = sequence(a.aiming(), s.stepsBeside(actionKeys, a.written))
	if a.verb.When == rules.InAnswer {
		a.body = sequence(append(payments, a.steps)...)
	} else {
		opening := slices.Concat([]step{a.aiming(), s.opening(a), s.leftOutNote(a)}, s.hostSpends(a), payments, []step{s.announce("action", (*Machine).Me), framed(nil, &a.steps), s.announce("after-action", (*Machine).Me)})
		a.body = sequence(opening...)
	}
	a.toAnswer = s.answerSpends(a)
	s.compileAnswer(a)
	if k["button"] != nil {
		a.button = s.formula(k["button"], Truth).truth
	}
	if k["urgent"] != nil {
		a.urgent, s.urgent = s.formula(k["urgent"], Truth).truth, append(s.urgent, a)
	}
	a.verb.Params = a.params(s.reads.bonus)
}

// answersInFull reports whether an action's own keys say what it costs and does as an answer. A game's Go prices its powers.
func (s scope) answersInFull(a *action) bool {
	return a.verb.When == rules.InAnswer || a.verb.When&rules.InAnswer != 0 && (s.native == nil || a.means != byPower)
}

// answerSpends is the kind of action that an answer spends, as a cost: it has no turn to take that from.
func (s scope) answerSpends(a *action) *cost {
	n := a.keys["spends"]
	switch {
	case !s.answersInFull(a):
	case a.points != nil:
		a.budget.offTurn = true
		return a.points
	case absent(n) || isNone(n):
	case slices.Contains(s.turns.budgets, a.budget):
		kind := s.cost(n, nil, a.keys["hint"])
		a.budget.offTurn, a.prices = true, slices.Insert(a.prices, 0, kind)
		return &kind
	case a.budget != nil || !variableName.MatchString(keyOf(n.Text)):
		s.fault(n, "an answer spends a kind of action by its name, as in “spends: reaction”. To give up a turn, use end-turn.")
	}
	return nil
}

// requirements are conditions, each with the refusal that follows if it does not hold.
func (s scope) requirements(n *gamefile.Node) (checks []step) {
	for _, p := range s.named(n) {
		k := keys{"refuse": p.Value}
		if p.Value.Kind == gamefile.Map {
			k = s.keys(p.Value, "refuse", "hint")
		}
		test, why := s.formula(p.Key, Truth), s.refusalText(k["refuse"], k["hint"])
		if why.empty() {
			why = literal("That needs: " + p.Key.Text + ".")
		}
		checks = append(checks, plainly(func(m *Machine) {
			holds := test.truth(m)
			if m.secrets {
				holds = m.asKnownTo(m.Me(), &test, holds)
			}
			if !holds {
				m.Fail(why.refusal(m))
			}
		}))
	}
	return checks
}

// attempt lets features refuse an action, and then checks its range.
func (s scope) attempt(a *action) []step {
	if a.verb.When == rules.InAnswer {
		return nil
	}
	against := s.announce("attempt-against", (*Machine).Target)
	checks := []step{s.announce("attempt", (*Machine).Me)}
	if against != nil && a.means != byPower { // a power's are heard as it is aimed
		checks = append(checks, eachTarget(against))
	}
	if a.verb.AtSquare && isNone(a.keys["range"]) {
		return append(checks, a.checkingSquare(nil))
	}
	if a.means == byPower || a.aim == noTarget || a.verb.When == rules.ByGM || isNone(a.keys["range"]) {
		return checks
	}
	reach := constant(sheet.MaxNumber)
	switch n := a.keys["range"]; {
	case n == nil && a.means == byWeapon:
		reach = s.optional(nil, Number, "weapon.range")
	case n == nil && a.verb.Name == rules.Attack:
		reach = constant(0)
	case n != nil && lower(n.Text) != "sight":
		reach = s.formula(n, Number)
	}
	if a.verb.AtSquare {
		checks = append(checks, a.checkingSquare(reach.number))
	}
	return append(checks, eachTarget(plainly(func(m *Machine) {
		if m.deed != nil {
			within := max(whole(reach.number(m)), 0)
			m.noteRange(m.deed, m.Target(), within)
			m.Fail(m.Fight.CheckRange(*m.deed, m.Target(), within))
		}
	})))
}

// eachTarget checks the one target in place, and several each in a frame.
func eachTarget(check step) step {
	return func(m *Machine) signal {
		targets := m.get(m.std.targets).Group
		if len(targets) <= 1 && m.Target() != nil {
			return check(m)
		}
		for _, target := range targets {
			if sig := m.forTarget(target, check); sig != next {
				return sig
			}
		}
		return next
	}
}

func (s scope) compileAnswer(a *action) {
	a.priced = s.message(a.keys["price"])
	a.auto = s.optional(a.keys["auto"], Truth, "yes").truth
	passed := func(m *Machine) bool { return m.guess.passed }
	switch {
	case a.keys["chance"] != nil:
		passed = s.formula(a.keys["chance"], Truth).truth
	case !s.answersInFull(a):
	case mentions(a.written, "cancel"):
		a.steps = passingIfCancelled(a.steps)
	default:
		has := func(kind string) bool { return s.leadsTo(&gamefile.Node{Pairs: a.written}, map[string]bool{}, kind) }
		a.untried = !has("roll") && !has("cancel")
	}
	a.chance = func(m *Machine) float64 { return truthValue(passed(m)) }
	s.compileOptions(a)
}

// passingIfCancelled has an answer's chance be that of avoiding what was asked, whichever outcomes do that.
func passingIfCancelled(steps step) step {
	return func(m *Machine) signal {
		sig := steps(m)
		if m.guess != nil {
			m.guess.passed = sig == cancelled
		}
		return sig
	}
}
