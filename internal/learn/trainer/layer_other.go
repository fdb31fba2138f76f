//go:build !amd64

package trainer

func forward(values, rows []float32, inputs []int32, output []float32) float32 {
	return forwardInGo(values, rows, inputs, output)
}

func backward(values, rowSlopes []float32, inputs []int32, output, outputSlopes []float32, slope float32) {
	backwardInGo(values, rowSlopes, inputs, output, outputSlopes, slope)
}
