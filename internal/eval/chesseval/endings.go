package chesseval

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// ending corrects White's score in the endings where material misleads.
func ending(b *movegen.Board, score game.Score) game.Score {
	strong := game.White
	if score < 0 {
		strong = game.Black
	}
	if isDrawish(b, strong) {
		return score / 8
	}
	if !b.Side(strong.Other()).Many() {
		return score + ForPlayer(strong, cornering(b, strong))
	}
	bishops := b.Roles(game.Bishop)
	onlyBishops := b.Occupied()&^b.Roles(game.Pawn)&^b.Roles(game.King) == bishops
	if onlyBishops && bishops.Count() == 2 && (bishops&b.Side(strong)).Count() == 1 && (bishops&movegen.DarkSquares).Count() == 1 {
		return score / 2
	}
	return score
}

// isDrawish reports whether c has no pawn, and too little else to force a mate.
func isDrawish(b *movegen.Board, c game.Color) bool {
	if b.Pieces(c, game.Pawn) != 0 {
		return false
	}
	officers := b.Side(c) &^ b.Roles(game.King)
	own, enemy := OfficerMaterial(b, officers), OfficerMaterial(b, b.Side(c.Other()))
	return own-enemy <= 1 && own < 4 && (enemy > 0 || !officers.Many()) || !canMate(b, officers)
}

// Drawish reports whether c has too little to force a mate in a position of chess.
func Drawish(p game.Position, c game.Color) bool { return isDrawish(p.(common.Mover).Orthodox(), c) }

// cornering rewards driving a bare king to a corner, with a single bishop to one of its colour.
func cornering(b *movegen.Board, strong game.Color) game.Score {
	prey := b.King(strong.Other())
	cornered := remoteness(prey)
	if bishops := b.Roles(game.Bishop); bishops.Count() == 1 && b.Roles(game.Rook)|b.Roles(game.Queen) == 0 {
		cornered = 2 * int(nearCorner(prey, bishops))
	}
	return game.Score(20*cornered + 12*(7-movegen.Distance(b.King(strong), prey)))
}

// nearCorner returns how many diagonals a square is from the middle, towards a corner that a bishop can attack.
func nearCorner(sq game.Square, bishop movegen.Bitboard) game.Score {
	file, rank := sq.File(), sq.Rank()
	if bishop&movegen.DarkSquares == 0 {
		file = 7 - file
	}
	return game.Score(max(7-file-rank, file+rank-7))
}

// mopUpBase puts a mop-up above the endings that lead to it.
const mopUpBase = 900

// mopUp scores a bare king against pieces that mate it by force, for the player to move. Only the net around the king
// counts there, and whatever else an evaluation has learnt is noise.
func mopUp(b *movegen.Board) (score game.Score, ok bool) {
	strong := game.White
	if b.Side(game.Black).Many() {
		strong = game.Black
	}
	army := b.Side(strong) &^ b.Roles(game.King)
	if b.Side(strong.Other()).Many() || !canMate(b, army&^b.Roles(game.Pawn)) {
		return 0, false
	}
	if army.Count() == 2 && b.Roles(game.Bishop) != 0 && b.Roles(game.Knight) != 0 {
		return ForPlayer(strong^b.Turn, bishopAndKnight(b, strong)), true
	}
	score = mopUpBase + cornering(b, strong)
	for sq := range army.Squares() {
		score += ChessPrices[b.RoleAt(sq)]
	}
	return ForPlayer(strong^b.Turn, score), true
}

// bishopAndKnight follows a fit to the ending's distances to mate, at 20 a move, with the right corner counted double.
// It stays low, since a larger lead would spend the search on mates that are still far off.
func bishopAndKnight(b *movegen.Board, strong game.Color) game.Score {
	king, prey := b.King(strong), b.King(strong.Other())
	bishop, knight := b.Roles(game.Bishop), b.Roles(game.Knight).First()
	guarded := movegen.KingAttacks(king) | movegen.KnightAttacks(knight) | movegen.BishopAttacks(bishop.First(), b.Side(strong))
	files, ranks := offCentre(prey)
	return 700 + 80*nearCorner(prey, bishop) + game.Score(30*min(files, ranks)+4*max(files, ranks)-
		21*movegen.Distance(king, prey)-10*manhattan(king, prey)-5*manhattan(knight, prey)-
		17*remoteness(king)-8*remoteness(knight)-14*(movegen.KingAttacks(prey)&^guarded).Count())
}

// offCentre returns how many files and ranks a square is from the four in the middle, and remoteness their sum.
func offCentre(sq game.Square) (files, ranks int) {
	return max(3-sq.File(), sq.File()-4), max(3-sq.Rank(), sq.Rank()-4)
}

func remoteness(sq game.Square) int {
	files, ranks := offCentre(sq)
	return files + ranks
}

func manhattan(a, b game.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files) + max(ranks, -ranks)
}

// canMate reports whether some pieces of one player's mate a bare king by force.
func canMate(b *movegen.Board, officers movegen.Bitboard) bool {
	bishops, knights := officers&b.Roles(game.Bishop), officers&b.Roles(game.Knight)
	return officers != bishops|knights || bishops != 0 && knights != 0 || knights.Count() > 2 ||
		bishops&movegen.DarkSquares != 0 && bishops&^movegen.DarkSquares != 0
}
