package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

func wantNoFile(t *testing.T, m discordtest.Message, name string) {
	t.Helper()
	says(t, m, "Attach Files", name)
	equal(t, "files", len(m.Files), 0)
	equal(t, "it points to one", strings.Contains(m.Text(), "attached") || m.Embeds[len(m.Embeds)-1].Image.URL != "", false)
}

func TestWithoutAttachFilesAPostGoesWithNoFile(t *testing.T) {
	const mapped = "/map create width:5 height:5"
	for name, send := range map[string]func(*rig){
		"as the permissions show": func(r *rig) { r.Deny(discordtest.AttachFiles); r.do(r.gm.Aged(time.Minute), mapped) },
		"once it is refused":      func(r *rig) { r.holdUp(mapped); r.Deny(discordtest.AttachFiles); r.endOutage() },
		"as a follow-up":          func(r *rig) { r.ExcludeBot(); r.Deny(discordtest.AttachFiles); r.do(r.gm.Aged(time.Minute), mapped) },
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, func(t *testing.T, r *rig) {
				r.fight()
				send(r)
				wantNoFile(t, r.post("Attach Files"), "map.png")
			})
		})
	}
}

func TestWithoutAttachFilesALongTrackerIsKept(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.Deny(discordtest.AttachFiles)
		r.begin()
		for n := range 95 { // a side each makes the tracker too long for a message
			r.do(r.gm, fmt.Sprintf("/gm add character:Goblin side:a%sz%d", strings.Repeat("_", 20), n))
		}
		wantNoFile(t, r.tracker("Attach Files"), "whole.md")

		r.Allow(discordtest.AttachFiles)
		equal(t, "it warns", shows(r.do(r.gm, wound), cannotPost), false)
		equal(t, "files once it may", len(r.tracker("47/48").Files), 1)
	})
}
