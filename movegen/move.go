package movegen

import "careen/game"

// Do makes a move as a whole turn of chess: it is Move, and then the other player's turn, with an en passant
// chance only if a legal move can use it.
func (b *Board) Do(m game.Action) {
	b.Move(m)
	b.handOver(m)
	if b.Passant != 0 && b.passantTakers(b.Passant.First()) == 0 {
		b.Passant = 0
	}
}

// handOver ends a turn of chess after its move.
func (b *Board) handOver(m game.Action) {
	b.Passant = 0
	if IsDoubleStep(m) {
		b.Passant = b.Chance(m)
	}
	b.Turn ^= 1
}

// Move moves the pieces for an action of Turn's with the verb Move, EnPassant or Castle, and ends the castling
// rights that it touches. It leaves Turn and Passant alone, for the games in which a turn may go on.
func (b *Board) Move(m game.Action) {
	own, enemy := &pieceKeys[b.Turn&1], &pieceKeys[b.Turn&1^1]
	from, to, role := m.From(), m.To(), m.Role()
	switch m.Verb() {
	case game.Move:
		b.placement ^= own[role][from] ^ own[Arriving(m)&7][to] ^ enemy[m.Victim()][to]
	case game.EnPassant:
		b.placement ^= own[role][from] ^ own[role][to] ^ enemy[role][VictimSquare(m)&63]
	case game.Castle:
		king, rook := CastleTargets(m)
		b.placement ^= own[role][from] ^ own[role][king&63] ^ own[game.Rook][to] ^ own[game.Rook][rook&63]
	}
	b.shift(m)
}

// shift is Move without the hash.
func (b *Board) shift(m game.Action) {
	us := b.Turn & 1
	from, to := Bit(m.From()), Bit(m.To())
	b.Castling &^= rightsOf(us, m.Role(), m.From()) | to
	if m.Verb() == game.Castle {
		king, rook := CastleTargets(m)
		b.roles[game.King] ^= from ^ Bit(king)
		b.roles[game.Rook] ^= to ^ Bit(rook)
		b.colors[us] ^= from ^ Bit(king) ^ to ^ Bit(rook)
		return
	}
	taken := Bit(VictimSquare(m))
	b.roles[m.Victim()] &^= taken
	b.colors[us^1] &^= taken
	b.roles[m.Role()] ^= from
	b.roles[Arriving(m)&7] ^= to
	b.colors[us] ^= from | to
}

// IsDoubleStep reports whether m is a pawn's own move of two squares. A game marks with an Arg any move that
// is not by the piece's own pattern.
func IsDoubleStep(m game.Action) bool {
	return m.Role() == game.Pawn && m.From()^m.To() == 16 && m.Arg() == 0
}

// Chance returns the square that a double step of Turn's crosses, if an enemy pawn attacks it.
func (b *Board) Chance(m game.Action) Bitboard {
	if Bit(m.To()).Beside()&b.Pieces(b.Turn^1, game.Pawn) == 0 {
		return 0
	}
	return Bit((m.From() + m.To()) / 2)
}

// Arriving returns the kind of piece that m leaves on its target.
func Arriving(m game.Action) game.Role { return max(m.Role(), m.Promotion()) }

// VictimSquare returns the square on which m captures, if it does.
func VictimSquare(m game.Action) game.Square {
	if m.Verb() == game.EnPassant {
		return m.To() ^ 8
	}
	return m.To()
}

// CastleTargets returns where the king and the rook stand after castling.
func CastleTargets(m game.Action) (king, rook game.Square) {
	corner := m.From() &^ 7
	if m.To() > m.From() {
		return corner + 6, corner + 5
	}
	return corner + 2, corner + 3
}
