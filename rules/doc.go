// Package rules is the engine: the contract with a game, and all that a game does a deed with.
//
// A Fight is a stored encounter opened under its game's System, for reading. A Step is a copy of it while one action
// is resolved. The engine does one deed at a time; package play decides which comes next.
//
// Files begin with their subject:
//
//   - game: the contract: System, Game and its defaults, verbs and rules
//   - fight: reading a fight: names, who plays whom, who may see what, copies, entering and leaving
//   - step: events, rolls and sums
//   - deed: a verb on its way to a game; the legal actions; questions and standing orders
//   - effect: pools, the one path for damage, and effects
//   - area: effects that stay on the ground, or move with someone
//   - power: spells, abilities and items
//   - map: range, paths and moves
//   - turn: the order of turns, and what a game may ask about plans and tactics
//   - rest, shape: what a rest gives back; taking another's shape
package rules
