package rules

import (
	"cmp"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Saver rolls saves in a fight, for a game in which they are more than System.RollCheck.
type Saver interface {
	// RollSave rolls and reports an entry's save for one target.
	RollSave(s *Step, target *state.Combatant, e sheet.Entry) (saved bool)
}

// RollSave is the game's check roll. An object makes none.
func (GameBase) RollSave(s *Step, target *state.Combatant, e sheet.Entry) bool {
	if target.Object() {
		return false
	}
	field, against := e.Save()
	roll, saved := s.System.RollCheck(s.Reader(target), s, field, against)
	verdict := "fails"
	if saved {
		verdict = "saved"
	}
	if roll.Total == against {
		verdict += " (a tie)"
	}
	s.Report(target, state.Roll{Label: "Save", Sum: roll, Against: state.Base("", against), Verdict: verdict})
	return saved
}

// Land does all that a power does: saves, damage, healing, the cure, the effect and the summons, in that order.
// It returns those who neither saved nor were missed.
func (s *Step) Land(p Power) (struck []*state.Combatant) {
	struck = lists.Without(p.Targets, func(c *state.Combatant) bool { return slices.Contains(p.Missed, c.ID) })
	for _, c := range p.Targets {
		if c.Side != p.User.Side && !aids(p.Entry) {
			c.Attacker = p.User.ID
		}
	}
	harmed := struck
	if p.Has(sheet.Save) {
		slices.SortFunc(harmed, func(a, b *state.Combatant) int { return cmp.Compare(a.ID, b.ID) })
		struck = lists.Without(harmed, func(c *state.Combatant) bool {
			s.SetActor(p.User, c)
			return optional[Saver](s.Fight).RollSave(s, c, p.Entry)
		})
		if p.Int(sheet.Half) == 0 {
			harmed = struck
		}
	}
	dealPower(s, p, harmed, struck)
	raised := lists.Without(struck, func(c *state.Combatant) bool { return !c.Is(state.Dead) || !Raises(p.Entry) })
	for _, c := range raised { // first, as the dead take no healing
		s.SetActor(p.User, c)
		ClearMark(s, c, string(state.Dead))
	}
	if p.Has(sheet.Healing) && len(struck) > 0 {
		healing := s.RollFor(p.User, struck, "Healing", p.Word(sheet.Healing))
		for _, c := range struck {
			s.Heal(c, s.System.vital, healing)
		}
	}
	for _, c := range struck {
		s.SetActor(p.User, c)
		if p.Has(sheet.Clears) && !slices.Contains(raised, c) && !ClearMark(s, c, p.Word(sheet.Clears)) {
			s.Note("%s has no %s to clear.", c, p.Word(sheet.Clears))
		}
		if c.Targetable() {
			s.ApplyEffect(c, p.Entry)
		}
	}
	s.SetActor(p.User)
	if p.Has(sheet.Summon) {
		s.Summon(p.User, p.Entry)
	}
	return struck
}

// RollFor rolls a power's dice once for some targets. If all of them are secret, so is the roll.
func (s *Step) RollFor(user *state.Combatant, targets []*state.Combatant, label, notation string) int {
	s.SetActor(user, targets...)
	sum := s.Dice(notation).NotNegative()
	s.Report(nil, state.Roll{Label: label, Sum: sum})
	return sum.Total
}

// dealPower rolls the damage once, and halves it for those who were harmed but not struck.
func dealPower(s *Step, p Power, harmed, struck []*state.Combatant) {
	if !p.Has(sheet.Damage) || len(harmed) == 0 {
		return
	}
	s.SetActor(p.User, harmed...)
	var rolled []Amount
	if p.Damage != nil {
		rolled = p.Damage()
	} else {
		rolled = []Amount{{Sum: s.Dice(p.Word(sheet.Damage))}}
	}
	for _, amount := range rolled {
		s.Report(nil, state.Roll{Label: "Damage", Sum: amount.NotNegative(), Verdict: string(amount.Type)})
	}
	for _, c := range harmed {
		amounts := make([]Amount, len(rolled))
		for i, amount := range rolled {
			amounts[i] = (Amount{Sum: s.Base("", amount.Total), Type: amount.Type})
			if !slices.Contains(struck, c) {
				amounts[i].Over("save", 2)
			}
		}
		s.SetActor(p.User, c)
		s.Deal(Hit{Source: p.User, Target: c, With: p.Kind, Entry: p.Entry, Critical: p.Critical, Shown: true}, amounts...)
	}
}

// Rider lands what a weapon carries on the target that it has hit, unless that is down or makes its save.
func (s *Step) Rider(target *state.Combatant, weapon sheet.Entry) {
	if !weapon.LeavesEffect() || !target.Targetable() {
		return
	}
	if !weapon.Has(sheet.Save) || !optional[Saver](s.Fight).RollSave(s, target, weapon) {
		s.ApplyEffect(target, weapon)
	}
}
