package lists

import (
	"maps"
	"slices"
)

// Copies of a fight share their lists and maps. These helpers change one by making another.

// Words is a list of a string type as plain strings.
func Words[S ~string](list []S) []string {
	return Each(list, func(word S) string { return string(word) })
}

// Each gives what a function makes of each item, such as its name.
func Each[T, U any](list []T, of func(T) U) []U {
	made := make([]U, len(list))
	for i, item := range list {
		made[i] = of(item)
	}
	return made
}

// First lists the items that pass a test before the others, and keeps the order otherwise.
func First[T any](list []T, test func(T) bool) []T {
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

// Only lists the items that pass a test, and leaves the list itself to whoever shares it.
func Only[T any](list []T, test func(T) bool) (passed []T) {
	for _, item := range list {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// firstRoom is how many items a new list has room for, which spares most lists growing.
const firstRoom = 8

// Without returns a copy of a list less the items that match, leaving the list itself to whoever shares it.
func Without[T any](list []T, drop func(T) bool) []T {
	var kept []T
	for i, item := range list {
		if drop(item) {
			continue
		}
		if kept == nil {
			kept = make([]T, 0, min(len(list)-i, firstRoom))
		}
		kept = append(kept, item)
	}
	return slices.Clip(kept)
}

// With is append for a list that is shared.
func With[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// WithKey returns a copy of a shared map with one key set.
func WithKey[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	changed := make(M, len(m)+1)
	maps.Copy(changed, m)
	changed[key] = value
	return changed
}

// WithoutKey returns a shared map less one key.
func WithoutKey[M ~map[K]V, K comparable, V any](m M, key K) M {
	if _, ok := m[key]; ok {
		m = maps.Clone(m)
		delete(m, key)
	}
	return m
}

// Among is Only for a result that is only read, and so may be a part of the list itself.
func Among[T any](list []T, test func(T) bool) []T {
	from := slices.IndexFunc(list, test)
	if from < 0 {
		return nil
	}
	to := from + 1
	for to < len(list) && test(list[to]) {
		to++
	}
	passed := list[from:to:to]
	for i := to + 1; i < len(list); i++ {
		if test(list[i]) {
			passed = append(passed, list[i])
		}
	}
	return passed
}
