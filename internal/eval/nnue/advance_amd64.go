package nnue

import "golang.org/x/sys/cpu"

//go:generate go -C ../../../tools/asmgen run . -part network -out ../../internal/eval/nnue/advance_amd64.s

func advance(values, rows []int16, steps []step, view Input, output []int16) int32 {
	if cpu.X86.HasAVX2 {
		return advanceAVX2(values, &rows[0], steps, view, &output[0])
	}
	return advanceInGo(values, rows, steps, view, output)
}

//go:noescape
func advanceAVX2(values []int16, rows *int16, steps []step, view Input, output *int16) int32
