package eval

import "careen/game"

// policy stands in for a banker's proposals, other than drops, in the turns of the player who is searching. It
// makes a fixed opponent against which to measure the banker, and which still foresees the other player's deals.
type policy func(list *game.List)

// frugal is the policy that deals only when forced: search tries all actions once the proposed ones lose.
func frugal(*game.List) {}

// follower is a node that can keep to a policy.
type follower interface{ follow(p policy, wrap wrapper) }

func (n *dealerNode) follow(p policy, wrap wrapper) { n.policy, n.wrap = p, wrap }

func (n *dealerNode) follows() bool { return n.policy != nil && n.Player() == n.self }

// policyDeals reports whether the player's policy calls for a deal now, and so bars a pass.
func (n *dealerNode) policyDeals() bool {
	if n.scratch.Clear(); n.follows() {
		n.policy(&n.scratch)
	}
	return len(n.scratch) > 0
}

// following returns an evaluation that is like written, but deals by the policy that choose gives for a node.
func following(name string, written game.Evaluation, choose func(game.Node) policy) game.Evaluation {
	var wrap wrapper
	wrap = func(p game.Position) game.Node {
		n := written.Node(p)
		n.(follower).follow(choose(n), wrap)
		return n
	}
	return game.Evaluation{Name: name, Node: wrap}
}

// Frugal returns an evaluation that takes an economic action only when it is forced to. It is otherwise the written
// one, which must be that of a game with such actions.
func Frugal(written game.Evaluation) game.Evaluation {
	return following("frugal", written, func(game.Node) policy { return frugal })
}

// Spender returns an evaluation that trades by a fixed policy. It is otherwise the written one, which must be of
// the family [Portfolio], [Jobs] or [CVIndex].
func Spender(written game.Evaluation) game.Evaluation {
	return following("spender", written, func(n game.Node) policy { return n.(spender).spending() })
}

// spender is a node that has a fixed policy of spending.
type spender interface{ spending() policy }
