package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"

	"careen/internal/arena/cluster"
	"careen/internal/arena/match/player"
)

type workerCommand struct {
	serverFlags
	Concurrency int      `help:"Games to play at once; by default as many as there are cores."`
	Engine      []string `sep:"none" placeholder:"CMD" help:"An engine that jobs may ask for, beside Careen, as in a match: 'gnuchess --uci'. May be repeated."`
	Name        string   `help:"The worker's name in a run's progress; by default the machine's, with the process id."`
}

func (c *workerCommand) Run(e *env) error {
	if c.URL == "" {
		return wrongCall{errors.New("a worker needs --cluster nats://HOST")}
	}
	if err := checkConcurrency(cmp.Or(c.Concurrency, 1)); err != nil {
		return wrongCall{err}
	}
	host, _ := os.Hostname() // the id alone will do
	w := cluster.Worker{
		Server: cluster.Server(c.serverFlags), Table: e.games, Log: e.lineLog(),
		Name: cmp.Or(c.Name, fmt.Sprint(host, "-", os.Getpid())), Cores: cmp.Or(c.Concurrency, runtime.GOMAXPROCS(0)),
	}
	for _, text := range c.Engine {
		spec, err := player.Careen(player.Limit{}).With(text)
		if err == nil {
			spec, err = spec.Located()
		}
		if err != nil {
			return wrongCall{fmt.Errorf("--engine %q: %w", text, err)}
		}
		w.Engines = append(w.Engines, spec)
	}
	if err := w.Serve(e.ctx); e.ctx.Err() == nil {
		return err
	}
	return nil
}
