package sheetfile

import (
	"bytes"
	"encoding/json"
	"maps"

	"riposte/rules"
	"riposte/rules/sheet"
)

// This file carries through a sheet's JSON what its game has no place for. With no fields to write it by, it goes as it is stored.

const asideKey = "aside"

func readAside(raw json.RawMessage) (aside *sheet.Aside, _ error) {
	if raw == nil {
		return nil, nil
	}
	dec := json.NewDecoder(bytes.NewReader(raw))
	dec.DisallowUnknownFields()
	if dec.Decode(&aside) != nil {
		return nil, rules.Refuse("aside is not as an export writes it. Take it out of the file.")
	}
	return aside, aside.Check()
}

// withAside gives a sheet what its file had set aside. The game takes back what it has a place for, and judges that as if it were typed.
func (b *batch) withAside(character sheet.Sheet, aside *sheet.Aside) (sheet.Sheet, error) {
	character.Aside = aside
	uncovered := character // what waits behind a stat of the same name comes back when that goes
	uncovered.Stats = maps.Clone(character.Stats)
	maps.DeleteFunc(uncovered.Stats, func(stat sheet.Stat, _ sheet.Value) bool { _, waits := aside.Stats[stat]; return waits })
	if fitted := b.sys.Fit(uncovered); len(fitted.Stats) > len(uncovered.Stats) {
		if _, _, err := b.sys.EditPairs(fitted, nil, b.dice); err != nil {
			return character, err
		}
	}
	character, _, err := b.sys.EditPairs(b.sys.Fit(character), nil, b.dice) // the game has had its say of this sheet
	return character, err
}
