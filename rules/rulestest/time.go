package rulestest

import (
	"time"

	"riposte/rules/play"
)

// Pass lets time go by, firing each deadline as it falls due. Together they must roll exactly these dice.
func (t *Table) Pass(span time.Duration, faces ...int) *Table {
	t.t.Helper()
	script, until := &Script{T: t.t, Faces: faces}, t.Now.Add(span)
	for due := int64(t.Deadline()); due != 0 && due <= until.UnixMilli(); due = int64(t.Deadline()) {
		t.Now = time.UnixMilli(max(due, t.Now.UnixMilli()))
		t.must(t.Try("", play.Tick{}, script))
	}
	t.Now = until
	if len(script.Faces) > 0 {
		t.t.Fatalf("%v left the dice %v unrolled:\n%s", span, script.Faces, t.Text())
	}
	return t
}

// Undo goes back through a step, or through the latest if that is 0.
func (t *Table) Undo(through int) *Table {
	t.t.Helper()
	return t.rewind(play.Undo(t.Table.History, through))
}

// Redo brings back the step that was undone last.
func (t *Table) Redo() *Table {
	t.t.Helper()
	return t.rewind(play.Redo(t.Table.History))
}

func (t *Table) rewind(r *play.Rewind, err error) *Table {
	t.t.Helper()
	t.must(err)
	r.State = t.states[r.To-1]
	for _, step := range r.Steps {
		r.Resolutions = append(r.Resolutions, t.Log[step-1])
	}
	return t.GM(r)
}
