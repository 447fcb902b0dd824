package suggest

import (
	"slices"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Topics suggests the questions and optional features that /orders can be for, those on the caller's sheet first.
var Topics = InFight(func(c *pipeline.Call, f *rules.Fight, _ []*state.Combatant) []string {
	actor := f.Actor(c.Member.ID, c.Options[msg.AsOption])
	return lists.First(lists.Each(f.System.Topics, func(t rules.Topic) string { return t.Label }), func(label string) bool {
		return actor != nil && slices.ContainsFunc(actor.Entries, func(e sheet.Entry) bool { return names.Alike(e.Name, label) })
	})
})

// OrderWords suggests what can be ordered for the topic that has been typed, or else against attacks.
var OrderWords = InFight(func(c *pipeline.Call, f *rules.Fight, _ []*state.Combatant) []string {
	topic, err := actions.FindTopic(f.System, c.Options["for"])
	if err != nil || c.Options["for"] == "" {
		return lists.Words(actions.DefenseWords(f.System))
	}
	return lists.Words(actions.OrderWords(topic))
})
