package commands

import (
	"math"
	"strings"

	"riposte/rules"
)

// undoThrough reads the option to, or gives 0. A suggestion reads "#12 Aria attacks Ogre".
func (c *call) undoThrough() (int, error) {
	to := strings.Fields(strings.TrimLeft(c.Options["to"], "# "))
	if len(to) == 0 {
		return 0, nil
	}
	return rules.ParseNumber("to", to[0], 1, math.MaxInt32)
}

// stepNamed finds the step of a fight that the option to names, by the number under its message.
func (c *call) stepNamed(f *rules.Fight) (int, error) {
	to, steps := strings.Fields(strings.TrimLeft(c.Options["to"], "# ")), f.Table.History.Undoable()
	if len(to) == 0 || len(steps) == 0 {
		return 0, nil
	}
	whole, _, _ := strings.Cut(to[0], ".")
	if _, err := rules.ParseNumber("to", whole, 1, math.MaxInt32); err != nil {
		return 0, err
	}
	var labels []string
	for _, number := range steps {
		entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, f.ID, number)
		if err != nil {
			return 0, err
		}
		label := entry.Label(f.Viewer(c.Member.ID))
		if label == "#"+to[0] {
			return number, nil
		}
		labels = append(labels, label)
	}
	return 0, rules.Refuse("#%s is not a step that can be undone. Those are now from %s to %s; to: suggests them.",
		rules.Shorten(to[0], 20), labels[len(labels)-1], labels[0])
}

func undo(c *call, e *rules.Encounter, sys *rules.System) (rules.Action, error) {
	f, err := sys.Read(e)
	if err != nil {
		return nil, err
	}
	through, err := c.stepNamed(f)
	if err != nil {
		return nil, err
	}
	return c.rewind(e, func() (*rules.Rewind, error) { return e.Table.History.Undo(through) })
}

func redo(c *call, e *rules.Encounter, _ *rules.System) (rules.Action, error) {
	return c.rewind(e, e.Table.History.Redo)
}

// rewind fetches what an undo or a redo needs, so that resolving it stays pure.
func (c *call) rewind(e *rules.Encounter, plan func() (*rules.Rewind, error)) (rules.Action, error) {
	rewind, err := plan()
	if err != nil {
		return nil, err
	}
	for _, number := range rewind.Steps {
		entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, e.ID, number)
		if err != nil {
			return nil, err
		}
		rewind.Resolutions = append(rewind.Resolutions, entry.Resolution)
	}
	rewind.State, err = c.config.Store.State(c.ctx, c.Place.Guild, e.ID, rewind.To)
	return rewind, err
}

func undoableSteps(c *call) (steps []string, err error) {
	f, err := c.fight(theGM)
	if err != nil {
		return nil, err
	}
	for _, number := range f.Table.History.Undoable() {
		entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, f.ID, number)
		if err != nil {
			return nil, err
		}
		// Others can read the option behind a public answer. Undoing a step that is wholly secret is answered privately.
		v := f.Public()
		if !entry.Shows(v) {
			v = f.Viewer(c.Member.ID)
		}
		steps = append(steps, rules.Shorten(entry.Label(v)+" "+entry.Title(v), maxHelp))
	}
	return steps, nil
}
