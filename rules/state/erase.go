package state

import (
	"cmp"
	"slices"

	"riposte/rules/lists"
)

// This file takes a member out of a fight's records. The characters stay, as the story is the whole table's.
// A new field that holds a member's id or words is handled here; store/erase_fields_test.go fails until it is.

// Nobody stands where a GM was erased, until an admin takes over. The empty id would not do: it is the public's.
const Nobody UserID = "nobody"

// Erase takes a member's id and narration out of a resolution.
func (r *Resolution) Erase(user UserID) {
	r.Pings = lists.Without(r.Pings, func(other UserID) bool { return other == user })
	r.Sheets = lists.Without(r.Sheets, func(change SheetChange) bool { return change.Sheet.Owner == user })
	r.Declared = declaredWithout(r.Declared, user)
	r.Planned = declaredWithout(r.Planned, user)
	if r.Portrait.Owner == user {
		r.Portrait = SheetRef{}
	}
	for i, e := range r.Events {
		if e.Writer == user && e.Kind == EventSay {
			r.Events[i] = Event{Kind: EventNote, Text: "(Narration erased.)", Secret: e.Secret, Facts: e.Facts}
		} else if e.Writer == user { // it quotes a line of their tactics
			r.Events[i] = Event{Kind: EventNote, Text: "By tactics.", Secret: e.Secret, Facts: e.Facts}
		}
	}
}

// Without returns a state in which the GM plays a member's combatants, and which has nothing else of theirs.
func (state State) Without(user UserID) State {
	state.Combatants = released(state.Combatants, user)
	if state.Picture.Owner == user {
		state.Picture = PictureRef{}
	}
	state.Departed = released(lists.Without(state.Departed, func(c *Combatant) bool { return c.BelongsTo(user) }), user)
	for id, d := range state.Pacing.Running {
		d.Steps, d.Standing = withoutNarration(d.Steps, user), oneWithoutNarration(d.Standing, user)
		state.Pacing.Running = lists.WithKey(state.Pacing.Running, id, d)
	}
	return state
}

// Without returns the encounter with nothing of a member's. kept holds the states that undo and redo can reach.
func (e *Encounter) Without(user UserID, kept []State) *Encounter {
	c := *e
	t, states := &c.Table, lists.With([]State{e.State}, kept...)
	c.State = e.State.Without(user)
	for id, orders := range t.Orders {
		switch player, found := playerOf(id, states); {
		case !found || player == user:
			t.Orders = lists.WithoutKey(t.Orders, id)
		case player == "" && t.GM == user:
			t.Orders = lists.WithKey(t.Orders, id, Orders{Against: orders.Against, Away: orders.Away, Auto: orders.Auto})
		}
	}
	for id, plan := range t.Plans {
		player, _ := playerOf(id, states)
		if player == user {
			t.Plans = lists.WithoutKey(t.Plans, id)
			continue
		}
		writers := []UserID{user}
		if cmp.Or(player, t.GM) == user { // format 1 does not note who wrote a plan's narration
			writers = append(writers, "")
		}
		plan.Queue, plan.Declared = withoutNarration(plan.Queue, writers...), withoutNarration(plan.Declared, writers...)
		plan.Repeat = oneWithoutNarration(plan.Repeat, writers...)
		t.Plans = lists.WithKey(t.Plans, id, plan)
	}
	t.Postponed = declaredWithout(t.Postponed, user)
	for id := range t.Last {
		if player, found := playerOf(id, states); !found || player == user {
			t.Last = lists.WithoutKey(t.Last, id)
		}
	}
	t.JoinRequests = lists.Without(t.JoinRequests, func(asking *Combatant) bool { return asking.Player == user || asking.BelongsTo(user) })
	t.Untold = untoldWithout(t.Untold, user)
	t.Unposted = lists.Without(t.Unposted, func(narration Narration) bool { return narration.Writer == user })
	t.Summonable = lists.Without(t.Summonable, func(kept Summonable) bool { return kept.Ref.Owner == user })
	t.SceneSummons = lists.Without(t.SceneSummons, func(kept Summonable) bool { return kept.Ref.Owner == user })
	t.PartyGMs = lists.Without(t.PartyGMs, func(gm UserID) bool { return gm == user })
	if t.GM == user {
		t.GM, t.Party.Appointed = Nobody, t.Party.ID != 0 // so that the party's GM, now or later, has the fight
	}
	return &c
}

// BelongsTo reports whether a combatant was made from a member's sheet, or is a built-in one that they play.
func (c *Combatant) BelongsTo(user UserID) bool { return cmp.Or(c.Sheet.Owner, c.Player) == user }

// released copies combatants, and cuts their ties to a member.
func released(all []*Combatant, user UserID) []*Combatant {
	all = CloneCombatants(all)
	for _, c := range all {
		if c.Sheet.Owner == user {
			c.Tactics = ""
		}
		if c.BelongsTo(user) {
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

func withoutNarration(deeds []StoredDeed, writers ...UserID) []StoredDeed {
	deeds = slices.Clone(deeds)
	for i, in := range deeds {
		if slices.Contains(writers, in.Writer) {
			deeds[i].Say, deeds[i].Writer = "", ""
		}
	}
	return deeds
}

func oneWithoutNarration(in *StoredDeed, writers ...UserID) *StoredDeed {
	if in == nil {
		return nil
	}
	return &withoutNarration([]StoredDeed{*in}, writers...)[0]
}

// declaredWithout leaves out a member's declarations, and what they wrote in others.
func declaredWithout(declared []RoundPlan, user UserID) (kept []RoundPlan) {
	for _, played := range declared {
		if played.Player != user {
			played.Queue, played.Declared = withoutNarration(played.Queue, user), withoutNarration(played.Declared, user)
			played.Repeat = oneWithoutNarration(played.Repeat, user)
			kept = append(kept, played)
		}
	}
	return kept
}

// untoldWithout forgets that a member has read anything.
func untoldWithout(all []Untold, user UserID) (kept []Untold) {
	for _, u := range all {
		u.Told = lists.Without(u.Told, func(gm UserID) bool { return gm == user })
		kept = append(kept, u)
	}
	return kept
}
