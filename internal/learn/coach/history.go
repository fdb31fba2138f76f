package coach

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"text/tabwriter"
	"time"

	"careen/internal/arena/match"
	"careen/internal/arena/match/stats"
	"careen/internal/format/gamefile"
	"careen/internal/format/plaintext"
	"careen/internal/sys/files"
)

const (
	historyFormat  = "careen learning"
	historyVersion = 1
)

// Generation is one that has had its match.
type Generation struct {
	Number int `json:"number"`
	// Games and Positions are those that it was trained on, and Seconds the time that it took.
	Games     int     `json:"games"`
	Positions int     `json:"positions"`
	Seconds   float64 `json:"seconds"`
	// Network is the SHA-256 of its network, and Against that of its opponent's, or empty for the built-in evaluation.
	Network string `json:"sha256"`
	Against string `json:"against"`
	// Record is its match, and Kept says that it won.
	match.Record
	Kept bool `json:"kept"`
	// Elo is its lead over the evaluation with which learning began: that of its match, plus its opponent's. As only
	// winners are kept, that flatters it.
	Elo float64 `json:"elo"`
}

// gain returns the Elo of the match. One more draw keeps it finite.
func (g Generation) gain() float64 {
	g.Draws++
	return math.Round(float64(stats.EloOf(g.Score())))
}

func (g Generation) verdict() string {
	if g.Kept {
		return "kept"
	}
	return "dropped"
}

func (g Generation) String() string {
	return fmt.Sprintf("generation %d: %v, %+.0f Elo: %s", g.Number, g.Record, g.gain(), g.verdict())
}

// History is all that has been learnt under one set of rules.
type History struct {
	Format      string       `json:"format"`
	Version     int          `json:"version"`
	Generations []Generation `json:"generations"`
	// Best is the number of the generation that is in use at the end of a run, or 0, and File the path of the network.
	Best int    `json:"best,omitzero"`
	File string `json:"file,omitempty"`
}

func readHistory(path string) (h History, err error) {
	const megabytes = 16
	content, err := files.Read(path, megabytes)
	if errors.Is(err, fs.ErrNotExist) {
		return History{Format: historyFormat, Version: historyVersion, Generations: []Generation{}}, nil
	} else if err != nil {
		return h, err
	}
	if err := plaintext.UnmarshalJSON(content, &h); err != nil || h.Format != historyFormat {
		return h, fmt.Errorf("%s is not a history of `careen learn`, or is damaged; delete it to go on from the games and the network", path)
	}
	if h.Version != historyVersion {
		return h, fmt.Errorf("%s: its format has version %d, and this program reads version %d", path, h.Version, historyVersion)
	}
	return h, nil
}

// add appends a generation, and stores the history.
func (h *History) add(g Generation, path string) error {
	g.Elo = g.gain()
	if opponent := h.made(g.Against); opponent != nil {
		g.Elo += opponent.Elo
	}
	h.Generations = append(h.Generations, g)
	content, err := json.MarshalIndent(h, "", "\t")
	if err != nil {
		return err
	}
	return files.Replace(path, append(content, '\n'))
}

// made returns the generation that made a network, or nil.
func (h *History) made(digest string) *Generation {
	for i, g := range h.Generations {
		if g.Network == digest {
			return &h.Generations[i]
		}
	}
	return nil
}

func (h *History) spent() (sum time.Duration) {
	for _, g := range h.Generations {
		sum += time.Duration(g.Seconds * float64(time.Second))
	}
	return sum
}

func (h *History) conclude(best gamefile.Network) {
	h.File = best.Path
	if g := h.made(best.Digest); g != nil {
		h.Best = g.Number
	}
}

// String is the curve of strength, with a bar for each generation that was kept.
func (h *History) String() string {
	if len(h.Generations) == 0 {
		return "No generation has had its match yet. The games so far are kept, and the same command goes on from them.\n"
	}
	const longest = 30
	most := 1.0
	for _, g := range h.Generations {
		most = max(most, g.Elo)
	}
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "Generation\tGames\tMatch\t\tElo over the start")
	for _, g := range h.Generations {
		bar := ""
		if g.Kept {
			bar = " " + strings.Repeat("#", int(math.Ceil(longest*max(g.Elo, 0)/most)))
		}
		fmt.Fprintf(w, "%d\t%d\t%v\t%s\t%+4.0f%s\n", g.Number, g.Games, g.Record, g.verdict(), g.Elo, bar)
	}
	_ = w.Flush() // A strings.Builder does not fail.
	if h.Best == 0 {
		return text.String() + "\nNo new network has won its match yet. The same command goes on learning.\n"
	}
	return text.String() + fmt.Sprintf("\nThe network of generation %d is %s. The same command goes on learning.\n", h.Best, h.File)
}

// dropped counts the candidates that have not won.
func (h *History) dropped() (n int) {
	for _, g := range h.Generations {
		if !g.Kept {
			n++
		}
	}
	return n
}
