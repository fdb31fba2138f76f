package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/format/gamefile"
	"careen/internal/format/words"
)

// How the search spends its games.
const (
	// maxSteps is how many changes may build on one another.
	maxSteps = 3
	// A race begins with firstHeat games each. A trial drops out if its chance of being fair is under hopeless.
	firstHeat = 8
	hopeless  = 0.01
	// The final of a race, and the first look at a game, have a part of the games of a confirmation.
	finalPart = 4
	// A trial gets fresh games if its bias is at most promising.
	promising = 0.08
	// A change of halfMerit pawns needs twice the chance of being fair to be preferred to none.
	halfMerit = 5
)

// Trial is a version of a game that the search has tried.
type Trial struct {
	Setting
	// Step is 0 for the game as it was given, 1 for a change to that, and so on.
	Step int `json:"step"`
	// White is its record in the search. Its Score flatters a trial that was picked by it.
	White match.Record `json:"white"`
	Score Estimate     `json:"score"`
	// Fresh and FreshScore are those of its confirmation, if it had one.
	Fresh      match.Record `json:"fresh"`
	FreshScore Estimate     `json:"freshScore"`

	changes []change
	// games and freshGames are the numbers that were asked for, with any repeats.
	games, freshGames int
}

func (t *Trial) size() (size float64) {
	for _, c := range t.changes {
		size += c.size
	}
	return size
}

// points returns White's and Black's in all the trial's games.
func (t *Trial) points() (white, black float64) {
	draws := float64(t.White.Draws+t.Fresh.Draws) / 2
	return float64(t.White.Wins+t.Fresh.Wins) + draws, float64(t.White.Losses+t.Fresh.Losses) + draws
}

// bias is how far its score is from even.
func (t *Trial) bias() float64 {
	white, black := t.points()
	return max(white, black)/max(white+black, 1) - 0.5
}

// chance is how likely it is to be fair, if every score was as likely before its games.
func (t *Trial) chance() float64 {
	white, black := t.points()
	belief := distuv.Beta{Alpha: 1 + white, Beta: 1 + black}
	return belief.CDF(FairHigh) - belief.CDF(FairLow)
}

// merit prefers the smaller of two changes that are about as likely to be fair.
func (t *Trial) merit() float64 { return t.chance() / (1 + t.size()/halfMerit) }

// byMerit puts the best first.
func byMerit(a, b *Trial) int { return cmp.Compare(b.merit(), a.merit()) }

// playFunc returns White's record in the first so many games of each trial. The stage says why they are wanted.
type playFunc func(stage string, k kind, games int, trials []*Trial) ([]match.Record, error)

// seeker decides which versions of a game to play.
type seeker struct {
	Search
	table game.Table
	// games is the size of a confirmation.
	games int
	play  playFunc
	tried map[version]bool
}

func newSeeker(table game.Table, f gamefile.File, games int, play playFunc) *seeker {
	s := &seeker{table: table, games: games, play: play, tried: map[version]bool{}}
	s.enter(&Trial{Setting: Setting{"as given", f}})
	return s
}

// enter adds a trial, and reports whether it is new.
func (s *seeker) enter(t *Trial) bool {
	v, err := versionOf(s.table, t.Game)
	if err != nil || s.tried[v] {
		return false
	}
	t.Score, t.FreshScore = unknown, unknown
	s.Trials, s.tried[v] = append(s.Trials, t), true
	return true
}

func (s *seeker) final() int { return max(s.games/finalPart, firstHeat) }

// seek tries the game as it is, then single changes, and then further changes to the best of those.
func (s *seeker) seek(candidates []Setting) error {
	parent := s.Trials[0]
	if err := s.heat(s.final(), s.Trials); err != nil {
		return err
	}
	err := s.confirm(s.Trials)
	for step := 1; step <= maxSteps && err == nil && s.Winner == nil; step++ {
		var field, finalists []*Trial
		if field, err = s.field(parent, step, candidates); len(field) == 0 {
			break
		}
		if finalists, err = s.race(field); err == nil {
			err = s.confirm(finalists)
		}
		parent = nearest(finalists, field)
	}
	return err
}

// field enters the candidates, or if there are none the changes to a parent, that have not been tried.
func (s *seeker) field(parent *Trial, step int, candidates []Setting) (field []*Trial, err error) {
	for _, c := range candidates {
		field = append(field, &Trial{Setting: c, Step: step})
	}
	if candidates == nil {
		weaker := game.White
		if white, black := parent.points(); white > black {
			weaker = game.Black
		}
		changes, err := changesFor(s.table, parent.Game, weaker)
		if err != nil {
			return nil, err
		}
		for _, c := range changes {
			field = append(field, parent.with(c, step))
		}
	}
	return slices.DeleteFunc(field, func(t *Trial) bool { return !s.enter(t) }), nil
}

// with returns the trial with one more change, which replaces any to the same parameter.
func (t *Trial) with(c change, step int) *Trial {
	changes := slices.DeleteFunc(slices.Clone(t.changes), func(old change) bool { return c.parameter != "" && old.parameter == c.parameter })
	changes = append(changes, c)
	var texts []string
	for _, c := range changes {
		texts = append(texts, c.text)
	}
	return &Trial{Setting: Setting{strings.Join(texts, ", "), c.game}, Step: step, changes: changes}
}

// heat brings trials up to so many games.
func (s *seeker) heat(games int, trials []*Trial) error {
	stage := fmt.Sprintf("step %d: %s, %d games each", trials[0].Step, words.Plural(len(trials), "version"), games)
	if trials[0].Step == 0 {
		stage = fmt.Sprintf("the game as given: %d games", games)
	}
	records, err := s.play(stage, level, games, trials)
	for i, r := range records {
		trials[i].White, trials[i].Score, trials[i].games = r, scoreOf(r), games
	}
	return err
}

// race is successive halving: after each heat the better half goes on, to twice the games. It returns those of
// the last heat, the best first.
func (s *seeker) race(field []*Trial) ([]*Trial, error) {
	const fewest = 3
	field = slices.Clone(field)
	for games := firstHeat; ; games = min(2*games, s.final()) {
		if err := s.heat(games, field); err != nil {
			return field, err
		}
		slices.SortStableFunc(field, byMerit)
		hopeful := slices.DeleteFunc(slices.Clone(field), func(t *Trial) bool { return t.chance() < hopeless })
		if len(hopeful) == 0 || games == s.final() {
			return field, nil
		}
		field = hopeful[:min(len(hopeful), max((len(field)+1)/2, fewest))]
	}
}

// confirm gives fresh games to the two best trials that are promising, until one scores fairly in them. A first
// part of the games weeds out one that clearly will not.
func (s *seeker) confirm(ranked []*Trial) error {
	const most = 2
	ranked = slices.DeleteFunc(slices.Clone(ranked), func(t *Trial) bool { return t.bias() > promising })
	for _, t := range ranked[:min(len(ranked), most)] {
		for _, games := range []int{(s.games + 2) / 3, s.games} {
			records, err := s.play(fmt.Sprintf("confirming %s: %d fresh games", t.Name, games), fresh, games, []*Trial{t})
			t.Fresh, t.FreshScore, t.freshGames = records[0], scoreOf(records[0]), games
			if err != nil {
				return err
			}
			if lean := leanOf(t.FreshScore); lean == FavoursWhite || lean == FavoursBlack {
				break
			}
		}
		// Where most games are repeats, the score is that of a few.
		if score := t.FreshScore.Value; score >= FairLow && score <= FairHigh && 2*t.Fresh.Games() > s.games {
			s.Winner = t
			break
		}
	}
	return nil
}

// nearest returns the trial to build on: the one with most merit if it may still be fair, and else the most even.
// Where even the finalists are lopsided, their scores hardly tell the changes apart, and a larger one is likelier
// to have come closer.
func nearest(finalists, field []*Trial) *Trial {
	const lopsided, perPawn = 0.3, 0.01
	if best := slices.MinFunc(finalists, byMerit); best.chance() >= hopeless {
		return best
	}
	if best := slices.MinFunc(finalists, func(a, b *Trial) int { return cmp.Compare(a.bias(), b.bias()) }); best.bias() < lopsided {
		return best
	}
	return slices.MinFunc(field, func(a, b *Trial) int { return cmp.Compare(a.bias()-perPawn*a.size(), b.bias()-perPawn*b.size()) })
}
