package store

import (
	"context"

	"github.com/klauspost/compress/s2"
	"github.com/tidwall/gjson"

	"riposte/rules/state"
)

// This file reads the names of records without decoding the rest, as suggestions are asked for at every keystroke.

// SheetNames lists a collection's sheets in the order of Sheets, the damaged too.
func (s *Store) SheetNames(ctx context.Context, collection Collection) ([]string, error) {
	return s.names(ctx, collection.prefix())
}

// SceneNames lists a collection's scenes in the order of Scenes, the damaged too.
func (s *Store) SceneNames(ctx context.Context, collection Collection) ([]string, error) {
	return s.names(ctx, collection.scenePrefix())
}

// FightName is what a fight is called.
func (s *Store) FightName(ctx context.Context, guild ID, id state.FightID) (string, error) {
	key := headKey(guild, id)
	value, err := s.backend.Get(ctx, key)
	if err != nil {
		return "", err
	}
	return Row{key, value}.name()
}

func (s *Store) names(ctx context.Context, prefix []byte) (names []string, err error) {
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		name, unreadable := row.name()
		if unreadable != nil {
			name = string(row.Key[len(prefix):])
		}
		names = append(names, name)
		return nil
	})
	return names, err
}

// unwanted gives the name of a sound record that need not be decoded. With no test, all are wanted.
func (r Row) unwanted(wanted func(name string) bool) (name string, skip bool) {
	if wanted == nil {
		return "", false
	}
	name, err := r.name()
	return name, err == nil && !wanted(name)
}

// name checks a record, and parses it only as far as its name.
func (r Row) name() (string, error) {
	if err := r.decode(nil); err != nil {
		return "", err
	}
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	body, err := s2.Decode(s.packed[:cap(s.packed)], r.Value[headerSize:])
	if err != nil {
		return "", ErrDamaged
	}
	s.packed = body
	return gjson.GetBytes(body, "name").String(), nil // GetBytes copies what it finds
}
