package driver

import (
	"errors"
	"path/filepath"
	"strings"

	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/format/plaintext"
)

// VariantPath is the option that adds the games of some files or folders to Games, in place of any that it added
// before. It calls changed once it has. The game in hand stays as it is.
func (d *Driver) VariantPath(changed func()) Option {
	return Option{Name: "VariantPath", Kind: String, Set: func(paths string) error {
		games, err := gamefile.Add(d.builtIn, plaintext.UTF8, filepath.SplitList(paths)...)
		if err == nil || len(games) > len(d.builtIn) {
			d.Games = games
			changed()
		}
		if err != nil {
			return errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
		}
		return nil
	}}
}

// FindGame returns one of Games, or the game in a file.
func (d *Driver) FindGame(nameOrPath string) (*game.Variant, error) {
	if gamefile.IsPath(nameOrPath) {
		return gamefile.Find(d.builtIn, nameOrPath, plaintext.UTF8)
	}
	return d.Games.Find(nameOrPath)
}
