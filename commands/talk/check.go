package talk

import (
	"cmp"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

func checkCommand() *slash.Command {
	return &slash.Command{Name: "check", Help: "Roll the game's own test with a skill or a stat, at no cost", Run: check, Options: []slash.Option{
		slash.Text("what", "A skill or a stat; the start of its name will do").Needed().Suggesting(checkSubjects),
		slash.Text("against", "The number to meet"),
		slash.Text(msg.AsOption, "For whom, if you have several; a GM may name a group, such as party").Suggesting(characterChoices(string(state.PartySide))),
		slash.NarrationOption, slash.Flag("secret", "Keep it from the table"), slash.Flag("ask", "GM: ping their players with a Roll button, in place of rolling")}}
}

func check(c *pipeline.Call) (msg.Response, error) {
	st, err := settingOf(c)
	if err != nil {
		return msg.Response{}, err
	}
	o := c.Options
	return st.talk(func(st setting) (play.Action, error) {
		if o.Flag("ask") {
			return st.ask()
		}
		who, err := st.characters(strings.TrimSpace(o[msg.AsOption]))
		return actions.MakeCheck{Who: who, What: o["what"], Against: o["against"], Say: o[msg.SayOption], Secret: o.Flag("secret")}, err
	})
}

func (st setting) ask() (play.Action, error) {
	o := st.Options
	if !st.gm {
		return nil, rules.Refuse("Only a GM asks for a check. Leave ask: out to roll your own.")
	} else if o.Flag("secret") {
		return nil, rules.Refuse("A check that is asked for is rolled in the open. Leave ask: out, and it is rolled for your eyes alone.")
	}
	who, err := st.characters(cmp.Or(strings.TrimSpace(o[msg.AsOption]), string(state.PartySide)))
	if err != nil {
		return nil, err
	}
	asked := store.AskedCheck{ID: st.ID, System: st.sys.Family(), Against: o["against"]}
	if st.fight != nil {
		asked.Fight = st.fight.ID
	}
	for _, c := range lists.Only(who, func(c *state.Combatant) bool { return !c.Secret }) {
		if c.ID == 0 && c.Sheet.Owner == "" {
			return nil, rules.Refuse("Nobody plays %s, so there is nobody to ask. Leave ask: out.", c)
		}
		roller := store.Roller{Player: cmp.Or(c.Player, st.Member.ID), Combatant: c.ID}
		if c.Hero {
			roller.Sheet = c.Sheet
		}
		asked.Pending = append(asked.Pending, roller)
	}
	subject, err := actions.FindCheckSubject(st.sys, o["what"], who)
	asked.What, asked.Skill, st.Asked = subject.Name, subject.Field == "", &asked
	return actions.AskCheck{Who: who, What: o["what"], Against: o["against"], Say: o[msg.SayOption], ID: uint64(st.ID)}, err
}

// PressRoll rolls for all of the caller's characters who were asked, and strikes them off in the same commit.
func PressRoll(c *pipeline.Call) (msg.Response, error) {
	st, err := settingOf(c)
	if err != nil {
		return msg.Response{}, err
	}
	return st.talk(func(st setting) (play.Action, error) {
		asked, err := c.Config.Store.AskedCheck(c.Ctx, c.Place.Guild, store.ParseID(strings.TrimPrefix(c.Name, pipeline.RollPrefix)))
		if err != nil {
			return nil, err
		}
		mine := func(r store.Roller) bool { return r.Player == c.Member.ID }
		action := actions.MakeCheck{What: asked.What, Skill: asked.Skill, Against: asked.Against}
		for _, r := range lists.Only(asked.Pending, mine) {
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
		asked.Pending, c.Asked = slices.DeleteFunc(asked.Pending, mine), &asked
		return action, nil
	})
}

// roller finds someone who was asked, as they stand now, though a fight has begun or ended since. It gives nil if they are gone.
func (st setting) roller(asked store.AskedCheck, r store.Roller) (*state.Combatant, error) {
	if asked.System != st.sys.Family() {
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
	own, err := st.SheetsFor(st.sys, r.Sheet.Name)
	for _, sheet := range own {
		if sheet.Is(r.Sheet) && !sheet.Damaged {
			return st.sys.StandIn(sheet.Sheet, sheet.Owner), nil
		}
	}
	return nil, err
}

func checkSubjects(c *pipeline.Call) ([]string, error) {
	st, err := settingOf(c)
	if err != nil {
		return nil, err
	}
	as := strings.TrimSpace(c.Options[msg.AsOption])
	if as == "" && st.gm {
		as = string(state.PartySide)
	}
	who, _ := st.characters(as) // with nobody yet, the game's numbers are still of use
	return lists.Each(actions.CheckSubjects(st.sys, who), func(t rules.CheckSubject) string { return t.Name }), nil
}
