package script

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func effectSteps() []stepKind {
	return []stepKind{
		{name: "apply", form: "apply: name", compile: compileApply,
			keys: []string{"to", "by", "rounds", "until", "while", "keep", "strength", "conditions", "tags", "modify", "text"},
			help: "gives a condition, or an effect with the feature of its name. It lasts for `rounds`, `until` it is used or source-turn-start, " +
				"source-turn-end, bearer-turn-start or bearer-turn-end, and `while` my effect of some name does; its feature reads what it is to `keep` " +
				"as this.NAME; of two of a name, that with more `strength` counts; `text` replaces the sentence that tells of it"},
		{name: "remove", form: "remove: name, this or all", keys: []string{"from", "by", "tag", "text", "missing"}, compile: compileRemove,
			help: "takes off a condition or effects, or only those `by` a source or with a `tag`; the steps under `missing` are done if there is none"},
		{name: "use-up", form: "use-up", pure: true, help: "ends this effect if it lasts until it is used, as any part of its feature does whose `if` holds",
			compile: func(scope, *clause) step { return useUp }},
		{name: "bestow", form: "bestow: entry", keys: []string{"to"}, compile: compileBestow,
			help: "gives the effect that an entry's own fields describe, if any, and does the steps that the library has for one `struck`"},
	}
}

var dotted = regexp.MustCompile(`^\pL[\pL\d-]*(\.\pL[\pL\d-]*)+$`)

// nameText reads a name that is written out or held in braces. What can only be a formula, such as weapon.kind, needs none.
func (s scope) nameText(n *gamefile.Node) text {
	if n != nil && (dotted.MatchString(n.Text) || n.Text == "answer" || n.Text == "choice") {
		n = scalar("{"+n.Text+"}", n)
	}
	return s.message(n)
}

// effectName reads the name of a condition or an effect, in the spelling that the game gives it. Whoever sees its bearer
// reads it, so one that is pieced together tells nothing of anyone else who is secret.
func (s scope) effectName(n *gamefile.Node, step string) func(m *Machine, bearer *state.Combatant) string {
	name := s.nameText(n)
	if name.empty() {
		s.wrong("%s needs the name of a condition or an effect.", step)
	}
	if f := s.features[keyOf(name.format)]; f != nil {
		name = literal(f.name)
	}
	if name.isOneWord() {
		return func(m *Machine, _ *state.Combatant) string { return name.value(m) }
	}
	return name.beside
}

// sourceOf is whose effect a step makes: in a feature its bearer's, in an area its source's, and elsewhere the actor's.
func (s scope) sourceOf(n *gamefile.Node) func(*Machine) *state.Combatant {
	switch {
	case !absent(n):
		return s.formula(n, Combatant).combatant
	case s.feature != "":
		return func(m *Machine) *state.Combatant {
			if _, e := m.this(); e != nil && e.Inside {
				return m.Fight.Combatant(e.Source)
			}
			return m.Me()
		}
	}
	return func(m *Machine) *state.Combatant { return m.get(m.std.actor).Combatant }
}

// A duration is how long an effect, an area or a summons lasts.
type duration struct {
	rounds func(*Machine) float64
	while  func(*Machine, *state.Combatant) string
	used   bool
	turn   string // such as source-turn-end
}

func (s scope) duration(k keys) duration {
	d := duration{rounds: s.optional(k["rounds"], Number, "0").number}
	for _, word := range s.texts(k["until"]) {
		limit := s.choice(scalar(word, k["until"]), "value of until", "used", "source-turn-start", "source-turn-end", "bearer-turn-start", "bearer-turn-end")
		if limit == "used" {
			d.used = true
		} else {
			d.turn = limit
		}
	}
	if k["while"] != nil {
		d.while = s.effectName(k["while"], "while")
	}
	return d
}

func (d *duration) limit(m *Machine, source, bearer *state.Combatant) state.TurnLimit {
	if d.turn == "" {
		return state.TurnLimit{}
	}
	who := bearer
	if source != nil && strings.HasPrefix(d.turn, "source") {
		who = source
	}
	return state.TurnLimit{Who: who.ID, AtEnd: strings.HasSuffix(d.turn, "end"), Round: m.Fight.State.Round, Side: who.Side}
}

// link finds the effect that something is to hang on. If that has ended already, nothing is to be made.
func (d *duration) link(m *Machine, source *state.Combatant) (_ state.EffectKey, holds bool) {
	if d.while == nil {
		return state.EffectKey{}, true
	}
	name := d.while(m, source)
	if name == "" {
		return state.EffectKey{}, true
	}
	if bearer, e := m.this(); name == "this" && e != nil {
		return e.KeyOn(bearer), true
	}
	return keyOfOwn(source, name)
}

// origin is the entry whose steps are running, if the library has it.
func (m *Machine) origin() *sheet.Entry {
	e := m.get(m.std.entry).Entry
	if !m.has(m.std.entry) {
		e = m.get(m.std.power).Entry
	}
	if e == nil || e.From == "" {
		return nil
	}
	return new(*e)
}

func (s scope) modifiers(n *gamefile.Node) func(*Machine) sheet.Mods {
	values := map[sheet.Stat]func(*Machine) float64{}
	for _, p := range s.pairs(n) {
		if field := s.modifiableField(p.Key); field != nil {
			values[field.Name] = s.formula(p.Value, Number).number
		}
	}
	order := slices.Sorted(maps.Keys(values))
	return func(m *Machine) sheet.Mods {
		if len(order) == 0 {
			return nil
		}
		mods := sheet.Mods{}
		for _, stat := range order {
			mods[stat] = whole(values[stat](m))
		}
		return mods
	}
}

func compileApply(s scope, c *clause) step {
	k := c.keys
	name, by, told := s.effectName(c.value, "apply"), s.sourceOf(k["by"]), s.message(k["text"])
	lasts, mods, kept := s.duration(k), s.modifiers(k["modify"]), s.keeping(k["keep"])
	strength, conditions, tags := s.optional(k["strength"], Number, "0").number, s.conditionsOf(k["conditions"]), s.tagsOf(k["tags"])
	plain := !slices.ContainsFunc([]string{"by", "until", "while", "keep", "conditions", "tags", "modify"}, func(key string) bool { return k[key] != nil })
	return acting(s.recipient(k["to"]), func(m *Machine, who *state.Combatant) {
		source := by(m)
		link, holds := lasts.link(m, source)
		if !holds {
			return
		}
		e := state.Effect{Name: name(m, who), Mods: mods(m), Origin: m.origin(), Kept: kept(m), Strength: whole(strength(m)), Also: conditions, Tags: tags,
			While: link, Turn: lasts.limit(m, source, who), Once: lasts.used}
		if source != nil {
			e.Source = source.ID
		}
		if e.Origin != nil {
			e.Entry = e.Origin.Name
		}
		how := rules.Applying{Rounds: max(whole(lasts.rounds(m)), 0), Silent: k["text"] != nil, Plain: plain && e.Origin == nil}
		if told.isKeptFrom(m, who) {
			how.Silent = false
		}
		if m.Step.Apply(who, e, how) {
			told.tell(m, (*rules.Step).Note)
		}
	})
}

// isKeptFrom reports whether the table is to hear of someone's effect, and cannot read the game's own sentence about it.
func (t text) isKeptFrom(m *Machine, who *state.Combatant) bool {
	return m.secrets && !t.empty() && (m.Step.FeltUnseen(who) || !who.Secret && m.Step.MentionsSecret(t.fill(m, nil)))
}

func useUp(m *Machine) signal {
	if bearer, e := m.this(); e != nil && e.Once && m.playing() {
		key := e.KeyOn(bearer)
		m.Step.EndEffects(bearer, func(e state.Effect) bool { return e.KeyOn(bearer) == key })
	}
	return next
}

// removal compiles which effects a remove step takes off, and whether there were any.
func (s scope) removal(c *clause, told text) func(*Machine) (had bool) {
	k, name, from := c.keys, s.effectName(c.value, "remove"), s.recipient(c.keys["from"])
	which, how := lower(s.text(c.value)), removing{k["text"] != nil, told}
	if which == "this" {
		return func(m *Machine) bool { return how.this(m, s.feature) }
	}
	by, tag := s.optional(k["by"], Combatant, "nobody").combatant, s.message(k["tag"])
	byName := which != "all" && k["by"] == nil && k["tag"] == nil
	return func(m *Machine) bool {
		who := from(m)
		switch {
		case who == nil:
			return true
		case byName:
			laid := len(m.Fight.State.Areas) > 0 && m.Step.EndAreas(areaOf(who, name(m, who)))
			return how.named(m, who, name(m, who)) || laid
		}
		source, called, tagged := by(m), name(m, who), keyOf(tag.value(m))
		return how.matching(m, who, func(e state.Effect) bool {
			return !e.Inside && (which == "all" || strings.EqualFold(e.Name, called) || called != "" && e.Gives(state.Condition(called))) &&
				(k["by"] == nil || source != nil && e.Source == source.ID) && (tagged == "" || slices.Contains(e.Tags, tagged))
		})
	}
}

// removing is how a remove step tells of what it takes off.
type removing struct {
	silent bool // the engine has no sentence to add
	told   text
}

func (r *removing) named(m *Machine, who *state.Combatant, name string) (had bool) {
	had = m.Step.Remove(who, name, r.silent)
	if had && r.told.isKeptFrom(m, who) {
		m.Step.NoteEnd(who, name)
	}
	return had
}

func (r *removing) matching(m *Machine, who *state.Combatant, match func(state.Effect) bool) (had bool) {
	return m.Step.RemoveEffects(who, r.silent && !r.told.isKeptFrom(m, who), match)
}

// this ends the effect whose steps are running, or else the condition that is its bearer's for good.
func (r *removing) this(m *Machine, feature string) (had bool) {
	bearer, e := m.this()
	if e == nil {
		return bearer == nil && m.Me() != nil && r.named(m, m.Me(), feature)
	}
	if inside := *e; inside.Inside {
		return m.Step.EndAreas(func(a state.Area) bool { return a.Gives(&inside) })
	}
	key := e.KeyOn(bearer)
	return r.matching(m, bearer, func(e state.Effect) bool { return e.KeyOn(bearer) == key })
}

func compileRemove(s scope, c *clause) step {
	told := s.message(c.keys["text"])
	remove, missing := s.removal(c, told), s.block(c.keys["missing"])
	return func(m *Machine) signal {
		switch {
		case m.resuming():
			return missing(m)
		case !m.playing():
		case !remove(m):
			return missing(m)
		default:
			told.tell(m, (*rules.Step).Note)
		}
		return next
	}
}
