package bazaar

import (
	"slices"

	"careen/game"
)

// node searches the game by counting heads.
type node struct{ *position }

func wrap(p game.Position) game.Node {
	n := node{p.(*position)}
	return game.Node{Position: p, Evaluator: n, Guide: n, Wrap: wrap}
}

func (n node) Eval() (score game.Score) {
	census := n.Census()
	for role := range census[n.player] {
		score += 100 * (game.Score(census[n.player][role]) - game.Score(census[n.player.Other()][role]))
	}
	return score
}

// Generate leaves out most bids. Those that it keeps are far apart in the list of all.
func (n node) Generate(stage game.Stage, list *game.List) {
	if start := len(*list); stage == game.Quiet {
		n.Actions(list)
		list.Keep(start, func(a game.Action) bool { return a.Verb() != bidVerb || int(amountOf(a)/100) == int(a.From()) })
	}
}

func (n node) Traits() game.Traits                  { return game.Traits{Partial: true} }
func (n node) Legal(a game.Action) bool             { return slices.Contains(game.Legal(n), a) }
func (n node) SEE(_ game.Action, s game.Score) bool { return s <= 0 }
func (n node) Hint(game.Action) game.Hint           { return game.Hint{Cost: game.Ply} }
func (n node) Ambush(game.Color, *game.List)        {}
func (n node) Threats() uint64                      { return 0 }

func (n node) Assumptions() uint64 { return 0 }
