package script

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// A template is a ready hero, with the entries, stats and lines of tactics that each level brings.
type template struct {
	name, stats      string
	entries, tactics []levelled[string]
	raised           []levelled[sheet.Pair]
	highest          int
}

// readTemplates checks each at the highest level that it names, where it has everything.
func (c *compiler) readTemplates(n *gamefile.Node, sys *rules.System) (templates []rules.Template) {
	for _, p := range c.pairs(n) {
		t := &template{name: names.Tidy(p.Key.Text), highest: 1}
		for _, part := range c.pairs(p.Value) {
			c.readTemplatePart(t, part)
		}
		if _, _, err := sys.Schema.Build(t.atLevel(t.highest), nil); err != nil {
			c.fault(p.Key, "the template %s: %v", t.name, err)
			continue
		}
		templates = append(templates, rules.Template{Name: t.name, AtLevel: t.atLevel})
	}
	return templates
}

func (c *compiler) readTemplatePart(t *template, p gamefile.Pair) {
	level, isLevel := parseInteger(p.Key.Text)
	switch key := keyOf(p.Key.Text); {
	case key == "stats":
		t.stats = c.statsText(p.Value)
		return
	case key == "tactics":
		c.readTemplateTactics(t, 1, p.Value)
		return
	case !isLevel:
		c.unknown(p.Key, "level or key", p.Key.Text, []string{"stats", "tactics"})
	case level < t.highest:
		c.fault(p.Key, "a template's levels must go up from 1.")
	}
	t.highest = level
	for _, item := range c.items(p.Value) {
		if item.Kind != gamefile.Map {
			t.entries = append(t.entries, levelled[string]{level, c.text(item)})
		}
		for _, stat := range item.Pairs {
			if keyOf(stat.Key.Text) == "tactics" {
				c.readTemplateTactics(t, level, stat.Value)
				continue
			}
			t.raised = append(t.raised, levelled[sheet.Pair]{level, sheet.Pair{Key: keyOf(stat.Key.Text), Text: c.text(stat.Value)}})
		}
	}
}

func (c *compiler) readTemplateTactics(t *template, level int, n *gamefile.Node) {
	for _, line := range c.lines(n) {
		t.tactics = append(t.tactics, levelled[string]{level, line})
	}
}

// reached lists what has come by a level.
func reached(all []levelled[string], level int) (things []string) {
	for _, one := range all {
		if one.level <= level {
			things = append(things, one.thing)
		}
	}
	return things
}

func (t *template) atLevel(level int) sheet.Character {
	stats := map[string]string{levelStat: strconv.Itoa(level)}
	for _, raised := range t.raised {
		if raised.level <= level {
			stats[raised.thing.Key] = raised.thing.Text
		}
	}
	hero := sheet.Character{Name: t.name + " " + strconv.Itoa(level), Stats: t.stats,
		Entries: strings.Join(reached(t.entries, level), "\n"), Tactics: strings.Join(reached(t.tactics, level), "; ")}
	for _, stat := range slices.Sorted(maps.Keys(stats)) {
		hero.Stats += " " + stat + `="` + stats[stat] + `"`
	}
	return hero
}
