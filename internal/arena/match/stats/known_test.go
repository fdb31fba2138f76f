package stats

import (
	"math"
	"testing"
)

// With no draws and no split pairs, the pairs are tosses of a coin, whose likelihoods can be worked out by hand.
var coin = Pairs{40, 0, 0, 0, 60}

func TestSPRTHasWaldsBoundsAndTheCoinsRatio(t *testing.T) {
	got := SPRT{Elo0: 0, Elo1: EloOf(0.6), Alpha: 0.05, Beta: 0.2}.Judge(coin)
	for name, c := range map[string][2]float64{
		"the ratio, 60 ln 1.2 + 40 ln 0.8": {got.LLR, 2.0136},
		"the lower bound, ln(0.2/0.95)":    {got.Lower, -1.5581},
		"the upper bound, ln(0.8/0.05)":    {got.Upper, 2.7726},
	} {
		if !(math.Abs(c[0]-c[1]) < 1e-4) {
			t.Errorf("%s is %.4f, want %.4f", name, c[0], c[1])
		}
	}
}

func TestLikelihoodOfSuperiority(t *testing.T) {
	// The coin's lead is √(2·2.0136) = 2.007 standard deviations.
	for pairs, want := range map[Pairs]float64{coin: 0.9776, {60, 0, 0, 0, 40}: 0.0224, {3, 9, 20, 9, 3}: 0.5, {}: 0.5} {
		if got := pairs.Estimate().Superiority; !(math.Abs(got-want) < 1e-4) {
			t.Errorf("%v: got %.4f, want %.4f", pairs, got, want)
		}
	}
}
