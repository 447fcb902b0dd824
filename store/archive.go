package store

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
)

// A backup is: archiveMagic, its format (1 byte), a gzip stream of rows, then the SHA-256 of all that.
// A row is its key, then its record, each after its length (4 bytes).
const (
	archiveMagic  = "riposte backup\n"
	archiveFormat = 1
	archiveHeader = len(archiveMagic) + 1
	maxField      = 64 << 20 // far above any record; a longer one is a damaged length
)

var (
	errNotBackup = errors.New("it is not a Riposte backup")
	errCorrupt   = errors.New("it is damaged or cut short")
)

// writeArchive copies records as they are, damaged or not: one bad fight must not stop the backups of the rest.
func writeArchive(ctx context.Context, w io.Writer, from Backend) error {
	sum := sha256.New()
	out := bufio.NewWriterSize(io.MultiWriter(w, sum), 1<<16)
	_, _ = out.Write(append([]byte(archiveMagic), archiveFormat)) // Flush reports any error
	zip := gzip.NewWriter(out)
	var buf []byte
	err := from.Snapshot(ctx, func(row Row) error {
		if bytes.Equal(row.Key, restoringKey) {
			return errUnfinished
		}
		buf = buf[:0]
		for _, field := range [][]byte{row.Key, row.Value} {
			if len(field) > maxField {
				return ErrDamaged
			}
			buf = append(binary.BigEndian.AppendUint32(buf, uint32(len(field))), field...)
		}
		_, err := zip.Write(buf)
		return err
	})
	if err != nil {
		return err
	} else if err := zip.Close(); err != nil {
		return err
	} else if err := out.Flush(); err != nil {
		return err
	}
	_, err = w.Write(sum.Sum(nil))
	return err
}

// archiveVersion reads a backup's header.
func archiveVersion(file io.ReaderAt) (byte, error) {
	header := make([]byte, archiveHeader)
	if _, err := file.ReadAt(header, 0); err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	} else if !bytes.HasPrefix(header, []byte(archiveMagic)) {
		return 0, errNotBackup
	}
	return header[len(archiveMagic)], nil
}

// readArchive checks a backup's format and checksum, and then visits its rows.
func readArchive(file io.ReaderAt, size int64, visit func(Row) error) error {
	if version, err := archiveVersion(file); err != nil {
		return err
	} else if version > archiveFormat {
		return fmt.Errorf("%w (backup format %d; this one reads up to %d)", ErrNewer, version, archiveFormat)
	}
	start, end := int64(archiveHeader), size-sha256.Size
	if end < start {
		return errCorrupt
	}
	sum, want := sha256.New(), make([]byte, sha256.Size)
	if _, err := io.Copy(sum, io.NewSectionReader(file, 0, end)); err != nil {
		return err
	} else if _, err := file.ReadAt(want, end); err != nil {
		return err
	} else if !bytes.Equal(sum.Sum(nil), want) {
		return errCorrupt
	}
	zip, err := gzip.NewReader(io.NewSectionReader(file, start, end-start))
	if err != nil {
		return errCorrupt
	}
	for {
		var row Row
		row.Key, err = readField(zip)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errCorrupt
		}
		row.Value, err = readField(zip)
		if err != nil {
			return errCorrupt
		} else if err := visit(row); err != nil {
			return err
		}
	}
}

// readField gives io.EOF only if the stream ends before the field.
func readField(r io.Reader) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return nil, err
	} else if size > maxField {
		return nil, errCorrupt
	}
	field := make([]byte, size)
	if _, err := io.ReadFull(r, field); err != nil {
		return nil, errCorrupt
	}
	return field, nil
}
