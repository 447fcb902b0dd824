package fair

import "testing"

func drain(q *Queue[string], eligible func(uint64) bool) (order string) {
	for item, ok := q.Pop(eligible); ok; item, ok = q.Pop(eligible) {
		order += item + " "
	}
	return order
}

func anyServer(uint64) bool { return true }

func TestServersTakeTurnsAndRankOrdersEachOnesItems(t *testing.T) {
	var q Queue[string]
	q.Push(1, 1, "a2")
	q.Push(1, 1, "a3")
	q.Push(1, 0, "a1")
	q.Push(2, 2, "b1")
	q.Push(3, 0, "c1")
	q.Push(3, 0, "c2")
	if got := drain(&q, anyServer); got != "a1 b1 c1 a2 c2 a3 " || !q.Empty() {
		t.Errorf("got %s", got)
	}
}

func TestAServerThatIsPassedOverKeepsItsPlace(t *testing.T) {
	var q Queue[string]
	for server, item := range []string{"a", "b", "c", "d"} {
		q.Push(uint64(server), 0, item)
	}
	if got := drain(&q, func(server uint64) bool { return server == 2 }) + drain(&q, anyServer); got != "c a b d " {
		t.Errorf("got %s", got)
	}
}
