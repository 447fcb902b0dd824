package dndbeyond

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// A source is a feature or an item that gives modifiers.
type source struct {
	character.Thing
	id, typeID string
	levels     int  // of its class
	later      bool // its class is not the first
	locked     bool // its level is still to come
}

// A modifier is one thing that a source does, such as a bonus of 1 to armor-class.
type modifier struct {
	from           *source
	kind, subType  string
	value          int
	score          sheet.Stat // whose modifier it adds
	proficient     bool       // it adds the proficiency bonus
	rolled, ofRace bool
}

func (r *reader) readFeatures() {
	var all []*source
	r.unnamed.Kind = sheet.Trait
	add := func(definition gjson.Result) *source {
		s := &source{Thing: character.Thing{Kind: sheet.Trait, Name: definition.Get("name").String()},
			id: definition.Get("id").String(), typeID: definition.Get("entityTypeId").String()}
		all = append(all, s)
		return s
	}
	for _, class := range r.file["classes"].Array() {
		for _, definition := range class.Get("classFeatures.#.definition").Array() {
			s := add(definition)
			s.levels, s.later = pick.Int(class, "level"), !class.Get("isStartingClass").Bool()
			s.locked = pick.Int(definition, "requiredLevel") > s.levels
		}
	}
	for _, definition := range slices.Concat(r.file["race"].Get("racialTraits.#.definition").Array(),
		r.file["options"].Get("@values|@flatten|#.definition").Array()) {
		add(definition).locked = pick.Int(definition, "requiredLevel") > r.Level()
	}
	for _, definition := range r.file["feats"].Get("#.definition").Array() {
		add(definition).Feat = true
	}
	r.features = slices.DeleteFunc(slices.Clone(all), func(s *source) bool { return s.locked })
	for _, group := range []string{"race", "class", "background", "feat"} {
		for _, m := range r.file["modifiers"].Get(group).Array() {
			from := cmp.Or(componentOf(m, all), &r.unnamed)
			if from == &r.unnamed && r.isLeftOver(m) {
				continue
			}
			if !from.locked && (!from.later || m.Get("availableToMulticlass").Type != gjson.False) {
				r.addModifier(m, from, group == "race")
			}
		}
	}
}

// isLeftOver reports whether a modifier that belongs to none of the character's features is that of an optional one which it has not taken.
func (r *reader) isLeftOver(m gjson.Result) bool {
	const classFeature = 12168134
	taken := r.file["optionalClassFeatures"].Get("#(classFeatureId==" + strconv.Itoa(pick.Int(m, "componentId")) + ")").Exists()
	return m.Get("componentTypeId").Int() == classFeature && (!taken || !r.file["preferences"].Get("enableOptionalClassFeatures").Bool())
}

// componentOf finds the feature that a modifier or an action comes from, or nil.
func componentOf(of gjson.Result, among []*source) *source {
	id, typeID := of.Get("componentId").String(), of.Get("componentTypeId").String()
	for _, s := range among {
		if s.id == id && id != "" && (s.typeID == typeID || s.typeID == "" || typeID == "") {
			return s
		}
	}
	return nil
}

// addModifier passes over one that holds only at times, which is for the feature's own rules to say. On a score, a restriction is only a remark.
func (r *reader) addModifier(m gjson.Result, from *source, ofRace bool) {
	const proficiencyBonus = "1"
	subType := keyword(m.Get("subType"))
	if strings.TrimSpace(m.Get("restriction").String()) == "" || strings.HasSuffix(subType, "-score") {
		r.mods = append(r.mods, modifier{from: from, kind: keyword(m.Get("type")), subType: subType, value: pick.Int(m, "value", "fixedValue"),
			score: scoreCalled(pick.Int(m, "statId")), proficient: m.Get("bonusTypes.#(==" + proficiencyBonus + ")").Exists(), rolled: diceOf(m) != "", ofRace: ofRace})
	}
}

func keyword(text gjson.Result) string { return strings.TrimSuffix(names.Loose(text.String()), ".") }

func (r *reader) amount(m modifier) int {
	if m.proficient {
		return m.value + r.Modifier(m.score) + r.ProficiencyBonus()
	}
	return m.value + r.Modifier(m.score)
}

// most is the largest of some modifiers, or 0.
func (r *reader) most(kind, subType string) (n int) {
	for _, m := range r.mods {
		if m.kind == kind && m.subType == subType {
			n = max(n, m.value)
		}
	}
	return n
}

func (r *reader) has(kind, subType string) bool {
	return slices.ContainsFunc(r.mods, func(m modifier) bool { return m.kind == kind && m.subType == subType })
}

// skills are in the order of their ids, from 2.
var skills = []struct {
	name  string
	score sheet.Stat
}{{"Athletics", "str"}, {"Acrobatics", "dex"}, {"Sleight of Hand", "dex"}, {"Stealth", "dex"}, {"Arcana", "int"}, {"History", "int"},
	{"Investigation", "int"}, {"Nature", "int"}, {"Religion", "int"}, {"Animal Handling", "wis"}, {"Insight", "wis"}, {"Medicine", "wis"},
	{"Perception", "wis"}, {"Survival", "wis"}, {"Deception", "cha"}, {"Intimidation", "cha"}, {"Performance", "cha"}, {"Persuasion", "cha"}}

func slug(name string) string {
	return strings.NewReplacer(", ", "-", " ", "-").Replace(strings.ToLower(name))
}

func (r *reader) readRolls() {
	for i, score := range character.Scores {
		r.Saves[score] = r.roll(nameOf(score)+"-saving-throws", score, i+1, overrideSave)
	}
	for i, skill := range skills {
		own := scoreCalled(int(r.custom[customKey{skillScore, strconv.Itoa(i + 2)}].Int()))
		r.Skills[skill.name] = r.roll(slug(skill.name), cmp.Or(own, skill.score), i+2, overrideSkill)
	}
	var trained []string
	for _, kind := range []string{"simple-weapons", "martial-weapons", "light-armor", "medium-armor", "heavy-armor", "shields"} {
		if r.has("proficiency", kind) {
			trained = append(trained, strings.TrimSuffix(kind, "-weapons"))
		}
	}
	r.Stats.Set("proficient", strings.Join(trained, ","))
}

// roll reads a save or a skill. Its four customizations follow one another: an override, two bonuses, and the training.
func (r *reader) roll(subType string, score sheet.Stat, id int, override customType) character.Roll {
	custom := func(offset customType) gjson.Result { return r.custom[customKey{override + offset, strconv.Itoa(id)}] }
	roll := character.Roll{Score: score, Override: pick.Optional(custom(0)), Bonus: int(custom(1).Int() + custom(2).Int())}
	for _, m := range r.mods {
		if m.subType == subType {
			roll.Training = max(roll.Training, map[string]float64{"proficiency": 1, "expertise": 2}[m.kind])
		}
		ofAll := override == overrideSkill && (m.subType == "ability-checks" || m.subType == nameOf(score)+"-ability-checks")
		if (m.subType == subType || ofAll) && m.kind == "bonus" {
			roll.Bonus += r.amount(m)
		}
	}
	if training, set := trainings[custom(3).Int()]; set {
		roll.Training, roll.ByHand = training, true
	}
	return roll
}

var bonuses = map[string]sheet.Stat{"initiative": "initiative", "saving-throws": "saves", "speed": "speed", "speed-walking": "speed",
	"spell-attacks": "spell-attack", "spell-save-dc": "spell-dc", "ranged-weapon-attacks": character.RangedAttack, "melee-weapon-attacks": character.MeleeAttack}

var guards = map[string]sheet.Stat{"resistance": "resistant", "immunity": "immune", "vulnerability": "vulnerable"}

// readBonuses leaves each with its source, as that may turn out to be the library's, which has the bonus already.
func (r *reader) readBonuses() {
	for _, m := range r.mods {
		class, ofSpells, _ := strings.Cut(m.subType, "-spell-")
		switch n := r.amount(m); {
		case guards[m.kind] != "" && m.subType != "magical-sleep":
			m.from.Guard(guards[m.kind], m.subType)
		case r.addsToAC(m):
			m.from.Add("ac", n)
		case m.kind != "bonus":
		case bonuses[m.subType] != "":
			m.from.Add(bonuses[m.subType], n)
		case bonuses["spell-"+ofSpells] != "" && m.from.Kind != sheet.Trait && r.isOf(class): // a feature's lasts only a while
			m.from.Add(bonuses["spell-"+ofSpells], n)
		}
	}
	if n := r.customACBonus(); n != 0 {
		r.unnamed.Add("ac", n)
	}
	if r.unnamed.Bonuses != nil || r.unnamed.Guards != nil {
		r.unnamed.Name = "Other bonuses"
		r.features = append(r.features, &r.unnamed)
	}
}

func (r *reader) isOf(class string) bool {
	return slices.ContainsFunc(r.Classes, func(c character.Class) bool { return slug(c.Name) == class })
}
