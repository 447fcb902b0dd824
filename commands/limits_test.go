package commands_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"riposte/commands"
	"riposte/store"
)

func TestALimitIsNamedInItsRefusal(t *testing.T) {
	x := skirmish(t)
	long, nested := strings.Repeat("é", 33), strings.Repeat("(", 21)+"1"+strings.Repeat(")", 21)
	for line, limit := range map[string]string{
		"gm: /gm add character:Ogre count:97":                  "100",
		"gm: /gm add character:Ogre count:9007199254740991":    "100",
		"gm: /gm add character:Ogre count:0":                   "1",
		"gm: /gm add character:Ogre name:" + long:              "32",
		"gm: /gm add character:Ogre side:" + long:              "32",
		"gm: /gm effect target:Mage name:" + long:              "32",
		"alice: /sheet create name:" + long:                    "32",
		"alice: /wait say:" + strings.Repeat("é", 4001):        "4000",
		"alice: /sheet create name:A stats:str=1000001":        "1000000",
		"gm: /gm damage target:Mage amount:1000001":            "1000000",
		"gm: /gm initiative target:Mage value:-1000001":        "1000000",
		"gm: /gm effect target:Mage name:A rounds:1000001":     "1000000",
		"gm: /gm dice faces:" + strings.Repeat("1,", 201):      "200",
		"gm: /map create width:53 height:52":                   "52",
		"gm: /map create width:9007199254740991 height:-1":     "52",
		"alice: /roll dice:1001d6":                             "1000",
		"alice: /roll dice:1000d2r1":                           "1000",
		"alice: /roll dice:" + strings.Repeat("1+", 100) + "1": "200",
		"alice: /roll dice:" + nested:                          "20",
	} {
		// Refusals write a million with commas or without.
		if text := x.refuse(line, "🚫").text(); !strings.Contains(strings.ReplaceAll(text, ",", ""), limit) {
			t.Errorf("%.60s: want the limit %s named in: %s", line, limit, text)
		}
	}
	for i := range 25 {
		x.do(fmt.Sprint("gm: /gm effect target:Mage name:E", i))
	}
	x.refuse("gm: /gm effect target:Mage name:More", "25")
	for range 25 {
		x.do("gm: /combat undo")
	}
	x.refuse("gm: /combat undo", "25")
}

func TestAMemberKeeps1000Sheets(t *testing.T) {
	x := tarTable(t)
	x.file = []byte("name\n")
	for i := range 1000 {
		x.file = fmt.Appendf(x.file, "Hero %027d\n", i)
	}
	x.do("alice: /sheet import file:1", "alice: /sheet import file:1", "alice: /sheet list").says("999")
	x.refuse("alice: /sheet create name:More", "1000").refuse("alice: /sheet create name:More stats:hp=1", "1000")
	x.file = []byte("name\nMore\n")
	x.refuse("alice: /sheet import file:1", "1000")
	x.file = make([]byte, 4<<20+1)
	x.refuse("bob: /sheet import file:1", "4 MiB")
}

func TestAServerHolds500OpenFights(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar scope:server")
	var openings []commands.Request
	for channel := range store.ID(500) {
		openings = append(openings, x.in(100+channel, 0).request("gm: /combat open"))
	}
	x.together(openings...)
	x.in(2, 0).refuse("gm: /combat open", "500")
	x.in(100, 0).do("gm: /combat end wounds:heal").in(2, 0).do("gm: /combat open")
}

// TestTheLargestFightPlays has 50 players and 50 foes, whose names double in length when they are escaped.
func TestTheLargestFightPlays(t *testing.T) {
	skipIfShort(t)
	for _, sys := range systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			x, long := opened(t, sys.ID), strings.Repeat("_", 30)
			for i := range 50 {
				x.do(fmt.Sprintf("p%d: /sheet create name:%s%02[1]d template:%[3]q", i, long, sys.Heroes[0].Name), fmt.Sprintf("p%d: /join", i))
			}
			x.do(fmt.Sprintf("gm: /gm add character:%q count:50 name:x%s_", sys.Foes[0].Name, long), "gm: /gm effect target:party,foes name:~~"+long,
				"gm: /map create width:52 height:52", "gm: /map place target:party,foes at:A1:J10", "gm: /combat timers turn:1h",
				"gm: /combat start", "gm: /status", "p0: /status", "gm: /orders", "? gm: /attack target:", "? gm: /wait as:")
			x.tracker()
			x.do("gm: /map delete", "gm: /orders as:party,foes defense:auto")
			up := "gm"
			if n, err := strconv.Atoi(strings.TrimPrefix(x.fight().Up()[0].Name, long)); err == nil {
				up = fmt.Sprint("p", n)
			}
			x.do(up+": [Attack]", "gm: /attack as:party,foes target:"+long+"49")
			x.wait(time.Hour)
			x.do("gm: /gm damage target:party,foes amount:1 pool:"+string(sys.Pools()[0].Name), "gm: /combat round", "gm: /combat undo", "p0: /combat log", "gm: /combat export", "gm: /combat end wounds:keep")
			x.tracker()
		})
	}
}
