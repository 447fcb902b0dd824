package sheet

import "strconv"

// Differences lists, in plain text, what has changed on a sheet, with the old and new figures.
func (schema *Schema) Differences(was, now Sheet) (changes []string) {
	for i := range schema.fields {
		f := &schema.fields[i]
		_, had := was.Stats[f.Name]
		_, has := now.Stats[f.Name] // one that is on neither only follows the others, which is news of a pool alone
		switch a, b := schema.figure(was, f), schema.figure(now, f); {
		case a == b || !had && !has && f.Kind != Pool || f.Quiet:
		case f.Name == Dead && now.Dead():
			changes = append(changes, "is dead")
		case f.Name == Dead:
			changes = append(changes, "lives again")
		default:
			changes = append(changes, f.Title()+" "+a+" → "+b)
		}
	}
	was, now, changes = schema.tellUses(was, now, changes)
	for _, e := range was.Entries {
		if kept, _ := now.Entry(e.Name); kept.Kind != e.Kind {
			changes = append(changes, "loses "+schema.describe(was, e))
		}
	}
	for _, e := range now.Entries {
		old, _ := was.Entry(e.Name)
		if old.Kind != e.Kind {
			old = Entry{Kind: e.Kind}
		}
		switch a, b := schema.EntryStats(old), schema.EntryStats(e); {
		case old.Name == "" && e.Kind != Goods:
			changes = append(changes, "gains "+schema.describe(now, e))
		case a == b:
		case e.Kind == Goods || old.Counted() && e.Counted() && schema.besideCount(old) == schema.besideCount(e):
			changes = append(changes, e.Name+" "+strconv.Itoa(old.Int(Count))+" → "+strconv.Itoa(e.Int(Count)))
		default:
			changes = append(changes, e.Name+" ("+a+") → ("+b+")")
		}
	}
	changes = append(changes, effectDifferences(was.Effects, now.Effects)...)
	if was.Tactics != now.Tactics { // which are not for the table to read
		changes = append(changes, "tactics are changed")
	}
	return changes
}

// tellUses adds the uses that were spent or came back, and gives the sheets with none spent.
func (schema *Schema) tellUses(was, now Sheet, changes []string) (_, _ Sheet, _ []string) {
	before := Sheet{Entries: schema.Outfit(was)}
	for _, e := range schema.Outfit(now) {
		if old, had := before.Entry(e.Name); had && old.Int(Spent) != e.Int(Spent) {
			changes = append(changes, e.Name+" "+old.Stats[Uses].String()+" → "+e.Stats[Uses].String())
			was, now = schema.WithSpent(was, e.Name, -MaxNumber), schema.WithSpent(now, e.Name, -MaxNumber)
		}
	}
	return was, now, changes
}

func (schema *Schema) figure(sheet Sheet, f *Field) string {
	if _, given := sheet.Stats[f.Name]; !given && f.Optional && f.Derive == nil {
		return "none"
	}
	return schema.Base(sheet, f.Name).String()
}

// describe gives an entry with the figures that it has on a sheet.
func (schema *Schema) describe(on Sheet, e Entry) string {
	if e.From != "" {
		if fitted, ok := (Sheet{Entries: schema.Outfit(on)}).Entry(e.Name); ok {
			e = fitted
		}
	}
	text := string(e.Kind) + " " + e.Name
	if stats := schema.EntryStats(e); stats != "" {
		text += " (" + stats + ")"
	}
	return text
}

func (schema *Schema) besideCount(e Entry) string {
	e.Stats = e.Stats.Without(Count)
	return schema.EntryStats(e)
}
