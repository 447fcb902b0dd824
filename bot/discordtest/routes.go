package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"
)

// Route is a kind of request.
type Route string

// The routes that are served. A request for any other fails the test.
const (
	Application    Route = "GET /applications/@me"
	GatewayBot     Route = "GET /gateway/bot"
	Register       Route = "PUT /applications/{app}/commands"
	RegisterGuild  Route = "PUT /applications/{app}/guilds/{guild}/commands"
	Callback       Route = "POST /interactions/{id}/{token}/callback"
	FollowUp       Route = "POST /webhooks/{app}/{token}"
	GetOriginal    Route = "GET /webhooks/{app}/{token}/messages/@original"
	EditOriginal   Route = "PATCH /webhooks/{app}/{token}/messages/@original"
	DeleteOriginal Route = "DELETE /webhooks/{app}/{token}/messages/@original"
	GetChannel     Route = "GET /channels/{channel}"
	Post           Route = "POST /channels/{channel}/messages"
	Get            Route = "GET /channels/{channel}/messages/{message}"
	Edit           Route = "PATCH /channels/{channel}/messages/{message}"
	Pin            Route = "PUT /channels/{channel}/messages/pins/{message}"
	Unpin          Route = "DELETE /channels/{channel}/messages/pins/{message}"
	Download       Route = "GET /attachments/{file}"
)

// signature stands for the query without which the CDN serves nothing.
const signature = "ex=7fffffff&is=0&hm=signed"

func (d *Discord) handler() http.Handler {
	api := http.NewServeMux()
	for route, serve := range map[Route]endpoint{
		Application: d.application, GatewayBot: d.gatewayBot, Register: d.register, RegisterGuild: d.register,
		Callback: d.callback, FollowUp: d.followUp, GetOriginal: d.original, EditOriginal: d.original, DeleteOriginal: d.original,
		GetChannel: d.channel, Post: d.post, Get: d.message, Edit: d.message, Pin: d.pin, Unpin: d.pin,
		ListCommands: d.listCommands, ListGuildCommands: d.listCommands,
	} {
		api.Handle(string(route), d.serve(route, serve))
	}
	stray := func(w http.ResponseWriter, r *http.Request) {
		d.violation("there is no route for %s %s", r.Method, r.URL.Path)
		http.NotFound(w, r)
	}
	api.HandleFunc("/", stray)
	mux := http.NewServeMux()
	mux.HandleFunc("/", stray)
	mux.Handle("/api/v9/", http.StripPrefix("/api/v9", api))
	mux.Handle(string(Download), d.serve(Download, d.download))
	mux.HandleFunc("GET /socket/", d.socket)
	return mux
}

func (d *Discord) application(*call) (any, error) {
	return object{"id": AppID, "name": "Riposte", "bot": botUser}, nil
}

func (d *Discord) register(r *call) (any, error) {
	var commands []Command
	if err := json.Unmarshal(r.body, &commands); err != nil {
		return nil, err
	}
	if err := checkCommands(commands); err != nil {
		return nil, err
	}
	d.commands[r.PathValue("guild")] = commands
	return json.RawMessage(r.body), nil
}

func (d *Discord) download(r *call) (any, error) {
	data, ok := d.uploads[r.PathValue("file")]
	if !ok || r.URL.RawQuery != signature {
		return nil, Fault{Status: http.StatusNotFound}
	}
	return data, nil
}

func (d *Discord) channel(r *call) (any, error) { return r.channel.wire(), nil }

// nonceLife is how long a nonce makes a repeat harmless. Discord says only "a few minutes".
const nonceLife = 3 * time.Minute

func (d *Discord) post(r *call) (any, error) {
	data, err := readDraft(r.body, r.files)
	if err != nil {
		return nil, err
	}
	if data.Flags&ephemeral != 0 {
		return nil, errors.New("a post in a channel cannot be private")
	}
	if data.EnforceNonce && data.Nonce != "" {
		for _, c := range d.channels {
			if i := slices.IndexFunc(c.messages, func(m *Message) bool { return m.Nonce == data.Nonce && time.Since(m.created) < nonceLife }); i >= 0 {
				return c.messages[i].wire(c), nil
			}
		}
	}
	m, err := r.channel.create(data, "")
	if err != nil {
		return nil, err
	}
	if in := r.channel.latest; in != nil && in.callback == silentCallback && in.ID == m.Nonce {
		in.settle(*m)
	}
	return m.wire(r.channel), nil
}

func (d *Discord) message(r *call) (any, error) {
	m := r.channel.find(r.PathValue("message"))
	switch {
	case m == nil:
		return nil, NoMessage
	case r.Method == http.MethodGet:
	case r.channel.archived:
		return nil, Archived
	default:
		if err := r.channel.limitOldEdits(m); err != nil {
			return nil, err
		} else if err := d.edit(r, m); err != nil {
			return nil, err
		}
	}
	return m.wire(r.channel), nil
}

func (d *Discord) pin(r *call) (any, error) {
	m := r.channel.find(r.PathValue("message"))
	switch {
	case r.channel.denied&pinMessages != 0:
		return nil, NoPermission
	case m == nil:
		return nil, NoMessage
	case r.channel.archived:
		return nil, Archived
	}
	m.Pinned = r.Method == http.MethodPut
	return nil, nil
}

// pace holds the bot to its global rate limit.
func (d *Discord) pace(now time.Time) {
	d.botRequests = slices.DeleteFunc(append(d.botRequests, now), func(t time.Time) bool { return now.Sub(t) >= time.Second })
	if len(d.botRequests) == 51 {
		d.violation("more than 50 requests in a second")
	}
}
