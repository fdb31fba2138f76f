package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/ending/solve"
	"careen/internal/ending/table"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
	"careen/search"
	"careen/variant"
)

// rulesOf takes a game's name, a file of the repository's, or the text of a file.
func rulesOf(t *testing.T, name string) game.Rules {
	games := variant.All()
	switch {
	case strings.Contains(name, "\n"):
		return need.Must(need.Must(gamefile.FromText(games, name)).Rules(""))
	case strings.HasSuffix(name, ".toml"):
		name = filepath.Join(need.Root(t), name)
	}
	return need.Must(need.Must(gamefile.Find(games, name, "")).Rules(""))
}

func solverOf(t *testing.T, name string) *solve.Solver {
	return solve.New(need.Must(table.NewGame(rulesOf(t, name))))
}

func solved(t *testing.T, s *solve.Solver, ending string) *table.Table {
	return need.Must(s.Solve(t.Context(), need.Must(s.Tables.Parse(ending))))
}

// chessWith is chess with one more piece, x.
func chessWith(moves string) string {
	return fmt.Sprintf("format = 2\nname = 'more'\nbase = 'chess'\n[pieces]\nx = { name = 'new piece', moves = %q }\n", moves)
}

// The figures are those of H. G. Muller's FairyGen, and for the pawn Kirill Kryukov's.
func TestTheLongestMatesOfABareKing(t *testing.T) {
	for _, c := range []struct {
		name, game, ending string
		longest            int
	}{
		{"amazon", chessWith("QN"), "KXvK", 4}, {"queen", "chess", "KQvK", 10}, {"chancellor", chessWith("RN"), "KXvK", 11},
		{"centaur", chessWith("KN"), "KXvK", 13}, {"rook", "chess", "KvKR", 16}, {"archbishop", chessWith("BN"), "KXvK", 17},
		{"commoner", chessWith("K"), "KXvK", 18}, {"bison", chessWith("CZ"), "KXvK", 27}, {"bishop and knight", "chess", "KBNvK", 33},
		{"pawn", "chess", "KPvK", 28}, {"knight", "chess", "KNvK", 0},
	} {
		if len(c.ending) > 4 && !need.Thorough() {
			continue
		}
		s := solverOf(t, c.game)
		r := s.Report(solved(t, s, c.ending))
		if r.Longest != c.longest {
			t.Errorf("%s: %d, want %d", c.name, r.Longest, c.longest)
		}
		if c.longest > 0 {
			p := need.Must(s.Tables.Position(r.FEN))
			need.Must(game.Play(p, r.Line))
			if turns := len(strings.Fields(r.Line)); turns != 2*c.longest-1 || game.Judge(p) != game.Win(game.White, "checkmate") {
				t.Errorf("%s: the line has %d turns, and ends with %v", c.name, turns, game.Judge(p))
			}
		}
	}
}

// Like pieces and mirrors must not change the counts, which here come from reading every FEN.
func TestThePositionsAreCounted(t *testing.T) {
	const small = "format = 2\nname = 'small'\nboard = '4x4'\nstart = 'kr2/4/4/2RK w - - 0 1'\n[pieces]\nk = { moves = 'K', royal = true }\nr = { moves = 'R' }\n"
	for _, c := range []struct{ game, ending string }{{small, "KRRvK"}, {strings.Replace(small, ", royal = true", "", 1), "RRvK"}} {
		s := solverOf(t, c.game)
		r, legal := s.Report(solved(t, s, c.ending)), map[string]bool{}
		letters := strings.NewReplacer("vK", "k").Replace(c.ending)
		for n := range 1 << (4 * len(letters)) {
			board := []byte("1111/1111/1111/1111")
			for i := range letters {
				square := n >> (4 * i) & 15
				board[square+square/4] = letters[i]
			}
			fen := string(board)
			for _, ones := range []string{"1111", "111", "11"} {
				fen = strings.ReplaceAll(fen, ones, fmt.Sprint(len(ones)))
			}
			if _, seen := legal[fen]; !seen && strings.Count(string(board), "1") == 16-len(letters) {
				_, err := s.Tables.Position(fen + " w")
				legal[fen] = err == nil
			}
		}
		want := 0
		for _, is := range legal {
			want += game.Truth(is)
		}
		if r.White.Positions != want {
			t.Errorf("%s: %d positions, want %d", c.ending, r.White.Positions, want)
		}
	}
}

// sample returns a legal position of a table as a FEN gives it, in any mirror, with its value.
func sample(s *solve.Solver, x *table.Index, values [2][]table.Value, random *rand.Rand, wanted func(table.Value) bool) (game.Position, table.Value) {
	p, l := s.Tables.Board()
	for {
		player := game.Color(random.IntN(2))
		number := random.IntN(x.Size(player))
		at, ok := x.Placement(player, number)
		pieces, mirror := at.Pieces(nil), x.Mirrors[random.IntN(len(x.Mirrors))]
		for i := range pieces {
			pieces[i].Seat = mirror.Seat(s.Tables.Variant.Shape, pieces[i].Seat)
		}
		if v := values[player][number]; ok && wanted(v) && l.Arrange(pieces, player) {
			return need.Must(s.Tables.Position(p.FEN())), v
		}
	}
}

// Exact search to a horizon must find just the wins and losses that the table has within it. Half of the entries are
// drawn from those, and half from all. Each value must also be the best of those after its turns, which reaches any depth.
func TestEntriesAgreeWithExactSearch(t *testing.T) {
	for i, c := range []struct {
		game, ending string
		horizon      int
	}{
		{"fallingoff", "KvK", 4}, {"republicans", "KNvP", 4}, {"republics", "PvP", 6}, {"kingofthehill", "KRvK", 3},
		{"marseillais", "KRvK", 2}, {"antichess", "RvK", 4}, {"atomic", "KQvK", 3}, {"xiangqi", "KRvKA", 3},
		// The rest are for a thorough run.
		{"greasedpig", "KQvK", 2}, {"fallingoff", "KNvK", 3}, {"monarchies", "KRvKN", 3}, {"republicans", "KPvP", 5},
		{"avalanche", "KPvK", 3}, {"shatranj", "KRvKN", 3}, {"racingkings", "KRvK", 3}, {"capablanca", "KAvK", 3}, {"monster", "KvK", 2},
		{"examples/scratch/fallingoff.toml", "KvK", 4},
	} {
		entries := 1000
		if !need.Thorough() {
			if entries = 20; i >= 8 {
				break
			}
		}
		t.Run(c.game+"/"+c.ending, func(t *testing.T) {
			s, engine, random := solverOf(t, c.game), search.New(), rand.New(rand.NewPCG(1, uint64(i)))
			s.Dir = os.Getenv("CAREEN_TABLES")
			solution, within := solved(t, s, c.ending), 0
			values := [2][]table.Value{solution.Values(game.White), solution.Values(game.Black)}
			isNear := func(v table.Value) bool { return v.Turns() > 0 && v.Turns() <= 2*c.horizon }
			for n := range entries {
				p, v := sample(s, solution.Index, values, random, func(v table.Value) bool { return n%2 == 0 || isNear(v) })
				within += game.Truth(isNear(v))
				checkEntry(t, s, engine, p, v, c.horizon)
			}
			t.Logf("%d entries, %d of them within the horizon", entries, within)
		})
	}
}

func checkEntry(t *testing.T, s *solve.Solver, engine *search.Engine, p game.Position, v table.Value, horizon int) {
	if o := game.Judge(p); o.Over() {
		if table.Final(o, p.Player()) != v {
			t.Errorf("%s is over, %v, and has the value %d", p.FEN(), o, v)
		}
		return
	}
	best, next := s.Tables.Best(p, table.Reach)
	if next != v || s.Tables.Lookup(p) != v {
		t.Errorf("%s has %d in %d, by Lookup %d, and by its turns %d", p.FEN(), v.Sign(), v.Turns(), s.Tables.Lookup(p), next)
	}
	// winsIn returns the fewest turns of the player's that win, or 0.
	winsIn := func() int {
		lines := engine.Search(t.Context(), s.Tables.Variant.Node(p.Clone()), search.Limits{Exact: true, Mate: horizon}, nil).Lines
		if len(lines) == 0 {
			return 0
		}
		turns, _ := search.MateIn(lines[0].Score)
		return max(turns, 0)
	}
	want := func(turns int, wins bool) int { return (turns + 1) / 2 * game.Truth(wins && turns <= 2*horizon) }
	if got := winsIn(); got != want(v.Turns(), v > table.Draw) {
		t.Errorf("%s has %d in %d, and search a win in %d", p.FEN(), v.Sign(), v.Turns(), got)
	}
	// A proof is of wins, so a loss or a draw shows after the best turn.
	if game.Do(p, best); v <= table.Draw && !game.Judge(p).Over() {
		if got := winsIn(); got != want(v.Turns()-1, v < table.Draw) {
			t.Errorf("%s follows %d in %d, and search has a win in %d", p.FEN(), v.Sign(), v.Turns(), got)
		}
	}
}

func TestAGameInGoAndItsFileHaveTheSameEndings(t *testing.T) {
	cases := [][2]string{{"fallingoff", "KvK"}}
	if need.Thorough() {
		cases = append(cases, [2]string{"marseillais", "KRvK"}, [2]string{"greasedpig", "KQvK"})
	}
	for _, c := range cases {
		coded, file := solved(t, solverOf(t, c[0]), c[1]), solved(t, solverOf(t, "examples/scratch/"+c[0]+".toml"), c[1])
		if coded.Counts != file.Counts || !slices.Equal(coded.Values(game.Black), file.Values(game.Black)) {
			t.Errorf("%v: %v and %v", c, coded.Counts, file.Counts)
		}
	}
}

func TestAnInterruptedSolutionGoesOn(t *testing.T) {
	whole, dir := solverOf(t, "chess"), t.TempDir()
	whole.Dir, whole.Threads = t.TempDir(), 1
	name := whole.Tables.FileName(solved(t, whole, "KRvK").Index.Material)

	var opens []int
	for _, stopAt := range []int{12, 24, -1} {
		s := solverOf(t, "chess")
		ctx, stop := context.WithCancel(t.Context())
		s.Dir, s.Threads, s.Warn = dir, 3, func(err error) { t.Error(err) }
		s.Show = func(p solve.Progress) {
			if p.Ending.String() == "KRvK" && p.Turns == 2 {
				opens = append(opens, p.Open)
			}
			if p.Turns >= stopAt && stopAt > 0 {
				stop()
			}
		}
		if _, err := s.Solve(ctx, need.Must(s.Tables.Parse("KRvK"))); errors.Is(err, context.Canceled) != (stopAt > 0) {
			t.Fatal(stopAt, err)
		}
		stop()
	}
	if len(opens) != 3 || opens[1] >= opens[0] || opens[2] >= opens[1] {
		t.Errorf("the attempts begin with %v open positions", opens)
	}
	if !slices.Equal(need.Must(os.ReadFile(filepath.Join(dir, name))), need.Must(os.ReadFile(filepath.Join(whole.Dir, name)))) {
		t.Error("the table differs from one that was solved at a stroke")
	}
}

func TestWhatCannotBeSolvedIsRefused(t *testing.T) {
	const turning = "format = 2\nname = 'turning'\nboard = '4x4'\nstart = 'k3/4/4/2RK w - - 0 1'\n[pieces]\nk = { moves = 'K', royal = true }\n" +
		"r = { moves = 'R', promotes = { in = '*', to = '+' } }\n'+r' = { moves = 'B', promotes = { in = '*', to = '+' } }\n"
	for _, c := range []struct{ game, ending, want string }{
		{"zorkmids", "KRvK", "a position has more (cash"},
		{"crazyhouse", "KRvK", "the pieces in hand"},
		{"makruk", "KRvK", "the count of its last moves"},
		{"chess", "KRK", "one v"},
		{"chess", "KXvK", `chess has no piece "X"; it has K, Q, R, B, N or P`},
		{"chess", "QvK", "White has 0 kings"},
		{"fallingoff", "KKvK", "White has 2 kings"},
		{"republicans", "KvR", "the game is over"},
		{"chess", "KQRvKQR", "too large: it has 6 pieces"},
		{"fallingoff", "KQvKR", "too large: it has 7.48e+09 positions"},
		{"chess", "KQRvKR", "too large for this machine"},
		{turning, "KRvK", "lead back to it"},
	} {
		g, err := table.NewGame(rulesOf(t, c.game))
		var m table.Material
		if err == nil {
			m, err = g.Parse(c.ending)
		}
		if err == nil {
			s := solve.New(g)
			s.Memory = 1 << 30
			_, err = s.Solve(t.Context(), m)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20s %s: %v, want %s", c.game, c.ending, err, c.want)
		}
	}
}

func TestWhichPiecesMateABareKing(t *testing.T) {
	var got []string
	for _, m := range need.Must(solve.BareKing(t.Context(), rulesOf(t, "chess"), 0)) {
		got = append(got, fmt.Sprint(m.Ending, " ", m.Piece, " ", m.Mates, " ", m.Longest))
	}
	if want := []string{"KQvK queen true 10", "KRvK rook true 16", "KBvK bishop false 0", "KNvK knight false 0", "KPvK pawn true 28"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	for name, want := range map[string]string{"republicans": "a player has no king", "fallingoff": "take a while", "jobs": "cash"} {
		if _, err := solve.BareKing(t.Context(), rulesOf(t, name), 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", name, err, want)
		}
	}
}

// A turn that led out of what a game's lister allows would show here as another error.
func TestEveryGameAnswersForItsBareKing(t *testing.T) {
	if !need.Thorough() {
		t.Skip("it takes minutes; set CAREEN_THOROUGH")
	}
	refusal := regexp.MustCompile(`cannot be listed|has no king|take a while|has no ending|nothing but kings`)
	for _, v := range variant.All() {
		maters, err := solve.BareKing(t.Context(), need.Must(v.Rules("")), 0)
		if err != nil && !refusal.MatchString(err.Error()) {
			t.Errorf("%s: %v", v.Name, err)
		}
		var mates []string
		for _, m := range maters {
			if m.Mates {
				mates = append(mates, fmt.Sprint(m.Ending, ":", m.Longest))
			}
		}
		t.Log(v.Name, mates, err)
	}
}
