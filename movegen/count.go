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
	boards, list := make([]Board, depth), make(game.List, 0, 64*depth)
	boards[0] = *b
	return perft(boards, &list)
}

// perft counts from the first of the boards, as deep as there are boards. It uses the list as a stack: each
// depth appends its moves and drops them again.
func perft(boards []Board, list *game.List) (nodes uint64) {
	b, next := &boards[0], &boards[1]
	start, all := len(*list), Everything()
	b.Legal(list, &all)
	moves := (*list)[start:]
	if len(boards) == 2 {
		nodes = b.countReplies(moves, list, next)
	} else {
		for _, e := range moves {
			next.follow(b, e.Action)
			nodes += perft(boards[1:], list)
		}
	}
	*list = (*list)[:start]
	return nodes
}

// follow makes b the board after a move, but for the hash.
func (b *Board) follow(before *Board, m game.Action) {
	*b = *before
	b.shift(m)
	b.handOver(m)
}

// countReplies returns the number of replies to all the moves, using the list and next as room. Few moves matter to the opponent's
// king, and many are too far from all their pieces, so what those leave unchanged is counted once.
func (b *Board) countReplies(moves game.List, list *game.List, next *Board) uint64 {
	*next = *b
	next.Turn, next.Passant = b.Turn^1, 0
	usual := next.Guard()
	ofKing, ofOthers := next.countKingMoves(usual), next.countOtherMoves(usual)
	var byKing [8]Bitboard
	next.kingFeels(&byKing)
	byOthers := next.othersFeel()

	// Sorting the moves out first keeps unpredictable branches out of all three loops.
	start := len(*list)
	*list = append(*list, moves...)
	nears, fars, near, far := moves, (*list)[start:], 0, 0
	for _, e := range moves {
		squares := Bit(e.Action.From()) | Bit(e.Action.To())
		isNear := game.Truth(byKing[e.Action.Role()]&squares != 0)
		nears[near], fars[far] = e, e
		near, far = near+isNear, far+game.Truth(byOthers&squares != 0)&^isNear
	}
	nodes := ofKing*(len(moves)-near) + ofOthers*(len(moves)-near-far)
	for _, e := range nears[:near] {
		next.follow(b, e.Action)
		nodes += next.count()
	}
	for _, e := range fars[:far] {
		next.follow(b, e.Action)
		nodes += next.countOtherMoves(usual)
	}
	return uint64(nodes)
}

// othersFeel returns the squares that an enemy piece cannot leave or enter without perhaps changing the moves of Turn's
// pieces: it can capture, open or block a slider's way, stand before a pawn, or within a piece's reach.
func (b *Board) othersFeel() Bitboard {
	us := b.Turn
	own, occupied := b.Side(us), b.Occupied()
	ahead := (own & b.roles[game.Pawn]).Ahead(us)
	felt := own | ahead | ahead.Beside() | (ahead & Rank(us, 2) &^ occupied).Ahead(us)
	for from := own & b.diagonal(); from != 0; from = from.Rest() {
		felt |= BishopAttacks(from.First(), occupied)
	}
	for from := own & b.straight(); from != 0; from = from.Rest() {
		felt |= RookAttacks(from.First(), occupied)
	}
	return felt
}

// kingFeels gives, for each role, the squares that an enemy piece of that role cannot leave or enter without perhaps
// changing Turn's Guard or the moves of their king. The rare moves that do more than leave and enter are among them.
func (b *Board) kingFeels(felt *[8]Bitboard) {
	us := b.Turn
	own, enemy, king, occupied := b.Side(us), b.Side(us^1), b.King(us), b.Occupied()
	zone, all := KingAttacks(king)&^own|Bit(king), KingAttacks(king)
	for rights := b.Castling & own; rights != 0; rights = rights.Rest() {
		if Between(king, rights.First())&own == 0 {
			kingTo, _ := CastleTargets(game.NewAction(game.Castle, game.King, king, rights.First()))
			zone, all = zone|Between(king, kingTo)|Bit(kingTo), all|Rank(us, 0)
		}
	}

	// A slider can attack the zone or pin a piece, and any piece can open or close its way there.
	diagonal, straight := BishopAttacks(king, occupied&^(own&BishopAttacks(king, occupied))), RookAttacks(king, occupied&^(own&RookAttacks(king, occupied)))
	for rest := zone; rest != 0; rest = rest.Rest() {
		sq := rest.First() & 63
		diagonal, straight = diagonal|BishopAttacks(sq, occupied), straight|RookAttacks(sq, occupied)
		for snipers := enemy & (bishopRays[sq]&b.diagonal() | rookRays[sq]&b.straight()); snipers != 0; snipers = snipers.Rest() {
			all |= Between(sq, snipers.First())
		}
	}
	felt[game.Bishop], felt[game.Rook], felt[game.Queen] = all|diagonal, all|straight, all|diagonal|straight
	felt[game.Knight] = all | zone.KnightAttacks()
	felt[game.Pawn] = all | (zone &^ Rank(us, 7)).PawnAttacks(us) | EndRanks | (own & b.roles[game.Pawn]).Beside()
	zone |= zone.Beside()
	felt[game.King] = all | zone | zone<<8 | zone>>8 | b.Castling | (own & b.roles[game.Knight]).KnightAttacks()
}

// count returns the length of the list that Legal would make.
func (b *Board) count() int {
	g := b.Guard()
	return b.countKingMoves(g) + b.countOtherMoves(g)
}

func (b *Board) countKingMoves(g Guard) (n int) {
	if steps, rooks := KingAttacks(b.King(b.Turn))&^b.Side(b.Turn), b.clearRooks(All); steps|rooks != 0 {
		danger := b.Danger(All)
		if n = (steps &^ danger).Count(); rooks != 0 && g.Checkers == 0 {
			n += b.readyRooks(rooks, danger).Count()
		}
	}
	return n
}

func (b *Board) countOtherMoves(g Guard) (n int) {
	us, checkers, pinned := b.Turn, g.Checkers, g.Pinned
	own, king := b.Side(us), b.King(us)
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
