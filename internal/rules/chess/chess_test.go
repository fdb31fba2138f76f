package chess_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

const (
	rooks = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	pawns = "4k3/p7/8/8/8/8/7P/4K3 w - - "
)

func TestRules(t *testing.T) {
	gametest.Run(t, "chess", []gametest.Case{
		{Name: "the start", Perft: []uint64{20, 400, 8902, 197281, 4865609}},
		{Name: "Kiwipete", FEN: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", Perft: []uint64{48, 2039, 97862, 4085603}},
		{Name: "mate", Turns: "f2f3 e7e5 g2g4 d8h4", Result: "0-1 checkmate"},
		{Name: "stalemate", FEN: "k7/8/1Q6/8/8/8/8/K7 b", Result: "1/2-1/2 stalemate"},
		{Name: "a double check leaves only the king", FEN: "4r2k/8/8/8/8/5n2/6B1/4K3 w", Actions: "e1d1 e1f1 e1f2"},
		{Name: "a pinned piece keeps to its line", FEN: "7k/8/8/b7/8/8/3B4/4K3 w", Legal: "d2c3 d2a5", Illegal: "d2e3 d2c1"},
		{Name: "en passant answers the pawn's check", FEN: "7k/3p4/8/4P3/4K3/8/8/8 b", Turns: "d7d5", Legal: "e5d6", Illegal: "e5e6"},
		{Name: "en passant may not uncover the king", FEN: "7k/4p3/8/K2P3r/8/8/8/8 b", Turns: "e7e5", Illegal: "d5e6", Position: "7k/8/8/K2Pp2r/8/8/8/8 w - - 0 2"},
		{Name: "four promotions", FEN: "7k/1P6/8/8/8/8/2q5/K7 w", Actions: "b7b8q b7b8r b7b8b b7b8n"},
		{Name: "castling moves both pieces", FEN: rooks, Turns: "e1c1 O-O", Position: "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2"},
		{Name: "a captured rook takes its right along", FEN: rooks, Turns: "a1a8", Position: "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1"},
		{Name: "only the king's way must be safe", FEN: "1r2kr2/8/8/8/8/8/8/R3K2R w KQ", Legal: "e1c1", Illegal: "e1g1"},
		{Name: "the second time is no draw", Turns: "b1c3 b8c6 c3b1 c6b8", Result: "*"},
		{Name: "the third is", Turns: "b1c3 b8c6 c3b1 c6b8 b1a3 b8a6 a3b1 a6b8", Result: "1/2-1/2 threefold repetition", Legal: "e2e4"},
		{Name: "fifty moves", FEN: pawns + "99 70", Turns: "e1e2", Result: "1/2-1/2 fifty-move rule"},
		{Name: "a pawn move saves the game", FEN: pawns + "99 70", Turns: "h2h3", Result: "*"},
		{Name: "one bishop cannot mate", FEN: "k7/8/8/8/8/8/8/KB6 w", Result: "1/2-1/2 insufficient material"},
		{Name: "two knights can", FEN: "k7/8/8/8/8/8/8/KNN5 w", Result: "*"},

		{Name: "960: the king takes its rook", Game: "chess960", FEN: "k7/8/8/8/8/8/8/1RK4R w HB", Legal: "c1b1 c1h1", Illegal: "c1g1"},
		{Name: "960: the king stays", Game: "chess960", FEN: "k7/8/8/8/8/8/8/1RK4R w KQ", Turns: "O-O-O", Position: "k7/8/8/8/8/8/8/2KR3R b - - 1 1"},
		{Name: "960: the rook was a shield", Game: "chess960", FEN: "k7/8/8/8/8/8/8/rR1K4 w B", Illegal: "d1b1"},
		{Name: "960: an inner rook", Game: "chess960", FEN: "k7/8/8/8/8/8/8/1K2R2R w E", Position: "k7/8/8/8/8/8/8/1K2R2R w E - 0 1", Legal: "b1e1"},
	})
}

func TestInput(t *testing.T) {
	gametest.Run(t, "chess", []gametest.Case{
		{Name: "counters may be missing", FEN: " 4k3/8/8/8/8/8/8/4K2R\tw  K ", Position: "4k3/8/8/8/8/8/8/4K2R w K - 0 1"},
		{Name: "rights that the board denies are dropped", FEN: "4k3/8/8/8/8/8/8/1R2K2R w KQkq e6 3 0", Position: "4k3/8/8/8/8/8/8/1R2K2R w K - 3 1"},
		{Name: "rights as files", FEN: "r3k2r/8/8/8/8/8/8/R3K2R w HAha", Position: rooks},
		{Name: "rights of another game", FEN: "k7/8/8/8/8/8/8/1RK4R w HB", Error: "is one of chess960"},
		{Name: "two rights on one wing", Game: "chess960", FEN: "k7/8/8/8/8/8/8/1K2R2R w EH", Error: "two castling rights on one side"},
		{Name: "no side to move", FEN: "4k3/8/8/8/8/8/8/4K3", Error: "the side to move"},
		{Name: "a short board", FEN: "4k3/8/8/4K3 w", Error: "it has 4 ranks"},
		{Name: "a long rank", FEN: "4k3/8/8/8/8/8/8/4K3Q w", Error: "rank 1 has 9 squares"},
		{Name: "an unknown piece", FEN: "4k3/8/8/8/8/8/8/4K2X w", Error: `'X' on rank 1 is not a piece`},
		{Name: "no king", FEN: "8/8/8/8/8/8/8/4K3 w", Error: "Black has 0 kings"},
		{Name: "a pawn on the last rank", FEN: "P3k3/8/8/8/8/8/8/4K3 w", Error: "a pawn cannot stand on a8"},
		{Name: "the wrong king in check", FEN: "R3k3/8/8/8/8/8/8/4K3 w", Error: "Black is in check, but it is White's turn"},
		{Name: "a bad clock", FEN: pawns + "-1 1", Error: `the halfmove clock is "-1"`},
		{Name: "a field of another game", FEN: pawns + "0 1 left=2", Error: `field "left"`},

		{Name: "too far", Turns: "e2e4 e7e5 d2d5", Error: `turn 3 "d2d5": the pawn on d2 can go to d3 or d4`},
		{Name: "no piece", Turns: "e3e4", Error: "there is no piece on e3"},
		{Name: "the opponent's piece", Turns: "e7e5", Error: "the pawn on e7 is Black's, and it is White's turn"},
		{Name: "into check", Turns: "e2e4 e7e5 d1h5 f7f6", Error: "the king would be attacked; the pawn on f7 has no legal move"},
		{Name: "no promotion named", FEN: "7k/1P6/8/8/8/8/8/K7 w", Turns: "b7b8", Error: "written b7b8n, b7b8b, b7b8r or b7b8q"},
		{Name: "a pass", Turns: "0000", Error: "a pass is not legal now"},
		{Name: "two moves", Turns: "e2e4,d2d4", Error: "d2d4: White's turn has already ended"},
		{Name: "after the end", Turns: "f2f3 e7e5 g2g4 d8h4 a2a3", Error: "the game is over: 0-1 checkmate"},
		{Name: "nonsense", Turns: "hello", Error: `"hello": not an action of this game`},
		{Name: "an unknown parameter", Rules: "one=3", Error: `unknown parameter "one"; chess has none`},
		{Name: "an unknown game", Game: "shogi", Error: `unknown game "shogi"`},
	})
}
