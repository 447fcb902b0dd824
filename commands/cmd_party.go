package commands

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

const (
	maxParties  = 500 // on one server
	maxMembers  = 50  // half a fight, so that there is room for foes
	maxPartyGMs = 10
)

func partyCommands() []*command {
	own := inParty(func(c *call, p party) []string { return each(p.of(c.Member.ID), recordName) })
	readable := inParty(func(c *call, p party) []string { return each(p.openTo(c.Member.ID), recordName) })
	return append([]*command{
		{name: "party create", help: "Make a party for this channel and its threads, with you as its GM", run: createParty, options: []option{
			text("name", "What to call it").needed()}},
		{name: "party join", help: "Bring a character in. The party's GMs can then read and change its sheet", run: joinParty, options: []option{
			text("character", "One of your sheets, or a built-in character to copy").needed().suggesting(heroesFirst)}},
		{name: "party leave", help: "Take your character out of the party", run: leaveParty, options: []option{
			text("character", "Which, if you have several in it").suggesting(own)}},
		{name: "party show", help: "See who is in the party, or a whole sheet, privately", run: showParty, options: []option{
			text("character", "Whose sheet: your own, or any if you are a GM").suggesting(readable)}},
		{name: "party gm", help: "Add a co-GM of the party and all its fights, or take one off", run: toggleCoGM, options: []option{
			member("user", "Who").needed()}},
		{name: "party disband", help: "End the party. Everyone keeps their sheets", run: disbandParty},
	}, partySheetCommands()...)
}

// changeParty commits what change makes of the channel's party, and tells the channel its Markdown.
func (c *call) changeParty(change func(party) (store.Change, string, error)) (Response, error) {
	places, err := c.partyPlaces()
	if err != nil {
		return Response{}, err
	}
	return c.commitAndSay(func() (store.Change, string, error) {
		p, err := c.partyAt(places)
		if err != nil {
			return store.Change{}, "", err
		}
		return change(p)
	})
}

func (c *call) commitAndSay(prepare func() (store.Change, string, error)) (Response, error) {
	var news string
	return c.commit(func() (change store.Change, err error) {
		change, news, err = prepare()
		return change, err
	}, func(store.Change) Response { return Response{Reply: &Message{Content: "🧭 " + news, Public: true}} })
}

func saving(p store.Party) store.Change { return store.Change{Parties: []store.Party{p}} }

func bold(name string) string { return "**" + rules.Escape(name) + "**" }

func createParty(c *call) (Response, error) {
	settings, err := c.settings()
	if err != nil {
		return Response{}, err
	} else if !c.Member.mayOpen(settings) {
		return Response{}, rules.Refuse("On this server only admins and holders of the GM role may make a party.")
	}
	name, err := rules.CleanName(c.Options["name"])
	if err != nil {
		return Response{}, err
	}
	return c.commitAndSay(func() (store.Change, string, error) {
		p, err := c.partyAt([]store.Place{c.Place})
		if !errors.Is(err, errNoParty) {
			return store.Change{}, "", cmp.Or(err, rules.Refuse("This channel has a party already: %s. Its GM can /party disband it, or you can make another in a thread.", p.Name))
		}
		if all, err := c.config.Store.Parties(c.ctx, c.Place.Guild); err != nil {
			return store.Change{}, "", err
		} else if len(all) >= maxParties {
			return store.Change{}, "", rules.Refuse("This server has %d parties, which is the limit. End one with /party disband.", maxParties)
		}
		p.ID, p.Name, p.GMs = cmp.Or(c.ID, store.NewID(c.config.Now())), name, []rules.UserID{c.Member.ID}
		change, err := c.savingWithFight(p.Party)
		return change, bold(name) + " is the party here, and " + c.Member.ID.Mention() + " its GM. Players: bring a character in with /party join.", err
	})
}

func joinParty(c *call) (Response, error) {
	sys, err := c.game()
	if err != nil {
		return Response{}, err
	}
	return c.changeParty(func(p party) (change store.Change, _ string, _ error) {
		if len(p.Members) > 0 && p.System != sys.ID {
			return change, "", rules.Refuse("%s plays %s, and the game here is %s. An admin can /setup system again, or the GM can /party disband and make another.", p.Name, p.sys.Name, sys.Name)
		}
		r, err := c.sheetToBring(sys)
		if err != nil {
			return change, "", err
		} else if err := p.admits(sys, r); err != nil {
			return change, "", err
		}
		p.System, p.Members = sys.ID, append(slices.Clip(p.Members), r.Ref())
		change = saving(p.Party)
		change.Sheets = []store.SheetRecord{r} // so that a change to it that is under way begins again, and is announced
		news := bold(r.Name) + " joins " + bold(p.Name) + ". The party's GMs can read and change the sheet, until /party leave."
		e, err := c.openFight()
		if e != nil {
			news += " To enter the fight that is open, use /join."
		}
		return change, news, err
	})
}

// sheetToBring is the caller's sheet that the option character names, or else a new copy of a built-in character.
func (c *call) sheetToBring(sys *rules.System) (store.SheetRecord, error) {
	sheet, _, err := c.character(sys, c.Options["character"])
	if err != nil {
		return store.SheetRecord{}, err
	}
	own, err := c.sheets(sys)
	if err != nil {
		return store.SheetRecord{}, err
	}
	if i := slices.IndexFunc(own, func(r store.SheetRecord) bool { return rules.Fold(r.Name) == rules.Fold(sheet.Name) }); i >= 0 {
		return whole(own[i], nil)
	}
	return c.slot(sys, own, sheet, nameTaken)
}

// admits refuses a sheet that commands could not tell from another, or from a group.
func (p party) admits(sys *rules.System, r store.SheetRecord) error {
	switch {
	case p.Holds(r):
		return rules.Refuse("%s is in %s already.", r.Name, p.Name)
	case len(p.Members) >= maxMembers:
		return rules.Refuse("A party holds at most %d characters.", maxMembers)
	case slices.ContainsFunc(p.sheets, func(other store.SheetRecord) bool { return rules.Fold(other.Name) == rules.Fold(r.Name) }):
		return rules.Refuse("%s has another %s. /sheet create with template: copies a character under another name.", p.Name, r.Name)
	}
	_, err := sys.Gather(append(p.members(), rules.PartyMember{Owner: r.Owner, Sheet: r.Sheet}), p.GMs, nil)
	return err
}

func leaveParty(c *call) (Response, error) {
	return c.changeParty(func(p party) (store.Change, string, error) {
		own, typed := p.of(c.Member.ID), c.Options["character"]
		switch {
		case own == nil:
			return store.Change{}, "", rules.Refuse("You have nobody in %s. Only its owner can take a character out.", p.Name)
		case rules.Fold(typed) == "" && len(own) > 1:
			return store.Change{}, "", rules.Refuse("You have several in %s: %s. Say which leaves with character:.", p.Name, rules.List(each(own, recordName)))
		case rules.Fold(typed) == "":
			typed = own[0].Name
		}
		r, err := rules.Pick("character of yours in the party called", typed, own, recordName)
		return saving(withoutMember(p.Party, r)), bold(r.Name) + " leaves " + bold(p.Name) + ", whose GMs no longer have the sheet.", err
	})
}

func showParty(c *call) (Response, error) {
	p, err := c.party()
	if err != nil {
		return Response{}, err
	}
	typed := c.Options["character"]
	if rules.Fold(typed) == "" {
		return Response{Reply: cardMessage(rules.NewCard(p.Name, p.roster(c.Member.ID)))}, nil
	}
	r, err := p.pick(typed)
	if err != nil {
		return Response{}, err
	} else if r.Owner != c.Member.ID && !p.IsGM(c.Member.ID) {
		return Response{}, rules.Refuse("The sheet of %s is for its owner and the party's GMs.", r.Name)
	}
	m := cardMessage(p.sys.SheetCard(r.Sheet))
	c.addPortrait(m, r.System, refOf(r))
	return Response{Reply: m}, nil
}

// roster lists the party, with the pools of the sheets that the viewer may read.
func (p party) roster(viewer rules.UserID) string {
	lines := []string{"GM: " + strings.Join(each(p.GMs, rules.UserID.Mention), ", ")}
	if len(p.sheets) == 0 {
		return lines[0] + "\n" + rules.Escape(p.errEmpty().Error())
	}
	lines = append(lines, "Game: "+rules.Escape(p.sys.Name), "")
	for _, r := range p.sheets {
		line := "• " + bold(r.Name) + " " + r.Owner.Mention()
		if r.Damaged {
			line += " *(damaged)*"
		} else if r.Owner == viewer || p.IsGM(viewer) {
			line += " · " + p.sys.PoolsText(r.Sheet)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func toggleCoGM(c *call) (Response, error) {
	user := rules.UserID(c.Options["user"])
	return c.changeParty(func(p party) (change store.Change, news string, err error) {
		switch {
		case p.IsGM(rules.Nobody) && c.Member.Admin:
			p.GMs = []rules.UserID{user}
			return saving(p.Party), user.Mention() + " is now the GM of " + bold(p.Name) + ", with its sheets, its fights and their secrets.", nil
		case p.IsGM(rules.Nobody):
			return change, "", rules.Refuse("%s has no GM. An admin names one with /party gm.", p.Name)
		case !p.IsGM(c.Member.ID):
			return change, "", errNotPartyGM
		case user == p.GMs[0]:
			return change, "", rules.Refuse("They made %s, and stay its GM until it is disbanded.", p.Name)
		case p.IsGM(user):
			p.GMs = only(p.GMs, func(gm rules.UserID) bool { return gm != user })
			return saving(p.Party), user.Mention() + " is no longer a GM of " + bold(p.Name) + ", or of its fights.", nil
		case len(p.GMs) >= maxPartyGMs:
			return change, "", rules.Refuse("A party has at most %d GMs. The same command takes one off.", maxPartyGMs)
		}
		p.GMs = append(slices.Clip(p.GMs), user)
		change, err = c.savingWithFight(p.Party)
		return change, user.Mention() + " is now a co-GM of " + bold(p.Name) + ", with its sheets, its fights and their secrets.", err
	})
}

func disbandParty(c *call) (Response, error) {
	places, err := c.partyPlaces()
	if err != nil {
		return Response{}, err
	}
	return c.commitAndSay(func() (store.Change, string, error) {
		p, err := c.partyAt(places)
		if errors.Is(err, errDamagedParty) && c.Member.Admin {
			err = nil
		} else if err == nil && !p.IsGM(c.Member.ID) && !c.Member.Admin {
			err = rules.Refuse("Only the party's GMs or an admin can disband it.")
		}
		p.Delete = true
		return saving(p.Party), bold(cmp.Or(p.Name, "The party")) + " is disbanded. Everyone keeps their sheets.", err
	})
}
