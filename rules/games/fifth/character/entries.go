package character

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// headings are features that only hold choices or figures which the sheet has already.
var headings = regexp.MustCompile(`^(?:\d+: )?(?:.*ability score (?:improvement|increase)s?|increase \pL+ scores? .*|` + strings.Join(bestiary.Abilities[:], "|") + `|` +
	`skill(?:ed|ful)\b.*|resilient\b.*|metamagic options|fighting style feat|(?:bonus )?proficienc(?:y|ies)|hit points|equipment|age|size|speed|` +
	`alignment|(?:extra )?languages?|creature type|cantrips?|bonus cantrip|skills?|skill versatility|feat|expertise|spellcasting.*|background: .*|pact magic|extra attack|` +
	`(?:additional )?fighting style|eldritch invocations|metamagic|pact boon|core \pL+ traits|\pL+ subclass|.* spells|expanded spell list|.* (?:weapon|combat|armor) training|` +
	`primal path|bard college|divine domain|druid circle|\pL+ archetype|monastic tradition|sacred oath|sorcerous origin|otherworldly patron|arcane tradition)$`)

// everyones are the actions that anyone has, which some files list as features.
var everyones = regexp.MustCompile(`^(?:generic actions.*|attack|check cover|dash|disengage|dodge|fall|grapple|help|hide|influence|jump|knock out|magic|mount|` +
	`ready(?: action| spell)?|search|shove|squeeze|stabilize|study|suffocation|underwater|utilize)$`)

// battleMasters are the features whose names the library has for a monster's.
var battleMasters = regexp.MustCompile(`^(?:maneuvers?: |maneuver options: )?(?:parry|relentless)$`)

// order puts first what must be known for the rest: bonuses to weapons, and then what a full sheet can least do without.
var order = []sheet.EntryKind{sheet.Trait, sheet.Gear, sheet.Weapon, sheet.Ability, sheet.Item, sheet.Spell, sheet.Goods}

func (b *builder) addThings() {
	for _, name := range slices.Sorted(maps.Keys(b.Skills)) {
		if roll := b.Skills[name]; roll.Training >= 1 || roll.Bonus != 0 || roll.Override != nil {
			b.add(sheet.Skill, name, typed.Stats{{Key: string(sheet.SkillBonus), Text: strconv.Itoa(b.Total(roll))}})
		}
	}
	things := slices.Clone(b.Things)
	slices.SortStableFunc(things, func(x, y Thing) int { return slices.Index(order, x.Kind) - slices.Index(order, y.Kind) })
	granted := sheet.Sheet{Entries: b.sys.Granted(b.sheet.Stats)}
	for _, t := range things {
		switch {
		case names.Tidy(t.Name) == "":
		case t.Kind == sheet.Weapon:
			b.addWeapon(t)
		case t.Kind == sheet.Spell:
			b.addSpell(t, granted)
		case t.Kind == sheet.Trait || t.Kind == sheet.Ability:
			b.addFeature(t, granted)
		case t.Kind == sheet.Gear:
			b.addGear(t)
		default:
			b.addStock(t)
		}
	}
}

var partsOfName = regexp.MustCompile(`^(.+?)(?:: | [-–] | \(|, )(.+?)\)?$`)

// spellings are the names that the library may have for one such as "Fighting Style: Defense" or "Crossbow, Light".
func spellings(name string) []string {
	name = strings.ReplaceAll(names.Tidy(name), "’", "'")
	m := partsOfName.FindStringSubmatch(name)
	if m == nil {
		return []string{name}
	}
	if head, kind, isPotion := strings.Cut(m[1], " of "); isPotion && head == "Potion" {
		return []string{name, head + " of " + m[2] + " " + kind, m[1]}
	}
	return []string{name, m[2] + " " + m[1], m[2], m[1]}
}

// find gives the library's entry of any of some names, and of any of some kinds.
func (b *builder) find(called []string, kinds ...sheet.EntryKind) *sheet.LibraryEntry {
	for _, name := range called {
		for _, kind := range kinds {
			if ready := b.sys.InLibrary(kind, name); ready != nil {
				return ready
			}
		}
	}
	return nil
}

// add puts an entry on the sheet, unless the game refuses its fields. Of two of one name and kind the first stands.
func (b *builder) add(kind sheet.EntryKind, name string, stats typed.Stats) (ok bool) {
	name = shortName(name)
	switch other, taken := b.sheet.Entry(name); {
	case taken && other.Kind == kind:
		return true
	case taken: // as a shield is carried by many who cast Shield
		if !stats.Has(sheet.FromKey) && b.sys.InLibrary(kind, name) != nil && len(stats) == 0 {
			stats.Set(sheet.FromKey, name)
		}
		name = markdown.Shorten(name, names.MaxLength-len(kind)-3) + " (" + string(kind) + ")"
	}
	e, err := b.sys.NewEntry(string(kind), name, stats)
	if err != nil {
		return false
	}
	b.put(e)
	return true
}

func (b *builder) put(e sheet.Entry) {
	if more, err := b.sheet.WithEntries(e); err == nil {
		b.sheet = more
	} else {
		b.dropped = append(b.dropped, e.Name)
	}
}

func (b *builder) addText(name string) {
	b.add(sheet.Trait, name, nil)
	b.text = append(b.text, shortName(name))
}

// addOwn gives an entry the file's mechanics, and reports whether the game can play those.
func (b *builder) addOwn(kind sheet.EntryKind, t Thing, stats typed.Stats) bool {
	if stats.Has(sheet.Burst) && !stats.Has(sheet.Range) { // it spreads from its user, whom a burst would catch
		stats.Set(sheet.Range, stats.Take(sheet.Burst))
		if stats.Has(sheet.Damage) {
			stats.Set(sheet.Targets, "100")
		}
	}
	ok := b.add(kind, t.Name, stats)
	if ok {
		b.own = append(b.own, shortName(t.Name))
	}
	return ok
}

// takeBonuses applies what a thing gives to weapons and guards, and gives the rest as an entry's modifiers.
func (b *builder) takeBonuses(t Thing) (mods typed.Stats, gives bool) {
	for _, stat := range slices.Sorted(maps.Keys(t.Bonuses)) {
		n := t.Bonuses[stat]
		if slices.Contains([]sheet.Stat{MeleeAttack, MeleeDamage, RangedAttack, RangedDamage}, stat) {
			b.arms[stat] += n
		} else {
			mods.SetNonzero(stat, n)
		}
		gives = gives || n != 0
	}
	b.Unread = append(b.Unread, t.Unread...)
	for stat, words := range t.Guards {
		b.Guards[stat] = append(b.Guards[stat], words...)
	}
	return mods, gives || len(t.Guards) > 0
}

func (t Thing) withUses(stats typed.Stats) typed.Stats {
	stats = slices.Clone(stats)
	if t.Uses > 0 && !stats.Has("recharge") {
		stats.SetNonzero(sheet.Uses, t.Uses)
		stats.Set(sheet.Rest, string(cmp.Or(t.Rest, sheet.LongRest)))
	}
	return stats
}

func (b *builder) addFeature(t Thing, granted sheet.Sheet) {
	switch {
	case everyones.MatchString(names.Fold(t.Name)) && !t.Own.Rolls():
		return
	case t.Feat && names.Fold(t.Name) == "lucky": // the library's is the halfling's
		t.Name = "Lucky feat"
	case b.Classes != nil && battleMasters.MatchString(names.Fold(t.Name)):
		t.Name = "Battle Master's " + t.Name[strings.LastIndexByte(t.Name, ' ')+1:]
	}
	for _, name := range spellings(t.Name) {
		e, given := granted.Entry(name)
		if given && !e.Unplayed && !headings.MatchString(names.Fold(name)) {
			return
		}
		ready := b.find([]string{name}, sheet.Ability, sheet.Trait)
		if ready != nil && !given && !headings.MatchString(names.Fold(name)) && b.add(ready.Kind, ready.Name, nil) {
			return
		}
	}
	mods, gives := b.takeBonuses(t)
	_, given := granted.Entry(t.Name)
	switch {
	case t.Own.Rolls() && !gives && b.addOwn(sheet.Ability, t, t.withUses(t.Own)):
	case gives && b.addOwn(sheet.Trait, t, mods):
	case !given && !headings.MatchString(names.Fold(t.Name)) && b.poolCalled(t.Name) == "" && !strings.Contains(names.Fold(b.Race), names.Fold(t.Name)):
		b.addText(t.Name)
	}
}

// baseOf finds what a thing is a kind of, which a file may write without its spaces.
func (b *builder) baseOf(t Thing) *sheet.LibraryEntry {
	for _, name := range b.sys.LibraryNames(t.Kind) {
		if strings.EqualFold(strings.ReplaceAll(name, " ", ""), t.Base) {
			return b.sys.InLibrary(t.Kind, name)
		}
	}
	return b.find(spellings(t.Base), t.Kind)
}

// noteMagic names a magic thing that is played as the plain one, unless a plus is all that its name promises.
func (b *builder) noteMagic(t Thing) {
	if t.Magic && b.find(spellings(plusInName.ReplaceAllString(t.Name, "")), t.Kind) == nil {
		b.own = append(b.own, shortName(t.Name))
	}
}

var plusInName = regexp.MustCompile(`,? ?\+\d ?`)

func (b *builder) addGear(t Thing) {
	plain, _, _ := strings.Cut(t.Name, " (")
	if ready := b.find([]string{plain}, sheet.Gear, sheet.Item, sheet.Trait, sheet.Ability); ready != nil && t.Plus == 0 && b.add(ready.Kind, plain, nil) {
		return
	}
	mods, gives := b.takeBonuses(t)
	if ready := b.baseOf(t); ready != nil {
		stats := slices.Concat(mods, typed.Stats{{Key: sheet.FromKey, Text: ready.Name}})
		stats.SetNonzero(sheet.Plus, t.Plus)
		for _, burden := range []sheet.Stat{"armor-strength", "noisy-armor"} {
			if _, usual := ready.Mods[burden]; usual && t.Magic && !t.Own.Has(burden) { // as mithral is rid of both
				stats.SetInt(burden, 0)
			}
		}
		if b.add(sheet.Gear, t.Name, stats) {
			b.noteMagic(t)
			return
		}
	}
	if !gives && t.Own == nil || !b.addOwn(sheet.Gear, t, slices.Concat(t.Own, mods)) {
		b.addText(t.Name)
	}
}

// addStock adds up the things of one name.
func (b *builder) addStock(t Thing) {
	ready := b.find(spellings(t.Name), sheet.Item)
	if ready != nil {
		t.Name = ready.Name
	}
	count := typed.Stats{{Key: string(sheet.Count), Text: strconv.Itoa(t.Count)}}
	more, err := b.sheet.Restock(shortName(t.Name), t.Count)
	switch {
	case t.Count <= 0:
	case err == nil:
		b.sheet = more
	case ready != nil && b.add(sheet.Item, t.Name, count):
	case t.Kind == sheet.Item && t.Own.Rolls() && b.addOwn(sheet.Item, t, slices.Concat(t.Own, count)):
	default:
		b.add(sheet.Goods, t.Name, count)
		if t.Kind == sheet.Item {
			b.text = append(b.text, shortName(t.Name))
		}
	}
}
