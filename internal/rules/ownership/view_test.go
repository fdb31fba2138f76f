package ownership_test

import (
	"fmt"
	"slices"
	"testing"

	"careen/game"
	"careen/internal/testing/gametest"
)

func TestViewShowsWhoOwnsWhat(t *testing.T) {
	for _, c := range []struct{ game, turns, square, figure, ledger string }{
		{"takingturns", "", "a8", "White []", "[]"},
		{"takingturns", "e2e4 e7e5", "a1", "Black []", "[]"},
		{"portfolio", "", "b8", "Neutral [home Black]", "[Cash: 120.00 120.00 Shares: - -]"},
		{
			"portfolio", "buy:b8:2,e2e4 buy:b8:1,", "b8", "White [White 2 of 4 Black 1 of 4 home Black]",
			"[Cash: 100.00 110.00 Shares: [b8 2 of 4] [b8 1 of 4]]",
		},
		{"jobs", "bid:b1:5", "b1", "Neutral [White bids 5 home White]", "[Cash: 120.00 120.00 Commitments: 5.00 0.00 Staff: - - Bids: [b1 5] -]"},
		{"jobs", "bid:b1:5 pass", "b1", "White [salary 5.00]", "[Cash: 115.00 120.00 Commitments: 5.00 0.00 Staff: [b1 5.00] - Bids: - -]"},
		{
			"jobs", "bid:b8:5 pass a2a3 a7a6 fire:b8", "b8", "White [salary 5.00 fired home Black]",
			"[Cash: 125.00 130.00 Commitments: 0.00 0.00 Staff: [b8 5.00 fired] - Bids: - -]",
		},
	} {
		view := gametest.Node(t, c.game, "", "", c.turns).View()
		f := view.Figures[slices.IndexFunc(view.Figures, func(f game.Figure) bool { return f.Square.String() == c.square })]
		if figure, ledger := fmt.Sprint(f.Color, " ", f.Badges), fmt.Sprint(view.Ledger); figure != c.figure || ledger != c.ledger {
			t.Errorf("%s after %q: %s is %s and the ledger %s, want %s and %s", c.game, c.turns, c.square, figure, ledger, c.figure, c.ledger)
		}
	}
}
