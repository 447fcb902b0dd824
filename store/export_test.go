package store

import "encoding/binary"

// For tests that work on the records themselves.
var (
	Key  = key
	Seal = seal
)

// FromTheFuture is a sound record in the next format.
func FromTheFuture(key []byte) Row {
	row := marker(key)
	row.Value[0] = format + 1
	binary.BigEndian.PutUint32(row.Value[checksumAt:], row.checksum())
	return row
}
