//go:build !amd64

package trainer

func forward(values, rows []float32, inputs []int32, output []float32) float32 {
	return forwardInGo(values, rows, inputs, output)
}

func backward(values, rowGradients []float32, inputs []int32, output, outputGradients []float32, gradient float32) {
	backwardInGo(values, rowGradients, inputs, output, outputGradients, gradient)
}

func denseForward(values *units, rows, terms []float32) { denseForwardInGo(values, rows, terms) }

func denseBackward(values *units, rowGradients, terms []float32) {
	denseBackwardInGo(values, rowGradients, terms)
}
