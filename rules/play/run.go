package play

import (
	"cmp"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// A Run plays many actions on one copy of a fight, by the same rules as Resolve, but with no further copy, JSON, name lookup or events.
// Nobody is waited for: plans and declarations are left out, and whoever would be asked for a defense answers as auto.
type Run struct {
	*rules.Fight
	Fallen    []state.ID // whoever has gone down since the last Reset, once for each fall
	DecidedIn int        // the round in which the fight was decided, if it is: the turn may have gone on into a later one

	step    rules.Step
	decided bool

	// Each Reset fills the same memory.
	source    *rules.Fight
	encounter state.Encounter
	copies    []state.Combatant
	roster    []*state.Combatant
	caches    []state.StatCache
}

// NewRun begins a Run where the fight stands. The GM's entered dice are left alone.
func NewRun(f *rules.Fight, src dice.Source) (*Run, error) {
	r := &Run{Fight: &rules.Fight{System: f.System, Sums: new(rules.SumPool), Sight: new(grid.SightCache)}, step: rules.Step{Source: src}}
	r.step.OnOut = r.tookOut
	return r, r.Reset(f)
}

// Reset puts the run back to where a fight stands, keeping all that it has worked out. So that fight must be one that never changes: no Run's.
func (r *Run) Reset(f *rules.Fight) error {
	r.Game, r.Sums.Used, r.Still = f.Game.Clone(), 0, 0
	r.copyEncounter(f)
	r.Table.Dice, r.Table.Plans, r.Table.Paused, r.Table.Clock = nil, nil, false, state.Clock{}
	r.State.Pacing = state.Pacing{Playing: true}
	if q := r.State.Question; q != nil {
		r.State.Question = new(*q)
		r.State.Question.ID = 0
	}
	r.step = rules.Step{Fight: r.Fight, CallerView: r.Viewer(r.Table.GM), Source: r.step.Source, Parsed: r.step.Parsed, Quiet: true, OnOut: r.step.OnOut, Meter: r.step.Meter}
	r.Fallen, r.decided = r.Fallen[:0], false
	return r.goOn(nil)
}

// copyEncounter gives the run combatants whose pools it can write in place.
func (r *Run) copyEncounter(f *rules.Fight) {
	if n := len(f.State.Combatants); r.source != f {
		r.source, r.Kept = f, nil
		r.copies, r.caches, r.roster = make([]state.Combatant, n), make([]state.StatCache, n), make([]*state.Combatant, n)
	}
	for i, c := range f.State.Combatants {
		r.copies[i], r.roster[i] = *c, &r.copies[i]
		r.caches[i].Adopt(&r.copies[i], c, &r.BuildChanges)
	}
	r.encounter, r.Encounter = *f.Encounter, &r.encounter
	r.State.Combatants = r.roster
}

// Start starts a fight that has not been, as /combat start would.
func (r *Run) Start(ambush string) error { return r.goOn(Start{Ambush: ambush}.Apply(&r.step)) }

// Play does a legal action for someone who is up, and runs the fight on to the next turn. After an error the run must be Reset.
func (r *Run) Play(c *state.Combatant, choice rules.Choice) error {
	return r.goOn(r.step.Do(r.DeedOf(c, choice), ""))
}

// PlayTactics is Play with what the combatant's tactics choose.
func (r *Run) PlayTactics(c *state.Combatant) error {
	if err := countDeed(&r.step, c); err != nil {
		return err
	}
	return r.goOn(playTactics(&r.step, c))
}

// Measure has a meter hear of all that is played from now on.
func (r *Run) Measure(meter rules.Meter) { r.step.Meter = meter }

// Reveal shows a secret combatant to the players, as /gm reveal would.
func (r *Run) Reveal(c *state.Combatant) { r.step.Reveal(c) }

// tookOut hears of each who falls or leaves, as one step may hold several rounds, or a fall and the healing that undoes it.
func (r *Run) tookOut(c *state.Combatant, how rules.ChangeKind) {
	if how == rules.Fell {
		r.Fallen = append(r.Fallen, c.ID)
	}
	r.noteDecision()
}

func (r *Run) noteDecision() {
	was := r.decided
	r.decided = r.AllDecided()
	if r.decided && !was {
		r.DecidedIn = r.State.Round
	}
}

// Up is Fight.Up, as of the last action.
func (r *Run) Up() []*state.Combatant { return r.step.Due }

// Over is Decided, as of the last action.
func (r *Run) Over() bool { return r.decided }

func (r *Run) goOn(err error) error {
	r.Table.Clock.Posted, r.Table.Clock.QuietRounds = true, 0
	if err == nil {
		err = Settle(&r.step)
	}
	r.noteDecision()
	return cmp.Or(r.step.Fault, err)
}
