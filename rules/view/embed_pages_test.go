package view_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/internal/enginetest"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/rules/view"
)

// textOf holds a message's embeds to Discord's limits, and returns their descriptions.
func textOf(t *testing.T, page view.Page) (text string) {
	t.Helper()
	total := 0
	for _, e := range page {
		total += utf8.RuneCountInString(e.Title + e.Description)
		if e.Footer != nil {
			total += utf8.RuneCountInString(e.Footer.Text)
		}
		if e.Description == "" || !markdown.Drawn(e.Description, markdown.MaxDescription) {
			t.Fatalf("an embed is empty, or is not drawn whole: %.200s", e.Description)
		}
		text += e.Description + "\n"
	}
	if total > 6000 || len(page) > 10 {
		t.Fatalf("%d characters in %d embeds", total, len(page))
	}
	return text
}

// barrage is so many attacks by nine goblins, of which Knight falls to the last. say narrates some.
func barrage(attacks int, say func(i int) string) *state.Resolution {
	r := &state.Resolution{Number: 7, Round: 1, Kind: state.Play}
	for i := range attacks {
		by := fmt.Sprint("Goblin ", i%9+1)
		r.Events = append(r.Events, state.Event{Kind: "headline", Text: fmt.Sprintf("%s makes attack %d.", by, i)})
		if text := say(i); text != "" {
			r.Events = append(r.Events, state.Event{Kind: "say", Text: text})
		}
		r.Events = append(r.Events, state.Event{Kind: "roll", Roll: &state.Roll{Label: "Damage", Sum: state.Rolled("1d8 (2)", 2)}},
			state.Event{Kind: "pool", Pool: &state.PoolChange{Who: "Knight", By: by, Pool: "HP", Amount: -2, Vital: true, From: i + 2, To: i, Max: 9000}},
			state.Event{Kind: "pool", Secret: true, Pool: &state.PoolChange{Who: "Shade", Pool: "HP", Amount: -1, Vital: true}})
	}
	r.Events = append(r.Events, state.Event{Kind: "down", Text: "Knight is down."})
	return r
}

func TestALongResolutionIsCutBetweenDeeds(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	r := barrage(60, func(i int) string { return strings.Repeat("*So* it goes. ", i%5*20) + fmt.Sprintf("Cry %d.", i) })
	pages, whole := view.ResolutionPages(r, f.Public(), view.NewPrompt(f.Fight, f.Public()), 10)
	if fewest := utf8.RuneCountInString(view.ResolutionCard(r, f.Public(), nil).Whole)/6000 + 1; whole != "" || len(pages) > fewest+1 {
		t.Fatalf("%d messages where %d might do, and %d bytes attached", len(pages), fewest, len(whole))
	}
	told := 0
	for n, page := range pages {
		text := textOf(t, page)
		for ; strings.Contains(text, fmt.Sprintf("Cry %d.", told)); told++ {
			enginetest.Contains(t, page[0].Title+text, fmt.Sprintf("attack %d.", told), fmt.Sprintf("→ **%d**/", told))
		}
		enginetest.Contains(t, page[len(page)-1].Footer.Text, "#7", fmt.Sprint(n+1, " of ", len(pages)))
		if strings.Contains(text, "Up: ") != (n == len(pages)-1) {
			t.Errorf("the prompt is misplaced at message %d", n)
		}
	}
	if told != 60 {
		t.Errorf("%d deeds are told in order", told)
	}
}

func TestAFloodIsSummedUpAndKeepsItsNarration(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	r := barrage(990, func(i int) string { return map[int]string{500: "Not *yet*.", 900: "||Now.||"}[i] })
	for _, most := range []int{1, 10} {
		pages, whole := view.ResolutionPages(r, f.Public(), view.NewPrompt(f.Fight, f.Public()), most)
		text := ""
		for _, page := range pages {
			text += textOf(t, page)
		}
		if len(pages) != most || strings.Count(whole, "makes attack") != 990 {
			t.Errorf("%d messages for %d, with %d attacks attached", len(pages), most, strings.Count(whole, "makes attack"))
		}
		enginetest.Contains(t, text+whole, "!Shade")
		enginetest.Contains(t, text, "attack 1.", "attack 500.**\n> Not *yet*.\n🎲", "attack 900.**\n> ||Now.||", "attack 989.", "💀 Knight is down.",
			"**Goblin 9** dealt 220 and took 0", "**Knight** dealt 0 and took 1980", "Up: ")
	}
}

func TestTheLongestNarrationIsShownWhole(t *testing.T) {
	for text, word := range map[string]string{strings.Repeat("word ", 800): "word", strings.Repeat("*ab* ", 800): "*ab*", strings.Repeat("<<<< ", 800): `\<\<\<\<`} {
		pages, whole := view.ResolutionPages(barrage(1, func(int) string { return text }), rules.Viewer{}, nil, 10)
		n := 0
		for _, page := range pages {
			n += strings.Count(textOf(t, page), word)
		}
		if whole != "" || n != 800 {
			t.Errorf("%s is shown %d times", word, n)
		}
	}
}

func TestACardIsSpreadOverEmbedsBeforeItIsCut(t *testing.T) {
	for body, cut := range map[string]bool{
		strings.Repeat("🎲 **a**\n", 400): false, strings.Repeat("`a` ", 400): false, strings.Repeat("é", 5000): false,
		strings.Repeat("🎲 **a**\n", 4000): true, strings.Repeat("🎲", 4000): true, strings.Repeat(`\\`, 4000): true,
	} {
		page, whole := view.NewCard("Title", body).Page()
		if text := textOf(t, page); (whole != "") != cut || strings.Contains(text, "attached file") != cut || !cut && strings.Count(text, "a") != strings.Count(body, "a") {
			t.Errorf("%.20q is drawn as %.200q, with %d bytes attached", body, text, len(whole))
		}
	}
}
