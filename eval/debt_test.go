package eval_test

import (
	"strings"
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/search"
)

// TestDebtsArePaid lets the engine play out a debt's term with any amount of thought, and something to be won
// by not paying.
func TestDebtsArePaid(t *testing.T) {
	const loose = "4k3/pp3ppp/2q5/8/3N4/8/PP3PPP/2B1KR2 w - - 0 9 "
	for _, c := range []struct{ game, fields string }{
		{"moveloans", "debt=w:2:1"},
		{"moveloans", "debt=w:2:3"},
		{"pieceloans", "debt=w:n:1"},
		{"pieceloans", "hand=w:b debt=w:b:1"},
		{"pieceloans", "hand=w:p debt=w:p:3"},
		{"cvindex", "cash=w:20 futures=w:r:0"},
	} {
		for _, nodes := range []uint64{10, 300, 5000} {
			n, engine := gametest.Node(t, c.game, "", loose+c.fields, ""), search.New()
			for turn := 0; turn < 6 && !game.Judge(n).Over(); turn++ {
				for _, a := range engine.Search(t.Context(), n, search.Limits{Nodes: nodes}, nil).Lines[0].Turn {
					n.Do(a)
				}
			}
			if o := n.Outcome(); o.WonBy(game.Black) {
				t.Errorf("%s with %s, %d nodes: %v at %s", c.game, c.fields, nodes, o, n.FEN())
			}
		}
	}
}

// With both moves left to the last turn, any check would lose the game.
func TestARepaymentIsNotLeftTooLate(t *testing.T) {
	n := gametest.Node(t, "moveloans", "", "r3k3/pp3ppp/2q5/8/3N4/8/PP3PPP/2B1KR2 w - - 0 9 debt=w:2:2", "")
	for depth := 1; depth < 6; depth++ {
		turn := game.Format(n, search.New().Search(t.Context(), n, search.Limits{Depth: depth}, nil).Lines[0].Turn)
		if !strings.Contains(turn, "repay") {
			t.Errorf("at depth %d the turn is %s", depth, turn)
		}
	}
}
