package discordtest

import (
	"slices"
	"strconv"
	"time"
)

// Guild is a server.
type Guild struct {
	ID string
	d  *Discord
}

// Guild makes a server on shard 0.
func (d *Discord) Guild() *Guild { return d.GuildOnShard(0) }

// GuildOnShard makes a server that falls to the given one of the advised shards.
func (d *Discord) GuildOnShard(shard int) *Guild {
	defer d.lock()()
	d.serial++
	high := (1<<30+d.serial)*uint64(d.options.Shards) + uint64(shard)
	return &Guild{ID: strconv.FormatUint(high<<22, 10), d: d}
}

// Channel is a text channel or a thread.
type Channel struct {
	ID    string
	Guild *Guild

	d                  *Discord
	parent             *Channel
	messages           []*Message
	denied             Permission
	excluded, archived bool
	oldEdits           []time.Time
	latest             *Interaction
}

// Channel makes a text channel, in a category.
func (g *Guild) Channel() *Channel { return g.channel(nil) }

// Thread makes a thread in the channel.
func (c *Channel) Thread() *Channel { return c.Guild.channel(c) }

func (g *Guild) channel(parent *Channel) *Channel {
	defer g.d.lock()()
	c := &Channel{ID: g.d.snowflake(time.Now()), Guild: g, d: g.d, parent: parent}
	g.d.channels[c.ID] = c
	return c
}

// Messages lists what the bot has sent here, oldest first, each as it now
// stands. Private and deleted messages are among them.
func (c *Channel) Messages() []Message {
	defer c.d.lock()()
	all := make([]Message, len(c.messages))
	for i, m := range c.messages {
		all[i] = *m
	}
	return all
}

// Pins lists the pinned messages.
func (c *Channel) Pins() []Message {
	return slices.DeleteFunc(c.Messages(), func(m Message) bool { return !m.Pinned })
}

// Await waits until some message fits, and returns the newest that does.
func (c *Channel) Await(what string, fits func(Message) bool) (found Message) {
	c.d.t.Helper()
	c.d.Await(what, func() bool {
		for _, found = range slices.Backward(c.Messages()) {
			if !found.Deleted && fits(found) {
				return true
			}
		}
		return false
	})
	return found
}

// Delete removes a message, as a moderator might.
func (c *Channel) Delete(messageID string) {
	defer c.d.lock()()
	if m := c.find(messageID); m != nil {
		m.Deleted, m.Pinned = true, false
	} else {
		c.d.violation("there is no message %s to delete", messageID)
	}
}

// Archive makes edits and pins fail with 50083 until the next public message.
func (c *Channel) Archive() {
	defer c.d.lock()()
	c.archived = true
}

// find looks among the messages that the channel routes can reach.
func (c *Channel) find(id string) *Message {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id && !m.Deleted && !m.Private {
			return m
		}
	}
	return nil
}

func (c *Channel) wire() object {
	if c.parent == nil {
		return object{"id": c.ID, "guild_id": c.Guild.ID, "type": 0, "name": "tavern", "parent_id": ID("category")}
	}
	return object{
		"id": c.ID, "guild_id": c.Guild.ID, "type": 11, "name": "cellar", "parent_id": c.parent.ID,
		"thread_metadata": object{"archived": c.archived, "locked": false},
	}
}
