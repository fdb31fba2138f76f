package analyse

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"careen/game"
	"careen/internal/format/record"
	"careen/internal/format/words"
)

// grades name a turn by how much of a point it gives away, the worst first.
var grades = [...]struct {
	loss       float64
	mark, name string
}{
	{0.25, "??", "blunder"},
	{0.15, "?", "mistake"},
	{0.08, "?!", "inaccuracy"},
}

// expectation turns a score into a share of the point, so that a pawn matters less the more one side leads.
func expectation(score game.Score) float64 { return 1 / (1 + math.Pow(10, -float64(score)/400)) }

// Review is a game with its mistakes marked.
type Review struct {
	Line    int    `json:"line"`
	White   string `json:"white"`
	Black   string `json:"black"`
	Result  string `json:"result"`
	Variant string `json:"variant"`
	Rules   string `json:"rules"`
	Turns   []Note `json:"turns"`

	source record.Game
}

// Note is the verdict on one turn. Its turns are in SAN, and its scores are White's.
type Note struct {
	Number string `json:"number"`
	Turn   string `json:"turn"`
	Score  Score  `json:"score"`
	// Best is the turn that search prefers, which may be the same one.
	Best      string `json:"best"`
	BestScore Score  `json:"bestScore"`
	// Mark is "?!", "?" or "??" for a bad turn, and Grade is that in a word.
	Mark  string `json:"mark,omitempty"`
	Grade string `json:"grade,omitempty"`
}

// Game reviews each turn of a game. Its tags name its rules, or else they are the usual ones.
func (a Analyser) Game(ctx context.Context, table game.Table, usual game.Rules, g record.Game) (Review, error) {
	replay, err := g.Replay(table, usual)
	if err != nil {
		return Review{}, err
	}
	g = replay.Game
	node, err := a.prepare(replay.Rules, replay.Start)
	if err != nil {
		return Review{}, fmt.Errorf("line %d: %w", g.Line, err)
	}
	review := Review{
		Line: g.Line, White: g.Tag("White"), Black: g.Tag("Black"), Result: g.Result.String(),
		Variant: replay.Rules.Variant.Name, Rules: replay.Rules.String(), Turns: []Note{}, source: g,
	}
	if review.source.Turns = replay.Written; g.Tags == nil { // Other programs know a game by its tags.
		review.source.Tags = []record.Tag{{Name: "Event", Value: "?"}}
	}
	for _, tag := range record.SetupTags(replay.Rules, replay.Start.FEN()) {
		if g.Tag(tag.Name) == "" {
			review.source.Tags = append(slices.Clip(review.source.Tags), tag)
		}
	}
	for _, turn := range replay.Turns {
		review.Turns = append(review.Turns, a.note(ctx, node, turn))
		if ctx.Err() != nil {
			return Review{}, context.Cause(ctx)
		}
		record.Advance(node, turn)
	}
	return review, nil
}

// note searches the turn that was played from the same position as the best, so that the two scores compare.
func (a Analyser) note(ctx context.Context, node game.Node, turn []game.Action) Note {
	n := Note{Number: record.Number(node), Turn: record.NullMove}
	best, _ := a.best(ctx, node, a.Limits) // Since a turn was played, there is one.
	played := best.Score
	n.Best = strings.Join(record.SAN(node, best.Turn), "")
	if len(turn) > 0 {
		n.Turn = record.SAN(node, turn)[0]
	}
	if len(turn) > 0 && keyAfter(node, turn) != keyAfter(node, best.Turn) {
		limits := a.Limits
		limits.Only = [][]game.Action{turn}
		if line, found := a.best(ctx, node, limits); found {
			played = line.Score
		}
	}
	for _, grade := range grades {
		if n.Mark == "" && expectation(best.Score)-expectation(played) >= grade.loss {
			n.Mark, n.Grade = grade.mark, grade.name
		}
	}
	n.Score, n.BestScore = scoreOf(played).forWhite(node.Player()), scoreOf(best.Score).forWhite(node.Player())
	return n
}

func (s Score) forWhite(player game.Color) Score {
	if player == game.Black {
		return Score{-s.Centipawns, -s.Mate}
	}
	return s
}

// comment gives a turn's score, and for a bad one the better turn.
func (n Note) comment() string {
	if n.Mark == "" {
		return n.Score.String()
	}
	return fmt.Sprintf("%v, %s; best was %s (%v)", n.Score, n.Grade, n.Best, n.BestScore)
}

// String lists the bad turns.
func (r Review) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "line %d: %s - %s, %s (%s, %d turns)\n", r.Line, words.Printable(r.White), words.Printable(r.Black), r.Result, strings.TrimSpace(r.Variant+" "+r.Rules), len(r.Turns))
	for _, n := range r.Turns {
		if n.Mark != "" {
			fmt.Fprintf(&text, "  %s %s%s  %s\n", n.Number, n.Turn, n.Mark, n.comment())
		}
	}
	return text.String()
}

// PGN returns the game with the scores before its own comments, and the marks on turns that have none of their own.
func (r Review) PGN() record.Game {
	g := r.source
	g.Turns = nil
	for i, n := range r.Turns {
		ours, theirs := record.Notes{Comment: n.comment()}, r.source.Turns[i].Notes
		if !theirs.Judged() {
			ours.Marks = n.Mark
		}
		g.Turns = append(g.Turns, record.Turn{Number: n.Number, Text: n.Turn, Notes: ours.And(theirs)})
	}
	return g
}
