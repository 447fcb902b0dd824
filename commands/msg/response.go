package msg

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// A Response is what to send. All that it shows is on disk. An empty one means silence: the request was a duplicate.
type Response struct {
	// Reply answers the caller, and is private unless it says Public. Without one, Post is the answer.
	Reply *Message
	// Lead goes before a public Reply that is too long for one message.
	Lead []Message
	// Post is for the whole channel. Beside a Reply, it goes first, as a message of its own.
	Post *Post
	// Whisper goes to the caller alone, after the rest: what a GM has yet to hear of the fight's secrets.
	Whisper *Message
	// Owed are further notices, mostly for other channels. Redraw draws them.
	Owed []store.Unsent
	Form *Form
	// Choices answers a Suggest, even if it is empty.
	Choices []*discordgo.ApplicationCommandOptionChoice

	Refused bool
	// Marks are earlier messages of this channel whose content is to be replaced, and whose buttons removed.
	Marks []Mark
	// Changed is the fight that was written to, if any: its tracker needs drawing.
	Changed store.FightRef
	// Deadline is when that fight next needs a Tick, or 0.
	Deadline state.Instant
	// Elsewhere is what the request calls for in the channels of other fights, each named by its Changed. It is sent last.
	Elsewhere []Response
}

// A Message fits all of Discord's limits.
type Message struct {
	Content    string
	Embeds     []*discordgo.MessageEmbed
	Components []discordgo.MessageComponent // values, not pointers: ActionsRow of Button or SelectMenu
	Pings      []string                     // the only users whom Content may ping
	Files      []File
	Public     bool // for a Reply that the channel may see, such as a /roll
	Replaces   bool // for a private Reply: it takes the place of the message that was pressed, if that is private too
}

// A File is attached to a message.
type File struct {
	Name string
	Data []byte
	Text string // for a picture: the same drawn as text, if the Referee was asked to
}

// A Post is a numbered resolution, or a notice about a party. Once it is in its channel, tell Store.Sent.
type Post struct {
	Message
	Lead     []Message // of a resolution too long for one message: those that go before Message, in order
	ID       store.ID  // serves as its nonce
	Place    store.Place
	Number   int
	Reminder bool // it may give way to answers
	Fight    state.FightID
	Revision uint64       // of the fight as it was drawn; after a later undo it must be drawn again
	Notice   store.Notice // in place of a Fight

	Narration []state.Narration // all that a resolution shows
	Refused   []state.Narration // what Discord would not take, as noted by whoever sends the post
}

// A Mark says that a post was undone or redone. Store.Messages knows which messages it became.
type Mark struct {
	Post    store.ID
	Channel store.ID // where the post is, if not where the undo was given
	Content string
	Erase   bool // its embed and picture go too, as they may show what is secret again
}

// A Form comes back as a Submit whose Name is its ID.
type Form struct {
	ID, Title string
	Inputs    []discordgo.TextInput
}

// How a refusal and a fault of the bot's own begin.
const (
	refusalMark = "🚫 "
	FaultMark   = "⚠️ "
)

// Refusal answers privately that nothing was done, and why, in plain text.
func Refusal(why string) Response {
	return Response{Refused: true, Reply: &Message{Content: view.Content(refusalMark + markdown.Escape(why))}}
}

// Fault answers privately that the bot itself failed.
func Fault() Response {
	return Response{Reply: &Message{Content: FaultMark + "Something went wrong on the bot's side, and it has been logged. Check /status, then try again."}}
}

// Damaged is the answer when a stored record cannot be read, with the remedies.
func Damaged() Response {
	return Response{Reply: &Message{Content: FaultMark + "A stored record that this needs is damaged, and nothing was done. " +
		"Whoever runs the bot can restore a backup. Otherwise, if it is the fight that is damaged, /combat open replaces it; " +
		"if it is the settings, /setup system does, for the channel or with scope:server."}}
}

// Busy refuses work that could not be begun in time.
func Busy() Response { return Refusal("The bot is busy, and nothing was done. Try again in a moment.") }

// Private is an answer in plain text for the caller alone.
func Private(plain string) Response {
	return Response{Reply: &Message{Content: view.Content(markdown.Escape(plain))}}
}

// CardMessage is a card as one message.
func CardMessage(card view.Card) *Message { return PageMessage(card.Page()) }

// PageMessage attaches the whole text, if the page does not show it all.
func PageMessage(page view.Page, whole string) *Message {
	m := &Message{Embeds: page}
	if whole != "" {
		m.Attach("whole.md", []byte(whole))
	}
	return m
}

// MaxUpload keeps any one file, with others beside it, well within what Discord takes.
const MaxUpload = 8 << 20

// Attach adds a file, compressed if it is over MaxUpload.
func (m *Message) Attach(name string, data []byte) *Message {
	if len(data) > MaxUpload {
		name, data = name+".gz", zipped(data)
	}
	m.Files = append(m.Files, File{Name: name, Data: data})
	return m
}

func zipped(data []byte) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write(data) // a buffer takes anything
	_ = w.Close()
	return b.Bytes()
}

// Ping mentions those whom the content does not call already. If it is too ornate to be drawn, only mentions are kept.
func (m *Message) Ping(users []state.UserID) {
	const room = markdown.MaxContent - 150 // leaves space for the mark of a late message
	lead := "\n📣 "
	for _, user := range users {
		if !slices.Contains(m.Pings, string(user)) && utf8.RuneCountInString(m.Content) < room {
			m.Content, m.Pings, lead = strings.TrimSpace(m.Content+lead+user.Mention()), append(m.Pings, string(user)), " "
		}
	}
	if view.Content(m.Content) != m.Content {
		m.Content = view.Content("▶️ " + strings.Join(lists.Each(m.Pings, func(id string) string { return state.UserID(id).Mention() }), " "))
	}
}
