package coach

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/format/gamefile"
	"careen/internal/learn/data"
	"careen/internal/sys/files"
)

// The files of a folder, beside the games.
const (
	historyFile   = "history.json"
	candidateFile = "candidate.nnue"
	startFile     = "start.nnue"
)

// open finds what earlier runs have left.
func (c *coach) open() (err error) {
	if err := os.MkdirAll(c.dir, 0o777); err != nil {
		return err
	}
	if c.history, err = readHistory(filepath.Join(c.dir, historyFile)); err != nil {
		return err
	}
	if c.best = c.Game.ReadNetwork(c.Table, c.Out.Path); c.best.Content == "" {
		if c.best.SetAside != "" {
			c.Warn(c.best.SetAside)
		}
		c.best = c.Game.Network
	}
	return c.openStart()
}

// openStart finds the network from which to train: one that knows more than this folder's games can teach.
func (c *coach) openStart() (err error) {
	path := filepath.Join(c.dir, startFile)
	content := []byte(c.Game.ReadNetwork(c.Table, path).Content)
	if builtIn := c.rules.Variant.Evaluations[0]; len(content) == 0 && builtIn.Name == game.LearnedEvaluation {
		content = builtIn.Network()
	}
	foreign := c.best.Content != "" && c.history.made(c.best.Digest) == nil
	if foreign {
		content = []byte(c.best.Content)
	}
	if len(content) == 0 {
		return nil
	}
	if c.start, err = nnue.Decode(content); err != nil || !foreign {
		return err
	}
	c.start.Shape = c.shape
	return files.Replace(path, c.start.Encode())
}

// latestGames returns the folders whose games fill the window, and the number of those games.
func (c *coach) latestGames() (dirs []string, games int, err error) {
	entries, err := os.ReadDir(c.dir)
	if err != nil {
		return nil, 0, err
	}
	positions := 0
	for _, e := range slices.Backward(entries) {
		if !e.IsDir() || positions >= window {
			continue
		}
		dir, before := filepath.Join(c.dir, e.Name()), games
		paths, err := data.Files(dir)
		if err != nil {
			return nil, 0, err
		}
		for _, path := range paths {
			b, err := data.Read(path)
			if errors.Is(err, data.ErrDamaged) {
				c.Warn(err.Error() + "; its games are left out")
				if err = os.Rename(path, path+".damaged"); err == nil {
					continue
				}
			}
			if err != nil {
				return nil, 0, err
			}
			for _, g := range b.Games {
				games, positions = games+1, positions+len(g.Scores)
			}
		}
		if games > before {
			dirs = append(dirs, dir)
		}
	}
	return dirs, games, nil
}

// record adds a generation to the history, and then makes its candidate the best if it has won.
func (c *coach) record(g Generation, candidate gamefile.Network) error {
	if err := c.history.add(g, filepath.Join(c.dir, historyFile)); err != nil || !g.Kept {
		return err
	}
	if err := c.saveSetAside(); err != nil {
		return err
	}
	if err := c.Out.Replace([]byte(candidate.Content)); err != nil {
		return err
	}
	if c.best = c.Game.ReadNetwork(c.Table, c.Out.Path); c.best.Digest != candidate.Digest {
		return fmt.Errorf("%s has been changed while it was written", c.Out.Path)
	}
	return nil
}

// saveSetAside copies the file that is to be replaced, unless it is the network that has just been beaten.
func (c *coach) saveSetAside() error {
	old, err := files.ReadEvalFile(c.Out.Path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && (len(old.Content) == 0 || string(old.Content) == c.best.Content) {
		return nil
	} else if err != nil {
		return err
	}
	digest := gamefile.NetworkOf("", old.Content).Digest
	aside := files.Output{Path: fmt.Sprintf("%s.%.8s.nnue", strings.TrimSuffix(c.Out.Path, ".nnue"), digest), Format: nnue.File}
	if err := aside.Replace(old.Content); err != nil {
		return err
	}
	c.Warn(fmt.Sprintf("the network that was in %s is now %s", c.Out.Path, aside.Path))
	return nil
}
