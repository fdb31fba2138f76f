package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"careen/internal/arena/match"
	"careen/internal/format/gamefile"
	"careen/internal/format/words"
)

// Search is the record of a search for a fair version of a game.
type Search struct {
	// Trials are the versions that were tried, in order. The first is the game as it was given.
	Trials []*Trial `json:"trials"`
	// Winner is the trial that scored fairly in fresh games, if one did.
	Winner *Trial `json:"winner"`
	// Fair is the winner as a game of its own, unless it needed no change.
	Fair *gamefile.File `json:"fair"`
}

// Balance searches for the smallest change that makes the lab's game fair, or picks among some candidates if there
// are any. A winner has scored fairly in size.Games games that had no part in choosing it. With an error, such as
// the end of ctx, the study covers the games so far.
func (l *Lab) Balance(ctx context.Context, candidates []Setting, size Size) (*Study, error) {
	s := newSeeker(l.table, l.game, size.Games, func(stage string, k kind, games int, trials []*Trial) ([]match.Record, error) {
		fmt.Fprintln(l.options.Log, stage)
		return l.records(ctx, k, games, trials)
	})
	err := s.seek(candidates)

	// The game as it was given is shown beside each version that went into fresh games.
	shown := []order{s.Trials[0].order()}
	for _, t := range s.Trials[1:] {
		if t.freshGames > 0 {
			shown = append(shown, t.order())
		}
	}
	if err == nil && s.Winner != nil && size.Deeper > 0 {
		fmt.Fprintf(l.options.Log, "deeper search: %d games each for the game as given and the winner\n", size.Deeper)
		err = l.fill(ctx, slices.Compact([]order{{s.Trials[0].Setting, deeper, size.Deeper}, {s.Winner.Setting, deeper, size.Deeper}})...)
	}
	study := l.newStudy(size, err == nil)
	for _, o := range shown {
		study.Settings = append(study.Settings, l.figures(o, size.Deeper))
	}
	if study.Search = &s.Search; s.Winner != nil && s.Winner != s.Trials[0] {
		s.Fair = new(fairGame(s.Winner))
	}
	study.Verdict = study.balanceVerdict()
	return study, err
}

// records returns White's in the first so many games of each trial.
func (l *Lab) records(ctx context.Context, k kind, games int, trials []*Trial) (records []match.Record, err error) {
	var orders []order
	for _, t := range trials {
		orders = append(orders, order{t.Setting, k, games})
	}
	err = l.fill(ctx, orders...)
	for _, o := range orders {
		samples, _ := l.samples(o)
		records = append(records, recordOf(samples))
	}
	return records, err
}

// order returns the games to show a trial by: the fresh ones, if it has any.
func (t *Trial) order() order {
	if t.freshGames > 0 {
		return order{t.Setting, fresh, t.freshGames}
	}
	return order{t.Setting, level, t.games}
}

func fairGame(winner *Trial) gamefile.File {
	f := winner.Game
	f.Name = "fair" + strings.TrimPrefix(f.Name, "fair")
	if f.Name = f.Name[:min(len(f.Name), gamefile.MaxName)]; f.Title != "" {
		f.Title += ", balanced"
	}
	f.Summary = fmt.Sprintf("%s, made fair: %s", winner.Game.Name, winner.Name)
	return f
}

func (s *Study) balanceVerdict() string {
	given, winner := s.Settings[0], s.Search.Winner
	switch {
	case winner == nil && !s.Finished:
		return "The search was interrupted before it had confirmed any version."
	case winner == nil:
		return fmt.Sprintf("As given, %s. Of the %s tried, none scored fairly in fresh games.", scores(given), words.Plural(len(s.Search.Trials)-1, "version"))
	case s.Search.Fair == nil:
		return fmt.Sprintf("No change seems needed: %s. %s", freshScores(given), judge(given))
	}
	won := s.Settings[slices.IndexFunc(s.Settings, func(f Figures) bool { return f.Name == winner.Name })]
	text := fmt.Sprintf("As given, %s. The smallest change found that evens it is: %s. With that, %s. %s",
		scores(given), won.Name, freshScores(won), judge(won))
	failed := 0
	for _, t := range s.Search.Trials {
		if t != winner && t.freshGames > 0 {
			failed++
		}
	}
	if failed > 0 {
		text += fmt.Sprintf(" Before it, %s failed in fresh games; each such try gives luck another chance.", words.Plural(failed, "version"))
	}
	return text
}

func freshScores(f Figures) string { return strings.Replace(scores(f), " game", " fresh game", 1) }
