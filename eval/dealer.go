package eval

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// dealerNode searches a game of moves and deals on the orthodox board.
type dealerNode struct {
	common.Dealer
	board  *movegen.Board
	banker banker
	judge  chessJudge
	// weights are those of the judge and the banker together.
	weights any
	// passer is nil unless a pass can be legal, and allower unless a deal can be checked without listing all.
	passer  interface{ MayPass() bool }
	allower interface{ Allows(game.Action) bool }
	// policy, if not nil, is that of self.
	policy  policy
	self    game.Color
	wrap    wrapper
	scratch game.List
}

// dealerWeights are a family's weights, which embed those of chess.
type dealerWeights interface{ chess() *chessWeights }

func (w *chessWeights) chess() *chessWeights { return w }

// newDealerNode returns the node that remake makes of a position and these weights.
func newDealerNode[W dealerWeights](p common.Dealer, b banker, weights W, remake func(game.Position, W) game.Node) *dealerNode {
	n := &dealerNode{Dealer: p, board: p.Orthodox(), banker: b, judge: chessJudge{weights: weights.chess()}, weights: weights, self: p.Player()}
	n.wrap = func(p game.Position) game.Node { return remake(p, weights) }
	n.passer, _ = p.(interface{ MayPass() bool })
	n.allower, _ = p.(interface{ Allows(game.Action) bool })
	return n
}

func (n *dealerNode) Assumptions() uint64 {
	if n.policy == nil {
		return 0
	}
	return 1 + uint64(n.self)
}

func (n *dealerNode) Fork() game.Node { return n.wrap(n.Clone()) }

func (n *dealerNode) Weights() any { return n.judge.cache.distrust(n.weights) }

func (n *dealerNode) Eval() game.Score {
	mover := n.board.Turn
	score := n.judge.eval(n.board) + n.banker.worth(mover) - n.banker.worth(mover.Other())
	return forPlayer(n.Player()^mover, score)
}

func (n *dealerNode) Traits() game.Traits {
	usual := game.Traits{Attacked: n.InCheck(), MayNull: !n.MidTurn() && hasOfficers(n.board, n.board.Turn)}
	traits := n.banker.traits(usual)
	traits.Partial, traits.Patterns = traits.Partial || n.follows(), patterns(n.board)
	return traits
}

func (n *dealerNode) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	n.Moves(list, n.board.Stage(stage))
	moves := (*list)[start:]
	chessPrices.orderMoves(n.board, stage, moves)
	if stage == game.Noisy {
		if n.mayPass() && !n.policyDeals() {
			list.Add(game.Pass)
		}
		return
	}
	if n.banker.spare() > 0 {
		// Where the piece can move again, it matters little what attacks it, and much what it attacks.
		for i := range moves {
			moves[i].Order = n.prize(moves[i].Action) / 2
		}
	}
	deals := len(*list)
	if n.banker.propose(list); n.follows() {
		list.Keep(deals, func(a game.Action) bool { return a.Verb() == game.Drop })
		n.policy(list)
	}
	if len(*list) == start && !n.mayPass() && !n.hasNoisyMove() {
		n.Deals(list)
	}
}

func (n *dealerNode) mayPass() bool { return n.passer != nil && n.passer.MayPass() }

func (n *dealerNode) hasNoisyMove() bool {
	n.scratch.Clear()
	n.Moves(&n.scratch, n.board.Stage(game.Noisy))
	return len(n.scratch) > 0
}

// prize returns the worth of the best piece that a move attacks, the king aside.
func (n *dealerNode) prize(m game.Action) game.Score {
	b := n.board
	attacked := movegen.Attacks(b.Turn, m.Role(), m.To(), b.Occupied()&^movegen.Bit(m.From())) & b.Side(b.Turn.Other())
	for r := game.Queen; r >= game.Pawn && attacked != 0; r-- {
		if attacked&b.Roles(r) != 0 {
			return chessPrices[r]
		}
	}
	return 0
}

func (n *dealerNode) Legal(a game.Action) bool {
	n.scratch.Clear()
	switch {
	case a == game.Pass:
		return n.mayPass()
	case !common.IsDeal(a):
		n.Moves(&n.scratch, movegen.Around(a))
	case n.allower != nil:
		return n.allower.Allows(a)
	default:
		n.Deals(&n.scratch)
	}
	return n.scratch.Has(a)
}

func (n *dealerNode) Gains(a game.Action, least game.Score) bool {
	if a.Verb() == game.Drop {
		// A drop is a move from nowhere: lifting the piece off its own target uncovers nothing.
		a = game.NewAction(game.Move, a.Role(), a.To(), a.To())
	} else if n.banker.spare() > 0 && !common.IsDeal(a) && !n.board.GivesCheck(a) {
		return chessPrices.won(a) >= least // the piece can run with what it has taken
	}
	return chessPrices.gains(n.board, a, least, 0)
}

func (n *dealerNode) Hint(a game.Action) game.Hint {
	switch {
	case a == game.Pass:
		return game.Hint{Cost: 1, Noisy: true}
	case a.Verb() == game.Drop:
		them := n.board.Turn.Other()
		checks := movegen.Attacks(them, a.Role(), n.board.King(them), n.board.Occupied())
		return game.Hint{Cost: game.Ply, Forcing: checks.Has(a.To()) || a.Role() == game.Pawn && a.To().For(them).Rank() == 1}
	case common.IsDeal(a):
		return n.banker.hint(a)
	}
	forcing := n.board.GivesCheck(a) || n.banker.spare() > 0 && n.prize(a) > chessPrices[game.Pawn]
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: forcing}
}
