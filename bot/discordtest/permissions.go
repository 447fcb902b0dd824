package discordtest

import (
	"net/http"
	"slices"
	"strconv"
	"time"
)

// A Permission is one of the bot's in a channel.
type Permission int64

// Those that a test can take away.
const (
	SendMessages          Permission = 1 << 11
	EmbedLinks            Permission = 1 << 14
	AttachFiles           Permission = 1 << 15
	SendMessagesInThreads Permission = 1 << 38
)

// Deny takes a permission away from the bot. Interactions show that in app_permissions.
func (c *Channel) Deny(p Permission) {
	defer c.d.lock()()
	c.denied |= p
}

// Allow gives it back.
func (c *Channel) Allow(p Permission) {
	defer c.d.lock()()
	c.denied &^= p
}

// DenyPins takes the bot's permission to pin away.
func (c *Channel) DenyPins() { c.Deny(pinMessages) }

// AllowPins gives it back.
func (c *Channel) AllowPins() { c.Allow(pinMessages) }

// ExcludeBot makes this a private thread that the bot is not in. Interactions work and show nothing amiss, and the
// bot's own requests fail with 50001.
func (c *Channel) ExcludeBot() {
	defer c.d.lock()()
	c.excluded = true
}

// MentionBot adds the bot to the thread.
func (c *Channel) MentionBot() {
	defer c.d.lock()()
	c.excluded = false
}

func (c *Channel) appPermissions() string {
	return strconv.FormatInt((everyday|pinMessages)&^int64(c.denied), 10)
}

// forbids refuses a request that the bot has no right to make. An interaction's first response needs none.
func (r *call) forbids(route Route) error {
	c, send := r.channel, SendMessages
	if r.interaction != nil && route != Callback {
		c = r.interaction.member.channel
	}
	if c == nil {
		return nil
	} else if c.parent != nil {
		send = SendMessagesInThreads
	}
	switch {
	case (c.excluded || c.d.gateway.standings[c.Guild.ID] == removed) && route.asBot():
		return NoAccess
	case c.denied&send != 0 && route == Post, c.denied&AttachFiles != 0 && len(r.files) > 0:
		return NoPermission
	}
	return nil
}

// limitOldEdits allows a channel 3 edits in 6 s of messages that are over an hour old.
func (c *Channel) limitOldEdits(m *Message) error {
	const edits, window = 3, 6 * time.Second
	if time.Since(m.created) <= time.Hour {
		return nil
	}
	c.oldEdits = slices.DeleteFunc(c.oldEdits, func(t time.Time) bool { return time.Since(t) >= window })
	if len(c.oldEdits) == edits {
		return Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: window - time.Since(c.oldEdits[0])}
	}
	c.oldEdits = append(c.oldEdits, time.Now())
	return nil
}
