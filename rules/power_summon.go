package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// StockSummons gives a fight copies of the members' sheets that its entries may summon, and that theirs may.
// With afresh it replaces those that it has. It leaves the encounter that it was given as it is. find gives nil for no such sheet.
func (sys *System) StockSummons(e *state.Encounter, afresh bool, find func(state.SheetRef) (*sheet.Sheet, error)) (*state.Encounter, error) {
	var stock []state.Summonable
	wanted := map[state.SheetRef]bool{}
	want := func(owner state.UserID, entries []sheet.Entry) {
		for _, entry := range entries {
			if ref := (state.SheetRef{Owner: owner, Name: entry.Word(sheet.Summon)}); owner != "" && ref.Name != "" && !wanted[ref] {
				wanted[ref] = true
				stock = append(stock, state.Summonable{Ref: ref})
			}
		}
	}
	for _, c := range e.State.Combatants {
		want(c.Sheet.Owner, c.Entries)
	}
	if stock == nil && e.Table.Summonable == nil {
		return e, nil
	}
	had := make(map[state.SheetRef]*sheet.Sheet, len(e.Table.Summonable))
	for _, kept := range e.Table.Summonable {
		had[kept.Ref] = kept.Sheet
	}
	for i := 0; i < len(stock); i++ { //nolint:intrange // it grows
		ref := stock[i].Ref
		found, known := had[ref]
		if afresh || !known {
			var err error
			found, err = find(ref)
			if err != nil {
				return nil, err
			}
		}
		stock[i].Sheet = found
		if found != nil {
			want(ref.Owner, found.Entries)
		}
	}
	changed := *e
	changed.Table.Summonable = stock
	return &changed, nil
}

func stocked(stock []state.Summonable, ref state.SheetRef) *state.Summonable {
	if i := slices.IndexFunc(stock, func(other state.Summonable) bool { return other.Ref == ref }); i >= 0 {
		return &stock[i]
	}
	return nil
}

// SheetCalled gives a copy of the sheet with that name, or nil.
func SheetCalled(sheets []sheet.Sheet, name string) *sheet.Sheet {
	if i := slices.IndexFunc(sheets, func(other sheet.Sheet) bool { return names.Alike(other.Name, name) }); i >= 0 {
		return new(sheets[i])
	}
	return nil
}

// MadeToSummon finds the sheet of a name that a member made for a combatant to summon: its owner's, or else the scene's.
func (f *Fight) MadeToSummon(c *state.Combatant, name string) (found *sheet.Sheet, owner state.UserID) {
	if own := stocked(f.Table.Summonable, state.SheetRef{Owner: c.Sheet.Owner, Name: name}); own != nil && own.Sheet != nil {
		return own.Sheet, own.Ref.Owner
	}
	for _, kept := range f.Table.SceneSummons {
		if !c.Hero && names.Alike(kept.Ref.Name, name) {
			return kept.Sheet, ""
		}
	}
	return nil, ""
}

// toSummon finds the sheet that an entry summons, a member's before a built-in, or refuses if it cannot come now.
func (f *Fight) toSummon(c *state.Combatant, e sheet.Entry) (found *sheet.Sheet, owner state.UserID, err error) {
	name := e.Word(sheet.Summon)
	found, owner = f.MadeToSummon(c, name)
	if found == nil {
		found = SheetCalled(f.System.builtIns, name)
	}
	switch {
	case found == nil:
		err = Refuse("%s summons %s, which is neither a built-in nor a sheet of its owner's. %v", e.Name, markdown.Quote(name),
			Hint("/sheet create makes one."))
	case len(f.State.Combatants) >= state.MaxCombatants:
		err = Refuse("A fight holds at most %d combatants, so nobody can be summoned. %v", state.MaxCombatants,
			Hint("The GM can make room with /gm remove."))
	case !c.At.IsZero() && f.NearestFree(c.At).IsZero():
		err = Refuse("There is no free square near %s for a summons.", c)
	}
	return found, owner, err
}

func (f *Fight) checkSummon(c *state.Combatant, e sheet.Entry) (err error) {
	if e.Has(sheet.Summon) {
		_, _, err = f.toSummon(c, e)
	}
	return err
}

// A Call is how long a summons stays, and where it comes in.
type Call struct {
	Rounds int
	While  state.EffectKey
	Near   grid.Square // if not its summoner
	With   state.ID    // whose initiative it shares, if anyone's
}

// CallIn brings in an entry's summons as a late joiner, played as its summoner is, and reports whether it came.
func (s *Step) CallIn(by *state.Combatant, e sheet.Entry, call Call) (came bool) {
	found, owner, err := s.toSummon(by, e)
	if err != nil { // a cast may land long after it was checked
		s.NoteNotDone(by, "'s summons does not come.", err)
		return false
	}
	c := s.System.NewCombatant(s.System.Rested(found.Raised()))
	c.ID = s.NewID()
	c.Side = by.Side
	c.Player = by.Player
	c.Secret = by.Secret
	c.Summoned = state.Summoning{By: by.ID, Entry: e.Name, While: call.While, With: call.With}
	if owner != "" {
		c.Sheet = state.SheetRef{Owner: owner, Name: found.Name}
	}
	c.Name = UniqueNames(s, c.Name, 1, c.Secret)[0]
	where := ""
	if !by.At.IsZero() {
		if span := s.SpanOf(c); span > 1 {
			c.Span = span
		}
		c.At = s.FindRoom(c, cmp.Or(call.Near, by.At))
		if c.At.IsZero() { // it squeezes in
			c.Span = 0
			c.At = s.FindRoom(c, by.At)
		}
		s.Redraw(c)
		where = " at " + c.At.String()
	}
	if rounds := call.Rounds; rounds > 0 {
		c.Summoned.Until, c.Summoned.Place = s.State.Round+rounds, s.State.Place
		where += " for " + s.System.Rests.Span(rounds)
	}
	inheritOrders(s, c, by)
	if pacing := &s.State.Pacing; pacing.Playing && !s.Quiet { // nobody could declare for it
		pacing.Running = lists.WithKey(pacing.Running, c.ID, state.Declaration{Complete: true})
	}
	s.Warn("%s joins %s%s.", c, string(c.Side), where)
	EnterFight(s, c)
	setLastRound(s, c)
	return true
}

// Dismiss sends away the summoned combatants that match.
func (s *Step) Dismiss(match func(state.Summoning) bool) {
	for _, c := range s.State.Combatants {
		if c.Summoned.By != 0 && match(c.Summoned) && s.Combatant(c.ID) != nil {
			dismiss(s, c)
		}
	}
}

func dismiss(s *Step, c *state.Combatant) {
	s.Note("%s was summoned, and now leaves.", c)
	s.Resolution.Kind = state.Play
	s.Redraw(c)
	RemoveFromFight(s, c)
}
