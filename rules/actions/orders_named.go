package actions

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// usualOrder takes back the order for a topic.
const usualOrder state.Defense = "default"

// SetNamedOrder sets the standing order for one of a game's questions or optional features.
type SetNamedOrder struct {
	As     string
	For    string
	Answer string
	If     string // in the words of tactics

	OnTrust bool // whom the condition names may be still to come, as in a scene
}

// OrderWords lists what can be ordered for a topic.
func OrderWords(topic rules.Topic) []state.Defense {
	words := []state.Defense{state.AskFirst, state.Auto, state.Never}
	if topic.Answers == nil {
		words = append(words, state.Always)
	}
	for _, answer := range topic.Answers {
		words = append(words, state.Defense(answer))
	}
	return append(words, usualOrder)
}

// DefenseWords lists what can be ordered against attacks, with the game's own answers.
func DefenseWords(sys *rules.System) []state.Defense {
	words := slices.Clone(rules.Defenses)
	for _, answer := range sys.OwnDefenses {
		if !slices.Contains(words, state.Defense(answer)) {
			words = append(words, state.Defense(answer))
		}
	}
	return words
}

// FindTopic reads the typed name of a question or an optional feature.
func FindTopic(sys *rules.System, typed string) (rules.Topic, error) {
	if topic := sys.Topic(state.VerbName(typed)); topic != nil {
		return *topic, nil
	}
	if sys.Topics == nil {
		return rules.Topic{}, rules.Refuse("%s asks only about attacks. Leave for: out, and use defense:.", sys.Name)
	}
	label := func(t rules.Topic) string { return t.Label }
	stem := strings.TrimSuffix(strings.TrimSuffix(typed, "s"), "y") // "opportunity attacks", or "Ready" for "Readied action"
	if names.Matches(typed, sys.Topics, label) == nil && len(names.Matches(stem, sys.Topics, label)) == 1 {
		typed = stem
	}
	return names.Pick("question or feature", typed, sys.Topics, label)
}

func hyphenated(typed string) string { return strings.Join(strings.Fields(typed), "-") }

func (a SetNamedOrder) Apply(s *rules.Step) error {
	if a.For == "" {
		return a.applyToAttacks(s)
	}
	actors, _, err := s.Actors(s.By, a.As, false)
	if err != nil {
		return err
	}
	topic, order, err := a.read(s, actors)
	if err != nil {
		return err
	}
	for _, c := range actors {
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, s.Table.Orders[c.ID].With(topic.Name, order))
	}
	s.Resolution.Kind, s.NoAutoplay = state.Recall, true
	s.Reply = ordersText(s.Fight, actors)
	if s.State.Question != nil {
		s.Reply += "\nThese are for later: the question now waiting still needs its answer."
	}
	return nil
}

// applyToAttacks is for a defense that only this game has, which defense: does not list.
func (a SetNamedOrder) applyToAttacks(s *rules.Step) error {
	if a.If != "" || a.Answer == "" {
		return rules.Refuse("Say which question or feature the order is for, with for:.")
	}
	if names.Fold(a.Answer) == string(state.Never) {
		a.Answer = string(state.Take)
	}
	defense, err := names.PickWord("defense", hyphenated(a.Answer), DefenseWords(s.System)...)
	if err != nil {
		return rules.Refuse("%v For a question or a feature, add for:.", err)
	}
	return SetOrders{As: a.As, Defense: defense}.Apply(s)
}

func (a SetNamedOrder) read(s *rules.Step, actors []*state.Combatant) (topic rules.Topic, order state.StandingOrder, err error) {
	topic, err = FindTopic(s.System, a.For)
	if err != nil {
		return topic, order, err
	}
	if a.Answer == "" {
		return topic, order, rules.Refuse("Say what to do about %s, with answer: %s.", topic.Label, markdown.List(OrderWords(topic)))
	}
	order.Defense, err = names.PickWord("answer", hyphenated(a.Answer), OrderWords(topic)...)
	if err != nil || order.Defense == usualOrder {
		return topic, state.StandingOrder{}, err
	}
	if a.If != "" {
		known := viewerFor(s.Fight, actors).Among(s.State.Combatants)
		scope := rules.Scope{InFight: !a.OnTrust, Names: lists.Each(known, state.CombatantName), Marks: append(state.Marks(known...), rules.EffectNames(actors[0].Entries)...)}
		order.If, err = s.System.Tactician.CheckCondition(a.If, scope)
	}
	return topic, order, err
}

// namedOrdersText tells the orders that were given by name, each after a semicolon.
func namedOrdersText(f *rules.Fight, c *state.Combatant) (text string) {
	for _, topic := range f.System.Topics {
		order := f.Table.Orders[c.ID].For(topic.Name)
		if order.Defense != "" {
			text += "; " + topic.Label + ": " + string(order.Defense)
		}
		if order.If != "" {
			text += " if " + order.If
		}
	}
	return text
}
