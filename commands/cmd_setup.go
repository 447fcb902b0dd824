package commands

import (
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
)

const serverScope = "server"

var (
	scopeOption  = text("scope", "This channel and its threads if left out").from("channel", serverScope)
	timerOptions = []option{
		text("turn", "How long a player has for a turn, such as 24h or 2d; or off").suggesting(spans),
		text("defense", "How long a player has to answer an attack, such as 12h; or off").suggesting(spans),
		text("weekends", "Whether Saturdays and Sundays count").from("count", "skip"),
		text("timezone", "Where the weekend is, such as Europe/Berlin").suggesting(zones),
	}
)

// ruleOptions are those of a command that switches one of the rules that known lists.
func ruleOptions(known func(*call) ([]rules.Rule, error)) []option {
	return []option{
		text("name", "Which rule; /help topic:rules explains them").needed().suggesting(func(c *call) ([]string, error) {
			all, err := known(c)
			return each(all, ruleName), err
		}),
		text("value", "Its new value").needed().suggesting(func(c *call) ([]string, error) {
			rule, err := c.rule(known)
			return rule.Values, err
		}),
	}
}

func ruleName(r rules.Rule) string { return string(r.Name) }

// rule finds the one that the option name means.
func (c *call) rule(known func(*call) ([]rules.Rule, error)) (rules.Rule, error) {
	all, err := known(c)
	if err != nil {
		return rules.Rule{}, err
	}
	return rules.Pick("rule", c.Options["name"], all, ruleName)
}

func timersOf(o Options) rules.Timers {
	return rules.Timers{Turn: o["turn"], Defense: o["defense"], Weekends: o["weekends"], Timezone: o["timezone"]}
}

func setupCommands(systems []*rules.System) []*command {
	ids := each(systems, func(sys *rules.System) string { return string(sys.ID) })
	return []*command{
		{name: "setup system", help: "Choose the game", who: admins, run: setSystem, options: []option{
			text("system", "Which game").needed().from(ids...), scopeOption}},
		{name: "setup rule", help: "Switch a rule for the fights to come", who: admins, run: setRule, options: append(ruleOptions(settableRules), scopeOption)},
		{name: "setup timers", help: "Set deadlines for the fights to come", who: admins, run: setTimers, options: append(slices.Clip(timerOptions), scopeOption)},
		{name: "setup gm", help: "Say who may open fights on this server", who: admins, run: setGMRole, options: []option{
			text("role", "Its holders, and admins; everyone if left out").of(discordgo.ApplicationCommandOptionRole)}},
		{name: "setup show", help: "Show the settings in force here", who: admins, run: showSettings},
	}
}

// configure changes the settings of the channel or the server, and announces it in Markdown.
func (c *call) configure(server bool, announcement string, change func(*store.Settings)) (Response, error) {
	place, where := c.Place, "This channel: "
	if server {
		place.Channel, where = 0, "This server: "
	}
	if c.forServer() {
		announcement += " A channel that has its own setting keeps it."
	}
	return c.commit(func() (store.Change, error) {
		settings, err := c.config.Store.Settings(c.ctx, place)
		if errors.Is(err, store.ErrDamaged) {
			err = nil
		}
		change(&settings)
		return store.Change{Settings: &settings}, err
	}, func(store.Change) Response {
		return Response{Reply: &Message{Content: "⚙️ " + where + announcement, Public: true}}
	})
}

func (c *call) forServer() bool { return c.Options["scope"] == serverScope }

func setSystem(c *call) (Response, error) {
	sys, err := rules.Pick("game", c.Options["system"], c.config.Systems, func(sys *rules.System) string { return string(sys.ID) })
	if err != nil {
		return Response{}, err
	}
	return c.configure(c.forServer(), "the game is **"+sys.Name+"**. A fight in progress keeps its own. To begin one: /combat open.",
		func(s *store.Settings) { s.System = sys.ID })
}

// settableRules are those of the game that is chosen here, or every game's if none is, or for a whole server.
func settableRules(c *call) (known []rules.Rule, _ error) {
	settings, err := c.settings()
	for _, sys := range c.config.Systems {
		for _, rule := range sys.Rules {
			if (sys.ID == settings.System || settings.System == "" || c.forServer()) && !slices.Contains(each(known, ruleName), ruleName(rule)) {
				known = append(known, rule)
			}
		}
	}
	return known, err
}

// setRule sets a rule in every game that shares it, so that it outlasts a change of game.
func setRule(c *call) (Response, error) {
	rule, err := c.rule(settableRules)
	if err != nil {
		return Response{}, err
	}
	value, err := rule.Parse(c.Options["value"])
	if err != nil {
		return Response{}, err
	}
	announcement := "the rule **" + string(rule.Name) + "** is " + rules.Escape(value) + " for the fights to come. /combat rule changes one that is open."
	return c.configure(c.forServer(), announcement, func(s *store.Settings) {
		for _, sys := range c.config.Systems {
			for _, own := range only(sys.Rules, func(own rules.Rule) bool { return own.Name == rule.Name }) {
				if _, err := own.Parse(value); err == nil {
					s.Rules = withRule(s.Rules, sys.ID, rule.Name, value)
				}
			}
		}
	})
}

func setTimers(c *call) (Response, error) {
	timers, err := timersOf(c.Options).Checked()
	if err != nil {
		return Response{}, err
	} else if timers == (rules.Timers{}) {
		return showSettings(c)
	}
	return c.configure(c.forServer(), "timers for the fights to come: "+rules.Escape(timers.String())+". /combat timers changes those of one that is open.",
		func(s *store.Settings) { s.Timers = timers.Over(s.Timers) })
}

func setGMRole(c *call) (Response, error) {
	role := store.ParseID(c.Options["role"])
	if role == c.Place.Guild { // @everyone, which Discord lists among nobody's roles
		role = 0
	}
	return c.configure(true, "fights may be opened by "+openers(role)+".", func(s *store.Settings) { s.GMRole = role })
}

func openers(role store.ID) string {
	if role == 0 {
		return "anyone"
	}
	return "admins and <@&" + role.String() + ">"
}

func showSettings(c *call) (Response, error) {
	settings, err := c.settings()
	if err != nil {
		return Response{}, err
	}
	body := "Game: none yet. Pick one with /setup system."
	if sys, err := c.chosenSystem(settings); err == nil {
		body = "Game: **" + sys.Name + "**\nRules: " + rules.Escape(sys.RulesText(settings.Rules[sys.ID]))
	}
	body += "\nTimers: " + rules.Escape(settings.Timers.Over(rules.NoTimers).String()) + "\nFights may be opened by " + openers(settings.GMRole) + "."
	return Response{Reply: cardMessage(rules.NewCard("Settings here", body))}, nil
}
