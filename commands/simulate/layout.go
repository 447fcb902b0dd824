package simulate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"riposte/commands/scenefile"
	"riposte/commands/sheetfile"
	"riposte/commands/uploads"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/forecast"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const gm state.UserID = "gm"

// A layout sets the fight up in one game, by the actions that a GM and players would take.
type layout struct {
	ctx   context.Context
	sys   *rules.System
	args  *arguments
	notes io.Writer

	dice   dice.Source
	fight  *rules.Fight
	sheets map[state.UserID][]sheet.Sheet // from files
}

func (l *layout) simulation() (*forecast.Simulation, error) {
	l.dice, l.sheets = dice.Seeded(l.args.seed), map[state.UserID][]sheet.Sheet{}
	if err := l.open(); err != nil {
		return nil, err
	}
	if err := l.addFoes(); err != nil {
		return nil, err
	}
	if err := l.addHeroes(); err != nil {
		return nil, err
	}
	stocked, err := l.sys.StockSummons(l.fight.Encounter, true, func(ref state.SheetRef) (*sheet.Sheet, error) {
		return rules.SheetCalled(l.sheets[ref.Owner], ref.Name), nil
	})
	if err != nil {
		return nil, err
	}
	l.fight.Encounter = stocked
	return forecast.New(l.fight, l.args.fights, l.args.ambush, l.args.seed)
}

func (l *layout) open() error {
	setup := scene.Setup{ID: 1}
	if l.args.scene != "" {
		found, err := l.findScene(l.args.scene)
		if err != nil {
			return err
		}
		setup.Scene, setup.Name = &found, found.Name
	}
	out, err := scene.Open(l.sys, setup, gm, time.Time{})
	if err == nil {
		l.fight = out.Fight
	}
	return err
}

func (l *layout) findScene(typed string) (scene.Scene, error) {
	nameOf := func(s scene.Scene) string { return s.Name }
	path, name := typed, ""
	if !isFile(typed) {
		path, name, _ = strings.Cut(typed, "#")
	}
	if !isFile(path) {
		found, err := names.Pick("built-in scene", typed, scene.BuiltIn(l.sys), nameOf)
		return found, orNoFile(path, err)
	}
	data, err := uploads.ReadUpTo(path, scenefile.MaxSize)
	if err != nil {
		return scene.Scene{}, err
	}
	all, err := scenefile.Read(l.ctx, l.sys, data, l.dice)
	switch {
	case err != nil:
		return scene.Scene{}, fmt.Errorf("%s: %w", path, err)
	case name != "":
		return names.Pick("scene", name, all, nameOf)
	case len(all) > 1:
		return scene.Scene{}, rules.Refuse("%s holds several scenes: %s. Say which, as in --scene \"%s#%s\".", path, markdown.List(lists.Each(all, nameOf)), path, all[0].Name)
	}
	return all[0], nil
}

func (l *layout) addFoes() error {
	for _, typed := range l.args.foes {
		if err := l.bring(gm, typed, func(s sheet.Sheet, own bool) play.Action { return actions.Add{Sheet: s, Own: own} }); err != nil {
			return err
		}
	}
	if len(l.fight.State.Combatants) == 0 {
		return errors.New("there is nobody to fight; give a --scene with combatants, or a --foe")
	}
	return nil
}

// addHeroes gives each argument a player of its own, so that a built-in character can come twice.
func (l *layout) addHeroes() error {
	heroes := l.args.heroes
	if heroes == nil && len(l.fight.Members(state.PartySide)) == 0 {
		heroes = l.args.standIns
	}
	for i, typed := range heroes {
		player := state.UserID(strconv.Itoa(i + 1))
		if err := l.bring(player, typed, func(s sheet.Sheet, own bool) play.Action { return actions.Join{Sheet: s, Own: own} }); err != nil {
			return err
		}
	}
	if len(l.fight.Sides()) < 2 {
		return errors.New("a forecast needs two sides; name the heroes, or their files of sheets, and the foes with --foe")
	}
	return nil
}

// bring enters the characters that an argument means.
func (l *layout) bring(by state.UserID, typed string, enter func(s sheet.Sheet, own bool) play.Action) error {
	all, own, err := l.characters(by, typed)
	if err != nil {
		return err
	}
	for _, character := range all {
		out, err := play.Resolve(l.sys, l.fight.Encounter, by, enter(character, own), l.dice, time.Time{})
		if err != nil {
			return fmt.Errorf("%s: %w", typed, err)
		}
		l.fight = out.Fight
	}
	return nil
}

// characters leaves out those of a file that another of them summons.
func (l *layout) characters(owner state.UserID, typed string) (_ []sheet.Sheet, own bool, _ error) {
	if !isFile(typed) {
		found, isTemplate, err := l.sys.FromTemplate(typed)
		if !isTemplate {
			found, err = l.builtIn(typed)
		}
		return []sheet.Sheet{found}, false, err
	}
	data, err := uploads.ReadUpTo(typed, sheetfile.MaxSize)
	if err != nil {
		return nil, true, err
	}
	all, notes, err := sheetfile.Read(l.ctx, l.sys, data, nil, l.dice)
	if err != nil {
		return nil, true, fmt.Errorf("%s: %w", typed, err)
	}
	for _, note := range notes {
		_, _ = fmt.Fprintf(l.notes, "%s: %s\n", typed, note)
	}
	l.sheets[owner] = append(l.sheets[owner], all...)
	return lists.Without(all, func(s sheet.Sheet) bool {
		return slices.ContainsFunc(all, func(other sheet.Sheet) bool { return other.Name != s.Name && summons(other, s) })
	}), true, nil
}

func summons(summoner, other sheet.Sheet) bool {
	return slices.ContainsFunc(summoner.Entries, func(e sheet.Entry) bool { return e.Has(sheet.Summon) && names.Alike(e.Word(sheet.Summon), other.Name) })
}

func (l *layout) builtIn(typed string) (sheet.Sheet, error) {
	found, err := names.Pick("built-in character", typed, l.sys.BuiltIns(), func(s sheet.Sheet) string { return s.Name })
	if _, lacksLevel, _ := l.sys.FromTemplate(typed + " 1"); err != nil && lacksLevel {
		return found, rules.Refuse("A ready hero needs a level too, as in %s.", markdown.Quote(typed+" 5"))
	}
	return found, orNoFile(typed, err)
}

// orNoFile words a name's refusal for someone who meant a file.
func orNoFile(typed string, err error) error {
	if err != nil && looksLikePath(typed) {
		return fmt.Errorf("there is no file %s", typed)
	}
	return err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
