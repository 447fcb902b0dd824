package gateway

import (
	"encoding/json"
	"runtime/debug"

	"github.com/bwmarrin/discordgo"
)

// Membership hears which servers the bot is in; any function may be nil. Like a Handler, each is
// called on a shard's read loop, in order, and for several shards at once, so it must hand off and return.
type Membership struct {
	// Listed gives every server of one shard, those in an outage too, whenever the shard starts a session.
	// The bot is in no other server that shard.Owns: this is how a removal shows that nobody heard.
	Listed func(shard Shards, guildIDs []uint64)
	// Present says that the bot is in a server: it was invited, or the server has loaded or is back from an outage.
	Present func(guildID uint64)
	// Removed says that the bot was removed from a server, or the server deleted. An outage is not a removal.
	Removed func(guildID uint64)
}

// guild is all that is read of a server.
type guild struct {
	ID          uint64 `json:"id,string"`
	Unavailable bool   `json:"unavailable"`
}

// dispatch passes an event on. One that cannot be read, or makes the caller panic, does not cost the connection.
func (s *shard) dispatch(e *discordgo.Event, ready func()) {
	defer func() {
		if p := recover(); p != nil {
			s.log.Error("panic while taking an event", "event", e.Type, "panic", p, "stack", string(debug.Stack()))
		}
	}()
	switch e.Type {
	case "INTERACTION_CREATE":
		s.takeInteraction(e.RawData)
	case "READY":
		defer ready()
		s.takeReady(e.RawData)
	case "RESUMED":
		ready()
	case "GUILD_CREATE":
		if g, ok := s.readGuild(e); ok && s.config.Membership.Present != nil {
			s.config.Membership.Present(g.ID)
		}
	case "GUILD_DELETE":
		if g, ok := s.readGuild(e); ok && !g.Unavailable && s.config.Membership.Removed != nil {
			s.config.Membership.Removed(g.ID)
		}
	}
}

func (s *shard) takeInteraction(raw json.RawMessage) {
	in, err := ReadInteraction(raw)
	if in.ID == "" || in.Token == "" || in.Data == nil {
		s.log.Warn("dropped an unreadable interaction", "cause", err)
		return
	}
	s.handle(in, raw)
}

func (s *shard) takeReady(raw json.RawMessage) {
	var ready struct {
		Session string  `json:"session_id"`
		URL     string  `json:"resume_gateway_url"`
		Guilds  []guild `json:"guilds"`
	}
	err := json.Unmarshal(raw, &ready)
	s.bookmark.session, s.bookmark.url = ready.Session, ready.URL
	if err != nil || ready.Guilds == nil { // A partial list would pass for removals.
		s.log.Warn("dropped an unreadable list of servers", "cause", err)
	} else if listed := s.config.Membership.Listed; listed != nil {
		ids := make([]uint64, len(ready.Guilds))
		for i, g := range ready.Guilds {
			ids[i] = g.ID
		}
		listed(Shards{Count: s.Count, IDs: []int{s.id}}, ids)
	}
}

func (s *shard) readGuild(e *discordgo.Event) (g guild, ok bool) {
	if err := json.Unmarshal(e.RawData, &g); err != nil || g.ID == 0 {
		s.log.Warn("dropped an unreadable event", "event", e.Type, "cause", err)
		return g, false
	}
	return g, true
}
