package bot

import (
	"bytes"
	"slices"
	"testing"

	"riposte/bot/discordtest"
	"riposte/commands/sheetfile"
)

func TestAnActionIsOnePublicMessageThatPingsWhoIsUp(t *testing.T) {
	r := newRig(t)
	r.begin()
	equal(t, "pinged at the start", slices.Equal(r.post("[Attack]").Pinged, []string{"alice"}), true)
	before := len(r.posts(""))
	answer := r.do(r.alice, `/wait say:"@everyone look"`)
	equal(t, "private", answer.Private, false)
	equal(t, "the GM alone is pinged", slices.Equal(answer.Pinged, []string{"gm"}), true)
	equal(t, "posts", len(r.posts("")), before+1)
}

func TestOptionsOfEveryTypeReachTheReferee(t *testing.T) {
	r := newRig(t)
	r.begin()
	r.do(r.gm, "/gm add character:Goblin count:3")
	equal(t, "goblins", len(r.alice.Suggest("/attack target:gob")), 3)
	saysPrivately(t, r.do(r.alice, "/roll dice:7d1 secret:True"), "7")
	equal(t, "an open roll is private", r.do(r.alice, "/roll dice:7d1 secret:False").Private, false)
	says(t, r.do(r.gm, "/gm control target:Ogre user:bob"), discordtest.ID("bob"))

	r.do(r.gm, "/setup gm role:Keepers")
	other := r.Channel.Guild.Channel()
	r.do(r.gm.In(other), "/setup system system:tar")
	saysPrivately(t, r.alice.In(other).Type("/combat open"), "🚫")
	r.do(r.alice.In(other).WithRoles("Keepers"), "/combat open")
}

func TestOnlyManageServerMakesAnAdmin(t *testing.T) {
	r := newRig(t)
	saysPrivately(t, r.alice.Type("/setup system system:tar"), "🚫", "Manage Server")
}

func TestADirectMessageIsRefused(t *testing.T) {
	r := newRig(t)
	saysPrivately(t, r.alice.Direct().Type("/roll dice:1d6"), "🚫", "server")
	equal(t, "suggestions", len(r.alice.Direct().Suggest("/join character:")), 0)
}

func TestABotCannotBeHandedAFight(t *testing.T) {
	r := newRig(t)
	r.begin()
	saysPrivately(t, r.gm.Type("/combat handover user:MusicBot"), "🚫", "MusicBot", "is a bot")
	r.do(r.gm, wound)
}

func TestAThreadTakesItsParentsSettings(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar")
	r.do(r.gm.In(r.Thread()), "/combat open")
	equal(t, "lookups of a parent that was sent along", r.Requests(discordtest.GetChannel), 0)
	r.do(r.gm.In(r.Thread()).Terse(), "/combat open")
	equal(t, "lookups of one that was not", r.Requests(discordtest.GetChannel), 1)
}

func TestAutocomplete(t *testing.T) {
	r := newRig(t)
	r.begin()
	choices := r.alice.Suggest("/attack target:og")
	equal(t, "choices", len(choices), 1)
	equal(t, "value", choices[0].Value, "Ogre")
}

func TestTheAttackButtonOpensAMenu(t *testing.T) {
	r := newRig(t)
	r.begin()
	saysPrivately(t, r.alice.Press("Attack"), "[Ogre]")
	answer := r.alice.Pick("Ogre")
	says(t, answer, "Fighter", "attacks", "Ogre")
	equal(t, "private", answer.Private, false)
}

func TestAFormMakesASheet(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar")
	form := r.alice.Type("/sheet create name:Aria")
	r.alice.Submit(form, map[string]string{"stats": "hp=37", "entries": "weapon Rapier: damage=1d8"})
	says(t, r.alice.Type("/sheet show character:Aria"), "37", "Rapier")
}

func TestImportByAttachment(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar")
	importing := func(data []byte) discordtest.Message {
		return r.alice.Attach("party.csv", data).Type("/sheet import file:party.csv")
	}
	saysPrivately(t, importing([]byte("name,hp\nAria,37\n")), "Aria")
	exported := r.do(r.alice, "/sheet export format:csv")
	equal(t, "the export has her", bytes.Contains(exported.Files[0].Data, []byte("Aria")), true)

	saysPrivately(t, importing(make([]byte, sheetfile.MaxSize+1)), "🚫", "4 MiB")
	equal(t, "downloads", r.Requests(discordtest.Download), 1)

	r.Fail(discordtest.Download, 1, discordtest.ServerError)
	saysPrivately(t, importing([]byte("name\nBram\n")), "🚫", "Attach it again")
}

func TestMemberRate(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Settings.MemberRate = 2 })
	r.do(r.alice, "/roll dice:1d6")
	r.do(r.alice, "/roll dice:1d6")
	saysPrivately(t, r.alice.Type("/roll dice:1d6"), "🚫", "2 commands a minute")
	r.do(r.gm, "/setup system system:tar")
	equal(t, "she still gets suggestions", len(r.alice.Suggest("/join character:Fig")), 1)
}
