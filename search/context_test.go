package search

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/variant"
)

var games = variant.Table()

func setUp(name, fen, turns string) (game.Node, error) {
	rules, err := games.Rules(name, "")
	if err != nil {
		return game.Node{}, err
	}
	p, err := rules.Position(fen)
	if err != nil {
		return game.Node{}, err
	}
	_, err = game.Play(p, turns)
	return rules.Variant.Node(p), err
}

func nodeAt(t *testing.T, name, fen, turns string) game.Node {
	t.Helper()
	n, err := setUp(name, fen, turns)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func smallEngine(t *testing.T) *Engine {
	e := New()
	if err := e.SetHash(2); err != nil {
		t.Fatal(err)
	}
	return e
}

// threadAt returns an engine's thread at the root of an iteration, for a search with a window of the test's choice.
func threadAt(e *Engine, n game.Node, depth int) *thread {
	e.prepare()
	e.searches++
	t := e.threads[0]
	t.begin(&job{table: &e.table, threads: e.threads}, n.Fork())
	t.depth = depth
	return t
}

func scoreOf(t *testing.T, e *Engine, n game.Node, limits Limits) game.Score {
	return e.Search(t.Context(), n, limits, nil).Lines[0].Score
}

func TestQuiescenceIsTheSameAfterAHighWindow(t *testing.T) {
	n := nodeAt(t, "chess", "r3k3/pp6/8/3q4/4P3/8/PP6/R2QK3 w", "")
	want := threadAt(smallEngine(t), n, 8).quiesce(0, 0, -infinite, infinite)
	used := threadAt(smallEngine(t), n, 8)
	used.quiesce(0, 0, 3000, 3001)
	if got := used.quiesce(0, 0, 500, 501); got != want || want < 800 {
		t.Errorf("winning the queen scores %d, and %d after a high window", want, got)
	}
}

func TestAnUpperBoundCoversTheActionsThatAlphaMadeFutile(t *testing.T) {
	thread := threadAt(smallEngine(t), nodeAt(t, "chess", "", ""), 8)
	first, _ := thread.node.Parse("e2e4")
	thread.do(0, first)
	if most, bound := thread.eval()+futilityBase, thread.search(1, game.Ply, 1500, 1501, false, game.NoAction); bound < most {
		t.Errorf("the upper bound is %d, though moves that may reach %d were not tried", bound, most)
	}
}

func TestAnEntryMustBeAsDeepAsTheExtendedSearch(t *testing.T) {
	const depth, planted = 4 * game.Ply, 7777
	for stored, trusted := range map[game.Depth]bool{depth: false, depth + game.Ply: true} {
		thread := threadAt(smallEngine(t), nodeAt(t, "chess", "", "e2e4 d7d5"), 5)
		check, _ := thread.node.Parse("f1b5")
		thread.do(0, check)
		thread.table.store(thread.frame(1).key, entry{score: planted, meta: newMeta(exactBound, false, stored)})
		if got := thread.search(1, depth, 0, 1, false, game.NoAction); (got == planted) != trusted {
			t.Errorf("with an entry of depth %d the score is %d", stored, got)
		}
	}
}

func TestAProofFindsTheMateOnTheHundredthHalfMove(t *testing.T) {
	for clock, want := range map[int]int{91: 5, 92: 0} {
		n := nodeAt(t, "chess", fmt.Sprintf("8/8/8/8/8/2k5/8/KR5R w - - %d 80", clock), "")
		if got, _ := MateIn(scoreOf(t, New(), n, Limits{Exact: true, Mate: 5})); got != want {
			t.Errorf("with a clock of %d the mate is in %d, want %d", clock, got, want)
		}
	}
}

func TestOneBoardUnderSeveralClocks(t *testing.T) {
	for _, limits := range []Limits{{Depth: 12}, {Exact: true, Mate: 3}} {
		e := smallEngine(t)
		for _, clock := range []int{96, 0, 97, 40, 96, 79, 95, 98, 0} {
			score := scoreOf(t, e, nodeAt(t, "chess", fmt.Sprintf("8/8/8/8/8/k7/3K4/7R w - - %d 80", clock), ""), limits)
			if turns, _ := MateIn(score); clock <= 95 && turns != 3 || clock > 95 && (turns != 0 || score != 0 && !limits.Exact) {
				t.Errorf("with a clock of %d and %+v the score is %d", clock, limits, score)
			}
		}
	}
}

// With b1b7 barred, the mate in two is a6a7 h8g8. After the shuffle, that brings a position back for the third time.
func TestOneBoardUnderSeveralHistories(t *testing.T) {
	plain := nodeAt(t, "chess", "7k/8/R7/8/8/8/8/KR6 w - - 6 4", "")
	repeated := nodeAt(t, "chess", "6k1/R7/8/8/8/8/8/KR6 w", "a1a2 g8h8 a2a1 h8g8 a7a6 g8h8")
	other, _ := plain.Parse("b1b7")
	for _, limits := range []Limits{{Depth: 3}, {Exact: true, Mate: 2}} {
		e := smallEngine(t)
		limits.Exclude = [][]game.Action{{other}}
		for i, n := range []game.Node{repeated, plain, repeated} {
			if got, _ := MateIn(scoreOf(t, e, n, limits)); (got == 2) != (i == 1) {
				t.Errorf("search %d with %+v finds a mate in %d", i, limits, got)
			}
		}
	}
}

func TestADrawThatRestsOnTheWayThereIsNotStored(t *testing.T) {
	thread := threadAt(smallEngine(t), nodeAt(t, "chess", "1n2k3/8/8/8/8/8/PPP5/QK6 b", ""), 8)
	for ply, text := range strings.Fields("e8e7 b1c1 b8c6 c1b1") {
		a, _ := thread.node.Parse(text)
		thread.do(ply, a)
	}
	if score := thread.search(4, 4*game.Ply, -infinite, infinite, false, game.NoAction); score != 0 {
		t.Fatalf("Black scores %d, want the repetition by c6b8", score)
	}
	if tt, _ := thread.table.probe(thread.frame(4).key); tt.settles(0) && tt.score >= 0 {
		t.Errorf("the table says that Black holds the draw, a queen down: %+v", tt)
	}
}

func TestNodesThatAssumeOtherRoundsShareNoScore(t *testing.T) {
	first := nodeAt(t, "cvindex", "", "")
	if _, err := game.Play(first, "pass pass e2e4 e7e5"); err != nil {
		t.Fatal(err)
	}
	if second := first.Fork(); contextOf(first) == contextOf(second) {
		t.Error("a node of round 1 makes no orders in round 2, but has the context of one that does")
	}
}

// scattered returns a FEN's placement with some pieces on random squares, the black king on the edge.
func scattered(random *rand.Rand, pieces string) string {
	board := []byte(emptyBoard)
	board[random.IntN(8)] = 'k'
	for _, piece := range []byte(pieces) {
		board[8+random.IntN(40)] = piece
	}
	return placementOf(board)
}

var emptyBoard = strings.Repeat("1", 64)

func placementOf(board []byte) string {
	var ranks []string
	for rank := range 8 {
		text := string(board[8*rank : 8*rank+8])
		for n := 8; n > 1; n-- {
			text = strings.ReplaceAll(text, strings.Repeat("1", n), fmt.Sprint(n))
		}
		ranks = append(ranks, text)
	}
	return strings.Join(ranks, "/")
}

// shuffled makes two random moves and their ways back, where it can, so that the position has stood twice.
func shuffled(random *rand.Rand, n game.Node) game.Node {
	p := n.Fork()
	var made []game.Action
	for i := range 4 {
		legal := game.Legal(p)
		if i >= 2 {
			legal = slices.DeleteFunc(legal, func(a game.Action) bool { return a.From() != made[i-2].To() || a.To() != made[i-2].From() })
		}
		if len(legal) == 0 {
			return n
		}
		made = append(made, legal[random.IntN(len(legal))])
		if p.Do(made[i]); game.Judge(p).Over() {
			return n
		}
	}
	return p
}

// wins is the rules and no more: whether a player can force a win before so many turns have ended.
func wins(p game.Position, player game.Color, turns int) bool {
	if o := game.Judge(p); o.Over() || turns == 0 {
		return o.WonBy(player)
	}
	mover := p.Player()
	for _, a := range game.Legal(p) {
		left := turns
		if p.Do(a); p.Player() != mover {
			left--
		}
		won := wins(p, player, left)
		if p.Undo(); won == (mover == player) {
			return won
		}
	}
	return mover != player
}

// One engine searches each board under many windows, clocks and histories, and never forgets.
func TestEveryMateHoldsWhateverTheTableHas(t *testing.T) {
	random, e, fresh := rand.New(rand.NewPCG(16, 0)), smallEngine(t), smallEngine(t)
	const longest = 4
	mates, misses := 0, 0
	for boards := 0; boards < 60; {
		name := []string{"chess", "chess", "chess", "threecheck", "marseillais"}[boards%5]
		board := scattered(random, []string{"KQ", "KRR", "KQp", "KRRn"}[random.IntN(4)])
		if n, err := setUp(name, board+" w", ""); err != nil || game.Judge(n).Over() {
			continue
		}
		boards++
		e.Clear()
		for range 8 {
			n := nodeAt(t, name, fmt.Sprintf("%s w - - %d 90", board, []int{0, 0, 75, 88 + random.IntN(8), 92 + random.IntN(8)}[random.IntN(5)]), "")
			if name != "marseillais" && random.IntN(2) == 0 {
				n = shuffled(random, n)
			}
			alpha := []game.Score{-900, 0, 900, 3000, mate - 8}[random.IntN(5)]
			threadAt(e, n, 5).search(0, 5*game.Ply, alpha, alpha+1, false, game.NoAction)

			best := e.Search(t.Context(), n, Limits{Nodes: 5000}, nil).Lines[0]
			if turns, _ := MateIn(best.Score); turns > 0 && turns <= longest {
				mates++
				fresh.Clear()
				if got, _ := MateIn(scoreOf(t, fresh, n, Limits{Exact: true, Mate: turns, Only: [][]game.Action{best.Turn}})); got <= 0 {
					t.Errorf("%s, %s: %s is no mate in %d", name, n.FEN(), game.Format(n, best.Actions), turns)
				}
			}
			if name == "marseillais" {
				continue
			}
			got, _ := MateIn(scoreOf(t, e, n, Limits{Exact: true, Mate: 2}))
			if want := wins(n, n.Player(), 3); want != (got > 0) {
				t.Errorf("%s, %s: a proof finds a mate in %d, but a mate in 2 is %t", name, n.FEN(), got, want)
			} else if !want {
				misses++
			}
		}
	}
	if mates < 100 || misses < 100 {
		t.Errorf("only %d mates and %d positions without one were checked", mates, misses)
	}
}
