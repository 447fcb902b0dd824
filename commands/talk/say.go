package talk

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/state"
)

// SayForm begins the id of the form of /say, which goes on with the key of its speaker.
const SayForm = "say "

// Commands declares /say and /check.
func Commands() []*slash.Command {
	return []*slash.Command{
		{Name: "say", Help: "Post in character, at no cost; with no text, in a form", Run: say, Options: []slash.Option{
			slash.Text(msg.TextOption, "What is said or done; leave it out for a form with paragraphs"),
			slash.Text(msg.AsOption, "As whom, if you have several; a GM is the narrator if left out").Suggesting(characterChoices(actions.Narrator))}},
		checkCommand(),
	}
}

func say(c *pipeline.Call) (msg.Response, error) {
	words, as := c.Options[msg.TextOption], strings.TrimSpace(c.Options[msg.AsOption])
	if strings.TrimSpace(words) != "" {
		return speak(c, words, func(st setting) (*state.Combatant, error) { return st.speaker(as) })
	}
	st, err := settingOf(c)
	if err != nil {
		return msg.Response{}, err
	}
	speaker, err := st.speaker(as)
	if err != nil {
		return msg.Response{}, err
	}
	title := "The narrator"
	if speaker != nil {
		title = speaker.Name
	}
	return msg.Response{Form: &msg.Form{ID: SayForm + st.speakerKey(speaker), Title: title, Inputs: []discordgo.TextInput{{CustomID: msg.TextOption,
		Label: "What is said or done", Placeholder: "*Emphasis*, ||spoilers|| and paragraphs are kept.",
		Style: discordgo.TextInputParagraph, Required: true, MaxLength: state.MaxNarration}}}}, nil
}

// SubmitSay posts what was typed in the form of /say.
func SubmitSay(c *pipeline.Call) (msg.Response, error) {
	return speak(c, c.Options[msg.TextOption], func(st setting) (*state.Combatant, error) {
		return st.speakerByKey(strings.TrimPrefix(c.Name, SayForm))
	})
}

func speak(c *pipeline.Call, words string, find func(setting) (*state.Combatant, error)) (msg.Response, error) {
	c.Enclose("Your words were not posted. Here they are, to copy", words)
	st, err := settingOf(c)
	if err != nil {
		return msg.Response{}, err
	}
	return st.talk(func(st setting) (play.Action, error) {
		speaker, err := find(st)
		return actions.Say{Text: words, As: speaker}, err
	})
}

// speaker gives nil for the narrator.
func (st setting) speaker(as string) (*state.Combatant, error) {
	if st.gm && as == "" && !st.playsAHero() {
		return nil, nil
	}
	named, err := st.characters(as)
	switch {
	case err != nil && (names.Fold(as) == actions.Narrator || as == "" && st.gm):
		return nil, st.mayNarrate()
	case err != nil:
		return nil, err
	case len(named) > 1:
		return nil, rules.Refuse("One speaks at a time, and that names several: %s.", markdown.List(lists.Each(named, suggest.NameOf)))
	}
	return named[0], nil
}

func (st setting) playsAHero() bool {
	if st.fight == nil {
		return st.ownMembers() != nil
	}
	return slices.ContainsFunc(st.fight.State.Combatants, func(c *state.Combatant) bool { return c.Hero && c.Player == st.Member.ID })
}

// mayNarrate also lets an admin set the scene, where nobody else runs the table.
func (st setting) mayNarrate() error {
	if st.gm || st.Member.Admin && st.fight == nil && !st.party.Exists() {
		return nil
	}
	return rules.Refuse("Only a GM speaks as the narrator: of the fight, or else of the party. /party create makes one.")
}

// speakerKey stands for a speaker in a form's id, which holds no member's words: a combatant's ids, or a digest of a sheet's name.
func (st setting) speakerKey(c *state.Combatant) string {
	switch {
	case c == nil:
		return actions.Narrator
	case c.Hero && c.Sheet.Owner != "" || c.ID == 0: // it outlasts the fight
		return string(c.Sheet.Owner) + "/" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(names.Fold(c.Sheet.Name)))), 16)
	}
	return strconv.FormatUint(uint64(st.fight.ID), 10) + "#" + strconv.Itoa(int(c.ID))
}

// speakerByKey asks again whether the caller may speak for them, as a form can lie open for long.
func (st setting) speakerByKey(key string) (*state.Combatant, error) {
	if key == actions.Narrator {
		return nil, st.mayNarrate()
	}
	own, err := st.SheetNames(st.sys)
	if err != nil {
		return nil, err
	}
	var all []*state.Combatant
	if st.fight != nil {
		all = slices.Clone(st.fight.Viewer(st.Member.ID).Among(st.fight.State.Combatants))
	}
	for _, r := range st.sheetsToName(own) {
		all = append(all, &state.Combatant{Name: r.Name, Sheet: state.SheetRef{Owner: r.Owner, Name: r.Name}})
	}
	for _, c := range all {
		if st.speakerKey(c) == key {
			return st.speaker(c.Name)
		}
	}
	return nil, rules.Refuse("The character that this form was opened for is no longer here.")
}
