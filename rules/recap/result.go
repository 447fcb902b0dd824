package recap

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A result is what one attempt did to one target.
type result struct {
	target  string
	label   string // of the doer's roll
	named   bool   // no headline says what that was for
	attack  bool   // whatever the game calls its verdicts
	verdict string
	defense string // the verdict of the target's roll
	amount  int
	pool    *state.PoolChange // the last that it moved
	fell    bool
	dated   bool // the pool moved again later in the round
}

var margins = regexp.MustCompile(` \(.*\)| by \d+$`)

// plainVerdict drops a verdict's working: "hit by 3", "miss (a tie)".
func plainVerdict(verdict string) string { return margins.ReplaceAllString(verdict, "") }

func isCritical(verdict string) bool { return strings.Contains(verdict, "critical") }

func (r *result) hit() bool    { return slices.Contains(strings.Fields(r.verdict), "hit") }
func (r *result) missed() bool { return firstWord(r.verdict) == "miss" }

func hasFallen(r *result) bool { return r.fell }

// text is the result in Markdown, on the line of who.
func (r *result) text(who string) string {
	verdict := markdown.Escape(r.verdict)
	if r.pool != nil {
		verdict = strings.TrimPrefix(verdict, "would ")
	}
	if isCritical(r.verdict) {
		verdict = "💥 **" + verdict + "**"
	}
	if r.named {
		verdict = markdown.Escape(r.label) + ": " + verdict
	}
	outcome, size := cmp.Or(markdown.Escape(r.defense), verdict), strconv.Itoa(max(r.amount, -r.amount))
	after := func(text string) string { return strings.TrimPrefix(outcome+", "+text, ", ") }
	switch {
	case r.pool == nil:
	case r.amount > 0 && r.target == who:
		outcome = after("regains " + size)
	case r.amount > 0:
		outcome = after("heals " + size)
	case r.target == who:
		outcome = after("takes " + size)
	case r.attack && r.verdict == "" && strings.HasSuffix(r.defense, " failure"): // only the defender rolls
		outcome = "hit for " + size
	case r.hit(), r.attack && r.verdict != "" && r.defense == "" && !r.missed():
		outcome = verdict + " for " + size
	default:
		outcome = after(size + " damage")
	}
	if r.fell {
		outcome += " 💀"
	}
	return outcome
}

// tellResults lists results by target, and a crowd that fared alike once. Those on the implied one, whom the clause has named, come with no name.
func tellResults(results []*result, who, implied string) string {
	var targets, parts []string
	on := map[string][]*result{}
	for _, r := range results {
		target := cmp.Or(r.target, implied)
		if on[target] == nil {
			targets = append(targets, target)
		}
		on[target] = append(on[target], r)
	}
	unnamed := func(target string) bool { return target == implied || target == who }
	texts := map[string]string{}
	for _, target := range targets {
		texts[target] = strings.Join(counted(listed(on[target], who)), ", ") + remaining(on[target])
	}
	for i, target := range targets {
		text, named := texts[target], slices.ContainsFunc(targets[:i], func(earlier string) bool { return !unnamed(earlier) })
		alike := kinOf(target, lists.Only(targets, func(other string) bool { return texts[other] == text && !unnamed(other) }))
		switch {
		case target != who && text == "fails" && on[target][0].defense == text: // or it would read as if the power had
			parts = append(parts, markdown.Escape(target)+" "+text)
		case unnamed(target) && (target != who || !named):
			parts = append(parts, text)
		case target == who: // or it would read as the last target's
			parts = append(parts, markdown.Escape(target)+" "+text)
		case len(alike) < crowd:
			parts = append(parts, markdown.Escape(target)+" "+beforeFigure("takes ", text))
		case alike[0] == target:
			parts = append(parts, markdown.Escape(groupName(alike))+" each "+beforeFigure("take ", text))
		}
	}
	return strings.Join(parts, "; ")
}

// beforeFigure keeps a figure from being read as the number of the name before it.
func beforeFigure(verb, text string) string {
	if strings.IndexFunc(text, unicode.IsDigit) == 0 {
		return verb + text
	}
	return text
}

// listed gives each of a few results in turn. Of many, it adds up the hits and sorts the rest, to be counted.
func listed(results []*result, who string) []string {
	const few = 6
	text := func(r *result) string { return r.text(who) }
	harms := func(r *result) bool { return r.amount < 0 }
	hits := lists.Only(results, harms)
	if len(results) <= few {
		return lists.Each(results, text)
	}
	rest := slices.Sorted(slices.Values(lists.Each(lists.Without(results, harms), text)))
	harm := lists.Each(hits, text)
	if len(hits) > 1 {
		harm = []string{summed(hits)}
	}
	if slices.ContainsFunc(hits, hasFallen) {
		return append(rest, harm...)
	}
	return append(harm, rest...)
}

func summed(hits []*result) string {
	total, criticals := 0, 0
	for _, r := range hits {
		total -= r.amount
		if isCritical(r.verdict) {
			criticals++
		}
	}
	sum := markdown.Plural(len(hits), "hit") + " for " + strconv.Itoa(total)
	if criticals > 0 {
		sum += ", 💥 **" + strconv.Itoa(criticals) + " critical**"
	}
	if slices.ContainsFunc(hits, hasFallen) {
		sum += " 💀"
	}
	return sum
}

// markDated leaves a pool's figures to its last change, as lines are not in the order of play.
func markDated(passages []*passage) {
	later := map[[2]string]bool{}
	for _, p := range slices.Backward(passages) {
		for _, r := range slices.Backward(p.results) {
			if r.pool != nil && r.amount != 0 {
				pool := [2]string{r.pool.Who, r.pool.Pool}
				r.dated, later[pool] = later[pool], true
			}
		}
	}
}

// remaining is what some results leave of one target's pool, if the reader may know.
func remaining(results []*result) string {
	for _, r := range slices.Backward(results) {
		switch {
		case r.pool == nil || r.amount == 0:
			continue
		case r.fell || r.dated || r.pool.Concealed:
			return ""
		}
		return " (" + figures(r.pool) + ")"
	}
	return ""
}

func figures(p *state.PoolChange) string {
	text := strconv.Itoa(p.To) + "/" + strconv.Itoa(p.Max)
	if p.Pool != "HP" {
		text += " " + markdown.Escape(p.Pool)
	}
	return text
}

// counted folds a run of the same words: "miss ×3".
func counted(all []string) (folded []string) {
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n] == all[0] {
			n++
		}
		text := all[0]
		if n > 1 {
			text += " ×" + strconv.Itoa(n)
		}
		folded, all = append(folded, text), all[n:]
	}
	return folded
}
