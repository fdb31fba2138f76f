// Package tuner fits the weights of any handcrafted evaluation to the results and scores of self-play.
//
// It measures the gradient of each position's score by the weights, which makes the evaluation a linear model near the
// present weights, and fits that by Newton's method. A prior holds the weights near their start as far as the games
// do not speak against it. Some terms are not linear, so all that is done again from the new weights.
package tuner

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"careen/game"
	"careen/internal/eval/weights"
	"careen/internal/learn/data"
)

// newtonSteps are taken in each round, all with the Hessian of the first.
const newtonSteps = 6

// Options say what is tuned, and how.
type Options struct {
	// Source has the games, and as its Evaluation the one whose weights are the start.
	data.Source
	// One position in Every is used.
	Every int
	// Result is the share of a game's result in the target, beside the score of the search.
	Result float64
	// Caution is how many positions count as one independent witness against the start.
	Caution float64
	Rounds  int
	// Done is called after each round, with the file of the weights so far.
	Done func(r Round, file []byte) error
}

// Round is how well the weights fit the games that were held out, by the mean data.Loss.
type Round struct {
	Number, Positions int
	Before, After     float64
	// Odds are those of the games' scores.
	Odds game.Odds
}

type sample struct {
	data.Label
	// score is the model's at the start's weights.
	score, target float32
	gradient      []partial
}

type tuner struct {
	Options
	// evaluation has weights of its own, which are the start's plus moved.
	evaluation game.Evaluation
	weights    any
	terms      []weights.Term
	moved      []float64

	scale data.Scale
	data.Set[sample]
}

// Tune runs the rounds.
func Tune(ctx context.Context, o Options) error {
	t := &tuner{Options: o}
	if err := t.copyStart(); err != nil {
		return err
	}
	for round := 1; round <= o.Rounds; round++ {
		if err := t.linearise(ctx); err != nil {
			return err
		}
		report := Round{Number: round, Positions: len(t.Training) + len(t.Validation), Odds: t.Tally.Odds(), Before: t.loss()}
		best, err := t.fit()
		if err != nil {
			return err
		}
		t.move(best)
		report.After = t.loss()
		if err := o.Done(report, seal(weights.Encode(t.weights))); err != nil {
			return err
		}
	}
	return nil
}

func (t *tuner) copyStart() error {
	if t.Evaluation.Tunable == nil {
		return fmt.Errorf("the evaluation %q has no weights to tune", t.Evaluation.Name)
	}
	t.weights, t.evaluation = t.Evaluation.Tunable()
	t.terms = weights.Terms(t.weights)
	for _, term := range t.terms {
		t.moved = append(t.moved, make([]float64, len(term.Weights))...)
	}
	return nil
}

// linearise measures the gradients of the positions at the present weights.
func (t *tuner) linearise(ctx context.Context) (err error) {
	source := t.Source
	source.Evaluation = t.evaluation
	p, seen := prober{terms: t.terms}, 0
	t.Set = data.Set[sample]{} // Two of them might not fit the memory.
	t.Set, err = data.Collect(ctx, source, func(samples []sample, s data.Sample) []sample {
		if seen++; seen%t.Every != 0 {
			return samples
		}
		score, gradient := p.probe(s.Node)
		measured := sample{Label: s.Label, gradient: slices.Clone(gradient)}
		measured.score = float32(float64(score) - measured.predict(t.moved))
		return append(samples, measured)
	})
	t.scale = t.Tally.Scale()
	for _, samples := range [][]sample{t.Training, t.Validation} {
		for i := range samples {
			samples[i].target = float32(t.scale.Target(samples[i].Label, t.Result))
		}
	}
	return err
}

// predict returns the score with the weights moved so far from the start.
func (s *sample) predict(moved []float64) float64 {
	score := float64(s.score)
	for _, d := range s.gradient {
		score += float64(d.value) * moved[d.weight]
	}
	return score
}

func (t *tuner) loss() (mean float64) {
	for _, s := range t.Validation {
		mean += data.Loss(t.scale.Expected(s.predict(t.moved)), float64(s.target)) / float64(len(t.Validation))
	}
	return mean
}

// move sets the weights to the nearest whole numbers.
func (t *tuner) move(to []float64) {
	i := 0
	for _, term := range t.terms {
		for _, w := range term.Weights {
			value := min(max(w.Value()+int(math.Round(to[i]-t.moved[i])), -weights.Largest), weights.Largest)
			t.moved[i] += float64(value - w.Value())
			w.Add(value - w.Value())
			i++
		}
	}
}

// fit returns how far the weights should be from the start.
func (t *tuner) fit() ([]float64, error) {
	n := len(t.moved)
	prior, err := t.prior()
	if err != nil {
		return nil, err
	}
	var factors mat.Cholesky
	hessian := t.hessian()
	if hessian.AddSym(hessian, prior); !factors.Factorize(hessian) {
		return nil, errors.New("the games do not decide the weights; raise --caution")
	}
	moved := mat.NewVecDense(n, slices.Clone(t.moved))
	var gradient, step mat.VecDense
	for range newtonSteps {
		gradient.MulVec(prior, moved)
		t.addGradient(gradient.RawVector().Data, moved.RawVector().Data)
		if err := factors.SolveVecTo(&step, &gradient); err != nil {
			return nil, fmt.Errorf("the games do not decide the weights; raise --caution: %w", err)
		}
		moved.AddScaledVec(moved, -damping, &step)
	}
	return moved.RawVector().Data, nil
}

// damping shortens each step, since the Hessian changes on the way.
const damping = 0.7

func (t *tuner) addGradient(gradient, moved []float64) {
	for _, s := range t.Training {
		miss := (t.scale.Expected(s.predict(moved)) - float64(s.target)) / float64(t.scale)
		for _, d := range s.gradient {
			gradient[d.weight] += miss * float64(d.value)
		}
	}
}

// hessian returns the second derivatives of the loss.
func (t *tuner) hessian() *mat.SymDense {
	// A position that seems decided has hardly any curvature, and would let a step overshoot.
	const least = 0.02
	n := len(t.moved)
	upper := make([]float64, n*n)
	for _, s := range t.Training {
		expected := t.scale.Expected(s.predict(t.moved))
		bend := max(expected*(1-expected), least) / float64(t.scale*t.scale)
		for i, first := range s.gradient {
			row, factor := upper[int(first.weight)*n:][:n], bend*float64(first.value)
			for _, second := range s.gradient[i:] {
				row[second.weight] += factor * float64(second.value)
			}
		}
	}
	return mat.NewSymDense(n, upper)
}

// prior returns the precision of the belief that the weights are at their start.
func (t *tuner) prior() (*mat.SymDense, error) {
	n := len(t.moved)
	squares, counts := make([]float64, n), make([]float64, n)
	for _, s := range t.Training {
		for _, d := range s.gradient {
			squares[d.weight] += float64(d.value * d.value)
			counts[d.weight]++
		}
	}
	prior, first := mat.NewSymDense(n, nil), 0
	for _, term := range t.terms {
		sum, count := 1.0, 1.0 // as if one position had used it, so that a term that none uses stays
		for i := range term.Weights {
			sum, count = sum+squares[first+i], count+counts[first+i]
		}
		if err := addPrior(prior, first, term, math.Sqrt(sum/count), t.Caution/float64(t.Every)); err != nil {
			return nil, err
		}
		first += len(term.Weights)
	}
	return prior, nil
}
