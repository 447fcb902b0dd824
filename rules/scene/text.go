package scene

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const (
	defenseOption state.ParamName = "defense"
	ifOption      state.ParamName = "if"
)

// Write gives the text that Build reads.
func Write(sys *rules.System, scene Scene) rules.SceneText {
	text := rules.SceneText{Name: scene.Name, Rules: scene.Rules}
	if scene.Map != nil {
		text.Map, text.Picture = scene.Map.Rows(), scene.PictureFile
	}
	for _, c := range scene.Combatants {
		typed := rules.CombatantText{Name: c.Name, Side: string(c.Side), At: c.At.String(), Secret: c.Secret,
			Stats: c.Stats.Text(sys.Fields), Away: c.Orders.Away, Tactics: c.Orders.Tactics, Auto: c.Orders.Auto, BuiltInTactics: c.Tactics,
			Entries: entryLines(sys, c.Entries), Portrait: c.Portrait, Aside: c.Aside}
		for kind, order := range c.Orders.Against {
			args := order.Args
			if order.Defense != "" {
				args = lists.WithKey(args, defenseOption, string(order.Defense))
			}
			if order.If != "" {
				args = lists.WithKey(args, ifOption, order.If)
			}
			typed.Orders = lists.WithKey(typed.Orders, kind, args)
		}
		text.Combatants = append(text.Combatants, typed)
	}
	for _, summons := range scene.Summons {
		text.Summons = append(text.Summons, rules.SummonsText{Name: summons.Name, Stats: summons.Stats.Text(sys.Fields),
			Entries: entryLines(sys, summons.Entries), Tactics: summons.Tactics, Aside: summons.Aside})
	}
	return text
}

func entryLines(sys *rules.System, entries []sheet.Entry) []string {
	if len(entries) == 0 {
		return nil
	}
	return strings.Split(sys.EntriesText(entries), "\n")
}

// Build lays a scene out by the GM's own actions, so it refuses whatever they would. src rolls what a sheet leaves to chance.
func Build(sys *rules.System, text rules.SceneText, src dice.Source) (Scene, error) {
	const gm state.UserID = "gm"
	f, err := sys.Read(&state.Encounter{Table: state.Table{GM: gm}})
	if err != nil {
		return Scene{}, err
	}
	s := &rules.Step{Fight: f, By: gm, CallerView: f.Viewer(gm), Source: src, Quiet: true}
	for _, name := range slices.Sorted(maps.Keys(text.Rules)) {
		if err := (play.SetRule{Name: string(name), Value: text.Rules[name]}).Apply(s); err != nil {
			return Scene{}, err
		}
	}
	if len(text.Map) > 0 {
		s.State.Map, err = grid.ParseMap(strings.Join(text.Map, "\n"))
		if err != nil {
			return Scene{}, rules.Refuse("%v", err)
		}
	}
	if len(text.Picture) > 0 && s.State.Map == nil {
		return Scene{}, rules.Refuse("It has a picture, but no map to lay that under.")
	}
	aside := map[state.ID]*sheet.Aside{} // which a combatant does not carry
	for i, typed := range text.Combatants {
		if err := addCombatant(typed, s, aside); err != nil {
			return Scene{}, rules.Refuse("Combatant %d, %s: %v", i+1, markdown.Quote(cmp.Or(typed.Name, typed.Character)), s.CallerView.Unmask(err))
		}
	}
	if err := checkSceneTactics(s, aside); err != nil {
		return Scene{}, err
	}
	s.Table.SceneSummons, err = buildSummons(sys, text.Summons, src)
	if err != nil {
		return Scene{}, err
	}
	scene, err := save(f, text.Name, aside)
	scene.Rules, scene.PictureFile = f.State.Rules, text.Picture
	return scene, err
}

// checkSceneTactics takes names on trust, as the heroes are still to come.
func checkSceneTactics(s *rules.Step, aside map[state.ID]*sheet.Aside) (err error) {
	var scope rules.Scope
	for _, c := range s.State.Combatants {
		scope.Entries = append(scope.Entries, c.Entries...)
	}
	scope.Marks = rules.EffectNames(scope.Entries)
	for _, c := range s.State.Combatants {
		orders := s.Table.Orders[c.ID]
		if orders.Tactics == "" {
			continue
		}
		scope.HasAside = aside[c.ID].Size() > 0
		orders.Tactics, err = s.System.CheckTactics(orders.Tactics, scope)
		if err != nil {
			return rules.Refuse("%s: %v", c.Name, err)
		}
		orders.Tactics, orders.SetByGM = cmp.Or(orders.Tactics, rules.NoTactics), true
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders)
	}
	return nil
}

// BuiltIn lays out the game's ready-made scenes. It panics if one is declared wrongly, which rulestest.Conform finds.
func BuiltIn(sys *rules.System) (scenes []Scene) {
	declared := *sys
	declared.Tactician = nil // their tactics stay as they are written, like those of the built-in characters
	for _, text := range sys.Scenes {
		built, err := Build(&declared, text, dice.Seeded(1))
		if err != nil {
			panic(fmt.Sprintf("the game %q is declared wrongly: the built-in scene %s: %v", sys.ID, text.Name, err))
		}
		scenes = append(scenes, built)
	}
	return scenes
}

func addCombatant(typed rules.CombatantText, s *rules.Step, aside map[state.ID]*sheet.Aside) (err error) {
	add := actions.Add{Name: names.Tidy(typed.Name), Count: typed.Count, Side: typed.Side, Stats: typed.Stats, At: typed.At, Secret: typed.Secret, Squeezed: true}
	add.Sheet, err = sheetOf(typed, s.System)
	if err != nil {
		return err
	}
	label, before := add.Name, len(s.State.Combatants)
	stem, n := rules.SplitLabel(label)
	if n > 0 && n <= sheet.MaxNumber && label != markdown.Shorten(label, names.MaxLength) && add.Count == nil && !rules.NameTaken(s, label) {
		add.Name, label = stem, stem+" "+strconv.Itoa(n) // the number that a fight gave it does not count toward a name's length
	}
	if err := add.Apply(s); err != nil {
		return err
	} else if add.Name != label {
		s.State.Combatants[before].Name = label
	}
	for _, c := range s.State.Combatants[before:] {
		aside[c.ID] = typed.Aside
		if typed.Portrait != "" {
			c.Sheet.Name, err = names.Clean(typed.Portrait)
			if err != nil {
				return err
			}
		}
		if err := giveOrders(typed, s, c); err != nil {
			return err
		}
	}
	return nil
}

func sheetOf(typed rules.CombatantText, sys *rules.System) (character sheet.Sheet, err error) {
	if err := typed.Aside.Check(); err != nil {
		return character, err
	}
	if typed.Character != "" {
		character, err = names.Pick("built-in character", typed.Character, sys.BuiltIns(), func(s sheet.Sheet) string { return s.Name })
		if err != nil {
			return character, err
		}
	}
	entries, err := sys.ParseEntries(strings.Join(typed.Entries, "\n"))
	if err != nil {
		return character, err
	}
	character, err = character.WithEntries(entries...)
	if err != nil || typed.BuiltInTactics == "" {
		return character, err
	}
	return sys.WithFileTactics(character, typed.BuiltInTactics, typed.Aside)
}

func giveOrders(typed rules.CombatantText, s *rules.Step, c *state.Combatant) (err error) {
	s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, state.Orders{Away: typed.Away, Auto: typed.Auto, Tactics: typed.Tactics})
	for _, against := range slices.Sorted(maps.Keys(typed.Orders)) {
		args := typed.Orders[against]
		if s.System.Topic(state.VerbName(against)) != nil {
			named := actions.SetNamedOrder{As: c.Name, For: string(against), Answer: args[defenseOption], If: args[ifOption], OnTrust: true}
			if err := named.Apply(s); err != nil {
				return err
			}
			continue
		}
		order := actions.SetOrders{As: c.Name, Args: lists.WithoutKey(args, defenseOption)}
		order.Against, err = names.PickWord("kind of attack", string(against), s.System.Attacks...)
		if err != nil {
			return err
		}
		if defense := args[defenseOption]; defense != "" {
			order.Defense, err = names.PickWord("defense", defense, actions.DefenseWords(s.System)...)
			if err != nil {
				return err
			}
		}
		if err := order.Apply(s); err != nil {
			return err
		}
	}
	return nil
}
