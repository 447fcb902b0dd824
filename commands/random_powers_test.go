package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/sheet"
)

// randomPowers use every shared field between them. STAT stands for one of the game's numbers, and FOE for a built-in.
var randomPowers = []struct{ kind, stats string }{
	{"spell", "damage=1d6 burst=1 range=4 save=STAT/12 half=1"},
	{"ability", "damage=1d4 cone=3 cooldown=2"},
	{"ability", "heal=1d4 uses=3 rest=short spent=1"},
	{"spell", "line=4 effect=Burning tick=1d4 rounds=2"},
	{"ability", "targets=3 range=5 effect=Dazed skip=1 rounds=1 save=STAT/10"},
	{"item", "heal=1d4 regen=1 burst=1 rounds=2 uses=3 STAT=1"},
	{"ability", "clears=Burning range=5"},
	{"spell", "summon=FOE rounds=2"},
	{"ability", "summon=alice rounds=1 cooldown=3"},
	{"weapon", "damage=1d4 effect=Burning tick=1 skip=1 rounds=1 save=STAT/12"},
}

func powersFor(sys *rules.System) (entries []string) {
	if spec, err := sys.EntrySpec(string(sheet.Ability)); err != nil || !spec.Powered() {
		return nil
	}
	stat := sys.Fields[slices.IndexFunc(sys.Fields, func(f sheet.Field) bool { return f.Kind == sheet.Number && !f.Optional })].Name
	words := strings.NewReplacer("STAT", string(stat), "FOE", sys.Foes[0].Name)
	for i, power := range randomPowers {
		entries = append(entries, fmt.Sprintf(`kind:%s name:Power%c stats:"%s"`, power.kind, 'A'+i, words.Replace(power.stats)))
	}
	return entries
}

// empower deals the powers out among the players' sheets, each before its player joins.
func (m *monkey) empower(opening []string) (lines []string) {
	powers := powersFor(m.sys)
	for _, line := range opening {
		for i, power := range powers {
			if player := commandstest.Players[i%len(commandstest.Players)]; line == player+": /join" {
				lines = append(lines, fmt.Sprintf("%s: /sheet add character:%[1]s %s", player, power))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestRandomPlayUsesEveryFieldOfPowers(t *testing.T) {
	for _, f := range sheet.PowerFields {
		if !strings.Contains(fmt.Sprint(randomPowers), " "+string(f.Name)+"=") {
			t.Errorf("no power of random play has %s", f.Name)
		}
	}
	for _, sys := range commandstest.Systems {
		x := commandstest.NewTable(t).Do("admin: /setup system system:"+string(sys.ID), "alice: /sheet create name:alice template:\""+sys.Heroes[0].Name+`"`)
		for _, power := range powersFor(sys) {
			x.Do("alice: /sheet add character:alice " + power)
		}
	}
}
