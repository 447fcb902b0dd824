package msg

import (
	"context"
	"slices"
	"strconv"

	"riposte/rules/state"
	"riposte/store"
)

// A Request is one interaction, from Discord or from the terminal.
type Request struct {
	ID     store.ID // a snowflake, unique to the interaction
	Kind   Kind
	Place  store.Place
	Member Member

	// Name is a command with its subcommand, as in "combat start"; or a component's or a form's custom id.
	Name string
	// Options holds each value as text: "true" or "false", digits, or the id of a user, role or file.
	// A menu's choice is under Picked, and a form's inputs are under their custom ids.
	Options Options
	Focus   string // for Suggest: the option being typed

	// Parent gives the channel that a thread belongs to, or 0. It may be nil, and is called only when settings are needed.
	Parent func(context.Context) (store.ID, error)
	// File fetches the attached file, or refuses with rules.Refuse if it has more than limit bytes.
	File func(ctx context.Context, limit int64) ([]byte, error)
	// NoClock reports whether the bot is unable to post in the channel, in which case a change leaves no clock running.
	// It may be nil, and is called under the channel's lock.
	NoClock func() bool
	// Progress shows the caller how long work is going, until the answer takes its place. It reports false if the work
	// should stop. It may be nil, and is called from another goroutine, never after Handle returns.
	Progress func(text string) bool
}

// Kind is what a member did.
type Kind int

// The kinds of request.
const (
	Slash   Kind = iota
	Press        // a button, or a choice from a menu
	Submit       // a form
	Suggest      // autocomplete
)

// Picked is the option that holds a menu's choice.
const Picked = "picked"

// A Member is who made a request. Their ID is a snowflake.
type Member struct {
	ID    state.UserID
	Admin bool // has Manage Server
	Roles []string
}

// Holds reports whether the member has a role. Nobody holds the zero role.
func (m Member) Holds(role store.ID) bool {
	return role != 0 && slices.Contains(m.Roles, role.String())
}

// MayOpen reports whether the member may open a fight, or make a party.
func (m Member) MayOpen(settings store.Settings) bool {
	return settings.GMRole == 0 || m.Admin || m.Holds(settings.GMRole)
}

// Options are a request's values by name.
type Options map[string]string

// Flag reads a boolean option, which is false if left out.
func (o Options) Flag(name string) bool { return o[name] == "true" }

// Integer returns nil for an option that was left out.
func (o Options) Integer(name string) *int {
	text, given := o[name]
	if !given {
		return nil
	}
	n, _ := strconv.Atoi(text) // the client has checked it; one that overflows is the largest there is
	return &n
}

// Options that every game's verbs get.
const (
	AsOption     = "as"
	SayOption    = "say"
	QueueOption  = "queue"
	RepeatOption = "repeat"
)

// TextOption holds the words of /say.
const TextOption = "text"
