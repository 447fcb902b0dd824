// Package rest calls Discord's HTTP API. It borrows discordgo's wire types but
// not its requests, which share locks between unrelated calls, retry without
// bound and quote tokens in their errors.
package rest

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v0.28.1) Riposte"

// Config sets up a Client. Only Token is needed.
type Config struct {
	Token string
	// URL is the scheme and host of the API; https://discord.com by default.
	URL string
	// Observe hears of every attempt: the route without its ids, and the
	// status, or 0 if there was no answer.
	Observe func(route string, status int)
	// Timeout bounds one attempt, beyond the time that its upload may take; 15 s by default.
	Timeout time.Duration
	// Backoff is the pause before the first retry, doubled for each further
	// one; 150 ms by default.
	Backoff time.Duration
	// Transport carries the requests; the network by default.
	Transport http.RoundTripper
}

// Client is safe for concurrent use; a process needs one.
type Client struct {
	config    Config
	base      url.URL
	transport *http.Transport
	pacer     *pacer
	buckets   *buckets
	invalid   *invalidRequests

	// Shared by all requests, and never written.
	botHeader, interactionHeader http.Header
}

// New checks the configuration, without calling Discord.
func New(config Config) (*Client, error) {
	base, err := url.Parse(cmp.Or(config.URL, "https://discord.com"))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, errors.New("the address of Discord's API must look like https://discord.com")
	}
	base.Path = strings.TrimRight(base.Path, "/") + "/api/v9"
	config.Token = strings.TrimPrefix(strings.TrimSpace(config.Token), "Bot ")
	if config.Token == "" || strings.ContainsFunc(config.Token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the bot token is empty, or holds spaces or characters that no token has")
	}
	config.Timeout = cmp.Or(config.Timeout, 15*time.Second)
	config.Backoff = cmp.Or(config.Backoff, 150*time.Millisecond)

	c := &Client{
		config:  config,
		base:    *base,
		pacer:   newPacer(),
		buckets: newBuckets(),
		invalid: newInvalidRequests(),
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: 512,
			IdleConnTimeout:     90 * time.Second,
			TLSHandshakeTimeout: config.Timeout,
			DisableCompression:  true,
			ForceAttemptHTTP2:   true,
			// Without pings, one dead HTTP/2 connection would swallow every request.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		},
		interactionHeader: http.Header{"User-Agent": {userAgent}, "Content-Type": {"application/json"}},
	}
	c.config.Transport = cmp.Or[http.RoundTripper](config.Transport, c.transport)
	c.botHeader = c.interactionHeader.Clone()
	c.botHeader.Set("Authorization", c.Authorization())
	return c, nil
}

// Authorization is the bot token as Discord wants it presented. Never log it.
func (c *Client) Authorization() string { return "Bot " + c.config.Token }

// Close drops the idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }
