package commands_test

import (
	"bytes"
	"context"
	"testing"

	"riposte/store"
)

// damage flips a bit in every record that the lines write.
func (x *table) damage(lines ...string) *table {
	x.t.Helper()
	records := func() map[string][]byte {
		all := map[string][]byte{}
		must(x.t, x.backend.Snapshot(context.Background(), func(row store.Row) error {
			all[string(row.Key)] = bytes.Clone(row.Value)
			return nil
		}))
		return all
	}
	before := records()
	x.do(lines...)
	var batch store.Batch
	for key, value := range records() {
		if !bytes.Equal(before[key], value) {
			value[len(value)-1] ^= 1
			batch.Writes = append(batch.Writes, store.Row{Key: []byte(key), Value: value})
		}
	}
	must(x.t, x.backend.Commit(context.Background(), batch))
	x.restart()
	return x
}

func TestADamagedFightCanBeReplacedAndHarmsNoOther(t *testing.T) {
	x := skirmish(t).in(3, 2).do("gm: /combat open").damage("alice: /join character:Mage")
	_ = x.fails(x.request("alice: /status"), "/combat open")
	x.do("alice: /sheet list", "alice: /help", "gm: /combat open", "alice: /join character:Mage")
	x.in(2, 0).do("alice: /wait")
}

func TestDamagedSettingsCanBeReplaced(t *testing.T) {
	x := newTable(t).damage("admin: /setup system system:tar scope:server")
	_ = x.fails(x.request("gm: /combat open"), "scope:server")
	x.do("alice: /help", "alice: /roll dice:d6", "admin: /setup system system:tar scope:server", "gm: /combat open")
}

func TestADamagedSheetIsNamedAndCanBeDeleted(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Aria stats:hp=30").damage("alice: /sheet create name:bram stats:hp=30")
	x.do("alice: /sheet list").says("Aria\nbram *(damaged)*").do("alice: /sheet export").says("Left out", "bram", `"Aria"`)
	x.refuse("alice: /sheet show character:bram", "/sheet delete").refuse("alice: /sheet set character:bram", "damaged")
	x.do("alice: /sheet delete character:bram").omits("import").do("alice: /sheet list").omits("bram")
}
