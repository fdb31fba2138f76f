package chesseval

import (
	"math"

	"careen/game"
	"careen/movegen"
)

// Weights are the terms of chess.
type Weights struct {
	ArmyWeights
	Tempo game.Score

	// The pawns on the king's three files: own ones next to it or a rank further, none of its own, and enemy
	// ones that are coming.
	Shield, FarShield, KingFile, Storm pair
	// These add to the danger, which costs its square divided by dangerScale.
	SafeCheck             [8]int
	WeakSquare, MaxDanger int

	// Urgency, by rank, multiplies a passed pawn's other terms. The kings' are for each step from its next square.
	Urgency                                     [8]int `tune:"-"`
	EnemyKingFar, OwnKingFar, FreeStep, FreeWay pair
	Unstoppable                                 pair
}

// Estimates returns the weights from which tuning starts.
func Estimates() Weights {
	return Weights{
		ArmyWeights: OrthodoxArmy(),
		Tempo:       16,

		Shield: w(14, 0), FarShield: w(7, 0), KingFile: w(-14, 2), Storm: w(-7, 0),
		SafeCheck:  [8]int{game.Knight: 42, game.Bishop: 24, game.Rook: 44, game.Queen: 30},
		WeakSquare: 11, MaxDanger: 220,

		Urgency:      [8]int{3: 1, 4: 2, 5: 4, 6: 6},
		EnemyKingFar: w(0, 6), OwnKingFar: w(0, -3), FreeStep: w(2, 6), FreeWay: w(5, 15),
		Unstoppable: w(0, 350),
	}
}

const dangerScale = 64

// chessWorth is what each kind of piece is worth on an average square.
var chessWorth = [8]pair{game.Pawn: w(80, 112), w(335, 350), w(350, 375), w(455, 625), w(960, 1160)}

// WorthOn returns the worth of a kind of piece, given the material on a board.
func WorthOn(b *movegen.Board, r game.Role) game.Score {
	return chessWorth[r&7].Taper(OfficerMaterial(b, movegen.All), FullMaterial)
}

// Shape is how a piece's worth changes with its square: by the file, counted from the edge, and by the rank.
type Shape struct {
	Worth pair
	Files [4]pair
	Ranks [8]pair
}

// Place returns the worth on each square.
func (s Shape) Place() (squares [64]pair) {
	for sq := range game.NoSquare {
		squares[sq] = s.Worth + s.Files[min(sq.File(), 7-sq.File())] + s.Ranks[sq.Rank()]
	}
	return squares
}

// Mobility returns a curve that is zero at the usual number of squares, and gains less with each further one.
func Mobility(usual, opening, ending float64) (curve [32]pair) {
	for n := range curve {
		gain := math.Sqrt(float64(n)+1) - math.Sqrt(usual+1)
		curve[n] = w(int(math.Round(opening*gain)), int(math.Round(ending*gain)))
	}
	return curve
}

// OrthodoxArmy returns the weights of the pieces of chess.
func OrthodoxArmy() ArmyWeights {
	army := ArmyWeights{
		SiegeUnits: [8]int{game.Knight: 7, game.Bishop: 6, game.Rook: 6, game.Queen: 6},
		BishopPair: w(26, 55), BishopPawn: w(-2, -5), Outpost: w(28, 16), OpenFile: w(30, 8), HalfOpenFile: w(12, 8),
		PawnThreat: w(52, 32), MinorThreat: w(40, 26), RookThreat: w(44, 16), Hanging: w(16, 18),
		Isolated: w(-7, -11), Doubled: w(-9, -20), Backward: w(-6, -8),
		Connected: [8]pair{1: w(3, 1), w(8, 6), w(9, 7), w(15, 15), w(30, 36), w(55, 55)},
		Passed:    [8]pair{1: w(0, 8), w(0, 11), w(2, 16), w(14, 26), w(32, 48), w(65, 85)},
	}
	for role, s := range [...]Shape{
		game.Pawn: {
			chessWorth[game.Pawn],
			[4]pair{w(-9, 2), w(0, 2), w(2, 0), w(4, -2)},
			[8]pair{1: w(-2, 0), w(-2, -3), w(0, 0), w(5, 6), w(14, 20), w(20, 30)},
		},
		game.Knight: {
			chessWorth[game.Knight],
			[4]pair{w(-20, -18), w(-5, -6), w(2, 4), w(7, 11)},
			[8]pair{w(-16, -18), w(-8, -7), w(0, 0), w(9, 11), w(17, 13), w(22, 4), w(2, -6), w(-50, -18)},
		},
		game.Bishop: {
			chessWorth[game.Bishop],
			[4]pair{w(-5, -7), w(5, -2), w(1, 2), w(0, 5)},
			[8]pair{w(-9, -8), w(4, -4), w(6, 2), w(4, 4), w(4, 6), w(8, 3), w(-8, 0), w(-22, -2)},
		},
		game.Rook: {
			chessWorth[game.Rook],
			[4]pair{w(-5, 0), w(-5, 1), w(2, 1), w(7, -1)},
			[8]pair{w(0, -6), w(-11, -7), w(-9, -5), w(-7, 2), w(2, 7), w(11, 7), w(17, 14), w(14, 10)},
		},
		game.Queen: {
			chessWorth[game.Queen],
			[4]pair{w(-1, -12), w(0, -3), w(1, 5), w(2, 10)},
			[8]pair{w(2, -28), w(5, -18), w(1, 0), w(-3, 14), w(-3, 19), w(2, 16), w(-7, 17), w(2, 4)},
		},
		game.King: {
			0,
			[4]pair{w(16, -26), w(30, -3), w(-2, 8), w(-20, 12)},
			[8]pair{w(8, -32), w(-6, -6), w(-32, 6), w(-50, 17), w(-55, 26), w(-55, 30), w(-55, 16), w(-55, -18)},
		},
	} {
		army.Place[role] = s.Place()
	}
	army.Place[game.Pawn][game.SquareAt(3, 3)] += w(10, 0)
	army.Place[game.Pawn][game.SquareAt(4, 3)] += w(10, 0)
	army.Mobility[game.Knight] = Mobility(4, 26, 32)
	army.Mobility[game.Bishop] = Mobility(6, 24, 34)
	army.Mobility[game.Rook] = Mobility(7, 13, 30)
	army.Mobility[game.Queen] = Mobility(13, 12, 30)
	return army
}
