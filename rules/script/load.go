package script

import (
	"cmp"
	_ "embed"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/tactics"
)

// Base is the file that every game extends in the end: the usual actions, and how a power lands.
//
//go:embed base.yaml
var Base []byte

const baseName = "base.yaml"

var notInID = regexp.MustCompile(`[^\pL\d]+`)

var baseFile = sync.OnceValues(func() (*gamefile.Node, error) { return gamefile.Read(baseName, Base) })

// settings are the sections whose keys are fixed; sections lists them with those whose keys a game chooses.
var (
	settings = []string{"turns", "map", "orders", "rests"}
	sections = append([]string{"stats", "pools", "derived", "tags", "entries", "brief", "counters", "switches", "dice", "tables", "formulas",
		"rolls", "conditions", "adjectives", "features", "rules", "actions", "library", "grants", "templates", "lacks", "heroes", "foes", "scenes"}, settings...)
	topKeys = slices.Concat(ownKeys, []string{"credit", "guide", "down", "health", "tracker"}, sections)
)

// A Source is a game's file.
type Source struct {
	Name   string // of the file, for its faults
	Data   []byte
	Files  fs.FS          // in place of Data, for a built-in game: its .yaml files, read as one
	ID     state.SystemID // if not the one that the file gives
	Native *Native        // for a built-in game that needs Go

	Deadline time.Time // past which Load gives up, if set
}

// A Finder gives the game that a file extends, or a refusal that says which there are.
type Finder func(name string) (*Rulebook, error)

// A Rulebook is a game that has been read from its file.
type Rulebook struct {
	System *rules.System
	Source Source
	Base   *Rulebook       // that it extends, if any
	Doubts gamefile.Faults // what is legal in its own file, and yet most likely a slip
	Parts  int             // how many parts of formulas it compiled to, its base's among them

	merged  *gamefile.Node
	program *program
}

// A program is a compiled game. It never changes, and is shared by all its fights.
type program struct {
	system rules.System
	native *Native
	book   *Rulebook

	standardSlots int // the variables below this keep their types

	fields       map[string]*sheet.Field
	fieldIndex   lists.Index[string, *sheet.Field] // the same, for a name that is known only in play
	entryFields  map[string]*sheet.Field
	vital        sheet.Stat
	down         func(*Machine) bool
	counters     map[string]*counter
	counterIndex lists.Index[string, *counter] // and those of the machine's own
	tie, lead    *counter
	features     map[string]*feature
	modifiers    map[sheet.Stat][]*modifier
	moments      map[string]*moment
	rules        map[string]*routine
	routines     map[string]*routine
	restore      *routine
	damage       map[bool]*routine // by whether its dice were shown
	actions      []*action
	rolls        []*roll
	turns        turns
	tracker      []trackerNote
	hooks        hooks
	grants       grants

	library        []*libraryEntry
	libraryKeys    pathKeys
	libraryByName  map[libraryKey]*libraryEntry
	anyUrgent      bool                  // among its entries
	usualLand      step                  // the rule land, for an entry that has no steps of its own
	featuresByName map[string]*feature   // as they are spelled
	tagged         map[string][]*feature // those that need no effect, by their tags
	nativeCounters []*counter            // as Native.Counters has them
	resetByTurns   uint64                // a bit for each counter that a turn resets
	urgent         []*action             // the actions that have "urgent"
	handlers       []*handler            // by their numbers
	anyones        bitset                // the handlers and modifiers that need no entry or effect

	variables map[string][]*variable
	bySlot    []*variable
	std       *standard
	machines  sync.Pool
}

func (p *program) variable(name string, typ Type) *variable {
	for _, v := range p.variables[name] {
		if v.typ == typ {
			return v
		}
	}
	return p.std.unused
}

// Load reads and compiles a game. If its file has mistakes, the error is gamefile.Faults.
func Load(source Source, find Finder) (*Rulebook, error) {
	book, err := load(source, find)
	return book, source.named(err)
}

func load(source Source, find Finder) (_ *Rulebook, err error) {
	defer catchOverdue(&err)
	book, c := &Rulebook{Source: source}, newCompiler()
	c.book, c.deadline = book, source.Deadline
	file, err := source.read(c)
	if err != nil {
		return nil, err
	}
	c.keys(file, topKeys...)
	if err := book.merge(c, file, find); err != nil {
		return nil, err
	}
	c.file, c.native = book.merged, source.Native
	if book.Base != nil && c.native == nil {
		c.native = book.Base.program.native
	}
	c.readIdentity(source.ID)
	c.compileFile()
	if len(c.faults) == 0 && source.Native == nil {
		c.doubtUnused(book.inherited())
		c.doubtTypes()
		c.doubtTraits()
		c.doubtEmptyPools()
	}
	if len(c.faults) == 0 {
		book.System, book.program, book.Parts = c.define(), c.program, c.parts
	}
	c.deadline, c.units, c.last = time.Time{}, nil, nil // the program may keep hold of its compiler
	if own := lists.Only(c.faults, func(f gamefile.Fault) bool { return f.File == source.Name }); own != nil && book.Base != nil {
		return nil, gamefile.Faults(own) // those in its base follow from them
	} else if len(c.faults) > 0 {
		return nil, c.faults
	}
	return book, nil
}

func (book *Rulebook) merge(c *compiler, file *gamefile.Node, find Finder) error {
	n := file.Get("extends")
	if absent(n) {
		base, err := baseFile()
		book.merged = c.extend(base, file, true)
		return err
	}
	if find == nil {
		c.fault(n, "there is no game to extend here.")
		return c.faults
	}
	base, err := find(c.text(n))
	if err != nil {
		c.fault(n, "%v", err)
		return c.faults
	}
	book.Base, book.merged = base, c.extend(base.merged, file, false)
	return nil
}

// inherited is the file that the game's own was laid over.
func (book *Rulebook) inherited() *gamefile.Node {
	if book.Base != nil {
		return book.Base.merged
	}
	base, _ := baseFile() // merge has read it
	return base
}

func newCompiler() *compiler {
	return &compiler{
		program: &program{fields: map[string]*sheet.Field{}, entryFields: map[string]*sheet.Field{}, counters: map[string]*counter{},
			features: map[string]*feature{}, modifiers: map[sheet.Stat][]*modifier{}, moments: map[string]*moment{},
			rules: map[string]*routine{}, routines: map[string]*routine{}, variables: map[string][]*variable{}},
		words: map[string]string{}, called: map[string]bool{}, known: map[string]bool{}, choicesOf: map[*variable][]string{},
		dice: map[string]*DiceRoll{}, tables: map[string]*table{}, formulas: map[string]*namedFormula{}, namedRolls: map[string]keys{},
		performances: map[*gamefile.Node]*performance{},
	}
}

// maxGuide is how many characters of a game's own words /help shows.
const maxGuide = 3500

func (c *compiler) readIdentity(id state.SystemID) {
	name, err := names.Clean(c.text(c.file.Get("name")))
	if err != nil {
		c.fault(cmp.Or(c.file.Get("name"), c.file), "the game needs a name, as in “name: Duel”. %v", err)
	}
	c.system.Name, c.system.ID = name, cmp.Or(id, IDOf(cmp.Or(c.text(c.file.Get("id")), name)))
	c.system.Credit, c.system.Guide = c.text(c.file.Get("credit")), c.text(c.file.Get("guide"))
	if len([]rune(c.system.Guide)) > maxGuide {
		c.fault(c.file.Get("guide"), "the guide has at most %d characters, so that it fits a page of /help.", maxGuide)
	}
}

// IDOf is the short name by which admins choose a game of some name.
func IDOf(name string) state.SystemID {
	return state.SystemID(strings.Trim(keyOf(notInID.ReplaceAllString(name, " ")), "-"))
}

// compileFile reads the sections so that each finds the names that it needs, and then compiles all their steps.
func (c *compiler) compileFile() {
	c.steps, c.vocabulary = stepKinds(), vocabulary()
	c.declareStandard()
	c.addNative()
	for _, w := range c.vocabulary {
		c.known[w.name] = true
	}
	section := c.file.Get
	c.readStats()
	c.readDown(section("down"))
	c.readGrants(section("grants"))
	c.readEntries(section("entries"))
	c.readCounters(section("counters"))
	c.findHarm()
	c.checkNative()
	c.readSwitches(section("switches"))
	c.readMap(section("map"))
	c.readOrders(section("orders"))
	c.readLacks(section("lacks"))
	c.readDice(section("dice"))
	c.readFormulas(section("formulas"))
	c.readTables(section("tables"))
	c.readRolls(section("rolls"))
	c.readTurns(section("turns"))
	c.readActions(section("actions"))
	c.readRules(section("rules"))
	c.readConditions(section("conditions"))
	c.readAdjectives(section("adjectives"))
	c.readFeatures(section("features"))
	c.readLibrary(section("library"))
	c.readBrief(section("brief"))
	c.readRests(section("rests"))
	c.readTracker(section("tracker"))
	c.compileDefaults()
	if c.checkNeeded() {
		c.linkHooks()
		c.finally(c.linkLibrary)
		c.finally(c.numberFeatures)
		c.finally(c.indexTags)
		c.compileUnits()
	}
}

// checkNeeded refuses a file that lacks what the engine calls.
func (c *compiler) checkNeeded() (ok bool) {
	at := c.file
	if actions := c.file.Get("actions"); c.wrote(actions) {
		at = actions
	}
	for _, name := range []state.VerbName{rules.Attack, rules.Wait} {
		if a := c.action(name); a == nil || a.verb.When&rules.OnTurn == 0 {
			c.fault(at, "the game needs an action called %s, to be done on one's turn.", name)
		}
	}
	ok = true
	for _, name := range []string{"wound", "check", "initiative"} {
		if c.rules[name] == nil {
			c.fault(c.file.Get("rules"), "the rule %s can be replaced, but not removed.", name)
			ok = false
		}
	}
	return ok
}

// define makes the System. The characters and scenes are checked against one that has none yet.
func (c *compiler) define() *rules.System {
	p := c.program
	p.fieldIndex = lists.IndexOf(p.fields)
	for _, a := range slices.Concat(c.actions, c.inPlace) {
		c.addVerb(a)
	}
	p.system.Version, p.system.NewGame, p.system.AbilityCheck, p.system.Conditional = version, p.newGame, p.check, len(p.modifiers) > 0
	p.system.NewTactician, p.system.Passing, p.system.Successes = tactics.New, c.passing(), c.successes()
	p.machines.New = func() any {
		latest := make(newestBindings, len(p.bySlot))
		return &Machine{std: p.std, variableStack: variableStack{latest: latest, scopes: []newestBindings{latest}, room: -1}}
	}
	if p.down != nil {
		p.system.Down = p.isDown
	}
	if p.system.Topics != nil && p.system.Verb(rules.Decline) == nil {
		p.system.Verbs = append(p.system.Verbs, rules.DeclineVerb)
	}
	var sys *rules.System
	if p.rules["sheet"] != nil || p.grants.all != nil {
		p.system.Vet = func(d *sheet.Draft) error { return p.vet(sys, d) }
	}
	outfits := &outfitter{program: p}
	if p.library != nil || p.grants.all != nil {
		p.system.Outfitter = outfits
	}
	if p.native != nil && p.native.Upgrade != nil {
		p.system.Upgrade = p.upgrade
	}
	if p.native != nil && p.native.Declare != nil {
		p.native.Declare(&p.system)
	}
	build := func() *rules.System {
		made, err := rules.New(p.system)
		if err != nil && (sys == nil || c.checkCharacters(sys)) {
			c.fault(c.file, "%v.", err)
		}
		outfits.sys = made
		return made
	}
	sys = build()
	if sys != nil && c.library != nil {
		p.system.Library = c.buildLibrary(sys)
		sys = build()
	}
	if sys != nil {
		c.linkGrants(sys)
		p.system.Templates = c.readTemplates(c.file.Get("templates"), sys)
		p.system.Heroes, p.system.Foes = c.readCharacters(c.file.Get("heroes")), c.readCharacters(c.file.Get("foes"))
		sys = build()
	}
	if sys != nil {
		sys.Scenes = c.readScenes(c.file.Get("scenes"), sys)
	}
	return sys
}

func (c *compiler) addVerb(a *action) {
	sys := &c.system
	if known := sys.Verb(a.verb.Name); known != nil {
		known.When |= a.verb.When
		known.Params = withParams(known.Params, a.verb.Params)
	} else if a.verb.Name == rules.Cancel && len(a.options) > 0 {
		sys.Verbs = append(sys.Verbs, rules.CancelVerb(a.options[0].Choices...))
	} else {
		sys.Verbs = append(sys.Verbs, a.verb)
	}
	for _, o := range a.options {
		if slices.Contains(sys.OwnDefenses, a.verb.Name) && a.verb.When == rules.InAnswer && rules.FindParam(sys.OrderArgs, o.Name) == nil {
			sys.OrderArgs = append(sys.OrderArgs, o.Param)
		}
	}
}

// MustLoad is Load for a built-in game.
func MustLoad(source Source) *Rulebook {
	book, err := Load(source, nil)
	if err != nil {
		panic(source.Name + ": " + err.Error())
	}
	return book
}
