package fight

import (
	"math"
	"strings"

	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// stepNamed finds the step of a fight that the option to names, by the number under its message.
func stepNamed(c *pipeline.Call, f *rules.Fight) (int, error) {
	to, steps := strings.Fields(strings.TrimLeft(c.Options["to"], "# ")), f.Table.History.Undoable()
	if len(to) == 0 || len(steps) == 0 {
		return 0, nil
	}
	whole, _, _ := strings.Cut(to[0], ".")
	if _, err := sheet.ParseNumber("to", whole, 1, math.MaxInt32); err != nil {
		return 0, err
	}
	var labels []string
	for _, number := range steps {
		entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, f.ID, number)
		if err != nil {
			return 0, err
		}
		label := rules.Label(entry.Resolution, f.Viewer(c.Member.ID))
		if label == "#"+to[0] {
			return number, nil
		}
		labels = append(labels, label)
	}
	return 0, rules.Refuse("#%s is not a step that can be undone. Those are now from %s to %s; to: suggests them.",
		markdown.Shorten(to[0], 20), labels[len(labels)-1], labels[0])
}

func undo(c *pipeline.Call, e *state.Encounter, sys *rules.System) (play.Action, error) {
	f, err := sys.Read(e)
	if err != nil {
		return nil, err
	}
	through, err := stepNamed(c, f)
	if err != nil {
		return nil, err
	}
	return rewind(c, e, func() (*play.Rewind, error) { return play.Undo(e.Table.History, through) })
}

func redo(c *pipeline.Call, e *state.Encounter, _ *rules.System) (play.Action, error) {
	return rewind(c, e, func() (*play.Rewind, error) { return play.Redo(e.Table.History) })
}

// rewind fetches what an undo or a redo needs, so that resolving it stays pure.
func rewind(c *pipeline.Call, e *state.Encounter, plan func() (*play.Rewind, error)) (play.Action, error) {
	rewind, err := plan()
	if err != nil {
		return nil, err
	}
	for _, number := range rewind.Steps {
		entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, e.ID, number)
		if err != nil {
			return nil, err
		}
		rewind.Resolutions = append(rewind.Resolutions, entry.Resolution)
	}
	rewind.State, err = c.Config.Store.State(c.Ctx, c.Place.Guild, e.ID, rewind.To)
	return rewind, err
}

func undoableSteps(c *pipeline.Call) (steps []string, err error) {
	f, err := c.Fight(pipeline.TheGM)
	if err != nil {
		return nil, err
	}
	for _, number := range f.Table.History.Undoable() {
		entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, f.ID, number)
		if err != nil {
			return nil, err
		}
		// Others can read the option behind a public answer. Undoing a step that is wholly secret is answered privately.
		v := f.Public()
		if !rules.Shows(entry.Resolution, v) {
			v = f.Viewer(c.Member.ID)
		}
		steps = append(steps, markdown.Shorten(rules.Label(entry.Resolution, v)+" "+rules.Title(entry.Resolution, v), slash.MaxHelp))
	}
	return steps, nil
}
