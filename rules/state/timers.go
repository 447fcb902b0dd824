package state

import (
	"cmp"
	"strings"
	"time"
	_ "time/tzdata"

	"github.com/xhit/go-str2duration/v2"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// a host need not have the zones

// Timers say how long the table waits. Each is kept as typed and tidied; an empty one is inherited, or else off.
type Timers struct {
	Turn     string `json:"turn,omitempty"`
	Defense  string `json:"defense,omitempty"`
	Weekends string `json:"weekends,omitempty"`
	Timezone string `json:"timezone,omitempty"`
}

const (
	TimerOff      = "off"
	countWeekends = "count"
	skipWeekends  = "skip"
	minTimer      = 2 * time.Second
	maxTimer      = 365 * 24 * time.Hour
)

// Over lays these timers over others, which show through where these are empty.
func (t Timers) Over(under Timers) Timers {
	return Timers{cmp.Or(t.Turn, under.Turn), cmp.Or(t.Defense, under.Defense), cmp.Or(t.Weekends, under.Weekends), cmp.Or(t.Timezone, under.Timezone)}
}

// Checked returns typed timers properly spelled, or a refusal.
func (t Timers) Checked() (Timers, error) {
	var errs [4]error
	t.Turn, errs[0] = checkSpan("turn", t.Turn)
	t.Defense, errs[1] = checkSpan("defense", t.Defense)
	if t.Weekends != "" {
		t.Weekends, errs[2] = names.PickWord("weekends setting", t.Weekends, countWeekends, skipWeekends)
	}
	if t.Timezone != "" {
		t.Timezone, errs[3] = checkZone(t.Timezone)
	}
	return t, cmp.Or(errs[:]...)
}

func checkSpan(what, typed string) (string, error) {
	text := strings.ReplaceAll(names.Fold(typed), " ", "")
	if text == "" || text == TimerOff {
		return text, nil
	}
	span, err := str2duration.ParseDuration(text)
	if err != nil {
		return "", refusal.New("%s must be a length of time such as 24h, 2d, 30m or 90s, or off; not %s.", what, markdown.Quote(typed))
	} else if span < minTimer || span > maxTimer {
		return "", refusal.New("%s must be from 2s to 365d, or off; not %s.", what, markdown.Quote(typed))
	}
	return text, nil
}

// checkZone accepts a zone's name in any letter case, as far as capitals can be told from its words.
func checkZone(typed string) (string, error) {
	name := strings.ReplaceAll(names.Tidy(typed), " ", "_")
	titled := []byte(strings.ToLower(name))
	for i, c := range titled {
		if c >= 'a' && c <= 'z' && (i == 0 || strings.IndexByte("/_-", titled[i-1]) >= 0) {
			titled[i] -= 'a' - 'A'
		}
	}
	for _, spelling := range []string{name, string(titled), strings.ToUpper(name)} {
		if _, err := time.LoadLocation(spelling); err == nil && spelling != "Local" && spelling != "" {
			return spelling, nil
		}
	}
	return "", refusal.New("%s is not a known timezone. Use a name such as Europe/Berlin, America/New_York or UTC.", markdown.Quote(typed))
}

// NoTimers is what holds where nothing has been set.
var NoTimers = Timers{Turn: TimerOff, Defense: TimerOff, Weekends: countWeekends, Timezone: "UTC"}

// String lists the timers that are set.
func (t Timers) String() string {
	all := []string{"turn " + t.Turn, "defense " + t.Defense, "weekends " + t.Weekends, "timezone " + t.Timezone}
	return strings.Join(lists.Without(all, func(timer string) bool { return strings.HasSuffix(timer, " ") }), ", ")
}

// After is the time when span will have run from start, leaving out weekends if they are skipped.
func (t Timers) After(start time.Time, span time.Duration) time.Time {
	if t.Weekends != skipWeekends {
		return start.Add(span)
	}
	if zone, err := time.LoadLocation(t.Timezone); err == nil {
		start = start.In(zone)
	}
	for now := start; ; {
		next := startOfNextDay(now)
		if day := now.Weekday(); day != time.Saturday && day != time.Sunday {
			if span < next.Sub(now) {
				return now.Add(span)
			}
			span -= next.Sub(now)
		}
		now = next
	}
}

func startOfNextDay(t time.Time) time.Time {
	next := time.Date(t.Year(), t.Month(), t.Day()+1, 0, 0, 0, 0, t.Location())
	if next.Day() == t.Day() { // summer time took midnight away
		return next.Add(time.Hour)
	}
	return next
}
