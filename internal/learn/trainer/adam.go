package trainer

import (
	"math"

	"careen/internal/eval/nnue"
)

// state is all that training changes. It moves weights by Adam, with decoupled decay.
type state struct {
	Epochs, Steps int
	// Weights is the model's. Mean and Square are running averages of their slopes, and of the slopes' squares.
	Weights, Mean, Square []float32
}

const (
	meanMemory   = 0.9
	squareMemory = 0.999
	// largest bounds every weight, so that the rounded ones cannot overflow.
	largest = float32(nnue.MaxOutput) / nnue.OutputOne
	// tiny keeps the averages of an unused weight from becoming subnormal, which is slow.
	tiny = 1e-12
)

// step moves the weights against the slopes, and clears those.
func (s *state) step(slopes []float32, rate, decay float64) {
	s.Steps++
	warmth := math.Sqrt(1-math.Pow(squareMemory, float64(s.Steps))) / (1 - math.Pow(meanMemory, float64(s.Steps)))
	stride, keep := float32(rate*warmth), float32(1-rate*decay)
	weights, means, squares := s.Weights[:len(slopes)], s.Mean[:len(slopes)], s.Square[:len(slopes)]
	for i, slope := range slopes {
		mean := meanMemory*means[i] + (1-meanMemory)*slope + tiny
		square := squareMemory*squares[i] + (1-squareMemory)*slope*slope + tiny
		weight := keep*weights[i] - stride*mean/float32(math.Sqrt(float64(square)))
		if weight > largest {
			weight = largest
		} else if weight < -largest {
			weight = -largest
		}
		weights[i], means[i], squares[i] = weight, mean, square
	}
	clear(slopes)
}
