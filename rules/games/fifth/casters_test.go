package fifth_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/sheet"
)

// threes has every die show 3.
type threes struct{}

func (threes) Roll(int) dice.Die { return dice.Die{Face: 3} }

func afterRest(t *testing.T, sys *rules.System, was sheet.Sheet, kind sheet.RestKind, hitDice int) sheet.Sheet {
	t.Helper()
	now, _, err := sys.Rest(was, kind, hitDice, threes{})
	if err != nil {
		t.Fatal(err)
	}
	return now
}

func TestWhatAShortRestGivesACaster(t *testing.T) {
	for _, c := range []struct {
		stats   string
		hitDice int
		want    string
	}{
		{"class=bard level=4 cha=16 bardic=0/3", 0, "bardic=0/3"},
		{"class=bard level=5 cha=16 bardic=0/3", 0, "bardic=3"},
		{"class=bard level=2 hp=1/30", 2, "hp=10/30"},
		{"class=bard level=2 hp=1/30", 0, "song-die=6"},
		{"class=fighter level=2 hp=1/30 song-die=6", 2, "hp=10/30 song-die=0"},
		{"class=fighter level=2 hp=13/30 exhaustion=4", 2, "hp=15/30"},
		{"class=fighter level=2 hp=13/30 exhaustion=3", 2, "hp=19/30"},
		{"class=cleric level=6 channel-divinity=0/2", 0, "channel-divinity=2"},
		{"class=druid level=4 subclass=land slots1=0/4", 0, "slots1=0/4"}, // its recovery waits to be used
		{"class=sorcerer level=19 sorcery=0/19", 0, "sorcery=0/19"},
		{"class=sorcerer level=20 sorcery=0/20", 0, "sorcery=4/20"},
		{"class=warlock level=5 slots3=0/2", 0, "slots3=2"},
		{"class=wizard level=5 slots1=0/4 slots2=0/3", 0, "slots1=0/4 slots2=0/3"},
		{"class=wizard level=20 slots6=0/2", 0, "slots6=0/2"},
	} {
		sys, built := character(t, c.stats)
		wantFigures(t, sys, afterRest(t, sys, built, sheet.ShortRest, c.hitDice), c.want)
	}
}

func TestAnInvocationBringsItsSpell(t *testing.T) {
	for giver, spell := range map[string]string{
		"Beast Speech": "Speak with Animals", "Eldritch Sight": "Detect Magic", "Mask of Many Faces": "Disguise Self",
		"Master of Myriad Forms": "Alter Self", "Misty Visions": "Silent Image", "Otherworldly Leap": "Jump",
	} {
		sys, warlock := character(t, "class=warlock level=15", "trait "+giver)
		if e, _ := sys.NewCombatant(warlock).Entry(spell); e.Kind != sheet.Spell || strings.Contains(sys.EntriesText(warlock.Entries), spell+":") {
			t.Errorf("%s gives %+v, and the sheet stores %s", giver, e, sys.EntriesText(warlock.Entries))
		}
	}
}

func TestADeclaredAreaIsNotShiftedOffThoseWhomItIsSculptedAround(t *testing.T) {
	for subclass, want := range map[string]string{"subclass=evocation": "says Sculpt Spells spares Bram", "": "says The aim is shifted"} {
		table := seat(t, "class=wizard level=5 "+subclass, "spell Fireball").Hero("Bram", "hp=20", club).Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Bram", "E1", "Ogre", "K1").Start("", 10, 1, 20)
		table.Do("Ilsa", "cast spell:Fireball target:Ogre").Do("Ogre", "wait")
		by, dash := table.Act("Bram", "dash to:J1")
		if err := table.Try(by, dash, dice.Seeded(1)); err != nil {
			t.Fatal(err)
		}
		table.Want(want, "Bram hp 20")
	}
}

func TestADeclaredAreaIsShiftedOffAFriendWhoWasNotNamedToBeSpared(t *testing.T) {
	for spared, want := range map[string]string{"Bram": "says Sculpt Spells spares Bram", "nobody": "says The aim is shifted"} {
		table := seat(t, "class=wizard level=5 subclass=evocation", "spell Fireball").Hero("Bram", "hp=20", club).Set("pace", "together")
		onMap(table, "Ilsa", "A1", "Bram", "E1", "Ogre", "K1").Start("", 10, 1, 20)
		table.Do("Ilsa", "cast spell:Fireball target:Ogre spare:"+spared).Do("Ogre", "wait")
		by, dash := table.Act("Bram", "dash to:J1")
		if err := table.Try(by, dash, dice.Seeded(1)); err != nil {
			t.Fatal(err)
		}
		table.Want(want, "Bram hp 20")
	}
}

func TestALongRestWaitsForTheFallenToComeRound(t *testing.T) {
	sys, fallen := character(t, "class=fighter level=2 hp=0/30 exhaustion=1")
	now, notes, err := sys.Rest(fallen, sheet.LongRest, 0, threes{})
	if err != nil || sys.Base(now, "hp").N != 30 || !strings.Contains(strings.Join(notes, "\n"), "on coming round") {
		t.Errorf("got %v, %v and %q", err, sys.Base(now, "hp"), notes)
	}
	fallen = fallen.WithEffect(sheet.LastingEffect{Name: "Mummy rot", Rounds: sheet.ForGood, Stored: `{"name": "Mummy rot", "tags": ["unhealing"]}`})
	now, notes, err = sys.Rest(fallen, sheet.LongRest, 0, threes{})
	if err != nil || sys.Base(now, "exhaustion").N != 1 || len(notes) != 1 || !strings.Contains(notes[0], "gains nothing") {
		t.Errorf("one who cannot come round gets %v, %v and %q", err, now.Stats, notes)
	}
}
