package script

import (
	"slices"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// This file refuses settings that would be taken and then do nothing.

// wrote reports whether a value is from the file that is being read. What that inherits may be of no use to it, and is no fault.
func (c *compiler) wrote(n *gamefile.Node) bool { return n != nil && n.File == c.file.File }

// refuseIdle is the fault of each of some keys that the file has written.
func (c *compiler) refuseIdle(k keys, why string, idle ...string) {
	for _, key := range idle {
		if c.wrote(k[key]) {
			c.fault(k[key], "“%s” does nothing here: %s.", key, why)
		}
	}
}

// checkPart holds a part of a feature to the keys that mean something in it.
func (c *compiler) checkPart(f *feature, k keys) {
	if k["on"] == nil {
		c.refuseIdle(k, "it needs a moment, such as “on: turn-start”", slices.Concat([]string{"of", "each-effect"}, offerKeys)...)
	}
	if k["for"] != nil && f.holders != forBearers && slices.Contains(c.system.Conditions, state.Condition(keyOf(f.name))) {
		c.fault(k["for"], "%s is a condition, and with “for” they would always have it. Give the feature another name.", f.name)
	}
}

// checkBare refuses a value after a step that takes none, as “cancel: no” would cancel.
func (s scope) checkBare(c *clause) {
	if c.kind.form == c.kind.name && s.wrote(c.value) && !slices.Contains([]string{"", "yes", "true"}, lower(flat(c.value))) && !s.isNative(c.kind) {
		s.fault(c.at, "%s takes no value. To do it only sometimes, put an if before it.", c.kind.name)
	}
}

// checkMoment refuses a feature's step that comes too early or too late to do anything. beside are the steps of its map.
func (s scope) checkMoment(c *clause, beside []gamefile.Pair) {
	rolled := s.subject == s.std.roll
	switch name := c.kind.name; {
	case s.on == "" || !s.wrote(c.at):
	case (name == "advantage" || name == "disadvantage") && rolled && find(beside, "reroll") < 0:
		s.fault(c.at, "on %s the dice have fallen, so %s comes too late. Write “on: before-%s”.", s.on, name, strings.TrimPrefix(s.on, "after-"))
	case name == "reroll" && !rolled && (strings.HasPrefix(s.on, "before-") || isUsualMoment(s.on)):
		s.fault(c.at, "on %s there is no roll to make again. Write “on: after-roll”.", s.on)
	case (name == "explode" || name == "maximize" || name == "reroll-lowest") && s.on != rollingDamage:
		s.fault(c.at, "on %s, %s changes no dice. Write “on: %s”.", s.on, name, rollingDamage)
	case name == "redirect" && (s.on == "take-damage" || s.on == "damaged"):
		s.fault(c.at, "on %s it is too late to redirect. Write “on: before-damage”.", s.on)
	case name == "add" && c.keys["to"] == nil && (s.on == "damaged" || s.on == "dealt-damage"):
		s.fault(c.at, "on %s the damage is done. To change it, write “on: take-damage” or “on: deal-damage”.", s.on)
	}
}

func (c *compiler) isNative(kind *stepKind) bool {
	return c.native != nil && slices.ContainsFunc(c.native.Steps, func(st NativeStep) bool { return st.Name == kind.name })
}
