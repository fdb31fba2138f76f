package trainer

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
	"careen/internal/rules/common"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
	"careen/movegen"
	"careen/variant"
)

func randomised(m model) model {
	random := rand.New(rand.NewPCG(1, 2))
	m.randomise(random)
	for i := range m.survey {
		m.survey[i] = startSpread * float32(random.NormFloat64())
	}
	return m
}

func randomModel(width int) model {
	m := randomised(newModel(width, nnue.Shape{}).surveying())
	for i := range m.rows {
		m.rows[i] *= 3 // so that some values are clipped at either end
	}
	return m
}

func packBoard(b *movegen.Board) *sample {
	in := game.Inputs{Player: b.Turn}
	chesseval.ListBoard(b, &in)
	return new(pack(&in, &nnue.Shape{}, data.Label{}))
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }

func TestTheTwinsAgree(t *testing.T) {
	const width = 128
	m, inputs := randomModel(width), []int32{0, 5 * width, 700 * width, 33 * width, nnue.PieceInputs * width}
	ours, twin, ourGradients, twinGradients := make([]float32, width), make([]float32, width), m.like(make([]float32, len(m.all))), m.like(make([]float32, len(m.all)))
	terms := m.output[:2*nnue.Terms]
	denseForward((*units)(ours), m.survey, terms)
	denseForwardInGo((*units)(twin), m.survey, terms)
	if got, want := forward(ours, m.rows, inputs, m.output), forwardInGo(twin, m.rows, inputs, m.output); !near(got, want) || !slices.EqualFunc(ours, twin, near) {
		t.Errorf("forward: got %v, want %v, or other values", got, want)
	}
	backward(ours, ourGradients.rows, inputs, m.output, ourGradients.output, 3)
	backwardInGo(twin, twinGradients.rows, inputs, m.output, twinGradients.output, 3)
	denseBackward((*units)(ours), ourGradients.survey, terms)
	denseBackwardInGo((*units)(twin), twinGradients.survey, terms)
	if !slices.EqualFunc(ourGradients.all, twinGradients.all, near) {
		t.Error("backward gives other gradients")
	}
}

var boards = [][2]string{
	{"chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},
	{"chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1"},
	{"republicans", ""},
}

// exact makes the weights multiples of SurveyShare, so that the engine has nothing to round.
func exact(w *nnue.SurveyWeights) *nnue.SurveyWeights {
	for i := range surveyWeights {
		weight := surveyWeight(&nnue.Network{Survey: w}, i)
		*weight -= *weight % nnue.SurveyShare
	}
	return w
}

func TestTheEngineEvaluatesAsTheTrainerDoes(t *testing.T) {
	network := need.Must(randomModel(64).network())
	for _, network.Survey = range []*nnue.SurveyWeights{exact(network.Survey), nil} {
		p, e := newPass(modelOf(network)), network.Evaluator()
		for _, c := range boards {
			b := gametest.Node(t, c[0], "", c[1], "").Position.(common.Mover).Orthodox()
			if got, want := e.Eval(b), p.forward(packBoard(b), false); math.Abs(float64(got)-want) > 1.01 {
				t.Errorf("%v: got %d, want %.1f", c, got, want)
			}
		}
	}
}

func TestAWidenedNetworkScoresAsBeforeAndCanLearnMore(t *testing.T) {
	narrow := need.Must(randomModel(64).network())
	wide := need.Must(Widen(narrow, 192, 1))
	before, after := narrow.Evaluator(), wide.Evaluator()
	for _, c := range boards {
		b := gametest.Node(t, c[0], "", c[1], "").Position.(common.Mover).Orthodox()
		if got, want := after.Eval(b), before.Eval(b); got != want {
			t.Errorf("%v: got %d, want %d", c, got, want)
		}
		p, gradients := newPass(modelOf(wide)), newModel(192, nnue.Shape{}).surveying()
		p.forward(packBoard(b), false)
		if p.backward(gradients, 1); slices.Max(gradients.output[2*p.bucket*192:][64:192]) == 0 {
			t.Errorf("%v: the new units are dead", c)
		}
	}
	for _, width := range []int{64, 200} {
		if _, err := Widen(wide, width, 1); err == nil {
			t.Errorf("a width of %d is taken", width)
		}
	}
}

func TestGradientsAreTheScoresOwn(t *testing.T) {
	p, gradients := newPass(randomModel(64)), newModel(64, nnue.Shape{}).surveying()
	s := *packBoard(gametest.Node(t, boards[1][0], "", boards[1][1], "").Position.(common.Mover).Orthodox())
	p.forward(&s, false)
	p.backward(gradients, 1)
	wrong, used := 0, 0
	for i, gradient := range gradients.all {
		const step = 1e-3
		weight := p.all[i]
		p.all[i] = weight + step
		above := p.forward(&s, false)
		p.all[i] = weight - step
		measured := (above - p.forward(&s, false)) / (2 * step)
		if p.all[i] = weight; math.Abs(measured-float64(gradient)) > 1 {
			wrong++ // as it may be right at a corner of the clipping
		}
		if gradient != 0 {
			used++
		}
	}
	if used < 500 || wrong > 2 || slices.Max(gradients.survey) == 0 {
		t.Errorf("%d of %d gradients are wrong", wrong, used)
	}
}

func options(t *testing.T) Options {
	games := variant.Table()
	rules, _ := games[0].Rules("")
	written, err := games[0].Evaluation("written")
	if err != nil {
		t.Fatal(err)
	}
	return Options{
		Settings:   Settings{Width: 64, Epochs: 3, Rate: 0.01, Imitate: 6, Seed: 1},
		Source:     data.Source{Dirs: []string{"../data/testdata/version1/chess"}, Evaluation: written, Rules: rules, Games: games},
		Checkpoint: filepath.Join(t.TempDir(), "checkpoint"),
		Done:       func(Epoch) {},
	}
}

func train(ctx context.Context, o Options) (network *nnue.Network, err error) {
	err = Train(ctx, o, func(n *nnue.Network) error {
		network = n
		return nil
	})
	return network, err
}

func TestLearnsAndGoesOnAfterAStop(t *testing.T) {
	o := options(t)
	whole, err := train(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	e := whole.Evaluator()
	score := func(fen string) game.Score {
		return e.Eval(gametest.Node(t, "chess", "", fen, "").Position.(common.Mover).Orthodox())
	}
	const noQueen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR "
	if ahead, behind := score(noQueen+"w"), score(noQueen+"b"); ahead < 50 || behind > -50 {
		t.Errorf("a queen more is %d, and a queen less %d", ahead, behind)
	}

	ctx, stop := context.WithCancel(t.Context())
	o.Done = func(Epoch) { stop() }
	if _, err := train(ctx, o); err == nil {
		t.Fatal("it did not stop")
	}
	other := o
	other.Seed++
	if _, err := train(t.Context(), other); err == nil || !strings.Contains(err.Error(), "belongs to a different command") {
		t.Errorf("with another seed: got %v", err)
	}
	var epochs []int
	o.Done = func(e Epoch) { epochs = append(epochs, e.Number) }
	resumed, err := train(t.Context(), o)
	if err != nil || !slices.Equal(epochs, []int{2, 3}) || !slices.Equal(resumed.Encode(), whole.Encode()) {
		t.Errorf("going on: %v, epochs %v, or another network", err, epochs)
	}
	if _, err := os.Stat(o.Checkpoint); err == nil {
		t.Error("the checkpoint is still there")
	}
}

func TestEachVersionOfTheCheckpoint(t *testing.T) {
	for _, path := range []string{"testdata/version1.checkpoint", "testdata/version2.checkpoint", "testdata/version3.checkpoint"} {
		s := newState(2)
		if err := s.restore(path, "a sample", 0.5); err != nil {
			t.Fatal(err)
		}
		if got := slices.Concat(s.Weights, s.Mean, s.Square); s.Epochs != 3 || s.Steps != 40 || !slices.Equal(got, []float32{1, 2, 3, 4, 5, 6}) {
			t.Errorf("%s: got %+v", path, s)
		}
	}
}

func TestAChangedCheckpointIsRefused(t *testing.T) {
	s, path := newState(2), filepath.Join(t.TempDir(), "checkpoint")
	if err := s.restore("testdata/version2.checkpoint", "a sample", 0.6); err == nil || !strings.Contains(err.Error(), "--hindsight 0.5") {
		t.Errorf("another hindsight: %v", err)
	}
	good, err := os.ReadFile("testdata/version2.checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1
		for _, bad := range [][]byte{flipped, good[:i]} {
			if err := os.WriteFile(path, bad, 0o600); err != nil || s.restore(path, "a sample", 0.5) == nil {
				t.Errorf("damage at byte %d went unseen (%v)", i, err)
			}
		}
	}
}
