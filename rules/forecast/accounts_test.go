package forecast

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/markdown"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/rules/state"
)

// diceless is a game in which every figure of a fight can be counted on paper.
const diceless = `
name: Diceless
stats: {might: 3, wounds: 0}
pools: {health: 10, mana: 4}
actions:
  attack: {target: one, deal: might}
  zap: {target: one, cost: {mana: 2}, deal: 4}
  sap: {target: one, do: [{hurt: 1, to: me, pool: mana}, {hurt: 4, to: target, pool: health}]}
  finish: {target: one, deal: 9 + 1d6}
  breathe: {heal: 2, to: me, pool: mana}
`

// scuffle has Ilsa strike first, at a Rat that deals 2.
func scuffle(t *testing.T, more, tactics string) *rulestest.Table {
	t.Helper()
	book, err := script.Load(script.Source{Name: "diceless", Data: []byte(diceless + more)}, nil)
	must(t, err)
	table := rulestest.New(t, book.System).Hero("Ilsa", "").Foe("Rat", "might=2")
	table.GM(actions.SetTactics{As: "Ilsa", Rules: tactics}).GM(actions.SetTactics{As: "Rat", Rules: "attack nearest"})
	return table.Start("", 20, 1)
}

func TestDamageAndSpendingComeOutAsOnPaper(t *testing.T) {
	for name, c := range map[string]struct {
		rules, tactics string
		says           []string
	}{
		"the last blow counts in full": {"", "attack nearest", []string{"Ilsa: 12 / 6", "Rat: 6 / 12"}},
		"armor counts for nobody": {"features: {Hide: {for: everyone, on: take-damage, add: -1}}", "attack nearest",
			[]string{"Ilsa: 10 / 4", "Rat: 4 / 10"}},
		"a ladder of wounds": {"down: wounds >= 7\nrules: {wound: {add: damage, to: wounds}}", "attack nearest",
			[]string{"Ilsa: 9 / 4", "Rat: 4 / 9"}},
		"a wound in two pools counts once": {"rules: {wound: [{hurt: damage, pool: mana}, {hurt: overflow, pool: health}]}", "attack nearest",
			[]string{"Ilsa: 15 / 8", "Rat: 8 / 15"}},
		"thorns are their bearer's": {"features: {Thorns: {for: foes, on: damaged, hurt: 1, to: attacker}}", "attack nearest",
			[]string{"Ilsa: 12 / 10", "Rat: 10 / 12"}},
		"a cost":                          {"", "zap nearest; attack nearest", []string{"Ilsa: 11 / 4", "Ilsa: mana 4 of 4"}},
		"what comes back was still spent": {"", "zap nearest; breathe", []string{"Ilsa: 12 / 6", "Ilsa: mana 6 of 4"}},
		"hurt counts what is lost":        {"", "sap nearest", []string{"Ilsa: 10 / 4", "Ilsa: mana 3 of 4"}},
	} {
		t.Run(name, func(t *testing.T) { says(t, forecastOf(t, scuffle(t, c.rules, c.tactics), 5, ""), c.says...) })
	}
}

// One blow of 9 + 1d6 ends the fight. A d6 has the variance 35/12.
func TestAMeanAndItsMarginFollowTheDice(t *testing.T) {
	dealt := forecastOf(t, scuffle(t, "", "finish nearest"), 2000, "").Damage[0].Dealt
	near(t, "the mean", dealt.Value, 12.5, 0.12)
	near(t, "its margin", dealt.Margin, 1.96*math.Sqrt(35./12/2000), 0.003)
}

func TestSlotsUsesAndStocksAreSpent(t *testing.T) {
	table := rulestest.New(t, fifthGame).Hero("Ilsa", "hp=999 dex=30 slots1=3", "spell Magic Missile:", "item Bomb: damage=1 count=2 range=60", "ability Roar: damage=1 uses=1 range=60")
	table.Foe("Ogre", "hp=9999").Foe("Imp", "hp=9999 slots1=1", "spell Magic Missile:")
	table.GM(actions.SetTactics{As: "Ilsa", Rules: "cast Magic Missile on Ogre; use Bomb on Ogre; use Roar on Ogre; wait"})
	table.GM(actions.SetTactics{As: "Ogre, Imp", Rules: "cast Magic Missile on Ilsa; wait"})
	f := forecastOf(t, table, 40, "")
	says(t, f, "Ilsa: L1 slots 3 of 3, Bomb 2 of 2, Roar 1 of 1")
	near(t, "nine darts of 1d4+1, two bombs and a roar", f.Damage[0].Dealt.Value, 9*3.5+3, 3)
	if spent := f.File().Spent; len(spent) != 1 || spent["Ilsa"].Pools["slots1"] != 3 || spent["Ilsa"].Uses["Bomb"] != 2 {
		t.Errorf("the file has %+v", spent)
	}
}

func TestSummonsCountBesideTheirSummoner(t *testing.T) {
	table := rulestest.New(t, tarGame).Hero("Ilsa", "hp=999", "spell Call: summon=Bandit uses=1").Foe("Rat", "hp=20")
	table.GM(actions.SetTactics{As: "Ilsa", Rules: "cast Call; wait"}).GM(actions.SetTactics{As: "Rat", Rules: "wait"})
	f := forecastOf(t, table, 20, "")
	if ilsa, rat := f.Damage[0], f.Damage[1]; ilsa.Dealt.Value != 0 || ilsa.Summons.Dealt != rat.Taken || rat.Taken.Value < 20 {
		t.Errorf("%+v", f.Damage)
	}
	says(t, f, "Ilsa: 0 / 0, summons ")
}

func TestWhatOneSideDealsTheOtherTakes(t *testing.T) {
	for _, game := range matchups {
		f := forecastOf(t, fourOnFour(t, game.System, game.foe, false), 20, "")
		var dealt, taken float64
		for _, d := range f.Damage {
			if d.Who.Hero {
				dealt += d.Dealt.Value + d.Summons.Dealt.Value
			} else {
				taken += d.Taken.Value
			}
		}
		if taken == 0 {
			t.Errorf("%s: the foes take nothing", game.ID)
		}
		near(t, string(game.ID)+": what the party deals", dealt, taken, 1e-9)
		says(t, f, game.foe+" ×4, each: "+amount(f.damageOf(f.bands()[0]).Dealt.Value)+" / "+amount(taken/4))
	}
}

func TestTheAnswerForAHundredFitsOneEmbed(t *testing.T) {
	table := rulestest.New(t, tarGame)
	for i := range state.MaxCombatants / 2 {
		name := fmt.Sprintf("%s%c%c", strings.Repeat("W", 29), 'a'+i/26, 'a'+i%26)
		table.Hero("H"+name, "hp=3", "weapon Club: damage=1d6 cost=1").Foe("F"+name, "hp=3")
	}
	f := forecastOf(t, table, 2, "")
	says(t, f, "and 42 more", "and 44 more")
	if card := f.Card(); card.Whole != "" || !markdown.Drawn(card.Embed.Description, markdown.MaxDescription) || len(f.File().Damage) != state.MaxCombatants {
		t.Errorf("the card is cut, or the file lacks someone:\n%s", card.Whole)
	}
}

func TestAWinIsOfTheWinnersOwnSideEvenIfNobodyWasOnIt(t *testing.T) {
	table := rulestest.New(t, tarGame).Hero("Troll", "hp=999", "weapon Claws: damage=20").Foe("Rat", "hp=1")
	table.Who("Troll").OwnSide = "wild" // it is only lent to the party
	want := map[state.Side]float64{state.PartySide: 0, state.Foes: 0, "wild": 1}
	if got := forecastOf(t, table, 20, "").File().Wins; !maps.Equal(got, want) {
		t.Errorf("the wins are %v", got)
	}
}
