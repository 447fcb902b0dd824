package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules"
)

// fullShelf is a file of all the sheets that a member may keep, each with a long name and some entries.
func fullShelf() []byte {
	file := []byte("Character,Player,STR,DEX,HP,Max HP,Weapon,Damage,Entries\n")
	for i := range rules.MaxSheets {
		file = fmt.Appendf(file, "Héro %027d,Sam,3,4,12,30,Sabre,1d8+1,\"gear Cloak: dc=1\nitem Potion: heal=2d4\"\n", i)
	}
	return file
}

func TestAFullShelfIsImportedListedAndExported(t *testing.T) {
	x := tarTable(t)
	x.file = fullShelf()
	if shown := x.do("alice: /sheet import file:1").last.Reply.Embeds[0].Description; !strings.Contains(shown, "“Player”") {
		t.Errorf("the column passed over is not in view: %.200s", shown)
	}
	x.file = x.do("alice: /sheet export").last.Reply.Files[0].Data
	x.do("bob: /sheet import file:1", "bob: /sheet list").says("0999")
}

func BenchmarkFullShelf(b *testing.B) {
	x := newTable(b).do("admin: /setup system system:tar")
	x.file = fullShelf()
	for _, command := range []string{"import file:1", "list", "export", "export format:csv", `show character:"hero 000000000000000000000000999"`} {
		b.Run(command, func(b *testing.B) {
			for b.Loop() {
				x.do("alice: /sheet " + command)
			}
		})
	}
	b.Run("suggestions", func(b *testing.B) {
		for b.Loop() {
			x.suggests("alice: /sheet show character:hero", fmt.Sprintf("Héro %027d", 0))
		}
	})
}
