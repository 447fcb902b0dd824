// Package games holds the built-in games: a file each, or a folder where one needs Go too.
package games

import (
	"embed"
	"sync"

	"riposte/rules"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/script"
)

//go:embed *.yaml
var files embed.FS

// The games that are only a file. Each is compiled when it is first asked for.
var (
	TAR        = builtIn("tar.yaml", upgradeTAR)
	Alchemy    = builtIn("alchemy.yaml", upgradeAlchemy)
	Xceptional = builtIn("xceptional.yaml", upgradeXceptional)
)

func builtIn(name string, upgrade func(*script.Game, *rules.Fight, []byte) error) func() *script.Rulebook {
	return sync.OnceValue(func() *script.Rulebook {
		data, _ := files.ReadFile(name) // a file that is missing fails to load
		return script.MustLoad(script.Source{Name: name, Data: data, Native: &script.Native{Upgrade: upgrade}})
	})
}

// All lists the built-in games, in the order that users see them.
func All() []*rules.System {
	return []*rules.System{TAR().System, xel.Rulebook().System, Alchemy().System, Xceptional().System, fifth.Rulebook().System}
}
