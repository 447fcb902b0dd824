package fight

import (
	"errors"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
)

// pressWorking works for any fight whose log is kept, over or not.
func pressWorking(c *pipeline.Call, id menu.ID) (msg.Response, error) {
	f, err := c.FightByID(id.Fight)
	if errors.Is(err, pipeline.ErrErased) {
		return msg.Response{}, errOldFight
	} else if err != nil {
		return msg.Response{}, err
	}
	return c.ShowWorking(f, id)
}
