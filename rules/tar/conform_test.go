package tar_test

import (
	"testing"

	"riposte/rules/rulestest"
	"riposte/rules/tar"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, tar.System()) }
