package movegen

import "careen/game"

// Attackers returns both players' pieces that attack s when the occupied squares are as given.
func (b *Board) Attackers(s game.Square, occupied Bitboard) Bitboard {
	pawns := PawnAttacks(game.White, s)&b.colors[game.Black] | PawnAttacks(game.Black, s)&b.colors[game.White]
	return pawns&b.roles[game.Pawn] |
		KnightAttacks(s)&b.roles[game.Knight] |
		KingAttacks(s)&b.roles[game.King] |
		BishopAttacks(s, occupied)&b.diagonal() |
		RookAttacks(s, occupied)&b.straight()
}

// Checkers returns the enemy pieces that attack c's king.
func (b *Board) Checkers(c game.Color) Bitboard {
	return b.Attackers(b.King(c), b.Occupied()) & b.Side(c^1)
}

// Pins returns the enemy pieces that attack c's king, and c's pieces that alone shield it from one.
func (b *Board) Pins(c game.Color) (checkers, pinned Bitboard) {
	king, own, enemy := b.King(c)&63, b.Side(c), b.Side(c^1)
	checkers = enemy & (PawnAttacks(c, king)&b.roles[game.Pawn] |
		KnightAttacks(king)&b.roles[game.Knight] | KingAttacks(king)&b.roles[game.King])
	for snipers := enemy & (bishopRays[king]&b.diagonal() | rookRays[king]&b.straight()); snipers != 0; snipers = snipers.Rest() {
		shields := Between(king, snipers.First()) & (own | enemy)
		if shields == 0 {
			checkers |= snipers & -snipers
		} else if !shields.Many() {
			pinned |= shields & own
		}
	}
	return checkers, pinned
}

// Danger returns the squares on which Turn's king would be attacked if it left its own. Of these only the ones
// in the zone count, which spares the work where the king has no room.
func (b *Board) Danger(zone Bitboard) Bitboard {
	if zone == 0 {
		return 0
	}
	them := b.Turn ^ 1
	enemy := b.Side(them)
	occupied := enemy | b.Side(b.Turn)&^b.roles[game.King]
	danger := (enemy & b.roles[game.Knight]).KnightAttacks() |
		(enemy & b.roles[game.Pawn]).PawnAttacks(them) | KingAttacks(b.King(them))
	for sliders := enemy & b.diagonal(); sliders != 0; sliders = sliders.Rest() {
		danger |= BishopAttacks(sliders.First(), occupied)
	}
	for sliders := enemy & b.straight(); sliders != 0; sliders = sliders.Rest() {
		danger |= RookAttacks(sliders.First(), occupied)
	}
	return danger & zone
}

// GivesCheck reports whether Turn's move puts an attack on the enemy king, or leaves one of a sliding piece.
func (b *Board) GivesCheck(m game.Action) bool {
	us := b.Turn
	if m.Verb() != game.Move || m.Promotion() != game.NoRole {
		after := *b
		after.shift(m)
		return after.Checkers(us^1) != 0
	}
	king, from, to := b.King(us^1), Bit(m.From()), Bit(m.To())
	occupied := b.Occupied()&^from | to
	own := b.Side(us) &^ from
	diagonal, straight := own&b.diagonal(), own&b.straight()
	switch m.Role() {
	case game.Pawn:
		if PawnAttacks(us^1, king)&to != 0 {
			return true
		}
	case game.Knight:
		if KnightAttacks(king)&to != 0 {
			return true
		}
	case game.Bishop:
		diagonal |= to
	case game.Rook:
		straight |= to
	case game.Queen:
		diagonal, straight = diagonal|to, straight|to
	}
	return BishopAttacks(king, occupied)&diagonal|RookAttacks(king, occupied)&straight != 0
}
