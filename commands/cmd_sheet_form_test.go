package commands_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"riposte/commands"
)

func TestAFormOfTheFirstReleaseIsTakenThoughItsGameHasMoreFields(t *testing.T) {
	const shown = "hp=40 actions=2 reflex=0 agi=10 strength=0 strike=0 dodge=0 parry=0 ar=0 deflection=0 soak=0 move=6 helm=0"
	x := newTable(t).do("admin: /setup system system:xel", "alice: /sheet create name:Ilsa stats:hp=40")
	submit := func(stats string) *table {
		req := x.request("alice: /status")
		req.Kind, req.Name, req.Options = commands.Submit, fmt.Sprintf("%x xel Ilsa", crc32.ChecksumIEEE([]byte(shown+"\n"))), commands.Options{"stats": stats}
		x.handle(req)
		return x
	}
	x.do("alice: /sheet set character:Ilsa stats:casting=3")
	submit("hp=33").says("has changed")
	x.do("alice: /sheet set character:Ilsa stats:casting=default")
	submit("hp=33").omits("🚫").says("hp 33")
}
