package search_test

import (
	"context"
	"fmt"

	"careen/game"
	"careen/search"
	"careen/variant"
)

func ExampleEngine_Search() {
	republics, _ := variant.Table().Find("republics")
	rules, _ := republics.Rules("")
	position, _ := rules.Position("8/ppp5/8/PPP5/8/8/8/8 w - - 0 1")

	result := search.New().Search(context.Background(), republics.Node(position), search.Limits{Nodes: 2000}, nil)
	best := result.Lines[0]
	turns, _ := search.MateIn(best.Score)
	fmt.Println(game.Format(position, best.Turn), "wins in", turns)
	// Output: b5b6 wins in 5
}
