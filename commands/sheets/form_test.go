package sheets_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

func TestAFormOfTheFirstReleaseIsTakenThoughItsGameHasMoreFields(t *testing.T) {
	const shown = "hp=40 actions=2 reflex=0 agi=10 strength=0 strike=0 dodge=0 parry=0 ar=0 deflection=0 soak=0 move=6 helm=0"
	x := commandstest.NewTable(t).Do("admin: /setup system system:xel", "alice: /sheet create name:Ilsa stats:hp=40")
	submit := func(stats string) *commandstest.Table {
		req := x.Request("alice: /status")
		req.Kind, req.Name, req.Options = msg.Submit, fmt.Sprintf("%x xel Ilsa", crc32.ChecksumIEEE([]byte(shown+"\n"))), msg.Options{"stats": stats}
		x.Handle(req)
		return x
	}
	x.Do("alice: /sheet set character:Ilsa stats:casting=3")
	submit("hp=33").Says("has changed")
	x.Do("alice: /sheet set character:Ilsa stats:casting=default")
	submit("hp=33").Omits("🚫").Says("hp 33")
}
