package commands

import (
	"net/url"
	"slices"
	"strconv"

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
	doerMenu     buttonKind = "who"    // detail: as for verbButton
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
	if p.Attack {
		buttons = append(buttons, id(aimButton, "-").button("Attack", discordgo.PrimaryButton))
	}
	if p.Turn {
		buttons = append(buttons,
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
