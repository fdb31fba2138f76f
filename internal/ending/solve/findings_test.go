package solve_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/fen"
	"careen/internal/testing/need"
)

// winShares returns the percentages that a player wins when to move, of the positions of an ending with each piece on a
// square of its own and none careening. They are grouped by a number that the last piece's square gives.
func winShares(t *testing.T, name, ending string, player game.Color, group func(game.Square) int) map[int]float64 {
	s := solverOf(t, name)
	s.Dir = os.Getenv("CAREEN_TABLES")
	solved(t, s, ending)
	white, black, _ := strings.Cut(ending, "v")
	letters := white + strings.ToLower(black)
	p, l := s.Tables.Board()
	pieces, shares, all := make([]game.Placed, len(letters)), map[int]float64{}, map[int]int{}
	for n := range 1 << (6 * len(letters)) {
		taken := map[game.Square]bool{}
		var last game.Square
		for i := range pieces {
			last = game.Square(n >> (6 * i) & 63)
			pieces[i], taken[last] = game.Placed{Piece: fen.Piece(letters[i]), Seat: game.Seat{Square: last}}, true
		}
		isOffItsRanks := strings.HasSuffix(letters, "p") && last.Rank()%7 == 0
		if len(taken) == len(pieces) && !isOffItsRanks && l.Arrange(pieces, player) {
			all[group(last)]++
			shares[group(last)] += 100 * float64(game.Truth(s.Tables.Lookup(p).Sign() > 0))
		}
	}
	for g := range shares {
		shares[g] /= float64(all[g])
	}
	return shares
}

func checkRow(t *testing.T, row string) {
	if page := need.Must(os.ReadFile(need.Root(t) + "/docs/solved.md")); !strings.Contains(string(page), row) {
		t.Errorf("docs/solved.md lacks the row %s", row)
	}
}

func TestThePageOnTheLonePawnIsTrue(t *testing.T) {
	for _, ending := range []string{"KvP", "KPvP", "KNvP", "KBvP", "KRvP"} {
		row, shares := "| `"+ending+"` |", winShares(t, "republicans", ending, game.Black, game.Square.Rank)
		for rank := 1; rank < 7; rank++ {
			row += fmt.Sprintf(" %.1f |", shares[rank])
		}
		checkRow(t, row)
	}
}

func TestThePageOnFallingOffIsTrue(t *testing.T) {
	if !need.Thorough() {
		t.Skip("it takes minutes; set CAREEN_THOROUGH")
	}
	for _, ending := range []string{"KvK", "KNvK", "KBvK", "KRvK", "KQvK"} {
		whole := func(game.Square) int { return 0 }
		white, black := winShares(t, "fallingoff", ending, game.White, whole), winShares(t, "fallingoff", ending, game.Black, whole)
		checkRow(t, fmt.Sprintf("| `%s` | %.1f | %.1f |", ending, white[0], black[0]))
	}
}
