package sheetfile

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file carries a sheet's lasting effects through its JSON file.

const effectsKey = "effects"

// Far above what play leaves on a sheet.
const (
	maxEffects    = 2 * state.MaxEffects
	maxEffectSize = 8 << 10 // bytes
	maxEffectName = 100     // characters
)

type jsonEffect struct {
	Name   string          `json:"name"`
	Rounds int             `json:"rounds"`
	Source string          `json:"source,omitempty"`
	Stored json.RawMessage `json:"stored"`
}

func writeEffect(e sheet.LastingEffect) jsonEffect {
	return jsonEffect{e.Name, e.Rounds, e.Source, json.RawMessage(e.Stored)}
}

func readEffects(raw json.RawMessage) (effects []sheet.LastingEffect, _ error) {
	list, err := readList(effectsKey, raw)
	if err != nil {
		return nil, err
	} else if len(list) > maxEffects {
		return nil, rules.Refuse("%d effects are more than a sheet holds.", len(list))
	}
	for i, raw := range list {
		e, ok := readEffect(raw)
		if !ok {
			return nil, rules.Refuse("effect %d is not as /sheet export wrote it. Take it out of the file.", i+1)
		}
		effects = append(effects, e)
	}
	return effects, nil
}

func readEffect(raw json.RawMessage) (_ sheet.LastingEffect, ok bool) {
	var given jsonEffect
	var stored bytes.Buffer
	var e state.Effect
	if json.Unmarshal(raw, &given) != nil || json.Compact(&stored, given.Stored) != nil || json.Unmarshal(given.Stored, &e) != nil {
		return sheet.LastingEffect{}, false
	}
	named := e.Name == given.Name && e.Name != "" && e.Name == names.Tidy(e.Name) && markdown.Fits(e.Name, maxEffectName)
	bounded := given.Rounds > 0 && given.Rounds <= sheet.ForGood && len(given.Source)+stored.Len() <= maxEffectSize && numbersFit(gjson.ParseBytes(given.Stored))
	ok = named && bounded && !refersToAFight(e) && isDice(e.Periodic.Tick) && isDice(e.Periodic.Regen)
	return sheet.LastingEffect{Name: given.Name, Rounds: given.Rounds, Source: given.Source, Stored: stored.String()}, ok
}

func numbersFit(value gjson.Result) bool {
	fit := math.Abs(value.Num) <= sheet.MaxNumber
	if value.Type == gjson.JSON {
		value.ForEach(func(_, inner gjson.Result) bool {
			fit = numbersFit(inner)
			return fit
		})
	}
	return fit
}

// refersToAFight reports whether an effect has ids, which in the next fight could be anyone's.
func refersToAFight(e state.Effect) bool {
	return e.Source != 0 || e.Until != 0 || e.Place != state.Place{} || e.Turn != state.TurnLimit{} || e.While != state.EffectKey{Name: e.While.Name} ||
		slices.ContainsFunc(e.Kept, func(v state.Variable) bool { return v.IDs != nil })
}

func isDice(notation string) bool {
	_, err := dice.Parse(notation)
	return notation == "" || err == nil
}

// withEffects gives a sheet those effects whose entries the game has a place for. The notes name the others.
func withEffects(sys *rules.System, character sheet.Sheet, effects []sheet.LastingEffect) (_ sheet.Sheet, notes []string) {
	for _, kept := range effects {
		var e state.Effect
		_ = json.Unmarshal([]byte(kept.Stored), &e) // readEffect has
		if e.Origin == nil || sys.Fit(sheet.Sheet{Entries: []sheet.Entry{*e.Origin}}).Aside == nil {
			character = character.WithEffect(kept)
		} else {
			notes = append(notes, "the effect "+kept.Name+" is left off, as it does not fit "+sys.Name+".")
		}
	}
	return character, notes
}
