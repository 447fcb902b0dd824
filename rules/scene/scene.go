package scene

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// What one member may keep, in one game on one server. All of it is read for each suggestion.
const (
	MaxScenes     = 200
	MaxScenesSize = 100_000 // the sum of Scene.Size
)

// ErrScenesTooLarge refuses what is past MaxScenesSize.
var ErrScenesTooLarge = rules.Refuse("A member's scenes in a game may hold 100,000 combatants and entries in all. Make room with /scene delete, or make these smaller.")

// A Scene is a fight as its GM laid it out, to be opened any number of times.
type Scene struct {
	Name       string         `json:"name"`
	Rules      state.Switches `json:"rules,omitempty"` // those left out are the channel's
	Map        *grid.Map      `json:"map,omitempty"`
	Combatants []Combatant    `json:"combatants,omitempty"`
	Summons    []sheet.Sheet  `json:"summons,omitempty"` // the sheets that they summon, but for the built-in

	Picture     state.PictureHash `json:"picture,omitempty"` // one of its owner's, under the map
	PictureFile []byte            `json:"-"`                 // that picture, on its way to or from a file
}

// A Combatant is one of the GM's combatants, as it will enter.
type Combatant struct {
	sheet.Sheet
	Side   state.Side   `json:"side"`
	At     grid.Square  `json:"at,omitzero"`
	Secret bool         `json:"secret,omitempty"`
	Orders state.Orders `json:"orders,omitzero"`

	Portrait string `json:"portrait,omitempty"` // the sheet that it was added from
}

// Size counts its combatants, their summons, their entries and what they have set aside.
func (scene *Scene) Size() (size int) {
	for _, c := range scene.Combatants {
		size += sizeOf(c.Sheet)
	}
	for _, summons := range scene.Summons {
		size += sizeOf(summons)
	}
	return size
}

func sizeOf(character sheet.Sheet) int { return 1 + len(character.Entries) + character.Aside.Size() }

// Save keeps the fight's map, its rules and the GM's combatants, unhurt, where they stand now.
func Save(f *rules.Fight, name string) (Scene, error) { return save(f, name, nil) }

// save is Save with what each combatant has set aside.
func save(f *rules.Fight, name string, aside map[state.ID]*sheet.Aside) (scene Scene, err error) {
	scene.Name, err = names.Clean(name)
	if err != nil {
		return scene, err
	}
	scene.Map, scene.Rules = f.State.Map, state.Switches{}
	for _, r := range f.System.Rules {
		scene.Rules[r.Name] = f.Rule(r.Name)
	}
	layout := &rules.Fight{Encounter: &state.Encounter{State: state.State{Map: f.State.Map}}, System: f.System}
	layout.State.Combatants = state.CloneCombatants(lists.Without(f.State.Combatants, func(c *state.Combatant) bool { return c.Hero || c.Summoned.By != 0 }))
	for _, c := range layout.State.Combatants {
		f.System.RestoreShape(c)
		c.Side = c.TrueSide()
		if c.Down && !c.At.IsZero() { // someone may have stepped onto its square
			c.At, c.Down = cmp.Or(layout.NearestFreeFor(c, c.At), layout.NearestFree(c.At)), false
		}
		orders := f.Table.Orders[c.ID]
		if orders.Tactics == "" && c.Sheet.Owner != "" && c.Tactics != "" { // a scene does not know whose sheet it was
			orders.Tactics, orders.SetByGM = c.Tactics, true
		}
		character := unworn(f.System, c)
		character.Aside = aside[c.ID]
		scene.Combatants = append(scene.Combatants, Combatant{Sheet: character, Side: c.Side, At: c.At, Secret: c.Secret || c.Revealed,
			Orders: orders, Portrait: c.Sheet.Name})
		scene.keepSummons(f, c, character.Aside)
	}
	numberSecretsLast(scene.Combatants)
	scene.followNames(f, layout.State.Combatants)
	return scene, nil
}

// numberSecretsLast gives the lowest numbers of a name to those in plain sight, as a gap would give a secret one away.
func numberSecretsLast(all []Combatant) {
	number := func(c *Combatant) int { _, n := rules.SplitLabel(c.Name); return n }
	alike := map[string][]*Combatant{}
	for i := range all {
		stem, _ := rules.SplitLabel(names.Fold(all[i].Name))
		alike[stem] = append(alike[stem], &all[i])
	}
	for _, group := range alike {
		slices.SortFunc(group, func(a, b *Combatant) int { return cmp.Compare(number(a), number(b)) })
		labels := lists.Each(group, func(c *Combatant) string { return c.Name })
		seen := lists.Without(group, func(c *Combatant) bool { return c.Secret })
		for i, c := range append(seen, lists.Without(group, func(c *Combatant) bool { return !c.Secret })...) {
			c.Name = labels[i]
		}
	}
}

// nameRevealsSecret reports whether the scene's own name speaks of a combatant or a side that the players do not know.
func (scene *Scene) nameRevealsSecret() bool {
	var known, secret []string
	for _, c := range scene.Combatants {
		stem, _ := rules.SplitLabel(names.Loose(c.Name))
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
func (scene *Scene) layOut(s *rules.Step) {
	for name, value := range scene.Rules {
		s.State.Rules = lists.WithKey(s.State.Rules, name, value)
	}
	s.State.Map, s.Resolution.Mapped = scene.Map, scene.Map != nil
	if scene.Picture != "" {
		s.State.Picture = state.PictureRef{Owner: s.By, Hash: scene.Picture}
	}
	s.Private = scene.nameRevealsSecret() // anyone can read the options of a command that is answered in public
	for _, summons := range scene.Summons {
		s.Table.SceneSummons = lists.With(s.Table.SceneSummons, state.Summonable{Ref: state.SheetRef{Owner: s.By, Name: summons.Name}, Sheet: &summons})
	}
	for _, saved := range scene.Combatants {
		c := s.System.NewCombatant(saved.Sheet)
		c.ID = s.NewID()
		c.Side = saved.Side
		c.At = saved.At
		c.Secret = saved.Secret
		if saved.Portrait != "" {
			c.Sheet = state.SheetRef{Owner: s.By, Name: saved.Portrait}
		}
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, saved.Orders)
		rules.UseUpNumber(s, c)
		rules.EnterFight(s, c)
	}
	s.FitSpaces()
	seen := s.Public().Among(s.State.Combatants)
	for _, side := range state.SidesOf(seen) {
		s.Note("In %s: %s.", side, state.NameList(lists.Without(seen, func(c *state.Combatant) bool { return c.Side != side })))
	}
}

// unworn is a combatant's sheet with full pools, every use back, its gear on, and no lasting wound.
func unworn(sys *rules.System, c *state.Combatant) sheet.Sheet {
	character := sheet.Sheet{Name: c.Name, Stats: c.Stats, Entries: lists.Without(c.Entries, func(e sheet.Entry) bool { return e.Granted })}
	if c.Sheet.Owner == "" { // a member's count as set, and are kept with its orders
		character.Tactics = c.Tactics
	}
	for stat, wear := range c.Wear {
		switch {
		case c.Stats[stat] != wear.After:
		case wear.Before == nil:
			character.Stats = character.Stats.Without(stat)
		default:
			character.Stats = character.Stats.With(stat, *wear.Before)
		}
	}
	for _, pool := range sys.Pools() {
		if v, given := c.Stats[pool.Name]; given {
			character.Stats = character.Stats.With(pool.Name, sheet.Full(v.Max))
		}
	}
	for i := range character.Entries {
		e := &character.Entries[i]
		if most := e.Stats[sheet.Uses].Max; most > 0 || e.Used != 0 {
			e.Stats = e.Stats.Without(sheet.Spent).With(sheet.Uses, sheet.Value{N: max(most, e.Int(sheet.Uses)+e.Used)})
		}
		if e.Taken != 0 {
			e.Stats = e.Stats.With(sheet.Count, sheet.Value{N: e.Int(sheet.Count) + e.Taken})
		}
		e.Used, e.Taken, e.Off = 0, 0, false
	}
	return character
}

// Summary is a scene in a line of plain text, for its maker.
func (scene *Scene) Summary() string {
	text := markdown.Plural(len(scene.Combatants), "combatant")
	if secret := lists.Without(scene.Combatants, func(c Combatant) bool { return !c.Secret }); secret != nil {
		text += " (" + markdown.Number(len(secret)) + " secret)"
	}
	if m := scene.Map; m != nil {
		return text + ", on a map of " + markdown.Number(m.Width) + " × " + markdown.Number(m.Height)
	}
	return text + ", with no map"
}
