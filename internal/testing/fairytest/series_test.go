package fairytest

import (
	"math/rand/v2"
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
	"careen/search"
)

func TestSearchFindsALongMatingSeries(t *testing.T) {
	rules, _ := asFile(t, "progressive").Rules("")
	p, err := rules.Position("6k1/5ppp/8/8/8/8/1P6/7K w - - 0 3") // Only the pawn's five moves mate.
	if err != nil {
		t.Fatal(err)
	}
	if !mates(t, rules.Variant.Node(p), 50_000) {
		t.Error("it finds no mate")
	}
}

func bestTurn(t *testing.T, n game.Node, nodes uint64) []game.Action {
	return search.New().Search(t.Context(), n.Fork(), search.Limits{Nodes: nodes}, nil).Lines[0].Turn
}

func mates(t *testing.T, n game.Node, nodes uint64) bool {
	player, turn := n.Player(), bestTurn(t, n, nodes)
	game.Do(n, turn)
	defer game.TakeBack(n, len(turn))
	return game.Judge(n).WonBy(player)
}

// hasMatingSeries tries every way to end the turn, and each position on the way once.
func hasMatingSeries(p game.Position, list *game.List, seen map[uint64]bool) bool {
	player, start := p.Player(), len(*list)
	p.Actions(list)
	found := false
	for i, end := start, len(*list); i < end && !found; i++ {
		if p.Do((*list)[i].Action); p.Player() != player {
			found = p.InCheck() && game.Judge(p).WonBy(player)
		} else if !seen[p.Key()] {
			seen[p.Key()] = true
			found = hasMatingSeries(p, list, seen)
		}
		p.Undo()
	}
	*list = (*list)[:start]
	return found
}

func TestMatingSeriesOfSelfPlay(t *testing.T) {
	const second = 800_000 // nodes
	if !need.Thorough() {
		t.Skip("it takes minutes")
	}
	rules, _ := asFile(t, "progressive").Rules("")
	var known, solved int
	for seed := uint64(0); known < 100; seed++ {
		p, _ := rules.Position("")
		n, random := rules.Variant.Node(p), rand.New(rand.NewPCG(seed, 20))
		for turn := 1; turn <= 7 && !game.Judge(p).Over(); turn++ {
			if turn >= 5 {
				if found := mates(t, n, second); found || hasMatingSeries(p, &game.List{}, map[uint64]bool{}) {
					known, solved = known+1, solved+game.Truth(found)
					t.Logf("%d of %d, after %s", solved, known, p.FEN())
					break
				}
			}
			if turn > 2 {
				game.Do(p, bestTurn(t, n, 30_000))
			}
			for range turn * game.Truth(turn <= 2) {
				legal := game.Legal(p)
				p.Do(legal[random.IntN(len(legal))])
			}
		}
	}
	if solved < 95 {
		t.Errorf("only %d of %d are solved", solved, known)
	}
}

func TestMoreMovesMakeUpForASmallerArmy(t *testing.T) {
	rules, _ := asFile(t, "monster").Rules("")
	p, _ := rules.Position("")
	if score := rules.Variant.Uncorrected.Node(p).Eval(); max(score, -score) > 500 {
		t.Errorf("the start scores %d", score)
	}
}

func longTurnAt(t *testing.T, name, fen string) game.Node {
	rules := need.Must(asFile(t, name).Rules(""))
	return rules.Variant.Node(need.Must(rules.Position(fen)))
}

func searchLongTurn(t *testing.T, n game.Node, limits search.Limits) []search.Line {
	t.Helper()
	lines := search.New().Search(t.Context(), n, limits, nil).Lines
	for _, line := range lines {
		if err := gametest.CheckLine(n, line); err != nil {
			t.Fatal(err)
		}
	}
	return lines
}

func TestALongTurnIsHeldAgainstTheWholeAnswer(t *testing.T) {
	for name, fen := range map[string]string{
		"a pawn that would run and mate": "6k1/5ppp/8/8/8/8/1P6/7K b - - 0 2",
		"a scholar's mate in five moves": "rnbqkbnr/pppp1ppp/8/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR b KQkq - 0 2",
	} {
		t.Run(name, func(t *testing.T) {
			n := longTurnAt(t, "progressive", fen)
			turn := searchLongTurn(t, n, search.Limits{Nodes: 300_000})[0].Turn
			text := game.Format(n, turn)
			if game.Do(n, turn); !game.Judge(n).Over() && hasMatingSeries(n, &game.List{}, map[uint64]bool{}) {
				t.Errorf("%s allows a mate", text)
			}
		})
	}
}

func TestALongTurnPromotesAndTakes(t *testing.T) {
	n := longTurnAt(t, "scottish", "r7/8/8/7k/2P5/8/8/6K1 w - - 0 3")
	turn := searchLongTurn(t, n, search.Limits{Nodes: 50_000})[0].Turn
	if len(turn) != 5 || turn[3].Promotion() == game.NoRole || turn[4].Victim() != game.Rook {
		t.Errorf("got %s, want the pawn to be promoted and take the rook", game.Format(n, turn))
	}
}

func TestLongTurnsKeepToTheLimits(t *testing.T) {
	n := longTurnAt(t, "progressive", "4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 3")
	lines := searchLongTurn(t, n, search.Limits{Depth: 4, Lines: 3})
	keys := map[uint64]bool{}
	for _, line := range lines {
		after := n.Clone()
		game.Do(after, line.Turn)
		keys[after.Key()] = true
	}
	if len(keys) != 3 {
		t.Errorf("three lines lead to %d positions", len(keys))
	}
	first := [][]game.Action{{need.Must(n.Parse("e1d1"))}}
	if turn := searchLongTurn(t, n, search.Limits{Depth: 4, Only: first})[0].Turn; turn[0] != first[0][0] {
		t.Errorf("got %s, though only e1d1 may begin", game.Format(n, turn))
	}
	first[0] = lines[0].Turn[:1]
	if turn := searchLongTurn(t, n, search.Limits{Depth: 4, Exclude: first})[0].Turn; turn[0] == first[0][0] {
		t.Errorf("got %s, though its first move is barred", game.Format(n, turn))
	}
	for nodes := uint64(1); nodes < 20_000; nodes *= 3 {
		if len(searchLongTurn(t, n, search.Limits{Nodes: nodes})) != 1 {
			t.Errorf("%d nodes find no turn", nodes)
		}
	}
	game.Do(n, lines[0].Turn[:4])
	if turn := searchLongTurn(t, n, search.Limits{Depth: 4})[0].Turn; len(turn) != 1 {
		t.Errorf("got %s for the last move of a turn", game.Format(n, turn))
	}
}

func TestALongTurnMayEndInStalemate(t *testing.T) {
	n := longTurnAt(t, "progressive", "k7/2Q5/8/7p/8/7P/8/K7 b - - 0 2")
	if best := searchLongTurn(t, n, search.Limits{Depth: 3})[0]; game.Format(n, best.Turn) != "h5h4" || best.Score != 0 {
		t.Errorf("got %s with %d, want the draw by h5h4", game.Format(n, best.Turn), best.Score)
	}
}

func TestTheLongestTurnIsSearched(t *testing.T) {
	n := longTurnAt(t, "progressive", "r3k3/p7/8/8/8/8/7P/K7 w - - 0 60")
	if best := searchLongTurn(t, n, search.Limits{Depth: 15})[0]; best.Depth == 0 || best.Score < 0 {
		t.Errorf("a turn of %d moves scores %d at depth %d", len(best.Turn), best.Score, best.Depth)
	}
}
