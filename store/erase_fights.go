package store

import (
	"context"
	"encoding/binary"
	"errors"
	"math"

	"riposte/rules/state"
)

// This file takes a member out of fights. A damaged record of a fight is deleted, as nobody can tell whom it names.

// AllFights lists a server's fights, the earliest first. Only a channel's latest, which alone can still change, has its Channel.
func (s *Store) AllFights(ctx context.Context, guild ID) (fights []FightRef, _ error) {
	at := map[ID]int{}
	err := s.eachFightBefore(ctx, guild, math.MaxUint64, func(id ID) {
		at[id], fights = len(fights), append(fights, FightRef{Place{Guild: guild}, state.FightID(id)})
	})
	if err != nil {
		return nil, err
	}
	for _, kind := range []byte{openKeys, channelKeys} {
		err = errors.Join(err, s.each(ctx, key(kind, guild), after(key(kind, guild)), func(row Row) error {
			if i, ok := at[ID(Revision(row.Value))]; ok {
				fights[i].Place.Channel = idAt(row.Key, 1)
			}
			return nil
		}))
	}
	return fights, err
}

// eachFightRow visits a fight's log and states in order, and then its head.
func (s *Store) eachFightRow(ctx context.Context, ref FightRef, visit func(Row) error) error {
	prefix := key(fightKeys, ref.Place.Guild, ID(ref.ID))
	return s.stream(ctx, prefix, after(prefix), visit)
}

// MayName reports whether any record of a fight holds a member's id, or is damaged. It decodes none.
func (s *Store) MayName(ctx context.Context, ref FightRef, user state.UserID) (bool, error) {
	return s.anyFightRow(ctx, ref, func(row Row) bool { return row.mayName(user) })
}

func (s *Store) anyFightRow(ctx context.Context, ref FightRef, test func(Row) bool) (bool, error) {
	err := s.eachFightRow(ctx, ref, func(row Row) error {
		if test(row) {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return true, nil
	}
	return false, err
}

// Attribution works out which of a fight's unsigned narration is a member's. It is nil if they took no part in the fight.
func (s *Store) Attribution(ctx context.Context, ref FightRef, user state.UserID) (*state.Attribution, error) {
	named, err := s.anyFightRow(ctx, ref, func(row Row) bool { return involves(row.body(), user) })
	if !named {
		return nil, err
	}
	kept, err := s.keptParts(ctx, ref)
	if err != nil {
		return nil, err
	}
	a := state.NewAttribution(user, kept.head.Table, kept.states)
	_, err = s.EachLogEntry(ctx, ref.Place.Guild, ref.ID, a.Read)
	return a, err
}

// EraseFromLog takes a member out of a fight's log, while play goes on. It must come before EraseFromFight, which
// takes away what shows whose the unsigned narration is. For the same reason that is signed before any id is erased.
func (s *Store) EraseFromLog(ctx context.Context, ref FightRef, user state.UserID) error {
	a, err := s.Attribution(ctx, ref, user)
	if err == nil && a != nil && a.Needed() {
		err = s.rewriteLog(ctx, ref, user, everyRow, a.Sign)
	}
	if err != nil {
		return err
	}
	return s.eraseSigned(ctx, ref, user)
}

func (s *Store) eraseSigned(ctx context.Context, ref FightRef, user state.UserID) error {
	named := func(row Row) bool { return row.mayName(user) }
	return s.rewriteLog(ctx, ref, user, named, func(r *state.Resolution) bool { r.Erase(user); return true })
}

// rewriteLog saves the chosen entries that change reports it has changed. No action writes an entry twice, so none conflicts.
func (s *Store) rewriteLog(ctx context.Context, ref FightRef, user state.UserID, chosen func(Row) bool, change func(*state.Resolution) bool) error {
	w := &rewriter{Store: s}
	err := s.eachFightRow(ctx, ref, func(row Row) error {
		if !row.isPart(logPart) || !chosen(row) {
			return nil
		}
		var entry LogEntry
		switch err := row.decode(&entry); {
		case errors.Is(err, ErrDamaged):
			return w.add(ctx, Row{Key: row.Key})
		case err != nil || !change(entry.Resolution):
			return err
		}
		return w.add(ctx, encode(row.Key, 1, entry).unmention(user))
	})
	if err != nil {
		return err
	}
	return w.commit(ctx)
}

// keptParts is all of a fight but its log.
type keptParts struct {
	head     state.Encounter // with its current state, if both can be read
	playable bool
	states   []state.State
	keys     [][]byte // of those states
	damaged  []Row
}

func (s *Store) keptParts(ctx context.Context, ref FightRef) (kept keptParts, _ error) {
	err := s.eachFightRow(ctx, ref, func(row Row) (err error) {
		var state state.State
		switch {
		case row.isPart(headPart):
			err = row.decode(&kept.head)
		case row.isPart(logPart):
			return nil
		default:
			err = row.decode(&state)
			if err == nil {
				kept.states, kept.keys = append(kept.states, state), append(kept.keys, row.Key)
			}
		}
		if errors.Is(err, ErrDamaged) {
			kept.damaged = append(kept.damaged, Row{Key: row.Key})
			return nil
		}
		return err
	})
	for i, k := range kept.keys {
		if kept.head.ID != 0 && int(binary.BigEndian.Uint32(k[len(k)-5:])) == kept.head.Table.History.Current() {
			kept.head.State, kept.playable = kept.states[i], true
		}
	}
	return kept, err
}

// EraseFromFight takes a member out of the log entries that have come since EraseFromLog, and then, in one commit, out of
// the fight's head and all its states. If the fight can be played, announce may add a resolution to that commit.
// The channel's changes must be made one at a time.
func (s *Store) EraseFromFight(ctx context.Context, ref FightRef, user state.UserID, announce func(*Change) error) error {
	if err := s.eraseSigned(ctx, ref, user); err != nil {
		return err
	}
	kept, err := s.keptParts(ctx, ref)
	if err != nil {
		return err
	}
	batch := Batch{Writes: kept.damaged}
	for i, state := range kept.states {
		batch.write(encode(kept.keys[i], 1, state.Without(user)))
	}
	c := Change{Place: ref.Place, Before: &kept.head, After: kept.head.Without(user, kept.states)}
	c.After.Revision++
	if kept.playable {
		err = announce(&c)
	}
	if err == nil && c.Resolution != nil {
		err = s.addFight(ctx, &batch, c)
	} else if kept.head.ID != 0 {
		batch.put(encode(headKey(ref.Place.Guild, ref.ID), c.After.Revision, c.After), c.Before.Revision)
	}
	if err != nil {
		return err
	}
	for i, row := range batch.Writes {
		batch.Writes[i] = row.unmention(user)
	}
	defer s.fights.committed(ref.Place, nil, false)
	return s.backend.Commit(ctx, batch)
}

// DropTracker deletes the record of a tracker whose fight has been erased.
func (s *Store) DropTracker(ctx context.Context, ref FightRef) error {
	return s.backend.Commit(ctx, Batch{Writes: []Row{{Key: ref.trackerKey()}}})
}

// HasFight reports whether any record of a fight is left.
func (s *Store) HasFight(ctx context.Context, ref FightRef) (bool, error) {
	return s.anyFightRow(ctx, ref, everyRow)
}
