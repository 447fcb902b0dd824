package forecast

import (
	"bytes"
	"context"
	"image/png"
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func says(t *testing.T, f *Forecast, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := rulestest.Plain(f.Card()); !strings.Contains(got, text) {
			t.Errorf("want %q in:\n%s", text, got)
		}
	}
}

func TestASeedGivesTheSameFiguresOnAnyNumberOfCores(t *testing.T) {
	for _, game := range matchups {
		table := fourOnFour(t, game.System, game.foe, true)
		figures := func(seed uint64, cores int) string {
			sim, err := New(table.Fight, 30, "", seed)
			must(t, err)
			file, err := sim.Run(t.Context(), NewCores(cores)).JSON()
			must(t, err)
			return string(file)
		}
		if one := figures(1, 1); one != figures(1, 5) || one == figures(2, 1) {
			t.Errorf("%s: the figures do not follow the seed alone", game.ID)
		}
	}
}

func TestAForecastBeginsAnywhereAndChangesNothing(t *testing.T) {
	fresh := func() *rulestest.Table { return duel(t, xelGame, "hp=9 reflex=20", "hp=9") }
	for name, table := range map[string]*rulestest.Table{
		"not started":  fresh(),
		"paused":       fresh().Start("", 1, 1).GM(play.Pause{}),
		"declaring":    fresh().Set("pace", "together").Start("", 1, 1).Do("Ilsa", "wait"),
		"asking":       fresh().Order("Rat", state.AskFirst).Start("", 1, 1).Do("Ilsa", "attack target:Rat", 19).Want("asking Rat"),
		"entered dice": fresh().GM(actions.LoadDice{Faces: "99 99"}),
	} {
		before := rulestest.Save(t, table.Encounter)
		f := forecastOf(t, table, 100, "")
		if f.Fights != 100 || f.Undecided > 0 || f.Wins[0].Chance == 0 || f.Wins[1].Chance == 0 || rulestest.Save(t, table.Encounter) != before {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestWhatCannotBeForecastIsRefused(t *testing.T) {
	fresh := func() *rulestest.Table { return duel(t, tarGame, "", "") }
	for want, c := range map[string]struct {
		table  *rulestest.Table
		fights int
		ambush string
	}{
		"from 1 to":           {fresh(), 0, ""},
		"to 100,000":          {fresh(), MaxFights + 1, ""},
		"needs two sides":     {rulestest.New(t, tarGame).Foe("Rat", ""), 1, ""},
		"nothing to forecast": {fresh().GM(actions.Adjust{Target: "Rat", Amount: "99"}), 1, ""},
		"has ended":           {fresh().GM(actions.End{}), 1, ""},
		"has started":         {fresh().Start("party"), 1, "foes"},
		"no side":             {fresh(), 1, "wolves"},
	} {
		if _, err := New(c.table.Fight, c.fights, c.ambush, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal that says %q", err, want)
		}
	}
}

func TestTheAmbushDecidesWhoStrikesFirst(t *testing.T) {
	table := duel(t, tarGame, "hp=1 dc=0", "hp=1 dc=0")
	says(t, forecastOf(t, table, 400, "foes"), "A hopeless fight for party", "Ilsa 9", "Real players do better than tactics")
	near(t, "the party's chance", forecastOf(t, table, 400, "party").Wins[0].Chance, 0.95, 0.03)
}

func TestRoundsCountFromTheOneUnderWay(t *testing.T) {
	table := duel(t, alchemyGame, "hp=1 senses=30", "hp=1 ac=-5").Start("", 1, 1)
	for range 120 {
		table.GM(play.NextRound{})
	}
	if f := forecastOf(t, table, 50, ""); f.Rounds.Median != 1 || f.Undecided > 0 {
		t.Errorf("%+v", f)
	}
}

func TestAFightThatCannotEndIsUndecided(t *testing.T) {
	f := forecastOf(t, duel(t, tarGame, "armor=999", "armor=999"), 3, "")
	if f.Undecided != 1 || f.Failed > 0 || f.Rounds != (Rounds{}) {
		t.Errorf("%+v", f)
	}
	says(t, f, "A stalemate", "Nobody is likely to fall")
	stalled := duel(t, xelGame, "", "").Start("", 1, 1).GM(actions.AddEffect{Target: "Ilsa, Rat", Name: "unaware"})
	near(t, "with nobody aware, undecided", forecastOf(t, stalled, 3, "").Undecided, 1, 0)
}

func TestSecretCombatantsTakePart(t *testing.T) {
	for _, orders := range []string{"", "if round 500: attack nearest"} {
		table := rulestest.New(t, tarGame).Hero("Ilsa", "hp=5")
		table.GM(actions.Add{Sheet: table.Sheet("Lurker", "hp=500"), Secret: true})
		if orders != "" {
			table.GM(actions.SetTactics{As: "Lurker", Rules: orders})
		}
		f := forecastOf(t, table, 20, "")
		near(t, "the Lurker's side's chance", f.Wins[1].Chance, 1, 0)
		says(t, f, "Secret combatants take part")
	}
}

func TestEverySideHasItsChance(t *testing.T) {
	table := duel(t, tarGame, "hp=20", "hp=20")
	table.GM(actions.Add{Sheet: table.Sheet("Wolf", "hp=20"), Side: "pack"}).GM(actions.Add{Sheet: table.Sheet("Door", "object=1"), Side: "scenery"})
	f := forecastOf(t, table, 200, "")
	if len(f.Wins) != 3 || f.Wins[2].Chance == 0 {
		t.Fatalf("%+v", f.Wins)
	}
	near(t, "their sum", f.Wins[0].Chance+f.Wins[1].Chance+f.Wins[2].Chance, 1, 1e-9)
}

func TestThePartyNeedNotKillBystandersToWin(t *testing.T) {
	table := duel(t, tarGame, "hp=999 str=50 dex=50", "hp=1")
	table.GM(actions.Add{Sheet: table.Sheet("Hostage", "hp=999 armor=99"), Side: "village"}).GM(actions.SetTactics{As: "Hostage", Rules: "wait"})
	for _, fight := range []*rulestest.Table{table, table.Fork().Start("party")} {
		f := forecastOf(t, fight, 20, "")
		if f.Wins[0].Chance != 1 || !slices.Contains(f.Cautions(), "Left out, as they only stand by: Hostage.") {
			t.Errorf("%+v, and %q", f.Wins, f.Cautions())
		}
	}
}

func TestAFallCountsEvenIfItIsHealed(t *testing.T) {
	table := rulestest.New(t, tarGame).Hero("Ilsa", "hp=1 dc=0").Hero("Cleric", "hp=999 dex=50 str=999", "spell Mend: heal=1").Foe("Rat", "dex=50")
	table.GM(actions.SetTactics{As: "Rat", Rules: "if round 1: attack Ilsa; wait"}).GM(actions.SetTactics{As: "Ilsa", Rules: "wait"})
	table.GM(actions.SetTactics{As: "Cleric", Rules: "if Ilsa is down: cast Mend on Ilsa; attack Rat"})
	f := forecastOf(t, table, 200, "foes")
	near(t, "Ilsa's chance to fall", f.Falls[0].Chance, 0.95, 0.04)
	says(t, f, "An easy fight")
}

func TestOneFightsFaultSpoilsNoOther(t *testing.T) {
	for want, fault := range map[string]func(*state.Combatant) rules.Choice{
		"failed to play out":   func(*state.Combatant) rules.Choice { panic("a fault in the game") },
		"cannot attack itself": func(c *state.Combatant) rules.Choice { return rules.Choice{Verb: rules.Attack, Target: c.ID} },
	} {
		table := scriptedDuel(t, func(f *rules.Fight, c *state.Combatant, src dice.Source) rules.Choice {
			if src.Roll(4).Face == 1 {
				return fault(c)
			}
			return f.LegalFor(c, rules.Attack)[0]
		})
		f := forecastOf(t, table, 400, "")
		near(t, "undecided", f.Undecided, 0.26, 0.06)
		near(t, "failed", float64(f.Failed)/400, f.Undecided, 0)
		says(t, f, want)
	}
}

func TestAStopHoldsWithinOneFight(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	const twoFights = 2 * 2 * maxRounds
	turns := 0
	table := scriptedDuel(t, func(*rules.Fight, *state.Combatant, dice.Source) rules.Choice {
		turns++
		if turns == twoFights+5 {
			stop()
		}
		return rules.Choice{Verb: rules.Wait}
	})
	sim, err := New(table.Fight, 2000, "", 1)
	must(t, err)
	says(t, sim.Run(ctx, NewCores(1)), "Time ran out after 2 of 2,000 fights")
	near(t, "turns played", float64(turns), twoFights+5, 0)
}

func TestTheChartOfACrowdStillFitsAPhone(t *testing.T) {
	table := rulestest.New(t, tarGame).Hero("王小明 the Very Long Named", "hp=1")
	for _, side := range strings.Fields("ants bats cats dogs eels frogs geese hens") {
		table.GM(actions.Add{Sheet: table.Sheet("Beast", "hp=1"), Side: side, Count: new(12)})
	}
	f := forecastOf(t, table, 2, "")
	file, err := f.Chart()
	must(t, err)
	picture, err := png.DecodeConfig(bytes.NewReader(file))
	must(t, err)
	if picture.Height > picture.Width {
		t.Errorf("the chart is %d × %d", picture.Width, picture.Height)
	}
	says(t, f, " more.")
}
