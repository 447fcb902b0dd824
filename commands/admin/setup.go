package admin

import (
	"cmp"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

const serverScope = "server"

var (
	scopeOption  = slash.Text("scope", "This channel and its threads if left out").From("channel", serverScope)
	TimerOptions = []slash.Option{
		slash.Text("turn", "How long a player has for a turn, such as 24h or 2d; or off").Suggesting(suggest.Spans),
		slash.Text("defense", "How long a player has to answer an attack, such as 12h; or off").Suggesting(suggest.Spans),
		slash.Text("weekends", "Whether Saturdays and Sundays count").From("count", "skip"),
		slash.Text("timezone", "Where the weekend is, such as Europe/Berlin").Suggesting(suggest.Zones),
	}
)

// RuleOptions are those of a command that switches one of the rules that known lists.
func RuleOptions(known func(*pipeline.Call) ([]rules.Rule, error)) []slash.Option {
	return []slash.Option{
		slash.Text("name", "Which rule; /help topic:rules explains them").Needed().Suggesting(func(c *pipeline.Call) ([]string, error) {
			all, err := known(c)
			return lists.Each(all, ruleName), err
		}),
		slash.Text("value", "Its new value").Needed().Suggesting(func(c *pipeline.Call) ([]string, error) {
			rule, err := pickRule(c, known)
			return rule.Values, err
		}),
	}
}

func ruleName(r rules.Rule) string { return string(r.Name) }

// pickRule finds the one that the option name means.
func pickRule(c *pipeline.Call, known func(*pipeline.Call) ([]rules.Rule, error)) (rules.Rule, error) {
	all, err := known(c)
	if err != nil {
		return rules.Rule{}, err
	}
	return names.Pick("rule", c.Options["name"], all, ruleName)
}

// TimersOf reads the options that /setup and /combat share for deadlines.
func TimersOf(o msg.Options) state.Timers {
	return state.Timers{Turn: o["turn"], Defense: o["defense"], Weekends: o["weekends"], Timezone: o["timezone"]}
}

// SetupCommands declares /setup.
func SetupCommands() []*slash.Command {
	return []*slash.Command{
		{Name: "setup system", Help: "Choose the game", Who: pipeline.Admins, Run: setSystem, Options: []slash.Option{
			slash.Text("system", "Which game").Needed().Suggesting((*pipeline.Call).GameIDs), scopeOption}},
		{Name: "setup rule", Help: "Switch a rule for the fights to come", Who: pipeline.Admins, Run: setRule, Options: append(RuleOptions(settableRules), scopeOption)},
		{Name: "setup timers", Help: "Set deadlines for the fights to come", Who: pipeline.Admins, Run: setTimers, Options: append(slices.Clip(TimerOptions), scopeOption)},
		{Name: "setup gm", Help: "Say who may open fights and import games on this server", Who: pipeline.Admins, Run: setGMRole, Options: []slash.Option{
			slash.Text("role", "Its holders, and admins; everyone if left out").Of(discordgo.ApplicationCommandOptionRole)}},
		{Name: "setup show", Help: "Show the settings in force here", Who: pipeline.Admins, Run: showSettings},
	}
}

// configure changes the settings of the channel or the server, and announces it in Markdown.
func configure(c *pipeline.Call, server bool, announcement string, change func(*store.Settings)) (msg.Response, error) {
	place, where := c.Place, "This channel: "
	if server {
		place.Channel, where = 0, "This server: "
	}
	if forServer(c) {
		announcement += " A channel that has its own setting keeps it."
	}
	return c.Commit(func() (store.Change, error) {
		settings, err := c.Config.Store.Settings(c.Ctx, place)
		if errors.Is(err, store.ErrDamaged) {
			err = nil
		}
		change(&settings)
		return store.Change{Settings: &settings}, err
	}, func(store.Change) msg.Response {
		return msg.Response{Reply: &msg.Message{Content: "⚙️ " + where + announcement, Public: true}}
	})
}

func forServer(c *pipeline.Call) bool { return c.Options["scope"] == serverScope }

func setSystem(c *pipeline.Call) (msg.Response, error) {
	id, err := c.PickGame(c.Options["system"])
	if err != nil {
		return msg.Response{}, err
	}
	sys, err := c.System(id)
	if err != nil {
		return msg.Response{}, err
	}
	return configure(c, forServer(c), "the game is "+markdown.Bold(sys.Name)+". A fight in progress keeps its own. To begin one: /combat open.",
		func(s *store.Settings) { s.System = sys.ID })
}

// settableRules are those of the game that is chosen here, or every game's if none is, or for a whole server.
func settableRules(c *pipeline.Call) (known []rules.Rule, _ error) {
	settings, err1 := c.Settings()
	games, err2 := c.Games()
	for _, sys := range games {
		for _, rule := range sys.Rules {
			if (sys.ID == settings.System || settings.System == "" || forServer(c)) && !slices.Contains(lists.Each(known, ruleName), ruleName(rule)) {
				known = append(known, rule)
			}
		}
	}
	return known, cmp.Or(err1, err2)
}

// setRule sets a rule in every game that shares it, so that it outlasts a change of game.
func setRule(c *pipeline.Call) (msg.Response, error) {
	rule, err := pickRule(c, settableRules)
	if err != nil {
		return msg.Response{}, err
	}
	value, err := rule.Parse(c.Options["value"])
	if err != nil {
		return msg.Response{}, err
	}
	games, err := c.Games()
	if err != nil {
		return msg.Response{}, err
	}
	announcement := "the rule " + markdown.Bold(string(rule.Name)) + " is " + markdown.Escape(value) + " for the fights to come. /combat rule changes one that is open."
	return configure(c, forServer(c), announcement, func(s *store.Settings) {
		for _, sys := range games {
			for _, own := range lists.Only(sys.Rules, func(own rules.Rule) bool { return own.Name == rule.Name }) {
				if _, err := own.Parse(value); err == nil {
					s.Rules = pipeline.WithRule(s.Rules, sys.ID, rule.Name, value)
				}
			}
		}
	})
}

func setTimers(c *pipeline.Call) (msg.Response, error) {
	timers, err := TimersOf(c.Options).Checked()
	if err != nil {
		return msg.Response{}, err
	} else if timers == (state.Timers{}) {
		return showSettings(c)
	}
	return configure(c, forServer(c), "timers for the fights to come: "+markdown.Escape(timers.String())+". /combat timers changes those of one that is open.",
		func(s *store.Settings) { s.Timers = timers.Over(s.Timers) })
}

func setGMRole(c *pipeline.Call) (msg.Response, error) {
	role := store.ParseID(c.Options["role"])
	if role == c.Place.Guild { // @everyone, which Discord lists among nobody's roles
		role = 0
	}
	return configure(c, true, "fights may be opened by "+openers(role)+".", func(s *store.Settings) { s.GMRole = role })
}

func openers(role store.ID) string {
	if role == 0 {
		return "anyone"
	}
	return "admins and <@&" + role.String() + ">"
}

func showSettings(c *pipeline.Call) (msg.Response, error) {
	settings, err := c.Settings()
	if err != nil {
		return msg.Response{}, err
	}
	body := "Game: none yet. Pick one with /setup system."
	if sys, err := c.ChosenSystem(settings); err == nil {
		body = "Game: " + markdown.Bold(sys.Name) + "\nRules: " + markdown.Escape(view.RulesText(sys, sys.Switches(settings.Rules)))
	} else if errors.Is(err, pipeline.ErrDeletedGame) {
		body = markdown.Escape(err.Error())
	}
	body += "\nTimers: " + markdown.Escape(settings.Timers.Over(state.NoTimers).String()) + "\nFights may be opened by " + openers(settings.GMRole) + "."
	return msg.Response{Reply: msg.CardMessage(view.NewCard("Settings here", body))}, nil
}
