package store

import (
	"context"
	"slices"

	"riposte/rules/state"
)

// A PastFight is one that a channel has had, or may have.
type PastFight struct {
	ID state.FightID
	// Unplaced says that it may be another channel's. The first release kept the channel of only its latest fight.
	Unplaced bool
}

// pastRow notes that a fight which is being replaced was played in a channel.
func pastRow(place Place, id ID) Row { return marker(key(pastKeys, place.Guild, place.Channel, id)) }

// PastFights lists a channel's fights, the latest first.
func (s *Store) PastFights(ctx context.Context, place Place) (fights []PastFight, _ error) {
	placed, earliest := map[ID]bool{}, map[ID]ID{} // by fight, and by channel
	for _, kind := range []byte{pastKeys, channelKeys} {
		prefix := key(kind, place.Guild)
		err := s.each(ctx, prefix, after(prefix), func(row Row) error {
			channel, id := idAt(row.Key, 1), idAt(row.Key, 2)
			if kind == channelKeys {
				id = ID(Revision(row.Value))
			}
			placed[id] = true
			if earliest[channel] == 0 {
				earliest[channel] = id
			}
			if channel == place.Channel {
				fights = append(fights, PastFight{ID: state.FightID(id)})
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	// A fight with no channel was played where the earliest known one is later. Often only one channel is such.
	var rival ID
	for channel, id := range earliest {
		if channel != place.Channel {
			rival = max(rival, id)
		}
	}
	var older []PastFight
	err := s.eachFightBefore(ctx, place.Guild, earliest[place.Channel], func(id ID) {
		if !placed[id] {
			older = append(older, PastFight{state.FightID(id), id < rival})
		}
	})
	fights = append(older, fights...)
	slices.Reverse(fights)
	return fights, err
}

// eachFightBefore visits a server's fights in order, reading one record of each.
func (s *Store) eachFightBefore(ctx context.Context, guild, end ID, visit func(ID)) error {
	for next := ID(0); ; {
		rows, err := s.backend.Scan(ctx, key(fightKeys, guild, next), key(fightKeys, guild, end), 1)
		if err != nil || len(rows) == 0 {
			return err
		}
		id := idAt(rows[0].Key, 1)
		visit(id)
		next = id + 1
	}
}
