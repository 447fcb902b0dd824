package store_test

import (
	"testing"

	"riposte/store"
)

func TestOpenFightsAreListedWithoutTheDamaged(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		whole, damaged := s.begin(2), s.begin(3)
		s.damage(damaged.records('h')...)
		s.restart()
		fights := got(s.ListOpenFights(ctx, guild))
		equal(t, len(fights), 1)
		equal(t, store.FightRef{Place: fights[0].Place, ID: fights[0].ID}, whole.ref())
	})
}
