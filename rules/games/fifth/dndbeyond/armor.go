package dndbeyond

import (
	"strings"

	"riposte/rules/games/fifth/pick"
)

// armorClass is the best of the ways to be armored, with the best shield and every bonus.
func (r *reader) armorClass() int {
	if ac := pick.Optional(r.custom[customKey{overrideAC, ""}]); ac != nil {
		return *ac
	}
	body, shield, bonus := r.unarmored(), 0, r.customACBonus()
	for _, it := range r.carried {
		ac := pick.Int(it.definition, "armorClass") + it.Plus
		switch it.armor {
		case "light":
			body = max(body, ac+r.Modifier("dex"))
		case "medium":
			body = max(body, ac+min(r.Modifier("dex"), max(r.most("set", "ac-max-dex-armored-modifier"), 2)))
		case "heavy":
			body = max(body, ac)
		case "shield":
			shield = max(shield, ac)
		}
	}
	if base := pick.Optional(r.custom[customKey{baseAC, ""}]); base != nil {
		body = *base
	}
	for _, m := range r.mods {
		if r.addsToAC(m) {
			bonus += r.amount(m)
		}
	}
	return body + shield + bonus
}

// unarmored is the best of natural armor and the like. In armor, only a least that a race sets counts.
func (r *reader) unarmored() int {
	best, dex := r.most("set", "minimum-base-armor"), r.Modifier("dex")
	if r.armored {
		return best
	}
	for _, m := range r.mods {
		if m.kind == "set" && m.subType == "unarmored-armor-class" {
			ownDex := dex
			for _, other := range r.mods {
				if other.from == m.from && other.kind == "ignore" && other.subType == "unarmored-dex-ac-bonus" {
					ownDex = 0
				} else if other.from == m.from && other.kind == "set" && other.subType == "ac-max-dex-modifier" {
					ownDex = min(ownDex, other.value)
				}
			}
			best = max(best, 10+ownDex+r.amount(m))
		}
	}
	return max(best, 10+dex)
}

func (r *reader) addsToAC(m modifier) bool {
	when, ofAC := strings.CutSuffix(m.subType, "armor-class")
	return m.kind == "bonus" && ofAC &&
		(when == "" || when == "armored-" && r.armored || when == "unarmored-" && !r.armored || when == "dual-wield-" && r.dualWields())
}

func (r *reader) customACBonus() int {
	return int(r.custom[customKey{magicAC, ""}].Int() + r.custom[customKey{miscAC, ""}].Int())
}
