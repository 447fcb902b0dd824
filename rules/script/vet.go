package script

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// vet runs the rule "sheet" on a sheet that has changed, as though it stood alone in a fight. Its notes go to the user.
func (p *program) vet(sys *rules.System, d *sheet.Draft) error {
	if err := p.grants.settle(d); err != nil || p.rules["sheet"] == nil {
		return err
	}
	me := &state.Combatant{ID: 1, Name: d.Name, Hero: true, Stats: d.Stats, Entries: d.Entries}
	notes, err := sys.Alone(me, d.Dice, func(s *rules.Step) error {
		return gameOf(s.Fight).Run(s, "sheet", me, Binding{"by-gm", Truth, Yes(d.ByGM)}, Binding{"built-in", Truth, Yes(d.Dice == nil)})
	})
	d.Stats, d.Notes = me.Stats, append(d.Notes, notes...)
	return err
}
