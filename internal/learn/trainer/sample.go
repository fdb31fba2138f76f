package trainer

import (
	"context"
	"math/rand/v2"

	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
	"careen/internal/rules/common"
	"careen/movegen"
)

// sample is a board with its label.
type sample struct {
	planes nnue.Planes
	data.Label
	// perspectives are the player's and the opponent's. Kingless has the bits that mirror a perspective, for one with
	// no king.
	perspectives, kingless [2]uint8
}

func pack(b *movegen.Board, label data.Label) sample {
	s := sample{planes: nnue.PlanesOf(b), Label: label}
	for i, c := range [...]game.Color{b.Turn, b.Turn.Other()} {
		if s.perspectives[i] = uint8(nnue.Perspective(b, c)); b.King(c) == game.NoSquare {
			s.kingless[i] = 7
		}
	}
	return s
}

// inputs returns the rows of the player's perspective and of the opponent's, with the bias, as indices of their first
// numbers. A side with no king has no wing of its own, so it may as well see the board mirrored.
func (s *sample) inputs(room *[2][65]int32, width int32, mirror bool) (own, other []int32) {
	ours, theirs := nnue.Input(s.perspectives[0]), nnue.Input(s.perspectives[1])
	if mirror {
		ours, theirs = ours^nnue.Input(s.kingless[0]), theirs^nnue.Input(s.kingless[1])
	}
	n := 0
	for rest := s.planes.Occupied(); rest != 0; rest, n = rest.Rest(), n+1 {
		input := s.planes.First(rest) - nnue.FirstInput
		room[0][n&63], room[1][n&63] = int32(input^ours)*width, int32(input^theirs)*width
	}
	room[0][n], room[1][n] = nnue.Inputs*width, nnue.Inputs*width
	return room[0][:n+1], room[1][:n+1]
}

// gather reads the samples of some games. With a walk, each is replaced by so many that follow it by random actions,
// labelled by the source's evaluation alone.
func gather(ctx context.Context, source data.Source, walk int, random *rand.Rand) (data.Set[sample], error) {
	var list game.List
	return data.Collect(ctx, source, func(samples []sample, s data.Sample) []sample {
		b := s.Node.Position.(common.Mover).Orthodox()
		if walk == 0 {
			return append(samples, pack(b, s.Label))
		}
		steps := 0
		for ; steps < walk && wander(s.Node, &list, random); steps++ {
			if traits := s.Node.Traits(); !traits.Attacked && !traits.Unsettled && !s.Node.Outcome().Over() {
				samples = append(samples, pack(b, data.Label{Return: int16(min(max(s.Node.Eval(), -game.MaxEval), game.MaxEval))}))
			}
		}
		game.TakeBack(s.Node, steps)
		return samples
	})
}

// wander makes a random action, if there is one, and seldom one that loses material.
func wander(node game.Node, list *game.List, random *rand.Rand) bool {
	const tries = 4
	list.Clear()
	if node.Actions(list); len(*list) == 0 {
		return false
	}
	a := (*list)[random.IntN(len(*list))].Action
	for try := 1; try < tries && !node.SEE(a, 0); try++ {
		a = (*list)[random.IntN(len(*list))].Action
	}
	node.Do(a)
	return true
}
