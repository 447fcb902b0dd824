package commands

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
)

const (
	textOption = "text"
	sayForm    = "say " // begins a form's id, which goes on with the key of its speaker
)

func talkCommands() []*command {
	return []*command{
		{name: "say", help: "Post in character, at no cost; with no text, in a form", run: say, options: []option{
			text(textOption, "What is said or done; leave it out for a form with paragraphs"),
			text(asOption, "As whom, if you have several; a GM is the narrator if left out").suggesting(characterChoices(rules.Narrator))}},
		checkCommand(),
		{name: "waiting", help: "List your fights on this server and whom each waits for, privately", run: waiting},
	}
}

func say(c *call) (Response, error) {
	words, as := c.Options[textOption], strings.TrimSpace(c.Options[asOption])
	if strings.TrimSpace(words) != "" {
		return c.speak(words, func(st stage) (*rules.Combatant, error) { return st.speaker(as) })
	}
	st, err := c.stage()
	if err != nil {
		return Response{}, err
	}
	speaker, err := st.speaker(as)
	if err != nil {
		return Response{}, err
	}
	title := "The narrator"
	if speaker != nil {
		title = speaker.Name
	}
	return Response{Form: &Form{ID: sayForm + st.speakerKey(speaker), Title: title, Inputs: []discordgo.TextInput{{CustomID: textOption,
		Label: "What is said or done", Placeholder: "*Emphasis*, ||spoilers|| and paragraphs are kept.",
		Style: discordgo.TextInputParagraph, Required: true, MaxLength: rules.MaxNarration}}}}, nil
}

func (c *call) submitSay() (Response, error) {
	return c.speak(c.Options[textOption], func(st stage) (*rules.Combatant, error) {
		return st.speakerByKey(strings.TrimPrefix(c.Name, sayForm))
	})
}

func (c *call) speak(words string, find func(stage) (*rules.Combatant, error)) (Response, error) {
	c.enclose("Your words were not posted. Here they are, to copy", words)
	st, err := c.stage()
	if err != nil {
		return Response{}, err
	}
	return st.talk(func(st stage) (rules.Action, error) {
		speaker, err := find(st)
		return rules.Say{Text: words, As: speaker}, err
	})
}

// speaker gives nil for the narrator.
func (st stage) speaker(as string) (*rules.Combatant, error) {
	if st.gm && as == "" && !st.playsAHero() {
		return nil, nil
	}
	named, err := st.characters(as)
	switch {
	case err != nil && (rules.Fold(as) == rules.Narrator || as == "" && st.gm):
		return nil, st.mayNarrate()
	case err != nil:
		return nil, err
	case len(named) > 1:
		return nil, rules.Refuse("One speaks at a time, and that names several: %s.", rules.List(each(named, nameOf)))
	}
	return named[0], nil
}

func (st stage) playsAHero() bool {
	if st.fight == nil {
		return st.ownMembers() != nil
	}
	return slices.ContainsFunc(st.fight.State.Combatants, func(c *rules.Combatant) bool { return c.Hero && c.Player == st.Member.ID })
}

// mayNarrate also lets an admin set the scene, where nobody else runs the table.
func (st stage) mayNarrate() error {
	if st.gm || st.Member.Admin && st.fight == nil && !st.party.Exists() {
		return nil
	}
	return rules.Refuse("Only a GM speaks as the narrator: of the fight, or else of the party. /party create makes one.")
}

// speakerKey stands for a speaker in a form's id, which holds no member's words: a combatant's ids, or a digest of a sheet's name.
func (st stage) speakerKey(c *rules.Combatant) string {
	switch {
	case c == nil:
		return rules.Narrator
	case c.Hero && c.Sheet.Owner != "" || c.ID == 0: // it outlasts the fight
		return string(c.Sheet.Owner) + "/" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(rules.Fold(c.Sheet.Name)))), 16)
	}
	return strconv.FormatUint(uint64(st.fight.ID), 10) + "#" + strconv.Itoa(int(c.ID))
}

// speakerByKey asks again whether the caller may speak for them, as a form can lie open for long.
func (st stage) speakerByKey(key string) (*rules.Combatant, error) {
	if key == rules.Narrator {
		return nil, st.mayNarrate()
	}
	own, err := st.sheets(st.sys)
	if err != nil {
		return nil, err
	}
	var all []*rules.Combatant
	if st.fight != nil {
		all = slices.Clone(st.fight.Viewer(st.Member.ID).Among(st.fight.State.Combatants))
	}
	for _, r := range st.sheetsToName(own) {
		all = append(all, &rules.Combatant{Name: r.Name, Sheet: rules.SheetRef{Owner: r.Owner, Name: r.Name}})
	}
	for _, c := range all {
		if st.speakerKey(c) == key {
			return st.speaker(c.Name)
		}
	}
	return nil, rules.Refuse("The character that this form was opened for is no longer here.")
}
