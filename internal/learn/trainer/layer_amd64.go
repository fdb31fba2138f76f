package trainer

import "golang.org/x/sys/cpu"

//go:generate go -C ../../../tools/asmgen run . -part trainer -out ../../internal/learn/trainer/layer_amd64.s

func hasVectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasFMA }

func forward(values, rows []float32, inputs []int32, output []float32) float32 {
	if hasVectors() {
		return forwardAVX2(values, &rows[0], inputs, &output[0])
	}
	return forwardInGo(values, rows, inputs, output)
}

func backward(values, rowGradients []float32, inputs []int32, output, outputGradients []float32, gradient float32) {
	if hasVectors() {
		backwardAVX2(values, &rowGradients[0], inputs, &output[0], &outputGradients[0], gradient)
	} else {
		backwardInGo(values, rowGradients, inputs, output, outputGradients, gradient)
	}
}

func denseForward(values *units, rows, terms []float32) {
	if hasVectors() {
		denseForwardAVX2(&values[0], &rows[0], terms)
	} else {
		denseForwardInGo(values, rows, terms)
	}
}

func denseBackward(values *units, rowGradients, terms []float32) {
	if hasVectors() {
		denseBackwardAVX2(&values[0], &rowGradients[0], terms)
	} else {
		denseBackwardInGo(values, rowGradients, terms)
	}
}

//go:noescape
func forwardAVX2(values []float32, rows *float32, inputs []int32, output *float32) float32

//go:noescape
func backwardAVX2(values []float32, rowGradients *float32, inputs []int32, output, outputGradients *float32, gradient float32)

//go:noescape
func denseForwardAVX2(values, rows *float32, terms []float32)

//go:noescape
func denseBackwardAVX2(values, rowGradients *float32, terms []float32)
