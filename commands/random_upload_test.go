package commands_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"riposte/commands/catalog"
	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/state"
)

// TestRandomPlayOfUploads is TestRandomPlay for a new game and a house rule, which the twin compiles afresh every few actions.
func TestRandomPlayOfUploads(t *testing.T) {
	commandstest.SkipIfShort(t)
	duel, err := os.ReadFile("uploads/testdata/duel.yaml")
	commandstest.Must(t, err)
	for _, file := range [][]byte{duel, []byte("name: Ours\nextends: tar\nstats: {luck: 2}\nactions: {jinx: {target: one, deal: 1d4 + luck}}")} {
		game, err := catalog.New(commandstest.Systems).Read(file, "", nil)
		commandstest.Must(t, err)
		for seed := range uint64(*fights) {
			t.Run(fmt.Sprint(game.System.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				playRandomly(t, game.System, seed)
			})
		}
	}
}

// viaDo types by /do a line whose verb has no command.
func viaDo(sys *rules.System, line string) string {
	for i := range sys.Verbs {
		verb := sys.Verbs[i].Name
		before, options, found := strings.Cut(line+" ", ": /"+string(verb)+" ")
		if !found || !sys.Verbs[i].ByDo {
			continue
		}
		line = before + ": " + sys.Command(verb)
		var more []string
		for _, m := range commandstest.Option.FindAllStringSubmatch(options, -1) {
			if rules.FindParam(sys.Verb(verb).Params, state.ParamName(m[1])) == nil || m[1] == string(rules.Target) {
				line += " " + m[0]
			} else {
				more = append(more, m[1]+"="+m[2]+m[3])
			}
		}
		return line + ` options:"` + strings.Join(more, " ") + `"`
	}
	return line
}
