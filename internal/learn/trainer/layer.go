package trainer

// forwardInGo sets one perspective's hidden values to the sum of some rows, clipped, and returns their part of the
// output. An input is the index of its row's first number.
func forwardInGo(values, rows []float32, inputs []int32, output []float32) (sum float32) {
	clear(values)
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

// backwardInGo follows forward, and adds to the gradients of the loss, given its gradient by the output. It may change
// values.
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
