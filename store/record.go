package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"sync"

	fastjson "github.com/goccy/go-json"
	"github.com/klauspost/compress/s2"
)

// A record is: the format (1 byte), a revision (8), a checksum (4), then Snappy-compressed JSON or nothing.
// The checksum covers the key too, as bbolt notices a flipped bit in neither.
const (
	format     = 3 // adds keys and fields to 1 and 2, whose records read as they are
	checksumAt = 9
	headerSize = 13
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Revision reads a record's revision. A missing record has 0.
func Revision(value []byte) uint64 {
	if len(value) < headerSize {
		return 0
	}
	return binary.BigEndian.Uint64(value[1:])
}

func (r Row) checksum() uint32 {
	sum := crc32.Update(0, castagnoli, r.Key)
	sum = crc32.Update(sum, castagnoli, r.Value[:checksumAt])
	return crc32.Update(sum, castagnoli, r.Value[headerSize:])
}

// seal makes a record of a body that is compressed already.
func seal(key []byte, revision uint64, body []byte) Row {
	row := Row{Key: key, Value: append(make([]byte, headerSize, headerSize+len(body)), body...)}
	row.Value[0] = format
	binary.BigEndian.PutUint64(row.Value[1:], revision)
	binary.BigEndian.PutUint32(row.Value[checksumAt:], row.checksum())
	return row
}

// marker is a record whose key says all there is to say.
func marker(key []byte) Row { return seal(key, 1, nil) }

type scratch struct {
	plain  bytes.Buffer
	packed []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// encode seals one of this package's own types, all of which are plain data that JSON can hold.
// It gives the bytes that encoding/json would, which is slower but still does the reading.
func encode(key []byte, revision uint64, v any) Row {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	s.plain.Reset()
	if err := fastjson.NewEncoder(&s.plain).Encode(v); err != nil {
		panic(err)
	}
	s.packed = s2.EncodeSnappy(s.packed[:cap(s.packed)], s.plain.Bytes())
	return seal(key, revision, s.packed)
}

// decode checks a record, and reads it into v unless that is nil.
func (r Row) decode(v any) error {
	switch {
	case len(r.Value) < headerSize || binary.BigEndian.Uint32(r.Value[checksumAt:]) != r.checksum():
		return fmt.Errorf("%w (key %x)", ErrDamaged, r.Key)
	case r.Value[0] > format:
		return fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, r.Value[0], format)
	case v == nil:
		return nil
	}
	body, err := s2.Decode(nil, r.Value[headerSize:])
	if err == nil {
		err = json.Unmarshal(body, v)
	}
	if err != nil {
		return fmt.Errorf("%w (key %x): %w", ErrDamaged, r.Key, err)
	}
	return nil
}
