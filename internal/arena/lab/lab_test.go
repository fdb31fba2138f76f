package lab

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/arena/match/journal"
	"careen/internal/arena/match/player"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
)

func quick() Conditions {
	return Conditions{
		Engine: player.Spec{
			Command: []string{player.Self}, Protocol: player.Builtin, Limit: player.Limit{Nodes: 40},
			Options: []player.Option{{Name: "Hash", Value: "1"}}, Digest: "any",
		},
		Seed: 1, Openings: match.Openings{Turns: 2}, Timeout: player.Duration(time.Minute), Adjudication: match.Adjudication{MaxTurns: 20},
	}
}

var errStopped = errors.New("stopped")

// run compares two settings. It is interrupted once it has played budget games, and returns how many it played.
func run(t *testing.T, c Conditions, size Size, out string, concurrency, budget int) (_ *Study, played int, _ error) {
	play := func(ctx context.Context, tasks iter.Seq2[match.Task, error], take func(match.Done) error) error {
		return match.Pool{Table: table, Concurrency: concurrency}.Play(ctx, tasks, func(done match.Done) error {
			if played == budget {
				return errStopped
			}
			played++
			return take(done)
		})
	}
	l, err := Open(t.Context(), table, named("greasedpig"), c, Options{Play: play, Out: out, Log: io.Discard, Warn: func(string) {}})
	if err != nil {
		return nil, 0, err
	}
	study, err := l.Compare(t.Context(), need.Must(Vary(Sources{Table: table}, l.game, []string{"one=21,41"})), size)
	return study, played, errors.Join(err, l.Close())
}

func TestFiguresDependOnlyOnTheConditions(t *testing.T) {
	size, out := Size{Games: 6, Deeper: 2, Strengths: 2}, t.TempDir()
	whole, _, err := run(t, quick(), size, "", 1, -1)
	if err != nil || whole.Settings[1].White.Games() != 6 || whole.Settings[1].DeeperGames != 2 {
		t.Fatalf("%+v, %v", whole, err)
	}
	if one, two := whole.Settings[0].Choices, whole.Settings[1].Choices; two.Low < 4*one.High {
		t.Errorf("one move has %v choices, and two have %v", one, two)
	}
	if part, _, err := run(t, quick(), Size{Games: 4, Strengths: 2}, out, 2, 5); !errors.Is(err, errStopped) || part.Finished {
		t.Fatalf("the interrupted run gives %+v, %v", part, err)
	}
	resumed, played, err := run(t, quick(), size, out, 2, -1)
	if got, want := string(need.Must(json.Marshal(resumed))), string(need.Must(json.Marshal(whole))); got != want || played != 28-5 || err != nil {
		t.Errorf("after %d more games and %v:\n got %s\nwant %s", played, err, got, want)
	}
	other := quick()
	other.Seed++
	if _, _, err := run(t, other, size, out, 1, -1); err == nil || !strings.Contains(err.Error(), `seed was "1" and is now "2"`) {
		t.Errorf("another seed gives %v", err)
	}
}

func TestRepeatsCountOnce(t *testing.T) {
	c := quick()
	c.Openings.Turns = 0
	study, _, err := run(t, c, Size{Games: 3, Deeper: 4, Strengths: 1}, "", 1, -1)
	if f := study.Settings[0]; err != nil || f.White.Games() != 1 || f.Repeats != 2 || f.DeeperGames != 2 || f.Lean != Untold {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestFreshGamesAreFresh(t *testing.T) {
	for turns, want := range map[int]int{0: 0, 4: 3} {
		c := quick()
		c.Openings.Turns = turns
		l := need.Must(Open(t.Context(), table, named("chess"), c, Options{Play: match.Pool{Table: table}.Play, Log: io.Discard}))
		chess := Setting{"chess", l.game}
		need.Must(l.verdicts(t.Context(), order{chess, level, 0, 3}))
		if got := need.Must(l.verdicts(t.Context(), order{chess, fresh, 0, 3}))[0].White.Games(); got != want {
			t.Errorf("with %d opening turns, %d games count as fresh", turns, got)
		}
	}
}

func TestTheStoredFormatsStillRead(t *testing.T) {
	for version := 1; version <= journalVersion; version++ {
		out := t.TempDir()
		if err := os.WriteFile(filepath.Join(out, journal.FileName), need.Must(os.ReadFile(fmt.Sprintf("testdata/journal-v%d.jsonl", version))), 0o666); err != nil {
			t.Fatal(err)
		}
		c := quick()
		c.Engine.Name = "Careen"
		study, _, err := run(t, c, Size{Games: 1, Deeper: 2, Strengths: 2}, out, 1, 0)
		if !errors.Is(err, errStopped) {
			t.Fatal(err)
		}
		f := study.Settings[1]
		if f.White.Losses != 1 || f.Turns.Value != 3 || f.Forfeits != 1 || f.Deeper.Value != 0.75 || f.Actions[0].Count.Value != 3 ||
			f.Strengths[0].White.Wins != game.Truth(version >= 3) {
			t.Errorf("version %d: %+v", version, f)
		}
	}
}

// rigged is a lab whose games are not played. Each has the result that decide gives its job, and is unlike any other.
func rigged(t *testing.T, f gamefile.File, concurrency int, decide func(match.Task) game.Result) *Lab {
	c := quick()
	c.Openings.Turns = 0
	play := func(ctx context.Context, tasks iter.Seq2[match.Task, error], take func(match.Done) error) error {
		for task, err := range tasks {
			g := match.Game{Job: task.Job, Result: match.Result{Result: decide(task)}, Termination: match.Adjudicated}
			if err != nil {
				return err
			}
			random := rand.New(rand.NewPCG(uint64(task.Job.Number), 0))
			for p := need.Must(need.Must(f.Rules(table)).Position(g.FEN)); len(g.Turns) < 6 && !game.Judge(p).Over(); {
				legal := game.Legal(p)
				a := legal[random.IntN(len(legal))]
				g.Turns = append(g.Turns, match.Turn{Text: p.Describe(a).Text})
				p.Do(a)
			}
			if err := cmp.Or(context.Cause(ctx), take(match.Done{Label: task.Label, Game: g})); err != nil {
				return err
			}
		}
		return nil
	}
	return need.Must(Open(t.Context(), table, f, c, Options{Play: play, Concurrency: concurrency, Log: io.Discard}))
}

// byLot returns a result that depends only on the task, and is White's with some chance.
func byLot(task match.Task, chance float64) game.Result {
	if rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, task.Job.Number, task.Plan.Engines[0].Limit)))).Float64() < chance {
		return game.WhiteWins
	}
	return game.BlackWins
}

func TestItPlaysUntilItKnows(t *testing.T) {
	// The game is even in weak play, and White's in strong.
	shifting := func(task match.Task) game.Result {
		return byLot(task, map[uint64]float64{4: 0.5, 40: 0.8}[task.Plan.Engines[0].Limit.Nodes])
	}
	var studies []string
	for _, concurrency := range []int{1, 64} {
		l := rigged(t, named("chess"), concurrency, shifting)
		study := need.Must(l.Compare(t.Context(), []Setting{{"chess", l.game}}, Size{Strengths: 2}))
		f := study.Settings[0]
		if weak := f.Strengths[0]; f.Lean != Shifts || !study.Decided || weak.Lean != Fair || weak.White.Games() < 150 || f.White.Games() > 150 ||
			!strings.Contains(study.Verdict, "moves with the players' strength, and in the strongest play it is not fair: it favours White") {
			t.Errorf("%s\n%+v", study.Verdict, f.Strengths)
		}
		studies = append(studies, string(need.Must(json.Marshal(study))))
	}
	if studies[0] != studies[1] {
		t.Error("the study depends on how many games are played at once")
	}
}

func TestAnUndecidedRunSaysWhatItNeeds(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	l := rigged(t, named("chess"), 1, func(task match.Task) game.Result {
		if task.Job.Number > 100 {
			stop()
		}
		return byLot(task, 0.5)
	})
	study, err := l.Compare(ctx, []Setting{{"chess", l.game}}, Size{Strengths: 2})
	if err == nil || study.Decided || study.Settings[0].Lean != Untold || study.Needs < 200 || !strings.Contains(study.Verdict, " more games, or ") {
		t.Errorf("%v: %d more: %s", err, study.Needs, study.Verdict)
	}
}

func TestALongRunHandsOverDrafts(t *testing.T) {
	l, drafts := rigged(t, named("chess"), 1, func(match.Task) game.Result { return game.Drawn }), []*Study{}
	l.draftDue, l.options.Draft = time.Time{}, func(_ *Lab, s *Study) { drafts = append(drafts, s) }
	need.Must(l.Compare(t.Context(), []Setting{{"chess", l.game}}, Size{Games: 5, Strengths: 1}))
	if len(drafts) != 1 || drafts[0].Finished || drafts[0].Settings[0].White.Draws != 1 {
		t.Errorf("the drafts are %+v", drafts)
	}
}

func TestGamesThatOnlyRepeatEndTheRun(t *testing.T) {
	c := quick()
	c.Openings.Turns, c.Adjudication.MaxTurns = 0, 1
	study, played, err := run(t, c, Size{Strengths: 1}, "", 1, 1000)
	if err != nil || study.Decided || study.Needs != 0 || played > 150 {
		t.Errorf("%v after %d games: %s", err, played, study.Verdict)
	}
}

func TestMeasure(t *testing.T) {
	g := match.Game{Termination: match.Normal}
	for text := range strings.FieldsSeq("sell:a1,sell:h1 pass e2e4 e7e5") {
		g.Turns = append(g.Turns, match.Turn{Text: text})
	}
	s := need.Must(measure(need.Must(named("cvindex").Rules(table)), g))
	if s.turns != 4 || s.uses["sell"] != 2 || s.uses["pass"] != 2 || s.uses["move"] != 2 || s.money["sell"] != -90 {
		t.Errorf("%+v", s)
	}
	// The second turn has two moves, whose choices multiply.
	g.Turns = []match.Turn{{Text: "g1f3"}, {Text: "b8a6,a6b8"}}
	p := need.Must(need.Must(named("marseillais").Rules(table)).Position("r1bqkbnr/pppppppp/n7/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 0 1"))
	want := math.Sqrt(20 * 20 * float64(len(game.Legal(p))))
	if got := math.Exp(need.Must(measure(need.Must(named("marseillais").Rules(table)), g)).logChoices); math.Abs(got-want) > 1e-9 {
		t.Errorf("the choices are %v, want %v", got, want)
	}
}

func TestLeadChanges(t *testing.T) {
	for _, c := range []struct {
		name string
		// scores are White's, whoever moves.
		scores []int
		want   int
	}{
		{"taking the lead is no change", []int{0, 0, 150, 200, 900}, 0},
		{"nor is losing it for a while", []int{150, 150, -90, -90, 150, 150}, 0},
		{"nor one player's opinion", []int{150, 150, -150, 150, -150, 150}, 0},
		{"there and back", []int{100, 100, 0, -100, -100, 300, 300}, 2},
	} {
		l := newLead()
		for i, score := range c.scores {
			l.note(game.Color(i%2), player.Thought{Score: score * (1 - 2*(i%2))})
		}
		if l.changes != c.want {
			t.Errorf("%s: %d changes", c.name, l.changes)
		}
	}
}
