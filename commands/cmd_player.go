package commands

import (
	"riposte/commands/menu"
	"riposte/rules"
)

const ordersCommand = "orders"

var sideOption = text("side", "Which side, if not the usual one").suggesting(sides)

func playerCommands(systems []*rules.System) []*command {
	orders := []option{
		text("defense", "How to answer attacks without being asked").from(words(rules.Defenses)...),
		text("against", "Which attacks; all if left out").from(words(rules.AttackKinds)...),
	}
	orders = append(orders, mergeParams(systems, len(systems), func(sys *rules.System) []rules.Param { return sys.OrderArgs })...)
	orders = append(orders, flag("away", "Skip your turns and defend as auto, until turned off"), actingAs)
	return []*command{
		{name: "join", help: "Join this channel's fight", act: join, options: []option{
			text("character", "One of your sheets, or a built-in character").suggesting(joiners), sideOption}},
		{name: "leave", help: "Take your character out of the fight", options: []option{actingAs},
			act: plainly(func(o Options) rules.Action { return rules.Leave{As: o[asOption]} })},
		{name: ordersCommand, help: "Set or show standing orders, so that nobody waits for you", options: orders, run: setOrders},
		{name: "status", help: "See the fight and your own sheet, privately", look: status},
		{name: "roll", help: "Roll dice", run: roll, options: []option{
			text("dice", "Such as 1d20+5, or 4d6kh3 for strength").needed(), flag("secret", "Show it only to you")}},
		{name: "help", help: "How to play, and the rules of each game", run: help, options: []option{
			text("topic", "A topic, a game or a command").suggesting(helpTopics)}},
	}
}

func join(c *call, _ *rules.Encounter, sys *rules.System) (rules.Action, error) {
	typed := c.Options["character"]
	if rules.Fold(typed) == "" {
		own, err := c.sheets(sys)
		if err != nil {
			return nil, err
		} else if len(own) != 1 {
			return nil, rules.Refuse("Say who joins, with character: %s. /sheet create makes one of your own.", rules.List(characterNames(own, sys.Heroes)))
		}
		typed = own[0].Name
	}
	sheet, own, err := c.character(sys, typed)
	return rules.Join{Sheet: sheet, Own: own, Side: c.Options["side"]}, err
}

func setOrders(c *call) (Response, error) {
	o := c.Options
	if len(o.args(asOption)) == 0 {
		return c.look(anyone, func(c *call, f *rules.Fight) (Response, error) {
			orders, err := f.OrdersOf(c.Member.ID, o[asOption])
			return private(orders), err
		})
	}
	orders := rules.SetOrders{As: o[asOption], Defense: rules.Defense(o["defense"]), Against: rules.AttackKind(o["against"]),
		Args: o.args(asOption, "defense", "against", "away")}
	if _, given := o["away"]; given {
		orders.Away = new(o.flag("away"))
	}
	return c.play(anyone, plainly(func(Options) rules.Action { return orders }))
}

// status comes with the buttons of whatever the caller is waited on for, so that nobody has to scroll back for them.
func status(c *call, f *rules.Fight) (Response, error) {
	v := f.Viewer(c.Member.ID)
	m := cardMessage(f.Status(v))
	m.Components = menu.Own(f, c.Member.ID)
	c.addMap(m, f, v, f.Actor(c.Member.ID, ""))
	if f.Unsaid(c.Member.ID) != nil {
		// Should this fail, they are only given their narration once more.
		_, _ = c.play(anyone, plainly(func(Options) rules.Action { return rules.ForgetUnsaid{} }))
	}
	return Response{Reply: m}, nil
}
