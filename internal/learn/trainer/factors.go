package trainer

import (
	"careen/game"
	"careen/internal/eval/nnue"
)

// factor is a row of weights that several rows of a model share, so that what one position teaches about a knight on
// one square goes also for its rank, its file and all knights. It exists only in training: a model's weight is its own
// part and its share of each factor.
type factor struct {
	// at is its place among all weights, and rows are the places of those that share it.
	at     int
	rows   []int
	shares []float32
}

// group is a range of a model's weights with all their factors. Groups are updated independently.
type group struct {
	from, to int
	factors  []factor
}

// factorise divides a model into groups. It returns the number of weights, in which the factors follow the model's own.
func (m model) factorise() (groups []group, weights int) {
	weights = len(m.all)
	begin := func(from, rows int) { groups = append(groups, group{from: from, to: from + rows*m.width}) }
	// share makes a factor for so many rows of the last group, a stride apart.
	share := func(first, stride, rows int, part func(i int) float32) {
		g, f := &groups[len(groups)-1], factor{at: weights}
		for i := range rows {
			f.rows, f.shares = append(f.rows, g.from+(first+i*stride)*m.width), append(f.shares, part(i))
		}
		g.factors, weights = append(g.factors, f), weights+m.width
	}
	alike := func(int) float32 { return 1 }
	rising := func(bucket int) float32 { return float32(bucket) / 2 }
	for block := 0; block < m.Inputs(); block += nnue.Block {
		if begin(block*m.width, nnue.Block); block >= m.SquareInputs() {
			for count := 0; count < nnue.Block; count += game.Buckets {
				share(count, 1, game.Buckets, rising)
			}
			continue
		}
		share(0, 1, nnue.Block, alike)
		for line := range 8 {
			share(8*line, 1, 8, alike)
			share(line, 8, 8, alike)
		}
	}
	begin(m.Inputs()*m.width, 1+2*nnue.OutputBuckets) // the hidden layer's bias, and the outputs
	for perspective := range 2 {
		share(1+perspective, 2, nnue.OutputBuckets, alike)
	}
	groups[len(groups)-1].to = len(m.all)
	return groups, weights
}

// collect sets the gradients of the factors from those of the rows.
func (g *group) collect(gradients []float32, width int) {
	for _, f := range g.factors {
		for i, row := range f.rows {
			addScaled(gradients[f.at:][:width], f.shares[i], gradients[row:])
		}
	}
}

// compose sets the model's weights from their parts.
func (g *group) compose(m model, weights []float32) {
	whole := m.all[g.from:g.to]
	copy(whole, weights[g.from:])
	for _, f := range g.factors {
		for i, row := range f.rows {
			addScaled(m.all[row:][:m.width], f.shares[i], weights[f.at:])
		}
	}
	for i, weight := range whole {
		whole[i] = bounded(weight)
	}
}

func addScaled(sums []float32, scale float32, terms []float32) {
	for i, term := range terms[:len(sums)] {
		sums[i] += scale * term
	}
}
