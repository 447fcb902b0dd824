package rules

import (
	"fmt"
	"slices"
	"time"

	"riposte/rules/grid"
)

// A Resolution is what one action did, as the log keeps it.
type Resolution struct {
	Number int            `json:"number"`
	Kind   ResolutionKind `json:"kind"`
	Round  int            `json:"round"` // in which it began
	Time   time.Time      `json:"time"`
	Events []Event        `json:"events"`
	Unseen Unseen         `json:"unseen,omitzero"` // up to and with this one

	Pings  []UserID      `json:"pings,omitempty"`  // besides whoever is up
	Knock  ID            `json:"knock,omitempty"`  // a newcomer who asks to be admitted
	Mapped bool          `json:"mapped,omitempty"` // the map changed in plain sight
	Sheets []SheetChange `json:"sheets,omitempty"`
	Undoes []int         `json:"undoes,omitempty"`
	Redoes []int         `json:"redoes,omitempty"`

	Declared []PlayedPlan `json:"declared,omitempty"` // for the round that it played, which an undo brings back

	Area []grid.Square `json:"area,omitempty"` // of the last power that had one, for the picture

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

// An Event is one line of a resolution. All its text is plain, and is escaped when drawn.
type Event struct {
	Kind   EventKind   `json:"kind"`
	Text   string      `json:"text,omitempty"`
	Roll   *Roll       `json:"roll,omitempty"`
	Pool   *PoolChange `json:"pool,omitempty"`
	Secret bool        `json:"secret,omitempty"`

	Renamed *Renaming `json:"renamed,omitempty"`
	Writer  UserID    `json:"writer,omitempty"` // of narration, so that it can be erased; no Viewer sees it
}

// EventKind says how an event is drawn.
type EventKind string

const (
	eventHeadline EventKind = "headline"
	eventSay      EventKind = "say"
	eventNote     EventKind = "note"
	eventRoll     EventKind = "roll"
	eventPool     EventKind = "pool"
	eventDown     EventKind = "down"
	eventRound    EventKind = "round"
)

// A PoolChange is damage, healing or a cost.
type PoolChange struct {
	Who    string `json:"who"`
	By     string `json:"by,omitempty"`
	Pool   string `json:"pool"`
	Amount int    `json:"amount"` // as dealt, which may be more than the pool could move
	From   int    `json:"from,omitempty"`
	To     int    `json:"to,omitempty"`
	Max    int    `json:"max,omitempty"`
	Vital  bool   `json:"vital,omitempty"`
	Veiled bool   `json:"veiled,omitempty"` // the GM's, so foe-health decides who reads the figures
	Word   string `json:"word,omitempty"`   // put in their place by a Viewer
}

// Headline opens a deed: "Aria attacks Ogre". Pass combatants and sides themselves rather than their names,
// here and to Note, so that a line about a secret one is kept from the players.
func (s *Step) Headline(format string, args ...any) {
	if !s.quiet {
		s.emit(Event{Kind: eventHeadline, Text: fmt.Sprintf(format, args...), Secret: s.mentionsSecret(args)})
		s.narrate()
	}
}

// Note adds a sentence.
func (s *Step) Note(format string, args ...any) {
	if !s.quiet {
		s.emit(Event{Kind: eventNote, Text: fmt.Sprintf(format, args...), Secret: s.mentionsSecret(args)})
	}
}

// remark adds a sentence that names nobody to the deed that is about to be done, under its headline.
func (s *Step) remark(text string) { s.remarks = append(s.remarks, Event{Kind: eventNote, Text: text}) }

func (s *Step) placeRemarks() {
	remarks := s.remarks
	s.remarks = nil
	for _, e := range remarks {
		s.emit(e)
	}
}

// noteForGM adds a sentence that only the GM may read, and has the command answered privately.
func (s *Step) noteForGM(format string, args ...any) {
	s.private = true
	s.emit(Event{Kind: eventNote, Text: fmt.Sprintf(format, args...), Secret: true})
}

// noteNotDone says that one deed of several was not done, and why. A reason that touches a secret is for the GM alone.
func (s *Step) noteNotDone(c *Combatant, what string, refusal error) {
	whole := s.Viewer(s.Table.GM).unmask(refusal).Error()
	if whole == refusal.Error() {
		s.Note("%s%s %s", c, what, whole)
		return
	}
	s.Note("%s%s", c, what)
	s.emit(Event{Kind: eventNote, Text: whole, Secret: true})
}

// Report shows a roll. by is the combatant or side to name beside it, or nil where the headline has said so.
func (s *Step) Report(by fmt.Stringer, roll Roll) {
	if !s.quiet {
		s.report(by, roll)
	}
}

// report is apart from Report so that a Run does not even pass the roll.
func (s *Step) report(by fmt.Stringer, roll Roll) {
	if by != nil {
		roll.By = by.String()
	}
	s.emit(Event{Kind: eventRoll, Roll: new(roll), Secret: s.mentionsSecret([]any{by})})
}

func (side Side) String() string { return string(side) }

// SetActor says whose deed the next events belong to. They are secret if the actor is, or every target.
// The shared rules do this for Do and Defend; a game does it for what it sets off by itself.
func (s *Step) SetActor(actor *Combatant, targets ...*Combatant) {
	s.actor, s.targets = actor, targets
}

func (s *Step) deedIsSecret() bool {
	return s.actor != nil && s.actor.Secret ||
		len(s.targets) > 0 && !slices.ContainsFunc(s.targets, s.Public().sees)
}

func (s *Step) emit(e Event) {
	if s.quiet {
		return
	} else if e.Kind != eventHeadline && e.Kind != eventSay {
		s.placeRemarks()
	}
	e.Secret = e.Secret || s.deedIsSecret()
	s.resolution.Events = append(s.resolution.Events, e)
}

// narrate places the narration that came with the current deed.
func (s *Step) narrate() {
	if s.say != "" {
		s.emit(Event{Kind: eventSay, Text: s.say})
		s.say = ""
		showPortrait(s)
	}
}

func (s *Step) mentionsSecret(args []any) bool {
	return slices.ContainsFunc(args, func(arg any) bool {
		switch arg := arg.(type) {
		case *Combatant:
			return arg.Secret
		case Side:
			return !slices.ContainsFunc(s.Members(arg), s.Public().sees)
		}
		return false
	})
}

// Shows reports whether there is anything in the resolution for this viewer.
func (r *Resolution) Shows(v Viewer) bool {
	return slices.ContainsFunc(r.Events, func(e Event) bool { return v.gm || !e.Secret })
}

// Whispers reports whether there is anything in it for this viewer that the table may not read.
func (r *Resolution) Whispers(v Viewer) bool {
	return v.gm && slices.ContainsFunc(r.Events, func(e Event) bool { return e.Secret })
}

// Title is the resolution in a line of plain text.
func (r *Resolution) Title(v Viewer) string {
	if i := slices.IndexFunc(r.Events, func(e Event) bool { return v.gm || !e.Secret }); i >= 0 && r.Events[i].Kind == eventHeadline {
		return r.Events[i].Text
	}
	return "Play goes on"
}
