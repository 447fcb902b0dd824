package gateway

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	usualPayload   = 64 << 10 // room for a longer one is not kept
	longestPayload = 64 << 20
)

// network is what lies under the sockets; tests have their own.
type network struct {
	dial func(ctx context.Context, network, address string) (net.Conn, error)
	tls  *tls.Config
}

// dial opens a socket, through HTTPS_PROXY if that is set.
func (s *shard) dial(ctx context.Context) (socket *websocket.Conn, err error) {
	// gorilla does not watch ctx while it waits for the proxy's or the gateway's answer.
	keepOpen := func() bool { return true }
	dialer := websocket.Dialer{
		Proxy: http.ProxyFromEnvironment, TLSClientConfig: s.network.tls, ReadBufferSize: 32 << 10,
		NetDialContext: func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := s.network.dial(ctx, network, address)
			if err == nil {
				keepOpen = context.AfterFunc(ctx, func() { _ = conn.Close() })
			}
			return conn, err
		},
	}
	defer func() {
		if p := recover(); p != nil { // gorilla's, when a proxy refuses with a status and no reason
			err = fmt.Errorf("panic while connecting: %v", p)
		}
	}()
	url := strings.TrimSuffix(cmp.Or(s.bookmark.url, s.gate.url), "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	socket, answer, err := dialer.DialContext(ctx, url, nil) //nolint:bodyclose // gorilla has read it
	keepOpen()
	switch {
	case err != nil && answer != nil:
		return nil, fmt.Errorf("the gateway answered %q: %w", answer.Status, err)
	case err != nil:
		return nil, fmt.Errorf("cannot reach the gateway: %w", err)
	}
	socket.SetReadLimit(longestPayload)
	socket.SetCloseHandler(func(int, string) error { return nil }) // To echo 1000 or 1001 would forfeit resuming.
	return socket, nil
}
