package rest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
)

// Why Download may refuse; test with errors.Is.
var (
	ErrTooLarge    = errors.New("the file is too large")
	ErrForeignHost = errors.New("the file is not hosted by Discord")
)

// Download fetches an attachment of at most limit bytes, from Discord's CDN or the API's host.
func (c *Client) Download(ctx context.Context, address string, limit int64) ([]byte, error) {
	r := &request{route: "GET attachment"}
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, c.unanswered(r, ErrForeignHost)
	}
	get.Header.Set("User-Agent", userAgent)
	response, err := (&http.Client{Transport: discordOnly{c}, Timeout: c.config.Timeout}).Do(get)
	if err != nil {
		c.observe(r.route, 0)
		return nil, c.unanswered(r, errors.Unwrap(err)) // The wrapper quotes the signed URL.
	}
	defer response.Body.Close()
	c.observe(r.route, response.StatusCode)
	if response.StatusCode != http.StatusOK {
		return nil, &Error{Route: r.route, Status: response.StatusCode, Message: http.StatusText(response.StatusCode)}
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	if int64(len(data)) > limit {
		err = ErrTooLarge
	}
	if err != nil {
		return nil, c.unanswered(r, err)
	}
	return data, nil
}

// discordOnly guards the transport, which every redirect has to pass as well.
type discordOnly struct{ client *Client }

func (d discordOnly) RoundTrip(r *http.Request) (*http.Response, error) {
	if !d.client.trusts(r.URL) {
		return nil, ErrForeignHost
	}
	return d.client.config.Transport.RoundTrip(r)
}

func (c *Client) trusts(u *url.URL) bool {
	onCDN := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return onCDN || u.Scheme == c.base.Scheme && u.Host == c.base.Host
}
