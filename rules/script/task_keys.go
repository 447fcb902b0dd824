package script

import "hash/crc32"

// pathKeys find a place in a list by the key that a stored path has for it. The key comes of its name,
// so a fight that waits in a built-in game goes on after a later release has added to the list.
type pathKeys map[int]int

// leastPathKey leaves the numbers below it for a step's own positions.
const leastPathKey = 2

// add gives a place its key. Several of one name are told apart by their order.
func (keys *pathKeys) add(name string, place int) (key int) {
	if *keys == nil {
		*keys = pathKeys{}
	}
	for key = leastPathKey + int(crc32.ChecksumIEEE([]byte(name))>>2); ; key++ {
		if _, taken := (*keys)[key]; !taken {
			(*keys)[key] = place
			return key
		}
	}
}
