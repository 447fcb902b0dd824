package examples_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

func dungeon(t *testing.T, weapon string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, load(t, "dungeon-world")).Hero("Aria", "str=1 die=d10 base=10 level=2", weapon).Hero("Bram", "hp=3")
	return table.Foe("Orc", "hp=20 armor=2").Foe("Imp", "").Start("")
}

const blade = "weapon Blade: piercing=1"

func TestDungeonWorldMelee(t *testing.T) {
	table := dungeon(t, blade).Want("Aria hp 20")
	table.Fork().Do("Aria", "attack target:Orc", 3, 3, 10, 4).Want("Orc hp 11", "Aria hp 16")
	table.Fork().Do("Aria", "attack target:Orc", 2, 3, 4).Want("Orc hp 20", "Aria hp 16", "Aria xp 1")
	table.Fork().GM(actions.AddEffect{Target: "Orc", Name: "defenseless"}).Do("Aria", "attack target:Orc", 5).Want("Orc hp 16")
	table.Fork().GM(actions.AddEffect{Target: "Aria", Name: "weak"}).Do("Aria", "attack target:Orc", 3, 3, 4).Want("Aria xp 1")
	table.Do("Aria", "attack target:Orc", 4, 5).Want("asking Aria")
	table.Fork().Do("Aria", "decline", 5).Want("Orc hp 16", "Aria hp 20")
	table.Do("Aria", "press", 5, 6, 2).Want("Orc hp 10", "Aria hp 18")
}

func TestDungeonWorldVolley(t *testing.T) {
	table := dungeon(t, "weapon Bow: range=9")
	table.Fork().Do("Aria", "attack target:Orc", 5, 5, 6).Want("Orc hp 16")
	table.Fork().GM(actions.AddEffect{Target: "Orc", Name: "cover"}).Do("Aria", "attack target:Orc", 5, 5, 6).Want("Orc hp 17")
	table.Do("Aria", "attack target:Orc", 4, 4)
	table.Fork().Do("Aria", "weak-shot", 6, 1).Want("Orc hp 17", "Aria ammo 3")
	table.Fork().Do("Aria", "into-danger", 6).Want("Orc hp 16", "says tight spot")
	table.Do("Aria", "spend-ammo", 6).Want("Orc hp 16", "Aria ammo 2")
}

func TestDungeonWorldOnlyHeroesRoll(t *testing.T) {
	table := dungeon(t, blade).Do("Aria", "wait").Do("Bram", "wait")
	table.Fork().Do("Orc", "attack target:Aria", 5, 5).Want("says Aria: defies danger", "Aria hp 20")
	table.Fork().Do("Orc", "attack target:Aria", 4, 4, 6).Want("Aria hp 17")
	table.Do("Orc", "attack target:Aria", 1, 1, 3).Want("Aria hp 17").Do("Imp", "attack target:Aria", 1, 1, 5).Want("Aria hp 14")
}

func TestDungeonWorldDefend(t *testing.T) {
	table := dungeon(t, blade).Do("Aria", "defend target:Bram", 5, 5).Do("Bram", "wait").Do("Orc", "attack target:Bram", 1, 1, 6).Want("asking Aria")
	table.Do("Aria", "step-in").Do("Aria", "halve-it").Want("Aria hp 17", "Bram hp 3", "asking Aria")
	table.Fork().Do("Aria", "open-them-up").Want("says Aria chooses: Bram.", "asking nobody")
	table.Do("Aria", "strike-back").Want("Orc hp 18", "asking nobody")
}

func TestDungeonWorldAid(t *testing.T) {
	dungeon(t, blade).Do("Bram", "aid target:Aria", 4, 4).Do("Aria", "attack target:Orc", 4, 4).Want("says + 1 forward", "asking Aria")
}

func TestDungeonWorldLastBreath(t *testing.T) {
	table := dungeon(t, blade)
	table.Fork().GM(damage("Bram", "3", ""), 3, 3).Want("Bram is dead")
	table.Fork().GM(damage("Bram", "3", ""), 5, 5).Want("Bram is stable").GM(damage("Bram", "1", ""), 1, 1).Want("Bram is dead", "Bram is not stable")
	table.Fork().Order("Bram", state.Auto).GM(damage("Bram", "3", ""), 4, 4).Want("Bram is stable")
	table.GM(damage("Bram", "3", ""), 4, 4).Want("asking Bram").Do("Bram", "die").Want("Bram is dead")
}
