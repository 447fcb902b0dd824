package sheet

import "strconv"

// Differences lists, in plain text, what has changed on a sheet, with the old and new figures.
func (schema *Schema) Differences(was, now Sheet) (changes []string) {
	for i := range schema.fields {
		f := &schema.fields[i]
		_, had := was.Stats[f.Name]
		_, has := now.Stats[f.Name] // one that is on neither only follows the others
		switch a, b := schema.figure(was, f), schema.figure(now, f); {
		case a == b || !had && !has:
		case f.Name == Dead && now.Dead():
			changes = append(changes, "is dead")
		case f.Name == Dead:
			changes = append(changes, "lives again")
		default:
			changes = append(changes, f.Title()+" "+a+" → "+b)
		}
	}
	for _, e := range was.Entries {
		if kept, _ := now.Entry(e.Name); kept.Kind != e.Kind {
			changes = append(changes, "loses "+schema.describe(e))
		}
	}
	for _, e := range now.Entries {
		old, _ := was.Entry(e.Name)
		if old.Kind != e.Kind {
			old = Entry{Kind: e.Kind}
		}
		switch a, b := schema.EntryStats(old), schema.EntryStats(e); {
		case old.Name == "" && e.Kind != Goods:
			changes = append(changes, "gains "+schema.describe(e))
		case a == b:
		case e.Kind == Goods || old.Counted() && e.Counted() && schema.besideCount(old) == schema.besideCount(e):
			changes = append(changes, e.Name+" "+strconv.Itoa(old.Int(Count))+" → "+strconv.Itoa(e.Int(Count)))
		default:
			changes = append(changes, e.Name+" ("+a+") → ("+b+")")
		}
	}
	if was.Tactics != now.Tactics { // which are not for the table to read
		changes = append(changes, "tactics are changed")
	}
	return changes
}

func (schema *Schema) figure(sheet Sheet, f *Field) string {
	if _, given := sheet.Stats[f.Name]; !given && f.Optional {
		return "none"
	}
	return schema.Base(sheet, f.Name).String()
}

func (schema *Schema) describe(e Entry) string {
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
