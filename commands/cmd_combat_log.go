package commands

import (
	"fmt"

	"riposte/rules"
)

func story(c *call, f *rules.Fight) (Response, error) {
	log, damaged, err := c.config.Store.Log(c.ctx, c.Place.Guild, f.ID, 0)
	if err != nil {
		return Response{}, err
	}
	resp, story := private("The story of "+f.Name+", as you may know it."), f.Story(f.Viewer(c.Member.ID), log)
	if damaged > 0 {
		resp.Reply.Content += fmt.Sprintf(" It lacks %d of its entries, whose records are damaged.", damaged)
	}
	if c.Options["format"] != "json" {
		resp.Reply.attach("story.md", []byte(story.Markdown()))
		return resp, nil
	}
	data, err := story.JSON()
	resp.Reply.attach("story.json", data)
	return resp, err
}
