package view_test

import (
	"strings"
	"testing"

	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/view"
)

// A pause may stop at a secret one's turn, so the table's tracker marks nobody as up, secrets or none.
func TestAPausedTrackerMarksNobodyAsUp(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t)
		for _, paused := range []bool{true, false} {
			f.GM(play.Pause{Resume: !paused})
			if text := view.Tracker(f.Fight).Embed.Description; strings.Contains(text, "▶️") == paused {
				t.Errorf("paused is %t:\n%s", paused, text)
			}
		}
	})
}
