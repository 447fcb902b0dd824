// Package fair has a queue that servers share round robin, so that one server's backlog does not delay another's work.
package fair

import (
	"slices"
	"sort"
)

// A Queue gives each server that has items one of them in turn. Its zero value is empty. It is not safe for
// concurrent use.
type Queue[T any] struct {
	servers []uint64 // those with items, the next to be served first
	items   map[uint64][]ranked[T]
}

type ranked[T any] struct {
	rank int
	item T
}

// Push adds an item. A server's own items come out by rank, the lowest first, and then in order of arrival.
func (q *Queue[T]) Push(server uint64, rank int, item T) {
	if q.items == nil {
		q.items = map[uint64][]ranked[T]{}
	}
	own := q.items[server]
	if len(own) == 0 {
		q.servers = append(q.servers, server)
	}
	i := sort.Search(len(own), func(i int) bool { return own[i].rank > rank })
	q.items[server] = slices.Insert(own, i, ranked[T]{rank, item})
}

// Empty reports whether there are no items.
func (q *Queue[T]) Empty() bool { return len(q.servers) == 0 }

// Pop takes an item of the first server that is eligible. Those that are passed over keep their places.
func (q *Queue[T]) Pop(eligible func(server uint64) bool) (item T, ok bool) {
	i := slices.IndexFunc(q.servers, eligible)
	if i < 0 {
		return item, false
	}
	server := q.servers[i]
	copy(q.servers[1:], q.servers[:i])
	q.servers = q.servers[1:]
	own := q.items[server]
	if len(own) > 1 {
		q.items[server], q.servers = own[1:], append(q.servers, server)
	} else {
		delete(q.items, server)
	}
	return own[0].item, true
}
