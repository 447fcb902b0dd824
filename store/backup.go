package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const (
	dailyName   = "riposte-2006-01-02.backup" // a time layout
	keepDailies = 7
	partial     = ".partial-" // between a backup's name and a random number, until it is whole
)

// BackupFile writes the whole store, as it stands at one moment, to a file that either backend can restore.
// The file appears whole or not at all, and replaces nothing but another backup.
func (s *Store) BackupFile(ctx context.Context, path string) error {
	if err := s.backup(ctx, path); err != nil {
		return fmt.Errorf("the backup %s cannot be written: %w", path, pathless(err))
	}
	return nil
}

func (s *Store) backup(ctx context.Context, path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := checkBackup(path); errors.Is(err, errNotBackup) {
		return errors.New("something that is not a Riposte backup has that name, and is left alone")
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	_ = s.flush() // a store that cannot be written to is the more worth backing up
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+partial+"*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := writeArchive(ctx, file, s.backend); err != nil {
		return err
	} else if err := file.Sync(); err != nil {
		return err
	} else if err := file.Close(); err != nil {
		return err
	} else if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// DailyBackup makes the day's backup (by UTC) unless the folder has it, and deletes all but the last seven.
func (s *Store) DailyBackup(ctx context.Context, dir string, now time.Time) (made bool, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return false, fmt.Errorf("the backup folder %s cannot be made: %w", dir, pathless(err))
	}
	today := now.UTC().Format(dailyName)
	path := filepath.Join(dir, today)
	made = checkBackup(path) != nil
	if made {
		if err := s.BackupFile(ctx, path); err != nil {
			return false, err
		}
	}
	if err := pruneDailies(dir, today); err != nil {
		return made, fmt.Errorf("an old backup cannot be deleted: %w", err)
	}
	return made, nil
}

// pruneDailies also deletes what a crash left of an earlier day's. A file dated after today is not counted,
// or a clock that was once wrong would crowd out the real backups.
func pruneDailies(dir, today string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	kept := 0
	for _, entry := range slices.Backward(entries) {
		path := filepath.Join(dir, entry.Name())
		name, _, unfinished := strings.Cut(entry.Name(), partial)
		if _, err := time.Parse(dailyName, name); err != nil || name > today || !entry.Type().IsRegular() {
			continue
		}
		old := unfinished && name < today
		if !unfinished && checkBackup(path) == nil {
			kept++
			old = kept > keepDailies
		}
		if old {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) { // another process may share the folder
				return err
			}
		}
	}
	return nil
}

// checkBackup looks no further than the header.
func checkBackup(path string) error {
	file, _, err := openBackup(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = archiveVersion(file)
	return err
}

func openBackup(path string) (file *os.File, size int64, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	} else if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, 0, errNotBackup
	}
	file, err = os.Open(path)
	return file, info.Size(), err
}

// syncFolder makes a new name durable.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" { // which cannot sync a folder
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Sync()
}

// pathless drops the path from a file's error, for a message that names the file itself.
func pathless(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
