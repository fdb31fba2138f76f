package fallingoff_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

const (
	betza  = "b1c3 e7e5 c3d5 d7d5 d5c7,push:e"
	knight = "7k/8/8/3n4/8/8/8/K2R4 w - - 0 1"
	pushes = "push:n push:ne push:e push:se push:s push:sw push:w push:nw"
	crowns = "promote:q promote:r promote:b promote:n"
)

func TestMoving(t *testing.T) {
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "onto own pieces", Legal: "a1a2 d1e1 b1d2", Illegal: "a1a3 pass"},
		{Name: "but not over them", Turns: "a1a3", Error: "not cross a2; the rook on a1 can go to a2 or b1"},
		{Name: "unless through", Rules: "through=true", Legal: "a1a8 c1h6"},
		{Name: "a pawn walks onto an enemy, and pushes nobody", Turns: "e2e4 e7e5 e4e5", Position: "rnbqkbnr/pppp1ppp/8/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 under=e5:p:-"},
		{Name: "its double step is blocked", FEN: "4k3/8/8/8/8/4n3/4P3/K7 w", Turns: "e2e4", Error: "not cross e3"},
		{Name: "it has none from its first rank", FEN: "4k3/8/8/8/8/8/8/K3P3 w", Legal: "e1e2", Illegal: "e1e3"},
		{Name: "there is no check", FEN: "4r2k/8/8/8/8/8/P7/4K3 w", Legal: "a2a3 e1e2"},
		{Name: "unlike pieces name the mover", Turns: "d1d2 a7a6", Legal: "Qd2d3 Pd2d3 Qd2h6", Illegal: "d2d3"},
		{Name: "the name is needed if two fit", Turns: "d1d2 a7a6 d2d3", Error: "that move is written Pd2d3 or Qd2d3"},
		{Name: "and not if one does", Turns: "d1d2 Pa7a6 d2h6", Position: "rnbqkbnr/1ppppppp/p6Q/8/8/8/PPPPPPPP/RNB1KBNR b KQkq - 1 2"},
		{Name: "a wrong name", Turns: "Qe2e4", Error: "White has no queen on e2"},
		{Name: "an enemy's piece", Turns: "e7e5", Error: "the pawn on e7 is Black's"},
		{Name: "no piece", Turns: "e4e5", Error: "there is no piece on e4"},
		{Name: "like pieces make one action", FEN: "7k/8/8/8/8/8/8/N6K w - - 0 1 under=a1:N:-", Actions: "a1b3 a1c2 h1g1 h1g2 h1h2"},
		{Name: "and part one at a time", FEN: "7k/8/8/8/8/8/8/N6K w - - 0 1 under=a1:N:-", Turns: "a1b3", Position: "7k/8/8/8/8/1N6/8/N6K b - - 1 1"},
		{Name: "no pass while a piece stands", Turns: "pass", Error: "only a player with no standing piece may pass"},
		{Name: "nothing else when none does", FEN: "8/R5k1/8/8/8/8/8/4K3 w", Turns: "a7g7,push:w g7g8", Error: "Black has no standing piece, and must pass"},
	})
}

func TestPushing(t *testing.T) {
	const crowd = "7k/8/8/8/4b3/8/8/K3R3 w - - 0 1 under=e4:n:w,e4:q:-"
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "Betza's example", Turns: betza, Position: "rnbqkbnr/ppNp1ppp/8/3pp3/8/8/PPPPPPPP/R1BQKBNR b KQkq - 0 3 careening=d7:e"},
		{Name: "eight directions", FEN: knight, Turns: "d1d5,", Actions: pushes},
		{Name: "a push is due", FEN: knight, Turns: "d1d5,a1a2", Error: "White must now push the knight on d5, with push:n,"},
		{Name: "and cannot be left out", FEN: knight, Turns: "d1d5", Error: "White's turn is not finished"},
		{Name: "none is due", Turns: "push:n", Error: "there is nothing to push"},
		{Name: "the highest victim first", FEN: crowd, Turns: "e1e4,push:n,push:s,push:e", Position: "7k/8/8/4q3/4Rn2/4b3/8/K7 b - - 0 1 careening=e3:s,f4:e,e5:n"},
		{Name: "a FEN holds the pushes due", FEN: crowd, Turns: "e1e4,push:n,", Position: "7k/8/8/4q3/4R3/8/8/K7 w - - 0 1 careening=e5:n under=e4:b:-,e4:n:- turn=push:e4"},
		{Name: "a king over the edge ends the turn and the game", FEN: "R6k/8/8/8/8/8/8/4K3 w - - 0 1 under=h8:n:-", Turns: "a8h8,push:e", Result: "1-0 king fell off"},
	})
}

func TestCareening(t *testing.T) {
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "a piece drifts on its owner's turn", FEN: knight, Turns: "d1d5,push:n h8h7", Position: "8/3n3k/8/3R4/8/8/8/K7 w - - 1 2 careening=d7:n"},
		{Name: "until it falls", FEN: knight, Turns: "d1d5,push:n h8h7 a1a2 h7h8 a2a1 h8h7", Position: "8/7k/8/3R4/8/8/8/K7 w - - 5 4"},
		{Name: "it cannot move", Turns: betza + " d7d6", Error: "the pawn on d7 is careening"},
		{Name: "a move onto it stops it", Turns: betza + " d8d7 a2a3", Legal: "Pd7d6 Qd7d6"},
		{Name: "a piece in its way does not", FEN: "7k/3b4/8/3n4/8/8/8/K2R4 w", Turns: "d1d5,push:n h8h7", Position: "8/3b3k/8/3R4/8/8/8/K7 w - - 1 2 under=d7:n:n"},
		{Name: "nor does an enemy's straight step", FEN: "7k/8/8/3n4/3P4/8/8/K7 w - - 0 1 careening=d5:e", Turns: "d4d5 h8h7", Position: "8/7k/8/3Pn3/8/8/8/K7 w - - 1 2 careening=e5:e"},
		{Name: "a king that drifts off loses", FEN: "8/R5k1/8/8/8/8/8/4K3 w", Turns: "a7g7,push:e pass", Result: "1-0 king fell off"},
		{Name: "but not before the other is pushed off", FEN: "R6k/8/8/8/8/8/8/4K3 w - - 0 1 careening=e1:s", Turns: "a8h8,push:n", Result: "1-0 king fell off"},
	})
}

func TestPromoting(t *testing.T) {
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "with the move", FEN: "7k/P7/8/8/8/8/8/4K3 w", Turns: "a7a8", Error: "that move is written a7a8q, a7a8r, a7a8b or a7a8n"},
		{Name: "before it", FEN: "7k/r3P3/8/8/8/8/8/4K3 b", Turns: "a7e7,push:n", Actions: crowns},
		{Name: "after the drift", FEN: "7k/8/r3P3/8/8/8/8/4K3 b", Turns: "a6e6,push:n e1e2,", Actions: crowns},
		{Name: "the new piece careens on", FEN: "7k/8/r3P3/8/8/8/8/4K3 b", Turns: "a6e6,push:n e1e2,promote:r", Position: "4R2k/8/4r3/8/8/8/4K3/8 b - - 1 2 careening=e8:n"},
		{
			Name: "by file, then by direction", FEN: "1P1P3k/8/8/8/8/8/8/4K3 w - - 0 1 careening=b8:nw,d8:n under=b8:P:ne", Turns: "promote:q,promote:r,",
			Position: "1Q1P3k/8/8/8/8/8/8/4K3 w - - 0 1 careening=b8:ne,d8:n under=b8:R:nw turn=promoted",
		},
	})
}

func TestCastlingAndEnPassant(t *testing.T) {
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "castling minds no attack", FEN: "4k3/8/8/8/8/8/4r3/R3K2R w KQ", Turns: "O-O-O", Position: "4k3/8/8/8/8/8/4r3/2KR3R b - - 1 1"},
		{Name: "but needs empty squares", Rules: "through=true", FEN: "4k3/8/8/8/8/8/8/Rn2K2R w KQ", Legal: "e1g1", Illegal: "e1c1"},
		{Name: "a hidden rook keeps its right", FEN: "4k3/8/8/8/8/8/8/4K2Q w K - 0 1 under=h1:R:-", Legal: "e1g1"},
		{Name: "any rook that leaves the corner ends it", FEN: "4k3/8/8/8/8/8/7R/4K2R w K", Turns: "h2h1 e8e7 h1h2 e7e8", Illegal: "e1g1"},
		{Name: "one that drifts off it does not", FEN: "4k3/8/8/8/8/8/P7/4K2R w K - 0 1 under=h1:R:s", Turns: "a2a3 e8e7", Legal: "e1g1"},
		{Name: "nor does the enemy's", FEN: "4k3/8/8/8/8/8/8/4K2R b K - 0 1 under=h1:r:-", Turns: "h1h5", Legal: "e1g1"},
		{Name: "en passant has one victim", FEN: "4k3/3p4/8/3nP3/8/8/8/4K3 b", Turns: "d7d5 e5d6,push:w", Position: "4k3/8/3P4/2pn4/8/8/8/4K3 b - - 0 2 careening=c5:w"},
		{Name: "an enemy on the crossed square is the victim instead", Rules: "through=true", FEN: "4k3/3p4/3n4/4P3/8/8/8/4K3 b", Turns: "d7d5 e5d6,push:w", Position: "4k3/8/2nP4/3p4/8/8/8/4K3 b - - 0 2 careening=c6:w"},
		{Name: "the chance outlasts a promotion", FEN: "P3k3/8/8/8/3pP3/8/8/4K3 w - e3 0 1 careening=a8:n turn=drifted", Turns: "promote:q", Legal: "d4e3"},
		{Name: "an own piece there is no matter", FEN: "4k3/8/3N4/3pP3/8/8/8/4K3 w - d6", Legal: "e5d6"},
	})
}

func TestDraws(t *testing.T) {
	const (
		rescue = "7k/2q5/8/3r4/8/8/8/K2R4 w"
		round  = "d1d5,push:n c7d6 d5d1 Rd6d5 a1a2 d6c7 a2b1 h8h7 b1b2 h7g8 b2a1 g8h8"
	)
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "bare kings play on", FEN: "8/8/8/3k4/4K3/8/8/8 w", Result: "*"},
		{Name: "a push starts the count afresh", FEN: "7k/8/8/3n4/8/8/8/K2R4 w - - 99 80", Turns: "d1d5,push:n", Result: "*"},
		{Name: "a drift does not", FEN: "7k/8/8/3P4/8/8/8/K7 w - - 99 80 careening=d5:n", Turns: "a1a2", Result: "1/2-1/2 fifty-move rule"},
		{Name: "a position stands twice", FEN: rescue, Turns: round, Result: "*"},
		{Name: "and a third time, though pushes lie between", FEN: rescue, Turns: round + " " + round, Result: "1/2-1/2 threefold repetition"},
	})
}

func TestBadFENs(t *testing.T) {
	const kings = "7k/8/8/8/8/8/8/K7 w - - 0 1 "
	gametest.Run(t, "fallingoff", []gametest.Case{
		{Name: "no king", FEN: "8/8/8/8/8/8/8/R7 w", Error: "neither player has a king"},
		{Name: "a hidden second king", FEN: kings + "under=h8:K:-", Error: "White has 2 kings"},
		{Name: "a standing pawn on its last rank", FEN: "P6k/8/8/8/8/8/8/K7 w", Error: "the pawn on a8 should have been promoted"},
		{Name: "the waiting player's", FEN: "P6k/8/8/8/8/8/8/K7 b - - 0 1 careening=a8:n", Error: "should have been promoted"},
		{Name: "too many pieces", FEN: "7k/8/8/NNNNNNNN/NNNNNNNN/NNNNNNNN/NNNNNNNN/K7 w", Error: "White has more than 32 pieces"},
		{Name: "a heading for no piece", FEN: kings + "careening=e4:n", Error: `"e4" is not a square that fits the board`},
		{Name: "two headings", FEN: kings + "careening=a1:n,a1:e", Error: "has a direction already"},
		{Name: "no such heading", FEN: kings + "careening=a1:up", Error: `"up" is not -, n, ne`},
		{Name: "no such piece", FEN: kings + "under=a1:X:-", Error: `"X" is not K, Q`},
		{Name: "a push with no victim", FEN: kings + "turn=push:a1", Error: `"a1" is not a square that fits the board`},
		{Name: "a turn with nothing left", FEN: kings + "turn=drifted", Error: "no pawn is waiting"},
	})
}
