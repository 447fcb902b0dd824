package tar_test

import (
	"testing"

	"riposte/rules/games"
	"riposte/rules/rulestest"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, games.TAR().System) }
