package gateway_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
)

func TestShardsStartInOrderAndApart(t *testing.T) {
	const gap = 50 * time.Millisecond
	d := newDiscord(t, discordtest.Options{Shards: 4, IdentifyGap: gap})
	newProcess(t, d, gateway.Config{IdentifyGap: gap}).start().connected()
	if got := d.Sessions(); !slices.Equal(got, []int{0, 1, 2, 3}) {
		t.Errorf("started %v", got)
	}
}

func TestBucketsDoNotWaitForEachOther(t *testing.T) {
	d := newDiscord(t, discordtest.Options{Shards: 3, Concurrency: 2, IdentifyGap: time.Hour})
	p := newProcess(t, d, gateway.Config{IdentifyGap: time.Hour}).start()
	p.awaitHandshakes(2)
	if p.Connected() {
		t.Error("connected with a shard still to come")
	}
	p.stop()
	check(t, p.wait())
	p.wantHandshakes(2, 0)
}

func TestEachProcessHearsTheServersItOwns(t *testing.T) {
	d := newDiscord(t, discordtest.Options{Shards: 3})
	even := newProcess(t, d, gateway.Config{ShardIDs: []int{2, 0, 2}}).start().connected()
	odd := newProcess(t, d, gateway.Config{ShardCount: 3, ShardIDs: []int{1}}).start().connected()
	for shard := range 3 {
		guild := d.GuildOnShard(shard)
		guild.Channel().Member("alice").Type("/say text:" + strconv.Itoa(shard))
		id, _ := strconv.ParseUint(guild.ID, 10, 64)
		if even.Owns(id) != (shard != 1) || odd.Owns(id) != (shard == 1) {
			t.Errorf("shard %d has the wrong owner", shard)
		}
	}
	even.wantHeard("0 2")
	odd.wantHeard("1")
}

func TestImpossibleShardsAreRefused(t *testing.T) {
	d := newDiscord(t, discordtest.Options{Shards: 2})
	client := newProcess(t, d, gateway.Config{}).client
	for _, config := range []gateway.Config{{ShardCount: -1}, {ShardIDs: []int{2}}, {ShardCount: 4, ShardIDs: []int{-1}}} {
		config.Client = client
		if _, err := gateway.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), "shard") {
			t.Errorf("%d, %v: got %v", config.ShardCount, config.ShardIDs, err)
		}
	}
}

func TestIdentifyLoopStopsShortOfTheBudget(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	d.SetBudget(8, time.Hour)
	d.InsteadOfReady(slices.Repeat([]discordtest.Glitch{discordtest.InvalidSession}, 20)...)
	p := newProcess(t, d, gateway.Config{}).start()
	d.Await("the budget to run out", func() bool { return strings.Contains(p.logged(), "used up") })
	p.wantHandshakes(3, 0)
}

func TestSpentBudgetIsWaitedOut(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	d.SetBudget(0, 200*time.Millisecond)
	newProcess(t, d, gateway.Config{}).start().connected().wantHandshakes(1, 0)
}
