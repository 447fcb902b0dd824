// Package rules referees a fight, in any game. Each game is a System in a folder of its own.
//
// Resolving is pure: an Encounter, an Action, dice and the time go into System.Resolve, and a new Encounter and its
// events come out, or a Refusal. On the way:
//
//  1. The encounter is copied into a Step.
//  2. The Action applies itself. An Act looks its names up and becomes a Deed, which the Game checks and then does.
//  3. settle runs the fight on until it needs a person: standing orders answer questions, the turn passes, and queues,
//     declarations and tactics are played, each as a Deed like any other.
//  4. The events make a Resolution, which a Viewer filters and the view files draw.
//
// A Run is the same Step kept for many deeds, with no events, for forecasts.
//
// The files sort into groups, and each group leans on those above it:
//
//	game_*    the contract: System, Game, its optional seams and their defaults, verbs and rules
//	fight_*   the stored state, and reading it: combatants, names, copies, and who may see what
//	step_*    what a game does things with: events, rolls and sums; and the quiet Run
//	effect_*  pools, the one path for damage, and effects
//	map_*     range, paths and moves
//	deed_*    a verb on its way to a game; the legal actions; questions and standing orders
//	power_*   spells, abilities and items
//	turn_*    settle, the order, queues, tactics, the pace together, and the clock
//	action_*  each Action, by the command that makes it
//	party*    a party entering a fight, and its deeds between two, played in a fight that is thrown away
//	scene*    a fight as it was laid out: saved, typed as the GM's own actions, and laid out again
//	erase*    taking a member out of what is stored
//	view_*    posts, the tracker, the status, the story and the export
//
// Resolve and Run, which drive all of these, are in step.go and step_quiet.go; Open also leans on party* and scene*.
// Those two build combatants and steps by hand, so a package of their own would have to export the engine's insides.
// Sheets, dice and the grid know nothing of a fight, and are packages of their own; aliases.go offers their words here.
package rules
