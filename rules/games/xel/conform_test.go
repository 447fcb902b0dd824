package xel_test

import (
	"testing"

	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, xel.Rulebook().System) }
