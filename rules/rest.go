package rules

import (
	"slices"

	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Rests is what a game says of rests, beyond the pools and uses that name one. All of it may be zero.
type Rests struct {
	Short, Long int        // the rounds that each takes; with none, no effect outlasts a fight
	Hour        int        // the rounds in one, if long spans are to be told by the clock
	Dice        sheet.Stat // the pool that a short rest may spend

	MayBegin func(s *Step, c *state.Combatant, sickness string) bool // a long rest, which that effect would keep from healing
	Play     func(*Step, *state.Combatant, sheet.RestKind)
	SpendDie func(*Step, *state.Combatant) error // one that has been paid for
}

// mostRoundsCounted is the longest span that is told in rounds.
const mostRoundsCounted = 100

// Span says how long some rounds are: “10 rounds”, or to the nearest minute, hour or day.
func (r *Rests) Span(rounds int) string {
	if r.Hour == 0 || rounds <= mostRoundsCounted {
		return markdown.Plural(rounds, "round")
	}
	switch minutes := (rounds*60 + r.Hour/2) / r.Hour; {
	case minutes < 60 || minutes > 60 && minutes < 120:
		return markdown.Plural(minutes, "minute")
	case minutes < 48*60:
		return markdown.Plural((minutes+30)/60, "hour")
	default:
		return markdown.Plural((minutes+12*60)/(24*60), "day")
	}
}

// Rest gives a sheet what a rest restores, spends up to so many of its dice, and says what came of that.
// The features of those who rest in its company hear of it too, and their own sheets are left alone.
func (sys *System) Rest(was sheet.Sheet, kind sheet.RestKind, spend int, src dice.Source, company ...sheet.Sheet) (sheet.Sheet, []string, error) {
	rounds := sys.Rests.Long
	if kind == sheet.ShortRest {
		rounds = sys.Rests.Short
	}
	if was.Dead() {
		return sys.AfterRest(was, kind).AfterRounds(rounds), []string{"No rest heals the dead."}, nil
	}
	gains, notes, err := sys.beginRest(was, kind, src)
	if err != nil {
		return was, nil, err
	}
	now := was
	if gains {
		now = sys.AfterRest(was, kind)
	}
	sickness := lastingTagged(was, unhealing)
	if gains && sickness != "" {
		now, spend = sys.WithPoolAt(now, sys.vital, sys.Base(was, sys.vital).N), 0
	}
	now = now.AfterRounds(rounds)
	var effects []state.SheetChange
	changes, more, err := sys.playAlone(now, src, func(s *Step, c *state.Combatant) error {
		endInRest(s, c, lists.Only(was.Effects, func(e sheet.LastingEffect) bool { return e.Rounds <= rounds }))
		if !gains {
			return nil
		}
		if sickness != "" {
			s.Note("Under %s, %s is not healed by the rest.", sickness, c)
		}
		resumeEffects(s.Fight)
		if sys.Rests.Play != nil {
			had := s.LastingEffects(c)
			sys.restAmong(s, c, kind, company)
			effects = effectChangesInRest(s.Fight, c, had) // a die changes none, as when it is spent by button
		}
		return spendDice(s, c, spend)
	})
	for _, change := range slices.Concat(changes, effects) {
		now, _ = sys.Amend(now, change)
	}
	return now, append(notes, more...), err
}

// effectChangesInRest is what a rest's own rules have taken off a sheet, and have left on it beyond what it had.
func effectChangesInRest(f *Fight, c *state.Combatant, had []sheet.LastingEffect) []state.SheetChange {
	ended := lists.Without(c.Brought, func(e sheet.LastingEffect) bool { return f.HasEffect(c, e.Name) || slices.Contains(c.Dormant, e) })
	begun := lists.Without(f.LastingEffects(c), func(e sheet.LastingEffect) bool { return slices.Contains(had, e) })
	return EffectChanges(c.Sheet, ended, begun)
}

// beginRest reports whether a rest will give a sheet anything: an effect may spoil it, and so may the game's own rules.
func (sys *System) beginRest(character sheet.Sheet, kind sheet.RestKind, src dice.Source) (gains bool, notes []string, err error) {
	_, notes, err = sys.playAlone(character, src, func(s *Step, c *state.Combatant) error {
		if spoiler := lastingTagged(character, restless); spoiler != "" {
			s.Note("Under %s, %s gains nothing from the rest.", spoiler, c)
			return nil
		}
		gains = kind != sheet.LongRest || sys.Rests.MayBegin == nil || sys.Rests.MayBegin(s, c, lastingTagged(character, unhealing))
		return nil
	})
	return gains, notes, err
}

func (sys *System) restAmong(s *Step, c *state.Combatant, kind sheet.RestKind, company []sheet.Sheet) {
	alone := s.State.Combatants
	for _, other := range company {
		friend := sys.NewCombatant(other)
		friend.ID, friend.Hero = state.ID(len(s.State.Combatants)+1), true
		s.State.Combatants = lists.With(s.State.Combatants, friend)
	}
	sys.Rests.Play(s, c, kind)
	s.State.Combatants = alone
}

// endInRest has the effects that run out in a rest do what their end does.
func endInRest(s *Step, c *state.Combatant, over []sheet.LastingEffect) {
	for _, e := range over {
		s.resume(c, e, false)
	}
	s.RemoveEffects(c, true, func(state.Effect) bool { return true })
}

// CheckRestDice refuses more dice than a sheet has left.
func (sys *System) CheckRestDice(character sheet.Sheet, spend int) error {
	switch {
	case spend == 0:
	case sys.Rests.Dice == "":
		return Refuse("%s has no dice to spend in a rest.", sys.Name)
	case sys.Base(character, sys.Rests.Dice).Max == 0:
		return Refuse("%s has no %s. Give it some with /sheet set, as in %s=3.", character.Name, sys.Field(sys.Rests.Dice).Title(), sys.Rests.Dice)
	case sys.Base(character, sys.Rests.Dice).N < spend:
		return Refuse("%s has %d of its %s left.", character.Name, sys.Base(character, sys.Rests.Dice).N, sys.Field(sys.Rests.Dice).Title())
	}
	return nil
}

// WantsRestDie reports whether a sheet has a die left, and a wound to spend it on.
func (sys *System) WantsRestDie(character sheet.Sheet) bool {
	health := sys.Base(character, sys.vital)
	return !character.Dead() && (health.N < health.Max || character.Stats[sys.HarmStat].N > 0) && sys.CheckRestDice(character, 1) == nil && lastingTagged(character, restless, unhealing) == ""
}

// SpendRestDie is what one more die of a short rest does to a sheet, which the changes do not name.
func (sys *System) SpendRestDie(character sheet.Sheet, src dice.Source) ([]state.SheetChange, []string, error) {
	if err := sys.CheckRestDice(character, 1); err != nil {
		return nil, nil, err
	}
	if !sys.WantsRestDie(character) {
		return nil, nil, Refuse("%s has no wound that a rest can heal.", character.Name)
	}
	return sys.playAlone(character, src, func(s *Step, c *state.Combatant) error {
		resumeEffects(s.Fight)
		return spendDice(s, c, 1)
	})
}

// spendDice keeps those that are not needed.
func spendDice(s *Step, c *state.Combatant, spend int) error {
	rests := &s.System.Rests
	for left := min(spend, c.Stats[rests.Dice].N); left > 0; left-- {
		if s.System.Health(c.Stats) >= 1 && c.Stats[s.System.HarmStat].N <= 0 {
			s.Note("%s is unhurt, and spends no more %s.", c, s.System.Field(rests.Dice).Title())
			return nil
		}
		pool := c.Stats[rests.Dice]
		c.Set(rests.Dice, sheet.Value{N: pool.N - 1, Max: pool.Max})
		if err := rests.SpendDie(s, c); err != nil {
			return err
		}
	}
	return nil
}

func (sys *System) playAlone(character sheet.Sheet, src dice.Source, play func(*Step, *state.Combatant) error) ([]state.SheetChange, []string, error) {
	c := sys.NewCombatant(character)
	c.ID, c.Hero = 1, true
	was := *c
	notes, err := sys.Alone(c, src, func(s *Step) error { return play(s, c) })
	return sys.LastingChanges(&was, c), notes, err
}

// LastingChanges is what a sheet keeps of a change to its combatant: death, pools, the numbers that last, and uses.
func (sys *System) LastingChanges(was, now *state.Combatant) []state.SheetChange {
	changes := DeathChanges(WithDeath(was, nil), now)
	for i := range sys.Fields {
		f := &sys.Fields[i]
		change := state.SheetChange{Sheet: now.Sheet, Stat: f.Name, N: now.Stats[f.Name].N - was.Stats[f.Name].N}
		if f.IsPool() {
			change.Op = state.MovePool
		}
		switch had, own := was.Stats[f.Name], was.Entered[f.Name]; { // the sheet keeps wounds, as after a fight
		case !f.Vital || change.N == 0 && now.Stats[f.Name].Max == had.Max:
		case own.Max > 0 && own.Max < had.Max: // an effect had raised the maximum already
			change.N = poolDifference(own, now.Stats[f.Name])
		case had.Max > 0 && now.Stats[f.Name].Max > had.Max:
			change.N = poolDifference(had, now.Stats[f.Name])
		}
		if change.N != 0 && (f.IsPool() || f.Lasts) {
			changes = append(changes, change)
		}
	}
	return append(changes, usesChanges(now, true)...)
}

// usesChanges gives a sheet the uses that its combatant has spent or, if they are not to be kept, all of them back.
func usesChanges(c *state.Combatant, keep bool) (changes []state.SheetChange) {
	for _, e := range c.Entries {
		by := e.NewlySpent()
		if !keep {
			by = -e.Int(sheet.Spent)
		}
		if by != 0 {
			changes = append(changes, state.SheetChange{Sheet: c.Sheet, Entry: e.Name, Stat: sheet.Spent, N: by})
		}
	}
	return changes
}

// keptBesidePools is what a fight's end writes back of a hero's uses, lasting numbers and effects.
func (f *Fight) keptBesidePools(c *state.Combatant, keepWounds bool) []state.SheetChange {
	changes := usesChanges(c, keepWounds)
	for _, field := range f.System.Fields {
		entered, known := c.Entered[field.Name]
		if field.Name == f.System.HarmStat && !keepWounds {
			changes = append(changes, state.SheetChange{Sheet: c.Sheet, Stat: field.Name, Op: state.FillPool})
		} else if by := c.Stats[field.Name].N - entered.N; field.Lasts && known && keepWounds && by != 0 {
			changes = append(changes, state.SheetChange{Sheet: c.Sheet, Stat: field.Name, N: by})
		}
	}
	return slices.Concat(changes, EffectChanges(c.Sheet, c.Brought, f.LastingEffects(c)))
}
