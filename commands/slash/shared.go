package slash

import (
	"slices"

	"riposte/commands/msg"
	"riposte/rules/play"
	"riposte/rules/state"
)

// Args are the options that are for the game to read.
func Args(o msg.Options, except ...string) state.Args {
	args := make(state.Args, len(o))
	for name, value := range o {
		if !slices.Contains(except, name) {
			args[state.ParamName(name)] = value
		}
	}
	return args
}

// TypedDeed is the action that a verb's command stands for.
func TypedDeed(verb state.VerbName, o msg.Options) play.TypedDeed {
	return play.TypedDeed{Verb: verb, As: o[msg.AsOption], Say: o[msg.SayOption], Queue: o.Flag(msg.QueueOption), Repeat: o.Flag(msg.RepeatOption),
		Args: Args(o, msg.AsOption, msg.SayOption, msg.QueueOption, msg.RepeatOption)}
}

// OrdersCommand is the name of /orders.
const OrdersCommand = "orders"

// NarrationOption is say:, which every deed takes.
var NarrationOption = Text(msg.SayOption, "Narration, shown with the result")
