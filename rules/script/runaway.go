package script

import (
	"fmt"
	"strings"
)

// IsRunaway reports whether an action was refused for passing MaxDepth or MaxSteps, which is its file's fault and no player's.
// It goes by the words, as a refusal is copied on its way to whoever reads it.
func IsRunaway(err error) bool {
	if err == nil {
		return false
	}
	why := err.Error()
	return strings.Contains(why, errTooDeep.Error()) || strings.Contains(why, fmt.Sprintf("the limit of %d steps", MaxSteps))
}

// NeedsMending reports whether an action was refused for something that its file asks, such as a division by zero.
func NeedsMending(err error) bool {
	return err != nil && strings.Contains(err.Error(), "Its file needs mending.")
}
