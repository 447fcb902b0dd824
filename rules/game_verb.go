package rules

import (
	"cmp"
	"maps"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Verbs that the shared rules know.
const (
	Attack  state.VerbName = "attack"
	Cast    state.VerbName = "cast"
	Use     state.VerbName = "use"
	Equip   state.VerbName = "equip"
	Move    state.VerbName = "move"
	Wait    state.VerbName = "wait"
	Cancel  state.VerbName = "cancel"
	Dodge   state.VerbName = "dodge"
	Parry   state.VerbName = "parry"
	Resist  state.VerbName = "resist"
	TakeHit state.VerbName = "take-hit"
)

// When says at what moments a verb may be used.
type When int

// OnTurn and InAnswer may be combined.
const (
	OnTurn   When = 1 << iota
	InAnswer      // to an attack
	AnyTime       // even out of turn, or while a defense is asked
	ByGM          // a subcommand of /gm, whose Deed has no Actor
)

// A Verb is something that can be done in a game. Games that share a verb share its slash command.
type Verb struct {
	Name   state.VerbName
	Help   string
	When   When
	Params []Param
	BySide bool   // any member speaks for its side, so the caller need not say which
	ByDo   bool   // it has no slash command, of which Discord allows only 100
	Label  string // in the menu of actions, if the game's own word for it is not its command

	AtSquare      bool // it takes at:, although it is done with no power
	Sweeps        bool // it harms those in an area, although it is done with no power
	MoreByDo      bool // it has options that its slash command lacks
	BetweenFights bool // a party can do it with no fight open

	// What default tactics may use it for, and whether it draws on a pool. Attacks and powers need not say.
	Harms, Heals, Costs bool
}

// Options that the shared rules read.
const (
	Target   state.ParamName = "target"
	With     state.ParamName = "with"
	What     state.ParamName = "what"
	To       state.ParamName = "to"
	Distance state.ParamName = "distance"
	Bonus    state.ParamName = "bonus"
	Force    state.ParamName = "force"
)

// A Param is one option of a verb.
type Param struct {
	Name     state.ParamName
	Help     string
	Required bool
	Flag     bool // true or false

	Choices []string          // the only values allowed; the game gets the proper spelling
	Aliases map[string]string // other words for some choices
	Hints   []string          // suggested, but any text is passed on
	Entries []sheet.EntryKind // it names one of the actor's entries
	Who     bool              // it names a combatant
	Many    bool              // or a group of them
	Friends bool              // who are mostly of the actor's own side
	Several bool              // it takes several of its hints, with commas between
}

// Options that several games share.
var (
	TargetParam   = Param{Name: Target, Help: "Whom", Required: true, Who: true}
	WithParam     = Param{Name: With, Help: "What to attack with", Entries: []sheet.EntryKind{sheet.Weapon}, Hints: []string{sheet.Unarmed}}
	ToParam       = Param{Name: To, Help: "A square such as C2, or a combatant to go near", Who: true}
	DistanceParam = Param{Name: Distance, Help: "How far, when there is no map"}
	BonusParam    = Param{Name: Bonus, Help: "A number or dice to add to the attack roll"}
	ForceParam    = Param{Name: Force, Help: "GM: overrule range and line of sight", Flag: true}
)

// Verbs that several games share. Each game still says what they cost.
var (
	NarrateVerb = Verb{Name: "act", When: OnTurn, Help: "Spend an action on something that the rules do not cover"}
	MoveVerb    = Verb{Name: Move, When: OnTurn, Help: "Move", Params: []Param{ToParam, DistanceParam}}
	EquipVerb   = Verb{Name: Equip, When: OnTurn, Help: "Take up a weapon, or put gear on or off", Params: []Param{
		{Name: What, Help: "A weapon or piece of gear", Required: true, Entries: []sheet.EntryKind{sheet.Weapon, sheet.Gear}, Hints: []string{sheet.Unarmed}}}}
	UseItemVerb = Verb{Name: Use, When: OnTurn, Help: "Use an item", Params: []Param{
		{Name: What, Help: "What to use", Required: true, Entries: []sheet.EntryKind{sheet.Item}},
		{Name: Target, Help: "On whom; yourself if left out", Who: true}, ForceParam}}

	takeHitVerb = Verb{Name: TakeHit, When: InAnswer, Help: "Answer an attack by not defending"}
)

// CancelQueue is the value of /cancel's what: that takes back a queue or a declaration.
const CancelQueue = "queue"

// CancelVerb declares /cancel for a game that has more to cancel than the queue.
func CancelVerb(more ...string) Verb {
	return Verb{Name: Cancel, When: AnyTime, Help: "Take back something that is still to come", Params: []Param{
		{Name: What, Help: "What to cancel", Required: true, Choices: append(more, CancelQueue)}}}
}

// Verb finds one of the game's verbs, or returns nil.
func (sys *System) Verb(name state.VerbName) *Verb {
	for i := range sys.Verbs {
		if lists.Same(sys.Verbs[i].Name, name) {
			return &sys.Verbs[i]
		}
	}
	return nil
}

// ErrNoVerb refuses a verb that the game lacks, with the game's advice if it has any.
func (sys *System) ErrNoVerb(name state.VerbName) error {
	return Refuse("%s has no %s. %s", sys.Name, name, cmp.Or(sys.Lacks[name], "/help lists what it has."))
}

// ErrNeedsOption refuses a command that lacks a required option.
func (sys *System) ErrNeedsOption(command state.VerbName, option state.ParamName) error {
	return Refuse("In %s, %s needs the option “%s”.", sys.Name, sys.Command(command), option)
}

// FindParam finds an option by name, or returns nil.
func FindParam(params []Param, name state.ParamName) *Param {
	for i := range params {
		if lists.Same(params[i].Name, name) {
			return &params[i]
		}
	}
	return nil
}

// Check refuses options that the game lacks, and returns the rest properly spelled.
func (sys *System) Check(command state.VerbName, params []Param, args state.Args) (state.Args, error) {
	checked := make(state.Args, len(args))
	for _, name := range slices.Sorted(maps.Keys(args)) {
		p, value := FindParam(params, name), names.Tidy(args[name])
		if p == nil {
			return nil, Refuse("In %s, %s has no option “%s”. Leave it out.", sys.Name, sys.Command(command), name)
		}
		if p.Choices != nil {
			var err error
			value, err = names.PickWord(string(name)+": option", cmp.Or(p.Aliases[names.Fold(value)], value), p.Choices...)
			if err != nil {
				return nil, err
			}
		}
		if value != "" {
			checked[name] = value
		}
	}
	for _, p := range params {
		if p.Required && checked[p.Name] == "" {
			return nil, sys.ErrNeedsOption(command, p.Name)
		}
	}
	return checked, nil
}

// A Button is a deed on a button.
type Button struct {
	Verb  state.VerbName
	Args  state.Args
	Label string

	// The rest is for defenses.
	Chance    float64
	Cost      string // what it spends, if anything; auto never spends on a hopeless defense
	Manual    bool   // no standing order picks it
	Concealed bool   // its chance would give away one of the defender's pools
	Untried   bool   // it neither rolls nor avoids the hit, so its chance would mislead
}

// Suggests reports whether there are values to suggest for an option.
func (p *Param) Suggests() bool {
	return p.Who || p.Name == ChoiceOption || len(p.Choices)+len(p.Hints)+len(p.Entries) > 0
}
