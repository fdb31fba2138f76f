package placement

import (
	"testing"

	"careen/game"
)

func TestAnEditedBoardReadsBack(t *testing.T) {
	l, err := Parse("y3k3/8/8/8/8/8/4P3/4K2R")
	if black := (game.Piece{Color: game.Black, Role: game.King}); err != nil || l.At(60) != black || l.At(0) != (game.Piece{}) {
		t.Fatalf("e8 has %v and a1 %v: %v", l.At(60), l.At(0), err)
	}
	l.Put(0, game.Piece{Role: game.Queen})
	l.Put(7, game.Piece{})
	if want := "y3k3/8/8/8/8/8/4P3/Q3K3"; l.String() != want {
		t.Errorf("it is %v, want %s", l, want)
	}
}

func TestABoardOfAnotherSizeIsRefused(t *testing.T) {
	for _, text := range []string{"", "8/8/8/8/8/8/8", "8/8/8/8/8/8/8/7", "8/8/8/8/8/8/8/8p", "8/8/8/8/8/8/8/8/8"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q is read", text)
		}
	}
}
