package fairyeval

import (
	"careen/game"
	"careen/internal/rules/fairy"
)

// longTurn is the fewest moves in a turn in which none is given away.
const longTurn = 3

// The weights of a siege: for each square to which the king can flee, for each piece that bears on those around it, for each
// move that the nearest piece needs to give check, and for each that brings a pawn nearer to a promotion in time.
const (
	openFlight, besieger, checkDistance, pawnRun = 22, 10, 12, 11
	hopeless                                     = -2000
	// never is more moves than any turn has.
	never = 200
)

// The weights of a harvest: per cent of the best capture, and for each step of a pawn.
const openCapture, pawnStep = 70, 90

// approaches returns for each cell of a king, and each cell of a piece, the moves that the piece needs on an empty
// board to attack the king, also by way of a promotion.
func (m *model) approaches(p *piece) []uint8 {
	g := m.g
	table := make([]uint8, g.Size*g.Size)
	area, becomes := g.Promotions(p.code)
	promotions := m.distances(p.code, area)
	for king := range g.All.Cells {
		moves := m.distances(p.code, g.Sources(p.code, king))
		for at := range g.All.Cells {
			n, ok := moves[at]
			if !ok {
				n = never
			}
			if run, ok := promotions[at]; ok && becomes != nil {
				n = min(n, run)
			}
			table[int(king)*g.Size+int(at)] = uint8(n)
		}
	}
	return table
}

func (n *node) Left() int { return n.p.Left() }

// Harvest counts a part of the best capture that is open, and the steps of a pawn that can be promoted in time.
func (n *node) Harvest() game.Score {
	p, us := n.p, n.p.Player()
	var best game.Score
	moves, run := p.Left(), 0
	for own := p.Side(us); own.Any(); own = own.Rest() {
		at := own.First()
		if post := &n.pieces[p.At(at).Plain()].posts[at]; int(post.run) <= moves {
			run = max(run, n.g.Ranks-2-int(post.run))
		}
	}
	for prey := n.attacks(us).And(p.Side(us ^ 1)); prey.Any(); prey = prey.Rest() {
		best = max(best, n.pieces[p.At(prey.First()).Plain()].value)
	}
	return n.Eval() + best*openCapture/100 + game.Score(run*pawnStep)
}

// Siege weighs the net round the enemy king.
func (n *node) Siege() (score game.Score) {
	p, g, us := n.p, n.g, n.p.Player()
	moves, king := p.Left(), n.enemyKing()
	if king == fairy.NoCell {
		return 0
	}
	around, through := g.Around[king].And(g.All), p.Occupied().Less(fairy.Only(king))
	var covered fairy.Set
	nearest, run := never, 0
	for own := p.Side(us); own.Any(); own = own.Rest() {
		at := own.First()
		k := n.pieces[p.At(at).Plain()]
		post := &k.posts[at]
		attacks := post.steps
		if post.lines != 0 {
			attacks = n.farAttacks(post, at, through)
			score += game.Score(attacks.Less(p.Side(us)).Count()) / 2
		}
		covered, nearest = covered.Or(attacks), min(nearest, int(k.approaches[int(king)*g.Size+int(at)]))
		if score += k.weight / 24; attacks.Meets(around) {
			score += besieger
		}
		if int(post.run) < moves {
			run = max(run, g.Ranks-2-int(post.run))
		}
		if distance := g.Distance(at, king); distance <= 3 {
			score += game.Score(4 - distance)
		}
	}
	for _, k := range n.all[us&1^1] {
		score -= k.weight / 64 * game.Score(p.Pieces(k.code).Count())
	}
	if nearest > moves && !g.Hands && !g.Blasts {
		score += hopeless
	}
	flights := around.Less(p.Side(us ^ 1)).Less(covered).Count()
	return score + game.Score(pawnRun*run-openFlight*flights-checkDistance*min(max(nearest, 1), moves))
}

func (n *node) Ambush(game.Color, *game.List) {}

// attacks returns the cells that a player's pieces bear on.
func (n *node) attacks(c game.Color) (all fairy.Set) {
	for own := n.p.Side(c); own.Any(); own = own.Rest() {
		at := own.First()
		if post := &n.pieces[n.p.At(at).Plain()].posts[at]; post.lines == 0 {
			all = all.Or(post.steps)
		} else {
			all = all.Or(n.farAttacks(post, at, n.p.Occupied()))
		}
	}
	return all
}
