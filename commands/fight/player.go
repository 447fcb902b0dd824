package fight

import (
	"cmp"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

var sideOption = slash.Text("side", "Which side, if not the usual one").Suggesting(suggest.Sides)

// PlayerCommands declares what players type in a fight, with every game's verbs.
func PlayerCommands(systems []*rules.System) []*slash.Command {
	orders := []slash.Option{
		slash.Text("defense", "How to answer attacks without being asked").From(lists.Words(rules.Defenses)...),
		slash.Text("against", "Which attacks; all if left out").From(lists.Words(state.AttackKinds)...),
		slash.Text("for", "A reaction, an optional feature or a question of the game's").Suggesting(suggest.Topics),
		slash.Text("answer", "What to do about it: ask, auto, never, always, or one of its answers").Suggesting(suggest.OrderWords),
		slash.Text("if", "Only under a condition, as in /tactics: me below 50%"),
	}
	orders = append(orders, mergeParams(systems, len(systems), func(sys *rules.System) []rules.Param { return sys.OrderArgs })...)
	orders = append(orders, slash.Flag("away", "Skip your turns and defend as auto, until turned off"), actingAs)
	return []*slash.Command{
		{Name: "join", Help: "Join this channel's fight", Act: join, Options: []slash.Option{
			slash.Text("character", "One of your sheets, or a built-in character").Suggesting(suggest.Joiners), sideOption}},
		{Name: "leave", Help: "Take your character out of the fight", Options: []slash.Option{actingAs},
			Act: pipeline.FromOptions(func(o msg.Options) play.Action { return actions.Leave{As: o[msg.AsOption]} })},
		{Name: slash.OrdersCommand, Help: "Set or show standing orders, so that nobody waits for you", Options: orders, Run: setOrders},
		{Name: "status", Help: "See the fight and your own sheet, privately", Look: status},
	}
}

func join(c *pipeline.Call, _ *state.Encounter, sys *rules.System) (play.Action, error) {
	typed := c.Options["character"]
	if names.Fold(typed) == "" {
		own, err := c.SheetNames(sys)
		if err != nil {
			return nil, err
		} else if len(own) != 1 {
			return nil, rules.Refuse("Say who joins, with character: %s. /sheet create makes one of your own.", markdown.List(pipeline.CharacterNames(own, sys.Heroes)))
		}
		typed = own[0].Name
	}
	sheet, own, err := c.Character(sys, typed)
	return actions.Join{Sheet: sheet, Own: own, Side: c.Options["side"]}, err
}

func setOrders(c *pipeline.Call) (msg.Response, error) {
	o := c.Options
	if len(slash.Args(o, msg.AsOption)) == 0 {
		return c.Look(pipeline.Anyone, func(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
			orders, err := actions.OrdersOf(f, c.Member.ID, o[msg.AsOption])
			return msg.Private(orders), err
		})
	}
	if o["for"]+o["answer"]+o["if"] != "" {
		return setNamedOrder(c)
	}
	orders := actions.SetOrders{As: o[msg.AsOption], Defense: state.Defense(o["defense"]), Against: state.AttackKind(o["against"]),
		Args: slash.Args(o, msg.AsOption, "defense", "against", "away")}
	if _, given := o["away"]; given {
		orders.Away = new(o.Flag("away"))
	}
	return c.Play(pipeline.Anyone, pipeline.FromOptions(func(msg.Options) play.Action { return orders }))
}

// setNamedOrder takes defense: for answer:, as that is where a player may look first.
func setNamedOrder(c *pipeline.Call) (msg.Response, error) {
	o := c.Options
	if len(slash.Args(o, msg.AsOption, "for", "answer", "if", "defense")) > 0 || o["answer"] != "" && o["defense"] != "" {
		return msg.Response{}, rules.Refuse("for:, answer: and if: make one order. Set the rest with another /orders.")
	}
	order := actions.SetNamedOrder{As: o[msg.AsOption], For: o["for"], Answer: cmp.Or(o["answer"], o["defense"]), If: o["if"]}
	return c.Play(pipeline.Anyone, pipeline.FromOptions(func(msg.Options) play.Action { return order }))
}

// status comes with the buttons of whatever the caller is waited on for, so that nobody has to scroll back for them.
func status(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
	v := f.Viewer(c.Member.ID)
	m := msg.CardMessage(view.Status(f, v))
	m.Components = menu.Own(f, c.Member.ID)
	c.AddMap(m, f, v, f.Actor(c.Member.ID, ""))
	if play.Unposted(f, c.Member.ID) != nil {
		// Should this fail, they are only given their narration once more.
		_, _ = c.Play(pipeline.Anyone, pipeline.FromOptions(func(msg.Options) play.Action { return play.ForgetUnposted{} }))
	}
	return msg.Response{Reply: m}, nil
}
