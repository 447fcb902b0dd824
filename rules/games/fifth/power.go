package fifth

import (
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// MayTarget passes over those of a group who are out of range.
func (g *game) MayTarget(f *rules.Fight, d rules.Deed, e sheet.Entry, target *state.Combatant) error {
	if err := g.Game.MayTarget(f, d, e, target); err != nil || !d.FromGroup || e.IsArea() {
		return err
	}
	return f.CheckRange(d, target, e.Int(sheet.Range))
}

func onlyHeals(e sheet.Entry) bool {
	return e.Has(sheet.Healing) && !e.Has(temporary) && !e.Has(sheet.Clears) && !e.Has(sheet.Summon) && !e.LeavesEffect()
}

func (g *game) checkPower(f *rules.Fight, d rules.Deed) error {
	e, err := f.PreparedPower(d)
	if err != nil {
		return err
	}
	e = asPlayed(f, d, e)
	if e.Int(reaction) == 1 && e.Mods[ac] > 0 {
		return rules.Refuse("%s is a reaction. It is offered when it would turn a hit.", e.Name)
	} else if e.Int(reaction) == 1 {
		return rules.Refuse("%s is a reaction. It is offered when it could matter.", e.Name)
	} else if err := g.checkEntry(f, d.Actor, e); err != nil {
		return err
	} else if err := g.turnOf(d.Actor).checkSecondSpell(e); err != nil {
		return err
	}
	_, err = slotFor(d, e)
	return err
}

// checkPay refuses a power that is used in answer, and cannot be paid for.
func (g *game) checkPay(f *rules.Fight, d rules.Deed, e sheet.Entry) error {
	if g.drained(d.Actor, e) {
		return rules.Refuse("%s's %s has not recharged.", d.Actor, e.Name)
	}
	paid, err := g.asPaid(f, d, e)
	if err != nil {
		return err
	}
	if _, err := slotFor(d, paid); err != nil {
		return err
	}
	if err := g.turnOf(d.Actor).checkSecondSpell(e); err != nil {
		return err
	}
	if !takesPower(d.Verb) {
		return rules.CheckUse(d.Actor, e)
	}
	_, err = f.CheckPower(d)
	return err
}

// checkSecondSpell allows only a cantrip beside a spell that is cast as a bonus action.
func (t *turn) checkSecondSpell(e sheet.Entry) error {
	if isSpell(e) && (t.BonusSpell && (aboveCantrip(e) || e.Int(reaction) == 1) || (t.SlotSpell || t.ReactionSpell) && partOf(e) == bonusPart) {
		return rules.Refuse("In a turn with a spell cast as a bonus action, the only other spell can be a cantrip.")
	}
	return nil
}

// noteSpell keeps what checkSecondSpell needs.
func (t *turn) noteSpell(e sheet.Entry) {
	switch {
	case !isSpell(e):
	case e.Int(reaction) == 1:
		t.ReactionSpell = true
	case partOf(e) == bonusPart:
		t.BonusSpell = true
	case aboveCantrip(e):
		t.SlotSpell = true
	}
}

// isSpell holds for a wand too.
func isSpell(e sheet.Entry) bool { return e.Kind == sheet.Spell || e.Int(castsSpell) == 1 }

func aboveCantrip(e sheet.Entry) bool { return e.Int(spellLevel) > 0 || e.Int(castsSpell) == 1 }

func takesPower(v state.VerbName) bool { return v == rules.Cast || v == rules.Use }

// checkDeclaredSpells holds a spell to its slot and to the rule on bonus actions, against those that will be cast in the same turn.
func checkDeclaredSpells(f *rules.Fight, d rules.Deed) error {
	plan := f.Table.Plans[d.Actor.ID]
	if !takesPower(d.Verb) || len(plan.Queue)+len(plan.Declared) == 0 || !f.Declaring() && f.State.Place.Who == d.Actor.ID {
		return nil
	}
	e, _ := f.PreparedPower(d) // CheckPlan refuses one that is not found
	e = asPlayed(f, d, e)
	mayRegain := func(in state.StoredDeed) bool { return in.Verb != rules.Move && in.Verb != rules.Cast }
	if _, err := slotFor(d, e); err != nil && !slices.ContainsFunc(slices.Concat(plan.Declared, plan.Queue), mayRegain) {
		return err
	}
	var planned turn
	for i, earlier := range slices.Concat(plan.Declared, plan.Queue) {
		other := rules.Deed{Verb: earlier.Verb, Actor: d.Actor, Args: earlier.Args}
		spell, err := f.PreparedPower(other)
		if err != nil || !takesPower(earlier.Verb) {
			continue
		}
		spell = asPlayed(f, other, spell)
		if replaced := i < len(plan.Declared) && partOf(e) == action || partOf(e) == bonusPart && partOf(spell) == bonusPart; !replaced {
			planned.noteSpell(spell)
		}
	}
	return planned.checkSecondSpell(e)
}

// slotFor is the level of slot that a deed's spell takes: the one asked for, or else the lowest that will do. A cantrip takes none.
func slotFor(d rules.Deed, e sheet.Entry) (int, error) {
	c, level := d.Actor, e.Int(spellLevel)
	if e.Int(innate) == 1 {
		return level, nil
	}
	typed := d.Arg(slotOption)
	if only := e.Int(onlySlot); only > 0 && typed == "" {
		typed = strconv.Itoa(only)
	} else if only > 0 && asNumber(typed) != only {
		return 0, rules.Refuse("%s casts %s only with a slot of level %d.", c, e.Name, only)
	}
	readElsewhere := e.Kind == sheet.Ability || e.Kind == sheet.Item && e.Is(sheet.Scripted) // by what rides on it, or by a wand
	if typed != "" && !readElsewhere {
		switch asked, _ := strconv.Atoi(typed); { // 0 if it is no number
		case level == 0:
			return 0, rules.Refuse("%s is a cantrip, and takes no slot. %v", e.Name, rules.Hint("Leave slot: out."))
		case asked < level:
			return 0, rules.Refuse("%s is a spell of level %d, and needs a slot of that level or higher.", e.Name, level)
		case asked > maxLevel || c.Stats[slots[asked]].N == 0:
			return 0, rules.Refuse("%s has no slot of level %d left.", c, asked)
		default:
			return asked, nil
		}
	}
	for slot := level; slot <= maxLevel; slot++ {
		if slot == 0 || c.Stats[slots[slot]].N > 0 {
			return slot, nil
		}
	}
	return 0, rules.Refuse("%s has no slot of level %d or higher left for %s.", c, level, e.Name)
}

// asPaid is a spell as features leave it, if it is a reaction or readied, and so paid for with no deed of its own.
func (g *game) asPaid(f *rules.Fight, d rules.Deed, e sheet.Entry) (sheet.Entry, error) {
	if e.Kind != sheet.Spell || e.Int(reaction) == 0 && d.Verb != ready {
		return e, nil
	}
	var args state.Args
	if slot := d.Arg(slotOption); slot != "" || d.Verb == ready {
		args = state.Args{slotOption: slot}
	}
	if d.Verb == ready {
		args[rules.AddOption] = d.Arg(rules.AddOption)
	}
	return g.Prepare(f, rules.Deed{Verb: rules.Cast, Actor: d.Actor, Args: args}, e)
}

// pay spends a power's slot and its charge.
func (g *game) pay(s *rules.Step, d rules.Deed, e sheet.Entry) (slot int, err error) {
	if e, err = g.asPaid(s.Fight, d, e); err != nil {
		return 0, err
	}
	slot, err = slotFor(d, e)
	g.drain(d.Actor, e)
	if d.Actor.ID == g.Turn.Who && !e.Has(minutes) {
		g.Turn.noteSpell(e)
	}
	if e.Has(legendary) {
		g.payLegendary(d.Actor, e)
	}
	if slot > 0 && e.Int(innate) == 0 {
		err = s.Pay(d.Actor, slots[slot], 1, "")
	}
	return slot, err
}

// spendPower is pay, and what the power takes of the turn.
func (g *game) spendPower(s *rules.Step, d rules.Deed, e sheet.Entry) (slot int, err error) {
	if e.Has(legendary) {
		s.Note("That is a legendary action.")
		return g.pay(s, d, e)
	}
	if e.Has(minutes) { // it was cast beforehand (H)
		return g.pay(s, d, e)
	}
	g.Turn.spendOn(d.Actor, e)
	return g.pay(s, d, e)
}
