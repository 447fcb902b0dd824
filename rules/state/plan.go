package state

import (
	"cmp"
	"maps"
	"slices"

	"riposte/rules/lists"
)

// VerbName is a verb's slash command.
type VerbName string

// ParamName is the name of a slash option.
type ParamName string

// Args are the options given with a verb.
type Args map[ParamName]string

// Equal is quick for the very same options.
func (a Args) Equal(other Args) bool { return lists.IdenticalMaps(a, other) || maps.Equal(a, other) }

// Flag reports whether a true-or-false option is true.
func (args Args) Flag(name ParamName) bool { return args[name] == "true" }

// InputMode is how a deed was asked for, which matters in a game whose turn has several parts.
type InputMode string

// The modes of input.
const (
	Typed   InputMode = ""        // typed, or chosen by tactics: the rest of the action is still to be chosen
	Pressed InputMode = "pressed" // by a button: it stands for the whole action, such as each of several attacks
	Planned InputMode = "planned" // queued, declared or given to a group: the same, and nobody is there to end the turn
)

// A StoredDeed is a deed in the form that outlives an action, as a plan or to be done again. Step.LookUp makes a rules.Deed of it.
type StoredDeed struct {
	Verb      VerbName  `json:"verb"`
	Args      Args      `json:"args,omitempty"`
	Targets   []ID      `json:"targets,omitempty"`
	FromGroup bool      `json:"swept,omitempty"`
	Input     InputMode `json:"manner,omitempty"`
	Say       string    `json:"say,omitempty"`
	Writer    UserID    `json:"writer,omitempty"` // of Say
	Terms
}

// A Plan is what a combatant will do when its turn comes: the queue first, then the repeated attack.
type Plan struct {
	Queue  []StoredDeed `json:"queue,omitempty"`
	Repeat *StoredDeed  `json:"repeat,omitempty"`

	// While a round is being declared, Queue holds the steps that were added, and an action moves them here, with itself last.
	Declared []StoredDeed `json:"declared,omitempty"`
	Complete bool         `json:"complete,omitempty"` // with nothing Declared, its tactics play
	Missed   bool         `json:"missed,omitempty"`   // the round no longer waits for it
	Kept     bool         `json:"kept,omitempty"`     // an undo of its round has brought it back
}

// Pacing is how the round under way is being played. Each round begins with none of it.
type Pacing struct {
	Playing   bool               `json:"playing,omitempty"`   // declaring is over, and the round runs
	Running   map[ID]Declaration `json:"running,omitempty"`   // what is left of each declaration
	Held      bool               `json:"held,omitempty"`      // it began with no person in the fight
	Delegated []ID               `json:"delegated,omitempty"` // whose tactics play the turn that is now
	Played    Played             `json:"played,omitzero"`
	Laid      []EffectKey        `json:"laid,omitempty"` // the harmful areas that have formed or moved since declaring ended
}

// A Declaration is what a combatant still has to do in a round that is being played together.
// It is part of the State, so that undoing an answer in the middle of the round keeps the rest.
type Declaration struct {
	Steps    []StoredDeed `json:"steps,omitempty"`
	Standing *StoredDeed  `json:"standing,omitempty"` // done in each turn after the steps
	Complete bool         `json:"complete,omitempty"` // its tactics have any turn that is left
	Stays    bool         `json:"stays,omitempty"`    // but may not move it off the square that it chose
	Against  []Side       `json:"against,omitempty"`  // nor attack by default any side but those that it named
	Wary     bool         `json:"wary,omitempty"`     // a person chose its steps, who could not know of the areas in Laid
	Closing  bool         `json:"closing,omitempty"`  // it has moved for its next step, which is still to be done
	Readying bool         `json:"readying,omitempty"` // or rather it has rested, got up or armed itself
	LostTo   string       `json:"lost_to,omitempty"`  // what has taken its action from it
	DoneIn   ID           `json:"done_in,omitempty"`  // the turn in which its latest step was done
}

// Played is what tactics have done for a combatant in one turn, which keeps free steps from being taken for ever.
type Played struct {
	Turn  ID     `json:"turn"`
	Who   ID     `json:"who"`
	Steps int    `json:"steps"`
	Lines uint32 `json:"lines,omitempty"` // a bit for each line that is played only once
}

// A Narration is what a member wrote, and who.
type Narration struct {
	Writer UserID `json:"writer"`
	Text   string `json:"text"`
}

// WaitingNarration lists the narration that an encounter's plans and declarations have yet to post.
func (e *Encounter) WaitingNarration() (all []Narration) {
	if len(e.Table.Plans)+len(e.Table.Postponed)+len(e.State.Pacing.Running) == 0 {
		return nil
	}
	for _, c := range e.State.Combatants {
		deeds := append(e.Table.Plans[c.ID].Deeds(), e.State.Pacing.Running[c.ID].Steps...)
		for _, p := range e.Table.Postponed {
			if p.Who == c.ID {
				deeds = append(deeds, p.Deeds()...)
			}
		}
		for _, in := range deeds {
			if in.Say != "" && !e.Ended {
				all = append(all, Narration{cmp.Or(in.Writer, c.Player, e.Table.GM), in.Say})
			}
		}
	}
	return all
}

// A RoundPlan is a plan with the round that it was played in, or is meant for.
type RoundPlan struct {
	Who    ID     `json:"who"`
	Player UserID `json:"player,omitempty"`
	Round  int    `json:"round"`
	Plan
}

// Deeds lists all that is declared, queued or repeated.
func (plan Plan) Deeds() []StoredDeed {
	deeds := slices.Concat(plan.Declared, plan.Queue)
	if plan.Repeat != nil {
		deeds = append(deeds, *plan.Repeat)
	}
	return deeds
}

// Less is the plan without the queued and declared deeds that another has too. Its repeated attack stays.
func (plan Plan) Less(other Plan) Plan {
	unmatched := slices.Concat(other.Declared, other.Queue)
	matched := func(in StoredDeed) bool {
		i := slices.IndexFunc(unmatched, func(o StoredDeed) bool {
			return o.Verb == in.Verb && o.Say == in.Say && slices.Equal(o.Targets, in.Targets)
		})
		if i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
		}
		return i >= 0
	}
	declared := lists.Without(plan.Declared, matched)
	return Plan{Declared: declared, Queue: lists.Without(plan.Queue, matched), Repeat: plan.Repeat, Complete: declared != nil, Kept: plan.Kept}
}

// Terms are how things stood when a deed was planned, and so what its player agreed to.
type Terms struct {
	Hostile   bool   `json:"hostile,omitempty"`   // it is against enemies, so it finds another if they fall
	Against   []Side `json:"against,omitempty"`   // the sides of those that it named
	Fallen    []ID   `json:"fallen,omitempty"`    // those of them who were down already, and so are still meant
	Slot      int    `json:"slot,omitempty"`      // the level of the slot that it would have taken
	Slotless  bool   `json:"slotless,omitempty"`  // it would have taken none, as when a spell still lasts
	Minor     bool   `json:"minor,omitempty"`     // it would have left the action unspent
	Aftermath bool   `json:"aftermath,omitempty"` // the fight was decided already

	Area *Catchment `json:"area,omitempty"`
}

// A Catchment is whom a harmful area caught when its player chose it: the foes to keep, and the friends who may be hurt.
type Catchment struct {
	Caught []ID `json:"caught,omitempty"`
}
