// Package play resolves an action, and runs the fight on until it needs a person.
//
// Resolving is pure: an encounter, an Action, dice and the time go into Resolve, and a new encounter and its events
// come out, or a refusal. On the way:
//
//  1. The encounter is copied into a rules.Step.
//  2. The Action applies itself. A TypedDeed has names and a PressedDeed ids; each becomes a rules.Deed, which the game checks and does.
//  3. Settle goes on: standing orders answer, the turn passes, and queues, declarations and tactics are played.
//
// A Run is the same Step kept for many deeds, with no events, for forecasts.
package play
