package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const dailyIdentifies = 1000

type gateway struct {
	running             sync.WaitGroup
	sessions            []*session // resumable; one to a shard
	identified          map[int]time.Time
	identifies, resumes int
	heartbeats          int
	budget              int
	reset               time.Time
	atHello, atReady    []Glitch
	standings           map[string]standing // by server
}

type session struct {
	id           string
	shard, count int
	hearsGuilds  bool     // it has the GUILDS intent
	events       [][]byte // event n has sequence number n+1
	line         *line    // nil between connections
}

// line is a connection. It queues what it sends, so that a bot that stops reading blocks nobody.
type line struct {
	out    chan Glitch
	silent bool
}

func (l *line) send(payload object) {
	text, _ := json.Marshal(payload)
	l.write(text)
}

func (l *line) write(text []byte) {
	if !l.silent {
		l.out <- Frame(string(text))
	}
}

// emit adds an event to the session, and reports whether it went out at once.
func (s *session) emit(event string, data any) bool {
	text, _ := json.Marshal(object{"op": 0, "t": event, "s": len(s.events) + 1, "d": data})
	s.events = append(s.events, text)
	if s.line != nil {
		s.line.write(text)
	}
	return s.line != nil && !s.line.silent
}

func (s *session) owns(guildID string) bool {
	id, _ := strconv.ParseUint(guildID, 10, 64)
	return int(id>>22%uint64(s.count)) == s.shard
}

func (g *gateway) sessionFor(guild *Guild) *session {
	for _, s := range g.sessions {
		if s.owns(guild.ID) {
			return s
		}
	}
	return nil
}

func (g *gateway) dispatch(guild *Guild, event string, data any) bool {
	s := g.sessionFor(guild)
	return s != nil && s.emit(event, data)
}

// complete reports whether every shard is connected.
func (g *gateway) complete() bool {
	return len(g.sessions) > 0 && len(g.sessions) == g.sessions[0].count &&
		!slices.ContainsFunc(g.sessions, func(s *session) bool { return s.line == nil || s.line.silent })
}

// part takes a connection from its session, which then ends unless it is resumable.
func (g *gateway) part(l *line, resumable bool) {
	l.silent = true
	if i := slices.IndexFunc(g.sessions, func(s *session) bool { return s.line == l }); i >= 0 {
		g.sessions[i].line = nil
		if !resumable {
			g.sessions = slices.Delete(g.sessions, i, i+1)
		}
	}
}

func (d *Discord) socketURL() string { return "ws" + strings.TrimPrefix(d.URL, "http") + "/socket" }

func (d *Discord) gatewayBot(*call) (any, error) {
	g := &d.gateway
	g.refill()
	return object{"url": d.socketURL(), "shards": d.options.Shards, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": g.budget, "reset_after": time.Until(g.reset).Milliseconds() + 1,
		"max_concurrency": d.options.Concurrency,
	}}, nil
}

func (g *gateway) refill() {
	if time.Now().After(g.reset) {
		g.budget, g.reset = dailyIdentifies, time.Now().Add(24*time.Hour)
	}
}

func (d *Discord) socket(w http.ResponseWriter, r *http.Request) {
	g := &d.gateway
	g.running.Add(1)
	defer g.running.Done()
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	l, done := &line{out: make(chan Glitch, 1<<13)}, make(chan struct{})
	defer close(done)
	g.running.Go(func() { l.pump(conn, done, d.closing) })

	d.mu.Lock()
	if !g.intercept(l, &g.atHello) {
		l.send(object{"op": 10, "d": object{"heartbeat_interval": d.options.Heartbeat.Milliseconds()}})
	}
	d.mu.Unlock()
	for err == nil {
		var text []byte
		_, text, err = conn.ReadMessage()
		d.mu.Lock()
		if err == nil {
			d.hear(l, text)
		} else {
			g.part(l, !websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
		}
		d.mu.Unlock()
	}
}

func (l *line) pump(conn *websocket.Conn, done, closing <-chan struct{}) {
	defer conn.Close()
	for {
		select {
		case next := <-l.out:
			switch {
			case next.cut:
				_ = conn.Close()
			case next.code != 0:
				_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(next.code, ""))
			case next.frame != "":
				_ = conn.WriteMessage(websocket.TextMessage, []byte(next.frame))
			}
		case <-done:
			return
		case <-closing:
			return
		}
	}
}

// Heartbeats counts those that the bot has sent.
func (d *Discord) Heartbeats() int {
	defer d.lock()()
	return d.gateway.heartbeats
}

// greeting is an identify or a resume.
type greeting struct {
	Token   string
	Intents int
	Shard   *[2]int
	Session string `json:"session_id"`
	Seq     int

	Properties map[string]string
}

func (d *Discord) hear(l *line, text []byte) {
	var payload struct {
		Op int
		D  json.RawMessage
	}
	var hello greeting
	switch err := json.Unmarshal(text, &payload); {
	case err == nil && payload.Op == 1:
		d.gateway.heartbeats++
		l.send(object{"op": 11})
	case err != nil || len(text) > 4096 || payload.Op != 2 && payload.Op != 6 || json.Unmarshal(payload.D, &hello) != nil:
		d.violation("the gateway cannot take a payload of op %d and %d bytes", payload.Op, len(text))
	case !d.accepts(hello.Token):
		d.gateway.inflict(l, Close(4004))
	case payload.Op == 2:
		d.identify(l, hello)
	default:
		d.resume(l, hello)
	}
}

func (d *Discord) identify(l *line, hello greeting) {
	g := &d.gateway
	s := &session{id: d.snowflake(time.Now()), count: 1, line: l, hearsGuilds: hello.Intents&guildsIntent != 0}
	if hello.Shard != nil {
		s.shard, s.count = hello.Shard[0], hello.Shard[1]
	}
	bucket := s.shard % d.options.Concurrency
	if gap := time.Since(g.identified[bucket]); gap < d.options.IdentifyGap {
		d.violation("shard %d identified %v after another of its bucket", s.shard, gap)
	}
	g.refill()
	if g.budget <= 0 {
		d.violation("the daily identifies are overdrawn, which resets the token")
	}
	if p := hello.Properties; len(p) != 3 || p["os"] == "" || p["browser"] == "" || p["device"] == "" {
		d.violation("the identify's properties are %v, and must be os, browser and device", p)
	}
	if hello.Intents&^guildsIntent != 0 {
		d.violation("the bot asks for intents %b, and needs none but GUILDS", hello.Intents)
	}
	g.identifies, g.budget, g.identified[bucket] = g.identifies+1, g.budget-1, time.Now()
	if s.shard < 0 || s.shard >= s.count {
		g.inflict(l, Close(4010))
	} else if !g.intercept(l, &g.atReady) {
		g.sessions = append(slices.DeleteFunc(g.sessions, func(old *session) bool { return old.shard == s.shard || old.count != s.count }), s)
		d.ready(s)
	}
}

func (d *Discord) resume(l *line, hello greeting) {
	g := &d.gateway
	g.resumes++
	switch i := slices.IndexFunc(g.sessions, func(s *session) bool { return s.id == hello.Session }); {
	case g.intercept(l, &g.atReady):
	case i < 0:
		g.inflict(l, InvalidSession)
	case hello.Seq < 1 || hello.Seq > len(g.sessions[i].events):
		d.violation("a resume from sequence number %d, which was never sent", hello.Seq)
		g.inflict(l, Close(4007))
	default:
		s := g.sessions[i]
		s.line = l
		for _, missed := range s.events[hello.Seq:] {
			l.write(missed)
		}
		s.emit("RESUMED", object{})
	}
}
