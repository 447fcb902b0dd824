package bot

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

func TestALongSpeechBetweenFightsArrivesWholeWithOrWithoutItsPortrait(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		var file bytes.Buffer
		must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 9, 9))))
		r.do(r.gm, "/setup system system:tar")
		r.do(r.alice, "/sheet create name:Ilsa stats:hp=9")
		r.do(r.alice.Attach("face.png", file.Bytes()), "/sheet portrait character:Ilsa file:face.png")
		r.alice.Submit(r.alice.Type("/say"), map[string]string{"text": strings.Repeat("<ж", 2000)})
		quiet()
		var text string
		for _, m := range r.posts("ж") {
			text += m.Text()
		}
		equal(t, "letters shown", strings.Count(text, "ж"), 2000)
		equal(t, "files on the first message", len(r.posts("ж")[0].Files), 1)

		r.Deny(discordtest.AttachFiles)
		r.do(r.alice.Aged(time.Minute), "/say text:Farewell")
		m := r.post("Farewell")
		wantNoFile(t, m, "portrait.jpg")
		equal(t, "thumbnail", m.Embeds[0].Thumbnail.URL, "")
	})
}
