package store

import (
	"context"

	"riposte/rules/names"
	"riposte/rules/scene"
)

// A SceneRecord is a scene as it was read, to be changed and committed. A new one needs only its Collection and Scene.
type SceneRecord struct {
	Collection
	scene.Scene
	Delete   bool
	Damaged  bool // only the name is known; it can be deleted or replaced
	revision uint64
}

func (collection Collection) scenePrefix() []byte {
	return append(append(key(sceneKeys, collection.Guild, ParseID(string(collection.Owner))), collection.System...), 0)
}

func (r SceneRecord) row() Row {
	k := append(r.scenePrefix(), names.Fold(r.Name)...)
	if r.Delete {
		return Row{Key: k}
	}
	return encode(k, r.revision+1, r.Scene)
}

// Scenes returns a collection's scenes, by name.
func (s *Store) Scenes(ctx context.Context, collection Collection) ([]SceneRecord, error) {
	return s.SomeScenes(ctx, collection, nil)
}

// SomeScenes is to Scenes as SomeSheets is to Sheets.
func (s *Store) SomeScenes(ctx context.Context, collection Collection, wanted func(name string) bool) (scenes []SceneRecord, err error) {
	prefix := collection.scenePrefix()
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		r := SceneRecord{Collection: collection, revision: Revision(row.Value)}
		if name, skip := row.unwanted(wanted); skip {
			r.Name, r.revision = name, 0
		} else if row.decode(&r.Scene) != nil {
			r.Scene, r.Damaged = scene.Scene{Name: string(row.Key[len(prefix):])}, true
		}
		scenes = append(scenes, r)
		return nil
	})
	return scenes, err
}
