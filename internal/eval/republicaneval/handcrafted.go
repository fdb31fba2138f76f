package republicaneval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/eval/weights"
	"careen/internal/rules/republicans"
	"careen/movegen"
)

type pair = weights.Pair

var w = weights.NewPair

// Weights are the terms of the three Republicans games.
type Weights struct {
	Armies [2]chesseval.ArmyWeights // by army
	Tempo  game.Score

	// Pawns is by how many a republican has left. LastPawn is for each of the last two that is undefended.
	Pawns    [4]pair
	LastPawn pair
	// These are for a republican's passed pawn, by its moves to president: if its way is empty, and if it is
	// also safe to step on.
	Open, Running [6]pair
	// Race is for the side whose pawn nobody can stop in time, and is first, by its moves to president.
	Race [6]game.Score

	// These are by how many royals a monarchist has left. Exposure is for each empty square from which a slider
	// would attack one, and SafeAttack for each square from which an enemy piece can do so next move and live.
	Royals, Exposure, SafeAttack, Attacked [3]pair
}

// Estimates returns the weights from which tuning starts.
func Estimates() Weights {
	weights := Weights{
		Armies: [2]chesseval.ArmyWeights{chesseval.OrthodoxArmy(), chesseval.OrthodoxArmy()},
		Tempo:  20,

		Pawns:    [4]pair{1: w(-260, -200), w(-90, -70), w(-30, -20)},
		LastPawn: w(-40, -30),
		Open:     [6]pair{1: w(150, 200), w(60, 90), w(25, 40), w(8, 16), w(0, 8)},
		Running:  [6]pair{1: w(100, 100), w(90, 120), w(35, 55), w(12, 22), w(4, 10)},
		Race:     [6]game.Score{1: 1600, 1200, 900, 750, 650},

		Royals:     [3]pair{1: w(-600, -480)},
		Exposure:   [3]pair{1: w(-9, -5), w(-4, -2)},
		SafeAttack: [3]pair{1: w(-110, -110), w(-45, -40)},
		Attacked:   [3]pair{1: w(-80, -80), w(-120, -120)},
	}
	// A republican's pawns are all that it has to win and to lose with.
	army := &weights.Armies[republicans.Republican]
	army.Place[game.Pawn] = chesseval.Shape{
		Worth: w(115, 150),
		Files: [4]pair{w(0, 6), w(2, 4), w(2, 0), w(2, 0)},
		Ranks: [8]pair{2: w(2, 3), w(9, 10), w(24, 28), w(60, 70), w(130, 150)},
	}.Place()
	army.Passed = [8]pair{1: w(12, 25), w(15, 30), w(28, 48), w(55, 85), w(100, 140), w(150, 190)}
	army.Connected = [8]pair{1: w(4, 4), w(8, 8), w(13, 13), w(26, 28), w(60, 70), w(120, 140)}
	return weights
}

// fullArmies is the material at the start of these games, as taper counts it.
const fullArmies = 16

// never is the moves to president of a side with no unstoppable pawn.
const never = 100

// handcrafted evaluates the Republicans games.
type handcrafted struct {
	chesseval.Survey
	weights *Weights
	cache   chesseval.PawnCache
}

// eval returns the score for the player to move.
func (j *handcrafted) eval(p *republicans.Position) game.Score {
	b, movers := &p.Board, ^p.Royals()
	white, black := &j.weights.Armies[p.Army(game.White)&1], &j.weights.Armies[p.Army(game.Black)&1]
	pawns := j.cache.Facts(b, white, black)
	j.Begin(b, game.White, 0)
	j.Begin(b, game.Black, 0)
	sum := pawns.Sum + j.Officers(b, white, game.White, movers) - j.Officers(b, black, game.Black, movers)

	whiteSum, whiteRace := j.side(p, game.White, pawns)
	blackSum, blackRace := j.side(p, game.Black, pawns)
	score := (sum + whiteSum - blackSum).Taper(chesseval.OfficerMaterial(b, movers), fullArmies)
	// In a dead heat, the player to move is first.
	if whiteRace+int(b.Turn) <= blackRace && whiteRace < never {
		score += j.weights.Race[whiteRace]
	} else if blackRace < never {
		score -= j.weights.Race[blackRace]
	}
	return chesseval.ForPlayer(b.Turn, score) + j.weights.Tempo
}

// side adds up c's terms that need the whole survey, and returns the moves of its fastest unstoppable pawn.
func (j *handcrafted) side(p *republicans.Position, c game.Color, pawns *chesseval.PawnFacts) (sum pair, fastest int) {
	b, weights := &p.Board, j.weights
	army := &weights.Armies[p.Army(c)&1]
	sum, fastest = j.Posts(b, army, c, pawns)+j.Threats(b, army, c, ^p.Royals()), never
	if p.Army(c) == republicans.Monarchist {
		return sum + j.royals(b, c, p.Vital(c)), never
	}

	own := pawns.Pawns[c&1]
	if n := own.Count(); n < len(weights.Pawns) {
		if sum += weights.Pawns[n]; n <= 2 {
			sum += weights.LastPawn.Each(own &^ j.Attacks[c&1][game.NoRole])
		}
	}
	for passed := own & pawns.Passed; passed != 0; passed = passed.Rest() {
		sq := passed.First()
		ahead, moves := chesseval.Way(c, sq), chesseval.MovesToGo(c, sq)
		if (ahead&movegen.EndRanks).Beside()&p.Royals()&b.Side(c.Other()) != 0 {
			ahead &^= movegen.EndRanks // it can arrive by taking a royal, and nothing can block that
		}
		if ahead&b.Occupied() != 0 {
			continue
		}
		sum += weights.Open[moves]
		if movegen.Bit(sq).Ahead(c)&j.Attacks[c&1^1][game.NoRole]&^j.Attacks[c&1][game.NoRole] == 0 {
			sum += weights.Running[moves]
		}
		if moves < fastest && !j.stops(b, c.Other(), sq, ahead) {
			fastest = moves
		}
	}
	return sum, fastest
}

// stops reports whether c can take a running enemy pawn, or stand in its way, before it arrives. To guard the
// last square is no use: the pawn wins as it gets there.
func (j *handcrafted) stops(b *movegen.Board, c game.Color, pawn game.Square, ahead movegen.Bitboard) bool {
	runner := c.Other()
	// Spots are where one of c's moves can end and stop the pawn; each move of the pawn takes the nearest away.
	at, moves := movegen.Bit(pawn), chesseval.MovesToGo(runner, pawn)
	spots := ahead | at
	run := func() {
		spots &^= at
		at, moves = at.Ahead(runner), moves-1
	}
	if b.Turn == runner {
		run()
	}
	reach, knights, bishops := j.Attacks[c&1][game.NoRole], j.Attacks[c&1][game.Knight], b.Pieces(c, game.Bishop)
	for ; moves > 0; run() {
		if reach&spots != 0 {
			return true
		}
		// From the second move on, take it that a rook gets anywhere, and a bishop anywhere on its colour.
		knights |= knights.KnightAttacks()
		reach |= knights
		if b.Pieces(c, game.Rook) != 0 {
			reach = movegen.All
		}
		if bishops&movegen.DarkSquares != 0 {
			reach |= movegen.DarkSquares
		}
		if bishops&^movegen.DarkSquares != 0 {
			reach |= ^movegen.DarkSquares
		}
	}
	return false
}

// royals weighs the safety of c's king and queen, which cannot run.
func (j *handcrafted) royals(b *movegen.Board, c game.Color, royals movegen.Bitboard) pair {
	own, enemy, occupied := &j.Attacks[c&1], &j.Attacks[c&1^1], b.Occupied()
	var diagonal, straight movegen.Bitboard
	for rest := royals; rest != 0; rest = rest.Rest() {
		diagonal |= movegen.BishopAttacks(rest.First(), occupied)
		straight |= movegen.RookAttacks(rest.First(), occupied)
	}
	posts := royals.KnightAttacks()&enemy[game.Knight] | diagonal&enemy[game.Bishop] | straight&enemy[game.Rook]
	n := min(royals.Count(), 2)
	return j.weights.Royals[n] + j.weights.Exposure[n].Each((diagonal|straight)&^occupied) +
		j.weights.SafeAttack[n].Each(posts&^own[game.NoRole]&^b.Side(c.Other())) +
		j.weights.Attacked[n].Each(royals&enemy[game.NoRole])
}
