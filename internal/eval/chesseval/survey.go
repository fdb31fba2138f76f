package chesseval

import (
	"careen/game"
	"careen/movegen"
)

// ArmyWeights are the terms that any game with orthodox pieces has.
type ArmyWeights struct {
	// Place is a piece's worth on a square, as its owner sees the board.
	Place [8][64]pair
	// Mobility is by role and by the number of squares that no enemy pawn attacks.
	Mobility [8][32]pair
	// SiegeUnits is how much an attack on one square near the enemy king adds to its danger, by role.
	SiegeUnits [8]int

	BishopPair, BishopPawn pair // the second for each own pawn on the bishop's colour
	Outpost                pair
	OpenFile, HalfOpenFile pair

	// The threats are for each piece that is attacked by a lower one, or is attacked and not defended.
	PawnThreat, MinorThreat, RookThreat, Hanging pair

	Isolated, Doubled, Backward pair
	// These are by rank.
	Connected, Passed [8]pair
}

// Survey is what the pieces of an orthodox board attack, gathered while their terms are added up.
type Survey struct {
	// Attacks is by player and role, with all roles together under NoRole. Twice is what two pieces attack.
	Attacks [2][8]movegen.Bitboard
	twice   [2]movegen.Bitboard
	// zone is the squares round what each player must protect, and siege how hard the other's pieces bear on them.
	zone  [2]movegen.Bitboard
	siege [2]int
}

// Begin notes what c's pawns attack, and what else of c's does whose terms are counted elsewhere.
func (s *Survey) Begin(b *movegen.Board, c game.Color, king movegen.Bitboard) {
	c &= 1
	ahead := b.Pieces(c, game.Pawn).Ahead(c)
	west, east := ahead.West(), ahead.East()
	s.Attacks[c][game.Pawn], s.Attacks[c][game.King] = west|east, king
	s.Attacks[c][game.NoRole], s.twice[c] = west|east|king, west&east|(west|east)&king
}

// Officers adds up the terms of those of c's knights, bishops, rooks and queens that are among the movers.
func (s *Survey) Officers(b *movegen.Board, weights *ArmyWeights, c game.Color, movers movegen.Bitboard) (sum pair) {
	c &= 1
	them := c ^ 1
	movers &= b.Side(c)
	occupied, pawns := b.Occupied(), b.Pieces(c, game.Pawn)
	room := ^(s.Attacks[them][game.Pawn] | pawns&occupied.Ahead(them) | b.Pieces(c, game.King))
	all, twice, zone, siege := s.Attacks[c][game.NoRole], s.twice[c], s.zone[them], 0

	// The four loops are one loop, written out so that each has its attacks inlined.
	var seen movegen.Bitboard
	count := func(r game.Role, sq game.Square, attacks movegen.Bitboard) {
		sum += weights.Place[r][sq.For(c)&63] + weights.Mobility[r][(attacks&room).Count()&31]
		siege += weights.SiegeUnits[r] * (attacks & zone).Count()
		seen, twice, all = seen|attacks, twice|all&attacks, all|attacks
	}
	for from := movers & b.Roles(game.Knight); from != 0; from = from.Rest() {
		count(game.Knight, from.First(), movegen.KnightAttacks(from.First()))
	}
	s.Attacks[c][game.Knight], seen = seen, 0
	bishops := movers & b.Roles(game.Bishop)
	for from := bishops; from != 0; from = from.Rest() {
		count(game.Bishop, from.First(), movegen.BishopAttacks(from.First(), occupied))
	}
	s.Attacks[c][game.Bishop], seen = seen, 0
	rooks := movers & b.Roles(game.Rook)
	for from := rooks; from != 0; from = from.Rest() {
		count(game.Rook, from.First(), movegen.RookAttacks(from.First(), occupied^rooks))
	}
	s.Attacks[c][game.Rook], seen = seen, 0
	for from := movers & b.Roles(game.Queen); from != 0; from = from.Rest() {
		count(game.Queen, from.First(), movegen.BishopAttacks(from.First(), occupied)|movegen.RookAttacks(from.First(), occupied))
	}
	s.Attacks[c][game.Queen], s.Attacks[c][game.NoRole], s.twice[c], s.siege[them] = seen, all, twice, siege

	dark, light := bishops&movegen.DarkSquares != 0, bishops&^movegen.DarkSquares != 0
	switch {
	case dark && light:
		sum += weights.BishopPair + weights.BishopPawn.Each(pawns)
	case dark:
		sum += weights.BishopPawn.Each(pawns & movegen.DarkSquares)
	case light:
		sum += weights.BishopPawn.Each(pawns &^ movegen.DarkSquares)
	}
	return sum
}

// Posts adds up the terms of c's pieces that stand well among the pawns.
func (s *Survey) Posts(b *movegen.Board, weights *ArmyWeights, c game.Color, pawns *PawnFacts) pair {
	c &= 1
	rooks := b.Pieces(c, game.Rook) &^ pawns.files[c]
	return weights.Outpost.Each(b.Pieces(c, game.Knight)&pawns.outposts[c]) +
		weights.OpenFile.Each(rooks&^pawns.files[c^1]) + weights.HalfOpenFile.Each(rooks&pawns.files[c^1])
}

// Threats adds up c's attacks on these enemy pieces.
func (s *Survey) Threats(b *movegen.Board, weights *ArmyWeights, c game.Color, targets movegen.Bitboard) pair {
	own := &s.Attacks[c&1]
	targets &= b.Side(c ^ 1)
	queens := targets & b.Roles(game.Queen)
	return weights.PawnThreat.Each(own[game.Pawn]&targets&^b.Roles(game.Pawn)) +
		weights.MinorThreat.Each((own[game.Knight]|own[game.Bishop])&(queens|targets&b.Roles(game.Rook))) +
		weights.RookThreat.Each(own[game.Rook]&queens) +
		weights.Hanging.Each(own[game.NoRole]&targets&^s.Attacks[c&1^1][game.NoRole])
}
