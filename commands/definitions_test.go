package commands_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/internal/commandstest"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

var legalName = regexp.MustCompile(`^[-a-z]{1,32}$`)

// checkLevel checks a list of commands or options, and returns the size that Discord counts for each.
func checkLevel(t *testing.T, level []*commandstest.Definition, most int) (sizes []int) {
	t.Helper()
	if len(level) > most {
		t.Errorf("%s is one of %d, over %d", level[0].Name, len(level), most)
	}
	for i, d := range level {
		size := utf8.RuneCountInString(d.Description)
		switch {
		case !legalName.MatchString(d.Name) || slices.ContainsFunc(level[:i], func(other *commandstest.Definition) bool { return other.Name == d.Name }):
			t.Errorf("the name %q is illegal or repeated", d.Name)
		case size == 0 || size > 100 || strings.HasSuffix(d.Description, "…"):
			t.Errorf("%s has a description that is empty, too long or cut: %q", d.Name, d.Description)
		case d.Required && i > 0 && !level[i-1].Required:
			t.Errorf("%s is required, and follows an optional one", d.Name)
		case len(d.Choices) > 25 || d.Autocomplete && d.Choices != nil:
			t.Errorf("%s has too many choices, or autocompletes as well", d.Name)
		}
		for _, choice := range d.Choices {
			size += len(choice.Name) + len(choice.Value.(string))
		}
		for _, within := range checkLevel(t, d.Options, 25) {
			size += within
		}
		sizes = append(sizes, size+len(d.Name))
	}
	return sizes
}

func TestDefinitionsFitDiscord(t *testing.T) {
	if largest := slices.Max(checkLevel(t, commandstest.Definitions(), 100)); largest > 8000 {
		t.Errorf("a command has %d characters, over 8,000", largest)
	}
}

func TestWhatOneSpellItemOrMonsterBringsGoesByDo(t *testing.T) {
	all := commandstest.Definitions()
	for _, name := range []state.VerbName{"throw", "hand-over", "toggle", "disobey", "mirror", "calm", "new-target"} {
		registered := slices.ContainsFunc(all, func(d *commandstest.Definition) bool { return d.Name == string(name) })
		if typed := fifthEdition.Command(name); registered || typed != "/do action:"+string(name) {
			t.Errorf("%s is typed as %s, and registered is %t", name, typed, registered)
		}
	}
	commandstest.Opened(t, "5e").Do("alice: /join character:Fighter", "gm: /gm add character:Basilisk", `gm: /gm dice faces:"20 1"`, "gm: /combat start",
		"alice: /do action:avert").Says("Fighter")
}

var typeNames = map[discordgo.ApplicationCommandOptionType]string{
	discordgo.ApplicationCommandOptionInteger: "whole number", discordgo.ApplicationCommandOptionBoolean: "True or False",
	discordgo.ApplicationCommandOptionUser: "member", discordgo.ApplicationCommandOptionRole: "role", discordgo.ApplicationCommandOptionAttachment: "file",
}

func TestAnOptionsNameSaysItsType(t *testing.T) {
	want := map[string]string{"user": "member", "role": "role", "file": "file"}
	for name := range strings.FieldsSeq("count rounds width height part fights") {
		want[name] = "whole number"
	}
	for name := range strings.FieldsSeq("ask auto remove secret queue repeat away force rough reroll nonlethal party") {
		want[name] = "True or False"
	}
	names := strings.Fields("target as on with what spell character template side ambush pool topic")
	for _, cmd := range commandstest.Runnable() {
		for _, o := range cmd.Options {
			wanted := want[o.Name]
			if o.Name == "dice" && strings.HasSuffix(cmd.Name, " rest") { // how many Hit Dice
				wanted = "whole number"
			}
			if typeNames[o.Type] != wanted || slices.Contains(names, o.Name) && !o.Autocomplete {
				t.Errorf("/%s %s has type %v, and autocomplete is %t", cmd.Name, o.Name, o.Type, o.Autocomplete)
			}
		}
	}
}

// TestTheManualListsEveryCommand also shows, as a diff, any change to the names that users rely on.
func TestTheManualListsEveryCommand(t *testing.T) {
	const path = "../docs/commands.md"
	all := commandstest.Runnable()
	// An option that many commands have alike is explained once.
	uses := map[string]int{}
	for _, cmd := range all {
		for _, o := range cmd.Options {
			uses[o.Name+o.Description]++
		}
	}
	var common []string
	var tables strings.Builder
	section := "none yet"
	for _, cmd := range all {
		parent := "Playing"
		if first, _, nested := strings.Cut(cmd.Name, " "); nested {
			parent = "/" + first
		}
		if parent != section {
			section = parent
			fmt.Fprintf(&tables, "\n## %s\n\n| command | what it does |\n|---|---|\n", section)
		}
		usage, about := "/"+cmd.Name, plain(cmd.Description)
		for _, o := range cmd.Options {
			usage += " "
			if o.Required {
				usage += o.Name
			} else {
				usage += "[" + o.Name + "]"
			}
			if row := "| " + label(o) + " | " + plain(o.Description) + " |\n"; uses[o.Name+o.Description] < 8 {
				about += "<br>" + label(o) + ": " + plain(o.Description)
			} else if !slices.Contains(common, row) {
				common = append(common, row)
			}
		}
		fmt.Fprintf(&tables, "| `%s` | %s |\n", usage, about)
	}
	page, err := os.ReadFile(path)
	commandstest.Must(t, err)
	reference := "<!-- commands -->\n| common option | meaning |\n|---|---|\n" + strings.Join(common, "") + tables.String() + "<!-- end -->"
	rulestest.Golden(t, path, regexp.MustCompile(`(?s)<!-- commands -->.*<!-- end -->`).ReplaceAllLiteralString(string(page), reference))
}

func plain(description string) string { return strings.ReplaceAll(description, "*", `\*`) }

// label is an option's name with the values that it takes, unless that is any text.
func label(o *commandstest.Definition) string {
	var values []string
	for _, choice := range o.Choices {
		values = append(values, choice.Name)
	}
	if takes := typeNames[o.Type] + strings.Join(values, ", "); takes != "" && takes != o.Name {
		return "`" + o.Name + "` (" + takes + ")"
	}
	return "`" + o.Name + "`"
}
