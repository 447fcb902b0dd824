package store

import (
	"context"
	"slices"

	"riposte/rules/state"
)

// An Erasure is the deleting of all that a server holds about a member or, with no Member, of all that it holds.
// It is stored from before its first deletion until after its last, and each of its steps can be repeated.
type Erasure struct {
	Guild  ID
	Member state.UserID
}

func (e Erasure) key() []byte { return key(erasureKeys, e.Guild, ParseID(string(e.Member))) }

// BeginErasure notes an erasure. It gives ErrConflict if the interaction that asks, unless 0, has been applied before.
func (s *Store) BeginErasure(ctx context.Context, e Erasure, interaction ID) error {
	batch := Batch{Writes: []Row{marker(e.key())}}
	if interaction != 0 {
		batch.put(marker(key(seenKeys, interaction)), 0)
	}
	return s.backend.Commit(ctx, batch)
}

// Erasing reports whether an erasure has been begun and not ended.
func (s *Store) Erasing(ctx context.Context, e Erasure) (bool, error) {
	value, err := s.backend.Get(ctx, e.key())
	return value != nil, err
}

// EndErasure notes that nothing is left to delete.
func (s *Store) EndErasure(ctx context.Context, e Erasure) error {
	return s.backend.Commit(ctx, Batch{Writes: []Row{{Key: e.key()}}})
}

// Erasures lists those that have been begun and not ended.
func (s *Store) Erasures(ctx context.Context) (all []Erasure, err error) {
	err = s.each(ctx, key(erasureKeys), after(key(erasureKeys)), func(row Row) error {
		e := Erasure{Guild: idAt(row.Key, 0)}
		if member := idAt(row.Key, 1); member != 0 {
			e.Member = state.UserID(member.String())
		}
		all = append(all, e)
		return nil
	})
	return all, err
}

// A scope says how erasure finds the keys of one kind.
type scope int

const (
	ofNobody scope = iota // they say nothing of any server or member
	ofServer              // they begin with the server, and their records name no member
	ofMember              // they begin with the server and the member whose records they are
	ofTable               // they begin with the server, and erasing a member rewrites their records
	apart                 // the server is elsewhere in the key or the record, and EraseServer knows where
)

// scopes has every letter that a key can begin with. A test fails if one is missing.
var scopes = map[byte]scope{
	formatKey[0]: ofNobody, restoringKey[0]: ofNobody, seenKeys: ofNobody,

	channelKeys: ofServer, openKeys: ofServer, pastKeys: ofServer, settingKeys: ofServer, trackerKeys: ofServer,
	versionKeys: ofServer, retiredKeys: ofServer,
	markKeys: ofServer, noticeKeys: ofServer, closedKeys: ofServer, removalKeys: ofServer,

	sheetKeys: ofMember, sceneKeys: ofMember, portraitKeys: ofMember, pictureKeys: ofMember,

	fightKeys: ofTable, partyKeys: ofTable, checkKeys: ofTable, gameKeys: ofTable,

	deadlineKeys: apart, unsentKeys: apart, messageKeys: apart, erasureKeys: apart,
}

// kindsOf lists the letters of some scopes, in order.
func kindsOf(wanted ...scope) (kinds []byte) {
	for kind, s := range scopes {
		if slices.Contains(wanted, s) {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}

// EraseServer deletes every record of a server but its erasures. Nothing else may be changing the server.
func (s *Store) EraseServer(ctx context.Context, guild ID) error {
	if err := s.flush(); err != nil {
		return err
	}
	w := &rewriter{Store: s}
	// What points to a fight goes before the fight, so that a reader finds none rather than a damaged one.
	if err := w.drop(ctx, key(deadlineKeys), func(row Row) bool { return idAt(row.Key, 1) == guild }); err != nil {
		return err
	} else if err := w.drop(ctx, key(unsentKeys), func(row Row) bool { return row.mayBeOwedTo(guild) }); err != nil {
		return err
	}
	for _, kind := range slices.Concat(kindsOf(ofServer), kindsOf(ofMember, ofTable)) {
		if err := w.drop(ctx, key(kind, guild), everyRow); err != nil {
			return err
		}
	}
	return w.commit(ctx)
}

// EraseOwned deletes a member's own records, and takes them out of every other but those of fights.
func (s *Store) EraseOwned(ctx context.Context, guild ID, user state.UserID) error {
	if err := s.rewriteEach(ctx, key(partyKeys, guild), user, partyWithout); err != nil {
		return err
	} else if err := s.rewriteEach(ctx, key(checkKeys, guild), user, checkWithout); err != nil {
		return err
	} else if err := s.rewriteEach(ctx, gameKey(guild, ""), user, gameWithout); err != nil {
		return err
	}
	w := &rewriter{Store: s}
	if err := w.drop(ctx, key(unsentKeys), func(row Row) bool { return row.mayBeOwedTo(guild) && row.mayName(user) }); err != nil {
		return err
	}
	for _, kind := range kindsOf(ofMember) {
		if err := w.drop(ctx, key(kind, guild, ParseID(string(user))), everyRow); err != nil {
			return err
		}
	}
	return w.commit(ctx)
}

// partyWithout leaves a party that has no GM left to an admin, and deletes one that has nobody left.
func partyWithout(row Row, user state.UserID) Row {
	p := Party{Place: Place{idAt(row.Key, 0), idAt(row.Key, 1)}, revision: Revision(row.Value)}
	if row.decode(&p) != nil {
		return Row{Key: row.Key}
	}
	p.Deeds = p.Deeds.Without(user)
	p.Members = slices.DeleteFunc(p.Members, func(ref state.SheetRef) bool { return ref.Owner == user })
	p.GMs = slices.DeleteFunc(p.GMs, func(gm state.UserID) bool { return gm == user })
	if len(p.GMs) == 0 {
		p.GMs = []state.UserID{state.Nobody}
	}
	p.Delete = len(p.Members) == 0 && p.IsGM(state.Nobody)
	return p.row()
}

func checkWithout(row Row, user state.UserID) Row {
	check := AskedCheck{ID: idAt(row.Key, 1), revision: Revision(row.Value)}
	if row.decode(&check) != nil {
		return Row{Key: row.Key}
	}
	check.Pending = slices.DeleteFunc(check.Pending, func(r Roller) bool { return r.Player == user })
	for i, r := range check.Pending {
		if r.Sheet.Owner == user {
			check.Pending[i].Sheet = state.SheetRef{}
		}
	}
	return check.row(idAt(row.Key, 0))
}

// mayBeOwedTo reports whether a row is an unsent post of a server's, or is damaged, and so can never be sent to any.
func (r Row) mayBeOwedTo(guild ID) bool {
	var u Unsent
	return r.decode(&u) != nil || u.Place.Guild == guild
}
