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
	// accumulators has one for each way that the two perspectives may be mirrored, so that a king that crosses the
	// middle and comes back changes few rows too.
	accumulators [4]accumulator
	steps        [64]step
}

// accumulator is the hidden layer of a board, from White's perspective and then Black's.
type accumulator struct {
	board  Planes
	values []int16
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
	return e
}

// Eval returns the score for the player to move.
func (e *Evaluator) Eval(b *movegen.Board) game.Score {
	n := e.Network
	white, black := Perspective(b, game.White), Perspective(b, game.Black)
	a := &e.accumulators[white&1|black&2]
	now, then := PlanesOf(b), &a.board
	changed := now.black ^ then.black | (now.one ^ then.one) | (now.two ^ then.two) | (now.four ^ then.four)
	count := 0
	for come, gone := changed&now.Occupied(), changed&then.Occupied(); come|gone != 0; come, gone = come.Rest(), gone.Rest() {
		e.steps[count&63] = step{now.First(come), then.First(gone)}
		count++
	}
	*then = now

	bucket, turn, steps := OutputBucket(b.Occupied().Count()), int(b.Turn&1), e.steps[:count]
	sum := int64(advance(a.values[:n.Width], n.padded, steps, white, n.Output[(2*bucket+turn)*n.Width:])) +
		int64(advance(a.values[n.Width:], n.padded, steps, black, n.Output[(2*bucket+1-turn)*n.Width:]))
	return game.Score((sum + HiddenOne*int64(n.OutputBias[bucket])) * ScoreOne / (HiddenOne * HiddenOne * OutputOne))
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
