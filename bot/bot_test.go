package bot

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/store"
)

func TestItRegistersItsCommandsAndLogsItsInviteLink(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Settings.GuildID = "42" })
	equal(t, "in that server", len(r.Commands("42")), len(r.config.Referee.Definitions()))
	equal(t, "everywhere", len(r.Commands("")), 0)
	r.awaitLog("https://discord.com/oauth2/authorize?client_id=" + discordtest.AppID)
}

func TestAButtonWorksAfterARestartAndOnlyOnce(t *testing.T) {
	r := newRig(t)
	r.begin()
	turn := r.post("[Wait]")
	r.restart()
	says(t, r.alice.PressOn(turn, "Wait"), "waits")
	saysPrivately(t, r.alice.PressOn(turn, "Wait"), "🚫")
}

func TestPlayGoesOnThroughGatewayFaults(t *testing.T) {
	r := newRig(t)
	r.begin()
	for _, glitch := range []discordtest.Glitch{discordtest.Cut, discordtest.Reconnect, discordtest.Close(4000), discordtest.InvalidSession} {
		r.Interrupt(glitch)
		r.do(r.gm, wound)
	}
	r.wantHP("44")
}

func TestStoppingFinishesWhatIsInHand(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.linger = 5 * time.Second })
	r.fight()
	reached, release := r.stall()
	in := r.gm.Start(wound)
	<-reached
	go func() {
		for len(r.Sessions()) > 0 {
			time.Sleep(time.Millisecond)
		}
		release()
	}()
	r.stop()
	says(t, in.Answer(), "47/48")
	r.tracker("47/48")
	r.start()
	equal(t, "posts sent again", len(r.posts("delayed")), 0)
}

func TestStoppingDoesNotWaitForEverOnDiscord(t *testing.T) {
	r := newRig(t, func(c *Config) { c.pace.drain = 50 * time.Millisecond })
	r.fight()
	callbacks := r.Requests(discordtest.Callback)
	release := r.Hold(discordtest.Callback)
	r.gm.Start(wound)
	r.awaitRequests(discordtest.Callback, callbacks+1)
	r.stop()
	r.start()
	says(t, r.post("47/48"), "delayed")
	release()
}

func TestHealthAndMetrics(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Settings.HTTPAddr = "127.0.0.1:0" })
	address := regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(r.log.String())[1]
	serves := func(path string, status int, text string) {
		t.Helper()
		r.await(path+" to say "+text, func() bool {
			response, err := http.Get("http://" + address + path)
			must(t, err)
			defer response.Body.Close()
			body, _ := io.ReadAll(response.Body)
			return response.StatusCode == status && strings.Contains(string(body), text)
		})
	}
	serves("/healthz", http.StatusOK, "ok")
	r.do(r.alice, "/roll dice:1d6")
	r.alice.Type("/combat start")
	serves("/metrics", http.StatusOK, `riposte_interactions_total{outcome="done"} 1`)
	serves("/metrics", http.StatusOK, `riposte_interactions_total{outcome="refused"} 1`)
	serves("/metrics", http.StatusOK, `riposte_discord_requests_total{route="GET /gateway/bot",status="200"}`)
	serves("/metrics", http.StatusOK, `riposte_backlog{queue="trackers"} 0`)

	r.disk.beforeGet(func([]byte) error { return syscall.EIO })
	serves("/healthz", http.StatusServiceUnavailable, "database")
	r.disk.mend()
	r.InsteadOfReady(discordtest.Silence)
	r.Interrupt(discordtest.InvalidSession)
	serves("/healthz", http.StatusServiceUnavailable, "Discord")
}

func TestHousekeepingBacksUpAndPrunes(t *testing.T) {
	dir := t.TempDir() + "/backups"
	r := newRig(t, func(c *Config) { c.Settings.BackupDir = dir })
	r.awaitLog("made the daily backup")
	files, err := os.ReadDir(dir)
	must(t, err)
	equal(t, "files", len(files), 1)

	applied := func(in *discordtest.Interaction) bool {
		applied, err := r.config.Store.Applied(t.Context(), store.ParseID(in.ID))
		must(t, err)
		return applied
	}
	old := r.gm.Aged(25 * time.Hour).Start("/setup system system:tar")
	old.Answer()
	equal(t, "remembered", applied(old), true)
	r.restart()
	r.await("the id to be pruned", func() bool { return !applied(old) })
}
