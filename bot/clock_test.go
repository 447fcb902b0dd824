package bot

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"riposte/store"
)

const (
	reminded = "Still waiting for Fighter"
	timedOut = "ran out of time"
)

func TestAPlayerIsRemindedAndThenSkipped(t *testing.T) {
	r := newRig(t)
	r.begin()
	began := time.Now()
	r.do(r.gm, "/combat timers turn:2s")
	equal(t, "she is pinged", slices.Contains(r.post(reminded).Pinged, "alice"), true)
	r.post(timedOut)
	equal(t, "she had her time", time.Since(began) >= 1999*time.Millisecond, true)
	quiet()
	r.inOrder(reminded, timedOut)
}

func TestActingInTimeStopsTheClock(t *testing.T) {
	r := newRig(t)
	r.begin()
	r.do(r.gm, "/combat timers turn:2s")
	r.do(r.alice, "/wait")
	r.post("Still waiting for Ogre")
	time.Sleep(1200 * time.Millisecond)
	equal(t, "timeouts", len(r.posts(timedOut)), 0)
}

func TestADeadlineMissedWhileDownFiresOnce(t *testing.T) {
	r := newRig(t)
	r.begin()
	r.do(r.gm, "/combat timers turn:2s")
	r.stop()
	time.Sleep(2 * time.Second)
	r.start()
	r.post(timedOut)
	r.restart()
	quiet()
	r.inOrder(timedOut)
}

func TestAFailingDeadlineNeitherSpinsNorHoldsUpOthers(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.retry = 200 * time.Millisecond })
	other := seat(t, r.Discord.Guild().Channel())
	r.begin()
	other.begin()
	r.do(r.gm, "/combat timers turn:2s")
	channel := binary.BigEndian.AppendUint64(nil, uint64(store.ParseID(r.ID)))
	var attempts atomic.Int64
	r.disk.beforeCommit(func(batch store.Batch) error {
		if slices.ContainsFunc(batch.Writes, func(row store.Row) bool { return bytes.HasSuffix(row.Key, channel) }) {
			attempts.Add(1)
			return syscall.EIO
		}
		return nil
	})
	other.do(other.gm, "/combat timers turn:2s")
	other.post(timedOut)
	if n := attempts.Load(); n < 1 || n > 7 { // the seventh is over 12 s after the first
		t.Fatalf("it was tried %d times", n)
	}
	r.disk.mend()
	r.post(timedOut)
}

func TestALongChainOfQueuedActionsIsOnePost(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar")
	r.do(r.gm, "/setup rule name:detail value:full")
	r.do(r.gm, "/combat open")
	r.do(r.alice, "/join character:Fighter")
	r.do(r.gm, "/gm add character:Goblin count:25")
	r.do(r.gm, "/combat start ambush:party")
	r.do(r.gm, "/wait as:Goblin* queue:True")
	before := len(r.posts(""))
	r.do(r.alice, "/wait")
	says(t, r.alice.Type("/status"), "Round 2")
	r.post("Goblin 25 waits")
	equal(t, "posts", len(r.posts("")), before+1)
}
