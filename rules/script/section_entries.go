package script

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// readEntries reads the kinds of entry, each with its own fields. The five that the engine knows get their usual ones too.
func (c *compiler) readEntries(n *gamefile.Node) {
	for _, p := range c.named(n) {
		kind := sheet.EntryKind(c.checkName(p.Key))
		own := c.entryFieldsOf(p.Value)
		spec := sheet.EntrySpec{Kind: kind, Mods: true, Fields: own}
		switch kind {
		case sheet.Weapon:
			spec = sheet.WeaponSpec(withUsual(own, c.readsWeaponDamage())...)
		case sheet.Spell, sheet.Ability, sheet.Item:
			spec = sheet.PowerSpec(kind, own...)
		case sheet.Gear, sheet.Goods, sheet.Skill:
		default:
			spec.Passive = true
			if c.isUsed(kind) {
				spec = sheet.PowerSpec(kind, own...)
			}
		}
		c.system.Entries = append(c.system.Entries, spec)
	}
	all := sheet.WithCommonEntries(c.system.Entries)
	c.kinds = lists.Each(all, func(spec sheet.EntrySpec) sheet.EntryKind { return spec.Kind })
	for _, spec := range slices.Concat(all, []sheet.EntrySpec{{Fields: sheet.PowerFields}}) {
		for i := range spec.Fields {
			if f := &spec.Fields[i]; c.entryFields[string(f.Name)] == nil {
				c.entryFields[string(f.Name)], c.known[string(f.Name)] = f, true
			} else if first := c.entryFields[string(f.Name)]; typeOfField(first) != typeOfField(f) && spec.Kind != "" && spec.Kind != sheet.Skill {
				c.fault(n, "the field %s holds %s in one kind of entry, and %s in another. Give one of them another name.", f.Name, article(typeOfField(first)), article(typeOfField(f)))
			}
		}
	}
}

func (c *compiler) entryFieldsOf(n *gamefile.Node) (fields []sheet.Field) {
	for _, p := range c.named(n) {
		i := slices.IndexFunc(weaponFields, func(f sheet.Field) bool { return string(f.Name) == keyOf(p.Key.Text) })
		if i >= 0 && absent(p.Value) {
			fields = append(fields, weaponFields[i])
			continue
		}
		f, k := c.readField(p, sheet.Field{})
		switch usual := k["default"]; {
		case !absent(k["adjust"]) || !absent(usual) && f.Kind <= sheet.Score:
			c.fault(p.Key, "an entry's field follows no formula. Its default is a number or dice, or with “choices” or “kind: word” a word.")
		case !absent(usual):
			if err := f.SetDefaultWord(usual.Text); err != nil {
				c.fault(usual, "%v", err)
			}
		}
		if f.Kind > sheet.Score && !f.Required {
			f.Optional = true
		}
		fields = append(fields, f)
	}
	return fields
}

var weaponFields = []sheet.Field{sheet.DamageField, sheet.RangeField}

// withUsual gives a weapon its damage, first, and its range, last, unless the game has placed them.
func withUsual(own []sheet.Field, needsDamage bool) []sheet.Field {
	has := func(name sheet.Stat) bool {
		return slices.ContainsFunc(own, func(f sheet.Field) bool { return f.Name == name })
	}
	if !has(sheet.Damage) {
		damage := sheet.DamageField
		damage.Required, damage.Optional = needsDamage, !needsDamage
		own = slices.Concat([]sheet.Field{damage}, own)
	}
	if !has(sheet.Range) {
		own = append(own, sheet.RangeField)
	}
	return own
}

func (c *compiler) entryKinds() []sheet.EntryKind { return c.kinds }

// isUsed reports whether some action is done with a kind of entry, which then has the fields of a power.
func (c *compiler) isUsed(kind sheet.EntryKind) bool {
	return slices.ContainsFunc(c.pairs(c.file.Get("actions")), func(p gamefile.Pair) bool {
		return keyOf(p.Key.Text) != "equip" && slices.ContainsFunc(c.texts(p.Value.Get("with")), func(word string) bool { return keyOf(word) == string(kind) })
	})
}

// readBrief reads the phrases that describe an entry. An inherited one may be for a field that this game has dropped.
func (c *compiler) readBrief(n *gamefile.Node) {
	for _, p := range c.named(n) {
		field, value, _ := strings.Cut(p.Key.Text, "=")
		phrase := rules.Phrase{Field: sheet.Stat(keyOf(field)), Value: strings.TrimSpace(value), Text: c.text(p.Value)}
		for _, name := range phrase.Fields() {
			if c.wrote(p.Key) && name != rules.OtherFields && c.entryFields[string(name)] == nil {
				c.unknown(p.Key, "field of an entry called", string(name), slices.Collect(maps.Keys(c.entryFields)))
			}
		}
		c.system.Brief = append(c.system.Brief, phrase)
	}
}
