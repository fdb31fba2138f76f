package eval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/movegen"
)

// material is the evaluator and the guide of any game, through the Position contract.
type material struct {
	game.Position
	// board is nil unless the game is on the orthodox board.
	board *movegen.Board
	// actions are those of the position with this key, which search asks about several times in a row.
	actions game.List
	key     uint64
}

// Material wraps a position of any game in an evaluation that only counts pieces.
func Material(p game.Position) game.Node {
	n := &material{Position: p}
	if mover, ok := p.(common.Mover); ok {
		n.board = mover.Orthodox()
	}
	return game.Node{Position: p, Evaluator: n, Guide: n, Wrap: Material}
}

func (n *material) Ambush(game.Color, *game.List) {}

func (n *material) Threats() uint64 { return 0 }

func (n *material) Assumptions() uint64 { return 0 }

func (n *material) Eval() (score game.Score) {
	census := n.Census()
	for r := game.Pawn; r <= game.King; r++ {
		// Where a king can be lost and the game go on, it counts as a queen.
		score += chesseval.ChessPrices[min(r, game.Queen)] * (game.Score(census[game.White][r]) - game.Score(census[game.Black][r]))
	}
	return chesseval.ForPlayer(n.Player(), score)
}

func (n *material) Traits() game.Traits {
	own, midTurn := n.Census()[n.Player()], n.MidTurn()
	officers := own[game.Knight] + own[game.Bishop] + own[game.Rook] + own[game.Queen]
	return game.Traits{Attacked: n.InCheck(), Unsettled: midTurn, MayNull: !midTurn && officers > 0}
}

func (n *material) legal() game.List {
	if key := n.Key(); key != n.key {
		n.actions.Clear()
		n.Actions(&n.actions)
		n.key = key
	}
	return n.actions
}

func (n *material) Generate(stage game.Stage, list *game.List) {
	for _, e := range n.legal() {
		if isNoisy(e.Action) == (stage == game.Noisy) {
			*list = append(*list, game.Entry{Action: e.Action, Order: chesseval.ChessPrices.Won(e.Action)})
		}
	}
}

// isNoisy counts a pass as noisy, since in the middle of a turn it takes the place of standing pat.
func isNoisy(a game.Action) bool { return a.WinsMaterial() || a == game.Pass }

func (n *material) Legal(a game.Action) bool {
	actions := n.legal()
	return actions.Has(a)
}

func (n *material) SEE(a game.Action, least game.Score) bool {
	if n.board == nil {
		return chesseval.ChessPrices.Won(a) >= least
	}
	return chesseval.ChessPrices.SEE(n.board, a, least, 0)
}

func (n *material) Hint(a game.Action) game.Hint {
	hint := game.Hint{Cost: game.Ply, Noisy: isNoisy(a)}
	if a.Verb() >= game.OwnVerb {
		hint.Cost = game.Ply / 2
	}
	return hint
}
