package actions

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// SetOrders changes standing orders. What is left empty stays as it was.
type SetOrders struct {
	As      string
	Defense state.Defense
	Against state.AttackKind // every kind if empty
	Args    state.Args
	Away    *bool
}

func (a SetOrders) Apply(s *rules.Step) error {
	actors, _, err := s.Actors(s.By, a.As, false)
	if err != nil {
		return err
	}
	args, err := s.System.Check("orders", s.System.OrderArgs, a.Args)
	switch verb := state.VerbName(a.Defense); {
	case err != nil:
		return err
	case slices.Contains([]state.VerbName{rules.Dodge, rules.Parry, rules.Resist}, verb) && s.System.Verb(verb) == nil:
		return s.System.ErrNoVerb(verb)
	case s.System.Verb(verb) != nil && s.System.Verb(verb).When&rules.InAnswer == 0:
		return rules.Refuse("In %s, %s is an action, and no defense. Choose ask, auto or take.", s.System.Name, s.System.Command(verb))
	case a.Against != "" && !slices.Contains(s.System.Attacks, a.Against):
		return rules.Refuse("%s has no %s attacks. against: takes %s.", s.System.Name, a.Against, markdown.List(s.System.Attacks))
	case a.Against != "" && a.Defense == "" && len(args) == 0:
		return rules.Refuse("Say what to do against %s attacks, with defense:.", a.Against)
	}
	for _, c := range actors {
		orders := s.Table.Orders[c.ID]
		for _, kind := range s.System.Attacks {
			if order := orders.Against[kind]; (a.Against == "" || a.Against == kind) && (a.Defense != "" || len(args) > 0) {
				order.Defense = cmp.Or(a.Defense, order.Defense)
				for name, value := range args {
					order.Args = lists.WithKey(order.Args, name, value)
				}
				orders.Against = lists.WithKey(orders.Against, kind, order)
			}
		}
		if a.Away != nil {
			orders.Away = *a.Away
		}
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders)
	}
	s.Resolution.Kind, s.NoAutoplay = state.Recall, a.Away == nil
	s.Reply = ordersText(s.Fight, actors)
	if s.State.Question != nil {
		s.Reply += "\nThese are for later attacks: the one now waiting still needs its answer."
	}
	return nil
}

// OrdersOf shows, in plain text, the standing orders of the combatants that a member names, or of all their own.
func OrdersOf(f *rules.Fight, user state.UserID, as string) (string, error) {
	actors, _, err := f.Actors(user, as, true)
	if own := f.Of(user, f.State.Combatants); as == "" && own != nil {
		actors = own
	}
	return ordersText(f, actors), f.Viewer(user).Unmask(err)
}

// ordersText gives one line to each group of combatants that have the same orders.
func ordersText(f *rules.Fight, all []*state.Combatant) string {
	return strings.Join(byText("Orders", all, func(c *state.Combatant) string { return OrderText(f, c) + "." }), "\n")
}

// OrderText tells a combatant's standing orders in words.
func OrderText(f *rules.Fight, c *state.Combatant) string {
	orders := f.Table.Orders[c.ID]
	if orders.Away && f.OnTactics(c) {
		return "away, so turns with nothing queued are played by tactics, and defense is auto"
	} else if orders.Away {
		return "away, so turns with nothing queued are skipped, and defense is auto"
	}
	var plain, byKind []string
	for _, kind := range f.System.Attacks {
		text, args := string(f.OrderAgainst(c, kind)), orders.Against[kind].Args
		for _, name := range slices.Sorted(maps.Keys(args)) {
			text += " (" + string(name) + " " + args[name] + ")"
		}
		plain, byKind = append(plain, text), append(byKind, text+" against "+string(kind))
	}
	if len(slices.Compact(plain)) == 1 {
		return plain[0] + " against every attack" + namedOrdersText(f, c)
	}
	return strings.Join(byKind, ", ") + namedOrdersText(f, c)
}

// byText gives a paragraph to each group of combatants of whom the same is to be said.
func byText(heading string, all []*state.Combatant, textOf func(*state.Combatant) string) []string {
	var texts []string
	alike := map[string][]*state.Combatant{}
	for _, c := range all {
		text := textOf(c)
		if alike[text] == nil {
			texts = append(texts, text)
		}
		alike[text] = append(alike[text], c)
	}
	return lists.Each(texts, func(text string) string { return heading + " for " + state.NameList(alike[text]) + ": " + text })
}
