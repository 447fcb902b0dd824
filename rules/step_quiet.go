package rules

import (
	"cmp"

	"riposte/rules/dice"
)

// A Run plays many actions on one copy of a fight, by the same rules as Resolve, but with no further copy, JSON, name lookup or events.
// Nobody is waited for: plans and declarations are left out, and whoever would be asked for a defense answers as auto.
type Run struct {
	*Fight
	Fallen    []ID // whoever has gone down since the last Reset, once for each fall
	DecidedIn int  // the round in which the fight was decided, if it is: the turn may have gone on into a later one

	step    Step
	decided bool

	// Each Reset fills the same memory.
	encounter Encounter
	copies    []Combatant
	roster    []*Combatant
	caches    []statCache
}

// Quiet begins a Run where the fight stands. The GM's entered dice are left alone.
func (f *Fight) Quiet(src dice.Source) (*Run, error) {
	r := &Run{Fight: &Fight{System: f.System, sums: new(sumPool)}, step: Step{dice: src}}
	return r, r.Reset(f)
}

// IsQuiet reports whether the fight is a Run's, so that text which takes time to make can be left out. No rule may depend on it.
func (f *Fight) IsQuiet() bool { return f.sums != nil }

// Reset puts the run back to where a fight stands, keeping all that it has worked out. So that fight must be one that never changes: no Run's.
func (r *Run) Reset(f *Fight) error {
	r.game, r.sums.used = f.copyGame(), 0
	r.copyEncounter(f)
	r.Table.Dice, r.Table.Plans, r.Table.Paused, r.Table.Clock = nil, nil, false, Clock{}
	r.State.Pacing = Pacing{Playing: true}
	if q := r.State.Question; q != nil {
		r.State.Question = new(*q)
		r.State.Question.ID = 0
	}
	r.step = Step{Fight: r.Fight, viewer: r.Viewer(r.Table.GM), dice: r.step.dice, parsed: r.step.parsed, quiet: true, run: r}
	r.Fallen, r.decided = r.Fallen[:0], false
	return r.goOn(nil)
}

// copyEncounter gives the run combatants whose pools it can write in place.
func (r *Run) copyEncounter(f *Fight) {
	if _, promised := f.game.(Cloner); !promised {
		r.Encounter = f.clone()
		return
	}
	if n := len(f.State.Combatants); len(r.copies) != n {
		r.copies, r.caches, r.roster = make([]Combatant, n), make([]statCache, n), make([]*Combatant, n)
	}
	for i, c := range f.State.Combatants {
		r.copies[i], r.roster[i] = *c, &r.copies[i]
		r.caches[i].adopt(&r.copies[i], c)
	}
	r.encounter, r.Encounter = *f.Encounter, &r.encounter
	r.State.Combatants = r.roster
}

// Start starts a fight that has not been, as /combat start would.
func (r *Run) Start(ambush string) error { return r.goOn(Start{Ambush: ambush}.apply(&r.step)) }

// Play does a legal action for someone who is up, and runs the fight on to the next turn. After an error the run must be Reset.
func (r *Run) Play(c *Combatant, choice Choice) error {
	return r.goOn(r.step.do(r.deedOf(c, choice), ""))
}

// PlayTactics is Play with what the combatant's tactics choose.
func (r *Run) PlayTactics(c *Combatant) error {
	if err := r.step.streak.count(&r.step, c); err != nil {
		return err
	}
	return r.goOn(playTactics(&r.step, c))
}

// Reveal shows a secret combatant to the players, as /gm reveal would.
func (r *Run) Reveal(c *Combatant) { r.step.Reveal(c) }

// tookOut hears of each who falls or leaves, as one step may hold several rounds, or a fall and the healing that undoes it.
func (r *Run) tookOut(c *Combatant, how ChangeKind) {
	if how == Fell {
		r.Fallen = append(r.Fallen, c.ID)
	}
	r.noteDecision()
}

func (r *Run) noteDecision() {
	was := r.decided
	if r.decided = r.AllDecided(); r.decided && !was {
		r.DecidedIn = r.State.Round
	}
}

// Over is Decided, as of the last action.
func (r *Run) Over() bool { return r.decided }

func (r *Run) goOn(err error) error {
	if r.Table.Clock.Posted, r.Table.Clock.QuietRounds = true, 0; err == nil {
		err = r.step.settle()
	}
	r.noteDecision()
	return cmp.Or(r.step.unrollable, err)
}
