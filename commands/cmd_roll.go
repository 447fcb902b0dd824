package commands

import (
	"strconv"

	"riposte/rules"
	"riposte/rules/dice"
)

func roll(c *call) (Response, error) {
	expr, err := dice.Parse(c.Options["dice"])
	var result dice.Result
	if err == nil {
		result, err = expr.Roll(c.config.Dice)
	}
	if err != nil {
		return Response{}, rules.Refuse("%v", err)
	}
	body := result.Working + " = **" + strconv.Itoa(result.Total) + "**"
	if comment := expr.Comment(); comment != "" {
		body = rules.Escape(comment) + "\n" + body
	}
	m := cardMessage(rules.NewCard("🎲 "+strconv.Itoa(result.Total), body))
	m.Public = !c.Options.flag("secret")
	return Response{Reply: m}, nil
}
