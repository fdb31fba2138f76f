package falleval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/eval/weights"
	"careen/internal/rules/fallingoff"
	"careen/movegen"
)

type pair = weights.Pair

var w = weights.NewPair

// Weights are the terms of Falling Off.
type Weights struct {
	// Worth is for any piece by its role. Place is for a standing one by its square,
	// and Mobility for each square to which it can safely go.
	Worth    [8]pair
	Place    [8][64]pair
	Mobility [8]pair
	Tempo    game.Score

	// These are the risk, in per cent, that a careening piece is lost. Stoppable is by the turns that will pass
	// before one move can stop it, and Reachable the same for two moves. Contested is for a stop on an attacked
	// square, which makes a crowd for the enemy to push. Doomed is by the turns until a piece falls that nothing
	// can reach: the more, the likelier a rescue that is not yet in sight.
	Stoppable, Reachable, Doomed [9]game.Score
	Contested                    game.Score
	// Rescue is the turn that a stop takes, and Crowned the share of a queen's price, in per cent, for a pawn
	// that can be stopped on its last rank.
	Rescue, Crowned game.Score

	// Crowd is for each square that pieces share, since one move pushes them all, and CrowdAttacked and
	// KingInCrowd add to it.
	Crowd, CrowdAttacked, KingInCrowd pair
	// Threat is for each enemy piece that a cheaper one attacks, and Unguarded for each that any attacks and
	// none guards. Either counts twice on the rim.
	Threat, Unguarded pair
	// Siege is for the squares round the king that the enemy attacks, by their number, and Cornered is by the
	// number of the others. OpenLine is for each empty square from which a queen would attack a king on the rim,
	// while the enemy has a piece that slides.
	Siege, Cornered [9]pair
	OpenLine        pair
	// Chase is for each step between the kings, to the player who is a piece ahead.
	Chase pair
}

// Estimates returns the weights from which tuning starts.
func Estimates() Weights {
	return Weights{
		Worth: [8]pair{game.Pawn: w(100, 100), w(325, 325), w(325, 325), w(500, 500), w(975, 975)},
		Place: [8][64]pair{
			game.Pawn: chesseval.Shape{
				Files: [4]pair{w(-12, -12), 0, w(3, 0), w(6, 0)},
				Ranks: [8]pair{w(-25, -20), 0, w(6, 12), w(16, 32), w(30, 65), w(55, 120), w(100, 210)},
			}.Place(),
			game.Knight: inland(w(-22, -22), w(8, 8), w(14, 14)),
			game.Bishop: inland(w(-12, -12), w(5, 5), w(8, 8)),
			game.Rook:   inland(w(-6, -6), w(2, 4), w(2, 6)),
			game.Queen:  inland(w(-4, -10), w(0, 6), w(0, 10)),
			game.King:   inland(w(-12, -35), w(-4, 14), w(-8, 22)),
		},
		Mobility: [8]pair{game.Knight: w(5, 5), w(5, 5), w(3, 4), w(2, 3)},
		Tempo:    20,

		Stoppable: [9]game.Score{4, 10, 16, 20, 24, 26, 28, 30},
		Reachable: [9]game.Score{100, 65, 50, 42, 38, 36, 34, 34},
		Doomed:    [9]game.Score{101, 100, 97, 92, 86, 80, 75, 70, 70},
		Contested: 50,
		Rescue:    25, Crowned: 50,

		Crowd: w(-14, -14), CrowdAttacked: w(-40, -40), KingInCrowd: w(-10, -10),
		Threat: w(30, 30), Unguarded: w(14, 18),
		Siege:    [9]pair{0, w(-6, -2), w(-20, -8), w(-45, -20), w(-80, -36), w(-120, -55), w(-160, -75), w(-200, -95), w(-240, -115)},
		Cornered: [9]pair{w(-90, -90), w(-45, -50), w(-20, -25), w(-6, -10)},
		OpenLine: w(-4, 0),
		Chase:    w(0, -8),
	}
}

// inland returns a table that has one weight for each file or rank of the rim that a square is on, one for those
// two steps in, and one for those in the middle.
func inland(edge, inner, middle pair) [64]pair {
	return chesseval.Shape{Files: [4]pair{edge, 0, inner, middle}, Ranks: [8]pair{edge, 0, inner, middle, middle, inner, 0, edge}}.Place()
}

func (weights *Weights) eval(p *fallingoff.Position, s *scene) game.Score {
	us := p.Player()
	own, enemy := p.Army(us), p.Army(us.Other())
	var lead game.Score
	terms := weights.standing(p, s, us) - weights.standing(p, s, us.Other())
	for r := game.Pawn; r < game.King; r++ {
		more := own.Count(r) - enemy.Count(r)
		lead, terms = lead+fallPrices[r]*game.Score(more), terms+weights.Worth[r]*pair(more)
	}
	apart := movegen.Distance(s.sides[0].king.First(), s.sides[1].king.First())
	terms += weights.Chase * pair(apart) * pair(min(max(lead/fallPrices[game.Knight], -1), 1))

	score := terms.Taper(fallMaterial(own)+fallMaterial(enemy), chesseval.FullMaterial) + weights.Tempo
	score += weights.careening(enemy, s, us.Other()) - weights.careening(own, s, us)
	if p.Due() == fallingoff.Push {
		score += s.pushes[s.bestPush]
	}
	return score
}

// fallMaterial counts an army's share of chesseval.FullMaterial.
func fallMaterial(a *fallingoff.Army) int {
	return a.Count(game.Knight) + a.Count(game.Bishop) + 2*a.Count(game.Rook) + 4*a.Count(game.Queen)
}

// standing weighs c's standing pieces: their activity, their threats, their crowds and the king's safety.
func (weights *Weights) standing(p *fallingoff.Position, s *scene, c game.Color) pair {
	us, them, enemy := &s.sides[c&1], &s.sides[c&1^1], p.Army(c.Other())
	attacked := them.attacks[game.NoRole]
	sum := us.activity + weights.Crowd.Each(us.crowds) + weights.CrowdAttacked.Each(us.crowds&attacked) + weights.KingInCrowd.Each(us.crowds&us.king)

	var threatened movegen.Bitboard
	for r := game.Knight; r < game.King; r++ {
		threatened |= enemy.Standing(r) & us.feared[r]
	}
	unguarded := enemy.Standing(game.NoRole) & us.attacks[game.NoRole] &^ attacked
	sum += weights.Threat.Each(threatened) + weights.Threat.Each(threatened&rim)
	sum += weights.Unguarded.Each(unguarded) + weights.Unguarded.Each(unguarded&rim)

	king := us.king.First()
	around := movegen.KingAttacks(king)
	sum += weights.Siege[(around&attacked).Count()] + weights.Cornered[(around&^attacked).Count()]
	sliders := enemy.Standing(game.Bishop) | enemy.Standing(game.Rook) | enemy.Standing(game.Queen)
	if rim.Has(king) && s.blockers != 0 && sliders != 0 {
		sum += weights.OpenLine.Each(movegen.Attacks(c, game.Queen, king, s.blockers) &^ s.blockers)
	}
	return sum
}

// careening returns what c is likely to lose of the pieces that careen. A turn has one move, so the dearest
// piece has the first choice of the turn in which it is stopped.
func (weights *Weights) careening(army *fallingoff.Army, s *scene, c game.Color) (sum game.Score) {
	var busy uint8
	for loose, i := army.Loose(), len(army.Loose())-1; i >= 0; i-- {
		if m := loose[i]; m.Careens() {
			loss, turns := weights.fate(s, c, m.Role(), m.Square(), m.Heading(), busy)
			sum, busy = sum+loss, busy|turns
		}
	}
	return sum
}

// fate returns what c is likely to lose of a piece that careens from a square on, which may be over the edge
// already. Busy has a bit for each of c's coming turns that is spoken for, and turns has those that the
// rescue takes.
func (weights *Weights) fate(s *scene, c game.Color, r game.Role, at game.Square, heading game.Direction, busy uint8) (loss game.Score, turns uint8) {
	stops, attacked := s.sides[c&1].stops, s.sides[c&1^1].attacks[game.NoRole]
	price, risk, turn := fallPrices[r&7], weights.Doomed[0], 0
	for ; at != game.NoSquare; at, turn = at.Step(heading), turn+1 {
		now, here := uint8(1)<<turn, risk
		switch {
		case busy&now != 0:
		case stops.Has(at) && attacked.Has(at):
			here = weights.Contested
		case stops.Has(at) && r == game.Pawn && at.For(c).Rank() == 7:
			here = -weights.Crowned * fallPrices[game.Queen] / price
		case stops.Has(at):
			here = weights.Stoppable[turn]
		case turn > 0 && busy&(now>>1) == 0 && weights.Reachable[turn] < risk && s.reachesInTwo(c, at):
			here, now = weights.Reachable[turn], now|now>>1
		}
		if here < risk {
			risk, turns = here, now
		}
	}
	if turns == 0 {
		return price * weights.Doomed[turn] / 100, 0
	}
	return price*risk/100 + weights.Rescue, turns
}
