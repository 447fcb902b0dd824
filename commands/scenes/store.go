package scenes

import (
	"slices"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/scene"
	"riposte/store"
)

// This file finds and saves the caller's scenes.

func ownRecords(c *pipeline.Call, sys *rules.System) ([]store.SceneRecord, error) {
	return c.Config.Store.Scenes(c.Ctx, c.Collection(sys))
}

func sceneName(r store.SceneRecord) string { return r.Name }
func undamaged(r store.SceneRecord) bool   { return !r.Damaged }

func called(name string) func(store.SceneRecord) bool {
	return func(r store.SceneRecord) bool { return names.Same(r.Name, name) }
}

// builtInScenes lists the game's, but for any whose name the member has given to a scene of their own.
func builtInScenes(sys *rules.System, own []store.SceneRecord) (records []store.SceneRecord) {
	for _, scene := range scene.BuiltIn(sys) {
		if !slices.ContainsFunc(own, called(scene.Name)) {
			records = append(records, store.SceneRecord{Scene: scene})
		}
	}
	return records
}

// findScene finds one of the caller's scenes, or a built-in one.
func findScene(c *pipeline.Call, sys *rules.System, typed string) (store.SceneRecord, error) {
	own, err := c.Config.Store.SomeScenes(c.Ctx, c.Collection(sys), pipeline.CouldBe(typed))
	if err != nil {
		return store.SceneRecord{}, err
	}
	r, err := names.Pick("scene", typed, append(own, builtInScenes(sys, own)...), sceneName)
	if r.Damaged {
		err = rules.Refuse("The record of the scene %s is damaged. /scene delete it, or /scene import it again.", r.Name)
	}
	r.Scene = r.Fit(sys)
	return r, err
}

// ToOpen is the one that /combat open names, or nil.
func ToOpen(c *pipeline.Call, sys *rules.System) (*scene.Scene, error) {
	if names.Fold(c.Options["scene"]) == "" {
		return nil, nil
	}
	r, err := findScene(c, sys, c.Options["scene"])
	return &r.Scene, err
}

// changeScenes commits the records that change makes from the caller's scenes, and answers as it says.
func changeScenes(c *pipeline.Call, sys *rules.System, change func(own []store.SceneRecord) ([]store.SceneRecord, *msg.Message, error)) (msg.Response, error) {
	var answer *msg.Message
	read := func() ([]store.SceneRecord, error) { return ownRecords(c, sys) } // whole, as their sizes count toward a limit
	return pipeline.CommitFrom(c, read, func(own []store.SceneRecord) (ch store.Change, err error) {
		ch.Scenes, answer, err = change(own)
		return ch, err
	}, func(store.Change) msg.Response { return msg.Response{Reply: answer} })
}

var ownScenes, AnyScenes = sceneNames(false), sceneNames(true)

func sceneNames(builtIn bool) slash.Suggester {
	return func(c *pipeline.Call) ([]string, error) {
		sys, err := c.Game()
		if err != nil {
			return nil, err
		}
		names, err := c.Config.Store.SceneNames(c.Ctx, c.Collection(sys))
		if builtIn {
			own := make([]store.SceneRecord, len(names))
			for i, name := range names {
				own[i].Name = name
			}
			names = append(names, lists.Each(builtInScenes(sys, own), sceneName)...)
		}
		return names, err
	}
}
