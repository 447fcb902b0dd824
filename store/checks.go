package store

import (
	"context"

	"riposte/rules/state"
)

// An AskedCheck is a check that a GM has asked for. It is kept until everyone has rolled, so that its button holds only an id.
type AskedCheck struct {
	ID      ID             `json:"-"` // of the interaction that asked
	System  state.SystemID `json:"system"`
	Fight   state.FightID  `json:"fight,omitempty"`
	What    string         `json:"what"`
	Skill   bool           `json:"skill,omitempty"`
	Against string         `json:"against,omitempty"`
	Pending []Roller       `json:"pending"`

	revision uint64
}

// A Roller is a character that has yet to roll: a combatant of the check's fight, a sheet, or both.
type Roller struct {
	Player    state.UserID   `json:"player"`
	Combatant state.ID       `json:"combatant,omitempty"`
	Sheet     state.SheetRef `json:"sheet,omitzero"`
}

// AskedCheck returns a check, to be changed and committed. Nobody is pending in one that is settled or unknown.
func (s *Store) AskedCheck(ctx context.Context, guild, id ID) (check AskedCheck, err error) {
	check.ID = id
	check.revision, err = s.get(ctx, key(checkKeys, guild, id), &check)
	return check, err
}

func (check *AskedCheck) row(guild ID) Row {
	k := key(checkKeys, guild, check.ID)
	if len(check.Pending) == 0 {
		return Row{Key: k}
	}
	return encode(k, check.revision+1, check)
}

// pruneChecks deletes those that were asked for before an id was made.
func (s *Store) pruneChecks(ctx context.Context, before ID) error {
	var old []Row
	err := s.each(ctx, key(checkKeys), after(key(checkKeys)), func(row Row) error {
		if idAt(row.Key, 1) < before {
			old = append(old, row)
		}
		return nil
	})
	if err != nil || old == nil {
		return err
	}
	return s.backend.Commit(ctx, deleting(old))
}
