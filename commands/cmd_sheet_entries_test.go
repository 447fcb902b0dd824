package commands_test

import "testing"

func TestAnEntryThatAnotherKindReplacesIsHandedBack(t *testing.T) {
	x := memoryTable(t, systems[0]).do("alice: /sheet create name:Ilsa stats:hp=9", "alice: /sheet add character:Ilsa kind:weapon name:Axe stats:damage=1d12")
	x.omits("In place").do("alice: /sheet add character:Ilsa kind:goods name:axe").says("In place of weapon Axe: damage=1d12")
}
