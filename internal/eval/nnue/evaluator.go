package nnue

import (
	"math/bits"

	"careen/game"
	"careen/movegen"
)

// Evaluator evaluates boards one after another. It brings an accumulator from the last board to the next by the
// squares in which they differ, so it needs to hear of no action, and positions that are never evaluated cost nothing.
type Evaluator struct {
	Network *Network
	// Surveyor, if not nil, is that of the positions that it is given.
	Surveyor game.Surveyor
	// accumulators has one for each way that the two perspectives may be mirrored, so that a king that crosses the
	// middle and comes back changes few rows too.
	accumulators [4]accumulator
	steps        [64]step
	// seen is room for the steps of each perspective, where they differ by more than an xor.
	seen [2][]step
	// survey is that of the last board, and level belongs to the network's weights for it.
	survey Survey
	terms  [2]game.Terms
	level  units
}

// accumulator is the hidden layer of a board, from White's perspective and then Black's.
type accumulator struct {
	board  Planes
	values []int16
	facts  []game.Fact
	survey surveyPart
}

// step is an input that comes, and one that goes.
type step struct{ add, subtract Input }

// Planes is a board by the bits of its inputs: the squares of the pieces that have the bit of Black, and each bit of
// the role.
type Planes struct{ black, one, two, four movegen.Bitboard }

// PlanesOf returns a board's planes.
func PlanesOf(b *movegen.Board) Planes {
	queens, kings := b.Roles(game.Queen), b.Roles(game.King)
	return Planes{
		b.Side(game.Black),
		b.Roles(game.Pawn) | b.Roles(game.Bishop) | queens,
		b.Roles(game.Knight) | b.Roles(game.Bishop) | kings,
		b.Roles(game.Rook) | queens | kings,
	}
}

// PlanesOfInputs is PlanesOf for any game.
func PlanesOfInputs(in *game.Inputs) Planes {
	r := &in.Roles
	return Planes{
		movegen.Bitboard(in.Sides[game.Black]),
		movegen.Bitboard(r[game.Pawn] | r[game.Bishop] | r[game.Queen]),
		movegen.Bitboard(r[game.Knight] | r[game.Bishop] | r[game.King]),
		movegen.Bitboard(r[game.Rook] | r[game.Queen] | r[game.King]),
	}
}

// King returns the square by which a player's perspective is mirrored, or game.NoSquare.
func King(in *game.Inputs, c game.Color) game.Square {
	return movegen.Bitboard(in.Sides[c&1] & in.Roles[game.King]).First()
}

// Occupied returns the squares of the pieces.
func (p *Planes) Occupied() movegen.Bitboard { return p.one | p.two | p.four }

// First returns the input of the piece on the first of some squares, or 0 if there is no square.
func (p *Planes) First(squares movegen.Bitboard) Input {
	first := squares & -squares
	return Input(bits.OnesCount64(uint64(p.four&first))<<9 | bits.OnesCount64(uint64(p.two&first))<<8 |
		bits.OnesCount64(uint64(p.one&first))<<7 | bits.OnesCount64(uint64(p.black&first))<<6 | bits.TrailingZeros64(uint64(first))&63)
}

// Evaluator returns a new evaluator.
func (n *Network) Evaluator() Evaluator {
	e, values := Evaluator{Network: n}, aligned(8*n.Width)
	for i := 0; i < len(values); i += n.Width {
		copy(values[i:], n.Bias)
	}
	for i := range e.accumulators {
		e.accumulators[i].values = values[2*i*n.Width:][:2*n.Width]
	}
	if n.Survey != nil {
		e.level = n.Survey.level()
	}
	return e
}

// Eval returns the score for the player to move, by a network that sees only pieces.
func (e *Evaluator) Eval(b *movegen.Board) game.Score {
	n := e.Network
	white, black := Perspective(b.King(game.White), game.White), Perspective(b.King(game.Black), game.Black)
	a := &e.accumulators[white&1|black&2]
	now := PlanesOf(b)
	bucket, turn, steps := OutputBucket(b.Occupied().Count()), int(b.Turn&1), e.move(&a.board, &now)
	e.resurvey(a)
	return n.score(bucket, advance(a.values[:n.Width], n.padded, steps, white, n.Output[(2*bucket+turn)*n.Width:]),
		advance(a.values[n.Width:], n.padded, steps, black, n.Output[(2*bucket+1-turn)*n.Width:]))
}

// EvalInputs is Eval for a position of any game.
func (e *Evaluator) EvalInputs(in *game.Inputs) game.Score {
	n := e.Network
	white, black := Perspective(King(in, game.White), game.White), Perspective(King(in, game.Black), game.Black)
	a := &e.accumulators[white&1|black&2]
	now, whites, blacks := PlanesOfInputs(in), e.seen[0][:0], e.seen[1][:0]
	for _, s := range e.move(&a.board, &now) {
		whites, blacks = append(whites, step{s.add ^ white, s.subtract ^ white}), append(blacks, step{s.add ^ black, s.subtract ^ black})
	}
	change := func(fact, old game.Fact) {
		come, gone := n.Input(fact), n.Input(old)
		whites, blacks = append(whites, step{n.Seen(come, white), n.Seen(gone, white)}), append(blacks, step{n.Seen(come, black), n.Seen(gone, black)})
	}
	for len(a.facts) < len(in.Facts) {
		a.facts = append(a.facts, game.Fact{})
	}
	for _, old := range a.facts[len(in.Facts):] {
		change(game.Fact{}, old)
	}
	a.facts = a.facts[:len(in.Facts)]
	for i := mismatch(in.Facts, a.facts, 0); i < len(in.Facts); i = mismatch(in.Facts, a.facts, i+1) {
		change(in.Facts[i], a.facts[i])
		a.facts[i] = in.Facts[i]
	}
	e.seen[0], e.seen[1] = whites, blacks
	e.resurvey(a)
	bucket, turn := OutputBucket(now.Occupied().Count()), int(in.Player&1)
	return n.score(bucket, advance(a.values[:n.Width], n.padded, whites, 0, n.Output[(2*bucket+turn)*n.Width:]),
		advance(a.values[n.Width:], n.padded, blacks, 0, n.Output[(2*bucket+1-turn)*n.Width:]))
}

// mismatch returns the first place from i on in which two lists of one length differ, or that length.
func mismatch(a, b []game.Fact, i int) int {
	for b = b[:len(a)]; i < len(a) && a[i] == b[i]; {
		i++
	}
	return i
}

// move makes one board into another, and returns the steps.
func (e *Evaluator) move(then, now *Planes) []step {
	changed := now.black ^ then.black | (now.one ^ then.one) | (now.two ^ then.two) | (now.four ^ then.four)
	count := 0
	for come, gone := changed&now.Occupied(), changed&then.Occupied(); come|gone != 0; come, gone = come.Rest(), gone.Rest() {
		e.steps[count&63] = step{now.First(come), then.First(gone)}
		count++
	}
	*then = *now
	return e.steps[:count]
}

// resurvey brings the survey's part of an accumulator up to its board.
func (e *Evaluator) resurvey(a *accumulator) {
	n := e.Network
	switch {
	case n.Survey == nil:
		return
	case e.Surveyor == nil:
		e.survey.Read(&a.board)
	default:
		e.Surveyor.Survey(&e.terms)
		e.survey.Join(&e.terms[game.White], &e.terms[game.Black])
	}
	weigh((*units)(a.values), (*units)(a.values[n.Width:]), &a.survey, &e.survey, n.Survey, &e.level)
}

// score joins the two perspectives' parts of the output.
func (n *Network) score(bucket int, white, black int32) game.Score {
	return game.Score((int64(white) + int64(black) + HiddenOne*int64(n.OutputBias[bucket])) * ScoreOne / (HiddenOne * HiddenOne * OutputOne))
}

// advanceInGo applies the steps to one perspective's values, and returns their part of the output. Sums wrap round as
// they do in the vector code.
func advanceInGo(values, rows []int16, steps []step, perspective Input, output []int16) (sum int32) {
	width := len(values)
	for _, s := range steps {
		add, subtract := rows[int(s.add^perspective)*width:][:width], rows[int(s.subtract^perspective)*width:][:width]
		for i := range values {
			values[i] += add[i] - subtract[i]
		}
	}
	output = output[:width]
	for i, value := range values {
		clipped := int32(min(max(value, 0), HiddenOne))
		sum += clipped * clipped * int32(output[i])
	}
	return sum
}
