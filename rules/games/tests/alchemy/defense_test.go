package alchemy_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// guarded has Hero up against a Foe of AC 10 who may both dodge and parry, and is asked.
func guarded(t *testing.T, arms ...string) *rulestest.Table {
	t.Helper()
	return heroUp(t, "level=5", "ac=10 dex=3 dodge-feat=1", arms...).Set("dodge", "on").Set("parry", "on").Order("Foe", state.AskFirst)
}

// graze hits by exactly 1.
func graze(table *rulestest.Table) *rulestest.Table { return table.Do("Hero", "attack target:Foe", 11) }

func TestDodgeAndParryAreOptionalRules(t *testing.T) {
	heroUp(t, "", "ac=10 dex=3 dodge-feat=1", sword).Do("Hero", "attack target:Foe", 11, 5).Want("Foe hp 195")
	graze(guarded(t, sword).Set("dodge", "off")).Refuse("Foe", "dodge", "rule dodge is off")
	graze(guarded(t, sword).Set("parry", "off")).Refuse("Foe", "parry", "rule parry is off")
}

func TestDodgingNeedsDexOfAtLeast3(t *testing.T) {
	graze(guarded(t, sword).GM(effect("Foe", "dex=-1"))).Refuse("Foe", "dodge", "dex of 3")
}

func TestDodgingNeedsTheFeat(t *testing.T) {
	graze(guarded(t, sword).GM(set("Foe", "dodge-feat=0"))).Refuse("Foe", "dodge", "feat")
}

func TestOnlyAHitByExactly1MayBeAnswered(t *testing.T) {
	table := guarded(t, sword)
	table.Fork().Do("Hero", "attack target:Foe", 10).Want("asking nobody")
	table.Fork().Do("Hero", "attack target:Foe", 12, 5).Want("asking nobody", "Foe hp 195")
	graze(table).Want("asking Foe").Do("Foe", "take-hit", 5).Want("Foe hp 195")
}

func TestADodgeMustBeat10PlusHalfTheAttackersLevel(t *testing.T) {
	table := graze(guarded(t, sword))
	table.Fork().Do("Foe", "dodge", 10).Want("says Dodge 13 vs 12", "Foe hp 200", "up Foe")
	table.Fork().Do("Foe", "dodge", 9, 5).Want("asking nobody", "Foe hp 195")
}

func TestAParryAddsTheWeaponsSkillAgainstTheSameNumber(t *testing.T) {
	table := seat(t, "", "level=5", sword+" skill=4").Set("parry", "on").Order("Hero", state.AskFirst).Start("", 1, 20).
		Do("Foe", "attack target:Hero with:unarmed", 11)
	table.Fork().Do("Hero", "parry", 9).Want("says Parry 13 vs 12", "Hero hp 200")
	table.Fork().Do("Hero", "parry", 8, 3).Want("asking nobody", "Hero hp 197")
}

func TestParryingNeedsAMeleeWeaponInHand(t *testing.T) {
	for _, arms := range [][]string{nil, {bow, sword}} {
		seat(t, "ac=10 dex=3 dodge-feat=1", "", arms...).Set("dodge", "on").Set("parry", "on").Order("Hero", state.AskFirst).Start("", 1, 20).
			Do("Foe", "attack target:Hero", 11).Refuse("Hero", "parry", "melee weapon")
	}
}

func TestRangedAttacksAndAlchemyMayBeDodgedButNotParried(t *testing.T) {
	for _, line := range []string{"attack target:Foe", "cast spell:Touch target:Foe"} {
		guarded(t, bow, "spell Touch: damage=1d6").Do("Hero", line, 11).Refuse("Foe", "parry", "melee attack").Do("Foe", "dodge", 20).Want("says dodged")
	}
}

func TestAutoRollsTheBetterDefenseAndParryOnATie(t *testing.T) {
	for skill, says := range map[string]string{"2": "dodged", "3": "parried"} {
		seat(t, "ac=10 dex=3 dodge-feat=1", "", sword+" skill="+skill).Set("dodge", "on").Set("parry", "on").Start("", 1, 20).
			Do("Foe", "attack target:Hero", 11, 20).Want("says " + says)
	}
}

func TestAHitLandsOnceItsDefensesAreGone(t *testing.T) {
	graze(guarded(t, sword)).Set("dodge", "off").Want("asking Foe").GM(play.SetRule{Name: "parry", Value: "off"}, 5).Want("Foe hp 195", "asking nobody")
}

// A probe gives set faces, then 1s, and notes the first die that it had no face for.
type probe struct {
	faces   []int
	wanting int
}

func (p *probe) Roll(sides int) dice.Die {
	if len(p.faces) > 0 {
		face := p.faces[0]
		p.faces = p.faces[1:]
		return dice.Die{Face: face}
	} else if p.wanting == 0 {
		p.wanting = sides
	}
	return dice.Die{Face: 1}
}

// avoids plays an answer out over all faces. More on a die never hurts, so a roll that succeeds on 1s needs no deeper look.
func avoids(t *testing.T, table *rulestest.Table, answer play.TypedDeed, faces ...int) (chance float64) {
	t.Helper()
	p := &probe{faces: faces}
	out, err := play.Resolve(system, table.Encounter, "Hero", answer, p, table.Now)
	if err != nil {
		t.Fatal(err)
	} else if out.Int(out.State.Combatants[0], sheet.HP) == 200 {
		return 1
	}
	for face := range p.wanting {
		chance += avoids(t, table, answer, append(slices.Clip(faces), face+1)...) / float64(p.wanting)
	}
	return chance
}

func TestTheChanceOnEachButtonIsThatOfTheResolution(t *testing.T) {
	for _, hero := range []string{"level=1", "level=10", "level=20", "level=30"} {
		for _, foe := range []string{"level=1", "level=19", "level=61"} {
			table := seat(t, "ac=10 dex=3 dodge-feat=1", "", sword+" skill=9").Set("unarmed", "1").Set("dodge", "on").Set("parry", "on").
				Order("Hero", state.AskFirst).Start("", 1, 20).Do("Foe", "attack target:Hero with:unarmed", 11).GM(set("Hero", hero)).GM(set("Foe", foe))
			for _, o := range view.NewPrompt(table.Fight, table.Public()).Options[:2] {
				if got := avoids(t, table, play.TypedDeed{Verb: o.Verb}); math.Abs(got-o.Chance) > 1e-8 {
					t.Errorf("%s against %s: %s has the chance %v, and shows %v", hero, foe, o.Verb, got, o.Chance)
				}
			}
		}
	}
}

func TestASpellThatTheFirstReleaseLeftWaitingIsAnswered(t *testing.T) {
	table := guarded(t, spell).Do("Hero", "cast spell:Spikes target:Foe", 11).Want("asking Foe")
	var stored map[string]json.RawMessage
	if err := json.Unmarshal(table.State.Game, &stored); err != nil {
		t.Fatal(err)
	}
	delete(stored, "landing") // it kept only the spell's dice
	stored["hit"] = json.RawMessage(`{"by":1,"damage":"1d100"}`)
	table.State.Game, _ = json.Marshal(stored)
	table.Fork().Do("Foe", "take-hit", 5).Want("Foe hp 195", "up Foe")
	table.Fork().Do("Foe", "dodge", 20).Want("Foe hp 200", "up Foe")
}
