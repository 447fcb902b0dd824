package store

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/snappy"
)

// A record is: the format (1 byte), a revision (8), a checksum (4), then Snappy-compressed JSON or nothing.
// The checksum covers the key too, as bbolt notices a flipped bit in neither.
const (
	format     = 1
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

func seal(key []byte, revision uint64, body []byte) Row {
	row := Row{Key: key, Value: make([]byte, headerSize, headerSize+snappy.MaxEncodedLen(len(body)))}
	row.Value[0] = format
	binary.BigEndian.PutUint64(row.Value[1:], revision)
	if body != nil {
		row.Value = row.Value[:headerSize+len(snappy.Encode(row.Value[headerSize:cap(row.Value)], body))]
	}
	binary.BigEndian.PutUint32(row.Value[checksumAt:], row.checksum())
	return row
}

// marker is a record whose key says all there is to say.
func marker(key []byte) Row { return seal(key, 1, nil) }

// encode seals one of this package's own types, all of which are plain data that JSON can hold.
func encode(key []byte, revision uint64, v any) Row {
	body, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return seal(key, revision, body)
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
	body, err := snappy.Decode(nil, r.Value[headerSize:])
	if err == nil {
		err = json.Unmarshal(body, v)
	}
	if err != nil {
		return fmt.Errorf("%w (key %x): %w", ErrDamaged, r.Key, err)
	}
	return nil
}
