package xel_test

import (
	"testing"

	"riposte/rules/rulestest"
	"riposte/rules/xel"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, xel.System()) }
