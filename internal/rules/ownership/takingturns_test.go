package ownership_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

func TestHorseBusiness(t *testing.T) {
	gametest.Run(t, "horsebusiness", []gametest.Case{
		{Name: "White has all four knights", Legal: "b1c3 g1f3 b8d7 g8f6 e1f1", Illegal: "c1d2 f1e2"},
		{Name: "Black has all four bishops", Turns: "a2a3", Legal: "c1b2 f1g2 a8b8", Illegal: "b8c6"},
		{Name: "the page's example", Turns: "g8f6 g7f6 e1f1", Position: "rNbqkb1r/pppppp1p/5p2/8/8/8/PPPPPPPP/RNbQ1KNR b kq - 0 2"},
	})
}

func TestTakingTurns(t *testing.T) {
	const shuffle = "e1d1 e8d8 d1e1 d8e8 "
	gametest.Run(t, "takingturns", []gametest.Case{
		{Name: "the page's example", Turns: "a8a7 e7e6 e2e3 h1h2", Position: "1nbqkbnR/Rppp1ppp/4p3/8/8/4P3/PPPP1PPR/RNBQKBN1 w Qk - 0 3"},
		{Name: "the move number decides the owner", FEN: "r3k3/8/8/8/8/8/8/4K2R w K - 0 2", Position: "r3k3/8/8/8/8/8/8/4K2r w K - 0 2"},
		{Name: "a right outlasts the rook's letter", FEN: "4k3/8/8/8/8/8/8/4K2r w K - 0 3", Legal: "e1g1"},
		{Name: "White does not castle with Black's rook", FEN: "r3k3/8/8/8/8/8/8/4K3 w q - 0 1", Illegal: "e1c1 e1a8", Legal: "a8d8"},
		{Name: "a rook is no check in an odd round", FEN: "R3k3/8/8/8/8/8/8/4K3 b - - 0 1", Legal: "e8d8 e8f8"},
		{Name: "Black moves a checking rook away", FEN: "R5k1/5ppp/8/8/8/8/8/4K3 w - - 0 2", Turns: "e1e2 a8a1", Result: "*"},
		{Name: "White's own rook mates", FEN: "7k/8/8/8/8/8/R4PPP/6K1 w - - 0 1", Turns: "a2a1 h8h7", Result: "0-1 checkmate"},
		{Name: "a promotion may not attack the king", FEN: "8/P7/7k/8/8/8/8/K7 w - - 0 2", Legal: "a7a8q", Illegal: "a7a8r"},
		{Name: "ko", FEN: "r7/4k3/8/8/8/8/4K3/8 b - - 0 2", Turns: "a8a5", Illegal: "a5a8", Position: "8/4k3/8/R7/8/8/4K3/8 w - - 1 3 ko=a5:a8"},
		{Name: "no ko after a capture", FEN: "r7/4k3/8/P7/8/8/4K3/8 b - - 0 2", Turns: "a8a5", Legal: "a5a8"},
		{Name: "the third time", FEN: "4k3/8/8/R7/8/8/8/4K3 w - - 0 1", Turns: shuffle + shuffle, Result: "1/2-1/2 threefold repetition"},
		{
			Name: "the round's parity counts", FEN: "4k3/8/8/R7/8/8/8/4K3 w - - 0 1",
			Turns: shuffle + "e1d1 e8d8 d1d2 d8d7 d2e1 d7e8", Result: "*",
		},
		{Name: "a lone knight plays on", FEN: "4k3/8/8/8/8/8/8/1N2K3 w", Result: "*"},

		{Name: "refused: the other's rook", Turns: "e2e4 a8a7", Error: "in round 1 the rooks are White's"},
		{Name: "refused: ko", FEN: "r7/4k3/8/8/8/8/4K3/8 b - - 0 2", Turns: "a8a5 a5a8", Error: "ko: that would bring back"},
		{Name: "refused: into line", FEN: "r7/4k3/8/8/8/8/4K3/8 b - - 0 2", Turns: "a8a7", Error: "the rooks are White's on their next move"},
		{Name: "refused: a ko of Black's", FEN: "8/4k3/8/R7/8/8/4K3/8 b - - 1 3 ko=a5:a8", Error: "only on White's move in an odd round"},
		{Name: "refused: a king left in check", FEN: "4k3/8/8/8/8/8/4Q3/4K3 w", Error: "Black is in check"},
		{Name: "refused: half a turn", FEN: "4k3/8/8/8/8/8/8/4K3 w begun=1", Error: "a turn is one move"},
	})
}
