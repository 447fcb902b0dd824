package console

import (
	"hash/fnv"
	"regexp"
	"strconv"
	"strings"

	"riposte/commands/msg"
	"riposte/rules/names"
	"riposte/rules/state"
)

// The two members who have Manage Server.
const (
	adminName = "admin"
	gmName    = "gm"
)

// A roster holds the names of the members met so far.
type roster map[state.UserID]string

var (
	shortName = regexp.MustCompile(`^[a-z0-9]{1,12}$`)
	speakerOf = regexp.MustCompile(`^\s*@?([\pL\pN][\pL\pM\pN _.'’-]{0,31}):\s*`)
)

// hashed is set in every id that does not spell a name: it is above any 1 followed by twelve digits of base 36.
const hashed = 3 << 62

// idOf gives a name the same id on every run. A short one is spelled in it, so that a saved fight knows its players again.
func idOf(name string) state.UserID {
	var id uint64
	if shortName.MatchString(name) {
		id, _ = strconv.ParseUint("1"+name, 36, 64)
	} else {
		hash := fnv.New64a()
		hash.Write([]byte(name))
		id = hash.Sum64() | hashed
	}
	return state.UserID(strconv.FormatUint(id, 10))
}

// named finds or makes a member.
func (r roster) named(typed string) state.UserID {
	name := names.Fold(strings.TrimPrefix(typed, "@"))
	id := idOf(name)
	r[id] = name
	return id
}

func (r roster) name(id state.UserID) string {
	if name, met := r[id]; met {
		return name
	}
	n, _ := strconv.ParseUint(string(id), 10, 64)
	if name, spelled := strings.CutPrefix(strconv.FormatUint(n, 36), "1"); spelled {
		return name
	}
	return "member" + strconv.FormatUint(n%1000, 10)
}

// memberOf gives each member one role, named after them, so that /setup gm can be tried.
func memberOf(id state.UserID) msg.Member {
	return msg.Member{ID: id, Admin: id == idOf(adminName) || id == idOf(gmName), Roles: []string{string(id)}}
}

// cutSpeaker splits "alice: /wait". A line need not name anyone.
func cutSpeaker(line string) (name, rest string) {
	if m := speakerOf.FindStringSubmatch(line); m != nil {
		return m[1], line[len(m[0]):]
	}
	return "", strings.TrimLeft(line, " \t")
}
