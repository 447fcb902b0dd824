package talk

import (
	"errors"
	"fmt"
	"regexp"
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
	asked, err := parseRolls(c)
	if err != nil {
		return msg.Response{}, err
	}
	var totals, bodies []string
	for _, expr := range asked.rolls {
		result, err := expr.Roll(c.Config.Dice)
		if err != nil {
			return msg.Response{}, rules.Refuse("%v", err)
		}
		totals, bodies = append(totals, strconv.Itoa(result.Total)), append(bodies, rollText(expr, result, asked.passing))
	}
	title, who := "🎲 "+strings.Join(totals, " · "), asked.by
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

// A rolling is what a /roll asks for.
type rolling struct {
	rolls   []dice.Expr
	by      *roller // nil unless it reads a sheet
	passing rules.Passing
}

// parseRolls looks at the game only for a text that needs it: one with a “vs”, or that is no roll without a sheet.
func parseRolls(c *pipeline.Call) (r rolling, _ error) {
	text := c.Options["dice"]
	from := -1 // where names may stand
	var game *setting
	if _, err := dice.ParseSeveral(text); err != nil {
		from = 0
	} else if at := versusWord.FindStringIndex(text); at != nil {
		from = at[0]
	}
	if from >= 0 {
		st, err := settingOf(c)
		if err == nil {
			var read string
			read, r.by, err = withStats(st, text[from:])
			text, r.passing = text[:from]+read, st.sys.Passing
			game = &st
		}
		if err != nil && !errors.Is(err, pipeline.ErrNoGame) && !errors.Is(err, pipeline.ErrDeletedGame) {
			return r, err
		}
	}
	rolls, err := dice.ParseSeveral(text)
	if err != nil && game != nil {
		return r, rules.Refuse("%v%s", err, nearestSubject(*game, text))
	} else if err != nil {
		return r, rules.Refuse("%v", err)
	}
	for i := 0; i < len(rolls) && game != nil && err == nil; i++ {
		rolls[i], err = asGameCounts(game.sys, rolls[i])
	}
	r.rolls = rolls
	return r, err
}

var lonePool = regexp.MustCompile(`^\d*d\d+[^-+*/]*$`)

// asGameCounts has the game's own dice count successes, if its test does and they are rolled against a number.
func asGameCounts(sys *rules.System, expr dice.Expr) (dice.Expr, error) {
	switch how := sys.Successes; {
	case how == nil || !versus.MatchString(expr.Comment()) || how.Sides != 0 && how.Sides != expr.Sides():
		return expr, nil
	case how.Comparison == "" || !lonePool.MatchString(expr.String()):
		return expr, rules.Refuse("%s counts successes, so “vs” after these dice could mean a total or a number of successes. %v", sys.Name,
			rules.Hint("/check rolls its test, and without “vs” you get the dice and their sum."))
	default:
		return expr.Counting(how.Comparison, how.Face), nil
	}
}

// rollText puts the working last, as a card that is too long loses its end.
func rollText(expr dice.Expr, result dice.Result, passing rules.Passing) string {
	var text string
	if comment := expr.Comment(); comment != "" {
		text = markdown.Escape(comment) + "\n"
	}
	if ignored := expr.NotCounted(); ignored != "" {
		text += "⚠️ “" + markdown.Escape(ignored) + "” was not counted: words end the roll.\n"
	}
	return text + verdict(expr.Comment(), result.Total, passing) + result.Working + " = **" + strconv.Itoa(result.Total) + "**"
}

var (
	versusWord = regexp.MustCompile(`(?i)(?:^|\s)(?:vs\.?|versus)`)
	versus     = regexp.MustCompile(versusWord.String() + ` *(?:dc|ac)? *\(?(-?\d{1,7})\)?(?:$|[\s,!?]|\.(?:\D|$))`)
)

// verdict judges a total against the number that its comment gives, if any, as the game's own test would.
func verdict(comment string, total int, passing rules.Passing) string {
	found := versus.FindStringSubmatch(comment)
	if found == nil {
		return ""
	}
	needed, _ := strconv.Atoi(found[1]) // the pattern has checked it
	passed, does, doesNot := total >= needed, "reaches", "is under"
	switch passing {
	case rules.Over:
		passed, does, doesNot = total > needed, "beats", "does not beat"
	case rules.AtOrUnder:
		passed, does, doesNot = total <= needed, "is at or under", "is over"
	case rules.AtOrOver:
	}
	if !passed {
		return fmt.Sprintf("❌ **Failure**: %s %s %s.\n", markdown.Number(total), doesNot, markdown.Number(needed))
	}
	return fmt.Sprintf("✅ **Success**: %s %s %s.\n", markdown.Number(total), does, markdown.Number(needed))
}
