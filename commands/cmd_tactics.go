package commands

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
)

// TacticsBox is the last box of a sheet's form.
const TacticsBox = "tactics"

const (
	rulesOption = "rules"
	autoOption  = "auto"

	tacticsExample = "if me below 30%: flee\nattack weakest"
)

// tacticsButton has a combatant in place of a moment. Its form has the same id.
const tacticsButton menu.Kind = "tactics"

// The details of a tacticsButton.
const (
	editTactics = "edit"
	autoOn      = "on"
	autoOff     = "off"
)

func tacticsCommand() *command {
	return &command{name: "tactics", help: "Set or show the rules by which a combatant plays itself", run: setTactics, options: []option{
		text(rulesOption, "Such as: if me below 30%: use Potion; attack weakest. Or none").suggesting(inFight(tacticsLines)),
		flag(autoOption, "Play its turns at once, by its rules or the game's default"), actingAs}}
}

func setTactics(c *call) (Response, error) {
	o := c.Options
	set := rules.SetTactics{As: o[asOption], Rules: o[rulesOption]}
	if _, given := o[autoOption]; given {
		set.Auto = new(o.flag(autoOption))
	} else if rules.Fold(set.Rules) == "" {
		return c.look(anyone, showTactics)
	}
	c.encloseTactics(set.Rules)
	return c.play(anyone, plainly(func(Options) rules.Action { return set }))
}

// encloseTactics hands back rules that are too long to type again, should they be refused.
func (c *call) encloseTactics(typed string) {
	if strings.ContainsAny(strings.TrimSpace(typed), ";\n") {
		c.enclose("What you typed, to copy", typed)
	}
}

func showTactics(c *call, f *rules.Fight) (Response, error) {
	all, err := f.Whose(c.Member.ID, c.Options[asOption])
	if err != nil {
		return Response{}, err
	}
	m := cardMessage(f.TacticsCard(all))
	if len(all) == 1 && !f.Ended {
		id := func(detail string) menu.ID {
			return menu.ID{Kind: tacticsButton, Fight: f.ID, Moment: all[0].ID, Detail: detail}
		}
		auto := id(autoOn).Button("Auto on", discordgo.SecondaryButton)
		if f.Table.Orders[all[0].ID].Auto {
			auto = id(autoOff).Button("Auto off", discordgo.SecondaryButton)
		}
		m.Components = menu.Rows(id(editTactics).Button("Edit tactics", discordgo.PrimaryButton), auto)
	}
	return Response{Reply: m}, nil
}

// pressTactics carries out a button under the tactics that were shown, or the form that one of them opens.
func (c *call) pressTactics() (Response, error) {
	id, err := menu.ParseID(c.Name)
	if err != nil {
		return Response{}, err
	}
	c.encloseTactics(c.Options[rulesOption])
	return c.pressOn(id, anyone, func(f *rules.Fight) (rules.Action, func() Response, error) {
		who := f.Combatant(id.Moment)
		if who == nil || !f.Table.IsGM(c.Member.ID) && who.Player != c.Member.ID {
			return nil, nil, rules.Refuse("That combatant is not yours any more. /tactics shows those that are.")
		}
		set := rules.SetTactics{As: who.Name}
		switch {
		case id.Detail != editTactics:
			set.Auto = new(id.Detail == autoOn)
		case c.Kind == Press:
			stored, _ := f.TacticsOf(who)
			input := tacticsInput(rulesOption, strings.Join(f.System.TacticsLines(stored), "\n"))
			return nil, func() Response {
				return Response{Form: &Form{ID: c.Name, Title: who.Name, Inputs: []discordgo.TextInput{input}}}
			}, nil
		default:
			if set.Rules = c.Options[rulesOption]; rules.Fold(set.Rules) == "" {
				set.Rules = rules.NoTactics
			}
		}
		return set, nil, nil
	})
}

func tacticsInput(id, value string) discordgo.TextInput {
	return discordgo.TextInput{CustomID: id, Label: "Tactics, one a line; see /help topic:tactics", Style: discordgo.TextInputParagraph,
		Value: value, MaxLength: rules.MaxTactics, Placeholder: tacticsExample}
}

// tacticsLines suggests what has been typed, as a tap on any suggestion replaces that, and then ways to finish its last line.
func tacticsLines(c *call, f *rules.Fight, _ []*rules.Combatant) (values []string) {
	actor, typed := f.Actor(c.Member.ID, c.Options[asOption]), c.Options[rulesOption]
	if actor == nil {
		return nil
	} else if stored, _ := f.TacticsOf(actor); strings.TrimSpace(typed) != "" {
		values = []string{strings.TrimSpace(typed)}
	} else if stored != "" {
		values = []string{stored}
	}
	before := typed[:strings.LastIndexByte(typed, ';')+1]
	if before != "" {
		before += " "
	}
	for _, line := range exampleLines(f.System, actor) {
		values = append(values, before+line)
	}
	return append(values, rules.NoTactics, rules.SheetTactics)
}

func exampleLines(sys *rules.System, c *rules.Combatant) []string {
	lines := []string{"attack weakest", "attack nearest", "attack attacker", "attack strongest"}
	for _, v := range sys.Verbs {
		p := v.Subject()
		if p == nil || v.When&rules.OnTurn == 0 || v.Name == rules.Equip {
			continue
		}
		for _, e := range c.EntriesOf(p.Entries...) {
			switch action := string(v.Name) + " " + e.Name; {
			case e.Kind == rules.Weapon:
				lines = append(lines, string(v.Name)+" nearest with "+e.Name)
			case e.Has(rules.Healing):
				lines = append(lines, "if me below 30%: "+action, "if ally below 50%: "+action+" on ally")
			case rules.Helps(e):
				lines = append(lines, "if round 1: "+action)
			default:
				lines = append(lines, action+" on weakest")
			}
		}
	}
	if sys.Verb(rules.Move) != nil {
		lines = append(lines, "if me below 30%: flee")
	}
	return lines
}
