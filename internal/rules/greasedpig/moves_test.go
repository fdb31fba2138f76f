package greasedpig

import (
	"math/rand/v2"
	"testing"
	"time"

	"careen/game"
	"careen/movegen"
)

func fourMoves(t *testing.T, fen string) *Position {
	rules, _ := (&game.Variant{Params: Params()}).Rules("one=999 two=999 three=999")
	p, err := Read(rules, fen)
	if err != nil {
		t.Fatal(err)
	}
	return p.(*Position)
}

// canFinishSlowly tries every way to go on.
func canFinishSlowly(s state) bool {
	var list game.List
	if s.left <= 0 {
		return false
	}
	if s.safeMoves(&list, movegen.Everything()); len(list) > 0 || s.left == 1 {
		return len(list) > 0
	}
	s.riskyMoves(&list, movegen.Everything())
	for _, e := range list {
		after := s
		if after.move(e.Action); canFinishSlowly(after) {
			return true
		}
	}
	return false
}

func TestTheLookAheadMissesNoWayOut(t *testing.T) {
	random, answers := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for range 60 {
		p := fourMoves(t, "rnbqkbnr/p1p1p1p1/1q1q1r1b/1p1p1p1p/P1P1P1P1/B1R1Q1Q1/1P1P1P1P/RNBQKBNR w KQkq")
		for legal := game.Legal(p); len(legal) > 0 && p.Played() < 120; legal = game.Legal(p) {
			var risky game.List
			p.riskyMoves(&risky, movegen.Everything())
			for _, e := range risky {
				s := p.state
				s.move(e.Action)
				want := canFinishSlowly(s)
				if answers[want]++; p.canFinish(&s) != want {
					t.Fatalf("%s: after %s the turn can be finished: %t", p.FEN(), p.Describe(e.Action).Text, want)
				}
			}
			p.Do(legal[random.IntN(len(legal))])
		}
	}
	if answers[true] < 1000 || answers[false] < 1000 {
		t.Errorf("the answers are %v", answers)
	}
}

// With every move tried in every order, this took seconds.
func TestAMateAmongManyQueensIsSeenAtOnce(t *testing.T) {
	p, fastest := fourMoves(t, "1Q2Q3/6Q1/2Q5/Q4Q1Q/3Q4/1Q2pppp/4pnrp/4bkbK w"), time.Hour
	for range 5 {
		start := time.Now()
		if legal := game.Legal(p); len(legal) != 0 {
			t.Fatalf("there are %d actions", len(legal))
		}
		fastest = min(fastest, time.Since(start))
	}
	if fastest > 20*time.Millisecond {
		t.Errorf("it takes %v", fastest)
	}
	t.Log(fastest)
}
