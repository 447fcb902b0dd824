package discordtest

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// A bucket is a rate limit that some routes share. It is counted apart for each channel and each interaction.
type bucket struct {
	name    string
	limit   int
	length  time.Duration
	windows map[string]window
}

type window struct {
	used int
	ends time.Time
}

// Limit allows some routes, together, n requests in a time. Their answers have the rate-limit headers, and a request
// beyond the limit fails the test.
func (d *Discord) Limit(n int, per time.Duration, routes ...Route) {
	defer d.lock()()
	b := &bucket{ID(string(routes[0])), n, per, map[string]window{}}
	for _, r := range routes {
		d.route(r).bucket = b
	}
}

func (d *Discord) countInBucket(route Route, r *call, header http.Header) *Fault {
	defer d.lock()()
	b := d.route(route).bucket
	if b == nil {
		return nil
	}
	scope := r.PathValue("channel") + r.PathValue("token")
	w := b.windows[scope]
	if !r.arrived.Before(w.ends) {
		w = window{ends: r.arrived.Add(b.length)}
	}
	w.used++
	b.windows[scope] = w
	left := w.ends.Sub(r.arrived).Truncate(time.Millisecond) + time.Millisecond
	header.Set("X-RateLimit-Bucket", b.name)
	header.Set("X-RateLimit-Limit", strconv.Itoa(b.limit))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(0, b.limit-w.used)))
	header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", left.Seconds()))
	if w.used <= b.limit {
		return nil
	}
	d.violation("%s went past its rate limit, of which the headers had told", route)
	return new(RateLimited(left))
}

// countInvalid holds the bot to a quarter of the 10,000 invalid requests in ten minutes that get an address banned.
func (d *Discord) countInvalid(status int) {
	const most = 2500
	if status != http.StatusUnauthorized && status != http.StatusForbidden && status != http.StatusTooManyRequests {
		return
	}
	defer d.lock()()
	now := time.Now()
	d.invalid = append(slices.DeleteFunc(d.invalid, func(t time.Time) bool { return now.Sub(t) >= 10*time.Minute }), now)
	if len(d.invalid) == most+1 {
		d.violation("more than %d invalid requests in ten minutes", most)
	}
}

// SlowUploads has each request take the time that its body needs. The deadline for a first response runs meanwhile.
func (d *Discord) SlowUploads(bytesPerSecond int) {
	defer d.lock()()
	d.uplink = bytesPerSecond
}

func (d *Discord) uploadTime(size int) time.Duration {
	defer d.lock()()
	if d.uplink == 0 {
		return 0
	}
	return time.Duration(size) * time.Second / time.Duration(d.uplink)
}
