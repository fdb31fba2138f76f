package trainer

import (
	"context"
	"math/rand/v2"

	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
)

// sample is a position's inputs with its label.
type sample struct {
	planes nnue.Planes
	// facts are the other inputs, as runes: most take two bytes. A game's own survey comes before them.
	facts string
	data.Label
	// base is the score that the network corrects, or 0.
	base int16
	// perspectives are the player's and the opponent's. Kingless has the bits that mirror a perspective, for one with
	// no king.
	perspectives, kingless [2]uint8
	ownSurvey              bool
	player                 game.Color
}

func pack(in *game.Inputs, shape *nnue.Shape, label data.Label) sample {
	s, facts := sample{planes: nnue.PlanesOfInputs(in), Label: label, player: in.Player}, make([]rune, 0, 64)
	for _, fact := range in.Facts {
		if input := shape.Input(fact); input >= nnue.FirstInput {
			facts = append(facts, rune(input))
		}
	}
	s.facts = string(facts)
	for i, c := range [...]game.Color{in.Player, in.Player.Other()} {
		king := nnue.King(in, c)
		if s.perspectives[i] = uint8(nnue.Perspective(king, c)); king == game.NoSquare {
			s.kingless[i] = 7
		}
	}
	return s
}

// keepSurvey stores a survey that cannot be made again from the planes.
func (s *sample) keepSurvey(by game.Surveyor, terms *[2]game.Terms) {
	var survey nnue.Survey
	by.Survey(terms)
	survey.Join(&terms[game.White], &terms[game.Black])
	s.facts, s.ownSurvey = string(survey[0][:])+string(survey[1][:])+s.facts, true
}

func (s *sample) survey() (survey nnue.Survey) {
	if s.ownSurvey {
		copy(survey[0][:], s.facts)
		copy(survey[1][:], s.facts[nnue.Terms:])
	} else {
		survey.Read(&s.planes)
	}
	return survey
}

// inputs appends the rows of the player's perspective and of the opponent's, with the bias, as indices of their first
// numbers. A side with no king has no wing of its own, so it may as well see the board mirrored.
func (s *sample) inputs(m *model, own, other []int32, mirror bool) (_, _ []int32) {
	ours, theirs, width := nnue.Input(s.perspectives[0]), nnue.Input(s.perspectives[1]), int32(m.width)
	if mirror {
		ours, theirs = ours^nnue.Input(s.kingless[0]), theirs^nnue.Input(s.kingless[1])
	}
	for rest := s.planes.Occupied(); rest != 0; rest = rest.Rest() {
		input := s.planes.First(rest) - nnue.FirstInput
		own, other = append(own, int32(input^ours)*width), append(other, int32(input^theirs)*width)
	}
	for _, fact := range s.facts[game.Truth(s.ownSurvey)*2*nnue.Terms:] {
		own = append(own, int32(m.Seen(nnue.Input(fact), ours)-nnue.FirstInput)*width)
		other = append(other, int32(m.Seen(nnue.Input(fact), theirs)-nnue.FirstInput)*width)
	}
	bias := int32(m.Inputs()) * width
	return append(own, bias), append(other, bias)
}

// gather reads the samples of the source's games. To imitate, each is replaced by those that follow it along a walk of
// random actions, labelled by the source's evaluation alone.
func gather(ctx context.Context, o Options, random *rand.Rand) (data.Set[sample], error) {
	source, shape, threads, walk := o.Source, o.Shape, max(o.Threads, 1), o.Imitate
	features := source.Rules.Variant.Features
	if shape == (nnue.Shape{}) {
		features = new(chesseval.BoardFeatures())
	}
	if walk > 0 {
		threads = 1 // the walks draw from one sequence
	}
	return data.CollectParallel(ctx, source, threads, func() data.Keep[sample] {
		var list game.List
		var in game.Inputs
		var terms [2]game.Terms
		return func(samples []sample, s data.Sample) []sample {
			if walk == 0 {
				in.Read(features, s.Node.Position)
				packed := pack(&in, &shape, s.Label)
				if shape.Corrects() {
					packed.base = evaluate(s.Node)
				}
				if surveyor, ok := s.Node.Evaluator.(game.Surveyor); ok && o.Survey {
					packed.keepSurvey(surveyor, &terms)
				}
				return append(samples, packed)
			}
			steps := 0
			for ; steps < walk && wander(s.Node, &list, random); steps++ {
				if traits := s.Node.Traits(); !traits.Attacked && !traits.Unsettled && !s.Node.Outcome().Over() {
					in.Read(features, s.Node.Position)
					samples = append(samples, pack(&in, &shape, data.Label{Return: evaluate(s.Node)}))
				}
			}
			game.TakeBack(s.Node, steps)
			return samples
		}
	})
}

func evaluate(node game.Node) int16 { return int16(min(max(node.Eval(), -game.MaxEval), game.MaxEval)) }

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
