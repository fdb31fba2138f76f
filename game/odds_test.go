package game_test

import (
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
)

func TestChancesLeaveOutWhatCannotHappen(t *testing.T) {
	for _, c := range []struct {
		name, game, fen, line string
		score                 game.Score
		wins, loses           bool
	}{
		{"the start", "chess", "", "", 20, true, true},
		{"two knights", "chess", "8/8/8/4k3/8/8/3NN3/4K3 w", "", 30, false, false},
		{"a knight against a pawn", "chess", "8/p7/8/4k3/8/8/3N4/4K3 w", "", 30, false, true},
		{"a bare king", "chess", "8/8/8/4k3/8/8/4P3/4K3 b", "", -50, false, true},
		{"a line that ends with no material", "chess", "8/8/8/8/8/3k4/2P5/K7 b", "d3c2", 0, false, false},
		{"a line that repeats", "chess", "", "e2e4 g8f6 g1f3 f6g8 f3g1", 0, false, false},
		{"a mate by two knights", "chess", "7k/8/5NK1/4N3/8/8/8/8 w", "e5f7", 31999, true, false},
		{"a bare king that cannot give check", "threecheck", "8/8/8/4k3/8/8/3N4/4K3 w", "", 30, true, false},
		{"a bare king that can climb the hill", "kingofthehill", "8/8/k7/8/8/8/3N4/4K3 w", "", 30, true, true},
	} {
		rules, p, err := gametest.Setup(c.game, "", c.fen, "")
		if err != nil {
			t.Fatal(err)
		}
		line, err := game.Play(p.Clone(), c.line)
		if win, _, loss := rules.Variant.Chances(p, line, c.score); err != nil || (win > 0) != c.wins || (loss > 0) != c.loses {
			t.Errorf("%s: it wins %.3f and loses %.3f: %v", c.name, win, loss, err)
		}
	}
}
