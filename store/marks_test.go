package store_test

import (
	"testing"

	"riposte/store"
)

func (f *fight) mark(marks ...store.Mark) {
	change := f.step()
	change.Marks = marks
	must(f.s.t, f.commit(change))
}

func TestAMarkIsKeptUntilItIsMadeOrReplaced(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f, post := s.begin(1), newID()
		s.begin(2)
		f.mark(store.Mark{Post: post, Content: "undone", Erase: true})
		first := got(s.Marks(ctx, f.place))[0]
		first.Done = 3
		must(t, s.UpdateMark(ctx, first))
		s.restart()
		equal(t, got(s.Marks(ctx, f.place))[0] == first, true)
		var marked []store.Place
		must(t, s.MarkedChannels(ctx, func(place store.Place) { marked = append(marked, place) }))
		equal(t, marked, []store.Place{f.place})

		f.mark(store.Mark{Post: post, Content: "redone"})
		must(t, s.UpdateMark(ctx, first))
		must(t, s.DeleteMark(ctx, first))
		second := got(s.Marks(ctx, f.place))[0]
		equal(t, []any{second.Content, second.Erase, second.Done}, []any{"redone", false, 0})
		must(t, s.DeleteMark(ctx, second))
		equal(t, got(s.Marks(ctx, f.place)), nil)
	})
}

func TestAMarkIsPrunedWithItsPostsMessages(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		f := s.begin(1)
		f.mark(store.Mark{Post: newID(), Content: "undone"})
		must(t, s.Prune(ctx, noon.Add(89*day)))
		equal(t, len(got(s.Marks(ctx, f.place))), 1)
		must(t, s.Prune(ctx, noon.Add(91*day)))
		equal(t, got(s.Marks(ctx, f.place)), nil)
	})
}

func TestAPostThatIsPartSentStaysUnsent(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		u := s.begin(1).post(10)
		equal(t, got(s.Messages(ctx, u.Post)), nil)
		for _, sent := range [][]store.ID{{11}, {11, 0}} {
			s.SentSome(u.Post, sent)
			equal(t, got(over(t, s.raw).Messages(ctx, u.Post)), sent)
		}
		found, unsent, err := s.UnsentPost(ctx, u.Post)
		equal(t, []any{found, unsent, err}, []any{u, true, nil})

		s.SentAll(u.Post, []store.ID{11, 0, 13})
		s.restart()
		equal(t, got(s.Messages(ctx, u.Post)), []store.ID{11, 0, 13})
		equal(t, got(s.Message(ctx, u.Post)), 13)
		equal(t, got(s.Unsent(ctx, all)), nil)
	})
}

func TestClosedChannelsOutliveARestart(t *testing.T) {
	onBoth(t, func(t *testing.T, s *subject) {
		a, b := store.Place{Guild: guild, Channel: 1}, store.Place{Guild: guild, Channel: 2}
		s.SetClosed(a, true)
		s.SetClosed(b, true)
		s.SetClosed(a, false)
		s.restart()
		var closed []store.Place
		must(t, s.ClosedChannels(ctx, func(place store.Place) { closed = append(closed, place) }))
		equal(t, closed, []store.Place{b})
	})
}
