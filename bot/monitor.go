package bot

import (
	"context"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// listen returns nil for no address.
func listen(address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	return net.Listen("tcp", address)
}

// monitor serves /healthz and /metrics until it is closed.
func (b *bot) monitor(listener net.Listener) io.Closer {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", b.health)
	mux.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // it retries what can be retried, and ends with the server
	b.Logger.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	return server
}

func (b *bot) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	switch {
	case b.Store.Check(ctx) != nil:
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
	case !b.gateway.Connected():
		http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
	default:
		_, _ = io.WriteString(w, "ok\n")
	}
}
