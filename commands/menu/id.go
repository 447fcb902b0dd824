// Package menu draws a fight's buttons and private menus from its legal actions, and says what a press of one means.
// It keeps nothing between presses: each button and choice carries all that has been chosen so far.
package menu

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// An ID is a custom id: all that a button needs to work, so that none depends on the process that sent it.
// It never holds a user's words, which could be too long for it.
type ID struct {
	Kind   Kind
	Fight  state.FightID
	Moment state.ID // the turn, question or request to join that it belongs to
	Detail string   // one word
}

// Kind says what a button is for.
type Kind string

// The kinds that this package draws.
const (
	Turn      Kind = "turn" // for Follow
	Join      Kind = "join" // for Joiner
	Start     Kind = "start"
	Status    Kind = "status"
	PlayFoes  Kind = "foes"
	PlayRound Kind = "round"
)

// ErrStrange refuses an id that cannot be read.
var ErrStrange = rules.Refuse("That button is not one of this bot's.")

// ParseID reads a custom id.
func ParseID(text string) (id ID, err error) {
	if _, err := fmt.Sscan(text, &id.Kind, &id.Fight, &id.Moment, &id.Detail); err != nil {
		return id, ErrStrange
	}
	return id, nil
}

func (id ID) String() string {
	return string(id.Kind) + " " + strconv.FormatUint(uint64(id.Fight), 10) + " " + strconv.Itoa(int(id.Moment)) + " " + id.Detail
}

// Choosing is the id that a choice from one of this package's menus stands for. With no choice, it is the id itself.
func (id ID) Choosing(value string) ID {
	if _, detail, ok := strings.Cut(value, " "); ok {
		id.Detail = detail
	}
	return id
}

func (id ID) to(p path) ID {
	id.Detail = p.String()
	return id
}

// Button makes a button that has this id.
func (id ID) Button(label string, style discordgo.ButtonStyle) discordgo.MessageComponent {
	return discordgo.Button{Label: markdown.Shorten(label, maxButtonLabel), Style: style, CustomID: id.String()}
}

// Discord's limits.
const (
	maxRows        = 5
	maxInRow       = 5
	maxOptions     = 25
	maxButtonLabel = 80
	maxOptionText  = 100
	maxIDLength    = 100
)

// Rows lays out as many buttons as a message holds.
func Rows(buttons ...discordgo.MessageComponent) (all []discordgo.MessageComponent) {
	for row := range slices.Chunk(buttons[:min(len(buttons), maxRows*maxInRow)], maxInRow) {
		all = append(all, discordgo.ActionsRow{Components: row})
	}
	return all
}

// Key stands for a name in an id. Unlike a place in a list, it cannot come to mean another.
func Key(name string) string {
	h := fnv.New64a()
	h.Write([]byte(name))
	return strconv.FormatUint(h.Sum64()|1<<63, 36)[3:] // ten characters
}
