package alchemy

import (
	"testing"

	"riposte/rules/rulestest"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, System()) }
