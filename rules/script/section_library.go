package script

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

var libraryKeys = []string{"stats", "help", "is", "target", "choice", "require", "cost", "urgent", "do", "struck", "effect", "feature", "features", "gives", betweenFightsKey, leftOutKey}

// A libraryEntry is what a ready entry has besides its fields.
type libraryEntry struct {
	kind    sheet.EntryKind
	name    string
	key     *gamefile.Node
	keys    keys
	pathKey int

	stats   string // with a plain value for each of its figures
	figures []*figure

	choices []string // the first is the default
	open    bool     // any other may be typed too
	check   step
	land    step // in place of the rule of that name
	struck  step
	passive *feature
	gives   []sheet.Entry

	follows map[string]bool // the rules that its steps lead to

	scarce    bool // it draws on a pool
	carried   bool // as a weapon it need not be in hand, since the game has no equipping
	automatic bool // using it would do nothing
	urgent    func(*Machine) bool
}

type libraryKey struct {
	kind sheet.EntryKind
	name string
}

// ready finds the library's part of an entry, or nil.
func (p *program) ready(e *sheet.Entry) *libraryEntry {
	if e == nil || e.From == "" {
		return nil
	}
	return p.libraryByName[libraryKey{e.Kind, e.From}]
}

// readLibrary reads entries such as "spell Bless", and the features that they bring. Their fields wait for the sheet's schema.
func (c *compiler) readLibrary(n *gamefile.Node) {
	c.libraryByName = map[libraryKey]*libraryEntry{}
	c.gatherKept(c.file)
	kinds := c.entryKinds()
	for _, p := range slices.Concat(c.named(n), c.charactersLeftOut()) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(p.Key.Text), " ")
		name, err := names.Clean(rest)
		e := &libraryEntry{kind: sheet.EntryKind(lower(kind)), name: name, key: p.Key, keys: keys{"stats": p.Value}}
		switch {
		case rest == "" || !slices.Contains(kinds, e.kind):
			c.fault(p.Key, "an entry of the library begins with its kind, as in “spell Bless”. The kinds are: %s.", strings.Join(lists.Words(kinds), ", "))
			continue
		case err != nil:
			c.fault(p.Key, "%v", err)
			continue
		case p.Value != nil && p.Value.Kind == gamefile.Map:
			e.keys = c.keys(p.Value, libraryKeys...)
		}
		e.pathKey = c.libraryKeys.add(string(e.kind)+" "+name, len(c.library))
		c.library, c.libraryByName[libraryKey{e.kind, name}] = append(c.library, e), e
		e.stats = c.readFigureFields(e)
		c.readChoice(e)
		c.leaveOutOfEntry(e)
		c.readOwnEffects(e)
		c.later(func() { c.compileEntry(e) })
	}
	for _, e := range c.library { // after all effects, which have the first claim to a name
		c.readPassive(e)
	}
	c.addChoiceOption()
}

func (c *compiler) readChoice(e *libraryEntry) {
	k := keys{"of": e.keys["choice"]}
	if n := k["of"]; n != nil && n.Kind == gamefile.Map {
		k = c.keys(n, "of", "default", "open")
	}
	e.choices, e.open = c.texts(k["of"]), c.flag(k["open"])
	if usual := c.text(k["default"]); usual != "" {
		if !e.open && !slices.Contains(e.choices, usual) {
			c.unknown(k["default"], "choice", usual, slices.Clone(e.choices))
		}
		e.choices = append([]string{usual}, slices.DeleteFunc(e.choices, func(choice string) bool { return choice == usual })...)
	}
	for _, choice := range e.choices {
		if c.words[lower(choice)] == "" {
			c.addWord(choice)
		}
	}
}

// readOwnEffects reads the features that only an effect gives: that of the entry's name, and any others.
func (c *compiler) readOwnEffects(e *libraryEntry) {
	all := c.pairs(e.keys["features"])
	if n := e.keys["effect"]; n != nil {
		all = append([]gamefile.Pair{{Key: scalar(e.name, e.key), Value: n}}, all...)
	}
	for _, p := range all {
		name, err := names.Clean(p.Key.Text)
		switch {
		case err != nil:
			c.fault(p.Key, "%v", err)
		case c.overrides(e, name):
			c.features[keyOf(name)].byEffect = true
		case c.features[keyOf(name)] != nil:
			c.fault(p.Key, "the game has a feature or a condition called %s already. Give this one another name, under features.", name)
		default:
			c.readFeature(name, p.Value).byEffect = true
		}
	}
}

// overrides reports whether a file that extends an entry's game has added a feature of some name, in place of the entry's own.
func (c *compiler) overrides(e *libraryEntry, name string) bool {
	if c.features[keyOf(name)] == nil || c.featureKey(c.file, name) == nil {
		return false
	}
	for base := c.book.Base; base != nil; base = base.Base {
		hasEntry := slices.ContainsFunc(c.named(base.merged.Get("library")), func(p gamefile.Pair) bool { return p.Key == e.key })
		if hasEntry && c.featureKey(base.merged, name) == nil {
			return true
		}
	}
	return false
}

// featureKey is where a file has some name among its features, or nil.
func (c *compiler) featureKey(file *gamefile.Node, name string) *gamefile.Node {
	features := c.pairs(file.Get("features"))
	if i := slices.IndexFunc(features, func(p gamefile.Pair) bool { return keyOf(p.Key.Text) == keyOf(name) }); i >= 0 {
		return features[i].Key
	}
	return nil
}

// givesWay reports whether a feature of an entry's name replaces the one that having the entry gives. Either way its author is told.
func (c *compiler) givesWay(e *libraryEntry, namesake *feature) bool {
	if namesake.byEffect || e.kind == sheet.Spell || e.kind == sheet.Item { // having the entry does not give the namesake
		return false
	}
	key, replaced := c.featureKey(c.file, e.name), c.overrides(e, e.name)
	switch {
	case !c.wrote(key):
	case replaced:
		c.doubt(key, "%s replaces the rules of the library's %s of that name. To keep those, give it another name.", e.name, e.kind)
	case c.featureKey(c.book.inherited(), e.name) == nil:
		c.doubt(key, "The library's %s %s has a feature of its own. Whoever has it gets both.", e.kind, e.name)
	}
	return replaced
}

// readPassive reads the feature that having the entry gives. It goes by the entry's name, or if that is taken by its kind too.
func (c *compiler) readPassive(e *libraryEntry) {
	n := e.keys["feature"]
	if n == nil {
		return
	}
	name := e.name
	if namesake := c.features[keyOf(name)]; namesake != nil {
		if c.givesWay(e, namesake) {
			return
		}
		name = string(e.kind) + " " + name
	}
	e.passive = c.readFeature(name, n)
	e.passive.name, e.passive.owner, e.passive.shadowed = e.name, e, name != e.name
}

func (c *compiler) compileEntry(e *libraryEntry) {
	s := c.scope(e.key)
	s.entry, s.kind = e, string(e.kind)
	s.local("entry", Entry)
	e.check = sequence(s.requirements(e.keys["require"])...)
	e.carried, e.automatic = c.action(rules.Equip) == nil, e.isAutomatic()
	pay := e.compileTerms(s)
	if n := e.keys["do"]; pay != nil {
		e.land = framed(e.bind, new(sequence(pay, s.inner().block(cmp.Or(n, scalar("land", e.key))))))
	} else if n != nil {
		e.land = framed(e.bind, new(s.inner().block(n)))
	}
	if n := e.keys["struck"]; n != nil {
		e.struck = s.inner().block(n)
	}
}

func (e *libraryEntry) bind(m *Machine) { m.let(m.std.entry, *m.get(m.std.power)) }

// addChoiceOption gives choice: to the actions whose entries may leave something to choose.
func (c *compiler) addChoiceOption() {
	for _, a := range c.actions {
		chooses := a.means != byEquipping && slices.ContainsFunc(c.library, func(e *libraryEntry) bool {
			return e.choices != nil && slices.Contains(a.kinds, e.kind)
		})
		if chooses && !slices.ContainsFunc(a.options, func(o option) bool { return o.Name == rules.ChoiceOption }) {
			a.options = append(a.options, option{Param: rules.ChoiceParam, variable: c.std.choice})
		}
	}
}

// choose spells what was chosen for an action's weapon or power, or else gives it the default.
func (a *action) choose(m *Machine) {
	entry := a.entryInUse(m)
	if typed := m.get(m.std.choice).Word; typed != "" && entry != nil {
		choice, err := m.Fight.System.PickChoice(*entry, typed)
		m.Fail(err)
		m.letWord(m.std.choice, choice)
	} else if ready := m.game.program.ready(entry); ready != nil && ready.choices != nil {
		m.let(m.std.choice, Value{Word: ready.choices[0]})
	}
}

// entryInUse is the weapon or the power of an action.
func (a *action) entryInUse(m *Machine) *sheet.Entry {
	switch a.means {
	case byWeapon:
		return m.get(m.std.weapon).Entry
	case byPower:
		return m.get(m.std.power).Entry
	default:
		return nil
	}
}

// ownRequirements checks what the library requires of an action's entry.
func (a *action) ownRequirements(m *Machine) signal {
	entry := a.entryInUse(m)
	ready := m.game.program.ready(entry)
	if ready == nil {
		return next
	}
	m.letEntry(m.std.entry, entry)
	targets := m.get(m.std.targets).Group
	if len(targets) < 2 || !isWidened(m.Me(), entry) {
		return ready.check(m)
	}
	for _, target := range targets {
		if sig := m.forTarget(target, ready.check); sig != next {
			return sig
		}
	}
	return next
}

// isWidened reports whether a feature has given several targets to an entry whose requirements are written for one.
func isWidened(owner *state.Combatant, altered *sheet.Entry) bool {
	own, _ := owner.Entry(altered.Name)
	return own.Int(sheet.Targets) <= 1 && altered.Int(sheet.Targets) > 1
}

// ownOr runs an entry's own steps, if the library has any, and otherwise the usual ones.
func ownOr(entry func(*Machine) *sheet.Entry, own func(*libraryEntry) step, usual step) step {
	return func(m *Machine) signal {
		var ready *libraryEntry
		if p := m.game.program; !m.resuming() {
			ready = p.ready(entry(m))
		} else if place, found := p.libraryKeys[m.position()]; found {
			ready = p.library[place]
		}
		if ready == nil || own(ready) == nil {
			return m.leave(usual(m), 0)
		}
		return m.leave(own(ready)(m), ready.pathKey)
	}
}

// linkLibrary has actions check what their entries require, and the rule land give way to an entry's own steps.
func (c *compiler) linkLibrary() {
	if c.library == nil {
		return
	}
	for _, a := range c.actions {
		if a.kinds != nil {
			a.check = sequence(plainly(a.choose), a.check, a.ownRequirements)
			a.body, a.steps = sequence(plainly(a.choose), a.body), sequence(plainly(a.choose), a.steps)
		}
	}
	if r := c.rules["land"]; r != nil {
		c.usualLand = r.body
		r.body = ownOr(func(m *Machine) *sheet.Entry { return m.get(m.std.power).Entry }, func(e *libraryEntry) step { return e.land }, r.body)
	}
}

// compileBestow gives the effect that an entry's fields describe, and then does its steps for one struck.
func compileBestow(s scope, c *clause) step {
	entry, to := s.formula(c.value, Entry).entry, s.recipient(c.keys["to"])
	bind := func(m *Machine) {
		e, who := entry(m), to(m)
		m.letEntry(m.std.entry, e)
		m.letCombatant(m.std.target, who)
	}
	inPlay := func(m *Machine) *sheet.Entry {
		if m.Target() == nil {
			return nil
		}
		return m.get(m.std.entry).Entry
	}
	give := acting((*Machine).Target, func(m *Machine, who *state.Combatant) {
		if e := inPlay(m); e != nil && e.LeavesEffect() {
			effect := m.Fight.System.EffectOf(*e)
			effect.Kept = m.keptChoice(nil)
			m.Step.Bestow(who, effect, e.Int(sheet.Rounds))
		}
	})
	return framed(bind, new(sequence(give, ownOr(inPlay, func(e *libraryEntry) step { return e.struck }, nothing))))
}

// buildLibrary reads each entry's fields as a sheet would.
func (c *compiler) buildLibrary(sys *rules.System) (library []sheet.LibraryEntry) {
	for _, e := range c.library {
		entry, err := sys.NewLibraryEntry(e.kind, e.name, e.stats, c.natureOf(e))
		if err != nil {
			c.fault(e.key, "%s: %v", e.name, err)
			continue
		}
		library = append(library, sheet.LibraryEntry{Entry: entry, Choices: e.choices, Open: e.open, Help: c.text(e.keys["help"])})
	}
	return library
}
