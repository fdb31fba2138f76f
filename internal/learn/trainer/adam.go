package trainer

import (
	"math"

	"careen/internal/eval/nnue"
)

// state is all that training changes. It moves weights by AdamW.
type state struct {
	Epochs, Steps int
	// Weights are the model's own, and then its factors. Mean and Square are running averages of their gradients, and of the gradients' squares.
	Weights, Mean, Square []float32
}

func newState(weights int) state {
	return state{Weights: make([]float32, weights), Mean: make([]float32, weights), Square: make([]float32, weights)}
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

func bounded(weight float32) float32 {
	if weight > largest {
		return largest
	} else if weight < -largest {
		return -largest
	}
	return weight
}

// stride returns the learning rate of the latest step, corrected for the averages' start at zero.
func (s *state) stride(rate float64) float32 {
	return float32(rate * math.Sqrt(1-math.Pow(beta2, float64(s.Steps))) / (1 - math.Pow(beta1, float64(s.Steps))))
}

// step moves a range of the weights against their gradients, and a part of the way to their anchors. It clears the
// gradients.
func (s *state) step(from, to int, gradients, anchors []float32, stride, pull float32) {
	gradients, anchors = gradients[from:to], anchors[from:to]
	weights, means, squares := s.Weights[from:to], s.Mean[from:to], s.Square[from:to]
	for i, gradient := range gradients {
		mean := beta1*means[i] + (1-beta1)*gradient + tiny
		square := beta2*squares[i] + (1-beta2)*gradient*gradient + tiny
		weight := weights[i] + pull*(anchors[i]-weights[i]) - stride*mean/float32(math.Sqrt(float64(square)))
		weights[i], means[i], squares[i] = bounded(weight), mean, square
	}
	clear(gradients)
}
