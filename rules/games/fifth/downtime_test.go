package fifth_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/downtime"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

func TestUndoingASpellThatWasCastAgainBringsBackTheEarlierOne(t *testing.T) {
	ilsa := rulestest.New(t, sys).Sheet("Ilsa", "class=wizard level=3", "spell Mage Armor")
	find := func(state.SheetRef) (sheet.Sheet, bool) { return ilsa, true }
	apply := func(r *state.Resolution) {
		for _, change := range r.Sheets {
			ilsa, _ = sys.Amend(ilsa, change)
		}
	}
	cast := func() state.Deeds {
		f, err := downtime.Gather(sys, []actions.PartyMember{{Owner: "Ilsa", Sheet: ilsa}}, []state.UserID{rulestest.GM}, nil)
		if err != nil {
			t.Fatal(err)
		}
		r, err := downtime.Resolve(f, "Ilsa", play.TypedDeed{Verb: rules.Cast, Args: state.Args{rules.SpellOption: "Mage Armor"}}, dice.Seeded(1))
		if err != nil {
			t.Fatal(err)
		}
		apply(r)
		return downtime.Record(state.Deeds{}, sys, state.PartyDeed{}, r, find)
	}
	cast()
	ilsa = ilsa.AfterRounds(600)
	earlier := ilsa.Effects
	undo, _ := downtime.Undo(cast(), 0)
	later := ilsa.Effects
	if apply(undo.Resolve(sys, find)); len(earlier) != 1 || !slices.Equal(ilsa.Effects, earlier) {
		t.Errorf("undo leaves %v, want %v", ilsa.Effects, earlier)
	}
	redo, _ := downtime.Redo(undo.After)
	if apply(redo.Resolve(sys, find)); slices.Equal(later, earlier) || !slices.Equal(ilsa.Effects, later) {
		t.Errorf("redo leaves %v, want %v", ilsa.Effects, later)
	}
}

func TestAnAbolethsVictimIsHealedOnlyByARestInWater(t *testing.T) {
	table := rulestest.New(t, sys).Foe("Eel", "", `weapon Slime: from="Sliming blow" attack=5 damage=1`).Hero("Ilsa", "hp=50 ac=10").Start("", 20, 1)
	ilsa := table.Do("Eel", bash, 15).Sheet("Ilsa", "hp=9/50")
	apply := func(changes []state.SheetChange) {
		for _, change := range changes {
			ilsa, _ = sys.Amend(ilsa, change)
		}
	}
	rested := func() int {
		now, _, _ := sys.Rest(ilsa, sheet.LongRest, 0, dice.Seeded(1))
		return sys.Base(now, sheet.HP).N
	}
	apply(rules.EffectChanges(state.SheetRef{}, nil, table.LastingEffects(table.Who("Ilsa"))))
	dry := rested()
	f, err := downtime.Gather(sys, []actions.PartyMember{{Owner: "Ilsa", Sheet: ilsa}}, []state.UserID{rulestest.GM}, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := downtime.Resolve(f, "Ilsa", play.TypedDeed{Verb: "soak"}, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	if apply(r.Sheets); dry != 9 || rested() != 50 {
		t.Errorf("a rest leaves %d hit points, and one in water %d", dry, rested())
	}
	rulestest.New(t, sys).Apply("Ilsa", actions.Join{Sheet: ilsa, Own: true}).Foe("Eel", "").Start("", 20, 1).Want("Ilsa is Slimy skin", "Ilsa is not Soaking")
}

func TestAShortEffectFromOneFoeDoesNotEndALongOneFromAnother(t *testing.T) {
	for _, second := range []string{"Sting", "Fang"} {
		table := rulestest.New(t, sys).Hero("Ilsa", "hp=50 ac=10").
			Foe("Wasp", "", "weapon Sting: attack=5 damage=1 effect=poisoned rounds=5000").
			Foe("Asp", "", "weapon "+second+": attack=5 damage=1 effect=poisoned rounds=600").Start("", 1, 20, 10)
		table.Do("Wasp", bash, 15).Do("Asp", bash, 15)
		var ilsa sheet.Sheet
		for _, change := range rules.EffectChanges(state.SheetRef{}, nil, table.LastingEffects(table.Who("Ilsa"))) {
			ilsa, _ = sys.Amend(ilsa, change)
		}
		if left := ilsa.AfterRounds(600).Effects; len(left) != 1 {
			t.Errorf("with a %s, an hour later %v is left of %v", second, left, ilsa.Effects)
		}
	}
}

func TestALevelIsAnnouncedWithThePoolsThatItRaises(t *testing.T) {
	table := rulestest.New(t, sys)
	told := strings.Join(sys.Differences(table.Sheet("Odo", "class=wizard level=6"), table.Sheet("Odo", "class=wizard level=7")), ", ")
	for _, want := range []string{"level 6 → 7", "HP 26 → 30", "L4 slots 0 → 1"} {
		if !strings.Contains(told, want) {
			t.Errorf("%q lacks %q", told, want)
		}
	}
}

func TestAPotionGivenAsLootIsUsedUp(t *testing.T) {
	odo := rulestest.New(t, sys).Sheet("Odo", "")
	for name, count := range map[string]int{"Potion of Healing": 1, "Potion of Speed": 1, "Wand of Web": 0} {
		given, err := sys.Give(odo, "item", name, "")
		if e, _ := given.Entry(name); err != nil || e.Int(sheet.Count) != count {
			t.Errorf("%s: got %+v, %v", name, e, err)
		}
	}
	for name, kind := range map[string]string{"Potion of Healing": "gear", "Ring of Protection": "item"} {
		given, err := sys.Give(odo, kind, name, "")
		if e, _ := given.Entry(name); err != nil || e.From != name {
			t.Errorf("%s as %s is not the library's: got %+v, %v", name, kind, e, err)
		}
	}
}

// afterFight is a sheet with the effects that Ilsa would keep.
func afterFight(table *rulestest.Table, was sheet.Sheet) sheet.Sheet {
	return amended(was, rules.EffectChanges(state.SheetRef{}, nil, table.LastingEffects(table.Who("Ilsa"))))
}

func amended(was sheet.Sheet, changes []state.SheetChange) sheet.Sheet {
	for _, change := range changes {
		if change.Sheet.Name != "Bram" {
			was, _ = sys.Amend(was, change)
		}
	}
	return was
}

// castOn has Bram cast a spell on Ilsa between fights.
func castOn(t *testing.T, ilsa sheet.Sheet, spell string) sheet.Sheet {
	t.Helper()
	bram := rulestest.New(t, sys).Sheet("Bram", "class=cleric level=9", "spell "+spell)
	f, err := downtime.Gather(sys, []actions.PartyMember{{Owner: "Ilsa", Sheet: ilsa}, {Owner: "Bram", Sheet: bram}}, []state.UserID{rulestest.GM}, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := downtime.Resolve(f, "Bram", play.TypedDeed{Verb: rules.Cast, Args: state.Args{rules.SpellOption: spell, rules.Target: "Ilsa"}}, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	return amended(ilsa, r.Sheets)
}

func TestASpellBetweenFightsDoesNotDrainItsTargetAgain(t *testing.T) {
	table := beset(t, "", `weapon Touch: attack=5 damage=5 type=necrotic`, `trait Drains life: from="Drains life" save=con/30 with=Touch`).Do("Beast", bash, 15, 1)
	ilsa := afterFight(table.Want("says maximum falls by 5"), table.Sheet("Ilsa", "hp=55/60"))
	if hp := sys.Base(castOn(t, ilsa, "Death Ward"), sheet.HP); len(ilsa.Effects) != 1 || hp.N != 55 {
		t.Errorf("under %v, it leaves %v", ilsa.Effects, hp)
	}
}

func TestStoneOutlastsTheFightUntilItIsCured(t *testing.T) {
	table := beset(t, "", `trait Petrifying Gaze: from="Petrifying Gaze" save=con/14 feet=30 amount=5`).Do("Beast", "wait", 1).Want("Ilsa is petrified")
	ilsa := afterFight(table, table.Sheet("Ilsa", "hp=60"))
	rested, _, _ := sys.Rest(ilsa, sheet.LongRest, 0, dice.Seeded(1))
	if roster := view.PoolsText(sys, rested); !strings.Contains(roster, "petrified") {
		t.Errorf("the roster has %q", roster)
	}
	if cured := castOn(t, rested, "Greater Restoration"); len(rested.Effects) != 1 || len(cured.Effects) != 0 {
		t.Errorf("a rest leaves %v, and the cure %v", rested.Effects, cured.Effects)
	}
}

// A camp is a party between fights.
type camp []actions.PartyMember

func (c camp) gather(t *testing.T) *rules.Fight {
	t.Helper()
	f, err := downtime.Gather(sys, c, []state.UserID{rulestest.GM}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (c camp) do(t *testing.T, by state.UserID, a play.Action) {
	t.Helper()
	r, err := downtime.Resolve(c.gather(t), by, a, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range r.Sheets {
		i := slices.IndexFunc(c, func(m actions.PartyMember) bool { return m.Owner == change.Sheet.Owner })
		c[i].Sheet, _ = sys.Amend(c[i].Sheet, change)
	}
}

func (c camp) cast(t *testing.T, by state.UserID, spell string) {
	t.Helper()
	c.do(t, by, play.TypedDeed{Verb: rules.Cast, Args: state.Args{rules.SpellOption: spell, rules.Target: "Ilsa"}})
}

// aided has Ilsa under Bram's Aid and Death Ward.
func aided(t *testing.T) camp {
	t.Helper()
	maker := rulestest.New(t, sys)
	c := camp{{Owner: "Ilsa", Sheet: maker.Sheet("Ilsa", "hp=20")},
		{Owner: "Bram", Sheet: maker.Sheet("Bram", "class=cleric level=9", "spell Aid", "spell Death Ward")},
		{Owner: "Fen", Sheet: maker.Sheet("Fen", "class=druid level=3", "spell Longstrider")}}
	c.cast(t, "Bram", "Aid")
	c.cast(t, "Bram", "Death Ward")
	return c
}

func TestASpellBetweenFightsLeavesThoseOfOthersAsTheyWere(t *testing.T) {
	c := aided(t)
	was := c[0].Sheet.Effects
	c.cast(t, "Fen", "Longstrider")
	if now := c[0].Sheet.Effects; len(now) != 3 || !slices.Contains(now, was[0]) || !slices.Contains(now, was[1]) {
		t.Errorf("%v became %v", was, now)
	}
}

func TestDamageBetweenFightsUsesUpAWardAndLeavesTheAidedStanding(t *testing.T) {
	c := aided(t)
	c.do(t, rulestest.GM, hurt("Ilsa", "30"))
	f := c.gather(t)
	if ilsa := f.State.Combatants[0]; ilsa.Down || ilsa.Stats[sheet.HP].N != 1 || f.HasEffect(ilsa, "Death Ward") {
		t.Errorf("Ilsa has %v under %v", ilsa.Stats[sheet.HP], state.Marks(ilsa))
	}
}

func TestACastingBetweenFightsTellsNothingOfAFight(t *testing.T) {
	c := camp{{Owner: "Ilsa", Sheet: rulestest.New(t, sys).Sheet("Ilsa", "class=wizard level=1", "spell Find Familiar")}}
	r, err := downtime.Resolve(c.gather(t), "Ilsa", play.TypedDeed{Verb: rules.Cast, Args: state.Args{rules.SpellOption: "Find"}}, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	if title, body := view.ResolutionText(r); !strings.Contains(title, "Find Familiar") || strings.Contains(body, "initiative") || strings.Contains(body, "beforehand") {
		t.Errorf("got %s: %s", title, body)
	}
}

func TestAPotionOfAnHourWorksBetweenFights(t *testing.T) {
	use := func(item string) sheet.Sheet {
		ilsa, err := sys.Give(rulestest.New(t, sys).Sheet("Ilsa", ""), "item", item, "")
		if err != nil {
			t.Fatal(err)
		}
		c := camp{{Owner: "Ilsa", Sheet: ilsa}}
		c.do(t, "Ilsa", play.TypedDeed{Verb: rules.Use, Args: state.Args{rules.What: item}})
		return c[0].Sheet
	}
	for _, name := range []string{"Hill Giant Strength", "Storm Giant Strength", "Growth", "Diminution", "Invisibility", "Gaseous Form", "Flying"} {
		now := use("Potion of " + name)
		if e, _ := now.Entry("Potion of " + name); e.Int(sheet.Count) != 0 || len(now.Effects) == 0 {
			t.Errorf("%s leaves %d, and %v", name, e.Int(sheet.Count), now.Effects)
		}
	}
}
