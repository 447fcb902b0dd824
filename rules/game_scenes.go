package rules

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// SceneText is a scene as it is typed: in a file, or in a game's declaration.
type SceneText struct {
	Name       string          `json:"name"`
	Rules      state.Switches  `json:"rules,omitempty"`
	Map        []string        `json:"map,omitempty"`     // a row each, as grid.ParseMap reads them
	Picture    []byte          `json:"picture,omitempty"` // under the map, in Base64
	Combatants []CombatantText `json:"combatants,omitempty"`
	Summons    []SummonsText   `json:"summons,omitempty"`
}

// CombatantText holds the options of /gm add, /orders and /tactics.
type CombatantText struct {
	Character string                          `json:"character,omitempty"` // a built-in one to start from
	Name      string                          `json:"name,omitempty"`
	Count     *int                            `json:"count,omitempty"`
	Side      string                          `json:"side,omitempty"`
	At        string                          `json:"at,omitempty"`
	Secret    bool                            `json:"secret,omitempty"`
	Stats     string                          `json:"stats,omitempty"`
	Entries   []string                        `json:"entries,omitempty"`
	Orders    map[state.AttackKind]state.Args `json:"orders,omitempty"`
	Away      bool                            `json:"away,omitempty"`
	Tactics   string                          `json:"tactics,omitempty"`
	Auto      bool                            `json:"auto,omitempty"`

	BuiltInTactics string `json:"built_in_tactics,omitempty"` // those that it came with, which nobody set
	Portrait       string `json:"portrait,omitempty"`         // a sheet of whoever opens the scene

	Aside *sheet.Aside `json:"aside,omitempty"`
}

// SummonsText is a sheet that a scene's combatants summon, as it is typed.
type SummonsText struct {
	Name    string   `json:"name"`
	Stats   string   `json:"stats,omitempty"`
	Entries []string `json:"entries,omitempty"`
	Tactics string   `json:"tactics,omitempty"`

	Aside *sheet.Aside `json:"aside,omitempty"`
}
