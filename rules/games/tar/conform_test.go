package tar_test

import (
	"testing"

	"riposte/rules/games/tar"
	"riposte/rules/rulestest"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, tar.System()) }
