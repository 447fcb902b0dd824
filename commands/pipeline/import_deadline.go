package pipeline

import (
	"context"
	"time"

	"riposte/rules"
)

const importTime = 30 * time.Second

var errSlowImport = rules.Refuse("That file took more than %.0f seconds to read, so nothing was imported. Split it, and import the parts.", importTime.Seconds())

// ImportDeadline bounds the reading of a file. Readers give up with the context's cause.
func (c *Call) ImportDeadline() (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(c.Ctx, importTime, errSlowImport)
}
