package fight

import (
	"errors"

	"riposte/commands/admin"
	"riposte/commands/msg"
	"riposte/commands/party"
	"riposte/commands/pipeline"
	"riposte/commands/scenes"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/scene"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

const (
	maxOpenFights = 500 // on one server

	keepWounds = "keep"
	healWounds = "heal"
)

// CombatCommands declares /combat.
func CombatCommands() []*slash.Command {
	gm := func(name, help string, action func(msg.Options) play.Action, options ...slash.Option) *slash.Command {
		return gmCommand("combat "+name, help, action, options...)
	}
	return []*slash.Command{
		{Name: "combat open", Help: "Open a fight for joining, with you as its GM", Run: open, Options: []slash.Option{slash.Text("name", "What to call it"),
			slash.Text("scene", "Start from one of your scenes, or a built-in one").Suggesting(scenes.AnyScenes),
			slash.Flag("party", "False leaves the party out, so that players enter with /join")}},
		gm("start", "Roll initiative", func(o msg.Options) play.Action { return play.Start{Ambush: o["ambush"]} },
			slash.Text("ambush", "The side that was aware first; or both, if each surprised the other").Suggesting(suggest.Ambushes)),
		gm("next", "Skip a turn", func(o msg.Options) play.Action { return play.SkipTurn{Target: o["target"]} },
			slash.Text("target", "Whose turn; that of everyone who is up if left out").Suggesting(suggest.UpCombatants)),
		gm("round", "Drop the turns that are left, and start the next round",
			func(o msg.Options) play.Action { return play.NextRound{Reroll: o.Flag("reroll")} }, slash.Flag("reroll", "Roll initiative again")),
		gm("play", "Play the round as it has been declared, without waiting for the rest", func(msg.Options) play.Action { return play.PlayRound{} }),
		gm("foes", "Have tactics play one turn of your combatants", func(msg.Options) play.Action { return play.PlayFoes{} }),
		{Name: "combat undo", Help: "Take back the last step, or several", Who: pipeline.TheGM, Act: undo, Between: party.UndoBetween, Options: []slash.Option{
			slash.Text("to", "The earliest numbered resolution to take back").Suggesting(undoableSteps)}},
		{Name: "combat redo", Help: "Bring back the step that was undone, with its own dice", Who: pipeline.TheGM, Act: redo, Between: party.RedoBetween},
		gm("pause", "Stop the clocks, and the players' actions", func(msg.Options) play.Action { return play.Pause{} }),
		gm("resume", "Go on after a pause", func(msg.Options) play.Action { return play.Pause{Resume: true} }),
		gm("timers", "Set this fight's deadlines", func(o msg.Options) play.Action { return play.SetTimers{Timers: admin.TimersOf(o)} }, admin.TimerOptions...),
		gm("rule", "Switch a rule for this fight", func(o msg.Options) play.Action { return play.SetRule{Name: o["name"], Value: o["value"]} }, admin.RuleOptions(fightRules)...),
		{Name: "combat handover", Help: "Make someone else this fight's GM, or take it over", Act: handover, Options: []slash.Option{
			slash.Member("user", "The new GM").Needed()}},
		logCommand(),
		simulateCommand(),
		{Name: "combat export", Help: "Get the fight's whole state as JSON, privately", Who: pipeline.TheGM, Look: export},
		{Name: "combat end", Help: "End the fight, for good", Run: end, Options: []slash.Option{
			slash.Text("wounds", "Whether players' sheets keep their wounds").From(keepWounds, healWounds)}},
	}
}

func fightRules(c *pipeline.Call) ([]rules.Rule, error) {
	f, err := c.Fight(pipeline.TheGM)
	if err != nil {
		return nil, err
	}
	return f.System.Rules, nil
}

func open(c *pipeline.Call) (msg.Response, error) {
	settings, err := c.Settings()
	if err != nil {
		return msg.Response{}, err
	}
	sys, err := c.ChosenSystem(settings)
	if err != nil {
		return msg.Response{}, err
	} else if !c.Member.MayOpen(settings) {
		return msg.Response{}, rules.Refuse("On this server only admins and holders of the GM role may open a fight.")
	}
	return c.Resolve(func() (*state.Encounter, *play.Outcome, error) {
		last, err := c.Config.Store.Fight(c.Ctx, c.Place)
		if err != nil && !errors.Is(err, store.ErrDamaged) {
			return nil, nil, err
		} else if err == nil && last != nil && !last.Ended {
			return nil, nil, rules.Refuse("This channel has a fight already. Its GM can /combat end it, or you can open another in a thread.")
		}
		if n, err := c.Config.Store.OpenFights(c.Ctx, c.Place.Guild); err != nil {
			return nil, nil, err
		} else if n >= maxOpenFights {
			return nil, nil, rules.Refuse("This server has %d open fights, which is the limit. End one with /combat end.", maxOpenFights)
		}
		setup := scene.Setup{ID: state.FightID(c.ID), Name: c.Options["name"], Rules: sys.Switches(settings.Rules), Timers: settings.Timers}
		if last != nil {
			setup.Unposted = last.Table.Unposted
		}
		setup.Scene, err = scenes.ToOpen(c, sys)
		if err != nil {
			return nil, nil, err
		} else if err := c.AddParty(&setup, sys); err != nil {
			return nil, nil, err
		}
		out, err := scene.Open(sys, setup, c.Member.ID, c.Config.Now())
		return nil, out, err
	})
}

func handover(c *pipeline.Call, e *state.Encounter, _ *rules.System) (play.Action, error) {
	if !e.Table.IsGM(c.Member.ID) && !c.Member.Admin {
		server, err := c.Config.Store.Settings(c.Ctx, store.Place{Guild: c.Place.Guild})
		if err != nil {
			return nil, err
		} else if !c.Member.Holds(server.GMRole) {
			return nil, rules.Refuse("Only this fight's GM, an admin or a holder of the GM role can hand it over.")
		}
	}
	return actions.Handover{User: state.UserID(c.Options["user"])}, nil
}

func export(_ *pipeline.Call, f *rules.Fight) (msg.Response, error) {
	data, err := view.Export(f)
	return msg.Response{Reply: new(msg.Message).Attach("fight.json", data)}, err
}

func end(c *pipeline.Call) (msg.Response, error) {
	if wounds := c.Options["wounds"]; wounds != "" {
		return c.Play(pipeline.TheGM, pipeline.FromOptions(func(msg.Options) play.Action { return actions.End{KeepWounds: wounds == keepWounds} }))
	}
	return c.Look(pipeline.TheGM, func(_ *pipeline.Call, f *rules.Fight) (msg.Response, error) {
		if f.Ended {
			return msg.Response{}, play.ErrEnded
		}
		resp := msg.Private("Ending is final. Should the players' sheets keep their wounds?")
		resp.Reply.Components = endButtons(f)
		return resp, nil
	})
}
