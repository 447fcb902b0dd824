package commands

import (
	"errors"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
	"riposte/store"
)

const (
	erasePrefix = "erase " // begins the id of a button that confirms an erasure
	memberScope = "me"

	// eraseWithin keeps a button that was left in the chat from erasing what has been made since.
	eraseWithin = time.Hour
)

func privacyCommands() []*command {
	return []*command{
		{name: "privacy export", help: "Get all that this server holds about you, privately", run: exportMember, options: []option{
			integer("part", "Where to go on, if it is too much for one message")}},
		{name: "privacy erase", help: "Delete all that this server holds about you, for good. It asks first", run: askToErase, options: []option{
			text("scope", "You if left out. An admin can erase the whole server").from(memberScope, serverScope)}},
	}
}

var errNotAdminsToErase = rules.Refuse("Erasing the whole server is for admins: members who have Manage Server.")

const (
	eraseMemberQuestion = "**Erase all that this server holds about you? This cannot be undone.**\n" +
		"• Your sheets, portraits and scenes are deleted, in every game, and you leave every party.\n" +
		"• Your id and your narration are taken out of every fight and its log. Your characters and their deeds stay in the story.\n" +
		"• Open fights go on, and the GM plays your characters. A fight or party that you run passes to a co-GM, or waits for an admin.\n" +
		"Messages that are already in Discord stay there. To keep a copy, use `/privacy export` first."
	eraseServerQuestion = "**Erase all that the bot holds for this server? This cannot be undone.**\n" +
		"Every member's sheets, portraits and scenes are deleted, with every party, every fight and its log, and all settings. Open fights stop at once.\n" +
		"Messages that are already in Discord stay there, pinned trackers too."
)

func askToErase(c *call) (Response, error) {
	scope, question, label := memberScope, eraseMemberQuestion, "Erase"
	if c.forServer() {
		if !c.Member.Admin {
			return Response{}, errNotAdminsToErase
		}
		scope, question, label = serverScope, eraseServerQuestion, "Erase the server"
	}
	id := fmt.Sprintf("%s%s %s %d %d", erasePrefix, scope, c.Member.ID, c.Place.Guild, c.config.Now().Unix())
	return Response{Reply: &Message{Content: question, Components: menu.Rows(discordgo.Button{Label: label, Style: discordgo.DangerButton, CustomID: id})}}, nil
}

// confirmErase carries out the button of askToErase.
func (c *call) confirmErase() (Response, error) {
	var (
		scope string
		asker rules.UserID
		guild store.ID
		asked int64
	)
	_, err := fmt.Sscanf(c.Name, erasePrefix+"%s %s %d %d", &scope, &asker, &guild, &asked)
	switch {
	case err != nil || guild != c.Place.Guild || scope != memberScope && scope != serverScope:
		return Response{}, menu.ErrStrange
	case asker != c.Member.ID:
		return Response{}, rules.Refuse("That button is for whoever asked. /privacy erase gives you your own.")
	case scope == serverScope && !c.Member.Admin:
		return Response{}, errNotAdminsToErase
	case c.config.Now().Sub(time.Unix(asked, 0)) > eraseWithin:
		return Response{}, rules.Refuse("That button is over an hour old, and nothing was erased. /privacy erase asks again.")
	}
	erasure, done := store.Erasure{Guild: guild, Member: asker}, "Erased. This server holds nothing about you now."
	if scope == serverScope {
		erasure.Member, done = "", "Erased. The bot holds nothing for this server now. /setup system starts afresh."
	}
	if err := c.config.Store.BeginErasure(c.ctx, erasure, c.ID); errors.Is(err, store.ErrConflict) {
		return Response{}, nil
	} else if err != nil {
		return Response{}, err
	}
	resp := private(done + " Old backups may keep a copy until they are replaced.")
	if resp.Elsewhere, err = c.Erase(c.ctx, erasure); err != nil {
		return resp, fmt.Errorf("%w: %w", errErasureStopped, err)
	}
	return resp, nil
}

var errErasureStopped = errors.New("an erasure stopped part way")

func erasureStopped() Response {
	return Response{Reply: &Message{Content: faultMark + "The erasure stopped part way, and that has been logged. " +
		"The bot will finish it by itself as soon as it can, or you can press the button again."}}
}
