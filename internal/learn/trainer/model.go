package trainer

import (
	"fmt"
	"math"
	"math/rand/v2"

	"careen/internal/eval/nnue"
)

// model is a network in floating point, or anything else that has a number for each of its weights.
type model struct {
	width int
	nnue.Shape
	// all is the others, one after another. The last of the rows is the hidden layer's bias.
	all, rows, output, outputBias, survey []float32
}

// surveyWeights is their number, in a model that has them. They are by half, term and unit, and stand for the terms
// divided by termOne.
const surveyWeights, termOne = 2 * nnue.Terms * nnue.WidthStep, 16

// surveying returns the model with weights for a survey, which are 0 if it has had none.
func (m model) surveying() model {
	return m.over(append(m.all, make([]float32, surveyWeights-len(m.survey))...), surveyWeights)
}

func newModel(width int, shape nnue.Shape) model {
	return model{width: width, Shape: shape}.over(make([]float32, (shape.Inputs()+1+2*nnue.OutputBuckets)*width+nnue.OutputBuckets), 0)
}

// like returns a model of the same shape that has the first of these numbers.
func (m model) like(numbers []float32) model { return m.over(numbers, len(m.survey)) }

func (m model) over(numbers []float32, survey int) model {
	rows, output := (m.Inputs()+1)*m.width, 2*nnue.OutputBuckets*m.width
	m.all = numbers[:rows+output+nnue.OutputBuckets+survey]
	m.rows, m.output, m.outputBias = m.all[:rows], m.all[rows:][:output], m.all[rows+output:][:nnue.OutputBuckets]
	m.survey = m.all[len(m.all)-survey:]
	return m
}

// A random start has rows of about startSpread, and a bias with which every hidden value is alive.
const startSpread, startBias = 0.03, 0.25

// randomise gives the model a start in which the output buckets agree.
func (m model) randomise(random *rand.Rand) {
	for i := range m.rows {
		if m.rows[i] = startSpread * float32(random.NormFloat64()); i >= m.Inputs()*m.width {
			m.rows[i] = startBias
		}
	}
	for i := range m.width {
		weight := 3 * startSpread * float32(random.NormFloat64())
		for bucket := range nnue.OutputBuckets {
			m.output[2*bucket*m.width+i], m.output[(2*bucket+1)*m.width+i] = weight, -weight
		}
	}
}

// eachPart visits the model's weights beside those of a network, with the whole number that stands for 1.
func (m model) eachPart(n *nnue.Network, visit func(floats []float32, wholes []int16, one float32)) {
	bias := m.Inputs() * m.width
	visit(m.rows[:bias], n.Rows, nnue.HiddenOne)
	visit(m.rows[bias:], n.Bias, nnue.HiddenOne)
	visit(m.output, n.Output, nnue.OutputOne)
}

// surveyWeight returns the whole number that stands for a model's ith weight of the survey, which is surveyOne for 1.
func surveyWeight(n *nnue.Network, i int) *int8 {
	term := i / nnue.WidthStep
	return &n.Survey[term/nnue.Terms][term%nnue.Terms/2][i%nnue.WidthStep][term%2]
}

const surveyOne = float32(nnue.HiddenOne*nnue.SurveyShare) / termOne

func modelOf(n *nnue.Network) model {
	m := newModel(n.Width, n.Shape)
	if n.Survey != nil {
		m = m.surveying()
	}
	for i := range m.survey {
		m.survey[i] = float32(*surveyWeight(n, i)) / surveyOne
	}
	m.eachPart(n, func(floats []float32, wholes []int16, one float32) {
		for i := range floats {
			floats[i] = float32(wholes[i]) / one
		}
	})
	for bucket, bias := range n.OutputBias {
		m.outputBias[bucket] = float32(bias) / (nnue.HiddenOne * nnue.OutputOne)
	}
	return m
}

// network rounds the model.
func (m model) network() (*nnue.Network, error) {
	n, err := nnue.New(m.width, m.Shape)
	if err != nil {
		return nil, err
	}
	m.eachPart(n, func(floats []float32, wholes []int16, one float32) {
		for i, weight := range floats {
			wholes[i] = int16(math.Round(float64(weight * one)))
		}
	})
	for bucket, bias := range m.outputBias {
		n.OutputBias[bucket] = int32(math.Round(float64(bias) * nnue.HiddenOne * nnue.OutputOne))
	}
	if len(m.survey) > 0 {
		n.Survey = new(nnue.SurveyWeights)
	}
	for i, weight := range m.survey {
		*surveyWeight(n, i) = int8(math.Round(float64(weight * surveyOne)))
	}
	return n, nil
}

// Widen returns a network that scores as a narrower one does. Its further units are random, and have no output yet.
func Widen(n *nnue.Network, width int, seed uint64) (*nnue.Network, error) {
	if _, err := nnue.New(width, n.Shape); err != nil {
		return nil, err
	}
	if width < n.Width {
		return nil, fmt.Errorf("the network is %d wide already", n.Width)
	}
	m := newModel(width, n.Shape)
	if n.Survey != nil {
		m = m.surveying()
	}
	m.randomise(rand.New(rand.NewPCG(seed, 0)))
	clear(m.output)
	m.take(modelOf(n))
	return m.network()
}

// take copies the weights of a model that may be narrower, lack a survey, or see only the pieces.
func (m model) take(old model) {
	for row := range old.Inputs() + 1 + 2*nnue.OutputBuckets {
		to := row
		if row >= old.Inputs() {
			to += m.Inputs() - old.Inputs()
		}
		copy(m.all[to*m.width:], old.all[row*old.width:][:old.width])
	}
	copy(m.outputBias, old.outputBias)
	copy(m.survey, old.survey)
}
