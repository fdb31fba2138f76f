package trainer

import "careen/internal/eval/nnue"

// pass runs samples through a model, one at a time.
type pass struct {
	model
	inputs [2][]int32
	values []float32
	terms  [2][nnue.Terms]float32
	bucket int
}

func newPass(m model) *pass { return &pass{model: m, values: make([]float32, 2*m.width)} }

// forward returns a sample's score.
func (p *pass) forward(s *sample, mirror bool) float64 {
	p.inputs[0], p.inputs[1] = s.inputs(&p.model, p.inputs[0][:0], p.inputs[1][:0], mirror)
	p.bucket = nnue.OutputBucket(s.planes.Occupied().Count())
	if clear(p.values); len(p.survey) > 0 {
		p.forwardSurvey(s)
	}
	sum := p.outputBias[p.bucket]
	for perspective, inputs := range p.inputs {
		sum += forward(p.values[perspective*p.width:][:p.width], p.rows, inputs, p.output[(2*p.bucket+perspective)*p.width:])
	}
	return float64(s.base) + float64(sum)*nnue.ScoreOne
}

// backward adds to the gradients of the loss, given its gradient by the last sample's score.
func (p *pass) backward(gradients model, gradient float64) {
	byOutput := float32(gradient * nnue.ScoreOne)
	gradients.outputBias[p.bucket] += byOutput
	for perspective, inputs := range p.inputs {
		output := (2*p.bucket + perspective) * p.width
		backward(p.values[perspective*p.width:][:p.width], gradients.rows, inputs, p.output[output:], gradients.output[output:], byOutput)
	}
	if len(p.survey) > 0 {
		p.backwardSurvey(gradients)
	}
}

// forwardSurvey begins the hidden values with the part of a sample's survey.
func (p *pass) forwardSurvey(s *sample) {
	survey, lead := s.survey(), float32(1-2*int(s.player))/termOne
	for i := range nnue.Terms {
		p.terms[0][i], p.terms[1][i] = float32(survey[0][i])/termOne, float32(survey.Lead(i))*lead
	}
	own, other := p.surveyed()
	denseForward(own, p.survey, p.terms[0][:])
	denseForward(other, p.survey[surveyWeights/2:], p.terms[1][:])
	sumAndDifference(own, other)
}

func (p *pass) backwardSurvey(gradients model) {
	sums, leads := p.surveyed()
	sumAndDifference(sums, leads)
	denseBackward(sums, gradients.survey, p.terms[0][:])
	denseBackward(leads, gradients.survey[surveyWeights/2:], p.terms[1][:])
}

func (p *pass) surveyed() (own, other *units) {
	return (*units)(p.values), (*units)(p.values[p.width:])
}

func sumAndDifference(a, b *units) {
	for i := range a {
		a[i], b[i] = a[i]+b[i], a[i]-b[i]
	}
}
