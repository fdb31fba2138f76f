package search_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/search"
	"careen/variant"
)

// fourMoves gives each side four moves a turn with a full army.
const fourMoves = "one=99 two=99 three=99"

func run(t *testing.T, n game.Node, limits search.Limits) search.Result {
	t.Helper()
	result := search.New().Search(t.Context(), n, limits, nil)
	for _, line := range result.Lines {
		if err := gametest.CheckLine(n, line); err != nil {
			t.Fatal(err)
		}
	}
	return result
}

func turns(t *testing.T, p game.Position, texts ...string) (all [][]game.Action) {
	t.Helper()
	for _, text := range texts {
		actions, err := game.PlayTurn(p.Clone(), text)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, actions)
	}
	return all
}

func TestFindsTheTurn(t *testing.T) {
	for _, c := range []struct {
		name, game, fen, want string
		mate                  int
	}{
		{"a fork", "chess", "q3k3/8/8/3N4/8/8/7P/4K3 w", "d5c7", 0},
		{"a smothered mate", "chess", "4r2k/6pp/7N/3Q4/8/8/8/K7 w", "d5g8", 2},
		{"being mated", "chess", "7k/R7/1R6/8/8/8/8/K7 b", "h8g8", -1},
		{"a mate on the hundredth turn", "chess", "7k/R7/1R6/8/8/8/8/K7 w - - 99 80", "b6b8", 1},
		{"a knight promotion", "chess", "8/2q1P1k1/8/8/8/8/P7/K7 w", "e7e8n", 0},
		{"a breakthrough", "republics", "8/ppp5/8/PPP5/8/8/8/8 w", "b5b6", 5},
		{"a mate from which no walk escapes", "greasedpig", "k7/8/1K6/8/8/8/8/1Q5R w", "", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			n := gametest.Node(t, c.game, "", c.fen, "")
			best := run(t, n, search.Limits{Depth: 14}).Lines[0]
			mate, _ := search.MateIn(best.Score)
			if got := game.Format(n, best.Turn); c.want != "" && got != c.want || mate != c.mate {
				t.Errorf("got %s with mate in %d, want %s and %d", got, mate, c.want, c.mate)
			}
		})
	}
}

func TestAShallowSearchSeesAQuietMate(t *testing.T) {
	n := gametest.Node(t, "chess", "", "7k/8/6K1/8/8/8/8/R7 b", "")
	if mate, _ := search.MateIn(run(t, n, search.Limits{Depth: 2}).Lines[0].Score); mate != -1 {
		t.Errorf("the mate is in %d, want -1", mate)
	}
}

func TestALoserRepeats(t *testing.T) {
	n := gametest.Node(t, "chess", "", "1n2k3/8/8/8/8/8/PPP5/QK6 w", "b1c1 b8c6 c1b1 c6b8 b1c1 b8c6 c1b1")
	if best := run(t, n, search.Limits{Depth: 6}).Lines[0]; game.Format(n, best.Turn) != "c6b8" || best.Score != 0 {
		t.Errorf("got %s with %d, want the draw by c6b8", game.Format(n, best.Turn), best.Score)
	}
}

func TestAFinishedGameHasNoLine(t *testing.T) {
	for _, n := range []game.Node{
		gametest.Node(t, "chess", "", "", "f2f3 e7e5 g2g4 d8h4"),
		gametest.Node(t, "republics", "", "8/P7/8/8/8/8/7p/8 w", "a7a8"),
	} {
		if lines := run(t, n, search.Limits{Depth: 3}).Lines; len(lines) != 0 {
			t.Errorf("%s has the lines %v", n.FEN(), lines)
		}
	}
}

func TestLinesLeadToDifferentPositions(t *testing.T) {
	for _, c := range []struct {
		game, rules, fen string
		want             int
	}{{"chess", "", "", 5}, {"greasedpig", "one=41", "", 5}, {"chess", "", "k7/8/8/8/8/8/7P/7K b", 3}} {
		n := gametest.Node(t, c.game, c.rules, c.fen, "")
		lines, ends := run(t, n, search.Limits{Depth: 5, Lines: 5}).Lines, map[uint64]bool{}
		for _, line := range lines {
			p := n.Clone()
			for _, a := range line.Turn {
				p.Do(a)
			}
			ends[p.Key()] = true
		}
		falling := slices.IsSortedFunc(lines, func(a, b search.Line) int { return int(b.Score - a.Score) })
		if len(lines) != c.want || len(ends) != c.want || !falling {
			t.Errorf("%s: %d lines to %d positions, sorted %t; want %d", n.FEN(), len(lines), len(ends), falling, c.want)
		}
	}
}

func TestOnlyAndExclude(t *testing.T) {
	n := gametest.Node(t, "greasedpig", "one=41", "", "")
	for _, nodes := range []uint64{1, 20000} {
		only := turns(t, n, "a2a3,h2h3", "g1h3,")
		for _, line := range run(t, n, search.Limits{Nodes: nodes, Lines: 3, Only: only, Exclude: turns(t, n, "g1h3,e2e4")}).Lines {
			if got := game.Format(n, line.Turn); got != "a2a3,h2h3" && !strings.HasPrefix(got, "g1h3") || got == "g1h3,e2e4" {
				t.Errorf("%s is not allowed", got)
			}
		}
		if lines := run(t, n, search.Limits{Nodes: nodes, Only: only, Exclude: only}).Lines; len(lines) != 0 {
			t.Errorf("no turn is allowed, but there is %s", game.Format(n, lines[0].Turn))
		}
	}
}

func TestTheRestOfATurn(t *testing.T) {
	n := gametest.Node(t, "greasedpig", fourMoves, "", "e2e4,d2d4,")
	if turn := run(t, n, search.Limits{Depth: 4}).Lines[0].Turn; len(turn) > 2 {
		t.Errorf("%s is more than the two moves left", game.Format(n, turn))
	}
}

func TestNodesAreExactAndRepeat(t *testing.T) {
	n := gametest.Node(t, "chess", "", "", "e2e4 c7c5")
	engine := search.New()
	first := engine.Search(t.Context(), n, search.Limits{Nodes: 30000}, nil)
	engine.Clear()
	second := engine.Search(t.Context(), n, search.Limits{Nodes: 30000}, nil)
	for nodes := uint64(1); nodes < 3000; nodes += 37 {
		if got := engine.Search(t.Context(), n, search.Limits{Nodes: nodes}, nil).Nodes; got != nodes {
			t.Errorf("a search of %d nodes made %d", nodes, got)
		}
	}
	if first.Nodes != 30000 || second.Nodes != 30000 || !slices.Equal(first.Lines[0].Actions, second.Lines[0].Actions) {
		t.Errorf("two searches of 30000 nodes gave %+v and %+v", first, second)
	}
}

func TestASearchThatIsStoppedAtOnceHasATurn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	n := gametest.Node(t, "greasedpig", fourMoves, "", "")
	result := search.New().Search(ctx, n, search.Limits{}, nil)
	if err := gametest.CheckLine(n, result.Lines[0]); err != nil || result.Nodes != 0 {
		t.Errorf("after %d nodes: %v", result.Nodes, err)
	}
}

func TestFourMovesWithFiftyMillisecondsLeft(t *testing.T) {
	const left = 50 * time.Millisecond
	for _, n := range []game.Node{
		gametest.Node(t, "greasedpig", "", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w", ""),
		gametest.Node(t, "greasedpig", fourMoves, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", ""),
	} {
		// A busy machine can hold up any one try, but not the search's own deadline in all of them.
		fastest := time.Hour
		for try := 0; try < 5 && fastest >= left; try++ {
			fastest = min(fastest, run(t, n, search.Limits{Clock: &search.Clock{Left: left}, Overhead: 10 * time.Millisecond}).Elapsed)
		}
		if fastest >= left {
			t.Errorf("%s took %v", n.FEN(), fastest)
		}
	}
}

func TestPonderingHoldsTheClock(t *testing.T) {
	hit, start := make(chan struct{}), time.Now()
	const pondering = 100 * time.Millisecond
	time.AfterFunc(pondering, func() { close(hit) })
	run(t, gametest.Node(t, "chess", "", "", ""), search.Limits{MoveTime: time.Millisecond, PonderHit: hit})
	if elapsed := time.Since(start); elapsed < pondering {
		t.Errorf("the search ended after %v, before the hit", elapsed)
	}
}

func TestThreads(t *testing.T) {
	engine := search.New()
	if err := engine.SetThreads(4); err != nil {
		t.Fatal(err)
	}
	n := gametest.Node(t, "chess", "", "4r2k/6pp/7N/3Q4/8/8/8/K7 w", "")
	best := engine.Search(t.Context(), n, search.Limits{Depth: 12}, nil).Lines[0]
	if mate, _ := search.MateIn(best.Score); mate != 2 || gametest.CheckLine(n, best) != nil {
		t.Errorf("got %s with %d, want a mate in 2", game.Format(n, best.Actions), best.Score)
	}
}

func TestAProofFindsNoWinWhereThereIsNone(t *testing.T) {
	n := gametest.Node(t, "chess", "", "4r2k/6pp/7N/3Q4/8/8/8/K7 w", "")
	for limit, want := range map[int]int{1: 0, 2: 2, 4: 2} {
		if got, _ := search.MateIn(run(t, n, search.Limits{Exact: true, Mate: limit}).Lines[0].Score); got != want {
			t.Errorf("within %d turns there is a mate in %d, want %d", limit, got, want)
		}
	}
}

func TestSettingsOutOfRange(t *testing.T) {
	engine := search.New()
	for want, err := range map[string]error{"0 MB": engine.SetHash(0), "257 threads": engine.SetThreads(257)} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error %v does not name %s", err, want)
		}
	}
}

func TestDepthOneAnswersAtOnceWhereAllCanTakeAll(t *testing.T) {
	nodes := []game.Node{gametest.Node(t, "greasedpig", "one=99 two=98 three=97", "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w", "")}
	for _, name := range variant.Table().Names() {
		for _, fen := range []string{"qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w", "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w"} {
			if rules, p, err := gametest.Setup(name, "", fen, ""); err == nil && !game.Judge(p).Over() {
				nodes = append(nodes, rules.Variant.Node(p))
			}
		}
	}
	for _, n := range nodes {
		const most = 200_000
		if result := run(t, n, search.Limits{Depth: 1, Nodes: most}); result.Nodes == most {
			t.Errorf("%s is not done after %d nodes", n.FEN(), most)
		}
	}
	if len(nodes) < 20 {
		t.Errorf("only %d positions were searched", len(nodes))
	}
}
