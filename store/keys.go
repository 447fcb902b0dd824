package store

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"riposte/rules/state"
)

// An ID is a Discord snowflake, which sorts by the time it was made.
type ID uint64

const discordEpoch = 1420070400000

// ParseID reads a snowflake. Anything else gives 0.
func ParseID(text string) ID {
	n, _ := strconv.ParseUint(text, 10, 64)
	return ID(n)
}

// NewID makes an id for something that no interaction caused.
func NewID(now time.Time) ID { return firstID(now) | ID(rand.Uint64N(1<<22)) }

func firstID(t time.Time) ID { return ID(max(t.UnixMilli()-discordEpoch, 0)) << 22 }

func (id ID) String() string { return strconv.FormatUint(uint64(id), 10) }

// Time is when the id was made.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id>>22) + discordEpoch) }

// A Place is a channel or thread of a server. With no Channel it is the whole server.
type Place struct {
	Guild   ID `json:"guild"`
	Channel ID `json:"channel"`
}

// A key is one of these letters, then big-endian numbers. Each letter has a scope, by which it is erased.
const (
	gameKeys     = 'a' // guild, then a zero byte and the name as text: an uploaded game
	versionKeys  = 'b' // guild, then the hash as text: a game's files
	channelKeys  = 'c' // guild, channel: its latest fight
	deadlineKeys = 'd' // due, guild, channel
	pastKeys     = 'e' // guild, channel, fight: one of its earlier fights
	fightKeys    = 'f' // guild, fight, resolution number, part
	settingKeys  = 'g' // guild, channel
	pictureKeys  = 'h' // guild, member, then the game and the hash as text: a map's picture
	seenKeys     = 'i' // interaction
	unsentKeys   = 'j' // post; next to the latest interactions, so that an action writes both to one page
	checkKeys    = 'k' // guild, interaction: a check that a GM has asked for
	noticeKeys   = 'l' // guild, channel, post: the message that a party's notice became
	messageKeys  = 'm' // post: the messages that it became
	openKeys     = 'n' // guild, channel: a fight that has not ended
	portraitKeys = 'o' // as a sheet's
	partyKeys    = 'p' // guild, channel
	retiredKeys  = 'q' // as a version's: since when it is not its game's current one
	sheetKeys    = 's' // guild, member, then the game and the name as text
	trackerKeys  = 't' // guild, fight
	markKeys     = 'u' // guild, channel, post: a label that is still to be put on its messages
	erasureKeys  = 'w' // guild, member or 0: an erasure is under way
	closedKeys   = 'x' // guild, channel: the bot cannot post there
	removalKeys  = 'y' // guild: since when the bot is out of it
	sceneKeys    = 'z' // guild, member, then the game and the name as text
)

var (
	formatKey    = []byte{'v'} // its record's format is the database's
	restoringKey = []byte{'r'} // there from before a restore's first write until after its last
)

// The parts of a fight. Its head sorts after its latest resolution, so that one action writes to one page.
const (
	logPart    = 'l'
	statePart  = 's'
	headPart   = 'h'
	headNumber = math.MaxUint32
)

func key(kind byte, ids ...ID) []byte {
	k := append(make([]byte, 0, 1+8*len(ids)+5), kind)
	for _, id := range ids {
		k = binary.BigEndian.AppendUint64(k, uint64(id))
	}
	return k
}

// idAt reads the nth number of a key, from 0.
func idAt(k []byte, n int) ID {
	if len(k) < 9+8*n {
		return 0
	}
	return ID(binary.BigEndian.Uint64(k[1+8*n:]))
}

func fightKey(guild ID, fight state.FightID, number uint32, part byte) []byte {
	return append(binary.BigEndian.AppendUint32(key(fightKeys, guild, ID(fight)), number), part)
}

func headKey(guild ID, fight state.FightID) []byte {
	return fightKey(guild, fight, headNumber, headPart)
}

// after is the first key past all that begin with prefix.
func after(prefix []byte) []byte {
	end := append([]byte(nil), prefix...)
	for i := len(end) - 1; ; i-- {
		end[i]++
		if end[i] != 0 {
			return end[:i+1]
		}
	}
}
