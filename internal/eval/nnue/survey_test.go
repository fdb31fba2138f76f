package nnue

import (
	"bytes"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"careen/game"
	"careen/movegen"
)

func surveyOf(p Planes) (s Survey) {
	s.Read(&p)
	return s
}

// roam visits the boards of some random games.
func roam(t *testing.T, visit func(*movegen.Board)) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		b := board(t, kiwipete)
		for i := 0; i < 150 && b.CanMove(); i++ {
			visit(&b)
			var moves game.List
			b.Legal(&moves, new(movegen.Everything()))
			b.Do(moves[random.IntN(len(moves))].Action)
		}
	}
}

func TestASurveySeesBothColoursAndWingsAlike(t *testing.T) {
	mirror := func(s squares) squares { return flip(squares(bits.Reverse64(uint64(s)))) }
	var occurs [Terms]bool
	check := func(p Planes) {
		s := surveyOf(p)
		mirrored := surveyOf(Planes{mirror(p.black), mirror(p.one), mirror(p.two), mirror(p.four)})
		flipped := surveyOf(Planes{flip(p.Occupied() &^ p.black), flip(p.one), flip(p.two), flip(p.four)})
		for term := range Terms {
			if s != mirrored || s[0] != flipped[0] || s.Lead(term) != -flipped.Lead(term) {
				t.Fatalf("term %d of %v: %v, mirrored %v, flipped %v", term, p, s, mirrored, flipped)
			}
			occurs[term] = occurs[term] || s[0][term] != 0
		}
	}
	roam(t, func(b *movegen.Board) {
		// White also has no king, and several, as in the Republicans games.
		p, king, rooks := PlanesOf(b), b.Pieces(game.White, game.King), b.Pieces(game.White, game.Rook)
		check(p)
		check(Planes{p.black, p.one, p.two &^ king, p.four &^ king})
		check(Planes{p.black, p.one, p.two | rooks, p.four})
	})
	if term := slices.Index(occurs[:], false); term >= 0 {
		t.Errorf("term %d never occurs", term)
	}
}

func TestSomeTerms(t *testing.T) {
	for _, c := range []struct {
		fen        string
		term, lead int
	}{
		{"4k3/8/2r1q3/3P4/8/8/8/K7 b - - 0 1", pawnOnMajor, 2 * 12},
		{"7k/6pp/8/6N1/8/8/8/K7 w - - 0 1", knightChecks, -12},
		{"4k3/4n3/8/8/8/8/8/K3R3 w - - 0 1", pins, -12},
		{"4k3/pp6/8/8/8/8/P1P5/4K3 w - - 0 1", isolatedPawns, 2 * 4},
		{"4k3/P7/8/8/7p/8/8/4K3 w - - 0 1", passers, 2 * (8 - 3)},
	} {
		if s := surveyOf(PlanesOf(new(board(t, c.fen)))); s.Lead(c.term) != c.lead {
			t.Errorf("%s: term %d is %d, want %d", c.fen, c.term, s.Lead(c.term), c.lead)
		}
	}
}

// The sample's scores change with the meaning of any term, which a new version of the format must go with.
func TestVersion3(t *testing.T) {
	file, err := os.ReadFile("testdata/version3.nnue")
	if err != nil {
		t.Fatal(err)
	}
	n, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	e, sum := n.Evaluator(), game.Score(0)
	roam(t, func(b *movegen.Board) { sum += e.Eval(b) })
	if sum != 88149 || !bytes.Equal(n.Encode(), file) {
		t.Errorf("the scores add up to %d, or the file is written differently", sum)
	}
}
