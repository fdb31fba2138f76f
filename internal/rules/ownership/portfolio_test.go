package ownership_test

import (
	"testing"

	"careen/internal/testing/gametest"
)

func TestPortfolio(t *testing.T) {
	const (
		knight  = "7k/8/8/8/3n4/8/8/K7 w - - 0 1 "
		castles = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 "
		shuffle = "e1d1 e8d8 d1e1 d8e8 "
	)
	gametest.Run(t, "portfolio", []gametest.Case{
		{
			Name: "the page's example", Turns: "buy:c8:1,c8b7 buy:a8:1,a7a6",
			Position: "rn1qkbnr/1bpppppp/p7/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 2 cash=w:110.00,b:110.00 shares=w:b7:1,b:a8:1",
		},
		{Name: "one share of a black knight goes down the board", FEN: knight, Turns: "buy:d4:1,", Actions: "a1a2 a1b1 a1b2 d4c2 d4e2"},
		{Name: "three go one rank back", FEN: knight, Turns: "buy:d4:3,", Legal: "d4b3 d4f5", Illegal: "d4c6"},
		{Name: "a rook goes a square a share", FEN: "7k/8/8/8/3R4/8/8/K7 w", Turns: "buy:d4:2,", Legal: "d4d6 d4b4", Illegal: "d4d7"},
		{Name: "shares add up", FEN: knight + "shares=w:d4:1,b:d4:1 cash=w:20", Legal: "buy:d4:2", Illegal: "buy:d4:3"},
		{Name: "a shared piece may not attack its mover's king", FEN: "7k/8/8/8/3r4/8/8/4K3 w shares=w:d4:3,b:d4:2", Legal: "d4e4", Illegal: "d4d1"},
		{Name: "a majority cannot be captured", FEN: "7k/8/8/8/8/8/b7/K7 w shares=w:a2:2,b:a2:1", Illegal: "a1a2"},
		{Name: "an equal share can", FEN: "7k/8/8/8/8/8/b7/K7 w shares=w:a2:1,b:a2:1", Turns: "a1a2", Result: "1/2-1/2 insufficient material"},
		{Name: "only a purchase answers the check", FEN: "7k/8/8/8/8/4R3/5PPP/q5K1 w cash=w:30", Actions: "buy:e3:2 buy:e3:3"},
		{Name: "without the cash it is mate", FEN: "7k/8/8/8/8/4R3/5PPP/q5K1 w cash=w:19.99", Result: "0-1 checkmate"},
		{Name: "castling takes shares", FEN: castles + "shares=w:a1:2,w:h1:2", Legal: "e1g1", Illegal: "e1c1"},
		{
			Name: "the shares castle with the rook", FEN: castles, Turns: "buy:a1:3,e1c1",
			Position: "4k3/8/8/8/8/8/8/2KR3R b - - 1 1 cash=w:90.00,b:120.00 shares=w:d1:3",
		},
		{Name: "no castling across the opponent's reach", FEN: "4k3/8/8/8/8/5r2/8/4K2R w K - 0 1 shares=w:h1:2,b:f3:2", Illegal: "e1g1"},
		{Name: "but beyond it", FEN: "4k3/8/8/8/8/5r2/8/4K2R w K - 0 1 shares=w:h1:2,b:f3:1", Legal: "e1g1"},
		{
			Name: "a promoted piece is no company piece", FEN: "8/P7/7k/8/8/8/8/4K3 w", Turns: "a7a8n",
			Illegal: "buy:a8:1", Position: "N7/8/7k/8/8/8/8/4K3 b - - 0 1 promoted=a8 cash=w:120.00,b:120.00",
		},
		{Name: "income makes each cycle new", FEN: "4k3/8/8/R7/8/8/8/4K3 w", Turns: shuffle + shuffle, Result: "*"},
		{Name: "no income, no cycle", Rules: "income=0", FEN: "4k3/8/8/R7/8/8/8/4K3 w", Turns: shuffle + shuffle, Result: "1/2-1/2 threefold repetition"},
		{Name: "free shares", Rules: "price=0 cash=0", Legal: "buy:a1:8"},

		{Name: "refused: no share", Turns: "b1c3", Error: "White holds no share of the knight on b1"},
		{Name: "refused: too far", FEN: knight, Turns: "buy:d4:1,d4c6", Error: "that takes 4 shares, and White holds 1"},
		{Name: "refused: sold out", Turns: "buy:b1:3,e2e4 buy:b1:2", Error: "the knight on b1 has 1 unsold share"},
		{Name: "refused: too dear", Rules: "cash=25", Turns: "buy:b1:3", Error: "that costs 30.00, and White has 25.00"},
		{Name: "refused: twice", Turns: "buy:b1:1,buy:g1:1", Error: "at most one free action"},
		{Name: "refused: the queen", Turns: "buy:d1:1", Error: "the queen on d1 is no company piece"},
		{Name: "refused: no move follows", FEN: "7k/8/8/8/8/4R3/5PPP/q5K1 w", Turns: "buy:e3:1", Error: "no legal move could follow it"},
		{Name: "refused: the form", Turns: "buy:b1:65", Error: "as in buy:b1:2"},
		{Name: "refused: a sale", Turns: "sell:b1:1", Error: "this game has no sell"},
		{Name: "refused: too many shares", FEN: knight + "shares=w:d4:3,b:d4:2", Error: "the piece has not so many shares"},
	})
}
