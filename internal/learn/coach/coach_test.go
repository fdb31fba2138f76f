package coach

import (
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/arena/match/stats"
	"careen/internal/eval/nnue"
	"careen/internal/format/gamefile"
	"careen/internal/learn/data"
	"careen/internal/learn/selfplay"
	"careen/internal/sys/files"
	"careen/variant"
)

// trial is a learner whose self-play is real, and whose matches are won by the engine that the test names.
type trial struct {
	*testing.T
	Options
	winner   int
	orders   []selfplay.Order
	plans    []match.Plan
	warnings []string
}

func newTrial(t *testing.T) *trial {
	tr, table := &trial{T: t}, variant.Table()
	tr.Options = Options{
		Table: table, Game: gamefile.File{Name: "mine", Base: "republics", Start: "r6r/ppp2ppp/8/8/8/8/PPP2PPP/R6R w - - 0 1"},
		Out:  files.Output{Path: filepath.Join(t.TempDir(), "mine.nnue"), Format: nnue.File},
		Time: time.Hour, Generations: 1, Games: 20, Nodes: 10, Seed: 1, Cores: 1,
		Log: func(string) {}, Warn: func(w string) { tr.warnings = append(tr.warnings, w) },
	}
	tr.SelfPlay = func(ctx context.Context, order selfplay.Order, numbers []int, take func(*data.Batch) error) error {
		tr.orders = append(tr.orders, order)
		return selfplay.Pool{Table: table, Concurrency: 1}.Play(ctx, order, numbers, take)
	}
	tr.Play = func(_ context.Context, tasks iter.Seq2[match.Task, error], take func(match.Done) error) error {
		for task, err := range tasks {
			if task.Job.Number == 1 {
				tr.plans = append(tr.plans, task.Plan)
			}
			outcome := game.Win(game.Color(slices.Index(task.Job.Seats[:], tr.winner)), "as told")
			if err = errors.Join(err, take(match.Done{Game: match.Game{Job: task.Job, Result: match.Result{Result: outcome.Result}, Termination: match.Normal}})); err != nil {
				return err
			}
		}
		return nil
	}
	return tr
}

const candidateWins, bestWins = 0, 1

// learn runs a generation, and returns the history and the network that is then in use.
func (tr *trial) learn(winner int) (*History, string) {
	tr.Helper()
	tr.winner = winner
	h, err := Learn(tr.Context(), tr.Options)
	if err != nil {
		tr.Fatal(err)
	}
	return h, tr.Game.ReadNetwork(tr.Table, tr.Out.Path).Content
}

func TestOnlyAWinnerIsKeptAndPlaysOn(t *testing.T) {
	tr := newTrial(t)
	if h, network := tr.learn(bestWins); network != "" || h.Best != 0 || !strings.Contains(h.String(), "No new network has won") {
		t.Fatalf("a loser is kept: %v", h)
	}
	_, second := tr.learn(candidateWins)
	if h, network := tr.learn(bestWins); second == "" || network != second || h.Best != 2 {
		t.Fatalf("the winner is not in use: %v", h)
	}
	h, fourth := tr.learn(candidateWins)
	if fourth == second || h.Best != 4 || h.Generations[3].Games != 400 || h.Generations[3].Elo != 2*h.Generations[1].Elo || tr.warnings != nil {
		t.Errorf("got %v with the warnings %q", h, tr.warnings)
	}
	if tr.orders[1].File != nil || string(tr.orders[3].File) != second || tr.orders[2].Settings.Seed == tr.orders[3].Settings.Seed {
		t.Error("self-play does not use the best network, or repeats its games")
	}
	first, last := tr.plans[0].Engines, tr.plans[3].Engines
	if first[0].Limit.Nodes >= first[1].Limit.Nodes || last[0].Limit != last[1].Limit || !strings.HasSuffix(last[1].Settings(), tr.Out.Path) {
		t.Errorf("the first match is %+v, and the last %+v", first, last)
	}

	// Under other rules learning begins afresh, and loses nothing.
	tr.Game.Start = "r6r/pp4pp/8/8/8/8/PP4PP/R6R w - - 0 1"
	h, network := tr.learn(candidateWins)
	saved, _ := os.ReadFile(strings.TrimSuffix(tr.Out.Path, "nnue") + gamefile.NetworkOf("", []byte(fourth)).Digest[:8] + ".nnue")
	if len(h.Generations) != 1 || network == "" || string(saved) != fourth || len(tr.warnings) != 2 || !strings.Contains(tr.warnings[0], "is set aside") {
		t.Errorf("got %v with the warnings %q", h, tr.warnings)
	}
}

func TestAStoppedRunGoesOnToTheSameNetwork(t *testing.T) {
	_, want := newTrial(t).learn(candidateWins)
	tr := newTrial(t)
	ctx, stop := context.WithCancel(t.Context())
	tr.Options.Log = func(line string) {
		if strings.Contains(line, "training") {
			stop()
		}
	}
	if h, err := Learn(ctx, tr.Options); !errors.Is(err, context.Canceled) || len(h.Generations) != 0 {
		t.Fatalf("got %v, %v", h, err)
	}
	if _, got := tr.learn(candidateWins); got != want || len(tr.orders) != 1 {
		t.Errorf("another network, or %d orders for self-play", len(tr.orders))
	}
}

func TestANetworkOutlastsItsFolderAndADamagedBatch(t *testing.T) {
	tr := newTrial(t)
	_, first := tr.learn(candidateWins)
	if err := os.RemoveAll(Folder(tr.Out.Path)); err != nil {
		t.Fatal(err)
	}
	tr.learn(candidateWins)
	starts, _ := filepath.Glob(filepath.Join(Folder(tr.Out.Path), "*", startFile))
	batches, _ := filepath.Glob(filepath.Join(Folder(tr.Out.Path), "*", "*", "*"+data.Extension))
	if len(starts) != 1 || tr.Game.ReadNetwork(tr.Table, starts[0]).Content != first {
		t.Fatalf("training does not begin with the network that was there: %q", starts)
	}
	if err := os.Truncate(batches[0], 500); err != nil {
		t.Fatal(err)
	}
	if h, _ := tr.learn(bestWins); h.Generations[1].Games != 100 || len(tr.warnings) != 1 || !strings.Contains(tr.warnings[0], "damaged") {
		t.Errorf("got %v with the warnings %q", h, tr.warnings)
	}
}

func TestTheEndOfTheTimeIsNoFailure(t *testing.T) {
	tr := newTrial(t)
	tr.Time, tr.Generations, tr.Games, tr.Nodes = 50*time.Millisecond, 0, 0, 100_000
	if h, network := tr.learn(candidateWins); network != "" || !strings.Contains(h.String(), "No generation") {
		t.Errorf("got %v", h)
	}
}

func TestAGenerationsGamesAreBounded(t *testing.T) {
	tr, asked := newTrial(t), map[int]bool{}
	tr.SelfPlay = func(_ context.Context, _ selfplay.Order, numbers []int, _ func(*data.Batch) error) error {
		for _, n := range numbers {
			asked[n] = true
		}
		return nil
	}
	tr.Games = 0
	rules, _ := tr.Game.Rules(tr.Table)
	c := coach{Options: tr.Options, rules: rules, dir: t.TempDir()}
	if err := c.selfPlay(t.Context(), 1, time.Now().Add(time.Hour)); err != nil || len(asked)*selfplay.BatchSize != MaxGames {
		t.Errorf("%d batches were asked for (%v)", len(asked), err)
	}
}

func TestSchedule(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		time, spent time.Duration
		generations int
		want        []time.Duration
	}{
		{time: 30 * s, want: []time.Duration{30 * s}},
		{time: 600 * s, want: []time.Duration{75 * s, 150 * s, 300 * s, 600 * s}},
		{time: 600 * s, spent: 600 * s, want: []time.Duration{300 * s, 600 * s}},
		{time: 600 * s, generations: 3, want: []time.Duration{200 * s, 400 * s, 600 * s}},
	} {
		learner := coach{Options: Options{Time: c.time, Generations: c.generations}, history: History{Generations: []Generation{{Seconds: c.spent.Seconds()}}}}
		if got := learner.schedule(); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestWhatCountsAsAWin(t *testing.T) {
	for pairs, want := range map[stats.Pairs]bool{
		{}: false, {4: 3}: false, {20, 0, 60, 0, 20}: false, {20, 0, 58, 0, 22}: false, {30, 0, 60, 0, 10}: false,
		{15, 0, 58, 0, 27}: true, {4: 10}: true,
	} {
		if won(pairs) != want {
			t.Errorf("%v: want %t", pairs, want)
		}
	}
}

func TestHistoryVersion1(t *testing.T) {
	h, err := readHistory("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	h.conclude(gamefile.Network{Path: "pig.nnue", Digest: "cc"})
	const want = `Generation  Games  Match                          Elo over the start
1           800    +60 =10 -30 (65.0%)   kept     +106 ###################
2           1900   +45 =10 -45 (50.0%)   dropped  +106
3           4200   +120 =0 -80 (60.0%)   kept     +176 ##############################

The network of generation 3 is pig.nnue. The same command goes on learning.
`
	if got := h.String(); !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		t.Errorf("got\n%s", got)
	}
}
