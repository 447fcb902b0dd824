// Package dice reads dice notation, rolls it and shows the working.
package dice

import (
	crand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"strconv"
	"sync"
)

// EnteredMark follows a face that the GM gave.
const EnteredMark = "✎"

// A Source rolls one die, whose face is from 1 to sides.
type Source interface {
	Roll(sides int) Die
}

// A Die is one rolled die.
type Die struct {
	Face    int
	Entered bool // given by the GM rather than rolled
}

// String returns "9", or "9✎" for an entered die.
func (d Die) String() string {
	if d.Entered {
		return strconv.Itoa(d.Face) + EnteredMark
	}
	return strconv.Itoa(d.Face)
}

// Fair returns unpredictable dice, safe for concurrent use.
func Fair() Source {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // documented never to fail
	return Shared(newChaCha(seed))
}

// Seeded returns dice that fall the same way for the same seed. They take no lock: see Shared.
func Seeded(seed uint64) Source {
	var wide [32]byte
	binary.LittleEndian.PutUint64(wide[:], seed)
	return newChaCha(wide)
}

type chaCha struct{ rand *rand.Rand }

func newChaCha(seed [32]byte) chaCha { return chaCha{rand.New(rand.NewChaCha8(seed))} }

func (c chaCha) Roll(sides int) Die { return Die{Face: c.rand.IntN(sides) + 1} }

// Shared makes dice safe for concurrent use.
func Shared(src Source) Source { return &locked{src: src} }

type locked struct {
	mu  sync.Mutex
	src Source
}

func (l *locked) Roll(sides int) Die {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.src.Roll(sides)
}
