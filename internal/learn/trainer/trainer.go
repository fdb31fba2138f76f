// Package trainer trains a network on the results and scores of self-play, by gradient descent. The same
// options give the same network.
package trainer

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"

	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
)

// Settings are what decides a training, beside its games and its start.
type Settings struct {
	// Width is that of a network that begins at random.
	Width  int
	Epochs int
	// Rate is the learning rate at first. It falls along a cosine. Decay draws the weights towards zero, and a
	// correction's towards their start.
	Rate, Decay float64
	// Result is the share of a game's result in the target, beside the score of the search.
	Result float64
	// Imitate, if not 0, has the network learn the source's evaluation in place of scores and results, along a walk
	// of so many random actions from each position. Such labels cost a thousandth of a search.
	Imitate int
	Seed    uint64
}

// Options say what is trained, and how.
type Options struct {
	Settings
	Source data.Source
	// Shape is the network's. If that corrects a score, it is the one of the source's evaluation.
	Shape nnue.Shape
	// Start is the network to go on from, which has the same inputs or only the pieces, or nil.
	Start *nnue.Network
	// Survey gives the network one of the board, as is always done if Start has it.
	Survey bool
	// Threads share each batch. Another number rounds the sums differently.
	Threads int
	// Checkpoint is the file in which unfinished training is kept, if any.
	Checkpoint string
	// Done is called after each epoch.
	Done func(Epoch)
}

// Epoch is how well the network fits the games that it learnt from and those held out, by the mean data.Loss.
type Epoch struct {
	Number, Positions    int
	Training, Validation float64
}

const (
	batchSize = 4096
	// maxThreads is the most for which a batch is worth dividing.
	maxThreads = 8
	// lastRate is the share of the learning rate that is left at the end, and factorDecay that of the decay which
	// applies to factors.
	lastRate    = 0.01
	factorDecay = 0.1
)

type trainer struct {
	Options
	data.Set[sample]
	scale data.Scale
	state
	// model is composed of the state's weights by the groups, and anchors are what those decay towards.
	model   model
	groups  []group
	anchors []float32
	threads []*thread
}

// thread is what one has for itself.
type thread struct {
	*pass
	// gradients has a number for each of the state's weights.
	gradients []float32
	// loss is the sum of so many that were measured.
	loss     float64
	measured int
}

// Train trains a network, or goes on from the checkpoint. It hands the result to store before it deletes that.
func Train(ctx context.Context, o Options, store func(*nnue.Network) error) error {
	t, run, err := newTrainer(ctx, o)
	if err == nil && o.Checkpoint != "" {
		err = t.restore(o.Checkpoint, run, o.Source.Lambda)
	}
	if err != nil {
		return err
	}
	for i := range t.groups {
		t.groups[i].compose(t.model, t.Weights)
	}
	for t.state.Epochs < o.Epochs {
		report := Epoch{Number: t.state.Epochs + 1, Positions: len(t.Training)}
		if report.Training = t.epoch(ctx); ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if t.state.Epochs++; o.Checkpoint != "" {
			if err := t.save(o.Checkpoint, run, o.Source.Lambda); err != nil {
				return err
			}
		}
		report.Validation = t.validate()
		o.Done(report)
	}
	network, err := t.model.network()
	if err == nil {
		err = store(network)
	}
	if err != nil || o.Checkpoint == "" {
		return err
	}
	return os.Remove(o.Checkpoint)
}

// newTrainer reads the games. It also returns words that differ for any other training.
func newTrainer(ctx context.Context, o Options) (t *trainer, run string, err error) {
	settings := o.Settings
	if o.Start != nil {
		o.Width, run = o.Start.Width, fmt.Sprintf(" from the network %08x", crc32.Checksum(o.Start.Encode(), crc32.MakeTable(crc32.Castagnoli)))
	}
	if o.Shape.Corrects() {
		run += fmt.Sprintf(" for the correction %x", o.Shape)
	}
	if _, err := nnue.New(o.Width, o.Shape); err != nil {
		return nil, "", err
	}
	random := rand.New(rand.NewPCG(o.Seed, 0))
	t = &trainer{Options: o, model: newModel(o.Width, o.Shape)}
	if o.Survey = o.Survey || o.Start != nil && o.Start.Survey != nil; o.Survey {
		t.model, run = t.model.surveying(), run+" with a survey"
	}
	t.begin(random)
	for range min(max(o.Threads, 1), maxThreads) {
		t.threads = append(t.threads, &thread{pass: newPass(t.model), gradients: make([]float32, len(t.Weights))})
	}
	if t.Set, err = gather(ctx, o, random); err != nil {
		return nil, "", err
	}
	t.scale = t.Tally.Scale()
	if o.Imitate > 0 {
		t.Result = 0
	}
	random.Shuffle(len(t.Training), func(i, j int) { t.Training[i], t.Training[j] = t.Training[j], t.Training[i] })
	return t, fmt.Sprintf("%+v on %d positions%s", settings, len(t.Training), run), nil
}

// begin sets the first state. A new correction has no output, so that it begins level.
func (t *trainer) begin(random *rand.Rand) {
	var n int
	t.groups, n = t.model.factorise()
	t.state, t.anchors = newState(n), make([]float32, n)
	switch own := t.model.like(t.Weights); {
	case t.Start != nil:
		own.take(modelOf(t.Start))
	case !own.Corrects():
		own.randomise(random)
	default:
		for i := range own.width {
			own.rows[own.Inputs()*own.width+i] = startBias
		}
		for i := len(own.all); i < n-2*own.width; i++ { // the last two factors are the outputs'
			t.Weights[i] = startSpread * float32(random.NormFloat64())
		}
	}
	if t.Shape.Corrects() {
		copy(t.anchors, t.Weights[:len(t.model.all)])
	}
}

// together calls work on each thread, and waits for all.
func (t *trainer) together(work func(i int, th *thread)) {
	var others sync.WaitGroup
	for i, th := range t.threads[1:] {
		others.Go(func() { work(i+1, th) })
	}
	work(0, t.threads[0])
	others.Wait()
}

// epoch learns from every sample once, and returns their mean loss. The samples were shuffled once; each epoch
// has its own order of runs of them, which depends on no earlier epoch and reads memory in order.
func (t *trainer) epoch(ctx context.Context) (loss float64) {
	const run = 64
	random := rand.New(rand.NewPCG(t.Seed, uint64(t.state.Epochs+1)))
	order, done := random.Perm((len(t.Training)+run-1)/run), 0
	for batch := range slices.Chunk(order, batchSize/run) {
		mirrors := random.Uint64()
		t.together(func(i int, th *thread) {
			for ; i < len(batch); i += len(t.threads) {
				t.learn(th, t.Training[batch[i]*run:min(batch[i]*run+run, len(t.Training))], mirrors>>i&1 == 0)
			}
		})
		progress := (float64(t.state.Epochs) + float64(done)/float64(len(order))) / float64(t.Options.Epochs)
		t.update(t.Rate * (lastRate + (1-lastRate)*(1+math.Cos(math.Pi*progress))/2))
		if done += len(batch); ctx.Err() != nil {
			break
		}
	}
	measured := 0
	for _, th := range t.threads {
		loss, measured = loss+th.loss, measured+th.measured
		th.loss, th.measured = 0, 0
	}
	return loss / float64(measured)
}

// learn adds the gradients of some samples to the thread's.
func (t *trainer) learn(th *thread, samples []sample, mirror bool) {
	gradients := t.model.like(th.gradients)
	for i := range samples {
		expected, target := t.scale.Expected(th.forward(&samples[i], mirror)), t.scale.Target(samples[i].Label, t.Result)
		th.backward(gradients, (expected-target)/float64(t.scale))
		if i%8 == 0 { // logarithms are slow
			th.loss, th.measured = th.loss+data.Loss(expected, target), th.measured+1
		}
	}
}

// update makes one step by the gradients of all threads, and clears them.
func (t *trainer) update(rate float64) {
	t.Steps++
	stride, pull, sum, width := t.stride(rate), float32(rate*t.Decay), t.threads[0].gradients, t.model.width
	t.together(func(i int, _ *thread) {
		for ; i < len(t.groups); i += len(t.threads) {
			g := &t.groups[i]
			for _, other := range t.threads[1:] {
				addScaled(sum[g.from:g.to], 1, other.gradients[g.from:])
				clear(other.gradients[g.from:g.to])
			}
			g.collect(sum, width)
			t.step(g.from, g.to, sum, t.anchors, stride, pull)
			for _, f := range g.factors {
				t.step(f.at, f.at+width, sum, t.anchors, stride, factorDecay*pull)
			}
			g.compose(t.model, t.Weights)
		}
	})
}

// validate returns the mean loss on the games that were held out.
func (t *trainer) validate() (loss float64) {
	for i := range t.Validation {
		s := &t.Validation[i]
		loss += data.Loss(t.scale.Expected(t.threads[0].forward(s, false)), t.scale.Target(s.Label, t.Result))
	}
	return loss / float64(len(t.Validation))
}
