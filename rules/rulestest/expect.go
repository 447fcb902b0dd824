package rulestest

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// Who finds a combatant by its exact name.
func (t *Table) Who(name string) *state.Combatant {
	t.t.Helper()
	i := slices.IndexFunc(t.State.Combatants, func(c *state.Combatant) bool { return c.Name == name })
	if i < 0 {
		t.t.Fatalf("there is no %s", name)
	}
	return t.State.Combatants[i]
}

// Text is the last resolution as the players read it, without Markdown's bold and escapes.
func (t *Table) Text() string {
	if t.Last.Resolution == nil {
		return t.Last.Reply
	}
	return Plain(view.ResolutionCard(t.Last.Resolution, t.Public(), view.NewPrompt(t.Fight, t.Public())))
}

// Plain is a card's title and body, without Markdown's bold and escapes.
func Plain(card view.Card) string {
	return strings.NewReplacer("**", "", `\`, "").Replace(card.Embed.Title + "\n" + card.Embed.Description)
}

// Want checks claims: "round 2", "up Aria, Bram" or "up nobody", "asking Aria", "Aria hp 23", "Aria at B3",
// "Aria is down", "Aria is not prone", and of the last resolution "says TEXT", "omits TEXT", "pings Aria"
// and "answered publicly" or "answered privately".
func (t *Table) Want(claims ...string) *Table {
	t.t.Helper()
	for _, claim := range claims {
		if got, want := t.check(claim); got != want {
			t.t.Fatalf("want %q, got %q, after:\n%s", claim, got, t.Text())
		}
	}
	return t
}

func (t *Table) pinged() []state.UserID {
	r, prompt := t.Last.Resolution, view.NewPrompt(t.Fight, t.Public())
	switch {
	case r == nil:
		return nil
	case prompt == nil || r.Kind == state.Notice || r.Kind == state.Talk:
		return r.Pings
	}
	return slices.Concat(r.Pings, prompt.Pings)
}

func (t *Table) check(claim string) (got, want string) {
	t.t.Helper()
	listed := func(all []*state.Combatant) string {
		var names []string
		for _, c := range all {
			names = append(names, c.Name)
		}
		if names == nil {
			return "nobody"
		}
		return strings.Join(names, ", ")
	}
	switch key, want, _ := strings.Cut(claim, " "); key {
	case "round":
		return strconv.Itoa(t.State.Round), want
	case "up":
		return listed(t.Up()), want
	case "asking":
		if t.State.Question == nil {
			return "nobody", want
		}
		return listed(t.Awaited()), want
	case "pings":
		return strconv.FormatBool(slices.Contains(t.pinged(), state.UserID(want))), "true"
	case "answered":
		return map[bool]string{true: "privately", false: "publicly"}[t.Last.Private], want
	case "says", "omits":
		return strconv.FormatBool(strings.Contains(t.Text(), want)), strconv.FormatBool(key == "says")
	}
	if name, condition, ok := strings.Cut(claim, " is "); ok {
		condition, negated := strings.CutPrefix(condition, "not ")
		c := t.Who(name)
		return strconv.FormatBool(condition == "down" && c.Down || slices.Contains(state.Marks(c), condition)), strconv.FormatBool(!negated)
	}
	words := strings.Fields(claim)
	c := t.Who(strings.Join(words[:len(words)-2], " "))
	key := words[len(words)-2]
	want = words[len(words)-1]
	if key == "at" {
		return c.At.String(), want
	}
	v := t.Stat(c, sheet.Stat(key))
	return sheet.Value{N: v.N, Word: v.Word}.String(), want
}
