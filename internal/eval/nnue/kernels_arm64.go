package nnue

// Every arm64 processor has NEON.
func advance(values, rows []int16, steps []step, perspective Input, output []int16) int32 {
	return advanceNEON(values, &rows[0], steps, perspective, &output[0])
}

//go:noescape
func advanceNEON(values []int16, rows *int16, steps []step, perspective Input, output *int16) int32

func weigh(white, black *units, last *surveyPart, s *Survey, weights *SurveyWeights, level *units) {
	weighNEON(white, black, last, s, weights, level)
}

//go:noescape
func weighNEON(white, black *units, last *surveyPart, s *Survey, weights *SurveyWeights, level *units)
