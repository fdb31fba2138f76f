package eval

import (
	"careen/game"
	"careen/movegen"
)

// Abilities that the material fallback uses where a game has them.
type (
	nuller   interface{ DoNull() }
	orthodox interface{ Orthodox() *movegen.Board }
)

// materialNode searches any game through the Position contract.
type materialNode struct {
	game.Position
	nuller nuller
	board  *movegen.Board
	// actions are those of the position with this key, which search asks about several times in a row.
	actions game.List
	key     uint64
}

// Material wraps a position of any game in an evaluation that only counts pieces.
func Material(p game.Position) game.Node {
	n := &materialNode{Position: p}
	n.nuller, _ = p.(nuller)
	if o, ok := p.(orthodox); ok {
		n.board = o.Orthodox()
	}
	return n
}

func (n *materialNode) Assumptions() uint64 { return 0 }

func (n *materialNode) Fork() game.Node { return Material(n.Clone()) }

func (n *materialNode) Eval() (score game.Score) {
	census := n.Census()
	for r := game.Pawn; r <= game.King; r++ {
		// Where a king can be lost and the game go on, it counts as a queen.
		score += chessPrices[min(r, game.Queen)] * (game.Score(census[game.White][r]) - game.Score(census[game.Black][r]))
	}
	return forPlayer(n.Player(), score)
}

func (n *materialNode) Traits() game.Traits {
	own, midTurn := n.Census()[n.Player()], n.MidTurn()
	officers := own[game.Knight] + own[game.Bishop] + own[game.Rook] + own[game.Queen]
	return game.Traits{Attacked: n.InCheck(), Unsettled: midTurn, MayNull: n.nuller != nil && !midTurn && officers > 0}
}

func (n *materialNode) legal() game.List {
	if key := n.Key(); key != n.key {
		n.actions.Clear()
		n.Actions(&n.actions)
		n.key = key
	}
	return n.actions
}

func (n *materialNode) Generate(stage game.Stage, list *game.List) {
	for _, e := range n.legal() {
		if isNoisy(e.Action) == (stage == game.Noisy) {
			*list = append(*list, game.Entry{Action: e.Action, Order: chessPrices.won(e.Action)})
		}
	}
}

// isNoisy counts a pass as noisy, since in the middle of a turn it takes the place of standing pat.
func isNoisy(a game.Action) bool { return a.WinsMaterial() || a == game.Pass }

func (n *materialNode) Legal(a game.Action) bool {
	actions := n.legal()
	return actions.Has(a)
}

func (n *materialNode) Gains(a game.Action, least game.Score) bool {
	if n.board == nil {
		return chessPrices.won(a) >= least
	}
	return chessPrices.gains(n.board, a, least, 0)
}

func (n *materialNode) Hint(a game.Action) game.Hint {
	hint := game.Hint{Cost: game.Ply, Noisy: isNoisy(a)}
	if a.Verb() >= game.OwnVerb {
		hint.Cost = game.Ply / 2
	}
	return hint
}

func (n *materialNode) DoNull() { n.nuller.DoNull() }
