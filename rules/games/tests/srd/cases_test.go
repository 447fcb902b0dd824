// Package srd_test plays fifth edition's spells, features and monsters against results worked from the SRD's text.
//
// The cases are the files under testdata. Their lines are:
//
//	case Fireball: half on a save                 a new fight; the names before the colon are what it covers
//	hero Odo: class=wizard level=5 | spell Shield stats, and then entries
//	foe Post: hp=200 ac=10                        likewise, for the GM; "secret" in place of "foe" hides it
//	foe Troll        or  foe Grak = Troll: hp=5   a built-in, with any other name and stats
//	map 12x5: Odo A2, Post F2
//	start                                         in the order listed; with dice, initiative is rolled
//	Odo: cast spell:Fireball at:F2 @ d20=1,18 d6=4
//	Odo: [Shield]                                 answers the question with the button that has that text
//	! Odo: cast spell:Bless ~ no slot             is refused, in those words
//	Odo: orders defense:ask                       also "check what:Stealth", and "auto", which has its tactics play it
//	gm: damage Post 10                            also heal, set, effect, clear, place, paint, rule and remove
//	turn Post                                     all wait until that one's turn next begins
//	anew  or  anew long  or  anew short 2         the fight ends, and after any rest and Hit Dice its heroes are in another
//	= Post hp 172; Odo is not prone; says saved   claims, as for rulestest.Table.Want
//
// After @, each size of die has its faces in order, and the last is used for any more. Every face must be used, and no
// other size rolled. "d20=1 any" lets other sizes come up 1.
package srd_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

func system() *rules.System {
	all := games.All()
	return all[len(all)-1]
}

type testCase struct {
	file, title string
	lines       []string
}

func readCases(t *testing.T) (cases []testCase) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			line = strings.TrimSpace(line)
			if title, begins := strings.CutPrefix(line, "case "); begins {
				cases = append(cases, testCase{file: strings.TrimSuffix(filepath.Base(path), ".txt"), title: title})
			} else if line != "" && !strings.HasPrefix(line, "#") {
				cases[len(cases)-1].lines = append(cases[len(cases)-1].lines, line)
			}
		}
	}
	return cases
}

func TestCases(t *testing.T) {
	for _, c := range readCases(t) {
		t.Run(c.file+"/"+c.title, func(t *testing.T) {
			t.Parallel()
			p := player{Table: rulestest.New(t, system()), t: t}
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("at: %s", p.line)
				}
			})
			for _, p.line = range c.lines {
				p.play()
			}
		})
	}
}

// A player plays the lines of one case.
type player struct {
	*rulestest.Table
	t    *testing.T
	line string
	dice *faces

	heroes []sheet.Sheet
}

func (p *player) play() {
	line, rolled, hasDice := strings.Cut(p.line, " @ ")
	p.dice = readFaces(p.t, rolled)
	switch word, rest, _ := strings.Cut(line, " "); word {
	case "hero", "foe", "secret":
		p.seat(word, rest)
	case "map":
		p.layOut(rest)
	case "start":
		p.start(hasDice)
	case "anew":
		p.anew(rest)
	case "turn":
		p.waitFor(rest)
	case "=":
		p.Want(strings.Split(rest, "; ")...)
	case "!":
		deed, why, _ := strings.Cut(rest, " ~ ")
		who, typed, _ := strings.Cut(deed, ": ")
		p.Refuse(who, typed, why)
	case "gm:":
		p.apply(rulestest.GM, gmTool(p.t, rest))
	default:
		who, typed, _ := strings.Cut(line, ": ")
		p.act(who, typed)
	}
	p.dice.checkUsed(p.Text)
}

func (p *player) apply(by state.UserID, a play.Action) {
	if err := p.Try(by, a, p.dice); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) seat(role, text string) {
	parts := strings.Split(text, " | ")
	who, stats, typed := strings.Cut(parts[0], ":")
	name, builtIn, renamed := strings.Cut(who, " = ")
	if !renamed && !typed {
		builtIn = name
	}
	var made sheet.Sheet
	if builtIn == "" {
		made, stats = p.Sheet(name, stats, parts[1:]...), ""
	} else {
		made = p.builtIn(builtIn, name, parts[1:])
	}
	if role == "hero" {
		p.join(made)
	} else {
		p.SetUp(rulestest.GM, actions.Add{Sheet: made, Secret: role == "secret"}, p.dice)
	}
	if stats != "" {
		p.SetUp(rulestest.GM, actions.SetStats{Target: name, Stats: stats}, p.dice)
	}
}

func (p *player) builtIn(builtIn, name string, entries []string) sheet.Sheet {
	for _, made := range p.System.BuiltIns() {
		if made.Name == builtIn {
			made.Name = name
			made, _ = made.WithEntries(p.Sheet(name, "", entries...).Entries...)
			return made
		}
	}
	p.t.Fatalf("there is no built-in %s", builtIn)
	return sheet.Sheet{}
}

func (p *player) layOut(text string) {
	size, places, _ := strings.Cut(text, ": ")
	var create actions.CreateMap
	if _, err := fmt.Sscanf(size, "%dx%d", &create.Width, &create.Height); err != nil {
		p.t.Fatal(err)
	}
	p.SetUp(rulestest.GM, create, p.dice)
	for place := range strings.SplitSeq(places, ", ") {
		p.SetUp(rulestest.GM, gmTool(p.t, "place "+place), p.dice)
	}
}

func (p *player) start(rolled bool) {
	if !rolled {
		for i, c := range p.State.Combatants {
			p.SetUp(rulestest.GM, actions.SetStats{Target: c.Name, Stats: "initiative=" + strconv.Itoa(1000-50*i)}, p.dice)
		}
		p.dice = readFaces(p.t, "d20=10 any")
	}
	p.apply(rulestest.GM, play.Start{})
}

func (p *player) waitFor(name string) {
	for range 50 {
		up := p.Up()
		if len(up) == 0 {
			return // a question is asked
		}
		p.act(up[0].Name, "wait")
		if up = p.Up(); len(up) > 0 && up[0].Name == name {
			return
		}
	}
	p.t.Fatalf("%s's turn does not come", name)
}

func (p *player) act(who, typed string) {
	by, deed := p.Act(who, typed)
	switch {
	case strings.HasPrefix(typed, "["):
		p.apply(by, p.pressed(who, strings.Trim(typed, "[]")))
	case deed.Verb == "auto":
		p.apply(by, actions.SetTactics{As: who, Auto: new(true)})
	case deed.Verb == "check":
		p.apply(by, actions.MakeCheck{Who: []*state.Combatant{p.Who(who)}, What: deed.Args["what"]})
	case deed.Verb == "orders" && deed.Args["for"] != "":
		p.apply(by, actions.SetNamedOrder{As: who, For: deed.Args["for"], Answer: deed.Args["answer"]})
	case deed.Verb == "orders":
		p.apply(by, actions.SetOrders{As: who, Defense: state.Defense(deed.Args["defense"])})
	default:
		p.apply(by, deed)
	}
}

func (p *player) pressed(who, label string) play.Action {
	p.Want("asking " + who)
	buttons := view.NewPrompt(p.Fight, p.Viewer(rulestest.GM)).Options
	if label == "no" { // whatever declining is called, it is last
		label = buttons[len(buttons)-1].Label
	}
	for _, b := range buttons {
		if strings.Contains(b.Label, label) {
			return play.TypedDeed{Verb: b.Verb, As: who, Args: b.Args}
		}
	}
	p.t.Fatalf("no button says %q: %+v", label, buttons)
	return nil
}

// gmTool reads "TOOL TARGET VALUE". The value is stats from the first word with =, and otherwise the last word.
func gmTool(t *testing.T, text string) play.Action {
	tool, rest, _ := strings.Cut(text, " ")
	end := len(rest)
	if equals := strings.Index(rest, "="); equals >= 0 {
		end = equals
	}
	cut := max(strings.LastIndex(rest[:end], " "), 0)
	target, value := rest[:cut], rest[cut+1:]
	tools := map[string]play.Action{
		"damage": actions.Adjust{Target: target, Amount: value}, "heal": actions.Adjust{Target: target, Amount: value, Heal: true},
		"set": actions.SetStats{Target: target, Stats: value}, "effect": actions.AddEffect{Target: target, Name: value},
		"clear": actions.Clear{Target: target, Name: value}, "place": actions.PlaceAt{Target: target, At: value},
		"paint": actions.Paint{Cells: target, Terrain: value}, "remove": actions.Remove{Target: rest},
		"rule": play.SetRule{Name: target, Value: value},
	}
	if tools[tool] == nil {
		t.Fatalf("the GM has no %s", tool)
	}
	return tools[tool]
}

// faces gives each size of die its own list, so that a case need not know in which order unlike dice are rolled.
type faces struct {
	t      *testing.T
	lists  map[int][]int
	used   map[int]int
	others bool
	stray  []int
}

func readFaces(t *testing.T, text string) *faces {
	f := &faces{t: t, lists: map[int][]int{}, used: map[int]int{}}
	for _, word := range strings.Fields(text) {
		die, list, _ := strings.Cut(word, "=")
		sides, _ := strconv.Atoi(strings.TrimPrefix(die, "d"))
		f.others = f.others || word == "any"
		for face := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
			n, err := strconv.Atoi(face)
			if err != nil || n < 1 || n > sides {
				t.Fatalf("%s is no face of a %s", face, die)
			}
			f.lists[sides] = append(f.lists[sides], n)
		}
	}
	return f
}

func (f *faces) Roll(sides int) dice.Die {
	list := f.lists[sides]
	if list == nil {
		f.stray = append(f.stray, sides)
		return dice.Die{Face: 1}
	}
	f.used[sides]++
	return dice.Die{Face: list[min(f.used[sides], len(list))-1]}
}

func (f *faces) checkUsed(told func() string) {
	if f.stray != nil && !f.others {
		f.t.Fatalf("dice of %v sides were rolled too:\n%s", f.stray, told())
	}
	for sides, list := range f.lists {
		if f.used[sides] < len(list) {
			f.t.Fatalf("%d of the d%d's %v were rolled:\n%s", f.used[sides], sides, list, told())
		}
	}
}
