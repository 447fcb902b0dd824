package sheetfile

import (
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules"
)

// A foreignFormat is another program's JSON, known by the paths that it has.
type foreignFormat struct {
	name  string
	paths []string
	fifth bool // fifth edition reads it
}

var foreignFormats = []foreignFormat{
	{"a Pathbuilder character", []string{"build.class"}, false},
	{"a Roll20 character", []string{"schema_version", "attribs"}, false},
	{"a Roll20 character", []string{"schema_version", "character.attribs"}, false},
	{"a DiceCloud character", []string{"creature", "properties"}, false},
	{"a DiceCloud character", []string{"creatures", "creatureProperties"}, false},
	{"an Avrae character", []string{"upstream", "import_version"}, false},
	{"a CritterDB monster", []string{"flavor", "stats.abilityScores"}, false},
	{"a Tetra-cube monster", []string{"hitDice", "strPoints"}, false},
	{"a D&D Beyond character", []string{"baseHitPoints"}, true},
	{"a D&D Beyond character", []string{"data.baseHitPoints"}, true},
	{"a Foundry dnd5e actor", []string{"items", "system.abilities.str.proficient"}, true},
	{"a Foundry dnd5e actor", []string{"items", "data.abilities.str.proficient"}, true},
	{"a Foundry actor of a system other than dnd5e", []string{"items", "prototypeToken"}, false},
	{"a Foundry actor of a system other than dnd5e", []string{"items", "type", "system.attributes"}, false},
	{"a Foundry actor of a system other than dnd5e", []string{"items", "type", "token"}, false},
	{"a Foundry item, and not an actor", []string{"type", "effects", "system.description"}, false},
	{"a 5etools bestiary", []string{"monster.0.name"}, true},
}

// refuseForeign names the program whose file a game has not taken, if that is known.
func refuseForeign(sys *rules.System, text string) error {
	file := gjson.Parse(text)
	if hasAll(file, []string{"success", "message", "data.serverMessage"}) {
		return rules.Refuse("That is a refusal from D&D Beyond, and holds no character. Make the character public there, and save the page again.")
	}
	for _, format := range foreignFormats {
		switch {
		case !hasAll(file, format.paths):
		case format.fifth && sys.Importer == nil:
			return rules.Refuse("That is %s, for fifth edition, and this channel plays %s. Import it where that game is played.", format.name, sys.Name)
		case format.fifth:
			return rules.Refuse("That looks like %s, but parts of it are missing. Save the whole of it again.", format.name)
		default:
			return rules.Refuse("That is %s, which Riposte does not read. /sheet create makes a sheet, and /sheet export shows a file that can be filled in.", format.name)
		}
	}
	return nil
}

func hasAll(file gjson.Result, paths []string) bool {
	for _, path := range paths {
		if !file.Get(path).Exists() {
			return false
		}
	}
	return true
}

// refuseDocument names a kind of file that characters are often kept in, and that holds none to read.
func refuseDocument(data []byte) error {
	const opening = 200
	head := strings.ToLower(strings.TrimLeft(string(data[:min(len(data), opening)]), "\ufeff \t\r\n"))
	switch {
	case strings.HasPrefix(head, "%pdf"):
		return rules.Refuse("That is a PDF, which Riposte does not read. Import the character's JSON, or copy a stat block's text into /sheet paste.")
	case strings.HasPrefix(head, "<!doctype html"), strings.HasPrefix(head, "<html"):
		return rules.Refuse("That is a web page. Save the JSON itself, or copy a stat block's text into /sheet paste.")
	case strings.HasPrefix(head, "<?xml"):
		return rules.Refuse("That is XML, as from Fight Club or Fantasy Grounds, which Riposte does not read. It takes JSON, CSV and .xlsx.")
	}
	return nil
}
