package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"riposte/rules/gamefile"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// maxParts bounds what a file compiles to, as a named formula or roll is written out again wherever it is used.
const maxParts = 500_000

// A compiler makes a program of a merged file, and gathers its faults.
type compiler struct {
	*program
	file   *gamefile.Node
	faults gamefile.Faults

	deadline time.Time

	words    map[string]string // that formulas may hold bare, such as a stat's choices, by their lower case
	known    map[string]bool   // every name that the file holds, for telling a hyphen from a minus
	outcomes []string

	steps      []stepKind
	vocabulary []word
	declared   []declaredField
	choicesOf  map[*variable][]string
	dice       map[string]*DiceRoll
	tables     map[string]*table
	formulas   map[string]*namedFormula
	namedRolls map[string]keys
	inPlace    []*action // answers that are written under their questions

	strideFormula *gamefile.Node
	writtenRules  map[string]*gamefile.Node // made by unseenRule
	kinds         []sheet.EntryKind
	harm          string // the stat or counter that wounds raise until one is down, if there is such

	called   map[string]bool // such as "do wound" and "roll test"
	allWords string          // made by checkEffectName
	searches int             // of those

	headerKeys []string // the settings of the action or feature whose steps are being compiled

	performances map[*gamefile.Node]*performance // by the key of their step

	units  []unit   // still to be compiled
	last   []func() // to run when all of them are
	hasty  bool     // a fault may yet be mended by a later unit
	parts  int
	weight int     // of the parts that no step has been taken for: see weigh
	crowds int     // how many words have been met that give a group from the whole fight
	lastIf *ifStep // nil unless the step that was compiled last is one
	acts   int     // how many steps have been met that do more than tell and count
}

// A unit is steps that may read variables which other units set. It is compiled again if it was too early for one.
type unit func()

func (c *compiler) fault(at *gamefile.Node, format string, args ...any) {
	c.checkTime()
	text := fmt.Sprintf(format, args...)
	_, first := utf8.DecodeRuneInString(text)
	c.faults = append(c.faults, gamefile.Fault{File: at.File, Line: at.Line, Text: strings.ToUpper(text[:first]) + text[first:]})
}

// unknown is the fault of a word that is none of those expected.
func (c *compiler) unknown(at *gamefile.Node, what, word string, expected []string) {
	const mostListed, mostExplained = 12, 50
	if c.hasty || len(c.faults) > mostExplained { // finding the nearest word is slow
		c.fault(at, "there is no %s “%s”.", what, word)
		return
	}
	if advice := c.advice(what, word); advice != "" {
		c.fault(at, "there is no %s “%s”. %s", what, word, advice)
		return
	}
	slices.Sort(expected)
	expected = slices.Compact(expected)
	switch meant := names.DidYouMean(names.Nearest(strings.ToLower(word), expected)); {
	case len(expected) == 0:
		c.fault(at, "there is no %s “%s”: the game has none.", what, word)
	case len(expected) > mostListed || len(expected) == 1 && meant != "":
		c.fault(at, "there is no %s “%s”.%s", what, word, meant)
	default:
		c.fault(at, "there is no %s “%s”.%s Expected one of: %s.", what, word, meant, strings.Join(expected, ", "))
	}
}

func (c *compiler) later(u unit) { c.units = append(c.units, u) }

// finally checks or links something once the whole file is compiled.
func (c *compiler) finally(do func()) { c.last = append(c.last, do) }

// compileUnits goes over the units until those with faults learn of no more variables, and then once more to word those faults.
func (c *compiler) compileUnits() {
	c.hasty = true
	for pending := c.units; len(pending) > 0; {
		faults, variables := len(c.faults), len(c.bySlot)
		var again []unit
		for _, u := range pending {
			before, last := len(c.faults), len(c.last)
			u()
			if len(c.faults) > before {
				again, c.last = append(again, u), c.last[:last]
			}
		}
		if len(c.bySlot) == variables && !c.hasty || again == nil || c.parts > maxParts {
			break
		}
		pending, c.faults, c.hasty = again, c.faults[:faults], c.hasty && len(c.bySlot) != variables
	}
	c.hasty = false
	c.checkMoments()
	for i := 0; i < len(c.last) && len(c.faults) == 0; i++ {
		c.last[i]()
	}
}

// declare finds or makes the variable of a name and a type.
func (c *compiler) declare(name string, typ Type) *variable {
	name = strings.ToLower(name)
	for _, v := range c.variables[name] {
		if v.typ == typ {
			return v
		}
	}
	v := &variable{name: name, typ: typ, slot: len(c.bySlot)}
	c.variables[name], c.known[name] = append(c.variables[name], v), true
	c.bySlot = append(c.bySlot, v)
	return v
}

// shared gives the one copy of a word that the game's formulas and tables hold, so that they compare at a glance.
func (c *compiler) shared(word string) string {
	if known := c.words[lower(word)]; known == word {
		return known
	}
	return word
}

// addWord lets formulas hold a word bare. It keeps its first spelling, which for a stat is the one that the engine knows.
func (c *compiler) addWord(word string) {
	key := lower(word)
	c.words[key], c.known[key] = cmp.Or(c.words[key], word), true
}

// A scope is where in a file a formula or a step stands.
type scope struct {
	*compiler
	at *gamefile.Node

	me      *expr                // whose stats bare names read, if not the variable me
	args    map[string]expr      // of the named formula that is being written out
	locals  map[string]*variable // set earlier in the same rule; these hide stats of their names
	subject *variable            // the number that add changes
	entry   *libraryEntry        // whose own steps these are, if any
	feature string               // whose steps these are, if any
	on      string               // and at which moment
	kind    string               // of a roll that does not say
	reads   *reads

	sheet    bool  // there is no fight, only one character's stats
	pure     bool  // steps may only check
	toMe     bool  // steps that name nobody are for me, and not for the target
	unrolled *bool // of an action: none of its steps so far is a roll
	rolling  bool  // the formula is the dice of a roll
	supplied bool  // the formula is the compiler's own
	deciding bool  // it is compared, or is a table's key
	nested   int   // how many named formulas or rolls deep
}

// reads is what formulas have been seen to depend on.
type reads struct {
	fight bool // anything but the roll at hand
	bonus bool
	faces bool
	dice  bool // in a comparison
	stats []*sheet.Field
}

func (c *compiler) scope(at *gamefile.Node) scope {
	return scope{compiler: c, at: at, locals: map[string]*variable{}, reads: new(reads)}
}

// in is the scope at another place of the file.
func (s scope) in(at *gamefile.Node) scope {
	s.at = at
	return s
}

// inner is a scope whose variables end with it.
func (s scope) inner() scope {
	s.locals = maps.Clone(s.locals)
	return s
}

// watching is a scope that notes afresh what is read. Its reads are the caller's to pass on.
func (s scope) watching() scope {
	s.reads = new(reads)
	return s
}

func (r *reads) include(more *reads) {
	r.fight, r.bonus, r.faces = r.fight || more.fight, r.bonus || more.bonus, r.faces || more.faces
	r.dice = r.dice || more.dice
	r.stats = append(r.stats, more.stats...)
}

func (s scope) local(name string, typ Type) *variable {
	v := s.declare(name, typ)
	s.locals[v.name] = v
	return v
}

// wrong notes a fault here, and gives what stands in for the formula.
func (s scope) wrong(format string, args ...any) expr {
	s.fault(s.at, format, args...)
	return expr{}
}

// standard are the variables that the engine sets.
type standard struct {
	me, actor, target, subject, targets, about, loop     *variable
	weapon, power, aim, action, answer, bonus, fromGroup *variable
	roll, advantage, disadvantage                        *variable
	barred, luck                                         *variable // the edges that a roll cannot have, as bits; the feature that has a 1 rolled again
	unjudged                                             *variable // a roll before a feature changed it
	rolling, roller, opposed                             *variable // which roll it is, whose, and what it is against
	damage, absorbed, kind, pool, direct, healing        *variable
	entry, choice, running, tags                         *variable
	effect, source                                       *variable
	stat, difficulty, tested, field                      *variable
	allowed, this, free, added, moving, leftBehind       *variable
	taken                                                *variable // the features that their bearer has chosen at this moment
	distance                                             *variable // as it was typed, and by whom
	distant                                              *variable // whom that is to
	unused                                               *variable // takes what a stored task holds and this file lacks
}

const loopVariable = "(each)"

func (c *compiler) declareStandard() {
	c.std = &standard{
		me: c.declare("me", Combatant), actor: c.declare("actor", Combatant), target: c.declare("target", Combatant),
		subject: c.declare("subject", Combatant), targets: c.declare("targets", Group),
		about: c.declare("(about)", Group), loop: c.declare(loopVariable, Group),
		weapon: c.declare("weapon", Entry), power: c.declare("power", Entry), aim: c.declare("area", Square),
		action: c.declare("action", Word), answer: c.declare("answer", Word), bonus: c.declare("option.bonus", Dice),
		fromGroup: c.declare("from-group", Truth), roll: c.declare("roll", Roll), advantage: c.declare("advantage", Word), disadvantage: c.declare("disadvantage", Word),
		unjudged: c.declare("(unjudged)", Roll), rolling: c.declare("(rolling)", Number), roller: c.declare("(roller)", Combatant), opposed: c.declare("(opposed)", Number),
		damage: c.declare("damage", Number), absorbed: c.declare("absorbed", Number), kind: c.declare("type", Word),
		pool: c.declare("pool", Word), direct: c.declare("direct", Truth), healing: c.declare("healing", Number),
		entry: c.declare("entry", Entry), choice: c.declare("choice", Word), running: c.declare("(running)", compound), tags: c.declare("(tags)", Word),
		effect: c.declare("effect", Word), source: c.declare("source", Combatant),
		stat: c.declare("stat", Number), difficulty: c.declare("difficulty", Number), tested: c.declare("tested", Word), field: c.declare("field", Word),
		allowed: c.declare("allowed", Truth), this: c.declare("this", Entry), free: c.declare("(free)", Truth),
		added: c.declare("(added)", Word), taken: c.declare("(taken)", Word), moving: c.declare("(moving)", compound), leftBehind: c.declare("left-behind", Group),
		distance: c.declare("(distance)", compound), distant: c.declare("(distant)", Group),
		barred: c.declare("(barred)", Number), luck: c.declare("(luck)", Word), unused: c.declare("(unused)", Number),
	}
	c.tie, c.lead = c.declareCounter("(tie)", Number), c.declareCounter("(lead)", Combatant)
	c.declare("missed", Group)
	c.declare(keptPrefix+"choice", Word).kept = true
	c.declare("by-gm", Truth)
	c.declare("built-in", Truth)
	c.declare("ambusher", Word)
	c.standardSlots = len(c.bySlot)
}
