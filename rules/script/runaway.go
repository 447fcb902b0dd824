package script

import (
	"slices"
	"strings"
)

// IsRunaway reports whether an action was refused for passing one of the limits, which is its file's fault and no player's.
// It goes by the words, as a refusal is copied on its way to whoever reads it.
func IsRunaway(err error) bool {
	if err == nil {
		return false
	}
	return slices.ContainsFunc([]error{errTooDeep, errTooLong, errTooWordy}, func(limit error) bool { return strings.Contains(err.Error(), limit.Error()) })
}

// NeedsMending reports whether an action was refused for something that its file asks, such as a division by zero.
func NeedsMending(err error) bool {
	return err != nil && strings.Contains(err.Error(), "Its file needs mending.")
}
