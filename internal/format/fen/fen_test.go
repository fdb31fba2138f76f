package fen

import (
	"cmp"
	"testing"

	"careen/game"
)

const kings = "4k3/8/8/8/8/8/8/4K3"

func TestAFENIsWrittenWhole(t *testing.T) {
	for text, want := range map[string]string{
		kings + " b":                      kings + " b - - 0 1",
		" " + kings + "\tw  Kq e6 ":       kings + " w Kq e6 0 1",
		kings + " w K cash=w:5 turn=push": kings + " w K - 0 1 cash=w:5 turn=push",
		kings + " b - - 12 34 checks=1:0": kings + " b - - 12 34 checks=1:0",
	} {
		if s, err := Parse(text); err != nil || s.String() != want {
			t.Errorf("%q is written %q, want %q: %v", text, s, want, err)
		}
	}
}

func TestAnEditedBoardReadsBack(t *testing.T) {
	b, err := Setup{Placement: "y3k3/8/8/8/8/8/4P3/4K2R"}.Board(AnyLetters)
	if black := (game.Piece{Color: game.Black, Role: game.King}); err != nil || b.At(60) != black || b.At(0) != (game.Piece{}) {
		t.Fatalf("e8 has %v and a1 %v: %v", b.At(60), b.At(0), err)
	}
	b.Put(0, game.Piece{Role: game.Queen})
	b.Put(7, game.Piece{})
	if want := "y3k3/8/8/8/8/8/4P3/Q3K3"; b.String() != want {
		t.Errorf("it is %v, want %s", b, want)
	}
}

func TestAFaultIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "it needs at least the pieces and the side to move",
		kings:                      "it needs at least the pieces and the side to move",
		kings + " w - - 0 1 2":     `field 7, "2", is not of the form name=value`,
		kings + " w cash=1 -":      `field 4, "-", is not of the form name=value`,
		"8/8/8/8/8/8/8 w":          "it has 7 ranks, not 8",
		"8/8/8/8/8/8/8/8/8 w":      "it has 9 ranks, not 8",
		"8/8/8/8/8/8/7/8 w":        "rank 2 has 7 squares, not 8",
		"8p/8/8/8/8/8/8/8 w":       "rank 8 has 9 squares, not 8",
		"8/8/y7/8/8/8/8/8 w":       "'y' on rank 6 is not a piece",
		kings + " white":           `the side to move is "white", and must be w or b`,
		kings + " w - - -1 1":      `the halfmove clock is "-1", and must be a number from 0 to 1000000`,
		kings + " w - - 0 1000001": `the move number is "1000001", and must be a number from 0 to 1000000`,
	} {
		s, err := Parse(text)
		_, boardErr := s.Board(ChessLetters)
		_, sideErr := s.Player()
		_, _, countErr := s.Counts()
		if err = cmp.Or(err, boardErr, sideErr, countErr); err == nil || err.Error() != want {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}
