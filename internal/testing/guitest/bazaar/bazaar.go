// Package bazaar is a made-up game for testing the protocols. It is no fun, but it has all that XBoard cannot
// show: neutral pieces, bids by the thousand, drops, crowds on a square, pushes and a ledger.
//
// Knights and bishops begin neutral. A turn is at most one bid, which hires one of them, and then a move, a drop
// or, after a bid, a pass. Kings, knights and bishops step to any square beside them, and rooks and queens leap
// one or two along a line. A pawn steps ahead, or diagonally onto an enemy, and becomes a rook or a knight. Any
// pieces may share a square. A move onto an enemy is followed by a push of it, perhaps over the edge, and a player
// whose king falls off loses. After the last round the richer player wins.
package bazaar

import (
	"fmt"
	"hash/fnv"
	"slices"

	"careen/game"
)

// Variant returns the game's row for a table.
func Variant() *game.Variant {
	return &game.Variant{
		Name:  "bazaar",
		Start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
		Params: []game.Param{
			{Name: "cash", Kind: game.Whole, Default: 320, Max: 1000},
			{Name: "price", Kind: game.Decimal, Default: 99.5, Max: 1000},
			{Name: "rounds", Kind: game.Whole, Default: 20, Min: 1, Max: 1000},
			{Name: "drops", Kind: game.Switch, Default: 1, Max: 1},
		},
		Read:        read,
		Evaluations: []game.Evaluation{{Name: "headcount", Node: wrap}},
	}
}

const (
	bidVerb = game.OwnVerb + iota
	pushVerb
)

// state is all that an action changes.
type state struct {
	// figures has the piece that came last to a square before the others there.
	figures []game.Figure
	player  game.Color
	cash    [2]game.Money
	round   int
	hasBid  bool
	// victim is the square of the piece that is to be pushed, or NoSquare.
	victim game.Square
}

type position struct {
	state
	rules game.Rules
	past  []state
}

func (p *position) Player() game.Color       { return p.player }
func (p *position) MidTurn() bool            { return p.hasBid || p.victim != game.NoSquare }
func (p *position) Stuck() game.Outcome      { return game.Tie("stalemate") }
func (p *position) Draw(int) game.Outcome    { return game.Outcome{} }
func (p *position) HalfmoveClock() int       { return 0 }
func (p *position) Past() []uint64           { return []uint64{p.Key()} }
func (p *position) Played() int              { return len(p.past) }
func (p *position) DoNull()                  { p.Do(game.Pass) }
func (p *position) Count(int) (uint64, bool) { return 0, false }
func (p *position) InCheck() bool            { return false }
func (p *position) price() game.Money        { return game.Money(p.rules.Hundredths("price")) }

func (p *position) Key() uint64 {
	h := fnv.New64()
	fmt.Fprint(h, p.state)
	return h.Sum64()
}

func (p *position) Clone() game.Position { return &position{p.state, p.rules, slices.Clone(p.past)} }

func (p *position) Census() (census game.Census) {
	for _, f := range p.figures {
		if f.Color != game.Neutral {
			census[f.Color][f.Role]++
		}
	}
	return census
}

func (p *position) Outcome() game.Outcome {
	census := p.Census()
	switch {
	case census[p.player][game.King] == 0:
		return game.Win(p.player.Other(), "king fell off")
	case p.round <= p.rules.Int("rounds"):
		return game.Outcome{}
	case p.cash[game.White] > p.cash[game.Black]:
		return game.Win(game.White, "richer")
	case p.cash[game.White] < p.cash[game.Black]:
		return game.Win(game.Black, "richer")
	}
	return game.Tie("equally rich")
}

// find returns the index of the first figure of that colour on s, or -1.
func (p *position) find(c game.Color, s game.Square) int {
	return slices.IndexFunc(p.figures, func(f game.Figure) bool { return f.Color == c && f.Square == s })
}

// A bid has its amount where other actions have To and Arg.
func newBid(s game.Square, amount int) game.Action {
	return game.NewAction(bidVerb, game.NoRole, s, game.Square(amount%64)).With(amount / 64)
}

func amountOf(bid game.Action) game.Money { return game.Money(bid.Arg()*64+int(bid.To())) * 100 }

func (p *position) Actions(list *game.List) {
	switch {
	case p.Outcome().Over():
	case p.victim != game.NoSquare:
		for d := game.North; d <= game.NorthWest; d++ {
			list.Add(game.NewAction(pushVerb, game.NoRole, p.victim, 0).With(int(d)))
		}
	default:
		if p.hasBid {
			list.Add(game.Pass)
		}
		for s := range game.NoSquare {
			p.addActionsAt(list, s)
		}
	}
}

func (p *position) addActionsAt(list *game.List, s game.Square) {
	if i := p.find(p.player, s); i >= 0 {
		p.addMoves(list, p.figures[i].Role, s)
	}
	if p.find(game.Neutral, s) >= 0 && !p.hasBid {
		for amount := range int(p.cash[p.player] / 100) {
			list.Add(newBid(s, amount+1))
		}
	}
	if p.rules.Bool("drops") && p.cash[p.player] >= p.price() && s.File() == 0 && s.For(p.player).Rank() < 4 {
		list.Add(game.NewAction(game.Drop, game.Pawn, 0, s))
	}
}

func (p *position) addMoves(list *game.List, role game.Role, from game.Square) {
	for d := game.North; d <= game.NorthWest; d++ {
		to := from.Step(d)
		if to == game.NoSquare {
			continue
		}
		move := game.NewAction(game.Move, role, from, to)
		ahead := to.For(p.player).Rank() > from.For(p.player).Rank()
		switch {
		case role != game.Pawn:
			list.Add(move)
			if far := to.Step(d); far != game.NoSquare && (role == game.Rook || role == game.Queen) {
				list.Add(game.NewAction(game.Move, role, from, far))
			}
		case !ahead || to.File() != from.File() && p.find(p.player.Other(), to) < 0:
		case to.For(p.player).Rank() == 7:
			list.Add(move.Promoting(game.Rook))
			list.Add(move.Promoting(game.Knight))
		default:
			list.Add(move)
		}
	}
}

func (p *position) Do(a game.Action) {
	p.past = append(p.past, p.state)
	p.figures = slices.Clone(p.figures)
	switch a.Verb() {
	case bidVerb:
		f := &p.figures[p.find(game.Neutral, a.From())]
		f.Color, f.Badges = p.player, []string{"hired for " + amountOf(a).String()}
		p.cash[p.player] -= amountOf(a)
		p.hasBid = true
		return
	case game.Move:
		f := p.lift(p.player, a.From())
		f.Role, f.Square, f.Heading = max(a.Promotion(), f.Role), a.To(), game.NoDirection
		p.put(f)
		if p.find(p.player.Other(), a.To()) >= 0 {
			p.victim = a.To()
			return
		}
	case pushVerb:
		f := p.lift(p.player.Other(), p.victim)
		f.Heading = game.Direction(a.Arg())
		f.Square = f.Square.Step(f.Heading)
		p.put(f)
	case game.Drop:
		p.put(game.Figure{Piece: game.Piece{Color: p.player, Role: a.Role()}, Square: a.To()})
		p.cash[p.player] -= p.price()
	}
	p.round += int(p.player)
	p.player, p.hasBid, p.victim = p.player.Other(), false, game.NoSquare
}

func (p *position) lift(c game.Color, s game.Square) game.Figure {
	i := p.find(c, s)
	f := p.figures[i]
	p.figures = slices.Delete(p.figures, i, i+1)
	return f
}

func (p *position) put(f game.Figure) {
	if f.Square != game.NoSquare {
		i, _ := slices.BinarySearchFunc(p.figures, f, func(a, b game.Figure) int { return int(a.Square) - int(b.Square) })
		p.figures = slices.Insert(p.figures, i, f)
	}
}

func (p *position) Undo() {
	last := len(p.past) - 1
	p.state, p.past = p.past[last], p.past[:last]
}
