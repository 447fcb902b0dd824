package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

var damageTypes = []rules.DamageType{"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing",
	"poison", "psychic", "radiant", "slashing", "thunder"}

const (
	everyType  = "all"
	nonmagical = "nonmagical"
)

// plainGuards name, for each type that a plain weapon deals, the guard against just that.
var plainGuards = map[rules.DamageType]string{"bludgeoning": "nonmagical-bludgeoning", "piercing": "nonmagical-piercing", "slashing": "nonmagical-slashing"}

// guards are what one can be resistant, immune or vulnerable to.
var guards = slices.Concat(lists.Words(damageTypes), []string{everyType, nonmagical, plainGuards["bludgeoning"], plainGuards["piercing"], plainGuards["slashing"]})

// rollDamage rolls each of an entry's types of damage, in the order written.
func rollDamage(s *rules.Step, e sheet.Entry, critical bool) (amounts []rules.Amount) {
	for _, part := range damageParts {
		if e.Has(part.dice) {
			amounts = append(amounts, part.roll(s, e, critical))
		}
	}
	return amounts
}

func (p damagePart) roll(s *rules.Step, e sheet.Entry, critical bool) rules.Amount {
	return rules.Amount{Sum: rollDice(s, e.Word(p.dice), critical), Type: rules.DamageType(e.Word(p.kind))}
}

// rollDice rolls twice the dice for a critical hit, and adds any number once.
func rollDice(s *rules.Step, notation string, critical bool) *state.Sum {
	if !critical {
		return s.Dice(notation)
	} else if expr, err := dice.Parse(notation); err == nil {
		notation = expr.Doubled().String()
	}
	return s.Dice(notation)
}

// Lessen applies immunity, or else resistance and then vulnerability, after all other modifiers.
func (g *game) Lessen(_ *rules.Fight, hit rules.Hit, damage rules.Amount) {
	c := hit.Target
	damage.NotNegative()
	if guarded(hit, immune, damage.Type) || c.Is(petrified) && damage.Type == "poison" {
		damage.Times("immune", 0)
		return
	}
	if guarded(hit, resistant, damage.Type) || c.Is(petrified) {
		damage.Over("resistant", 2)
	}
	if guarded(hit, vulnerable, damage.Type) {
		damage.Times("vulnerable", 2)
	}
}

// guarded reports whether one of the target's lists covers a type of damage in a hit.
func guarded(hit rules.Hit, list sheet.Stat, kind rules.DamageType) bool {
	c := hit.Target
	if c.Stats[list].Word == "" {
		return false
	}
	plain, physical := plainGuards[kind]
	return listsWord(c, list, kind) || listsWord(c, list, everyType) ||
		physical && hit.With == sheet.Weapon && hit.Entry.Int(magical) == 0 && (listsWord(c, list, nonmagical) || listsWord(c, list, plain))
}

// Wound takes temporary hit points first. Damage that is left over at 0 kills if it reaches the hit point maximum.
func (g *game) Wound(s *rules.Step, hit rules.Hit, dealt, _ int) {
	c := hit.Target
	through, hp := dealt-loseTemporary(s, c, dealt), c.Stats[sheet.HP]
	switch {
	case c.Is(state.Dead):
	case through-hp.N >= hp.Max && c.Hero:
		c.Mark(state.Dead) // so that it does not begin dying as it falls
		s.Hurt(c, sheet.HP, through)
		s.Note("That is massive damage.")
		g.die(s, c)
	case c.Down && through > 0:
		g.woundAtZero(s, c, hit.Critical)
	case !c.Down:
		s.Hurt(c, sheet.HP, through)
		g.keepConcentration(s, c, dealt)
	}
}

func loseTemporary(s *rules.Step, c *state.Combatant, damage int) (lost int) {
	had := c.Stats[temporary].N
	lost = min(had, damage)
	if lost > 0 {
		c.Set(temporary, sheet.Value{N: had - lost})
		s.Note("%s's temporary hit points take %d.", c, lost)
	}
	return lost
}

// gainTemporary keeps the higher of the old and the new, as they do not add up.
func gainTemporary(s *rules.Step, c *state.Combatant, n int) {
	if n <= c.Stats[temporary].N {
		s.Note("%s keeps the temporary hit points that they had.", c)
		return
	}
	c.Set(temporary, sheet.Value{N: n})
	s.Note("%s has %d temporary hit points.", c, n)
}
