package talk

import (
	"strconv"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/view"
)

// RollCommand declares /roll.
func RollCommand() *slash.Command {
	return &slash.Command{Name: "roll", Help: "Roll dice", Run: roll, Options: []slash.Option{
		slash.Text("dice", "Such as 1d20+5, 4d6kh3 for strength, or 2d6+dex vs 8").Needed(), slash.Flag("secret", "Show it only to you"),
		slash.Text(msg.AsOption, "Whose stats it reads, if you play several").Suggesting(suggest.OwnCombatants)}}
}

func roll(c *pipeline.Call) (msg.Response, error) {
	rolls, who, err := parseRolls(c)
	if err != nil {
		return msg.Response{}, err
	}
	var totals, bodies []string
	for _, expr := range rolls {
		result, err := expr.Roll(c.Config.Dice)
		if err != nil {
			return msg.Response{}, rules.Refuse("%v", err)
		}
		totals, bodies = append(totals, strconv.Itoa(result.Total)), append(bodies, rollText(expr, result))
	}
	title := "🎲 " + strings.Join(totals, " · ")
	if who != nil {
		title += " for " + who.who.Name
		bodies[len(bodies)-1] += "\n└ " + markdown.Escape(strings.Join(who.stats, ", "))
	}
	m := msg.CardMessage(view.NewCard(title, strings.Join(bodies, "\n\n")))
	m.Public = !c.Options.Flag("secret")
	if m.Public && who != nil && who.private {
		m.Public, m.Content = false, "Only you see this, as it shows what the players are not to know."
	}
	return msg.Response{Reply: m}, nil
}

// parseRolls reads a sheet only for a text that is no roll without one.
func parseRolls(c *pipeline.Call) (_ []dice.Expr, who *roller, _ error) {
	text := c.Options["dice"]
	rolls, err := dice.ParseSeveral(text)
	if err != nil {
		text, who, err = withStats(c, text)
		if err != nil {
			return nil, nil, err
		}
		rolls, err = dice.ParseSeveral(text)
	}
	if err != nil {
		return nil, nil, rules.Refuse("%v", err)
	}
	return rolls, who, nil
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
	return text + verdict(expr.Comment(), result.Total) + result.Working + " = **" + strconv.Itoa(result.Total) + "**"
}
