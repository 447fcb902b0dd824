package fifth

import (
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// MayTarget refuses whom a power could do nothing to, and the charmer of its user. Of a group, those are passed over.
func (g *game) MayTarget(f *rules.Fight, d rules.Deed, e sheet.Entry, target *state.Combatant) error {
	switch hp := target.Stats[sheet.HP]; {
	case e.Int(selfOnly) == 1 && target.ID != d.Actor.ID:
		return rules.Refuse("%s is for its user alone. %v", e.Name, rules.Hint("Leave target: out."))
	case e.Int(selfOnly) == 1 && onlyHeals(e) && hp.N == hp.Max && g.Turn.Who == target.ID:
		return rules.Refuse("%s is unhurt, so %s would be wasted.", target, e.Name)
	case g.hasResisted(target, d.Actor, e):
		return rules.Refuse("%s has saved against %s, and is immune to it now.", target, e.Name)
	}
	if err := checkCharm(d.Actor, target); err != nil && e.Harmful() {
		return err
	} else if d.FromGroup && !e.IsArea() {
		if err := f.CheckRange(d, target, e.Int(sheet.Range)); err != nil {
			return err
		}
	}
	return g.GameBase.MayTarget(f, d, e, target)
}

func onlyHeals(e sheet.Entry) bool {
	return e.Has(sheet.Healing) && !e.Has(temporary) && !e.Has(sheet.Clears) && !e.Has(sheet.Summon) && !e.LeavesEffect()
}

func (g *game) checkPower(f *rules.Fight, d rules.Deed) error {
	e, err := d.Power()
	if err != nil {
		return err
	} else if e.Int(reaction) == 1 {
		return rules.Refuse("%s is a reaction. It is offered when it would turn a hit.", e.Name)
	} else if err := g.checkEntry(f, d.Actor, e); err != nil {
		return err
	} else if err := g.turnOf(d.Actor).checkSecondSpell(e); err != nil {
		return err
	} else if _, err := slotFor(d, e); err != nil {
		return err
	}
	_, err = f.CheckPower(d)
	return err
}

// checkSecondSpell allows only a cantrip beside a spell that is cast as a bonus action.
func (t *turn) checkSecondSpell(e sheet.Entry) error {
	if e.Kind == sheet.Spell && (t.BonusSpell && e.Int(spellLevel) > 0 || t.SlotSpell && partOf(e) == bonusPart) {
		return rules.Refuse("In a turn with a spell cast as a bonus action, the only other spell can be a cantrip.")
	}
	return nil
}

// slotFor is the level of slot that a deed's spell takes: the one asked for, or else the lowest that will do. A cantrip takes none.
func slotFor(d rules.Deed, e sheet.Entry) (int, error) {
	c, level := d.Actor, e.Int(spellLevel)
	if typed := d.Args[slotOption]; typed != "" {
		switch asked, _ := strconv.Atoi(typed); { // one of the option's choices
		case level == 0:
			return 0, rules.Refuse("%s is a cantrip, and takes no slot. %v", e.Name, rules.Hint("Leave slot: out."))
		case asked < level:
			return 0, rules.Refuse("%s is a spell of level %d, and needs a slot of that level or higher.", e.Name, level)
		case c.Stats[slots[asked]].N == 0:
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

// pay spends a power's slot and its charge, and gives how many levels it is cast above its own.
func (g *game) pay(s *rules.Step, d rules.Deed, e sheet.Entry) (above int, err error) {
	slot, err := slotFor(d, e)
	g.drain(d.Actor, e)
	if slot > 0 {
		err = s.Pay(d.Actor, slots[slot], 1, "")
	}
	return slot - e.Int(spellLevel), err
}

// A volley is a power that rolls to hit each of its targets in turn, and deals each its own damage.
type volley struct {
	Entry   string     `json:"entry,omitempty"`
	Above   int        `json:"above,omitempty"`
	Targets []state.ID `json:"targets,omitempty"` // those still to come
	Args    state.Args `json:"args,omitempty"`
}

// invoke casts a spell, or uses an ability or an item.
func (g *game) invoke(s *rules.Step, d rules.Deed) error {
	c, p := d.Actor, s.BeginPower(d)
	above, err := g.pay(s, d, p.Entry)
	g.Turn.spendOn(c, p.Entry)
	if p.Kind == sheet.Spell && partOf(p.Entry) == bonusPart {
		g.Turn.BonusSpell = true
	} else if p.Int(spellLevel) > 0 {
		g.Turn.SlotSpell = true
	}
	if p.Int(concentration) == 1 {
		g.concentrate(s, c, p.Entry)
	}
	if p.Has(attackBonus) && !p.Has(sheet.Save) && len(p.Targets) > 0 && p.Targets[0] != c {
		g.Turn.Volley = volley{Entry: p.Name, Above: above, Targets: state.IDs(p.Targets), Args: d.Args}
		g.continueVolley(s, c)
	} else {
		takeEffect(s, p, above)
	}
	return err
}

func (g *game) continueVolley(s *rules.Step, c *state.Combatant) {
	v := &g.Turn.Volley
	target := s.Combatant(v.Targets[0])
	v.Targets = v.Targets[1:]
	if target == nil || !target.Targetable() {
		return
	}
	e, _ := c.Entry(v.Entry)
	d := rules.Deed{Actor: c, Args: v.Args}
	a, _ := takeAim(s.Fight, d, target, e) // the shared rules have judged its range
	s.SetActor(c, target)
	g.strike(s, d, target, e, a)
}

// takeEffect lands a power by the shared rules, with its types of damage and its temporary hit points.
func takeEffect(s *rules.Step, p rules.Power, above int) {
	p.Entry = upcasted(p.Entry, above)
	p.Damage = func() []rules.Amount { return rollDamage(s, p.Entry, p.Critical) }
	struck := s.Land(p)
	for _, c := range struck {
		s.SetActor(p.User, c)
		holdToo(s, c, p.Entry)
	}
	s.SetActor(p.User)
	if p.Has(temporary) && len(struck) > 0 {
		n := s.RollFor(p.User, struck, "Temporary hit points", p.Word(temporary))
		for _, c := range struck {
			gainTemporary(s, c, n)
		}
	}
	showNote(s, p.Entry)
}

// upcasted is a spell with its upcast dice added once for each level above its own.
func upcasted(e sheet.Entry, above int) sheet.Entry {
	for _, stat := range []sheet.Stat{sheet.Damage, sheet.Healing, temporary} {
		if above > 0 && e.Has(upcast) && e.Has(stat) {
			e.Stats = e.Stats.With(stat, sheet.Value{Word: e.Word(stat) + strings.Repeat("+"+e.Word(upcast), above)})
			break
		}
	}
	return e
}

// rider is what a weapon does after its damage. One save covers its further damage, which no critical hit doubles, and its effect.
func (g *game) rider(s *rules.Step, c, target *state.Combatant, e sheet.Entry) {
	if target.Down {
		return
	}
	saved := e.Has(sheet.Save) && g.saveAgainst(s, target, c, e)
	if e.Has(saveDamage) && (!saved || e.Int(sheet.Half) == 1) {
		amount := damagePart{saveDamage, saveType}.roll(s, e, false)
		if saved {
			amount.NotNegative().Over("save", 2)
		}
		s.Deal(rules.Hit{Source: c, Target: target, With: sheet.Weapon, Entry: e}, amount)
	}
	if !saved && target.Targetable() {
		s.ApplyEffect(target, e)
		holdToo(s, target, e)
	}
}
