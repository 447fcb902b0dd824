package party

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/sheets"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/downtime"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

const (
	maxParties  = 500 // on one server
	maxMembers  = 50  // half a fight, so that there is room for foes
	maxPartyGMs = 10
)

// Commands declares /party.
func Commands() []*slash.Command {
	own := suggest.InParty(func(c *pipeline.Call, p pipeline.Party) []string {
		return lists.Each(p.Of(c.Member.ID), pipeline.RecordName)
	})
	readable := suggest.InParty(func(c *pipeline.Call, p pipeline.Party) []string {
		return lists.Each(p.OpenTo(c.Member.ID), pipeline.RecordName)
	})
	return append([]*slash.Command{
		{Name: "party create", Help: "Make a party for this channel and its threads, with you as its GM", Run: createParty, Options: []slash.Option{
			slash.Text("name", "What to call it").Needed()}},
		{Name: "party join", Help: "Bring a character in. The party's GMs can then read and change its sheet", Run: joinParty, Options: []slash.Option{
			slash.Text("character", "One of your sheets, or a built-in character to copy").Needed().Suggesting(suggest.HeroesFirst)}},
		{Name: "party leave", Help: "Take your character out of the party", Run: leaveParty, Options: []slash.Option{
			slash.Text("character", "Which, if you have several in it").Suggesting(own)}},
		{Name: "party show", Help: "See who is in the party, or a whole sheet, privately", Run: showParty, Options: []slash.Option{
			slash.Text("character", "Whose sheet: your own, or any if you are a GM").Suggesting(readable)}},
		{Name: "party gm", Help: "Add a co-GM of the party and all its fights, or take one off", Run: toggleCoGM, Options: []slash.Option{
			slash.Member("user", "Who").Needed()}},
		{Name: "party disband", Help: "End the party. Everyone keeps their sheets", Run: disbandParty},
	}, partySheetCommands()...)
}

// changeParty commits what change makes of the channel's party, and tells the channel its Markdown.
func changeParty(c *pipeline.Call, change func(pipeline.Party) (store.Change, string, error)) (msg.Response, error) {
	places, err := c.PartyPlaces()
	if err != nil {
		return msg.Response{}, err
	}
	return commitAndSay(c, func() (store.Change, string, error) {
		p, err := c.PartyAt(places)
		if err != nil {
			return store.Change{}, "", err
		}
		return change(p)
	})
}

func commitAndSay(c *pipeline.Call, prepare func() (store.Change, string, error)) (msg.Response, error) {
	var news string
	return c.Commit(func() (change store.Change, err error) {
		change, news, err = prepare()
		return change, err
	}, func(store.Change) msg.Response {
		return msg.Response{Reply: &msg.Message{Content: "🧭 " + news, Public: true}}
	})
}

func bold(name string) string { return "**" + markdown.Escape(name) + "**" }

func createParty(c *pipeline.Call) (msg.Response, error) {
	settings, err := c.Settings()
	if err != nil {
		return msg.Response{}, err
	} else if !c.Member.MayOpen(settings) {
		return msg.Response{}, rules.Refuse("On this server only admins and holders of the GM role may make a party.")
	}
	name, err := names.Clean(c.Options["name"])
	if err != nil {
		return msg.Response{}, err
	}
	return commitAndSay(c, func() (store.Change, string, error) {
		p, err := c.PartyAt([]store.Place{c.Place})
		if !errors.Is(err, pipeline.ErrNoParty) {
			return store.Change{}, "", cmp.Or(err, rules.Refuse("This channel has a party already: %s. Its GM can /party disband it, or you can make another in a thread.", p.Name))
		}
		if all, err := c.Config.Store.Parties(c.Ctx, c.Place.Guild); err != nil {
			return store.Change{}, "", err
		} else if len(all) >= maxParties {
			return store.Change{}, "", rules.Refuse("This server has %d parties, which is the limit. End one with /party disband.", maxParties)
		}
		p.ID, p.Name, p.GMs = cmp.Or(c.ID, store.NewID(c.Config.Now())), name, []state.UserID{c.Member.ID}
		change, err := c.SavingWithFight(p.Party)
		return change, bold(name) + " is the party here, and " + c.Member.ID.Mention() + " its GM. Players: bring a character in with /party join.", err
	})
}

func joinParty(c *pipeline.Call) (msg.Response, error) {
	sys, err := c.Game()
	if err != nil {
		return msg.Response{}, err
	}
	return changeParty(c, func(p pipeline.Party) (change store.Change, _ string, _ error) {
		if len(p.Members) > 0 && p.System != sys.Family() {
			return change, "", rules.Refuse("%s plays %s, and the game here is %s. An admin can /setup system again, or the GM can /party disband and make another.", p.Name, p.Sys.Name, sys.Name)
		}
		r, err := sheetToBring(c, sys)
		if err != nil {
			return change, "", err
		} else if err := admits(p, sys, r); err != nil {
			return change, "", err
		}
		p.System, p.Members = sys.Family(), append(slices.Clip(p.Members), r.Ref())
		change = pipeline.Saving(p.Party)
		change.Sheets = []store.SheetRecord{r} // so that a change to it that is under way begins again, and is announced
		news := bold(r.Name) + " joins " + bold(p.Name) + ". The party's GMs can read and change the sheet, until /party leave."
		e, err := c.OpenFight()
		if e != nil {
			news += " To enter the fight that is open, use /join."
		}
		return change, news, err
	})
}

// sheetToBring is the caller's sheet that the option character names, or else a new copy of a built-in character.
func sheetToBring(c *pipeline.Call, sys *rules.System) (store.SheetRecord, error) {
	sheet, _, err := c.Character(sys, c.Options["character"])
	if err != nil {
		return store.SheetRecord{}, err
	}
	own, err := c.SheetsFor(sys, sheet.Name)
	if err != nil {
		return store.SheetRecord{}, err
	}
	if i := slices.IndexFunc(own, func(r store.SheetRecord) bool { return names.Same(r.Name, sheet.Name) }); i >= 0 {
		return pipeline.Whole(own[i], nil)
	}
	return c.Slot(sys, own, sheet, sheets.NameTaken)
}

// admits refuses a sheet that commands could not tell from another, or from a group.
func admits(p pipeline.Party, sys *rules.System, r store.SheetRecord) error {
	switch {
	case p.Holds(r):
		return rules.Refuse("%s is in %s already.", r.Name, p.Name)
	case len(p.Members) >= maxMembers:
		return rules.Refuse("A party holds at most %d characters.", maxMembers)
	case slices.ContainsFunc(p.Sheets, func(other store.SheetRecord) bool { return names.Same(other.Name, r.Name) }):
		return rules.Refuse("%s has another %s. /sheet create with template: copies a character under another name.", p.Name, r.Name)
	}
	_, err := downtime.Gather(sys, append(p.Playable(), actions.PartyMember{Owner: r.Owner, Sheet: r.Sheet}), p.GMs, nil)
	return err
}

func leaveParty(c *pipeline.Call) (msg.Response, error) {
	return changeParty(c, func(p pipeline.Party) (store.Change, string, error) {
		own, typed := p.Of(c.Member.ID), c.Options["character"]
		switch {
		case own == nil:
			return store.Change{}, "", rules.Refuse("You have nobody in %s. Only its owner can take a character out.", p.Name)
		case names.Fold(typed) == "" && len(own) > 1:
			return store.Change{}, "", rules.Refuse("You have several in %s: %s. Say which leaves with character:.", p.Name, markdown.List(lists.Each(own, pipeline.RecordName)))
		case names.Fold(typed) == "":
			typed = own[0].Name
		}
		r, err := names.Pick("character of yours in the party called", typed, own, pipeline.RecordName)
		return pipeline.Saving(pipeline.WithoutMember(p.Party, r)), bold(r.Name) + " leaves " + bold(p.Name) + ", whose GMs no longer have the sheet.", err
	})
}

func showParty(c *pipeline.Call) (msg.Response, error) {
	p, err := c.Party()
	if err != nil {
		return msg.Response{}, err
	}
	typed := c.Options["character"]
	if names.Fold(typed) == "" {
		return msg.Response{Reply: msg.CardMessage(view.NewCard(p.Name, roster(p, c.Member.ID)))}, nil
	}
	r, err := p.Pick(typed)
	if err != nil {
		return msg.Response{}, err
	} else if r.Owner != c.Member.ID && !p.IsGM(c.Member.ID) {
		return msg.Response{}, rules.Refuse("The sheet of %s is for its owner and the party's GMs.", r.Name)
	}
	m := msg.CardMessage(view.SheetCard(p.Sys, r.Sheet))
	c.AddPortrait(m, r.System, r.Ref())
	return msg.Response{Reply: m}, nil
}

// roster lists the party, with the pools of the sheets that the viewer may read.
func roster(p pipeline.Party, viewer state.UserID) string {
	lines := []string{"GM: " + strings.Join(lists.Each(p.GMs, state.UserID.Mention), ", ")}
	if len(p.Sheets) == 0 {
		return lines[0] + "\n" + markdown.Escape(p.ErrEmpty().Error())
	}
	lines = append(lines, "Game: "+markdown.Escape(p.Sys.Name), "")
	for _, r := range p.Sheets {
		line := "• " + bold(r.Name) + " " + r.Owner.Mention()
		if r.Damaged {
			line += " *(damaged)*"
		} else if r.Owner == viewer || p.IsGM(viewer) {
			line += " · " + view.PoolsText(p.Sys, r.Sheet)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func toggleCoGM(c *pipeline.Call) (msg.Response, error) {
	user := state.UserID(c.Options["user"])
	return changeParty(c, func(p pipeline.Party) (change store.Change, news string, err error) {
		switch {
		case p.IsGM(state.Nobody) && c.Member.Admin:
			p.GMs = []state.UserID{user}
			return pipeline.Saving(p.Party), user.Mention() + " is now the GM of " + bold(p.Name) + ", with its sheets, its fights and their secrets.", nil
		case p.IsGM(state.Nobody):
			return change, "", rules.Refuse("%s has no GM. An admin names one with /party gm.", p.Name)
		case !p.IsGM(c.Member.ID):
			return change, "", pipeline.ErrNotPartyGM
		case user == p.GMs[0]:
			return change, "", rules.Refuse("They made %s, and stay its GM until it is disbanded.", p.Name)
		case p.IsGM(user):
			p.GMs = lists.Only(p.GMs, func(gm state.UserID) bool { return gm != user })
			return pipeline.Saving(p.Party), user.Mention() + " is no longer a GM of " + bold(p.Name) + ", or of its fights.", nil
		case len(p.GMs) >= maxPartyGMs:
			return change, "", rules.Refuse("A party has at most %d GMs. The same command takes one off.", maxPartyGMs)
		}
		p.GMs = append(slices.Clip(p.GMs), user)
		change, err = c.SavingWithFight(p.Party)
		return change, user.Mention() + " is now a co-GM of " + bold(p.Name) + ", with its sheets, its fights and their secrets.", err
	})
}

func disbandParty(c *pipeline.Call) (msg.Response, error) {
	places, err := c.PartyPlaces()
	if err != nil {
		return msg.Response{}, err
	}
	return commitAndSay(c, func() (store.Change, string, error) {
		p, err := c.PartyAt(places)
		if errors.Is(err, pipeline.ErrDamagedParty) && c.Member.Admin {
			err = nil
		} else if err == nil && !p.IsGM(c.Member.ID) && !c.Member.Admin {
			err = rules.Refuse("Only the party's GMs or an admin can disband it.")
		}
		p.Delete = true
		return pipeline.Saving(p.Party), bold(cmp.Or(p.Name, "The party")) + " is disbanded. Everyone keeps their sheets.", err
	})
}
