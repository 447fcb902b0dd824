package rules

import (
	"slices"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
	"riposte/rules/sheet"
)

// A Summoning is how a combatant came to be called into the fight.
type Summoning struct {
	By    ID     `json:"by"`
	Entry string `json:"entry"`
	Until int    `json:"until,omitempty"` // the round in which it leaves, or 0 for never
	Place Place  `json:"place,omitzero"`  // where in that round

	Last    int  `json:"last,omitempty"`    // the last round in which it acts, however initiative falls
	Overdue bool `json:"overdue,omitempty"` // its place has gone by, and it stays only for its last turns
}

// A Summonable is a member's sheet that an entry in the fight may summon. The fight keeps a copy, as resolving reads no store.
type Summonable struct {
	Ref   SheetRef `json:"ref"`             // with the name as the entry gives it
	Sheet *Sheet   `json:"sheet,omitempty"` // nil if the member has none of that name
}

// StockSummons gives a fight copies of the members' sheets that its entries may summon, and that theirs may.
// With afresh it replaces those that it has. It leaves the encounter that it was given as it is. find gives nil for no such sheet.
func (sys *System) StockSummons(e *Encounter, afresh bool, find func(SheetRef) (*Sheet, error)) (*Encounter, error) {
	var stock []Summonable
	wanted := map[SheetRef]bool{}
	want := func(owner UserID, entries []Entry) {
		for _, entry := range entries {
			if ref := (SheetRef{owner, entry.Word(sheet.Summon)}); owner != "" && ref.Name != "" && !wanted[ref] {
				wanted[ref] = true
				stock = append(stock, Summonable{Ref: ref})
			}
		}
	}
	for _, c := range e.State.Combatants {
		want(c.Sheet.Owner, c.Entries)
	}
	if stock == nil && e.Table.Summonable == nil {
		return e, nil
	}
	had := make(map[SheetRef]*Sheet, len(e.Table.Summonable))
	for _, kept := range e.Table.Summonable {
		had[kept.Ref] = kept.Sheet
	}
	for i := 0; i < len(stock); i++ { // it grows
		ref := stock[i].Ref
		found, known := had[ref]
		if afresh || !known {
			var err error
			if found, err = find(ref); err != nil {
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

func stocked(stock []Summonable, ref SheetRef) *Summonable {
	if i := slices.IndexFunc(stock, func(other Summonable) bool { return other.Ref == ref }); i >= 0 {
		return &stock[i]
	}
	return nil
}

func sheetCalled(sheets []Sheet, name string) *Sheet {
	if i := slices.IndexFunc(sheets, func(other Sheet) bool { return names.Alike(other.Name, name) }); i >= 0 {
		return new(sheets[i])
	}
	return nil
}

// madeToSummon finds the sheet of a name that a member made for a combatant to summon: its owner's, or else the scene's.
func (f *Fight) madeToSummon(c *Combatant, name string) (found *Sheet, owner UserID) {
	if own := stocked(f.Table.Summonable, SheetRef{c.Sheet.Owner, name}); own != nil && own.Sheet != nil {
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
func (f *Fight) toSummon(c *Combatant, e Entry) (found *Sheet, owner UserID, err error) {
	name := e.Word(sheet.Summon)
	if found, owner = f.madeToSummon(c, name); found == nil {
		found = sheetCalled(f.System.builtIns, name)
	}
	switch {
	case found == nil:
		err = Refuse("%s summons %s, which is neither a built-in nor a sheet of its owner's. /sheet create makes one.", e.Name, Quote(name))
	case len(f.State.Combatants) >= maxCombatants:
		err = Refuse("A fight holds at most %d combatants, so nobody can be summoned. The GM can make room with /gm remove.", maxCombatants)
	case !c.At.IsZero() && f.NearestFree(c.At).IsZero():
		err = Refuse("There is no free square near %s for a summons.", c)
	}
	return found, owner, err
}

func (f *Fight) checkSummon(c *Combatant, e Entry) (err error) {
	if e.Has(sheet.Summon) {
		_, _, err = f.toSummon(c, e)
	}
	return err
}

// summon brings in a late joiner beside its summoner, played as that one is.
func summon(s *Step, by *Combatant, e Entry) {
	found, owner, err := s.toSummon(by, e)
	if err != nil { // a cast may land long after it was checked
		s.noteNotDone(by, "'s summons does not come.", err)
		return
	}
	c := s.System.newCombatant(s.System.Rested(found.Raised()))
	c.ID, c.Side, c.Player, c.Secret = s.newID(), by.Side, by.Player, by.Secret
	c.Summoned = Summoning{By: by.ID, Entry: e.Name}
	if owner != "" {
		c.Sheet = SheetRef{Owner: owner, Name: found.Name}
	}
	c.Name = uniqueNames(s, c.Name, 1, c.Secret)[0]
	where := ""
	if !by.At.IsZero() {
		c.At, s.resolution.Mapped = s.NearestFree(by.At), s.resolution.Mapped || !c.Secret
		where = " at " + c.At.String()
	}
	if rounds := e.Int(Rounds); rounds > 0 {
		c.Summoned.Until, c.Summoned.Place = s.State.Round+rounds, s.State.Place
		where += " for " + markdown.Plural(rounds, "round")
	}
	inheritOrders(s, c, by)
	if pacing := &s.State.Pacing; pacing.Playing && !s.quiet { // nobody could declare for it
		pacing.Running = withKey(pacing.Running, c.ID, Declaration{Complete: true})
	}
	s.Note("%s joins %s%s.", c, string(c.Side), where)
	enterFight(s, c)
	setLastRound(s, c)
}

// Dismiss sends away the summoned combatants that match.
func (s *Step) Dismiss(match func(Summoning) bool) {
	for _, c := range s.State.Combatants {
		if c.Summoned.By != 0 && match(c.Summoned) && s.Combatant(c.ID) != nil {
			dismiss(s, c)
		}
	}
}

func dismiss(s *Step, c *Combatant) {
	s.Note("%s was summoned, and now leaves.", c)
	s.resolution.Kind, s.resolution.Mapped = Play, s.resolution.Mapped || !c.Secret && !c.At.IsZero()
	removeFromFight(s, c)
}
