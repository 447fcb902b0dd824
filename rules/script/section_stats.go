package script

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"riposte/rules/gamefile"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

var fieldKeys = []string{"default", "kind", "min", "max", "choices", "aliases", "label", "help", "default-text", "adjust", "names",
	"optional", "required", "read-only", "fixed", "innate", "vital", "refills", "house", "held", "rest", "lasts", "quiet", "by-name", "shares-level"}

// maxStats is how many a game may have, so that they fit a form.
const maxStats = 100

// A declaredField is a field whose formulas are still to be compiled.
type declaredField struct {
	key  *gamefile.Node
	keys keys
}

// readStats reads the four sections that declare what a sheet holds. They differ only in what their fields start as.
func (c *compiler) readStats() {
	var declared []declaredField
	add := func(section string, usual sheet.Field) {
		for _, p := range c.named(c.file.Get(section)) {
			f, k := c.readField(p, usual)
			if slices.ContainsFunc(c.system.Fields, func(other sheet.Field) bool { return other.Name == f.Name }) {
				c.fault(p.Key, "the stat %s stands twice.", f.Name)
				continue
			}
			if f.Name == "total" || f.Name == "against" {
				c.fault(p.Key, "every roll reads “%s”, so no stat can be called that.", f.Name)
			} else if f.Name == sheet.Object && f.Max != 1 {
				c.fault(p.Key, "every game has the tag “%s”, for a door or a statue, so no stat can be called that.", f.Name)
			}
			c.system.Fields, declared = append(c.system.Fields, f), append(declared, declaredField{p.Key, k})
		}
	}
	add("stats", sheet.Field{})
	add("pools", sheet.Field{Kind: sheet.Pool})
	add("derived", sheet.Field{ReadOnly: true})
	add("tags", sheet.Field{Max: 1, Optional: true})
	if len(declared) > maxStats {
		c.fault(declared[maxStats].key, "a game has at most %d stats, pools, derived figures and tags.", maxStats)
	}
	if find(c.named(c.file.Get("conditions")), string(state.Dead)) >= 0 && !slices.ContainsFunc(c.system.Fields, func(f sheet.Field) bool { return f.Name == sheet.Dead }) {
		c.system.Fields = append(c.system.Fields, sheet.DeadField)
	}
	if c.needsStandIn() {
		c.system.Fields = append(c.system.Fields, standInPool)
	}
	c.system.Fields = sheet.WithCommonFields(c.system.Fields)
	for i := range c.system.Fields {
		f := &c.system.Fields[i]
		c.fields[string(f.Name)] = f
		c.addWord(string(f.Name))
	}
	c.declared = declared
}

// flagDefaults make a number one that is 0 or 1.
var flagDefaults = map[string]int{"no": 0, "false": 0, "yes": 1, "true": 1}

// partlyFull is a pool as a sheet has it, which as a formula would be a division.
var partlyFull = regexp.MustCompile(`^\d+/\d+$`)

func (c *compiler) readField(p gamefile.Pair, f sheet.Field) (sheet.Field, keys) {
	k := keys{"default": p.Value}
	switch p.Value.Kind {
	case gamefile.Map:
		k = c.keys(p.Value, fieldKeys...)
	case gamefile.List:
		k = keys{"choices": p.Value}
	default:
	}
	f.Name = sheet.Stat(c.checkName(p.Key))
	f.Help, f.Label = cmp.Or(c.text(k["help"]), f.Help), c.text(k["label"])
	if f.Label == "" && p.Key.Text != lower(p.Key.Text) {
		f.Label = p.Key.Text
	}
	for _, alias := range c.texts(k["aliases"]) {
		f.Aliases = append(f.Aliases, keyOf(alias))
	}
	f.Choices = c.texts(k["choices"])
	for _, choice := range f.Choices {
		c.addWord(choice)
	}
	f.Kind = c.kindOf(k, f)
	if f.Kind == sheet.Word && f.Choices == nil {
		f.Check = names.Clean
	}
	for key, flag := range map[string]*bool{"optional": &f.Optional, "required": &f.Required, "read-only": &f.ReadOnly, "fixed": &f.Fixed,
		"innate": &f.Innate, "vital": &f.Vital, "refills": &f.Refills, "house": &f.House} {
		if k[key] != nil {
			*flag = c.flag(k[key])
		}
	}
	c.readBounds(&f, k)
	if f.IsPool() && k["default"] == nil && k["max"] != nil && !f.Optional {
		f.Default = f.Max
	}
	c.readLasting(&f, k)
	f.DefaultText = c.text(k["default-text"])
	if yes, isFlag := flagDefaults[lower(c.text(k["default"]))]; isFlag && f.Kind == sheet.Number && !f.ReadOnly {
		f.Max, f.Default, k["default"] = 1, yes, nil
	}
	if n := k["default"]; f.IsPool() && partlyFull.MatchString(c.text(n)) {
		c.fault(n, "a pool's default is its size, and it starts full. Write only the size.")
	}
	if n, isNumber := parseInteger(c.text(k["default"])); isNumber && f.Kind <= sheet.Score && !f.ReadOnly {
		f.Default, k["default"] = n, nil
		if f.Clamp(n) != n {
			c.fault(p.Key, "the default of %s, %d, is outside its min and max.", f.Name, n)
		}
	}
	return f, k
}

func (c *compiler) kindOf(k keys, f sheet.Field) sheet.FieldKind {
	kinds := map[string]sheet.FieldKind{"number": sheet.Number, "pool": sheet.Pool, "score": sheet.Score, "dice": sheet.Dice, "word": sheet.Word}
	switch {
	case k["kind"] != nil:
		return kinds[c.choice(k["kind"], "kind of stat", "number", "pool", "score", "dice", "word")]
	case f.Choices != nil:
		return sheet.Word
	case f.Kind == sheet.Number && !absent(k["default"]) && isDiceNotation(k["default"].Text):
		return sheet.Dice
	}
	return f.Kind
}

func isDiceNotation(text string) bool {
	d, err := parseDice(text)
	if err != nil {
		return false
	}
	_, constant := d.notation.Constant()
	return !constant && d.notation.Comment() == ""
}

// readBounds turns min and max into a field's, in which a max of 0 means none.
func (c *compiler) readBounds(f *sheet.Field, k keys) {
	if k["min"] == nil && k["max"] == nil {
		return
	}
	f.Min, f.Max = c.integer(k["min"]), c.integer(k["max"])
	if k["max"] == nil && f.Min == 0 {
		f.Max = sheet.MaxNumber
	}
	if k["max"] != nil && (f.Max < f.Min || f.Max == 0) {
		c.fault(k["max"], "max must be at least min, and cannot be 0.")
	}
}

// compileDefaults compiles the stats that follow others, and refuses those that go round in a circle.
func (c *compiler) compileDefaults() {
	derives, adjusts := map[*sheet.Field][]*sheet.Field{}, map[*sheet.Field][]*sheet.Field{}
	for i, d := range c.declared {
		f := &c.system.Fields[i]
		if n := d.keys["default"]; !absent(n) {
			value, reads := c.sheetFormula(f, n)
			value = c.withNames(value, d.keys["names"])
			f.Derive, derives[f] = func(read sheet.Reader) sheet.Value { return onSheet(read, value) }, reads
			f.DefaultText = cmp.Or(f.DefaultText, "`"+strings.ReplaceAll(n.Text, "`", "")+"`")
		}
		c.compileHeld(f, d.keys["held"])
		if n := d.keys["adjust"]; !absent(n) {
			value, reads := c.sheetFormula(f, n)
			f.Adjust, adjusts[f] = adjusted(f.Name, value), slices.DeleteFunc(reads, func(other *sheet.Field) bool { return other == f })
		}
	}
	for i, d := range c.declared {
		f := &c.system.Fields[i]
		if work(f, derives, new(int)) > maxDefaultWork || work(f, adjusts, new(int)) > maxDefaultWork {
			c.fault(d.key, "%s depends on itself, or on more than %d readings of other stats.", f.Name, maxDefaultWork)
		}
	}
}

// withNames has some of a derived number's values shown as words.
func (c *compiler) withNames(value func(*Machine) sheet.Value, n *gamefile.Node) func(*Machine) sheet.Value {
	words := map[int]string{}
	for _, p := range c.pairs(n) {
		words[c.integer(p.Key)] = c.text(p.Value)
	}
	if len(words) == 0 {
		return value
	}
	return func(m *Machine) sheet.Value {
		v := value(m)
		v.Word = words[v.N]
		return v
	}
}

const maxDefaultWork = 500

// work counts the readings that a field takes, up to just past the limit.
func work(f *sheet.Field, reads map[*sheet.Field][]*sheet.Field, count *int) int {
	for _, other := range reads[f] {
		if *count > maxDefaultWork {
			break
		}
		*count++
		work(other, reads, count)
	}
	return *count
}

// adjusted lets a stat's formula read the stat itself, as it stands before that.
func adjusted(name sheet.Stat, value func(*Machine) sheet.Value) func(sheet.Reader, sheet.Value) sheet.Value {
	return func(read sheet.Reader, own sheet.Value) sheet.Value {
		return onSheet(func(other sheet.Stat) sheet.Value {
			if other == name {
				return own
			}
			return read(other)
		}, value)
	}
}

var sheetMachines = sync.Pool{New: func() any { return new(Machine) }}

// onSheet works out a formula that reads only a sheet.
func onSheet(read sheet.Reader, value func(*Machine) sheet.Value) sheet.Value {
	m := sheetMachines.Get().(*Machine)
	m.read, m.taskState = read, taskState{}
	v := value(m)
	m.read = nil
	sheetMachines.Put(m)
	return v
}

func (c *compiler) sheetFormula(f *sheet.Field, n *gamefile.Node) (func(*Machine) sheet.Value, []*sheet.Field) {
	s := c.scope(n)
	s.sheet = true
	plainWord := variableName.MatchString(n.Text) && !c.isKnown(n.Text) && !isDice(n.Text)
	if f.Kind == sheet.Dice && isDiceNotation(n.Text) || f.Kind == sheet.Word && (slices.Contains(f.Choices, n.Text) || f.Choices == nil && plainWord) {
		return func(*Machine) sheet.Value { return sheet.Value{Word: n.Text} }, nil
	}
	if f.Kind == sheet.Number && plainWord && !strings.Contains(n.Text, "-") && slipFor(n.Text, s.ownNames()) == "" {
		s.wrong("there is no stat “%s”. If %s holds a word, list its choices, or write “{kind: word, default: %[1]s}”.", n.Text, f.Name)
		return func(*Machine) sheet.Value { return sheet.Value{} }, nil
	}
	e := s.formula(n, typeOfField(f))
	value := func(m *Machine) sheet.Value { return sheet.Value{N: f.Clamp(whole(e.number(m)))} }
	switch {
	case f.Kind == sheet.Dice:
		value = func(m *Machine) sheet.Value { return sheet.Value{Word: e.dice(m).written} }
	case f.Kind == sheet.Word:
		value = func(m *Machine) sheet.Value { return sheet.Value{Word: e.word(m)} }
	case e.random:
		s.wrong("the default of %s rolls dice, which only a stat of “kind: dice” can hold.", f.Name)
	case f.IsPool():
		value = func(m *Machine) sheet.Value { return sheet.Full(f.Clamp(whole(e.number(m)))) }
	}
	return value, s.reads.stats
}

func (c *compiler) poolNames() (pools []string) {
	for _, f := range c.system.Fields {
		if f.IsPool() {
			pools = append(pools, string(f.Name))
		}
	}
	return pools
}

var belowZero = regexp.MustCompile(`^([\pL-]+) ?(?:<=? ?-[1-9]\d*|< ?0)$`)

// readDown marks the pools that "down" says nobody can stand without. Any other condition is checked after each wound.
func (c *compiler) readDown(n *gamefile.Node) {
	for _, part := range strings.Split(lower(c.text(n)), " or ") {
		name, bound, _ := strings.Cut(strings.NewReplacer("<=", "=", "≤", "=", "==", "=", "< 1", "= 0", "<1", "=0").Replace(part), "=")
		zero, err := strconv.Atoi(strings.TrimSpace(bound))
		if f := c.fields[strings.TrimSpace(name)]; f != nil && f.IsPool() && err == nil && zero == 0 {
			f.Vital = true
		} else if found := belowZero.FindStringSubmatch(part); found != nil && slices.Contains(c.poolNames(), found[1]) {
			c.fault(n, "a pool never goes below 0. For what a wound takes past that, read overflow in the rule wound.")
		} else if part != "" && !isNone(n) {
			c.later(func() { c.down = c.scope(n).formula(n, Truth).truth })
		}
	}
	c.readHealth(c.file.Get("health"))
	first := slices.IndexFunc(c.system.Fields, func(f sheet.Field) bool { return f.Vital })
	if first < 0 {
		first = slices.IndexFunc(c.system.Fields, func(f sheet.Field) bool { return f.IsPool() && !f.Optional })
	}
	if first < 0 {
		c.fault(c.file, "the game needs a pool that wounds come off, as in “pools: {health: 10}”.")
		return
	}
	f := &c.system.Fields[first]
	f.Survivable = f.Survivable || !f.Vital && !absent(n)
	f.Vital, c.vital = true, f.Name
}
