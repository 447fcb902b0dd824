package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrInUse says that another process has the bbolt file open.
var ErrInUse = errors.New("it is in use by another process")

var (
	errCut     = errors.New("the file has been cut short, or is not a Riposte database")
	errForeign = errors.New("the file is damaged, or is not a Riposte database")
)

const (
	lockWait = time.Second // covers a restart, in which the old process is still closing the file
	smallest = 4 * 4096    // a new file's pages
)

// openFile refuses whatever bbolt would silently take for a new database, and leaves such a file as it is.
func openFile(path string) (db *bolt.DB, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		db, err = openToWrite(path, 0)
		if err == nil {
			_ = syncFolder(filepath.Dir(path)) // a folder that cannot be read cannot be synced
		} else if !errors.Is(err, bolterrors.ErrTimeout) {
			_ = os.Remove(path) // or the stump that a full disk leaves would be refused from now on
		}
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder or a device, not a file")
	case checkBackup(path) == nil:
		return nil, errors.New("it is a backup; to use it, restore it into a new database")
	case info.Size() < smallest:
		err = errCut
	default:
		err = inspect(path)
		if err == nil {
			db, err = openToWrite(path, info.Size())
		}
	}
	return db, explain(err)
}

// inspect opens the file only to read, as bbolt then touches no page that may be missing.
func inspect(path string) error {
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if errors.Is(err, bolterrors.ErrInvalid) || errors.Is(err, bolterrors.ErrChecksum) || errors.Is(err, bolterrors.ErrVersionMismatch) {
		return errForeign
	} else if err != nil {
		return err
	}
	defer db.Close()
	info, err := os.Stat(path) // under the lock, when it can grow no more
	if err != nil {
		return err
	}
	return surviving(func() error {
		return db.View(func(tx *bolt.Tx) error {
			if tx.Size() > info.Size() {
				return errCut
			} else if written := tx.ID() > 1; written && tx.Bucket(bucket) == nil {
				return errForeign
			}
			return nil
		})
	})
}

func openToWrite(path string, size int64) (db *bolt.DB, err error) {
	options := &bolt.Options{Timeout: lockWait}
	if runtime.GOOS != "windows" { // where the file would grow to the size of its mapping
		// A mapping with room to spare is not remade as the file grows, which would wait for any backup to end.
		options.InitialMmapSize = int(min(2*size+1<<30, math.MaxInt/2))
	}
	err = surviving(func() (err error) {
		db, err = bolt.Open(path, 0o600, options)
		if err != nil {
			return err
		}
		fresh := false
		if err := db.View(func(tx *bolt.Tx) error { fresh = tx.Bucket(bucket) == nil; return nil }); err != nil || !fresh {
			return err
		}
		return db.Update(func(tx *bolt.Tx) error { _, err := tx.CreateBucket(bucket); return err })
	})
	if err != nil && db != nil {
		_ = db.Close()
	}
	return db, err
}

// explain tells the file's faults, which need a backup, from the machine's, which pass.
func explain(err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrInUse
	case errors.Is(err, errCut), errors.Is(err, errForeign), errors.Is(err, ErrDamaged):
		return fmt.Errorf("%w; move it away, then restore a backup or start afresh", err)
	}
	return pathless(err)
}
