package rest

import (
	"cmp"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const maxBuckets = 1 << 14

// buckets follows Discord's rate-limit headers, so that a request waits rather than gets a 429.
type buckets struct {
	mu    sync.Mutex
	names map[string]string // by route; several routes may share a bucket
	known *simplelru.LRU[bucketKey, *bucket]
}

// A bucket is counted apart for each channel and for each interaction.
type bucketKey struct{ name, scope string }

type bucket struct {
	limit, remaining int
	reset            time.Time
	window           time.Duration // the longest wait that Discord has named
}

func newBuckets() *buckets {
	known, _ := simplelru.NewLRU[bucketKey, *bucket](maxBuckets, nil)
	return &buckets{names: map[string]string{}, known: known}
}

// take claims a place for a request, or says how long it is until there may be one.
func (bs *buckets) take(r *request) time.Duration {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b, ok := bs.known.Get(bucketKey{bs.names[r.route], r.scope()})
	if !ok {
		return 0
	}
	now := time.Now()
	if !now.Before(b.reset) {
		b.remaining, b.reset = b.limit, now.Add(b.window)
	}
	if b.remaining <= 0 {
		return b.reset.Sub(now)
	}
	b.remaining--
	return 0
}

// learn reads an answer's headers.
func (bs *buckets) learn(r *request, header http.Header) {
	left := header.Get("X-RateLimit-Remaining")
	if left == "" {
		return
	}
	remaining, err := strconv.Atoi(left)
	after := seconds(header.Get("X-RateLimit-Reset-After"))
	if err != nil || after == 0 {
		return
	}
	limit, _ := strconv.Atoi(header.Get("X-RateLimit-Limit"))
	key := bucketKey{cmp.Or(header.Get("X-RateLimit-Bucket"), r.route), r.scope()}
	reset := time.Now().Add(after)

	bs.mu.Lock()
	defer bs.mu.Unlock()
	bs.names[r.route] = key.name
	b, ok := bs.known.Get(key)
	if !ok {
		b = new(bucket)
		bs.known.Add(key, b)
	}
	b.limit, b.window = max(limit, remaining, 1), max(b.window, after)
	if reset.Sub(b.reset) < b.window/2 { // the same window, of which Discord has yet to count what is on its way
		remaining = min(remaining, b.remaining)
	}
	b.remaining, b.reset = remaining, reset
}

// seconds reads a header that holds a wait. It gives 0 for anything else.
func seconds(text string) time.Duration {
	n, _ := strconv.ParseFloat(text, 64)
	if n > 0 {
		return time.Duration(min(n, 24*60*60) * float64(time.Second))
	}
	return 0
}
