package search

import (
	"sync/atomic"

	"careen/game"
)

const (
	// maxPly is the most actions that search looks ahead, and maxDepth the deepest iteration.
	maxPly   = 192
	maxDepth = 120
	// pollNodes is how many nodes pass between looks at the clock.
	pollNodes = 256
)

// frame is what search keeps for one position of the line in hand.
type frame struct {
	player game.Color
	// key is the position's in the table, and clock its halfmove clock.
	key   uint64
	clock int
	basis basis
	// turns is the number of turns that have ended since the root.
	turns int
	// action is the one being tried from here, NoAction for a null move.
	action game.Action
	// continuations are the statistics of what goes well after the last action, and after the one before.
	continuations [2]*pieceTable
	// pawnHistory has the statistics for its pawns, and threats are the guide's.
	pawnHistory *pieceTable
	threats     uint64
	// eval is the static evaluation after the correction history, or noScore under attack.
	eval game.Score
	// reduction is that of the action being tried.
	reduction game.Depth
	// recent is a hash of the last two actions.
	recent uint32
	// quiet says that the action being tried is one, and cutoffs counts the refutations at this ply since the
	// position two before was reached.
	quiet   bool
	cutoffs int
	// usual says that the action being tried is the guide's usual one.
	usual bool
	// killers holds each player's last quiet action that refuted a position at this ply.
	killers [2]game.Action
	// doubleExtensions counts the double extensions on the way here.
	doubleExtensions int
	pv               []game.Action
}

// thread is one searcher, with a position of its own.
type thread struct {
	*job
	node game.Node
	root
	history
	correctionHistory correctionHistory

	// These have a place for every byte, so that indexing needs no bounds check.
	frames [256]frame
	// turnEvals is the evaluation at the start of each turn of the line, from index 2 on.
	turnEvals [256]game.Score
	// list and tried are stacks: each position puts its actions on top, and takes them off when it is done.
	list  game.List
	tried []attempt

	mode mode
	// context is a hash of all that the root's history and the node add to every score, and salt is that with the mode.
	context, salt uint64
	// quiesceEnd is the count of nodes at which the quiescence search in hand has used up its share.
	quiesceEnd uint64
	selDepth   int
	// verifying bars null moves while one is being verified.
	verifying bool

	nodes, nextPoll uint64
	// budget, if not 0, is the count of nodes at which a mate search gives up.
	budget    uint64
	published atomic.Uint64
	stopped   bool
	// tableHits counts the probes of the tablebase that have succeeded.
	tableHits atomic.Uint64
}

func (t *thread) begin(j *job, node game.Node) {
	t.job, t.node, t.root = j, node, root{}
	t.nodes, t.nextPoll, t.stopped = 0, 1, j.stop.Load()
	t.published.Store(0)
	t.tableHits.Store(0)
	for i := range maxPly + 2 {
		t.frames[i] = frame{pawnHistory: &t.pawn[0], eval: noScore, pv: t.frames[i].pv[:0]}
	}
	first, none := &t.frames[0], t.after(game.White, game.NoAction)
	first.player, first.continuations = node.Player(), [2]*pieceTable{none, none}
	t.context = contextOf(node) + scramble(j.epoch<<32)
	t.setMode(modeOf(j.Limits))
	t.turnEvals[0], t.turnEvals[1] = noScore, noScore
}

func (t *thread) frame(ply int) *frame { return &t.frames[uint8(ply)] }

func (t *thread) isMain() bool { return t == t.threads[0] }

// do makes an action, or a null move for NoAction, and sets up the next frame.
func (t *thread) do(ply int, a game.Action) {
	if a == game.NoAction {
		t.node.DoNull()
	} else {
		t.node.Do(a)
		t.nodes++
	}
	f, next := t.frame(ply), t.frame(ply+1)
	t.identify(next)
	prefetch(t.table.bucket(next.key))
	f.action, f.quiet, f.usual, f.reduction, next.recent = a, false, false, 0, mixRecent(f.recent, f.player, a)
	next.player, next.turns, next.doubleExtensions = t.node.Player(), f.turns, f.doubleExtensions
	next.continuations[0], next.continuations[1] = t.after(f.player, a), f.continuations[0]
	next.pv, next.basis = next.pv[:0], basis{}
	if next.player != f.player {
		next.turns++
	}
	if t.nodes >= t.nextPoll {
		t.poll()
	}
}

// poll stops the search if one of its limits has been reached.
func (t *thread) poll() {
	t.published.Store(t.nodes)
	t.nextPoll = t.nodes + pollNodes
	if t.Nodes > 0 {
		total := t.job.nodes()
		if total >= t.Nodes {
			t.stop.Store(true)
		}
		t.nextPoll = t.nodes + min(pollNodes, t.Nodes-min(total, t.Nodes))
	}
	if t.isMain() && t.timer.expired() {
		t.stop.Store(true)
	}
	t.stopped = t.stop.Load() || t.budget > 0 && t.nodes >= t.budget
}

// descend searches the position after the action from ply, and returns its score for the player at ply.
// This and quiesce are the only places where the window turns round.
func (t *thread) descend(ply int, depth game.Depth, alpha, beta game.Score, cutNode bool) (score game.Score) {
	f, next := t.frame(ply), t.frame(ply+1)
	if next.player == f.player {
		score = t.search(ply+1, depth, alpha, beta, cutNode, game.NoAction)
	} else {
		score = -t.search(ply+1, depth, -beta, -alpha, !cutNode, game.NoAction)
	}
	f.basis.add(next.basis)
	return score
}

// ended returns the score of a position in which the game is over, or which is too deep to look beyond.
func (t *thread) ended(ply int) (game.Score, bool) {
	f := t.frame(ply)
	o := t.node.Outcome()
	if !o.Over() {
		horizon := f.turns
		if t.proving() {
			horizon = 0
		}
		if o = t.node.Draw(horizon); o.Over() {
			// A win on the same turn comes first.
			if t.isMated() {
				o = t.node.Stuck()
			} else {
				f.basis = t.basisOfDraw(f)
			}
		}
	}
	switch {
	case o.Over():
		return f.outcomeScore(o), true
	case ply >= maxPly-1:
		return t.eval(), true
	}
	return 0, false
}

// isMated reports whether the player has lost for want of an action.
func (t *thread) isMated() bool {
	return t.node.Stuck().WonBy(t.node.Player().Other()) && !t.hasAction()
}

func (t *thread) hasAction() bool {
	start := len(t.list)
	t.node.Actions(&t.list)
	found := len(t.list) > start
	t.list = t.list[:start]
	return found
}

func (t *thread) eval() game.Score { return min(max(t.node.Eval(), -game.MaxEval), game.MaxEval) }

// extendPV makes the action from ply, and the best line after it, the best line at ply.
func (t *thread) extendPV(ply int, a game.Action) {
	f := t.frame(ply)
	f.pv = append(append(f.pv[:0], a), t.frame(ply+1).pv...)
}
