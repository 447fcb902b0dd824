package fifth

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A turn is what whoever is up has spent so far.
type turn struct {
	Who        state.ID `json:"who,omitempty"`
	Acted      bool     `json:"acted,omitempty"`   // the action is taken, though attacks may be left in it
	Attacks    []string `json:"attacks,omitempty"` // what each of its attacks was made with
	Manner     manner   `json:"manner,omitempty"`  // and how
	Bonus      bool     `json:"bonus,omitempty"`
	Moved      int      `json:"moved,omitempty"` // feet
	Dashes     int      `json:"dashes,omitempty"`
	Disengaged bool     `json:"disengaged,omitempty"`
	BonusSpell bool     `json:"bonus_spell,omitempty"`
	SlotSpell  bool     `json:"slot_spell,omitempty"` // the action was a spell above a cantrip

	ReactionSpell bool     `json:"reaction_spell,omitempty"`
	OffHand       bool     `json:"off_hand,omitempty"` // the latest attack is the bonus one of two weapons
	Free          []string `json:"free,omitempty"`     // what has been used that takes no action

	ExtraActions   int      `json:"extra_actions,omitempty"`   // each follows once the one before is spent
	EarlierAttacks []string `json:"earlier_attacks,omitempty"` // those of the actions before this one

	ExtraTurns int  `json:"extra_turns,omitempty"` // that follow it at once, with no time between
	March      int  `json:"march,omitempty"`       // the direction in which a spell sends it as it ends
	Forfeit    bool `json:"forfeit,omitempty"`     // a spell ends it
	Planned    bool `json:"planned,omitempty"`     // nobody is there to end it
	Untold     bool `json:"untold,omitempty"`      // the table has not heard what is left of it

	// Deeds that are under way.
	RemainingAttacks remainingAttacks `json:"onslaught,omitzero"`
	Distance         string           `json:"distance,omitempty"` // as it was typed, for each of its attack rolls
	Goal             grid.Square      `json:"goal,omitzero"`
	Offered          []state.ID       `json:"offered,omitempty"` // who has had a chance at an opportunity attack in this move
	Trip             trip             `json:"trip,omitzero"`
}

// A part is what a deed spends of a turn.
type part string

const (
	action       part = "action"
	bonusPart    part = "bonus action"
	reactionPart part = "reaction"
	movement     part = "movement"
	freePart     part = "free action"
)

func partOf(e sheet.Entry) part {
	if e.Int(bonusAction) == 1 {
		return bonusPart
	}
	if e.Int(noAction) == 1 {
		return freePart
	}
	return action
}

func (t *turn) spent(p part) bool { return p == action && t.Acted || p == bonusPart && t.Bonus }

// hasAttacked reports whether any of the turn's actions was the Attack action.
func (t *turn) hasAttacked() bool { return t.Attacks != nil || t.EarlierAttacks != nil }

func (t *turn) spend(p part) { t.Acted, t.Bonus = t.Acted || p == action, t.Bonus || p == bonusPart }

// spendOn spends what an entry takes. One that begins or goes on with several attacks counts among them.
func (t *turn) spendOn(c *state.Combatant, e sheet.Entry) {
	if t.Attacks == nil {
		t.Manner = 0
	}
	t.spend(partOf(e))
	if partOf(e) == freePart && !e.Has(followUp) { // a spell limits its own follow-ups
		t.Free = lists.With(t.Free, e.Name)
	}
	if partOf(e) == action && (e.Kind == sheet.Weapon || inRoutine(c, t.Attacks, e)) {
		t.Attacks = lists.With(t.Attacks, e.Name)
	}
}

// turnOf is a combatant's turn as far as it has gone. For one who is not up, that is the whole of its next. It must not be written to.
func (g *game) turnOf(c *state.Combatant) *turn {
	if g.Turn.Who == c.ID {
		return &g.Turn
	}
	return &wholeTurn
}

var wholeTurn turn

// checkPart refuses someone who cannot take actions, or has taken this one. A condition may end before a declaration is played.
func (g *game) checkPart(f *rules.Fight, c *state.Combatant, p part) error {
	if p == "" {
		return nil
	}
	switch why := hindrance(c); {
	case why != "" && !f.Declaring():
		return rules.Refuse("%s is %s, and can take no actions.", c, why)
	case p == reactionPart && !g.canReact(c):
		return rules.Refuse("%s has no reaction now.", c)
	case g.turnOf(c).spent(p) && (p != action || g.turnOf(c).ExtraActions == 0):
		if f.IsQuiet() {
			return errSpent
		}
		return rules.Refuse("%s has used this turn's %s. %v", c, string(p), rules.Hint("/wait ends the turn."))
	}
	return nil
}

// errSpent spares a forecast the words of its commonest refusal.
var errSpent = rules.Refuse("The turn has no room for that.")

// checkEntry is checkPart for an entry, which may be the next of several attacks and must be ready for use.
func (g *game) checkEntry(f *rules.Fight, c *state.Combatant, e sheet.Entry) error {
	t := g.turnOf(c)
	switch {
	case e.Has(legendary):
		return g.checkLegendary(f, c, e)
	case g.drained(c, e):
		return rules.Refuse("%s's %s has not recharged. It does on a %d or more, rolled as the turn starts.", c, e.Name, e.Int(recharge))
	case !t.hasAttacked() && e.Int(afterAttack) == 1 && !f.Declaring():
		return rules.Refuse("%s follows the Attack action.", e.Name)
	case slices.Contains(t.Free, e.Name):
		return rules.Refuse("%s has used %s in this turn already.", c, e.Name)
	case partOf(e) != action || !t.hasAttacked() || t.ExtraActions > 0 || hindrance(c) != "":
		return g.checkPart(f, c, partOf(e))
	case t.Attacks != nil && follows(f, c, t.Attacks, e) || g.isOffHand(f, c, e):
		return nil
	case t.Attacks == nil:
		return g.checkPart(f, c, action)
	}
	if next := g.nextWeapons(f, c); next != nil {
		return rules.Refuse("%s is not part of what is left of %s's attacks. %v", e.Name, c,
			rules.Hint("Go on with %s, or /wait.", markdown.List(lists.Each(next, state.EntryName))))
	}
	return g.checkPart(f, c, action)
}

// actionIsSpent reports whether the action is taken, with all its attacks.
func (g *game) actionIsSpent(f *rules.Fight, c *state.Combatant) bool {
	t := g.turnOf(c)
	return t.Acted && (t.Attacks == nil || g.nextWeapons(f, c) == nil && !g.hasPowerLeft(f, c))
}

// mostFreeActions is how many that take no action a plan holds.
const mostFreeActions = 4

// Cost has movement and a bonus action leave the action to come, and keeps a plan for what is spent until the next turn.
func (g *game) Cost(f *rules.Fight, d rules.Deed) rules.Cost {
	c, p, last, offHand := d.Actor, action, false, 0
	switch d.Verb {
	case rules.Move:
		return rules.Cost{Name: "move", PerRound: 3, Minor: true}
	case rules.Wait:
		return rules.Cost{Name: "end of turn", PerRound: 1, Ends: g.turnOf(c).Acted}
	case rules.Attack, rules.Cast, rules.Use:
		e, err := namedEntry(f, d)
		if d.Verb == rules.Attack && e.Name == "" && err == nil {
			e, _ = g.bonusWeapon(f, c)
		}
		if e.Has(legendary) {
			return rules.Cost{Name: "legendary action", PerRound: c.Stats[legendary].Max, Minor: true, OffTurn: true}
		}
		if err == nil {
			p, last = partOf(asPlayed(f, d, e)), e.Int(afterAttack) == 1
			if f.Declaring() && hasSecondWeapon(f, c, e) {
				offHand = 1
			}
			if g.isOffHand(f, c, e) || g.isBonusAttack(f, c, e) {
				p = bonusPart
			}
		}
	default:
		p = part(g.Spends(f, d))
	}
	if p == freePart {
		return rules.Cost{Name: string(p), PerRound: mostFreeActions, Minor: true}
	}
	if p != action && p != bonusPart {
		return g.Game.Cost(f, d)
	}
	cost := rules.Cost{Name: string(p), PerRound: 1, Minor: p == bonusPart, Last: last, Later: g.turnOf(c).spent(p), Barred: cmp.Or(checkHasSeveral(f, d), checkDeclaredSpells(f, d))}
	cost.OrAction = p == bonusPart && (d.Verb == dash || d.Verb == disengage || d.Verb == hide)
	if p == action && cost.Later {
		cost.Later = g.actionIsSpent(f, c)
	}
	if most := mostAttacks(f, c) + offHand; (d.Verb == rules.Attack || replacesAttack(d.Verb)) && p == action && most > 1 {
		cost.Name, cost.PerRound = "attack", most
	}
	return cost
}

// namedEntry is the entry that a deed names.
func namedEntry(f *rules.Fight, d rules.Deed) (sheet.Entry, error) {
	if d.Verb != rules.Attack {
		return f.PreparedPower(d)
	} else if d.Args[rules.With] == "" {
		return sheet.Entry{}, nil
	}
	return d.Entry(rules.With, sheet.Weapon)
}

// turnIsOver is true once the action is spent, unless a bonus action could be taken now or, on a map, movement is left.
// A turn that was planned ends with its plan, as its player is not there to end it (H).
func (g *game) turnIsOver(f *rules.Fight, c *state.Combatant) bool {
	if g.Turn.Forfeit {
		return true
	}
	hindered := hindrance(c) != ""
	if !hindered && !g.actionIsSpent(f, c) {
		return false
	} else if g.Turn.Planned && !hindered {
		next, planned := nextPlanned(f, c)
		return !planned || g.Cost(f, rules.Deed{Verb: next.Verb, Actor: c, Args: next.Args}).Later
	}
	return (c.At.IsZero() || g.Stride(f, c) == 0) && (hindered || !g.hasBonusAction(f, c))
}

// plannedSteps is what is left of a declaration, or else the queue.
func plannedSteps(f *rules.Fight, c *state.Combatant) []state.StoredDeed {
	if steps := f.State.Pacing.Running[c.ID].Steps; len(steps) > 0 {
		return steps
	}
	return f.Table.Plans[c.ID].Queue
}

func nextPlanned(f *rules.Fight, c *state.Combatant) (state.StoredDeed, bool) {
	if steps := plannedSteps(f, c); len(steps) > 0 {
		return steps[0], true
	}
	return state.StoredDeed{}, false
}

// hasBonusAction reports whether one could be taken now. Harming a friend does not count, nor does a Dash with no map (H).
func (g *game) hasBonusAction(f *rules.Fight, c *state.Combatant) bool {
	if g.Turn.Bonus {
		return false
	} else if _, ok := g.attackAsBonus(f, c); ok || g.hasQuickManeuver(f, c) {
		return true
	}
	for i := range c.Entries {
		e := &c.Entries[i]
		if (e.Has(bonusAction) || e.Has(followUp)) && partOf(asPlayed(f, rules.Deed{Actor: c}, *e)) == bonusPart && g.hasTarget(f, c, *e) {
			return true
		}
	}
	return false
}

// hasTarget reports whether an entry could be used on anyone now. What holds for every target is asked once.
func (g *game) hasTarget(f *rules.Fight, c *state.Combatant, e sheet.Entry) bool {
	choice, targets := rules.Choice{Verb: verbFor(e), Entry: e.Name}, f.Known(c)
	if d := f.DeedOf(c, choice); rules.UsedUp(&e) && f.SpendsUse(d, e) || g.checkTurn(f, d) != nil {
		return false
	}
	if e.Int(selfOnly) == 1 && !e.IsArea() {
		targets = c.AsList()
	}
	forEnemies := e.Has(sheet.Damage) || e.Is(sheet.Harms) && !e.Is(sheet.Aids|sheet.OnSelf|sheet.AtSquare)
	return slices.ContainsFunc(targets, func(target *state.Combatant) bool {
		choice.Target = target.ID
		return (target.Side != c.Side || !forEnemies) && f.PassesCheck(c, choice)
	})
}

// attackAsBonus names a weapon with which the bonus action could attack now.
func (g *game) attackAsBonus(f *rules.Fight, c *state.Combatant) (weapon string, ok bool) {
	choice, ok := g.offHandAttack(f, c)
	if !ok {
		choice, ok = g.bonusAttack(f, c)
	}
	return choice.Entry, ok
}

func verbFor(e sheet.Entry) state.VerbName {
	switch e.Kind {
	case sheet.Weapon:
		return rules.Attack
	case sheet.Spell:
		return rules.Cast
	default:
		return rules.Use
	}
}
