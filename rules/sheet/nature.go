package sheet

// A Nature is what an entry does that its fields do not show, as a library gives it steps of its own. It is stored.
type Nature uint16

// The flags of a Nature.
const (
	Scripted Nature = 1 << iota // it has steps, in place of or beside what its fields do
	Harms
	Aids
	Heals
	Wounds    // it deals damage
	Lingers   // its steps leave an effect
	Bestows   // it leaves the effect of its own name, with no step for that
	Summons   // its steps call someone in
	Stays     // its area stays
	OnSelf    // it is aimed at nobody but its user
	AtSquare  // it is aimed at a square, and lands on its user
	Passive   // its modifiers hold for whoever has it
	Manual    // default tactics leave it alone
	Unseen    // its square need not be in sight
	Restful   // it works between fights, whatever its fields say
	Selective // its area leaves out its user's side
)

// Is reports whether the entry has any of some flags.
func (e *Entry) Is(flags Nature) bool { return e.Nature&flags != 0 }

// Healing reports whether a power gives health back.
func (e *Entry) Healing() bool { return e.Is(Heals) || e.Has(Healing) }

// Damaging reports whether a power deals damage.
func (e *Entry) Damaging() bool { return e.Is(Wounds) || e.Has(Damage) }

// Lasting reports whether a power leaves an effect, by its fields or by its steps.
func (e *Entry) Lasting() bool { return e.Is(Lingers) || e.LeavesEffect() }
