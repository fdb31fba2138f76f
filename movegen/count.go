package movegen

import "careen/game"

// Perft returns the number of sequences of depth moves of chess. It keeps no hash, and counts the last move of
// a sequence without listing it.
func (b *Board) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(b.count())
	}
	list := make(game.List, 0, 64*depth)
	return b.perft(depth, &list)
}

// perft uses the list as a stack: each depth appends its moves and drops them again.
func (b *Board) perft(depth int, list *game.List) (nodes uint64) {
	start, all := len(*list), Everything()
	b.Legal(list, &all)
	for _, e := range (*list)[start:] {
		next := *b
		next.shift(e.Action)
		next.handOver(e.Action)
		if depth == 2 {
			nodes += uint64(next.count())
		} else {
			nodes += next.perft(depth-1, list)
		}
	}
	*list = (*list)[:start]
	return nodes
}

// count returns the length of the list that Legal would make.
func (b *Board) count() (n int) {
	us := b.Turn
	own, king := b.Side(us), b.King(us)
	checkers, pinned := b.Pins(us)
	if steps := KingAttacks(king) &^ own; steps != 0 {
		n = (steps &^ b.Danger(steps)).Count()
	}
	// A king that is walled in on its rank cannot castle, unless one of the walls is the rook.
	if rights := b.Castling & own; rights != 0 && checkers == 0 && Bit(king).Beside()&^(own^rights) != 0 {
		n += b.castlers().Count()
	}
	for chances := b.chances(); chances != 0; chances = chances.Rest() {
		n += b.passantTakers(chances.First()).Count()
	}

	occupied, onto := b.Occupied(), b.answers(king, checkers)&^own
	free := own &^ pinned
	n += b.countPawnMoves(free&b.roles[game.Pawn], onto)
	for from := free & b.roles[game.Knight]; from != 0; from = from.Rest() {
		n += (KnightAttacks(from.First()) & onto).Count()
	}
	for from := free & b.diagonal(); from != 0; from = from.Rest() {
		n += (BishopAttacks(from.First(), occupied) & onto).Count()
	}
	for from := free & b.straight(); from != 0; from = from.Rest() {
		n += (RookAttacks(from.First(), occupied) & onto).Count()
	}
	for pinned &^= b.roles[game.Knight]; pinned != 0; pinned = pinned.Rest() {
		from := pinned.First()
		line := onto & Line(king, from)
		if b.roles[game.Pawn].Has(from) {
			n += b.countPawnMoves(Bit(from), line)
		} else {
			n += (Attacks(us, b.RoleAt(from), from, occupied) & line).Count()
		}
	}
	return n
}

func (b *Board) countPawnMoves(pawns, onto Bitboard) int {
	us, empty := b.Turn, ^b.Occupied()
	ahead := pawns.Ahead(us)
	west, east := ahead.West()&onto&^empty, ahead.East()&onto&^empty
	single := ahead & empty
	double := (single & Rank(us, 2)).Ahead(us) & empty
	n := ((single | double) & onto).Count() + west.Count() + east.Count()
	if ahead&EndRanks != 0 {
		n += 3 * ((single & onto & EndRanks).Count() + (west & EndRanks).Count() + (east & EndRanks).Count())
	}
	return n
}
