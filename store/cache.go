package store

import (
	"sync"

	"github.com/hashicorp/golang-lru/v2"

	"riposte/rules/state"
)

// The cache is bounded in fights, and in the combatants, entries and effects of each. A miss costs three reads.
const (
	cachedFights = 1024
	heaviest     = 200
)

// cache keeps a record of each channel decoded: its latest fight, or its party.
type cache[T any] struct {
	*lru.Cache[Place, *T]
	worthKeeping func(*T) bool

	mu      sync.Mutex
	commits [251]uint64 // counted by channel, so that a slow read cannot put back what a commit has replaced
}

func newCache[T any](worthKeeping func(*T) bool) *cache[T] {
	records, _ := lru.New[Place, *T](cachedFights) // fails only for a size below 1
	return &cache[T]{Cache: records, worthKeeping: worthKeeping}
}

func (c *cache[T]) count(place Place) *uint64 { return &c.commits[place.Channel%ID(len(c.commits))] }

// fill keeps what load reads, unless there has been a commit meanwhile.
func (c *cache[T]) fill(place Place, load func() (*T, error)) (*T, error) {
	c.mu.Lock()
	before := *c.count(place)
	c.mu.Unlock()
	e, err := load()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil && e != nil && c.worthKeeping(e) && *c.count(place) == before {
		c.Add(place, e)
	}
	return e, err
}

// committed keeps a record that is known to be the stored one, and otherwise has the channel read afresh.
func (c *cache[T]) committed(place Place, e *T, stored bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	*c.count(place)++
	if stored && c.worthKeeping(e) {
		c.Add(place, e)
	} else {
		c.Remove(place)
	}
}

func light(e *state.Encounter) bool {
	weight := 0
	for _, c := range e.State.Combatants {
		weight += 1 + len(c.Entries) + len(c.Effects)
	}
	return weight <= heaviest
}
