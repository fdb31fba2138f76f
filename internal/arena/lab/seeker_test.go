package lab

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
)

// world makes up the results of games from White's true lead, in pawns.
type world struct {
	random *rand.Rand
	lead   func(gamefile.File) float64
	// blind is how much more White leads in the strongest play than in weaker.
	blind  float64
	played map[order][]int
	// games counts those of the strongest play.
	games int
}

func newWorld(seed uint64, lead func(gamefile.File) float64) *world {
	return &world{random: rand.New(rand.NewPCG(seed, 3)), lead: lead, played: map[order][]int{}}
}

func (w *world) score(f gamefile.File) float64 { return scoreOfLead(w.lead(f)) }

func scoreOfLead(lead float64) float64 { return 0.02 + 0.96/(1+math.Exp(-0.6*lead)) }

func (w *world) play(_ string, orders ...order) (verdicts []Strength, _ error) {
	for _, o := range orders {
		key, score := order{o.Setting, o.kind, o.weaker, 0}, scoreOfLead(w.lead(o.Game)-w.blind*float64(o.weaker))
		if o.games == untilDecided {
			verdicts = append(verdicts, decide(w.random, score, 0.04))
			continue
		}
		more := halvesOf(w.random, max(o.games-len(w.played[key]), 0), score, 0.04)
		w.played[key], w.games = append(w.played[key], more...), w.games+len(more)*game.Truth(o.weaker == 0)
		var r match.Record
		for _, halves := range w.played[key][:o.games] {
			r.Add(halves)
		}
		verdicts = append(verdicts, fixed(r))
	}
	return verdicts, nil
}

func confirmedBy(games int) Size { return Size{Games: games, Strengths: 2} }

// material is a lead that is the pieces' and a handicap's.
func material(handicap float64) func(gamefile.File) float64 {
	return func(f gamefile.File) float64 {
		lead := handicap
		b := need.Must(boardOf(table, f))
		for sq := range game.NoSquare {
			if piece := b.pieces.At(sq); piece.Role != game.King {
				lead += pieceSizes[piece.Role] * (1 - 2*float64(piece.Color))
			}
		}
		return lead
	}
}

func TestSeekerFindsFairGames(t *testing.T) {
	term := func(f gamefile.File) float64 { return 4 * float64(need.Must(f.Rules(table)).Int("term")-2) }
	for _, c := range []struct {
		name string
		game gamefile.File
		lead func(gamefile.File) float64
		// size is that of the smallest fair change.
		size float64
	}{
		{"a fair game is left alone", named("chess"), material(0), 0},
		{"a queen is missing", gamefile.File{Base: "chess", Start: queenOdds}, material(0), 9},
		{"a pawn will do", named("republicans"), material(-10), 1},
		{"it takes two pieces", named("chess"), material(14), 14},
		{"a parameter", named("pieceloans"), term, 1},
	} {
		const runs = 12
		right, games := 0, 0
		for seed := range uint64(runs) {
			w := newWorld(seed, c.lead)
			s := newSeeker(table, c.game, confirmedBy(600), w.play)
			if err := s.seek(nil); err != nil {
				t.Fatal(err)
			}
			if games += w.games; s.Winner == nil {
				continue
			}
			if score := w.score(s.Winner.Game); score < FairLow-0.03 || score > FairHigh+0.03 || s.Winner.Fresh.Games() != 600 {
				t.Errorf("%s: the winner %q truly scores %.2f, and had %v", c.name, s.Winner.Name, score, s.Winner.Fresh)
			} else if s.Winner.size() == c.size {
				right++
			}
		}
		if t.Logf("%s: right in %d of %d, with %d games each", c.name, right, runs, games/runs); right < runs-2 {
			t.Errorf("%s: the smallest change was found in only %d of %d searches", c.name, right, runs)
		}
		if games > runs*3*600 {
			t.Errorf("%s: a search took %d games, over three times those that confirm it", c.name, games/runs)
		}
	}
}

// TestSeekerInARoughWorld has leads that no one piece makes up for, and pieces whose worth depends on the square.
func TestSeekerInARoughWorld(t *testing.T) {
	const runs = 40
	fair, wrong := 0, 0
	for seed := range uint64(runs) {
		random := rand.New(rand.NewPCG(seed, 4))
		handicap, luck := 2+9*random.Float64(), make([]float64, game.NoSquare)
		for sq := range luck {
			luck[sq] = random.Float64() - 0.5
		}
		w := newWorld(seed, func(f gamefile.File) float64 {
			lead, b := material(handicap)(f), need.Must(boardOf(table, f))
			for sq, letter := range b.pieces.Squares[:game.NoSquare] {
				if (letter == "") != (sq >= 16 && sq < 48) {
					lead += luck[sq]
				}
			}
			return lead - 0.3*float64(b.first())
		})
		s := newSeeker(table, named("chess"), confirmedBy(400), w.play)
		if err := s.seek(nil); err != nil {
			t.Fatal(err)
		}
		if s.Winner != nil && math.Abs(w.score(s.Winner.Game)-0.5) <= 0.05 {
			fair++
		} else if s.Winner != nil {
			wrong++
		}
	}
	if t.Logf("of %d searches, %d found a fair game and %d one that is not", runs, fair, wrong); fair < runs*5/6 || wrong > runs/10 {
		t.Fail()
	}
}

func TestAVersionWhoseScoreMovesNeverWins(t *testing.T) {
	for seed := range uint64(4) {
		w := newWorld(seed, material(3))
		w.blind = 3 // Weak players find the game even as it is.
		s := newSeeker(table, named("chess"), Size{Games: 600 * int(seed%2), Strengths: 2}, w.play)
		if err := s.seek(nil); err != nil || s.Winner != nil {
			t.Errorf("the winner is %v, and the error %v", s.Winner, err)
		}
		if !slices.ContainsFunc(s.Trials, func(t *Trial) bool { return t.confirming() && w.lead(t.Game) == 0 }) {
			t.Errorf("seed %d: no version that is even in strong play was a finalist", seed)
		}
	}
}

func TestAMissingPieceComesBeforeOneInFront(t *testing.T) {
	for seed := range uint64(6) {
		s := newSeeker(table, named("chess"), Size{Strengths: 2}, newWorld(seed, material(-5)).play)
		if err := s.seek(nil); err != nil || s.Winner == nil || !strings.HasPrefix(s.Winner.Name, "no black rook") {
			t.Errorf("the winner is %v, and the error %v", s.Winner, err)
		}
	}
}

func TestSeekerSpendsItsGamesOnThePromising(t *testing.T) {
	w := newWorld(1, material(0))
	s := newSeeker(table, gamefile.File{Base: "chess", Start: queenOdds}, confirmedBy(600), w.play)
	if err := s.seek(nil); err != nil {
		t.Fatal(err)
	}
	for _, trial := range s.Trials[1:] {
		if games := trial.White.Games(); trial.size() <= 1 && games > 2*firstHeat || trial == s.Winner && games != s.final(0) {
			t.Errorf("%s got %d games", trial.Name, games)
		}
	}
}

func TestLuckInTheSearchIsNotConfirmed(t *testing.T) {
	s := newSeeker(table, named("chess"), confirmedBy(600), func(_ string, orders ...order) ([]Strength, error) {
		k, games := orders[0].kind, orders[0].games
		r := match.Record{Wins: games / 2, Losses: games / 2}
		if k == fresh {
			r = match.Record{Wins: games * 3 / 4, Losses: games / 4}
		}
		return slices.Repeat([]Strength{fixed(r)}, len(orders)), nil
	})
	if err := s.seek(nil); err != nil || s.Winner != nil || s.Trials[len(s.Trials)-1].Step != maxSteps {
		t.Errorf("the winner is %v, and the error %v", s.Winner, err)
	}
	if games := s.Trials[0].Confirmation[0].White.Games(); games != 200 || s.Trials[0].Fresh.Games() != 0 {
		t.Errorf("a clear failure took %d fresh games", games)
	}
}

func TestAnInterruptedConfirmationHasNoWinner(t *testing.T) {
	interrupted := errors.New("interrupted")
	s := newSeeker(table, named("chess"), confirmedBy(600), func(_ string, orders ...order) (_ []Strength, err error) {
		if orders[0].games == 600 && orders[0].weaker == 0 {
			err = interrupted
		}
		return []Strength{fixed(match.Record{Wins: 200, Losses: 200})}, err
	})
	if err := s.seek(nil); !errors.Is(err, interrupted) || s.Winner != nil {
		t.Errorf("the winner is %v, and the error %v", s.Winner, err)
	}
}

func TestChanges(t *testing.T) {
	texts := func(f gamefile.File, weaker game.Color) (all string) {
		for _, c := range need.Must(changesFor(table, f, weaker)) {
			all += c.text + ": " + strings.TrimSpace(c.game.Settings+" "+c.game.Start) + "\n"
		}
		return all
	}
	got := texts(gamefile.File{Base: "chess", Start: queenOdds}, game.White) + texts(named("moveloans"), game.Black)
	for _, want := range []string{
		"a white queen on d1: " + chessStart,
		"no black rook on a8: 1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQk - 0 1",
		"no black knight at all: r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
		"Black first: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR b KQkq - 0 1",
		"a black knight on d6: rnbqkbnr/pppppppp/3n4/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		"balanced=false: balanced=false", "term=2: term=2", "term=5: term=5",
	} {
		if !strings.Contains(got, want+"\n") {
			t.Errorf("%s is not among\n%s", want, got)
		}
	}
	for _, v := range table {
		if b := need.Must(boardOf(table, gamefile.Of(v))); b.String() != v.Start || len(need.Must(changesFor(table, gamefile.Of(v), game.White))) < 8 {
			t.Errorf("%s has the board %s, and the changes\n%s", v.Name, b.String(), texts(gamefile.Of(v), game.White))
		}
	}
}
