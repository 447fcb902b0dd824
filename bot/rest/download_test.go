package rest

import (
	"net/url"
	"testing"
)

func TestOnlyDiscordIsTrusted(t *testing.T) {
	c, err := New(Config{Token: "token"})
	if err != nil {
		t.Fatal(err)
	}
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1": true,
		"https://media.discordapp.net/attachments/1/2/a.csv":    true,
		"https://discord.com/a.csv":                             true,
		"http://discord.com/a.csv":                              false,
		"http://cdn.discordapp.com/a.csv":                       false,
		"https://cdn.discordapp.com:8443/a.csv":                 false,
		"https://cdn.discordapp.com.example/a.csv":              false,
		"https://cdn.discordapp.com@files.example/a.csv":        false,
	} {
		if u, _ := url.Parse(address); c.trusts(u) != want {
			t.Errorf("%s: want %v", address, want)
		}
	}
}
