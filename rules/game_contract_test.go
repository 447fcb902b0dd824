package rules_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/tactics"
)

// A toy is a small game whose every method a test may replace, to break the contract.
type toy struct {
	rules.Order
	Heard []string `json:"heard,omitempty"`
	quirks
}

type quirks struct {
	do      func(*toy, *rules.Step, rules.Deed) error
	advance func(*toy, *rules.Step) bool
	up      func(*toy, *rules.Fight) []*state.Combatant
	skip    func(*toy, *rules.Step, *state.Combatant)
}

func (g *toy) RollInitiative(_ *rules.Step, c *state.Combatant) (int, bool) { return -int(c.ID), true }

func (g *toy) Clone() rules.Game {
	clone := *g
	clone.Order, clone.Heard = g.Copy(), slices.Clone(g.Heard)
	return &clone
}

func (g *toy) Check(*rules.Fight, rules.Deed) error { return nil }

func (g *toy) Do(s *rules.Step, d rules.Deed) error {
	s.Headline("%s does %s", d.Actor, d.Verb)
	if g.do != nil && d.Verb == rules.Attack {
		return g.do(g, s, d)
	}
	g.Skip(s, d.Actor)
	return nil
}

func (g *toy) Advance(s *rules.Step) bool {
	if g.advance != nil {
		return g.advance(g, s)
	}
	return g.Order.Advance(s, nil)
}

func (g *toy) Up(f *rules.Fight) []*state.Combatant {
	if g.up != nil {
		return g.up(g, f)
	}
	return g.Order.Up(f)
}

func (g *toy) Skip(s *rules.Step, c *state.Combatant) {
	if g.skip != nil {
		g.skip(g, s, c)
	} else {
		g.Order.Skip(s, c)
	}
}

func (g *toy) Defenses(*rules.Fight, state.Question) []rules.Button {
	return []rules.Button{{Verb: rules.Dodge, Label: "Dodge", Chance: 1}}
}

func (g *toy) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	s.Note("%s answers question %d.", d.Actor, q.Tag)
	if d.Verb == rules.TakeHit {
		s.Deal(rules.Hit{Source: s.Combatant(q.Attacker), Target: s.Combatant(q.Defender)}, rules.Amount{Sum: state.Base("", 3)})
	}
	return nil
}

func (g *toy) RoundStarts(s *rules.Step)                    { s.Note("<round %d>", s.State.Round) }
func (g *toy) RoundEnds(s *rules.Step)                      { s.Note("</round %d>", s.State.Round) }
func (g *toy) TurnStarts(s *rules.Step, c *state.Combatant) { s.Note("<%s>", c) }
func (g *toy) TurnEnds(s *rules.Step, c *state.Combatant)   { s.Note("</%s>", c) }

func toySystem(q quirks) rules.System {
	return rules.System{ID: "toy", Name: "Toy", PlayerOrder: state.AskFirst, FoeOrder: state.AskFirst,
		Fields:  []sheet.Field{{Name: sheet.HP, Kind: sheet.Pool, Default: 10, Vital: true}, {Name: "luck"}},
		Entries: []sheet.EntrySpec{{Kind: sheet.Weapon, Fields: []sheet.Field{sheet.DamageField}}, {Kind: sheet.Item, Mods: true, Fields: []sheet.Field{sheet.HealField, sheet.UsesField}}},
		Verbs: []rules.Verb{{Name: rules.Attack, When: rules.OnTurn, Params: []rules.Param{{Name: rules.Target, Who: true, Many: true}}},
			{Name: rules.Wait, When: rules.OnTurn}, {Name: rules.Dodge, When: rules.InAnswer}, rules.MoveVerb},
		NewTactician: tactics.New,
		NewGame:      func() rules.Game { return &toy{quirks: q} }}
}

// toyFight seats Aria, Bram, Orc and Imp, who go in that order.
func toyFight(t *testing.T, q quirks) *rulestest.Table {
	t.Helper()
	sys, err := rules.New(toySystem(q))
	if err != nil {
		t.Fatal(err)
	}
	return rulestest.New(t, sys).Hero("Aria", "", "weapon Axe: damage=1d6", "item Charm: luck=+1").Hero("Bram", "").Foe("Orc", "").Foe("Imp", "")
}

// fails checks that an action fails as a fault of the game's, and not as a refusal.
func fails(t *testing.T, f *rulestest.Table, by state.UserID, a play.Action, want string) {
	t.Helper()
	err := f.Try(by, a, dice.Seeded(1))
	if _, refused := errors.AsType[*refusal.Refusal](err); err == nil || refused || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a fault that says %q", err, want)
	}
}

func TestAFightInWhichEveryTurnIsLostPauses(t *testing.T) {
	f := toyFight(t, quirks{advance: func(*toy, *rules.Step) bool { return false }}).Start("").Want("round 201", "pings gm")
	if !f.Table.Paused {
		t.Error("it should be paused")
	}
	f.GM(actions.Adjust{Target: "Orc", Amount: "1"}).Want("round 202")
}

func TestATurnThatNeverEndsFails(t *testing.T) {
	f := toyFight(t, quirks{skip: func(*toy, *rules.Step, *state.Combatant) {}}).Start("")
	fails(t, f, "Aria", enginetest.Away("", true), "a turn does not end")
}

func askEach(g *toy, s *rules.Step, d rules.Deed) error {
	g.Skip(s, d.Actor)
	for i, target := range d.Targets {
		s.Put(state.Question{Attacker: d.Actor.ID, Defender: target.ID, Kind: state.Melee, Tag: i + 1})
	}
	return nil
}

func TestQuestionsQueue(t *testing.T) {
	f := toyFight(t, quirks{do: askEach}).Start("").Do("Aria", `attack target:"Orc, Bram, Imp"`).Want("asking Orc")
	f.Do("Orc", "take-hit").Want("says question 1", "Orc hp 7", "asking Bram").Undo(0).Want("asking Orc").Redo()
	f.Do("Bram", "dodge").Want("says question 2", "asking Imp").Do("Imp", "take-hit").Want("Imp hp 7", "Bram hp 10", "up Bram")
}

func TestWhenTheAskedOneLeavesTheRestOfTheActionGoesOn(t *testing.T) {
	f := toyFight(t, quirks{do: askEach}).Start("").Do("Aria", `attack target:"Orc, Bram, Imp"`)
	f.Fork().GM(actions.Remove{Target: "Orc"}).Want("asking Bram")
	f.Fork().GM(actions.Remove{Target: "Bram"}).Want("asking Orc").Do("Orc", "dodge").Want("asking Imp")
	f.Fork().GM(actions.Remove{Target: "Aria"}).Want("asking nobody", "up Bram")
}

func TestAQuestionFromSomeoneWhoHasLeftIsDropped(t *testing.T) {
	ghost := func(g *toy, s *rules.Step, d rules.Deed) error {
		g.Skip(s, d.Actor)
		s.Put(state.Question{Attacker: 99, Defender: d.Targets[0].ID, Kind: state.Melee})
		return nil
	}
	toyFight(t, quirks{do: ghost}).Start("").Do("Aria", "attack target:Orc").Want("asking nobody", "says Up: Bram")
}

func TestAQuestionMayBePutToAThirdParty(t *testing.T) {
	guarded := func(g *toy, s *rules.Step, d rules.Deed) error {
		g.Skip(s, d.Actor)
		s.Put(state.Question{Attacker: d.Actor.ID, Defender: d.Targets[0].ID, Asked: s.State.Combatants[1].ID, Kind: state.Melee})
		return nil
	}
	f := toyFight(t, quirks{do: guarded}).Start("").Do("Aria", "attack target:Orc").Want("asking Bram", "pings Bram").Refuse("Orc", "dodge", "Bram")
	f.Fork().Do("Bram", "dodge").Want("says Bram answers", "Orc hp 10")
	f.Fork().Do("Bram", "take-hit").Want("Orc hp 7", "Bram hp 10")
	f.Fork().GM(actions.Remove{Target: "Bram"}).Want("asking nobody", "Orc hp 7")
}

func TestSkipSpendsItsOwnCombatantsTurn(t *testing.T) {
	stun := func(g *toy, s *rules.Step, d rules.Deed) error {
		g.Skip(s, d.Targets[0])
		return nil
	}
	enginetest.Turns(toyFight(t, quirks{do: stun}).Start("").Do("Aria", "attack target:Bram"), "Aria", "Orc", "Imp", "Aria", "Bram")
}

// forgetful takes turns by a list of its own, with no regard to who is down and no call to BeginTurn.
var forgetful = quirks{
	up: func(g *toy, f *rules.Fight) []*state.Combatant {
		return f.State.Combatants[len(g.Heard):min(len(g.Heard)+1, len(f.State.Combatants))]
	},
	skip: func(g *toy, _ *rules.Step, c *state.Combatant) { g.Heard = append(g.Heard, c.Name) },
	advance: func(g *toy, s *rules.Step) bool {
		if len(g.Heard) < len(s.State.Combatants) {
			return true
		}
		g.Heard = nil
		return false
	},
}

func TestSomeoneWhoIsDownIsNeverUp(t *testing.T) {
	enginetest.Turns(toyFight(t, forgetful).Start("").GM(actions.Adjust{Target: "Bram", Amount: "99"}), "Aria", "Orc", "Imp", "Aria")
	stuck := forgetful
	stuck.skip = func(*toy, *rules.Step, *state.Combatant) {}
	fails(t, toyFight(t, stuck).Start(""), rulestest.GM, actions.Adjust{Target: "Aria", Amount: "99"}, "cannot act")
}

func TestButtonsGoStaleEvenIfAGameNeverBeginsATurn(t *testing.T) {
	f := toyFight(t, forgetful).Start("")
	old := play.TypedDeed{Verb: rules.Wait, Moment: f.Moment()}
	enginetest.Turns(f.Apply("Aria", old), "Bram", "Orc", "Imp").Want("up Aria").Deny("Aria", old, "moment has passed")
}

func TestDefineNamesWhatAGameLacks(t *testing.T) {
	without := func(name state.VerbName) func(*rules.System) {
		return func(sys *rules.System) {
			sys.Verbs = slices.DeleteFunc(sys.Verbs, func(v rules.Verb) bool { return v.Name == name })
		}
	}
	for want, spoil := range map[string]func(*rules.System){
		"Vital pool":     func(sys *rules.System) { sys.Fields[0].Vital = false },
		"must be a pool": func(sys *rules.System) { sys.Fields[1].Vital = true },
		"verb attack":    without(rules.Attack),
		"verb wait":      without(rules.Wait),
		"stands twice":   func(sys *rules.System) { sys.Fields = append(sys.Fields, sys.Fields[1]) },
		"NewGame":        func(sys *rules.System) { sys.NewGame = nil },
		"no When":        func(sys *rules.System) { sys.Verbs[2].When = 0 },
		"no Values":      func(sys *rules.System) { sys.Rules = []rules.Rule{{Name: "odd"}} },
		"built-in Rat":   func(sys *rules.System) { sys.Foes = []sheet.Character{{Name: "Rat", Stats: "tail=1"}} },
	} {
		sys := toySystem(quirks{})
		spoil(&sys)
		_, err := rules.New(sys)
		enginetest.Contains(t, fmt.Sprint(err), want)
	}
}

func panics(t *testing.T, want string, do func()) {
	t.Helper()
	defer func() { enginetest.Contains(t, fmt.Sprint(recover()), want) }()
	do()
}

func TestReadingAnUndeclaredStatNamesIt(t *testing.T) {
	f := toyFight(t, quirks{})
	panics(t, `Toy reads the stat "grit"`, func() { f.Int(f.Who("Aria"), "grit") })
}

func TestADryRunRefusesTheDiceThatResolveDoes(t *testing.T) {
	rolling := func(notation string) quirks {
		return quirks{do: func(_ *toy, s *rules.Step, _ rules.Deed) error { s.Dice(notation); return nil }}
	}
	for want, f := range map[string]*rulestest.Table{
		"cannot be rolled": toyFight(t, rolling("banana")).Start(""),
		"does not fit":     toyFight(t, rolling("1d6")).Start("").GM(actions.LoadDice{Faces: "20"}),
	} {
		if by, attack := f.Act("Aria", "attack"); play.DryRun(f.Deny(by, attack, want).Fight, by, attack) == nil {
			t.Errorf("allowed, although it %s", want)
		}
	}
}

func TestHooksHearOfEachTurnAndRoundInOrder(t *testing.T) {
	f := toyFight(t, quirks{}).Start("").Want("says <round 1>\n<Aria>").GM(actions.Adjust{Target: "Bram", Amount: "99"})
	f.Do("Aria", "wait").Want("says </Aria>\n<Bram>\n</Bram>\n<Orc>").Do("Orc", "wait")
	f.Do("Imp", "wait").Want("says </Imp>\n</round 1>", "says <round 2>\n<Aria>")
}

func TestAnEffectKnowsItsSource(t *testing.T) {
	charm := func(_ *toy, s *rules.Step, d rules.Deed) error {
		e, _ := d.Actor.Entry("Charm")
		s.ApplyEffect(d.Targets[0], e)
		return nil
	}
	f := toyFight(t, quirks{do: charm}).Start("").Do("Aria", "attack target:Bram").GM(enginetest.Effect("Orc", "Hexed", "", 0))
	if got := f.Who("Bram").Effects[0].Source; got != f.Who("Aria").ID || f.Who("Orc").Effects[0].Source != 0 {
		t.Errorf("the charm's source is %d", got)
	}
}

func TestAMoveReportsWhatItSpent(t *testing.T) {
	charge := func(_ *toy, s *rules.Step, d rules.Deed) error {
		journey, err := s.Travel(rules.Deed{Actor: d.Actor, Toward: d.Targets[0]}, "charges", rules.Flat(6))
		s.Note("Spent %v, rough %t.", journey.Length, journey.Rough)
		return err
	}
	f := toyFight(t, quirks{do: charge}).Start("")
	f.Fork().Do("Aria", "attack target:Orc").Want("says Spent 6, rough false")
	enginetest.Lay(f, "A.~.O").Do("Aria", "attack target:Orc").Want("says Spent 4, rough true", "Aria at D1")
}
