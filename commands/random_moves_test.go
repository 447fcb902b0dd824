package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/grid"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A monkey types plausible lines into a fight. It knows each game only by what the game declares.
type monkey struct {
	*rand.Rand
	sys   *rules.System
	added int

	mapped, together, auto bool
}

// concealedPool is a figure that only the GM may read. No damage dealt here moves it out of the 77,000s but to 0.
const concealedPool = "77900"

func oneOf[T any](m *monkey, list ...T) T { return list[m.IntN(len(list))] }

func (m *monkey) chance(percent int) bool { return m.IntN(100) < percent }

func (m *monkey) maybe(percent int, text string) string {
	if m.chance(percent) {
		return " " + text
	}
	return ""
}

func (m *monkey) square() string { return grid.Square{Col: 1 + m.IntN(7), Row: 1 + m.IntN(6)}.String() }

func (m *monkey) opening() []string {
	lines := []string{"admin: /setup system system:" + string(m.sys.ID), "gm: /combat open"}
	if m.together {
		lines = append(lines, "gm: /combat rule name:pace value:together")
	}
	for _, player := range commandstest.Players {
		lines = append(lines, fmt.Sprintf(`%s: /sheet create name:%[1]s template:"%s"`, player, oneOf(m, m.sys.Heroes...).Name), player+": /join")
	}
	lines = m.empower(lines)
	if m.mapped {
		lines = append(lines, "gm: /map create width:7 height:6", "gm: /map place target:party at:A1:B6")
		for range 5 {
			lines = append(lines, "gm: /map paint cells:"+m.square()+" terrain:"+oneOf(m, "wall", "rough"))
		}
	}
	lines = append(lines, m.add(), m.add(), m.add())
	if m.auto {
		lines = append(lines, "gm: /tactics auto:true as:foes")
	}
	return append(lines, "gm: /combat start"+m.maybe(40, "ambush:"+oneOf(m, "party", "foes", "both")), "gm: /combat start")
}

// add gives each secret combatant, and each with concealed pools, a name that nothing else in a message contains.
func (m *monkey) add() string {
	m.added++
	line := fmt.Sprintf(`gm: /gm add character:"%s"`, oneOf(m, m.sys.Foes...).Name) + m.maybe(30, "count:3")
	switch m.IntN(4) {
	case 0:
		line += fmt.Sprintf(" secret:true name:Zq%dx", m.added) + m.maybe(30, fmt.Sprintf("side:Zq%dx", m.added))
	case 1:
		line += fmt.Sprintf(` name:Titan%dx stats:"sp=%s`, m.added, concealedPool)
		if _, err := sheet.FindField(m.sys.Fields, "hp"); err == nil {
			line += " hp=" + concealedPool
		}
		line += `"`
	case 2:
		line += m.maybe(20, "side:rivals") + m.maybe(10, "stats:object=1")
	}
	if m.mapped {
		line += m.maybe(90, "at:"+m.square()+":"+m.square())
	}
	return line
}

func (m *monkey) name(f *rules.Fight) string {
	if len(f.State.Combatants) == 0 {
		return "nobody"
	}
	return oneOf(m, f.State.Combatants...).Name
}

func (m *monkey) group(f *rules.Fight) string {
	switch m.IntN(8) {
	case 0:
		return oneOf(m, "party", "foes")
	case 1:
		return m.name(f) + ", " + m.name(f)
	case 2:
		return m.name(f)[:2] + "*"
	}
	return m.name(f)
}

func (m *monkey) speaker(f *rules.Fight, c *state.Combatant) string {
	if i := slices.IndexFunc(commandstest.Players, func(p string) bool { return commandstest.UserID(p) == string(f.Controller(c)) }); i >= 0 && m.chance(90) {
		return commandstest.Players[i]
	}
	return "gm"
}

func (m *monkey) line(f *rules.Fight) string {
	switch roll := m.IntN(100); {
	case len(f.State.Combatants) < 3:
		return m.add()
	case roll < 35 && len(f.Awaited()) > 0:
		return m.deed(f, oneOf(m, f.Awaited()...), "")
	case roll < 50:
		return m.deed(f, oneOf(m, f.State.Combatants...), m.maybe(70, "queue:true"))
	case roll < 68:
		return m.aside(f)
	}
	return "gm: " + m.ruling(f)
}

// awaited is someone whom the fight waits for, or else anyone.
func (m *monkey) awaited(f *rules.Fight) *state.Combatant {
	if awaited := f.Awaited(); len(awaited) > 0 {
		return oneOf(m, awaited...)
	}
	return oneOf(m, append(slices.Clone(f.State.Combatants), new(state.Combatant))...)
}

// legalDeed types one of the legal actions, each verb as likely as another. It gives "" if there is none.
func (m *monkey) legalDeed(f *rules.Fight) string {
	c := m.awaited(f)
	if f.Combatant(c.ID) == nil || len(f.Legal(c)) == 0 {
		return ""
	}
	var legal []rules.Choice
	for legal == nil {
		legal = f.LegalFor(c, oneOf(m, m.sys.Verbs...).Name)
	}
	choice := oneOf(m, legal...)
	act := play.AsTyped(f, c, oneOf(m, append(f.Refinements(c, choice), choice, choice)...))
	line := fmt.Sprintf("%s: /%s as:%q", commandstest.MemberOf(f, c), act.Verb, act.As)
	for name, value := range act.Args {
		line += fmt.Sprintf(" %s:%q", name, value)
	}
	return line
}

// tactics sets rules that may name anyone, a secret combatant too, or switches auto.
func (m *monkey) tactics(f *rules.Fight) string {
	line := oneOf(m, "attack weakest", "if me below 50%: flee; attack nearest", "attack "+m.name(f), "if enemy within 2: keep 3 away; attack random",
		"if "+m.name(f)+" is down: wait; attack attacker")
	return "/tactics" + m.maybe(50, `rules:"`+line+`"`) + m.maybe(70, "auto:"+oneOf(m, "true", "false"))
}

// deed types any verb with any options, legal or not.
func (m *monkey) deed(f *rules.Fight, c *state.Combatant, more string) string {
	who, as, verb := m.speaker(f, c), c.Name, oneOf(m, m.sys.Verbs...)
	if who == "gm" && m.chance(15) {
		as = m.group(f)
	}
	if f.State.Question != nil && more == "" && m.chance(85) {
		verb = oneOf(m, slices.DeleteFunc(slices.Clone(m.sys.Verbs), func(v rules.Verb) bool { return v.When&rules.InAnswer == 0 })...)
	} else if m.chance(35) {
		verb, more = *m.sys.Verb(rules.Attack), more+m.maybe(10, "repeat:true")
	}
	line := fmt.Sprintf(`%s: /%s as:"%s"`, who, verb.Name, as) + more + m.maybe(10, `say:"*For* <@1> @everyone"`)
	if verb.When == rules.ByGM {
		line = "gm: /gm " + string(verb.Name)
	}
	for _, p := range verb.Params {
		if p.Required || p.Who && p.Name != rules.At && m.chance(70) || m.chance(12) {
			line += fmt.Sprintf(` %s:"%s"`, p.Name, m.value(f, c, p))
		}
	}
	return line
}

func (m *monkey) value(f *rules.Fight, c *state.Combatant, p rules.Param) string {
	values := slices.Concat(p.Choices, p.Hints)
	for _, e := range c.EntriesOf(p.Entries...) {
		values = append(values, e.Name)
	}
	switch {
	case p.Flag:
		return "true"
	case (p.Name == rules.To || p.Name == rules.At) && m.chance(50):
		return m.square()
	case p.Many:
		return m.group(f)
	case p.Who:
		return m.name(f)
	case len(values) > 0:
		return oneOf(m, values...)
	}
	return oneOf(m, "1", "2", "7", "-1", "1d4")
}

// check is a roll that a player makes besides taking turns.
func (m *monkey) check() string {
	return fmt.Sprintf(`/check what:"%s"`, oneOf(m, actions.CheckSubjects(m.sys, nil)...).Name) + m.maybe(50, "against:10")
}

func (m *monkey) aside(f *rules.Fight) string {
	who := oneOf(m, commandstest.Players...) + ": "
	return oneOf(m,
		who+"/orders defense:"+string(oneOf(m, rules.Defenses...))+m.maybe(30, "against:"+string(oneOf(m, state.AttackKinds...))),
		who+"/orders defense:ask", who+"/orders away:"+oneOf(m, "true", "false", "false"), who+"/orders", who+m.tactics(f),
		who+oneOf(m, "/say text:Hm", "/waiting", m.check()+m.maybe(30, "secret:true")),
		who+"/status", who+"/combat log"+m.maybe(50, "format:json"), who+"/map show", who+"/cancel what:queue",
		who+oneOf(m, "/leave", "/join", "/join", "/join side:rivals"),
		"? "+who+"/attack target:", "? "+who+oneOf(m, "/move to:", "/gm damage target:", "/join side:", "/combat undo to:", "/wait as:"),
		who+fmt.Sprintf(`/attack target:"%s"`, m.name(f)))
}

func (m *monkey) ruling(f *rules.Fight) string {
	target := fmt.Sprintf(` target:"%s"`, m.group(f))
	field, rule := oneOf(m, m.sys.Fields...), oneOf(m, m.sys.Rules...)
	pool := m.maybe(80, "pool:"+string(oneOf(m, m.sys.Pools()...).Name))
	unconcealed := slices.DeleteFunc(slices.Clone(rule.Values), func(value string) bool { return value == "exact" })
	lines := []string{
		"/combat undo", "/combat undo", "/combat redo", "/combat redo", fmt.Sprintf("/combat undo to:%d", f.Table.Number-m.IntN(5)),
		"/combat next" + m.maybe(30, target), "/combat round" + m.maybe(30, "reroll:true"),
		oneOf(m, "/combat pause", "/combat resume", "/combat resume"), "/combat resume",
		"/combat timers turn:" + oneOf(m, "1h", "2d", "off") + " defense:" + oneOf(m, "1h", "off") + m.maybe(30, "weekends:skip"),
		fmt.Sprintf("/combat rule name:%s value:%s", rule.Name, oneOf(m, unconcealed...)),
		m.add()[len("gm: "):], fmt.Sprintf(`/gm remove target:"%s"`, m.name(f)), "/gm reveal" + target,
		fmt.Sprintf("/gm initiative%s value:%d", target, m.IntN(25)-3),
		"/gm damage" + target + " amount:" + oneOf(m, "1", "2d6", "100000") + pool, "/gm heal" + target + " amount:" + oneOf(m, "1", "2d6") + pool,
		fmt.Sprintf(`/gm set target:"%s" stats:%s=%d`, m.name(f), field.Name, m.IntN(4)),
		"/gm effect" + target + " name:" + string(oneOf(m, append(slices.Clone(m.sys.Conditions), "Blessed")...)) +
			m.maybe(70, fmt.Sprintf("stats:%s=%d", field.Name, m.IntN(7)-3)) + m.maybe(70, "rounds:1"),
		"/gm effect" + target + " name:Hexed stats:" + oneOf(m, "tick=1d4", "regen=2", "skip=1") + " rounds:" + oneOf(m, "1", "2"),
		"/gm clear" + target + ` name:"` + oneOf(m, append(state.Marks(f.State.Combatants...), "Blessed")...) + `"`,
		"/gm change" + target + " side:" + oneOf(m, "party", "foes", "rivals"),
		fmt.Sprintf(`/gm change target:"%s" name:"%[1]sy"`, m.name(f)), // its start still tells what must not be seen
		oneOf(m, "/say text:Hm", m.check()+m.maybe(30, "ask:true")) + strings.Replace(target, "target", "as", 1),
		"/gm dice faces:" + oneOf(m, `"1 2 1"`, `"4 4"`, "20", "none"),
		"/orders" + strings.Replace(target, "target", "as", 1) + " defense:" + oneOf(m, "ask", "auto"), "/status",
		m.tactics(f) + strings.Replace(target, "target", "as", 1), m.tactics(f) + " as:foes", "/combat play", "/combat foes",
	}
	if name := m.name(f); !strings.HasPrefix(name, "Titan") {
		lines = append(lines, fmt.Sprintf(`/gm control target:"%s" user:%s`, name, oneOf(m, "alice", "gm")))
	}
	if m.mapped {
		lines = append(lines, "/map place"+target+" at:"+m.square()+":"+m.square(), "/map paint cells:"+m.square()+" terrain:"+oneOf(m, "wall", "rough", "open"),
			"/map "+oneOf(m, "show", "show", "delete", "create width:7 height:6", "create width:7 height:6"))
	}
	return oneOf(m, lines...)
}
