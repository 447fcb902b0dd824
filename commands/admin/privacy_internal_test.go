package admin

import (
	"testing"

	"riposte/commands/msg"
)

// ShrinkExports gives exports smaller parts for one test, which must not run beside others.
func ShrinkExports(t *testing.T, size int) {
	exportPartSize = size
	t.Cleanup(func() { exportPartSize = msg.MaxUpload })
}
