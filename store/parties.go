package store

import (
	"context"
	"errors"
	"slices"

	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Party is the characters who play together in a channel and its threads. Its slices are replaced, never written to.
type Party struct {
	ID      ID               `json:"id"` // tells it from an earlier party of the same channel
	Name    string           `json:"name"`
	System  state.SystemID   `json:"system,omitempty"` // the game of its sheets
	GMs     []state.UserID   `json:"gms"`              // whoever made it, then the co-GMs
	Members []state.SheetRef `json:"members,omitempty"`
	Deeds   state.Deeds      `json:"deeds,omitzero"`

	Place    Place `json:"-"`
	Delete   bool  `json:"-"`
	revision uint64
}

// Exists reports whether there is a party, rather than the place for one.
func (p Party) Exists() bool { return p.ID != 0 }

// IsGM reports whether a member is the party's GM or a co-GM.
func (p Party) IsGM(user state.UserID) bool { return slices.Contains(p.GMs, user) }

// Holds reports whether a sheet was brought into the party.
func (p Party) Holds(r SheetRecord) bool {
	return r.System == p.System && slices.ContainsFunc(p.Members, r.Is)
}

// Is reports whether this is the sheet that a reference names.
func (r SheetRecord) Is(ref state.SheetRef) bool {
	return r.Owner == ref.Owner && names.Same(r.Name, ref.Name)
}

// Ref names the sheet.
func (r SheetRecord) Ref() state.SheetRef { return state.SheetRef{Owner: r.Owner, Name: r.Name} }

func partyKey(place Place) []byte { return key(partyKeys, place.Guild, place.Channel) }

// row counts revisions from the party's id, so that a guard read from an earlier party of the channel never holds.
func (p Party) row() Row {
	if p.Delete {
		return Row{Key: partyKey(p.Place)}
	}
	return encode(partyKey(p.Place), max(p.revision+1, uint64(p.ID)), p)
}

// Party returns a channel's own party, to be read, or changed and committed. If it has none, or with ErrDamaged,
// it returns one that does not exist, which may be filled in and committed.
func (s *Store) Party(ctx context.Context, place Place) (p Party, err error) {
	p.Place = place
	p.revision, err = s.get(ctx, partyKey(place), &p)
	return p, err
}

// CachedParty is Party from memory, for what is asked at each action of a fight. A damaged one does not exist.
func (s *Store) CachedParty(ctx context.Context, place Place) (_ Party, err error) {
	p, ok := s.parties.Get(place)
	if !ok {
		p, err = s.parties.fill(place, func() (*Party, error) {
			p, err := s.Party(ctx, place)
			return &p, err
		})
	}
	if errors.Is(err, ErrDamaged) {
		return Party{}, nil
	} else if err != nil {
		return Party{}, err
	}
	return *p, nil
}

// Parties lists a server's parties, passing over the damaged.
func (s *Store) Parties(ctx context.Context, guild ID) (parties []Party, err error) {
	prefix := key(partyKeys, guild)
	err = s.each(ctx, prefix, after(prefix), func(row Row) error {
		if p := (Party{Place: Place{guild, idAt(row.Key, 1)}, revision: Revision(row.Value)}); row.decode(&p) == nil {
			parties = append(parties, p)
		}
		return nil
	})
	return parties, err
}

// PartySheets returns the sheets that were brought into a party, in the order they came. One that is lost counts as damaged.
func (s *Store) PartySheets(ctx context.Context, p Party) ([]SheetRecord, error) {
	sheets := make([]SheetRecord, len(p.Members))
	for i, ref := range p.Members {
		var err error
		sheets[i], err = s.NamedSheet(ctx, Collection{p.Place.Guild, ref.Owner, p.System}, ref.Name)
		if err != nil {
			return nil, err
		}
	}
	return sheets, nil
}

// NamedSheet reads a sheet that a party or a fight refers to. One that is missing counts as damaged.
func (s *Store) NamedSheet(ctx context.Context, collection Collection, name string) (r SheetRecord, err error) {
	r.Collection = collection
	r.revision, err = s.get(ctx, append(r.prefix(), names.Fold(name)...), &r.Sheet)
	if errors.Is(err, ErrDamaged) || err == nil && r.revision == 0 {
		r.Sheet, r.Damaged, err = sheet.Sheet{Name: name}, true, nil
	}
	return r, err
}
