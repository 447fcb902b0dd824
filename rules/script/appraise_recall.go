package script

import (
	"riposte/rules"
)

// This file lets a Run remember what tactics make of several checks and appraisals together.

// Remembers is false of a game that has Go, whose readings of the fight cannot be noted.
func (g *Game) Remembers() bool { return !g.hosted() }

// Recall gives what find would. Its answer is kept under all that the checks and appraisals within it have read.
func (g *Game) Recall(f *rules.Fight, q rules.Inquiry, find func() rules.Finding) rules.Finding {
	c := g.begin(f, nil)
	memo := c.memoOf(q.Who, &rules.Choice{Verb: rules.Attack, Target: q.Target.ID}, ofTactics+inquiry(q.How))
	if memo != nil {
		memo.given = readNumber(q.Floor)
	}
	answer, known := c.recall(memo)
	if known {
		_ = c.end() // a probe has no error
		return answer
	}
	t := c.beginTrail(memo, q.Who)
	_ = c.end() // likewise
	c.memory.outer = t
	answer = find()
	c.memory.outer = nil
	c = g.begin(f, nil)
	c.keep(memo, t, answer)
	_ = c.end() // likewise
	return answer
}

// forgetInquiry keeps a Run from remembering what tactics are finding out, if anything.
func (g *Game) forgetInquiry() {
	if m := g.machine; m != nil && m.memory.outer != nil {
		m.memory.outer.broken = true
	}
}
