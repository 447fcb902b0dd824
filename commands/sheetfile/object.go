package sheetfile

import (
	"bytes"
	"encoding/json"
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// An object is a JSON object that keeps its order, which a map would lose along with any repeated key.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

// readObject takes valid JSON apart. Keys are folded, and a null is as good as left out. what names it in a refusal.
func readObject(what string, raw json.RawMessage) (object, error) {
	dec := json.NewDecoder(bytes.NewReader(raw))
	if open, _ := dec.Token(); raw != nil && open != json.Delim('{') {
		return nil, rules.Refuse("%s must be written in { }, not as %s.", what, sortOf(raw))
	}
	var o object
	seen := map[string]bool{}
	for dec.More() {
		token, _ := dec.Token()
		key, _ := token.(string)
		m := member{key: names.Fold(key)}
		if err := dec.Decode(&m.value); err != nil {
			return nil, rules.Refuse("%s cannot be read: %v.", what, err)
		} else if seen[m.key] {
			return nil, rules.Refuse("%s is given twice. Give it once.", markdown.Quote(key))
		}
		seen[m.key] = true
		if string(m.value) != "null" {
			o = append(o, m)
		}
	}
	return o, nil
}

func readList(what string, raw json.RawMessage) (list []json.RawMessage, err error) {
	if raw != nil && json.Unmarshal(raw, &list) != nil {
		return nil, rules.Refuse("%s must be a list in [ ], not %s.", what, sortOf(raw))
	}
	return list, nil
}

// sortOf speaks of a value without showing JSON.
func sortOf(raw json.RawMessage) string {
	switch text := strings.TrimSpace(string(raw)); {
	case strings.HasPrefix(text, "{"):
		return "a group of fields"
	case strings.HasPrefix(text, "["):
		return "a list"
	default:
		return markdown.Quote(strings.Trim(text, `"`))
	}
}

// take removes a member and returns its value, or nil.
func (o *object) take(key string) json.RawMessage {
	for i, m := range *o {
		if m.key == key {
			*o = append((*o)[:i], (*o)[i+1:]...)
			return m.value
		}
	}
	return nil
}

// takeText is take for a string, a number, true or false.
func (o *object) takeText(key string) (string, error) { return member{key, o.take(key)}.text() }

func (m member) text() (text string, err error) {
	switch {
	case bytes.HasPrefix(m.value, []byte(`"`)):
		err = json.Unmarshal(m.value, &text)
		return text, err
	case bytes.ContainsAny(m.value, "{["):
		return "", rules.Refuse("%s must be a number or text, not %s.", markdown.Quote(m.key), sortOf(m.value))
	}
	return string(m.value), nil
}

// pairs reads fields from the member stats, and from any others that are left beside it.
func (o object) pairs() (pairs []sheet.Pair, err error) {
	stats, err := readObject(statsKey, o.take(statsKey))
	if err != nil {
		return nil, err
	}
	for _, m := range append(stats, o...) {
		text, err := m.text()
		if err != nil {
			return nil, err
		}
		pairs, err = appendPair(pairs, m.key, text)
		if err != nil {
			return nil, err
		}
	}
	return pairs, nil
}

// MarshalJSON writes the members in order. Their keys are fields' names, which need no escaping.
func (o object) MarshalJSON() ([]byte, error) {
	members := make([]string, len(o))
	for i, m := range o {
		members[i] = `"` + m.key + `":` + string(m.value)
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}
