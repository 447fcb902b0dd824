package foundry

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/pick"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

var (
	reference = regexp.MustCompile(`@[\w.-]*\w`)
	// flavor is passed over, as are rerolls and least faces, which are the fighting style's.
	flavor = regexp.MustCompile(`\[[^\]]*\]|\s|min\d|r[<=]+\d`)
	term   = regexp.MustCompile(`^([-+]*)(?:(\d{0,3}d\d{1,3})|(\d{1,6})(?:\*(\d{1,3}))?)`)
)

// sum reads a formula that adds up dice and numbers. mod is what @mod stands for.
func (a *actor) sum(formula string, mod int) (dice string, n int, ok bool) {
	const longest = 200
	if len(formula) > longest {
		return "", 0, false
	}
	text := reference.ReplaceAllStringFunc(formula, func(path string) string { return a.lookUp(path[1:], mod) })
	text = flavor.ReplaceAllString(text, "")
	for opening := true; text != ""; opening = false {
		m := term.FindStringSubmatch(text)
		if m == nil || m[1] == "" && !opening {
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
	case path == "attributes.ac.armor":
		ac, _ := a.armor()
		return strconv.Itoa(ac)
	case path == "attributes.ac.dex":
		_, dex := a.armor()
		return strconv.Itoa(dex)
	case path == "attributes.spell.dc" || path == "attributes.spelldc":
		return strconv.Itoa(a.saveDC(use{}))
	case path == "attributes.movement.walk":
		return strconv.Itoa(a.Walk)
	case len(parts) == 3 && parts[0] == "abilities" && parts[2] == "dc":
		return strconv.Itoa(a.saveDC(use{dcScore: sheet.Stat(parts[1])}))
	case len(parts) >= 3 && parts[0] == "scale":
		return partOfDice(a.scale(parts[1], parts[2]), strings.Join(parts[3:], "."))
	case path == "details.level":
		return strconv.Itoa(a.Level())
	case len(parts) == 3 && parts[0] == "abilities" && parts[2] == "mod":
		return strconv.Itoa(a.Modifier(sheet.Stat(parts[1])))
	case len(parts) == 3 && parts[0] == "abilities" && parts[2] == "value":
		return strconv.Itoa(pick.Int(a.system, path))
	case len(parts) == 3 && parts[0] == "classes" && parts[2] == "levels":
		return strconv.Itoa(a.levelIn(parts[1]))
	}
	return "?"
}

// scale is a number or dice that grow with a class's level, or with a race's the character's.
func (a *actor) scale(of, name string) string {
	figure := "?"
	for _, it := range a.items {
		if it.kind == "feat" || it.identifier() != of {
			continue
		}
		level := cmp.Or(pick.Int(it.system, "levels"), a.levelIn(it.system.Get("classIdentifier").String()), a.Level())
		for _, step := range it.system.Get("advancement").ForEach {
			if cmp.Or(step.Get("configuration.identifier").Str, slug(step.Get("title").Str)) != name {
				continue
			}
			for n := range min(level, mostLevels) {
				if at := step.Get("configuration.scale." + strconv.Itoa(n+1)); pick.Int(at, "faces", "die") > 0 {
					figure = strconv.Itoa(max(pick.Int(at, "number", "n"), 1)) + "d" + pick.First(at, "faces", "die").String()
				} else if at.Get("value").Exists() {
					figure = at.Get("value").String()
				}
			}
		}
	}
	return figure
}

// partOfDice is the number, the die or the faces of some dice, or for any other word all of them.
func partOfDice(dice, part string) string {
	number, faces, _ := strings.Cut(dice, "d")
	return cmp.Or(map[string]string{"number": number, "die": "d" + faces, "denom": "d" + faces, "faces": faces}[part], dice)
}

func (a *actor) levelIn(class string) int {
	for _, it := range a.itemsOf("class") {
		if it.identifier() == class {
			return pick.Int(it.system, "levels")
		}
	}
	return 0
}

// number reads a formula that should come to one. Any other is named for the player to check.
func (a *actor) number(of, formula string) (_ int, ok bool) {
	dice, n, ok := a.sum(formula, 0)
	if !ok || dice != "" {
		a.Unread = append(a.Unread, of+" "+markdown.Quote(formula))
	}
	return n, ok && dice == ""
}

// bonus is as much of a formula as is a number.
func (a *actor) bonus(of, formula string) int {
	n, _ := a.number(of, formula)
	return n
}
