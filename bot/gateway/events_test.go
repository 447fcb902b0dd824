package gateway_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/bot/gateway"
)

// news is what a Membership has heard, a line to a call.
type news chan string

func watchMembership(t *testing.T, d *discordtest.Discord, shardIDs ...int) (*process, news) {
	n := make(news, 100)
	return newProcess(t, d, gateway.Config{ShardIDs: shardIDs, Membership: gateway.Membership{
		Listed: func(shard gateway.Shards, ids []uint64) {
			n <- fmt.Sprintf("%v of %d has %v", shard.IDs, shard.Count, ids)
		},
		Present: func(id uint64) { n <- fmt.Sprint("in ", id) },
		Removed: func(id uint64) { n <- fmt.Sprint("out of ", id) },
	}}), n
}

func (n news) want(t *testing.T, lines ...string) {
	t.Helper()
	for _, want := range lines {
		select {
		case got := <-n:
			if got != want {
				t.Fatalf("heard %q, want %q", got, want)
			}
		case <-time.After(10 * time.Second):
			t.Fatalf("never heard %q", want)
		}
	}
}

func TestARemovalIsReportedAndAnOutageIsNot(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p, heard := watchMembership(t, d)
	p.start().connected()
	guild := d.Guild()
	guild.Invite()
	guild.Outage()
	guild.Invite()
	guild.RemoveBot()
	heard.want(t, "[0] of 1 has []", "in "+guild.ID, "in "+guild.ID, "out of "+guild.ID)
}

func TestARemovalDuringADropComesWithTheResume(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	guild := d.Guild().Channel().Guild
	p, heard := watchMembership(t, d)
	p.start()
	heard.want(t, "[0] of 1 has ["+guild.ID+"]", "in "+guild.ID)
	d.Interrupt(discordtest.Reconnect)
	guild.RemoveBot()
	heard.want(t, "out of "+guild.ID)
}

func TestAShardListsTheServersThatRemain(t *testing.T) {
	d := newDiscord(t, discordtest.Options{Shards: 2})
	elsewhere, kept, dark, lost := d.GuildOnShard(0), d.GuildOnShard(1), d.GuildOnShard(1), d.GuildOnShard(1)
	for _, guild := range []*discordtest.Guild{elsewhere, kept, dark, lost} {
		guild.Invite()
	}
	dark.Outage()
	lost.RemoveBot()
	p, heard := watchMembership(t, d, 1)
	p.start()
	heard.want(t, "[1] of 2 has ["+kept.ID+" "+dark.ID+"]", "in "+kept.ID)
	d.Interrupt(discordtest.InvalidSession)
	heard.want(t, "[1] of 2 has ["+kept.ID+" "+dark.ID+"]", "in "+kept.ID)
}

func TestWhatCannotBeReadIsNoRemoval(t *testing.T) {
	d := newDiscord(t, discordtest.Options{})
	p, heard := watchMembership(t, d)
	p.start().connected()
	guild := d.Guild()
	for _, event := range []string{
		`READY {}`, `READY {"guilds":[{"id":"1"},{"id":"two"}]}`,
		`GUILD_DELETE null`, `GUILD_DELETE {"id":"1","unavailable":"yes"}`,
	} {
		name, data, _ := strings.Cut(event, " ")
		guild.Dispatch(name, data)
	}
	guild.Invite()
	heard.want(t, "[0] of 1 has []", "in "+guild.ID)
}
