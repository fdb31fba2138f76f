package trainer

import (
	"math"

	"careen/internal/eval/nnue"
)

// state is all that training changes. It moves weights by AdamW.
type state struct {
	Epochs, Steps int
	// Weights is the model's. Mean and Square are running averages of their gradients, and of the gradients' squares.
	Weights, Mean, Square []float32
}

const (
	// Beta1 and beta2 are how much of Mean and of Square a step keeps.
	beta1 = 0.9
	beta2 = 0.999
	// largest bounds every weight, so that the rounded ones cannot overflow.
	largest = float32(nnue.MaxOutput) / nnue.OutputOne
	// tiny keeps the averages of an unused weight from becoming subnormal, which is slow.
	tiny = 1e-12
)

// step moves the weights against the gradients, and clears those.
func (s *state) step(gradients []float32, rate, decay float64) {
	s.Steps++
	correction := math.Sqrt(1-math.Pow(beta2, float64(s.Steps))) / (1 - math.Pow(beta1, float64(s.Steps)))
	stride, keep := float32(rate*correction), float32(1-rate*decay)
	weights, means, squares := s.Weights[:len(gradients)], s.Mean[:len(gradients)], s.Square[:len(gradients)]
	for i, gradient := range gradients {
		mean := beta1*means[i] + (1-beta1)*gradient + tiny
		square := beta2*squares[i] + (1-beta2)*gradient*gradient + tiny
		weight := keep*weights[i] - stride*mean/float32(math.Sqrt(float64(square)))
		if weight > largest {
			weight = largest
		} else if weight < -largest {
			weight = -largest
		}
		weights[i], means[i], squares[i] = weight, mean, square
	}
	clear(gradients)
}
