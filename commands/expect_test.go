package commands_test

import (
	"fmt"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

// want checks claims about the fight: "round 2", "up Aria, Bram", "asking Aria" or "asking nobody", and "Aria hp 23".
func (x *table) want(claims ...string) *table {
	x.t.Helper()
	f := x.fight()
	for _, claim := range claims {
		key, want, _ := strings.Cut(claim, " ")
		var got string
		switch key {
		case "round":
			got = fmt.Sprint(f.State.Round)
		case "up":
			got = listed(f.Up())
		case "asking":
			if got = "nobody"; f.State.Question != nil {
				got = listed(f.Awaited())
			}
		default:
			words := strings.Fields(claim)
			n := len(words) - 2
			got, want = fmt.Sprint(f.Int(x.who(strings.Join(words[:n], " ")), rules.Stat(words[n]))), words[n+1]
		}
		if got != want {
			x.t.Fatalf("want %q, got %q, after:\n%s", claim, got, x.text())
		}
	}
	return x
}

func listed(all []*rules.Combatant) string {
	if len(all) == 0 {
		return "nobody"
	}
	var names []string
	for _, c := range all {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

func (x *table) who(name string) *rules.Combatant {
	x.t.Helper()
	all := x.fight().State.Combatants
	i := slices.IndexFunc(all, func(c *rules.Combatant) bool { return c.Name == name })
	if i < 0 {
		x.t.Fatalf("there is no %s among %s", name, listed(all))
	}
	return all[i]
}

// says checks that the last response shows each of some texts.
func (x *table) says(texts ...string) *table {
	x.t.Helper()
	for _, text := range texts {
		if !strings.Contains(x.text(), text) {
			x.t.Fatalf("want %q in:\n%s", text, x.text())
		}
	}
	return x
}

// omits checks that the last response shows none of some texts.
func (x *table) omits(texts ...string) *table {
	x.t.Helper()
	for _, text := range texts {
		if strings.Contains(x.text(), text) {
			x.t.Fatalf("want no %q in:\n%s", text, x.text())
		}
	}
	return x
}

// pings checks that the last post pings these members, and nobody else.
func (x *table) pings(members ...string) *table {
	x.t.Helper()
	var ids []string
	for _, member := range members {
		ids = append(ids, userID(member))
	}
	if post := x.last.Post; post == nil || !slices.Equal(post.Pings, ids) {
		x.t.Fatalf("want a post that pings %v, got:\n%s", members, x.text())
	}
	return x
}

// private checks that the channel saw nothing of the last response.
func (x *table) private() *table {
	x.t.Helper()
	if x.last.Post != nil || x.last.Reply == nil || x.last.Reply.Public {
		x.t.Fatalf("want a private reply alone, got:\n%s", x.text())
	}
	return x
}

// suggests checks what is suggested first for a line's last option. With nothing wanted, there must be nothing.
func (x *table) suggests(line string, want ...string) *table {
	x.t.Helper()
	var got []string
	for _, choice := range x.handle(x.request("? " + line)).Choices {
		got = append(got, choice.Name)
	}
	if len(got) < len(want) || len(got) > 25 || want == nil && got != nil || !slices.Equal(got[:len(want)], want) {
		x.t.Fatalf("%s: want %q first, got %q", line, want, got)
	}
	return x
}

// in moves to another channel, or to a thread of the parent channel if that is not 0.
func (x *table) in(channel, parent store.ID) *table {
	x.place.Channel, x.parent = channel, parent
	return x
}
