package state

import (
	"slices"
	"testing"
)

func TestUnsignedNarrationGoesByWhoseDeedItCameWith(t *testing.T) {
	state := State{
		Combatants: []*Combatant{
			{Name: "Aria", Player: "alice", Hero: true}, {Name: "Aria 2", Player: "bob", Hero: true}, {Name: "Ogre"}, {Name: "Wolf", Player: "bob"},
			{Name: "Lent", Player: "bob", Hero: true, Sheet: SheetRef{Owner: "alice"}},
		},
		Departed: []*Combatant{{Name: "Old Bram", Player: "bob", Hero: true}},
		Left:     []Departure{{Name: "Old Bram"}, {Name: "Imp"}},
	}
	log := []*Resolution{
		{Pings: []UserID{"bob"}, Events: []Event{{Kind: EventNote, Text: "Wolf has a new player."}}},
		{Pings: []UserID{"former", "gm"}, Events: []Event{{Kind: EventHeadline, Text: "The GM hands the fight over"}}},
	}
	doers := []string{"Aria", "Aria 2", "Ogre", "Wolf", "Lent", "Old Bram", "Imp", "The GM", "Stranger"}
	for user, want := range map[UserID][]string{
		"alice":  {"Aria", "Wolf", "Lent", "Stranger"},
		"bob":    {"Aria 2", "Wolf", "Lent", "Old Bram", "Stranger"},
		"gm":     {"Ogre", "Wolf", "Imp", "The GM", "Stranger"},
		"former": {"Ogre", "Wolf", "Imp", "The GM", "Stranger"},
	} {
		a := NewAttribution(user, Table{GM: "gm"}, []State{state})
		for _, r := range log {
			a.Read(r)
		}
		var got []string
		for _, doer := range doers {
			r := &Resolution{Events: []Event{{Kind: EventHeadline, Text: doer + " attacks Aria"}, {Kind: EventSay}, {Kind: EventSay, Writer: "carol"}}}
			if a.Sign(r) && r.Events[1].Writer == user {
				got = append(got, doer)
			}
			if r.Events[2].Writer != "carol" {
				t.Errorf("%s was given narration that has a writer", user)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got the narration of %q, want %q", user, got, want)
		}
	}
}

func TestErasedNarrationStaysSecret(t *testing.T) {
	r := &Resolution{Events: []Event{{Kind: EventSay, Text: "Hush", Writer: "gm", Secret: true}}}
	r.Erase("gm")
	if r.Events[0].Text == "Hush" || slices.ContainsFunc(r.Events, func(e Event) bool { return !e.Secret }) {
		t.Fatalf("got %+v", r.Events[0])
	}
}
