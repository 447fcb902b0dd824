package xel_test

import (
	"testing"

	"riposte/rules/play"
)

func TestOneWhoDeclaredOnlyAStanceIsNotSaidToHaveDeclaredNothing(t *testing.T) {
	duel(t, "", "").Set("pace", "together").Do("Kara", "stance kind:defensive").GM(play.PlayRound{}).
		Want("says Kara has declared no action", "omits Kara has declared nothing")
}
