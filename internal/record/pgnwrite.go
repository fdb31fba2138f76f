package record

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"careen/internal/words"
)

// lineWidth is the longest line of turns that the PGN standard allows.
const lineWidth = 79

var (
	tagEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	notInName  = regexp.MustCompile(`\W`)
	// A comment has no escape for its braces.
	commentEscaper = strings.NewReplacer("{", "(", "}", ")")
)

// String returns the game as PGN, with a blank line after it.
func (g Game) String() string {
	var out lineFiller
	for _, tag := range g.Tags {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", cmp.Or(notInName.ReplaceAllString(tag.Name, "_"), "_"), tagEscaper.Replace(words.Printable(tag.Value)))
	}
	out.WriteString("\n")
	out.comment(g.Comment)
	interrupted := true
	for _, turn := range g.Turns {
		if turn.Number != "" && (interrupted || !strings.HasSuffix(turn.Number, "...")) {
			out.word(turn.Number + " " + turn.Text)
		} else {
			out.word(turn.Text)
		}
		out.comment(turn.Comment)
		interrupted = turn.Comment != ""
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

func (f *lineFiller) comment(text string) {
	if text == "" {
		return
	}
	for word := range strings.FieldsSeq("{" + commentEscaper.Replace(words.Printable(text)) + "}") {
		f.word(word)
	}
}
