package rules

import (
	"regexp"
	"slices"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// A Phrase words one field of an entry for a player.
type Phrase struct {
	Field sheet.Stat
	Value string // if set, the phrase is for this value alone
	Text  string // in which {field} is a field's value, and {+field} has its sign
}

// OtherFields is the Field of a phrase that stands for those of the game's own that no other mentions.
const OtherFields sheet.Stat = "others"

var placeholder = regexp.MustCompile(`\{(\+?)([^{}]*)\}`)

// Fields lists those that a phrase is about.
func (p Phrase) Fields() []sheet.Stat {
	fields := []sheet.Stat{p.Field}
	for _, found := range placeholder.FindAllStringSubmatch(p.Text, -1) {
		fields = append(fields, sheet.Stat(found[2]))
	}
	return fields
}

// EntryBrief says what matters in choosing an entry, the most telling first. Of a field's phrases, the first that fits is used.
func (sys *System) EntryBrief(e sheet.Entry) string {
	if e.Kind == sheet.Skill { // its field is not a power's of that name
		return markdown.Signed(e.Int(sheet.SkillBonus))
	}
	spec, _ := sys.EntrySpec(string(e.Kind))
	var parts []string
	var told []sheet.Stat
	for _, p := range sys.Brief {
		i := slices.IndexFunc(spec.Fields, func(f sheet.Field) bool { return f.Name == p.Field })
		switch {
		case p.Field == OtherFields:
			parts = append(parts, sys.otherFields(spec, &e)...)
		case i < 0 || slices.Contains(told, p.Field):
		case p.Value == "" && isSet(&spec.Fields[i], &e) || p.Value == e.Stats[p.Field].String():
			parts, told = append(parts, sys.fill(p, &e)), append(told, p.Field)
		}
	}
	parts = append(parts, modsInBrief(e.Mods)...)
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func isFlag(f *sheet.Field) bool { return f.Kind == sheet.Number && f.Max == 1 }

// isSet takes 0 for nothing, unless the field could have been left out.
func isSet(f *sheet.Field, e *sheet.Entry) bool {
	v, has := e.Stats[f.Name]
	return has && (v != sheet.Value{} || f.Optional && !isFlag(f) || f.Name == sheet.Uses)
}

func (sys *System) fill(p Phrase, e *sheet.Entry) string {
	text := placeholder.ReplaceAllStringFunc(p.Text, func(found string) string {
		parts := placeholder.FindStringSubmatch(found)
		stat := sheet.Stat(parts[2])
		switch v, has := e.Stats[stat]; {
		case !has:
			return ""
		case stat == sheet.Save:
			return strings.Replace(v.Word, "/", " save ", 1)
		case v.Word != "":
			return v.Word
		case stat == sheet.Rounds:
			return sys.Rests.Span(v.N)
		case parts[1] != "":
			return markdown.Signed(v.N)
		default:
			return v.String()
		}
	})
	return strings.Join(strings.Fields(text), " ")
}

func (sys *System) otherFields(spec sheet.EntrySpec, e *sheet.Entry) (parts []string) {
	for i := range spec.Fields {
		f := &spec.Fields[i]
		switch {
		case f.Shared || f.Quiet || !isSet(f, e):
		case slices.ContainsFunc(sys.Brief, func(p Phrase) bool { return slices.Contains(p.Fields(), f.Name) }):
		case isFlag(f):
			parts = append(parts, f.Title())
		default:
			parts = append(parts, f.Title()+" "+e.Stats[f.Name].String())
		}
	}
	return parts
}

func modsInBrief(mods sheet.Mods) (parts []string) {
	for stat, by := range mods {
		parts = append(parts, string(stat)+" "+markdown.Signed(by))
	}
	slices.Sort(parts)
	return parts
}
