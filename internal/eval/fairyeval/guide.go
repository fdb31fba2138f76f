package fairyeval

import (
	"slices"
	"sync/atomic"

	"careen/game"
	"careen/internal/rules/fairy"
)

// node is the evaluator and the guide of one position.
type node struct {
	*model
	p *fairy.Position
	// all has each player's pieces, and isUnusual says that the game has goals beside mate.
	all       [2][]*piece
	isUnusual bool
	// lastPawns and pawnCells are what pawnKey found in the position with lastKey.
	lastKey, lastPawns uint64
	pawnCells          [2]fairy.Set
	// lastKings are what kingOf last found.
	lastKings [2]struct {
		cell  fairy.Cell
		piece fairy.Piece
	}
	pawnTable *[pawnEntries]pawnEntry
}

// Written returns the evaluation of a game of a file.
func Written(name string) game.Evaluation {
	var last atomic.Pointer[model]
	e := game.Evaluation{Name: name}
	e.Node = func(position game.Position) game.Node {
		p, m := position.(*fairy.Position), last.Load()
		if m == nil || m.g != p.Game() {
			m = newModel(p.Game())
			last.Store(m)
		}
		if m.g.Pushes {
			return game.Node{Position: p, Evaluator: pushNode{m, p}, Guide: pushNode{m, p}, Wrap: e.Node}
		}
		n := &node{model: m, p: p, isUnusual: m.g.ChecksLeft != nil || m.g.Scarce != nil || m.g.Zugzwang && len(m.kings[0]) == 0}
		for c := range n.all {
			n.all[c] = slices.Concat(m.pawns[c], m.officers[c], m.kings[c])
		}
		searched := game.Node{Position: p, Evaluator: n, Guide: n, Wrap: e.Node}
		if m.g.Series {
			searched.Series = n
		}
		return searched
	}
	return e
}

// The order of a quiet move that may give check, and of a drop.
const checkOrder, dropOrder = 200, -30

func (n *node) Traits() game.Traits {
	p, us := n.p, n.p.Player()
	t := game.Traits{Attacked: p.InCheck(), Unsettled: p.MidTurn() || p.MustCapture() || n.g.Unsettled != nil && n.g.Unsettled(p)}
	pawns, kings := n.pawnKey(), fairy.Set{}
	for _, k := range n.kings[us&1] {
		kings = kings.Or(p.Pieces(k.code))
	}
	officers := p.Side(us).Less(n.pawnCells[us&1]).Less(kings)
	t.MayNull = !t.Unsettled && p.Left() < longTurn && (officers.Any() || n.g.ToHand) && !n.g.ForcedCaptures && (!n.g.Zugzwang || len(n.kings[us&1]) > 0) && !n.g.Losing
	t.CorrectionKeys = pawns>>48 | officers.Or(kings).Hash()&0xffff0000 | p.Side(us^1).Less(n.pawnCells[us&1^1]).Hash()&0xffff00000000
	return t
}

func (n *node) enemyKing() fairy.Cell { return n.kingOf(n.p.Player() ^ 1) }

// kingOf returns the cell of a king of c's, or NoCell.
func (n *node) kingOf(c game.Color) fairy.Cell {
	c &= 1
	if last := n.lastKings[c]; n.p.At(last.cell) == last.piece && last.piece != 0 { // It seldom moves.
		return last.cell
	}
	for _, k := range n.kings[c] {
		if cells := n.p.Pieces(k.code); cells.Any() {
			n.lastKings[c].cell, n.lastKings[c].piece = cells.First(), k.code
			return cells.First()
		}
	}
	return fairy.NoCell
}

func (n *node) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	n.p.Stage(stage, list)
	entries := (*list)[start:]
	switch king := n.enemyKing(); {
	case stage == game.Noisy:
		for i, e := range entries {
			entries[i].Order = min(n.won(n.p.Decode(e.Action)), 2000) - game.Score(e.Action.Role())
		}
	case n.p.Partway():
		n.orderWalls(entries)
	case king != fairy.NoCell:
		var last fairy.Piece
		var checks fairy.Set
		for i, e := range entries {
			piece, to, isDrop := n.p.Actor(e.Action)
			if piece != last {
				last, checks = piece, n.g.Sources(piece, king)
			}
			if isDrop {
				entries[i].Order = dropOrder
			}
			if checks.Has(to) && n.p.Hits(piece, to, king, n.p.Occupied()) {
				entries[i].Order = checkOrder
			}
		}
	}
}

// orderWalls puts first those that bar a capture of the opponent's, and then those in the way of their pieces.
func (n *node) orderWalls(entries game.List) {
	p, us := n.p, n.p.Player()
	var worth [256]game.Score
	for from := range p.Side(us ^ 1).Cells {
		for to := range p.Reach(from).And(p.Side(us)).Cells {
			for at := range n.g.Between(from, to).Cells {
				worth[at] += min(max(n.prices[p.At(to).Plain()]-n.prices[p.At(from).Plain()]/2, 40), 1000)
			}
		}
		for to := range p.Steps(from).Cells {
			worth[to] += game.Score(12 / n.g.Distance(from, to))
		}
	}
	for i, e := range entries {
		entries[i].Order = worth[p.Decode(e.Action).To]
	}
}

func (n *node) Legal(a game.Action) bool { return n.p.Legal(a) }

// won returns what a move wins at once.
func (n *node) won(m fairy.Move) game.Score {
	if m.Piece == fairy.Wall || m.Piece == 0 {
		return 0
	}
	won := n.signed(m.Victim)
	if m.Victim != 0 && n.g.Blasts {
		for hit := n.g.Blast(n.p, m.To).Or(fairy.Only(m.From)); hit.Any(); hit = hit.Rest() {
			won += n.signed(n.p.At(hit.First()))
		}
	} else if m.Becomes != m.Piece {
		won += n.pieces[m.Becomes.Plain()].value - n.pieces[m.Piece.Plain()].value
	}
	return won
}

// signed returns what the player gains if a piece goes.
func (n *node) signed(piece fairy.Piece) game.Score {
	if piece.Color() == n.p.Player() {
		return -n.prices[piece.Plain()]
	}
	return n.prices[piece.Plain()]
}

// SEE lets each player capture with the cheapest piece for as long as that pays. Each attacker is looked for afresh, since
// a piece that leaves may open a line, or take a screen away.
func (n *node) SEE(a game.Action, least game.Score) bool {
	p, g := n.p, n.g
	if g.ForcedCaptures || g.Losing { // Nobody can stop an exchange, so only search can tell.
		return true
	}
	m := p.Decode(a)
	margin, prize := n.won(m)-least, n.prices[m.Becomes.Plain()]
	if margin < 0 || margin >= prize || g.Blasts || m.Piece == fairy.Wall || m.Piece.Color() != p.Player() || p.Left() > 1 {
		return margin >= 0
	}
	us := p.Player()
	occupied := p.Occupied().Less(fairy.Only(m.From)).Less(fairy.Only(m.Taken)).Or(fairy.Only(m.To))
	for ahead := us; ; ahead = ahead.Other() {
		if margin = prize - margin - 1; margin < 0 {
			return ahead == us
		}
		from := p.Attacker(m.To, ahead.Other(), occupied, occupied)
		if from == fairy.NoCell {
			return ahead == us
		}
		occupied, prize = occupied.Less(fairy.Only(from)), n.prices[p.At(from).Plain()]
	}
}

func (n *node) Hint(a game.Action) game.Hint {
	hint := game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial() || a == game.Pass}
	if a == game.Pass || n.p.MidTurn() && !n.g.Series {
		hint.Cost = game.Ply / 2
	} else if king := n.enemyKing(); king != fairy.NoCell {
		if m := n.p.Decode(a); n.pieces[m.Becomes.Plain()].posts[m.To].threats.Has(king) {
			hint.Forcing = n.p.Hits(m.Becomes, m.To, king, n.p.Occupied().Less(fairy.Only(m.From)))
		}
	}
	return hint
}

// Threats are left out, since finding them costs more than they gain.
func (n *node) Threats() uint64 { return 0 }

func (n *node) Assumptions() uint64 { return 0 }
