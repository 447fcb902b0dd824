package sheet

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// vetPower spells a save properly, and refuses fields that make no sense together.
func (schema *Schema) vetPower(spec EntrySpec, e *Entry) (err error) {
	if e.Has(Save) {
		e.Stats[Save], err = schema.parseSave(e.Word(Save))
		if err != nil {
			return err
		}
	}
	if why := spec.senseless(*e); why != "" {
		return refusal.New("The %s %s %s", e.Kind, e.Name, why)
	}
	return nil
}

func (schema *Schema) parseSave(text string) (Value, error) {
	name, number, ok := strings.Cut(text, "/")
	if !ok {
		return Value{}, refusal.New("save takes a field of the sheet and the number to make, as in save=FIELD/15; not %s.", markdown.Quote(text))
	}
	f, err := FindField(schema.fields, name)
	if err != nil {
		return Value{}, refusal.New("save: %v", err)
	} else if f.Kind != Number && f.Kind != Score || f.Name == Object {
		return Value{}, refusal.New("A save cannot be rolled with %s. It needs one of the sheet's plain numbers.", f.Name)
	}
	against, err := ParseNumber("The number of a save", number, 1, MaxNumber)
	return Value{Word: string(f.Name) + "/" + strconv.Itoa(against)}, err
}

// senseless says what is wrong with an entry, to follow its name, or "" if nothing is.
func (spec EntrySpec) senseless(e Entry) string {
	shapes := slices.DeleteFunc([]Stat{Burst, Cone, Line}, func(shape Stat) bool { return !e.Has(shape) })
	rider := e.Has(Effect) || e.Has(Tick) || e.Int(Skip) == 1
	switch {
	case names.Fold(e.Word(Effect)) == "down":
		return "cannot leave an effect called down. Damage brings someone down, and skip=1 takes their turns."
	case e.Word(Rest) != "" && spec.sharedField(Rest) && !e.Has(Uses) && e.From == "":
		return "names a rest, but has no uses for it to give back. Add uses=1."
	case e.Is(Scripted | Bestows): // its steps may read any field
	case e.Kind == Weapon && !rider && (len(e.Mods) > 0 || e.Has(Rounds)):
		return "has modifiers or rounds, but no rider to lay them on its target. Add effect=NAME; gear is what changes the wielder."
	case e.Kind == Weapon && !rider && e.Has(Save) && !spec.ownSave():
		return "has a save, but no rider for it to avoid. Add effect=, tick= or skip=1."
	case e.Kind == Weapon:
	case len(shapes) > 1:
		return "has more than one shape: " + markdown.List(shapes) + ". Keep one."
	case e.Int(Half) == 1 && !e.Has(Save):
		return "has half=1 without a save. Add one, as in save=FIELD/15."
	case e.Int(Half) == 1 && !e.Has(Damage):
		return "has half=1, but no damage to halve."
	case e.OnlySummons() && (len(shapes) > 0 || e.Has(Save) || e.Has(Targets) || e.Has(Range)):
		return "only summons, beside its user, so it takes no shape, save, range or targets."
	case e.Has(Save) && !e.Has(Damage) && !e.Has(Clears) && !e.LeavesEffect() && !spec.ownSave():
		return "has a save, but no damage or effect for it to avoid."
	}
	return ""
}

func (spec EntrySpec) sharedField(stat Stat) bool {
	return fieldCalled(spec.Fields, string(stat)).Shared
}

// ownSave reports whether the game has declared the save itself, as it avoids more there than the shared rules know of.
func (spec EntrySpec) ownSave() bool { return !spec.sharedField(Save) }
