package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// treasures are better than any weapon, so that the default would spend them if it might.
var treasures = []string{
	`kind:item name:Bomb stats:"damage=4d6 range=30 count=3"`,
	`kind:item name:Elixir stats:"heal=5 count=3"`,
	`kind:ability name:Smite stats:"damage=3d6 range=30 uses=3"`,
	`kind:ability name:Rally stats:"heal=3 targets=3 range=10 uses=3"`,
}

// The players differ in what they allow. The other two only declare.
const (
	playerOnAuto      = "cara"
	playerWithTactics = "dan"
	namedInTactics    = "Smite"
)

// TestRandomDeclarationsAreConsentToNoMore plays rounds of random declarations, after which the GM changes the field.
func TestRandomDeclarationsAreConsentToNoMore(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			t.Parallel()
			var seen consentSeen
			for seed := range uint64(2 * *fights) {
				newConsentFight(t, sys, seed, &seen).play()
			}
			t.Logf("%+v", seen)
			if *fights >= 4 && (seen.redirected == 0 || seen.decided == 0 || seen.spent == 0 && powersFor(sys) != nil) {
				t.Error("that tests too little")
			}
		})
	}
}

// consentSeen counts the occasions on which a property had something to say.
type consentSeen struct{ rounds, spent, redirected, decided int }

type consentFight struct {
	*commandstest.Table
	m        *monkey
	seen     *consentSeen
	declared map[state.ID][]rules.Choice // in this round
	provoked bool                        // the Hostage has struck a hero, and is no bystander any more
}

// newConsentFight seats four heroes, foes that attack only them, and a Hostage on a third side whom nobody names.
// The GM never declares for it, so each round waits to be played.
func newConsentFight(t *testing.T, sys *rules.System, seed uint64, seen *consentSeen) *consentFight {
	m := &monkey{Rand: rand.New(rand.NewPCG(seed, 1)), sys: sys, mapped: seed%2 == 1}
	x := commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, seed).WithoutPictures()
	x.Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", "gm: /combat rule name:pace value:together", "gm: /combat rule name:detail value:full")
	for i, player := range commandstest.BattlePlayers {
		x.Do(fmt.Sprintf("%s: /sheet create name:%[1]s template:%q", player, sys.Heroes[(i+int(seed))%len(sys.Heroes)].Name))
		for _, treasure := range treasures {
			if powersFor(sys) != nil {
				x.Do(fmt.Sprintf("%s: /sheet add character:%[1]s %s", player, treasure))
			}
		}
		x.Do(player + ": /join")
	}
	x.Do(fmt.Sprintf("gm: /gm add character:%q name:Hostage side:villagers", sys.Foes[0].Name),
		fmt.Sprintf("gm: /gm add character:%q name:Foe count:5", sys.Foes[m.IntN(3)].Name),
		`gm: /tactics as:foes auto:true rules:"attack alice; attack cara; wait"`,
		playerOnAuto+": /tactics auto:true")
	if powersFor(sys) != nil {
		x.Do(playerWithTactics + `: /tactics rules:"use ` + namedInTactics + ` on weakest"`)
	}
	if m.mapped {
		x.Do("gm: /map create width:9 height:6", "gm: /map paint cells:E1:E2 terrain:wall",
			"gm: /map place target:party at:A2:A5", "gm: /map place target:Hostage at:C3", "gm: /map place target:foes at:G1:H6")
	}
	return &consentFight{Table: x.Do("gm: /combat start"), m: m, seen: seen}
}

func (r *consentFight) play() {
	for range 5 {
		f := r.Fight()
		if !f.Declaring() || !slices.Contains(f.Awaited(), f.Members("villagers")[0]) || foesOf(f) == nil {
			return
		}
		r.declared = map[state.ID][]rules.Choice{}
		for _, c := range f.Awaited() {
			if c.Side == state.PartySide {
				r.declare(c.ID)
			}
		}
		r.meddle()
		before := r.Fight()
		r.Do("gm: /combat play")
		r.check(before, r.Fight(), commandstest.Posted(r.Table))
	}
}

func foesOf(f *rules.Fight) (standing []*state.Combatant) {
	for _, c := range f.Members(state.Foes) {
		if c.Able() {
			standing = append(standing, c)
		}
	}
	return standing
}

// declare types legal steps until one completes the declaration.
func (r *consentFight) declare(id state.ID) {
	for f := r.Fight(); !f.Table.Plans[id].Complete; f = r.Fight() {
		c := f.Combatant(id)
		choice := r.choose(f, c)
		act := play.AsTyped(f, c, choice)
		if choice.Verb == rules.Attack && r.m.chance(30) {
			act.Args[rules.Target] = string(oneOf(r.m, rules.Nearest, rules.Weakest, rules.Random))
		}
		line := fmt.Sprintf("%s: /%s", commandstest.PlayerOf(c), act.Verb)
		for name, value := range act.Args {
			line += fmt.Sprintf(" %s:%q", name, value)
		}
		r.Do(line)
		r.declared[id] = append(r.declared[id], choice)
	}
}

// choose picks a deed that names no villager, and is no area, which might catch one.
func (r *consentFight) choose(f *rules.Fight, c *state.Combatant) rules.Choice {
	verb := oneOf(r.m, rules.Attack, rules.Attack, rules.Use, rules.Use, rules.Cast, rules.Move)
	legal := slices.DeleteFunc(f.LegalFor(c, verb), func(choice rules.Choice) bool {
		e, _ := c.Entry(choice.Entry)
		named := f.Present(append([]state.ID{choice.Target}, choice.Others...))
		return e.IsArea() || slices.ContainsFunc(named, func(other *state.Combatant) bool {
			return other.Side == "villagers" || other.Side == c.Side && !rules.Helps(e) || other.Side == c.Side && verb == rules.Attack
		})
	})
	if len(legal) == 0 {
		return rules.Choice{Verb: rules.Wait}
	}
	return oneOf(r.m, legal...)
}

// meddle makes some of what was declared impossible, or needless.
func (r *consentFight) meddle() {
	f := r.Fight()
	if r.m.mapped {
		r.Handle(r.Request("gm: /map place target:" + oneOf(r.m, commandstest.BattlePlayers...) + " at:" + r.m.square())) // the square may be taken
	}
	fallen := oneOf(r.m, foesOf(f)...).Name
	if r.m.chance(25) {
		fallen = "foes"
	}
	pools := r.m.sys.Pools()
	vital := pools[slices.IndexFunc(pools, func(pool sheet.Field) bool { return pool.Vital })]
	r.Do(fmt.Sprintf("gm: /gm damage target:%q amount:1000 pool:%s", fallen, vital.Name))
}

func (r *consentFight) check(before, after *rules.Fight, post string) {
	r.seen.rounds++
	r.seen.redirected += strings.Count(post, "nearest enemy on that side")
	r.provoked = r.provoked || strings.Contains(post, "Hostage makes an opportunity attack")
	decided := foesOf(before) == nil && !r.provoked
	if decided {
		r.seen.decided++
	}
	for _, c := range after.Members("villagers") {
		touched := c.Attacker != 0 || commandstest.AsJSON(c.Stats) != commandstest.AsJSON(before.Combatant(c.ID).Stats)
		if touched && !r.provoked {
			r.T.Fatalf("%s, whom nobody named, was attacked:\n%s", c, post)
		}
	}
	for _, c := range before.Members(state.PartySide) {
		if c.Summoned.By != 0 {
			continue
		}
		for what, n := range spentBy(c, after.Combatant(c.ID)) {
			r.seen.spent++
			if decided || n > r.allowance(c, what, post) {
				r.T.Fatalf("%s declared %+v, and spent %d of %s:\n%s", c, r.declared[c.ID], n, what, post)
			}
		}
	}
}

const anySlot = "a slot"

// spentBy counts the uses and items of each entry, and the slots, that a combatant has lost.
func spentBy(was, is *state.Combatant) map[string]int {
	spent := map[string]int{}
	for _, e := range was.Entries {
		now, _ := is.Entry(e.Name)
		if n := max(e.Int(sheet.Uses)-now.Int(sheet.Uses), e.Int(sheet.Count)-now.Int(sheet.Count)); n > 0 {
			spent[e.Name] = n
		}
	}
	for stat, v := range was.Stats {
		if n := v.N - is.Stats[stat].N; n > 0 && strings.HasPrefix(string(stat), "slots") {
			spent[anySlot] += n
		}
	}
	return spent
}

// allowance is how much of something a hero's player has agreed to spend in the round.
func (r *consentFight) allowance(c *state.Combatant, what, post string) (n int) {
	const plenty = 99
	e, _ := c.Entry(what)
	switch player := commandstest.PlayerOf(c); {
	case player == playerOnAuto && (!e.Counted() || e.Has(sheet.Healing)):
		return plenty
	case player == playerWithTactics && what == namedInTactics:
		return plenty
	case what == anySlot:
		n = strings.Count(post, c.Name+" reacts with") // defending as auto
	}
	for _, choice := range r.declared[c.ID] {
		declared, _ := c.Entry(choice.Entry)
		if choice.Entry == what || what == anySlot && declared.Int("level") > 0 {
			n++
		}
	}
	return n
}
