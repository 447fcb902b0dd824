package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/refusal"
	"riposte/rules/state"
	"riposte/rules/view"
)

const (
	maxListed   = 10   // sides, or combatants who may fall; the file has them all
	maxLeftOut  = 1200 // characters; each sheet has all of its own
	worthNoting = 0.05 // a chance of falling
)

// Card puts the forecast into words, for the GM.
func (f *Forecast) Card() view.Card {
	lines := []string{"**" + f.difficulty() + "**" + markdown.Escape(f.afterDifficulty()), ""}
	for _, win := range f.likeliestWins() {
		lines = append(lines, fmt.Sprintf("%s wins %s ± %.1f%%", markdown.Bold(string(win.Side)), percent(win.Chance), 100*win.Margin))
	}
	if f.Draws > 0 {
		lines = append(lines, "Nobody is left standing in "+percent(f.Draws)+".")
	}
	if f.Undecided > 0 {
		lines = append(lines, "Undecided after 100 rounds, or with nobody able to act: "+percent(f.Undecided)+".")
	}
	lines = append(lines, "", f.fallsText())
	if r := f.Rounds; r.Mean > 0 {
		lines = append(lines, "**Rounds:** "+r.String())
	}
	lines = slices.Concat(lines, f.damageLines(), f.spendingLines(), []string{""}, lists.Each(f.Cautions(), markdown.Escape))
	return view.NewCard("Forecast: "+f.Title(), strings.Join(lines, "\n"))
}

// Title is the fight's name.
func (f *Forecast) Title() string { return f.fight.Name }

func (r Rounds) String() string {
	return fmt.Sprintf("%.1f on average, and usually %s.", r.Mean, span(r.P10, r.P90))
}

func span(from, to int) string {
	if from == to {
		return fmt.Sprint(from)
	}
	return fmt.Sprintf("%d to %d", from, to)
}

// percent never rounds a chance to a certainty.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "under 1%"
	case chance > 0.99 && chance < 1:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// players is the side that a fight is hard or easy for: that with the most players' characters, else the party, else the first.
func (f *Forecast) players() Win {
	claim := func(win Win) (n int) {
		for _, c := range f.fight.Members(win.Side) {
			if c.Hero {
				n += 2
			}
		}
		if win.Side == state.PartySide {
			n++
		}
		return n
	}
	return slices.MaxFunc(f.Wins, func(a, b Win) int { return cmp.Compare(claim(a), claim(b)) })
}

var difficulties = []struct {
	from float64
	word string
}{{0.95, "An easy fight"}, {0.75, "A fair fight"}, {0.5, "A hard fight"}, {0.2, "A deadly fight"}, {0, "A hopeless fight"}}

func (f *Forecast) difficulty() string {
	if f.Undecided > 0.5 {
		return "A stalemate"
	}
	chance := f.players().Chance / (1 - f.Undecided)
	for _, d := range difficulties {
		if chance >= d.from {
			return d.word
		}
	}
	return ""
}

// Verdict says in plain text how hard the fight is.
func (f *Forecast) Verdict() string { return f.difficulty() + f.afterDifficulty() }

func (f *Forecast) afterDifficulty() string {
	if f.Undecided > 0.5 {
		return ": most fights do not end. Look for walls with no way round, armor that nothing gets through, and tactics that only wait."
	}
	return " for " + string(f.players().Side) + "."
}

// likeliestWins lists the players' side first.
func (f *Forecast) likeliestWins() []Win {
	players := f.players()
	others := lists.Without(f.Wins, func(win Win) bool { return win == players })
	slices.SortStableFunc(others, func(a, b Win) int { return cmp.Compare(b.Chance, a.Chance) })
	return append([]Win{players}, others[:min(len(others), maxListed-1)]...)
}

// likeliestFalls lists the players' side first, and leaves out those who are down already.
func (f *Forecast) likeliestFalls() []Fall {
	players := f.players().Side
	rank := func(fall Fall) float64 {
		if fall.Who.Side == players {
			return fall.Chance + 2
		}
		return fall.Chance
	}
	falls := lists.Without(f.Falls, func(fall Fall) bool { return !fall.Who.Able() })
	slices.SortStableFunc(falls, func(a, b Fall) int { return cmp.Compare(rank(b), rank(a)) })
	return falls
}

func (f *Forecast) fallsText() string {
	var likely []string
	for _, fall := range f.likeliestFalls() {
		if fall.Chance >= worthNoting {
			likely = append(likely, markdown.Escape(fall.Who.Name)+" "+percent(fall.Chance))
		}
	}
	if likely == nil {
		return "Nobody is likely to fall."
	}
	return "**Likely to fall:** " + strings.Join(atMost(maxListed, likely), ", ") + "."
}

// Cautions say in plain text what the figures rest on.
func (f *Forecast) Cautions() []string {
	played := "From " + Thousands(f.Fights) + " fights, with everyone on tactics."
	if f.Fights < f.Asked {
		played = "Time ran out after " + Thousands(f.Fights) + " of " + Thousands(f.Asked) + " fights, with everyone on tactics."
	} else if f.Fights == 1 {
		played = "From one fight, with everyone on tactics."
	}
	lines := []string{played + " Real players do better than tactics."}
	all := f.fight.State.Combatants
	if omitted := f.leftOut(); omitted != nil {
		lines = append(lines, "Not played, so not counted: "+markdown.Shorten(strings.Join(omitted, ". "), maxLeftOut)+".")
	}
	if len(f.bystanders) > 0 {
		lines = append(lines, "Left out, as they only stand by: "+markdown.Shorten(state.NameList(f.bystanders), maxLeftOut)+".")
	}
	if slices.ContainsFunc(all, func(c *state.Combatant) bool { return c.Secret && c.Able() }) {
		lines = append(lines, "Secret combatants take part: those without tactics of yours come out on their first turn.")
	}
	if f.fight.State.Map != nil && slices.ContainsFunc(all, func(c *state.Combatant) bool { return c.At.IsZero() && c.Able() }) {
		lines = append(lines, "Some are not on the map, so no distance holds them back.")
	}
	if refusal, ok := errors.AsType[*refusal.Refusal](f.Fault); ok {
		lines = append(lines, "Counted as undecided: "+markdown.Plural(f.Failed, "fight")+" in which an action was refused. "+refusal.Error())
	} else if f.Fault != nil {
		lines = append(lines, "Counted as undecided: "+markdown.Plural(f.Failed, "fight")+" that the bot failed to play out.")
	}
	return lines
}

// leftOut lists what the game does not play of each who stands, once for those who are alike.
func (f *Forecast) leftOut() (lines []string) {
	var told []string
	for _, c := range f.fight.State.Combatants {
		if text := rules.OmissionsText(f.fight.System.Omissions(c.Entries)); text != "" && c.Able() && !slices.Contains(told, text) {
			told, lines = append(told, text), append(lines, c.Name+": "+text)
		}
	}
	return lines
}

// Thousands writes a count with its commas.
func Thousands(n int) string { return message.NewPrinter(language.English).Sprint(n) }
