// Package script turns a game file into a rules.System, and plays it.
//
// Load merges the file over those that it extends, down to base.yaml, and compiles each formula and step once, to a
// closure whose names are slots. A Machine runs those closures in three ways: it plays them on a Step; it only checks,
// with nothing changed; or it appraises them, following each outcome of a roll by its chance.
//
// A step that asks a question pauses: the steps around it note where they stood, and that path is stored with the
// variables as a Task. The answer walks down the same path and goes on. Nothing loops but over a group, and depth and
// steps are counted, so every task ends.
//
//	load, extends   the file and its bases
//	compiler        scopes, variables and faults
//	section_*       each section of a file
//	formula_*       names, operators, texts, what a formula costs, and the working that a roll shows
//	words_*         the names and functions that every game has
//	clause, step_*  the kinds of step
//	roll*, dice     throwing dice, and judging them
//	moment          what features listen for
//	feature_*       who has a feature, and the effects that give one
//	offer*          features that are chosen or paid for
//	machine, task   running, pausing and resuming
//	game*, turns_*  the rules.Game that all of this makes
//	appraise, odds  what an action is worth, and a defense's chance
//	native          the part of a built-in game that is written in Go
package script
