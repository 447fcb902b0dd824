package rest

import (
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// Discord bans an address that gets 10,000 answers of 401, 403 or 429 in ten minutes. The bot's own requests get
// little more than twice invalidBudget in that time: what was saved up, and what it earns meanwhile.
const (
	invalidBudget = 1000
	invalidWindow = 10 * time.Minute
	serverPause   = time.Minute
)

// invalidRequests counts those answers. Once half the budget is spent, a server that gets one waits for a minute,
// so that it cannot spend the others' half. Once all is spent, every server waits.
type invalidRequests struct {
	budget *rate.Limiter
	latest *lru.Cache[uint64, time.Time] // by server
}

func newInvalidRequests() *invalidRequests {
	latest, _ := lru.New[uint64, time.Time](2 * invalidBudget)
	return &invalidRequests{rate.NewLimiter(rate.Every(invalidWindow/invalidBudget), invalidBudget), latest}
}

func (i *invalidRequests) count(guild uint64, response *http.Response) {
	status := response.StatusCode
	limited := status == http.StatusTooManyRequests && response.Header.Get("X-RateLimit-Scope") != "shared"
	if limited || status == http.StatusUnauthorized || status == http.StatusForbidden {
		i.budget.Reserve()
		i.latest.Add(guild, time.Now())
	}
}

// pause is how long a server's requests must wait.
func (i *invalidRequests) pause(guild uint64) time.Duration {
	left := i.budget.Tokens()
	if left >= invalidBudget/2 {
		return 0
	}
	latest, _ := i.latest.Peek(guild)
	earning := time.Duration((1 - left) * float64(invalidWindow/invalidBudget))
	return max(0, earning, time.Until(latest.Add(serverPause)))
}
