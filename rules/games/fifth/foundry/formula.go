package foundry

import (
	"regexp"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/pick"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

var (
	reference = regexp.MustCompile(`@[\w.-]*\w`)
	flavor    = regexp.MustCompile(`\[[^\]]*\]|\s`)
	term      = regexp.MustCompile(`^([-+]*)(?:(\d{0,3}d\d{1,3})|(\d{1,6})(?:\*(\d{1,3}))?)`)
)

// sum reads a formula that adds up dice and numbers. mod is what @mod stands for.
func (a *actor) sum(formula string, mod int) (dice string, n int, ok bool) {
	const longest = 200
	if len(formula) > longest {
		return "", 0, false
	}
	text := reference.ReplaceAllStringFunc(formula, func(path string) string { return a.lookUp(path[1:], mod) })
	for text = flavor.ReplaceAllString(text, ""); text != ""; {
		m := term.FindStringSubmatch(text)
		if m == nil {
			return "", 0, false
		}
		sign := 1 - 2*(strings.Count(m[1], "-")%2)
		value, _ := strconv.Atoi(m[3]) // 0 for dice
		if times, err := strconv.Atoi(m[4]); err == nil {
			value *= times
		}
		if m[2] != "" {
			dice += map[int]string{1: "+", -1: "-"}[sign] + m[2]
		}
		n, text = n+sign*value, text[len(m[0]):]
	}
	return strings.TrimPrefix(dice, "+"), n, true
}

// lookUp gives a figure of the actor's, or "?" for one that is not known here.
func (a *actor) lookUp(path string, mod int) string {
	switch parts := strings.Split(path, "."); {
	case path == "mod":
		return strconv.Itoa(mod)
	case path == "prof" || path == "attributes.prof":
		return strconv.Itoa(a.ProficiencyBonus())
	case path == "details.level":
		return strconv.Itoa(a.Level())
	case len(parts) == 3 && parts[0] == "abilities" && parts[2] == "mod":
		return strconv.Itoa(a.Modifier(sheet.Stat(parts[1])))
	case len(parts) == 3 && parts[0] == "classes" && parts[2] == "levels":
		for _, class := range a.itemsOf("class") {
			if class.identifier() == parts[1] {
				return strconv.Itoa(pick.Int(class.system, "levels"))
			}
		}
	}
	return "?"
}

// bonus reads a formula that should come to a number. Any other is named for the player to check.
func (a *actor) bonus(of, formula string) int {
	dice, n, ok := a.sum(formula, 0)
	if !ok || dice != "" {
		a.Unread = append(a.Unread, of+" "+markdown.Quote(formula))
	}
	return n
}
