package rules

import (
	"regexp"
	"strconv"

	"riposte/rules/names"
	"riposte/rules/sheet"
)

// A Template is a ready hero of any level, who is asked for as "Wizard 5".
type Template struct {
	Name    string
	AtLevel func(level int) sheet.Character
}

var nameAndLevel = regexp.MustCompile(`^(.*?) *(\d{1,3})$`)

// FromTemplate makes the hero that a name and a level mean. found is false if they are no template's.
func (sys *System) FromTemplate(typed string) (_ sheet.Sheet, found bool, err error) {
	m := nameAndLevel.FindStringSubmatch(names.Tidy(typed))
	for _, t := range sys.Templates {
		if m == nil || !names.Same(m[1], t.Name) {
			continue
		}
		level, _ := strconv.Atoi(m[2]) // of three digits
		character := t.AtLevel(level)
		hero, _, err := sys.Schema.Build(character, nil)
		hero, _ = sys.PruneTactics(hero) // a line may be for what comes at a later level
		return hero, true, err
	}
	return sheet.Sheet{}, false, nil
}
