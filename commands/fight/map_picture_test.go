package fight_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

// onGreen lays a green picture under a map of 8 × 8 with a wall at H8.
func onGreen(t *testing.T) *commandstest.Table {
	x := commandstest.Opened(t, "tar").Refuse("gm: /map picture file:1", "no map")
	x.Do("gm: /map create width:8 height:8", "gm: /map paint cells:H8 terrain:wall").Refuse("gm: /map picture remove:true", "no picture")
	x.File = []byte("name,hp")
	x.Refuse("gm: /map picture file:1", "not a PNG").Refuse("gm: /map picture", "file:")
	green := image.NewRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(green, green.Rect, image.NewUniform(color.RGBA{0, 200, 0, 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	commandstest.Must(t, png.Encode(&file, green))
	x.File = file.Bytes()
	return x.Refuse("alice: /map picture file:1", "GM").Do("gm: /map picture file:1")
}

// wantGreen checks the open ground at A1, and that the wall is never taken for it.
func wantGreen(t *testing.T, x *commandstest.Table, want bool) {
	t.Helper()
	picture, _, err := image.Decode(bytes.NewReader(x.Do("bob: /map show").Last.Reply.Files[0].Data))
	commandstest.Must(t, err)
	isGreen := func(x, y int) bool {
		r, g, _, _ := picture.At(x, y).RGBA()
		return r>>8 < 25 && g>>8 > 180
	}
	if isGreen(80, 80) != want || isGreen(720, 720) {
		t.Errorf("the ground is %v and the wall %v; want the picture: %v", picture.At(80, 80), picture.At(720, 720), want)
	}
}

func TestAMapsPictureIsAStepAndOutlivesPruning(t *testing.T) {
	x := onGreen(t)
	wantGreen(t, x, true)
	wantGreen(t, x.Do("gm: /map picture remove:true"), false)
	commandstest.Must(t, x.Store.Prune(t.Context(), x.Now.Add(72*time.Hour)))
	x.Restart()
	wantGreen(t, x.Do("gm: /combat undo"), true)
	wantGreen(t, x.Do("gm: /map delete", "gm: /map create width:8 height:8"), false)
}

func TestAMapsPictureGoesWithItsSceneAndItsOwner(t *testing.T) {
	x := onGreen(t).Do("gm: /scene save name:Crypt", "gm: /combat end wounds:heal", "gm: /scene export")
	exported := x.Last.Reply.Files[0].Data
	wantGreen(t, x.Do("gm: /combat open scene:Crypt"), true)
	wantGreen(t, x.Do("gm: /privacy erase", "gm: [Erase]"), false)

	x.In(77, 0).File = bytes.Replace(exported, []byte(`"picture": "/9j/`), []byte(`"picture": "AAAA`), 1)
	x.Do("admin: /setup system system:tar").Refuse("cara: /scene import file:1", "not a PNG").File = exported
	wantGreen(t, x.Do("cara: /scene import file:1", "cara: /combat open scene:Crypt"), true)
}

func TestAPictureThatArrivesDuringItsOwnersErasureIsNotKept(t *testing.T) {
	x := commandstest.Opened(t, "tar").Do("gm: /map create width:8 height:8").AttachPicture()
	req := x.Request("gm: /map picture file:1")
	req.File = func(context.Context, int64) ([]byte, error) {
		x.Referee.ExpectErasure(store.Erasure{Guild: x.Place.Guild, Member: req.Member.ID})
		return x.File, nil
	}
	x.Handle(req)
	x.Says("being erased")
	commandstest.Must(t, x.Store.EachOwned(t.Context(), x.Place.Guild, req.Member.ID, func(o store.Owned) { t.Errorf("a %s is kept", o.Kind) }))
}
