package store

import (
	"context"

	"riposte/rules/state"
)

// Settings are what admins have set for one place. Whatever is empty is inherited.
type Settings struct {
	System state.SystemID                    `json:"system,omitempty"`
	Rules  map[state.SystemID]state.Switches `json:"rules,omitempty"`
	Timers state.Timers                      `json:"timers,omitzero"`
	GMRole ID                                `json:"gm_role,omitempty"`

	place    Place
	revision uint64
}

// Settings returns a place's own settings, to be read, or changed and committed.
// With ErrDamaged it returns empty ones, which may be committed in their place.
func (s *Store) Settings(ctx context.Context, place Place) (settings Settings, err error) {
	settings.place = place
	settings.revision, err = s.get(ctx, key(settingKeys, place.Guild, place.Channel), &settings)
	return settings, err
}

func (s *Settings) row() Row {
	return encode(key(settingKeys, s.place.Guild, s.place.Channel), s.revision+1, s)
}
