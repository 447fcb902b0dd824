package games

import (
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/script"
)

func BenchmarkLoadFifth(b *testing.B) {
	source := fifth.Rulebook().Source
	b.ReportAllocs()
	for b.Loop() {
		script.MustLoad(source)
	}
}
