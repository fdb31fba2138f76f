package nnue

import "golang.org/x/sys/cpu"

//go:generate go -C ../../../tools/asmgen run . -part network -out ../../internal/eval/nnue/kernels_amd64.s

// Only the processors that came with VBMI2 keep their clock speed under AVX-512.
var hasAVX2, hasAVX512 = cpu.X86.HasAVX2, cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2

func advance(values, rows []int16, steps []step, perspective Input, output []int16) int32 {
	switch {
	case hasAVX512:
		return advanceAVX512(values, &rows[0], steps, perspective, &output[0])
	case hasAVX2:
		return advanceAVX2(values, &rows[0], steps, perspective, &output[0])
	}
	return advanceInGo(values, rows, steps, perspective, output)
}

func weigh(white, black *units, last *surveyPart, s *Survey, weights *SurveyWeights, level *units) {
	switch {
	case hasAVX512:
		weighAVX512(&white[0], &black[0], &last[0][0], &s[0][0], &weights[0][0][0][0], &level[0])
	case hasAVX2:
		weighAVX2(&white[0], &black[0], &last[0][0], &s[0][0], &weights[0][0][0][0], &level[0])
	default:
		weighInGo(white, black, last, s, weights, level)
	}
}

//go:noescape
func advanceAVX2(values []int16, rows *int16, steps []step, perspective Input, output *int16) int32

//go:noescape
func advanceAVX512(values []int16, rows *int16, steps []step, perspective Input, output *int16) int32

//go:noescape
func weighAVX2(white, black, last *int16, survey *uint8, weights *int8, level *int16)

//go:noescape
func weighAVX512(white, black, last *int16, survey *uint8, weights *int8, level *int16)
