package rules

import (
	"cmp"
	"slices"

	"riposte/rules/dice"
)

// Between fights a deed is played in a fight that is thrown away, so that the game's own rules say what it costs and does.

// maxWaitedTurns bounds the wait for a healer's turn, and for a slow spell to land.
const maxWaitedTurns = 300

// WorksBetweenFights reports whether a verb may do something that lasts, and so has a use outside a fight.
func (v *Verb) WorksBetweenFights() bool { return v.Name == Use || v.Name == Cast || v.When == ByGM }

// Between resolves an Act or an Adjust on a fight from Gather, which it uses up. The resolution's Sheets are all that comes of it.
func (f *Fight) Between(by UserID, a Action, src dice.Source) (*Resolution, error) {
	s := &Step{Fight: f, by: by, viewer: f.Viewer(by), dice: src}
	var err error
	if act, ok := a.(Act); ok {
		err = verbBetween(s, act)
	} else {
		err = ruleBetween(s, a)
	}
	return &s.resolution, cmp.Or(s.unrollable, err)
}

func verbBetween(s *Step, a Act) error {
	switch verb := s.System.Verb(a.Verb); {
	case a.Queue:
		return Refuse("There is no fight, and so no turn to wait for. Leave queue out.")
	case verb != nil && verb.When == ByGM:
		return ruleBetween(s, a)
	case verb != nil || a.Verb == Use:
		return actBetween(s, verb, a)
	}
	return s.System.lacks(a.Verb)
}

func ruleBetween(s *Step, a Action) error {
	if !s.viewer.gm {
		return Refuse("Between fights, that is for the party's GMs.")
	}
	before := cloneCombatants(s.State.Combatants)
	if err := a.apply(s); err != nil {
		return err
	}
	for i, c := range s.State.Combatants {
		s.resolution.Sheets = append(s.resolution.Sheets, lastingChanges(s.System, before[i], c)...)
	}
	if s.resolution.Sheets == nil {
		return Refuse("That would change no sheet, and between fights nothing else lasts.")
	} else if slices.ContainsFunc(s.State.Combatants, func(c *Combatant) bool { return c.Is(Dying) }) {
		s.Note("Between fights nobody goes on dying: whoever is alive at 0 is stable.")
	}
	return nil
}

func actBetween(s *Step, verb *Verb, a Act) error {
	if a.As == "" && s.Of(s.by, s.State.Combatants) == nil {
		return Refuse("There is no fight here, and you have nobody in the party. /party join brings a character in, and a GM can act for one with as:.")
	}
	actors, _, err := s.actors(s.by, a.As, false)
	if err != nil {
		return err
	} else if len(actors) > 1 {
		return Refuse("Between fights, as: takes one character.")
	}
	actor := actors[0]
	if e, err := Pick("entry", a.Args[What], actor.EntriesOf(Goods, Item, Ability), entryName); err == nil && e.Kind == Goods {
		return useGoods(s, actor, e, a)
	} else if verb == nil {
		return s.System.lacks(a.Verb)
	}
	in, err := intend(s, verb, a)
	if err != nil {
		return err
	}
	d, _ := s.deed(actor, in) // its targets have just been looked up
	e, err := healingEntry(verb, d)
	if err = cmp.Or(err, mayAct(actor)); err != nil {
		return err
	}
	return healBetween(s, d, in, e)
}

func useGoods(s *Step, c *Combatant, e Entry, a Act) error {
	in, err := intend(s, &UseItemVerb, a)
	if err = cmp.Or(err, c.checkStock(e)); err != nil {
		return err
	}
	s.say = in.Say
	s.Headline("%s uses %s", c, e.Name)
	s.takeStock(c, e)
	return nil
}

// HealsBetweenFights reports whether an entry is a counted item or a spell that heals or raises the dead, and harms nobody.
func HealsBetweenFights(e Entry) bool {
	return (e.Kind == Spell || e.Counted()) && (e.Has(Healing) || Raises(e)) && !e.Has(Damage)
}

func healingEntry(verb *Verb, d Deed) (Entry, error) {
	subject := verb.Subject()
	if subject == nil || subject.Entries == nil {
		return Entry{}, Refuse("In this game, /%s needs a fight.", verb.Name)
	}
	e, err := d.Entry(subject.Name, subject.Entries...)
	if err == nil && !HealsBetweenFights(e) {
		err = Refuse("%s is for fights. Between them, only healing works: an item with a count, or a spell that is paid for.", e.Name)
	}
	return e, err
}

// healBetween plays a deed on its actor's turn, and notes in s what that did to the pools.
func healBetween(s *Step, d Deed, in Intent, e Entry) error {
	present := with(without(d.Targets, func(c *Combatant) bool { return c == d.Actor }), d.Actor)
	before := cloneCombatants(present)
	turn, err := turnOf(s, d.Actor)
	if err != nil {
		return err
	}
	for i, c := range present {
		if c.Stats = before[i].Stats; c != d.Actor { // they come last, so that no turn of theirs has passed
			c.Down = false // or it would roll initiative as it got up
			enterFight(turn, c)
			c.Down = before[i].Down
		}
	}
	turn.resolution, turn.dice = Resolution{}, s.dice
	if err := cmp.Or(turn.doIntent(d.Actor, in), turn.obeyOrders(), turn.unrollable); err != nil {
		return err
	}
	paid := func(change SheetChange) bool { return change.N < 0 }
	if !e.Counted() && !slices.ContainsFunc(lastingChanges(s.System, before[len(before)-1], d.Actor), paid) {
		return Refuse("%s costs nothing, so between fights it would heal without end. The GM can use /party rest.", e.Name)
	} else if err := awaitHealing(turn, e, without(before, func(c *Combatant) bool { return !c.Is(Dead) })); err != nil {
		return err
	}
	s.resolution = turn.resolution
	for i, c := range present {
		s.resolution.Sheets = append(s.resolution.Sheets, lastingChanges(s.System, before[i], c)...)
	}
	if slices.ContainsFunc(present, func(c *Combatant) bool { return len(c.Effects) > 0 }) {
		s.Note("Between fights only the healing lasts.")
	}
	return nil
}

// turnOf starts a fight between a combatant and a copy of it, and skips turns until the combatant is up.
func turnOf(party *Step, c *Combatant) (*Step, error) {
	s, err := party.System.gathering(nil, party.Table.PartyGMs, withKey(party.State.Rules, rulePace, paceTurns))
	if err != nil {
		return nil, err
	}
	s.by, s.viewer, s.Table.LastID = party.by, party.viewer, party.Table.LastID
	foe := s.System.newCombatant(Sheet{Name: c.Name + "'s shadow", Stats: c.Stats})
	foe.ID, foe.Side = s.newID(), Foes
	enterFight(s, c)
	enterFight(s, foe)
	err = cmp.Or(Start{}.apply(s), s.settle())
	for turns := 0; err == nil && !slices.Contains(s.Up(), c); turns++ {
		if err = passTurn(s); turns == maxWaitedTurns {
			return nil, Refuse("%s cannot act.", c)
		}
	}
	return s, err
}

func passTurn(s *Step) error {
	for _, c := range s.Up() {
		s.game.Skip(s, c)
	}
	return s.settle()
}

// awaitHealing lets turns pass until a slow spell has landed, and keeps of their events only the landing.
// dead are those who were so before it.
func awaitHealing(s *Step, e Entry, dead []*Combatant) error {
	raised := func(c *Combatant) bool { return !s.Combatant(c.ID).Is(Dead) }
	heals := func(event Event) bool { return event.Pool != nil && event.Pool.Vital && event.Pool.Amount >= 0 }
	begun := slices.Clip(s.resolution.Events)
	for turns := 0; !slices.ContainsFunc(s.resolution.Events, heals) && !slices.ContainsFunc(dead, raised); turns++ {
		if s.resolution.Events = begun; turns == maxWaitedTurns {
			return Refuse("%s would heal nobody, so nothing was spent.", e.Name)
		} else if err := passTurn(s); err != nil {
			return err
		}
	}
	s.resolution.Events = without(s.resolution.Events, func(event Event) bool { return event.Kind == eventRound })
	return nil
}

// lastingChanges is what a sheet keeps of a change to its combatant: death and pools.
func lastingChanges(sys *System, was, now *Combatant) []SheetChange {
	changes := deathChanges(was.withDeath(nil), now)
	for _, pool := range sys.Pools() {
		if by := now.Stats[pool.Name].N - was.Stats[pool.Name].N; by != 0 {
			changes = append(changes, SheetChange{Sheet: now.Sheet, Stat: pool.Name, Op: MovePool, N: by})
		}
	}
	return changes
}
