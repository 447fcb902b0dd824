package script

import (
	"time"

	"riposte/rules"
)

// A file within every limit of size can still be slow to compile, as many of its things are compared with many others.

var errTooSlow = rules.Refuse("That game takes too long to read. Make it smaller, with fewer names in each section.")

// overdue is the panic that leaves the compiler, from however deep.
type overdue struct{}

// checkTime is called by what the compiler's loops have in common.
func (c *compiler) checkTime() {
	if !c.deadline.IsZero() && time.Now().After(c.deadline) {
		panic(overdue{})
	}
}

// catchOverdue is to be deferred.
func catchOverdue(err *error) {
	switch p := recover(); p {
	case nil:
	case overdue{}:
		*err = errTooSlow
	default:
		panic(p)
	}
}
