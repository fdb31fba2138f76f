package eval_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/search"
)

func TestFallingOffPreferences(t *testing.T) {
	const (
		alone = "7k/8/8/8/3R4/8/8/7K w - - 0 1 "
		// The bishop reaches the f-file on f4, and the b-file on b2.
		helped = "7k/8/8/8/3R4/8/8/2B4K w - - 0 1 "
	)
	for _, c := range []struct{ name, better, worse string }{
		{"a standing piece", helped, helped + "careening=d4:e"},
		{"a longer way to the edge", alone + "careening=d4:n", alone + "careening=d4:s"},
		{"a piece that can be stopped, over one that falls later", helped + "careening=d4:sw", helped + "careening=d4:n"},
		{"a stop that the enemy does not attack", "r6k/8/8/8/3R4/8/8/2B4K w - - 0 1 careening=d4:sw", "1r5k/8/8/8/3R4/8/8/2B4K w - - 0 1 careening=d4:sw"},
		{"rescues that fall in different turns", "7k/8/8/8/8/8/1R1N4/2B4K w - - 0 1 careening=b2:s,d2:ne", "7k/8/8/8/8/8/1R1N4/2B4K w - - 0 1 careening=b2:s,d2:s"},
		{"a pawn that can be stopped as a queen", "7k/1P6/8/8/8/8/8/R6K w - - 0 1 careening=b7:nw", "7k/1P6/8/8/8/8/8/R6K w"},
		{"a king off the rim", "8/8/5k2/8/8/8/1K6/8 w", "8/8/5k2/8/8/8/K7/8 w"},
		{"pieces apart", "7k/8/8/8/3NN3/8/8/7K w", "7k/8/8/8/3N4/8/8/7K w - - 0 1 under=d4:N:-"},
		{"a crowd that is not attacked", "2r4k/8/8/8/3N4/8/8/7K w - - 0 1 under=d4:N:-", "3r3k/8/8/8/3N4/8/8/7K w - - 0 1 under=d4:N:-"},
	} {
		t.Run(c.name, func(t *testing.T) {
			better, worse := gametest.Node(t, "fallingoff", "", c.better, "").Eval(), gametest.Node(t, "fallingoff", "", c.worse, "").Eval()
			if better <= worse {
				t.Errorf("%d is not above %d", better, worse)
			}
		})
	}
}

// One move deep, all that tells these turns from the others lies in quiescence and the evaluation.
func TestFallingOffAtTheHorizon(t *testing.T) {
	for _, c := range []struct{ name, fen, want string }{
		{"a push that nothing can stop", "8/8/8/8/8/4k3/1q6/1R5K w - - 0 1", "b1b2,push:(s[ew]?|n?w)"},
		{"a rescue on the rim", "7k/8/8/8/8/8/8/Q2R3K w - - 0 1 careening=a1:w", "d1a1"},
		{"no rescue that makes a crowd for the enemy to push off", "r6k/8/8/8/8/7p/8/N2Q3K w - - 0 1 careening=a1:w", "d1[b-h].*|d1a4"},
		{"the king before a free queen", "k6r/8/8/8/8/8/8/q1R4K w - - 0 1", "h1g[12]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			n := gametest.Node(t, "fallingoff", "", c.fen, "")
			best := search.New().Search(t.Context(), n, search.Limits{Depth: 1}, nil).Lines[0]
			if got := game.Format(n, best.Turn); !regexp.MustCompile("^(" + c.want + ")$").MatchString(got) {
				t.Errorf("the turn is %s, want %s", got, c.want)
			}
		})
	}
}

// A move onto eight victims can be finished in 8^8 ways.
func TestFallingOffPushesACrowdInTime(t *testing.T) {
	const fen = "6k1/8/8/3q4/8/8/8/K2R4 w - - 0 1 under=d5:r:-,d5:r:-,d5:b:-,d5:b:-,d5:n:-,d5:n:-,d5:p:-"
	// These are the nodes of a few milliseconds. Counting them keeps the first check free of the machine's load.
	for _, limits := range []search.Limits{{Nodes: 5000}, {Clock: &search.Clock{Left: 50 * time.Millisecond}}} {
		n := gametest.Node(t, "fallingoff", "", fen, "")
		best := search.New().Search(t.Context(), n, limits, nil).Lines[0]
		if err := gametest.CheckLine(n, best); err != nil {
			t.Error(err)
		}
		if turn := game.Format(n, best.Turn); limits.Nodes > 0 && (best.Depth < 2 || strings.Count(turn, "push") != 8) {
			t.Errorf("the turn is %s at depth %d, want eight pushes and a depth of 2 or more", turn, best.Depth)
		}
	}
}
