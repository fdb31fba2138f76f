package nnue

import (
	"careen/game"
	"careen/movegen"
)

// The terms of a player on the orthodox board. Most count squares, times a factor by which they all vary about as much.
const (
	// How free the officers are, and how they bear on the enemy king.
	knightFreedom = iota
	knightSiege
	bishopFreedom
	bishopSiege
	rookFreedom
	rookSiege
	queenFreedom
	queenSiege
	besiegers

	// The squares to which they can safely go, and those that the player holds.
	knightRoom
	bishopRoom
	rookRoom
	queenRoom
	heldCentre
	heldEnemyHalf

	// The threats to the enemy's pieces.
	pawnOnPawn
	pawnOnMinor
	pawnOnMajor
	minorOnMinor
	minorOnRook
	lesserOnQueen
	weakPawns
	hangingOfficers
	outnumberedOfficers
	looseOfficers
	loosePawns
	safePushes
	pushThreats
	knightThreats

	// The danger to the player's own king.
	weakBesideKing
	twiceBesideKing
	flights
	knightChecks
	bishopChecks
	rookChecks
	queenChecks
	unsafeChecks
	openLines
	pins
	shield
	farShield
	storm
	openFilesAtKing
	attacksBeforeKing
	preyNearKing

	// The pawns, and how the officers stand among them.
	isolatedPawns
	doubledPawns
	backwardPawns
	exposedPawns
	phalanx
	chained
	rams
	openRooks
	halfOpenRooks
	outposts
	bishopPair
	badBishop
	oppositeBishops

	// The passed pawns, which but for the first count by their urgency.
	connectedPassers
	passers
	freeStep
	freeWay
	enemyKingFar
	ownKingNear
)

type squares = movegen.Bitboard

const (
	enemyHalf squares = 0xffffffff00000000
	centre    squares = 0x00003c3c3c3c0000
)

func tally(s squares) uint8 { return uint8(s.Count()) }

func flip(s squares) squares { return s.For(game.Black) }

// army is one player's side of the board, turned so that they play upwards. So the enemy's squares need flipping.
type army struct {
	pawns, knights, bishops, rooks, queens, king, all, occupied squares
	// These are the squares that the pieces attack.
	byPawn, byKnight, byBishop, byRook, byQueen, byKing, byAny, twice squares
	terms                                                             game.Terms
}

func (a *army) muster(p *Planes, own squares, c game.Color) {
	one, two, four := (p.one & own).For(c), (p.two & own).For(c), (p.four & own).For(c)
	a.pawns, a.knights, a.rooks = one&^(two|four), two&^(one|four), four&^(one|two)
	a.bishops, a.queens, a.king = one&two, one&four, two&four
	a.all, a.occupied = one|two|four, p.Occupied().For(c)
	west, east := (a.pawns << 8).West(), (a.pawns << 8).East()
	row := a.king | a.king.Beside()
	a.byPawn, a.byKing = west|east, a.king.Beside()|row<<8|row>>8
	a.twice = west&east | a.byPawn&a.byKing
}

// freedom is about twice the root of a number of squares, since the first few count most.
var freedom = [32]uint8{0, 3, 5, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 16, 16, 16, 16, 17, 17, 17, 17, 17, 17, 17}

// deploy finds what the officers attack, and the terms that need each by itself.
func (a *army) deploy(enemy *army) {
	room, zone := ^(a.pawns | a.king | flip(enemy.byPawn)), flip(enemy.byKing|enemy.byKing<<8)
	t, byAny, twice, attackers := &a.terms, a.byPawn|a.byKing, a.twice, 0

	// The four loops are one loop, written out so that each has its attacks inlined.
	var seen squares
	var free uint8
	count := func(attacks squares) {
		free, attackers = free+freedom[(attacks&room).Count()&31], attackers+game.Truth(attacks&zone != 0)
		seen, twice, byAny = seen|attacks, twice|byAny&attacks, byAny|attacks
	}
	for from := a.knights; from != 0; from = from.Rest() {
		count(movegen.KnightAttacks(from.First()))
	}
	a.byKnight, t[knightFreedom], t[knightSiege], seen, free = seen, free, 2*tally(seen&zone), 0, 0
	for from := a.bishops; from != 0; from = from.Rest() {
		count(movegen.BishopAttacks(from.First(), a.occupied))
	}
	a.byBishop, t[bishopFreedom], t[bishopSiege], seen, free = seen, free, 2*tally(seen&zone), 0, 0
	for from := a.rooks; from != 0; from = from.Rest() {
		count(movegen.RookAttacks(from.First(), a.occupied))
	}
	a.byRook, t[rookFreedom], t[rookSiege], seen, free = seen, free, 2*tally(seen&zone), 0, 0
	for from := a.queens; from != 0; from = from.Rest() {
		count(movegen.BishopAttacks(from.First(), a.occupied) | movegen.RookAttacks(from.First(), a.occupied))
	}
	a.byQueen, t[queenFreedom], t[queenSiege] = seen, free, 2*tally(seen&zone)
	a.byAny, a.twice, t[besiegers] = byAny, twice, 4*uint8(attackers)
}

// measure sets the remaining terms, once all attacks are known.
func (a *army) measure(enemy *army) {
	a.threats(enemy)
	a.structure(enemy)
	if a.hasOneKing() {
		a.safety(enemy)
	}
}

func (a *army) hasOneKing() bool {
	return a.king.Count() == 1
}

func (a *army) threats(enemy *army) {
	t, theirs, byPawn := &a.terms, flip(enemy.byAny), flip(enemy.byPawn)
	safe := ^(a.all | byPawn | theirs&^a.twice)
	t[knightRoom], t[bishopRoom] = 2*tally(a.byKnight&safe), tally(a.byBishop&safe)
	safe &^= flip(enemy.byKnight | enemy.byBishop)
	t[rookRoom], t[queenRoom] = tally(a.byRook&safe), tally(a.byQueen&safe&^flip(enemy.byRook))
	held := a.byAny&^theirs | a.twice&^(byPawn|flip(enemy.twice))
	t[heldCentre], t[heldEnemyHalf] = 2*tally(held&centre), tally(held&enemyHalf)

	pawns, minors, rooks, queens := flip(enemy.pawns), flip(enemy.knights|enemy.bishops), flip(enemy.rooks), flip(enemy.queens)
	byMinor, officers := a.byKnight|a.byBishop, minors|rooks|queens
	t[pawnOnPawn], t[pawnOnMinor], t[pawnOnMajor] = 8*tally(a.byPawn&pawns), 12*tally(a.byPawn&minors), 12*tally(a.byPawn&(rooks|queens))
	t[minorOnMinor], t[minorOnRook], t[lesserOnQueen] = 8*tally(byMinor&minors), 12*tally(byMinor&rooks), 12*tally((byMinor|a.byRook)&queens)
	t[weakPawns], t[hangingOfficers], t[outnumberedOfficers] = 6*tally(held&pawns), 12*tally(a.byAny&^theirs&officers), 8*tally(held&theirs&officers)
	t[looseOfficers], t[loosePawns] = 4*tally(officers&^theirs), 4*tally(pawns&^theirs)

	pushes := a.pawns << 8 &^ a.occupied
	pushes = (pushes | pushes&movegen.Rank(game.White, 2)<<8&^a.occupied) & (a.byAny | ^theirs) &^ byPawn
	t[safePushes], t[pushThreats] = 2*tally(pushes), 8*tally(pushes.PawnAttacks(game.White)&officers)
	t[knightThreats] = 6 * tally((queens|rooks).KnightAttacks()&a.byKnight&^a.all&(held|^theirs))
}

func (a *army) safety(enemy *army) {
	t, king, theirs, twice := &a.terms, a.king.First(), flip(enemy.byAny), flip(enemy.twice)
	weak := theirs &^ a.twice & (^a.byAny | a.byKing | a.byQueen)
	t[weakBesideKing], t[twiceBesideKing], t[flights] = 4*tally(a.byKing&weak), 6*tally(a.byKing&twice), 3*tally(a.byKing&^(theirs|a.all))

	free, safe := ^flip(enemy.all), ^a.byAny|weak&twice
	diagonal, straight := movegen.BishopAttacks(king, a.occupied), movegen.RookAttacks(king, a.occupied)
	knights, queens := movegen.KnightAttacks(king)&flip(enemy.byKnight)&free, (diagonal|straight)&flip(enemy.byQueen)&free
	bishops, rooks := diagonal&flip(enemy.byBishop)&free, straight&flip(enemy.byRook)&free
	t[knightChecks], t[bishopChecks] = 12*tally(knights&safe), 10*tally(bishops&safe)
	t[rookChecks], t[queenChecks] = 10*tally(rooks&safe), 6*tally(queens&safe)
	t[unsafeChecks], t[openLines] = 6*tally((knights|bishops|rooks)&^safe), tally(diagonal|straight)
	// A slider that one piece keeps from the king pins that, or threatens to uncover a check.
	t[pins] = 12 * tally(movegen.BishopAttacks(king, a.occupied&^diagonal)&flip(enemy.bishops|enemy.queens)|
		movegen.RookAttacks(king, a.occupied&^straight)&flip(enemy.rooks|enemy.queens))

	row, pawns := a.king|a.king.Beside(), flip(enemy.pawns)
	t[shield], t[farShield] = 5*tally(a.pawns&(row|row<<8)), 5*tally(a.pawns&(row<<16))
	t[storm], t[openFilesAtKing] = 6*tally(pawns&(row<<16|row<<24)&^(a.pawns<<8)), 6*tally(row&^a.pawns.Below())
	t[attacksBeforeKing] = 2*tally(theirs&(row<<8|row<<16)) + 2*tally(twice&(row<<8|row<<16))
	near := a.byKing | a.byKing.Beside()
	t[preyNearKing] = 5 * tally((near|near<<8|near>>8)&pawns&^flip(enemy.byPawn))
}

func (a *army) structure(enemy *army) {
	t, own, theirs, byPawn := &a.terms, a.pawns, flip(enemy.pawns), flip(enemy.byPawn)
	behind, opposed, reach, beside := (own >> 8).Below(), theirs.Below(), byPawn.Below(), own.Beside()
	isolated := own &^ (own.Above() | behind).Beside()
	backward := own &^ isolated &^ beside.Above() & ((byPawn | theirs) >> 8)
	t[isolatedPawns], t[doubledPawns] = 4*tally(isolated), 6*tally(own&behind)
	t[backwardPawns], t[exposedPawns] = 5*tally(backward), 5*tally((isolated|backward)&^opposed)
	t[phalanx], t[chained], t[rams] = 3*tally(own&beside), 4*tally(own&a.byPawn), 4*tally(own&(theirs>>8))

	t[openRooks], t[halfOpenRooks] = 8*tally(a.rooks&^behind&^opposed), 8*tally(a.rooks&^behind&opposed)
	t[outposts] = 8 * tally((a.knights|a.bishops)&a.byPawn&(enemyHalf|enemyHalf>>8)&^reach)
	colours, enemyBishops := squares(0), flip(enemy.bishops)
	if a.bishops&movegen.DarkSquares != 0 {
		colours = movegen.DarkSquares
	}
	if a.bishops&^movegen.DarkSquares != 0 {
		colours |= ^movegen.DarkSquares
	}
	t[bishopPair], t[badBishop] = 8*uint8(game.Truth(colours == movegen.All)), 2*tally(own&colours)+3*tally(own&colours&(a.occupied>>8))
	t[oppositeBishops] = 8 * uint8(game.Truth(colours != 0 && enemyBishops != 0 && enemyBishops&colours == 0))

	passed := own &^ (opposed | reach | behind)
	t[connectedPassers] = 6 * tally(passed&(beside|a.byPawn))
	if passed != 0 {
		a.race(enemy, passed)
	}
}

// urgency is a passed pawn's, by its rank.
var urgency = [8]int{0, 1, 1, 2, 3, 5, 8}

// race has the terms of how free the passed pawns are to run. A king counts as far at five steps.
func (a *army) race(enemy *army, passed squares) {
	barred := flip(enemy.all) | flip(enemy.byAny)&^a.byAny
	blocked, stopped, own, other := (barred|a.all)>>8, (barred >> 8).Below(), a.king.First(), flip(enemy.king).First()
	var all, step, way, far, near int
	for ; passed != 0; passed = passed.Rest() {
		sq := passed.First()
		u := urgency[sq.Rank()&7]
		all, step, way = all+u, step+u*int(^blocked>>sq&1), way+u*int(^stopped>>sq&1)
		far, near = far+u*min(movegen.Distance(other, sq+8), 5), near+u*max(5-movegen.Distance(own, sq+8), 0)
	}
	a.terms.Set(passers, 2*all)
	a.terms.Set(freeStep, 2*step)
	a.terms.Set(freeWay, 3*way)
	a.terms.Set(enemyKingFar, far*game.Truth(enemy.hasOneKing()))
	a.terms.Set(ownKingNear, near*game.Truth(a.hasOneKing()))
}
