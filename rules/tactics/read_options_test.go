package tactics_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games/fifth"
	"riposte/rules/rulestest"
)

func adventurer(t *testing.T, stats string, entries ...string) *rulestest.Table {
	return rulestest.New(t, fifth.Rulebook().System).Hero("Ilsa", stats, entries...).Foe("Ogre", "hp=500 ac=1").Start("", 20, 1)
}

func TestALineTakesAChoiceARiderAndAFlag(t *testing.T) {
	table := adventurer(t, `class="paladin 3, sorcerer 3, druid 2"`, "weapon Longsword", "spell Command", "spell Protection from Energy", "spell Fire Bolt", "trait Quickened Spell")
	for typed, want := range map[string]string{
		"cast command choice:halt on enemy":          "cast Command on enemy choice:Halt",
		"use wild shape choice:wolf":                 "use Wild Shape choice:Wolf",
		"attack choice:two hands with longsword":     "attack with Longsword choice:two hands",
		"attack add:divine smite slot:2":             "attack add:Divine Smite slot:2",
		"attack nonlethal:True":                      "attack nonlethal:true",
		"cast Fire Bolt choice:quick":                "cast Fire Bolt choice:Quickened Spell",
		`cast Protection choice:"COLD,quick"`:        `cast Protection From Energy choice:"cold, Quickened Spell"`,
		"if enemy below 50%: attack add:Divine Smit": "if enemy below 50%: attack add:Divine Smite",
	} {
		table.Apply("Ilsa", actions.SetTactics{Rules: typed})
		if got := table.System.TacticsLines(stored(table, "Ilsa")); len(got) != 1 || got[0] != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
	for typed, want := range map[string]string{
		"cast Protection choice:ice": "There is no choice for Protection",
		"cast Fire Bolt choice:ice":  "leaves nothing to choose",
		"cast Command choice:":       "Say what to choose",
		"attack add:Devine Smite":    "Did you mean Divine Smite?",
		"attack nonlethal:maybe":     "true, false",
		"attack bonus:3":             "takes no “bonus”",
	} {
		table.Deny("Ilsa", actions.SetTactics{Rules: typed}, want)
	}
}

func TestALinePlaysItsChoiceAndItsRider(t *testing.T) {
	auto(t, adventurer(t, "class=barbarian level=3 subclass=berserker"), "Ilsa", "use Rage choice:Frenzy").Want("Ilsa is Frenzied")
	auto(t, adventurer(t, "class=paladin level=5", "weapon Mace"), "Ilsa", "attack add:Divine Smite slot:2").Want("says adds Divine Smite", "Ilsa slots2 0", "Ilsa slots1 4")
}

func TestALineWithNoTargetPlaysAPowerThatIsForItsUser(t *testing.T) {
	auto(t, adventurer(t, "", "ability Fetid Cloud: uses=1"), "Ilsa", "use Fetid Cloud").Want("says uses Fetid Cloud")
}

func TestALineAimsATeleportAwayFromEnemiesOrAtItsTarget(t *testing.T) {
	table := rulestest.New(t, fifth.Rulebook().System).Hero("Ilsa", "class=wizard level=3 speed=0", "spell Misty Step").Foe("Ogre", "hp=500")
	table.GM(actions.CreateMap{Width: 12, Height: 1}).GM(actions.PlaceAt{Target: "Ilsa,Ogre", At: "E1,A1"}).Start("", 20, 1)
	auto(t, table, "Ilsa", "cast Misty Step; wait").Want("Ilsa at K1")
	auto(t, table, "Ilsa", "cast Misty Step on nearest; wait").Want("Ilsa at B1")
	auto(t, table.GM(actions.PlaceAt{Target: "Ilsa", At: "L1"}), "Ilsa", "cast Misty Step; wait").Want("Ilsa slots2 2")
}

func TestALineThatItsOptionsRuleOutIsPointedOut(t *testing.T) {
	table := adventurer(t, `class="wizard 3, druid 2"`, "weapon Dagger", "spell Magic Missile")
	for typed, want := range map[string]string{
		"wait; attack add:Divine Smite":    "says line 2 would be passed over. Ilsa has nothing to add",
		"cast Magic Missile slot:9":        "says no slot of level 9",
		"use Wild Shape choice:Dragon":     "says no built-in beast",
		"use Wild Shape choice:Brown Bear": "says too high a challenge rating",
		"cast Magic Missile slot:2":        "omits passed over",
		"use Wild Shape choice:Wolf":       "omits passed over",
	} {
		table.Apply("Ilsa", actions.SetTactics{Rules: typed}).Want(want)
	}
}

func TestALineSharesAPowerThatHelpsSeveral(t *testing.T) {
	table := rulestest.New(t, fifth.Rulebook().System).Hero("Ilsa", "class=cleric level=3", "spell Bless")
	table.Hero("Ann", "").Hero("Bo", "").Hero("Cy", "").Foe("Ogre", "hp=500").Start("", 20, 1, 1, 1, 1)
	auto(t, table, "Ilsa", "cast Bless").Want("Ilsa is Bless", "Ann is Bless", "Bo is Bless", "Cy is not Bless", "Ogre is not Bless")
	auto(t, table, "Ilsa", "cast Bless on Cy").Want("Cy is Bless", "Ilsa is Bless", "Ann is Bless", "Bo is not Bless")
	auto(t, table, "Ilsa", "cast Bless slot:2").Want("Ilsa is Bless", "Ann is Bless", "Bo is Bless", "Cy is Bless")
}
