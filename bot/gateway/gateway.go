// Package gateway keeps the bot connected to Discord and passes on its interactions.
//
// It speaks the protocol over gorilla's WebSocket, with discordgo's wire types. A
// discordgo Session will not do: it deadlocks on an early op 7, answers op 9 with an
// unpaced identify, hides close codes, and forfeits missed events when it reconnects.
package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"riposte/bot/rest"
)

// Config sets up a Gateway. Only Client is needed.
type Config struct {
	Client     *rest.Client // has the token and the API's address
	ShardCount int          // 0 takes Discord's advice
	ShardIDs   []int        // those to run here; all if empty
	Logger     *slog.Logger
	Membership Membership

	// Timeout is how long Discord may take over a handshake or a heartbeat; 10 s by default.
	Timeout time.Duration
	// Backoff is the pause before the second retry, doubled for each further
	// one; 100 ms by default. The first retry is immediate.
	Backoff time.Duration
	// IdentifyGap separates the identifies of one bucket; Discord's 5 s by default.
	IdentifyGap time.Duration
}

// Handler receives an interaction that has an id, a token and Data, with the
// JSON that it came from; it may keep both. It is called on a shard's read
// loop, in order, and for several shards at once, so it must hand off and
// return. After a resume, an interaction may come late or a second time.
type Handler func(in *discordgo.Interaction, raw json.RawMessage)

// Shards is the part of the bot that this process runs.
type Shards struct {
	Count int
	IDs   []int // ascending
}

// Owns reports whether a server's interactions come to this process.
func (s Shards) Owns(guildID uint64) bool {
	_, found := slices.BinarySearch(s.IDs, int(guildID>>22%uint64(s.Count)))
	return found
}

// Gateway is this process's connections to Discord.
type Gateway struct {
	Shards

	config    Config
	gate      *gate
	network   network
	connected atomic.Int64
}

// New asks Discord how to connect and settles the shards, without connecting.
// It slows the client to those shards' share of the bot's rate limit.
func New(ctx context.Context, config Config) (*Gateway, error) {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	config.Timeout = cmp.Or(config.Timeout, 10*time.Second)
	config.Backoff = cmp.Or(config.Backoff, 100*time.Millisecond)
	config.IdentifyGap = cmp.Or(config.IdentifyGap, 5*time.Second)
	advice, err := config.Client.GatewayBot(ctx)
	if err != nil {
		return nil, err
	}
	shards, err := chooseShards(cmp.Or(config.ShardCount, advice.Shards, 1), config.ShardIDs)
	if err != nil {
		return nil, err
	}
	config.Client.Share(len(shards.IDs), shards.Count)
	return &Gateway{Shards: shards, config: config, gate: newGate(config, advice), network: network{dial: new(net.Dialer).DialContext}}, nil
}

func chooseShards(count int, ids []int) (Shards, error) {
	if count < 1 {
		return Shards{}, fmt.Errorf("the shard count must be positive, not %d", count)
	}
	s := Shards{Count: count, IDs: slices.Compact(slices.Sorted(slices.Values(ids)))}
	for _, id := range ids {
		if id < 0 || id >= count {
			return Shards{}, fmt.Errorf("there is no shard %d: with a count of %d, ids run from 0 to %d", id, count, count-1)
		}
	}
	if len(ids) == 0 {
		for id := range count {
			s.IDs = append(s.IDs, id)
		}
	}
	return s, nil
}

// Connected reports whether every shard is receiving interactions.
func (g *Gateway) Connected() bool { return g.connected.Load() == int64(len(g.IDs)) }

// Run stays connected until ctx ends, and then returns nil; or until Discord
// refuses the bot for good, and then says why (rest.ErrToken, if it is the
// token). Once it has returned, no call of handle or Membership is under way or to come.
func (g *Gateway) Run(ctx context.Context, handle Handler) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, id := range g.IDs {
		if !g.gate.enter(ctx, id) { // here, because Discord wants shards to start in order
			break
		}
		s := &shard{Gateway: g, id: id, handle: handle, log: g.config.Logger.With("shard", id)}
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}

// sleep reports whether ctx outlasted the pause.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
