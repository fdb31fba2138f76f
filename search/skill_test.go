package search_test

import (
	"slices"
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/search"
	"careen/variant"
)

func atLevel(t *testing.T, level int, seed uint64) *search.Engine {
	e := search.New()
	if err := e.SetHash(1); err != nil {
		t.Fatal(err)
	}
	if err := e.SetSkill(level, seed); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestABeginnerPlaysWholeLegalTurnsInEveryGame(t *testing.T) {
	for _, name := range variant.Table().Names() {
		e, n := atLevel(t, 0, 1), gametest.Node(t, name, "", "", "")
		for turn := 0; turn < 60 && !game.Judge(n).Over(); turn++ {
			player := n.Player()
			for _, a := range e.Search(t.Context(), n, search.Limits{}, nil).Lines[0].Turn {
				if !slices.Contains(game.Legal(n), a) {
					t.Fatalf("%s, %s: an illegal action", name, n.FEN())
				}
				n.Do(a)
			}
			if n.Player() == player && !game.Judge(n).Over() {
				t.Fatalf("%s, %s: the turn is unfinished", name, n.FEN())
			}
		}
	}
}

func TestLongMovesAreOverlookedMost(t *testing.T) {
	takes := func(level int, fen string) (count int) {
		n, e := gametest.Node(t, "chess", "", fen, ""), atLevel(t, level, 0)
		for seed := range uint64(100) {
			e.Clear()
			if e.SetSkill(level, seed) == nil && e.Search(t.Context(), n, search.Limits{Depth: 2}, nil).Lines[0].Turn[0].Victim() == game.Knight {
				count++
			}
		}
		return count
	}
	const near = "6k1/5ppp/8/8/8/2n5/1B3PPP/6K1 w"
	const distant = "1k6/ppp3n1/8/8/8/8/5PPP/B5K1 w"
	if short, long, expert := takes(0, near), takes(0, distant), takes(16, distant); short <= 60 || long >= short-25 || expert <= 90 {
		t.Errorf("of 100 free knights a beginner takes %d nearby and %d far off, and an expert %d", short, long, expert)
	}
}

func TestSkillIsInRange(t *testing.T) {
	if search.New().SetSkill(-1, 0) == nil || search.New().SetSkill(search.MaxSkill+1, 0) == nil {
		t.Error("a level out of range was taken")
	}
}

func TestABeginnerRetakesThePieceThatHasJustMoved(t *testing.T) {
	for name, turns := range map[string]string{"chess": "d1d8", "marseillais": "a2a3 a7a6,a6a5 d1d8,b2b3"} {
		n, e := gametest.Node(t, name, "", "3q4/pp4pk/7p/8/7b/8/PP3PPP/3Q2K1 w", turns), atLevel(t, 0, 0)
		for seed := range uint64(100) {
			e.Clear()
			if err := e.SetSkill(0, seed); err != nil {
				t.Fatal(err)
			}
			turn := e.Search(t.Context(), n, search.Limits{}, nil).Lines[0].Turn
			if !slices.ContainsFunc(turn, func(a game.Action) bool { return a.Victim() == game.Queen }) {
				t.Errorf("%s, seed %d: it plays %s", name, seed, game.Format(n, turn))
			}
		}
	}
}
