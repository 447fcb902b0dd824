package rules

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/grid"
	"riposte/rules/internal/names"
)

// SceneText is a scene as it is typed: in a file, or in a game's declaration.
type SceneText struct {
	Name       string          `json:"name"`
	Rules      Switches        `json:"rules,omitempty"`
	Map        []string        `json:"map,omitempty"` // a row each, as grid.ParseMap reads them
	Combatants []CombatantText `json:"combatants,omitempty"`
	Summons    []SummonsText   `json:"summons,omitempty"`
}

// CombatantText holds the options of /gm add, /orders and /tactics.
type CombatantText struct {
	Character string              `json:"character,omitempty"` // a built-in one to start from
	Name      string              `json:"name,omitempty"`
	Count     *int                `json:"count,omitempty"`
	Side      string              `json:"side,omitempty"`
	At        string              `json:"at,omitempty"`
	Secret    bool                `json:"secret,omitempty"`
	Stats     string              `json:"stats,omitempty"`
	Entries   []string            `json:"entries,omitempty"`
	Orders    map[AttackKind]Args `json:"orders,omitempty"`
	Away      bool                `json:"away,omitempty"`
	Tactics   string              `json:"tactics,omitempty"`
	Auto      bool                `json:"auto,omitempty"`

	BuiltInTactics string `json:"built_in_tactics,omitempty"` // those that it came with, which nobody set
	Portrait       string `json:"portrait,omitempty"`         // a sheet of whoever opens the scene
}

const defenseOption ParamName = "defense"

// WriteScene gives the text that BuildScene reads.
func (sys *System) WriteScene(scene Scene) SceneText {
	text := SceneText{Name: scene.Name, Rules: scene.Rules}
	if scene.Map != nil {
		text.Map = scene.Map.Rows()
	}
	for _, c := range scene.Combatants {
		typed := CombatantText{Name: c.Name, Side: string(c.Side), At: c.At.String(), Secret: c.Secret,
			Stats: c.Stats.Text(sys.Fields), Away: c.Orders.Away, Tactics: c.Orders.Tactics, Auto: c.Orders.Auto, BuiltInTactics: c.Tactics,
			Entries: sys.entryLines(c.Entries), Portrait: c.Portrait}
		for kind, order := range c.Orders.Against {
			args := order.Args
			if order.Defense != "" {
				args = withKey(args, defenseOption, string(order.Defense))
			}
			typed.Orders = withKey(typed.Orders, kind, args)
		}
		text.Combatants = append(text.Combatants, typed)
	}
	for _, summons := range scene.Summons {
		text.Summons = append(text.Summons, SummonsText{summons.Name, summons.Stats.Text(sys.Fields), sys.entryLines(summons.Entries), summons.Tactics})
	}
	return text
}

func (sys *System) entryLines(entries []Entry) []string {
	if len(entries) == 0 {
		return nil
	}
	return strings.Split(sys.EntriesText(entries), "\n")
}

// BuildScene lays a scene out by the GM's own actions, so it refuses whatever they would. src rolls what a sheet leaves to chance.
func (sys *System) BuildScene(text SceneText, src dice.Source) (Scene, error) {
	const gm UserID = "gm"
	f, err := sys.Read(&Encounter{Table: Table{GM: gm}})
	if err != nil {
		return Scene{}, err
	}
	s := &Step{Fight: f, by: gm, viewer: f.Viewer(gm), dice: src, quiet: true}
	for _, name := range slices.Sorted(maps.Keys(text.Rules)) {
		if err := (SetRule{Name: string(name), Value: text.Rules[name]}).apply(s); err != nil {
			return Scene{}, err
		}
	}
	if len(text.Map) > 0 {
		if s.State.Map, err = grid.ParseMap(strings.Join(text.Map, "\n")); err != nil {
			return Scene{}, Refuse("%v", err)
		}
	}
	for i, typed := range text.Combatants {
		if err := typed.add(s); err != nil {
			return Scene{}, Refuse("Combatant %d, %s: %v", i+1, Quote(cmp.Or(typed.Name, typed.Character)), s.viewer.unmask(err))
		}
	}
	if err := checkSceneTactics(s); err != nil {
		return Scene{}, err
	}
	if s.Table.SceneSummons, err = sys.buildSummons(text.Summons, src); err != nil {
		return Scene{}, err
	}
	scene, err := f.SaveScene(text.Name)
	scene.Rules = f.State.Rules
	return scene, err
}

// checkSceneTactics takes names on trust, as the heroes are still to come.
func checkSceneTactics(s *Step) (err error) {
	var scope Scope
	for _, c := range s.State.Combatants {
		scope.Entries = append(scope.Entries, c.Entries...)
	}
	scope.Marks = effectNames(scope.Entries)
	for _, c := range s.State.Combatants {
		orders := s.Table.Orders[c.ID]
		if orders.Tactics == "" {
			continue
		} else if orders.Tactics, err = s.System.checkTactics(orders.Tactics, scope); err != nil {
			return Refuse("%s: %v", c.Name, err)
		}
		orders.Tactics, orders.GMs = cmp.Or(orders.Tactics, NoTactics), true
		s.Table.Orders = withKey(s.Table.Orders, c.ID, orders)
	}
	return nil
}

func (typed CombatantText) add(s *Step) (err error) {
	add := Add{Name: names.Tidy(typed.Name), Count: typed.Count, Side: typed.Side, Stats: typed.Stats, At: typed.At, Secret: typed.Secret}
	if add.Sheet, err = typed.sheet(s.System); err != nil {
		return err
	}
	label, before := add.Name, len(s.State.Combatants)
	stem, n := splitLabel(label)
	if n > 0 && n <= MaxNumber && label != Shorten(label, names.MaxLength) && add.Count == nil && !nameTaken(s, label) {
		add.Name, label = stem, stem+" "+strconv.Itoa(n) // the number that a fight gave it does not count toward a name's length
	}
	if err := add.apply(s); err != nil {
		return err
	} else if add.Name != label {
		s.State.Combatants[before].Name = label
	}
	for _, c := range s.State.Combatants[before:] {
		if typed.Portrait != "" {
			if c.Sheet.Name, err = CleanName(typed.Portrait); err != nil {
				return err
			}
		}
		if err := typed.giveOrders(s, c); err != nil {
			return err
		}
	}
	return nil
}

func (typed CombatantText) sheet(sys *System) (sheet Sheet, err error) {
	if typed.Character != "" {
		if sheet, err = Pick("built-in character", typed.Character, sys.builtIns, func(s Sheet) string { return s.Name }); err != nil {
			return sheet, err
		}
	}
	entries, err := sys.ParseEntries(strings.Join(typed.Entries, "\n"))
	if err != nil {
		return sheet, err
	}
	if sheet, err = sheet.WithEntries(entries...); err != nil || typed.BuiltInTactics == "" {
		return sheet, err
	}
	return sys.WithTactics(sheet, typed.BuiltInTactics)
}

func (typed CombatantText) giveOrders(s *Step, c *Combatant) (err error) {
	s.Table.Orders = withKey(s.Table.Orders, c.ID, Orders{Away: typed.Away, Auto: typed.Auto, Tactics: typed.Tactics})
	for _, against := range slices.Sorted(maps.Keys(typed.Orders)) {
		args := typed.Orders[against]
		order := SetOrders{As: c.Name, Args: withoutKey(args, defenseOption)}
		if order.Against, err = PickWord("kind of attack", string(against), s.System.Attacks...); err != nil {
			return err
		}
		if defense := args[defenseOption]; defense != "" {
			if order.Defense, err = PickWord("defense", defense, Defenses...); err != nil {
				return err
			}
		}
		if err := order.apply(s); err != nil {
			return err
		}
	}
	return nil
}

// BuiltInScenes returns the game's ready-made scenes.
func (sys *System) BuiltInScenes() []Scene { return slices.Clone(sys.scenes) }

func (sys *System) buildScenes() error {
	for _, text := range sys.Scenes {
		scene, err := sys.BuildScene(text, dice.Seeded(1))
		if err != nil {
			return Refuse("the built-in scene %s: %v", text.Name, err)
		}
		sys.scenes = append(sys.scenes, scene)
	}
	return nil
}
