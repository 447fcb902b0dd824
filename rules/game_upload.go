package rules

import (
	"cmp"
	"slices"

	"riposte/rules/state"
)

// An Upload is what a server's own game has that a built-in one lacks.
type Upload struct {
	Hash   string           // of its version, which a fight keeps
	Family state.SystemID   // see System.Family
	Bases  []state.SystemID // the games that it extends or was copied from, the farthest first
}

// IsUploaded reports whether the game is a server's own, and so untrusted.
func (sys *System) IsUploaded() bool { return sys.Upload.Hash != "" }

// Family is the game under whose name this one's sheets, scenes and parties are kept.
func (sys *System) Family() state.SystemID { return cmp.Or(sys.Upload.Family, sys.ID) }

// Reads reports whether a file of sheets or scenes that names a game is meant for this one.
func (sys *System) Reads(id state.SystemID) bool {
	return id == sys.ID || id == sys.Family() || slices.Contains(sys.Upload.Bases, id)
}

// ActionsByDo lists the verbs that are typed with /do, but for answers, which their questions name.
func (sys *System) ActionsByDo() (names []state.VerbName) {
	for _, verb := range sys.Verbs {
		if verb.ByDo && verb.When != InAnswer {
			names = append(names, verb.Name)
		}
	}
	return names
}

// Command is how a verb is typed.
func (sys *System) Command(name state.VerbName) string {
	switch verb := sys.Verb(name); {
	case verb != nil && verb.ByDo:
		return "/do action:" + string(name)
	case verb != nil && verb.When == ByGM:
		return "/gm " + string(name)
	}
	return "/" + string(name)
}

// Switches picks the game's out of those that are set for every game. One that is set for a base holds too, if it fits.
func (sys *System) Switches(all map[state.SystemID]state.Switches) state.Switches {
	if !sys.IsUploaded() {
		return all[sys.ID]
	}
	var set state.Switches
	for _, id := range append(slices.Clip(sys.Upload.Bases), sys.ID) {
		for _, rule := range sys.Rules {
			typed, given := all[id][rule.Name]
			value, err := rule.Parse(typed)
			if !given || err != nil {
				continue
			}
			if set == nil {
				set = state.Switches{}
			}
			set[rule.Name] = value
		}
	}
	return set
}
