package script

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// levelStat is the stat that grants go by. In a game without it, everyone is of level 1.
const levelStat = "level"

// A grant is what one value of a stat gives, such as a class or a race.
type grant struct {
	name     string
	stat     *sheet.Field
	aliases  []string
	of       *grant // whose levels it goes by
	includes *grant

	first, eachLevel map[string]int
	figures          map[string][]levelled[int]
	named            []levelled[*gamefile.Node]
	entries          []levelled[sheet.Entry] // that those name
}

// levelled is something that comes at a level.
type levelled[T any] struct {
	level int
	thing T
}

// grants are all of a game's.
type grants struct {
	stats   []*sheet.Field // that have any
	shares  *sheet.Field   // the one whose values share the level between them
	level   *sheet.Field
	all     []*grant
	byName  map[string]*grant
	figures map[string]bool
}

// readGrants reads items such as "class barbarian". One may refer only to those before it, so none goes round in a circle.
func (c *compiler) readGrants(n *gamefile.Node) {
	gs := &c.grants
	gs.byName, gs.figures, gs.level = map[string]*grant{}, map[string]bool{}, c.fields[levelStat]
	for i, d := range c.declared {
		if c.flag(d.keys["shares-level"]) {
			gs.shares = &c.system.Fields[i]
		}
	}
	if gs.shares != nil && (gs.level == nil || gs.level.Kind != sheet.Number) {
		c.fault(c.file.Get("stats"), "shares-level needs a number among the stats that is called level.")
		gs.shares = nil
	}
	for _, p := range c.pairs(n) {
		stat, name, _ := strings.Cut(lower(names.Tidy(p.Key.Text)), " ")
		g := &grant{name: name, stat: c.fields[stat], figures: map[string][]levelled[int]{}}
		switch {
		case g.stat == nil || g.stat.Kind != sheet.Word || name == "":
			c.fault(p.Key, "a grant begins with a stat of “kind: word”, and then has its value, as in “class wizard”.")
			continue
		case strings.ContainsAny(name, `0123456789,/"`) || len(name) > maxName:
			c.fault(p.Key, "the name of a grant is a few words, with no digit, comma or slash.")
			continue
		case gs.byName[name] != nil:
			c.fault(p.Key, "there is a grant called %s already.", name)
			continue
		}
		c.readGrant(g, p.Value)
		gs.all, gs.byName[name], c.known[keyOf(name)] = append(gs.all, g), g, true
		if !slices.Contains(gs.stats, g.stat) {
			gs.stats, g.stat.Check = append(gs.stats, g.stat), gs.spelling(g.stat)
		}
	}
}

func (c *compiler) readGrant(g *grant, n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		level, isLevel := parseInteger(p.Key.Text)
		switch key := keyOf(p.Key.Text); {
		case isLevel:
			c.readLevel(g, level, p.Value)
		case key == "first":
			g.first = c.readFigures(p.Value)
		case key == "each-level":
			g.eachLevel = c.readFigures(p.Value)
		case key == "aliases":
			g.aliases = c.texts(p.Value)
		case key == "of":
			g.of = c.earlierGrant(p.Value)
		case key == "includes":
			g.includes = c.earlierGrant(p.Value)
		default:
			c.unknown(p.Key, "level or key", p.Key.Text, []string{"first", "each-level", "aliases", "of", "includes"})
		}
	}
}

func (c *compiler) earlierGrant(n *gamefile.Node) *grant {
	g := c.grants.byName[lower(c.text(n))]
	if g == nil {
		c.unknown(n, "earlier grant", n.Text, slices.Collect(maps.Keys(c.grants.byName)))
	}
	return g
}

func (c *compiler) readLevel(g *grant, level int, n *gamefile.Node) {
	for _, item := range c.items(n) {
		if item.Kind == gamefile.Map {
			for name, figure := range c.readFigures(item) {
				g.figures[name] = append(g.figures[name], levelled[int]{level, figure})
			}
			continue
		}
		for _, name := range c.texts(item) {
			g.named = append(g.named, levelled[*gamefile.Node]{level, scalar(name, item)})
		}
	}
}

func (c *compiler) readFigures(n *gamefile.Node) map[string]int {
	figures := map[string]int{}
	for _, p := range c.pairs(n) {
		name := keyOf(p.Key.Text)
		figures[name], c.grants.figures[name], c.known[name] = c.integer(p.Value), true, true
	}
	return figures
}

// A holding is a grant as one sheet has it.
type holding struct {
	*grant
	levels int
	first  bool // among its stat's values
}

// values walks a stat as it is stored, such as "fighter 2, wizard 3". One with no number has 0 levels.
func (gs *grants) values(word string) iter.Seq[holding] {
	return func(yield func(holding) bool) {
		for first := true; word != ""; first = false {
			var value string
			value, word, _ = strings.Cut(word, ", ")
			name := strings.TrimRight(value, " 0123456789")
			h := holding{grant: gs.byName[name], first: first}
			if name != value {
				h.levels, _ = strconv.Atoi(strings.TrimSpace(value[len(name):]))
			}
			if h.grant != nil && !yield(h) {
				return
			}
		}
	}
}

// held walks all that a sheet has, with what those include.
func (gs *grants) held(read func(*sheet.Field) sheet.Value) iter.Seq[holding] {
	return func(yield func(holding) bool) {
		for _, stat := range gs.stats {
			for h := range gs.values(read(stat).Word) {
				h.levels = gs.levelsOf(h, read)
				for ; h.grant != nil; h.grant = h.includes {
					if !yield(h) {
						return
					}
				}
			}
		}
	}
}

func (gs *grants) levelsOf(h holding, read func(*sheet.Field) sheet.Value) int {
	switch {
	case h.of != nil:
		for parent := range gs.values(read(h.of.stat).Word) {
			if parent.grant == h.of {
				return gs.levelsOf(parent, read)
			}
		}
		return 0
	case h.levels > 0:
		return h.levels
	case gs.level == nil:
		return 1
	}
	return max(read(gs.level).N, 1)
}

// figure combines all that a holding gives of one name with what has been found so far.
func (h holding) figure(name string, found int, combine func(a, b int) int) int {
	if h.first {
		found = combine(found, h.grant.first[name])
	}
	found = combine(found, h.levels*h.eachLevel[name])
	for _, f := range h.figures[name] {
		if f.level <= h.levels {
			found = combine(found, f.thing)
		}
	}
	return found
}
