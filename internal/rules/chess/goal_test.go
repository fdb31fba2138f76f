package chess_test

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
)

func TestKingOfTheHill(t *testing.T) {
	gametest.Run(t, "kingofthehill", []gametest.Case{
		{Name: "the page's example", Turns: "e2e3 a7a6 e1e2 a6a5 e2d3 a5a4 d3d4", Result: "1-0 king on the hill", Illegal: "a4a3"},
		{Name: "not onto an attacked square", FEN: "3r3k/8/8/8/8/4K3/8/8 w", Legal: "e3e4", Illegal: "e3d4"},
		{Name: "bare kings play on", FEN: "7k/8/8/8/8/8/8/K7 w", Result: "*"},
		{Name: "the hill comes before the fifty moves", FEN: "8/8/4k3/8/8/8/8/K7 b - - 99 80", Turns: "e6e5", Result: "0-1 king on the hill"},
		{Name: "mate still wins", Game: "koth", Turns: "f2f3 e7e5 g2g4 d8h4", Result: "0-1 checkmate"},
		{Name: "a game long over", FEN: "7k/8/8/8/3K4/8/8/8 w", Error: "on the hill"},
	})
}

func TestThreeCheck(t *testing.T) {
	const rook = "4k3/8/8/8/8/8/8/R3K3 w - - "
	gametest.Run(t, "threecheck", []gametest.Case{
		{Name: "the page's example", Turns: "e2e4 e7e5 f1c4 b8c6 c4f7 e8f7 d1h5 g7g6 h5g6", Result: "1-0 third check", Illegal: "h7g6"},
		{Name: "a double check is one", FEN: "4k3/8/8/8/4N3/8/8/K3R3 w", Turns: "e4f6", Position: "4k3/8/5N2/8/8/8/8/K3R3 b - - 1 1 checks=1:0"},
		{Name: "one knight plays on", FEN: "7k/8/8/8/8/8/8/KN6 w", Result: "*"},
		{Name: "bare kings do not", FEN: "7k/8/8/8/8/8/8/K7 w", Result: "1/2-1/2 insufficient material"},
		{Name: "a check breaks a repetition", FEN: rook, Turns: "a1a8 e8e7 a8a1 e7e8 a1a2 e8e7 a2a1 e7e8", Result: "*"},
		{Name: "Lichess counts checks given", Game: "3check", FEN: rook + "0 9 +2+1", Position: rook + "0 9 checks=2:1"},
		{Name: "Fairy-Stockfish counts those to go", FEN: rook + "1+2 0 9", Position: rook + "0 9 checks=2:1"},
		{Name: "a game long over", FEN: rook + "0 9 checks=3:0", Error: "has long won"},
		{Name: "too many", FEN: rook + "0 9 +4+0", Error: "from 0 to 3"},
	})
}

// count is perft. It also reports whether a game is won short of the last move, where Fairy-Stockfish counts on.
func count(p game.Position, depth int) (nodes int, won bool) {
	if depth == 0 {
		return 1, false
	}
	for _, a := range game.Legal(p) {
		p.Do(a)
		n, w := count(p, depth-1)
		p.Undo()
		nodes, won = nodes+n, won || w
	}
	return nodes, won || p.Outcome().Over()
}

// fairyPerft returns a way to ask Fairy-Stockfish for a count. It waits for each answer, since a position that comes
// while that engine counts can change the count.
func fairyPerft(t *testing.T, name string) func(moves string, depth int) string {
	fairy := exec.CommandContext(t.Context(), need.Program(t, "fairy-stockfish"))
	in, errIn := fairy.StdinPipe()
	out, errOut := fairy.StdoutPipe()
	if err := errors.Join(errIn, errOut, fairy.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = fairy.Wait() })
	fmt.Fprintf(in, "uci\nsetoption name UCI_Variant value %s\n", name)
	lines := bufio.NewScanner(out)
	return func(moves string, depth int) string {
		fmt.Fprintf(in, "position startpos moves%s\ngo perft %d\n", moves, depth)
		for lines.Scan() {
			if nodes, ok := strings.CutPrefix(lines.Text(), "Nodes searched: "); ok {
				return nodes
			}
		}
		return "nothing"
	}
}

func TestPerftAgreesWithFairyStockfish(t *testing.T) {
	const depth = 3
	for _, name := range []string{"kingofthehill", "3check"} {
		random, theirs := rand.New(rand.NewPCG(1, 2)), fairyPerft(t, name)
		for checked := 0; checked < 60; {
			p, moves := gametest.Node(t, name, "", "", ""), ""
			for ply := 0; ply < 120 && !game.Judge(p).Over(); ply++ {
				if ply%10 == 0 {
					if nodes, won := count(p, depth); !won {
						checked++
						if got := theirs(moves, depth); got != fmt.Sprint(nodes) {
							t.Errorf("%s, %s: it counts %s, and we %d", name, p.FEN(), got, nodes)
						}
					}
				}
				legal := game.Legal(p)
				a := legal[random.IntN(len(legal))]
				moves += " " + p.Describe(a).Text
				p.Do(a)
			}
		}
	}
}
