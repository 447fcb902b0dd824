package character

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// addClasses gives the sheet the classes and subclasses that the game has. The figures of any other are typed.
func (b *builder) addClasses() {
	var classes, subclasses []string
	for _, class := range b.Classes {
		edited, ok := b.edited("class", class.Name)
		if ok && names.Loose(edited.Stats["class"].Word) == names.Loose(class.Name) {
			classes = append(classes, class.Name+" "+strconv.Itoa(class.Level))
		} else {
			b.text = append(b.text, "the class "+class.Name)
		}
	}
	if classes != nil {
		b.sheet.Stats = b.sheet.Stats.Without("level")
		b.set("class", strings.Join(classes, ", "))
	}
	for _, class := range b.Classes {
		own := strings.Fields(names.Fold(class.Subclass))
		known := b.spelling("subclass", class.Subclass, func(part, known string) bool {
			return part == class.Subclass || slices.Contains(own, strings.Fields(known)[0])
		})
		if known != "" {
			subclasses = append(subclasses, known)
		} else if class.Subclass != "" {
			b.text = append(b.text, "the subclass "+class.Subclass)
		}
	}
	if subclasses != nil {
		b.set("subclass", strings.Join(subclasses, ", "))
	}
	b.figure("proficiency", b.ProficiencyBonus())
}

// addRace takes the game's race, or else the one that it is a kind of: a Wood Elf is an elf.
func (b *builder) addRace() {
	called := spellings(b.Race) // the second has "Gnome, Rock" the right way round
	if known := b.spelling("race", called[min(1, len(called)-1)], func(part, known string) bool { return names.Loose(part) == names.Loose(known) }); known != "" {
		b.set("race", known)
	} else if b.Race != "" {
		b.text = append(b.text, "the race "+b.Race)
	}
}

// spelling is the game's word for the longest part of a name that it takes for a stat, and that fits.
func (b *builder) spelling(stat sheet.Stat, name string, fits func(part, known string) bool) string {
	const mostWords = 8
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" ,/()", r) })
	words = words[:min(len(words), mostWords)]
	for length := len(words); length > 0; length-- {
		for from := range len(words) - length + 1 {
			part := strings.Join(words[from:from+length], " ")
			edited, ok := b.edited(stat, part)
			if known := names.Fold(edited.Stats[stat].Word); ok && known != "" && fits(part, known) {
				return known
			}
		}
	}
	return ""
}

// addFigures types whatever the file has otherwise than the sheet would come to.
func (b *builder) addFigures() {
	for _, p := range b.Stats {
		b.set(sheet.Stat(p.Key), p.Text)
	}
	b.pool(sheet.HP, b.HP-b.Wounds, b.HP)
	if level := b.Level(); level > 0 {
		b.pool("hit-dice", level-b.HitDiceSpent, level)
	}
	b.figure("caster-level", b.Level()+b.CasterLevel)
	if b.Temp > 0 {
		b.figure("temp", b.Temp)
	}
	b.figure("exhaustion", b.Exhaustion)
	for _, score := range Scores {
		b.addSave(score)
	}
	if b.Walk > 0 {
		ofRace := b.sys.Base(sheet.Sheet{Stats: sheet.Stats{"race": b.sheet.Stats["race"]}}, "speed").N
		b.figure("speed", b.base("speed").N+b.Walk-ofRace)
	}
	if b.Casting != "" && !b.mixed && b.hasKind(sheet.Spell) && b.base("casting").Word != string(b.Casting) {
		b.set("casting", string(b.Casting))
	}
	b.addAttacks()
	for _, stat := range slices.Sorted(maps.Keys(b.Guards)) {
		b.addGuards(stat)
	}
}

// addSave keeps a proficiency that the class gives and the file forgets.
func (b *builder) addSave(score sheet.Stat) {
	roll := b.Saves[score]
	roll.Score = score
	switch n := b.Total(roll); {
	case roll.Override != nil:
		b.Overrides[score+"-save"] = n
	case roll.Bonus != 0 || roll.ByHand || n > b.base(score+"-save").N:
		b.figure(score+"-save", n)
	}
}

func (b *builder) hasKind(kind sheet.EntryKind) bool {
	return slices.ContainsFunc(b.sheet.Entries, func(e sheet.Entry) bool { return e.Kind == kind })
}

func (b *builder) addAttacks() {
	extra := slices.ContainsFunc(b.Things, func(t Thing) bool { return names.Fold(t.Name) == "extra attack" })
	if extra && b.base("attacks").N < 2 {
		b.figure("attacks", 2)
	}
}

// addFeatures reads a monster's traits and actions as those of any stat block.
func (b *builder) addFeatures() {
	features := lists.Without(b.Features, func(f bestiary.Feature) bool { return everyones.MatchString(names.Fold(f.Name)) })
	read := bestiary.ReadFeatures(b.sys, features, b.Legendary)
	for _, e := range read.Entries {
		b.put(e)
	}
	b.Stats = append(b.Stats, read.Stats...)
	b.text, b.partly, b.doubts = append(b.text, read.Unplayed...), read.Partly, read.Doubts
}

func (b *builder) addGuards(stat sheet.Stat) {
	words := slices.Compact(slices.Sorted(slices.Values(b.Guards[stat])))
	unknown := func(word string) bool {
		_, ok := b.edited(stat, word)
		return !ok
	}
	for _, word := range lists.Only(words, unknown) {
		b.text = append(b.text, string(stat)+" to "+strings.ReplaceAll(word, "-", " "))
	}
	if known := lists.Without(words, unknown); len(known) > 0 {
		b.set(stat, strings.Join(known, ","))
	}
}
