package recap_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"riposte/rules/grid"
	"riposte/rules/recap"
	"riposte/rules/state"
)

type events = []state.Event

// deed gives a headline and what follows it the facts that a Step would.
func deed(role state.EventRole, actor, doing, target string, rest ...state.Event) events {
	all := append(events{{Kind: state.EventHeadline, Text: actor + " " + doing, Facts: state.Facts{Role: role, Opens: true, Subject: actor}}}, rest...)
	for i := range all {
		all[i].Actor, all[i].Target = actor, target
	}
	return all
}

func attack(actor, target string, rest ...state.Event) events {
	return deed(state.RoleAttack, actor, "attacks "+target, target, rest...)
}

// during puts events in the turn of someone who is not their actor.
func during(up string, all events) events {
	for i := range all {
		all[i].During, all[i].Opens = up, false
	}
	return all
}

func fell(actor, target string) events {
	return attack(actor, target, hit, wound(target, 5, ""), state.Event{Kind: state.EventDown, Text: target + " is down."})
}

func burn(who string) events {
	return events{wound(who, 8, ""), {Kind: state.EventDown, Text: who + " is down."}}
}

func move(actor string, path ...grid.Square) events {
	all := deed(state.RoleMove, actor, "moves to "+path[len(path)-1].String(), "")
	all[0].Trace = &state.Trace{Path: path}
	return all
}

func roll(by, label, verdict string) state.Event {
	return state.Event{Kind: state.EventRoll, Roll: &state.Roll{By: by, Label: label, Verdict: verdict, Sum: state.Base("", 1), Against: state.Base("", 1)}}
}

func wound(who string, n int, word string) state.Event {
	return state.Event{Kind: state.EventPool, Pool: &state.PoolChange{Who: who, Pool: "HP", Amount: -n, Vital: true, Concealed: true, Word: word}}
}

func note(role state.EventRole, subject, text string) state.Event {
	return state.Event{Kind: state.EventNote, Text: text, Facts: state.Facts{Role: role, Subject: subject}}
}

func initiative(who string, total int) state.Event {
	return state.Event{Kind: state.EventRoll, Roll: &state.Roll{By: who, Label: "initiative", Sum: state.Base("", total)}}
}

var (
	hit, miss  = roll("", "Attack", "hit"), roll("", "Attack", "miss")
	a1, b1, c1 = grid.Square{Col: 1, Row: 1}, grid.Square{Col: 2, Row: 1}, grid.Square{Col: 3, Row: 1}
)

func TestTell(t *testing.T) {
	for name, c := range map[string]struct {
		deeds []events
		want  string
	}{
		"turns apart make one line": {[]events{
			attack("Knight", "Orc 2", hit, wound("Orc 2", 8, "hurt")), attack("Orc 2", "Knight", roll("", "Attack", "would hit"), roll("Knight", "Parry", "stopped")),
			attack("Knight", "Orc 2", miss), attack("Knight", "Orc 2", hit, wound("Orc 2", 6, "spent"), state.Event{Kind: state.EventDown, Text: "Orc 2 is down."}),
		}, "💀 **Orc 2** is down.\n\n**Orc 2** → Knight: stopped\n**Knight** → Orc 2: hit for 8, miss, hit for 6 💀"},
		"a fall follows every blow on the fallen": {[]events{attack("Aria", "Orc", miss), attack("Bo", "Orc", miss), attack("Cy", "Imp", miss), fell("Aria", "Orc")},
			"💀 **Orc** is down.\n\n**Bo** → Orc: miss\n**Aria** → Orc: miss, hit for 5 💀\n**Cy** → Imp: miss"},
		"two who each end the other's foe take three lines": {[]events{attack("Aria", "Imp", miss), attack("Bo", "Orc", miss), fell("Aria", "Orc"), fell("Bo", "Imp")},
			"💀 **Orc, Imp** are down.\n\n**Bo** → Orc: miss\n**Aria** → Imp: miss; → Orc: hit for 5 💀\n**Bo** → Imp: hit for 5 💀"},
		"a group's last blow follows the others": {[]events{attack("Rat 1", "Aria", miss), attack("Rat 2", "Aria", miss), attack("Orc", "Aria", miss), fell("Rat 1", "Aria")},
			"💀 **Aria** is down.\n\n**Orc** → Aria: miss\n**Rat 1–2** → Aria: miss ×2, hit for 5 💀"},
		"a fall ends its own line": {[]events{attack("Aria", "Orc", miss), deed("", "Aria", "kicks Orc", "Orc", wound("Orc", 1, "")), fell("Aria", "Orc")},
			"💀 **Orc** is down.\n\n**Aria** kicks Orc: 1 damage; → Orc: miss, hit for 5 💀"},
		"a fall ends many blows": {append(slices.Repeat([]events{attack("Hydra", "Aria", hit, wound("Aria", 3, "")), attack("Hydra", "Aria", miss)}, 3), fell("Hydra", "Aria")),
			"💀 **Aria** is down.\n\n**Hydra** → Aria: miss ×3, 4 hits for 14 💀"},
		"a move after an area is not its last target's": {[]events{deed("", "Mage", "casts Fire", "", wound("Imp", 4, ""), wound("Elk", 8, "")), move("Mage", a1, b1)},
			"**Mage** casts Fire: Imp takes 4 damage; Elk takes 8 damage; then moves to B1"},
		"narration is first, and moves fold": {[]events{
			move("Aria", a1, b1), move("Aria", b1, c1),
			attack("Aria", "Ogre", state.Event{Kind: state.EventSay, Text: "Ha!"}, note(state.RoleWorking, "", "By tactics."), roll("", "Attack", "hit (natural 20)"),
				roll("", "Threat", "critical hit"), wound("Ogre", 9, "bloodied"), note("", "Ogre", "Ogre is prone."), note(state.RoleSwerve, "", "It went astray.")),
		}, "🩸 Ogre bloodied\n\n> Ha!\n**Aria** moves to C1 → Ogre: 💥 **critical hit** for 9\n▸ Ogre is **prone**.\n⚠️ It went astray."},
		"a group folds": {[]events{
			attack("Rat 1", "Aria", miss), attack("Rat 4", "Aria", miss), move("Rat 2", a1, b1), attack("Rat 2", "Aria", miss), attack("Rat 3", "Bo", miss),
		}, "**Rat 1–2, 4** → Aria: miss ×3\n**Rat 3** → Bo: miss"},
		"many blows are added up": {slices.Repeat([]events{attack("Hydra", "Aria", hit, wound("Aria", 3, "")), attack("Hydra", "Aria", miss)}, 4),
			"**Hydra** → Aria: 4 hits for 12, miss ×4"},
		"an area names each": {[]events{
			deed("", "Mage", "casts Fire at B1", "", roll("Imp", "Save", "saved"), roll("Elk", "Save", "failed"), wound("Imp", 4, ""), wound("Elk", 8, "")),
		}, "**Mage** casts Fire at B1: Imp saved, 4 damage; Elk failed, 8 damage"},
		"a threat opens, and the order closes": {[]events{
			deed("", "Mage", "begins casting Doom", "", note(state.RoleWarning, "", "It lands in round 3.")),
			{{Kind: state.EventRound, Text: "Round 2"}, initiative("Mage", 1), initiative("Imp", 7), initiative("Elk", 1)},
		}, "❗ Mage begins casting Doom. It lands in round 3.\n\n**Mage** begins casting Doom\n\n🔔 **Round 2**: Imp, Mage / Elk"},
		"a threat ends with whom it rests on": {[]events{
			deed("", "Mage", "begins casting Doom", "", note(state.RoleWarning, "", "It lands unless Mage is hit.")), fell("Orc", "Mage"),
		}, "💀 **Mage** is down.\n\n**Mage** begins casting Doom\n**Orc** → Mage: hit for 5 💀"},
		"a tie that is rolled off names each once": {[]events{
			attack("Orc", "Mage", miss), {{Kind: state.EventRound, Text: "Round 2"}, initiative("party", 9), initiative("foes", 9), initiative("rats", 5)},
			{initiative("party", 2), initiative("foes", 20)},
		}, "**Orc** → Mage: miss\n\n🔔 **Round 2**: foes, party, rats"},
		"a hit that is turned is a miss": {[]events{attack("Orc", "Mage", hit), {note(state.RoleFoil, "Mage", "Mage raises a ward.")}},
			"**Orc** → Mage: miss\n▸ Mage raises a ward."},
		"a deed goes on after a reaction": {[]events{
			deed("", "Mage", "casts Fire at B1", ""), deed("", "Imp", "", "", note("", "", "The counter fails."))[1:],
			deed("", "Mage", "", "", roll("Imp", "Save", "failed"), wound("Imp", 8, ""))[1:],
		}, "**Mage** casts Fire at B1: Imp failed, 8 damage\n▸ The counter fails."},
		"a reaction, and the rest of the spell, are each their doer's": {[]events{
			{{Kind: state.EventHeadline, Text: "Imp declines", Facts: state.Facts{Actor: "Mage", Subject: "Imp"}}},
			deed("", "Mage", "", "", roll("Elk", "Save", "saved"), wound("Elk", 4, ""))[1:],
			deed("", "Elk", "", "", roll("Mage", "Save", "failed"), wound("Mage", 9, ""))[1:],
		}, "**Imp** declines\n**Mage** → Elk saved, 4 damage\n**Elk** → Mage failed, 9 damage"},
		"a reaction is told apart from its maker's turn": {[]events{
			move("Orc", a1, b1), during("Orc", events{note("", "Aria", "Aria uses Riposte.")}), during("Orc", attack("Aria", "Orc", miss)),
			attack("Bo", "Orc", miss), attack("Aria", "Imp", miss),
		}, "**Orc** moves to B1\n**Aria** → Orc: miss\n▸ Aria uses Riposte.\n**Bo** → Orc: miss\n**Aria** → Imp: miss"},
		"an area's harm is told in the turn in which it comes": {[]events{
			deed("", "Mage", "casts Spark on Orc", "Orc", wound("Orc", 3, "")),
			during("Orc", deed("", "Mage", "", "Orc", roll("Orc", "Save", "failed"), wound("Orc", 8, ""))[1:]), attack("Orc", "Mage", miss),
		}, "**Mage** casts Spark on Orc: 3 damage\n**Orc** Save: failed, takes 8; → Mage: miss"},
		"a move that a reaction broke into is one move": {[]events{
			deed("", "Orc", "dashes toward C1", ""), during("Orc", attack("Aria", "Orc", miss)), during("", move("Orc", a1, b1)),
		}, "**Orc** dashes to B1\n**Aria** → Orc: miss"},
		"attacks stay on their side of a power": {[]events{attack("Aria", "Orc", miss), deed("", "Aria", "uses Surge", ""), attack("Aria", "Orc", miss)},
			"**Aria** → Orc: miss; uses Surge; → Orc: miss"},
		"a reaction is told once": {[]events{move("Orc", a1, b1), {note("", "Aria", "Aria uses Parting blow.")}, deed("", "Aria", "makes a parting blow on Orc", "Orc", miss)},
			"**Orc** moves to B1\n**Aria** makes a parting blow on Orc: miss"},
		"an area goes on after the table's news, and like notes fold": {[]events{
			deed("", "Mage", "casts Fire", "", roll("Imp", "Save", "failed"), roll("Elk", "Save", "saved"), wound("Imp", 8, ""), note("", "Bo", "Web ends on Bo."), note("", "Cy", "Web ends on Cy.")),
			{note("", "", "Web is gone.")}, deed("", "Mage", "", "", wound("Elk", 4, ""))[1:],
		}, "**Mage** casts Fire: Imp failed, 8 damage; Elk saved, 4 damage\n▸ Web ends on Bo, Cy.\nWeb is gone."},
		"a save between deeds is named": {[]events{deed("", "Mage", "", "", note("", "Imp", "Web catches Imp."), roll("Imp", "DEX save", "fails"))[1:]},
			"**Imp** DEX save: fails\n▸ Web catches Imp."},
		"a group does not share a square": {[]events{move("Rat 2", a1, b1), move("Rat 1", a1, b1), move("Rat 2", b1, c1)}, "**Rat 1–2** move to B1, C1"},
		"with no map, only like moves fold": {[]events{
			deed(state.RoleMove, "Rat 1", "moves 2 m", ""), deed(state.RoleMove, "Rat 2", "moves 5 m", ""), deed(state.RoleMove, "Rat 3", "moves 2 m", ""),
		}, "**Rat 1, 3** each moves 2 m\n**Rat 2** moves 5 m"},
		"where only the defender rolls, a failure is a hit": {[]events{
			attack("Orc", "Aria", roll("Aria", "Dodge", "failure"), wound("Aria", 4, "")), attack("Orc", "Aria", roll("Aria", "Dodge", "success")), attack("Imp", "Bo", wound("Bo", 2, "")),
		}, "**Orc** → Aria: hit for 4, dodge success\n**Imp** → Bo: 2 damage"},
		"a game's own verdict keeps its damage": {[]events{attack("Aria", "Orc", roll("", "Attack", "raise"), wound("Orc", 4, "")), attack("Aria", "Orc", miss)},
			"**Aria** → Orc: raise for 4, miss"},
		"a crowd that fares alike is named once": {[]events{deed("", "Mage", "casts Fire", "", slices.Concat(
			burn("Rat 1"), events{wound("Rat 2", 4, "")}, burn("Rat 3"), burn("Imp"), burn("Rat 4"))...),
		}, "💀 **Rat 1, 3–4, Imp** are down.\n\n**Mage** casts Fire: Rat 1, 3–4 each take 8 damage 💀; Rat 2 takes 4 damage; Imp takes 8 damage 💀"},
		"a roll that follows from a wound is left to its note": {[]events{
			deed("", "Mage", "casts Fire", "Elk", wound("Elk", 8, ""), roll("", "Got through", "massive damage"), roll("Elk", "Check", "stays up"), note("", "Elk", "Elk is shaken.")),
		}, "**Mage** casts Fire: Elk takes 8 damage\n▸ Elk is shaken."},
		"a reaction does not bring a line forward": {[]events{
			{note("", "Mage", "Mage is warded.")}, move("Orc", a1, b1), attack("Mage", "Orc", miss),
		}, "**Orc** moves to B1\n**Mage** → Orc: miss\n▸ Mage is warded."},
		"what came and went, or was renewed, is not noted": {[]events{
			{note("", "Mage", "Mage has Ward for 1 round."), note("", "Mage", "Ward ends on Mage."), note("", "Mage", "Aim ends on Mage."), note("", "Mage", "Web ends on Mage.")},
			deed("", "Mage", "uses Aim", "", note("", "Mage", "Mage has Aim (dex=+2) for 1 round."), note("", "Mage", "Mage has Web Walking.")),
		}, "**Mage** uses Aim\n▸ Web ends on Mage.\n▸ Mage has Aim (dex=+2) for 1 round.\n▸ Mage has Web Walking."},
		"poison is told once, and waiting only by itself": {[]events{
			deed("", "Aria", "takes damage from Venom", "", wound("Aria", 4, "")), deed("", "Aria", "waits", ""), deed("", "Bo", "waits", ""),
		}, "**Aria** takes 4 from Venom\n**Bo** waits"},
		"running into someone is the mover's": {[]events{move("Aria", a1, b1),
			{{Kind: state.EventHeadline, Text: "Imp appears", Facts: state.Facts{Role: state.RoleWarning, Actor: "Aria", Subject: "Imp"}}},
			deed("", "Aria", "", "", note("", "Aria", "Aria runs into Imp."))[1:], attack("Bo", "Imp", miss),
		}, "❗ Imp appears.\n\n**Aria** moves to B1\n▸ Aria runs into Imp.\n**Bo** → Imp: miss"},
		"what befalls someone after their turn is told where it happens": {[]events{attack("Aria", "Orc", miss), attack("Orc", "Bo", miss),
			deed("", "Aria", "", "", note("", "Aria", "Aria stops concentrating on Web."))[1:], attack("Bo", "Orc", miss),
		}, "**Aria** → Orc: miss\n**Orc** → Bo: miss\n▸ Aria stops concentrating on Web.\n**Bo** → Orc: miss"},
		"running into someone who then acts is the mover's still": {[]events{move("Aria", a1, b1),
			{{Kind: state.EventHeadline, Text: "Imp appears", Facts: state.Facts{Role: state.RoleWarning, Actor: "Aria", Subject: "Imp"}}},
			deed("", "Aria", "", "", note("", "Aria", "Aria runs into Imp."))[1:], attack("Imp", "Aria", miss),
		}, "❗ Imp appears.\n\n**Aria** moves to B1\n▸ Aria runs into Imp.\n**Imp** → Aria: miss"},
		"a note before a reaction is not read with an earlier turn": {[]events{attack("Lich", "Bo", miss), attack("Aria", "Lich", miss),
			during("Aria", deed("", "Lich", "", "", note("", "Lich", "Lich has Shield."))[1:]), during("Aria", attack("Lich", "Aria", miss)),
		}, "**Lich** → Bo: miss\n**Aria** → Lich: miss\n▸ Lich has Shield.\n**Lich** → Aria: miss"},
		"a lost turn is told where it was due": {[]events{attack("Orc", "Bo", miss), deed("", "Aria", "", "", note("", "Aria", "Aria obeys."))[1:], attack("Bo", "Orc", miss),
			{{Kind: state.EventHeadline, Text: "Aria's /attack did not happen", Facts: state.Facts{Subject: "Aria"}}},
		}, "**Orc** → Bo: miss\n▸ Aria obeys.\n⚠️ Aria's /attack did not happen\n**Bo** → Orc: miss"},
		"a failed save is the target's failure": {[]events{deed("", "Mage", "casts Hold on Orc", "Orc", roll("Orc", "Save", "fails"))}, "**Mage** casts Hold on Orc: Orc fails"},
		"the doer is named after others":        {[]events{deed("", "Mage", "casts Fire", "", wound("Imp", 4, ""), wound("Mage", 8, ""))}, "**Mage** casts Fire: Imp takes 4 damage; Mage takes 8"},
		"names stay text":                       {[]events{attack("*A*", "_b_", miss)}, `**\*A\*** → \_b\_: miss`},
	} {
		if got := strings.Join(recap.Tell(slices.Concat(c.deeds...), []state.Condition{"prone"}), "\n"); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestOneCombatantsDeedsAreNotSeveral(t *testing.T) {
	own := slices.Concat(move("Aria", a1, b1), attack("Aria", "Orc", miss))
	if recap.Several(own) || !recap.Several(append(own, attack("Orc", "Aria", miss)...)) {
		t.Error("want several only once the Orc has acted too")
	}
}

func TestMarksOf(t *testing.T) {
	got := recap.MarksOf(slices.Concat(move("Aria", a1, b1), attack("Orc", "Aria", miss), move("Aria", b1, c1),
		attack("Aria", "Orc", hit, wound("Orc", 3, "")), attack("Aria", "Orc", miss), events{{Kind: state.EventRound, Text: "Round 2"}}))
	want := recap.Marks{
		Walks:   []recap.Walk{{Who: "Aria", Path: []grid.Square{a1, b1, c1}}},
		Strikes: []recap.Strike{{By: "Orc", On: "Aria"}, {By: "Aria", On: "Orc", Landed: true}},
		Health:  map[string]int{"Aria": 0, "Orc": -3},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
