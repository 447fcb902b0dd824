package markdown_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"riposte/rules/markdown"
)

func TestNarrationKeepsEmphasisSpoilersAndParagraphs(t *testing.T) {
	for _, text := range []string{
		"*She sets her feet.* The rain falls.", "She **lunges**.", "***Now!***", "**a *b***", "*a **b** c*", "***a** b*", "***a* b**",
		"_a_ __b__ ~~c~~ ||d *e*||", "One.\nTwo.\n\nThree.", `\*not this\*`, "See https://example.com/a_b_c.",
	} {
		want := "> " + strings.ReplaceAll(text, "\n", "\n> ")
		if got := markdown.Narration(text); got != want {
			t.Errorf("Narration(%q) = %q", text, got)
		}
	}
}

func TestNarrationIsOtherwisePlain(t *testing.T) {
	for text, want := range map[string]string{
		"<@1> <@&2> <t:3:R> </join:4>":     `\<@1> \<@&2> \<t:3:R> \</join:4>`,
		"[safe](https://example.com)":      `\[safe](https://example.com)`,
		`\\[safe](x)`:                      `\\\[safe](x)`,
		"https://example.com<t:3>":         `https://example.com \<t:3>`,
		"# a\n-# b\n>>> c\n  ## d":         "\\# a\n> \\-# b\n> \\>>> c\n> \\## d",
		"|| spaced||":                      "||spaced||",
		"**# a**":                          `**\# a**`,
		"*see https://example.com*<t:3>":   `*see https://example.com* \<t:3>`,
		"```\na":                           "\\`\\`\\`\n> a",
		"**a ||b ~~c":                      `\*\*a \|\|b \~\~c`,
		"*a ||b* c||":                      `*a \|\|b* c\|\|`,
		"2*3*4, 5 * 6, snake_case_name \\": `2\*3\*4, 5 \* 6, snake\_case\_name \\`,
		"||a\n\nb|| *c\nd*":                "||a||\n> \n> ||b|| *c*\n> *d*",
		"*a\n\nb*":                         "\\*a\n> \n> b\\*",
	} {
		if got := markdown.Narration(text); got != "> "+want {
			t.Errorf("Narration(%q) = %q, want %q", text, got, "> "+want)
		}
	}
}

func TestEachLineOfNarrationStandsAlone(t *testing.T) {
	pieces := []string{"*", "**", "_", "||", "~~", "`", `\`, "<@1>", "[", "# ", "-# ", "> ", "🐉", "a", "b ", " ", "\n"}
	escaped, block := regexp.MustCompile(`\\.`), regexp.MustCompile(`^> [*_|~]* *[#>-]`)
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{strings.Repeat("*", 4000), strings.Repeat("🐉", 4000), "||" + strings.Repeat("*a* ", 999) + "||", strings.Repeat("<#", 2000)}
	for range 2000 {
		var b strings.Builder
		for range random.IntN(30) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		texts = append(texts, b.String())
	}
	for _, text := range texts {
		for line := range strings.SplitSeq(markdown.Narration(text), "\n") {
			live := escaped.ReplaceAllString(line, "x")
			odd := strings.Count(live, "*")%2 + strings.Count(live, "_")%2 + strings.Count(live, "|")%4 + strings.Count(live, "~")%4
			if !strings.HasPrefix(line, "> ") || odd > 0 || block.MatchString(live) || strings.ContainsAny(live, "`<[\\") || !markdown.Drawn(line, markdown.MaxDescription) {
				t.Fatalf("%.200q has the line %.200q", text, line)
			}
		}
	}
}

func TestATextIsDrawnUpToItsLastElement(t *testing.T) {
	for _, element := range []string{"**a** ", "*a* ", "`a` ", "~~a~~ ", "||a|| ", "<@1> ", "🎲", "▶️", "> a\n", "- a\n", "https://a.b ", ":dragon: "} {
		full := strings.Repeat(element, markdown.MaxElements)
		if !markdown.Drawn(full, 4096) || markdown.Drawn(full+element, 4096) || !markdown.Drawn(markdown.Clip(full+full, 4096, "…"), 4096) {
			t.Errorf("%q is not one element", element)
		}
	}
	if !markdown.Drawn(strings.Repeat("└ ▰▱ → − · ", 300), 4096) {
		t.Error("bars and arrows are counted as emoji")
	}
}
