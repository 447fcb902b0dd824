package script

import (
	"errors"
	"io/fs"
	"path"
	"slices"

	"riposte/rules/gamefile"
)

// read gives a game's tree: that of its one file, or of all its files as though they were one.
func (source Source) read(c *compiler) (*gamefile.Node, error) {
	if source.Files == nil {
		return gamefile.Read(source.Name, source.Data)
	}
	joined := &gamefile.Node{Kind: gamefile.Map, File: source.Name}
	seen := map[[2]string]*gamefile.Node{}
	for _, name := range source.fileNames() {
		data, err := fs.ReadFile(source.Files, name)
		if err != nil {
			return nil, err
		}
		file, err := gamefile.Read(name, data)
		if err != nil {
			return nil, err
		}
		c.join(joined, file, seen, name == source.mainFile())
	}
	return joined, nil
}

const fileSuffix = ".yaml"

// fileNames lists the files of a game that has several.
func (source Source) fileNames() (names []string) {
	if source.Files == nil {
		return nil
	}
	_ = fs.WalkDir(source.Files, ".", func(name string, _ fs.DirEntry, _ error) error { // they are embedded
		if path.Ext(name) == fileSuffix {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// mainFile is the one of a game's several files that is named after it.
func (source Source) mainFile() string { return source.Name + fileSuffix }

// join adds a file's sections to those of the files before it. Nothing may stand in two of them.
func (c *compiler) join(joined, file *gamefile.Node, seen map[[2]string]*gamefile.Node, main bool) {
	once := func(section string, key *gamefile.Node) {
		place := [2]string{section, sectionKey(section, key.Text)}
		if first := seen[place]; first != nil {
			c.fault(key, "“%s” is in %s already, at line %d.", key.Text, first.File, first.Line)
		}
		seen[place] = key
	}
	for _, p := range file.Pairs {
		section := keyOf(p.Key.Text)
		if !slices.Contains(sections, section) {
			once("", p.Key)
			joined.Pairs = append(joined.Pairs, p)
			continue
		}
		if find(joined.Pairs, section) < 0 {
			joined.Pairs = append(joined.Pairs, gamefile.Pair{Key: p.Key, Value: &gamefile.Node{Kind: gamefile.Map, File: p.Key.File, Line: p.Key.Line}})
		}
		into := joined.Pairs[find(joined.Pairs, section)].Value
		items := c.named(p.Value)
		for _, item := range items {
			once(section, item.Key)
		}
		if section == "stats" && main { // a sheet shows them in this order
			into.Pairs = slices.Concat(items, into.Pairs)
		} else {
			into.Pairs = append(into.Pairs, items...)
		}
	}
}

// named has faults say which file they are in, unless that is the only one. They do by themselves if they are in several.
func (source Source) named(err error) error {
	var faults gamefile.Faults
	if !errors.As(err, &faults) || faults[0].File == source.Name || slices.ContainsFunc(faults, func(f gamefile.Fault) bool { return f.File != faults[0].File }) {
		return err
	}
	if source.Files == nil {
		return inFile{faults, faults[0].File + ", which no longer fits with what this file changes"}
	}
	return inFile{faults, faults[0].File}
}

type inFile struct {
	gamefile.Faults
	where string
}

func (e inFile) Error() string { return "In " + e.where + ":\n" + e.Faults.Error() }
func (e inFile) Unwrap() error { return e.Faults }
