package state

// What being down comes to, in a game that tells these apart. The game marks them; in any other, the downed have none.
const (
	Dying  Condition = "dying"  // it keeps its place in the order, and rounds go on for it
	Stable Condition = "stable" // alive, and no longer dying
	Dead   Condition = "dead"   // only the GM's word, or a power that Raises, undoes it
)

// Targetable reports whether it can still be harmed: it stands, or is down but alive.
func (c *Combatant) Targetable() bool { return !c.Down || c.Is(Dying) || c.Is(Stable) }

// HasTurns reports whether anything happens when its turn comes up.
func (c *Combatant) HasTurns() bool { return c.Able() || c.Is(Dying) }
