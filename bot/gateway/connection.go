package gateway

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"
	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errHandshake      = errors.New("the handshake timed out")
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errGarbled        = errors.New("received a garbled payload")
)

// connection is one socket of a shard. It resumes the shard's session, or identifies if there is none.
type connection struct {
	*shard
	onReady func() // called once, at READY or RESUMED

	socket    *websocket.Conn
	writing   sync.Mutex   // the socket takes one writer at a time
	payload   bytes.Buffer // the latest, as it came
	heartbeat time.Duration
	greeted   bool // an identify or a resume was sent
}

// serve returns why the connection ended, once nothing of it is running.
func (c *connection) serve(running context.Context) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, end := context.WithCancelCause(running)
	defer end(nil)
	handshake := time.AfterFunc(c.config.Timeout, func() { end(errHandshake) })
	defer handshake.Stop()

	var err error
	c.socket, err = c.dial(ctx)
	if err == nil {
		background.Go(func() {
			<-ctx.Done()
			c.hangUp(running.Err() != nil)
		})
		err = c.greet()
	}
	if err == nil {
		background.Go(func() { c.keepAlive(ctx) })
		err = c.listen(sync.OnceFunc(func() {
			handshake.Stop()
			c.onReady()
		}))
	}
	end(err)
	return context.Cause(ctx)
}

// hangUp closes the socket. At shutdown it ends the session too, so that the bot shows as offline at once.
func (c *connection) hangUp(shutdown bool) {
	if shutdown {
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = c.socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	}
	_ = c.socket.Close()
}

// greet waits for Hello, and answers it.
func (c *connection) greet() error {
	e, err := c.read()
	if err != nil {
		return err
	}
	var hello struct {
		Interval int32 `json:"heartbeat_interval"`
	}
	if e.Operation != opHello || json.Unmarshal(e.RawData, &hello) != nil || hello.Interval <= 0 {
		return errGarbled
	}
	c.heartbeat, c.greeted = time.Duration(hello.Interval)*time.Millisecond, true
	token := c.config.Client.Authorization()
	if c.bookmark.session != "" {
		return c.send(opResume, map[string]any{"token": token, "session_id": c.bookmark.session, "seq": c.sequence.Load()})
	}
	c.sequence.Store(0)
	return c.send(opIdentify, map[string]any{
		"token":           token,
		"intents":         discordgo.IntentsGuilds, // for Membership; interactions need none
		"shard":           [2]int{c.id, c.Count},
		"large_threshold": 50, // the least allowed
		"properties":      map[string]string{"os": runtime.GOOS, "browser": "Riposte", "device": "Riposte"},
	})
}

// listen takes in payloads until one of them ends the connection, or a heartbeat goes unanswered.
func (c *connection) listen(ready func()) error {
	err := c.expectAck()
	for err == nil {
		var e *discordgo.Event
		e, err = c.read()
		if err != nil {
			break
		}
		switch e.Operation {
		case opDispatch:
			c.sequence.Store(e.Sequence)
			c.dispatch(e, ready)
		case opHeartbeat:
			err = c.beat()
		case opHeartbeatAck:
			err = c.expectAck()
		}
	}
	return err
}

// read gives the next payload. One that ends the connection, as may happen at any time, is an error.
func (c *connection) read() (*discordgo.Event, error) {
	_, frame, err := c.socket.NextReader()
	if err != nil {
		return nil, err
	}
	if c.payload.Cap() > usualPayload {
		c.payload = bytes.Buffer{}
	}
	c.payload.Reset()
	if _, err := c.payload.ReadFrom(frame); err != nil {
		return nil, err
	}
	var e *discordgo.Event
	switch err := json.Unmarshal(c.payload.Bytes(), &e); {
	case err != nil || e == nil:
		return nil, errGarbled
	case e.Operation == opReconnect, e.Operation == opInvalidSession && string(e.RawData) == "true":
		return nil, errReconnect
	case e.Operation == opInvalidSession:
		return nil, errInvalidSession
	}
	return e, nil
}

func (c *connection) send(op int, data any) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.socket.WriteJSON(map[string]any{"op": op, "d": data})
}

// keepAlive starts at a random point of the interval, as Discord asks. A failed heartbeat
// is left for the reader to notice, which may yet find a close code that explains it.
func (c *connection) keepAlive(ctx context.Context) {
	for pause := rand.N(c.heartbeat); sleep(ctx, pause); pause = c.heartbeat {
		_ = c.beat()
	}
}

func (c *connection) beat() error { return c.send(opHeartbeat, c.sequence.Load()) }

func (c *connection) expectAck() error {
	return c.socket.SetReadDeadline(time.Now().Add(c.heartbeat + c.config.Timeout))
}
