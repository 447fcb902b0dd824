package state

import (
	"encoding/json"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
)

// FightID names a fight on its server.
type FightID uint64

// An Encounter is one fight, as plain data. Resolving copies it and never changes it.
type Encounter struct {
	ID       FightID  `json:"id"`
	SystemID SystemID `json:"system"` // of an uploaded game, the one whose sheets it shares
	Name     string   `json:"name"`
	Revision uint64   `json:"revision"`
	Ended    bool     `json:"ended,omitempty"`
	Table    Table    `json:"table"`
	State    State    `json:"-"` // stored apart, once for each undo step

	// GameVersion is the hash of the uploaded game that the fight began with, or "" for a built-in one.
	GameVersion string `json:"game_hash,omitempty"`
}

// Table is the part of a fight that undo never takes back. Its maps and slices are replaced, never written to.
type Table struct {
	GM           UserID             `json:"gm"`
	LastID       ID                 `json:"last_id"`
	Number       int                `json:"number"`           // of the latest resolution
	Labels       map[string]int     `json:"labels,omitempty"` // the last number given to each name
	Dice         []int              `json:"dice,omitempty"`   // entered by the GM, and not yet used
	Orders       map[ID]Orders      `json:"orders,omitempty"`
	Plans        map[ID]Plan        `json:"plans,omitempty"`
	Postponed    []RoundPlan        `json:"postponed,omitempty"` // plans for later rounds than the one that an undo went back to
	Last         map[ID]*StoredDeed `json:"last,omitempty"`      // each one's last chosen action, without its narration
	JoinRequests []*Combatant       `json:"knocks,omitempty"`    // requests to join, waiting for the GM
	Unposted     []Narration        `json:"unsaid,omitempty"`    // narration that was never posted
	History      History            `json:"history"`
	Timers       Timers             `json:"timers,omitzero"`
	Clock        Clock              `json:"clock,omitzero"`
	Unseen       Unseen             `json:"unseen,omitzero"`
	Untold       []Untold           `json:"untold,omitempty"`
	Paused       bool               `json:"paused,omitempty"`

	Summonable   []Summonable `json:"summonable,omitempty"`
	SceneSummons []Summonable `json:"scene_summons,omitempty"` // those that came with its scene

	Party    PartyLink `json:"party,omitzero"`
	PartyGMs []UserID  `json:"-"` // the party's record has them: see Encounter.WithPartyGMs
}

// State is the part of a fight that undo swaps.
type State struct {
	Started    bool         `json:"started,omitempty"`
	Round      int          `json:"round,omitempty"`
	Turn       ID           `json:"turn,omitempty"` // new whenever the turn moves, so that old buttons are known
	Place      Place        `json:"place,omitzero"`
	Combatants []*Combatant `json:"combatants,omitempty"` // in the order they entered
	Departed   []*Combatant `json:"departed,omitempty"`   // heroes who may come back as they were
	Left       []Departure  `json:"left,omitempty"`       // everyone who has left, for the summary
	Question   *Question    `json:"question,omitempty"`
	Questions  []Question   `json:"questions,omitempty"` // those that wait behind it
	Pacing     Pacing       `json:"pacing,omitzero"`
	Break      bool         `json:"break,omitempty"`     // a step has played all that it may, and what is up has yet to play itself
	Springing  Side         `json:"springing,omitempty"` // a secret side whose ambush this round is
	Rules      Switches     `json:"rules,omitempty"`
	Map        *grid.Map    `json:"map,omitempty"`
	Areas      []Area       `json:"areas,omitempty"`  // replaced, never written to
	Picture    PictureRef   `json:"picture,omitzero"` // under the map
	Trail      Trail        `json:"trail,omitzero"`

	GameVersion int             `json:"game_version"`
	Game        json.RawMessage `json:"game"`
}

// A Departure is someone who left the fight or was removed, as they were then.
type Departure struct {
	Name   string `json:"name"`
	Secret bool   `json:"secret,omitempty"`
	Down   bool   `json:"down,omitempty"`
	Count  int    `json:"count,omitempty"` // of summons: those of a kind share the record of the last of them
	Enemy  Side   `json:"enemy,omitempty"` // its side, if that was at odds with the party
}

// SystemID is a game's short name, as admins type it and as it is stored.
type SystemID string

// RuleName names a rule that a table can switch.
type RuleName string

// Switches holds the rules that a table has set.
type Switches map[RuleName]string

// A Place is a point in the order that comes round again: a side, or one of a combatant's slots.
type Place struct {
	Side Side `json:"side,omitempty"`
	Who  ID   `json:"who,omitempty"`
	Slot int  `json:"slot,omitempty"`
}

// A Trail is the last move made on the map.
type Trail struct {
	Who  ID            `json:"who"`
	Path []grid.Square `json:"path"`
}

// Involves reports whether a member has a combatant in the fight.
func (e *Encounter) Involves(user UserID) bool {
	return slices.ContainsFunc(e.State.Combatants, func(c *Combatant) bool { return c.Player == user })
}

// Holds reports whether this place in the order is the combatant's, or its side's.
func (p Place) Holds(c *Combatant) bool { return p.Who == c.ID || lists.Same(p.Side, c.Side) }
