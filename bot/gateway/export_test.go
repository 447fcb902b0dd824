package gateway

import "crypto/tls"

// DialTLS points the gateway at a test's own secure server.
func (g *Gateway) DialTLS(url string, config *tls.Config) {
	g.gate.url, g.dial.secure.Config = url, config
}
