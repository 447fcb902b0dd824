package fifth

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives sight.yaml and maneuvers.yaml their words and steps.

func (a asked) pair() (*rules.Fight, *state.Combatant, *state.Combatant) {
	return a.f, a.args[0].Combatant, a.args[1].Combatant
}

func combatWords() []script.NativeWord {
	const who = script.Combatant
	return []script.NativeWord{
		truthWord("sees", "whether someone perceives another, for all light, fog, walls, hiding and senses", func(a asked) bool { return a.sees(a.pair()) }, who, who),
		truthWord("in-view", "the same, hiding aside", func(a asked) bool { return a.inView(a.pair()) }, who, who),
		truthWord("sees-dimly", "whether poor light hampers someone in noticing another", func(a asked) bool { return a.seesDimly(a.pair()) }, who, who),
		textWord("lighting", "the light where I stand: sun, bright, dim or dark", func(a asked) string { return string(a.lightOn(a.f, a.me)) }),
		numberWord("cover-against", "what cover gives someone against another: 0, 2 or 5", func(a asked) int { return a.coverAgainst(a.pair()) }, who, who),
		numberWord("cover-from", "and me against an area that spreads from a square", func(a asked) int {
			return a.coverFrom(a.f, a.me, grid.Space{At: a.args[0].Square})
		}, script.Square),
		numberWord("passive-perception", "10 + what I add to Perception", func(a asked) int { return 10 + checkBonus(a.f, a.me, "Perception") }),

		truthWord("off-hand", "whether my attack is the bonus one of two weapons", func(a asked) bool { return a.turnOf(a.me).OffHand }),
		truthWord("keeps-reaction", "whether my reaction is better kept than spent on an opportunity attack", func(a asked) bool { return a.keepsReaction(a.f, a.me) }),
		combatantWord("wrestler", "whoever's /grapple I would try to escape, if any", func(a asked) *state.Combatant {
			if effect, _ := hold(a.f, a.me); isWrestled(effect) {
				return a.f.Combatant(effect.Source)
			}
			return nil
		}),
		entryWord("to-ready", "what my /ready names", func(a asked) sheet.Entry {
			e, _ := toReady(a.f, a.deed()) // Check has refused what this would
			return e
		}),
		textWord("as-typed", "an option of my action, in the words that were typed", func(a asked) string {
			return a.deed().Args[state.ParamName(a.args[0].Word)]
		}, script.Word),
		truthWord("readied-with", "whether my readied spell has the rider of some name", func(a asked) bool {
			return slices.ContainsFunc(strings.Split(readiedWith(a.me, "held-riders"), ","), func(typed string) bool {
				return strings.TrimSpace(typed) != "" && names.Fits(a.args[0].Word, typed)
			})
		}, script.Word),
		truthWord("could-strike", "whether my entry of some name could harm someone from here, and no friend", func(a asked) bool {
			return couldStrike(a.f, a.me, a.args[0].Word, a.args[1].Combatant)
		}, script.Word, who),
	}
}

func combatSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("regain-reaction", "gives my reaction back", "", func(a asked, _ *rules.Step) { a.Reacted = lists.Without(a.Reacted, is(a.me)) }),
		playing("hold-spell", "spends the slot of a spell that is cast now, and released later", script.Entry, func(a asked, s *rules.Step) {
			_, err := a.pay(s, a.deed(), a.entry(0))
			a.m.Fail(err)
		}),
		playing("shake-it-off", "ends the one effect that I have just saved against again", "", func(a asked, s *rules.Step) {
			name, source := a.m.Get("effect", script.Word).Word, state.ID(a.m.Get("effect-source", script.Number).N)
			used := a.m.Get("used", script.Entry).Entry
			s.EndEffects(a.me, func(e state.Effect) bool {
				return e.Name == name && e.Source == source && (used == nil || e.Entry == used.Name)
			})
		}),
		checking("may-aim", "refuses my entry of some name, if it cannot be aimed at the target", script.Word, func(a asked) error {
			targets := a.m.Get("targets", script.Group).Group
			if len(targets) < 2 {
				targets = cmp.Or(a.m.Target(), a.me).AsList()
			}
			_, err := aimReadied(a.f, a.me, a.args[0].Word, targets...)
			return err
		}),
		checking("may-perform", "refuses a power that a step performs, if it cannot be paid for", script.Entry, func(a asked) error {
			if performed, free := a.m.Performed(); performed && !free {
				return a.checkPay(a.f, a.deed(), a.entry(0))
			}
			return nil
		}),
	}
}
