package commands_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/store"
)

func (x *table) givePortrait(member, character string) *table {
	x.t.Helper()
	var file bytes.Buffer
	must(x.t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 300, 200))))
	x.file = file.Bytes()
	return x.do(member + ": /sheet portrait file:1 character:" + character)
}

func hasPortrait(m *commands.Message) bool {
	return len(m.Embeds) > 0 && m.Embeds[0].Thumbnail != nil &&
		slices.ContainsFunc(m.Files, func(f commands.File) bool { return "attachment://"+f.Name == m.Embeds[0].Thumbnail.URL })
}

func (x *table) portraitWith(want bool, lines ...string) *table {
	x.t.Helper()
	for _, line := range lines {
		if got := hasPortrait(messages(x.do(line).last)[0]); got != want {
			x.t.Errorf("%.60s: a portrait is shown: %t", line, got)
		}
	}
	return x
}

func TestAPortraitGoesWithItsCharactersPosts(t *testing.T) {
	x := climbers(t).portraitWith(false, "alice: /say text:Hi").givePortrait("alice", "Ilsa")
	x.portraitWith(true, "alice: /say text:Hi", "alice: /check what:climb", "alice: /sheet show character:Ilsa", "alice: /say text:"+strings.Repeat("<", 4000))
	x.do(`gm: /party give target:Ilsa kind:item name:Potion stats:"heal=5 count=2"`, "gm: /party set target:Ilsa stats:hp=9/30")
	x.portraitWith(true, "alice: /use what:Potion say:Gulp", "gm: /party show character:Ilsa")
	x.portraitWith(false, "bob: /say text:Hi", "gm: /check what:strength as:party", "gm: /check what:strength as:Ilsa ask:true say:Quick")
	x.do("gm: /combat open", "gm: /gm add character:Orc", "gm: /map create width:5 height:5", "gm: /map place target:Ilsa at:A1", "gm: /combat start ambush:party")
	x.portraitWith(false, "gm: /gm damage target:Ilsa amount:1 say:Rocks").do("gm: /gm initiative target:Ilsa value:99")
	x.portraitWith(true, "alice: /say text:Hi", "alice: /move to:B2 say:Go")
	if post := x.redrawn(); !hasPortrait(&post.Message) || post.Embeds[0].Image == nil || len(post.Files) != 2 {
		t.Error("a delayed move lacks its portrait or its map")
	}
}

func TestAPortraitLastsAsLongAsItsSheet(t *testing.T) {
	const show = "alice: /sheet show character:Ilsa"
	x := climbers(t).givePortrait("alice", "Ilsa").do("alice: /sheet set character:Ilsa stats:hp=9", "alice: /sheet export")
	x.file = x.last.Reply.Files[0].Data
	x.refuse("alice: /sheet portrait character:Ilsa file:1", "not a PNG").do("alice: /sheet import file:1").restart()
	x.portraitWith(true, show).refuse("bob: /sheet portrait character:Ilsa remove:true", "no sheet of yours").refuse("alice: /sheet portrait character:Ilsa", "file:")
	x.do("alice: /sheet portrait character:Ilsa remove:true").portraitWith(false, show).refuse("alice: /sheet portrait character:Ilsa remove:true", "no portrait")
	x.givePortrait("alice", "Ilsa").do("alice: /sheet delete character:Ilsa", "alice: /sheet create name:Ilsa stats:hp=3").portraitWith(false, show)
}

func TestATokenHasItsPortraitUnlessItIsSecret(t *testing.T) {
	x := skirmish(t).do("gm: /sheet create name:Hag template:Witch", "gm: /map create width:5 height:5", "gm: /gm add character:Hag at:C3 secret:true")
	picture := func(member string) []byte { return x.do(member + ": /map show").last.Reply.Files[0].Data }
	players, gms := picture("alice"), picture("gm")
	x.givePortrait("gm", "Hag")
	if !bytes.Equal(picture("alice"), players) || bytes.Equal(picture("gm"), gms) {
		t.Error("want the portrait on the GM's map alone")
	}
	x.portraitWith(false, "gm: /say as:Hag text:Hiss").do("gm: /gm reveal target:Hag").portraitWith(true, "gm: /say as:Hag text:Hiss")
}

type portraitReads struct {
	store.Backend
	n int
}

func (b *portraitReads) Get(ctx context.Context, key []byte) ([]byte, error) {
	if key[0] == 'o' {
		b.n++
	}
	return b.Backend.Get(ctx, key)
}

func TestASheetWithNoPortraitIsLookedUpOnce(t *testing.T) {
	x := climbers(t).do("gm: /combat open", "gm: /gm add character:Orc")
	reads := &portraitReads{Backend: x.backend}
	x.backend = reads
	x.restart()
	if x.do("alice: /say text:One", "alice: /say text:Two", "alice: /check what:climb", "gm: /say text:Grr as:Orc"); reads.n != 1 {
		t.Errorf("%d reads", reads.n)
	}
}
