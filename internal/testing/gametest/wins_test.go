package gametest

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/record"
	"careen/search"
)

// secondOfNodes is about what the slowest game searches in a second on a slow machine. Counting them keeps the test
// free of the machine's load.
const secondOfNodes = 600_000

// TestForcedWins takes testdata/wins/GAME.epd. A proof must find each position's "dm" and nothing faster, and
// the usual search must see that it wins, with a turn for which the proof holds.
func TestForcedWins(t *testing.T) {
	files, err := filepath.Glob("testdata/wins/*.epd")
	if err != nil || len(files) == 0 {
		t.Fatal("no positions: ", err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".epd")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			lines, err := record.ReadEPD(bytes.NewReader(data))
			if err != nil || len(lines) == 0 {
				t.Fatal("no positions: ", err)
			}
			engine := search.New()
			for _, line := range lines {
				want, err := line.Mate()
				if err != nil || want < 1 {
					t.Fatalf("%s has no dm: %v", line.Name(), err)
				}
				n := Node(t, name, "", line.FEN, "")
				proves := func(only ...[]game.Action) bool {
					engine.Clear()
					proof := engine.Search(t.Context(), n, search.Limits{Mate: want, Exact: true, Only: only}, nil)
					got, _ := search.MateIn(proof.Lines[0].Score)
					return got == want
				}
				// Where the winner's own turns are too many to try, only the one that is found can be proved.
				if !n.Traits().Vast && !proves() {
					t.Errorf("%s is no win in %d", line.Name(), want)
				}
				engine.Clear()
				best := engine.Search(t.Context(), n, search.Limits{Mate: want, Nodes: secondOfNodes}, nil).Lines[0]
				if best.Score <= game.MaxEval || !proves(best.Turn) {
					t.Errorf("%s: %s scores %d, want a win in %d", line.Name(), game.Format(n, best.Actions), best.Score, want)
				}
			}
		})
	}
}
