package portrait

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"

	"golang.org/x/image/riff"
)

// firstFrame returns an animated WebP's first frame as a file of its own, since the decoder reads
// only stills. It returns any other WebP as it is.
func firstFrame(data []byte) []byte {
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	if err != nil {
		return data
	}
	for {
		id, _, body, err := chunks.Next()
		if err != nil {
			return data
		} else if string(id[:]) != "ANMF" {
			continue
		}
		// A frame is its place (6 bytes), its size (6), its timing (4), and then the chunks of a still.
		frame, err := io.ReadAll(body)
		if err != nil || len(frame) < 16 {
			return data
		}
		size := frame[6:12]
		still := frame[16:]
		flags := make([]byte, 4)
		if bytes.HasPrefix(still, []byte("ALPH")) {
			flags[0] = 1 << 4
		}
		return chunk("RIFF", []byte("WEBP"), chunk("VP8X", flags, size), still)
	}
}

func chunk(id string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(binary.LittleEndian.AppendUint32([]byte(id), uint32(len(body))), body, make([]byte, len(body)%2))
}
