package script

import (
	"cmp"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An action is a verb, with the steps that check it and those that play it.
type action struct {
	routine // its opening, its costs, and its steps
	verb    rules.Verb
	label   string
	word    string // its name as the file has it
	means   means
	kinds   []sheet.EntryKind
	aim     aim
	options []option

	keys    keys
	written []gamefile.Pair

	check  step
	steps  step
	priced text // what it spends, where that is no pool
	prices []cost
	points *cost // its price in the kind of action that it spends, if that is not just one
	riders []*offer
	spends func(*Machine) *budget
	budget *budget                // what that gives, unless a formula decides
	reach  func(*Machine) float64 // of a move

	toAnswer *cost               // the kind of action that it spends as an answer
	auto     func(*Machine) bool // of an answer: whether a standing order may pick it
	chance   func(*Machine) float64
	untried  bool                // it has no roll, and does not cancel
	button   func(*Machine) bool // it has a button of its own in the post
	urgent   func(*Machine) bool // default tactics do it before all else
}

// means is what an action is done with, which decides what the engine checks and announces for it.
type means int

const (
	byItself means = iota
	byWeapon
	byPower
	byMovement
	byEquipping
)

// aim says whom an action takes as its target.
type aim string

const (
	noTarget        aim = "none"
	oneEnemy        aim = "one" // anyone who can be attacked
	anyOne          aim = "anyone"
	optionalOne     aim = "optional"
	several         aim = "several"
	optionalSeveral aim = "optional-several"
)

func (a aim) params() []rules.Param {
	p := rules.TargetParam
	p.Required, p.Many = a == oneEnemy || a == anyOne || a == several, a == several || a == optionalSeveral
	if a == noTarget {
		return nil
	}
	return []rules.Param{p}
}

func (p *program) action(name state.VerbName) *action {
	for _, a := range p.actions {
		if lists.Same(a.verb.Name, name) {
			return a
		}
	}
	return nil
}

// bind gives an action's steps their variables, or refuses what the engine's own rules forbid.
func (a *action) bind(m *Machine, d *rules.Deed) error {
	m.deed = d
	targets := d.Targets
	if a.aim == oneEnemy {
		if _, err := d.Victim(); err != nil {
			return err
		}
	}
	switch a.means {
	case byWeapon:
		weapon, err := m.weaponOf(d)
		if err != nil {
			return err
		}
		m.letEntry(m.std.weapon, weapon)
	case byPower:
		p, err := m.Fight.CheckPower(*d)
		if err != nil {
			return err
		}
		targets = p.Targets
		m.letEntry(m.std.power, m.prepared(d.Actor, &p.Entry))
		m.let(m.std.aim, Value{Square: p.Aim})
	case byItself:
		if a.aim == optionalOne && targets == nil {
			targets = alone(d.Actor)
		}
	default:
	}
	a.bindActor(m, d.Actor, targets)
	a.bindOptionsOf(m, d)
	if len(d.Args) > 0 && len(targets) > 0 && a.means != byMovement && d.Arg(rules.Distance) != "" {
		m.let(m.std.distance, Value{Word: d.Arg(rules.Distance), Combatant: d.Actor})
		m.letGroup(m.std.distant, targets)
	}
	if d.FromGroup {
		m.letNumber(m.std.fromGroup, truthValue(true))
	}
	return m.err
}

func (m *Machine) weaponOf(d *rules.Deed) (*sheet.Entry, error) {
	if armory, ok := m.game.host.(Armory); ok {
		weapon, err := armory.Weapon(m.Fight, *d)
		return m.entryOf(d.Actor, weapon.Name), err
	}
	if with := d.Arg(rules.With); with == "" || with == d.Actor.Holding {
		return m.entryOf(d.Actor, d.Actor.Holding), nil
	}
	weapon, err := m.Fight.Weapon(*d)
	if err != nil {
		return nil, err
	}
	return m.entryOf(d.Actor, weapon.Name), nil
}

func (a *action) bindActor(m *Machine, actor *state.Combatant, targets []*state.Combatant) {
	m.letCombatant(m.std.me, actor)
	m.letCombatant(m.std.actor, actor)
	m.letWord(m.std.action, string(a.verb.Name))
	if len(targets) > 0 {
		m.letGroup(m.std.targets, targets)
		m.letCombatant(m.std.target, targets[0])
	}
}

// bindChoice is bind for a choice that may be out of reach, or whose weapon is not in hand.
func (a *action) bindChoice(m *Machine, actor *state.Combatant, choice rules.Choice) {
	a.bindActor(m, actor, alone(m.Fight.Combatant(choice.Target)))
	a.bindEntry(m, actor, choice.Entry)
	a.bindOptions(m, choice.Args)
}

// bindEntry takes what a choice names: a weapon, a power, or the value of the action's first option.
func (a *action) bindEntry(m *Machine, actor *state.Combatant, name string) {
	switch {
	case a.means == byWeapon:
		m.letEntry(m.std.weapon, m.entryOf(actor, cmp.Or(name, actor.Holding)))
	case a.means == byPower:
		m.letEntry(m.std.power, m.entryOf(actor, name))
	case name != "":
		for i := range a.options {
			if o := &a.options[i]; o.Name == a.verb.Subject().Name {
				o.bind(m, name)
			}
		}
	}
}

// checkMeans refuses a move or a change of equipment that the engine would.
func (a *action) checkMeans(m *Machine, d *rules.Deed) (err error) {
	switch a.means {
	case byMovement:
		_, err = m.Fight.CheckMove(*d, rules.Flat(a.stride(m)))
	case byEquipping:
		err = m.Fight.CheckEquip(*d)
	default:
	}
	return err
}

func (a *action) stride(m *Machine) int { return max(whole(a.reach(m)), 0) }

// opening announces an action. For a move, or a change of equipment, that is all there is to do.
func (s scope) opening(a *action) step {
	n := a.keys["headline"]
	headline := s.message(n)
	switch {
	case a.means == byMovement:
		a.reach = s.stride(a.keys["range"])
		return s.movement(a, headline)
	case a.means == byEquipping:
		return opens(func(m *Machine) { m.Fail(m.Step.Equip(*m.deed)) })
	case isNone(n):
		return nil
	case a.means == byPower:
		reveals := s.optional(a.keys["reveals"], Truth, "hostile").truth
		return opens(func(m *Machine) {
			if m.Me().Secret && reveals(m) {
				m.Step.Reveal(m.Me())
			}
			m.announcePower(headline)
			if p := m.power(); m.Fight.SpendsUse(*m.deed, p.Entry) {
				m.Step.SpendPower(p)
			}
		})
	case a.means == byWeapon && n == nil && a.verb.Name == rules.Attack:
		return opens(openAttack)
	case n == nil:
		headline = s.message(scalar(a.usualHeadline(), s.at))
	}
	reveals := s.optional(a.keys["reveals"], Truth, map[bool]string{true: "yes", false: "no"}[a.strikes()]).truth
	return opens(func(m *Machine) {
		if me := m.Me(); me != nil && me.Secret && reveals(m) {
			m.Step.Reveal(me)
		}
		headline.tell(m, (*rules.Step).Headline)
	})
}

// strikes reports whether an action is an attack on anyone, whatever it is called.
func (a *action) strikes() bool {
	return a.aim == oneEnemy || a.verb.Sweeps || a.verb.Harms && a.verb.When == rules.OnTurn && a.aim != noTarget && a.aim != optionalOne
}

func openAttack(m *Machine) {
	me, target, weapon := m.Me(), m.Target(), m.get(m.std.weapon).Entry
	if target != nil && weapon != nil {
		m.Step.OpenAttack(me, target, *weapon)
		return
	}
	m.Step.Reveal(me)
	m.Step.Headline("%s attacks", me)
}

func opens(open func(*Machine)) step {
	return func(m *Machine) signal {
		if m.deed != nil && m.playing() {
			open(m)
		}
		return next
	}
}

// escapedLabel is the label as it is written in a text.
func (a *action) escapedLabel() string {
	return strings.NewReplacer("{", "{{", "}", "}}").Replace(a.label)
}

func (a *action) usualHeadline() string {
	label := a.escapedLabel()
	switch {
	case a.verb.When == rules.ByGM:
		return "The GM: " + label
	case a.verb.Name == rules.Attack:
		return "{me} attacks {target}"
	case a.aim == noTarget:
		return "{me} uses " + label
	case a.aim == several || a.aim == optionalSeveral:
		return "{me} uses " + label + "{if(any(targets), ' on {targets}')}"
	}
	return "{me} uses " + label + " on {target}"
}

// announcePower gives a power its headline. doing stands between the user and the power's name.
func (m *Machine) announcePower(doing text) {
	if !m.telling {
		return
	}
	p, words := m.power(), "uses"
	if p.Kind == sheet.Spell {
		words = "casts"
	}
	m.Step.Announce(p, cmp.Or(doing.plain(m), words))
	_, about := m.Step.Acting()
	m.letGroup(m.std.about, about)
}

// price says in words what an answer would spend.
func (a *action) price(m *Machine) string {
	if !a.priced.empty() {
		return a.priced.plain(m)
	}
	return priceText(m, a.prices)
}
