package scenes

import (
	"context"

	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/portrait"
	"riposte/rules/scene"
	"riposte/rules/state"
)

// ownPicture makes the picture of a fight the caller's own, as another GM may have uploaded it.
func ownPicture(c *pipeline.Call, f *rules.Fight) (state.PictureHash, error) {
	jpeg, err := c.Picture(f.System, f.State.Picture)
	if err != nil {
		return "", err
	}
	return c.KeepPicture(f.System, jpeg)
}

// keepPictures stores the pictures that came with a file's scenes, once each has passed the checks of an upload.
func keepPictures(ctx context.Context, c *pipeline.Call, sys *rules.System, scenes []scene.Scene) (err error) {
	for i, layout := range scenes {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		} else if len(layout.PictureFile) == 0 {
			scenes[i].PictureFile = nil
			continue
		}
		scenes[i].PictureFile, err = portrait.Fit(layout.PictureFile)
		if err != nil {
			return rules.Refuse("Nothing was imported. The picture of scene %d, %s: %v", i+1, markdown.Quote(layout.Name), err)
		}
	}
	for i, layout := range scenes {
		scenes[i].Picture, err = c.KeepPicture(sys, layout.PictureFile)
		if err != nil {
			return err
		}
	}
	return nil
}
