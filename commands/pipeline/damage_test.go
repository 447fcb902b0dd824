package pipeline_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestADamagedFightCanBeReplacedAndHarmsNoOther(t *testing.T) {
	x := commandstest.Skirmish(t).In(3, 2).Do("gm: /combat open").Damage("alice: /join character:Mage")
	_ = x.Fails(x.Request("alice: /status"), "/combat open")
	x.Do("alice: /sheet list", "alice: /help", "gm: /combat open", "alice: /join character:Mage")
	x.In(2, 0).Do("alice: /wait")
}

func TestDamagedSettingsCanBeReplaced(t *testing.T) {
	x := commandstest.NewTable(t).Damage("admin: /setup system system:tar scope:server")
	_ = x.Fails(x.Request("gm: /combat open"), "scope:server")
	x.Do("alice: /help", "alice: /roll dice:d6", "admin: /setup system system:tar scope:server", "gm: /combat open")
}

func TestADamagedSheetIsNamedAndCanBeDeleted(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Aria stats:hp=30").Damage("alice: /sheet create name:bram stats:hp=30")
	x.Do("alice: /sheet list").Says("Aria\nbram *(damaged)*").Do("alice: /sheet export").Says("Left out", "bram", `"Aria"`)
	x.Refuse("alice: /sheet show character:bram", "/sheet delete").Refuse("alice: /sheet set character:bram", "damaged")
	x.Do("alice: /sheet delete character:bram").Omits("import").Do("alice: /sheet list").Omits("bram")
}
