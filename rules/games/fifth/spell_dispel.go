package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives spells their words and steps for ending other spells.

// Tags of effects that are no spell on their bearer.
const (
	instant   = "instant"   // it only keeps count of what a spell has done for good
	elsewhere = "elsewhere" // its caster bears it for a spell that is on someone else, or stands by itself
)

// A casting is a spell of which something is left.
type casting struct {
	spell  sheet.Entry
	caster state.ID
	level  int
}

func castingOf(f *rules.Fight, e *state.Effect) casting {
	spell := origin(f, *e)
	if e.Origin != nil {
		spell = *e.Origin
	}
	slot, _ := keptBy(e, string(slotOption))
	return casting{spell, e.Source, max(int(slot.N), spell.Int(spellLevel))}
}

// withCasting adds a casting to a list, once, if it is a spell's.
func withCasting(all []casting, c casting) []casting {
	known := slices.ContainsFunc(all, func(other casting) bool { return other.caster == c.caster && other.spell.Name == c.spell.Name })
	if known || c.spell.Kind != sheet.Spell {
		return all
	}
	return append(all, c)
}

// castingsOn lists the spells that someone bears, and the one that summoned it.
func castingsOn(f *rules.Fight, c *state.Combatant) (all []casting) {
	for i := range c.Effects {
		if e := &c.Effects[i]; !e.Inside && e.Source != 0 && !slices.Contains(e.Tags, instant) && !slices.Contains(e.Tags, elsewhere) {
			all = withCasting(all, castingOf(f, e))
		}
	}
	for _, a := range f.State.Areas {
		if a.Follows == c.ID {
			all = withCasting(all, castingOf(f, &a.Effect))
		}
	}
	if by := f.Combatant(c.Summoned.By); by != nil {
		if how, ok := castingBy(f, by, c.Summoned.Entry); ok && how.spell.Int(concentration) == 1 {
			all = withCasting(all, how)
		}
	}
	return all
}

// castingBy finds a spell of someone's that still lasts, by as much of its name as was typed.
func castingBy(f *rules.Fight, c *state.Combatant, name string) (casting, bool) {
	if c == nil || name == "" {
		return casting{}, false
	}
	spell, err := names.Pick("spell", name, c.EntriesOf(sheet.Spell), state.EntryName)
	if err != nil {
		return casting{}, false
	}
	for e := range (ownEntry{c.ID, spell.Name}).leftovers(f) {
		return castingOf(f, e), true
	}
	return casting{}, false
}

func (a asked) tryDispel(s *rules.Step, c casting, bearer *state.Combatant) {
	a.m.Fail(a.Run(s, "try-dispel", a.me, bindEntry("used", c.spell), bindCombatant("caster", s.Combatant(c.caster)), bindCombatant("target", bearer),
		bindNumber("amount", c.level), bindNumber("slot", int(a.m.Get("slot", script.Number).N))))
}

func dispel(a asked, s *rules.Step) {
	bearer := a.args[0].Combatant
	if bearer == nil {
		return
	}
	all := castingsOn(s.Fight, bearer)
	if all == nil {
		s.Note("%s is under no spell.", bearer)
	}
	for _, c := range all {
		a.tryDispel(s, c, bearer)
	}
}

// undoSpell ends a spell on the target alone, or with no target everywhere.
func undoSpell(a asked, s *rules.Step) {
	spell, caster, bearer := a.m.Get("used", script.Entry).Entry, a.m.Get("caster", script.Combatant).Combatant, a.m.Target()
	switch {
	case spell == nil:
	case bearer == nil && caster != nil:
		ownEntry{caster.ID, spell.Name}.end(s)
	case bearer != nil:
		theirs := func(e state.Effect) bool {
			return castingOf(s.Fight, &e).spell.Name == spell.Name && (caster == nil || e.Source == caster.ID)
		}
		s.EndEffects(bearer, func(e state.Effect) bool { return !e.Inside && theirs(e) })
		s.EndAreas(func(area state.Area) bool { return area.Follows == bearer.ID && theirs(area.Effect) })
		if caster != nil && (ownEntry{caster.ID, spell.Name}).summoned(bearer.Summoned) && s.Combatant(bearer.ID) != nil {
			s.SendAway(bearer)
		}
	}
}

// keepSlot has all that a spell has left keep the slot that it was cast with, unless it does already.
func keepSlot(a asked, s *rules.Step) {
	own := ownEntry{a.me.ID, a.entry(0).Name}
	slot := state.Variable{Name: string(slotOption), Type: string(script.Number), N: a.m.Get("slot", script.Number).N}
	keep := func(e *state.Effect) {
		if _, kept := keptBy(e, slot.Name); !kept {
			e.Kept = lists.With(e.Kept, slot)
		}
	}
	for _, c := range s.State.Combatants {
		if !slices.ContainsFunc(c.Effects, own.left) {
			continue
		}
		c.SetEffects(slices.Clone(c.Effects))
		for i := range c.Effects {
			if own.left(c.Effects[i]) {
				keep(&c.Effects[i])
			}
		}
	}
	s.State.Areas = slices.Clone(s.State.Areas)
	for i := range s.State.Areas {
		if own.laid(s.State.Areas[i]) {
			keep(&s.State.Areas[i].Effect)
		}
	}
}

func dispelWords() []script.NativeWord {
	return []script.NativeWord{
		textWord("lasting-spell", "the whole name of a spell of someone's that still lasts, if there is one", func(a asked) string {
			c, _ := castingBy(a.f, a.args[0].Combatant, a.args[1].Word)
			return c.spell.Name
		}, script.Combatant, script.Word),
		numberWord("lowest-slot", "the lowest level of slot that I have left, from some level up; or 0", func(a asked) int {
			for level := max(int(a.args[0].N), 1); level <= maxLevel; level++ {
				if a.me.Stats[slots[level]].N > 0 {
					return level
				}
			}
			return 0
		}, script.Number),
	}
}

func dispelSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("dispel", "does the rule `try-dispel` for each spell that is on someone", script.Combatant, dispel),
		playing("dispel-spell", "does it for the target's own spell of some name, wherever that lies", script.Word, func(a asked, s *rules.Step) {
			if c, ok := castingBy(s.Fight, a.m.Target(), a.args[0].Word); ok {
				a.tryDispel(s, c, nil)
			}
		}),
		playing("undo-spell", "in that rule, ends the spell", "", undoSpell),
		playing("keep-slot", "has what my spell has left keep its `slot`", script.Entry, keepSlot),
	}
}
