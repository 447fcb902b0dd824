package fifth

import (
	"cmp"
	"iter"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives spells/common.yaml its words and steps.

// Fields of spells.
const (
	rays        sheet.Stat = "rays"
	onlySlot    sheet.Stat = "only-slot"
	moreTargets sheet.Stat = "more-targets"
	followUp    sheet.Stat = "again"
	minutes     sheet.Stat = "minutes"
	melee       sheet.Stat = "melee"
	inflicts    sheet.Stat = "inflicts"
	escapeBy    sheet.Stat = "escape-by"
)

// TargetLimit counts those that a higher slot adds. Rays, and the attack rolls of a power with several targets, may share one.
func (g *game) TargetLimit(f *rules.Fight, d rules.Deed, e sheet.Entry) (most int, mayRepeat bool) {
	most = cmp.Or(e.Int(rays), e.Int(sheet.Targets), 1)
	if more := e.Int(moreTargets); more > 0 {
		slot, _ := slotFor(d, e) // Check refuses a slot that is not there
		most += more * max(slot-e.Int(spellLevel), 0)
	}
	return most, e.Has(rays) || e.Has(attackBonus) && most > 1
}

// leftovers are the effects that an entry has left, and those of its areas.
func (e ownEntry) leftovers(f *rules.Fight) iter.Seq[*state.Effect] {
	return func(yield func(*state.Effect) bool) {
		for i := range f.State.Areas {
			if a := &f.State.Areas[i]; e.laid(*a) && !yield(&a.Effect) {
				return
			}
		}
		for _, c := range f.State.Combatants {
			for i := range c.Effects {
				if e.left(c.Effects[i]) && c.Targetable() && !yield(&c.Effects[i]) {
					return
				}
			}
		}
	}
}

func (e ownEntry) laid(a state.Area) bool {
	return a.Effect.Source == e.Who && a.Effect.Origin != nil && a.Effect.Origin.Name == e.Entry
}

func keptBy(e *state.Effect, name string) (state.Variable, bool) {
	i := slices.IndexFunc(e.Kept, func(v state.Variable) bool { return v.Name == name })
	if i < 0 {
		return state.Variable{}, false
	}
	return e.Kept[i], true
}

// repeats reports whether a deed is the follow-up of a spell that still lasts, and gives the slot that it was cast with.
func repeats(f *rules.Fight, d rules.Deed, e sheet.Entry) (slot int, ok bool) {
	if !e.Has(followUp) || d.Arg(slotOption) != "" {
		return 0, false
	}
	for effect := range (ownEntry{d.Actor.ID, e.Name}).leftovers(f) {
		kept, _ := keptBy(effect, string(slotOption))
		slot, ok = max(slot, int(kept.N), e.Int(spellLevel)), true
	}
	return slot, ok
}

// asPlayed is an entry as the turn counts it. A follow-up is no spell, and costs nothing but its own part of the turn.
func asPlayed(f *rules.Fight, d rules.Deed, e sheet.Entry) sheet.Entry {
	if _, again := repeats(f, d, e); !again {
		return e
	}
	played := sheet.Entry{Kind: sheet.Ability, Name: e.Name}
	if part := e.Word(followUp); part != "action" { // bonus and free are fields too
		played.Stats = sheet.Stats{sheet.Stat(part): {N: 1}, followUp: {Word: part}}
	}
	return played
}

// SpendsNoUse holds for a follow-up.
func (g *game) SpendsNoUse(f *rules.Fight, d rules.Deed, e sheet.Entry) bool {
	_, again := repeats(f, d, e)
	return again
}

// spread gives some rays to those named, in turn.
func spread(named []*state.Combatant, count int) (targets []*state.Combatant) {
	if count == len(named) {
		return named
	}
	for i := 0; i < min(count, state.MaxCombatants) && len(named) > 0; i++ {
		targets = append(targets, named[i%len(named)])
	}
	return targets
}

// spellGap is how many feet a deed's aim is from where its spell lies, or 0 if no map tells.
func spellGap(a asked) int {
	aim, spot := grid.Space{At: a.deed().Square}, ownEntry{a.me.ID, a.entry(0).Name}.lies(a.f)
	if targets := a.deed().Targets; aim.At.IsZero() && targets != nil {
		aim = targets[0].Space()
	}
	if aim.At.IsZero() || spot.At.IsZero() {
		return 0
	}
	return feetOf(a.f.System.Apart(spot, aim))
}

// lies is the middle of the entry's area, or the spot that its effect keeps. What hovers by a large creature may be on any side of it.
func (e ownEntry) lies(f *rules.Fight) grid.Space {
	if i := slices.IndexFunc(f.State.Areas, e.laid); i >= 0 {
		return grid.Space{At: f.State.Areas[i].Center}
	}
	var spot grid.Square
	for effect := range e.leftovers(f) {
		kept, _ := keptBy(effect, "spot")
		spot = cmp.Or(spot, kept.Square)
	}
	if i := slices.IndexFunc(f.State.Combatants, func(c *state.Combatant) bool { return c.At == spot && !c.Secret }); i >= 0 {
		return f.State.Combatants[i].Space()
	}
	return grid.Space{At: spot}
}

// paySlot is for a spell that a feature offers, whose use the offer has counted.
func paySlot(a asked, s *rules.Step) {
	e, d := a.entry(0), rules.Deed{Actor: a.me}
	if typed := a.m.Get("option.slot", script.Word).Word; typed != "" {
		d.Args = state.Args{slotOption: typed}
	}
	slot, err := a.pay(s, d, e)
	a.m.Let(bindNumber("slot", slot))
	a.m.Fail(err)
}

func spellWords() []script.NativeWord {
	const entry = script.Entry
	return append(slices.Concat(areaWords(), castingWords()), []script.NativeWord{
		truthWord("repeats", "whether casting a spell now would be its follow-up", func(a asked) bool {
			_, again := repeats(a.f, a.deed(), a.entry(0))
			return again
		}, entry),
		truthWord("can-pay", "whether I have the slot, use and charge for a power", func(a asked) bool {
			return a.checkPay(a.f, rules.Deed{Actor: a.me}, a.entry(0)) == nil
		}, entry),
		numberWord("spell-gap", "how many feet the aim is from my spell's area, or from the `spot` that its effect keeps", spellGap, entry),
		textWord("escape-with", "the abilities that what holds me is escaped with, if it says", func(a asked) string {
			effect, _ := hold(a.f, a.me)
			return new(origin(a.f, effect)).Word(escapeBy)
		}),
		textWord("weapon-name", "the whole name of the weapon of mine that a typed word means, if any", func(a asked) string {
			weapon, _ := names.Pick("weapon", a.args[0].Word, a.me.EntriesOf(sheet.Weapon), state.EntryName) // or none
			return weapon.Name
		}, script.Word),
		groupWord("spread", "a group's members in turn, so many in all", func(a asked) []*state.Combatant {
			return spread(a.args[0].Group, int(a.args[1].N))
		}, script.Group, script.Number),
		groupWord("called-by", "those whom an entry of mine has summoned", func(a asked) []*state.Combatant {
			return lists.Only(a.f.State.Combatants, func(c *state.Combatant) bool { return ownEntry{a.me.ID, a.entry(0).Name}.summoned(c.Summoned) })
		}, entry),
	}...)
}

func spellSteps() []script.NativeStep {
	return append(areaSteps(), []script.NativeStep{
		playing("pay-slot", "spends the slot and charge of a spell that a feature has offered, and names the `slot`", script.Entry, paySlot),
		takesAction("forfeit-turn", "ends my turn, once any forced move is made", func(t *turn) { t.Forfeit = true }),
		playing("flee-from", "has me spend my turn's movement getting away from someone, and ends the turn", script.Combatant, func(a asked, s *rules.Step) {
			a.compel(s, a.me, a.args[0].Combatant, away)
			a.blame(s)
		}),
		playing("approach", "has me spend it going to someone, and ends the turn if I get there", script.Combatant, func(a asked, s *rules.Step) {
			a.compel(s, a.me, a.args[0].Combatant, toward)
			a.blame(s)
		}),
		playing("suppress", "holds a condition off me, while its time runs on", script.Word, func(a asked, s *rules.Step) {
			suppress(s, a.me, state.Condition(a.args[0].Word))
		}),
		playing("unsuppress", "lets it back, if it still lasts", script.Word, func(a asked, s *rules.Step) {
			unsuppress(s, a.me, state.Condition(a.args[0].Word))
		}),
	}...)
}
