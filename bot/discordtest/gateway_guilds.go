package discordtest

import (
	"maps"
	"slices"
)

const guildsIntent = 1

// standing is how things are between the bot and a server.
type standing int

const (
	present standing = iota // as in any server that has a channel, until a test says otherwise
	unavailable
	removed
)

// Invite adds the bot to the server, or ends the server's outage.
func (g *Guild) Invite() { g.become(present, "GUILD_CREATE", loadedGuild(g.ID)) }

// Outage makes the server unavailable. The bot is still in it.
func (g *Guild) Outage() { g.become(unavailable, "GUILD_DELETE", unavailableGuild(g.ID)) }

// RemoveBot takes the bot out of the server. If it has no session, only its next READY shows that.
func (g *Guild) RemoveBot() { g.become(removed, "GUILD_DELETE", object{"id": g.ID}) }

// AddApp makes a server that has installed the commands without the bot. Its interactions arrive, no READY lists it,
// and the bot's own requests there fail with 50001, until Invite.
func (d *Discord) AddApp() *Guild {
	g := d.Guild()
	defer d.lock()()
	d.gateway.standings[g.ID] = removed
	return g
}

func (g *Guild) become(now standing, event string, data object) {
	defer g.d.lock()()
	gateway := &g.d.gateway
	gateway.standings[g.ID] = now
	if s := gateway.sessionFor(g); s != nil && s.hearsGuilds {
		s.emit(event, data)
	}
}

// ready starts a session. Its servers are all listed as unavailable, and then load one by one.
func (d *Discord) ready(s *session) {
	standings := map[string]standing{}
	for _, c := range d.channels {
		standings[c.Guild.ID] = present
	}
	maps.Copy(standings, d.gateway.standings)
	maps.DeleteFunc(standings, func(id string, now standing) bool { return now == removed || !s.owns(id) })
	ids, listed := slices.Sorted(maps.Keys(standings)), []object{}
	for _, id := range ids {
		listed = append(listed, unavailableGuild(id))
	}
	s.emit("READY", object{
		"v": 9, "user": botUser, "application": object{"id": AppID}, "guilds": listed,
		"session_id": s.id, "resume_gateway_url": d.socketURL(), "shard": []int{s.shard, s.count},
	})
	for _, id := range ids {
		if s.hearsGuilds && standings[id] == present {
			s.emit("GUILD_CREATE", loadedGuild(id))
		}
	}
}

func unavailableGuild(id string) object { return object{"id": id, "unavailable": true} }

func loadedGuild(id string) object {
	return object{"id": id, "name": "Tavern", "unavailable": false, "channels": []object{}, "roles": []object{}}
}
