// Package textfile makes text of a file's bytes, however an editor saved them.
package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns UTF-8 whose lines end in "\n", or false for what is not text.
// Guess names the encoding if it had to be guessed, such as "windows-1252".
func Decode(data []byte) (text, guess string, ok bool) {
	// The library looks at 1,024 bytes and ignores the last character, so it is shown the file from its first accent on.
	accented := bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf })
	enc, name, _ := charset.DetermineEncoding(slices.Concat(accented, []byte("\n")), "")
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(enc.NewDecoder()), encoding.UTF8Validator), data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", "", false
	}
	if len(accented) > 0 && !strings.HasPrefix(name, "utf-") {
		guess = name
	}
	return lineEnds.Replace(string(decoded)), guess, true
}
