package rules

import (
	"cmp"
	"slices"
)

// This file takes a member out of a fight's records. The characters stay, as the story is the whole table's.
// A new field that holds a member's id or words is handled here; store/erase_fields_test.go fails until it is.

// Nobody stands where a GM was erased, until an admin takes over. The empty id would not do: it is the public's.
const Nobody UserID = "nobody"

// Erase takes a member's id and narration out of a resolution.
func (r *Resolution) Erase(user UserID) {
	r.Pings = without(r.Pings, func(other UserID) bool { return other == user })
	r.Sheets = without(r.Sheets, func(change SheetChange) bool { return change.Sheet.Owner == user })
	r.Declared = declaredWithout(r.Declared, user)
	if r.Portrait.Owner == user {
		r.Portrait = SheetRef{}
	}
	for i, e := range r.Events {
		if e.Writer == user && e.Kind == eventSay {
			r.Events[i] = Event{Kind: eventNote, Text: "(Narration erased.)", Secret: e.Secret}
		} else if e.Writer == user { // it quotes a line of their tactics
			r.Events[i] = Event{Kind: eventNote, Text: "By tactics.", Secret: e.Secret}
		}
	}
}

// Without returns a state in which the GM plays a member's combatants, and which has nothing else of theirs.
func (state State) Without(user UserID) State {
	state.Combatants = released(state.Combatants, user)
	state.Departed = released(without(state.Departed, func(c *Combatant) bool { return c.belongsTo(user) }), user)
	for id, d := range state.Pacing.Running {
		d.Steps, d.Standing = silenced(d.Steps, user), silencedOne(d.Standing, user)
		state.Pacing.Running = withKey(state.Pacing.Running, id, d)
	}
	return state
}

// Without returns the encounter with nothing of a member's. kept holds the states that undo and redo can reach.
func (e *Encounter) Without(user UserID, kept []State) *Encounter {
	c := *e
	t, states := &c.Table, with([]State{e.State}, kept...)
	c.State = e.State.Without(user)
	for id, orders := range t.Orders {
		switch player, found := playerOf(id, states); {
		case !found || player == user:
			t.Orders = withoutKey(t.Orders, id)
		case player == "" && t.GM == user:
			t.Orders = withKey(t.Orders, id, Orders{Against: orders.Against, Away: orders.Away, Auto: orders.Auto})
		}
	}
	for id, plan := range t.Plans {
		player, _ := playerOf(id, states)
		if player == user {
			t.Plans = withoutKey(t.Plans, id)
			continue
		}
		writers := []UserID{user}
		if cmp.Or(player, t.GM) == user { // the first release did not note who wrote a plan's narration
			writers = append(writers, "")
		}
		plan.Queue, plan.Declared = silenced(plan.Queue, writers...), silenced(plan.Declared, writers...)
		plan.Repeat = silencedOne(plan.Repeat, writers...)
		t.Plans = withKey(t.Plans, id, plan)
	}
	for id := range t.Last {
		if player, found := playerOf(id, states); !found || player == user {
			t.Last = withoutKey(t.Last, id)
		}
	}
	t.Knocks = without(t.Knocks, func(asking *Combatant) bool { return asking.Player == user || asking.belongsTo(user) })
	t.Untold = untoldWithout(t.Untold, user)
	t.Unsaid = without(t.Unsaid, func(prose Prose) bool { return prose.Writer == user })
	t.Summonable = without(t.Summonable, func(kept Summonable) bool { return kept.Ref.Owner == user })
	t.SceneSummons = without(t.SceneSummons, func(kept Summonable) bool { return kept.Ref.Owner == user })
	t.PartyGMs = without(t.PartyGMs, func(gm UserID) bool { return gm == user })
	if t.GM == user {
		t.GM, t.Party.Appointed = Nobody, t.Party.ID != 0 // so that the party's GM, now or later, has the fight
	}
	return &c
}

// belongsTo reports whether a combatant was made from a member's sheet, or is a built-in one that they play.
func (c *Combatant) belongsTo(user UserID) bool { return cmp.Or(c.Sheet.Owner, c.Player) == user }

// released copies combatants, and cuts their ties to a member.
func released(all []*Combatant, user UserID) []*Combatant {
	all = cloneCombatants(all)
	for _, c := range all {
		if c.Sheet.Owner == user {
			c.Tactics = ""
		}
		if c.belongsTo(user) {
			c.Sheet = SheetRef{}
		}
		if c.Player == user {
			c.Player = ""
		}
	}
	return all
}

// playerOf finds who plays a combatant, in the first of some states that has it.
func playerOf(id ID, states []State) (player UserID, found bool) {
	for _, state := range states {
		for _, c := range slices.Concat(state.Combatants, state.Departed) {
			if c.ID == id {
				return c.Player, true
			}
		}
	}
	return "", false
}

func silenced(intents []Intent, writers ...UserID) []Intent {
	intents = slices.Clone(intents)
	for i, in := range intents {
		if slices.Contains(writers, in.Writer) {
			intents[i].Say, intents[i].Writer = "", ""
		}
	}
	return intents
}

func silencedOne(in *Intent, writers ...UserID) *Intent {
	if in == nil {
		return nil
	}
	return &silenced([]Intent{*in}, writers...)[0]
}

// A Desertion tells the table who plays on, once a member has been erased from its fight.
type Desertion struct {
	Combatants []ID // those that the member played
	GM         bool // they were the fight's GM
}

// Desertion is what erasing a member would leave to others in this fight. It reports false if that is nothing.
func (e *Encounter) Desertion(user UserID) (d Desertion, matters bool) {
	d.Combatants = IDs(without(e.State.Combatants, func(c *Combatant) bool { return c.Player != user }))
	d.GM = e.Table.GM == user
	return d, !e.Ended && (d.GM || len(d.Combatants) > 0)
}

func (Desertion) housekeeping() {}

func (a Desertion) apply(s *Step) error { //nolint:unparam // every Action may refuse
	s.notAStep(Recall)
	s.ping(s.Table.GM)
	if a.GM {
		s.Headline("The GM has left")
	} else {
		s.Headline("A player has left")
	}
	for _, id := range a.Combatants {
		s.Note("The GM now plays %s. /gm control gives it to another, and /gm remove takes it out.", s.Combatant(id))
	}
	if s.Table.GM == Nobody {
		s.Note("This fight has no GM. An admin takes it over with /combat handover.")
	} else if a.GM {
		s.Note("The party's GM runs the fight now.")
	}
	return nil
}
