package opening

import (
	"math/rand/v2"

	"careen/game"
)

// PlayRandomTurn makes a turn of sensible actions that are picked at random.
func PlayRandomTurn(node game.Node, random *rand.Rand) (turn []game.Action) {
	for player := node.Player(); node.Player() == player; {
		a, ok := playRandomAction(node, random)
		if !ok {
			break
		}
		turn = append(turn, a)
	}
	return turn
}

// playRandomAction makes one of the actions that search would try, which leaves out senseless bids.
func playRandomAction(node game.Node, random *rand.Rand) (a game.Action, ok bool) {
	if node.Outcome().Over() {
		return game.NoAction, false
	}
	var list game.List
	node.Generate(game.Noisy, &list)
	if node.Generate(game.Quiet, &list); len(list) == 0 {
		return game.NoAction, false
	}
	a = list[random.IntN(len(list))].Action
	node.Do(a)
	return a, true
}
