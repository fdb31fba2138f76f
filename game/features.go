package game

import "math/bits"

// Features list what a network sees of a game, beyond pieces by square and owner. Each is a fact about one player, so
// that the network can look from either side and through a mirror.
type Features struct {
	// Corrects names the score that such a network corrects. Games that share it may share a network.
	Corrects string
	// Marks name what may be true of a square, and Counts the numbers that a player has. The names go into a
	// network's hash: change one when its meaning changes.
	Marks, Counts []string
	// List fills in the inputs of a position, all but Player. It does not allocate.
	List func(Position, *Inputs)
}

// Inputs are the features that one position has.
type Inputs struct {
	Player Color
	// Sides and Roles are bitboards of the pieces, at most one to a square. Any others are among the Facts.
	Sides [2]uint64
	Roles [King + 1]uint64
	// Others counts the pieces in a game that has them all among the Facts.
	Others int
	// Facts cost least if those that stay from one position to the next keep their places.
	Facts []Fact
}

// Read replaces the inputs by those of a position.
func (in *Inputs) Read(features *Features, p Position) {
	in.Player, in.Facts = p.Player(), in.Facts[:0]
	features.List(p, in)
}

// Terms measure a player's mobility, threats and the like. Each is below TermLimit, and has a factor by which it varies by
// about four.
type Terms [64]uint8

// TermLimit is explained with Terms.
const TermLimit = 64

// Set sets a term, as far as it fits.
func (t *Terms) Set(i, value int) { t[i] = uint8(min(value, TermLimit-1)) }

// FactClass says what a Fact's Kind and Value are.
type FactClass uint8

const (
	// CountFact has an index of Features.Counts, and a bucket. Bucket 0 is no input at all.
	CountFact FactClass = iota
	// MarkFact has an index of Features.Marks, and a square.
	MarkFact
	// PieceFact has a role, and a square.
	PieceFact
)

// Fact is one input.
type Fact struct {
	Class       FactClass
	Owner       Color
	Kind, Value uint8
}

// Buckets is the number of values that a count can have.
const Buckets = 8

// Count lists all of a player's counts, in the order of their names. Each is cut to the buckets.
func (in *Inputs) Count(c Color, counts ...int) {
	for kind, n := range counts {
		in.Facts = append(in.Facts, Fact{CountFact, c, uint8(kind), uint8(min(max(n, 0), Buckets-1))})
	}
}

// Mark lists a player's mark on each square of a bitboard.
func (in *Inputs) Mark(kind int, c Color, squares uint64) {
	in.each(Fact{MarkFact, c, uint8(kind), 0}, squares)
}

// Crowd lists pieces that share their squares.
func (in *Inputs) Crowd(p Piece, squares uint64) {
	in.each(Fact{PieceFact, p.Color, uint8(p.Role), 0}, squares)
}

func (in *Inputs) each(f Fact, squares uint64) {
	for ; squares != 0; squares &= squares - 1 {
		f.Value = uint8(bits.TrailingZeros64(squares))
		in.Facts = append(in.Facts, f)
	}
}

// Magnitude is the bucket of an amount that has no bound: 0 for nothing, and one more for each doubling.
func Magnitude[N ~int | ~int32 | ~int64](amount N) int { return bits.Len64(uint64(max(amount, 0))) }

// Truth is the bucket of a yes or a no.
func Truth(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
