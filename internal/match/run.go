package match

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Options are the ways to run a match that do not change its games.
type Options struct {
	// Concurrency is the number of games at once.
	Concurrency int
	// Out, if not empty, is the folder of the journal, and PGN the file that the games are added to.
	Out, PGN string
	// Watch, if not nil, is called with each game that this run has played, and with the report so far.
	Watch func(Game, *Report)
}

// Run plays what is left of the match. When it has got as far as playing, it returns the report even with an
// error, such as the end of ctx.
func (m *Match) Run(ctx context.Context, options Options) (*Report, error) {
	s, err := openScorer(m, options)
	if err != nil {
		return nil, err
	}
	if !s.report.Finished {
		err = m.play(ctx, options, s)
	}
	return s.report, errors.Join(err, s.close())
}

// play hands out the jobs and takes in the games, until the report is finished.
func (m *Match) play(ctx context.Context, options Options, s *scorer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	jobs, games := make(chan Job), make(chan Game)

	counted, waiting := s.report.Games, slices.Sorted(maps.Keys(s.waiting))
	done := func(number int) bool {
		_, found := slices.BinarySearch(waiting, number)
		return found || number <= counted
	}
	group.Go(func() error { return m.deal(ctx, done, jobs) })
	for range max(options.Concurrency, 1) {
		group.Go(func() error { return m.work(ctx, jobs, games) })
	}
	var playErr, scoreErr error
	go func() {
		playErr = group.Wait()
		close(games)
	}()

	for g := range games {
		if scoreErr != nil || s.report.Finished {
			continue
		}
		if scoreErr = s.add(g); scoreErr == nil && options.Watch != nil {
			options.Watch(g, s.report)
		}
		// Unless a test has cut the match short, the workers are left to close their engines in peace.
		if scoreErr != nil || s.report.Finished && s.report.Games < s.report.Planned {
			stop()
		}
	}
	switch {
	case scoreErr != nil:
		return fmt.Errorf("the match has stopped, since a game could not be stored: %w", scoreErr)
	case s.report.Finished:
		return nil
	}
	return playErr
}

func (m *Match) deal(ctx context.Context, done func(number int) bool, jobs chan<- Job) error {
	defer close(jobs)
	for job, err := range m.Jobs(done) {
		if err != nil {
			return err
		}
		select {
		case jobs <- job:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

func (m *Match) work(ctx context.Context, jobs <-chan Job, games chan<- Game) error {
	w := m.NewWorker()
	defer w.Close()
	for job := range jobs {
		g, err := w.Play(ctx, job)
		if err != nil {
			return err
		}
		games <- g
	}
	return nil
}
