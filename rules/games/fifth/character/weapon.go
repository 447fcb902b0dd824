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
	arms.Add(b.arms)
	base := cmp.Or(b.baseOf(t), b.find(spellings(t.Name), sheet.Weapon))
	toHit, figures := b.figuresOf(&arms, t.Plus)
	if base != nil && b.addMagicWeapon(t, arms, base.Name) {
		return
	}
	if base == nil {
		if !b.addOwn(sheet.Weapon, t, slices.Concat(figures, arms.handling(), t.Own)) {
			b.addText(t.Name)
		}
		return
	}
	stats := slices.Concat(typed.Stats{{Key: sheet.FromKey, Text: base.Name}}, t.Own)
	stats.SetNonzero(sheet.Plus, t.Plus)
	usual := arms.Score == "" && arms.ToHit == 0 && arms.ExtraDamage == 0 && arms.Override == nil && !arms.NoModifier && len(arms.Damage) <= 1
	if !usual || len(arms.Damage) == 1 && !arms.deals(b.tryOn(sheet.Sheet{}, base.Name, nil)) {
		stats = append(stats, figures...)
	} else if new(b.tryOn(b.sheet, t.Name, stats)).Int("attack") < toHit { // the file knows of a proficiency that the sheet does not
		stats.Set("attack", strconv.Itoa(toHit))
	}
	if b.add(sheet.Weapon, t.Name, stats) {
		b.noteMagic(t)
	} else {
		b.addText(t.Name)
	}
}

// addMagicWeapon takes the library's Flame Tongue for a Flame Tongue Greatsword, with the dice and the handling of its base.
func (b *builder) addMagicWeapon(t Thing, arms Arms, base string) bool {
	called := spellings(t.Name)
	for _, word := range []string{"", "Weapon", "Sword"} {
		called = append(called, spellings(strings.Replace(t.Name, base, word, 1))...)
	}
	called = slices.DeleteFunc(called, func(name string) bool {
		return new(b.tryOn(sheet.Sheet{}, plusInName.ReplaceAllString(name, ""), nil)).Int("magic") == 0
	})
	magic := b.find(called, sheet.Weapon)
	if magic == nil {
		return false
	}
	stats := typed.Stats{{Key: sheet.FromKey, Text: magic.Name}}
	if len(arms.Damage) > 0 && (arms.Score != "" || !arms.deals(b.tryOn(sheet.Sheet{}, magic.Name, nil))) {
		arms.Damage, arms.Versatile = arms.Damage[:1], cmp.Or(arms.Versatile, arms.Damage[0].Dice)
		_, figures := b.figuresOf(&arms, t.Plus)
		stats = slices.Concat(stats, figures, arms.handling())
	}
	return b.add(sheet.Weapon, t.Name, stats)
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

// Add gives the weapon those of some bonuses that are for its kind.
func (a *Arms) Add(bonuses map[sheet.Stat]int) {
	toHit, damage := MeleeAttack, MeleeDamage
	if a.Is("ranged") {
		toHit, damage = RangedAttack, RangedDamage
	}
	a.ToHit, a.ExtraDamage = a.ToHit+bonuses[toHit], a.ExtraDamage+bonuses[damage]
}

// deals reports whether the weapon's first dice and their type are an entry's.
func (a *Arms) deals(e sheet.Entry) bool {
	dice, _, _ := strings.Cut(e.Word(sheet.Damage), "+")
	return a.Damage[0].Dice == dice && a.Damage[0].Type == cmp.Or(e.Word("type"), a.Damage[0].Type)
}

// WeaponModifier is that of the score which a weapon is used with.
func (c *Character) WeaponModifier(arms *Arms) int {
	switch {
	case arms.Score != "":
		return c.Modifier(arms.Score)
	case arms.Is("finesse"):
		return max(c.Modifier("str"), c.Modifier("dex"))
	case arms.Is("ranged"):
		return c.Modifier("dex")
	}
	return c.Modifier("str")
}

// Figures works out a weapon's attack and damage, as the file's own tool does.
func (c *Character) Figures(arms *Arms, plus int) (toHit int, damage []typed.Damage, versatile string) {
	modifier := c.WeaponModifier(arms)
	toHit = modifier + plus + arms.ToHit
	if !arms.Untrained {
		toHit += c.ProficiencyBonus()
	}
	if arms.NoModifier {
		modifier = 0
	}
	damage, bonus := slices.Clone(arms.Damage), modifier+plus+arms.ExtraDamage
	if len(damage) > 0 {
		damage[0].Dice = Plus(damage[0].Dice, bonus)
	}
	if arms.Versatile != "" {
		versatile = Plus(arms.Versatile, bonus)
	}
	return *cmp.Or(arms.Override, &toHit), damage, versatile
}

func (b *builder) figuresOf(arms *Arms, plus int) (toHit int, stats typed.Stats) {
	toHit, damage, versatile := b.Figures(arms, plus)
	stats.SetInt("attack", toHit)
	stats.SetDamage(damage)
	stats.Set("versatile", versatile)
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
