package actions

import (
	"riposte/rules"
	"riposte/rules/state"
)

// SetPicture lays one of the caller's stored pictures under the map, or with none takes the picture away.
type SetPicture struct{ Hash state.PictureHash }

func (a SetPicture) Apply(s *rules.Step) error {
	if err := s.NeedsMap(); err != nil {
		return err
	}
	s.Resolution.Mapped = true
	switch {
	case a.Hash != "":
		s.State.Picture = state.PictureRef{Owner: s.By, Hash: a.Hash}
		s.Headline("The GM lays a picture under the map")
		s.Note("It is stretched over all %d × %d squares. Only what /map paint marks counts as a wall.", s.State.Map.Width, s.State.Map.Height)
	case s.State.Picture.Hash == "":
		return rules.Refuse("This map has no picture.")
	default:
		s.State.Picture = state.PictureRef{}
		s.Headline("The GM takes the map's picture away")
	}
	return nil
}
