package commands_test

import "testing"

func TestAThreadTakesSettingsFromItsChannelThenTheServer(t *testing.T) {
	x := newTable(t).refuse("gm: /combat open", "/setup system").refuse("alice: /sheet list", "/setup system")
	x.do("admin: /setup system system:xel", "admin: /setup timers turn:12h", "admin: /setup rule name:foe-health value:exact",
		"admin: /setup timers turn:2d defense:6h scope:server", "admin: /setup rule name:unarmed value:1d2 scope:server",
		"admin: /setup system system:tar scope:server").says("its own setting keeps it")

	x.in(9, 2).do("admin: /setup show").says("Xel", "turn 12h, defense 6h", "foe-health exact", "unarmed 1d2")
	x.do("admin: /setup timers turn:off", "gm: /combat open", "gm: /status").says("Xel", "turn off, defense 6h", "foe-health exact")
	x.in(2, 0).refuse("gm: /status", "no fight").do("admin: /setup show").says("turn 12h")
	x.in(3, 0).do("admin: /setup show").says("TAR", "turn 2d", "foe-health words", "unarmed 1d2")
	x.place.Guild++
	x.refuse("gm: /combat open", "/setup system")
}

func TestAFightKeepsItsGameAndItsRules(t *testing.T) {
	x := skirmish(t).do("admin: /setup system system:xel", "admin: /setup rule name:foe-health value:exact")
	x.do("cara: /sheet create name:Late stats:dex=2").says("TAR").do("alice: /status").says("foe-health words")
	x.refuse("alice: /stance kind:defensive", "TAR has no stance")
	x.suggests("gm: /combat rule name:", "failed-cast").suggests("admin: /setup rule name:", "reroll")
	x.do("gm: /combat end wounds:heal", "cara: /sheet list").omits("Late").do("gm: /combat open").says("Xel")
}

func TestARuleMustBeTheGamesOwnUnlessForAWholeServer(t *testing.T) {
	x := newTable(t).suggests("admin: /setup rule name:good", "good-defense").do("admin: /setup system system:tar")
	x.refuse("admin: /setup rule name:reroll value:off", "failed-cast").refuse("admin: /setup rule name:failed value:maybe", "refund")
	x.suggests("admin: /setup rule name:good").suggests("admin: /setup rule scope:server name:good value:", "controls", "blocks")
	x.do("admin: /setup rule name:REROLL value:off scope:server", "admin: /setup system system:xceptional", "admin: /setup show").says("reroll off")
}

func TestBadTimersAreRefused(t *testing.T) {
	newTable(t).refuse("admin: /setup timers turn:1s", "2s").refuse("admin: /setup timers defense:soon", "24h").
		refuse("admin: /setup timers timezone:Mars/Base", "Europe/Berlin").do("admin: /setup timers").private().says("turn off")
}

func TestWhatTheGameLacksIsRefusedByName(t *testing.T) {
	skirmish(t).refuse(`alice: /attack target:"Goblin 1" hit:head`, "hit").refuse("alice: /dodge", "TAR has no dodge").
		refuse("alice: /orders lose:rage", "lose").refuse("gm: /gm award", "TAR has no award")
}
