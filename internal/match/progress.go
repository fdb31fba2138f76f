package match

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// The least time between two showings of the bar, and of the line that stands for it where there is no terminal.
const (
	barInterval  = 100 * time.Millisecond
	lineInterval = 10 * time.Second
)

// Progress shows how far a match is, with its score and the time left, and tells of each forfeit.
type Progress struct {
	out io.Writer
	// bar is nil unless out is a terminal.
	bar          *progressbar.ProgressBar
	began, shown time.Time
	played       int
}

// NewProgress begins to show a match of so many games.
func NewProgress(out io.Writer, games int) *Progress {
	p := &Progress{out: out, began: time.Now(), shown: time.Now()}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		// The bar's own forecast would count the games of an earlier run as played in no time.
		p.bar = progressbar.NewOptions(games,
			progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(15), progressbar.OptionShowCount(),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionClearOnFinish())
	}
	return p
}

// Watch is for Options.Watch.
func (p *Progress) Watch(g Game, r *Report) {
	p.played++
	if g.Forfeited() {
		p.Clear()
		fmt.Fprintf(p.out, "game %d: %s\n", g.Number, g.Ending())
	}
	switch since := time.Since(p.shown); {
	case p.bar != nil && (since >= barInterval || g.Forfeited()):
		p.bar.Describe(p.status(r))
		_ = p.bar.Set(r.Games) // A match is not stopped for want of its bar.
	case since >= lineInterval:
		fmt.Fprintf(p.out, "%d of %d games: %s\n", r.Games, r.Planned, p.status(r))
	default:
		return
	}
	p.shown = time.Now()
}

// status gives the score of the first engine.
func (p *Progress) status(r *Report) string {
	gamesLeft := max(r.Planned-r.Resumed-p.played, 0)
	left := time.Duration(float64(time.Since(p.began)) * float64(gamesLeft) / float64(p.played)).Round(time.Second)
	if t := r.SPRT; t != nil {
		return fmt.Sprintf("%v, LLR %.2f, at most %v left", r.Engines[0].Record, t.LLR, left)
	}
	return fmt.Sprintf("%v, %v left", r.Engines[0].Record, left)
}

// Clear takes the bar off the screen.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
