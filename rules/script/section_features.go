package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A feature is a trait, a condition, an effect or a house rule: modifiers, and steps for some moments.
type feature struct {
	name       string
	condition  state.Condition // if it is one of the game's
	holders    holders
	tag        sheet.Stat // that gives it, if there is one of its name
	notImposed string     // why neither the GM nor a power can give it
	parts      []*gamefile.Node
	numbers    []int  // of its handlers and modifiers
	offer      *offer // the last of its parts that is a choice, if any

	owner    *libraryEntry // that gives it to whoever has that
	shadowed bool          // another feature has its name
	byEffect bool          // no entry gives it
	imposes  []state.Condition
	tags     []string
	stacks   bool
	own      map[string][]*routine // for the start and the end of its effect
}

// holders says who has a feature without any entry or effect.
type holders string

const (
	forBearers  holders = "bearers"
	forEveryone holders = "everyone"
	forHeroes   holders = "heroes"
	forFoes     holders = "foes"
)

var featureKeys = append([]string{"on", "of", "for", "help", "modify", "not-imposed", "conditions", "tags", "stacks", "each-effect", leftOutKey}, offerKeys...)

// borneBy reports whether a combatant has the feature: as a condition, an effect, a tag, or an entry of its name.
func (f *feature) borneBy(c *state.Combatant) bool {
	if c == nil {
		return false
	}
	if f.holders == forBearers && f.condition == "" { // the rest are quickly told
		if b := c.Build(); b != nil && b.Game != nil {
			return b.Game.(*derived).bears(f, c)
		}
	}
	return f.givenTo(c)
}

func (f *feature) givenTo(c *state.Combatant) bool {
	switch {
	case f.holders != forBearers:
		return f.holders == forEveryone || c.Hero == (f.holders == forHeroes)
	case f.condition != "":
		return c.Is(f.condition)
	case f.tag != "" && c.Stats[f.tag].N == 1:
		return true
	}
	return f.strongestOn(c) != nil || f.entryOn(c) != nil
}

// entryOn is the entry that gives a combatant the feature, or nil.
func (f *feature) entryOn(c *state.Combatant) *sheet.Entry {
	if f.byEffect || f.condition != "" || c == nil {
		return nil
	}
	for i := range c.Entries {
		switch e := &c.Entries[i]; {
		case f.owner != nil && e.From == f.name && e.Kind == f.owner.kind:
			if e.Kind == sheet.Weapon && (f.owner.carried || c.Holding == e.Name) || e.Kind != sheet.Weapon && !e.Off {
				return e
			}
		case f.owner == nil && (strings.EqualFold(e.Name, f.name) || e.From == f.name) && confers(c, e):
			return e
		}
	}
	return nil
}

// confers reports whether having an entry is enough for the feature of its name. A spell or an item gives it by its effect.
func confers(c *state.Combatant, e *sheet.Entry) bool {
	switch e.Kind {
	case sheet.Spell, sheet.Item:
		return false
	case sheet.Weapon:
		return c.Holding == e.Name
	case sheet.Gear:
		return !e.Off
	}
	return e.Is(sheet.Passive) || !e.Lasting()
}

func (c *compiler) readConditions(n *gamefile.Node) {
	for _, p := range c.named(n) {
		condition := state.Condition(c.checkName(p.Key))
		c.system.Conditions = append(c.system.Conditions, condition)
		c.readFeature(string(condition), p.Value).condition = condition
	}
}

func (c *compiler) readAdjectives(n *gamefile.Node) {
	for _, p := range c.named(n) {
		c.system.Adjectives = append(c.system.Adjectives, state.Condition(keyOf(p.Key.Text)))
	}
}

func (c *compiler) readFeatures(n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		name, err := names.Clean(p.Key.Text)
		if err != nil {
			c.fault(p.Key, "%v", err)
			continue
		}
		c.readFeature(name, p.Value)
	}
}

func (c *compiler) readFeature(name string, n *gamefile.Node) *feature {
	key := keyOf(name)
	f := c.features[key]
	if f == nil {
		f = &feature{name: name, holders: forBearers}
		c.features[key] = f
		c.addWord(name)
	}
	if tag := c.fields[key]; tag != nil && tag.Max == 1 {
		f.tag = tag.Name
	}
	for _, part := range c.items(n) {
		if part.Kind == gamefile.Scalar { // it is only words, for the GM to rule on
			continue
		}
		f.parts = append(f.parts, part)
		c.readPart(f, part)
	}
	return f
}

func (c *compiler) readPart(f *feature, part *gamefile.Node) {
	k, steps := c.split(part, featureKeys...)
	if k["for"] != nil {
		f.holders = holders(c.choice(k["for"], "value of for", string(forBearers), string(forEveryone), string(forHeroes), string(forFoes)))
	}
	c.checkPart(f, k)
	c.readEffectKeys(f, k)
	c.leaveOutOfFeature(f, k[leftOutKey])
	if k["not-imposed"] != nil {
		f.notImposed = c.text(k["not-imposed"])
	}
	if k["modify"] != nil {
		steps = c.readModifiers(f, k["modify"], steps, k["on"] != nil)
	}
	if k["on"] == nil && len(steps) > 0 {
		c.fault(steps[0].Key, "%s has “%s”, but no moment to do it at. Add one, such as “on: turn-start”.", f.name, steps[0].Key.Text)
	}
	of := audience(c.choice(k["of"], "value of of", string(ofMe), string(ofAlly), string(ofEnemy), string(ofAnyone)))
	for _, name := range c.texts(k["on"]) {
		name = keyOf(name)
		if slices.Contains([]string{ownStart, ownEnd, ownEnter, ownExit, ownTread}, name) {
			c.readOwnMoment(f, name, part, steps)
			continue
		}
		mo := c.moment(name)
		h := &handler{feature: f, moment: mo, of: of, eachEffect: c.flag(k["each-effect"]) || k["each-effect"] == nil && removesThis(part)}
		mo.handlers, mo.wanted, mo.watched = append(mo.handlers, h), k["on"], mo.watched || of != ofMe
		if hasTerms(k) {
			h.offer = c.readOffer(f, k, name)
			mo.offers = mo.offers || h.optional()
			if h.optional() {
				f.offer = h.offer
			}
		}
		c.later(func() {
			if !c.hasty && !mo.announced && !ofARoll(name) { // the faults of its steps may only follow from that
				c.unknownMoment(name, k["on"])
				return
			}
			s, afterRoll := c.scope(part).momentScope(name)
			s.feature, s.kind = f.name, keyOf(f.name)
			h.body = s.handlerSteps(h.offer, k, f.counted(steps, part))
			if afterRoll {
				h.body = judgedAgain(h.body, f.name)
			}
		})
	}
}

// A modifier changes a stat for whoever has a feature, while a condition holds.
type modifier struct {
	feature *feature
	number  int
	holds   func(*Machine) bool
	by      func(*Machine) float64
}

// readModifiers takes the condition from a part's steps, and gives back those that are left.
func (c *compiler) readModifiers(f *feature, n *gamefile.Node, steps []gamefile.Pair, hasMoment bool) []gamefile.Pair {
	var condition *gamefile.Node
	if hasMoment {
		c.fault(n, "modify holds all the time, and has no moment. Make %s a list, with modify in one item and on in another.", f.name)
	} else if len(steps) > 0 && keyOf(steps[0].Key.Text) == "if" {
		condition, steps = steps[0].Value, steps[1:]
	}
	for _, p := range c.pairs(n) {
		field := c.modifiableField(p.Key)
		if field == nil {
			continue
		}
		mod := &modifier{feature: f}
		c.modifiers[field.Name] = append(c.modifiers[field.Name], mod)
		c.later(func() {
			s := c.scope(p.Key)
			by := s.formula(p.Value, Number)
			if by.random {
				s.wrong("modify rolls no dice. To add dice to a roll, use “on: roll” and add.")
			}
			mod.holds, mod.by = s.optional(condition, Truth, "yes").truth, by.number
		})
	}
	return steps
}

func (c *compiler) modifiableField(key *gamefile.Node) *sheet.Field {
	field := c.fields[keyOf(key.Text)]
	switch {
	case field == nil:
		c.unknown(key, "stat", key.Text, c.scope(key).ownNames())
	case field.Kind != sheet.Number && field.Kind != sheet.Score:
		c.fault(key, "%s cannot take a modifier: only a number can. A pool moves by hurt and heal.", field.Name)
		return nil
	}
	return field
}

// A partSum is what the modifiers so far have added to someone's stat.
type partSum struct {
	who  state.ID
	stat sheet.Stat
	sum  int
}

// Modifier is what features add to a stat now. To each of them, the stat reads as those before it have left it.
func (g *Game) Modifier(f *rules.Fight, who *state.Combatant, stat sheet.Stat) (sum int) {
	mods := g.program.modifiers[stat]
	for i := g.skipModifiers(who, mods, 0); i < len(mods); i = g.skipModifiers(who, mods, i+1) {
		mod := mods[i]
		if !mod.feature.borneBy(who) {
			continue
		}
		who.StatIsConditional()
		if at := slices.IndexFunc(g.modifying, func(p partSum) bool { return p.stat == stat }); at >= 0 && g.modifying[at].who == who.ID {
			return g.modifying[at].sum
		} else if at >= 0 {
			return 0
		}
		g.modifying = append(g.modifying, partSum{who.ID, stat, sum})
		c := g.begin(f, nil)
		c.letCombatant(c.std.me, who)
		sum += mod.on(c.Machine, who)
		_ = c.end() // a stat must read as something
		g.modifying = g.modifying[:len(g.modifying)-1]
	}
	return sum
}
