package rules

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/grid"
	"riposte/rules/internal/names"
)

// What one member may keep, in one game on one server. All of it is read for each suggestion.
const (
	MaxScenes     = 200
	MaxScenesSize = 100_000 // the sum of Scene.Size
)

// ErrScenesTooLarge refuses what is past MaxScenesSize.
var ErrScenesTooLarge = Refuse("A member's scenes in a game may hold 100,000 combatants and entries in all. Make room with /scene delete, or make these smaller.")

// A Scene is a fight as its GM laid it out, to be opened any number of times.
type Scene struct {
	Name       string           `json:"name"`
	Rules      Switches         `json:"rules,omitempty"` // those left out are the channel's
	Map        *grid.Map        `json:"map,omitempty"`
	Combatants []SceneCombatant `json:"combatants,omitempty"`
	Summons    []Sheet          `json:"summons,omitempty"` // the sheets that they summon, but for the built-in
}

// A SceneCombatant is one of the GM's combatants, as it will enter.
type SceneCombatant struct {
	Sheet
	Side   Side        `json:"side"`
	At     grid.Square `json:"at,omitzero"`
	Secret bool        `json:"secret,omitempty"`
	Orders Orders      `json:"orders,omitzero"`

	Portrait string `json:"portrait,omitempty"` // the sheet that it was added from
}

// Size counts its combatants, their summons and their entries.
func (scene *Scene) Size() (size int) {
	for _, c := range scene.Combatants {
		size += 1 + len(c.Entries)
	}
	for _, summons := range scene.Summons {
		size += 1 + len(summons.Entries)
	}
	return size
}

// SaveScene keeps the fight's map, its rules and the GM's combatants, unhurt, where they stand now.
func (f *Fight) SaveScene(name string) (scene Scene, err error) {
	if scene.Name, err = CleanName(name); err != nil {
		return scene, err
	}
	scene.Map, scene.Rules = f.State.Map, Switches{}
	for _, r := range f.System.Rules {
		scene.Rules[r.Name] = f.Rule(r.Name)
	}
	stage := &Fight{Encounter: &Encounter{State: State{Map: f.State.Map}}, System: f.System}
	stage.State.Combatants = cloneCombatants(without(f.State.Combatants, func(c *Combatant) bool { return c.Hero || c.Summoned.By != 0 }))
	for _, c := range stage.State.Combatants {
		if c.Down && !c.At.IsZero() { // someone may have stepped onto its square
			c.At, c.Down = stage.NearestFree(c.At), false
		}
		orders := f.Table.Orders[c.ID]
		if orders.Tactics == "" && c.Sheet.Owner != "" && c.Tactics != "" { // a scene does not know whose sheet it was
			orders.Tactics, orders.GMs = c.Tactics, true
		}
		scene.Combatants = append(scene.Combatants, SceneCombatant{Sheet: f.System.unworn(c), Side: c.Side, At: c.At, Secret: c.Secret || c.Revealed,
			Orders: orders, Portrait: c.Sheet.Name})
		scene.keepSummons(f, c)
	}
	numberSecretsLast(scene.Combatants)
	scene.followNames(f, stage.State.Combatants)
	return scene, nil
}

// numberSecretsLast gives the lowest numbers of a name to those in plain sight, as a gap would give a secret one away.
func numberSecretsLast(all []SceneCombatant) {
	number := func(c *SceneCombatant) int { _, n := splitLabel(c.Name); return n }
	alike := map[string][]*SceneCombatant{}
	for i := range all {
		stem, _ := splitLabel(Fold(all[i].Name))
		alike[stem] = append(alike[stem], &all[i])
	}
	for _, group := range alike {
		slices.SortFunc(group, func(a, b *SceneCombatant) int { return cmp.Compare(number(a), number(b)) })
		labels := names.Of(group, func(c *SceneCombatant) string { return c.Name })
		seen := without(group, func(c *SceneCombatant) bool { return c.Secret })
		for i, c := range append(seen, without(group, func(c *SceneCombatant) bool { return !c.Secret })...) {
			c.Name = labels[i]
		}
	}
}

// nameTells reports whether the scene's own name speaks of a combatant or a side that the players do not know.
func (scene *Scene) nameTells() bool {
	var known, secret []string
	for _, c := range scene.Combatants {
		stem, _ := splitLabel(names.Loose(c.Name))
		if c.Secret {
			secret = append(secret, stem, names.Loose(string(c.Side)))
		} else {
			known = append(known, stem, names.Loose(string(c.Side)))
		}
	}
	return slices.ContainsFunc(secret, func(word string) bool {
		return !slices.Contains(known, word) && strings.Contains(names.Loose(scene.Name), word)
	})
}

// layOut fills a fight that is being opened, and tells the table of what it can see.
func (scene *Scene) layOut(s *Step) {
	for name, value := range scene.Rules {
		s.State.Rules = withKey(s.State.Rules, name, value)
	}
	s.State.Map, s.resolution.Mapped = scene.Map, scene.Map != nil
	s.private = scene.nameTells() // anyone can read the options of a command that is answered in public
	for _, summons := range scene.Summons {
		s.Table.SceneSummons = with(s.Table.SceneSummons, Summonable{Ref: SheetRef{Owner: s.by, Name: summons.Name}, Sheet: &summons})
	}
	for _, saved := range scene.Combatants {
		c := s.System.newCombatant(saved.Sheet)
		c.ID, c.Side, c.At, c.Secret = s.newID(), saved.Side, saved.At, saved.Secret
		if saved.Portrait != "" {
			c.Sheet = SheetRef{Owner: s.by, Name: saved.Portrait}
		}
		s.Table.Orders = withKey(s.Table.Orders, c.ID, saved.Orders)
		useUpNumber(s, c)
		enterFight(s, c)
	}
	seen := s.Public().Among(s.State.Combatants)
	for _, side := range sidesOf(seen) {
		s.Note("In %s: %s.", side, nameList(without(seen, func(c *Combatant) bool { return c.Side != side })))
	}
}

// unworn is a combatant's sheet with full pools, every use back, its gear on, and no lasting wound.
func (sys *System) unworn(c *Combatant) Sheet {
	sheet := Sheet{Name: c.Name, Stats: c.Stats, Entries: slices.Clone(c.Entries)}
	if c.Sheet.Owner == "" { // a member's count as set, and are kept with its orders
		sheet.Tactics = c.Tactics
	}
	for stat, wear := range c.Wear {
		switch {
		case c.Stats[stat] != wear.After:
		case wear.Before == nil:
			sheet.Stats = sheet.Stats.Without(stat)
		default:
			sheet.Stats = sheet.Stats.With(stat, *wear.Before)
		}
	}
	for _, pool := range sys.Pools() {
		if v, given := c.Stats[pool.Name]; given {
			sheet.Stats = sheet.Stats.With(pool.Name, Full(v.Max))
		}
	}
	for i := range sheet.Entries {
		e := &sheet.Entries[i]
		if e.Used != 0 {
			e.Stats = e.Stats.With(Uses, Value{N: e.Int(Uses) + e.Used})
		}
		if e.Taken != 0 {
			e.Stats = e.Stats.With(Count, Value{N: e.Int(Count) + e.Taken})
		}
		e.Used, e.Taken, e.Off = 0, 0, false
	}
	return sheet
}
