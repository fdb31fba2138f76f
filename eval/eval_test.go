package eval_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"careen/eval"
	"careen/game"
	"careen/internal/testing/gametest"
	"careen/search"
	"careen/variant"
)

func ExampleMaterial() {
	rules, _ := variant.Table()[0].Rules("")
	position, _ := rules.Position("4k3/p7/8/8/8/8/8/R3K3 b")
	fmt.Println(eval.Material(position).Eval())
	// Output: -400
}

func written(t *testing.T, name, fen string) game.Node {
	rules, p, err := gametest.Setup(name, "", fen, "")
	if err != nil {
		t.Fatal(err)
	}
	e, err := rules.Variant.Evaluation(eval.Written)
	if err != nil {
		t.Fatal(err)
	}
	return e.Node(p)
}

func TestPreferences(t *testing.T) {
	for _, c := range []struct{ name, game, better, worse string }{
		{"a passed pawn", "chess", "4k3/p7/8/4P3/8/8/8/4K3 w", "4k3/3p4/8/4P3/8/8/8/4K3 w"},
		{"a free bishop", "chess", "4k3/pp6/8/8/8/2P5/1P6/2B1K3 w", "4k3/pp6/8/8/8/8/1P1P4/2B1K3 w"},
		{"a sheltered king", "chess", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 w", "r2q1rk1/ppp2ppp/8/8/6PP/5P2/PPP5/R2Q1RK1 w"},
		{"a pawn that can win, over a knight that cannot", "chess", "4k3/8/8/8/8/8/4P3/4K3 w", "4k3/8/8/8/8/8/4N3/4K3 w"},
		{"the tempo in a race", "republics", "8/8/P7/8/8/7p/8/8 w", "8/8/8/P7/8/7p/8/8 w"},
		{"a pawn out of the knight's reach", "republics", "8/7p/P7/8/8/8/8/7n w", "8/7p/P7/8/8/2n5/8/8 w"},
		{"a defended last pawn", "republics", "r7/6pp/8/8/8/2N5/4P3/8 w", "r7/6pp/8/8/8/5N2/4P3/8 w"},
		{"royals behind their pawns", "monarchies", "rnbqkbnr/pppppppp/8/8/8/8/2PPPP2/RNBQKBNR w", "rnbqkbnr/pppppppp/8/8/8/8/PP4PP/RNBQKBNR w"},
		{"a second move, over a pawn", "greasedpig", "rq2k2r/pppppppp/8/8/8/8/P7/RQ2K2R w", "rq2k2r/pppppppp/8/8/8/8/PP6/RQ2K2R w"},
	} {
		t.Run(c.name, func(t *testing.T) {
			better, worse := written(t, c.game, c.better).Eval(), written(t, c.game, c.worse).Eval()
			if better <= worse {
				t.Errorf("%d is not above %d", better, worse)
			}
		})
	}
}

// Black has exactly 21 points, so to take the free pawn on h7 is to give Black a second move.
func TestGreasedPigLeavesAPoisonedPawn(t *testing.T) {
	const fen = "rq2k1r1/p6p/8/8/8/3B4/PPP3PP/RQ3R1K w"
	for name, want := range map[string]bool{"chess": true, "greasedpig": false} {
		n := gametest.Node(t, name, "", fen, "")
		if name == "chess" { // The control is the terms on which Greased Pig builds. A network cares little for a pawn, this far ahead.
			n = written(t, name, fen)
		}
		a, err := n.Parse("d3h7")
		if err != nil {
			t.Fatal(err)
		}
		best := search.New().Search(t.Context(), n, search.Limits{Depth: 1, Lines: 3}, nil).Lines
		if got := slices.ContainsFunc(best, func(l search.Line) bool { return l.Turn[0] == a }); got != want {
			t.Errorf("in %s, d3h7 is among the best moves: %t", name, got)
		}
	}
}

// mirror swaps the colours of a FEN.
func mirror(fen string) string {
	fields := strings.Fields(fen)
	ranks := strings.Split(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			r ^= 'a' - 'A'
		}
		return r
	}, fields[0]), "/")
	slices.Reverse(ranks)
	return strings.Join(ranks, "/") + map[string]string{"w": " b", "b": " w"}[fields[1]] + " - - " + fields[4]
}

func TestColoursAreAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range []string{"chess", "republics", "monarchies", "greasedpig"} {
		for range 20 {
			n := gametest.Node(t, name, "", "", "")
			for i := 0; i < 200 && !game.Judge(n).Over(); i++ {
				if !n.MidTurn() {
					fen := n.FEN()
					for _, both := range [][2]game.Node{{n, gametest.Node(t, name, "", mirror(fen), "")}, {written(t, name, fen), written(t, name, mirror(fen))}} {
						if both[0].Eval() != both[1].Eval() {
							t.Fatalf("%s, %s: %d, and %d with the colours swapped", name, fen, both[0].Eval(), both[1].Eval())
						}
					}
				}
				legal := game.Legal(n)
				n.Do(legal[random.IntN(len(legal))])
			}
		}
	}
}

func TestExchanges(t *testing.T) {
	for _, c := range []struct {
		name, game, fen, move string
		want                  game.Score
	}{
		{"a free pawn", "chess", "k7/8/8/3p4/8/8/8/K2R4 w", "d1d5", 100},
		{"a guarded pawn", "chess", "k7/8/4p3/3p4/8/8/8/K2R4 w", "d1d5", -400},
		{"a rook behind a rook", "chess", "k2r4/8/8/3p4/8/8/3R4/K2R4 w", "d2d5", 100},
		{"the king may not take back", "chess", "8/8/4k3/3p4/8/8/3R4/K2R4 w", "d2d5", 100},
		{"a quiet move into an attack", "chess", "k7/8/4p3/8/8/2N5/8/K7 w", "c3d5", -325},
		{"royals guard nothing", "monarchies", "3qk3/3p4/8/8/8/8/3R4/3QK3 w", "d2d7", 130},
	} {
		n := gametest.Node(t, c.game, "", c.fen, "")
		a, err := n.Parse(c.move)
		if err != nil || !n.SEE(a, c.want) || n.SEE(a, c.want+1) {
			t.Errorf("%s: %s does not gain exactly %d: %v", c.name, c.move, c.want, err)
		}
	}
}

func ExampleFamily_Written() {
	weights := `{"format": "careen weights", "version": 1, "terms": {"Tempo": [25]}}`
	evaluation, _ := eval.Chess().Written([]byte(weights))
	rules, _ := variant.Table()[0].Rules("")
	start, _ := rules.Position("")
	fmt.Println(evaluation.Node(start).Eval())
	// Output: 25
}
