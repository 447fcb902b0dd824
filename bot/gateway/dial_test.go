package gateway_test

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
)

// The proxy that HTTPS_PROXY names. Go reads that variable once, and never for
// a loopback address, so only the tests that ask for a made-up host come here.
var (
	proxy   *httptest.Server
	tunnels sync.Map // an http.HandlerFunc for each made-up host
)

func TestMain(m *testing.M) {
	proxy = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tunnel, known := tunnels.Load(r.Host)
		if known && r.Method == http.MethodConnect && r.Header.Get("Proxy-Authorization") == "Basic Ym90OnNlc2FtZQ==" {
			tunnel.(http.HandlerFunc)(w, r)
		} else {
			w.WriteHeader(http.StatusProxyAuthRequired)
		}
	}))
	defer proxy.Close()
	_ = os.Setenv("HTTPS_PROXY", "http://bot:sesame@"+proxy.Listener.Addr().String())
	_ = os.Setenv("NO_PROXY", "localhost")
	m.Run()
}

// behindProxy makes a process whose only way to the gateway is the proxy.
// That hands serve each connection, and a function that tunnels it to Discord.
func behindProxy(t *testing.T, d *discordtest.Discord, config gateway.Config, serve func(client net.Conn, tunnel func())) *process {
	target, _ := url.Parse(d.URL)
	front := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(target))
	t.Cleanup(front.Close)
	host := strings.ToLower(t.Name()) + ".invalid"
	tunnels.Store(host+":443", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		client, _, _ := http.NewResponseController(w).Hijack()
		defer client.Close()
		serve(client, func() {
			server, err := net.Dial("tcp", front.Listener.Addr().String())
			if err != nil {
				return
			}
			_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
			go func() {
				_, _ = io.Copy(server, client)
				_ = server.Close()
			}()
			_, _ = io.Copy(client, server)
		})
	}))
	secure := front.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
	secure.ServerName = "example.com" // the name on httptest's certificate
	p := newProcess(t, d, config)
	p.DialTLS("wss://"+host+"/socket", secure)
	p.DialOnly(proxy.Listener.Addr().String())
	return p
}

func TestThroughHTTPSProxyAndPastItsRefusals(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	refusals := make(chan string, 2)
	refusals <- "503 Out of order"
	refusals <- "403"
	p := behindProxy(t, d, gateway.Config{}, func(client net.Conn, tunnel func()) {
		select {
		case status := <-refusals:
			_, _ = io.WriteString(client, "HTTP/1.1 "+status+"\r\n\r\n")
		default:
			tunnel()
		}
	}).start().connected()
	d.Guild().Channel().Member("alice").Type("/say text:hello")
	p.wantHeard("hello")
	if log := p.logged(); !strings.Contains(log, "Out of order") || strings.Contains(log, "sesame") {
		t.Errorf("log:\n%s", log)
	}
}

func TestShutdownDoesNotWaitForAProxy(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	asked := make(chan struct{}, 1)
	p := behindProxy(t, d, gateway.Config{Timeout: time.Hour}, func(client net.Conn, _ func()) {
		asked <- struct{}{}
		_, _ = io.Copy(io.Discard, client)
	}).start()
	d.Await("the proxy to be asked", func() bool { return len(asked) > 0 })
	p.stop()
	check(t, p.wait())
}
