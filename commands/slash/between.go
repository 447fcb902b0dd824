package slash

import (
	"errors"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
)

// A BetweenCommand is what a command does where there is a party and no open fight.
type BetweenCommand struct {
	Run     func(*pipeline.Call) (msg.Response, error)
	Suggest Suggester
}

// IsBetweenFights reports whether a command works between fights, and the channel has a party and no open fight.
func IsBetweenFights(c *pipeline.Call, cmd *Command) (bool, error) {
	if cmd.Between == nil {
		return false, nil
	} else if e, err := c.OpenFight(); e != nil || err != nil {
		return false, err
	}
	_, err := c.Party()
	if errors.Is(err, pipeline.ErrNoParty) {
		return false, nil
	}
	return err == nil, err
}
