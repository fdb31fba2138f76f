package game_test

import (
	"fmt"

	"careen/game"
	"careen/variant"
)

func ExamplePlay() {
	pig, _ := variant.Table().Find("Greased Pig")
	rules, _ := pig.Rules("one=41") // two moves a turn from the start
	position, _ := rules.Position("startpos")
	start := position.Clone()

	actions, _ := game.Play(position, "e2e4,d2d4 g8f6,pass b1c3,")
	fmt.Println(game.FormatTurns(start, actions), position.Player(), position.MidTurn())

	_, err := game.Play(position, "c3d5")
	fmt.Println(err)
	// Output:
	// [e2e4,d2d4 g8f6 b1c3,] White true
	// turn 1 "c3d5": a piece moves at most once a turn; the knight on c3 has no legal move
}

func ExampleJudge() {
	chess, _ := variant.Table().Find("chess")
	rules, _ := chess.Rules("")
	position, _ := rules.Position("6k1/5ppp/8/8/8/8/8/R3K3 w")
	_, _ = game.Play(position, "a1a8")
	fmt.Println(game.Judge(position))
	// Output: 1-0 checkmate
}
