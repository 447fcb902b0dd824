package bot

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// An outcome is what became of an interaction.
type outcome int

const (
	done      outcome = iota
	refused           // by the referee
	failed            // by a fault of the bot's own
	limited           // by MEMBER_RATE
	busy              // every handler was taken
	dropped           // and so was everyone who could say so
	duplicate         // of a recent one
	expired           // before it arrived
)

var outcomeNames = [...]string{"done", "refused", "failed", "limited", "busy", "dropped", "duplicate", "expired"}

type metrics struct {
	registry       *prometheus.Registry
	outcomes       [len(outcomeNames)]prometheus.Counter
	latency        prometheus.Histogram
	lateness       prometheus.Histogram
	requests       *prometheus.CounterVec
	backupFailures prometheus.Counter
}

func newMetrics() *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	interactions := add.NewCounterVec(prometheus.CounterOpts{
		Name: "riposte_interactions_total", Help: "Interactions, by what became of them.",
	}, []string{"outcome"})
	for o, name := range outcomeNames {
		m.outcomes[o] = interactions.WithLabelValues(name)
	}
	m.latency = add.NewHistogram(prometheus.HistogramOpts{
		Name: "riposte_answer_seconds", Help: "From an interaction's receipt to the delivery of its answer.",
	})
	m.lateness = add.NewHistogram(prometheus.HistogramOpts{
		Name: "riposte_deadline_lateness_seconds", Help: "From a deadline's time to the saving of its result.",
	})
	m.requests = add.NewCounterVec(prometheus.CounterOpts{
		Name: "riposte_discord_requests_total", Help: "Requests to Discord. The status is 0 if there was no answer.",
	}, []string{"route", "status"})
	m.backupFailures = add.NewCounter(prometheus.CounterOpts{Name: "riposte_backup_failures_total", Help: "Daily backups that failed."})
	return m
}

func (m *metrics) count(o outcome) { m.outcomes[o].Inc() }

func (m *metrics) answered(o outcome, took time.Duration) {
	m.count(o)
	m.latency.Observe(took.Seconds())
}

func (m *metrics) request(route string, status int) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
}

func (m *metrics) watch(queue string, work backlog) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "riposte_backlog", Help: "Background work that is waiting or under way.", ConstLabels: prometheus.Labels{"queue": queue},
	}, func() float64 { return float64(work.pending()) })
}
