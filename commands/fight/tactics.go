package fight

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/sheets"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// TacticsButton has a combatant in place of a moment. Its form has the same id.
const TacticsButton menu.Kind = "tactics"

// The details of a TacticsButton.
const (
	editTactics = "edit"
	autoOn      = "on"
	autoOff     = "off"
)

// TacticsCommand declares /tactics.
func TacticsCommand() *slash.Command {
	return &slash.Command{Name: "tactics", Help: "Set or show the rules by which a combatant plays itself", Run: setTactics, Options: []slash.Option{
		slash.Text(sheets.RulesOption, "Such as: if me below 30%: use Potion; attack weakest. Or none").Suggesting(suggest.InFight(tacticsLines)),
		slash.Flag(sheets.AutoOption, "Play its turns at once, by its rules or the game's default"), actingAs}}
}

func setTactics(c *pipeline.Call) (msg.Response, error) {
	o := c.Options
	set := actions.SetTactics{As: o[msg.AsOption], Rules: o[sheets.RulesOption]}
	if _, given := o[sheets.AutoOption]; given {
		set.Auto = new(o.Flag(sheets.AutoOption))
	} else if names.Fold(set.Rules) == "" {
		return c.Look(pipeline.Anyone, showTactics)
	}
	sheets.EncloseTactics(c, set.Rules)
	return c.Play(pipeline.Anyone, pipeline.FromOptions(func(msg.Options) play.Action { return set }))
}

func showTactics(c *pipeline.Call, f *rules.Fight) (msg.Response, error) {
	all, err := actions.Whose(f, c.Member.ID, c.Options[msg.AsOption])
	if err != nil {
		return msg.Response{}, err
	}
	m := msg.CardMessage(view.TacticsCard(f, all))
	if len(all) == 1 && !f.Ended {
		id := func(detail string) menu.ID {
			return menu.ID{Kind: TacticsButton, Fight: f.ID, Moment: all[0].ID, Detail: detail}
		}
		auto := id(autoOn).Button("Auto on", discordgo.SecondaryButton)
		if f.Table.Orders[all[0].ID].Auto {
			auto = id(autoOff).Button("Auto off", discordgo.SecondaryButton)
		}
		m.Components = menu.Rows(id(editTactics).Button("Edit tactics", discordgo.PrimaryButton), auto)
	}
	return msg.Response{Reply: m}, nil
}

// PressTactics carries out a button under the tactics that were shown, or the form that one of them opens.
func PressTactics(c *pipeline.Call) (msg.Response, error) {
	id, err := menu.ParseID(c.Name)
	if err != nil {
		return msg.Response{}, err
	}
	sheets.EncloseTactics(c, c.Options[sheets.RulesOption])
	return pressOn(c, id, pipeline.Anyone, func(f *rules.Fight) (play.Action, func() msg.Response, error) {
		who := f.Combatant(id.Moment)
		if who == nil || !f.Table.IsGM(c.Member.ID) && who.Player != c.Member.ID {
			return nil, nil, rules.Refuse("That combatant is not yours any more. /tactics shows those that are.")
		}
		set := actions.SetTactics{As: who.Name}
		switch {
		case id.Detail != editTactics:
			set.Auto = new(id.Detail == autoOn)
		case c.Kind == msg.Press:
			stored, _ := f.TacticsOf(who)
			input := sheets.TacticsInput(sheets.RulesOption, strings.Join(f.System.TacticsLines(stored), "\n"))
			return nil, func() msg.Response {
				return msg.Response{Form: &msg.Form{ID: c.Name, Title: who.Name, Inputs: []discordgo.TextInput{input}}}
			}, nil
		default:
			set.Rules = c.Options[sheets.RulesOption]
			if names.Fold(set.Rules) == "" {
				set.Rules = rules.NoTactics
			}
		}
		return set, nil, nil
	})
}

// tacticsLines suggests what has been typed, as a tap on any suggestion replaces that, and then ways to finish its last line.
func tacticsLines(c *pipeline.Call, f *rules.Fight, _ []*state.Combatant) (values []string) {
	actor, typed := f.Actor(c.Member.ID, c.Options[msg.AsOption]), c.Options[sheets.RulesOption]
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

func exampleLines(sys *rules.System, c *state.Combatant) []string {
	lines := []string{"attack weakest", "attack nearest", "attack attacker", "attack strongest"}
	for _, v := range sys.Verbs {
		p := v.Subject()
		if p == nil || v.When&rules.OnTurn == 0 || v.Name == rules.Equip {
			continue
		}
		for _, e := range c.EntriesOf(p.Entries...) {
			switch action := string(v.Name) + " " + e.Name; {
			case e.Kind == sheet.Weapon:
				lines = append(lines, string(v.Name)+" nearest with "+e.Name)
			case e.Has(sheet.Healing):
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
