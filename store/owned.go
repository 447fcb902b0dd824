package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"

	"riposte/rules/state"
)

// An Owned is a record that is one member's alone.
type Owned struct {
	Kind    string          `json:"-"` // as ownedKinds names it
	Game    state.SystemID  `json:"game"`
	Name    string          `json:"name"`
	Data    json.RawMessage `json:"data,omitempty"` // as it is stored; a picture is a JPEG in Base64
	Damaged bool            `json:"damaged,omitempty"`
}

// ownedKinds names each kind of key whose scope is ofMember.
var ownedKinds = map[byte]string{sheetKeys: "sheet", sceneKeys: "scene", portraitKeys: "portrait", pictureKeys: "map picture"}

// AskedChecks lists a server's checks that somebody has yet to roll, passing over the damaged.
func (s *Store) AskedChecks(ctx context.Context, guild ID) (checks []AskedCheck, err error) {
	err = s.each(ctx, key(checkKeys, guild), after(key(checkKeys, guild)), func(row Row) error {
		if check := (AskedCheck{ID: idAt(row.Key, 1), revision: Revision(row.Value)}); row.decode(&check) == nil {
			checks = append(checks, check)
		}
		return nil
	})
	return checks, err
}

// EachOwned visits a member's own records in every game, and holds few at a time.
func (s *Store) EachOwned(ctx context.Context, guild ID, user state.UserID, visit func(Owned)) error {
	for _, kind := range kindsOf(ofMember) {
		prefix := key(kind, guild, ParseID(string(user)))
		err := s.stream(ctx, prefix, after(prefix), func(row Row) error {
			game, name, _ := bytes.Cut(row.Key[len(prefix):], []byte{0})
			o := Owned{Kind: ownedKinds[kind], Game: state.SystemID(game), Name: string(name)}
			err := row.decode(&o.Data)
			o.Damaged = errors.Is(err, ErrDamaged)
			if err != nil && !o.Damaged {
				return err
			}
			_ = json.Unmarshal(o.Data, &struct{ Name *string }{&o.Name}) // the key has it in lower case, and a picture has none
			visit(o)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
