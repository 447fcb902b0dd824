package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// SetOrders changes standing orders. What is left empty stays as it was.
type SetOrders struct {
	As      string
	Defense Defense
	Against AttackKind // every kind if empty
	Args    Args
	Away    *bool
}

func (a SetOrders) apply(s *Step) error {
	actors, _, err := s.actors(s.by, a.As, false)
	if err != nil {
		return err
	}
	args, err := s.System.check("orders", s.System.OrderArgs, a.Args)
	switch verb := VerbName(a.Defense); {
	case err != nil:
		return err
	case slices.Contains([]VerbName{Dodge, Parry, Resist}, verb) && s.System.Verb(verb) == nil:
		return s.System.lacks(verb)
	case s.System.Verb(verb) != nil && s.System.Verb(verb).When&InAnswer == 0:
		return Refuse("In %s, /%s is an action, and no defense. Choose ask, auto or take.", s.System.Name, verb)
	case a.Against != "" && !slices.Contains(s.System.Attacks, a.Against):
		return Refuse("%s has no %s attacks. against: takes %s.", s.System.Name, a.Against, List(s.System.Attacks))
	case a.Against != "" && a.Defense == "" && len(args) == 0:
		return Refuse("Say what to do against %s attacks, with defense:.", a.Against)
	}
	for _, c := range actors {
		orders := s.Table.Orders[c.ID]
		for _, kind := range s.System.Attacks {
			if order := orders.Against[kind]; (a.Against == "" || a.Against == kind) && (a.Defense != "" || len(args) > 0) {
				order.Defense = cmp.Or(a.Defense, order.Defense)
				for name, value := range args {
					order.Args = withKey(order.Args, name, value)
				}
				orders.Against = withKey(orders.Against, kind, order)
			}
		}
		if a.Away != nil {
			orders.Away = *a.Away
		}
		s.Table.Orders = withKey(s.Table.Orders, c.ID, orders)
	}
	s.resolution.Kind, s.noAutoplay = Recall, a.Away == nil
	s.aside = s.ordersText(actors)
	if s.State.Question != nil {
		s.aside += "\nThese are for later attacks: the one now waiting still needs its answer."
	}
	return nil
}

// OrdersOf shows, in plain text, the standing orders of the combatants that a member names, or of all their own.
func (f *Fight) OrdersOf(user UserID, as string) (string, error) {
	actors, _, err := f.actors(user, as, true)
	if own := f.Of(user, f.State.Combatants); as == "" && own != nil {
		actors = own
	}
	return f.ordersText(actors), f.Viewer(user).unmask(err)
}

// ordersText gives one line to each group of combatants that have the same orders.
func (f *Fight) ordersText(all []*Combatant) string {
	var texts []string
	alike := map[string][]*Combatant{}
	for _, c := range all {
		text := f.orderText(c)
		if alike[text] = append(alike[text], c); len(alike[text]) == 1 {
			texts = append(texts, text)
		}
	}
	for i, text := range texts {
		texts[i] = "Orders for " + nameList(alike[text]) + ": " + text + "."
	}
	return strings.Join(texts, "\n")
}

func (f *Fight) orderText(c *Combatant) string {
	orders := f.Table.Orders[c.ID]
	if orders.Away && f.onTactics(c) {
		return "away, so turns with nothing queued are played by tactics, and defense is auto"
	} else if orders.Away {
		return "away, so turns with nothing queued are skipped, and defense is auto"
	}
	var plain, byKind []string
	for _, kind := range f.System.Attacks {
		text, args := string(f.order(c, kind)), orders.Against[kind].Args
		for _, name := range slices.Sorted(maps.Keys(args)) {
			text += " (" + string(name) + " " + args[name] + ")"
		}
		plain, byKind = append(plain, text), append(byKind, text+" against "+string(kind))
	}
	if len(slices.Compact(plain)) == 1 {
		return plain[0] + " against every attack"
	}
	return strings.Join(byKind, ", ")
}
