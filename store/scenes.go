package store

import (
	"context"

	"riposte/rules"
)

// A SceneRecord is a scene as it was read, to be changed and committed. A new one needs only its Shelf and Scene.
type SceneRecord struct {
	Shelf
	rules.Scene
	Delete   bool
	Damaged  bool // only the name is known; it can be deleted or replaced
	revision uint64
}

func (shelf Shelf) scenePrefix() []byte {
	return append(append(key(sceneKeys, shelf.Guild, ParseID(string(shelf.Owner))), shelf.System...), 0)
}

func (r SceneRecord) row() Row {
	k := append(r.scenePrefix(), rules.Fold(r.Name)...)
	if r.Delete {
		return Row{Key: k}
	}
	return encode(k, r.revision+1, r.Scene)
}

// Scenes returns a shelf's scenes, by name.
func (s *Store) Scenes(ctx context.Context, shelf Shelf) (scenes []SceneRecord, err error) {
	prefix := shelf.scenePrefix()
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		r := SceneRecord{Shelf: shelf, revision: Revision(row.Value)}
		if row.decode(&r.Scene) != nil {
			r.Scene, r.Damaged = rules.Scene{Name: string(row.Key[len(prefix):])}, true
		}
		scenes = append(scenes, r)
		return nil
	})
	return scenes, err
}
