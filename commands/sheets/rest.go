package sheets

import (
	"cmp"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

const maxRestDice = 100

// RestOptions are those of /sheet rest and /party rest.
var RestOptions = []slash.Option{
	slash.Text("kind", "Long if left out, or short with dice").From(string(sheet.ShortRest), string(sheet.LongRest)),
	slash.Integer("dice", "In a short rest, how many Hit Dice to spend; any that are not needed are kept"),
}

// ReadRest reads RestOptions.
func ReadRest(o msg.Options) (kind sheet.RestKind, dice int, err error) {
	dice, err = sheet.ParseNumber("dice", cmp.Or(o["dice"], "0"), 0, maxRestDice)
	if err != nil {
		return "", 0, err
	}
	usual := sheet.LongRest
	if dice > 0 {
		usual = sheet.ShortRest
	}
	kind, err = names.PickWord("kind of rest", cmp.Or(o["kind"], string(usual)), sheet.ShortRest, sheet.LongRest)
	if kind == sheet.LongRest && dice > 0 {
		err = rules.Refuse("dice: is for a short rest. A long one heals without any.")
	}
	return kind, dice, err
}

func restSheet(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	kind, dice, err := ReadRest(c.Options)
	if err != nil {
		return msg.Response{}, err
	}
	return editSheet(c, sys, func(was sheet.Sheet) (sheet.Sheet, []string, error) {
		if err := sys.CheckRestDice(was, dice); err != nil {
			return was, nil, err
		}
		rested, notes, err := sys.Rest(was, kind, dice, c.Config.Dice)
		return rested, []string{cmp.Or(strings.Join(notes, "\n"), "Rested.")}, err
	})
}
