package rules

import (
	"cmp"
	"maps"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The engine aims a power and announces it. How it lands is the rule "land" of each game's file.

// Options of the verbs for powers.
const (
	SpellOption  state.ParamName = "spell"
	At           state.ParamName = "at"
	ChoiceOption state.ParamName = "choice"
)

// ChoiceParam is for what a library's entry leaves its user to choose.
var ChoiceParam = Param{Name: ChoiceOption, Help: "What it leaves you to choose, such as a kind of damage"}

// SquareParam is for a verb that is AtSquare.
var SquareParam = Param{Name: At, Help: "A square such as C2, or a combatant for theirs", Who: true}

var aimParams = []Param{
	{Name: Target, Help: "On whom; yourself if left out", Who: true, Many: true},
	{Name: At, Help: "Where to aim an area: a square such as C2, or a combatant", Who: true},
	DistanceParam, ForceParam}

// The verbs for entries of sheet.PowerSpec.
var (
	CastVerb = Verb{Name: Cast, When: OnTurn, Help: "Cast a spell", Params: slices.Concat(
		[]Param{{Name: SpellOption, Help: "Which spell", Required: true, Entries: []sheet.EntryKind{sheet.Spell}}}, aimParams)}
	UseVerb = Verb{Name: Use, When: OnTurn, Help: "Use an item or an ability", Params: slices.Concat(
		[]Param{{Name: What, Help: "What to use", Required: true, Entries: []sheet.EntryKind{sheet.Item, sheet.Ability}}}, aimParams)}
)

// AimsAreas reports whether the verb takes at: for a power.
func (v *Verb) AimsAreas() bool { return !v.AtSquare && FindParam(v.Params, At) != nil }

// UsesPower reports whether a verb is done with a power: /cast, /use, or a game's own action of that kind.
func (sys *System) UsesPower(name state.VerbName) bool {
	if name == Cast || name == Use {
		return true
	}
	v := sys.Verb(name)
	return v != nil && v.AimsAreas()
}

// A Power is a spell, ability or item that has been aimed.
type Power struct {
	sheet.Entry
	User    *state.Combatant
	Targets []*state.Combatant // as they were named, or as an area catches them, the secret too
	Aim     grid.Square        // of an area on the map
}

// usualSubject is the option that names the power of a /cast or a /use.
func (d Deed) usualSubject() *Param {
	if d.Verb == Cast {
		return &CastVerb.Params[0]
	}
	return &UseVerb.Params[0]
}

// Power finds the entry that a /cast or /use names.
func (d Deed) Power() (sheet.Entry, error) {
	subject := d.usualSubject()
	e, err := d.Entry(subject.Name, subject.Entries...)
	return e, withCommands(err)
}

func withCommands(err error) error {
	if err == nil {
		return nil
	}
	return Refuse("%v %v", err, Hint("Weapons go by /attack with:, spells by /cast, and items and abilities by /use."))
}

// PowerOf is Deed.Power for any verb, with the kinds of entry that the game gives it. Its refusal lists only what can be used.
func (f *Fight) PowerOf(d Deed) (sheet.Entry, error) {
	subject := d.usualSubject()
	if v := f.System.Verb(d.Verb); v != nil && v.AimsAreas() {
		if own := v.Subject(); own != nil && own.Entries != nil {
			subject = own
		}
	}
	e, err := d.Entry(subject.Name, subject.Entries...)
	if err == nil {
		return e, nil
	}
	typed, own := d.Args[subject.Name], d.Actor.EntriesOf(subject.Entries...)
	if e.Name == "" && names.Matches(typed, own, state.EntryName) == nil {
		usable := lists.Only(own, func(e sheet.Entry) bool { return f.CheckUsable(&e) == nil })
		_, err = names.Pick(string(subject.Entries[0]), typed, usable, state.EntryName)
	}
	if slices.Equal(subject.Entries, d.usualSubject().Entries) {
		err = withCommands(err)
	}
	return e, err
}

// An aimedPower is what a deed's check found, kept for doing it.
type aimedPower struct {
	deed  Deed
	power Power
}

// isFor tells the deed that was checked from one that a game has made of it.
func (a *aimedPower) isFor(d Deed) bool {
	was := &a.deed
	return was.Actor == d.Actor && was.Verb == d.Verb && was.Square == d.Square && slices.Equal(was.Targets, d.Targets) && maps.Equal(was.Args, d.Args)
}

// CheckPower aims a deed's power, or refuses all that the shared rules forbid. Its cost is for the game to check.
// A deed that is being done is aimed once, in its check: asked again, this gives the same power.
func (f *Fight) CheckPower(d Deed) (Power, error) {
	if d.aimed != nil && d.aimed.isFor(d) {
		return d.aimed.power, nil
	}
	p, err := f.aimPower(d)
	if d.aimed != nil && err == nil {
		*d.aimed = aimedPower{d, p}
	}
	return p, err
}

func (f *Fight) aimPower(d Deed) (p Power, err error) {
	p.Entry, err = f.PreparedPower(d)
	if err != nil {
		return p, err
	}
	p.User = d.Actor
	if d.Checked || !f.SpendsUse(d, p.Entry) {
		return p, f.aim(d, &p)
	}
	if err := cmp.Or(CheckUse(d.Actor, p.Entry), f.checkCooldown(d.Actor, p.Entry), f.checkSummon(d.Actor, p.Entry)); err != nil {
		return p, err
	}
	return p, f.aim(d, &p)
}

func (f *Fight) checkCooldown(c *state.Combatant, e sheet.Entry) error {
	if ready := c.Cooldowns[e.Name]; ready > f.State.Round {
		return Refuse("%s's %s is on cooldown, and can be used again in round %d.", c, e.Name, ready)
	}
	return nil
}

// Hostile reports whether a power is an attack on another side. A harmful area is one whomever it catches,
// so that this tells nothing of the secret.
func (p Power) Hostile() bool {
	if !p.Aim.IsZero() && p.Harmful() {
		return true
	}
	return slices.ContainsFunc(p.Targets, func(c *state.Combatant) bool { return c.Side != p.User.Side && (p.Aim.IsZero() || !c.Secret) })
}

// Contested reports whether the game's roll to hit or to resist decides if a power lands on a target.
// It does not if there is a save, or if the target has no reason to mind.
func (p Power) Contested(target *state.Combatant) bool {
	return !p.Has(sheet.Save) && target != p.User && (p.Harmful() || target.Side != p.User.Side && p.LeavesEffect() && !Helps(p.Entry))
}

// SpendPower counts a use of a power that has been checked, and starts its cooldown.
func (s *Step) SpendPower(p Power) {
	if own, ok := p.User.Entry(p.Name); ok { // and not as it was altered for this use
		p.Entry = own
	}
	_ = s.SpendUse(p.User, p.Entry) // CheckPower has seen that there is one
	if rounds := p.Int(sheet.Cooldown); rounds > 0 {
		p.User.Cooldowns = lists.WithKey(p.User.Cooldowns, p.Name, s.State.Round+rounds)
	}
}

// Announce gives a power its headline, such as "Aria" + doing + "Spark on Orc", and an area its picture.
func (s *Step) Announce(p Power, doing string) {
	p.Targets = distinct(p.Targets)
	c, seen := p.User, s.Public().Among(p.Targets)
	if !p.Aim.IsZero() && p.Is(sheet.AtSquare) {
		s.SetActor(c)
		s.Headline("%s %s %s at %s", c, doing, p.Name, p.Aim)
		return
	}
	if !p.Aim.IsZero() {
		announceArea(s, p, doing)
		return
	}
	s.SetActor(c, p.Targets...)
	switch {
	case s.Quiet:
	case len(p.Targets) == 1 && p.Targets[0] != c:
		s.Headline("%s %s %s on %s", c, doing, p.Name, p.Targets[0])
	case len(p.Targets) > 1 && seen != nil:
		s.Headline("%s %s %s on %s", c, doing, p.Name, markdown.List(lists.Each(seen, state.CombatantName)))
	default:
		s.Headline("%s %s %s", c, doing, p.Name)
	}
}

// announceArea leaves the next events public whoever is caught, or their absence would tell of someone secret.
func announceArea(s *Step, p Power, doing string) {
	s.SetActor(p.User)
	if s.Quiet {
		return
	}
	s.Headline("%s %s %s at %s", p.User, doing, p.Name, p.Aim)
	s.Explain("In the area: %s.", state.NameList(s.Public().Among(p.Targets)))
	if unseen := lists.Without(p.Targets, s.Public().Sees); unseen != nil {
		s.Emit(state.Event{Kind: state.EventNote, Text: "Also in it, unseen: " + state.NameList(unseen) + ".", Secret: true})
		s.Private = s.Private || s.Table.IsGM(s.By) // a private answer would tell a player that there is something
	}
	if !p.User.Secret {
		s.Resolution.Mapped, s.Resolution.Area = true, s.area(p.User, p.Entry, p.Aim).Squares()
		s.lastHeadline().Trace = &state.Trace{Area: s.Resolution.Area}
	}
}

// Present looks up those of some combatants that are still in the fight.
func (f *Fight) Present(ids []state.ID) (all []*state.Combatant) {
	for _, id := range ids {
		if c := f.Combatant(id); c != nil {
			all = append(all, c)
		}
	}
	return all
}
