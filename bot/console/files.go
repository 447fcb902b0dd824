package console

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"riposte/commands/msg"
	"riposte/commands/uploads"
	"riposte/rules"
)

// file shows an attachment: a picture as its text, a short text as it is, and anything else by saving it.
func (s *screen) file(f msg.File) {
	const mostBytes, mostLines = 4000, 40
	text := f.Text
	if text == "" && len(f.Data) <= mostBytes && bytes.Count(f.Data, []byte("\n")) <= mostLines && utf8.Valid(f.Data) {
		s.print("", s.paint("📎 "+f.Name, dim))
		text = strings.TrimPrefix(string(f.Data), "\ufeff")
	} else if text == "" {
		name, err := save(f)
		if err != nil {
			s.print("", s.paint("📎 "+f.Name+" could not be saved: "+err.Error()))
		} else {
			s.print("", s.paint("📎 Saved as "+name))
		}
		return
	}
	_, _ = io.WriteString(s.out, printable(strings.TrimRight(text, "\r\n"))+"\n") // unwrapped, to be copied or read as a grid
}

// save writes a file in the working folder, numbering it if its name is taken.
func save(f msg.File) (string, error) {
	name := filepath.Base(f.Name)
	stem, extension := strings.TrimSuffix(name, filepath.Ext(name)), filepath.Ext(name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.Write(f.Data)
			return name, errors.Join(err, file.Close())
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = stem + "-" + strconv.Itoa(n) + extension
	}
}

// attachment serves as Request.File for a path that was typed.
func attachment(dir, path string) func(context.Context, int64) ([]byte, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return func(_ context.Context, limit int64) ([]byte, error) {
		data, err := uploads.ReadUpTo(path, limit)
		if err != nil {
			return nil, rules.Refuse("The file %s cannot be read: %v.", path, errors.Unwrap(err))
		} else if int64(len(data)) > limit {
			return nil, rules.Refuse("The file %s is larger than the limit of %g MiB.", path, float64(limit)/(1<<20))
		}
		return data, nil
	}
}
