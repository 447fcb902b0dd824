package commands

import "riposte/rules"

// gmCommand is a command of the fight's GM that needs nothing but its options.
func gmCommand(name, help string, action func(Options) rules.Action, options ...option) *command {
	return &command{name: name, help: help, who: theGM, options: options, act: plainly(action)}
}

var (
	targetOption = text("target", "A combatant, or a group: Orc*, Orc 1-4, a side or a comma list").needed().suggesting(anyCombatants)
	amountOption = text("amount", "A number or dice").needed()
	poolOption   = text("pool", "Which pool; hp if left out, in a game that has it").suggesting(pools)

	narrationOption = text(sayOption, "Narration, shown with the result")
)

func gmCommands() []*command {
	return []*command{
		{name: "gm add", help: "Add combatants of your own", who: theGM, act: add, options: []option{
			text("character", "One of your sheets, or a built-in character").needed().suggesting(foesFirst),
			text("name", "What to call it in this fight"), integer("count", "How many"), sideOption,
			text("stats", "Changes for this fight, such as hp=20"), text("at", "Where on the map: C2, C2:E4 or a comma list"),
			flag("secret", "Keep it from the players until it attacks or you reveal it")}},
		gmCommand("gm remove", "Take combatants out of the fight",
			func(o Options) rules.Action { return rules.Remove{Target: o["target"]} }, targetOption),
		gmCommand("gm reveal", "Show secret combatants to the players",
			func(o Options) rules.Action { return rules.Unveil{Target: o["target"]} }, targetOption.suggesting(secretFirst)),
		gmCommand("gm control", "Give combatants to a member to play",
			func(o Options) rules.Action { return rules.Control{Target: o["target"], User: rules.UserID(o["user"])} },
			targetOption.suggesting(knownFirst), member("user", "Who plays them from now on").needed()),
		gmCommand("gm change", "Rename a combatant, or move combatants to another side",
			func(o Options) rules.Action {
				return rules.Alter{Target: o["target"], Name: o["name"], Side: o["side"]}
			},
			targetOption, text("name", "What it is called from now on"), text("side", "Its new side").suggesting(sides)),
		gmCommand("gm initiative", "Set an initiative total",
			func(o Options) rules.Action { return rules.SetInitiative{Target: o["target"], Value: o["value"]} },
			targetOption.suggesting(ableFirst), text("value", "The new total").needed()),
		adjustCommand("gm damage", "Deal damage that nothing lessens", false, standingFirst),
		adjustCommand("gm heal", "Give back health, or another pool", true, anyCombatants),
		gmCommand("gm set", "Change stats, in this fight only",
			func(o Options) rules.Action { return rules.SetStats{Target: o["target"], Stats: o["stats"]} },
			targetOption, text("stats", "Such as hp=12/30, or hp+=5").needed()),
		gmCommand("gm effect", "Give an effect, which may change stats and end by itself",
			func(o Options) rules.Action {
				return rules.AddEffect{Target: o["target"], Name: o["name"], Stats: o["stats"], Rounds: o.integer("rounds"), Say: o[sayOption]}
			},
			targetOption, text("name", "What it is called").needed().suggesting(conditions),
			text("stats", "Modifiers such as dex=-2, and tick=1d6, regen=2 or skip=1"), integer("rounds", "How long it lasts; until cleared if left out"), narrationOption),
		gmCommand("gm clear", "Take off an effect or a condition",
			func(o Options) rules.Action { return rules.Clear{Target: o["target"], Name: o["name"]} },
			targetOption.suggesting(markedFirst), text("name", "Which effect or condition").needed().suggesting(marks)),
		gmCommand("gm dice", "Enter the next dice, for physical rolls or to keep one after an undo",
			func(o Options) rules.Action { return rules.LoadDice{Faces: o["faces"]} },
			text("faces", "In the order they will be used, such as 17 4; or none").needed()),
	}
}

func adjustCommand(name, help string, heal bool, targets suggester) *command {
	action := func(o Options) rules.Action {
		return rules.Adjust{Target: o["target"], Amount: o["amount"], Pool: o["pool"], Heal: heal, Say: o[sayOption]}
	}
	cmd := gmCommand(name, help, action, targetOption.suggesting(orSelected(targets)), amountOption, poolOption, narrationOption)
	cmd.between = &betweenCommand{run: func(c *call) (Response, error) { return c.actBetween(action(c.Options)) }, suggest: targetsAndPools}
	return cmd
}

func add(c *call, _ *rules.Encounter, sys *rules.System) (rules.Action, error) {
	o := c.Options
	sheet, own, err := c.character(sys, o["character"])
	return rules.Add{Sheet: sheet, Own: own, Name: o["name"], Count: o.integer("count"), Side: o["side"],
		Stats: o["stats"], At: o["at"], Secret: o.flag("secret")}, err
}
