package search

import (
	"flag"
	"math/rand/v2"
	"testing"

	"careen/game"
)

var starts = flag.Int("starts", 2, "the number of random starts of each basic mate")

func TestTheBasicMatesAreWon(t *testing.T) {
	for _, pieces := range []string{"Q", "R", "BB", "BN"} {
		t.Run("K"+pieces+"vK", func(t *testing.T) {
			t.Parallel()
			random, longest := rand.New(rand.NewPCG(1, 2)), 0
			for played := 0; played < *starts; {
				board := []byte(emptyBoard)
				for i, sq := range random.Perm(64)[:len(pieces)+2] {
					board[sq] = ("Kk" + pieces)[i]
				}
				n, err := setUp("chess", placementOf(board)+" w", "")
				if err != nil || !holds(n, 4) {
					continue
				}
				played++
				start, engines := n.FEN(), [2]*Engine{New(), New()}
				for !game.Judge(n).Over() {
					n.Do(engines[n.Player()].Search(t.Context(), n, Limits{Nodes: 100_000}, nil).Lines[0].Turn[0])
				}
				if longest = max(longest, n.Played()); !game.Judge(n).WonBy(game.White) {
					t.Errorf("%s ends %v", start, game.Judge(n))
				}
			}
			t.Logf("the longest of %d games has %d half-moves", *starts, longest)
		})
	}
}

// holds reports whether White can keep the bare king from a draw, as by a fork, for so many turns.
func holds(p game.Position, turns int) bool {
	if o := game.Judge(p); o.Over() || turns == 0 {
		return o.Result != game.Drawn
	}
	strong := p.Player() == game.White
	for _, a := range game.Legal(p) {
		p.Do(a)
		held := holds(p, turns-1)
		if p.Undo(); held == strong {
			return held
		}
	}
	return !strong
}
