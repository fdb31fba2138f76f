package chesseval

import (
	"careen/game"
	"careen/movegen"
)

// PawnFacts is all that follows from where the pawns stand.
type PawnFacts struct {
	Pawns [2]movegen.Bitboard
	// Sum is the pawns' own terms, for White.
	Sum pair
	// Passed holds both players' pawns that no enemy pawn can stop.
	Passed movegen.Bitboard
	// files are those with a pawn of the player's, and outposts the squares in the enemy's half that a pawn
	// guards and no enemy pawn can ever attack.
	files, outposts [2]movegen.Bitboard
}

// PawnCache remembers the facts of recent pawn formations, which change far less often than the rest. The zero
// entry is right for a board with no pawn.
type PawnCache struct {
	entries *[1 << pawnCacheBits]PawnFacts
	// Off says that the weights may change, so that no entry can be trusted.
	Off bool
}

const pawnCacheBits = 9

// Facts returns the facts for a board, with each player's pawns weighted by their own weights.
func (cache *PawnCache) Facts(b *movegen.Board, white, black *ArmyWeights) *PawnFacts {
	if cache.entries == nil {
		cache.entries = new([1 << pawnCacheBits]PawnFacts)
	}
	ours, theirs := b.Pieces(game.White, game.Pawn), b.Pieces(game.Black, game.Pawn)
	f := &cache.entries[(ours*0x9e3779b97f4a7c15+theirs*0xc2b2ae3d27d4eb4f)>>(64-pawnCacheBits)]
	if f.Pawns[game.White] != ours || f.Pawns[game.Black] != theirs || cache.Off {
		*f = PawnFacts{Pawns: [2]movegen.Bitboard{ours, theirs}}
		f.Sum = f.weigh(game.White, white) - f.weigh(game.Black, black)
	}
	return f
}

// weigh adds up the terms of c's pawns. It works on the board as c sees it, so that ahead is always up.
func (f *PawnFacts) weigh(c game.Color, weights *ArmyWeights) pair {
	own, enemy := f.Pawns[c].For(c), f.Pawns[c.Other()].For(c)
	guarded, enemyGuarded := own.PawnAttacks(game.White), enemy.PawnAttacks(game.Black)
	files, behindOwn := own.Above()|own.Below(), (own >> 8).Below()
	enemyReach := enemyGuarded.Below()
	passed := own &^ (enemy.Below() | enemyReach | behindOwn)
	isolated := own &^ files.Beside()
	backward := own &^ isolated &^ own.Beside().Above() & (enemyGuarded >> 8)

	const enemyHalf = movegen.Bitboard(0x0000ffffff000000)
	f.Passed |= passed.For(c)
	f.files[c], f.outposts[c] = files, (guarded & enemyHalf &^ enemyReach).For(c)

	sum := weights.Isolated.Each(isolated) + weights.Doubled.Each(own&behindOwn) + weights.Backward.Each(backward)
	for rest := own; rest != 0; rest = rest.Rest() {
		sum += weights.Place[game.Pawn][rest.First()&63]
	}
	for rest := own & (guarded | own.Beside()); rest != 0; rest = rest.Rest() {
		sum += weights.Connected[rest.First().Rank()]
	}
	for ; passed != 0; passed = passed.Rest() {
		sum += weights.Passed[passed.First().Rank()]
	}
	return sum
}

// Way returns the squares that a pawn of c's has still to cross, its last included.
func Way(c game.Color, sq game.Square) movegen.Bitboard {
	return ((movegen.FileA &^ 1) << (sq.For(c) & 63)).For(c)
}

// MovesToGo returns the number of moves that a pawn needs to reach its last rank.
func MovesToGo(c game.Color, sq game.Square) int { return min(7-sq.For(c).Rank(), 5) }

// CorrectionKeys returns a board's game.Traits.CorrectionKeys: its pawns, and where each player's other pieces stand.
func CorrectionKeys(b *movegen.Board) uint64 {
	const odd, other = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	hash := func(squares movegen.Bitboard) uint64 { return uint64((squares ^ squares>>29) * odd >> 48) }
	pawns := b.Roles(game.Pawn)
	return hash(pawns+pawns&b.Side(game.White)*other) | hash(b.Side(game.White)&^pawns)<<16 | hash(b.Side(game.Black)&^pawns)<<32
}
