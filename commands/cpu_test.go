package commands_test

import (
	"syscall"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
)

func cpuTime(b testing.TB) time.Duration {
	var usage syscall.Rusage
	commandstest.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
