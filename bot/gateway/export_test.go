package gateway

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
)

// DialTLS points the gateway at a test's own secure server.
func (g *Gateway) DialTLS(url string, config *tls.Config) {
	g.gate.url, g.network.tls = url, config
}

// DialOnly lets the gateway reach one address and no other.
func (g *Gateway) DialOnly(allowed string) {
	dial := g.network.dial
	g.network.dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		if address != allowed {
			return nil, fmt.Errorf("dialed %s, not %s", address, allowed)
		}
		return dial(ctx, network, address)
	}
}
