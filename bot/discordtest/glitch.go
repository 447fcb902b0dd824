package discordtest

import (
	"encoding/json"
	"slices"
	"time"
)

// Glitch is something that the gateway does to a connection.
type Glitch struct {
	frame  string
	code   int
	cut    bool
	ends   bool // nothing more is sent on the connection
	forget bool // the session cannot be resumed
}

// Common glitches. Events for a session that can be resumed are kept until it is.
var (
	Reconnect        = Glitch{frame: `{"op":7,"d":null}`, ends: true}
	InvalidSession   = Glitch{frame: `{"op":9,"d":false}`, ends: true, forget: true}
	ResumableSession = Glitch{frame: `{"op":9,"d":true}`, ends: true}
	Silence          = Glitch{ends: true}            // the socket stays open, and heartbeats go unanswered
	Cut              = Glitch{cut: true, ends: true} // without a close frame
)

// Close closes the connection with a code.
func Close(code int) Glitch {
	return Glitch{code: code, ends: true, forget: code == 4004 || code == 4007 || code >= 4009}
}

// Frame sends any text, and carries on.
func Frame(text string) Glitch { return Glitch{frame: text} }

// Interrupt does something to the connections of the given shards, or of all.
func (d *Discord) Interrupt(g Glitch, shards ...int) {
	defer d.lock()()
	for _, s := range slices.Clone(d.gateway.sessions) {
		if s.line != nil && (len(shards) == 0 || slices.Contains(shards, s.shard)) {
			d.gateway.inflict(s.line, g)
		}
	}
}

// InsteadOfHello greets the next connections with these glitches, one each.
func (d *Discord) InsteadOfHello(glitches ...Glitch) {
	defer d.lock()()
	d.gateway.atHello = append(d.gateway.atHello, glitches...)
}

// InsteadOfReady answers the next identifies or resumes with these glitches, one each.
func (d *Discord) InsteadOfReady(glitches ...Glitch) {
	defer d.lock()()
	d.gateway.atReady = append(d.gateway.atReady, glitches...)
}

// Dispatch sends any event, given as JSON, to the server's shard.
func (g *Guild) Dispatch(event, data string) {
	defer g.d.lock()()
	g.d.gateway.dispatch(g, event, json.RawMessage(data))
}

// SetBudget says how many of the day's identifies are left, and when the next day starts.
func (d *Discord) SetBudget(remaining int, resetAfter time.Duration) {
	defer d.lock()()
	d.gateway.budget, d.gateway.reset = remaining, time.Now().Add(resetAfter)
}

// Handshakes counts the identifies and resumes that came with the right token.
func (d *Discord) Handshakes() (identifies, resumes int) {
	defer d.lock()()
	return d.gateway.identifies, d.gateway.resumes
}

// Sessions lists the shards that are connected or can be resumed, in the order in which they identified.
func (d *Discord) Sessions() (shards []int) {
	defer d.lock()()
	for _, s := range d.gateway.sessions {
		shards = append(shards, s.shard)
	}
	return shards
}

func (g *gateway) inflict(l *line, glitch Glitch) {
	l.out <- glitch
	if glitch.ends {
		g.part(l, !glitch.forget)
	}
}

// intercept inflicts the next glitch of a queue, if it has one.
func (g *gateway) intercept(l *line, queue *[]Glitch) bool {
	if len(*queue) == 0 {
		return false
	}
	g.inflict(l, (*queue)[0])
	*queue = (*queue)[1:]
	return true
}
