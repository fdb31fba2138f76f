package tuner

import (
	"careen/game"
	"careen/internal/eval/weights"
)

// partial is a partial derivative: how much a position's score rises with one weight.
type partial struct {
	weight uint16
	value  float32
}

// prober finds gradients by changing the weights and evaluating again, so it serves any evaluation. Of some thousand
// weights a position uses a hundred, so it changes many at once, and looks closer only where the score moves.
type prober struct {
	terms []weights.Term
	node  game.Node
	score game.Score
	found []partial
}

// pairStep is a multiple of all that a pair is divided by, so that nothing is lost to rounding.
const pairStep = 48

// probe returns a position's score and its gradient, with the weights numbered through all the terms.
func (p *prober) probe(node game.Node) (game.Score, []partial) {
	p.node, p.score, p.found = node, node.Eval(), p.found[:0]
	first := 0
	for _, term := range p.terms {
		p.bisect(term.Weights, first, term.Paired)
		first += len(term.Weights)
	}
	return p.score, p.found
}

func (p *prober) bisect(run []weights.Weight, first int, paired bool) {
	switch {
	case len(run) == 1:
		if derivative := p.derivative(run[0], paired); derivative != 0 {
			p.found = append(p.found, partial{uint16(first), derivative})
		}
	case len(run) == 2 || p.matters(run):
		half := len(run) / 2
		p.bisect(run[:half], first, paired)
		p.bisect(run[half:], first+half, paired)
	}
}

// matters reports whether the position uses any of some weights. Each gets a different change, or White's terms
// would cancel Black's.
func (p *prober) matters(run []weights.Weight) bool {
	change := func(sign int) {
		for i, w := range run {
			w.Add(sign * pairStep * (1 + i*i*31%257))
		}
	}
	change(1)
	defer change(-1)
	return p.node.Eval() != p.score
}

func (p *prober) derivative(w weights.Weight, paired bool) float32 {
	at := func(step int) game.Score {
		w.Add(step)
		defer w.Add(-step)
		return p.node.Eval()
	}
	if paired {
		return float32(at(pairStep)-p.score) / pairStep
	}
	// A plain number may be squared or capped, so it is moved little, and both ways.
	step := max(w.Value()/6, -w.Value()/6, 2)
	return float32(at(step)-at(-step)) / float32(2*step)
}
