package match

import (
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/arena/match/player"
	"careen/internal/arena/match/stats"
)

// reportOn counts games whose results are letters: w for a win of White's, b for Black's and d for a draw.
func reportOn(t *testing.T, results string) *Report {
	plan := newPlan(t, "chess", len(results), "name=A", "name=B")
	r := newReport(plan)
	for i, letter := range results {
		result := map[rune]game.Result{'w': game.WhiteWins, 'b': game.BlackWins, 'd': game.Drawn}[letter]
		r.Add(Game{Job: Job{Number: i + 1, Seats: plan.seats(i + 1)}, Result: Result{result}, Reason: string(letter), Termination: Normal})
	}
	return r
}

func TestReportCountsPairsAndColours(t *testing.T) {
	r := reportOn(t, "wb"+"wd"+"ww"+"dd"+"wb")
	p := r.Pairings[0]
	if p.Pairs != (stats.Pairs{0, 0, 2, 1, 2}) || r.Engines[1].Pairs != (stats.Pairs{2, 1, 2, 0, 0}) ||
		p.AsWhite != (Record{4, 1, 0}) || p.AsBlack != (Record{2, 2, 1}) || r.White != (Record{5, 3, 2}) ||
		r.Endings["d"] != (Record{Draws: 3}) || p.Elo != stats.EloOf(0.75) || !r.Finished || r.Warning != "" {
		t.Errorf("the report is\n%v", r)
	}
}

func TestALopsidedGameIsPointedOut(t *testing.T) {
	if text := reportOn(t, "bbbbbbbbbw").String(); !strings.Contains(text, "Black won 9 of 10 games, so the Elo means little") {
		t.Error(text)
	}
}

func TestAdjudication(t *testing.T) {
	const unscored, mating = 1, 2
	for _, c := range []struct {
		name   string
		rules  Adjudication
		scores []int // from White's first turn on; the game must end with the last
		want   string
	}{
		{"off", Adjudication{}, []int{900, -900, 900, -900, 0, 0}, "*"},
		{"both agree", Adjudication{ResignScore: 500, ResignTurns: 1}, []int{0, 600, -500}, "0-1 adjudicated by score"},
		{"both hope", Adjudication{ResignScore: 500, ResignTurns: 1}, []int{900, 900, 900}, "*"},
		{"a doubt", Adjudication{ResignScore: 500, ResignTurns: 2}, []int{500, -500, 499, -500, mating, -500, 500}, "1-0 adjudicated by score"},
		{"level", Adjudication{DrawScore: 10, DrawTurns: 1, DrawAfter: 2}, []int{0, 0, 10, -10}, "1/2-1/2 adjudicated by score"},
		{"silence is no draw", Adjudication{DrawTurns: 1}, []int{unscored, unscored, mating, 0}, "*"},
		{"long", Adjudication{MaxTurns: 2}, []int{900, -900, 900, -900}, "1/2-1/2 adjudicated by length"},
	} {
		a := Adjudicator{Adjudication: c.rules}
		for i, score := range c.scores {
			thought, special := map[int]player.Thought{unscored: {}, mating: {Depth: 5, Mate: 3}}[score]
			if !special {
				thought = player.Thought{Depth: 5, Score: score}
			}
			want := "*"
			if i == len(c.scores)-1 {
				want = c.want
			}
			if got := a.Judge(game.Color(i%2), thought); got.String() != want {
				t.Errorf("%s: %v after %d turns, want %s", c.name, got, i+1, want)
			}
		}
	}
}

func TestProgressGivesScoreTimeLeftAndForfeits(t *testing.T) {
	var out strings.Builder
	r, p := reportOn(t, "wd"), NewProgress(&out, 10)
	r.Planned, r.Resumed = 10, 1
	p.began, p.shown = time.Now().Add(-time.Hour), time.Time{}
	p.Watch(Game{Job: Job{Number: 2}, Result: Result{game.BlackWins}, Reason: player.Hung, Detail: "B", Termination: Abandoned}, r)
	// One game took this run an hour, and eight are left.
	if want := "game 2: Black wins: engine hung (B)\n2 of 10 games: +1 =1 -0 (75.0%), 8h0m"; !strings.HasPrefix(out.String(), want) {
		t.Errorf("got %q, want %q", &out, want)
	}
}
