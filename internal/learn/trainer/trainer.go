// Package trainer trains a network on the results and scores of self-play, by gradient descent on one core.
package trainer

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"

	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
)

// Settings are what decides a training, beside its games and its start.
type Settings struct {
	// Width is that of a network that begins at random.
	Width  int
	Epochs int
	// Rate is the learning rate at first. It falls along a cosine. Decay draws the weights towards zero.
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
	// Start is the network to go on from, or nil.
	Start *nnue.Network
	// Checkpoint is the file in which unfinished training is kept.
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
	// lastRate is the share of the learning rate that is left at the end.
	lastRate = 0.01
)

type trainer struct {
	Options
	data.Set[sample]
	scale data.Scale
	state
	pass      *pass
	gradients model
}

// Train trains a network, or goes on from the checkpoint. It hands the result to store before it deletes that.
func Train(ctx context.Context, o Options, store func(*nnue.Network) error) error {
	t, run, err := newTrainer(ctx, o)
	if err != nil {
		return err
	}
	if err := t.restore(o.Checkpoint, run, o.Source.Lambda); err != nil {
		return err
	}
	for t.state.Epochs < o.Epochs {
		report := Epoch{Number: t.state.Epochs + 1, Positions: len(t.Training)}
		if report.Training = t.epoch(ctx); ctx.Err() != nil {
			return context.Cause(ctx)
		}
		t.state.Epochs++
		if err := t.save(o.Checkpoint, run, o.Source.Lambda); err != nil {
			return err
		}
		report.Validation = t.validate()
		o.Done(report)
	}
	network, err := t.pass.network()
	if err == nil {
		err = store(network)
	}
	if err != nil {
		return err
	}
	return os.Remove(o.Checkpoint)
}

// newTrainer reads the games. It also returns words that differ for any other training.
func newTrainer(ctx context.Context, o Options) (t *trainer, run string, err error) {
	random := rand.New(rand.NewPCG(o.Seed, 0))
	var m model
	if o.Start != nil {
		m, run = modelOf(o.Start), fmt.Sprintf(" from the network %08x", crc32.Checksum(o.Start.Encode(), crc32.MakeTable(crc32.Castagnoli)))
	} else if _, err := nnue.New(o.Width); err != nil {
		return nil, "", err
	} else {
		m = newModel(o.Width)
		m.randomise(random)
	}
	t = &trainer{Options: o, pass: newPass(m), gradients: newModel(m.width)}
	t.state = state{Weights: m.all, Mean: make([]float32, len(m.all)), Square: make([]float32, len(m.all))}
	if t.Set, err = gather(ctx, o.Source, o.Imitate, random); err != nil {
		return nil, "", err
	}
	t.scale = t.Tally.Scale()
	if o.Imitate > 0 {
		t.Result = 0
	}
	random.Shuffle(len(t.Training), func(i, j int) { t.Training[i], t.Training[j] = t.Training[j], t.Training[i] })
	return t, fmt.Sprintf("%+v on %d positions%s", o.Settings, len(t.Training), run), nil
}

// epoch learns from every sample once, and returns their mean loss. The samples were shuffled once; each epoch
// has its own order of runs of them, which depends on no earlier epoch and reads memory in order.
func (t *trainer) epoch(ctx context.Context) (loss float64) {
	const run = 64
	random := rand.New(rand.NewPCG(t.Seed, uint64(t.state.Epochs+1)))
	order := random.Perm((len(t.Training) + run - 1) / run)
	measured := 0
	for i, first := range order {
		samples, mirror := t.Training[first*run:min(first*run+run, len(t.Training))], random.IntN(2) == 0
		for j := range samples {
			expected, target := t.scale.Expected(t.pass.forward(&samples[j], mirror)), t.scale.Target(samples[j].Label, t.Result)
			t.pass.backward(t.gradients, (expected-target)/float64(t.scale))
			if j%8 == 0 { // logarithms are slow
				loss, measured = loss+data.Loss(expected, target), measured+1
			}
		}
		if (i+1)%(batchSize/run) != 0 && i != len(order)-1 {
			continue
		}
		progress := (float64(t.state.Epochs) + float64(i)/float64(len(order))) / float64(t.Options.Epochs)
		if t.step(t.gradients.all, t.Rate*(lastRate+(1-lastRate)*(1+math.Cos(math.Pi*progress))/2), t.Decay); ctx.Err() != nil {
			break
		}
	}
	return loss / float64(measured)
}

// validate returns the mean loss on the games that were held out.
func (t *trainer) validate() (loss float64) {
	for i := range t.Validation {
		s := &t.Validation[i]
		loss += data.Loss(t.scale.Expected(t.pass.forward(s, false)), t.scale.Target(s.Label, t.Result))
	}
	return loss / float64(len(t.Validation))
}
