package variant

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryParameterReachesItsPage(t *testing.T) {
	for _, v := range Table() {
		for pair := range slices.Chunk(figuresOf(v.Page), 2) {
			if n := strings.Count(v.Page, pair[0]); n != 1 {
				t.Errorf("the page of %s has %q %d times", v.Name, pair[0], n)
			}
		}
		for _, p := range v.Params {
			var pages []string
			for _, value := range []float64{p.Min, p.Max} {
				rules, err := v.Rules(p.Name + "=" + p.Format(value))
				if err != nil {
					t.Fatal(err)
				}
				pages = append(pages, v.Restate(rules))
			}
			if pages[0] == pages[1] || regexp.MustCompile(`\$\w`).MatchString(pages[0]) {
				t.Errorf("the page of %s does not follow %s", v.Name, p.Name)
			}
		}
	}
}
