package lab

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"careen/internal/arena/match"
	"careen/internal/testing/need"
)

// simulate returns White's record in games with that expected score and share of draws.
func simulate(random *rand.Rand, games int, score, draws float64) (r match.Record) {
	for range games {
		switch x := random.Float64(); {
		case x < draws:
			r.Draws++
		case x < draws/2+score:
			r.Wins++
		default:
			r.Losses++
		}
	}
	return r
}

func TestIntervalsHoldTheTruth(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 1))
	scores := func(games int, score, draws float64) func() Estimate {
		return func() Estimate { return scoreOf(simulate(random, games, score, draws)) }
	}
	rates := func(games int, draw func() float64) func() Estimate {
		return func() Estimate {
			return rateOf(column(make([]sample, games), func(sample) float64 { return draw() }))
		}
	}
	for _, c := range []struct {
		name     string
		truth    float64
		estimate func() Estimate
	}{
		{"an even score", 0.5, scores(200, 0.5, 0.1)},
		{"many draws", 0.53, scores(60, 0.53, 0.8)},
		{"a few games", 0.6, scores(10, 0.6, 0)},
		{"a lopsided score", 0.92, scores(30, 0.92, 0)},
		{"a share", 0.15, func() Estimate { return shareOf(simulate(random, 60, 0.5, 0.15).Draws, 60) }},
		{"a length", 100, rates(60, func() float64 { return 40 + 30*(random.ExpFloat64()+random.ExpFloat64()) })},
		{"a rare event", 0.03, rates(40, func() float64 { return float64(simulate(random, 1, 0.5, 0.03).Draws) })},
	} {
		const runs = 600
		held := 0
		for range runs {
			if e := c.estimate(); e.Low <= c.truth && c.truth <= e.High {
				held++
			}
		}
		if t.Logf("%s: %.1f%%", c.name, 100*float64(held)/runs); held < runs*92/100 {
			t.Errorf("%s: only %d of %d intervals hold the truth", c.name, held, runs)
		} else if held > runs*98/100 && c.name != "a rare event" { // Poisson's interval errs on the safe side.
			t.Errorf("%s: %d of %d intervals hold the truth, so they are too wide", c.name, held, runs)
		}
	}
}

func TestKnownIntervals(t *testing.T) {
	for name, c := range map[string][2]Estimate{
		"Wilson":     {shareOf(5, 10), {0.5, 0.2366, 0.7634}},
		"a clean 30": {scoreOf(match.Record{Losses: 30}), {0, 0, 0.1135}},
		"Student":    {meanOf([]float64{1, 2, 3, 4, 5}), {3, 1.0368, 4.9632}},
		"seen twice": {rateOf(append(make([]float64, 98), 1, 1)), {0.02, 0, 0.0722}},
		"never seen": {rateOf(make([]float64, 100)), {0, 0, 0.0369}},
	} {
		if got, want := c[0], c[1]; !(math.Abs(got.Value-want.Value)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) < 2e-4) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	if text := string(need.Must(json.Marshal(meanOf([]float64{7})))); text != `{"high":null,"low":null,"value":7}` {
		t.Errorf("one game gives %s", text)
	}
}

func figuresOf(name string, r match.Record) Figures {
	return Figures{Setting: Setting{Name: name}, White: r, Score: scoreOf(r), Lean: leanOf(scoreOf(r)), Strengths: []Strength{fixed(r)}, Draws: shareOf(r.Draws, r.Games())}
}

func TestVerdicts(t *testing.T) {
	for want, records := range map[string][][3]int{
		"some setting has none yet": {{1, 0, 1}, {}},
		"In a, White scores 0% in 30 games (95% interval 0% to 11%). That is not fair: it favours Black.": {{0, 0, 30}},
		"is still open; at this score, about 390 games could settle that.":                                {{50, 0, 50}},
		"It leans to White; whether it is still fair":                                                     {{560, 0, 440}},
		"That shows it to be fair, within 45% to 55%. Mind that 90% of its games are drawn.":              {{10, 180, 10}},
		"The fairest is b, and the games are enough to tell: White scores 50% in 1000 games":              {{700, 0, 300}, {500, 0, 500}},
		"The fairest so far is b, but the games are too few to tell it from a or d:":                      {{60, 0, 40}, {50, 0, 50}, {99, 0, 1}, {41, 0, 59}},
		"The fairest so far is a, but the games are too few to tell it from b:":                           {{600, 0, 400}, {390, 0, 610}},
	} {
		var settings []Figures
		for i, r := range records {
			settings = append(settings, figuresOf("abcd"[i:i+1], match.Record{Wins: r[0], Draws: r[1], Losses: r[2]}))
		}
		if got := compare(settings); !strings.Contains(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestEqualSettingsAreNotToldApart(t *testing.T) {
	random, told := rand.New(rand.NewPCG(9, 2)), 0
	const runs = 200
	for range runs {
		var settings []Figures
		for _, name := range strings.Fields("a b c") {
			settings = append(settings, figuresOf(name, simulate(random, 100, 0.7, 0.1)))
		}
		if strings.Contains(compare(settings), "enough to tell") {
			told++
		}
	}
	if told > runs/20 {
		t.Errorf("one was called the fairest in %d of %d studies", told, runs)
	}
}
