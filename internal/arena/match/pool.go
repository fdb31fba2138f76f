package match

import (
	"cmp"
	"context"
	"iter"

	"golang.org/x/sync/errgroup"

	"careen/game"
)

// Task is a job with all else that it takes to play it, as plain data.
type Task struct {
	// Label is the caller's own, to tell the games of one plan from those of another.
	Label string `json:"label,omitempty"`
	// Plan has been prepared.
	Plan Plan `json:"plan"`
	Job  Job  `json:"job"`
}

// Done is what comes back for a task.
type Done struct {
	Label string `json:"label,omitempty"`
	Game
}

// PlayFunc plays tasks, as Pool.Play does.
type PlayFunc func(ctx context.Context, tasks iter.Seq2[Task, error], take func(Done) error) error

// Pool plays tasks on this machine.
type Pool struct {
	Table game.Table
	// Concurrency is the number of games at once.
	Concurrency int
}

// Play plays the tasks, and calls take on the caller's goroutine as each is done. It ends early if take fails.
func (p Pool) Play(ctx context.Context, tasks iter.Seq2[Task, error], take func(Done) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	waiting, finished := make(chan Task), make(chan Done)
	group.Go(func() error { return dispatch(ctx, tasks, waiting) })
	for range max(p.Concurrency, 1) {
		group.Go(func() error { return p.work(ctx, waiting, finished) })
	}
	var playErr, takeErr error
	go func() {
		playErr = group.Wait()
		close(finished)
	}()
	for done := range finished {
		if takeErr != nil {
			continue
		}
		if takeErr = take(done); takeErr != nil {
			stop()
		}
	}
	return cmp.Or(takeErr, playErr)
}

func dispatch(ctx context.Context, tasks iter.Seq2[Task, error], waiting chan<- Task) error {
	defer close(waiting)
	for task, err := range tasks {
		if err != nil {
			return err
		}
		select {
		case waiting <- task:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

func (p Pool) work(ctx context.Context, waiting <-chan Task, finished chan<- Done) error {
	w := NewWorker(p.Table)
	defer w.Close()
	for task := range waiting {
		g, err := w.Play(ctx, task)
		if err != nil {
			return err
		}
		finished <- Done{task.Label, g}
	}
	return nil
}
