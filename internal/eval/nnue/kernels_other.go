//go:build !amd64 && !arm64

package nnue

func advance(values, rows []int16, steps []step, perspective Input, output []int16) int32 {
	return advanceInGo(values, rows, steps, perspective, output)
}

func weigh(white, black *units, last *surveyPart, s *Survey, weights *SurveyWeights, level *units) {
	weighInGo(white, black, last, s, weights, level)
}
