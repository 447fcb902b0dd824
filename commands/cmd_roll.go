package commands

import (
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
)

func roll(c *call) (Response, error) {
	rolls, err := dice.ParseSeveral(c.Options["dice"])
	if err != nil {
		return Response{}, rules.Refuse("%v", err)
	}
	var totals, bodies []string
	for _, expr := range rolls {
		result, err := expr.Roll(c.config.Dice)
		if err != nil {
			return Response{}, rules.Refuse("%v", err)
		}
		totals, bodies = append(totals, strconv.Itoa(result.Total)), append(bodies, rollText(expr, result))
	}
	m := cardMessage(rules.NewCard("🎲 "+strings.Join(totals, " · "), strings.Join(bodies, "\n\n")))
	m.Public = !c.Options.flag("secret")
	return Response{Reply: m}, nil
}

// rollText puts the working last, as a card that is too long loses its end.
func rollText(expr dice.Expr, result dice.Result) string {
	var text string
	if comment := expr.Comment(); comment != "" {
		text = rules.Escape(comment) + "\n"
	}
	if ignored := expr.NotCounted(); ignored != "" {
		text += "⚠️ “" + rules.Escape(ignored) + "” was not counted: words end the roll.\n"
	}
	return text + result.Working + " = **" + strconv.Itoa(result.Total) + "**"
}
