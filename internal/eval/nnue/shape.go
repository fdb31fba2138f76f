package nnue

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"careen/game"
)

// Shape says what a network is for. The zero Shape sees only pieces, and gives the whole score.
type Shape struct {
	// Marks and Counts are the numbers of a game's features.
	Marks, Counts uint8
	// Features is the hash of their list, and Rules that of the rules under which the network was trained.
	Features, Rules uint64
}

// ShapeOf returns the shape of a correction.
func ShapeOf(f *game.Features, rules uint64) Shape {
	return Shape{uint8(len(f.Marks)), uint8(len(f.Counts)), hash(f.Corrects, f.Marks, f.Counts), rules}
}

// ShapeAlone returns that of a network that sees a game's features, and gives the whole score.
func ShapeAlone(f *game.Features) Shape {
	return Shape{Marks: uint8(len(f.Marks)), Counts: uint8(len(f.Counts))}
}

// RulesHash returns the hash of a built-in game with some settings. An empty start is the game's own.
func RulesHash(name, settings, start string) uint64 { return hash(name, settings, start) }

func hash(texts ...any) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return binary.LittleEndian.Uint64(sum[:])
}

// Corrects reports whether the output is added to another score.
func (s *Shape) Corrects() bool { return s.Features != 0 }

// Sees reports whether it is the shape of a correction with these features, under any rules.
func (s *Shape) Sees(f *game.Features) bool { return f != nil && *s == ShapeOf(f, s.Rules) }

// Block is the number of inputs of one player in one role, and countsInBlock that of the counts which fit there.
const (
	Block         = 64
	countsInBlock = Block / game.Buckets
)

// SquareInputs returns the number of inputs that have a square. They come first.
func (s *Shape) SquareInputs() int { return PieceInputs + 2*Block*int(s.Marks) }

// Inputs returns the number of all.
func (s *Shape) Inputs() int {
	return s.SquareInputs() + 2*Block*((int(s.Counts)+countsInBlock-1)/countsInBlock)
}

// Input returns a fact's, as White sees it with no mirror.
func (s *Shape) Input(f game.Fact) Input {
	kind, place := Input(f.Kind), Input(f.Owner&1)*blackBit+Input(f.Value)
	switch {
	case f.Class == game.PieceFact:
		return kind*2*Block + place
	case f.Class == game.MarkFact:
		return FirstInput + PieceInputs + kind*2*Block + place
	case f.Value == 0:
		return 0
	}
	return FirstInput + Input(s.SquareInputs()) + kind/countsInBlock*2*Block + kind%countsInBlock*game.Buckets + place
}

// Seen returns an input from a perspective, which changes only the owner of a count.
func (s *Shape) Seen(input, perspective Input) Input {
	if input >= FirstInput+Input(s.SquareInputs()) {
		perspective &= blackBit
	}
	return input ^ perspective
}
