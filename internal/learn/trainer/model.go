package trainer

import (
	"math"
	"math/rand/v2"

	"careen/internal/eval/nnue"
)

// model is a network in floating point, or anything else that has a number for each of its weights.
type model struct {
	width int
	// all is the others, one after another. The last of the rows is the hidden layer's bias.
	all, rows, output, outputBias []float32
}

func newModel(width int) model {
	rows, output := (nnue.Inputs+1)*width, nnue.Phases*2*width
	all := make([]float32, rows+output+nnue.Phases)
	return model{width, all, all[:rows], all[rows:][:output], all[rows+output:]}
}

// randomise gives the model a start from which every hidden value is alive, and the phases agree.
func (m model) randomise(random *rand.Rand) {
	const spread, bias = 0.03, 0.25
	for i := range m.rows {
		if m.rows[i] = spread * float32(random.NormFloat64()); i >= nnue.Inputs*m.width {
			m.rows[i] = bias
		}
	}
	for i := range m.width {
		weight := 3 * spread * float32(random.NormFloat64())
		for phase := range nnue.Phases {
			m.output[2*phase*m.width+i], m.output[(2*phase+1)*m.width+i] = weight, -weight
		}
	}
}

// eachPart visits the model's weights beside those of a network, with the whole number that stands for 1.
func (m model) eachPart(n *nnue.Network, visit func(floats []float32, wholes []int16, one float32)) {
	bias := nnue.Inputs * m.width
	visit(m.rows[:bias], n.Rows, nnue.HiddenOne)
	visit(m.rows[bias:], n.Bias, nnue.HiddenOne)
	visit(m.output, n.Output, nnue.OutputOne)
}

func modelOf(n *nnue.Network) model {
	m := newModel(n.Width)
	m.eachPart(n, func(floats []float32, wholes []int16, one float32) {
		for i := range floats {
			floats[i] = float32(wholes[i]) / one
		}
	})
	for phase, bias := range n.OutputBias {
		m.outputBias[phase] = float32(bias) / (nnue.HiddenOne * nnue.OutputOne)
	}
	return m
}

// network rounds the model.
func (m model) network() (*nnue.Network, error) {
	n, err := nnue.New(m.width)
	if err != nil {
		return nil, err
	}
	m.eachPart(n, func(floats []float32, wholes []int16, one float32) {
		for i, weight := range floats {
			wholes[i] = int16(math.Round(float64(weight * one)))
		}
	})
	for phase, bias := range m.outputBias {
		n.OutputBias[phase] = int32(math.Round(float64(bias) * nnue.HiddenOne * nnue.OutputOne))
	}
	return n, nil
}

// pass runs samples through a model, one at a time.
type pass struct {
	model
	room   [2][65]int32
	inputs [2][]int32
	values []float32
	phase  int
}

func newPass(m model) *pass { return &pass{model: m, values: make([]float32, 2*m.width)} }

// forward returns a sample's score.
func (p *pass) forward(s *sample, mirror bool) float64 {
	p.inputs[0], p.inputs[1] = s.inputs(&p.room, int32(p.width), mirror)
	p.phase = nnue.Phase(s.planes.Occupied().Count())
	sum := p.outputBias[p.phase]
	for view, inputs := range p.inputs {
		sum += forward(p.values[view*p.width:][:p.width], p.rows, inputs, p.output[(2*p.phase+view)*p.width:])
	}
	return float64(sum) * nnue.ScoreOne
}

// backward adds to the slopes of the loss, given its slope by the last sample's score.
func (p *pass) backward(slopes model, slope float64) {
	byOutput := float32(slope * nnue.ScoreOne)
	slopes.outputBias[p.phase] += byOutput
	for view, inputs := range p.inputs {
		output := (2*p.phase + view) * p.width
		backward(p.values[view*p.width:][:p.width], slopes.rows, inputs, p.output[output:], slopes.output[output:], byOutput)
	}
}
