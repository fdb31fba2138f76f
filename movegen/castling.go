package movegen

import "careen/game"

// Castles appends the legal castling with any of these rooks, for a king that is not in check.
func (b *Board) Castles(list *game.List, rooks Bitboard) {
	if rooks = b.clearRooks(rooks); rooks == 0 {
		return
	}
	for rooks = b.readyRooks(rooks, b.Danger(All)); rooks != 0; rooks = rooks.Rest() {
		list.Add(game.NewAction(game.Castle, game.King, b.King(b.Turn), rooks.First()))
	}
}

// clearRooks returns those of Turn's rooks that may still castle, and have nothing between them and the king.
func (b *Board) clearRooks(rooks Bitboard) Bitboard {
	if rooks &= b.Castling & b.Side(b.Turn); rooks == 0 {
		return 0
	}
	return rooks & RookAttacks(b.King(b.Turn), b.Occupied())
}

// readyRooks returns the clear rooks with which Turn, who is not in check, may castle now, given the Danger on the
// whole board. It follows Chess960, of which the orthodox start is a case.
func (b *Board) readyRooks(candidates, danger Bitboard) (rooks Bitboard) {
	king := b.King(b.Turn)
	snipers := b.straight() & b.Side(b.Turn^1) & Rank(b.Turn, 0)
	for ; candidates != 0; candidates = candidates.Rest() {
		rook := candidates.First()
		others := b.Occupied() ^ Bit(king) ^ Bit(rook)
		kingTo, rookTo := CastleTargets(game.NewAction(game.Castle, game.King, king, rook))
		way := Between(king, kingTo) | Bit(kingTo)
		// The last test finds a rook that shields the king's new square until it leaves.
		if (way|Bit(rookTo))&others|way&danger == 0 && (snipers == 0 || RookAttacks(kingTo, others|Bit(rookTo))&snipers == 0) {
			rooks |= Bit(rook)
		}
	}
	return rooks
}
