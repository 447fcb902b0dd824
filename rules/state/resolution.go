package state

import (
	"slices"
	"time"

	"riposte/rules/grid"
	"riposte/rules/sheet"
)

// A Resolution is what one action did, as the log keeps it.
type Resolution struct {
	Number int            `json:"number"`
	Kind   ResolutionKind `json:"kind"`
	Round  int            `json:"round"` // in which it began
	Time   time.Time      `json:"time"`
	Events []Event        `json:"events"`
	Unseen Unseen         `json:"unseen,omitzero"` // up to and with this one

	Pings       []UserID      `json:"pings,omitempty"`  // besides whoever is up
	JoinRequest ID            `json:"knock,omitempty"`  // a newcomer who asks to be admitted
	Mapped      bool          `json:"mapped,omitempty"` // the map changed in plain sight
	Sheets      []SheetChange `json:"sheets,omitempty"`
	Undoes      []int         `json:"undoes,omitempty"`
	Redoes      []int         `json:"redoes,omitempty"`

	Declared []RoundPlan `json:"declared,omitempty"` // the plans that it used up, which an undo brings back
	Planned  []RoundPlan `json:"planned,omitempty"`  // those that its own command made, which an undo takes back

	Area []grid.Square `json:"area,omitempty"` // of the last power that had one; an event's Trace has each

	About    []ID     `json:"about,omitempty"`   // who spoke or rolled in a Talk, in plain sight
	Asks     uint64   `json:"asks,omitempty"`    // the id of a check that it asks for
	Portrait SheetRef `json:"portrait,omitzero"` // whose picture goes with it

	Conceals bool `json:"conceals,omitempty"` // an undo has made someone secret again
}

// ResolutionKind says what part a resolution plays.
type ResolutionKind string

// The kinds of resolution.
const (
	Play     ResolutionKind = "play"     // an undo step
	Recall   ResolutionKind = "recall"   // no step, but it says afresh who is up
	Notice   ResolutionKind = "notice"   // no step, and nobody is called
	Talk     ResolutionKind = "talk"     // speech or a check: no step, and nobody is called, but it is in the story
	Reminder ResolutionKind = "reminder" // half the time has run
	Ending   ResolutionKind = "ending"
)

// Note adds a sentence of plain text that everyone may read.
func (r *Resolution) Note(text string) {
	r.Events = append(r.Events, Event{Kind: EventNote, Text: text})
}

// Revealed is a player's secret check as they may read it themselves.
func (r *Resolution) Revealed() *Resolution {
	own := *r
	own.Events = slices.Clone(r.Events)
	for i := range own.Events {
		own.Events[i].Secret = false
	}
	return &own
}

// An Event is one line of a resolution. All its text is plain, and is escaped when drawn.
type Event struct {
	Kind   EventKind   `json:"kind"`
	Text   string      `json:"text,omitempty"`
	Roll   *Roll       `json:"roll,omitempty"`
	Pool   *PoolChange `json:"pool,omitempty"`
	Secret bool        `json:"secret,omitempty"`

	Renamed *Renaming `json:"renamed,omitempty"`
	Writer  UserID    `json:"writer,omitempty"` // of narration, so that it can be erased; no Viewer sees it

	Facts
}

// EventKind says how an event is drawn.
type EventKind string

const (
	EventHeadline EventKind = "headline"
	EventSay      EventKind = "say"
	EventNote     EventKind = "note"
	EventRoll     EventKind = "roll"
	EventPool     EventKind = "pool"
	EventDown     EventKind = "down"
	EventRound    EventKind = "round"
)

// A PoolChange is damage, healing or a cost.
type PoolChange struct {
	Who       string `json:"who"`
	By        string `json:"by,omitempty"`
	Pool      string `json:"pool"`
	Amount    int    `json:"amount"` // as dealt, which may be more than the pool could move
	From      int    `json:"from,omitempty"`
	To        int    `json:"to,omitempty"`
	Max       int    `json:"max,omitempty"`
	Vital     bool   `json:"vital,omitempty"`
	Concealed bool   `json:"veiled,omitempty"` // the GM's, so foe-health decides who reads the figures
	Word      string `json:"word,omitempty"`   // put in their place by a Viewer
}

// A Renaming lets the summary count what was dealt and taken under an earlier name.
type Renaming struct {
	From string `json:"from"`
	To   string `json:"to"`

	Swapped bool `json:"swapped,omitempty"` // with whoever had the new name
}

// A SheetChange is what a fight does to a sheet. It moves a number by N, or the count or spent uses of an Entry, and does to a pool what Op says.
type SheetChange struct {
	Sheet SheetRef   `json:"sheet"`
	Stat  sheet.Stat `json:"stat"`
	Entry string     `json:"entry,omitempty"`
	N     int        `json:"n"`
	Op    PoolOp     `json:"op,omitempty"`

	Effect *sheet.LastingEffect `json:"effect,omitempty"` // that it puts on if N is positive, and else takes off
}

// PoolOp says what a SheetChange does to a pool's figure. None changes its maximum.
type PoolOp string

// The kinds of PoolOp.
const (
	SetPool  PoolOp = ""     // leaves it at N
	MovePool PoolOp = "move" // moves it by N
	FillPool PoolOp = "fill"
)

// Undone holds the numbers of the resolutions that do not stand.
type Undone map[int]bool

// Note takes in what the log's next resolution undid and redid.
func (u Undone) Note(undoes, redoes []int) {
	for _, n := range undoes {
		u[n] = true
	}
	for _, n := range redoes {
		delete(u, n)
	}
}

// Unseen counts the resolutions that were kept from the table.
type Unseen struct {
	All   int `json:"all,omitempty"`
	InRow int `json:"in_row,omitempty"` // since the last that it was shown
}

// ShownNumber is the number that the table knows the resolution by, or else the last that it saw before.
func (r *Resolution) ShownNumber() int { return r.Number - r.Unseen.All }
