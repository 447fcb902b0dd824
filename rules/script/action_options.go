package script

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// An option is something that can be typed with an action, and that its formulas read as option.NAME.
type option struct {
	rules.Param
	variable *variable
	what     string // names it in the refusal of a bad number
	usual    string // what it is unless it is typed

	offer   *gamefile.Node
	offered func(*Machine) bool // whether an answer has a button for a choice, which the option then holds
	bears   *expr               // when menus offer it; always, if nil
}

// taken are the options that every command has, and that the engine reads.
var taken = []string{"as", "say", "queue", "repeat", "to", "at", "distance", "force", "action"}

func (c *compiler) readOptions(a *action) {
	for _, p := range c.named(a.keys["options"]) {
		name := c.checkName(p.Key)
		if slices.Contains(taken, name) {
			c.fault(p.Key, "every command has the option “%s” already. Give this one another name.", name)
		}
		a.options = append(a.options, c.readOption(a, state.ParamName(name), p.Value))
	}
}

func (c *compiler) readOption(a *action, name state.ParamName, n *gamefile.Node) option {
	if name == rules.ChoiceOption && absent(n) && a.kinds != nil {
		return option{Param: rules.ChoiceParam, variable: c.std.choice}
	}
	k := keys{"choices": n}
	if absent(n) || n.Kind == gamefile.Map {
		k = c.keys(n, "help", "kind", "choices", "aliases", "required", "default", "offer", "called", "if", "friends", "names")
	}
	o := option{Param: rules.Param{Name: name, Help: title(string(name))}, what: cmp.Or(c.text(k["called"]), string(name)), offer: k["offer"]}
	kinds := map[string]Type{"word": Word, "number": Number, "dice": Dice, "combatant": Combatant, "group": Group, "flag": Truth}
	usual := "word"
	switch {
	case name == rules.Bonus:
		o.Param, usual = rules.BonusParam, "dice"
	case name == rules.With:
		o.Help = rules.WithParam.Help
	case name == rules.Target && a.aim != noTarget:
		o.Param = a.aim.params()[0]
	}
	typ := kinds[c.choice(k["kind"], "kind of option", usual, "word", "number", "dice", "combatant", "group", "flag")]
	o.Help, o.Required = cmp.Or(c.text(k["help"]), o.Help), o.Required || c.flag(k["required"])
	o.Flag, o.Who, o.Choices = typ == Truth, o.Who || typ == Combatant || typ == Group, c.texts(k["choices"])
	o.Many, o.Friends = o.Many || typ == Group, c.flag(k["friends"])
	for _, kind := range c.texts(k["names"]) {
		o.Entries = append(o.Entries, sheet.EntryKind(c.choice(scalar(kind, k["names"]), "kind of entry", lists.Words(c.entryKinds())...)))
	}
	o.variable = c.declare("option."+string(name), typ)
	for i, choice := range o.Choices {
		c.addWord(choice)
		o.Choices[i] = c.shared(choice)
		c.choicesOf[o.variable] = append(c.choicesOf[o.variable], choice)
	}
	for _, p := range c.pairs(k["aliases"]) {
		if o.Aliases == nil {
			o.Aliases = map[string]string{}
		}
		o.Aliases[names.Fold(p.Key.Text)] = c.text(p.Value)
	}
	if n := k["if"]; !absent(n) {
		o.bears = new(expr)
		c.finally(func() { *o.bears = c.scope(n).formula(n, Truth) })
	}
	if n := k["default"]; !absent(n) {
		o.usual = c.usualOption(o, n)
	}
	return o
}

func (c *compiler) usualOption(o option, n *gamefile.Node) string {
	switch {
	case o.Choices != nil:
		keys := lists.Each(o.Choices, keyOf)
		return o.Choices[slices.Index(keys, c.choice(n, "choice", keys...))]
	case o.variable.typ == Number:
		return strconv.Itoa(c.integer(n))
	}
	c.fault(n, "only an option of choices, or a number, has a default.")
	return ""
}

func (s scope) compileOptions(a *action) {
	for i := range a.options {
		a.options[i].offered = s.optional(a.options[i].offer, Truth, "yes").truth
	}
}

func (a *action) bindOptions(m *Machine, args state.Args) {
	a.bindOptionsOf(m, &rules.Deed{Args: args})
}

func (a *action) bindOptionsOf(m *Machine, d *rules.Deed) {
	for i := range a.options {
		if o := &a.options[i]; o.usual != "" && m.get(o.variable).Word == "" && m.get(o.variable).N == 0 { // a choice may have given it
			o.bind(m, o.usual)
		}
	}
	if len(d.Args) == 0 || a.means != byItself && d.OnlyNamesEntry() { // an entry's option is not the file's
		return
	}
	for i := range a.options {
		if typed := d.Arg(a.options[i].Name); typed != "" {
			a.options[i].bind(m, typed)
		}
	}
	if bonus := d.Arg(rules.Bonus); bonus != "" {
		m.letWord(m.std.bonus, bonus)
	}
	a.chooseRiders(m)
}

func (o *option) bind(m *Machine, typed string) {
	if o.variable.typ == Word {
		m.letWord(o.variable, typed)
		return
	}
	var err error
	value := Value{Word: typed}
	switch o.variable.typ {
	case Truth:
		value = Yes(typed == "true")
	case Number:
		var n int
		n, err = sheet.ParseNumber(o.what, typed, -sheet.MaxNumber, sheet.MaxNumber)
		value = Value{N: float64(n)}
	case Combatant:
		value = Value{}
		m.forgetTrail()
		value.Combatant, err = m.find(typed)
	case Group:
		m.forgetTrail()
		value.Group, err = m.Fight.NamedBy(m.Me(), typed)
	default:
	}
	m.Fail(err)
	m.let(o.variable, value)
}

// find looks a name up as the member who typed it sees the fight. A check, which has no such member, takes it on trust.
func (m *Machine) find(name string) (*state.Combatant, error) {
	if m.Step != nil {
		return m.Step.Find(name)
	}
	i := slices.IndexFunc(m.Fight.State.Combatants, func(c *state.Combatant) bool { return !c.Secret && names.Fits(c.Name, name) })
	if i < 0 {
		return nil, nil
	}
	return m.Fight.State.Combatants[i], nil
}

// OffersOption reports whether an option's "if" holds for a deed.
func (g *Game) OffersOption(f *rules.Fight, d rules.Deed, name state.ParamName) bool {
	a := g.program.action(d.Verb)
	if a == nil || a.option(name) == nil || a.option(name).bears == nil {
		return true
	}
	c := g.begin(f, nil)
	offered := a.bind(c.Machine, c.hold(d)) != nil || a.option(name).bears.truth(c.Machine)
	_ = c.end() // Check tells of a fault
	return offered
}

// refinements are an answer with each choice of its options, for a person to press.
func (a *action) refinements(m *Machine, plain rules.Button) (refined []rules.Button) {
	for _, o := range a.options {
		for _, choice := range o.Choices {
			o.bind(m, choice)
			if o.offered(m) {
				more := plain
				more.Args, more.Label, more.Manual = state.Args{o.Name: choice}, plain.Label+", "+string(o.Name)+" "+title(choice), true
				refined = append(refined, more)
			}
		}
	}
	return refined
}
