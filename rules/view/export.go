package view

import (
	"encoding/json"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const exportFormat = 1

type exportedFight struct {
	Format     int                 `json:"format"`
	System     state.SystemID      `json:"system"`
	Name       string              `json:"name"`
	Round      int                 `json:"round"`
	Turn       []string            `json:"turn"`
	Asking     string              `json:"asking"`
	LoadedDice []int               `json:"loaded_dice"`
	Rules      state.Switches      `json:"rules"`
	Map        *grid.Map           `json:"map,omitempty"`
	Combatants []exportedCombatant `json:"combatants"`
	Areas      []exportedArea      `json:"areas,omitempty"`
}

type exportedArea struct {
	Name        string        `json:"name"`
	Source      string        `json:"source,omitempty"`
	Follows     string        `json:"follows,omitempty"`
	Squares     []grid.Square `json:"squares,omitempty"`
	Inside      []string      `json:"inside"`
	Rough       bool          `json:"rough,omitempty"`
	BlocksMoves bool          `json:"blocks_moves,omitempty"`
	BlocksSight bool          `json:"blocks_sight,omitempty"`
}

func exportArea(f *rules.Fight, a state.Area) exportedArea {
	out := exportedArea{Name: a.Effect.Name, Squares: f.AreaSquares(&a), Inside: []string{}, Rough: a.Rough, BlocksMoves: a.BlocksMoves, BlocksSight: a.BlocksSight}
	for _, c := range f.State.Combatants {
		if c.ID == a.Effect.Source {
			out.Source = c.Name
		}
		if c.ID == a.Follows {
			out.Follows = c.Name
		}
		if rules.IsInside(c, &a) {
			out.Inside = append(out.Inside, c.Name)
		}
	}
	return out
}

type exportedCombatant struct {
	Name       string                   `json:"name"`
	Side       state.Side               `json:"side"`
	At         grid.Square              `json:"at"`
	Secret     bool                     `json:"secret,omitempty"`
	Holding    string                   `json:"holding,omitempty"`
	Stats      map[sheet.Stat]bareValue `json:"stats"`
	Maximums   map[sheet.Stat]int       `json:"maximums"`
	Conditions []string                 `json:"conditions"`
}

// bareValue is a number, a pool's current value, or a word.
type bareValue sheet.Value

func (v bareValue) MarshalJSON() ([]byte, error) {
	if v.Word != "" {
		return json.Marshal(v.Word)
	}
	return json.Marshal(v.N)
}

// Export is the whole state as JSON, secrets included.
func Export(f *rules.Fight) ([]byte, error) {
	out := exportedFight{Format: exportFormat, System: f.System.ID, Name: f.Name, Round: f.State.Round, Map: f.State.Map,
		Turn: lists.Each(append(f.Up(), f.Undeclared()...), state.CombatantName), LoadedDice: append([]int{}, f.Table.Dice...), Rules: state.Switches{}, Combatants: []exportedCombatant{}}
	if q := f.State.Question; q != nil && !f.Ended {
		out.Asking = f.Answerer(*q).Name
	}
	for _, r := range f.System.Rules {
		out.Rules[r.Name] = f.Rule(r.Name)
	}
	for _, c := range f.State.Combatants {
		e := exportedCombatant{Name: c.Name, Side: c.Side, At: c.At, Secret: c.Secret, Holding: c.Holding,
			Stats: map[sheet.Stat]bareValue{}, Maximums: map[sheet.Stat]int{}, Conditions: append([]string{}, state.Marks(c)...)}
		if c.Down {
			e.Conditions = append(e.Conditions, "down")
		}
		if out, has := f.System.Condition("unconscious"); has && c.Down && c.Targetable() && !c.Is(out) { // dying or stable
			e.Conditions = append(e.Conditions, string(out))
		}
		for _, field := range f.System.Fields {
			if v := f.Stat(c, field.Name); f.Has(c, field.Name) {
				e.Stats[field.Name] = bareValue(v)
				if field.IsPool() {
					e.Maximums[field.Name] = v.Max
				}
			}
		}
		out.Combatants = append(out.Combatants, e)
	}
	for _, a := range f.State.Areas {
		out.Areas = append(out.Areas, exportArea(f, a))
	}
	return json.MarshalIndent(out, "", "  ")
}
