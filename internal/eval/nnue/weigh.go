package nnue

import "careen/game"

// SurveyWeights are by the half of a [Survey], a pair of its terms, the unit, and the term in the pair.
type SurveyWeights [2][Terms / 2][WidthStep][2]int8

// SurveyShare is what a term times its weight is divided by, to give a hidden value.
const (
	SurveyShare = 1 << surveyShift
	surveyShift = 2
)

// units are those that a survey feeds.
type units [WidthStep]int16

// surveyPart is what it adds to them from White's perspective, and from Black's.
type surveyPart [2]units

// level returns what takes the game.TermLimit in a survey's leads out of the sums again.
func (w *SurveyWeights) level() (sums units) {
	for _, units := range w[1] {
		for i, pair := range units {
			sums[i] -= game.TermLimit * (int16(pair[0]) + int16(pair[1]))
		}
	}
	return sums
}

// weighInGo replaces the last survey's part of both perspectives' values by that of another.
func weighInGo(white, black *units, last *surveyPart, s *Survey, weights *SurveyWeights, level *units) {
	sums := [2]units{1: *level}
	for half := range sums {
		for pair := range weights[half] {
			first, second := int16(s[half][2*pair]), int16(s[half][2*pair+1])
			for i, w := range &weights[half][pair] {
				sums[half][i] += first*int16(w[0]) + second*int16(w[1])
			}
		}
	}
	for i := range WidthStep {
		ours, theirs := (sums[0][i]+sums[1][i])>>surveyShift, (sums[0][i]-sums[1][i])>>surveyShift
		white[i], black[i] = white[i]+ours-last[0][i], black[i]+theirs-last[1][i]
		last[0][i], last[1][i] = ours, theirs
	}
}
