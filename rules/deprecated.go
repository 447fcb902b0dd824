package rules

// Reach says that the turn has come to a place.
//
// Deprecated: use BeginTurn.
func (s *Step) Reach(place Place) { s.BeginTurn(place) }

// Spotlight says whose deed the next events belong to.
//
// Deprecated: use SetActor.
func (s *Step) Spotlight(actor *Combatant, targets ...*Combatant) { s.SetActor(actor, targets...) }

// Move carries out a move, and reports whether it entered rough ground.
//
// Deprecated: use Travel, which also reports the distance.
func (s *Step) Move(d Deed, doing string, allowance Allowance) (rough bool, err error) {
	journey, err := s.Travel(d, doing, allowance)
	return journey.Rough, err
}

// CheckReach refuses a target that is out of range or out of sight.
//
// Deprecated: use Fight.CheckRange, in the game's Check.
func (s *Step) CheckReach(d Deed, target *Combatant, reach int) error {
	err := s.CheckRange(d, target, reach)
	if err == nil && d.Args.Flag(Force) && s.CheckRange(d.unforced(), target, reach) != nil {
		s.Note(overruled)
	}
	return err
}

// Overrulable returns a refusal about range or line, unless the GM has forced the deed.
//
// Deprecated: use Deed.IgnoresRange, in the game's Check.
func (s *Step) Overrulable(d Deed, refusal error) error {
	if !d.IgnoresRange() {
		return refusal
	}
	s.Note(overruled)
	return nil
}
