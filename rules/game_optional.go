package rules

// Wounds is a game's part in Step.Deal.
type Wounds interface {
	// Lessen adds to one amount of a hit whatever armor, soak or resistance does to it. Direct damage does not come here.
	Lessen(*Fight, Hit, Amount)
	// Wound takes off the target what got through, and does all that follows: wear, checks, and what 0 means.
	Wound(s *Step, hit Hit, dealt, absorbed int)
}

// optional is a game's own way of doing something optional, or else GameBase's.
func optional[T any](f *Fight) T {
	if own, ok := f.Game.(T); ok {
		return own
	}
	return any(GameBase{}).(T)
}
