package fight

import (
	"riposte/commands/msg"
	"riposte/commands/party"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/state"
)

// gmCommand is a command of the fight's GM that needs nothing but its options.
func gmCommand(name, help string, action func(msg.Options) play.Action, options ...slash.Option) *slash.Command {
	return &slash.Command{Name: name, Help: help, Who: pipeline.TheGM, Options: options, Act: pipeline.FromOptions(action)}
}

var (
	targetOption = slash.Text("target", "A combatant, or a group: Orc*, Orc 1-4, a side or a comma list").Needed().Suggesting(suggest.AnyCombatants)
	amountOption = slash.Text("amount", "A number or dice").Needed()
)

// GMCommands declares /gm.
func GMCommands() []*slash.Command {
	return []*slash.Command{
		{Name: "gm add", Help: "Add combatants of your own", Who: pipeline.TheGM, Act: add, Options: []slash.Option{
			slash.Text("character", "One of your sheets, or a built-in character").Needed().Suggesting(suggest.FoesFirst),
			slash.Text("name", "What to call it in this fight"), slash.Integer("count", "How many"), sideOption,
			slash.Text("stats", "Changes for this fight, such as hp=20"), slash.Text("at", "Where on the map: C2, C2:E4 or a comma list"),
			slash.Flag("secret", "Keep it from the players until it attacks or you reveal it")}},
		gmCommand("gm remove", "Take combatants out of the fight",
			func(o msg.Options) play.Action { return actions.Remove{Target: o["target"]} }, targetOption),
		gmCommand("gm reveal", "Show secret combatants to the players",
			func(o msg.Options) play.Action { return actions.Reveal{Target: o["target"]} }, targetOption.Suggesting(suggest.SecretFirst)),
		gmCommand("gm control", "Give combatants to a member to play",
			func(o msg.Options) play.Action {
				return actions.Control{Target: o["target"], User: state.UserID(o["user"])}
			},
			targetOption.Suggesting(suggest.KnownFirst), slash.Member("user", "Who plays them from now on").Needed()),
		gmCommand("gm change", "Rename a combatant, or move combatants to another side",
			func(o msg.Options) play.Action {
				return actions.Change{Target: o["target"], Name: o["name"], Side: o["side"]}
			},
			targetOption, slash.Text("name", "What it is called from now on"), slash.Text("side", "Its new side").Suggesting(suggest.Sides)),
		gmCommand("gm initiative", "Set an initiative total",
			func(o msg.Options) play.Action { return play.SetInitiative{Target: o["target"], Value: o["value"]} },
			targetOption.Suggesting(suggest.AbleFirst), slash.Text("value", "The new total").Needed()),
		adjustCommand("gm damage", "Deal damage that nothing lessens", false, suggest.StandingFirst),
		adjustCommand("gm heal", "Give back health, or another pool", true, suggest.AnyCombatants),
		gmCommand("gm set", "Change stats, in this fight only",
			func(o msg.Options) play.Action { return actions.SetStats{Target: o["target"], Stats: o["stats"]} },
			targetOption, slash.Text("stats", "Such as hp=12/30, or hp+=5").Needed()),
		gmCommand("gm effect", "Give an effect, which may change stats and end by itself",
			func(o msg.Options) play.Action {
				return actions.AddEffect{Target: o["target"], Name: o["name"], Stats: o["stats"], Rounds: o.Integer("rounds"), Say: o[msg.SayOption]}
			},
			targetOption, slash.Text("name", "What it is called").Needed().Suggesting(suggest.Conditions),
			slash.Text("stats", "Modifiers such as dex=-2, and tick=1d6, regen=2 or skip=1"), slash.Integer("rounds", "How long it lasts; until cleared if left out"), slash.NarrationOption),
		gmCommand("gm clear", "Take off an effect or a condition",
			func(o msg.Options) play.Action { return actions.Clear{Target: o["target"], Name: o["name"]} },
			targetOption.Suggesting(suggest.MarkedFirst), slash.Text("name", "Which effect or condition").Needed().Suggesting(suggest.Marks)),
		gmCommand("gm dice", "Enter the next dice, for physical rolls or to keep one after an undo",
			func(o msg.Options) play.Action { return actions.LoadDice{Faces: o["faces"]} },
			slash.Text("faces", "In the order they will be used, such as 17 4; or none").Needed()),
	}
}

func adjustCommand(name, help string, heal bool, targets slash.Suggester) *slash.Command {
	action := func(o msg.Options) play.Action {
		return actions.Adjust{Target: o["target"], Amount: o["amount"], Pool: o["pool"], Heal: heal, Say: o[msg.SayOption]}
	}
	cmd := gmCommand(name, help, action, targetOption.Suggesting(suggest.OrSelected(targets)), amountOption, suggest.PoolOption, slash.NarrationOption)
	cmd.Between = &slash.BetweenCommand{Run: func(c *pipeline.Call) (msg.Response, error) { return party.ActBetween(c, action(c.Options)) }, Suggest: party.TargetsAndPools}
	return cmd
}

func add(c *pipeline.Call, _ *state.Encounter, sys *rules.System) (play.Action, error) {
	o := c.Options
	sheet, own, err := c.Character(sys, o["character"])
	return actions.Add{Sheet: sheet, Own: own, Name: o["name"], Count: o.Integer("count"), Side: o["side"],
		Stats: o["stats"], At: o["at"], Secret: o.Flag("secret")}, err
}
