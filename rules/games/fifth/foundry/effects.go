package foundry

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// A change is one line of an Active Effect that lasts.
type change struct {
	from       *item
	key, value string
	mode       mode
}

// A mode is what a change does to its figure.
type mode string

const (
	add       mode = "add"
	multiply  mode = "multiply"
	downgrade mode = "downgrade"
	upgrade   mode = "upgrade"
	override  mode = "override"
)

// numberedModes are those of files before Foundry 14. The first is for modules, which use it to add.
var numberedModes = map[string]mode{"0": add, "custom": add, "1": multiply, "2": add, "3": downgrade, "4": upgrade, "5": override}

func changesOf(effect gjson.Result, from *item) (changes []change) {
	timed := pick.Int(effect, "duration.seconds")+pick.Int(effect, "duration.rounds")+pick.Int(effect, "duration.turns")+pick.Int(effect, "duration.value") > 0
	if effect.Get("disabled").Bool() || timed || effect.Get("statuses.0").Exists() {
		return nil
	}
	for _, c := range pick.First(effect, "changes", "system.changes").Array() {
		key := strings.TrimPrefix(strings.TrimPrefix(c.Get("key").String(), "system."), "data.")
		how := pick.First(c, "mode", "type").String()
		changes = append(changes, change{from, key, c.Get("value").String(), cmp.Or(numberedModes[how], mode(how))})
	}
	return changes
}

const everyCheck = "bonuses.abilities.check"

// ownBonuses are keys that a player may fill in on the actor itself, with no effect.
var ownBonuses = []string{"attributes.init.bonus", everyCheck, "bonuses.abilities.skill", "bonuses.abilities.save", "bonuses.mwak.attack", "bonuses.mwak.damage",
	"bonuses.rwak.attack", "bonuses.rwak.damage", "bonuses.rsak.attack", "bonuses.spell.dc"}

// elsewhere is the origin of an effect that was laid on the actor in play: by a spell, an ally's aura or a region.
var elsewhere = regexp.MustCompile(`^(?:Actor\.\w+|Scene)\.`)

// findChanges gathers what applies to the actor. Older versions copy an item's effects onto it, and each counts once.
func (a *actor) findChanges(effects []gjson.Result) {
	byID := map[string]*item{}
	for _, it := range a.items {
		byID[it.id] = it
	}
	other := &item{Thing: character.Thing{Name: "Other bonuses"}, kind: "bonuses"}
	copied := map[*item]bool{}
	for _, effect := range effects {
		origin := effect.Get("origin").String()
		from := byID[origin[strings.LastIndex(origin, ".")+1:]]
		if from == nil && elsewhere.MatchString(origin) {
			continue
		} else if from == nil || origin == "" {
			from = other
		}
		copied[from] = true
		if from.active() {
			a.changes = append(a.changes, changesOf(effect, from)...)
		}
	}
	for _, it := range a.items {
		for _, effect := range it.effects {
			if effect.Get("transfer").Bool() && effect.Get("type").String() != "enchantment" && it.active() && !copied[it] {
				a.changes = append(a.changes, changesOf(effect, it)...)
			}
		}
	}
	for _, key := range ownBonuses {
		if value := a.system.Get(key).String(); value != "" {
			a.changes = append(a.changes, change{from: other, key: key, value: value, mode: add})
		}
	}
	a.items = append(a.items, other)
}

// readScores comes before any formula is read, as those have modifiers in them.
func (a *actor) readScores() {
	for _, score := range character.Scores {
		key := "abilities." + string(score) + ".value"
		a.Scores[score] = a.withChanges(pick.Int(a.system, key), key)
	}
}

// withChanges is a figure as effects leave it, in the order that Foundry applies them.
func (a *actor) withChanges(n int, keys ...string) int {
	for _, how := range []mode{multiply, add, downgrade, upgrade, override} {
		for _, c := range a.changes {
			if c.mode != how || !slices.Contains(keys, c.key) {
				continue
			}
			if by, ok := a.number(c.from.Name, c.value); ok {
				n = map[mode]int{multiply: n * by, add: n + by, downgrade: min(n, by), upgrade: max(n, by), override: by}[how]
			}
		}
	}
	return n
}

// changed is a text as the last effect on it leaves it.
func (a *actor) changed(key, text string) string {
	for _, c := range a.changes {
		if c.key == key {
			text = c.value
		}
	}
	return text
}

// bonuses are the keys that add to a stat.
var bonuses = map[string][]sheet.Stat{
	"attributes.ac.bonus": {"ac"}, "attributes.ac.value": {"ac"}, "attributes.movement.walk": {"speed"}, "attributes.movement.bonus": {"speed"},
	"attributes.init.bonus": {"initiative"}, "attributes.init.value": {"initiative"}, everyCheck: {"initiative"}, "bonuses.abilities.save": {"saves"},
	"bonuses.spell.dc": {"spell-dc"}, "bonuses.rsak.attack": {"spell-attack"}, "bonuses.spell.attack": {"spell-attack"},
	"bonuses.mwak.attack": {character.MeleeAttack}, "bonuses.mwak.damage": {character.MeleeDamage},
	"bonuses.rwak.attack": {character.RangedAttack}, "bonuses.rwak.damage": {character.RangedDamage},
	"bonuses.weapon.attack": {character.MeleeAttack, character.RangedAttack}, "bonuses.weapon.damage": {character.MeleeDamage, character.RangedDamage},
	"bonuses.All-Attacks": {character.MeleeAttack, character.RangedAttack, "spell-attack"},
}

// applyChanges leaves each bonus with its item, as that may turn out to be the library's, which has the bonus already.
func (a *actor) applyChanges() {
	for _, c := range a.changes {
		switch parts := strings.Split(c.key, "."); {
		case bonuses[c.key] != nil && c.mode == add:
			dice, n, ok := a.sum(c.value, 0)
			for _, stat := range bonuses[c.key] {
				c.from.Add(stat, n)
			}
			if !ok || dice != "" {
				c.from.Unread = append(c.from.Unread, c.from.Name+" "+markdown.Quote(c.value))
			}
		case c.key == "attributes.movement.walk" && (c.mode == override || c.mode == upgrade):
			if feet, ok := a.number(c.from.Name, c.value); ok && (c.mode == override || feet > a.Walk) {
				a.Walk = feet
			}
		case c.key == "attributes.hp.bonuses.level":
			a.HP += a.Level() * a.bonus(c.from.Name, c.value)
		case c.key == "attributes.hp.bonuses.overall":
			a.HP += a.bonus(c.from.Name, c.value)
		case c.key == "flags.dnd5e.initiativeAlert" && a.Revised:
			c.from.Add("initiative", a.ProficiencyBonus())
		case c.key == "flags.dnd5e.initiativeAlert":
			c.from.Add("initiative", 5)
		case len(parts) == 3 && parts[0] == "traits" && guards[parts[1]] != "" && parts[2] == "value":
			c.from.Guard(guards[parts[1]], c.value)
		}
	}
}
