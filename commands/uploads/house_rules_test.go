package uploads_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
)

func TestWhatAGamesGoDecidesIsRefused(t *testing.T) {
	commandstest.SkipIfShort(t)
	x := newTable(t)
	for file, why := range map[string]string{
		"5e\nturns: {stride: 60}":                      "modify speed",
		"5e\nmap: {unit: m}":                           "in feet",
		"5e\nturns: {order: sides}":                    "its own order of turns",
		"5e\nturns: {spend: {action: 2}}":              "counts these itself",
		"5e\nactions: {sip: {spends: bonus, heal: 1}}": "Did you mean bonus action?",
		"xel\nturns: {order: fixed}":                   "its own order of turns",
		"xel\nturns: {ambush: yes}":                    "unaware",
	} {
		refuse(x, "name: Ours\nextends: "+file, "", why)
	}
}

func TestAHouseRuleChangesTheTurnsOfGamesWithGo(t *testing.T) {
	commandstest.SkipIfShort(t)
	const turns = "\nstats: {luck: 0}\nconditions: {dazed: }\nturns: {roll: d6, ties: luck, reroll: yes, busy: {if: luck < 0, text: dazed}}"
	for base, hero := range map[string]string{"5e": "Fighter", "xel": "Knight"} {
		x := playing(t, "name: Ours\nextends: "+base+turns).Do("gm: /combat open", "alice: /join character:"+hero, "gm: /gm add character:Goblin",
			"gm: /gm set target:Goblin stats:luck=5", `gm: /gm dice faces:"3 3"`, "gm: /combat start").Want("up Goblin")
		x.Do(`gm: /gm dice faces:"6 1"`, "gm: /combat round").Want("round 2", "up "+hero)
		x.Do("gm: /gm set target:"+hero+" stats:luck=-1", `gm: /gm dice faces:"6 1"`, "gm: /combat round").Want("round 3", "up Goblin")
	}
}

func TestEveryChapterOfAGameIsExported(t *testing.T) {
	commandstest.SkipIfShort(t)
	x := newTable(t).Do("admin: /game export name:5e").Says("more files").Do("? admin: /game export name:5e chapter:fighter").Says("classes/fighter")
	x.Refuse("admin: /game export name:tar chapter:spells", "all in one file").Refuse("admin: /game export name:5e chapter:fihgter", "chapter")
	for _, sys := range commandstest.Systems {
		for _, chapter := range script.RulebookOf(sys).Chapters() {
			if file := attached(x.Do("admin: /game export name:" + string(sys.ID) + " chapter:" + chapter)); !strings.Contains(file, "extends: "+string(sys.ID)) {
				t.Errorf("%s does not extend its game", chapter)
			}
		}
	}
	upload(x, attached(x.Do("admin: /game export name:5e chapter:fighter")), "name:ours").Says("It was played in")
}

func TestTheTrialPlaysHeroesAsHeroes(t *testing.T) {
	file := strings.NewReplacer("deal: weapon.damage", "if: me is hero, deal: 9", "1 + option.barbs", "0").Replace(duel)
	upload(newTable(t), file+"rules: {idle: {hurt: 1}}", "").Says("The party (Knight) won 12", "Nothing uses idle", "never ran, so try them yourself: smite")
}

func TestRollJudgesAsTheGameDoes(t *testing.T) {
	x := fighting(t, duel+"rolls: {test: {dice: d20, under: stat}}")
	x.Do(`alice: /roll dice:"1d1+1 vs 2"`).Says("Success", "at or under").Do(`alice: /roll dice:"1d1+2 vs might"`).Says("Failure", "3 is over 2")
	x = newTable(t).Do("admin: /setup system system:tar", `bob: /roll dice:"1d1+7 (str) vs 8"`).Says("Failure", "does not beat")
	x.Do(`bob: /roll dice:"1d1+8 vs defense"`).Says("= 9").Omits("Failure")
	for _, game := range []string{"5e", "xel", "alchemy"} {
		newTable(t).Do("admin: /setup system system:"+game, `bob: /roll dice:"1d1+20 vs 12"`).Says("Success")
	}
}

func TestRollCountsSuccessesWhereTheGameDoes(t *testing.T) {
	x := playing(t, duel+`rolls: {test: {dice: "successes((stat + 2)d10! >= 8)", against: difficulty}}`)
	x.Dice = &rulestest.Script{T: t, Faces: []int{9, 8, 7, 7, 7, 9, 8, 7, 7, 7, 9, 8, 7, 7, 7, 12}}
	x.Restart()
	x.Do(`alice: /roll dice:"5d10 vs 3"`).Says("🎲 2", "Failure", "2 is under 3").Do(`alice: /roll dice:"5d10! vs 2"`).Says("🎲 2", "Success")
	x.Do(`alice: /roll dice:"5d10"`).Says("🎲 38").Do(`alice: /roll dice:"d20 vs 3"`).Says("🎲 12", "Success")
	x.Refuse(`alice: /roll dice:"5d10+2 vs 3"`, "could mean a total or a number of successes")
	playing(t, duel+`rolls: {test: {dice: "successes((stat + 2)d10 >= difficulty)", against: 1}}`).
		Refuse(`alice: /roll dice:"5d10 vs 3"`, "could mean a total or a number of successes")
}

func TestRollTakesStatsAsAGamesFileDoes(t *testing.T) {
	x := fighting(t, duel+"derived: {blade: {kind: dice, default: 3d1000}}")
	x.Do(`alice: /roll dice:"(might)d1 + 1"`).Says("2d1", "= 3").Do(`alice: /roll dice:"blade!"`).Says("3d1000!")
}

func TestHelpSaysHowToTypeAnOptionThatNoCommandHas(t *testing.T) {
	playing(t, "name: Ours\npools: {health: 5}\nactions: {attack: {options: {grip: [loose, firm]}, deal: 1}}").
		Do("alice: /help topic:actions").Says("/do action:attack target [grip]", "/wait")
}

func TestRollReadsSkills(t *testing.T) {
	x := newTable(t).Do("admin: /setup system system:5e", `alice: /sheet create name:Ann stats:"dex=16 wis=14"`, "alice: /sheet add character:Ann kind:skill name:Stealth stats:bonus=7")
	x.Do(`alice: /roll dice:"1d1+stealth to hide vs 8"`).Says("8 for Ann", "Stealth 7", "Success")
	x.Do(`alice: /roll dice:"1d1 + sleight of hand + animal-handling"`).Says("6 for Ann")
}

func TestAGameOnPostgreSQL(t *testing.T) {
	backend, err := postgres.Open(t.Context(), postgrestest.URL(t))
	commandstest.Must(t, err)
	x := commandstest.NewTableOn(t, backend, 1)
	t.Cleanup(func() { commandstest.Must(t, x.Store.Close()) })
	asking := strings.Replace(duel, "deal: 1 + option.barbs", "ask: me\n    name: barb\n    choices: [wit, spite]\n    deal: 1 + option.barbs", 1)
	upload(x, asking, "name:ours").Do("admin: /setup system system:ours", "gm: /combat open", "alice: /join character:Knight", "gm: /gm add character:Rat",
		`gm: /gm dice faces:"20 1"`, "gm: /combat start", "alice: /do action:taunt target:Rat").Want("asking Knight")
	if attached(upload(x, duel, "name:ours")) != asking || attached(x.Do("admin: /game export name:ours")) != duel {
		t.Error("a version was lost")
	}
	x.Do("admin: /game delete name:ours").Restart()
	x.Do("alice: /do action:wit").Want("Rat health 11").Do("gm: /combat undo").Want("asking Knight")
	x.Do("alice: /privacy erase", "alice: [Erase]", "gm: /do action:spite as:Knight").Want("Rat health 11")
}

func TestTheTrialNamesAnActionThatItsRulesCannotPlay(t *testing.T) {
	upload(newTable(t), strings.Replace(duel, "1 + option.barbs", "1 / option.barbs", 1), "").Says("In taunt", "divides by zero")
}

func TestAnActionWithNoCommandIsNamedWithDo(t *testing.T) {
	asking := strings.Replace(duel, "success: {deal: weapon.damage}", "ask: target\n    answers: {duck: cancel}", 1)
	x := fighting(t, asking).Do("alice: /do action:taunt target:Rat queue:true", "gm: /attack target:Knight").Want("asking Knight")
	said := x.Text()
	for _, line := range []string{"/status", "/help topic:ours", "/help topic:actions", "/lookup name:taunt", "/orders", "/tactics"} {
		said += x.Do("alice: " + line).Text()
	}
	said += x.Refuse("alice: /dodge", "").Text() + x.Refuse("alice: /do action:taunt", "").Text()
	if strings.Contains(said, "/taunt") || strings.Contains(said, "/duck") || !strings.Contains(said, "/do action:taunt") {
		t.Error(said)
	}
}
