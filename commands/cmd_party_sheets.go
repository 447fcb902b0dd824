package commands

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/store"
)

// This file holds the commands with which a GM changes the party's sheets.

const fightKeepsCopies = "An open fight goes on with the sheets as they entered it, so this counts from the next. /gm set and /gm heal change the fight itself."

func partySheetCommands() []*command {
	target := text("target", "A character, a comma list, or party for each of them").needed().suggesting(inParty(func(_ *call, p party) []string {
		return append([]string{string(rules.Party)}, each(p.sheets, recordName)...)
	}))
	secret := flag("secret", "Do not announce it")
	return []*command{
		{name: "party give", help: "Give loot, or any other entry. A count adds to a stock, and a negative one takes from it", run: give, options: []option{
			target, kindOption, text("name", "What it is called").needed().suggesting(partyStocks),
			text("stats", "Such as count=20, or heal=2d4 count=3; /help topic:entries lists the fields"), secret}},
		{name: "party set", help: "Change stats on the party's sheets", run: setPartyStats, options: []option{
			target, text("stats", "Such as hp=12/30, or hp+=5").needed(), secret}},
		{name: "party rest", help: "Refill everyone's pools. What has a count stays as it is", run: restParty, options: []option{secret}},
	}
}

var partyStocks = inParty(func(c *call, p party) (stocks []string) {
	for _, r := range p.openTo(c.Member.ID) {
		stocks = append(stocks, each(only(r.Entries, rules.Entry.Counted), entryName)...)
	}
	return stocks
})

// A sheetEdit makes one sheet of another, with what the game has to say of it.
type sheetEdit func(*rules.System, rules.Sheet) (rules.Sheet, []string, error)

func give(c *call) (Response, error) {
	o := c.Options
	edit := func(sys *rules.System, was rules.Sheet) (rules.Sheet, []string, error) {
		now, err := sys.Give(was, o["kind"], o["name"], o["stats"])
		return now, nil, cmp.Or(err, checkGivenSummons(sys, was, now, o["name"]))
	}
	// A player who takes from their own goods is only spending them.
	spends := func(was, now store.SheetRecord) bool {
		had, _ := was.Entry(o["name"])
		has, _ := now.Entry(o["name"])
		return was.Owner == c.Member.ID && had.Kind == rules.Goods && has.Int(rules.Count) < had.Int(rules.Count) && !o.flag("secret")
	}
	return c.editParty("what they carry", o["target"], edit, spends)
}

// checkGivenSummons refuses a gift that would let a GM call up, and so read, a sheet that its owner has not brought in.
func checkGivenSummons(sys *rules.System, was, now rules.Sheet, name string) error {
	had, _ := was.Entry(name)
	has, _ := now.Entry(name)
	summons := rules.Fold(has.Word(sheet.Summon))
	if summons == "" || summons == rules.Fold(had.Word(sheet.Summon)) ||
		slices.ContainsFunc(sys.BuiltIns(), func(builtIn rules.Sheet) bool { return rules.Fold(builtIn.Name) == summons }) {
		return nil
	}
	return rules.Refuse("A gift may summon only a built-in character, and %s is none. To summon a sheet of their own, its owner uses /sheet add.", rules.Quote(has.Word(sheet.Summon)))
}

func setPartyStats(c *call) (Response, error) {
	return c.editParty("stats", c.Options["target"], func(sys *rules.System, sheet rules.Sheet) (rules.Sheet, []string, error) {
		if rules.Fold(c.Options["stats"]) == "" {
			return sheet, nil, rules.Refuse("Say what to set, like this: hp=12/30.")
		}
		return sys.EditAsGM(sheet, c.Options["stats"], c.config.Dice)
	}, nil)
}

func restParty(c *call) (Response, error) {
	return c.editParty("a rest", string(rules.Party), func(sys *rules.System, sheet rules.Sheet) (rules.Sheet, []string, error) {
		rested, notes := sys.Rest(sheet)
		return rested, notes, nil
	}, nil)
}

// editParty changes some of the party's sheets, all or none, and announces it. It is for a GM, or for a player if mayPlayer agrees.
func (c *call) editParty(subject, target string, edit sheetEdit, mayPlayer func(was, now store.SheetRecord) bool) (Response, error) {
	places, err := c.partyPlaces()
	if err != nil {
		return Response{}, err
	}
	var reply *Message
	return c.commit(func() (change store.Change, _ error) {
		p, err := c.partyAt(places)
		if err != nil {
			return change, err
		}
		before, after, notes, err := p.edit(target, edit)
		if !p.IsGM(c.Member.ID) && (err != nil || mayPlayer == nil || len(after) != 1 || !mayPlayer(before[0], after[0])) {
			return change, errNotPartyGM // whatever else is wrong, as that may tell of a sheet
		} else if err != nil {
			return change, err
		}
		change = store.Change{Sheets: after, Consulted: []store.Party{p.Party}}
		reply, err = c.announceEdit(&change, p, before, p.Name+": "+subject, notes)
		return change, err
	}, func(store.Change) Response { return Response{Reply: reply} })
}

// edit applies an edit to each sheet that a target names.
func (p party) edit(target string, edit sheetEdit) (before, after []store.SheetRecord, notes []string, _ error) {
	targets, err := p.targets(target)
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
		if r.Sheet, said, err = edit(p.sys, r.Sheet); err != nil {
			return nil, nil, nil, err
		}
		after, notes = append(after, r), append(notes, each(said, func(note string) string { return r.Name + ": " + note })...)
	}
	return before, after, notes, nil
}

func (p party) targets(typed string) (targets []store.SheetRecord, _ error) {
	if rules.Fold(typed) == string(rules.Party) && len(p.sheets) > 0 {
		return p.sheets, nil
	} else if r, err := p.pick(typed); err == nil || !strings.Contains(typed, ",") {
		return []store.SheetRecord{r}, err
	}
	for name := range strings.SplitSeq(strings.Trim(typed, ", "), ",") {
		r, err := p.pick(name)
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
func (c *call) announceEdit(change *store.Change, p party, before []store.SheetRecord, title string, notes []string) (*Message, error) {
	all, err1 := c.newsOf(change, p.sys, before)
	missed, err2 := c.missesAFight(p.sys, before, change.Sheets)
	secret, own := c.Options.flag("secret"), news{lines: []string{"No sheet has changed."}}
	for _, n := range all {
		switch {
		case n.party.ID == p.ID:
			own = n
		case !secret:
			c.notifyElsewhere(change, n)
		case !n.party.IsGM(c.Member.ID):
			c.notifyElsewhere(change, n)
			notes = append(notes, "Another party has the same sheet, and is told.")
		}
	}
	if own.lines = append(own.lines, slices.Compact(notes)...); missed {
		own.lines = append(own.lines, fightKeepsCopies)
	}
	if secret {
		return cardMessage(rules.NewCard(title, own.body()+"\nThis was not announced here.")), cmp.Or(err1, err2)
	}
	c.notify(change, c.Place, title, own.body()+"\nBy "+c.author()+".")
	return nil, cmp.Or(err1, err2)
}

// missesAFight reports whether a sheet that is in an open fight, in any channel, has changed in more than its stocks.
func (c *call) missesAFight(sys *rules.System, before, after []store.SheetRecord) (bool, error) {
	unstocked := func(sheet rules.Sheet) rules.Sheet {
		sheet.Entries = only(sheet.Entries, func(e rules.Entry) bool { return !e.Counted() })
		return sheet
	}
	var changed []store.SheetRecord
	for i, r := range after {
		if sys.Differences(unstocked(before[i].Sheet), unstocked(r.Sheet)) != nil {
			changed = append(changed, r)
		}
	}
	if changed == nil {
		return false, nil
	}
	fights, err := c.config.Store.ListOpenFights(c.ctx, c.Place.Guild)
	return slices.ContainsFunc(fights, func(open store.OpenFight) bool {
		return open.SystemID == sys.ID && slices.ContainsFunc(open.State.Combatants, func(who *rules.Combatant) bool {
			return who.Hero && slices.ContainsFunc(changed, func(r store.SheetRecord) bool { return r.Is(who.Sheet) })
		})
	}), err
}

var ownStocks = inSheets(func(c *call, _ *rules.System, own []store.SheetRecord) []string {
	r, _ := c.readSheet(pickSheet(own, c.Options["character"]))
	return each(only(r.Entries, rules.Entry.Counted), entryName)
})

func spend(c *call, sys *rules.System) (Response, error) {
	n, err := rules.ParseNumber("count", cmp.Or(c.Options["count"], "1"), 1, rules.MaxNumber)
	if err != nil {
		return Response{}, err
	}
	return c.editSheet(sys, func(sheet rules.Sheet) (rules.Sheet, []string, error) {
		stocks := only(sheet.Entries, rules.Entry.Counted)
		if stocks == nil {
			return sheet, nil, rules.Refuse("%s has no goods, and no item with a count.", sheet.Name)
		}
		e, err := rules.Pick("stock called", c.Options["name"], stocks, entryName)
		if err == nil {
			sheet, err = sheet.Restock(e.Name, -n)
		}
		return sheet, nil, err
	})
}
