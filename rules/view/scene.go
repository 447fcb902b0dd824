package view

import (
	"strings"
	"time"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// SceneCard draws a scene for its maker, secrets and all. The fight is one opened from it, whose map goes with the card.
func SceneCard(sys *rules.System, layout scene.Scene, maker state.UserID) (Card, *rules.Fight, error) {
	out, err := scene.Open(sys, scene.Setup{Scene: &layout}, maker, time.Time{})
	if err != nil {
		return Card{}, nil, err
	}
	parts := []string{layout.Summary() + "."}
	for _, c := range out.State.Combatants {
		facts := []string{markdown.Escape(string(c.Side))}
		if !c.At.IsZero() {
			facts = append(facts, c.At.String())
		}
		if c.Secret {
			facts = append(facts, "secret")
		}
		if out.Table.Orders[c.ID].Auto {
			facts = append(facts, "auto")
		}
		parts = append(parts, "\n"+markdown.Bold(c.Name)+" · "+strings.Join(facts, " · ")+"\n"+sheetText(out.Fight, c)+ordersAndEffects(out.Fight, c))
	}
	if layout.Summons != nil {
		parts = append(parts, "\nSummons: "+markdown.Escape(markdown.List(lists.Each(layout.Summons, func(summons sheet.Sheet) string { return summons.Name }))))
	}
	var set []string
	for _, r := range sys.Rules {
		if value, ok := layout.Rules[r.Name]; ok {
			set = append(set, string(r.Name)+" "+value)
		}
	}
	if set == nil {
		set = []string{"the channel's"}
	} else if len(set) < len(sys.Rules) {
		set = append(set, "otherwise the channel's")
	}
	parts = append(parts, "\nRules: "+markdown.Escape(strings.Join(set, ", ")))
	return newCard(layout.Name, strings.Join(parts, "\n"), sys.Name, colorPlain), out.Fight, nil
}
