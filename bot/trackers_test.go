package bot

import (
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/store"
)

func (tb table) trackers() []discordtest.Message {
	return slices.DeleteFunc(tb.Messages(), func(m discordtest.Message) bool { return m.Deleted || !isTracker(m) })
}

func (tb table) anyTracker(text string) {
	tb.t.Helper()
	tb.Await("a tracker that says "+text, func(m discordtest.Message) bool { return isTracker(m) && shows(m, text) })
}

func TestOneTrackerFollowsTheFightAcrossRestarts(t *testing.T) {
	r := newRig(t)
	first := r.fight()
	r.restart()
	r.do(r.gm, wound)
	equal(t, "the message", r.tracker("47/48").ID, first.ID)
	equal(t, "trackers", len(r.trackers()), 1)
	equal(t, "pin requests", r.Requests(discordtest.Pin), 1)
}

func TestTrackerEditsAreCoalescedAndOffTheAnswersPath(t *testing.T) {
	r := newRig(t)
	r.fight()
	edits := r.Requests(discordtest.Edit)
	release := r.Hold(discordtest.Edit)
	r.do(r.gm, wound)
	r.awaitRequests(discordtest.Edit, edits+1)
	for range 9 {
		r.do(r.gm, wound)
	}
	release()
	r.tracker("38/48")
	quiet()
	equal(t, "edits", r.Requests(discordtest.Edit), edits+2)
}

func TestAnUnchangedTrackerIsNotEdited(t *testing.T) {
	r := newRig(t)
	r.fight()
	edits := r.Requests(discordtest.Edit)
	r.do(r.alice, "/orders defense:auto")
	quiet()
	r.restart()
	quiet()
	equal(t, "edits", r.Requests(discordtest.Edit), edits)
}

func TestADeletedTrackerIsPostedAgain(t *testing.T) {
	r := newRig(t)
	r.fight()
	for _, hp := range []string{"47/48", "46/48"} {
		r.Delete(r.Pins()[0].ID)
		r.do(r.gm, wound)
		r.tracker(hp)
	}
	equal(t, "trackers", len(r.trackers()), 1)
}

func TestWithoutThePinPermissionPlayGoesOn(t *testing.T) {
	r := newRig(t)
	r.DenyPins()
	r.begin()
	for _, hp := range []string{"47/48", "46/48"} {
		r.do(r.gm, wound)
		r.anyTracker(hp)
	}
	equal(t, "pin requests", r.Requests(discordtest.Pin), 1)
	r.AllowPins()
	r.do(r.gm, wound)
	r.tracker("45/48")
}

func TestAChannelFullOfPinsIsNotAskedAtEveryEdit(t *testing.T) {
	r := newRig(t)
	r.Fail(discordtest.Pin, always, discordtest.Fault{Status: http.StatusBadRequest, Code: 30003})
	r.begin()
	for _, hp := range []string{"47/48", "46/48"} {
		r.do(r.gm, wound)
		r.anyTracker(hp)
	}
	equal(t, "pin requests", r.Requests(discordtest.Pin), 1)
}

func TestTheLimitOnEditingOldMessagesIsWaitedOut(t *testing.T) {
	r := newRig(t)
	r.fight()
	const pause = 500 * time.Millisecond
	edits, began := r.Requests(discordtest.Edit), time.Now()
	r.Fail(discordtest.Edit, 1, discordtest.Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: pause})
	r.do(r.gm, wound)
	r.awaitRequests(discordtest.Edit, edits+1)
	r.do(r.gm, wound)
	r.tracker("46/48")
	equal(t, "it waited", time.Since(began) >= pause, true)
}

func TestATrackerOutlastsServerErrors(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Edit, 12, discordtest.ServerError)
	r.do(r.gm, wound)
	r.tracker("47/48")
}

func TestInAnArchivedThreadTheTrackerWaitsForTheNextPost(t *testing.T) {
	r := newRig(t)
	r.table = seat(t, r.Thread())
	r.fight()
	edits := r.Requests(discordtest.Edit)
	release := r.Hold(discordtest.Edit)
	r.do(r.gm, wound)
	r.Archive()
	release()
	r.awaitRequests(discordtest.Edit, edits+1)
	quiet()
	equal(t, "edits", r.Requests(discordtest.Edit), edits+1)
	r.do(r.alice, "/roll dice:1d6")
	r.tracker("47/48")
}

func TestAnEndedFightsTrackerIsDrawnAndUnpinned(t *testing.T) {
	r := newRig(t)
	last := r.fight()
	r.do(r.gm, "/combat end wounds:heal")
	r.do(r.gm, "/combat open name:Sequel")
	r.tracker("Sequel")
	r.await("one pin", func() bool { return len(r.Pins()) == 1 })
	equal(t, "the old one had a last drawing", r.trackers()[0].Edits, last.Edits+1)
}

func TestStaleTrackersAreDrawnAtStartUp(t *testing.T) {
	r := newRig(t)
	r.fight()
	release := r.Hold(discordtest.Edit)
	r.do(r.gm, wound)
	r.Fail(discordtest.Edit, always, discordtest.ServerError)
	r.do(r.gm, wound)
	r.stop()
	release()
	r.Mend(discordtest.Edit)
	r.start()
	r.tracker("46/48")
}

func TestATrackerThatCannotBeSavedIsNotPostedTwice(t *testing.T) {
	r := newRig(t)
	r.disk.beforeCommit(func(batch store.Batch) error {
		if len(batch.Guards) == 0 {
			return syscall.ENOSPC
		}
		return nil
	})
	r.begin()
	r.tracker("Round 1")
	equal(t, "requests to post", r.Requests(discordtest.Post), 1)
}

func TestAFightThatEndedJustBeforeAStopIsUnpinnedAtStartUp(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.Fail(discordtest.Edit, always, discordtest.ServerError)
	r.do(r.gm, "/combat end wounds:heal")
	r.stop()
	r.Mend(discordtest.Edit)
	r.start()
	r.await("no pin", func() bool { return len(r.Pins()) == 0 })
}

func TestAnOldTrackerInABusyFightEndsUpCurrent(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.fight()
		time.Sleep(2 * time.Hour)
		for range 20 {
			r.do(r.gm, wound)
			time.Sleep(time.Second)
		}
		time.Sleep(6 * time.Second)
		says(t, r.Pins()[0], "28/48")
		equal(t, "it met the limit", strings.Contains(r.log.String(), "30046"), true)

		r.Fail(discordtest.Edit, 2*maxFailures, discordtest.Fault{Status: http.StatusTooManyRequests, Code: 30046, RetryAfter: time.Minute})
		r.do(r.gm, wound)
		time.Sleep(3 * time.Hour)
		says(t, r.Pins()[0], "27/48")
	})
}

func TestATrackerWhoseFirstAnswerWasLostEndsUpCurrent(t *testing.T) {
	onFakeClock(t, func(t *testing.T, r *rig) {
		r.Fail(discordtest.Post, 5, discordtest.LostAnswer)
		r.do(r.gm, "/setup system system:tar")
		r.do(r.gm, "/combat open")
		time.Sleep(time.Second)
		r.do(r.alice, "/join character:Fighter")
		r.tracker("Fighter")
		equal(t, "trackers", len(r.trackers()), 1)
	})
}
