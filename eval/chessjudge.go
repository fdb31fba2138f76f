package eval

import (
	"careen/game"
	"careen/movegen"
)

// chessJudge evaluates an orthodox board as in chess. Its survey is of the last board that it saw.
type chessJudge struct {
	survey
	weights *chessWeights
	cache   pawnCache
}

// fullMaterial is the start's material as taper counts it.
const fullMaterial = 24

func officerMaterial(b *movegen.Board, among movegen.Bitboard) int {
	return ((b.Roles(game.Knight) | b.Roles(game.Bishop)) & among).Count() +
		2*(b.Roles(game.Rook)&among).Count() + 4*(b.Roles(game.Queen)&among).Count()
}

// eval returns the score for the player to move.
func (j *chessJudge) eval(b *movegen.Board) game.Score {
	score := j.sum(b).Taper(officerMaterial(b, movegen.All), fullMaterial)
	return forPlayer(b.Turn, ending(b, score)) + j.weights.Tempo
}

// sum adds up all terms, for White.
func (j *chessJudge) sum(b *movegen.Board) pair {
	army := &j.weights.armyWeights
	pawns := j.cache.facts(b, army, army)
	for c := range game.Neutral {
		around := movegen.KingAttacks(b.King(c))
		j.begin(b, c, around)
		j.zone[c] = around | (around &^ movegen.Rank(c, 7)).Ahead(c)
	}
	sum := pawns.sum + j.officers(b, army, game.White, movegen.All) - j.officers(b, army, game.Black, movegen.All)
	return sum + j.side(b, game.White, pawns) - j.side(b, game.Black, pawns)
}

// side adds up c's terms that need the whole survey.
func (j *chessJudge) side(b *movegen.Board, c game.Color, pawns *pawnFacts) pair {
	army := &j.weights.armyWeights
	sum := j.posts(b, army, c, pawns) + j.threats(b, army, c, ^b.Roles(game.King)) + j.shelter(b, c, pawns)
	if passed := pawns.passed & b.Side(c); passed != 0 {
		sum += j.passers(b, c, passed)
	}
	danger := j.danger(b, c)
	return sum - w(danger*danger/dangerScale, danger/4)
}

// shelter weighs where c's king stands, and the pawns and files before it.
func (j *chessJudge) shelter(b *movegen.Board, c game.Color, pawns *pawnFacts) pair {
	c &= 1
	king := b.King(c).For(c) & 63
	row := movegen.Bit(game.SquareAt(min(max(king.File(), 1), 6), king.Rank()))
	row |= row.Beside()
	own, enemy := pawns.pawns[c].For(c), pawns.pawns[c^1].For(c)
	return j.weights.Place[game.King][king] +
		j.weights.Shield.Each(own&(row|row<<8)) + j.weights.FarShield.Each(own&(row<<16)) +
		j.weights.KingFile.Each(row&^pawns.files[c]) + j.weights.Storm.Each(enemy&(row<<16|row<<24)&^(own<<8))
}

// danger measures the attack on c's king. Its square counts, since attackers help each other.
func (j *chessJudge) danger(b *movegen.Board, c game.Color) int {
	c &= 1
	own, enemy, weights := &j.attacks[c], &j.attacks[c^1], j.weights
	king, occupied := b.King(c), b.Occupied()
	weak := enemy[game.NoRole] &^ j.twice[c] & (^own[game.NoRole] | own[game.King] | own[game.Queen])
	safe := ^b.Side(c^1) & (^own[game.NoRole] | weak&j.twice[c^1])
	diagonal, straight := movegen.BishopAttacks(king, occupied)&safe, movegen.RookAttacks(king, occupied)&safe

	danger := j.siege[c] + weights.WeakSquare*(weak&own[game.King]).Count() +
		weights.SafeCheck[game.Knight]*some(movegen.KnightAttacks(king)&safe&enemy[game.Knight]) +
		weights.SafeCheck[game.Bishop]*some(diagonal&enemy[game.Bishop]) +
		weights.SafeCheck[game.Rook]*some(straight&enemy[game.Rook]) +
		weights.SafeCheck[game.Queen]*some((diagonal|straight)&enemy[game.Queen])
	if enemy[game.Queen] == 0 {
		danger /= 2
	}
	return min(danger, weights.MaxDanger)
}

// some returns 1 if there is a square, and otherwise 0.
func some(squares movegen.Bitboard) int { return min(squares.Count(), 1) }

// passers weighs how free c's passed pawns are to run.
func (j *chessJudge) passers(b *movegen.Board, c game.Color, passed movegen.Bitboard) (sum pair) {
	them, weights := c.Other()&1, j.weights
	for ; passed != 0; passed = passed.Rest() {
		sq := passed.First()
		urgency := pair(weights.Urgency[sq.For(c).Rank()])
		next, ahead := movegen.Bit(sq).Ahead(c), way(c, sq)
		sum += urgency * (weights.EnemyKingFar*pair(min(distance(b.King(them), next.First()), 5)) +
			weights.OwnKingFar*pair(min(distance(b.King(c), next.First()), 5)))
		switch barred := b.Side(them) | j.attacks[them][game.NoRole]&^j.attacks[c&1][game.NoRole]; {
		case next&b.Occupied() != 0:
		case ahead&barred == 0:
			sum += urgency * weights.FreeWay
		case next&barred == 0:
			sum += urgency * weights.FreeStep
		}
		// The rule of the square.
		if !hasOfficers(b, them) && ahead&b.Occupied() == 0 {
			moves := movesToGo(c, sq)
			if b.Turn == them {
				moves++
			}
			if distance(b.King(them), (ahead&movegen.EndRanks).First()) > moves {
				sum += weights.Unstoppable
			}
		}
	}
	return sum
}
