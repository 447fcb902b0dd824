package monsterfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/bestiary"
)

// isOpen5eV1 tells it from the 5e-database, which has the same names for lists and objects.
func isOpen5eV1(r gjson.Result) bool {
	isText := func(key string) bool { return r.Get(key).Type == gjson.String }
	return r.Get("hit_points").Exists() && r.Get("strength").Exists() && slices.ContainsFunc([]string{"slug", "senses", "damage_immunities"}, isText)
}

var legendaryUses = regexp.MustCompile(`take (\d) legendary`)

func open5eV1Block(r gjson.Result) bestiary.Block {
	get := func(key string) gjson.Result { // its data files keep lists as text
		if stored := r.Get(key + "_json"); stored.Exists() {
			return unquoted(stored)
		}
		return r.Get(key)
	}
	text := func(key string) string { return listed(r.Get(key), "; ", words) }
	b := bestiary.Block{
		Name: text("name"), Kind: joined([]string{text("size"), text("type"), bracketed(text("subtype"))}, " "),
		AC: withAside(text("armor_class"), prose(r.Get("armor_desc"))), HP: text("hit_points"),
		Speed: speeds(get("speed")), Skills: pairs(get("skills")), Senses: text("senses"), Challenge: first(r, "challenge_rating", "cr"),
		Vulnerable: text("damage_vulnerabilities"), Resistant: text("damage_resistances"), Immune: text("damage_immunities") + ";" + text("condition_immunities"),
	}
	for i, ability := range bestiary.Abilities {
		b.Scores[i] = int(r.Get(ability).Int())
		if save := text(ability + "_save"); save != "" {
			b.Saves += ability + " " + save + ", "
		}
	}
	if m := legendaryUses.FindStringSubmatch(text("legendary_desc")); m != nil {
		b.Legendary, _ = strconv.Atoi(m[1])
	}
	for section, key := range []string{"special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions"} {
		for _, f := range get(key).Array() {
			if f.IsObject() {
				b.Features = append(b.Features, bestiary.Feature{Section: bestiary.Section(section), Name: prose(f.Get("name")), Text: prose(f.Get("desc"))})
			}
		}
	}
	return b
}

func isOpen5eV2(r gjson.Result) bool {
	return r.Get("ability_scores.strength").Exists() && r.Get("hit_points").Type == gjson.Number && r.Get("armor_class").Exists()
}

var open5eSections = map[string]bestiary.Section{
	"": bestiary.Actions, "ACTION": bestiary.Actions, "BONUS_ACTION": bestiary.BonusActions, "REACTION": bestiary.Reactions, "LEGENDARY_ACTION": bestiary.LegendaryActions,
}

func open5eV2Block(r gjson.Result) bestiary.Block {
	// Its earlier records give a key or an address in place of an object.
	name := func(v gjson.Result) string {
		text := strings.TrimSuffix(cmp.Or(first(v, "name", "key"), words(v)), "/")
		return text[strings.LastIndexByte(text, '/')+1:]
	}
	bonuses := func(key string) string { // where it has none, it may have nothing but zeros
		if text := pairs(r.Get(key)); strings.ContainsAny(text, "123456789") {
			return text
		}
		return ""
	}
	guards := r
	if nested := r.Get("resistances_and_immunities"); nested.Exists() {
		guards = nested
	}
	guard := func(key string) string {
		return cmp.Or(first(guards, key+"_display"), listed(guards.Get(key), ", ", name))
	}
	b := bestiary.Block{
		Name: first(r, "name"), Kind: name(r.Get("size")) + " " + name(r.Get("type")),
		AC: withAside(first(r, "armor_class"), prose(r.Get("armor_detail"))), HP: first(r, "hit_points"),
		Speed: speeds(r.Get("speed")), Initiative: first(r, "initiative_bonus"), Skills: bonuses("skill_bonuses"),
		Saves:     cmp.Or(bonuses("saving_throws"), bonuses("saving_throws_all")),
		Challenge: first(r, "challenge_rating_text", "challenge_rating", "challenge_rating_decimal"), Proficiency: first(r, "proficiency_bonus"),
		Vulnerable: guard("damage_vulnerabilities"), Resistant: guard("damage_resistances"), Immune: guard("damage_immunities") + ";" + guard("condition_immunities"),
	}
	if r.Get("nonmagical_attack_resistance").Bool() && !strings.Contains(b.Resistant, "nonmagical") {
		b.Resistant = physical.ReplaceAllString(b.Resistant, "") + "; nonmagical attacks"
	}
	if r.Get("nonmagical_attack_immunity").Bool() && !strings.Contains(b.Immune, "nonmagical") {
		b.Immune = physical.ReplaceAllString(b.Immune, "") + "; nonmagical attacks"
	}
	for i, ability := range bestiary.Abilities {
		b.Scores[i] = int(r.Get("ability_scores." + ability).Int())
	}
	for _, sense := range []string{"darkvision", "blindsight", "truesight", "tremorsense"} {
		b.Senses += sense + " " + first(r, sense+"_range") + ", "
	}
	for _, f := range r.Get("traits").Array() {
		b.Features = append(b.Features, bestiary.Feature{Name: prose(f.Get("name")), Text: prose(f.Get("desc"))})
	}
	actions := r.Get("actions").Array()
	slices.SortStableFunc(actions, func(a, b gjson.Result) int {
		return cmp.Compare(a.Get("order_in_statblock").Int(), b.Get("order_in_statblock").Int())
	})
	for _, a := range actions {
		b.Features = append(b.Features, open5eAction(a))
	}
	return b
}

var physical = regexp.MustCompile(`(?i)bludgeoning|piercing|slashing`)

func open5eAction(a gjson.Result) bestiary.Feature {
	section, known := open5eSections[first(a, "action_type")]
	if !known {
		section = bestiary.Other
	}
	name, figure := prose(a.Get("name")), first(a, "usage_limits.param", "uses_param")
	switch first(a, "usage_limits.type", "uses_type") {
	case "PER_DAY":
		name += " (" + cmp.Or(figure, "1") + "/Day)"
	case "RECHARGE", "RECHARGE_ON_ROLL":
		name += " (Recharge " + cmp.Or(figure, "6") + ")"
	case "RECHARGE_AFTER_REST":
		name += " (Recharges after a rest)"
	}
	if cost := first(a, "legendary_action_cost", "legendary_cost"); section == bestiary.LegendaryActions && cost != "" {
		name += " (Costs " + cost + " Actions)"
	}
	if form := bracketed(first(a, "limited_to_form", "form_condition")); form != "" {
		name += " " + form
	}
	return bestiary.Feature{Section: section, Name: name, Text: prose(a.Get("desc"))}
}
