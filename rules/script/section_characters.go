package script

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// readCharacters reads built-in characters as the sheet's form takes them.
func (c *compiler) readCharacters(n *gamefile.Node) (characters []sheet.Character) {
	for _, p := range c.named(n) {
		k := keys{"stats": p.Value}
		if p.Value.Kind == gamefile.Map {
			k = c.keys(p.Value, "stats", "entries", "tactics", leftOutKey)
		}
		character := sheet.Character{Name: p.Key.Text, Stats: c.statsText(k["stats"]), Entries: strings.Join(c.lines(k["entries"]), "\n"),
			Tactics: strings.Join(c.lines(k["tactics"]), "; ")}
		character.Entries = withOtherTraits(character.Entries, p)
		characters = append(characters, character)
	}
	return characters
}

// checkCharacters finds the line of each character that cannot be built. It is slow, so it waits until one has failed.
func (c *compiler) checkCharacters(sys *rules.System) (ok bool) {
	faults, written := len(c.faults), slices.Concat(c.named(c.file.Get("heroes")), c.named(c.file.Get("foes")))
	for i, character := range slices.Concat(c.system.Heroes, c.system.Foes) {
		if _, _, err := sys.Build(character, nil); err != nil {
			c.fault(written[i].Key, "%s: %v", character.Name, err)
		}
	}
	return len(c.faults) == faults
}

// statsText takes stats as they are typed, or as names with values.
func (c *compiler) statsText(n *gamefile.Node) string {
	if absent(n) || n.Kind != gamefile.Map {
		return c.text(n)
	}
	var pairs []string
	for _, p := range n.Pairs {
		value := c.text(p.Value)
		if strings.Contains(value, " ") {
			value = strconv.Quote(value)
		}
		pairs = append(pairs, keyOf(p.Key.Text)+"="+value)
	}
	return strings.Join(pairs, " ")
}

// lines takes an entry or a line of tactics, such as "weapon Sword: damage=1d8", as a text, or as the name with a value that YAML makes of it.
func (c *compiler) lines(n *gamefile.Node) (lines []string) {
	for _, p := range c.named(n) {
		line := p.Key.Text
		if !absent(p.Value) {
			line += ": " + c.statsText(p.Value)
		}
		lines = append(lines, line)
	}
	return lines
}

func (c *compiler) readScenes(n *gamefile.Node, sys *rules.System) (scenes []rules.SceneText) {
	for _, p := range c.pairs(n) {
		k := c.keys(p.Value, "map", "combatants", "rules")
		typed := rules.SceneText{Name: p.Key.Text}
		for _, row := range c.items(k["map"]) {
			typed.Map = append(typed.Map, strings.Fields(c.text(row))...)
		}
		for _, rule := range c.pairs(k["rules"]) {
			if typed.Rules == nil {
				typed.Rules = state.Switches{}
			}
			typed.Rules[state.RuleName(keyOf(rule.Key.Text))] = c.text(rule.Value)
		}
		for _, item := range c.items(k["combatants"]) {
			typed.Combatants = append(typed.Combatants, c.readCombatant(item))
		}
		if _, err := scene.Build(sys, typed, nil); err != nil {
			c.fault(p.Key, "the scene %s: %v", p.Key.Text, err)
			continue
		}
		scenes = append(scenes, typed)
	}
	return scenes
}

func (c *compiler) readCombatant(n *gamefile.Node) rules.CombatantText {
	k := keys{"character": n}
	if n.Kind == gamefile.Map {
		k = c.keys(n, "character", "name", "count", "side", "at", "secret", "stats", "entries", "orders", "tactics", "auto")
	}
	typed := rules.CombatantText{Character: c.text(k["character"]), Name: c.text(k["name"]), Side: c.text(k["side"]), At: strings.Join(c.texts(k["at"]), ","),
		Secret: c.flag(k["secret"]), Stats: c.statsText(k["stats"]), Entries: c.lines(k["entries"]), Tactics: strings.Join(c.lines(k["tactics"]), "; "),
		Auto: k["auto"] == nil || c.flag(k["auto"])}
	if k["count"] != nil {
		typed.Count = new(c.integer(k["count"]))
	}
	for _, against := range c.pairs(k["orders"]) {
		order := state.Args{}
		for _, option := range c.pairs(against.Value) {
			order[state.ParamName(keyOf(option.Key.Text))] = c.text(option.Value)
		}
		typed.Orders = lists.WithKey(typed.Orders, state.AttackKind(keyOf(against.Key.Text)), order)
	}
	return typed
}
