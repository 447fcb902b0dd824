package commands

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

// A buttonID is all that a button needs to work, so that none depends on the process that sent it.
type buttonID struct {
	kind   buttonKind
	fight  rules.FightID
	moment rules.ID // the turn, question or request to join that it belongs to
	detail string
}

type buttonKind string

const (
	verbButton   buttonKind = "do"     // detail: the verb and its options
	aimButton    buttonKind = "aim"    // opens the menu of targets
	targetMenu   buttonKind = "target" // detail: the attacker
	statusButton buttonKind = "status"
	admitButton  buttonKind = "admit" // detail: yes or no
	endButton    buttonKind = "end"   // detail: what becomes of wounds
)

func (id buttonID) String() string {
	return string(id.kind) + " " + strconv.FormatUint(uint64(id.fight), 10) + " " + strconv.Itoa(int(id.moment)) + " " + id.detail
}

func (id buttonID) button(label string, style discordgo.ButtonStyle) discordgo.MessageComponent {
	return discordgo.Button{Label: rules.Shorten(label, 80), Style: style, CustomID: id.String()}
}

func rows(buttons ...discordgo.MessageComponent) (all []discordgo.MessageComponent) {
	for row := range slices.Chunk(buttons[:min(len(buttons), 25)], 5) {
		all = append(all, discordgo.ActionsRow{Components: row})
	}
	return all
}

func promptButtons(f *rules.Fight, p *rules.Prompt) []discordgo.MessageComponent {
	id := func(kind buttonKind, detail string) buttonID { return buttonID{kind, f.ID, p.Moment, detail} }
	var buttons []discordgo.MessageComponent
	if p.Turn {
		buttons = append(buttons,
			id(aimButton, "-").button("Attack", discordgo.PrimaryButton),
			id(verbButton, string(rules.Wait)).button("Wait", discordgo.SecondaryButton),
			id(statusButton, "-").button("Status", discordgo.SecondaryButton))
	}
	for _, o := range p.Options {
		args, style := url.Values{}, discordgo.SecondaryButton
		for name, value := range o.Args {
			args.Set(string(name), value)
		}
		if o.Verb == rules.TakeHit {
			style = discordgo.DangerButton
		} else if p.Asking && !o.Manual {
			style = discordgo.PrimaryButton
		}
		buttons = append(buttons, id(verbButton, string(o.Verb)+"?"+args.Encode()).button(o.Label, style))
	}
	return rows(buttons...)
}

func admitButtons(f *rules.Fight, knock rules.ID) []discordgo.MessageComponent {
	return rows(buttonID{admitButton, f.ID, knock, "yes"}.button("Admit", discordgo.SuccessButton),
		buttonID{admitButton, f.ID, knock, "no"}.button("Decline", discordgo.SecondaryButton))
}

var errOldFight = rules.Refuse("That button belongs to a fight that is over.")

func (c *call) press() (Response, error) {
	var id buttonID
	if _, err := fmt.Sscan(c.Name, &id.kind, &id.fight, &id.moment, &id.detail); err != nil {
		return Response{}, rules.Refuse("That button is not one of this bot's.")
	}
	play := func(who role, action func(*rules.Encounter) (rules.Action, error)) (Response, error) {
		return c.play(who, func(_ *call, e *rules.Encounter, _ *rules.System) (rules.Action, error) {
			if e.ID != id.fight {
				return nil, errOldFight
			}
			return action(e)
		})
	}
	switch id.kind {
	case verbButton:
		return play(anyone, func(*rules.Encounter) (rules.Action, error) { return id.act(), nil })
	case targetMenu:
		return play(anyone, func(e *rules.Encounter) (rules.Action, error) { return id.attack(e, c.Options[Picked]) })
	case admitButton:
		return play(theGM, func(*rules.Encounter) (rules.Action, error) {
			return rules.Admit{Knock: id.moment, Decline: id.detail == "no"}, nil
		})
	case endButton:
		return play(theGM, func(*rules.Encounter) (rules.Action, error) {
			return rules.End{KeepWounds: id.detail == keepWounds}, nil
		})
	case aimButton:
		return c.look(anyone, id.targets)
	case statusButton:
	}
	return c.look(anyone, status)
}

func (id buttonID) act() rules.Act {
	verb, query, _ := strings.Cut(id.detail, "?")
	act := rules.Act{Verb: rules.VerbName(verb), Args: rules.Args{}, Moment: id.moment}
	args, _ := url.ParseQuery(query)
	for name := range args {
		act.Args[rules.ParamName(name)] = args.Get(name)
	}
	return act
}

// attack reads a choice from the menu, which names combatants by id, as a name could since have come to mean another.
func (id buttonID) attack(e *rules.Encounter, picked string) (rules.Action, error) {
	names := map[string]string{}
	for _, c := range e.State.Combatants {
		names[strconv.Itoa(int(c.ID))] = c.Name
	}
	if names[id.detail] == "" || names[picked] == "" {
		return nil, rules.Refuse("One of the two has left the fight. Press Attack again.")
	}
	return rules.Act{Verb: rules.Attack, As: names[id.detail], Args: rules.Args{rules.Target: names[picked]}, Moment: id.moment}, nil
}

// targets offers a menu for each of the caller's combatants that is up, with the targets that it can attack first.
func (id buttonID) targets(c *call, f *rules.Fight) (Response, error) {
	own := f.Of(c.Member.ID, f.Up())
	switch {
	case f.ID != id.fight || f.Ended:
		return Response{}, errOldFight
	case f.Moment() != id.moment:
		return Response{}, rules.ErrMomentPassed
	case own == nil:
		return Response{}, rules.Refuse("It is not your turn. /attack with queue:True keeps an attack until it is.")
	}
	m := &Message{Content: "Choose a target. /attack has more options."}
	for _, actor := range own[:min(len(own), 5)] {
		all := slices.DeleteFunc(slices.Clone(f.Viewer(c.Member.ID).Among(f.State.Combatants)), func(t *rules.Combatant) bool { return t == actor || t.Down })
		all = first(enemiesFirst(all, actor), func(t *rules.Combatant) bool {
			return t.Side != actor.Side && f.Allows(c.Member.ID, rules.Act{Verb: rules.Attack, As: actor.Name, Args: rules.Args{rules.Target: t.Name}})
		})
		menu := discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, Placeholder: actor.Name + " attacks…",
			CustomID: buttonID{targetMenu, f.ID, id.moment, strconv.Itoa(int(actor.ID))}.String()}
		for _, t := range all[:min(len(all), maxChoices)] {
			about := string(t.Side)
			if gap := f.Gap(actor, t); gap.Known {
				about += " · " + f.Far(gap.Length) + " away"
			}
			menu.Options = append(menu.Options, discordgo.SelectMenuOption{Label: t.Name, Value: strconv.Itoa(int(t.ID)), Description: about})
		}
		if menu.Options == nil {
			return Response{}, rules.Refuse("Nobody is left to attack. The GM ends the fight with /combat end.")
		}
		m.Components = append(m.Components, rows(menu)...)
	}
	return Response{Reply: m}, nil
}
