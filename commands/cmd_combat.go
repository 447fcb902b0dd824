package commands

import (
	"errors"

	"riposte/rules"
	"riposte/store"
)

const (
	maxOpenFights = 500 // on one server

	keepWounds = "keep"
	healWounds = "heal"
)

func combatCommands() []*command {
	gm := func(name, help string, action func(Options) rules.Action, options ...option) *command {
		return gmCommand("combat "+name, help, action, options...)
	}
	return []*command{
		{name: "combat open", help: "Open a fight for joining, with you as its GM", run: open, options: []option{text("name", "What to call it"),
			text("scene", "Start from one of your scenes, or a built-in one").suggesting(anyScenes),
			flag("party", "False leaves the party out, so that players enter with /join")}},
		gm("start", "Roll initiative", func(o Options) rules.Action { return rules.Start{Ambush: o["ambush"]} },
			text("ambush", "The side that was aware first; or both, if each surprised the other").suggesting(ambushes)),
		gm("next", "Skip a turn", func(o Options) rules.Action { return rules.SkipTurn{Target: o["target"]} },
			text("target", "Whose turn; that of everyone who is up if left out").suggesting(upCombatants)),
		gm("round", "Drop the turns that are left, and start the next round",
			func(o Options) rules.Action { return rules.NextRound{Reroll: o.flag("reroll")} }, flag("reroll", "Roll initiative again")),
		gm("play", "Play the round as it has been declared, without waiting for the rest", func(Options) rules.Action { return rules.PlayRound{} }),
		gm("foes", "Have tactics play one turn of your combatants", func(Options) rules.Action { return rules.PlayFoes{} }),
		{name: "combat undo", help: "Take back the last step, or several", who: theGM, act: undo, between: undoBetween, options: []option{
			text("to", "The earliest numbered resolution to take back").suggesting(undoableSteps)}},
		{name: "combat redo", help: "Bring back the step that was undone, with its own dice", who: theGM, act: redo, between: redoBetween},
		gm("pause", "Stop the clocks, and the players' actions", func(Options) rules.Action { return rules.Pause{} }),
		gm("resume", "Go on after a pause", func(Options) rules.Action { return rules.Pause{Resume: true} }),
		gm("timers", "Set this fight's deadlines", func(o Options) rules.Action { return rules.SetTimers{Timers: timersOf(o)} }, timerOptions...),
		gm("rule", "Switch a rule for this fight", func(o Options) rules.Action { return rules.SetRule{Name: o["name"], Value: o["value"]} }, ruleOptions(fightRules)...),
		{name: "combat handover", help: "Make someone else this fight's GM, or take it over", act: handover, options: []option{
			member("user", "The new GM").needed()}},
		logCommand(),
		simulateCommand(),
		{name: "combat export", help: "Get the fight's whole state as JSON, privately", who: theGM, look: export},
		{name: "combat end", help: "End the fight, for good", run: end, options: []option{
			text("wounds", "Whether players' sheets keep their wounds").from(keepWounds, healWounds)}},
	}
}

func fightRules(c *call) ([]rules.Rule, error) {
	f, err := c.fight(theGM)
	if err != nil {
		return nil, err
	}
	return f.System.Rules, nil
}

func open(c *call) (Response, error) {
	settings, err := c.settings()
	if err != nil {
		return Response{}, err
	}
	sys, err := c.chosenSystem(settings)
	if err != nil {
		return Response{}, err
	} else if !c.Member.mayOpen(settings) {
		return Response{}, rules.Refuse("On this server only admins and holders of the GM role may open a fight.")
	}
	return c.resolve(func() (*rules.Encounter, *rules.Outcome, error) {
		last, err := c.config.Store.Fight(c.ctx, c.Place)
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return nil, nil, err
		} else if err == nil && last != nil && !last.Ended {
			return nil, nil, rules.Refuse("This channel has a fight already. Its GM can /combat end it, or you can open another in a thread.")
		}
		if n, err := c.config.Store.OpenFights(c.ctx, c.Place.Guild); err != nil {
			return nil, nil, err
		} else if n >= maxOpenFights {
			return nil, nil, rules.Refuse("This server has %d open fights, which is the limit. End one with /combat end.", maxOpenFights)
		}
		setup := rules.Setup{ID: rules.FightID(c.ID), Name: c.Options["name"], Rules: settings.Rules[sys.ID], Timers: settings.Timers}
		if last != nil {
			setup.Unsaid = last.Table.Unsaid
		}
		if setup.Scene, err = c.sceneToOpen(sys); err != nil {
			return nil, nil, err
		} else if err := c.addParty(&setup, sys); err != nil {
			return nil, nil, err
		}
		out, err := sys.Open(setup, c.Member.ID, c.config.Now())
		return nil, out, err
	})
}

func handover(c *call, e *rules.Encounter, _ *rules.System) (rules.Action, error) {
	if !e.Table.IsGM(c.Member.ID) && !c.Member.Admin {
		server, err := c.config.Store.Settings(c.ctx, store.Place{Guild: c.Place.Guild})
		if err != nil {
			return nil, err
		} else if !c.Member.holds(server.GMRole) {
			return nil, rules.Refuse("Only this fight's GM, an admin or a holder of the GM role can hand it over.")
		}
	}
	return rules.Handover{User: rules.UserID(c.Options["user"])}, nil
}

func export(_ *call, f *rules.Fight) (Response, error) {
	data, err := f.Export()
	return Response{Reply: new(Message).attach("fight.json", data)}, err
}

func end(c *call) (Response, error) {
	if wounds := c.Options["wounds"]; wounds != "" {
		return c.play(theGM, plainly(func(Options) rules.Action { return rules.End{KeepWounds: wounds == keepWounds} }))
	}
	return c.look(theGM, func(_ *call, f *rules.Fight) (Response, error) {
		if f.Ended {
			return Response{}, rules.ErrEnded
		}
		resp := private("Ending is final. Should the players' sheets keep their wounds?")
		resp.Reply.Components = endButtons(f)
		return resp, nil
	})
}
