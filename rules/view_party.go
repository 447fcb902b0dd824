package rules

import "strings"

// PoolsText lists a sheet's pools in a line of Markdown.
func (sys *System) PoolsText(sheet Sheet) string {
	var pools []string
	for _, f := range sys.Pools() {
		if v := sys.Base(sheet, f.Name); v.Max > 0 {
			pools = append(pools, Escape(f.Title())+" "+v.String())
		}
	}
	return strings.Join(pools, " · ")
}
