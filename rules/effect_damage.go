package rules

import (
	"cmp"

	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Hit is damage on its way to one target.
type Hit struct {
	Source *state.Combatant // nil for the GM's
	Target *state.Combatant
	With   sheet.EntryKind // a weapon, a spell or the like, if any
	Entry  sheet.Entry     // which one, where the game says
	Pool   sheet.Stat      // the game's first vital pool if empty

	Critical bool
	Direct   bool // nothing lessens it: the GM's word, or poison in the blood
	Shown    bool // its dice have been reported, as when one roll serves several targets
}

// DamageType is a word such as fire, in a game that tells kinds of damage apart.
type DamageType string

// An Amount is the damage of one type in a hit.
type Amount struct {
	*state.Sum
	Type DamageType
}

// Deal is the one path for damage: the game lessens each amount, the table sees the working, and the game wounds the target
// with what is left. It changes the amounts, and returns what got through.
func (s *Step) Deal(hit Hit, amounts ...Amount) (dealt int) {
	if dealer, ok := s.Game.(interface{ Deal(*Step, Hit, Amount) }); ok {
		for _, amount := range amounts {
			dealer.Deal(s, hit, amount)
		}
		return 0
	}
	wounds, absorbed := optional[Wounds](s.Fight), 0
	hit.Pool = cmp.Or(hit.Pool, s.System.vital)
	for _, amount := range amounts {
		rolled := max(amount.Total, 0)
		if !hit.Direct {
			wounds.Lessen(s.Fight, hit, amount)
		}
		dealt, absorbed = dealt+amount.NotNegative().Total, absorbed+max(rolled-amount.Total, 0)
		if !hit.Shown {
			s.Report(nil, state.Roll{Label: "Damage", Sum: amount.Sum, Verdict: string(amount.Type)})
		} else if amount.Total != rolled {
			s.Report(hit.Target, state.Roll{Label: "takes", Sum: amount.Sum, Verdict: string(amount.Type)})
		}
	}
	wounds.Wound(s, hit, dealt, absorbed)
	return dealt
}
