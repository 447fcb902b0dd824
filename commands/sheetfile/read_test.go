package sheetfile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"riposte/commands/sheetfile"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/refusal"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

var tarSystem = games.TAR().System

// forms reads a file, and gives its sheets as the form would show them, with only the stats that were given.
func forms(t *testing.T, sys *rules.System, file string) []sheet.Character {
	t.Helper()
	sheets, _, err := readNew(sys, []byte(file), dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	var all []sheet.Character
	for _, character := range sheets {
		var stats []string
		for _, f := range sys.Fields {
			if v, given := character.Stats[f.Name]; given {
				stats = append(stats, fmt.Sprintf("%s=%s", f.Name, v))
			}
		}
		all = append(all, sheet.Character{Name: character.Name, Stats: strings.Join(stats, " "), Entries: sys.EntriesText(character.Entries)})
	}
	return all
}

func TestAFileAsPeopleSaveItGivesTheSameSheets(t *testing.T) {
	const clean = "name,str,dex,hp,weapon,damage\nRenée,3,-1,12/30,Épée,1d8+1\nTam,4,,25,,\n"
	const byColumn = "Name,Renée,Tam\nSTR,3,4\nDEX,-1,\nHP,12/30,25\nWeapon,Épée\nDamage,1d8+1,-\n"
	const list = `[{"name": "Renée", "stats": {"str": 3, "dex": -1, "hp": "12/30"},
		"entries": [{"kind": "weapon", "name": "Épée", "stats": {"damage": "1d8+1"}}]}, {"name": "Tam", "stats": {"str": 4, "hp": 25}}]`
	want := []sheet.Character{
		{Name: "Renée", Stats: "str=3 dex=-1 hp=12/30", Entries: "weapon Épée: damage=1d8+1 cost=1"},
		{Name: "Tam", Stats: "str=4 hp=25"}}
	swap := func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for name, file := range map[string]string{
		"clean":                      clean,
		"BOM and CRLF":               "\ufeff" + swap(clean, "\n", "\r\n"),
		"CR alone":                   swap(clean, "\n", "\r"),
		"no last newline":            strings.TrimSpace(clean),
		"UTF-16 with tabs":           utf16(unicode.LittleEndian, swap(clean, ",", "\t")),
		"UTF-16, big end first":      utf16(unicode.BigEndian, clean),
		"semicolons":                 swap(clean, ",", ";"),
		"sep line":                   "sep=;\n" + swap(clean, ",", ";"),
		"title":                      "Names, stats and \"such\n\n" + swap(clean, ",", ";"),
		"title with the word name":   "\"Party: level, name, and stats\",,\n" + clean,
		"title in brackets":          "[Draft] party\n" + clean,
		"empty rows":                 swap(clean, "\n", "\n,,,,,\n\n  \n"),
		"empty columns":              "," + swap(clean, "\n", ",,\n,"),
		"short rows":                 swap(clean, "25,,", "25"),
		"letter case and aliases":    swap(clean, "name,str,dex", "NAME,Strength,Dex", "weapon", "Weapon Name", "damage", "WEAPON_DAMAGE", "1d8", "1D8"),
		"spaces":                     swap(clean, ",", " ,\u00a0", "+", " + ", "/", " / "),
		"quoted":                     `"` + strings.TrimSuffix(swap(clean, ",", `", "`, "\n", "\"\n\""), `"`),
		"combining accents":          swap(clean, "é", "e\u0301"),
		"signs":                      swap(clean, ",3,", ",+3,", "-1", "−1"),
		"exponent":                   swap(clean, "25", "2.50E+01"),
		"code fence":                 "```csv\n" + clean + "```",
		"decimal point":              swap(clean, ",3,", ",3.0,", "25", "25.00"),
		"decimal comma":              swap(clean, ",3,", ";3,0;", "-1", "-1,0", ",", ";"),
		"guarded pool":               swap(clean, "12/30", "'12/30"),
		"name last":                  "damage;weapon;hp;dex;str;name\n1d8+1;Épée;12/30;-1;3;Renée\n;;25;;4;Tam",
		"weapon among entries":       "name,str,dex,hp,entries\nRenée,3,-1,12/30,weapon Épée: damage=1d8+1\nTam,4,,25,",
		"Windows-1252":               swap(clean, "é", "\xe9", "É", "\xc9"),
		"first accent comes late":    strings.Repeat("Party\n", 190) + clean,
		"usual headings":             swap(clean, "name", "Character Name", "str", "Strength (STR)", "dex", "Dex.", "hp", "Hit Points:", "damage", "Dmg"),
		"title like a heading":       "Character\n" + clean,
		"dashes":                     swap(clean, "4,,25,,", "4,-,25,—,N/A"),
		"Max HP beside HP":           swap(clean, "hp", "HP,Max HP", "12/30", "12,30", "25", ",25"),
		"Current HP beside HP":       swap(clean, "hp", "HP,HP (current)", "12/30", "30,12", "25", "25,25"),
		"Max after HP":               swap(clean, "hp", "HP,Max", "12/30", "12/30,30", "25", "25,"),
		"columns that are not ours":  swap(clean, "name", "Player,Character,NPC", "Renée", "Sam,Renée,no", "Tam", "Kim,,\n,Tam,yes"),
		"blank corner":               strings.TrimPrefix(clean, "name"),
		"by column":                  byColumn,
		"by column, blank corner":    "Party\n\n" + swap(byColumn, "Name", "", ",", ";", "STR", "Player;Sam;Kim\nSTR"),
		"by column, names not first": "Party\nSTR,3,4\n" + swap(byColumn, "STR,3,4", "Notes,,owes 5 gp"),
		"by column, in a margin":     "," + swap(byColumn, "\n", "\n,"),
		"workbook":                   workbook(t, clean),
		"workbook by column":         workbook(t, byColumn),
		"workbook with a cover":      workbook(t, "Our campaign\nCharacters", clean),
		"JSON":                       `{"format": 1, "system": "tar", "characters": ` + list + "}",
		"JSON list":                  list,
		"JSON in UTF-16":             utf16(unicode.LittleEndian, "\r\n"+list),
		"JSON spelled loosely":       swap(list, `"name"`, `"Name"`, `: 3`, `: 3.0`, `: 4`, `: "+4", "dex": null, "end": ""`),
		"JSON with fields beside the name": `[{"name": "Renée", "str": 3, "dex": -1, "hp": "12/30",
			"entries": [{"kind": "weapon", "name": "Épée", "damage": "1d8+1"}]}, {"name": "Tam", "str": 4, "hp": 25}]`,
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, forms(t, tarSystem, file)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestASingleCharacterNeedsNoList(t *testing.T) {
	got := forms(t, tarSystem, `{"system": "TAR", "name": "Door", "stats": {"object": true}}`)
	if diff := cmp.Diff([]sheet.Character{{Name: "Door", Stats: "object=1"}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestATypedApostropheBelongsToTheName(t *testing.T) {
	if got := forms(t, tarSystem, "name\n'Arry")[0].Name; got != "'Arry" {
		t.Errorf("got %s", got)
	}
}

func TestARowWithOnlyANameIsPointedOut(t *testing.T) {
	_, notes, err := readNew(tarSystem, []byte("name,str\nTam,4\nUpdated in May"), nil)
	if err != nil || len(notes) != 1 || !strings.HasPrefix(notes[0], "Updated in May: only a name") {
		t.Errorf("got %q, %v", notes, err)
	}
}

func roster(n int) string {
	file := "name\n"
	for i := range n {
		file += fmt.Sprintf("Orc %d\n", i)
	}
	return file
}

func TestAFileMayHoldAllTheSheetsOfAMember(t *testing.T) {
	if got := len(forms(t, tarSystem, roster(state.MaxSheets))); got != state.MaxSheets {
		t.Errorf("got %d sheets", got)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ file, want string }{
		{"", "empty"},
		{"\ufeff \r\n", "empty"},
		{strings.Repeat(" ", sheetfile.MaxSize+1), "4 MiB"},
		{"PK\x03\x04\x14\x00", ".xlsx"},
		{"\ufeffname\nRen\xe9e", "not UTF-8"},
		{"n\x00a\x00m\x00e\x00", "not UTF-8"},
		{"who,str\nTam,4", "column headed name"},
		{"name,str\n", "no characters"},
		{roster(state.MaxSheets + 1), "more than 1000"},
		{"Party\nname,strn\nTam,4", "row 2: There is no field “strn” here. Did you mean str?"},
		{"name,hp\nTam,+5", "hp is “+5”, which looks like a change"},
		{"name,hp,max hp\nTam,5,+30", "looks like a change"},
		{`{"name": "Tam", "hp": "+5"}`, "looks like a change"},
		{"name,hp,max hp\nTam,12/30,40", "hp is given as “12, 30, 40”"},
		{"name,hp,max hp\nTam,31,30", "from 0 to 30"},
		{"Name,Character,HP\nSam,Tam,3", "Both “Name” and “Character”"},
		{"Name,Tam,Ulf\nSTR,1,many", "column C, “Ulf”: str must be a whole number"},
		{"Name,Tam\nSTR,1\nDXE,2", "In the header, column A: There is no field “DXE” here. Did you mean dex?"},
		{"Name,Tam\nSTR,1\n,2", "“2” is in row 3, which has no heading"},
		{"name,weapon,damage\nTam,Axe,1d8 slashing +2", "would not be counted"},
		{roster(5000), "runs past 1200 filled rows"},
		{"name\nTam" + strings.Repeat(",", 5000) + "x", "past column ATD"},
		{"name,wepon", "Did you mean weapon?"},
		{"name,str,Strength", "“Strength” is there twice"},
		{"name,weapon,damage,weapon,damage", "number the columns of several weapons"},
		{"Party\n\nname,str\nTam,4\n\nUlf,many", "row 6, “Ulf”: str must be a whole number, not “many”"},
		{"name,entries,str\nTam,\"gear Hat\ngear Cap\",1\nUlf,,3.5", "row 3, “Ulf”: str must be a whole number, not “3.5”"},
		{"name;hp\nTam;1.000", "“1.000”, which could be thousands or decimals"},
		{"name,hp\nTam,30-Dec", "looks like a date"},
		{"name,hp\nTam,12/30/2027", "looks like a date"},
		{"name,str\nTam,4\nTAM,5", "row 3, “TAM”: That name is also in row 2"},
		{"name,str\n,4", "row 2: A name cannot be empty"},
		{"name,str\nTam,3,0", "“0” is in column C, which has no heading"},
		{"name,str\n\"Tam,4\nUlf,5", "Row 2 has a stray or unclosed"},
		{"name,weapon,damage\nTam,,1d6", "belongs to a weapon"},
		{"name,weapon,damage\nTam,Axe,", "needs damage"},
		{"name,entries\nTam,potion Red: heal=2", "“potion”"},
		{"{\n\"name\": \"Tam\",\n}", `broken at line 3, near “{ "name": "Tam", }”. Look there for a comma`},
		{`{"name": "Tam the Long-Winded of Nowhere" "hp": 3}`, `line 1, near “the Long-Winded of Nowhere" "”`},
		{"[", "broken at line 1"},
		{"[]", "no characters"},
		{`{"format": 2, "heroes": []}`, "format 2, from a newer Riposte"},
		{`{"format": "one"}`, "format must be 1"},
		{`{"system": "xel", "characters": []}`, "for the game “xel”, and this channel plays TAR"},
		{`{"format": 1, "combatants": []}`, "“combatants”"},
		{`{"characters": {"name": "Tam"}}`, "characters must be a list"},
		{`["Tam"]`, "character 1: A character must be written in { }"},
		{`{"name": "Tam", "stats": {"str": 1, "str": 2}}`, "“str” is given twice"},
		{`{"name": "Tam", "stats": {"hp": [12, 30]}}`, "“Tam”: “hp” must be a number or text"},
		{`[{"name": "Tam"}, {"name": "Ulf", "entries": [{"kind": "weapon", "name": "Axe"}]}]`, "character 2, “Ulf”: entry 1: The weapon Axe needs damage"},
	} {
		sheets, _, err := readNew(tarSystem, []byte(c.file), nil)
		if _, refused := errors.AsType[*refusal.Refusal](err); !refused || sheets != nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %d sheets and %v, want a refusal that says %q", c.file, len(sheets), err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Party\nname;hp;weapon;damage;entries\n'=1;'12/30;Axe;1d6;\"gear Hat: dc=1\"")
	f.Add(`{"format": 1, "characters": [{"name": "Tam", "stats": {"hp": "1/2"}, "entries": [{"kind": "item", "name": "Tea"}]}]}`)
	f.Fuzz(func(t *testing.T, file string) {
		sheets, _, err := readNew(tarSystem, []byte(file), nil)
		if err == nil {
			roundTrip(t, tarSystem, sheets)
		} else if _, refused := errors.AsType[*refusal.Refusal](err); !refused {
			t.Fatal(err)
		}
	})
}

// BenchmarkRefusal times the files of the greatest size that take longest to refuse.
func BenchmarkRefusal(b *testing.B) {
	fill := func(head, body, tail string) []byte {
		return []byte(head + strings.Repeat(body, (sheetfile.MaxSize-len(head)-len(tail))/len(body)) + tail)
	}
	for name, file := range map[string][]byte{
		"no header":    fill("", "named,\n", ""),
		"empty rows":   fill("name\n", ",\n", ""),
		"long cell":    fill("name,str\nTam,", "1", ""),
		"entry lines":  fill("name,entries\nTam,\"", "gear a:dc=1\n", `"`),
		"JSON entries": fill(`{"name":"Tam","entries":[`, `{"kind":"gear","name":"a"},`, "{}]}"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := readNew(tarSystem, file, nil); err == nil {
					b.Fatal("accepted")
				}
			}
		})
	}
}
