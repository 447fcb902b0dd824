package talk

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A roller is whose stats a /roll reads.
type roller struct {
	setting
	who     *state.Combatant
	stats   []string // those that were read, in plain text
	private bool     // the roll would tell the players a secret
}

// operand finds words where a number could stand. Tags are matched too, so that their words are passed over.
var operand = regexp.MustCompile(`\[[^\]]*\]|(?:^|[-+*/(;×−]|(?i:\s(?:vs\.?|versus) )) *(\pL[\pL\pM\d_]*(?:[- ]\pL[\pL\pM\d_]*|-\d+\b){0,4})`)

// As in a game's file, (might)d6 is so many dice, and fighting! explodes a stat's dice. Plain notation has no brackets there.
var (
	countOfDice = regexp.MustCompile(`(?i)(\((?:[^()]|\([^()]*\))*\))(d[\d%f])`)
	loneDice    = regexp.MustCompile(`^\(\d*d\d+\)$`)
)

// withStats puts the caller's numbers in place of their names. It gives no roller if the text names none.
func withStats(st setting, text string) (string, *roller, error) {
	skills := skillsOf(st)
	var r *roller
	var done strings.Builder
	for rest := text; ; {
		at := operand.FindStringSubmatchIndex(rest)
		if at == nil {
			return withCounts(done.String() + rest), r, nil
		}
		var subject rules.CheckSubject
		var length int
		if at[2] >= 0 {
			subject, length = leadingSubject(st.sys, skills, rest[at[2]:at[3]])
		}
		isComment := length > 0 && versusWord.MatchString(rest[at[0]:at[2]]) && st.sys.Passing != rules.AtOrUnder
		if length == 0 || isComment { // only where one rolls under is it the roller's own stat that follows “vs”
			end := at[1]
			if space := strings.IndexByte(rest[max(at[2], 0):end], ' '); at[2] >= 0 && space >= 0 {
				end = at[2] + space // a “vs” may follow
			}
			done.WriteString(rest[:end])
			rest = rest[end:]
			continue
		}
		if r == nil {
			var err error
			r, err = newRoller(st)
			if err != nil {
				return "", nil, err
			}
		}
		before, value := rest[:at[2]], r.read(subject)
		rest = rest[at[2]+length:]
		if strings.HasPrefix(rest, "!") && loneDice.MatchString(value) {
			value = value[1 : len(value)-1]
		}
		done.WriteString(before + value)
	}
}

// withCounts works out each number of dice that stands in brackets. As in a file, it is never below 0.
func withCounts(text string) string {
	return countOfDice.ReplaceAllStringFunc(text, func(found string) string {
		parts := countOfDice.FindStringSubmatch(found)
		if sum, err := dice.Parse(parts[1]); err == nil {
			if n, ok := sum.Constant(); ok {
				return strconv.Itoa(max(n, 0)) + parts[2]
			}
		}
		return found
	})
}

// addedWord finds a word that is added to a roll or taken from it, and is no dice.
var addedWord = regexp.MustCompile(`^[^\pL]*(?:\d*[dD]\d\w*[^\pL]*)*[-+−] *(\pL[\pL\pM]+)(?:$|[^\d%])`)

// nearestSubject is a sentence for a roll that cannot be read, if that may be for a misspelt stat or skill.
func nearestSubject(st setting, text string) string {
	m := addedWord.FindStringSubmatch(text)
	if m == nil {
		return ""
	}
	who, _ := st.characters(st.Options[msg.AsOption])
	known := lists.Each(actions.CheckSubjects(st.sys, who), func(s rules.CheckSubject) string { return cmp.Or(string(s.Field), s.Name) })
	if _, err := dice.Parse(m[1]); err == nil || len(known) == 0 {
		return ""
	}
	return fmt.Sprintf(" There is no stat or skill %s to add.%s", markdown.Quote(m[1]), names.DidYouMean(names.Nearest(m[1], known)))
}

// skillsOf lists the game's skills, and those of the caller's characters.
func skillsOf(st setting) []rules.CheckSubject {
	who, _ := st.characters(st.Options[msg.AsOption]) // newRoller refuses, if a name is read
	return lists.Only(actions.CheckSubjects(st.sys, who), func(s rules.CheckSubject) bool { return s.Field == "" })
}

// leadingSubject finds the longest stat or skill that some words begin with, as a hyphen may be a minus, and a space begin a comment.
func leadingSubject(sys *rules.System, skills []rules.CheckSubject, words string) (_ rules.CheckSubject, length int) {
	for length = len(words); length > 0; length = strings.LastIndexAny(words[:length], "- ") {
		field, err := sheet.FindField(sys.Fields, words[:length])
		if err == nil && field.Kind != sheet.Word {
			return rules.CheckSubject{Field: field.Name}, length
		}
		name := names.Fold(strings.ReplaceAll(words[:length], "-", " "))
		if i := slices.IndexFunc(skills, func(s rules.CheckSubject) bool { return names.Fold(strings.ReplaceAll(s.Name, "-", " ")) == name }); i >= 0 {
			return skills[i], length
		}
	}
	return rules.CheckSubject{}, 0
}

func newRoller(st setting) (*roller, error) {
	all, err := st.characters(st.Options[msg.AsOption])
	if err != nil {
		return nil, err
	} else if len(all) != 1 {
		return nil, rules.Refuse("A roll reads one character's stats. Say whose with as:.")
	}
	return &roller{setting: st, who: all[0], private: all[0].Secret}, nil
}

// read writes a stat or a skill as dice notation.
func (r *roller) read(subject rules.CheckSubject) string {
	var value sheet.Value
	if subject.Field == "" {
		value.N = r.skill(subject)
	} else {
		value = r.stat(r.sys.Field(subject.Field))
	}
	r.stats = append(r.stats, cmp.Or(subject.Name, string(subject.Field))+" "+value.String())
	text := cmp.Or(value.Word, strconv.Itoa(value.N))
	if value.Word != "" || value.N < 0 {
		return "(" + text + ")"
	}
	return text
}

func (r *roller) inFight() bool { return r.fight != nil && r.fight.Combatant(r.who.ID) == r.who }

func (r *roller) skill(subject rules.CheckSubject) (bonus int) {
	switch {
	case r.sys.SkillBonus == nil:
		return subject.Of(r.who).Bonus
	case r.inFight():
		return r.sys.SkillBonus(r.fight, r.who, subject.Name)
	}
	_, _ = r.sys.Alone(r.who, nil, func(s *rules.Step) error { // reading cannot fail
		bonus = r.sys.SkillBonus(s.Fight, r.who, subject.Name)
		return nil
	})
	return bonus
}

func (r *roller) stat(field *sheet.Field) sheet.Value {
	value := r.sys.Value(r.who.Stats, r.who, field.Name)
	if r.inFight() {
		value = r.fight.Stat(r.who, field.Name)
		mayShowPool := field.IsPool() || field.Derive != nil || field.Adjust != nil
		r.private = r.private || mayShowPool && !r.fight.Public().SeesFigures(r.who.OwnedByGM())
	}
	return value
}
