package rules

import (
	"maps"
	"slices"
)

// Copies of a fight share their lists and maps. These helpers change one by making another.

// without returns a copy of a list less the items that match, leaving the list itself to whoever shares it.
func without[T any](list []T, drop func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if !drop(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// with is append for a list that is shared.
func with[T any](list []T, more ...T) []T { return append(slices.Clip(list), more...) }

// withKey returns a copy of a shared map with one key set.
func withKey[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	changed := make(M, len(m)+1)
	maps.Copy(changed, m)
	changed[key] = value
	return changed
}

// withoutKey returns a shared map less one key.
func withoutKey[M ~map[K]V, K comparable, V any](m M, key K) M {
	if _, ok := m[key]; ok {
		m = maps.Clone(m)
		delete(m, key)
	}
	return m
}
