package rules

import (
	"errors"

	"riposte/rules/internal/refusal"
)

// A Viewer is the one filter between a fight and whoever looks at it. Embeds, the tracker, the map, the log,
// suggestions and refusals all go through it.
type Viewer struct {
	gm        bool
	user      UserID
	foeHealth string
}

// Viewer is what a member may see in private.
func (f *Fight) Viewer(user UserID) Viewer {
	if f.Table.IsGM(user) {
		return Viewer{gm: true, user: user, foeHealth: healthExact}
	}
	return Viewer{user: user, foeHealth: f.Rule(ruleFoeHealth)}
}

// Public is what the whole channel may see.
func (f *Fight) Public() Viewer { return f.Viewer("") }

// sees reports whether a combatant exists for this viewer.
func (v Viewer) sees(c *Combatant) bool { return v.gm || !c.Secret }

// Among keeps the combatants that exist for this viewer.
func (v Viewer) Among(all []*Combatant) []*Combatant {
	for _, c := range all {
		if !v.sees(c) {
			return without(all, func(c *Combatant) bool { return !v.sees(c) })
		}
	}
	return all
}

// counts reports whether the viewer may read a pool's figures. veiled says that the pool is the GM's.
func (v Viewer) counts(veiled bool) bool { return !veiled || v.foeHealth == healthExact }

// events returns what the viewer may read of a resolution, with concealed figures taken out.
func (v Viewer) events(r *Resolution) []Event {
	var seen []Event
	for _, e := range r.Events {
		switch {
		case e.Secret && !v.gm:
			continue
		case e.Pool != nil && !v.counts(e.Pool.Veiled):
			if !e.Pool.Vital {
				continue
			}
			p := PoolChange{Who: e.Pool.Who, Pool: e.Pool.Pool, Amount: e.Pool.Amount, By: e.Pool.By, Vital: true, Veiled: true}
			if v.foeHealth == healthWords {
				p.Word = healthWord(float64(e.Pool.To) / float64(max(e.Pool.Max, 1)))
			}
			e.Pool = &p
		case e.Pool != nil && e.Pool.Veiled:
			p := *e.Pool
			p.Veiled = false
			e.Pool = &p
		case e.Roll != nil && e.Roll.Veiled:
			roll := *e.Roll
			if roll.Veiled = !v.counts(true); roll.Veiled {
				roll.Against = nil
			}
			e.Roll = &roll
		}
		e.Writer = ""
		seen = append(seen, e)
	}
	return seen
}

// health is how healthy the viewer knows a combatant to be, from 0 to 1, or -1 if not at all.
func (v Viewer) health(sys *System, c *Combatant) float64 {
	switch health := sys.health(c).share; {
	case v.counts(c.GMs()):
		return health
	case v.foeHealth == healthWords:
		return healthSteps[healthStep(health)].upTo
	}
	return -1
}

// unmask gives the GM a refusal with its secret names put back.
func (v Viewer) unmask(err error) error {
	if r := (*Refusal)(nil); v.gm && errors.As(err, &r) {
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

func healthWord(health float64) string { return healthSteps[healthStep(health)].word }

// Refuse makes a Refusal. Pass combatants and other refusals themselves rather than their text, so that a secret stays secret.
func Refuse(format string, args ...any) error {
	for i, arg := range args {
		switch arg := arg.(type) {
		case *Combatant:
			if arg.Secret {
				args[i] = refusal.Secret{Whole: arg.Name, Masked: "something unseen"}
			}
		case []*Combatant:
			args[i] = refusal.Secret{Whole: nameList(arg), Masked: nameList(Viewer{}.Among(arg))}
		}
	}
	return refusal.New(format, args...)
}
