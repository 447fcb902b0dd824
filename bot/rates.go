package bot

import (
	"time"

	"github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"riposte/rules/state"
	"riposte/store"
)

// rates holds each member to so many commands a minute, which may all come at once.
type rates struct {
	perMinute int
	members   *lru.Cache[member, *rate.Limiter]
}

type member struct {
	guild store.ID
	user  state.UserID
}

const maxRatedMembers = 1 << 14

func newRates(perMinute int) *rates {
	members, _ := lru.New[member, *rate.Limiter](maxRatedMembers)
	return &rates{perMinute, members}
}

func (r *rates) allow(m member, now time.Time) bool {
	if r.perMinute == 0 {
		return true
	}
	limiter, known := r.members.Get(m)
	if !known {
		limiter = rate.NewLimiter(rate.Limit(r.perMinute)/60, r.perMinute)
		if first, raced, _ := r.members.PeekOrAdd(m, limiter); raced {
			limiter = first
		}
	}
	return limiter.AllowN(now, 1)
}
