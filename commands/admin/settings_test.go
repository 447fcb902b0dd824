package admin_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestAThreadTakesSettingsFromItsChannelThenTheServer(t *testing.T) {
	x := commandstest.NewTable(t).Refuse("gm: /combat open", "/setup system").Refuse("alice: /sheet list", "/setup system")
	x.Do("admin: /setup system system:xel", "admin: /setup timers turn:12h", "admin: /setup rule name:foe-health value:exact",
		"admin: /setup timers turn:2d defense:6h scope:server", "admin: /setup rule name:unarmed value:1d2 scope:server",
		"admin: /setup system system:tar scope:server").Says("its own setting keeps it")

	x.In(9, 2).Do("admin: /setup show").Says("Xel", "turn 12h, defense 6h", "foe-health exact", "unarmed 1d2")
	x.Do("admin: /setup timers turn:off", "gm: /combat open", "gm: /status").Says("Xel", "turn off, defense 6h", "foe-health exact")
	x.In(2, 0).Refuse("gm: /status", "no fight").Do("admin: /setup show").Says("turn 12h")
	x.In(3, 0).Do("admin: /setup show").Says("TAR", "turn 2d", "foe-health words", "unarmed 1d2")
	x.Place.Guild++
	x.Refuse("gm: /combat open", "/setup system")
}

func TestAFightKeepsItsGameAndItsRules(t *testing.T) {
	x := commandstest.Skirmish(t).Do("admin: /setup system system:xel", "admin: /setup rule name:foe-health value:exact")
	x.Do("cara: /sheet create name:Late stats:dex=2").Says("TAR").Do("alice: /status").Says("foe-health words")
	x.Refuse("alice: /stance kind:defensive", "TAR has no stance")
	x.Suggests("gm: /combat rule name:", "failed-cast").Suggests("admin: /setup rule name:", "reroll")
	x.Do("gm: /combat end wounds:heal", "cara: /sheet list").Omits("Late").Do("gm: /combat open").Says("Xel")
}

func TestARuleMustBeTheGamesOwnUnlessForAWholeServer(t *testing.T) {
	x := commandstest.NewTable(t).Suggests("admin: /setup rule name:good", "good-defense").Do("admin: /setup system system:tar")
	x.Refuse("admin: /setup rule name:reroll value:off", "failed-cast").Refuse("admin: /setup rule name:failed value:maybe", "refund")
	x.Suggests("admin: /setup rule name:good").Suggests("admin: /setup rule scope:server name:good value:", "controls", "blocks")
	x.Do("admin: /setup rule name:REROLL value:off scope:server", "admin: /setup system system:xceptional", "admin: /setup show").Says("reroll off")
}

func TestBadTimersAreRefused(t *testing.T) {
	commandstest.NewTable(t).Refuse("admin: /setup timers turn:1s", "2s").Refuse("admin: /setup timers defense:soon", "24h").
		Refuse("admin: /setup timers timezone:Mars/Base", "Europe/Berlin").Do("admin: /setup timers").Private().Says("turn off")
}

func TestWhatTheGameLacksIsRefusedByName(t *testing.T) {
	commandstest.Skirmish(t).Refuse(`alice: /attack target:"Goblin 1" hit:head`, "hit").Refuse("alice: /dodge", "TAR has no dodge").
		Refuse("alice: /orders lose:rage", "lose").Refuse("gm: /gm award", "TAR has no award")
}
