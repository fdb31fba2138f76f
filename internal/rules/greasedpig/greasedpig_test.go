package greasedpig_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

const (
	three = "6k1/6p1/8/8/8/8/8/RN2K3 w - - 0 1" // 8.5 points
	four  = "3r2k1/6p1/8/8/8/8/7P/2K5 w - - 0 1"
)

func TestAllowance(t *testing.T) {
	gametest.Run(t, "greasedpig", []gametest.Case{
		{Name: "a full army plays chess", Perft: []uint64{20, 400, 8902}},
		{Name: "three moves end the turn", FEN: three, Turns: "a1a5,b1c3,e1e2", Position: "6k1/6p1/8/R7/8/2N5/4K3/8 b - - 1 1"},
		{Name: "a fourth is refused", FEN: three, Turns: "a1a5,b1c3,e1e2,e2e3", Error: "White's turn has already ended"},
		{Name: "a last pass may be left out", FEN: three, Turns: "a1a5", Position: "6k1/6p1/8/R7/8/8/8/1N2K3 b - - 1 1"},
		{Name: "a threshold is a parameter", Rules: "one=40.5", Turns: "e2e4,d2d4 e7e5,", Legal: "pass d7d5"},
		{Name: "so are the points", Rules: "rook=17.5", FEN: three, Turns: "a1a5,b1c3", Error: "already ended"},
		{Name: "a bad value", Rules: "one=many", Error: "one must be a number from 0 to 10000"},
		{Name: "too fine a value", Rules: "pawn=1.001", Error: "up to two decimals"},
		{Name: "a capture hands over a second move", FEN: "rq2k2r/pp6/8/8/8/8/6B1/QQQ1K3 w", Turns: "g2b7 a7a6,", Legal: "pass b8b7"},
	})
}

func TestPieces(t *testing.T) {
	gametest.Run(t, "greasedpig", []gametest.Case{
		{Name: "once a turn", FEN: three, Turns: "a1a5,a5b5", Error: "a piece moves at most once a turn"},
		{Name: "no landing on a crossed square", FEN: three, Turns: "a1a5,b1a3", Error: "a piece has crossed a3 in this turn"},
		{Name: "no crossing a square that was left", FEN: three, Turns: "b1c3,a1c1", Error: "a piece has left b1 in this turn"},
		{Name: "the king may use both", FEN: "6k1/6p1/8/8/8/8/1K6/R7 w", Turns: "a1a5,", Legal: "b2a1 b2a3"},
		{Name: "castling is the rook's move", FEN: "6k1/6p1/8/8/8/8/8/4K2R w K", Turns: "e1g1,", Legal: "g1h1", Illegal: "f1f2"},
		{Name: "two pawns can be taken en passant", FEN: "6k1/1p3p2/8/P5P1/8/8/8/4K3 b", Turns: "b7b5,f7f5 a5b6,", Legal: "g5f6"},
		{Name: "a FEN holds both", FEN: "6k1/1p3p2/8/P5P1/8/8/8/4K3 b", Turns: "b7b5,f7f5", Position: "6k1/8/8/Pp3pP1/8/8/8/4K3 w - b6 0 2 passant=b6,f6"},
		{Name: "a FEN holds the turn so far", FEN: three, Turns: "a1a3,", Position: "6k1/6p1/8/8/8/R7/8/1N2K3 w - - 0 1 left=2 moved=a3 vacated=a1 crossed=a2"},
		{Name: "a FEN's turn must fit its board", FEN: three + " left=1 moved=c3", Error: "field moved: c3 does not fit the board"},
	})
}

func TestKing(t *testing.T) {
	gametest.Run(t, "greasedpig", []gametest.Case{
		{Name: "it walks through check", FEN: four, Turns: "c1d1,d1e1,e1f1", Position: "3r2k1/6p1/8/8/8/8/7P/5K2 b - - 1 1"},
		{Name: "but may not rest there", FEN: four, Turns: "c1d1,pass", Error: "the turn cannot end while the king is attacked"},
		{Name: "nor enter with too little left", FEN: four, Turns: "h2h3,c1c2,", Illegal: "c2d2", Legal: "c2b2"},
		{Name: "an unsafe turn is unfinished", FEN: four, Turns: "c1d1", Error: "White's turn is not finished"},
		{Name: "a capture costs 2", FEN: "6k1/8/8/8/1p6/8/7P/1K6 w", Turns: "h2h3,b1b2,b2b3,b3b4", Error: "that step costs 2, and the turn has 1 left"},
		{Name: "and ends the turn", FEN: "6k1/6p1/8/8/8/8/1n5P/1K6 w", Turns: "b1b2", Position: "6k1/6p1/8/8/8/8/1K5P/8 b - - 0 1"},
		{Name: "no pass before a move", FEN: four, Turns: "pass", Error: "a turn needs a move"},
		{Name: "it runs out of a back-rank mate", FEN: "6k1/5ppp/8/8/8/8/8/R5K1 w", Turns: "a1a8 h7h6,g8h7", Result: "*"},
		{Name: "but not out of every one", FEN: "k7/8/1K6/8/8/8/8/1Q5R w", Turns: "h1h8", Result: "1-0 checkmate"},
		{Name: "bare kings", FEN: "k7/8/8/8/8/8/1p6/K7 w", Turns: "a1b2", Result: "1/2-1/2 insufficient material"},
	})
}
