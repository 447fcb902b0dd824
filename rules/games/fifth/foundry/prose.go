package foundry

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

var (
	secret    = regexp.MustCompile(`(?s)<section[^>]*secret[^>]*>(.*?)</section>`)
	paragraph = regexp.MustCompile(`(?i)</(?:p|li|div|tr|h\d)>|<br ?/?>`)
	markup    = regexp.MustCompile(`<[^>]*>`)
	link      = regexp.MustCompile(`[@&](\w+)\[([^\]]*?)(?: apply=\w+)?\](?:\{([^}]*)\})?`)
	enricher  = regexp.MustCompile(`\[\[/?(\w+) ?(.*?)\]\]+(?:\{([^}]*)\})?`)
	ownDice   = regexp.MustCompile(`(?:^|[ =])(\d*d\d+(?: ?[+-] ?(?:\d+|@[\w.]+))*|\d+\b)`)
	ownType   = regexp.MustCompile(bestiary.DamageType)
)

// prose is an item's description as Foundry shows it, with the figures that it looks up filled in.
func (a *actor) prose(it *item) string {
	const longest = 20000
	text := it.system.Get("description.value").String()
	if m := secret.FindStringSubmatch(text); m != nil { // the rest is flavor for the chat
		text = m[1]
	}
	text = html.UnescapeString(markup.ReplaceAllString(paragraph.ReplaceAllString(text[:min(len(text), longest)], "\n"), ""))
	text = link.ReplaceAllStringFunc(text, func(found string) string {
		m := link.FindStringSubmatch(found)
		if m[3] == "" && strings.EqualFold(m[1], "reference") {
			return m[2]
		}
		return m[3]
	})
	text = enricher.ReplaceAllStringFunc(text, func(found string) string {
		m := enricher.FindStringSubmatch(found)
		return cmp.Or(m[3], a.enrich(it, m[1], m[2]))
	})
	return strings.TrimSpace(text)
}

func (a *actor) enrich(it *item, verb, args string) string {
	u, activity := useOf(it), it.activity(verb, args)
	if activity.Exists() && verb != "attack" && (verb == "save" || strings.Contains(args, "activity=")) {
		u = use{}
		u.read(activity)
	}
	switch verb {
	case "attack":
		if !strings.Contains(args, "extended") {
			toHit, _, _ := a.Figures(a.armsOf(it, u), it.Plus)
			return fmt.Sprintf("%+d", toHit)
		}
		return a.attackLine(it)
	case "damage", "heal", "healing":
		if strings.Contains(args, "extended") {
			return "Hit: " + damageText(a.damageOf(it, u, args)) + " damage"
		}
		return damageText(a.damageOf(it, u, args))
	case "save":
		return a.saveText(u, args)
	case "item":
		if i := slices.IndexFunc(a.items, func(other *item) bool { return strings.HasSuffix(args, "."+other.id) }); i >= 0 {
			return a.items[i].Name
		}
	case "lookup":
		return a.lookUpText(it, activity, args)
	}
	formula, _, _ := strings.Cut(args, "#")
	return formula
}

// activity is the one that an enricher names, or else the first of its kind.
func (it *item) activity(kind, args string) (found gjson.Result) {
	for id, activity := range it.system.Get("activities").ForEach {
		if strings.Contains(args, "activity="+id.Str) {
			return activity
		} else if !found.Exists() && activity.Get("type").Str == kind {
			found = activity
		}
	}
	return found
}

// attackLine is an attack up to its Hit, as a book prints it.
func (a *actor) attackLine(it *item) string {
	arms := a.armsOf(it, useOf(it))
	toHit, _, _ := a.Figures(arms, it.Plus)
	kind, aim := "Melee", fmt.Sprintf("reach %d ft.", max(arms.Reach, 5))
	far := fmt.Sprintf("range %d/%d ft.", max(arms.Range, 5), max(arms.Range, arms.LongRange, 5))
	if arms.Is("ranged") {
		kind, aim = "Ranged", far
	} else if arms.Is("thrown") {
		kind, aim = "Melee or Ranged", aim+" or "+far
	}
	return fmt.Sprintf("%s Weapon Attack: %+d to hit, %s, one target", kind, toHit, aim)
}

// damageOf is what an enricher spells out, or else what its use deals.
func (a *actor) damageOf(it *item, u use, args string) (parts []typed.Damage) {
	if m := ownDice.FindStringSubmatch(args); m != nil && !strings.Contains(args, "activity=") {
		u = use{damage: []typed.Damage{{Dice: m[1], Type: ownType.FindString(args)}}}
	} else if u.attack && it.kind == "weapon" {
		_, parts, versatile := a.Figures(a.armsOf(it, u), it.Plus)
		if strings.Contains(args, "twoHanded") && versatile != "" && parts != nil {
			return []typed.Damage{{Dice: versatile, Type: parts[0].Type}}
		}
		return parts
	} else if u.damage == nil {
		u.damage = lists.Each(it.activity("damage", args).Get("damage.parts").Array(), partOf)
	}
	for _, part := range u.damage {
		dice, n, _ := a.sum(part.Dice, a.Modifier(cmp.Or(u.score, u.dcScore)))
		parts = append(parts, typed.Damage{Dice: character.Plus(dice, n), Type: ownType.FindString(part.Type)})
	}
	return parts
}

// damageText lacks its last word: 7 (2d6) fire damage plus 1 cold.
func damageText(parts []typed.Damage) string {
	return strings.Join(lists.Each(parts, func(part typed.Damage) string {
		if strings.Contains(part.Dice, "d") {
			part.Dice = bestiary.Average(part.Dice) + " (" + part.Dice + ")"
		}
		return strings.TrimSpace(part.Dice + " " + part.Type)
	}), " damage plus ")
}

func (a *actor) saveText(u use, args string) string {
	dc, score, rest := a.saveDC(u), string(u.save), ""
	for word := range strings.FieldsSeq(args) {
		value := word[strings.IndexByte(word, '=')+1:]
		if n, err := strconv.Atoi(value); err == nil {
			dc = n
		} else if value == "long" {
			rest = " saving throw"
		} else if len(value) >= 3 && slices.Contains(character.Scores, sheet.Stat(strings.ToLower(value[:3]))) && !strings.HasPrefix(word, "activity=") {
			score = strings.ToLower(value[:3])
		}
	}
	return fmt.Sprintf("DC %d %s%s", dc, bestiary.AbilityName(score), rest)
}

func (a *actor) lookUpText(it *item, activity gjson.Result, args string) string {
	path, _, _ := strings.Cut(strings.TrimPrefix(args, "@"), " ")
	switch path {
	case "name":
		return a.Name
	case "save.dc.value":
		var u use
		u.read(activity)
		return strconv.Itoa(a.saveDC(u))
	case "skills.ath.passive":
		return strconv.Itoa(10 + a.Total(a.Skills["Athletics"]))
	case "target.affects.labels.statblock":
		if activity.Get("target.affects.count").Int() == 1 {
			return "one creature"
		}
		return "each creature"
	}
	if figure := a.lookUp(path, 0); figure != "?" {
		return figure
	} else if own := cmp.Or(pick.First(activity, path).String(), pick.First(it.system, path).String()); !strings.ContainsAny(own, "{[") {
		return own
	}
	return ""
}
