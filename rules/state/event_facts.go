package state

import "riposte/rules/grid"

// Facts say what an event's text cannot, so that a round can be told briefly and drawn.
// They name only those whom the event's readers can see. Events logged by format 2 and earlier have none.
type Facts struct {
	Role    EventRole `json:"role,omitempty"`
	Opens   bool      `json:"opens,omitempty"`   // it is the first headline of a deed
	Actor   string    `json:"actor,omitempty"`   // whose deed it is part of
	During  string    `json:"during,omitempty"`  // whose turn it is, if not the actor's
	Subject string    `json:"subject,omitempty"` // the first whom its text names
	Target  string    `json:"target,omitempty"`  // if there is just one
	Harm    int       `json:"harm,omitempty"`    // what its subject took, where that comes off no pool
	Trace   *Trace    `json:"trace,omitempty"`
}

// EventRole says what a headline or a note is to the telling of a round.
type EventRole string

// The roles. Most events have none.
const (
	RoleAttack  EventRole = "attack"
	RoleMove    EventRole = "move"
	RoleWorking EventRole = "working" // it explains a result, and changes nothing
	RoleSwerve  EventRole = "swerve"  // a deed went otherwise than it was declared
	RoleFoil    EventRole = "foil"    // the hit at hand comes to nothing
	RoleWarning EventRole = "warning" // something now threatens
)

// A Trace is what a deed covered on the map.
type Trace struct {
	Path []grid.Square `json:"path,omitempty"`
	Area []grid.Square `json:"area,omitempty"`
}
