package falleval

import (
	"careen/game"
	"careen/internal/rules/fallingoff"
	"careen/movegen"
)

// rim is the squares from which one push goes over the edge.
const rim = movegen.EndRanks | movegen.FileA | movegen.FileH

// scene is what the evaluation and the ordering of actions know of a position of Falling Off.
type scene struct {
	key      uint64
	sides    [2]fallSide
	blockers movegen.Bitboard
	// answers are the squares onto which a piece other than the king can move to save it: all, if it is safe.
	// Flights are the squares to which the king can go.
	answers, flights movegen.Bitboard
	// checks are the squares from which each kind of piece would attack the enemy king.
	checks [8]movegen.Bitboard
	// pushes is what the next victim is likely to lose by each direction, while a push is due.
	pushes   [game.NorthWest + 1]game.Score
	bestPush game.Direction
}

// fallSide is what one player's standing pieces can do.
type fallSide struct {
	// attacks are the squares from which each kind of piece can push, with all together at NoRole. Twice are
	// those that two pieces attack.
	attacks [8]movegen.Bitboard
	twice   movegen.Bitboard
	// feared are the squares that each kind of enemy piece should avoid even when it is guarded.
	feared [8]movegen.Bitboard
	// stops are the squares on which a move can end, and so stop what careens there.
	stops movegen.Bitboard
	// king is where the king is, and crowds are the squares with more than one of the player's pieces.
	king, crowds movegen.Bitboard
	// activity weighs where the pieces stand and how freely they move.
	activity pair
}

func (s *scene) survey(p *fallingoff.Position, weights *Weights) {
	us := p.Player()
	s.blockers = p.Blockers()
	s.sides[us&1].survey(p, us, 0, weights)
	if p.Due() != fallingoff.Push {
		s.sides[us&1^1].survey(p, us.Other(), 0, weights)
		s.surveyKings(p)
		return
	}
	// The victims will be in no state to stop each other.
	victim, from := p.Victim()
	s.sides[us&1^1].survey(p, us.Other(), movegen.Bit(from), weights)
	s.bestPush = game.North
	for d := game.North; d <= game.NorthWest; d++ {
		s.pushes[d], _ = weights.fate(s, us.Other(), victim, from.Step(d), d, 0)
		if s.pushes[d] > s.pushes[s.bestPush] {
			s.bestPush = d
		}
	}
}

// survey looks at c's pieces, but for those on the idle squares.
func (f *fallSide) survey(p *fallingoff.Position, c game.Color, idle movegen.Bitboard, weights *Weights) {
	army, blockers := p.Army(c), p.Blockers()
	pawns := army.Standing(game.Pawn) &^ idle
	ahead := pawns.Ahead(c)
	all, twice, seen := ahead.Beside(), ahead.East()&ahead.West(), army.Standing(game.Pawn)
	stops := ahead | (ahead & movegen.Rank(c, 2) &^ blockers).Ahead(c)
	f.attacks[game.Pawn], f.king, f.crowds, f.activity = all, army.Standing(game.King), 0, 0
	for ; pawns != 0; pawns = pawns.Rest() {
		f.activity += weights.Place[game.Pawn][pawns.First().For(c)&63]
	}

	open := ^(army.Occupied() | p.Army(c.Other()).Standing(game.Pawn).PawnAttacks(c.Other()))
	for r := game.Knight; r <= game.King; r++ {
		var together movegen.Bitboard
		for pieces := army.Standing(r) &^ idle; pieces != 0; pieces = pieces.Rest() {
			attacks := movegen.Attacks(c, r, pieces.First(), blockers)
			f.activity += weights.Place[r][pieces.First().For(c)&63] + weights.Mobility[r].Each(attacks&open)
			together, twice, all = together|attacks, twice|all&attacks, all|attacks
		}
		f.attacks[r], stops = together, stops|together
		f.crowds, seen = f.crowds|seen&army.Standing(r), seen|army.Standing(r)
	}
	for _, m := range army.Loose() {
		here := movegen.Bit(m.Square())
		f.crowds, seen = f.crowds|seen&here, seen|here
		if m.Role() == game.King {
			f.king = here
		}
	}
	f.attacks[game.NoRole], f.twice, f.stops = all, twice, stops
	byPawn := f.attacks[game.Pawn]
	byMinor := byPawn | f.attacks[game.Knight] | f.attacks[game.Bishop]
	f.feared = [8]movegen.Bitboard{game.Knight: byPawn, byPawn, byMinor, byMinor | f.attacks[game.Rook], all}
}

// surveyKings finds the checks that the player can give, and the answers to a threat against their own king.
func (s *scene) surveyKings(p *fallingoff.Position) {
	us := p.Player()
	own, enemy := p.Army(us), p.Army(us.Other())
	target := s.sides[us&1^1].king.First()
	diagonal, straight := movegen.BishopAttacks(target, s.blockers), movegen.RookAttacks(target, s.blockers)
	s.checks = [8]movegen.Bitboard{game.Pawn: movegen.PawnAttacks(us.Other(), target), movegen.KnightAttacks(target), diagonal, straight, diagonal | straight}

	king, attacked := s.sides[us&1].king, s.sides[us&1^1].attacks[game.NoRole]
	s.answers, s.flights = movegen.All, ^attacked
	if own.Standing(game.King) == 0 {
		// The king is the last of the loose pieces.
		if m := own.Loose()[len(own.Loose())-1]; m.Square().Step(m.Heading()) == game.NoSquare {
			s.answers = king
		}
		return
	}
	if king&attacked == 0 {
		return
	}
	for r := game.Pawn; r <= game.King; r++ {
		for attackers := movegen.Attacks(us, r, king.First(), s.blockers) & enemy.Standing(r); attackers != 0; attackers = attackers.Rest() {
			from := attackers.First()
			way := movegen.Bit(from)
			if s.blockers != 0 {
				way |= movegen.Between(from, king.First())
			}
			s.answers &= way
			s.flights &^= movegen.Attacks(us.Other(), r, from, s.blockers&^king)
		}
	}
}

// heeds reports whether a move answers a threat to the king, if there is one, and does not walk it into another.
func (s *scene) heeds(m game.Action) bool {
	if m.Role() == game.King && m.Verb() == game.Move {
		return s.flights.Has(m.To())
	}
	return s.answers.Has(m.To()) || m.Verb() != game.Move
}

// reachesInTwo reports whether one of c's pieces other than a pawn can get to a square in two moves.
func (s *scene) reachesInTwo(c game.Color, to game.Square) bool {
	first := &s.sides[c&1].attacks
	return movegen.RookAttacks(to, s.blockers)&(first[game.Rook]|first[game.Queen]) != 0 ||
		movegen.BishopAttacks(to, s.blockers)&(first[game.Bishop]|first[game.Queen]) != 0 ||
		movegen.KnightAttacks(to)&first[game.Knight] != 0 || movegen.KingAttacks(to)&first[game.King] != 0
}
