package commands_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/store"
)

func TestALimitIsNamedInItsRefusal(t *testing.T) {
	x := commandstest.Skirmish(t)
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
		if text := x.Refuse(line, "🚫").Text(); !strings.Contains(strings.ReplaceAll(text, ",", ""), limit) {
			t.Errorf("%.60s: want the limit %s named in: %s", line, limit, text)
		}
	}
	for i := range 25 {
		x.Do(fmt.Sprint("gm: /gm effect target:Mage name:E", i))
	}
	x.Refuse("gm: /gm effect target:Mage name:More", "25")
	for range 25 {
		x.Do("gm: /combat undo")
	}
	x.Refuse("gm: /combat undo", "25")
}

func TestAMemberKeeps1000Sheets(t *testing.T) {
	x := commandstest.TarTable(t)
	x.File = []byte("name\n")
	for i := range 1000 {
		x.File = fmt.Appendf(x.File, "Hero %027d\n", i)
	}
	x.Do("alice: /sheet import file:1", "alice: /sheet import file:1", "alice: /sheet list").Says("999")
	x.Refuse("alice: /sheet create name:More", "1000").Refuse("alice: /sheet create name:More stats:hp=1", "1000")
	x.File = []byte("name\nMore\n")
	x.Refuse("alice: /sheet import file:1", "1000")
	x.File = make([]byte, 4<<20+1)
	x.Refuse("bob: /sheet import file:1", "4 MiB")
}

func TestAServerHolds500OpenFights(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar scope:server")
	var openings []msg.Request
	for channel := range store.ID(500) {
		openings = append(openings, x.In(100+channel, 0).Request("gm: /combat open"))
	}
	x.Together(openings...)
	x.In(2, 0).Refuse("gm: /combat open", "500")
	x.In(100, 0).Do("gm: /combat end wounds:heal").In(2, 0).Do("gm: /combat open")
}

// TestTheLargestFightPlays has 50 players and 50 foes, whose names double in length when they are escaped.
func TestTheLargestFightPlays(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			x, long := commandstest.Opened(t, sys.ID), strings.Repeat("_", 30)
			for i := range 50 {
				x.Do(fmt.Sprintf("p%d: /sheet create name:%s%02[1]d template:%[3]q", i, long, sys.Heroes[0].Name), fmt.Sprintf("p%d: /join", i))
			}
			x.Do(fmt.Sprintf("gm: /gm add character:%q count:50 name:x%s_", sys.Foes[0].Name, long), "gm: /gm effect target:party,foes name:~~"+long,
				"gm: /map create width:52 height:52", "gm: /map place target:party,foes at:A1:J10", "gm: /combat timers turn:1h",
				"gm: /combat start", "gm: /status", "p0: /status", "gm: /orders", "? gm: /attack target:", "? gm: /wait as:")
			x.Tracker()
			x.Do("gm: /map delete", "gm: /orders as:party,foes defense:auto")
			up := "gm"
			if n, err := strconv.Atoi(strings.TrimPrefix(x.Fight().Up()[0].Name, long)); err == nil {
				up = fmt.Sprint("p", n)
			}
			x.Do(up+": [Attack]", "gm: /attack as:party,foes target:"+long+"49")
			x.Wait(time.Hour)
			x.Do("gm: /gm damage target:party,foes amount:1 pool:"+string(sys.Pools()[0].Name), "gm: /combat round", "gm: /combat undo", "p0: /combat log", "gm: /combat export", "gm: /combat end wounds:keep")
			x.Tracker()
		})
	}
}
