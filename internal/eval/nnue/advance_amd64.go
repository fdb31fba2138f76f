package nnue

import "golang.org/x/sys/cpu"

//go:generate go -C ../../../tools/asmgen run . -part network -out ../../internal/eval/nnue/advance_amd64.s

func advance(values, rows []int16, steps []step, perspective Input, output []int16) int32 {
	if cpu.X86.HasAVX2 {
		return advanceAVX2(values, &rows[0], steps, perspective, &output[0])
	}
	return advanceInGo(values, rows, steps, perspective, output)
}

//go:noescape
func advanceAVX2(values []int16, rows *int16, steps []step, perspective Input, output *int16) int32
