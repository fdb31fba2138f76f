package variant

import (
	"embed"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"

	"careen/eval"
	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/eval/weights"
)

// trained holds what `careen train` has made. docs/training.md has the command for each file.
//
//go:embed trained
var trained embed.FS

// rival makes, from a game's written evaluation, another to measure it against.
type rival func(written game.Evaluation) game.Evaluation

// searched returns a game with its evaluations, the default first: the network if it has one, the written one, that
// one untuned, any rivals, and the fallback. Files names the weights that it inherits, then its own, then its network.
func searched(family eval.Family, files string, v game.Variant, rivals ...rival) *game.Variant {
	names := strings.Fields(files)
	v.Bench = benchOf(v.Name)
	if last := names[len(names)-1]; path.Ext(last) == ".nnue" {
		names = names[:len(names)-1]
		v.Evaluations = append(v.Evaluations, lazy(eval.Network, func() (game.Evaluation, error) { return family.Network(read(last)[0]) }))
	}
	tuned := written(eval.Written, family, names...)
	v.Evaluations = append(v.Evaluations, tuned, written("untuned", family, names[:len(names)-1]...))
	for _, r := range rivals {
		v.Evaluations = append(v.Evaluations, r(tuned))
	}
	v.Evaluations = append(v.Evaluations, game.Evaluation{Name: "material", Node: eval.Material})

	v.Restate = restater(v.Page)
	v.Load = func(file []byte) (game.Evaluation, error) {
		if e, err := family.Network(file); !errors.Is(err, nnue.ErrForeign) {
			return e, err
		}
		if e, err := family.Written(append(read(names...), file)...); !errors.Is(err, weights.ErrForeign) {
			return e, err
		}
		return game.Evaluation{}, errors.New("it holds neither weights nor a network from `careen train`")
	}
	return &v
}

func written(name string, family eval.Family, files ...string) game.Evaluation {
	return lazy(name, func() (game.Evaluation, error) { return family.Written(read(files...)...) })
}

// lazy returns an evaluation that is loaded at its first use, so that no game pays for another's.
func lazy(name string, load func() (game.Evaluation, error)) game.Evaluation {
	once := sync.OnceValues(load)
	return game.Evaluation{Name: name, Node: func(p game.Position) game.Node {
		e, err := once()
		if err != nil { // a test makes a node of every evaluation
			panic(fmt.Sprintf("the built-in evaluation %q: %v", name, err))
		}
		return e.Node(p)
	}}
}

// read returns built-in files. One that is missing is empty, which no loader accepts.
func read(names ...string) (files [][]byte) {
	for _, name := range names {
		file, _ := trained.ReadFile("trained/" + name)
		files = append(files, file)
	}
	return files
}
