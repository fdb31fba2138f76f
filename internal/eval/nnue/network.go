// Package nnue is the network that evaluates a position of any game.
//
// It has one hidden layer, which it computes from two perspectives: that of the player to move, and the opponent's.
// An input is a piece on a square or one of the game's [game.Features], so an action changes few of them, and an
// accumulator is kept up to date by adding and subtracting their rows. A [Survey] may add to it. The output is a weighted
// sum of its values, clipped and squared (SCReLU). It is either the whole score of an orthodox board, or a correction to
// another score.
package nnue

import (
	"fmt"
	"unsafe"

	"careen/game"
)

// The shape of a network.
const (
	// PieceInputs counts the six roles of each player, on each square.
	PieceInputs = 2 * 6 * 64
	// OutputBuckets is the number of outputs, of which the number of pieces picks one.
	OutputBuckets = 4
	// The width of the hidden layer is a multiple of WidthStep, up to maxWidth.
	WidthStep = 64
	maxWidth  = 1024
)

// The whole numbers that stand for 1.
const (
	// HiddenOne is for the hidden layer, which is clipped to between 0 and that.
	HiddenOne = 255
	// OutputOne is for the output's weights. Those stay within MaxOutput either way, so that one times a hidden
	// value fits 16 bits.
	OutputOne = 64
	MaxOutput = 127
	// ScoreOne is the score for an output of 1.
	ScoreOne = 400
)

// Network is the weights. Once it evaluates, it must not change.
type Network struct {
	Width int
	Shape
	// Rows has Width numbers for each input from FirstInput on, and padded is the same from 0 on. Bias is the hidden
	// layer of an empty board.
	Rows, padded, Bias []int16
	// Output has for each output bucket the weights of the player's perspective, and then those of the opponent's.
	Output []int16
	// OutputBias is in units of one over HiddenOne times OutputOne.
	OutputBias [OutputBuckets]int32
	// Survey is nil in a network that takes none.
	Survey *SurveyWeights
}

// New returns a network of zeros.
func New(width int, shape Shape) (*Network, error) {
	if width < WidthStep || width > maxWidth || width%WidthStep != 0 {
		return nil, fmt.Errorf("a network %d wide: the width must be a multiple of %d, up to %d", width, WidthStep, maxWidth)
	}
	n := &Network{Width: width, Shape: shape, padded: aligned((int(FirstInput) + shape.Inputs()) * width), Bias: aligned(width), Output: aligned(OutputBuckets * 2 * width)}
	n.Rows = n.padded[int(FirstInput)*width:]
	return n, nil
}

// aligned returns numbers that begin a cache line, so that no vector of them spans two.
func aligned(n int) []int16 {
	const line = 64
	room := make([]int16, n+line/2)
	skip := -uintptr(unsafe.Pointer(&room[0])) % line / 2
	return room[skip:][:n:n]
}

// OutputBucket returns the output for a board with so many pieces.
func OutputBucket(pieces int) int { return min(max(pieces-1, 0)/8, OutputBuckets-1) }

// Input is, from the highest bit down, a piece's role, its colour and its square. Those with no role, below
// FirstInput, stand for nothing. Marks follow as further roles, and then counts, with a rank each and a file for
// each bucket.
type Input int32

// FirstInput is the lowest that stands for a piece.
const FirstInput Input = 1 << 7

// Perspective returns what to xor an input with so that c is White and plays upwards, with their king, if they have
// one, on the files a to d.
func Perspective(king game.Square, c game.Color) Input {
	return Input(c&1)*(blackBit|56) | Input(king>>2&1)*7
}

const blackBit Input = 64
