package admin

import (
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/state"
	"riposte/store"
)

const (
	ErasePrefix = "erase " // begins the id of a button that confirms an erasure
	memberScope = "me"

	// eraseWithin keeps a button that was left in the chat from erasing what has been made since.
	eraseWithin = time.Hour
)

// PrivacyCommands declares /privacy.
func PrivacyCommands() []*slash.Command {
	return []*slash.Command{
		{Name: "privacy export", Help: "Get all that this server holds about you, privately", Run: exportMember, Options: []slash.Option{
			slash.Integer("part", "Where to go on, if it is too much for one message")}},
		{Name: "privacy erase", Help: "Delete all that this server holds about you, for good. It asks first", Run: askToErase, Options: []slash.Option{
			slash.Text("scope", "You if left out. An admin can erase the whole server").From(memberScope, serverScope)}},
	}
}

var errNotAdminsToErase = rules.Refuse("Erasing the whole server is for admins: members who have Manage Server.")

const (
	eraseMemberQuestion = "**Erase all that this server holds about you? This cannot be undone.**\n" +
		"• Your sheets, pictures and scenes are deleted, in every game, and you leave every party.\n" +
		"• Your id and your narration are taken out of every fight and its log. Your characters and their deeds stay in the story, and games that you uploaded stay on the server.\n" +
		"• Open fights go on, and the GM plays your characters. A fight or party that you run passes to a co-GM, or waits for an admin.\n" +
		"Messages that are already in Discord stay there. To keep a copy, use `/privacy export` first."
	eraseServerQuestion = "**Erase all that the bot holds for this server? This cannot be undone.**\n" +
		"Every member's sheets, pictures and scenes are deleted, with every party, every fight and its log, the uploaded games and all settings. Open fights stop at once.\n" +
		"Messages that are already in Discord stay there, pinned trackers too."
)

func askToErase(c *pipeline.Call) (msg.Response, error) {
	scope, question, label := memberScope, eraseMemberQuestion, "Erase"
	if forServer(c) {
		if !c.Member.Admin {
			return msg.Response{}, errNotAdminsToErase
		}
		scope, question, label = serverScope, eraseServerQuestion, "Erase the server"
	}
	id := fmt.Sprintf("%s%s %s %d %d", ErasePrefix, scope, c.Member.ID, c.Place.Guild, c.Config.Now().Unix())
	return msg.Response{Reply: &msg.Message{Content: question, Components: menu.Rows(discordgo.Button{Label: label, Style: discordgo.DangerButton, CustomID: id})}}, nil
}

// ConfirmErase carries out the button of askToErase.
func ConfirmErase(c *pipeline.Call) (msg.Response, error) {
	var (
		scope string
		asker state.UserID
		guild store.ID
		asked int64
	)
	_, err := fmt.Sscanf(c.Name, ErasePrefix+"%s %s %d %d", &scope, &asker, &guild, &asked)
	switch {
	case err != nil || guild != c.Place.Guild || scope != memberScope && scope != serverScope:
		return msg.Response{}, menu.ErrStrange
	case asker != c.Member.ID:
		return msg.Response{}, rules.Refuse("That button is for whoever asked. /privacy erase gives you your own.")
	case scope == serverScope && !c.Member.Admin:
		return msg.Response{}, errNotAdminsToErase
	case c.Config.Now().Sub(time.Unix(asked, 0)) > eraseWithin:
		return msg.Response{}, rules.Refuse("That button is over an hour old, and nothing was erased. /privacy erase asks again.")
	}
	erasure := store.Erasure{Guild: guild, Member: asker}
	done := "Erased. This server holds nothing about you now."
	if scope == serverScope {
		erasure.Member = ""
		done = "Erased. The bot holds nothing for this server now. /setup system starts afresh."
	}
	if err := c.Config.Store.BeginErasure(c.Ctx, erasure, c.ID); errors.Is(err, store.ErrConflict) {
		return msg.Response{}, nil
	} else if err != nil {
		return msg.Response{}, err
	}
	resp := msg.Private(done + " Old backups may keep a copy until they are replaced.")
	resp.Elsewhere, err = c.Erase(c.Ctx, erasure)
	if err != nil {
		return resp, fmt.Errorf("%w: %w", ErrErasureStopped, err)
	}
	return resp, nil
}

// ErrErasureStopped marks an erasure that began and failed, which the bot finishes later.
var ErrErasureStopped = errors.New("an erasure stopped part way")

// ErasureStopped is the answer to ErrErasureStopped.
func ErasureStopped() msg.Response {
	return msg.Response{Reply: &msg.Message{Content: msg.FaultMark + "The erasure stopped part way, and that has been logged. " +
		"The bot will finish it by itself as soon as it can, or you can press the button again."}}
}
