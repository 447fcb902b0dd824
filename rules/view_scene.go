package rules

import (
	"strings"
	"time"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
)

// Summary is a scene in a line of plain text, for its maker.
func (scene *Scene) Summary() string {
	text := markdown.Plural(len(scene.Combatants), "combatant")
	if secret := without(scene.Combatants, func(c SceneCombatant) bool { return !c.Secret }); secret != nil {
		text += " (" + markdown.Number(len(secret)) + " secret)"
	}
	if m := scene.Map; m != nil {
		return text + ", on a map of " + markdown.Number(m.Width) + " × " + markdown.Number(m.Height)
	}
	return text + ", with no map"
}

// ShowScene draws a scene for its maker, secrets and all. The fight is one opened from it, whose map goes with the card.
func (sys *System) ShowScene(scene Scene, maker UserID) (Card, *Fight, error) {
	out, err := sys.Open(Setup{Scene: &scene}, maker, time.Time{})
	if err != nil {
		return Card{}, nil, err
	}
	parts := []string{scene.Summary() + "."}
	for _, c := range out.State.Combatants {
		facts := []string{Escape(string(c.Side))}
		if !c.At.IsZero() {
			facts = append(facts, c.At.String())
		}
		if c.Secret {
			facts = append(facts, "secret")
		}
		if out.Table.Orders[c.ID].Auto {
			facts = append(facts, "auto")
		}
		parts = append(parts, "\n"+markdown.Bold(c.Name)+" · "+strings.Join(facts, " · ")+"\n"+sys.sheetText(c)+out.standing(c))
	}
	if scene.Summons != nil {
		parts = append(parts, "\nSummons: "+Escape(List(names.Of(scene.Summons, func(summons Sheet) string { return summons.Name }))))
	}
	var set []string
	for _, r := range sys.Rules {
		if value, ok := scene.Rules[r.Name]; ok {
			set = append(set, string(r.Name)+" "+value)
		}
	}
	if set == nil {
		set = []string{"the channel's"}
	} else if len(set) < len(sys.Rules) {
		set = append(set, "otherwise the channel's")
	}
	parts = append(parts, "\nRules: "+Escape(strings.Join(set, ", ")))
	return newCard(scene.Name, strings.Join(parts, "\n"), sys.Name, colorPlain), out.Fight, nil
}
