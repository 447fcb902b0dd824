package commandstest

import (
	"fmt"
	"slices"
	"strings"

	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// Want checks claims about the fight: "round 2", "up Aria, Bram", "asking Aria" or "asking nobody", and "Aria hp 23".
func (x *Table) Want(claims ...string) *Table {
	x.T.Helper()
	f := x.Fight()
	for _, claim := range claims {
		key, want, _ := strings.Cut(claim, " ")
		var got string
		switch key {
		case "round":
			got = fmt.Sprint(f.State.Round)
		case "up":
			got = Listed(f.Up())
		case "asking":
			got = "nobody"
			if f.State.Question != nil {
				got = Listed(f.Awaited())
			}
		default:
			words := strings.Fields(claim)
			n := len(words) - 2
			got, want = fmt.Sprint(f.Int(x.Who(strings.Join(words[:n], " ")), sheet.Stat(words[n]))), words[n+1]
		}
		if got != want {
			x.T.Fatalf("want %q, got %q, after:\n%s", claim, got, x.Text())
		}
	}
	return x
}

// Listed names some combatants, or says "nobody".
func Listed(all []*state.Combatant) string {
	if len(all) == 0 {
		return "nobody"
	}
	var names []string
	for _, c := range all {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

// Who finds a combatant by its exact name, or fails the test.
func (x *Table) Who(name string) *state.Combatant {
	x.T.Helper()
	all := x.Fight().State.Combatants
	i := slices.IndexFunc(all, func(c *state.Combatant) bool { return c.Name == name })
	if i < 0 {
		x.T.Fatalf("there is no %s among %s", name, Listed(all))
	}
	return all[i]
}

// Says checks that the last response shows each of some texts.
func (x *Table) Says(texts ...string) *Table {
	x.T.Helper()
	for _, text := range texts {
		if !strings.Contains(x.Text(), text) {
			x.T.Fatalf("want %q in:\n%s", text, x.Text())
		}
	}
	return x
}

// Omits checks that the last response shows none of some texts.
func (x *Table) Omits(texts ...string) *Table {
	x.T.Helper()
	for _, text := range texts {
		if strings.Contains(x.Text(), text) {
			x.T.Fatalf("want no %q in:\n%s", text, x.Text())
		}
	}
	return x
}

// Pings checks that the last post pings these members, and nobody else.
func (x *Table) Pings(members ...string) *Table {
	x.T.Helper()
	var ids []string
	for _, member := range members {
		ids = append(ids, UserID(member))
	}
	if post := x.Last.Post; post == nil || !slices.Equal(post.Pings, ids) {
		x.T.Fatalf("want a post that pings %v, got:\n%s", members, x.Text())
	}
	return x
}

// Private checks that the channel saw nothing of the last response.
func (x *Table) Private() *Table {
	x.T.Helper()
	if x.Last.Post != nil || x.Last.Reply == nil || x.Last.Reply.Public {
		x.T.Fatalf("want a private reply alone, got:\n%s", x.Text())
	}
	return x
}

// Suggests checks what is suggested first for a line's last option. With nothing wanted, there must be nothing.
func (x *Table) Suggests(line string, want ...string) *Table {
	x.T.Helper()
	var got []string
	for _, choice := range x.Handle(x.Request("? " + line)).Choices {
		got = append(got, choice.Name)
	}
	if len(got) < len(want) || len(got) > 25 || want == nil && got != nil || !slices.Equal(got[:len(want)], want) {
		x.T.Fatalf("%s: want %q first, got %q", line, want, got)
	}
	return x
}

// In moves to another channel, or to a thread of the parent channel if that is not 0.
func (x *Table) In(channel, parent store.ID) *Table {
	x.Place.Channel, x.parent = channel, parent
	return x
}
