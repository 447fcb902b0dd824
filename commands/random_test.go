package commands_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/script"
	"riposte/rules/state"
)

var fights = flag.Int("fights", 4, "how many random fights to play in each game; half have a map, half are played together, and half have foes on auto")

// TestRandomPlay plays seeded random fights, each against a twin that is reloaded from its store after every change.
func TestRandomPlay(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		var ran, paced atomic.Int64
		t.Cleanup(func() {
			if ran.Load() >= 4 && paced.Load() == 0 {
				t.Errorf("no fight of %s had both the pace together and tactics", sys.Name)
			}
		})
		for seed := range uint64(*fights) {
			t.Run(fmt.Sprint(sys.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				ran.Add(1)
				if playRandomly(t, sys, seed) {
					paced.Add(1)
				}
			})
		}
	}
}

type randomFight struct {
	*commandstest.Table
	twin     *commandstest.Table
	saved    string          // the fight, as the latest request left it
	reloaded string          // and as the twin last read it
	states   map[int]string  // what each step left
	revealed map[string]bool // secret names that the players have been shown

	sent, played int

	toldRound, toldTactics bool
}

// playRandomly reports whether the fight had a round played together, and a turn played by tactics.
func playRandomly(t *testing.T, sys *rules.System, seed uint64) (paced bool) {
	m := &monkey{Rand: rand.New(rand.NewPCG(seed, 0)), sys: sys, mapped: seed%2 == 1, together: seed%4 >= 2, auto: seed%4 == 1 || seed%4 == 2}
	r := &randomFight{states: map[int]string{}, revealed: map[string]bool{},
		Table: commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed), twin: commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed)}
	if !m.together || sys.IsUploaded() { // a round's picture has the most on it, and is drawn alike in every game
		r.WithoutPictures()
		r.twin.WithoutPictures()
	}
	var lines []string
	defer func() {
		if t.Failed() {
			t.Logf("after:\n%s\n%s", strings.Join(lines[max(0, len(lines)-25):], "\n"), r.Text())
		}
	}()
	send := func(who string, req msg.Request) msg.Response {
		lines = append(lines, fmt.Sprint(who, ": ", req.Name, " ", req.Options))
		resp := r.play(who, req)
		if resp.Refused {
			lines[len(lines)-1] += "   (refused)"
		}
		return resp
	}
	play := func(line string) msg.Response {
		who, _, _ := strings.Cut(strings.TrimPrefix(line, "? "), ":")
		return send(who, r.Request(viaDo(sys, line)))
	}
	th := &commandstest.Thumbs{Table: r.Table, Rand: m.Rand, Send: send}
	if sys.IsUploaded() {
		r.File = script.RulebookOf(sys).Export()
		play("admin: /game import")
	}
	for _, line := range m.opening() {
		play(line)
	}
	for range 200 {
		switch f := r.Fight(); {
		case m.chance(4):
			lines = append(lines, "(time passes)")
			r.pass(oneOf(m, 40*time.Minute, 72*time.Hour))
		case m.chance(10) && len(r.Buttons) > 0:
			play(oneOf(m, "gm", "gm", "alice", "bob", "cara") + ": [" + oneOf(m, r.Buttons[max(0, len(r.Buttons)-6):]...).Label + "]")
		case m.chance(20):
			th.PressThrough(m.speaker(f, m.awaited(f)))
		case m.chance(30) && len(f.Table.Dice) == 0:
			if line := m.legalDeed(f); line != "" && play(line).Refused {
				t.Fatal("a legal action was refused")
			}
		default:
			play(m.line(f))
		}
	}
	play("gm: /combat end wounds:keep")
	play("alice: /combat log")
	if r.played < 40 {
		t.Errorf("only %d lines were carried out, which tests too little", r.played)
	}
	return r.toldRound && r.toldTactics
}

func (r *randomFight) play(who string, req msg.Request) msg.Response {
	resp := r.Handle(req)
	r.sent++
	if r.File == nil && r.saved != r.reloaded || r.sent%8 == 0 { // each restart compiles an uploaded game afresh
		r.reloaded = r.saved
		r.twin.Restart()
	}
	if twin := r.twin.Handle(req); commandstest.AsJSON(commandstest.Messages(twin)) != commandstest.AsJSON(commandstest.Messages(resp)) {
		r.T.Fatalf("the twin answers otherwise:\n%s", r.twin.Text())
	}
	if !resp.Refused {
		r.played++
	} else if r.Saved() != r.saved {
		r.T.Fatal("a refusal changed the fight")
	}
	r.check(who != "gm", resp)
	r.pass(0)
	return resp
}

func (r *randomFight) pass(span time.Duration) {
	r.twin.Wait(span)
	for _, resp := range r.waitEach(span) {
		r.check(true, resp)
	}
	r.saved = r.Saved()
	if twin := r.twin.Saved(); twin != r.saved {
		r.T.Fatalf("the twins differ:\n%s\n%s", r.saved, twin)
	}
}

// waitEach is wait, keeping the last answer for the report of a failure.
func (r *randomFight) waitEach(span time.Duration) []msg.Response {
	last := r.Last
	fired := r.Wait(span)
	if fired == nil {
		r.Last = last
	}
	return fired
}

func (r *randomFight) check(byPlayer bool, resp msg.Response) {
	f := r.Fight()
	if f == nil {
		return
	}
	for _, c := range f.State.Combatants {
		r.checkCombatant(f, c)
	}
	r.checkSomebodyCanAct(f)
	r.checkCover(f)
	r.checkUntold(f, byPlayer, resp)
	r.checkNewestButtons(f)
	step, state := f.Table.History.Current(), commandstest.AsJSON(f.State)
	if left, ok := r.states[step]; ok && left != state {
		r.T.Fatalf("step %d left\n%s\nand now stands as\n%s", step, left, state)
	}
	r.states[step] = state

	seen := commandstest.Visible(r.Tracker())
	for _, m := range commandstest.Messages(msg.Response{Post: resp.Post}) {
		seen += "\n" + commandstest.Visible(m)
	}
	r.toldRound = r.toldRound || strings.Contains(seen, " is played")
	r.toldTactics = r.toldTactics || strings.Contains(seen, "By tactics") || strings.Contains(seen, "By default tactics")
	if resp.Refused && byPlayer { // what is handed back with it is the player's own text
		seen += "\n" + resp.Reply.Content
	} else if resp.Reply != nil && (byPlayer || resp.Reply.Public) {
		seen += "\n" + commandstest.Visible(resp.Reply)
	}
	for _, choice := range resp.Choices {
		seen += "\n" + choice.Name
	}
	r.checkSecrets(seen)
}

func (r *randomFight) checkCombatant(f *rules.Fight, c *state.Combatant) {
	if !c.Secret {
		r.revealed[secretName.FindString(c.Name)] = true
	}
	for _, pool := range f.System.Pools() {
		if v := c.Stats[pool.Name]; v.N < 0 || v.N > v.Max || pool.Vital && v.N == 0 && !c.Down {
			r.T.Fatalf("%s has %s %d/%d, and down is %t", c, pool.Name, v.N, v.Max, c.Down)
		}
	}
	if !c.At.IsZero() && (f.State.Map == nil || f.State.Map.At(c.At).String() == "wall" && !f.Phases(c)) {
		r.T.Fatalf("%s is at %s, in a wall or off the map", c, c.At)
	}
}

func (r *randomFight) checkSomebodyCanAct(f *rules.Fight) {
	able := func(c *state.Combatant) bool { return c.Able() && !c.Secret && !c.Is("unaware") }
	if !f.State.Started || f.Ended || !slices.ContainsFunc(f.State.Combatants, able) {
		return
	}
	if play.WaitsForGM(f) || f.Table.Paused {
		return
	}
	verb := rules.Wait
	if f.State.Question != nil {
		verb = rules.TakeHit
	}
	if len(f.Awaited()) == 0 {
		r.T.Fatalf("nobody is up: %s", f.State.Game)
	}
	for _, c := range f.Awaited() {
		if !f.IsLegal(c, rules.Choice{Verb: verb}) {
			r.T.Fatalf("%s is waited for, and cannot even %s", c, verb)
		}
	}
}

func (r *randomFight) checkNewestButtons(f *rules.Fight) {
	current := func(c commandstest.Control) bool {
		id, _ := menu.ParseID(c.ID)
		return id.Kind == menu.Turn && id.Moment == f.Moment()
	}
	if len(f.Awaited()) > 0 && !f.Table.Paused && !slices.ContainsFunc(commandstest.ControlsOf(r.Public), current) {
		r.T.Fatalf("the newest public buttons are not those of %s: %v", commandstest.Listed(f.Awaited()), commandstest.ControlsOf(r.Public))
	}
}

var (
	secretName      = regexp.MustCompile(`Zq\d+x`)
	concealedFigure = regexp.MustCompile(`\b77\d\d\d\b`)
)

func (r *randomFight) checkSecrets(seen string) {
	for _, name := range secretName.FindAllString(seen, -1) {
		if !r.revealed[name] {
			r.T.Fatalf("players can read the secret name %s in:\n%s", name, seen)
		}
	}
	if figure := concealedFigure.FindString(seen); figure != "" {
		r.T.Fatalf("players can read the concealed figure %s in:\n%s", figure, seen)
	}
}
