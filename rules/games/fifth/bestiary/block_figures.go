package bestiary

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// The sizes and the types of creature, as patterns.
const (
	Sizes = `tiny|small|medium|large|huge|gargantuan`
	Types = `aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead`
)

var (
	sizePattern   = regexp.MustCompile(`\b(?:` + Sizes + `)\b`)
	typePattern   = regexp.MustCompile(`\b(` + Types + `)s?\b(?: \(([\w ,'-]+)\))?`)
	figurePattern = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+)\b ?(.*)$`)
	plainAside    = regexp.MustCompile(`^(?:\([\dd +-]*\)|\((?:\D|\+\d)*\)|[^\d+]*)$`) // hit dice, or what the armor is
	hitDice       = regexp.MustCompile(`^\(?(\d+d\d+(?: ?[+-] ?\d+)?)\)?$`)
	speedPattern  = regexp.MustCompile(`^(?:(walk|fly|swim)\w*:? )?(\d+) ?(?:feet|ft|')?\.?(.*)$`)
	unpartedSpeed = regexp.MustCompile(`(\d|feet|ft)\.? ((?:fly|swim|climb|burrow)\w* \d)`)
	metres        = regexp.MustCompile(`\d ?(?:m|meters|metres)\b`)
	bonusPattern  = regexp.MustCompile(`([A-Za-z][A-Za-z ]*?):? ?([+-]? ?\d+)`)
	signedPattern = regexp.MustCompile(`^[+-]? ?\d+`)
	sensePattern  = regexp.MustCompile(`(darkvision|blindsight|truesight|tremorsense):? (\d+)`)
	ratingPattern = regexp.MustCompile(`^(?:1/[248]|\d+(?:\.\d+)?)\b`)
	ratingBonus   = regexp.MustCompile(`\bPB:? ?(\+\d+)`)
	fractions     = map[string]string{"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}
)

var hitPointsAndDice = regexp.MustCompile(`^(\d+) ?\((\d+d\d+(?: ?[+-] ?\d+)?)\)`)

const highestScore = 30

// readFigures reads the lines above the traits.
func (d *draft) readFigures(b Block) error {
	hp := tidy(b.HP)
	if m := hitDice.FindStringSubmatch(hp); m != nil {
		hp = Average(m[1])
	}
	if err := d.readFigure("hp", "Hit Points", hp); err != nil {
		return err
	}
	if m := hitPointsAndDice.FindStringSubmatch(hp); m != nil && m[1] != Average(m[2]) && Average(m[2]) != "0" {
		d.doubt("It gets the %s hit points that are written, though %s averages %s.", m[1], m[2], Average(m[2]))
	}
	if err := d.readFigure("ac", "Armor Class", tidy(b.AC)); err != nil {
		return err
	}
	if metres.MatchString(b.Speed) {
		return rules.Refuse("Its speed is in metres. Give its lengths in feet, 5 for each 1.5 m.")
	}
	for i, score := range b.Scores {
		if score == 0 {
			d.doubt("It has no %s score, and gets 10.", Abilities[i])
			score = 10
		} else if score > highestScore && score < 2*highestScore {
			d.doubt("Its %s of %d is %d here, the most that there is.", Abilities[i], score, highestScore)
			score = highestScore
		}
		d.own.SetInt(sheet.Stat(Abilities[i][:3]), score)
		b.Scores[i] = score
	}
	d.readSaves(b)
	d.readKind(strings.ToLower(tidy(b.Kind)))
	d.readSpeed(strings.ToLower(tidy(b.Speed)))
	d.readChallenge(tidy(b.Challenge), tidy(b.Proficiency))
	for _, m := range sensePattern.FindAllStringSubmatch(strings.ToLower(tidy(b.Senses)), -1) {
		if m[2] != "0" {
			d.own.Set(sheet.Stat(m[1]), m[2])
		}
	}
	d.readGuards("vulnerable", b.Vulnerable)
	d.readGuards("resistant", b.Resistant)
	d.readGuards("immune", b.Immune)
	return nil
}

// Average is what a book prints before some dice.
func Average(text string) string {
	expr, err := dice.Parse(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		return "0"
	}
	return strconv.Itoa(int(expr.Mean()))
}

// readFigure takes the number that a line opens with, and keeps the line if it has others.
func (d *draft) readFigure(key sheet.Stat, label, text string) error {
	m := figurePattern.FindStringSubmatch(text)
	if text == "" {
		return rules.Refuse("It has no %s.", label)
	} else if m == nil {
		return rules.Refuse("%s should be a number, and is %s.", label, markdown.Quote(text))
	}
	d.own.Set(key, strings.ReplaceAll(m[1], ",", ""))
	if !plainAside.MatchString(m[2]) {
		d.inexact = append(d.inexact, label+" "+text)
	}
	return nil
}

// Modifier is that of an ability score.
func Modifier(score int) int { return score/2 - 5 }

func signed(text string) (n int, ok bool) {
	n, err := strconv.Atoi(strings.ReplaceAll(signedPattern.FindString(text), " ", ""))
	return n, err == nil
}

// readSaves sets the saves and the initiative that are not simply a score's modifier.
func (d *draft) readSaves(b Block) {
	for _, m := range d.bonuses("Saving Throws", b.Saves) {
		i := slices.IndexFunc(Abilities[:], func(name string) bool { return len(m[1]) >= 3 && strings.HasPrefix(name, strings.ToLower(m[1])) })
		if bonus, ok := signed(m[2]); i < 0 || !ok {
			d.details = append(d.details, "Saving Throws "+m[0])
		} else if bonus != Modifier(b.Scores[i]) {
			d.own.SetInt(sheet.Stat(Abilities[i][:3]+"-save"), bonus)
		}
	}
	if bonus, ok := signed(tidy(b.Initiative)); ok && bonus != Modifier(b.Scores[1]) {
		d.own.SetInt("initiative", bonus)
	}
}

// bonuses parts a list of names with numbers, and keeps the line if it says more.
func (d *draft) bonuses(label, text string) [][]string {
	text = tidy(text)
	if strings.Trim(bonusPattern.ReplaceAllString(text, ""), " ,;.-—") != "" && !strings.EqualFold(text, "none") {
		d.details = append(d.details, label+" "+text)
	}
	return bonusPattern.FindAllStringSubmatch(text, maxFeatures)
}

func (d *draft) readSkills(text string) {
	for _, m := range d.bonuses("Skills", text) {
		bonus, _ := signed(m[2])
		i := slices.IndexFunc(d.sys.Skills, func(name string) bool { return strings.EqualFold(name, m[1]) })
		if i >= 0 {
			m[1] = d.sys.Skills[i]
		}
		e, err := d.sys.NewEntry("skill", m[1], []sheet.Pair{{Key: "bonus", Text: strconv.Itoa(bonus)}})
		if err != nil || d.has(e.Name) {
			d.details = append(d.details, "Skills "+m[0])
		} else {
			d.entries = append(d.entries, e)
		}
	}
}

func (d *draft) readKind(text string) {
	d.own.Set("size", sizePattern.FindString(text))
	m := typePattern.FindStringSubmatch(strings.Replace(text, "monstrosities", "monstrosity", 1))
	if m == nil {
		return
	}
	d.own.Set("creature", m[1])
	if strings.Contains(text, "swarm") {
		d.own.Set("kin", "swarm")
	} else if !strings.HasPrefix(m[2], "any ") && len(m[2]) <= maxName {
		d.own.Set("kin", strings.ReplaceAll(m[2], ", ", ","))
	}
}

func (d *draft) readSpeed(text string) {
	if text == "" {
		d.doubt("It has no speed, and gets 30 feet.")
		return
	}
	var read typed.Stats
	for _, part := range splitList(unpartedSpeed.ReplaceAllString(text, "$1, $2")) {
		m := speedPattern.FindStringSubmatch(part)
		if m == nil {
			d.details = append(d.details, part)
			continue
		} else if m[1] == "" || m[1] == "walk" {
			m[1] = "speed"
		}
		if m[3] != "" && !strings.Contains(m[3], "hover") || read.Has(sheet.Stat(m[1])) {
			d.inexact = append(d.inexact, "speed "+part)
		}
		if !read.Has(sheet.Stat(m[1])) && m[2] != "0" {
			read.Set(sheet.Stat(m[1]), m[2])
		}
	}
	if read == nil && !strings.ContainsAny(text, "0123456789") {
		d.doubt("Its speed has no number, and is 0 here.")
	}
	if !read.Has("speed") {
		read.Set("speed", "0")
	}
	d.own = append(d.own, read...)
}

var listItem = regexp.MustCompile(`(?:\([^)]*\)|[^,;])+`)

// splitList parts a text at the commas and semicolons that are outside brackets.
func splitList(text string) (items []string) {
	for _, item := range listItem.FindAllString(text, -1) {
		if strings.TrimSpace(item) != "" {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// Proficiency is the bonus that goes with a challenge rating.
func Proficiency(challenge string) int {
	rating, _ := strconv.Atoi(ratingPattern.FindString(challenge)) // a fraction counts as 0
	return 2 + max(rating-1, 0)/4
}

// Rating is the challenge rating in a text, as a book writes it.
func Rating(text string) string {
	rating := strings.TrimSuffix(ratingPattern.FindString(text), ".0")
	if fraction, found := fractions[rating]; found {
		return fraction
	}
	return rating
}

func (d *draft) readChallenge(text, proficiency string) {
	rating := Rating(text)
	d.own.Set("cr", rating)
	if m := ratingBonus.FindStringSubmatch(text); m != nil {
		proficiency = m[1]
	}
	if bonus, _ := signed(proficiency); bonus > 0 {
		d.own.SetInt("proficiency", bonus)
	} else if rating != "" {
		d.own.SetInt("proficiency", Proficiency(rating))
	}
}
