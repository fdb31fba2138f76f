package movegen_test

import (
	"fmt"

	"careen/game"
	"careen/movegen"
)

func ExampleScope() {
	var board movegen.Board
	board.Put(game.Piece{Color: game.White, Role: game.Rook}, game.SquareAt(0, 0))

	// The rook may go along the first rank, and may not cross d1.
	scope := movegen.Everything()
	scope.Onto(movegen.Rank(game.White, 0))
	scope.Closed = movegen.Bit(game.SquareAt(3, 0))

	var moves game.List
	board.Moves(&moves, &scope)
	for _, e := range moves {
		fmt.Println(e.Action.From(), e.Action.To())
	}
	// Output:
	// a1 b1
	// a1 c1
}
