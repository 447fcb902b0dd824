package script

import (
	"riposte/rules"
)

// This file lets a Run remember what tactics make of several checks and appraisals together.

// Recall gives what find would. Its answer is kept under all that the checks and appraisals within it have read.
func (g *Game) Recall(f *rules.Fight, q rules.Inquiry, find func() rules.Finding) rules.Finding {
	m := g.machineOfRun(f)
	memo := m.memoOf(q.Who, &rules.Choice{Target: q.Target.ID}, ofTactics+inquiry(q.How), m.summaryOf(q.Who))
	if memo != nil {
		memo.given = readNumber(q.Floor) + readTruth(q.Begun)
	}
	if answer, known := m.recall(memo); known {
		return answer
	}
	return m.remember(memo, q.Who, func() rules.Finding {
		m.noteRangeClass(q.Who, q.Target)
		return find()
	})
}

// forgetTrail is the machine's, from outside a task.
func (g *Game) forgetTrail() {
	if g.machine != nil {
		g.machine.forgetTrail()
	}
}
