package stats

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

// players are two simulated engines. Each opening favours one colour by bias, which ties a pair's games together.
type players struct {
	edge, bias, drawn Elo
}

// chances returns the chances of a loss and of a win for a player who is so much stronger.
func (p players) chances(edge Elo) (loss, win float64) {
	return (-edge - p.drawn).Score(), (edge - p.drawn).Score()
}

func (p players) elo() Elo {
	lossA, winA := p.chances(p.edge + p.bias)
	lossB, winB := p.chances(p.edge - p.bias)
	return EloOf(0.5 + (winA-lossA+winB-lossB)/4)
}

// withElo returns the players whose true difference is elo.
func (p players) withElo(elo Elo) players {
	p.edge = Elo(bisect(-2000, 2000, func(edge float64) bool {
		return players{Elo(edge), p.bias, p.drawn}.elo() < elo
	}))
	return p
}

func (p players) pair(random *rand.Rand) (halves int) {
	for _, edge := range []Elo{p.edge + p.bias, p.edge - p.bias} {
		loss, win := p.chances(edge)
		if x := random.Float64(); x < win {
			halves += 2
		} else if x < 1-loss {
			halves++
		}
	}
	return halves
}

var styles = map[string]players{
	"no draws":          {},
	"drawish":           {drawn: 250},
	"lopsided openings": {bias: 350, drawn: 100},
}

func TestIntervalsCover(t *testing.T) {
	const matches = 1000
	for name, style := range styles {
		for _, c := range []struct {
			elo   Elo
			pairs int
		}{{0, 10}, {30, 50}, {200, 100}, {-10, 500}} {
			random, match, covered := rand.New(rand.NewPCG(1, 2)), style.withElo(c.elo), 0
			for range matches {
				var pairs Pairs
				for range c.pairs {
					pairs[match.pair(random)]++
				}
				if e := pairs.Estimate(); e.Low <= c.elo && c.elo <= e.High {
					covered++
				}
			}
			share := float64(covered) / matches
			t.Logf("%s, %v Elo, %d pairs: %.1f%% cover", name, c.elo, c.pairs, 100*share)
			// Short matches may err on the safe side.
			if share < 0.93 || share > 0.97 && c.pairs >= 100 {
				t.Errorf("%s, %v Elo, %d pairs: %.1f%% of intervals cover, want 95%%", name, c.elo, c.pairs, 100*share)
			}
		}
	}
}

func TestSPRTErrorRates(t *testing.T) {
	const matches = 1500
	test := SPRT{Elo0: 0, Elo1: 25, Alpha: 0.05, Beta: 0.1}
	for name, style := range styles {
		for _, c := range []struct {
			truth Elo
			wrong Verdict
			rate  float64
		}{{test.Elo0, H1, test.Alpha}, {test.Elo1, H0, test.Beta}} {
			random, match, errors := rand.New(rand.NewPCG(3, 4)), style.withElo(c.truth), 0
			for range matches {
				var pairs Pairs
				verdict := Undecided
				for ; verdict == Undecided; verdict = test.Judge(pairs).Verdict {
					pairs[match.pair(random)]++
				}
				if verdict == c.wrong {
					errors++
				}
			}
			rate := float64(errors) / matches
			t.Logf("%s: %s wrongly accepted in %.1f%%, set to %.0f%%", name, c.wrong, 100*rate, 100*c.rate)
			// Overshooting a bound makes the true rate a little lower than the one set.
			if noise := 3 * math.Sqrt(c.rate*(1-c.rate)/matches); rate > c.rate+noise || rate < 0.85*c.rate-noise {
				t.Errorf("%s: %s wrongly accepted in %.3f of tests, want %.3f", name, c.wrong, rate, c.rate)
			}
		}
	}
}

func TestLongMatchAgreesWithTheNormalInterval(t *testing.T) {
	pairs := Pairs{100, 800, 2000, 1000, 100}
	// The mean is 0.5125 and the variance 0.04046875, so 1.96 standard errors are 0.006234.
	e := pairs.Estimate()
	for name, c := range map[string][2]Elo{
		"elo": {e.Elo, EloOf(0.5125)}, "low": {e.Low, EloOf(0.506266)}, "high": {e.High, EloOf(0.518734)},
	} {
		if math.Abs(float64(c[0]-c[1])) > 0.02 {
			t.Errorf("%s is %.3f, want %.3f", name, c[0], c[1])
		}
	}
}

func TestExtremes(t *testing.T) {
	// Ten pairs that are all won have the chance score^10, so the bound is where 20 ln(1/score) is t² = 2.262².
	for pairs, want := range map[Pairs]string{
		{}:               `{"elo":0,"low":null,"high":null}`,
		{0, 0, 0, 0, 10}: `{"elo":null,"low":214.1,"high":null}`,
		{0, 0, 10, 0, 0}: `{"elo":0,"low":-79.81,"high":79.81}`,
	} {
		e := pairs.Estimate()
		got, err := json.Marshal(struct {
			Elo  Elo `json:"elo"`
			Low  Elo `json:"low"`
			High Elo `json:"high"`
		}{e.Elo, e.Low, e.High})
		if string(got) != want || err != nil {
			t.Errorf("%v: %s, %v; want %s", pairs, got, err, want)
		}
	}
}
