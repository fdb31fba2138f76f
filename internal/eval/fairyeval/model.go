// Package fairyeval evaluates and guides the search of any game of a file, before any training. What a piece is worth,
// and where it stands well, comes from its moves; the rest comes from the game's [fairy.Traits].
package fairyeval

import (
	"math"
	"slices"

	"careen/game"
	"careen/internal/rules/fairy"
)

// pair is a score with the board full, and with it empty.
type pair struct{ early, late game.Score }

func (p pair) plus(q pair) pair { return pair{p.early + q.early, p.late + q.late} }

func (p pair) minus(q pair) pair { return pair{p.early - q.early, p.late - q.late} }

func (p pair) times(n int) pair { return pair{p.early * game.Score(n), p.late * game.Score(n)} }

func both(score float64) pair { return pair{game.Score(score), game.Score(score)} }

// The weights.
const (
	tempo = 12
	// kingPrice is a royal piece's in an exchange, and spareKing its worth where a player may have several.
	kingPrice, spareKing = 10000, 420
	// Where captured pieces change sides a capture counts twice, and the great pieces matter less.
	houseBase, houseShare, inHand = 45, 0.42, 1.12
	// In a game that is won by losing pieces, each is a burden.
	burdenBase, burdenShare = 40, 0.06
	// placeMobility is for each move that a square gives a piece more than usual, and centre for standing in the middle.
	placeMobility, centre, development = 6, 22, 12
	// A pawn's bonuses are shares of what it gains by promotion, by the moves that it still needs.
	doubledPawn, isolatedPawn, supportedPawn = 14, 9, 8
	goalReach                                = 420
	scarcity                                 = 420
	checksWorth                              = 700
	shelter, houseShelter                    = 13, 16
	maxDanger                                = 900
	blastThreat, blastCrowd                  = 110, 9
	pawnThreat                               = 32
	room                                     = 12
)

var (
	promotionHope = []float64{0, 0.06, 0.03, 0.012, 0.005}
	passedHope    = []float64{0, 0.17, 0.105, 0.055, 0.025, 0.012, 0.008}
)

// model is what is known of a game's pieces.
type model struct {
	g      *fairy.Game
	pieces [128]*piece
	// prices are for exchanges.
	prices [128]game.Score
	// pawns are each player's small pieces that go step by step, and officers all others.
	pawns, officers, kings [2][]*piece
	// army is the worth of all the officers at the start.
	army game.Score
	// edge is what it is worth to White that the two have different numbers of moves in a turn.
	edge game.Score
	// zones has the cells that matter to a king on each cell, and neighbours the files beside each file.
	zones      []fairy.Set
	neighbours [game.MaxSide]fairy.Set
	// farHalf is each player's, and lines are all those along which a rider slides.
	farHalf [2]fairy.Set
	lines   uint8
}

// piece is what is known of one kind and colour.
type piece struct {
	code fairy.Piece
	// value is what it is worth on the board, held in hand, and weight what it adds to an army.
	value, held, weight game.Score
	posts               []post
	// mobility is what each of its moves is worth, and menace how much its attack troubles a king.
	mobility pair
	menace   int
	// group is an officer's in a survey.
	group int
	// passed is nil unless it is a pawn that promotes. It has the bonus on each cell if no pawn is among the cells ahead.
	passed []game.Score
	ahead  []fairy.Set
	// approaches is nil unless a turn has several moves. See model.approaches.
	approaches []uint8
}

// post is a piece on one cell. The rest is as fairy.Game.Rider has it.
type post struct {
	value pair
	// run is the moves that it needs to be promoted.
	run            uint8
	lines          uint8
	steps, threats fairy.Set
}

// rareLines stands for the lines of a piece that is no rider.
const rareLines = 255

func newModel(g *fairy.Game) *model {
	m := &model{g: g}
	for c := range game.Neutral {
		for kind := 1; kind < len(g.Kinds); kind++ {
			m.add(c, kind)
		}
	}
	for _, p := range m.pieces {
		if p != nil {
			m.place(p)
		}
	}
	if start, err := g.Read(g.Spec.Start); err == nil {
		for _, p := range slices.Concat(m.officers[0], m.officers[1]) {
			m.army += p.weight * game.Score(start.Pieces(p.code).Count()+start.Held(p.code))
		}
		m.edge = m.edgeOf(start)
	}
	for at := range fairy.Cell(g.Size) {
		zone := g.Around[at].Or(fairy.Only(at))
		if file, rank := int(g.FileOf[at]), int(g.RankOf[at]); g.Ranks > 4 && !g.Blasts { // At the edge, it reaches one rank further in.
			zone = zone.Or(g.Around[g.At(file, min(max(rank, 1), g.Ranks-2))])
		}
		m.zones = append(m.zones, zone)
	}
	for file := 1; file < g.Files; file++ {
		m.neighbours[file], m.neighbours[file-1] = g.File(file-1), m.neighbours[file-1].Or(g.File(file))
	}
	m.group()
	return m
}

// edgeOf takes it that more moves make up for a smaller army, since the game's inventor has set the one against the other.
func (m *model) edgeOf(start *fairy.Position) game.Score {
	turn := m.g.Spec.Turn
	if len(turn.Moves) == 0 || len(turn.Black) == 0 {
		return 0
	}
	var lead game.Score
	for _, p := range slices.Concat(m.officers[0], m.officers[1], m.pawns[0], m.pawns[1]) {
		lead += p.value * game.Score(start.Pieces(p.code).Count()*(1-2*int(p.code.Color())))
	}
	if more := turn.Moves[len(turn.Moves)-1] - turn.Black[len(turn.Black)-1]; more*int(lead) >= 0 {
		return 0
	}
	return -lead
}

// add works out what a piece is worth.
func (m *model) add(c game.Color, kind int) {
	g, k := m.g, &m.g.Kinds[kind]
	p, worth := &piece{code: fairy.PieceOf(c, kind), weight: k.Worth}, float64(k.Worth)
	isKing := k.Class == game.King
	switch {
	case g.Losing:
		worth = -(burdenBase + burdenShare*worth)
	case isKing: // One that can never be lost is worth nothing against a side that has none.
		worth = spareKing * float64(game.Truth(g.Spec.End.Extinct.Together || g.Spec.End.Extinct.Count > 0))
	case g.ToHand:
		worth = houseBase + houseShare*worth
	case g.Blasts: // Every capture is a trade.
		worth = houseBase + 0.6*worth
	}
	p.value, p.held = game.Score(worth), game.Score(worth*inHand)
	if !g.ToHand {
		p.held = game.Score(worth * 0.93) // It is better brought into play.
	}
	if m.prices[p.code] = p.value; g.ToHand {
		m.prices[p.code] += p.held
	}
	p.menace = min(2+int(k.Worth)/300, 4)
	switch m.pieces[p.code] = p; {
	case isKing:
		m.prices[p.code], m.kings[c] = kingPrice, append(m.kings[c], p)
	case k.Class == game.Pawn && !k.Far:
		m.pawns[c] = append(m.pawns[c], p)
	default:
		m.officers[c] = append(m.officers[c], p)
	}
}

// place works out where a piece stands well.
func (m *model) place(p *piece) {
	g, c := m.g, p.code.Color()
	k := &g.Kinds[p.code.Kind()]
	var mean float64
	for at := range g.All.Cells {
		mean += k.Mobility[c][at] / float64(g.All.Count())
	}
	step := min(max(30/max(mean, 1), 2), 7)         // The fewer moves it has, the more each counts.
	if k.Far && k.Class < game.Queen && !g.Blasts { // The cell says it all for a leaper, and a greater piece has moves enough.
		p.mobility = pair{game.Score(step), game.Score(step + 1)}
	}
	p.posts = make([]post, g.Size)
	for at := range g.All.Cells {
		steps, lines, isRider := g.Rider(p.code, at)
		if !isRider {
			lines = rareLines
		}
		p.posts[at] = post{both(float64(p.value)).minus(p.mobility.times(int(mean * 0.6))), never, lines, steps, g.Threat(p.code, at)}
		if !g.Losing {
			p.reward(at, m.stance(p, k, at, k.Mobility[c][at]-mean))
		}
	}
	if m.hopeOfPromotion(p); g.Series {
		p.approaches = m.approaches(p)
	}
	if slices.Contains(g.Runners[c], p.code.Kind()) {
		for at, moves := range m.distances(p.code, g.Goal[c]) {
			bonus := float64(g.GoalSign) * goalReach / float64(moves+1)
			if k.Class != game.King {
				bonus /= float64(moves + 1)
			}
			p.reward(at, both(bonus*(1+float64(game.Truth(g.Spec.End.Flag.Race))*3)))
		}
	}
}

func (p *piece) reward(at fairy.Cell, bonus pair) { p.posts[at].value = p.posts[at].value.plus(bonus) }

// stance is what a cell does for a piece, which has so many more moves there than usual.
func (m *model) stance(p *piece, k *fairy.Kind, at fairy.Cell, moreMoves float64) pair {
	g := m.g
	rank := g.RankFor(at, p.code.Color())
	wide, high := middling(int(g.FileOf[at]), g.Files), middling(rank, g.Ranks)
	central := wide + high - 1
	switch {
	case k.Class == game.King:
		hidden := -22*float64(min(rank, 4)) - 45*max(wide-0.35, 0)
		if g.Files < 7 || g.Spec.Check.NoFacing {
			hidden = -20 * float64(min(rank, 4))
		}
		if g.Spec.Check.NoFacing || g.Blasts {
			return both(hidden / 2)
		}
		return pair{game.Score(hidden), game.Score(1.5 * centre * central)}
	case k.Class == game.Pawn && !k.Far:
		forward := float64(min(rank, g.Ranks/2)) * 9 * (wide*wide*1.3 - 0.2)
		if _, becomes := g.Promotions(p.code); becomes == nil { // It lives by where it can still go.
			return both(moreMoves*4*placeMobility + 12*wide*float64(game.Truth(rank > g.Ranks/2 && rank < g.Ranks-1)))
		}
		return pair{game.Score(forward), game.Score(2 * rank)}
	}
	bonus := pair{game.Score(centre * central * 300 / float64(max(k.Worth, 300))), game.Score(centre * central * 0.6)}
	if !k.Far {
		bonus = bonus.plus(both(moreMoves * placeMobility))
	}
	if rank == 0 && k.Class < game.Rook && !g.ToHand {
		bonus.early -= development
	}
	return bonus
}

// middling is 0 at the edge and 1 in the middle.
func middling(i, size int) float64 { return float64(min(i, size-1-i)) / float64(max((size-1)/2, 1)) }

// hopeOfPromotion adds a share of what a piece would gain.
func (m *model) hopeOfPromotion(p *piece) {
	g, c := m.g, p.code.Color()
	area, becomes := g.Promotions(p.code)
	var gain float64
	for _, other := range becomes {
		if _, back := g.Promotions(other); !slices.Contains(back, p.code) {
			gain = max(gain, float64(m.pieces[other].value-p.value))
		}
	}
	if gain <= 0 || g.Losing {
		return
	}
	isPawn := slices.Contains(m.pawns[c], p) && !g.Hands
	if isPawn {
		p.passed, p.ahead = make([]game.Score, g.Size), make([]fairy.Set, g.Size)
	}
	for at, moves := range m.distances(p.code, area) {
		p.posts[at].run = uint8(moves)
		if moves = max(moves, 1); moves < len(promotionHope) {
			p.reward(at, both(gain*promotionHope[moves]))
		}
		if !isPawn {
			continue
		}
		p.passed[at] = game.Score(gain * passedHope[min(moves, len(passedHope)-1)])
		for other := range g.All.Cells {
			if g.RankFor(other, c) > g.RankFor(at, c) && math.Abs(float64(g.FileOf[other])-float64(g.FileOf[at])) <= 1 {
				p.ahead[at] = p.ahead[at].Or(fairy.Only(other))
			}
		}
	}
}

// distances returns the moves that a piece needs to some cells on an empty board, from each cell from which it can get there.
func (m *model) distances(code fairy.Piece, goal fairy.Set) map[fairy.Cell]int {
	distances := map[fairy.Cell]int{}
	for moves, reached, rim := 0, goal, goal; rim.Any(); moves++ {
		for at := range rim.Cells {
			distances[at] = moves
		}
		var next fairy.Set
		for from := range m.g.All.Less(reached).Cells {
			if m.g.Span(code, from).Meets(rim) {
				next = next.Or(fairy.Only(from))
			}
		}
		reached, rim = reached.Or(next), next
	}
	return distances
}
