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
	all, rows, output, outputBias []float32
}

func newModel(width int, shape nnue.Shape) model {
	return model{width: width, Shape: shape}.over(make([]float32, (shape.Inputs()+1+2*nnue.OutputBuckets)*width+nnue.OutputBuckets))
}

// over returns a model of the same shape that has the first of these numbers.
func (m model) over(numbers []float32) model {
	rows, output := (m.Inputs()+1)*m.width, 2*nnue.OutputBuckets*m.width
	m.all = numbers[:rows+output+nnue.OutputBuckets]
	m.rows, m.output, m.outputBias = m.all[:rows], m.all[rows:][:output], m.all[rows+output:]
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

func modelOf(n *nnue.Network) model {
	m := newModel(n.Width, n.Shape)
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
	old, m := modelOf(n), newModel(width, n.Shape)
	m.randomise(rand.New(rand.NewPCG(seed, 0)))
	clear(m.output)
	for row := range m.Inputs() + 1 + 2*nnue.OutputBuckets {
		copy(m.all[row*width:], old.all[row*n.Width:][:n.Width])
	}
	copy(m.outputBias, old.outputBias)
	return m.network()
}

// pass runs samples through a model, one at a time.
type pass struct {
	model
	inputs [2][]int32
	values []float32
	bucket int
}

func newPass(m model) *pass { return &pass{model: m, values: make([]float32, 2*m.width)} }

// forward returns a sample's score.
func (p *pass) forward(s *sample, mirror bool) float64 {
	p.inputs[0], p.inputs[1] = s.inputs(&p.model, p.inputs[0][:0], p.inputs[1][:0], mirror)
	p.bucket = nnue.OutputBucket(s.planes.Occupied().Count())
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
}
