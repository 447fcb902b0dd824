package grid

import "strings"

// Smoothed returns the map with open ground in place of rough.
func (m *Map) Smoothed() *Map {
	rough, open := string([]byte{byte(Rough)}), string([]byte{byte(Open)})
	if !strings.Contains(m.terrain, rough) {
		return m
	}
	return &Map{Width: m.Width, Height: m.Height, terrain: strings.ReplaceAll(m.terrain, rough, open)}
}
