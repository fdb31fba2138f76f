package lab

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/arena/match/player"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
	"careen/search"
	"careen/variant"
)

func played(rules game.Rules, fen, turns, reason string) sample {
	g := match.Game{Termination: match.Normal, Reason: reason}
	g.FEN = fen
	for text := range strings.FieldsSeq(turns) {
		g.Turns = append(g.Turns, match.Turn{Text: text})
	}
	return need.Must(measure(rules, g))
}

func TestWhatIsUsedAndWhatIsNot(t *testing.T) {
	rules := need.Must(variant.All().Rules("5check", ""))
	d := rules.Definition()
	// White castles, and lets the chance of en passant go.
	samples := slices.Repeat([]sample{played(rules, "", "e2e4 a7a6 e4e5 d7d5 g1f3 a6a5 f1e2 a5a4 e1g1 a4a3 b2a3", "checkmate")}, 20)
	uses := map[string][2]float64{}
	for _, r := range ruleUses(d, samples) {
		uses[r.Rule] = [2]float64{r.Open.Value, r.Used.Value}
	}
	if never, listed := uses["promotion to queen"]; !listed || never != [2]float64{} || uses["castling"] != [2]float64{1, 1} || uses["en passant"] != [2]float64{1, 0} {
		t.Errorf("the rules are used so: %v", uses)
	}
	for _, p := range pieceUses(d, samples) {
		if p.Idle != (p.Letter == "Q" || p.Letter == "R") || p.Letter == "P" && (p.Start != 16 || p.Moves.Value != 8 || p.Captures.Value != 1) {
			t.Errorf("%+v", p)
		}
	}
	if unseen := unseenEndings(d, samples); slices.Contains(unseen, "checkmate") || !slices.Contains(unseen, "the last check") {
		t.Errorf("no game ended by %q", unseen)
	}
	if m := mapOf(rules.Variant.Shape, samples); m.Moves["a3"] != 40 || m.Captures["a3"] != 20 || m.Moves["h8"] != 0 {
		t.Errorf("the map is %v", m)
	}
}

// An ending that a game states under another name than its outcome has would always be called unseen.
func TestStatedEndingsHaveTheNamesOfTheirOutcomes(t *testing.T) {
	for _, c := range []struct{ game, fen, turns string }{
		{"5check", "7k/8/6K1/8/8/8/8/R7 w", "a1a8"},
		{"5check", "7k/8/6K1/8/8/8/8/5Q2 w", "f1f7"},
		{"5check", "7k/8/8/8/8/8/8/KR6 w - - 1+5 0 1", "b1b8"},
		{"capablanca", "9k/10/10/10/10/10/1p8/K9 w", "a1b2"},
		{"atomic", "6rk/8/8/8/8/8/8/K5R1 w", "g1g8"},
		{"fallingoff10x10", "9k/10/9R/10/10/10/10/10/10/K9 w", "j8j10,push:n"},
	} {
		rules := need.Must(variant.All().Rules(c.game, ""))
		p := need.Must(rules.Position(c.fen))
		need.Must(game.Play(p, c.turns))
		if o := game.Judge(p); !slices.Contains(rules.Definition().Reasons, o.Reason) {
			t.Errorf("%s: %v is not among %q", c.game, o, rules.Definition().Reasons)
		}
	}
}

func TestAForcedWinIsFoundAndSaid(t *testing.T) {
	f := gamefile.File{Name: "chess", Base: "chess", Start: "7k/8/5K2/8/8/8/8/R7 w - - 0 1"}
	figures := figuresOf("rook", match.Record{Wins: 30})
	figures.FirstTurns = need.Must(firstTurns(t.Context(), search.New(), table, f, 20_000))
	if got := judge(figures); !strings.Contains(got, "wins by force, in 2 turns") || !strings.HasSuffix(figures.FirstTurns[0].Line, "#") {
		t.Errorf("%s\n%+v", got, figures.FirstTurns)
	}
}

func TestFirstTurnsAreRankedAtOneDepth(t *testing.T) {
	for _, nodes := range []uint64{3000, 5000, 8000} {
		turns := need.Must(firstTurns(t.Context(), search.New(), table, named("chess"), nodes))
		if len(turns) != 5 || turns[0].Depth != turns[4].Depth || !slices.IsSortedFunc(turns, func(a, b FirstTurn) int { return cmp.Compare(b.Score, a.Score) }) {
			t.Errorf("%d nodes: %+v", nodes, turns)
		}
	}
}

func TestHighlights(t *testing.T) {
	var samples []sample
	for i, c := range []struct {
		turns int
		// low is White's score for two turns.
		low    int
		reason string
	}{{30, 0, "checkmate"}, {4, 0, "checkmate"}, {24, -150, "stalemate"}, {20, 0, "checkmate"}, {60, -700, "checkmate"}} {
		g := match.Game{Job: match.Job{Number: i + 1}, Result: match.Result{Result: game.WhiteWins}, Reason: c.reason, Termination: match.Normal}
		for n := range c.turns {
			g.Turns = append(g.Turns, match.Turn{Text: []string{"g1f3", "g8f6", "f3g1", "f6g8"}[n%4]})
		}
		g.Turns[0].Thought, g.Turns[1].Thought = player.Thought{Score: c.low}, player.Thought{Score: -c.low}
		samples = append(samples, need.Must(measure(need.Must(named("chess").Rules(table)), g)))
	}
	f := summarise(samples)
	if h := f.Highlights; h[0].Number != 4 || h[1].Number != 2 || h[2].Number != 5 || h[2].Comeback != 7 || f.Converted.Value != 0 {
		t.Errorf("%+v, and %v of the leads win", h, f.Converted)
	}
}
