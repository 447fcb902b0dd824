package bot

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"riposte/bot/rest"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/store"
)

// request puts the interaction in the referee's terms. Its error is a refusal.
func (x *interaction) request() (msg.Request, error) {
	in := x.in
	if in.GuildID == "" || in.Member == nil || in.Member.User == nil {
		return msg.Request{}, rules.Refuse("Riposte works only in a server's channels and threads.")
	}
	const admin = discordgo.PermissionManageServer | discordgo.PermissionAdministrator
	r := msg.Request{
		ID:      x.id,
		Place:   x.place,
		Member:  msg.Member{ID: state.UserID(in.Member.User.ID), Admin: in.Member.Permissions&admin != 0, Roles: in.Member.Roles},
		Options: msg.Options{},
		Parent:  x.parent,
	}
	var err error
	switch data := in.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		err = x.readCommand(&r, data)
	case discordgo.MessageComponentInteractionData:
		r.Kind, r.Name = msg.Press, data.CustomID
		if len(data.Values) > 0 {
			r.Options[msg.Picked] = data.Values[0]
		}
	case discordgo.ModalSubmitInteractionData:
		r.Kind, r.Name = msg.Submit, plainFormID(data.CustomID)
		readInputs(r.Options, data.Components)
	}
	return r, err
}

func (x *interaction) readCommand(r *msg.Request, data discordgo.ApplicationCommandInteractionData) error {
	if x.isAutocomplete() {
		r.Kind = msg.Suggest
	}
	r.Name = data.Name
	options := data.Options
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		r.Name, options = r.Name+" "+options[0].Name, options[0].Options
	}
	for _, o := range options {
		value := optionText(o)
		r.Options[o.Name] = value
		switch {
		case o.Focused:
			r.Focus = o.Name
		case data.Resolved == nil:
		case o.Type == discordgo.ApplicationCommandOptionUser:
			if user := data.Resolved.Users[value]; user != nil && user.Bot {
				return rules.Refuse("%s is a bot, and cannot play. Give %s a person.", markdown.Quote(user.Username), o.Name)
			}
		case o.Type == discordgo.ApplicationCommandOptionAttachment:
			if file := data.Resolved.Attachments[value]; file != nil {
				r.File = func(ctx context.Context, limit int64) ([]byte, error) { return x.download(ctx, file, limit) }
			}
		}
	}
	return nil
}

func optionText(o *discordgo.ApplicationCommandInteractionDataOption) string {
	switch value := o.Value.(type) {
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return ""
}

func readInputs(into msg.Options, components []discordgo.MessageComponent) {
	for _, component := range components {
		switch c := component.(type) {
		case *discordgo.ActionsRow:
			readInputs(into, c.Components)
		case *discordgo.TextInput:
			into[c.CustomID] = c.Value
		}
	}
}

// parent finds a thread's channel. Discord usually sends it along, but does not promise to.
func (x *interaction) parent(ctx context.Context) (_ store.ID, err error) {
	var event struct{ Channel *rest.Channel }
	_ = json.Unmarshal(x.raw, &event) // what is missing is looked up
	channel := event.Channel
	if channel == nil || channel.IsThread() && channel.ParentID == "" {
		channel = new(rest.Channel)
		*channel, err = x.discord.Channel(ctx, rest.Answer, x.in.ChannelID)
	}
	if err != nil || !channel.IsThread() {
		return 0, err
	}
	return store.ParseID(channel.ParentID), nil
}

func (b *bot) download(ctx context.Context, file *discordgo.MessageAttachment, limit int64) (data []byte, err error) {
	err = rest.ErrTooLarge
	if int64(file.Size) <= limit {
		data, err = b.discord.Download(ctx, file.URL, limit)
	}
	switch {
	case errors.Is(err, rest.ErrTooLarge):
		return nil, rules.Refuse("%s is too large: a file may have at most %g MiB.", markdown.Quote(file.Filename), float64(limit)/(1<<20))
	case err != nil:
		b.Logger.Warn("an attachment could not be fetched", "error", err)
		return nil, rules.Refuse("%s could not be fetched from Discord. Attach it again.", markdown.Quote(file.Filename))
	}
	return data, nil
}
