package bot

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"riposte/bot/discordtest"
)

// patientStart keeps a slow machine from cutting the first attempt short, which would add requests.
func patientStart(c *Config) { c.pace.linger = 5 * time.Second }

// awaitCommand does not go by the log, which may tell of an earlier start's registration.
func (r *rig) awaitCommand(name string) {
	r.t.Helper()
	r.await("/"+name+" to be registered", func() bool {
		return slices.ContainsFunc(r.Commands(""), func(c discordtest.Command) bool { return c.Name == name })
	})
}

func TestUnchangedCommandsAreNotRegisteredAgain(t *testing.T) {
	r := newRig(t, patientStart)
	r.restart()
	r.stop()
	r.path += ".new"
	r.start()
	equal(t, "registrations, after a restart and a new database", r.Requests(discordtest.Register), 1)
}

func TestCommandsAreRegisteredWhereverDiscordLacksThem(t *testing.T) {
	r := newRig(t, patientStart)
	all := len(r.config.Referee.Definitions())
	r.DeleteCommand("", "roll")
	r.restart()
	equal(t, "after a deletion", len(r.Commands("")), all)
	r.stop()
	r.config.Settings.GuildID = "42"
	r.start()
	equal(t, "in a newly named server", len(r.Commands("42")), all)
}

func TestItServesWhileRegistrationIsRateLimited(t *testing.T) {
	r := newRig(t, patientStart)
	r.DeleteCommand("", "status")
	r.LimitRegistration(431 * time.Second)
	r.restart()
	r.do(r.alice, "/roll dice:1d6")
	r.awaitLog("retry=7m")
	quiet()
	equal(t, "registrations", r.Requests(discordtest.Register), 2)
}

func TestRegistrationIsRetriedBehind(t *testing.T) {
	r := newRig(t)
	r.DeleteCommand("", "roll")
	r.Fail(discordtest.Register, 1, discordtest.RateLimited(500*time.Millisecond))
	r.Fail(discordtest.Register, 2, discordtest.Fault{Status: http.StatusBadRequest, Code: 30034})
	r.restart()
	r.awaitCommand("roll")
	r.do(r.alice, "/roll dice:1d6")
}

func TestItServesWhileRegistrationHangs(t *testing.T) {
	r := newRig(t)
	r.DeleteCommand("", "status")
	release := r.Hold(discordtest.Register)
	r.restart()
	r.do(r.alice, "/roll dice:1d6")
	release()
	r.awaitCommand("status")
}

func TestARegistrationThatWasCutShortGoesOnAtOnce(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.retry = time.Hour })
	r.DeleteCommand("", "roll")
	release := r.Hold(discordtest.Register)
	r.restart()
	release()
	r.awaitCommand("roll")
	r.do(r.alice, "/roll dice:1d6")
}
