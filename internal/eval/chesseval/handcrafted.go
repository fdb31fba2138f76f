package chesseval

import (
	"careen/game"
	"careen/internal/eval/nnue"
	"careen/movegen"
)

// Handcrafted evaluates an orthodox board as in chess. Its survey is of the last board that it saw.
type Handcrafted struct {
	Survey
	weights *Weights
	cache   PawnCache
	// network, if not nil, scores all but the barest boards.
	network *nnue.Evaluator
}

// NewHandcrafted returns the evaluation by these weights.
func NewHandcrafted(weights *Weights, o Options) Handcrafted {
	j := Handcrafted{weights: weights, cache: PawnCache{Off: o.Tuning}}
	if o.Network != nil {
		j.network = new(o.Network.Evaluator())
	}
	return j
}

// FullMaterial is the start's material as taper counts it.
const FullMaterial = 24

// OfficerMaterial counts the pieces on some squares, by which a score tapers.
func OfficerMaterial(b *movegen.Board, among movegen.Bitboard) int {
	return ((b.Roles(game.Knight) | b.Roles(game.Bishop)) & among).Count() +
		2*(b.Roles(game.Rook)&among).Count() + 4*(b.Roles(game.Queen)&among).Count()
}

// Eval returns the score for the player to move.
func (j *Handcrafted) Eval(b *movegen.Board) game.Score {
	if j.network != nil && (b.Occupied()&^b.Roles(game.NoRole)).Count() > bareBoard {
		return j.network.Eval(b)
	}
	score := j.sum(b).Taper(OfficerMaterial(b, movegen.All), FullMaterial)
	return ForPlayer(b.Turn, ending(b, score)) + j.weights.Tempo
}

// sum adds up all terms, for White.
func (j *Handcrafted) sum(b *movegen.Board) pair {
	army := &j.weights.ArmyWeights
	pawns := j.cache.Facts(b, army, army)
	for c := range game.Neutral {
		around := movegen.KingAttacks(b.King(c))
		j.Begin(b, c, around)
		j.zone[c] = around | (around &^ movegen.Rank(c, 7)).Ahead(c)
	}
	sum := pawns.Sum + j.Officers(b, army, game.White, movegen.All) - j.Officers(b, army, game.Black, movegen.All)
	return sum + j.side(b, game.White, pawns) - j.side(b, game.Black, pawns)
}

// side adds up c's terms that need the whole survey.
func (j *Handcrafted) side(b *movegen.Board, c game.Color, pawns *PawnFacts) pair {
	army := &j.weights.ArmyWeights
	sum := j.Posts(b, army, c, pawns) + j.Threats(b, army, c, ^b.Roles(game.King)) + j.shelter(b, c, pawns)
	if passed := pawns.Passed & b.Side(c); passed != 0 {
		sum += j.passers(b, c, passed)
	}
	danger := j.danger(b, c)
	return sum - w(danger*danger/dangerScale, danger/4)
}

// shelter weighs where c's king stands, and the pawns and files before it.
func (j *Handcrafted) shelter(b *movegen.Board, c game.Color, pawns *PawnFacts) pair {
	c &= 1
	king := b.King(c).For(c) & 63
	row := movegen.Bit(game.SquareAt(min(max(king.File(), 1), 6), king.Rank()))
	row |= row.Beside()
	own, enemy := pawns.Pawns[c].For(c), pawns.Pawns[c^1].For(c)
	return j.weights.Place[game.King][king] +
		j.weights.Shield.Each(own&(row|row<<8)) + j.weights.FarShield.Each(own&(row<<16)) +
		j.weights.KingFile.Each(row&^pawns.files[c]) + j.weights.Storm.Each(enemy&(row<<16|row<<24)&^(own<<8))
}

// danger measures the attack on c's king. Its square counts, since attackers help each other.
func (j *Handcrafted) danger(b *movegen.Board, c game.Color) int {
	c &= 1
	own, enemy, weights := &j.Attacks[c], &j.Attacks[c^1], j.weights
	king, occupied := b.King(c), b.Occupied()
	weak := enemy[game.NoRole] &^ j.twice[c] & (^own[game.NoRole] | own[game.King] | own[game.Queen])
	safe := ^b.Side(c^1) & (^own[game.NoRole] | weak&j.twice[c^1])
	diagonal, straight := movegen.BishopAttacks(king, occupied)&safe, movegen.RookAttacks(king, occupied)&safe

	danger := j.siege[c] + weights.WeakSquare*(weak&own[game.King]).Count() +
		weights.SafeCheck[game.Knight]*Some(movegen.KnightAttacks(king)&safe&enemy[game.Knight]) +
		weights.SafeCheck[game.Bishop]*Some(diagonal&enemy[game.Bishop]) +
		weights.SafeCheck[game.Rook]*Some(straight&enemy[game.Rook]) +
		weights.SafeCheck[game.Queen]*Some((diagonal|straight)&enemy[game.Queen])
	if enemy[game.Queen] == 0 {
		danger /= 2
	}
	return min(danger, weights.MaxDanger)
}

// Some returns 1 if there is a square, and otherwise 0.
func Some(squares movegen.Bitboard) int { return min(squares.Count(), 1) }

// passers weighs how free c's passed pawns are to run.
func (j *Handcrafted) passers(b *movegen.Board, c game.Color, passed movegen.Bitboard) (sum pair) {
	them, weights := c.Other()&1, j.weights
	for ; passed != 0; passed = passed.Rest() {
		sq := passed.First()
		urgency := pair(weights.Urgency[sq.For(c).Rank()])
		next, ahead := movegen.Bit(sq).Ahead(c), Way(c, sq)
		sum += urgency * (weights.EnemyKingFar*pair(min(movegen.Distance(b.King(them), next.First()), 5)) +
			weights.OwnKingFar*pair(min(movegen.Distance(b.King(c), next.First()), 5)))
		switch barred := b.Side(them) | j.Attacks[them][game.NoRole]&^j.Attacks[c&1][game.NoRole]; {
		case next&b.Occupied() != 0:
		case ahead&barred == 0:
			sum += urgency * weights.FreeWay
		case next&barred == 0:
			sum += urgency * weights.FreeStep
		}
		// The rule of the square.
		if !HasOfficers(b, them) && ahead&b.Occupied() == 0 {
			moves := MovesToGo(c, sq)
			if b.Turn == them {
				moves++
			}
			if movegen.Distance(b.King(them), (ahead&movegen.EndRanks).First()) > moves {
				sum += weights.Unstoppable
			}
		}
	}
	return sum
}
