package talk

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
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

// operand finds a word where a number could stand. Tags are matched too, so that their words are passed over.
var operand = regexp.MustCompile(`\[[^\]]*\]|(?:^|[-+*/(;×−]) *(\pL[\pL\d_]*(?:-\pL[\pL\d_]*)*)`)

// withStats puts the caller's numbers in place of their names. It gives no roller if the text names none.
func withStats(c *pipeline.Call, text string) (string, *roller, error) {
	st, err := settingOf(c)
	if errors.Is(err, pipeline.ErrNoGame) || errors.Is(err, pipeline.ErrDeletedGame) {
		return text, nil, nil
	} else if err != nil {
		return "", nil, err
	}
	var r *roller
	var done strings.Builder
	for rest := text; ; {
		at := operand.FindStringSubmatchIndex(rest)
		if at == nil {
			return done.String() + rest, r, nil
		}
		var field *sheet.Field
		var length int
		if at[2] >= 0 {
			field, length = leadingField(st.sys, rest[at[2]:at[3]])
		}
		if field == nil {
			done.WriteString(rest[:at[1]])
			rest = rest[at[1]:]
			continue
		}
		if r == nil {
			r, err = newRoller(st)
			if err != nil {
				return "", nil, err
			}
		}
		done.WriteString(rest[:at[2]] + r.read(field))
		rest = rest[at[2]+length:]
	}
}

// leadingField finds the longest name that some hyphenated words begin with, as a hyphen may also be a minus.
func leadingField(sys *rules.System, words string) (_ *sheet.Field, length int) {
	for length = len(words); length > 0; length = strings.LastIndexByte(words[:length], '-') {
		field, err := sheet.FindField(sys.Fields, words[:length])
		if err == nil && field.Kind != sheet.Word {
			return field, length
		}
	}
	return nil, 0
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

// read writes a stat as dice notation.
func (r *roller) read(field *sheet.Field) string {
	value := r.sys.Value(r.who.Stats, r.who, field.Name)
	if r.fight != nil && r.fight.Combatant(r.who.ID) == r.who {
		value = r.fight.Stat(r.who, field.Name)
		mayShowPool := field.IsPool() || field.Derive != nil || field.Adjust != nil
		r.private = r.private || mayShowPool && !r.fight.Public().SeesFigures(r.who.OwnedByGM())
	}
	text := cmp.Or(value.Word, strconv.Itoa(value.N))
	if value.Word != "" || value.N < 0 {
		text = "(" + text + ")"
	}
	r.stats = append(r.stats, string(field.Name)+" "+value.String())
	return text
}

var versus = regexp.MustCompile(`(?i)(?:^|\s)(?:vs\.?|versus) *(?:dc|ac)? *(-?\d{1,7})(?:$|[\s,!?]|\.(?:\D|$))`)

// verdict judges a total against the number that its comment gives, if any. A tie succeeds.
func verdict(comment string, total int) string {
	found := versus.FindStringSubmatch(comment)
	if found == nil {
		return ""
	}
	needed, _ := strconv.Atoi(found[1]) // the pattern has checked it
	if total < needed {
		return fmt.Sprintf("❌ **Failure**: %s is under %s.\n", markdown.Number(total), markdown.Number(needed))
	}
	return fmt.Sprintf("✅ **Success**: %s reaches %s.\n", markdown.Number(total), markdown.Number(needed))
}
