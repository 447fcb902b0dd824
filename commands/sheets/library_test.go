package sheets_test

import (
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
)

func withIlsa(t *testing.T, stats string) *commandstest.Table {
	t.Helper()
	return commandstest.NewTable(t).Do("admin: /setup system system:5e", `alice: /sheet create name:Ilsa stats:"`+stats+`"`)
}

func adding(kind, name string) string {
	return "alice: /sheet add character:Ilsa kind:" + kind + ` name:"` + name + `"`
}

func TestASpellAndItsNamesakeAreBothKept(t *testing.T) {
	for _, order := range [][]string{{"gear", "spell"}, {"spell", "gear"}, {"spellbook", "gear", "spell", "gear"}} {
		x := withIlsa(t, "class=cleric level=3")
		for _, kind := range order {
			x.Do(adding(kind, "Shield")).Omits("In place")
		}
		x.Says("ac 12", "spell Shield", "gear Shield (gear)")
		x.Form("alice: /sheet set character:Ilsa")(msg.Options{}).Says("ac 12", "spell Shield")
	}
	x := withIlsa(t, "class=wizard level=3 race=elf").Do(adding("spell", "Darkvision")).Says("spell Darkvision", "Darkvision (trait)")
	x.Do("gm: /combat open", "alice: /join character:Ilsa")
	if got := x.Fight().Int(x.Who("Ilsa"), "darkvision"); got != 60 {
		t.Errorf("an elf who knows Darkvision sees %d feet", got)
	}
}

func TestANameIsFoundUnderAnotherKindOrAHeading(t *testing.T) {
	x := withIlsa(t, "class=fighter level=3")
	x.Do(adding("ability", "Agonizing Blast")).Says("traits: Agonizing Blast").Omits("kept as text")
	x.Do(adding("trait", "Fighting Style: Archery")).Says("abilities: Archery").Omits("kept as text")
	x.Do(adding("weapon", "Club, Grappler")).Says("abilities: Archery, Grappler")
	x.Do(adding("goods", "Dagger")).Says("goods Dagger")
	x.Refuse(`alice: /sheet drop character:Ilsa name:"Second Wind"`, "comes with Ilsa's stats")
}

func TestWhatIsKeptAsTextIsNamedAsNotPlayed(t *testing.T) {
	x := withIlsa(t, "class=warlock level=3").Do(adding("spell", "Hex")).Says("kept as text", "not played: Hex")
	x.Form("alice: /sheet set character:Ilsa")(msg.Options{}).Says("not played: Hex")
	x.Do("alice: /sheet add character:Ilsa kind:spell name:Hex stats:damage=1d6").Omits("not played")
	x.Do(adding("trait", "Sneak Attack")).Omits("kept as text", "not played")
}

func TestPreparingASpellSaysSo(t *testing.T) {
	x := withIlsa(t, "class=wizard level=3").Do(adding("spellbook", "Sleep, Firebal")).Says("The nearest is Fireball")
	x.Do(adding("spell", "Sleep")).Says("Sleep is prepared.").Do(adding("spellbook", "Sleep")).Says("Sleep is no longer prepared.")
}

func TestASpellThatIsNotPreparedIsRefusedAsSuch(t *testing.T) {
	x := withIlsa(t, "class=wizard level=3").Do(adding("spellbook", "Sleep"), adding("spell", "Command, Fire Bolt"))
	x.Do("gm: /combat open", "alice: /join character:Ilsa", "gm: /gm add character:Goblin", `gm: /gm dice faces:"20 1"`, "gm: /combat start")
	x.Refuse("alice: /cast spell:Sleep target:Goblin", "Ilsa has not prepared Sleep")
}

func TestAChoiceIsSuggestedAndLeadsTheMenu(t *testing.T) {
	x := withIlsa(t, "class=paladin level=3").Do(adding("spell", "Command, Longsword"))
	x.Do("gm: /combat open", "alice: /join character:Ilsa", "gm: /gm add character:Goblin", `gm: /gm dice faces:"20 1"`, "gm: /combat start")
	x.Suggests("alice: /cast spell:Command choice:", "Grovel", "Halt").Suggests("alice: /attack with:Longsword choice:tw", "two hands")
	x.Suggests("alice: /attack add:", "Divine Smite").Suggests(`alice: /use what:"Lay on Hands" choice:`, "heal", "cure")
	x.Do("alice: [Cast]")
	if first := x.Menus[len(x.Menus)-1].Options[0].Label; first != "choice: Grovel" {
		t.Errorf("the menu of options begins with %q", first)
	}
}
