package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/refusal"
	"riposte/rules/state"
)

// A Cautioner is a game that can tell what a declaration would cost besides the obvious.
type Cautioner interface {
	// Cautions gives a sentence for each. way is the path of the first move, if the bot would choose it.
	Cautions(f *rules.Fight, steps []rules.Deed, way []grid.Square) []string
}

// cautions are what the answer to a declaration warns of. They rest only on what its player can see.
func cautions(s *rules.Step, c *state.Combatant) (all []string) {
	defer s.LookAs(s.Controller(c))()
	if friends := friendsInAreas(s.Fight, c); len(friends) > 0 {
		all = append(all, "As things stand, its area covers "+state.NameList(friends)+" too.")
	}
	var steps []rules.Deed
	plan := s.Table.Plans[c.ID]
	if !s.Together() && len(plan.Queue) > 0 { // a repeated attack waits for a turn with room for it
		plan.Repeat = nil
	}
	for _, in := range roundOf(s.Fight, c, plan) {
		if in.Args[rules.To] != "" && s.SelectorOf(in.Args[rules.To]) != "" { // it may take a die to say whom that means
			in.Args = lists.WithoutKey(in.Args, rules.To)
		}
		if d, err := s.LookUp(c, in); err == nil {
			steps = append(steps, d)
		}
	}
	if why := hopelessAttack(s.Fight, steps); why != nil {
		all = append(all, "As things stand, that attack cannot be made. "+refusal.Reason(s.CallerView.Unmask(why)))
	}
	way, chosen := firstWay(s.Fight, steps)
	if hazards := s.HazardsOn(c, way); len(hazards) > 0 {
		all = append(all, "As things stand, its way leads into "+areaNames(hazards)+".")
	}
	if chosen {
		way = nil
	}
	if game, ok := s.Game.(Cautioner); ok && steps != nil {
		all = append(all, game.Cautions(s.Fight, steps, way)...)
	}
	return all
}

// doubtOf says why a deed that is about to be queued could not be done as things stand. They may change by its turn, so it is not refused.
func doubtOf(s *rules.Step, c *state.Combatant, in state.StoredDeed) error {
	defer s.LookAs(s.Controller(c))()
	d, err := s.LookUp(c, in)
	queue := s.Table.Plans[c.ID].Queue
	onlyMoves := !slices.ContainsFunc(queue, func(earlier state.StoredDeed) bool { return earlier.Verb != rules.Move })
	switch {
	case err != nil || s.State.Place.Who == c.ID || s.DeedCost(d).Later:
		return nil
	case d.Verb == rules.Move && len(queue) == 0:
		return s.Check(d)
	case onlyMoves && (d.Verb == rules.Attack || s.System.UsesPower(d.Verb) && d.Targets != nil):
		return s.CheckFromAfar(d)
	}
	return s.CheckDeclaration(d)
}

// queueCautions are the lines that end the answer to a queued deed.
func queueCautions(s *rules.Step, c *state.Combatant, doubt error) (lines string) {
	if doubt != nil {
		return "\n⚠️ As things stand, it would be dropped. " + s.CallerView.Unmask(doubt).Error()
	}
	for _, caution := range cautions(s, c) {
		lines += "\n⚠️ " + caution
	}
	return lines
}

// hopelessAttack is why the attack that some steps begin with would fall to tactics, whatever the range. It is not refused, as the round may change that.
func hopelessAttack(f *rules.Fight, steps []rules.Deed) error {
	if len(steps) == 0 || steps[0].Verb != rules.Attack || len(steps[0].Targets) == 0 {
		return nil
	}
	d := steps[0]
	why := f.CheckFromAfar(d)
	if why == nil {
		return nil
	} else if _, helps := stepToward(f, d); helps || d.Args[rules.With] == "" && weaponInReach(f, d) != "" {
		return nil
	}
	return why
}

// firstWay is the first path that some steps would walk, and whether its step says where to. None is known after a step that may change it.
func firstWay(f *rules.Fight, steps []rules.Deed) (way []grid.Square, chosen bool) {
	for _, d := range steps {
		if d.Args[rules.Target] != "" { // a selector
			break
		}
		if way = wayOf(f, d); way != nil || !f.System.UsesPower(d.Verb) || !d.Square.IsZero() {
			return way, d.Args[rules.To] != ""
		}
	}
	return nil, false
}

// friendsInAreas lists those of its own side whom a combatant's declaration agrees to hurt.
func friendsInAreas(f *rules.Fight, c *state.Combatant) []*state.Combatant {
	steps := StepsOf(f, c, f.Table.Plans[c.ID])
	return lists.Only(f.State.Combatants, func(friend *state.Combatant) bool {
		return friend.Side == c.Side && slices.ContainsFunc(steps, func(in state.StoredDeed) bool {
			return in.Area != nil && slices.Contains(in.Area.Caught, friend.ID) && !slices.Contains(in.Targets, friend.ID) && !passesOver(f, c, in, friend)
		})
	})
}
