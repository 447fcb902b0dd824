package rules

import (
	"errors"

	"riposte/rules/lists"
	"riposte/rules/refusal"
	"riposte/rules/state"
)

// A Viewer is the one filter between a fight and whoever looks at it. Embeds, the tracker, the map, the log,
// suggestions and refusals all go through it.
type Viewer struct {
	IsGM      bool
	User      state.UserID
	FoeHealth string
}

// Viewer is what a member may see in private.
func (f *Fight) Viewer(user state.UserID) Viewer {
	if f.Table.IsGM(user) {
		return Viewer{IsGM: true, User: user, FoeHealth: HealthExact}
	}
	return Viewer{User: user, FoeHealth: f.Rule(ruleFoeHealth)}
}

// Public is what the whole channel may see.
func (f *Fight) Public() Viewer { return f.Viewer("") }

// Hiding is the fight for reading as though some of its combatants were not there.
func (f *Fight) Hiding(gone func(*state.Combatant) bool) *Fight {
	e := *f.Encounter
	e.State.Combatants = lists.Without(e.State.Combatants, gone)
	return &Fight{Encounter: &e, System: f.System, Game: f.Game, Queueing: f.Queueing, BetweenFights: f.BetweenFights}
}

// Sees reports whether a combatant exists for this viewer.
func (v Viewer) Sees(c *state.Combatant) bool { return v.IsGM || !c.Secret }

// Among keeps the combatants that exist for this viewer.
func (v Viewer) Among(all []*state.Combatant) []*state.Combatant {
	for _, c := range all {
		if !v.Sees(c) {
			return lists.Without(all, func(c *state.Combatant) bool { return !v.Sees(c) })
		}
	}
	return all
}

// SeesFigures reports whether the viewer may read a pool's figures. concealed says that the pool is the GM's.
func (v Viewer) SeesFigures(concealed bool) bool { return !concealed || v.FoeHealth == HealthExact }

// Events returns what the viewer may read of a resolution, with concealed figures taken out.
func (v Viewer) Events(r *state.Resolution) []state.Event {
	seen := make([]state.Event, 0, len(r.Events))
	for _, e := range r.Events {
		switch {
		case e.Secret && !v.IsGM:
			continue
		case e.Pool != nil && !v.SeesFigures(e.Pool.Concealed):
			if !e.Pool.Vital {
				continue
			}
			p := state.PoolChange{Who: e.Pool.Who, Pool: e.Pool.Pool, Amount: e.Pool.Amount, By: e.Pool.By, Vital: true, Concealed: true}
			if v.FoeHealth == healthWords {
				p.Word = HealthWord(float64(e.Pool.To) / float64(max(e.Pool.Max, 1)))
			}
			e.Pool = &p
		case e.Pool != nil && e.Pool.Concealed:
			p := *e.Pool
			p.Concealed = false
			e.Pool = &p
		case e.Roll != nil && e.Roll.Concealed:
			roll := *e.Roll
			roll.Concealed = !v.SeesFigures(true)
			if roll.Concealed {
				roll.Against = nil
			}
			e.Roll = &roll
		}
		e.Writer = ""
		seen = append(seen, e)
	}
	return seen
}

// Health is how healthy the viewer knows a combatant to be, from 0 to 1, or -1 if not at all.
func (v Viewer) Health(f *Fight, c *state.Combatant) float64 {
	switch health := f.vitals(c).Share; {
	case f.System.NoHealth && f.System.Harm == nil:
	case v.SeesFigures(c.OwnedByGM()):
		return health
	case v.FoeHealth == healthWords:
		return healthSteps[healthStep(health)].upTo
	}
	return -1
}

// Unmask gives the GM a refusal with its secret names put back.
func (v Viewer) Unmask(err error) error {
	if r := (*refusal.Refusal)(nil); v.IsGM && errors.As(err, &r) {
		return refusal.Unmask(r)
	}
	return err
}

var healthSteps = []struct {
	upTo float64
	word string
}{{0, "spent"}, {0.25, "critical"}, {0.5, "bloodied"}, {0.75, "hurt"}, {1, "unhurt"}}

func healthStep(health float64) int {
	for i, step := range healthSteps[:3] {
		if health <= step.upTo {
			return i
		}
	}
	if health < 1 {
		return 3
	}
	return 4
}

// HealthWord is the word for a share of health, from 0 to 1, where figures are not shown.
func HealthWord(health float64) string { return healthSteps[healthStep(health)].word }

// Refuse makes a Refusal. Pass combatants and other refusals themselves rather than their text, so that a secret stays secret.
func Refuse(format string, args ...any) error {
	maskSecrets(args)
	return refusal.New(format, args...)
}

// Hint is the last argument of a refusal that ends by saying what to type instead. It is left out where nobody could.
func Hint(format string, args ...any) error {
	maskSecrets(args)
	return refusal.Hint(format, args...)
}

func maskSecrets(args []any) {
	for i, arg := range args {
		switch arg := arg.(type) {
		case *state.Combatant:
			if arg.Secret {
				args[i] = refusal.Secret{Whole: arg.Name, Masked: "something unseen"}
			}
		case []*state.Combatant:
			args[i] = refusal.Secret{Whole: state.NameList(arg), Masked: state.NameList(Viewer{}.Among(arg))}
		}
	}
}

// IsSecret is Combatant.Secret as a test for lists.
func IsSecret(c *state.Combatant) bool { return c.Secret }

// Bystander is what a member may see of a fight whose GM is not known.
func Bystander(user state.UserID) Viewer { return Viewer{User: user} }
