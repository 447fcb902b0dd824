package bot

import (
	"crypto/rand"
	"strings"
	"unicode/utf8"
)

// A phone fills a form with what was last typed into one of the same id. So each id goes out with a random prefix,
// which the referee never sees. No id of the referee's begins with formMark, so one without it is taken as it is.
const (
	formMark    = "~"
	formRandom  = 8 // characters, of five bits each
	maxCustomID = 100
)

func uniqueFormID(id string) string {
	room := maxCustomID - utf8.RuneCountInString(formMark+" "+id)
	if room < 1 {
		return id
	}
	return formMark + rand.Text()[:min(formRandom, room)] + " " + id
}

func plainFormID(id string) string {
	if strings.HasPrefix(id, formMark) {
		_, id, _ = strings.Cut(id, " ")
	}
	return id
}
