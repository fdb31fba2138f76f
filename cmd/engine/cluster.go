package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"careen/internal/arena/cluster"
	"careen/internal/arena/match/player"
	"careen/internal/sys/files"
)

// serverFlags has the fields of cluster.Server.
type serverFlags struct {
	URL         string `name:"cluster" placeholder:"nats://HOST" help:"The NATS server through which workers play the games. NATS_USER with NATS_PASSWORD, or NATS_TOKEN, may hold its secret."`
	Credentials string `name:"cluster-creds" placeholder:"FILE" help:"A NATS user's credentials."`
	Authority   string `name:"cluster-ca" placeholder:"FILE" help:"The authority that vouches for the server's TLS certificate."`
	Certificate string `name:"cluster-cert" placeholder:"FILE" help:"A TLS certificate to show to the server ..."`
	Key         string `name:"cluster-key" placeholder:"FILE" help:"... and its key."`
}

// clusterFlags move a command's games to other machines.
type clusterFlags struct {
	serverFlags
	Patience time.Duration `name:"cluster-patience" default:"20s" help:"How long a worker may be silent before its games go to another."`
}

// coordinate calls use with a coordinator for a run that is stored in dir, or with nil if no cluster is asked for.
func (f clusterFlags) coordinate(e *env, dir string, use func(*cluster.Coordinator) error) error {
	switch {
	case f.serverFlags == serverFlags{}:
		return use(nil)
	case f.URL == "":
		return wrongCall{errors.New("the flags of a cluster need --cluster")}
	case f.Patience < time.Second:
		return wrongCall{fmt.Errorf("--cluster-patience %v: it must be at least 1s", f.Patience)}
	}
	c, err := cluster.Coordinate(e.ctx, e.games, cluster.Options{Server: cluster.Server(f.serverFlags), Dir: dir, Patience: f.Patience, Log: e.lineLog()})
	if err != nil {
		return err
	}
	defer c.Close()
	return use(c)
}

// lineLog returns a way to write progress from any goroutine, on a line that no bar of progress has begun.
func (e *env) lineLog() func(string) {
	var writing sync.Mutex
	erase := ""
	if files.IsTerminal(e.log) {
		erase = "\r\x1b[K"
	}
	return func(line string) {
		writing.Lock()
		defer writing.Unlock()
		fmt.Fprintln(e.log, erase+line)
	}
}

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
