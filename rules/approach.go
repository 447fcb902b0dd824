package rules

// An Approacher is a game in which a deed that is legal from afar may be better from nearer.
type Approacher interface {
	Approach(f *Fight, d Deed) (move Choice, better bool)
}

// Approach gives the move that is best made before a deed, if there is one.
func (f *Fight) Approach(d Deed) (move Choice, better bool) {
	if game, ok := f.Game.(Approacher); ok {
		return game.Approach(f, d)
	}
	return move, false
}
