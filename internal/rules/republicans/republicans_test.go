package republicans_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

func TestRules(t *testing.T) {
	const racer = "8/8/8/8/8/8/2p4P/1N1QK3 b"
	gametest.Run(t, "republicans", []gametest.Case{
		{Name: "Black begins", Legal: "e7e5 b8c6", Illegal: "e2e4 pass"},
		{Name: "the page's example", Turns: "e7e5 d2d4 f8b4 d4e5 b4e1", Result: "*", Illegal: "d1e1 d1d2"},
		{Name: "a president comes by a step or a capture", FEN: racer, Actions: "c2b1 c2c1 c2d1"},
		{Name: "and wins", FEN: racer, Turns: "c2c1", Result: "0-1 president", Perft: []uint64{0}},
		{Name: "a suffix on that move is ignored", FEN: racer, Turns: "c2b1q", Position: "8/8/8/8/8/8/7P/1p1QK3 w - - 0 2"},
		{Name: "the last pawn", FEN: "r7/8/8/2p5/8/1N6/8/3QK3 w", Turns: "b3c5", Result: "1-0 no pawns left"},
		{Name: "the last pawn, en passant", FEN: "r7/2p5/8/1P6/8/8/8/3QK3 b", Turns: "c7c5 b5c6", Result: "1-0 no pawns left"},
		{Name: "the last royal", FEN: "8/p7/8/8/8/5n2/P7/4K3 b", Turns: "f3e1", Result: "0-1 both royals captured"},
		{Name: "a monarchist gets no queen", FEN: "8/p6P/8/8/8/8/8/4K3 w", Actions: "h7h8r h7h8b h7h8n"},
		{Name: "a forced pass", FEN: "8/p7/8/8/8/8/8/3QK3 w", Actions: "pass"},
		{Name: "en passant is a move, so there is no pass", FEN: "8/2p5/1p6/1P6/8/8/8/4K3 b", Turns: "c7c5", Actions: "b5c6"},
		{Name: "nobody can move", FEN: "8/8/8/p7/P7/8/8/4K3 w", Result: "1/2-1/2 neither side can move"},
		{Name: "both race", Game: "republics", FEN: "8/P7/8/8/8/8/7p/8 w", Turns: "a7a8", Result: "1-0 president"},
		{Name: "both have royals", Game: "monarchies", Turns: "e7e5", Illegal: "e1e2", Perft: []uint64{20}},

		{Name: "a royal cannot be moved", Turns: "e7e5 e2e4 a7a6 e1e2", Error: "a monarchist's king never moves"},
		{Name: "a republican with a king", FEN: "4k3/p7/8/8/8/8/8/4K3 w", Error: "Black is a republican, and has no king or queen"},
		{Name: "a third royal", FEN: "8/p7/8/8/8/8/8/2QQK3 w", Error: "at most one king and one queen"},
		{Name: "an unpromoted pawn", FEN: "P7/p7/8/8/8/8/8/4K3 w", Error: "a pawn cannot stand on a8"},
		{Name: "two winners", Game: "republics", FEN: "P7/8/8/8/8/8/8/7p w", Error: "both players have already won"},
	})
}
