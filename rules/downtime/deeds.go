package downtime

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Between fights a deed is played in a fight that is thrown away, so that the game's own rules say what it costs and does.

// maxWaitedTurns bounds the wait for a healer's turn, and for a slow spell to land.
const maxWaitedTurns = 300

// WorksBetweenFights reports whether a verb may do something that lasts, and so has a use outside a fight.
func WorksBetweenFights(v *rules.Verb) bool {
	return v.Name == rules.Use || v.Name == rules.Cast || v.When == rules.ByGM || v.BetweenFights
}

// Resolve resolves an Act or an Adjust on a fight from Gather, which it uses up. The resolution's Sheets are all that comes of it.
func Resolve(f *rules.Fight, by state.UserID, a play.Action, src dice.Source) (*state.Resolution, error) {
	s := &rules.Step{Fight: f, By: by, CallerView: f.Viewer(by), Source: src}
	var err error
	if act, ok := a.(play.TypedDeed); ok {
		err = verbBetween(s, act)
	} else {
		err = ruleBetween(s, a)
	}
	return &s.Resolution, cmp.Or(s.Fault, err)
}

func verbBetween(s *rules.Step, a play.TypedDeed) error {
	switch verb := s.System.Verb(a.Verb); {
	case a.Queue:
		return rules.Refuse("There is no fight, and so no turn to wait for. Leave queue out.")
	case verb != nil && verb.When == rules.ByGM:
		return ruleBetween(s, a)
	case verb != nil || a.Verb == rules.Use:
		return actBetween(s, verb, a)
	}
	return s.System.ErrNoVerb(a.Verb)
}

func ruleBetween(s *rules.Step, a play.Action) error {
	if !s.CallerView.IsGM {
		return rules.Refuse("Between fights, that is for the party's GMs.")
	}
	before := state.CloneCombatants(s.State.Combatants)
	under := lists.Each(s.State.Combatants, s.LastingEffects)
	if err := a.Apply(s); err != nil {
		return err
	}
	for i, c := range s.State.Combatants {
		s.Resolution.Sheets = append(s.Resolution.Sheets, s.System.LastingChanges(before[i], c)...)
		s.Resolution.Sheets = append(s.Resolution.Sheets, usedUp(s, before[i], c)...)
		s.Resolution.Sheets = append(s.Resolution.Sheets, rules.EffectChanges(c.Sheet, under[i], s.LastingEffects(c))...)
	}
	if s.Resolution.Sheets == nil {
		return rules.Refuse("That would change no sheet, and between fights nothing else lasts.")
	} else if slices.ContainsFunc(s.State.Combatants, func(c *state.Combatant) bool { return c.Is(state.Dying) }) {
		s.Note("Between fights nobody goes on dying: whoever is alive at 0 is stable.")
	}
	return nil
}

func actBetween(s *rules.Step, verb *rules.Verb, a play.TypedDeed) error {
	if a.As == "" && s.Of(s.By, s.State.Combatants) == nil {
		return rules.Refuse("There is no fight here, and you have nobody in the party. /party join brings a character in, and a GM can act for one with as:.")
	}
	actors, _, err := s.Actors(s.By, a.As, false)
	if err != nil {
		return err
	} else if len(actors) > 1 {
		return rules.Refuse("Between fights, as: takes one character.")
	}
	actor := actors[0]
	if e, err := names.Pick("entry", a.Args[rules.What], actor.EntriesOf(sheet.Goods, sheet.Item, sheet.Ability), state.EntryName); err == nil && e.Kind == sheet.Goods {
		return useGoods(s, actor, e, a)
	} else if verb == nil {
		return s.System.ErrNoVerb(a.Verb)
	}
	in, err := play.ParseDeed(s, verb, a)
	if err != nil {
		return err
	}
	d, _ := s.Deed(actor, in) // its targets have just been looked up
	e, err := lastingEntry(s.System, verb, d)
	err = cmp.Or(err, play.MayAct(actor))
	if err != nil {
		return err
	}
	return healBetween(s, d, in, e)
}

func useGoods(s *rules.Step, c *state.Combatant, e sheet.Entry, a play.TypedDeed) error {
	in, err := play.ParseDeed(s, &rules.UseItemVerb, a)
	err = cmp.Or(err, rules.CheckStock(c, e))
	if err != nil {
		return err
	}
	s.Say = in.Say
	s.Headline("%s uses %s", c, e.Name)
	s.TakeStock(c, e)
	return nil
}

// LastsBetweenFights reports whether an entry is paid for in something that lasts, harms nobody, and heals or leaves a long effect;
// or whether its game says so.
func LastsBetweenFights(sys *rules.System, e sheet.Entry) bool {
	paid := e.Kind == sheet.Spell || e.Counted() || e.Has(sheet.Rest)
	return e.Is(sheet.Restful) || paid && heals(e) && !e.Damaging() || sys.Outlasts(e.Int(sheet.Rounds)) && !e.Harmful() && !e.Has(sheet.Summon)
}

func heals(e sheet.Entry) bool { return e.Healing() || rules.Raises(e) }

func lastingEntry(sys *rules.System, verb *rules.Verb, d rules.Deed) (sheet.Entry, error) {
	subject := verb.Subject()
	if verb.BetweenFights {
		return sheet.Entry{}, nil
	} else if subject == nil || subject.Entries == nil {
		return sheet.Entry{}, rules.Refuse("In this game, /%s needs a fight.", verb.Name)
	}
	e, err := d.Entry(subject.Name, subject.Entries...)
	if err == nil && !LastsBetweenFights(sys, e) && e.Kind == sheet.Item && heals(e) && !e.Damaging() {
		err = rules.Refuse("%s has no count, so it refills for each fight and is for fights. With count=1 it is used up for good, and works between them too.", e.Name)
	} else if err == nil && !LastsBetweenFights(sys, e) {
		err = rules.Refuse("%s is for fights. Between them, only healing works: an item with a count, or a spell that is paid for.%s", e.Name, orLongEffects(sys))
	}
	return e, err
}

func orLongEffects(sys *rules.System) string {
	if sys.Rests.Short == 0 {
		return ""
	}
	return " So does an effect of " + sys.Rests.Span(sys.Rests.Short) + " or more."
}

// healBetween plays a deed on its actor's turn, and notes in s what of that lasts.
func healBetween(s *rules.Step, d rules.Deed, in state.StoredDeed, e sheet.Entry) error {
	concerned := func(c *state.Combatant) bool { // a new spell may end the actor's last
		under := slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.Source == d.Actor.ID })
		return c != d.Actor && (under || slices.Contains(d.Targets, c))
	}
	present := lists.With(lists.Only(s.State.Combatants, concerned), d.Actor)
	before := state.CloneCombatants(present)
	under := lists.Each(present, s.LastingEffects)
	turn, err := turnOf(s, d.Actor)
	if err != nil {
		return err
	}
	for i, c := range present {
		if c != d.Actor { // they come last, so that no turn of theirs has passed
			c.Down = false // or it would roll initiative as it got up
			rules.EnterFight(turn, c)
			c.Down = before[i].Down
		}
		c.SetStats(before[i].Stats) // what its effects do as it enters is in those already
	}
	turn.Resolution, turn.Source = state.Resolution{}, s.Source
	if err := cmp.Or(turn.DoStored(d.Actor, in), turn.ObeyOrders(), turn.Fault); err != nil {
		return err
	}
	if heals(e) {
		paid := func(change state.SheetChange) bool { return change.N < 0 || change.Stat == sheet.Spent }
		if !e.Counted() && !slices.ContainsFunc(s.System.LastingChanges(before[len(before)-1], d.Actor), paid) {
			return rules.Refuse("%s costs nothing, so between fights it would heal without end. The GM can use /party rest.", e.Name)
		}
		if err := awaitHealing(turn, e, lists.Without(before, func(c *state.Combatant) bool { return !c.Is(state.Dead) })); err != nil {
			return err
		}
	}
	s.Resolution = turn.Resolution
	s.Resolution.Events = lists.Without(s.Resolution.Events, func(event state.Event) bool { // a summons rolls it afresh in the next fight
		return event.Roll != nil && strings.EqualFold(event.Roll.Label, "initiative")
	})
	fleeting := false
	// As in the party's own fight, so that what has not changed compares equal.
	turn.State.Round, turn.State.Combatants = 0, s.State.Combatants
	for i, c := range present {
		s.Resolution.Sheets = append(s.Resolution.Sheets, s.System.LastingChanges(before[i], c)...)
		now := turn.LastingEffects(c)
		fleeting = fleeting || len(c.Effects)+len(c.Dormant) > len(now)
		s.Resolution.Sheets = append(s.Resolution.Sheets, rules.EffectChanges(c.Sheet, under[i], asCast(now, under[i], e))...)
	}
	if fleeting && heals(e) {
		s.Note("Between fights only the healing lasts.")
	}
	return nil
}

// asCast gives the effects that an entry has just left its rounds, whichever round it was cast in.
func asCast(now, was []sheet.LastingEffect, e sheet.Entry) []sheet.LastingEffect {
	return lists.Each(now, func(effect sheet.LastingEffect) sheet.LastingEffect {
		earlier := func(other sheet.LastingEffect) bool {
			return other.Name == effect.Name && other.Rounds == effect.Rounds
		}
		if !slices.ContainsFunc(was, earlier) && e.Has(sheet.Rounds) {
			effect.Rounds = min(effect.Rounds, e.Int(sheet.Rounds))
		}
		return effect
	})
}

// turnOf starts a fight between a combatant and a copy of it, and skips turns until the combatant is up.
func turnOf(party *rules.Step, c *state.Combatant) (*rules.Step, error) {
	s, err := gathering(party.System, nil, party.Table.PartyGMs, lists.WithKey(party.State.Rules, rules.RulePace, rules.PaceTurns))
	if err != nil {
		return nil, err
	}
	s.By, s.CallerView, s.Table.LastID = party.By, party.CallerView, party.Table.LastID
	foe := s.System.NewCombatant(sheet.Sheet{Name: c.Name + "'s shadow", Stats: c.Stats})
	foe.ID, foe.Side = s.NewID(), state.Foes
	rules.EnterFight(s, c)
	rules.EnterFight(s, foe)
	err = cmp.Or(play.Start{}.Apply(s), play.Settle(s))
	for turns := 0; err == nil && !slices.Contains(s.Up(), c); turns++ {
		err = passTurn(s)
		if turns == maxWaitedTurns {
			return nil, rules.Refuse("%s cannot act. It has: %s.", c, strings.Join(state.Marks(c), ", "))
		}
	}
	return s, err
}

func passTurn(s *rules.Step) error {
	for _, c := range s.Up() {
		s.Game.Skip(s, c)
	}
	return play.Settle(s)
}

// awaitHealing lets turns pass until a slow spell has landed, and keeps of their events only the landing.
// dead are those who were so before it.
func awaitHealing(s *rules.Step, e sheet.Entry, dead []*state.Combatant) error {
	raised := func(c *state.Combatant) bool { return !s.Combatant(c.ID).Is(state.Dead) }
	healing := func(event state.Event) bool { return event.Pool != nil && event.Pool.Vital && event.Pool.Amount >= 0 }
	begun := slices.Clip(s.Resolution.Events)
	for turns := 0; !slices.ContainsFunc(s.Resolution.Events, healing) && !slices.ContainsFunc(dead, raised); turns++ {
		s.Resolution.Events = begun
		if turns == maxWaitedTurns {
			return rules.Refuse("%s would heal nobody, so nothing was spent.", e.Name)
		} else if err := passTurn(s); err != nil {
			return err
		}
	}
	s.Resolution.Events = lists.Without(s.Resolution.Events, func(event state.Event) bool { return event.Kind == state.EventRound })
	return nil
}

// usedUp is what a ruling has taken from numbers that are no pools, as damage does from temporary hit points.
// Were that not kept, they would take the next damage too.
func usedUp(s *rules.Step, was, now *state.Combatant) (changes []state.SheetChange) {
	for _, f := range s.System.Fields {
		written := func(change state.SheetChange) bool { return change.Sheet == now.Sheet && change.Stat == f.Name }
		by := now.Stats[f.Name].N - was.Stats[f.Name].N
		if f.Kind == sheet.Number && by < 0 && !slices.ContainsFunc(s.Resolution.Sheets, written) {
			changes = append(changes, state.SheetChange{Sheet: now.Sheet, Stat: f.Name, N: by})
		}
	}
	return changes
}
