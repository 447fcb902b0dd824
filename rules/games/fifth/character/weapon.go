package character

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/typed"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// addWeapon takes the library's weapon, and types over it only what the file has otherwise.
func (b *builder) addWeapon(t Thing) {
	if strings.HasPrefix(names.Fold(t.Name), sheet.Unarmed) && len(t.Arms.Damage) <= 1 { // everyone has it
		return
	}
	arms := *t.Arms
	b.Unread = append(b.Unread, t.Unread...)
	if t.Plus == 0 && arms.ToHit == arms.ExtraDamage && arms.ToHit >= 1 && arms.ToHit <= 3 {
		t.Plus, arms.ToHit, arms.ExtraDamage = arms.ToHit, 0, 0
	}
	if arms.Is("ranged") {
		arms.ToHit, arms.ExtraDamage = arms.ToHit+b.arms[RangedAttack], arms.ExtraDamage+b.arms[RangedDamage]
	} else {
		arms.ToHit, arms.ExtraDamage = arms.ToHit+b.arms[MeleeAttack], arms.ExtraDamage+b.arms[MeleeDamage]
	}
	magic := b.find(spellings(t.Name), sheet.Weapon)
	base := cmp.Or(b.find(spellings(t.Base), sheet.Weapon), magic)
	if magic != nil && magic != base && b.add(sheet.Weapon, t.Name, typed.Stats{{Key: sheet.FromKey, Text: magic.Name}}) {
		return
	}
	toHit, figures := b.figuresOf(&arms, t.Plus)
	if base == nil {
		if !b.addOwn(sheet.Weapon, t, slices.Concat(figures, arms.handling(), t.Own)) {
			b.addText(t.Name)
		}
		return
	}
	stats := slices.Concat(typed.Stats{{Key: sheet.FromKey, Text: base.Name}}, t.Own)
	stats.SetNonzero(sheet.Plus, t.Plus)
	usual := arms.Score == "" && arms.ToHit == 0 && arms.ExtraDamage == 0 && arms.Override == nil && !arms.NoModifier && len(arms.Damage) <= 1
	if !usual || len(arms.Damage) == 1 && arms.Damage[0].Dice != b.tryOn(sheet.Sheet{}, base.Name, nil).Word(sheet.Damage) {
		stats = append(stats, figures...)
	} else if b.tryOn(b.sheet, t.Name, stats).Int("attack") < toHit { // the file knows of a proficiency that the sheet does not
		stats.Set("attack", strconv.Itoa(toHit))
	}
	if !b.add(sheet.Weapon, t.Name, stats) {
		b.addText(t.Name)
	}
}

// tryOn gives a weapon's figures in the hands of someone who has nothing else.
func (b *builder) tryOn(who sheet.Sheet, name string, stats typed.Stats) sheet.Entry {
	e, err := b.sys.NewEntry(string(sheet.Weapon), shortName(name), stats)
	if err != nil {
		return sheet.Entry{}
	}
	who.Entries = []sheet.Entry{e}
	return b.sys.Outfit(who)[0]
}

// Is reports whether the weapon has a property.
func (a *Arms) Is(property string) bool { return slices.Contains(a.Properties, property) }

// figuresOf works out a weapon's attack and damage, as the file's own tool does.
func (b *builder) figuresOf(arms *Arms, plus int) (toHit int, stats typed.Stats) {
	modifier := b.Modifier("str")
	switch {
	case arms.Score != "":
		modifier = b.Modifier(arms.Score)
	case arms.Is("finesse"):
		modifier = max(modifier, b.Modifier("dex"))
	case arms.Is("ranged"):
		modifier = b.Modifier("dex")
	}
	toHit = modifier + plus + arms.ToHit
	if !arms.Untrained {
		toHit += b.ProficiencyBonus()
	}
	toHit = *cmp.Or(arms.Override, &toHit)
	if arms.NoModifier {
		modifier = 0
	}
	damage, bonus := slices.Clone(arms.Damage), modifier+plus+arms.ExtraDamage
	if len(damage) > 0 {
		damage[0].Dice = Plus(damage[0].Dice, bonus)
	}
	stats.Set("attack", strconv.Itoa(toHit))
	stats.SetDamage(damage)
	if arms.Versatile != "" {
		stats.Set("versatile", Plus(arms.Versatile, bonus))
	}
	stats.SetFlag("magic", plus > 0)
	return toHit, stats
}

// handling is what the library would have said of a weapon.
func (a *Arms) handling() (stats typed.Stats) {
	stats.Set("properties", strings.Join(a.Properties, ","))
	if !a.Is("ranged") {
		stats.SetNonzero("reach", max(a.Reach, 5))
	}
	if a.Is("ranged") || a.Is("thrown") {
		stats.Set(sheet.Range, strconv.Itoa(max(a.Range, 5))+"/"+strconv.Itoa(max(a.Range, a.LongRange, 5)))
	}
	return stats
}
