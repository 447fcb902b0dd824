package commands

func words[S ~string](list []S) []string {
	return each(list, func(word S) string { return string(word) })
}

func each[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, item := range list {
		names[i] = name(item)
	}
	return names
}

// first lists the items that pass a test before the others, and keeps the order otherwise.
func first[T any](list []T, test func(T) bool) []T {
	var passed, failed []T
	for _, item := range list {
		if test(item) {
			passed = append(passed, item)
		} else {
			failed = append(failed, item)
		}
	}
	return append(passed, failed...)
}

// only lists the items that pass a test, and leaves the list itself to whoever shares it.
func only[T any](list []T, test func(T) bool) (passed []T) {
	for _, item := range list {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}
