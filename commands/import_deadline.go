package commands

import (
	"context"
	"time"

	"riposte/rules"
)

const importTime = 30 * time.Second

var errSlowImport = rules.Refuse("That file took more than %.0f seconds to read, so nothing was imported. Split it, and import the parts.", importTime.Seconds())

// importDeadline bounds the reading of a file. Readers give up with the context's cause.
func (c *call) importDeadline() (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(c.ctx, importTime, errSlowImport)
}
