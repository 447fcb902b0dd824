package tar

import (
	"slices"
	"strconv"

	"riposte/rules"
)

// A landing is an entry on its way to its targets, who resist one by one in the order they were named (H).
type landing struct {
	Caster   rules.ID   `json:"caster"`
	Entry    string     `json:"entry"`
	Roll     int        `json:"roll"` // the caster's one resistance roll
	Targets  []rules.ID `json:"targets"`
	Next     int        `json:"next,omitempty"` // the target being asked
	Resisted []rules.ID `json:"resisted,omitempty"`
}

// resistedBy has another side resist any spell, and a friend one that does harm (H).
func resistedBy(c *rules.Combatant, e rules.Entry, target *rules.Combatant) bool {
	return e.Kind == rules.Spell && (!e.Has(resistible) || e.Int(resistible) == 1) && (target.Side != c.Side || target != c && harmful(e))
}

// harmful means that an entry deals damage, or does nothing but lower stats. One that gives with what it takes is a gift.
func harmful(e rules.Entry) bool {
	lowers, raises := false, e.Has(rules.Healing) || e.Has(restore)
	for _, by := range e.Mods {
		lowers, raises = lowers || by < 0, raises || by > 0
	}
	return e.Has(rules.Damage) || lowers && !raises
}

func resistanceRoll(s *rules.Step, c *rules.Combatant) *rules.Sum {
	return s.Die(20).Add("INT", s.Int(c, intellect)).Add("Magic", s.Int(c, magic))
}

func (g *game) land(s *rules.Step, c *rules.Combatant, e rules.Entry, targets []*rules.Combatant) {
	g.Landing = &landing{Caster: c.ID, Entry: e.Name, Targets: rules.IDs(targets)}
	if slices.ContainsFunc(targets, func(target *rules.Combatant) bool { return resistedBy(c, e, target) }) {
		roll := resistanceRoll(s, c)
		s.Report(nil, rules.Roll{Label: "Spell", Sum: roll})
		g.Landing.Roll = roll.Total
	}
	g.continueLanding(s)
}

// continueLanding asks the next target that may resist. After the last, the entry takes effect.
func (g *game) continueLanding(s *rules.Step) {
	l := g.Landing
	c := s.Combatant(l.Caster)
	e, _ := c.Entry(l.Entry)
	for ; l.Next < len(l.Targets); l.Next++ {
		if target := s.Combatant(l.Targets[l.Next]); target != nil && resistedBy(c, e, target) {
			s.Ask(c, target, rules.Magic, e.Name+" comes with a roll of "+strconv.Itoa(l.Roll)+". Resisting is free.")
			return
		}
	}
	g.Landing = nil
	targets := reachable(s, e, present(s.Fight, l.Targets))
	s.SetActor(c, targets...)
	takeEffect(s, c, e, slices.DeleteFunc(slices.Clone(targets), func(target *rules.Combatant) bool { return slices.Contains(l.Resisted, target.ID) }))
	for _, target := range targets {
		if target.Side != c.Side {
			g.disturb(s, target)
		}
	}
}

// reachable leaves out the targets who have gone down since the entry was aimed, unless it heals.
func reachable(s *rules.Step, e rules.Entry, targets []*rules.Combatant) (left []*rules.Combatant) {
	for _, target := range targets {
		if target.Down && !e.Has(rules.Healing) {
			s.Note("%s is down, so %s does nothing to it.", target, e.Name)
		} else {
			left = append(left, target)
		}
	}
	return left
}

func (g *game) Defenses(f *rules.Fight, q rules.Question) []rules.Option {
	bonus := func(id rules.ID) int { return f.Int(f.Combatant(id), intellect) + f.Int(f.Combatant(id), magic) }
	chance := beats(bonus(q.Defender), g.Landing.Roll)
	if tying := g.Landing.Roll - bonus(q.Defender); tying >= 1 && tying <= 20 {
		// After a tie both roll until one wins.
		var wins, losses float64
		for face := 1; face <= 20; face++ {
			wins += beats(bonus(q.Defender), face+bonus(q.Attacker))
			losses += beats(bonus(q.Attacker), face+bonus(q.Defender))
		}
		chance += wins / (wins + losses) / 20
	}
	return []rules.Option{{Verb: rules.Resist, Label: "Resist", Chance: chance}}
}

// beats is the chance that d20 + bonus is higher than a total.
func beats(bonus, total int) float64 { return float64(min(max(20+bonus-total, 0), 20)) / 20 }

func (g *game) Defend(s *rules.Step, q rules.Question, d rules.Deed) error {
	if d.Verb == rules.Resist && resists(s, s.Combatant(q.Attacker), d.Actor, g.Landing.Roll) {
		g.Landing.Resisted = append(g.Landing.Resisted, d.Actor.ID)
	}
	g.Landing.Next++
	g.continueLanding(s)
	return nil
}

// resists rolls against the caster's total. The higher wins, and on a tie the pair rolls again (H).
func resists(s *rules.Step, caster, target *rules.Combatant, total int) bool {
	for against := rules.Base("", total); ; against = resistanceRoll(s, caster) {
		roll := resistanceRoll(s, target)
		verdict := "a tie, so both roll again"
		if roll.Total > against.Total {
			verdict = "resisted"
		} else if roll.Total < against.Total {
			verdict = "not resisted"
		}
		s.Report(target, rules.Roll{Label: "Resist", Sum: roll, Against: against, Verdict: verdict})
		if roll.Total != against.Total {
			return roll.Total > against.Total
		}
	}
}

// spare passes over a target that falls before it has answered, even if it is up again when the entry takes effect.
func (g *game) spare(c *rules.Combatant) {
	if l := g.Landing; l != nil && slices.Contains(l.Targets[l.Next:], c.ID) {
		l.Targets = slices.DeleteFunc(l.Targets, func(id rules.ID) bool { return id == c.ID })
	}
}

// resumeLanding goes on after a question was dropped, unless it is the caster who fell or left.
func (g *game) resumeLanding(s *rules.Step) {
	if g.Landing == nil {
		return
	} else if c := s.Combatant(g.Landing.Caster); c == nil || !c.Able() {
		g.Landing = nil
		return
	}
	g.continueLanding(s)
	s.SetActor(nil)
}

// present looks up those of some combatants that are still in the fight.
func present(f *rules.Fight, ids []rules.ID) []*rules.Combatant {
	var all []*rules.Combatant
	for _, id := range ids {
		if c := f.Combatant(id); c != nil {
			all = append(all, c)
		}
	}
	return all
}
