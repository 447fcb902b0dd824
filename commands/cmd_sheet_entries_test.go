package commands_test

import "testing"

func TestAnEntryThatIsReplacedOrDroppedIsHandedBack(t *testing.T) {
	const add = "alice: /sheet add character:Ilsa kind:weapon name:Axe stats:damage="
	x := memoryTable(t, systems[0]).do("alice: /sheet create name:Ilsa stats:hp=9", add+"1d12").omits("Taken off")
	x.do(add + "1d4").says("Taken off: weapon Axe: damage=1d12")
	x.do("alice: /sheet drop character:Ilsa name:a").says("Taken off: weapon Axe: damage=1d4")
}
