package fairyeval

import (
	"careen/game"
	"careen/internal/rules/fairy"
)

// The weights of a game of pushes.
const (
	// fallen is the loss for a king that is about to fall.
	fallen = 1500
	// inland is for each square between a king and the edge, and footing for each of another piece's.
	inland, footing = 45, 9
)

// hope is the share of its worth that a careening piece keeps, in sixteenths, by its turns to fall.
var hope = [...]game.Score{0, 3, 7, 9, 10, 11}

// pushNode is the evaluator and the guide of such a game. The board has only the first piece of each crowd, so it goes by
// the members.
type pushNode struct {
	*model
	p *fairy.Position
}

func (n pushNode) worth(m fairy.Member) game.Score {
	g, k := n.g, n.pieces[m.Piece]
	value, step := k.value, game.Score(footing)
	if g.Kinds[m.Piece.Kind()].Class == game.King {
		value, step = fallen, inland
	}
	if m.At == fairy.NoCell {
		return 0
	}
	if m.Heading != game.NoDirection {
		return value * hope[min(g.TurnsToFall(m), len(hope)-1)] / 16
	}
	file, rank := int(g.FileOf[m.At]), int(g.RankOf[m.At])
	value += step * game.Score(min(file, g.Files-1-file, rank, g.Ranks-1-rank, 3))
	if k.passed != nil {
		value += k.passed[m.At]
	}
	return value
}

func (n pushNode) Eval() game.Score {
	score := game.Score(tempo)
	for slot := range n.p.Slots() {
		if m := n.p.Member(slot); m.Piece != 0 && m.Piece.Color() == n.p.Player() {
			score += n.worth(m)
		} else if m.Piece != 0 {
			score -= n.worth(m)
		}
	}
	return min(max(score, -game.MaxEval), game.MaxEval)
}

func (n pushNode) Traits() game.Traits {
	t := game.Traits{Unsettled: n.p.MidTurn() || n.g.Unsettled(n.p)}
	for slot := range n.p.Slots() {
		m := n.p.Member(slot)
		if m.Heading != game.NoDirection && m.Piece.Color() == n.p.Player() && n.g.Kinds[m.Piece.Kind()].Class == game.King {
			t.Attacked = t.Attacked || n.g.Drift(m) == fairy.NoCell
		}
	}
	return t
}

// won returns about what an action wins: for a push, what it takes from the victim's worth.
func (n pushNode) won(a game.Action) game.Score {
	if m, isPush := n.p.Pushed(a); isPush {
		return n.worth(fairy.Member{Piece: m.Piece, At: n.p.Decode(a).From}) - n.worth(m)
	}
	m, won := n.p.Decode(a), game.Score(0)
	if m.Victim != 0 {
		won = n.worth(fairy.Member{Piece: m.Victim, At: m.Taken}) * 3 / 4
	}
	if a.Promotion() != game.NoRole {
		won += n.pieces[m.Becomes].value
	}
	return won
}

func (n pushNode) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	n.p.Stage(stage, list)
	var careening fairy.Set
	for slot := range n.p.Slots() {
		if m := n.p.Member(slot); m.Heading != game.NoDirection && m.Piece.Color() == n.p.Player() {
			careening = careening.Or(fairy.Only(m.At))
		}
	}
	for i := start; i < len(*list); i++ {
		if e := &(*list)[i]; stage == game.Noisy || n.p.MidTurn() {
			e.Order = n.won(e.Action)
		} else if _, to, _ := n.p.Actor(e.Action); careening.Has(to) {
			e.Order = checkOrder
		}
		(*list)[i].Order += n.reserve((*list)[i].Action)
	}
}

// reserve puts a push towards the victim's side first, and a move that stays near home. Many actions score alike, and the
// order of the board would have one player advance and the other hold back.
func (n pushNode) reserve(a game.Action) game.Score {
	forward := 1 - 2*int(n.p.Player())
	if m, isPush := n.p.Pushed(a); isPush {
		_, ranks := m.Heading.Offset()
		return game.Score(ranks * forward)
	}
	if a == game.Pass {
		return 0
	}
	m := n.p.Decode(a)
	return game.Score(forward * (n.g.Ranks - 1 - int(n.g.RankOf[m.From]) - int(n.g.RankOf[m.To])))
}

func (n pushNode) Legal(a game.Action) bool { return n.p.Legal(a) }

// SEE expects the pusher to be pushed in turn, if it is the dearer piece.
func (n pushNode) SEE(a game.Action, least game.Score) bool {
	won := n.won(a)
	if m := n.p.Decode(a); m.Victim != 0 && n.p.Attacker(m.To, m.Victim.Color(), n.p.Occupied(), n.p.Occupied()) != fairy.NoCell {
		won -= n.worth(fairy.Member{Piece: m.Becomes, At: m.To}) / 2
	}
	return won >= least
}

func (n pushNode) Hint(a game.Action) game.Hint {
	hint := game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial() || a == game.Pass, Forcing: a.Victim() == game.King}
	if n.p.MidTurn() {
		hint.Cost = game.Ply / 4
	}
	return hint
}

func (n pushNode) Ambush(game.Color, *game.List) {}

func (n pushNode) Threats() uint64 { return 0 }

func (n pushNode) Assumptions() uint64 { return 0 }
