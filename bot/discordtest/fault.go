package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Fault is a way for a request to fail.
type Fault struct {
	Status     int // 0 cuts the connection
	Code       int
	Body       string // sent in place of Discord's JSON
	RetryAfter time.Duration
	Global     bool
	Served     bool // the request is carried out, and only its answer is lost
}

// Common faults.
var (
	ServerError  = Fault{Status: http.StatusBadGateway, Body: "<html>Bad Gateway</html>"}
	LostAnswer   = Fault{Served: true}
	NoChannel    = Fault{Status: http.StatusNotFound, Code: 10003}
	NoMessage    = Fault{Status: http.StatusNotFound, Code: 10008}
	NoAccess     = Fault{Status: http.StatusForbidden, Code: 50001}
	NoPermission = Fault{Status: http.StatusForbidden, Code: 50013}
	Archived     = Fault{Status: http.StatusBadRequest, Code: 50083}
	Locked       = Fault{Status: http.StatusForbidden, Code: 160005}

	unknownInteraction = Fault{Status: http.StatusNotFound, Code: 10062}
	unknownWebhook     = Fault{Status: http.StatusNotFound, Code: 10015}
)

// RateLimited is a 429 for one route.
func RateLimited(retryAfter time.Duration) Fault {
	return Fault{Status: http.StatusTooManyRequests, RetryAfter: retryAfter}
}

func (f Fault) Error() string { return fmt.Sprintf("HTTP %d, code %d", f.Status, f.Code) }

func (f Fault) write(w http.ResponseWriter) {
	if f.Status == 0 {
		panic(http.ErrAbortHandler)
	}
	body := object{"code": f.Code, "message": http.StatusText(f.Status)}
	if f.RetryAfter > 0 {
		body["retry_after"], body["global"] = f.RetryAfter.Seconds(), f.Global
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	}
	if f.Global {
		w.Header().Set("X-RateLimit-Global", "true")
	}
	w.WriteHeader(f.Status)
	if f.Body != "" {
		_, _ = io.WriteString(w, f.Body)
	} else {
		_ = json.NewEncoder(w).Encode(body)
	}
}

type routeState struct {
	requests  int
	faults    []Fault
	delay     time.Duration
	held      <-chan struct{}
	limitEnds time.Time // until when the route is rate limited
	bucket    *bucket
}

func (d *Discord) route(r Route) *routeState {
	if d.routes[r] == nil {
		d.routes[r] = &routeState{held: after(0)}
	}
	return d.routes[r]
}

// Fail makes the next n requests on a route fail, after any failures already due.
func (d *Discord) Fail(r Route, n int, f Fault) {
	defer d.lock()()
	d.route(r).faults = append(d.route(r).faults, slices.Repeat([]Fault{f}, n)...)
}

// Mend forgets the failures still due on a route.
func (d *Discord) Mend(r Route) {
	defer d.lock()()
	d.route(r).faults = nil
}

// Delay slows every request on a route from now on.
func (d *Discord) Delay(r Route, delay time.Duration) {
	defer d.lock()()
	d.route(r).delay = delay
}

// Hold keeps the requests on a route waiting until release. One that the bot gives up on is never carried out.
func (d *Discord) Hold(r Route) (release func()) {
	defer d.lock()()
	held := make(chan struct{})
	d.route(r).held = held
	return sync.OnceFunc(func() { close(held) })
}

// Requests counts those that have arrived on a route, failed and held ones included.
func (d *Discord) Requests(r Route) int {
	defer d.lock()()
	return d.route(r).requests
}

// RevokeToken refuses the bot token from now on. Open connections stay open.
func (d *Discord) RevokeToken() {
	defer d.lock()()
	d.revoked = true
}

// admit counts a request, and says what the test has in store for it.
func (d *Discord) admit(route Route, r *call) (fault *Fault, delay time.Duration, held <-chan struct{}) {
	defer d.lock()()
	state := d.route(route)
	state.requests++
	if route.asBot() {
		d.pace(r.arrived)
	}
	if len(state.faults) > 0 {
		fault, state.faults = &state.faults[0], state.faults[1:]
	} else if wait := time.Until(state.limitEnds); wait > 0 {
		fault = new(RateLimited(wait))
	}
	r.interaction = d.interactions[r.PathValue("token")]
	if r.interaction != nil {
		select {
		case <-state.held:
			r.interaction.excused = r.interaction.excused || fault != nil || state.delay > 0
		default:
			r.interaction.excused = true
		}
	}
	return fault, state.delay, state.held
}
