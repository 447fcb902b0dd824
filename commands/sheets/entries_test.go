package sheets_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestAnEntryThatAnotherKindReplacesIsHandedBack(t *testing.T) {
	x := commandstest.MemoryTable(t, commandstest.Systems[0]).Do("alice: /sheet create name:Ilsa stats:hp=9", "alice: /sheet add character:Ilsa kind:weapon name:Axe stats:damage=1d12")
	x.Omits("In place").Do("alice: /sheet add character:Ilsa kind:goods name:axe").Says("In place of weapon Axe: damage=1d12")
}
