package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"careen/internal/arena/lab"
)

var markdownEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "*", `\*`, "`", "\\`")

// Markdown returns a study's main figures as a table, which also reads well in a terminal, and its verdict.
func Markdown(s *lab.Study) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 1, ' ', 0)
	row := func(cells ...string) { fmt.Fprintf(w, "| %s\t|\n", strings.Join(cells, "\t| ")) }
	measures := measured(s.Settings)
	headings := []string{"setting", "games", score.heading, "verdict"}
	for _, m := range measures {
		headings = append(headings, m.heading)
	}
	row(headings...)
	row(slices.Repeat([]string{"---"}, len(headings))...)
	for _, f := range s.Settings {
		cells := []string{markdownEscapes.Replace(f.Name), strconv.Itoa(f.White.Games()), percent.cell(f.Score), string(f.Lean)}
		for _, m := range measures {
			cells = append(cells, m.scale.cell(m.of(f)))
		}
		row(cells...)
	}
	_ = w.Flush() // A strings.Builder does not fail.
	for _, paragraph := range append(warnings(s), markdownEscapes.Replace(s.Verdict)) {
		fmt.Fprintf(&text, "\n%s\n", paragraph)
	}
	return text.String()
}
