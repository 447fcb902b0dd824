package state

// A PictureHash names a map's picture among those of one member.
type PictureHash string

// A PictureRef leads to the picture that lies under a map. The picture is its uploader's, and is erased with them.
type PictureRef struct {
	Owner UserID      `json:"owner"`
	Hash  PictureHash `json:"hash"`
}
