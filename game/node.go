package game

// Score is the worth of a position to the player whose action is next, in hundredths of a pawn.
type Score int32

// MaxEval bounds what an evaluation may return, either way. Search keeps the scores beyond for proved wins.
const MaxEval Score = 20000

// Depth measures search in fractions of a move.
type Depth int32

// Ply is the depth that one move costs.
const Ply Depth = 4

// Stage is one of the two parts into which a node divides its actions.
type Stage uint8

const (
	// Noisy actions win material or the game, or settle something pending. Quiescence follows them.
	Noisy Stage = iota
	// Quiet actions are the rest.
	Quiet
)

// Node is a position with what search needs beyond the rules. Its parts change together with the position.
type Node struct {
	Position
	Evaluator
	Guide
	// Series is nil unless a turn may have many moves.
	Series Series
	// Wrap makes such a node of another position.
	Wrap func(Position) Node
}

// Fork is Clone for a node.
func (n Node) Fork() Node { return n.Wrap(n.Clone()) }

// Evaluator scores a node's position: by handcrafted terms, or by a network.
type Evaluator interface {
	// Eval estimates a position that has no Outcome.
	Eval() Score
}

// Guide tells search which of a node's actions to try, and how.
type Guide interface {
	// Traits says what search may assume here.
	Traits() Traits
	// Generate appends the legal actions of one stage, each with its Order: for a noisy action about what it
	// wins, and for a quiet one 0 unless something speaks for it. See also Traits.Partial.
	Generate(Stage, *List)
	// Legal reports whether any 32 bits at all are a legal action here, in a position that has no Outcome.
	Legal(Action) bool
	// SEE, the static exchange evaluation, reports whether a legal action wins at least so much once the exchange
	// that it starts is over.
	SEE(Action, Score) bool
	// Threats returns the squares that the opponent attacks, as an action's From and To number them, or 0. Search keeps its
	// statistics of the actions from and to those apart.
	Threats() uint64
	// Hint says how search should treat a legal action.
	Hint(Action) Hint
	// Ambush appends the few actions of a sudden attack: the attacker's moves and deals that might force a mate, or the
	// answers to them. With none, the attack is over. Search plays an ambush that it finds for the player for whom the node
	// was made, so against that one no good answer may be left out.
	Ambush(attacker Color, list *List)
	// Assumptions is a hash of whatever the node takes from the position in which it was made, or 0. Search shares
	// no score between nodes that differ in it.
	Assumptions() uint64
}

// Surveyor is an [Evaluator] that tells a network what it notices, where a survey of the pieces as those of chess would not do.
type Surveyor interface {
	// Survey sets each player's terms. They are the same on a mirrored board.
	Survey(*[2]Terms)
}

// Series guides search within a turn of many moves. Its scores compare only positions with equally many left.
type Series interface {
	// Left returns the moves that the player has left.
	Left() int
	// Siege is the higher the likelier those are to mate, and Harvest the better a position they are likely to end in.
	Siege() Score
	Harvest() Score
}

// LongSeries is the fewest moves in a turn that is too long for alpha-beta. Search then evaluates every position in which a turn
// begins, quiet or not.
const LongSeries = 4

// Traits is what search may assume about a position.
type Traits struct {
	// Attacked says that the player loses at once unless they answer, as in check. Nothing is pruned on the
	// strength of Eval.
	Attacked bool
	// Unsettled says that the player cannot rest on Eval, since a push or the rest of a turn is pending.
	// Here, as when attacked, quiescence tries the noisy actions and then quiet ones until one does not lose.
	Unsettled bool
	// MayNull says that a turn is about to begin and that giving it away is unlikely to help.
	MayNull bool
	// Partial says that Generate leaves out some senseless actions, though never all actions.
	// Search tries them only if the others all lose.
	Partial bool
	// Vast says that those actions make too many turns to try even then. The loss then counts as one, with a
	// score beyond MaxEval, but is not claimed as proved.
	Vast bool
	// Usual, if not NoAction, is the deal or the pass that the player would make with no thought. It is among those that
	// Generate gives, and a run of them comes to an end. Search spends no depth on it, and near the horizon tries no other,
	// nor ever one whose Cost is more than the depth that is left.
	Usual Action
	// Commutes says that the order of the turn's deals makes no difference, so that search tries no other after a usual one.
	Commutes bool
	// CorrectionKeys may hold three hashes of 16 bits, each of a part of the position, such as its pawns. The
	// correction history learns how Eval errs where one is the same.
	CorrectionKeys uint64
}

// Hint is how search should treat an action.
type Hint struct {
	// Cost is the depth that the action uses up: a Ply for a move, less for a push or a bid, and at least 1.
	Cost Depth
	// Noisy says that the action belongs to the Noisy stage.
	Noisy bool
	// Forcing says that it gives check or makes a threat as strong, so that it is not pruned as futile.
	Forcing bool
}
