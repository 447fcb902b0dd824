package commandstest

import (
	"slices"
	"strings"

	"riposte/commands/msg"
)

// Reopened saves the fight as a scene, and opens that.
func (x *Table) Reopened() *Table {
	x.T.Helper()
	return x.Do("gm: /scene save name:Cave", "gm: /combat end wounds:keep", "gm: /combat open scene:Cave")
}

// Attached is a file of the last reply.
func (x *Table) Attached(name string) []byte {
	x.T.Helper()
	i := slices.IndexFunc(x.Last.Reply.Files, func(f msg.File) bool { return f.Name == name })
	if i < 0 {
		x.T.Fatalf("there is no file %s with:\n%s", name, x.Text())
	}
	return x.Last.Reply.Files[i].Data
}

// LaidOut wants the combatants' names, squares and secrecy to be as given.
func (x *Table) LaidOut(want string) *Table {
	x.T.Helper()
	var got []string
	for _, c := range x.Fight().State.Combatants {
		got = append(got, strings.TrimSpace(c.Name+" "+c.At.String())+map[bool]string{true: " secret"}[c.Secret])
	}
	if strings.Join(got, ", ") != want {
		x.T.Fatalf("want %s, got %s", want, strings.Join(got, ", "))
	}
	return x
}
