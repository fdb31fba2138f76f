package nnue

import "testing"

func TestAVX2AgreesWhereAVX512IsUsed(t *testing.T) {
	if !hasAVX512 {
		t.Skip("AVX2 is in use, and has been tested")
	}
	hasAVX512 = false
	defer func() { hasAVX512 = true }()
	checkAdvance(t)
	checkWeigh(t)
}
