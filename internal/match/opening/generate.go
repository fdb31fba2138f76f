package opening

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"careen/game"
	"careen/search"
)

const (
	// tolerance is how far a random turn may move the score from that of the start.
	tolerance game.Score = 50
	// tries is how many random turns are looked at before the nearest is taken.
	tries = 12
	// lookNodes is the size of the search that scores a turn.
	lookNodes = 1000
)

// Generator makes up openings for any game. Each turn is a random one that leaves the score about where it was
// at the start. So neither side gives anything away, and a game that is lopsided is not made to look fair.
type Generator struct {
	Rules game.Rules
	// Base is what every opening begins with. With no FEN, it is a random start of Chess960.
	Base Opening
	// Turns is the number of random turns that follow.
	Turns int
	Seed  uint64

	engine *search.Engine
}

// Opening implements Source.
func (g *Generator) Opening(n int) (Opening, error) {
	if g.engine == nil {
		g.engine = search.New()
		if err := g.engine.SetHash(1); err != nil {
			return Opening{}, err
		}
	}
	g.engine.Clear()
	random, fen := dice(g.Seed, n), g.Base.FEN
	if fen == "" {
		fen = shuffledStart(random)
	}
	start, err := g.Rules.Position(fen)
	if err != nil {
		return Opening{}, err
	}
	node := g.Rules.Variant.Node(start.Clone())
	actions, err := game.Play(node, strings.Join(g.Base.Turns, " "))
	if err != nil {
		return Opening{}, err
	}
	if g.Turns > 0 {
		actions = append(actions, g.wander(node, random)...)
	}
	return New(start, actions)
}

// wander makes the random turns, or as many as do not end the game.
func (g *Generator) wander(node game.Node, random *rand.Rand) (actions []game.Action) {
	anchor := g.score(node)
	for range g.Turns {
		turn := g.evenTurn(node, anchor, random)
		for _, a := range turn {
			node.Do(a)
		}
		actions = append(actions, turn...)
	}
	return actions
}

// evenTurn returns a random turn whose score is near anchor, or nothing if all that it tries end the game.
func (g *Generator) evenTurn(node game.Node, anchor game.Score, random *rand.Rand) (nearest []game.Action) {
	distance := game.Score(math.MaxInt32)
	for try := 0; try < tries && distance > tolerance; try++ {
		turn := playRandomTurn(node, random)
		if !game.Judge(node).Over() {
			off := g.score(node) - anchor
			if off = max(off, -off); off < distance {
				nearest, distance = turn, off
			}
		}
		game.TakeBack(node, len(turn))
	}
	return nearest
}

// score returns what a short search makes of a position, for White.
func (g *Generator) score(node game.Node) game.Score {
	result := g.engine.Search(context.Background(), node, search.Limits{Nodes: lookNodes}, func(search.Result) {})
	switch {
	case len(result.Lines) == 0:
		return 0
	case node.Player() == game.Black:
		return -result.Lines[0].Score
	}
	return result.Lines[0].Score
}

// playRandomTurn picks among the actions that search would try, which leaves out senseless bids.
func playRandomTurn(node game.Node, random *rand.Rand) (turn []game.Action) {
	var list game.List
	for player := node.Player(); node.Player() == player && !node.Outcome().Over(); list.Clear() {
		node.Generate(game.Noisy, &list)
		node.Generate(game.Quiet, &list)
		if len(list) == 0 {
			break
		}
		a := list[random.IntN(len(list))].Action
		node.Do(a)
		turn = append(turn, a)
	}
	return turn
}

// shuffledStart returns one of the 960 starts: bishops on unlike squares, and the king between the rooks.
func shuffledStart(random *rand.Rand) string {
	rank := []byte("rnbqkbnr")
	for {
		random.Shuffle(len(rank), func(i, j int) { rank[i], rank[j] = rank[j], rank[i] })
		black := string(rank)
		first := func(piece byte) int { return slices.Index(rank, piece) }
		last := func(piece byte) int { return strings.LastIndexByte(black, piece) }
		if (first('b')+last('b'))%2 == 1 && first('r') < first('k') && first('k') < last('r') {
			return fmt.Sprintf("%s/pppppppp/8/8/8/8/PPPPPPPP/%s w KQkq - 0 1", black, strings.ToUpper(black))
		}
	}
}
