package party

import (
	"cmp"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/sheets"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// This file holds the commands with which a GM changes the party's sheets.

const fightKeepsCopies = "An open fight goes on with the sheets as they entered it, so this counts from the next. /gm set and /gm heal change the fight itself."

func partySheetCommands() []*slash.Command {
	target := slash.Text("target", "A character, a comma list, or party for each of them").Needed().Suggesting(suggest.InParty(func(_ *pipeline.Call, p pipeline.Party) []string {
		return append([]string{string(state.PartySide)}, lists.Each(p.Sheets, pipeline.RecordName)...)
	}))
	secret := slash.Flag("secret", "Do not announce it")
	return []*slash.Command{
		{Name: "party give", Help: "Give loot, or any other entry. A count adds to a stock, and a negative one takes from it", Run: give, Options: []slash.Option{
			target, sheets.KindOption, slash.Text("name", "What it is called").Needed().Suggesting(partyStocks),
			slash.Text("stats", "Such as count=20, or heal=2d4 count=3; /help topic:entries lists the fields"), secret}},
		{Name: "party set", Help: "Change stats on the party's sheets", Run: setPartyStats, Options: []slash.Option{
			target, slash.Text("stats", "Such as hp=12/30, or hp+=5").Needed(), secret}},
		{Name: "party rest", Help: "Give everyone a rest, which restores pools and uses. What has a count stays as it is", Run: restParty, Options: lists.With(sheets.RestOptions, secret)},
	}
}

var partyStocks = suggest.InParty(func(c *pipeline.Call, p pipeline.Party) (stocks []string) {
	for _, r := range p.OpenTo(c.Member.ID) {
		stocks = append(stocks, lists.Each(lists.Only(r.Entries, sheet.IsCounted), suggest.EntryName)...)
	}
	return stocks
})

// A sheetEdit makes one sheet of another, with what the game has to say of it. The others are those that are edited with it.
type sheetEdit func(sys *rules.System, was sheet.Sheet, others []sheet.Sheet) (sheet.Sheet, []string, error)

func give(c *pipeline.Call) (msg.Response, error) {
	o := c.Options
	edit := func(sys *rules.System, was sheet.Sheet, _ []sheet.Sheet) (sheet.Sheet, []string, error) {
		now, err := sys.Give(was, o["kind"], o["name"], o["stats"])
		return now, nil, cmp.Or(err, checkGivenSummons(sys, was, now, o["name"]))
	}
	// A player who takes from their own goods is only spending them.
	spends := func(was, now store.SheetRecord) bool {
		had, _ := was.Entry(o["name"])
		has, _ := now.Entry(o["name"])
		return was.Owner == c.Member.ID && had.Kind == sheet.Goods && has.Int(sheet.Count) < had.Int(sheet.Count) && !o.Flag("secret")
	}
	return editParty(c, partyEdit{subject: "what they carry", target: o["target"], apply: edit, mayPlayer: spends})
}

// checkGivenSummons refuses a gift that would let a GM call up, and so read, a sheet that its owner has not brought in.
func checkGivenSummons(sys *rules.System, was, now sheet.Sheet, name string) error {
	had, _ := was.Entry(name)
	has, _ := now.Entry(name)
	summons := names.Fold(has.Word(sheet.Summon))
	if summons == "" || summons == names.Fold(had.Word(sheet.Summon)) ||
		slices.ContainsFunc(sys.BuiltIns(), func(builtIn sheet.Sheet) bool { return names.Fold(builtIn.Name) == summons }) {
		return nil
	}
	return rules.Refuse("A gift may summon only a built-in character, and %s is none. To summon a sheet of their own, its owner uses /sheet add.", markdown.Quote(has.Word(sheet.Summon)))
}

func setPartyStats(c *pipeline.Call) (msg.Response, error) {
	return editParty(c, partyEdit{subject: "stats", target: c.Options["target"], apply: func(sys *rules.System, was sheet.Sheet, _ []sheet.Sheet) (sheet.Sheet, []string, error) {
		if names.Fold(c.Options["stats"]) == "" {
			return was, nil, rules.Refuse("Say what to set, like this: hp=12/30.")
		}
		return sys.EditAsGM(was, c.Options["stats"], c.Config.Dice)
	}})
}

// A partyEdit is a change to some of the party's sheets.
type partyEdit struct {
	subject, target string
	apply           sheetEdit
	mayPlayer       func(was, now store.SheetRecord) bool                         // if set, whether a player may make it too
	buttons         func(*rules.System, []store.SheetRecord) []store.NoticeButton // if set, for its announcement
}

// editParty makes a GM's change to all of its sheets or none, and announces it.
func editParty(c *pipeline.Call, e partyEdit) (msg.Response, error) {
	places, err := c.PartyPlaces()
	if err != nil {
		return msg.Response{}, err
	}
	var reply *msg.Message
	return c.Commit(func() (change store.Change, _ error) {
		p, err := c.PartyAt(places)
		if err != nil {
			return change, err
		}
		before, after, notes, err := edit(p, e)
		if !p.IsGM(c.Member.ID) && (err != nil || e.mayPlayer == nil || len(after) != 1 || !e.mayPlayer(before[0], after[0])) {
			return change, pipeline.ErrNotPartyGM // whatever else is wrong, as that may tell of a sheet
		} else if err != nil {
			return change, err
		}
		change = store.Change{Sheets: after, Consulted: []store.Party{p.Party}}
		reply, err = announceEdit(c, &change, p, before, p.Name+": "+e.subject, notes)
		if reply == nil && e.buttons != nil { // its own notice is the last
			change.Notices[len(change.Notices)-1].Notice.Buttons = e.buttons(p.Sys, after)
		}
		return change, err
	}, func(store.Change) msg.Response { return msg.Response{Reply: reply} })
}

// edit applies an edit to each sheet that its target names.
func edit(p pipeline.Party, e partyEdit) (before, after []store.SheetRecord, notes []string, _ error) {
	targets, err := targets(p, e.target)
	if err != nil {
		return nil, nil, nil, err
	}
	for _, r := range targets {
		if r.Damaged {
			notes = append(notes, r.Name+" is passed over, as the record is damaged.")
			continue
		}
		before = append(before, r)
		var said []string
		others := lists.Without(targets, func(other store.SheetRecord) bool { return other.Damaged || other.Is(r.Ref()) })
		r.Sheet, said, err = e.apply(p.Sys, r.Sheet, lists.Each(others, func(other store.SheetRecord) sheet.Sheet { return other.Sheet }))
		if err != nil {
			return nil, nil, nil, err
		}
		after, notes = append(after, r), append(notes, lists.Each(said, func(note string) string { return naming(r.Name, note) })...)
	}
	return before, after, notes, nil
}

// naming begins a note with the name of whom it is about, unless it says so already.
func naming(name, note string) string {
	if strings.HasPrefix(note, name+" ") || strings.HasPrefix(note, name+": ") || strings.HasSuffix(note, " "+name+".") {
		return note
	}
	return name + ": " + note
}

func targets(p pipeline.Party, typed string) (targets []store.SheetRecord, _ error) {
	if names.Fold(typed) == string(state.PartySide) && len(p.Sheets) > 0 {
		return p.Sheets, nil
	} else if r, err := p.Pick(typed); err == nil || !strings.Contains(typed, ",") {
		return []store.SheetRecord{r}, err
	}
	for name := range strings.SplitSeq(strings.Trim(typed, ", "), ",") {
		r, err := p.Pick(name)
		if err != nil {
			return nil, err
		} else if !slices.ContainsFunc(targets, func(other store.SheetRecord) bool { return other.Is(r.Ref()) }) {
			targets = append(targets, r)
		}
	}
	return targets, nil
}

// announceEdit tells the table, or returns a private reply if the edit is secret. A secret is kept only from the
// caller's own parties, or a player could make one to change a sheet unseen.
func announceEdit(c *pipeline.Call, change *store.Change, p pipeline.Party, before []store.SheetRecord, title string, notes []string) (*msg.Message, error) {
	all, err1 := c.NewsOf(change, p.Sys, before)
	missed, err2 := missesAFight(c, p.Sys, before, change.Sheets)
	secret, own := c.Options.Flag("secret"), pipeline.News{Lines: []string{"No sheet has changed."}}
	for _, n := range all {
		switch {
		case n.Party.ID == p.ID:
			own = n
		case !secret:
			c.NotifyElsewhere(change, n)
		case !n.Party.IsGM(c.Member.ID):
			c.NotifyElsewhere(change, n)
			notes = append(notes, "Another party has the same sheet, and is told.")
		}
	}
	own.Lines = append(own.Lines, slices.Compact(notes)...)
	if missed {
		own.Lines = append(own.Lines, fightKeepsCopies)
	}
	if secret {
		return msg.CardMessage(view.NewCard(title, own.Body()+"\nThis was not announced here.")), cmp.Or(err1, err2)
	}
	c.Notify(change, c.Place, title, own.Body()+"\nBy "+c.Author()+".")
	return nil, cmp.Or(err1, err2)
}

// missesAFight reports whether an edited sheet is in an open fight, in any channel. A change of stocks alone does reach the fight.
// No change at all counts, as a rest that finds nothing to restore was likely meant for the fight's wounds.
func missesAFight(c *pipeline.Call, sys *rules.System, before, after []store.SheetRecord) (bool, error) {
	unstocked := func(character sheet.Sheet) sheet.Sheet {
		character.Entries = lists.Only(character.Entries, func(e sheet.Entry) bool { return !e.Counted() })
		return character
	}
	var changed []store.SheetRecord
	for i, r := range after {
		if was := before[i].Sheet; sys.Differences(was, r.Sheet) == nil || sys.Differences(unstocked(was), unstocked(r.Sheet)) != nil {
			changed = append(changed, r)
		}
	}
	if changed == nil {
		return false, nil
	}
	fights, err := c.Config.Store.ListOpenFights(c.Ctx, c.Place.Guild)
	return slices.ContainsFunc(fights, func(open store.OpenFight) bool {
		return open.SystemID == sys.Family() && slices.ContainsFunc(open.State.Combatants, func(who *state.Combatant) bool {
			return who.Hero && slices.ContainsFunc(changed, func(r store.SheetRecord) bool { return r.Is(who.Sheet) })
		})
	}), err
}
