package commands_test

import (
	"fmt"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/play"
)

// standoff is a fight in which alice's is the only combatant that is not on auto, and a wall parts the sides.
func standoff(t testing.TB, sys *rules.System, pace string, perSide, side int) *commandstest.Table {
	t.Helper()
	return commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, 1).WithoutPictures().
		Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open",
			"gm: /combat rule name:pace value:"+pace, fmt.Sprintf("gm: /map create width:%d height:%[1]d", side), fmt.Sprintf("gm: /map paint cells:H1:H%d terrain:wall", side),
			fmt.Sprintf(`gm: /gm add character:"%s" name:Foe count:%d at:J1:N10`, sys.Foes[0].Name, perSide),
			fmt.Sprintf(`gm: /gm add character:"%s" name:Guard count:%d side:party at:A1:E10`, sys.Heroes[0].Name, perSide-1),
			fmt.Sprintf(`alice: /join character:"%s"`, sys.Heroes[0].Name), fmt.Sprintf(`gm: /gm change target:"%s" name:Aria`, sys.Heroes[0].Name),
			"gm: /map place target:Aria at:A12",
			"gm: /tactics auto:true as:foes", "gm: /tactics auto:true as:Guard*", "gm: /combat start")
}

var fifthEdition = commandstest.Systems[4]

func eachPace(t *testing.T, test func(t *testing.T, pace string)) {
	t.Helper()
	for _, pace := range []string{"turns", "together"} {
		t.Run(pace, func(t *testing.T) { test(t, pace) })
	}
}

func TestSomeoneWhoLosesEveryTurnIsNobodyToWaitFor(t *testing.T) {
	eachPace(t, func(t *testing.T, pace string) {
		for _, sys := range commandstest.Systems {
			standoff(t, sys, pace, 3, 14).Do("gm: /gm effect target:Aria name:Stasis stats:skip=1").WaitsForGMBy(2).Pings("gm")
		}
		for _, condition := range []string{"petrified", "paralyzed", "stunned", "unconscious"} {
			x := standoff(t, fifthEdition, pace, 3, 14).Do("gm: /gm effect target:Aria name:" + condition).WaitsForGMBy(2)
			x.Do("gm: [Play the round]").WaitsForGMBy(3)
			x.Do("gm: /gm clear target:Aria name:" + condition)
			if commandstest.Listed(x.Fight().Awaited()) != "Aria" {
				t.Errorf("no longer %s, Aria is not awaited", condition)
			}
		}
	})
}

func TestAStunThatRunsOutNeedsNoGM(t *testing.T) {
	eachPace(t, func(t *testing.T, pace string) {
		x := standoff(t, fifthEdition, pace, 3, 14).Do("gm: /gm effect target:Aria name:Stasis stats:skip=1 rounds:5")
		if f := x.Fight(); commandstest.Listed(f.Awaited()) != "Aria" || f.State.Round != 6 {
			t.Errorf("round %d waits for %s", f.State.Round, commandstest.Listed(f.Awaited()))
		}
	})
}

const longStun = "gm: /gm effect target:Aria name:Stasis stats:skip=1 rounds:100"

func TestALongCascadeGoesOnByItselfAndThenWaitsForTheGM(t *testing.T) {
	eachPace(t, func(t *testing.T, pace string) {
		x := standoff(t, fifthEdition, pace, 15, 14).Do("gm: /sheet create name:Bomber stats:hp=9")
		for i := range 30 { // areas count as much work, even when they are spent
			x.Do(fmt.Sprintf(`gm: /sheet add character:Bomber kind:ability name:"Blast %d" stats:"damage=1 burst=5 uses=0"`, i))
		}
		x.Do("gm: /gm add character:Bomber count:20 at:J11:N14", "gm: /tactics auto:true as:foes", longStun).Says("goes on in a moment").Restart()
		for x.Fight().Deadline() != 0 && !play.WaitsForGM(x.Fight()) {
			x.Wait(time.Second)
		}
		x.WaitsForGMBy(12).Pings("gm")
		stopped := x.Fight()
		if x.Do("gm: [Play the round]").Fight().State.Place == stopped.State.Place {
			t.Error("the GM's word played nothing")
		}
		if x.Fight().State.Round != stopped.State.Round {
			t.Error("a round of so many was played in one step")
		}
		for x.Fight().State.Round == stopped.State.Round {
			x.Now = x.Now.Add(time.Second)
			if !x.Tick() {
				t.Fatal("after the GM's word, the round does not go on to its end")
			}
		}
	})
}

func BenchmarkCascade(b *testing.B) {
	for _, sys := range commandstest.Systems {
		for _, perSide := range []int{5, 50} {
			b.Run(fmt.Sprint(sys.ID, "/", 2*perSide), func(b *testing.B) {
				x := standoff(b, sys, "together", perSide, 52)
				for b.Loop() {
					began := cpuTime(b)
					x.Do(longStun)
					b.ReportMetric(float64((cpuTime(b) - began).Milliseconds()), "cpu-ms")
					b.ReportMetric(float64(x.Fight().State.Round), "rounds")
					x.Do("gm: /combat undo")
				}
			})
		}
	}
}

// BenchmarkCascadeOfCasters has the dearest deeds: areas are aimed, and paths go round a wall.
func BenchmarkCascadeOfCasters(b *testing.B) {
	for _, perSide := range []int{5, 50} {
		b.Run(fmt.Sprint(2*perSide), func(b *testing.B) {
			x := commandstest.NewTable(b).Do("admin: /setup system system:5e", "gm: /combat open", "gm: /combat rule name:pace value:together",
				"gm: /map create width:52 height:52", "gm: /map paint cells:H12:H50 terrain:wall",
				fmt.Sprintf("gm: /gm add character:Wizard name:Foe count:%d at:J1:N10 stats:hp=5000", perSide),
				fmt.Sprintf("gm: /gm add character:Wizard name:Guard count:%d side:party at:A1:E10 stats:hp=5000", perSide-1),
				"alice: /join character:Rogue", "gm: /gm change target:Rogue name:Aria", "gm: /map place target:Aria at:A52",
				"gm: /tactics auto:true as:foes", "gm: /tactics auto:true as:Guard*", "gm: /combat start")
			for b.Loop() {
				began := cpuTime(b)
				x.Do(longStun)
				b.ReportMetric(float64((cpuTime(b) - began).Milliseconds()), "cpu-ms")
				x.Do("gm: /combat undo")
			}
		})
	}
}
