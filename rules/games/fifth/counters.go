package fifth

import "riposte/rules/script"

// The file's counters that Go keeps.
const (
	sneaked script.Counter = iota
	roused                 // healed from 0 since its last turn
	engaged                // whom it last attacked in melee, off the map
	savesMade
	savesFailed
	focusOf // what it concentrates on
	distracts
	foundBy        // those from whom it is not hidden
	exhaustionFelt // the level that has had its effects
	legendUsed     // it has taken a legendary action in this turn
	otherHalf      // of a wall's section, which stands on its first square
)

var counters = []string{sneaked: "sneaked", roused: "roused", engaged: "engaged", savesMade: "saves-made", savesFailed: "saves-failed", focusOf: "focus",
	distracts: "distracts", foundBy: "found-by", exhaustionFelt: "exhaustion-felt", legendUsed: "legend-used", otherHalf: "other-half"}
