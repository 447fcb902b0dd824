package rules

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file carries long effects from a fight to the sheets, and into the next.

// Tags of effects that matter between fights.
const (
	chronic   = "chronic"   // with no end of its own, it stays on the sheet
	restless  = "restless"  // a rest gives nothing
	unhealing = "unhealing" // a rest gives no health
)

// storedEffect is an effect without a fight's ids.
type storedEffect struct {
	state.Effect
	Holder string `json:"holder,omitempty"` // stands for the bearer of the effect that it ends with
}

// keyOfHero stands for a hero's sheet without naming its owner, or is "" for anyone else.
func keyOfHero(c *state.Combatant) string {
	if c == nil || !c.Hero || c.Sheet.Owner == "" {
		return ""
	}
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(string(c.Sheet.Owner)+" "+names.Fold(c.Sheet.Name)))), 36)
}

func (f *Fight) heroByKey(key string) *state.Combatant {
	i := slices.IndexFunc(f.State.Combatants, func(c *state.Combatant) bool { return key != "" && keyOfHero(c) == key })
	if i < 0 {
		return nil
	}
	return f.State.Combatants[i]
}

// Outlasts reports whether something with so many rounds left is still there after a fight: it has most of a short rest to run.
func (sys *System) Outlasts(rounds int) bool {
	return sys.Rests.Short > 0 && rounds > sys.Rests.Short/2
}

// roundsKept is how long an effect lasts after the fight, or 0. One with no end lasts as long as those that end with it.
func (f *Fight) roundsKept(c *state.Combatant, e *state.Effect) int {
	if e.Until == 0 && slices.Contains(e.Tags, chronic) && !c.Is(state.Dead) {
		return sheet.ForGood
	}
	until := e.Until
	for _, other := range f.State.Combatants {
		for i := range other.Effects {
			if e.Until == 0 && keyOfHero(other) != "" && other.Effects[i].While == e.KeyOn(c) {
				until = max(until, other.Effects[i].Until)
			}
		}
	}
	heldByFoe := e.While.Bearer != 0 && keyOfHero(f.Combatant(e.While.Bearer)) == ""
	if heldByFoe || c.Is(state.Dead) || !f.System.Outlasts(until-f.State.Round) {
		return 0
	}
	return until - f.State.Round
}

// LastingEffects lists the effects that a hero's sheet would keep, were the fight to end now.
func (f *Fight) LastingEffects(c *state.Combatant) []sheet.LastingEffect {
	lasting := slices.Clone(c.Dormant)
	for i := range c.Effects {
		e := c.Effects[i]
		kept := sheet.LastingEffect{Name: e.Name, Rounds: f.roundsKept(c, &e), Source: cmp.Or(keyOfHero(f.Combatant(e.Source)), e.AbsentSource)}
		if kept.Rounds == 0 {
			continue
		}
		holder := keyOfHero(f.Combatant(e.While.Bearer))
		e.Source, e.Until, e.Place, e.Grace, e.Turn = 0, 0, state.Place{}, "", state.TurnLimit{}
		e.While, e.AbsentSource = state.EffectKey{Name: e.While.Name}, ""
		e.Kept = lists.Without(e.Kept, func(v state.Variable) bool { return v.IDs != nil })
		stored, _ := json.Marshal(storedEffect{e, holder}) // it is plain data
		kept.Stored = string(stored)
		lasting = append(lasting, kept)
	}
	return lasting
}

// lastingTagged names a sheet's first effect that has one of some tags, or is "".
func lastingTagged(character sheet.Sheet, tags ...string) string {
	for _, kept := range character.Effects {
		var e storedEffect
		if json.Unmarshal([]byte(kept.Stored), &e) == nil && slices.ContainsFunc(e.Tags, func(tag string) bool { return slices.Contains(tags, tag) }) {
			return kept.Name
		}
	}
	return ""
}

// EffectChanges takes a sheet from some lasting effects to others.
func EffectChanges(ref state.SheetRef, was, now []sheet.LastingEffect) (changes []state.SheetChange) {
	for _, e := range was {
		if !slices.Contains(now, e) {
			changes = append(changes, state.SheetChange{Sheet: ref, Effect: &e, N: -1})
		}
	}
	for _, e := range now {
		if !slices.Contains(was, e) {
			changes = append(changes, state.SheetChange{Sheet: ref, Effect: &e, N: 1})
		}
	}
	return changes
}

func amendEffect(was sheet.Sheet, change state.SheetChange) (now sheet.Sheet, changed bool) {
	now = was.WithoutEffect(*change.Effect)
	if change.N > 0 {
		now = was.WithEffect(*change.Effect)
	}
	return now, !slices.Equal(now.Effects, was.Effects)
}

// resumeEffects puts on the heroes the effects that they came with. One that ends with another's waits for its holder to enter.
func resumeEffects(f *Fight) {
	for _, c := range f.State.Combatants {
		if slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.AbsentSource != "" }) {
			c.SetEffects(lists.Each(c.Effects, f.withSource))
		}
	}
	for _, linked := range [...]bool{false, true} {
		for _, c := range f.State.Combatants {
			if c.Dormant != nil {
				c.Dormant = lists.Without(c.Dormant, func(e sheet.LastingEffect) bool { return f.resume(c, e, linked) })
			}
		}
	}
}

// resume reports whether an effect is settled: on its bearer again, or over.
func (f *Fight) resume(c *state.Combatant, kept sheet.LastingEffect, linked bool) bool {
	var e storedEffect
	if json.Unmarshal([]byte(kept.Stored), &e) != nil {
		return true
	}
	holder := f.heroByKey(e.Holder)
	if e.Holder != "" && (!linked || holder == nil) {
		return false
	}
	if holder != nil {
		i := slices.IndexFunc(holder.Effects, func(held state.Effect) bool { return held.Name == e.While.Name && held.Entry == e.Entry })
		if i < 0 {
			return true
		}
		e.While = holder.Effects[i].KeyOn(holder)
	}
	e.AbsentSource = kept.Source
	if kept.Rounds != sheet.ForGood {
		e.Until = f.State.Round + kept.Rounds
	}
	c.SetEffects(lists.With(c.Effects, f.withSource(e.Effect)))
	return true
}

// withSource gives an effect from an earlier fight its source, if they are in this one.
func (f *Fight) withSource(e state.Effect) state.Effect {
	if source := f.heroByKey(e.AbsentSource); source != nil {
		e.Source, e.AbsentSource = source.ID, ""
	}
	return e
}
