package record

import (
	"slices"
	"strings"
	"testing"
)

func TestEverySpellingOfAResult(t *testing.T) {
	for want, spellings := range map[string]string{
		"1-0": "1-0 1–0 1:0", "0-1": "0-1 0–1 0:1", "1/2-1/2": "1/2-1/2 ½-½ ½–½ ½:½ 0.5-0.5 1/2 ½", "*": "*",
	} {
		for result := range strings.FieldsSeq(spellings) {
			for _, text := range []string{"1. e4 " + result, `[Result "` + result + `"] 1. e4`} {
				if got := outline(t, strings.NewReader(text)); !slices.Equal(got, []string{"e2e4 " + want}) {
					t.Errorf("%s: got %q, want the result %s", text, got, want)
				}
			}
		}
	}
}
