package extramoves_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

const (
	sparse = "6k1/6pp/8/8/8/8/PP6/1K2R3 w - - 0 9"
	// passant has Black to move, with two white pawns that stand ready.
	passant = "6k1/1p3p2/8/P5P1/8/5n2/8/1K6 b - - 0 9"
)

func TestMarseillais(t *testing.T) {
	gametest.Run(t, "marseillais", []gametest.Case{
		{Name: "the page's example", Turns: "e2e4 g8f6,f6e4 d1e2,e2e4", Position: "rnbqkb1r/pppppppp/8/8/4Q3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 2"},
		{Name: "White begins with one move", Turns: "e2e4,d2d4", Error: "White's turn has already ended"},
		{Name: "unless the game is not balanced", Rules: "balanced=false", Turns: "e2e4,e4e5", Legal: "d7d5"},
		{Name: "one move is not a turn", Turns: "e2e4 e7e5", Error: "Black's turn is not finished"},
		{Name: "a check ends the turn", FEN: "6k1/8/8/8/8/8/8/1K2R3 w - - 0 9", Turns: "e1e8", Actions: "g8f7 g8g7 g8h7"},
		{Name: "no move left to make", FEN: "k7/2Q5/8/8/8/7p/8/1K5R b - - 0 9", Turns: "h3h2", Result: "1/2-1/2 stalemate"},
		{Name: "two pawns en passant", FEN: passant, Turns: "b7b5,f7f5 a5b6,", Legal: "g5f6"},
		{Name: "but not after another move", FEN: passant, Turns: "b7b5,f7f5 b1b2,", Illegal: "g5f6 a5b6"},
		{Name: "nor once the pawn has gone on", FEN: passant, Turns: "b7b5,b5b4", Illegal: "a5b6"},
		{Name: "a FEN in the middle of a turn", FEN: passant, Turns: "b7b5,", Position: "6k1/5p2/8/Pp4P1/8/5n2/8/1K6 b - - 0 9 passant=b6 begun=1 progress=1 left=1"},
		{Name: "nobody lends", Turns: "borrow,", Error: "this game has no borrow"},
	})
}

func TestMoveLoans(t *testing.T) {
	const borrowed = "borrow,a2a3,a3a4,a4a5 g8h8,h8g8 "
	gametest.Run(t, "moveloans", []gametest.Case{
		{Name: "the page's example", Turns: "e2e4 borrow,g8f6,f6e4,e4f6", Position: "rnbqkb1r/pppppppp/5n2/8/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 debt=b:2:3"},
		{Name: "paid off", FEN: sparse, Turns: borrowed + "repay,repay g8h8,h8g8", Legal: "borrow", Illegal: "repay"},
		{Name: "the term ends", FEN: sparse, Rules: "term=1", Turns: borrowed + "repay,b2b3", Result: "0-1 debt not paid"},
		{Name: "even on a mate", FEN: sparse + " debt=w:1:1", Turns: "a2a3,e1e8", Result: "0-1 debt not paid"},
		{Name: "a second loan", FEN: sparse, Turns: borrowed + "borrow,b2b3", Error: "borrow: White still owes 2 moves from round 9"},
		{Name: "a late loan", FEN: sparse, Turns: "a2a3,borrow,", Error: "must be the turn's first action"},
		{Name: "too early a repayment", FEN: sparse, Turns: "borrow,repay,", Error: "repaying begins in the turn after borrowing"},
		{Name: "no repaying in check", FEN: "6k1/8/8/8/8/8/8/1K2r3 w - - 0 9 debt=w:1:2", Turns: "repay,", Error: "a player in check may not repay"},
		{Name: "a debt beyond the terms", FEN: sparse + " debt=w:3:1", Error: `field debt: "w:3:1": "3" is not a number from 1 to 2`},
		{Name: "a short item", FEN: sparse + " debt=w:1", Error: "too few parts"},
		{Name: "a long item", FEN: sparse + " debt=w:1:1:1", Error: "too many parts"},
	})
}

func TestMoveInterest(t *testing.T) {
	gametest.Run(t, "moveinterest", []gametest.Case{
		{Name: "a deposit waits", FEN: sparse, Turns: "save h7h6", Position: "6k1/6p1/7p/8/8/8/PP6/1K2R3 w - - 0 10 bank=w:0:9"},
		{Name: "and doubles", FEN: sparse, Rules: "term=1", Turns: "save h7h6 a2a3,a3a4,a4a5", Position: "6k1/6p1/7p/P7/8/8/1P6/1K2R3 b - - 0 10"},
		{Name: "what is not spent stays", FEN: sparse + " bank=w:2:0", Turns: "a2a3,a3a4", Position: "6k1/6pp/8/8/P7/8/1P6/1K2R3 b - - 0 9 bank=w:1:0"},
		{Name: "ripe deposits are one", FEN: sparse + " bank=w:1:0,w:0:1", Turns: "a2a3 h7h6", Position: "6k1/6p1/7p/8/8/P7/1P6/1K2R3 w - - 0 10 bank=w:3:0"},
		{Name: "compound interest stops at the cap", Rules: "compound=true cap=5", FEN: sparse + " bank=w:3:1", Turns: "a2a3 h7h6", Position: "6k1/6p1/7p/8/8/P7/1P6/1K2R3 w - - 0 10 bank=w:5:10"},
		{Name: "an unripe deposit leaves interest less room", Rules: "compound=true cap=6", FEN: sparse + " bank=w:3:1,w:0:5", Turns: "a2a3 h7h6", Position: "6k1/6p1/7p/8/8/P7/1P6/1K2R3 w - - 0 10 bank=w:4:10,w:0:4"},
		{Name: "the cap", FEN: sparse, Turns: "save h7h6 save h6h5 save", Error: "the bank would hold 6 moves, and the cap is 4"},
		{Name: "saving after a move", FEN: sparse + " bank=w:2:0", Turns: "a2a3,save", Error: "saving is a whole turn"},
		{Name: "a saver is not stalemated", FEN: "k7/2Q5/8/8/8/8/8/1K6 b", Actions: "save"},
		{Name: "a bank beyond the cap", FEN: sparse + " bank=w:5:0", Error: "more than the cap"},
		{Name: "a bank out of order", FEN: sparse + " bank=w:0:5,w:2:0", Error: "no bank can hold that"},
	})
}
