// Package state is what is stored of a fight: the Encounter, its combatants, and the resolutions of its log.
// It is plain data that knows no game. A field's JSON key never changes once it is released.
package state
