package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// A path is what has been chosen on the way through the menus, and what the next press does with it.
type path struct {
	step    step
	verb    state.VerbName
	who     state.ID // 0 leaves it to whom the member plays
	entry   string   // a Key
	options string   // the keys of refinements, run together
	target  state.ID
	others  string      // further targets: the ids of those picked, each after a dot, or else the key of the best aim's
	square  grid.Square // with no row, it is a column whose squares are shown
	narrate bool
	repeat  bool
	queue   bool
	part    part
}

type step string

const (
	show  step = "s" // the verb's menu, or with no verb that of all actions
	do    step = "d"
	again step = "a"
	offer step = "o" // one of the prompt's options, whose key is the entry

	askBonus    step = "b" // show, with the values of one option in place of the targets
	askDistance step = "l"
	askSquare   step = "q" // show, with every square in place of the best aims
	askTargets  step = "t" // show, with one more target to pick
)

const allOfThem state.ID = -1

// A part is the stretch of one long list that a screen shows.
type part struct{ list, from, to int }

func (p path) String() string {
	fields := append(make([]string, 0, 14), string(p.step), string(verbKey(p.verb)), p.entry, p.options, p.others)
	for _, n := range [...]int{int(p.who), int(p.target), p.square.Col, p.square.Row, bit(p.narrate), bit(p.repeat) + 2*bit(p.queue), p.part.list, p.part.from, p.part.to} {
		fields = append(fields, "")
		if n != 0 {
			fields[len(fields)-1] = strconv.Itoa(n)
		}
	}
	return strings.TrimRight(strings.Join(fields, ","), ",")
}

// verbKey stands for a verb in an id, which has no room for an uploaded game's longest.
func verbKey(verb state.VerbName) state.VerbName {
	const longest = 14
	if len(verb) > longest {
		return state.VerbName("#" + Key(string(verb)))
	}
	return verb
}

func verbOfKey(sys *rules.System, key state.VerbName) state.VerbName {
	for _, verb := range sys.Verbs {
		if verbKey(verb.Name) == key {
			return verb.Name
		}
	}
	return key
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

func parsePath(text string) (path, error) {
	var fields [14]string
	copy(fields[:], strings.Split(text, ","))
	n := func(i int) int { n, _ := strconv.Atoi(fields[i]); return n } // what is left out is 0
	p := path{step: step(fields[0]), verb: state.VerbName(fields[1]), entry: fields[2], options: fields[3], others: fields[4],
		who: state.ID(n(5)), target: state.ID(n(6)), square: grid.Square{Col: n(7), Row: n(8)},
		narrate: n(9) == 1, repeat: n(10) == 1, queue: n(10) == 2, part: part{n(11), n(12), n(13)}}
	if p.String() != text || !slices.Contains([]step{show, do, again, offer, askBonus, askDistance, askSquare, askTargets}, p.step) {
		return p, ErrStrange
	}
	return p, nil
}

// onward starts afresh, but for who acts, and whether they narrate or queue.
func (p path) onward(step step, verb state.VerbName) path {
	return path{step: step, verb: verb, who: p.who, narrate: p.narrate, queue: p.queue}
}

// with is the path that shows or does a choice.
func (p path) with(step step, choice rules.Choice) path {
	next := p.onward(step, choice.Verb)
	next.target = choice.Target
	next.square = choice.Square
	next.repeat = p.repeat && choice.Verb == p.verb
	if choice.Entry != "" {
		next.entry = Key(choice.Entry)
	}
	next.options, next.others = optionKeys(choice.Args), othersKey(choice.Others)
	return next
}

func othersKey(others []state.ID) string {
	if len(others) == 0 {
		return ""
	}
	return Key(fmt.Sprint(others))[:optionKeyLength]
}

// picking is the path with some targets that were picked one by one.
func (p path) picking(step step, targets []state.ID) path {
	p.step, p.target, p.others, p.part = step, targets[0], "", part{}
	for _, id := range targets[1:] {
		p.others += "." + strconv.FormatInt(int64(id), 36)
	}
	return p
}

func (p path) picked() (targets []state.ID) {
	if p.target != 0 {
		targets = append(targets, p.target)
	}
	for _, text := range strings.Split(p.others, ".")[1:] {
		id, _ := strconv.ParseInt(text, 36, 32) // one that is nobody's is refused
		targets = append(targets, state.ID(id))
	}
	return targets
}

const maxRefinements = 4 // that an id has room for

const optionKeyLength = 4 // enough, as a verb has few options, and they are the game's own words

func optionKey(name state.ParamName, value string) string {
	return Key(string(name) + ":" + value)[:optionKeyLength]
}

func optionKeys(args state.Args) string {
	var keys []string
	for name := range args {
		for _, value := range valuesIn(args, name) {
			keys = append(keys, optionKey(name, value))
		}
	}
	slices.Sort(keys)
	return strings.Join(keys, "")
}

// args gives the refinements that a path holds.
func (p path) args(f *rules.Fight, c *state.Combatant, entry string) state.Args {
	verb := f.System.Verb(p.verb)
	args := state.Args{}
	for key := range slices.Chunk([]byte(p.options), optionKeyLength) {
		for i := range verb.Params {
			param := &verb.Params[i]
			for _, value := range valuesOf(f, c, verb, entry, param) {
				if optionKey(param.Name, value) == string(key) {
					args, _ = withValue(args, param, value)
				}
			}
		}
	}
	return args
}

// choice is what a path means for a combatant. It reports false if the entry is gone, or the targets would now be others.
func (p path) choice(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	verb := f.System.Verb(p.verb)
	choice := rules.Choice{Verb: verb.Name, Target: p.target, Square: p.square}
	for _, name := range verb.Subjects(c) {
		if Key(name) == p.entry {
			choice.Entry = name
		}
	}
	choice.Args = p.args(f, c, choice.Entry)
	found := p.entry == "" || choice.Entry != ""
	if picked := p.picked(); len(picked) > 1 {
		return aimedAt(choice, picked), found
	} else if p.others != "" {
		if aims := f.Aims(c, choice); len(aims) > 0 {
			choice.Others = aims[0].Others
		}
	}
	return choice, found && othersKey(choice.Others) == p.others
}
