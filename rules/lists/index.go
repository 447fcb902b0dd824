package lists

import "unsafe"

// An Index finds a value by its name several times faster than a map does, where names are a few hundred at most.
// The zero value is empty.
type Index[K ~string, V any] struct {
	first [128]int32 // by hash, counting from 1
	items []indexed[K, V]
}

type indexed[K ~string, V any] struct {
	name  K
	next  int32
	value V
}

// IndexOf indexes a map.
func IndexOf[M ~map[K]V, K ~string, V any](m M) (x Index[K, V]) {
	x.items = make([]indexed[K, V], 0, len(m))
	for name, value := range m {
		x.Add(name, value)
	}
	return x
}

// Hash spreads names over the 128 chains of an index, by their ends and length alone.
func Hash(name string) int {
	if name == "" {
		return 0
	}
	return (int(name[0]) + 9*int(name[len(name)-1]) + 4*len(name)) & 127
}

// Add hides any value that the name had.
func (x *Index[K, V]) Add(name K, value V) {
	first := &x.first[Hash(string(name))]
	x.items = append(x.items, indexed[K, V]{name, *first, value})
	*first = int32(len(x.items))
}

// Find gives nil for a name that is not there. The value is only for reading.
func (x *Index[K, V]) Find(name K) *V {
	for i := x.first[Hash(string(name))]; i != 0; {
		item := &x.items[i-1]
		if Same(item.name, name) {
			return &item.value
		}
		i = item.next
	}
	return nil
}

// Get gives the zero value for a name that is not there.
func (x *Index[K, V]) Get(name K) (value V) {
	if found := x.Find(name); found != nil {
		value = *found
	}
	return value
}

// Len is how many values have been added.
func (x *Index[K, V]) Len() int { return len(x.items) }

// Identical reports whether two lists are the very same. As shared lists are never written to, that tells that nothing has changed.
func Identical[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// IdenticalMaps is Identical for maps.
func IdenticalMaps[M ~map[K]V, K comparable, V any](a, b M) bool {
	return *(*unsafe.Pointer)(unsafe.Pointer(&a)) == *(*unsafe.Pointer)(unsafe.Pointer(&b))
}

// Same is a == b, and quicker for words that are the very same or that differ at once, as most that a game compares do.
func Same[S ~string](a, b S) bool {
	return len(a) == len(b) && (unsafe.StringData(string(a)) == unsafe.StringData(string(b)) || a == b)
}

// IdenticalText is Identical for texts. Equal ones may not be.
func IdenticalText[S ~string](a, b S) bool {
	return len(a) == len(b) && unsafe.StringData(string(a)) == unsafe.StringData(string(b))
}
