package gateway

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"crypto/tls"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The first byte of an unfragmented WebSocket frame (RFC 6455, section 5.2).
const (
	textFrame  = 0x80 | websocket.TextMessage
	closeFrame = 0x80 | websocket.CloseMessage
)

const (
	shortFrame   = 512 // longer than any payload that steers the connection, and shorter than an interaction
	longestFrame = 64 << 20
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errGarbled        = errors.New("received a garbled payload")
)

type dialer struct {
	plain  net.Dialer
	secure tls.Dialer
}

// under makes a dialer for one Session. It does the TLS itself, so that the socket sees plain frames.
func (d *dialer) under(c *connection) *websocket.Dialer {
	type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)
	watched := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(c.ctx, network, address)
			if err != nil {
				return nil, err
			}
			c.mu.Lock()
			defer c.mu.Unlock()
			if err := c.ctx.Err(); err != nil {
				return nil, errors.Join(err, conn.Close())
			}
			c.socket = &socket{Conn: conn, owner: c, in: bufio.NewReaderSize(conn, 32<<10)}
			return c.socket, nil
		}
	}
	return &websocket.Dialer{NetDialContext: watched(d.plain.DialContext), NetDialTLSContext: watched(d.secure.DialContext)}
}

// socket lies under a Session and looks at each frame first. Left to itself, the
// Session would swallow a close code, deadlock on an early op 7, answer op 9 with
// an unpaced identify, and take five missed heartbeats to notice a dead line.
// The socket ends the connection instead, with the true cause.
type socket struct {
	net.Conn
	owner     *connection
	in        *bufio.Reader
	upgraded  bool
	cleared   int // bytes that have been looked at and not yet read
	heartbeat time.Duration
}

func (s *socket) Read(p []byte) (n int, err error) {
	switch {
	case !s.upgraded:
		s.cleared, err = s.peekUpgrade()
		s.upgraded = true
	case s.cleared == 0:
		s.cleared, err = s.peekFrame()
	}
	if err == nil {
		n, err = s.in.Read(p[:min(len(p), s.cleared)])
		s.cleared -= n
	}
	if err != nil {
		s.owner.end(err)
	}
	return n, err
}

// peekUpgrade measures the HTTP answer that comes before the frames.
func (s *socket) peekUpgrade() (int, error) {
	for n := 1; ; n++ {
		head, err := s.in.Peek(n)
		if err != nil {
			return 0, err
		}
		if bytes.HasSuffix(head, []byte("\r\n\r\n")) {
			if status, _, _ := bytes.Cut(head, []byte("\r\n")); !bytes.Contains(status, []byte(" 101")) {
				return 0, fmt.Errorf("the gateway answered %q", status)
			}
			return n, nil
		}
	}
}

// peekFrame measures the next frame, or says why it ends the connection.
func (s *socket) peekFrame() (int, error) {
	head, err := s.in.Peek(2)
	if err != nil {
		return 0, err
	}
	kind, size := head[0], int(head[1]&0x7f)
	if size >= 126 { // The length follows, in 2 or 8 bytes.
		if head, err = s.in.Peek(4 + 6*(size-126)); err != nil {
			return 0, err
		}
		var length [8]byte
		copy(length[10-len(head):], head[2:])
		if size = int(binary.BigEndian.Uint64(length[:])); size < 0 || size > longestFrame {
			return 0, errGarbled
		}
	}
	start := len(head)
	if size > shortFrame && s.heartbeat > 0 || kind != textFrame && kind != closeFrame {
		return start + size, nil
	}
	frame, err := s.in.Peek(start + size)
	switch {
	case err != nil:
		return 0, err
	case kind == textFrame:
		return len(frame), s.inspect(frame[start:])
	case size < 2:
		return 0, closeCode(websocket.CloseNoStatusReceived)
	}
	return 0, closeCode(binary.BigEndian.Uint16(frame[start:]))
}

func (s *socket) inspect(text []byte) error {
	var payload *struct {
		Op int
		D  json.RawMessage
	}
	if json.Unmarshal(text, &payload) != nil || payload == nil {
		return errGarbled
	}
	switch payload.Op {
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if string(payload.D) == "true" {
			return errReconnect
		}
		return errInvalidSession
	case opHello:
		var hello struct {
			Interval int32 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(payload.D, &hello) != nil || hello.Interval <= 0 {
			return errGarbled // The Session's heartbeat would panic.
		}
		s.heartbeat = time.Duration(hello.Interval) * time.Millisecond
		fallthrough
	case opHeartbeatAck:
		return s.SetReadDeadline(time.Now().Add(s.heartbeat + s.owner.shard.config.Timeout))
	}
	return nil
}

// Write is given a whole frame at a time, or the HTTP request before them.
func (s *socket) Write(p []byte) (int, error) {
	c := s.owner
	switch {
	case p[0] == closeFrame: // The Session closes with 1000, which forfeits resuming.
		c.end(errReconnect)
		return len(p), nil
	case p[0] == textFrame && !c.greeted.Swap(true) && c.resume != nil:
		// A new Session cannot be told to resume, so its identify is exchanged here.
		_, err := s.Conn.Write(clientFrame(textFrame, c.resume))
		return len(p), err
	}
	return s.Conn.Write(p)
}

// hangUp closes the socket. A goodbye ends the session too, so that the bot shows as offline at once.
func (s *socket) hangUp(goodbye bool) {
	if goodbye && s.owner.greeted.Load() {
		_ = s.SetWriteDeadline(time.Now().Add(time.Second))
		_, _ = s.Conn.Write(clientFrame(closeFrame, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
	}
	_ = s.Close()
}

// clientFrame wraps a payload of under 64 KiB, masked as a client must.
func clientFrame(kind byte, payload []byte) []byte {
	const masked = 0x80
	frame := []byte{kind, masked | byte(min(len(payload), 126))}
	if len(payload) >= 126 {
		frame = binary.BigEndian.AppendUint16(frame, uint16(len(payload)))
	}
	var mask [4]byte
	rand.Read(mask[:])
	frame = append(frame, mask[:]...)
	for i, b := range payload {
		frame = append(frame, b^mask[i%4])
	}
	return frame
}
