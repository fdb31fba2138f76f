package match

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"careen/internal/match/journal"
)

// The journal's format. A change to Plan or Game that an old journal would not fit needs a new version.
const (
	journalFormat  = "careen-match"
	journalVersion = 1
)

// scorer takes in games as they finish. Each goes into the journal at once, and into the report and the PGN
// file when all those with lower numbers have.
type scorer struct {
	match   *Match
	report  *Report
	waiting map[int]Game
	// Either of these may be nil.
	journal *journal.Journal[Game]
	pgn     *pgnFile
}

// openScorer returns a scorer that has taken in the games of an earlier run.
func openScorer(m *Match, options Options) (*scorer, error) {
	s := &scorer{match: m, report: newReport(m.Plan), waiting: map[int]Game{}}
	var err error
	if options.PGN != "" {
		if s.pgn, err = openPGN(options.PGN); err != nil {
			return nil, err
		}
	}
	if options.Out != "" {
		header := journal.Header{Format: journalFormat, Version: journalVersion, Settings: m.Plan}
		if s.journal, err = journal.Open(options.Out, header, s.count); err != nil {
			clear(s.waiting)
			return nil, errors.Join(err, s.close())
		}
	}
	s.report.Resumed = s.report.Games
	return s, nil
}

func (s *scorer) add(g Game) error {
	if s.journal != nil {
		if err := s.journal.Append(g); err != nil {
			return err
		}
	}
	return s.count(g)
}

// count puts a game in line. One that has come before is ignored.
func (s *scorer) count(g Game) error {
	plan := s.match.Plan
	if g.Number < 1 || g.Number > s.report.Planned || g.Seats != plan.seats(g.Number) || g.Termination == "" {
		return fmt.Errorf("game %d is not a finished game of this match", g.Number)
	}
	if _, twice := s.waiting[g.Number]; !twice && g.Number > s.report.Games {
		s.waiting[g.Number] = g
	}
	for !s.report.Finished {
		next, ready := s.waiting[s.report.Games+1]
		if !ready {
			break
		}
		if err := s.writePGN(next); err != nil {
			return err
		}
		s.report.Add(next)
	}
	return nil
}

// writePGN takes a game out of the line.
func (s *scorer) writePGN(g Game) error {
	delete(s.waiting, g.Number)
	if s.pgn == nil {
		return nil
	}
	text, err := s.match.PGN(g)
	if err != nil {
		return fmt.Errorf("game %d: %w", g.Number, err)
	}
	return s.pgn.add(text.String())
}

func (s *scorer) close() (err error) {
	if s.journal != nil {
		err = s.journal.Close()
	} else if !s.report.Finished {
		// With no journal, the PGN file is the only place for the games that an interruption has left waiting.
		for _, number := range slices.Sorted(maps.Keys(s.waiting)) {
			if err = s.writePGN(s.waiting[number]); err != nil {
				break
			}
		}
	}
	if s.pgn != nil {
		err = errors.Join(err, s.pgn.close())
	}
	return err
}
