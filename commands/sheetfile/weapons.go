package sheetfile

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// This file reads the columns of a row's weapons: one, or several that are numbered.

const toHitKey = "tohit"

var numberInKey = regexp.MustCompile(`^(\D+)([1-9])(\D*)$`)

// numberWeapons finds the columns of Weapon 1, Weapon 2 and so on. A number is a weapon's only if one is named under it,
// as "damage2" is otherwise a field.
func (h headings) numberWeapons(cells []string) map[int]column {
	found, named := map[int]column{}, map[int]bool{}
	for i, numbered := range weaponKeys(cells) {
		m := numberInKey.FindStringSubmatch(numbered)
		if m == nil {
			continue
		}
		key := m[1] + m[3]
		col := cmp.Or(h.columns[weaponKey+strings.TrimPrefix(key, weaponKey)], h.columns[key])
		if col.role == weaponName || col.role == weaponField {
			number, _ := strconv.Atoi(m[2]) // it is one digit
			col.weapon = number - 1
			found[i], named[col.weapon] = col, named[col.weapon] || col.role == weaponName
		}
	}
	for i, col := range found {
		if !named[col.weapon] {
			delete(found, i)
		}
	}
	for i := 1; i < len(cells); i++ { // Weapon 2, To Hit, Damage
		before, follows := found[i-1]
		_, numbered := found[i]
		col := h.columns[weaponKey+keyOf(cells[i])]
		col.weapon = before.weapon
		if follows && !numbered && col.role == weaponField && before.weapon > 0 && !slices.Contains(slices.Collect(maps.Values(found)), col) {
			found[i] = col
		}
	}
	return found
}

var attackKey = regexp.MustCompile(`^attack([1-9])(bonus)?`)

// weaponKeys takes Attack 1 for Weapon 1, in a table that has no weapon, and has an Attack 1 Damage or a bonus besides.
func weaponKeys(cells []string) []string {
	keys := lists.Each(cells, keyOf)
	has := func(key string) bool { return slices.Contains(keys, key) }
	if named := has("attack1damage") || has("attack1") && (has("tohit1") || has("attackbonus1")); !named || slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, weaponKey) }) {
		return keys
	}
	return lists.Each(keys, func(key string) string {
		if !attackKey.MatchString(key) {
			return key
		}
		return strings.Replace(attackKey.ReplaceAllString(key, weaponKey+"$1$2"), "bonus", toHitKey, 1)
	})
}

// giveToWeapon settles a field that both a sheet and a weapon have. It is the weapon's if it stands after the weapon
// column, unless another column is headed "weapon FIELD". To Hit is the weapon's just before it too.
func (h headings) giveToWeapon(columns []column) {
	headed, weapon := slices.Clone(columns), slices.Index(columns, column{role: weaponName})
	for i, col := range headed {
		if weapon < 0 || col.role != sheetField {
			continue
		}
		key := keyOf(string(col.field.Name))
		its, both := h.columns[weaponKey+key]
		if beside := i > weapon || i == weapon-1 && key == toHitKey; beside && both && !slices.Contains(headed, its) {
			columns[i] = its
		}
	}
}

// readWeapons gives a row's weapons, in the order of their numbers. old is the sheet that it updates, if any.
func (b *batch) readWeapons(columns []column, l line, old sheet.Sheet) (weapons []sheet.Entry, err error) {
	last := slices.MaxFunc(columns, func(x, y column) int { return x.weapon - y.weapon }).weapon
	for number := range last + 1 {
		own := lists.Each(columns, func(col column) column {
			if col.weapon != number {
				return column{role: notOurs}
			}
			return column{role: col.role, field: col.field}
		})
		weapon, err := b.readWeapon(own, l, old)
		if err != nil {
			return nil, err
		} else if weapon.Name != "" {
			weapons = append(weapons, weapon)
		}
	}
	return weapons, nil
}

// readWeapon is the zero Entry if the row names none.
func (b *batch) readWeapon(columns []column, l line, old sheet.Sheet) (_ sheet.Entry, err error) {
	var pairs []sheet.Pair
	for i, col := range columns {
		if text := unguard(l.cell(i)); col.role == weaponField && text != "" {
			pairs, err = b.appendCell(pairs, col, text)
		}
		if err != nil {
			return sheet.Entry{}, err
		}
	}
	name := unguard(l.cell(slices.Index(columns, column{role: weaponName})))
	if pairs != nil && !hasRole(columns, weaponName) {
		name = weaponCalled(old, "").Name
	}
	switch {
	case name == "" && pairs == nil:
		return sheet.Entry{}, nil
	case name == "":
		return sheet.Entry{}, rules.Refuse("%s %s belongs to a weapon, and the character has none. Name it under the heading weapon.", pairs[0].Key, markdown.Quote(pairs[0].Text))
	}
	pairs = withoutRepeats(pairs)
	given := func(key string) bool {
		return slices.ContainsFunc(pairs, func(p sheet.Pair) bool { return p.Key == key })
	}
	had := b.sys.AsTyped(weaponCalled(old, name))
	pairs = append(lists.Without(uncoveredPairs(had, columns), func(p sheet.Pair) bool { return given(p.Key) }), pairs...)
	if ready := b.sys.InLibrary(sheet.Weapon, cmp.Or(had.From, name)); ready != nil && (had.From != "" || !given(string(sheet.Damage))) {
		pairs = append(pairs, sheet.Pair{Key: sheet.FromKey, Text: ready.Name})
	}
	return b.sys.NewEntry(weaponKey, name, pairs)
}

// withoutRepeats lets a type stand both beside the dice and in a column of its own.
func withoutRepeats(pairs []sheet.Pair) (once []sheet.Pair) {
	for _, p := range pairs {
		if !slices.ContainsFunc(once, func(q sheet.Pair) bool { return q.Key == p.Key && names.Same(q.Text, p.Text) }) {
			once = append(once, p)
		}
	}
	return once
}
