package view_test

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/internal/enginetest"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

func TestEscapeKeepsTextAsText(t *testing.T) {
	for text, want := range map[string]string{
		"Orc 1-4, +2 #3 > 1.5":   "Orc 1-4, +2 #3 > 1.5",
		"**a** _b_ ~~c~~ ||d||":  `\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\|`,
		"`x` [y](z) \\ <@&5>":    "\\`x\\` \\[y](z) \\\\ \\<@&5>",
		"# a\n > b\n-# c\n12. d": "\\# a\n \\> b\n\\-# c\n12\\. d",
	} {
		if got := markdown.Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestASumShowsItsWorking(t *testing.T) {
	d8 := func() *state.Sum { return state.Rolled("1d8 (5)", 5) }
	for want, sum := range map[string]*state.Sum{
		"**6**\n└ 1d8 (5) + 3 STR − 2 armor":        d8().Add("STR", 3).Add("none", 0).Add("armor", -2),
		"**7**\n└ 1d8 (5) + 2 edge *(declared)*":    d8().Declare("edge", 2),
		"**18**\n└ 1d8 (5) × 4 head − 2 soak":       d8().Times("head", 4).Add("soak", -2),
		"**24**\n└ (1d8 (5) + 1 \\*Axe) × 4 head":   d8().Add("*Axe", 1).Times("head", 4),
		"**3**\n└ (1d6 (5) + 2) ÷ 2 shaken":         state.Rolled("1d6 (5) + 2", 7).Over("shaken", 2),
		"**−2**\n└ −3 ÷ 2 half":                     state.Base("", -3).Over("half", 2),
		"**0**\n└ 1d8 (5) − 9 armor":                d8().Add("armor", -9).NotNegative(),
		"**10**\n└ 1d8 (5) + 1d8 (5)":               d8().Join(d8()),
		"**900**\n└ 900 from too many dice to list": state.Rolled(strings.Repeat("1, ", 900), 900),
		"**4**": state.Base("", 4),
	} {
		r := state.Resolution{Events: []state.Event{{Kind: "roll", Roll: &state.Roll{Label: "Damage", Sum: sum}}}}
		if got := view.ResolutionCard(&r, rules.Viewer{}, nil).Embed.Description; got != "🎲 Damage "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAResolutionShowsEveryDieThenWhoIsUp(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("_Aria_", "str=3 dex=4", "weapon Sword: damage=1d8").Foe("Ogre", "dc=12 armor=2").Start("party")
	f.Do("_Aria_", `attack target:Ogre say:"# Hah"`, 9, 5)
	embed := view.ResolutionCard(f.Last.Resolution, f.Public(), view.NewPrompt(f.Fight, f.Public())).Embed
	const want = `\_Aria\_ attacks Ogre with Sword
> \# Hah
🔹 \_Aria\_ −1 SP: 30 → **29**/30
🎲 Attack **13** vs DC **12** → **hit**
└ d20 (9) + 4 DEX
🎲 Damage **6**
└ 1d8 (5) + 3 STR − 2 armor
🩸 Ogre −6 HP: **hurt**

▶️ Up: **Ogre**
#5 · Round 1`
	if got := embed.Title + "\n" + embed.Description + "\n" + embed.Footer.Text; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestAHundredWithTheLongestNamesFitDiscord(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f, name := rulestest.New(t, g.System), strings.Repeat("*", 29)
		for i := range 40 {
			f.Apply(state.UserID(strconv.Itoa(1e18+i)), g.Join(f, name+strconv.Itoa(100+i)))
		}
		f.GM(g.Several(f, strings.Repeat("🐉_", 16), 60))
		if err := f.Try(rulestest.GM, play.Start{}, dice.Seeded(1)); err != nil {
			t.Fatal(err)
		}
		prompt, status := view.NewPrompt(f.Fight, f.Public()), view.Status(f.Fight, f.Viewer(rulestest.GM))
		for _, card := range []view.Card{view.Tracker(f.Fight), status, view.ResolutionCard(f.Last.Resolution, f.Public(), prompt), enginetest.StoryOf(f, f.Public()).Summary} {
			if title, body := utf8.RuneCountInString(card.Embed.Title), utf8.RuneCountInString(card.Embed.Description); title > 256 || body > 4096 {
				t.Errorf("a title of %d and a body of %d", title, body)
			}
		}
		if n := utf8.RuneCountInString(prompt.Content); n > markdown.MaxContent || len(prompt.Pings) == 0 {
			t.Errorf("a call of %d characters, to %v", n, prompt.Pings)
		}
		if page, whole := view.Tracker(f.Fight).Page(); whole != "" || strings.Count(textOf(t, page), "\n▫️")+strings.Count(textOf(t, page), "\n▶️")+strings.Count(textOf(t, page), "\n✔️") != 100 {
			t.Errorf("the tracker does not show everyone:\n%s", textOf(t, page))
		}
		for _, c := range f.State.Combatants {
			enginetest.Contains(t, status.Whole, "**"+markdown.Escape(c.Name)+"**")
		}
	})
}

func TestTheTrackerShowsWhoIsUpWithBars(t *testing.T) {
	f := enginetest.Turns(enginetest.InAlchemy.Start(t).GM(actions.Adjust{Target: "Aria", Amount: "1"}).GM(enginetest.InAlchemy.Fell("Orc")).GM(enginetest.Effect("Bram", "Sore", "", 0)), "Aria")
	enginetest.Contains(t, rulestest.Plain(view.Tracker(f.GM(enginetest.Daily).Fight)), "Round 1", "Up: Bram", "Time runs out <t:", "✔️ `5` Aria", "▰▰▰▰▰▱ 29/30", "▶️ `4` Bram", "Sore", "💀 `2` Orc")
	enginetest.Contains(t, rulestest.Plain(view.Tracker(f.GM(actions.End{}).Fight)), "over", "!▶️", "!✔️")
}
