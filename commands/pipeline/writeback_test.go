package pipeline_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/store"
)

func TestAFightWritesBackOnlyWhatItChanged(t *testing.T) {
	const (
		keep, heal   = "gm: /combat end wounds:keep", "gm: /combat end wounds:heal"
		join, leave  = "alice: /join character:Ilsa", "alice: /leave"
		gmSet, level = "gm: /gm set target:Ilsa stats:", "alice: /sheet set character:Ilsa stats:"
	)
	hurt := func(n int) string { return fmt.Sprint("gm: /gm damage target:Ilsa amount:", n) }
	for name, c := range map[string]struct {
		lines []string
		want  string
	}{
		"untouched":             {[]string{level + "hp=7/50", keep}, "hp=7/50"},
		"wounded":               {[]string{hurt(4), keep}, "hp=26/40"},
		"healed in the fight":   {[]string{"gm: /gm heal target:Ilsa amount:6", keep}, "hp=36/40"},
		"levelled":              {[]string{hurt(4), level + "hp+=5", keep}, "hp=31/45"},
		"levelled in both":      {[]string{hurt(4), level + "hp+=5", gmSet + "hp+=5", keep}, "hp=31/45"},
		"rested meanwhile":      {[]string{hurt(4), "alice: /sheet rest character:Ilsa", keep}, "hp=36/40"},
		"a lent maximum":        {[]string{gmSet + "hp+=5", hurt(4), keep}, "hp=26/40"},
		"a lowered maximum":     {[]string{gmSet + "hp-=5", keep}, "hp=25/40"},
		"set low":               {[]string{hurt(20), gmSet + "hp=12", keep}, "hp=12/40"},
		"set low, and levelled": {[]string{gmSet + "hp=12", level + "hp+=5", keep}, "hp=17/45"},
		"still standing":        {[]string{gmSet + "hp=100", hurt(60), keep}, "hp=1/40"},
		"down":                  {[]string{gmSet + "hp=5", hurt(5), keep}, "hp=0/40"},
		"no lower than 0":       {[]string{hurt(20), level + "hp=5/40", keep}, "hp=0/40"},
		"left":                  {[]string{hurt(4), leave, keep}, "hp=26/40"},
		"left and came back":    {[]string{hurt(4), leave, level + "hp=50", join, hurt(1), keep}, "hp=45/50"},
		"undone":                {[]string{hurt(4), hurt(9), "gm: /combat undo", keep}, "hp=26/40"},
		"healed at the end":     {[]string{hurt(4), heal}, "hp=40"},
		"healed by the button":  {[]string{level + "hp+=5", leave, "gm: /combat end", "gm: [Heal them]"}, "hp=45"},
	} {
		for _, sys := range commandstest.Systems[:3] {
			t.Run(string(sys.ID)+"/"+name, func(t *testing.T) {
				x := commandstest.MemoryTable(t, sys).Do("alice: /sheet create name:Ilsa stats:hp=30/40", "gm: /combat open", join)
				x.Restart()
				if got := x.Do(c.lines...).Stored(sys, "Ilsa").Stats.Text(sys.Fields); got != c.want {
					t.Errorf("got %s, want %s", got, c.want)
				}
			})
		}
	}
}

func TestTwoFightsAtOnceBothLeaveTheirWounds(t *testing.T) {
	for i, c := range []struct{ stats, pool, want string }{
		{"hp=40", "hp", "hp=38/40"}, {"hp=40", "hp", "hp=38/40"},
		{"armor=2", "durability", "armor=2 durability=18/20"}, {"class=brawler", "rage", "rage=1/3 class=brawler"},
	} {
		sys := commandstest.Systems[i]
		x := commandstest.MemoryTable(t, sys).Do("alice: /sheet create name:Ilsa stats:" + c.stats)
		inBoth := func(lines ...string) {
			for _, x.Place.Channel = range []store.ID{2, 3} {
				x.Do(lines...)
			}
		}
		inBoth("admin: /setup system system:"+string(sys.ID), "gm: /combat open", "alice: /join", "gm: /gm damage target:Ilsa amount:1 pool:"+c.pool)
		inBoth("gm: /combat end wounds:keep")
		if got := x.Stored(sys, "Ilsa").Stats.Text(sys.Fields); got != c.want {
			t.Errorf("%s: got %s, want %s", sys.ID, got, c.want)
		}
	}
}

func TestTheGMsCopyOfASheetWritesNothingBack(t *testing.T) {
	commandstest.MemoryTable(t, commandstest.Systems[0]).Do("alice: /sheet create name:Ilsa stats:hp=40", "alice: /combat open", "alice: /join",
		"alice: /gm add character:Ilsa name:Double stats:hp+=5", "alice: /gm damage target:Ilsa,Double amount:4").Want("Double hp 41").
		Do("alice: /combat end wounds:keep", "alice: /sheet show character:Ilsa").Says("hp 36/40")
}

func TestAHealedDerivedPoolFollowsItsDefaultAgain(t *testing.T) {
	commandstest.MemoryTable(t, commandstest.Systems[2]).Do(`alice: /sheet create name:Ilsa stats:"armor=2 durability=5/20"`, "gm: /combat open", "alice: /join",
		"gm: /combat end wounds:heal", "alice: /sheet set character:Ilsa stats:armor+=1").Says("durability 30")
}

func TestAFightWithNoBaselineLeavesItsOwnWounds(t *testing.T) {
	sys := commandstest.Systems[0]
	x := commandstest.MemoryTable(t, sys).Do("alice: /sheet create name:Ilsa stats:hp=30/40", "gm: /combat open", "alice: /join", "gm: /gm damage target:Ilsa amount:4")
	f := x.Fight()
	f.State.Combatants[0].Entered = nil
	out, err := play.Resolve(sys, f.Encounter, f.Table.GM, actions.End{KeepWounds: true}, x.Dice, x.Now)
	commandstest.Must(t, err)
	for most, want := range map[int]string{40: "26/40", 50: "26/50", 20: "20"} {
		character, _ := sys.Amend(sheet.Sheet{Stats: sheet.Stats{sheet.HP: sheet.Full(most)}}, out.Resolution.Sheets[0])
		if got := character.Stats[sheet.HP].String(); got != want {
			t.Errorf("a sheet of %d is left at %s, want %s", most, got, want)
		}
	}
}
