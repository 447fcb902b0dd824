package discordtest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// long is a JSON string of n characters, of two bytes each.
func long(n int) string { return `"` + strings.Repeat("é", n) + `"` }

// times repeats a JSON value, in which # becomes its number.
func times(n int, value string) string {
	all := make([]string, n)
	for i := range all {
		all[i] = strings.ReplaceAll(value, "#", fmt.Sprint(i))
	}
	return strings.Join(all, ",")
}

func wantVerdict(t *testing.T, body string, err error, cause string) {
	t.Helper()
	if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
		t.Errorf("%.120s: got %v, want %q", body, err, cause)
	}
}

func TestMessageLimits(t *testing.T) {
	const (
		button = `{"type":2,"style":1,"label":"b","custom_id":"#"}`
		menu   = `{"type":3,"custom_id":"m","options":[%s]}`
		option = `{"label":"o","value":"#"}`
	)
	inRow := func(controls string) string { return `"components":[{"type":1,"components":[` + controls + `]}]` }
	for fields, cause := range map[string]string{
		`"content":` + long(2000):                              "",
		`"content":` + long(2001):                              "content",
		`"content":" "`:                                        "empty",
		`"content":"x","allowed_mentions":null`:                "allowed_mentions",
		`"content":"x","allowed_mentions":{"parse":["users"]}`: "allowed_mentions",
		`"content":"x","allowed_mentions":{"users":["1","1"]}`: "repeated",
		`"content":"x","nonce":` + long(26):                    "nonce",
		`"content":"x","attachments":[{"id":"0"}]`:             "attachment",

		`"embeds":[` + times(2, `{"description":`+long(3000)+`}`) + `]`:           "",
		`"embeds":[` + times(2, `{"description":`+long(3001)+`}`) + `]`:           "all embeds",
		`"embeds":[{"title":` + long(257) + `}]`:                                  "title",
		`"embeds":[{"fields":[{"name":"n","value":` + long(1025) + `}]}]`:         "field value",
		`"embeds":[{"fields":[` + times(26, `{"name":"n"}`) + `]}]`:               "fields",
		`"embeds":[{"image":{"url":"attachment://map.png"}}]`:                     "not attached",
		`"components":[` + times(6, `{"type":1,"components":[`+button+`]}`) + `]`: "rows",

		`"content":"` + strings.Repeat("🎲", 199) + `"`:                                       "",
		`"content":"` + strings.Repeat("🎲", 200) + `"`:                                       "formatted",
		`"embeds":[{"description":"` + strings.Repeat("▶️ **a** <@1> ~~1~~ ", 50) + `"}]`:    "formatted",
		`"embeds":[` + times(2, `{"description":"`+strings.Repeat("**a** ", 150)+`"}`) + `]`: "",

		inRow(times(5, button)):                         "",
		inRow(times(6, button)):                         "in a row",
		inRow(button + "," + button):                    "repeated",
		inRow(`{"type":2,"style":1,"label":"b"}`):       "custom_id",
		inRow(fmt.Sprintf(menu, times(25, option))):     "",
		inRow(fmt.Sprintf(menu, times(26, option))):     "menu options",
		inRow(button + "," + fmt.Sprintf(menu, option)): "share a row",
	} {
		d, err := readDraft([]byte(`{"allowed_mentions":{"parse":[]},`+fields+`}`), nil)
		if err == nil {
			_, err = d.over(Message{})
		}
		wantVerdict(t, fields, err, cause)
	}
}

func TestCommandLimits(t *testing.T) {
	const (
		text = `{"type":3,"name":"o#","description":"d"}`
		sub  = `{"type":1,"name":"s#","description":"d","options":[%s]}`
	)
	plain := times(1, text)
	for options, cause := range map[string]string{
		times(25, text):     "",
		times(26, text):     "options of",
		plain + "," + plain: "repeated",
		plain + `,{"type":3,"name":"r","description":"d","required":true}`: "follows an optional",
		plain + "," + times(1, fmt.Sprintf(sub, "")):                       "mixes",
		times(1, fmt.Sprintf(sub, fmt.Sprintf(sub, ""))):                   "nested",
		`{"type":3,"name":"a b","description":"d"}`:                        "valid name",
		`{"type":3,"name":"a"}`:                                            "description",

		`{"type":3,"name":"a","description":"d","autocomplete":true,"choices":[{"name":"n","value":"v"}]}`: "both",
		`{"type":3,"name":"a","description":"d","choices":[{"name":"n","value":` + long(101) + `}]}`:       "choice value",
		times(4, fmt.Sprintf(sub, times(20, `{"type":3,"name":"o#","description":`+long(100)+`}`))):        "8000",
	} {
		var commands []Command
		err := json.Unmarshal([]byte(`[{"name":"c","description":"d","options":[`+options+`]}]`), &commands)
		if err == nil {
			err = checkCommands(commands)
		}
		wantVerdict(t, options, err, cause)
	}
}
