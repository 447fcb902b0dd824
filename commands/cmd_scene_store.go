package commands

import (
	"slices"

	"riposte/rules"
	"riposte/store"
)

// This file finds and saves the caller's scenes.

func (c *call) scenes(sys *rules.System) ([]store.SceneRecord, error) {
	return c.config.Store.Scenes(c.ctx, c.shelf(sys))
}

func sceneName(r store.SceneRecord) string { return r.Name }
func undamaged(r store.SceneRecord) bool   { return !r.Damaged }

func called(name string) func(store.SceneRecord) bool {
	return func(r store.SceneRecord) bool { return rules.Fold(r.Name) == rules.Fold(name) }
}

// builtInScenes lists the game's, but for any whose name the member has given to a scene of their own.
func builtInScenes(sys *rules.System, own []store.SceneRecord) (records []store.SceneRecord) {
	for _, scene := range sys.BuiltInScenes() {
		if !slices.ContainsFunc(own, called(scene.Name)) {
			records = append(records, store.SceneRecord{Scene: scene})
		}
	}
	return records
}

// scene finds one of the caller's scenes, or a built-in one.
func (c *call) scene(sys *rules.System, typed string) (store.SceneRecord, error) {
	own, err := c.scenes(sys)
	if err != nil {
		return store.SceneRecord{}, err
	}
	r, err := rules.Pick("scene", typed, append(own, builtInScenes(sys, own)...), sceneName)
	if r.Damaged {
		err = rules.Refuse("The record of the scene %s is damaged. /scene delete it, or /scene import it again.", r.Name)
	}
	return r, err
}

// sceneToOpen is the one that /combat open names, or nil.
func (c *call) sceneToOpen(sys *rules.System) (*rules.Scene, error) {
	if rules.Fold(c.Options["scene"]) == "" {
		return nil, nil
	}
	r, err := c.scene(sys, c.Options["scene"])
	return &r.Scene, err
}

// changeScenes commits the records that change makes from the caller's scenes, and answers as it says.
func (c *call) changeScenes(sys *rules.System, change func(own []store.SceneRecord) ([]store.SceneRecord, *Message, error)) (Response, error) {
	var answer *Message
	return c.commit(func() (ch store.Change, err error) {
		own, err := c.scenes(sys)
		if err == nil {
			ch.Scenes, answer, err = change(own)
		}
		return ch, err
	}, func(store.Change) Response { return Response{Reply: answer} })
}

var ownScenes, anyScenes = sceneNames(false), sceneNames(true)

func sceneNames(builtIn bool) suggester {
	return func(c *call) ([]string, error) {
		sys, err := c.game()
		if err != nil {
			return nil, err
		}
		names, err := c.config.Store.SceneNames(c.ctx, c.shelf(sys))
		if builtIn {
			own := make([]store.SceneRecord, len(names))
			for i, name := range names {
				own[i].Name = name
			}
			names = append(names, each(builtInScenes(sys, own), sceneName)...)
		}
		return names, err
	}
}
