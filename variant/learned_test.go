package variant_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"careen/eval"
	"careen/internal/testing/need"
	"careen/variant"
)

func TestANetworkOfVersion2(t *testing.T) {
	file, err := os.ReadFile("../internal/eval/nnue/testdata/version2.nnue")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range variant.Table() {
		if _, err := v.Load(file); err == nil || !strings.Contains(err.Error(), "has learned another game") {
			t.Errorf("%s: got %v", v.Name, err)
		}
	}
	// It corrects the handcrafted evaluation of Three-check.
	v := need.Must(variant.Table().Find("threecheck"))
	features, written := *v.Features, need.Must(v.Evaluation(eval.Written))
	features.Corrects = "threecheck.json"
	learned := need.Must(eval.Learned(written, &features, file))
	p := need.Must(need.Must(v.Rules("")).Position("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 1 checks=2:1"))
	if got := learned.Node(p).Eval() - written.Node(p).Eval(); got != 116 || !bytes.Equal(learned.Network(), file) {
		t.Errorf("the correction is %d, or the file is written differently", got)
	}
}
