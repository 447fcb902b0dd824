package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/store"
)

func TestASlowDiskDefersAndThenPostsToTheChannel(t *testing.T) {
	r := newRig(t, hasty)
	r.fight()
	_, release := r.stall()
	in := r.alice.Start("/wait")
	r.await("a deferral", in.Deferred)
	equal(t, "posts before the commit", len(r.posts("waits")), 0)
	release()
	answer := in.Answer()
	equal(t, "nonce", answer.Nonce, in.ID)
	equal(t, "the GM is pinged", slices.Equal(answer.Pinged, []string{"gm"}), true)
	equal(t, "placeholders deleted", r.Requests(discordtest.DeleteOriginal) > 0, true)
	r.inOrder("waits")
}

func TestWorkNotBegunInTimeIsRefusedAsBusy(t *testing.T) {
	r := newRig(t, hasty)
	r.fight()
	reached, release := r.stall()
	first := r.gm.Start(wound)
	<-reached
	saysPrivately(t, r.gm.Type(wound), "🚫", "busy")
	release()
	first.Answer()
	r.wantHP("47")
}

func TestAPrivateAnswerFillsThePlaceholder(t *testing.T) {
	r := newRig(t, hasty)
	r.do(r.gm, "/setup system system:tar")
	_, release := r.stall()
	in := r.alice.Start("/sheet create name:Aria stats:hp=37")
	r.await("a deferral", in.Deferred)
	release()
	saysPrivately(t, in.Answer(), "Aria")
}

func TestAFormThatComesTooLateIsRefusedAsBusy(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar")
	saysPrivately(t, r.alice.Aged(time.Minute).Type("/sheet create name:Aria"), "🚫", "busy")
}

func TestAFullDiskLosesAndShowsNothing(t *testing.T) {
	r := newRig(t)
	r.fight()
	before := len(r.posts(""))
	r.disk.fill()
	saysPrivately(t, r.gm.Type(wound), "⚠️")
	r.awaitLog("no space left")
	equal(t, "posts", len(r.posts("")), before)
	r.wantHP("48")
	r.disk.mend()
	r.do(r.gm, wound)
	r.wantHP("47")
}

func TestALateInteractionAppliesOnlyIfAcknowledged(t *testing.T) {
	r := newRig(t)
	r.fight()
	callbacks := r.Requests(discordtest.Callback)
	r.gm.Expired().Start(wound)
	r.awaitRequests(discordtest.Callback, callbacks+1)
	quiet()
	r.wantHP("48")

	in := r.gm.Aged(time.Minute).Start(wound)
	equal(t, "private", in.Answer().Private, false)
	equal(t, "acknowledged first", in.Deferred(), true)
	r.wantHP("47")
}

func TestDuplicatesAreSilent(t *testing.T) {
	r := newRig(t)
	r.fight()
	applied, late, refused := r.gm.Start(wound), r.gm.Aged(time.Minute).Start(wound), r.gm.Start("/wait")
	applied.Answer()
	late.Answer()
	says(t, refused.Answer(), "🚫")
	r.do(r.alice, "/wait") // the refused one would now be legal
	silent := func(all ...*discordtest.Interaction) {
		t.Helper()
		callbacks := r.Requests(discordtest.Callback)
		for _, in := range all {
			in.Redeliver()
		}
		quiet()
		equal(t, "callbacks", r.Requests(discordtest.Callback), callbacks)
		r.wantHP("46")
	}
	silent(applied, late, refused)
	r.restart()
	silent(applied, late)
}

func TestRecentIDsAreBounded(t *testing.T) {
	var ids recentIDs
	const n = 5 * idsPerGeneration
	for id := range store.ID(n) {
		ids.add(id)
	}
	equal(t, "held", len(ids.newer)+len(ids.older), 2*idsPerGeneration)
	equal(t, "a recent id is new", ids.add(n-idsPerGeneration-1), false)
}

func TestCommandsAtOnceAllCount(t *testing.T) {
	r := newRig(t)
	r.fight()
	var all []*discordtest.Interaction
	for range 10 {
		all = append(all, r.gm.Start(wound))
	}
	for _, in := range all {
		equal(t, "private", in.Answer().Private, false)
	}
	r.wantHP("38")
	for hp := 47; hp >= 38; hp-- {
		equal(t, "posts that leave this much", len(r.posts(fmt.Sprintf("%d/48", hp))), 1)
	}
}

func TestWithEveryHandlerTakenTheRefusalIsQuick(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.handlers = 3 })
	r.fight()
	reached, release := r.stall()
	for range 3 {
		r.gm.Start(wound)
	}
	<-reached
	in := r.alice.Start("/roll dice:1d6")
	saysPrivately(t, in.Answer(), "🚫", "busy")
	equal(t, "deferred", in.Deferred(), false)
	release()
	r.post("45/48")
}

func TestAPanicFailsOnlyItsOwnWork(t *testing.T) {
	r := newRig(t)
	r.fight()
	r.disk.beforeCommit(func(batch store.Batch) error {
		if len(batch.Guards) > 0 {
			panic("in a commit")
		}
		return nil
	})
	saysPrivately(t, r.gm.Type(wound), "⚠️")
	r.awaitLog("in a commit")
	r.disk.mend()

	r.disk.beforeGet(func([]byte) error { panic("in a read") })
	r.gm.Aged(time.Minute).Start(wound)
	r.awaitLog("job=interaction")
	r.do(r.gm, wound)
	r.awaitLog("job=trackers")
	r.disk.mend()
	r.do(r.gm, wound)
	r.tracker("46/48")
}
