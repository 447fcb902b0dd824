package commands_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// checkCover holds any random fight to this: a secret combatant is never asked, and is awaited only to spring
// its side's ambush, or if nobody in plain sight has turns.
func (r *randomFight) checkCover(f *rules.Fight) {
	inSight := func(c *state.Combatant) bool { return !c.Secret && c.Able() && !c.Is("unaware") }
	for _, c := range f.Awaited() {
		switch {
		case !c.Secret:
		case f.State.Question != nil || f.Declaring() && c.Side != f.State.Springing:
			r.T.Fatalf("the secret %s is asked to answer or to declare", c)
		case c.Side != f.State.Springing && !f.Table.Paused && !play.WaitsForGM(f) && slices.ContainsFunc(f.State.Combatants, inSight):
			r.T.Fatalf("the table waits for the secret %s", c)
		}
	}
}

// checkUntold holds it to this: no answer to the GM leaves anything untold, and nobody else is told.
func (r *randomFight) checkUntold(f *rules.Fight, byPlayer bool, resp msg.Response) {
	answered := !resp.Refused && (resp.Reply != nil || resp.Post != nil)
	if byPlayer && resp.Whisper != nil {
		r.T.Fatalf("a player is told:\n%s", commandstest.Visible(resp.Whisper))
	} else if untold := f.UntoldTo(f.Table.GM); !byPlayer && answered && untold != nil {
		r.T.Fatalf("the GM has not been told of %v", untold)
	}
}

// evenDice show one face for each kind of die throughout a line, so that a secret initiative roll shifts no other.
// Where sides roll in place of combatants there is no such roll, and they vary, as a tie is rolled again.
type evenDice struct {
	share float64
	vary  bool
}

func (d *evenDice) Roll(sides int) dice.Die {
	if d.vary {
		_, d.share = math.Modf(d.share + math.Phi)
	}
	return dice.Die{Face: 1 + int(d.share*float64(sides))}
}

// reachesSecrets matches the lines with which a GM would give the secret ones something to do, or someone to fight.
var reachesSecrets = regexp.MustCompile(`(as|target|ambush):"?(foes|..\*)|rivals|secret:|/gm (change|dice|control)|/combat (undo|redo|pause)|/map (place|delete)`)

// TestPlayersCannotTellAFightWithSecretsFromOneWithout plays one random fight at two tables. At one, the GM also
// adds, changes and removes secret foes with the names of those in sight. All that players are shown must be the same.
func TestPlayersCannotTellAFightWithSecretsFromOneWithout(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		for seed := range uint64(*fights) {
			t.Run(fmt.Sprint(sys.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				playWithAndWithoutSecrets(t, sys, seed)
			})
		}
	}
}

func playWithAndWithoutSecrets(t *testing.T, sys *rules.System, seed uint64) {
	m, source := &monkey{Rand: rand.New(rand.NewPCG(seed, 1)), sys: sys}, &evenDice{vary: sys.ID == "tar"}
	seat := func() *commandstest.Table {
		x := commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed)
		x.Dice = source
		x.Restart()
		return x
	}
	with, without := seat(), seat()
	var lines []string
	do := func(line string) {
		line = viaDo(sys, line)
		share := 0.1 + 0.7*m.Float64()
		shown := func(x *commandstest.Table) string { source.share = share; return x.Shown(line) }
		lines = append(lines, line)
		if got, want := shown(with), shown(without); got != want {
			t.Fatalf("after:\n%s\nplayers see:\n%s\nand with no secrets:\n%s", strings.Join(lines[max(0, len(lines)-20):], "\n"), got, want)
		}
	}
	keep := func(line string) {
		lines = append(lines, "(in secret) "+line)
		with.Do(line).Private()
	}
	creatures := lists.Only(sys.Foes, func(foe sheet.Character) bool { return !strings.Contains(foe.Stats, "object=1") })
	foe := fmt.Sprintf(`gm: /gm add character:"%s"`, oneOf(m, creatures...).Name)
	do("admin: /setup system system:" + string(sys.ID))
	do("gm: /combat open")
	do("gm: /combat rule name:pace value:" + []string{"turns", "together"}[seed%2])
	for _, player := range commandstest.Players {
		do(fmt.Sprintf(`%s: /join character:"%s"`, player, oneOf(m, sys.Heroes...).Name))
	}
	keep(foe + " secret:true")
	do(foe + " count:2")
	keep(foe + " secret:true count:2")
	if seed%4 >= 2 {
		do("gm: /tactics auto:true as:foes")
	}
	do("gm: /combat start")
	for range 120 {
		f := without.Fight()
		line := m.line(f)
		switch {
		case m.chance(2):
			do("gm: /gm damage amount:1000 target:\"" + commandstest.Listed(f.Members(state.Foes)) + `"`)
		case f.Decided() && !f.Declaring() && m.chance(30):
			do(foe)
		case m.chance(12) && !play.WaitsForGM(f): // or any command of the GM's may set the round going
			keep(m.secretLine(with.Fight(), foe))
		case m.chance(3):
			do(foe)
		case m.chance(50):
			line = m.legalDeed(f)
			if line != "" {
				do(line)
			}
		case !reachesSecrets.MatchString(line):
			do(line)
		}
	}
	do("alice: /combat log format:json")
}

// secretLine is something that a GM does about a secret combatant, short of giving it something to do.
func (m *monkey) secretLine(f *rules.Fight, add string) string {
	secret := slices.DeleteFunc(slices.Clone(f.State.Combatants), func(c *state.Combatant) bool { return !c.Secret })
	if len(secret) < 2 {
		return add + " secret:true"
	}
	return fmt.Sprintf(oneOf(m, `gm: /gm remove target:"%s"`, `gm: /orders defense:ask as:"%s"`, `gm: /say text:Hush as:"%s"`,
		`gm: /tactics rules:"if me below 1%%: attack nearest" auto:true as:"%s"`, `gm: /gm effect name:Blessed target:"%s"`), oneOf(m, secret...).Name)
}
