package fairyeval_test

import (
	"testing"

	"careen/game"
	"careen/internal/testing/need"
	"careen/variant"
)

func TestSurvey(t *testing.T) {
	rules := need.Must(need.Must(variant.All().Find("capablanca")).Rules(""))
	survey := func(fen string) (terms [2]game.Terms) {
		rules.Variant.Uncorrected.Node(need.Must(rules.Position(fen))).Evaluator.(game.Surveyor).Survey(&terms)
		return terms
	}
	// A change to any of these needs a new version of the network's format. White's knight (0) has seven squares that no
	// pawn attacks (1), and attacks the chancellor (24, 28), which hangs (38) and has five safe checks (29).
	got := survey("9k/4c3pp/10/P4N4/10/10/1P8/2K7 w - - 0 1")
	want := [2]game.Terms{
		{6, 11, 5, 29: 5 * 8, 37: 4, 12, 41: 3, 3, 6, 6, 50: 4, 8, 0, 13, 0, 23, 0, 0, 12, 5, 63: 18},
		{24: 6, 16, 18, 0, 12, 37: 4, 12, 42: 3, 11, 6, 50: 4, 4, 6, 9, 0, 11, 0, 0, 3, 10, 0, 2},
	}
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if mirrored := survey("k9/pp3c4/10/4N4P/10/10/8P1/7K2 w - - 0 1"); mirrored != got {
		t.Errorf("mirrored: got %v, want %v", mirrored, got)
	}
	if flipped := survey("2k7/1p8/10/10/p4n4/10/4C3PP/9K b - - 0 1"); flipped != [2]game.Terms{got[1], got[0]} {
		t.Errorf("flipped: got %v beside %v", flipped, got)
	}
}
