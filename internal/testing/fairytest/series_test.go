package fairytest

import (
	"math/rand/v2"
	"testing"

	"careen/game"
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
