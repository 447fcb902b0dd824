package talk

import (
	"strconv"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/view"
)

// RollCommand declares /roll.
func RollCommand() *slash.Command {
	return &slash.Command{Name: "roll", Help: "Roll dice", Run: roll, Options: []slash.Option{
		slash.Text("dice", "Such as 1d20+5, or 4d6kh3 for strength").Needed(), slash.Flag("secret", "Show it only to you")}}
}

func roll(c *pipeline.Call) (msg.Response, error) {
	rolls, err := dice.ParseSeveral(c.Options["dice"])
	if err != nil {
		return msg.Response{}, rules.Refuse("%v", err)
	}
	var totals, bodies []string
	for _, expr := range rolls {
		result, err := expr.Roll(c.Config.Dice)
		if err != nil {
			return msg.Response{}, rules.Refuse("%v", err)
		}
		totals, bodies = append(totals, strconv.Itoa(result.Total)), append(bodies, rollText(expr, result))
	}
	m := msg.CardMessage(view.NewCard("🎲 "+strings.Join(totals, " · "), strings.Join(bodies, "\n\n")))
	m.Public = !c.Options.Flag("secret")
	return msg.Response{Reply: m}, nil
}

// rollText puts the working last, as a card that is too long loses its end.
func rollText(expr dice.Expr, result dice.Result) string {
	var text string
	if comment := expr.Comment(); comment != "" {
		text = markdown.Escape(comment) + "\n"
	}
	if ignored := expr.NotCounted(); ignored != "" {
		text += "⚠️ “" + markdown.Escape(ignored) + "” was not counted: words end the roll.\n"
	}
	return text + result.Working + " = **" + strconv.Itoa(result.Total) + "**"
}
