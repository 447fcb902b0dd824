package rules

import (
	"strconv"

	"riposte/rules/state"
)

// The log counts every resolution. The table counts only those that it is shown, or a gap would tell of the others.

// NumberResolution gives a step's resolution its place in the log.
func NumberResolution(s *Step) {
	unseen := &s.Table.Unseen
	if Shows(&s.Resolution, s.Public()) {
		unseen.InRow = 0
	} else {
		unseen.All, unseen.InRow = unseen.All+1, unseen.InRow+1
	}
	s.Table.Number++
	s.Resolution.Number, s.Resolution.Unseen = s.Table.Number, *unseen
}

// Label is how a viewer knows the resolution: #12, or for a GM #12.1 if it is the first after that to be kept from the table.
func Label(r *state.Resolution, v Viewer) string {
	label := "#" + strconv.Itoa(r.ShownNumber())
	if v.IsGM && r.Unseen.InRow > 0 {
		label += "." + strconv.Itoa(r.Unseen.InRow)
	}
	return label
}
