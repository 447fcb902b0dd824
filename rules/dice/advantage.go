package dice

import (
	"regexp"
	"slices"
	"strings"
)

const edgeWord = `(adv|advantage|dis|disadv|disadvantage)`

var (
	// "Advantage" is also an ordinary word, so among others it counts only first, or after "with" or "at".
	edgeInComment = regexp.MustCompile(`(?:^[(# ]*|\b(?:with|at|w/) *)` + edgeWord + `\b|[ (,](adv|dis|disadv)\b`)
	joined        = regexp.MustCompile(`^[-'’]\pL`) // dis-arm
	denial        = regexp.MustCompile(`\b(?:no|not|without|w/o|if|unless)\b`)
	edgeThenSum   = regexp.MustCompile(`^` + edgeWord + ` *[-+] *(?:\d|d\d)`)
)

// An edge is what the words of a roll say of advantage. Having both cancels them.
type edge struct{ advantage, disadvantage bool }

func (e *edge) add(word string) {
	if strings.HasPrefix(word, "adv") {
		e.advantage = true
	} else {
		e.disadvantage = true
	}
}

// passEdge reads the word in "1d20 adv +5", where the sum goes on after it.
func (p *parser) passEdge(left node) {
	if p.next != 'a' && p.next != 'd' || p.depth > 0 || loneD20(left) == nil {
		return
	}
	if m := edgeThenSum.FindStringSubmatch(strings.Map(fold, p.text[p.at:])); m != nil {
		p.accept(m[1])
		p.edge.add(m[1])
		p.edgeOf = loneD20(left)
	}
}

// applyEdge gives the roll's d20 the advantage or disadvantage that its words ask for, and returns the other words.
func (p *parser) applyEdge(root node, words string) string {
	folded := strings.Map(fold, words)
	if found := edgeInComment.FindAllStringSubmatchIndex(folded, -1); found != nil && loneD20(root) != nil {
		p.edgeOf = loneD20(root)
		for _, at := range slices.Backward(found) {
			from, to := max(at[2], at[4]), max(at[3], at[5])
			if !denial.MatchString(folded[:from]) && !joined.MatchString(folded[to:]) {
				p.edge.add(folded[from:to])
				words = words[:unfold(words, folded, from)] + words[unfold(words, folded, to):]
			}
		}
	}
	if p.edge.advantage != p.edge.disadvantage {
		keep := modifier{effect: keepLowest, number: 1}
		if p.edge.advantage {
			keep.effect = keepHighest
		}
		p.edgeOf.count, p.edgeOf.modifiers = 2, append(p.edgeOf.modifiers, keep)
	}
	return words
}

// loneD20 finds the die that advantage would be about: the roll's only d20, if it is neither kept, dropped nor exploded.
func loneD20(n node) *pool {
	d20s := slices.DeleteFunc(pools(n), func(p *pool) bool { return p.sides != 20 })
	if len(d20s) != 1 || d20s[0].count != 1 ||
		slices.ContainsFunc(d20s[0].modifiers, func(m modifier) bool { return m.effect.selects() || m.effect == explode }) {
		return nil
	}
	return d20s[0]
}
