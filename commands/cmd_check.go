package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
)

// rollButton begins the id of a Roll button, which goes on with that of a store.AskedCheck.
const rollButton = "check "

func checkCommand() *command {
	return &command{name: "check", help: "Roll the game's own test with a skill or a stat, at no cost", run: check, options: []option{
		text("what", "A skill or a stat; the start of its name will do").needed().suggesting(trials),
		text("against", "The number to meet"),
		text(asOption, "For whom, if you have several; a GM may name a group, such as party").suggesting(characterChoices(string(rules.Party))),
		narrationOption, flag("secret", "Keep it from the table"), flag("ask", "GM: ping their players with a Roll button, in place of rolling")}}
}

func check(c *call) (Response, error) {
	st, err := c.stage()
	if err != nil {
		return Response{}, err
	}
	o := c.Options
	return st.talk(func(st stage) (rules.Action, error) {
		if o.flag("ask") {
			return st.ask()
		}
		who, err := st.characters(strings.TrimSpace(o[asOption]))
		return rules.MakeCheck{Who: who, What: o["what"], Against: o["against"], Say: o[sayOption], Secret: o.flag("secret")}, err
	})
}

func (st stage) ask() (rules.Action, error) {
	o := st.Options
	if !st.gm {
		return nil, rules.Refuse("Only a GM asks for a check. Leave ask: out to roll your own.")
	} else if o.flag("secret") {
		return nil, rules.Refuse("A check that is asked for is rolled in the open. Leave ask: out, and it is rolled for your eyes alone.")
	}
	who, err := st.characters(cmp.Or(strings.TrimSpace(o[asOption]), string(rules.Party)))
	if err != nil {
		return nil, err
	}
	asked := store.AskedCheck{ID: st.ID, System: st.sys.ID, Against: o["against"]}
	if st.fight != nil {
		asked.Fight = st.fight.ID
	}
	for _, c := range only(who, func(c *rules.Combatant) bool { return !c.Secret }) {
		if c.ID == 0 && c.Sheet.Owner == "" {
			return nil, rules.Refuse("Nobody plays %s, so there is nobody to ask. Leave ask: out.", c)
		}
		roller := store.Roller{Player: cmp.Or(c.Player, st.Member.ID), Combatant: c.ID}
		if c.Hero {
			roller.Sheet = c.Sheet
		}
		asked.Pending = append(asked.Pending, roller)
	}
	trial, err := st.sys.FindTrial(o["what"], who)
	asked.What, asked.Skill, st.asked = trial.Name, trial.Field == "", &asked
	return rules.AskCheck{Who: who, What: o["what"], Against: o["against"], Say: o[sayOption], ID: uint64(st.ID)}, err
}

func rollButtonFor(check uint64) discordgo.MessageComponent {
	return discordgo.Button{Label: "Roll", Style: discordgo.SuccessButton, CustomID: rollButton + store.ID(check).String()}
}

// pressRoll rolls for all of the caller's characters who were asked, and strikes them off in the same commit.
func (c *call) pressRoll() (Response, error) {
	st, err := c.stage()
	if err != nil {
		return Response{}, err
	}
	return st.talk(func(st stage) (rules.Action, error) {
		asked, err := c.config.Store.AskedCheck(c.ctx, c.Place.Guild, store.ParseID(strings.TrimPrefix(c.Name, rollButton)))
		if err != nil {
			return nil, err
		}
		mine := func(r store.Roller) bool { return r.Player == c.Member.ID }
		action := rules.MakeCheck{What: asked.What, Skill: asked.Skill, Against: asked.Against}
		for _, r := range only(asked.Pending, mine) {
			if who, err := st.roller(asked, r); err != nil {
				return nil, err
			} else if who != nil {
				action.Who = append(action.Who, who)
			}
		}
		if !slices.ContainsFunc(asked.Pending, mine) {
			return nil, rules.Refuse("This check is not waiting for you: you have rolled it already, or were not asked.")
		} else if action.Who == nil {
			return nil, rules.Refuse("The character who was asked is no longer here.")
		}
		asked.Pending, c.asked = slices.DeleteFunc(asked.Pending, mine), &asked
		return action, nil
	})
}

// roller finds someone who was asked, as they stand now, though a fight has begun or ended since. It gives nil if they are gone.
func (st stage) roller(asked store.AskedCheck, r store.Roller) (*rules.Combatant, error) {
	if asked.System != st.sys.ID {
		return nil, nil
	}
	if f := st.fight; f != nil {
		for _, c := range f.Viewer(st.Member.ID).Among(f.State.Combatants) {
			if f.ID == asked.Fight && c.ID == r.Combatant || r.Sheet.Owner != "" && c.Hero && c.Sheet == r.Sheet {
				return c, nil
			}
		}
	}
	if r.Sheet.Owner != st.Member.ID {
		return nil, nil
	}
	own, err := st.sheets(st.sys)
	for _, sheet := range own {
		if sheet.Is(r.Sheet) && !sheet.Damaged {
			return st.sys.StandIn(sheet.Sheet, sheet.Owner), nil
		}
	}
	return nil, err
}

func trials(c *call) ([]string, error) {
	st, err := c.stage()
	if err != nil {
		return nil, err
	}
	as := strings.TrimSpace(c.Options[asOption])
	if as == "" && st.gm {
		as = string(rules.Party)
	}
	who, _ := st.characters(as) // with nobody yet, the game's numbers are still of use
	return each(st.sys.Trials(who), func(t rules.Trial) string { return t.Name }), nil
}
