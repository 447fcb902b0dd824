package rules

import "strconv"

// The log counts every resolution. The table counts only those that it is shown, or a gap would tell of the others.

// Unseen counts the resolutions that were kept from the table.
type Unseen struct {
	All   int `json:"all,omitempty"`
	InRow int `json:"in_row,omitempty"` // since the last that it was shown
}

// number gives a step's resolution its place in the log.
func number(s *Step) {
	unseen := &s.Table.Unseen
	if s.resolution.Shows(s.Public()) {
		unseen.InRow = 0
	} else {
		unseen.All, unseen.InRow = unseen.All+1, unseen.InRow+1
	}
	s.Table.Number++
	s.resolution.Number, s.resolution.Unseen = s.Table.Number, *unseen
}

// shownNumber is the number that the table knows the resolution by, or else the last that it saw before.
func (r *Resolution) shownNumber() int { return r.Number - r.Unseen.All }

// Label is how a viewer knows the resolution: #12, or for a GM #12.1 if it is the first after that to be kept from the table.
func (r *Resolution) Label(v Viewer) string {
	label := "#" + strconv.Itoa(r.shownNumber())
	if v.gm && r.Unseen.InRow > 0 {
		label += "." + strconv.Itoa(r.Unseen.InRow)
	}
	return label
}
