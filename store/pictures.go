package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"riposte/rules/state"
)

// This file keeps the pictures that lie under maps. Fights and scenes name one by its hash, and Prune deletes the unused.

// MaxPictures is how many a member may have, in one game on one server.
const MaxPictures = 100

// ErrTooManyPictures is KeepPicture's answer past MaxPictures.
var ErrTooManyPictures = errors.New("too many map pictures")

const pictureHashLength = 32

func (collection Collection) pictureKey(hash state.PictureHash) []byte {
	k := append(collection.prefix(), hash...)
	k[0] = pictureKeys
	return k
}

// KeepPicture stores a JPEG, or renews it. Its revision is the time, so that it is not pruned before it is put to use.
func (s *Store) KeepPicture(ctx context.Context, collection Collection, jpeg []byte, now time.Time) (state.PictureHash, error) {
	sum := sha256.Sum256(jpeg)
	hash := state.PictureHash(hex.EncodeToString(sum[:])[:pictureHashLength])
	k, prefix, others := collection.pictureKey(hash), collection.pictureKey(""), 0
	known, err := s.backend.Get(ctx, k)
	if err == nil && known == nil {
		err = s.stream(ctx, prefix, after(prefix), func(Row) error { others++; return nil })
	}
	if err != nil {
		return "", err
	} else if others >= MaxPictures {
		return "", ErrTooManyPictures
	}
	return hash, s.backend.Commit(ctx, Batch{Writes: []Row{encode(k, uint64(now.UnixMilli()), jpeg)}})
}

// Picture returns nil for one that is erased or damaged.
func (s *Store) Picture(ctx context.Context, collection Collection, hash state.PictureHash) (jpeg []byte, err error) {
	_, err = s.get(ctx, collection.pictureKey(hash), &jpeg)
	if errors.Is(err, ErrDamaged) {
		return nil, nil
	}
	return jpeg, err
}

// prunePictures deletes those last kept before a time that no scene has, nor any channel's latest fight.
func (s *Store) prunePictures(ctx context.Context, before time.Time) error {
	due := map[ID][]Guard{}
	err := s.stream(ctx, key(pictureKeys), after(key(pictureKeys)), func(row Row) error {
		if guild := idAt(row.Key, 0); int64(Revision(row.Value)) <= before.UnixMilli() {
			due[guild] = append(due[guild], Guard{bytes.Clone(row.Key), Revision(row.Value)})
		}
		return nil
	})
	if err != nil {
		return err
	}
	for guild, pictures := range due {
		unused, err := s.unusedPictures(ctx, guild, pictures)
		if err != nil {
			return err
		}
		for _, picture := range unused {
			err := s.backend.Commit(ctx, Batch{Guards: []Guard{picture}, Writes: []Row{{Key: picture.Key}}})
			if err != nil && !errors.Is(err, ErrConflict) { // it was renewed meanwhile
				return err
			}
		}
	}
	return nil
}

// unusedPictures reads scenes before fights, so that it cannot miss a picture that goes from one to the other.
func (s *Store) unusedPictures(ctx context.Context, guild ID, pictures []Guard) ([]Guard, error) {
	spare := func(row Row) error {
		if !row.isPart(logPart) {
			body := row.body()
			pictures = slices.DeleteFunc(pictures, func(p Guard) bool { return bytes.Contains(body, p.Key[max(len(p.Key)-pictureHashLength, 0):]) })
		}
		return nil
	}
	if err := s.stream(ctx, key(sceneKeys, guild), after(key(sceneKeys, guild)), spare); err != nil {
		return nil, err
	}
	fights, err := s.AllFights(ctx, guild)
	for _, ref := range fights {
		if err == nil && ref.Place.Channel != 0 && len(pictures) > 0 {
			err = s.eachFightRow(ctx, ref, spare)
		}
	}
	return pictures, err
}
