package movegen

import "careen/game"

// Scope limits the moves that are generated for the player to move.
type Scope struct {
	// Movers are the squares whose pieces may move.
	Movers Bitboard
	// Targets are the squares on which a piece may land, and PawnTargets are those for a pawn. Castling counts
	// as landing on the rook.
	Targets, PawnTargets Bitboard
	// Captures are the squares onto which a pawn may take en passant.
	Captures Bitboard
	// Closed squares are empty, but may not be crossed or landed on.
	Closed Bitboard
	// Promotions has the bit 1<<role for each role that a pawn may become. With the bit of NoRole it may reach
	// its last rank as a pawn.
	Promotions uint8
}

// orthodoxPromotions are those of chess.
const orthodoxPromotions = 1<<game.Knight | 1<<game.Bishop | 1<<game.Rook | 1<<game.Queen

// Everything returns the scope of all moves.
func Everything() Scope {
	return Scope{Movers: All, Targets: All, PawnTargets: All, Captures: All, Promotions: orthodoxPromotions}
}

// Stage returns the scope of the captures and promotions, or of the other moves.
func (b *Board) Stage(stage game.Stage) Scope {
	targets, pawnTargets, captures := b.Side(b.Turn^1), b.Side(b.Turn^1)|EndRanks, All
	if stage == game.Quiet {
		targets, pawnTargets, captures = ^targets, ^pawnTargets, 0
	}
	return Scope{Movers: All, Targets: targets, PawnTargets: pawnTargets, Captures: captures, Promotions: orthodoxPromotions}
}

// Around returns the scope of the moves that have the squares of m.
func Around(m game.Action) Scope {
	to := Bit(m.To())
	return Scope{Movers: Bit(m.From()), Targets: to, PawnTargets: to, Captures: to, Promotions: orthodoxPromotions}
}

// Onto keeps the scope's moves to those that land on one of the squares.
func (s *Scope) Onto(squares Bitboard) {
	s.Targets &= squares
	s.PawnTargets &= squares
	s.Captures &= squares
}

// Moves appends the moves in scope of all pieces but the king, with no regard for check.
func (b *Board) Moves(list *game.List, s *Scope) {
	b.plainMoves(list, s, s.Movers, All)
	for chances := b.chances() & s.Captures &^ s.Closed; chances != 0; chances = chances.Rest() {
		to := chances.First()
		addPassant(list, PawnAttacks(b.Turn^1, to)&b.Pieces(b.Turn, game.Pawn)&s.Movers, to)
	}
}

// plainMoves is Moves without en passant, for some movers, onto some squares.
func (b *Board) plainMoves(list *game.List, s *Scope, movers, onto Bitboard) {
	own := b.Side(b.Turn)
	movers &= own
	onto &^= own | s.Closed
	occupied := b.Occupied() | s.Closed
	if pawns := movers & b.roles[game.Pawn]; pawns != 0 {
		b.pawnMoves(list, pawns, s.PawnTargets&onto, occupied, s.Promotions)
	}
	onto &= s.Targets
	for from := movers & b.roles[game.Knight]; from != 0; from = from.Rest() {
		b.add(list, game.Knight, from.First(), KnightAttacks(from.First())&onto)
	}
	for from := movers & b.roles[game.Bishop]; from != 0; from = from.Rest() {
		b.add(list, game.Bishop, from.First(), BishopAttacks(from.First(), occupied)&onto)
	}
	for from := movers & b.roles[game.Rook]; from != 0; from = from.Rest() {
		b.add(list, game.Rook, from.First(), RookAttacks(from.First(), occupied)&onto)
	}
	for from := movers & b.roles[game.Queen]; from != 0; from = from.Rest() {
		b.add(list, game.Queen, from.First(), (BishopAttacks(from.First(), occupied)|RookAttacks(from.First(), occupied))&onto)
	}
}

// add appends a piece's moves to the targets.
func (b *Board) add(list *game.List, r game.Role, from game.Square, targets Bitboard) {
	moves, occupied := *list, b.Occupied()
	for ; targets != 0; targets = targets.Rest() {
		m := game.NewAction(game.Move, r, from, targets.First())
		if targets&occupied != 0 { // never in the quiet stage, and always in the noisy one
			m = m.Taking(b.RoleAt(targets.First()))
		}
		moves = append(moves, game.Entry{Action: m})
	}
	*list = moves
}

func (b *Board) pawnMoves(list *game.List, pawns, targets, occupied Bitboard, promotions uint8) {
	us := b.Turn
	ahead := pawns.Ahead(us)
	step := game.Square(8 - 16*int(us&1)) // modulo 256, as is the arithmetic below
	victims := b.Side(us^1) & targets
	b.addPawns(list, ahead.West()&victims, step-1, promotions)
	b.addPawns(list, ahead.East()&victims, step+1, promotions)
	ahead &^= occupied
	b.addPawns(list, ahead&targets, step, promotions)
	b.addPawns(list, (ahead&Rank(us, 2)).Ahead(us)&^occupied&targets, 2*step, promotions)
}

// addPawns appends the pawn moves that reach the targets by one step.
func (b *Board) addPawns(list *game.List, targets Bitboard, step game.Square, promotions uint8) {
	for ; targets != 0; targets = targets.Rest() {
		to := targets.First()
		m := game.NewAction(game.Move, game.Pawn, to-step, to)
		if step&1 != 0 {
			m = m.Taking(b.RoleAt(to))
		}
		if !EndRanks.Has(to) {
			list.Add(m)
			continue
		}
		for roles := Bitboard(promotions); roles != 0; roles = roles.Rest() {
			list.Add(m.Promoting(game.Role(roles.First())))
		}
	}
}

// chances returns the squares of Passant that Turn could take on: empty, with the enemy pawn still beyond.
func (b *Board) chances() Bitboard {
	if b.Passant == 0 {
		return 0
	}
	return b.Passant & Rank(b.Turn, 5) &^ b.Occupied() & b.Pieces(b.Turn^1, game.Pawn).Ahead(b.Turn)
}

func addPassant(list *game.List, takers Bitboard, to game.Square) {
	for ; takers != 0; takers = takers.Rest() {
		list.Add(game.NewAction(game.EnPassant, game.Pawn, takers.First(), to).Taking(game.Pawn))
	}
}
