package sheets_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

func TestAPortraitGoesWithItsCharactersPosts(t *testing.T) {
	x := commandstest.Climbers(t).PortraitWith(false, "alice: /say text:Hi").GivePortrait("alice", "Ilsa")
	x.PortraitWith(true, "alice: /say text:Hi", "alice: /check what:climb", "alice: /sheet show character:Ilsa", "alice: /say text:"+strings.Repeat("<", 4000))
	x.Do(`gm: /party give target:Ilsa kind:item name:Potion stats:"heal=5 count=2"`, "gm: /party set target:Ilsa stats:hp=9/30")
	x.PortraitWith(true, "alice: /use what:Potion say:Gulp", "gm: /party show character:Ilsa")
	x.PortraitWith(false, "bob: /say text:Hi", "gm: /check what:strength as:party", "gm: /check what:strength as:Ilsa ask:true say:Quick")
	x.Do("gm: /combat open", "gm: /gm add character:Orc", "gm: /map create width:5 height:5", "gm: /map place target:Ilsa at:A1", "gm: /combat start ambush:party")
	x.PortraitWith(false, "gm: /gm damage target:Ilsa amount:1 say:Rocks").Do("gm: /gm initiative target:Ilsa value:99")
	x.PortraitWith(true, "alice: /say text:Hi", "alice: /move to:B2 say:Go")
	if post := x.Redrawn(); !commandstest.HasPortrait(&post.Message) || post.Embeds[0].Image == nil || len(post.Files) != 2 {
		t.Error("a delayed move lacks its portrait or its map")
	}
}

func TestAPortraitLastsAsLongAsItsSheet(t *testing.T) {
	const show = "alice: /sheet show character:Ilsa"
	x := commandstest.Climbers(t).GivePortrait("alice", "Ilsa").Do("alice: /sheet set character:Ilsa stats:hp=9", "alice: /sheet export")
	x.File = x.Last.Reply.Files[0].Data
	x.Refuse("alice: /sheet portrait character:Ilsa file:1", "not a PNG").Do("alice: /sheet import file:1").Restart()
	x.PortraitWith(true, show).Refuse("bob: /sheet portrait character:Ilsa remove:true", "no sheet of yours").Refuse("alice: /sheet portrait character:Ilsa", "file:")
	x.Do("alice: /sheet portrait character:Ilsa remove:true").PortraitWith(false, show).Refuse("alice: /sheet portrait character:Ilsa remove:true", "no portrait")
	x.GivePortrait("alice", "Ilsa").Do("alice: /sheet delete character:Ilsa", "alice: /sheet create name:Ilsa stats:hp=3").PortraitWith(false, show)
}

func TestATokenHasItsPortraitUnlessItIsSecret(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /sheet create name:Hag template:Witch", "gm: /map create width:5 height:5", "gm: /gm add character:Hag at:C3 secret:true")
	picture := func(member string) []byte { return x.Do(member + ": /map show").Last.Reply.Files[0].Data }
	players, gms := picture("alice"), picture("gm")
	x.GivePortrait("gm", "Hag")
	if !bytes.Equal(picture("alice"), players) || bytes.Equal(picture("gm"), gms) {
		t.Error("want the portrait on the GM's map alone")
	}
	x.PortraitWith(false, "gm: /say as:Hag text:Hiss").Do("gm: /gm reveal target:Hag").PortraitWith(true, "gm: /say as:Hag text:Hiss")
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
	x := commandstest.Climbers(t).Do("gm: /combat open", "gm: /gm add character:Orc")
	reads := &portraitReads{Backend: x.Backend}
	x.Backend = reads
	x.Restart()
	x.Do("alice: /say text:One", "alice: /say text:Two", "alice: /check what:climb", "gm: /say text:Grr as:Orc")
	if reads.n != 1 {
		t.Errorf("%d reads", reads.n)
	}
}
