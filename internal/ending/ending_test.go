package ending

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/ending/solve"
	"careen/internal/ending/syzygy"
	"careen/internal/ending/table"
	"careen/internal/testing/need"
	"careen/search"
	"careen/variant"
)

func rulesOf(name string) game.Rules { return need.Must(variant.All().Rules(name, "")) }

func open(t *testing.T, name string, paths Paths) *Tables {
	return Open(rulesOf(name), paths, func(err error) { t.Error(err) })
}

func syzygyFolder(t *testing.T) string { return need.Shared(t, "data/endings/syzygy") }

// sample has KRvK.
const sample = "table/testdata"

// chessSolver keeps its tables in the folder CAREEN_TABLES, if that is set.
func chessSolver() *solve.Solver {
	s := solve.New(need.Must(table.NewGame(rulesOf("chess"))))
	s.Dir, s.Tables.Cache = os.Getenv("CAREEN_TABLES"), cache
	return s
}

// Each entry is looked up in a random one of its mirrors and colours, and so is each chance en passant that it leads to.
func TestOurTablesAgreeWithSyzygys(t *testing.T) {
	s, theirs := chessSolver(), &open(t, "chess", Paths{Syzygy: syzygyFolder(t)}).syzygy
	random, entries, chances := rand.New(rand.NewPCG(1, 1)), 0, 0
	p, l := s.Tables.Board()
	for _, file := range need.Must(os.ReadDir(syzygyFolder(t))) {
		name, isWDL := strings.CutSuffix(file.Name(), ".rtbw")
		if !isWDL || len(name) > 4 && !need.Thorough() {
			continue
		}
		x := need.Must(s.Solve(t.Context(), need.Must(s.Tables.Parse(name)))).Index
		var pieces []game.Placed
		for n := range x.Size(game.White) + x.Size(game.Black) {
			at, ok := x.Placement(game.Color(n%2), n/2)
			mirror := x.Mirrors[random.IntN(len(x.Mirrors))] ^ game.Mirror(random.IntN(2))*(game.MirrorColors|game.MirrorRanks)
			pieces = at.Pieces(pieces[:0])
			for i, f := range pieces {
				pieces[i].Color, pieces[i].Seat = mirror.Color(f.Color), mirror.Seat(game.Shape{}, f.Seat)
			}
			if !ok || !l.Arrange(pieces, mirror.Color(at.Player)) {
				continue
			}
			v := s.Tables.Lookup(p)
			if result, ok := theirs.WDL(boardOf(p)); v == table.Open || !ok || int(result) != 2*v.Sign() {
				t.Fatalf("%s: ours has %d, and Syzygy's %d (%v)", p.FEN(), v, result, ok)
			}
			if entries++; entries%64 == 0 {
				checkDTZ(t, theirs, p, v)
			}
			if name == "KPvKP" {
				chances += checkChances(t, &s.Tables, theirs, p)
			}
		}
	}
	if t.Logf("%d entries, and %d chances en passant", entries, chances); entries < 400_000 || need.Thorough() && chances == 0 {
		t.Error("that is too few")
	}
}

// checkDTZ holds it to the distance to mate, which it equals where nothing but mate can zero the clock.
func checkDTZ(t *testing.T, theirs *syzygy.Tables, p game.Position, v table.Value) {
	_, plies, ok := theirs.DTZ(boardOf(p))
	isMate := p.Census().Total() == 3 && boardOf(p).Roles(game.Pawn) == 0
	if !ok || plies > v.Turns() || plies == 0 != (v.Turns() == 0) || isMate && plies < v.Turns()-1 {
		t.Fatalf("%s: a DTZ of %d (%v), and a mate in %d plies", p.FEN(), plies, ok, v.Turns())
	}
}

func checkChances(t *testing.T, ours *table.Set, theirs *syzygy.Tables, p game.Position) (chances int) {
	for _, a := range game.Legal(p) {
		if p.Do(a); boardOf(p).Passant != 0 {
			_, v := ours.Best(p, table.Reach)
			if result, ok := theirs.WDL(boardOf(p)); v == table.Open || !ok || int(result) != 2*v.Sign() {
				t.Fatalf("%s: ours has %d, and Syzygy's %d (%v)", p.FEN(), v, result, ok)
			}
			checkDTZ(t, theirs, p, v)
			chances++
		}
		p.Undo()
	}
	return chances
}

// Syzygy's tables must have the result of each, and ours the distance too.
func TestThePublicDistancesToMate(t *testing.T) {
	s, theirs, checked := chessSolver(), open(t, "chess", Paths{Syzygy: syzygyFolder(t)}), 0
	for line := range strings.Lines(string(need.Must(os.ReadFile(need.Shared(t, "data/endings/endgame-dm-4.epd"))))) {
		fen, rest, ok := strings.Cut(line, " dm ")
		if !ok {
			continue
		}
		var want int
		need.Must(fmt.Sscanf(rest, "%d;", &want))
		p := need.Must(s.Tables.Position(fen))
		if checked++; theirs.Rate(p)[0].Sign != min(max(want, -1), 1) {
			t.Errorf("%s: Syzygy's tables have %+v", strings.TrimSpace(line), theirs.Rate(p)[0])
		}
		if p.Census().Total() == 3 || need.Thorough() {
			need.Must(s.Solve(t.Context(), s.Tables.Place(s.Tables.List(p).Pieces(nil), game.White).Material))
			if _, v := s.Tables.Best(p, table.Reach); v.Sign()*(v.Turns()+1)/2 != want {
				t.Errorf("%s: ours have %d in %d plies", strings.TrimSpace(line), v.Sign(), v.Turns())
			}
		}
	}
	if checked != 48 {
		t.Errorf("%d positions", checked)
	}
}

func TestJudgingHeedsTheFiftyMoves(t *testing.T) {
	const longest = "8/8/8/8/8/2k5/1R6/K7 w - - " // mate comes with the 31st ply
	ours, theirs := open(t, "chess", Paths{Tables: sample}), open(t, "chess", Paths{Syzygy: syzygyFolder(t)})
	for _, c := range []struct{ fen, ours, theirs string }{
		{longest + "0", "1-0", "1-0"}, {longest + "68", "1-0", "1-0"}, {longest + "69", "1-0", "*"}, {longest + "70", "*", "1/2-1/2"},
		{"k7/1r6/8/2K5/8/8/8/8 w - - 5", "0-1", "0-1"}, {"K7/1r6/8/3k4/8/8/8/8 w - - 99", "1/2-1/2", "1/2-1/2"},
		{"4k3/8/8/8/8/8/8/4K2R w K - 0", "*", "*"}, {"startpos", "*", "*"},
	} {
		p := need.Must(rulesOf("chess").Position(c.fen))
		if got := [2]string{ours.Judge(p).Result.String(), theirs.Judge(p).Result.String()}; got != [2]string{c.ours, c.theirs} {
			t.Errorf("%s: %v, want %s and %s", c.fen, got, c.ours, c.theirs)
		}
	}
}

func think(t *testing.T, rules game.Rules, tables *Tables, p game.Position, limits search.Limits) search.Result {
	engine := search.New()
	_ = engine.SetHash(1)
	engine.SetTablebase(tables.Tablebase())
	return engine.Search(t.Context(), rules.Variant.Node(p.Clone()), limits, nil)
}

// With next to no search, the tables alone must win against their own best defence, also with no move to spare.
func TestSearchWinsWhatTheTablesWin(t *testing.T) {
	rules, ours, theirs := rulesOf("chess"), open(t, "chess", Paths{Tables: sample}), open(t, "chess", Paths{Syzygy: syzygyFolder(t)})
	both := open(t, "chess", Paths{Tables: sample, Syzygy: syzygyFolder(t)})
	for _, c := range []struct {
		tables *Tables
		fen    string
		want   string
	}{
		{ours, "8/8/8/8/8/2k5/1R6/K7 w - - 69", "1-0 checkmate"}, {theirs, "8/8/8/8/8/2k5/1R6/K7 w - - 69", "1-0 checkmate"},
		{both, "8/8/8/8/8/2k5/1R6/K7 w - - 70", "1/2-1/2 fifty-move rule"}, {theirs, "8/8/8/8/2r5/8/2k5/K6Q w - - 30", "1-0 checkmate"},
		{theirs, "8/8/7N/8/8/8/8/K1k1B3 w - - 30", "1-0 checkmate"}, {both, "7K/k7/8/Pp6/8/8/8/8 w - - 90", "0-1 checkmate"},
	} {
		p := need.Must(rules.Position(c.fen))
		for !game.Judge(p).Over() {
			game.Do(p, think(t, rules, c.tables, p, search.Limits{Nodes: 200}).Lines[0].Turn)
		}
		if got := game.Judge(p).String(); got != c.want {
			t.Errorf("%s: %s, want %s", c.fen, got, c.want)
		}
	}
}

func TestSearchReportsTheTrueScores(t *testing.T) {
	rules, ours, theirs := rulesOf("chess"), open(t, "chess", Paths{Tables: sample}), open(t, "chess", Paths{Syzygy: syzygyFolder(t)})
	for _, c := range []struct {
		name   string
		tables *Tables
		fen    string
		want   []string
	}{
		{"a win through a capture", ours, "8/8/8/8/8/2k5/1n6/KR6 w", []string{"b1b2 #17"}},
		{"the same with no distance", theirs, "8/8/8/8/8/2k4p/1r6/KQ6 w", []string{"b1b2 win"}},
		{"the one draw, and a loss", ours, "8/8/8/8/8/8/1r6/2K4k w", []string{"c1b2 draw", "c1d1 #-8"}},
		{"a mate before a capture", theirs, "6k1/8/6K1/8/8/8/8/n1R5 w", []string{"c1c8 #1"}},
		{"the right bishop", theirs, "k7/8/8/8/8/8/P7/KB6 w", []string{"* win"}},
		{"the wrong bishop", theirs, "k7/8/8/8/8/8/P7/K1B5 w", []string{"* draw"}},
	} {
		p := need.Must(rules.Position(c.fen))
		r := think(t, rules, c.tables, p, search.Limits{Depth: 4, Lines: len(c.want)})
		var got []string
		for _, l := range r.Lines {
			turn, score := game.Format(p, l.Turn), map[bool]string{true: "draw"}[l.Score == 0]
			if turns, ok := search.MateIn(l.Score); ok {
				score = fmt.Sprint("#", turns)
			} else if l.Score > game.MaxEval {
				score = "win"
			}
			if c.want[0][0] == '*' {
				turn = "*"
			}
			got = append(got, turn+" "+score)
		}
		if !slices.Equal(got, c.want) || r.TableHits == 0 {
			t.Errorf("%s: %q with %d hits, want %q", c.name, got, r.TableHits, c.want)
		}
	}
}

// From the middle of a turn too, each turn of the line must bring the end nearer.
func TestSearchFollowsTheTablesOfOtherGames(t *testing.T) {
	for _, c := range []struct {
		game, ending, fen, turns string
		mate                     int
	}{
		{"fallingoff", "KvK", "8/8/8/8/8/8/7k/K7 w - - 0 1 careening=h2:n", "", 7},
		{"fallingoff", "KvK", "8/8/8/3k4/3K4/8/8/8 w - - 0 1", "d4d5,", 3}, // pushed to d6, it falls with its third drift
		{"republicans", "KNvP", "8/8/p7/8/8/8/8/K6N w", "", 6},
	} {
		rules := rulesOf(c.game)
		s := solve.New(need.Must(table.NewGame(rules)))
		s.Dir = t.TempDir()
		need.Must(s.Solve(t.Context(), need.Must(s.Tables.Parse(c.ending))))
		p := need.Must(rules.Position(c.fen))
		need.Must(game.Play(p, c.turns))
		winner, line := p.Player(), think(t, rules, open(t, c.game, Paths{Tables: s.Dir}), p, search.Limits{Depth: 1}).Lines[0]
		game.Do(p, line.Actions)
		if turns, _ := search.MateIn(line.Score); turns != c.mate || !game.Judge(p).WonBy(winner) {
			t.Errorf("%s %s: a win in %d, which ends with %v; want %d", c.game, c.fen, turns, game.Judge(p), c.mate)
		}
	}
}
