package record

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// lineWidth is the longest line of turns that the PGN standard allows.
const lineWidth = 79

var (
	tagEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	notInName  = regexp.MustCompile(`\W`)
	controls   = regexp.MustCompile(`[[:cntrl:]]`)
	// A comment has no escape for the brace that would end it.
	commentEscaper = strings.NewReplacer("}", ")")
)

// String returns the game as PGN, with a blank line after it.
func (g Game) String() string {
	var out lineFiller
	for _, tag := range g.Tags {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", cmp.Or(notInName.ReplaceAllString(tag.Name, "_"), "_"), tagEscaper.Replace(controls.ReplaceAllString(tag.Value, " ")))
	}
	out.WriteString("\n")
	out.notes("", g.Notes)
	interrupted := true
	for _, turn := range g.Turns {
		text := turn.Text
		if turn.Number != "" && (interrupted || !strings.HasSuffix(turn.Number, "...")) {
			text = turn.Number + " " + text
		}
		out.notes(text, turn.Notes)
		interrupted = turn.Comment+turn.Variations != ""
	}
	out.word(g.Result.String())
	return out.String() + "\n\n"
}

// lineFiller wraps words into lines.
type lineFiller struct {
	strings.Builder
	column int
}

func (f *lineFiller) word(text string) {
	// Some readers take a line that begins with "[" or "%" for a tag or an escape, even in a comment.
	mayBegin := !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "%")
	switch {
	case f.column == 0:
	case f.column+1+len(text) > lineWidth && mayBegin:
		f.WriteString("\n")
		f.column = 0
	default:
		text = " " + text
	}
	f.WriteString(text)
	f.column += len(text)
}

// notes writes a turn, if there is one, and what is said of it.
func (f *lineFiller) notes(turn string, n Notes) {
	marks := wordsOf(n.Marks)
	if len(marks) > 0 && strings.Trim(marks[0], "!?") == "" && !strings.HasSuffix(turn, ",") {
		turn, marks = turn+marks[0], marks[1:]
	}
	if turn != "" {
		f.word(turn)
	}
	if n.Comment != "" {
		n.Comment = "{" + commentEscaper.Replace(n.Comment) + "}"
	}
	for _, word := range slices.Concat(marks, wordsOf(n.Comment), wordsOf(n.Variations)) {
		f.word(word)
	}
}
