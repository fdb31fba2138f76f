package trainer

import "careen/internal/eval/nnue"

// forwardInGo adds some rows to one perspective's hidden values, clips those, and returns their part of the
// output. An input is the index of its row's first number.
func forwardInGo(values, rows []float32, inputs []int32, output []float32) (sum float32) {
	for _, input := range inputs {
		for i, weight := range rows[input:][:len(values)] {
			values[i] += weight
		}
	}
	for i, value := range values {
		values[i] = min(max(value, 0), 1)
		sum += values[i] * values[i] * output[i]
	}
	return sum
}

// backwardInGo follows forward, and adds to the gradients of the loss, given its gradient by the output. It leaves the
// gradients by the hidden values in their place.
func backwardInGo(values, rowGradients []float32, inputs []int32, output, outputGradients []float32, gradient float32) {
	for i, value := range values {
		outputGradients[i] += gradient * value * value
		if values[i] = 2 * gradient * value * output[i]; value >= 1 {
			values[i] = 0
		}
	}
	for _, input := range inputs {
		row := rowGradients[input:][:len(values)]
		for i, value := range values {
			row[i] += value
		}
	}
}

// units are the hidden values that a survey feeds, or their gradients.
type units = [nnue.WidthStep]float32

// denseForwardInGo sets the values to the sum of all rows, each times its term.
func denseForwardInGo(values *units, rows, terms []float32) {
	clear(values[:])
	for i, term := range terms {
		addScaled(values[:], term, rows[i*len(values):])
	}
}

// denseBackwardInGo adds to the gradients of those rows, given the gradients by the values.
func denseBackwardInGo(values *units, rowGradients, terms []float32) {
	for i, term := range terms {
		addScaled(rowGradients[i*len(values):][:len(values)], term, values[:])
	}
}
