package sheets_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/state"
)

// fullCollection is a file of all the sheets that a member may keep, each with a long name and some entries.
func fullCollection() []byte {
	file := []byte("Character,Player,STR,DEX,HP,Max HP,Weapon,Damage,Entries\n")
	for i := range state.MaxSheets {
		file = fmt.Appendf(file, "Héro %027d,Sam,3,4,12,30,Sabre,1d8+1,\"gear Cloak: dc=1\nitem Potion: heal=2d4\"\n", i)
	}
	return file
}

func TestAFullCollectionIsImportedListedAndExported(t *testing.T) {
	x := commandstest.TarTable(t)
	x.File = fullCollection()
	if shown := x.Do("alice: /sheet import file:1").Last.Reply.Embeds[0].Description; !strings.Contains(shown, "“Player”") {
		t.Errorf("the column passed over is not in view: %.200s", shown)
	}
	x.File = x.Do("alice: /sheet export").Last.Reply.Files[0].Data
	x.Do("bob: /sheet import file:1", "bob: /sheet list").Says("0999")
}

func BenchmarkFullCollection(b *testing.B) {
	x := commandstest.NewTable(b).Do("admin: /setup system system:tar")
	x.File = fullCollection()
	for _, command := range []string{"import file:1", "list", "export", "export format:csv", `show character:"hero 000000000000000000000000999"`} {
		b.Run(command, func(b *testing.B) {
			for b.Loop() {
				x.Do("alice: /sheet " + command)
			}
		})
	}
	b.Run("suggestions", func(b *testing.B) {
		for b.Loop() {
			x.Suggests("alice: /sheet show character:hero", fmt.Sprintf("Héro %027d", 0))
		}
	})
}
