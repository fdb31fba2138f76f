package lab

import "testing"

// The interval decides, never the score alone, and alike for both players.
func TestLeans(t *testing.T) {
	for _, c := range []struct {
		score          Estimate
		want, mirrored Lean
	}{
		{Estimate{0.5, 0.451, 0.549}, Fair, Fair},
		{Estimate{0.53, 0.511, 0.549}, Fair, Fair},
		{Estimate{0.52, 0.49, 0.551}, Untold, Untold},
		{Estimate{0.7, 0.499, 0.9}, Untold, Untold},
		{Estimate{0.53, 0.501, 0.56}, LeansWhite, LeansBlack},
		{Estimate{0.7, 0.549, 0.85}, LeansWhite, LeansBlack},
		{Estimate{0.7, 0.551, 0.85}, FavoursWhite, FavoursBlack},
		{unknown, Untold, Untold},
	} {
		mirror := Estimate{1 - c.score.Value, 1 - c.score.High, 1 - c.score.Low}
		if got, mirrored := leanOf(c.score), leanOf(mirror); got != c.want || mirrored != c.mirrored {
			t.Errorf("%v %s and its mirror %s, want %s and %s", c.score, got, mirrored, c.want, c.mirrored)
		}
	}
}
