package sheets_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

const (
	stalkerTop = "Mire Stalker\nLarge plant, unaligned\nArmor Class 13\nHit Points 52\nSpeed 20 ft.\nSTR DEX CON INT WIS CHA\n17 8 14 3 10 5\nPeat Memory. It recalls.\n"
	stalkerEnd = "Actions\nClaw. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage."
)

func TestAPastedBlockIsSavedAndPlays(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e")
	x.Form("gm: /sheet paste")(msg.Options{"block": stalkerTop, "more": stalkerEnd}).Says("hp 52", "5 to hit", "Peat Memory")
	x.Do("gm: /combat open", `gm: /gm add character:"Mire Stalker" name:Stalker`).Want("Stalker hp 52")
}

func TestAFullBoxIsNotTakenAsTheWhole(t *testing.T) {
	const box = 4000
	cutAt := strings.Index(stalkerEnd, "shing")
	lore := "Old Tale. " + strings.Repeat("x", box-len(stalkerTop)-cutAt-len("Old Tale. .\n")) + ".\n"
	full := stalkerTop + lore + stalkerEnd[:cutAt]
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e")
	x.Form("gm: /sheet paste")(msg.Options{"block": full}).Says("🚫", "first box is full")
	x.Form("gm: /sheet paste")(msg.Options{"block": stalkerTop, "more": strings.Repeat("x", box)}).Says("🚫", "second box is full")
	x.Do("gm: /sheet list").Omits("Mire")
	x.Form("gm: /sheet paste")(msg.Options{"block": full, "more": stalkerEnd[cutAt:]}).Says("slashing", "Check that nothing is missing")
	x.Form("gm: /sheet paste")(msg.Options{"block": full, "more": stalkerEnd}).Says("slashing").Omits("Check that", "Claw (2)")
}

func TestWhatIsNoStatBlockIsHandedBack(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e")
	x.Form("gm: /sheet paste")(msg.Options{"block": "A letter home."}).Says("🚫", "no stat block", "A letter home")
	x.Handle(x.Do("admin: /setup system system:xel").Request("gm: /sheet paste"))
	x.Says("no stat blocks")
}
