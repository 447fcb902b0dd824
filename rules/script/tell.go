package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A topic is one thing of a file that can be looked up.
type topic struct {
	name, section string
	key, node     *gamefile.Node
}

// toldSections are those whose items can be looked up, with what one of each is called. The first has a name that two share.
var toldSections = [][2]string{{"actions", "an action"}, {"library", "an entry"}, {"conditions", "a condition"}, {"features", "a feature"},
	{"stats", "a stat"}, {"pools", "a pool"}, {"derived", "a derived figure"}, {"tags", "a tag"}, {"switches", "a switch"},
	{"rolls", "a roll"}, {"rules", "a rule"}, {"formulas", "a formula"}, {"tables", "a table"}}

func verbOf(name string) state.VerbName { return state.VerbName(keyOf(name)) }

func (book *Rulebook) topics() (topics []topic) {
	for _, section := range toldSections {
		n := book.merged.Get(section[0])
		if n == nil {
			continue
		}
		for _, p := range n.Pairs {
			name := p.Key.Text
			if section[0] == "library" { // its keys begin with their kind
				_, name, _ = strings.Cut(name, " ")
			}
			if section[0] != "actions" || book.program.action(verbOf(name)) != nil {
				topics = append(topics, topic{name, section[1], p.Key, p.Value})
			}
		}
	}
	return topics
}

// Topics lists what Tell can tell of, each name once.
func (book *Rulebook) Topics() (all []string) {
	seen := map[string]bool{}
	for _, t := range book.topics() {
		if key := names.Fold(t.name); !seen[key] {
			all, seen[key] = append(all, t.name), true
		}
	}
	return all
}

// maxTold is how many lines one answer has.
const maxTold = 60

// Topic finds what a typed name means, among the topics and some other names.
func (book *Rulebook) Topic(typed string, others ...string) (string, error) {
	all := append(book.Topics(), others...)
	if len(names.Matches(typed, all, func(name string) string { return name })) == 0 {
		all = lists.Without(all, func(name string) bool { return 2*len(name) < len(typed) }) // "concentration" is no slip for con
		return "", rules.Refuse("%s has nothing called %s.%s", book.System.Name, markdown.Quote(typed), names.DidYouMean(names.Nearest(typed, all)))
	}
	return names.PickWord(book.System.Name+" rule", typed, all...)
}

// Tell puts everything of a name into plain lines, from the same steps that play it.
func (book *Rulebook) Tell(typed string) (name, text string, err error) {
	name, err = book.Topic(typed)
	if err != nil {
		return "", "", err
	}
	t := teller{compiler: &compiler{program: book.program, file: book.merged, steps: stepKinds()}, seen: map[string]bool{}}
	t.addNative()
	for _, found := range book.topics() {
		if names.Same(found.name, name) {
			t.topic(found)
		}
	}
	if len(t.lines) > maxTold {
		t.lines = append(t.lines[:maxTold], "… /game export has the rest.")
	}
	return title(name), strings.Join(t.lines, "\n"), nil
}

// A teller writes steps as an outline.
type teller struct {
	*compiler
	lines []string
	depth int
	seen  map[string]bool // the rules that have been written out
}

func (t *teller) say(words ...string) {
	line := title(strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " "))
	if !strings.ContainsAny(line[max(len(line)-1, 0):], ".:!?") {
		line += "."
	}
	t.lines = append(t.lines, strings.Repeat("· ", t.depth)+line)
}

// under tells some steps below a heading, and leaves the heading out if they come to nothing.
func (t *teller) under(heading string, tell func()) {
	from := len(t.lines)
	t.say(heading + ":")
	t.depth++
	if len(t.lines) <= maxTold {
		tell()
	}
	t.depth--
	switch told := t.lines[from+1:]; len(told) {
	case 0:
		t.lines = t.lines[:from]
	case 1:
		t.lines = append(t.lines[:from], t.lines[from]+" "+uncapitalized(strings.TrimLeft(told[0], "· ")))
	}
}

func uncapitalized(line string) string {
	if len(line) > 1 && line[1] >= 'a' && line[1] <= 'z' {
		return lower(line[:1]) + line[1:]
	}
	return line
}

func (t *teller) topic(found topic) {
	if len(t.lines) > 0 {
		t.lines = append(t.lines, "")
	}
	t.seen[keyOf(found.name)] = t.seen[keyOf(found.name)] || found.section == "a rule"
	t.say("As " + found.section + ":")
	switch found.section {
	case "an action":
		t.withSettings(found.node, actionKeys)
	case "a condition", "a feature":
		t.featureParts(found.node)
	case "an entry":
		t.brief(found)
		t.seen["land"] = true // what all powers do would bury what this one does
		if found.node != nil && found.node.Kind == gamefile.Scalar {
			t.say("Stats:", flat(found.node))
		} else {
			t.withSettings(found.node, libraryKeys)
		}
	case "a rule":
		t.block(found.node)
	case "a stat", "a pool":
		if !absent(found.node) && found.node.Kind == gamefile.Scalar {
			t.say("default:", flat(found.node))
		} else {
			t.outline(found.node)
		}
	default:
		t.outline(found.node)
	}
	if strings.HasPrefix(t.lines[len(t.lines)-1], "As ") {
		t.say("It has no rules of its own")
	}
}

// brief words an entry's fields as a menu does, with X for what follows from its owner's sheet.
func (t *teller) brief(found topic) {
	i := slices.IndexFunc(t.library, func(e *libraryEntry) bool { return e.key == found.key })
	if i < 0 {
		return
	}
	e := t.book.System.InLibrary(t.library[i].kind, t.library[i].name).Entry
	for _, f := range t.library[i].figures {
		e.Stats = e.Stats.With(f.stat, sheet.Value{Word: inBraces.ReplaceAllString(f.written, "X")})
	}
	if brief := t.book.System.EntryBrief(e); brief != "" {
		t.say(brief)
	}
}

var inBraces = regexp.MustCompile(`\{.*\}`)

// untold are the settings that only word the post.
var untold = []string{"label", "headline", "hint", "reveals", "button", "by-side", "versus", "says", "by", "as", "shown", "text", "default-text", "offer", "called"}

var settingWords = map[string]string{"help": "", "with": "It is done with:", "spends": "It takes:", "cost": "It costs:", "when": "When:",
	"for": "Who has it:", leftOutKey: "Not played:", "modify": "It changes:", "urgent": "Tactics do it first if", "auto": "A standing order picks it if"}

func (t *teller) withSettings(n *gamefile.Node, header []string) {
	settings, steps := t.split(n, header...)
	t.settings(settings, header)
	t.pairsOf(steps)
}

func (t *teller) settings(k keys, order []string) {
	for _, key := range slices.Compact(append([]string{"help"}, slices.DeleteFunc(slices.Clone(order), func(key string) bool { return key == "help" })...)) {
		words, worded := settingWords[key]
		switch n := k[key]; {
		case absent(n) || slices.Contains(untold, key):
		case key == "help":
			t.say(n.Text)
		case key == "require":
			for _, p := range t.named(n) {
				t.say("Only if", plainFormula(p.Key.Text))
			}
		case key == "check" || key == "do":
			t.block(n)
		case key == "struck":
			t.under("For each that it lands on", func() { t.block(n) })
		case key == "effect":
			t.under("Its effect", func() { t.featureParts(n) })
		case key == "feature":
			t.under("Whoever has it", func() { t.featureParts(n) })
		case key == "features":
			for _, p := range n.Pairs {
				t.under(p.Key.Text, func() { t.featureParts(p.Value) })
			}
		case worded:
			t.say(words, flat(n))
		default:
			t.say(strings.ReplaceAll(key, "-", " ")+":", flat(n))
		}
	}
}

func (t *teller) featureParts(n *gamefile.Node) {
	for _, part := range t.items(n) {
		t.feature(part)
	}
}

func (t *teller) feature(part *gamefile.Node) {
	if part.Kind == gamefile.Scalar {
		t.say(part.Text)
		return
	}
	k, steps := t.split(part, featureKeys...)
	if k["on"] == nil {
		if len(steps) > 0 {
			t.under("While "+plainFormula(steps[0].Value.Text), func() { t.settings(k, featureKeys) })
		} else {
			t.settings(k, featureKeys)
		}
		return
	}
	heading := "On " + strings.ReplaceAll(flat(k["on"]), "-", " ")
	if k["of"] != nil {
		heading += " of " + flat(k["of"])
	}
	delete(k, "on")
	delete(k, "of")
	t.settings(k, featureKeys)
	t.under(heading, func() { t.pairsOf(steps) })
}

// outline tells what is no steps, such as a stat or a table.
func (t *teller) outline(n *gamefile.Node) {
	if !absent(n) && n.Kind != gamefile.Map {
		t.say(flat(n))
	}
	for _, p := range n.Pairs {
		switch key := keyOf(p.Key.Text); {
		case key == "help":
			t.say(strings.ReplaceAll(p.Value.Text, "`", ""))
		case slices.Contains(untold, key):
		case p.Value.Kind == gamefile.Map:
			t.under(p.Key.Text, func() { t.outline(p.Value) })
		default:
			t.say(p.Key.Text+":", flat(p.Value))
		}
	}
}

// flat writes a value on one line.
func flat(n *gamefile.Node) string {
	if absent(n) {
		return ""
	}
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, flat(item))
	}
	for _, p := range n.Pairs {
		if !slices.Contains(untold, keyOf(p.Key.Text)) && keyOf(p.Key.Text) != "help" {
			parts = append(parts, strings.TrimSpace(plainFormula(p.Key.Text)+" "+flat(p.Value)))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), plainFormula(n.Text))
}

var (
	tagOrQuote = regexp.MustCompile(`\[[^\]]*\]|\B'|'\B`)
	owner      = regexp.MustCompile(`(\pL+)\.(\pL)`)
	plainSigns = strings.NewReplacer(">=", "≥", "<=", "≤", "!=", "≠", " * ", " × ")
	plainOwner = map[string]string{"me": "my ", "rule": "the switch ", "option": "the option "}
)

// plainFormula writes a formula for a player: "target.dc[]" as "target's dc".
func plainFormula(text string) string {
	text = plainSigns.Replace(tagOrQuote.ReplaceAllString(strings.ReplaceAll(text, "''", "nothing"), ""))
	for owner.MatchString(text) {
		text = owner.ReplaceAllStringFunc(text, func(found string) string {
			who, rest, _ := strings.Cut(found, ".")
			return cmp.Or(plainOwner[who], who+"'s ") + rest
		})
	}
	return text
}
