package cluster

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"careen/game"
	"careen/internal/arena/match/player"
)

// Worker says how a machine serves the runs on a server.
type Worker struct {
	Server Server
	Table  game.Table
	// Name tells it from other workers.
	Name string
	// Cores is the number of jobs that it plays at once.
	Cores int
	// Engines are those that jobs may ask for, beside Careen. Each must have its Digest.
	Engines []player.Spec
	// Log gets lines, from any goroutine.
	Log func(string)
}

// service is a worker at work.
type service struct {
	Worker
	*link
	version string
	speed   float64
	// dir holds the files that jobs have brought.
	dir string
	// newPlayer makes what plays the work items on one core.
	newPlayer func() itemPlayer

	mu   sync.Mutex
	runs map[run]*client
	// busy is held for reading while a core is at a job, and for writing by a job that must be alone. Suspect is
	// held by the one job that is alone or waits to be.
	busy    sync.RWMutex
	suspect sync.Mutex
}

// client is a run that a worker has heard of.
type client struct {
	announcement
	// life ends with the run.
	life context.Context
	end  context.CancelFunc
	// The service's lock guards the rest.
	heard   time.Time
	refusal string
	jobs    jetstream.Consumer
}

// Serve plays jobs until the context ends, and then hands back those that it has.
func (w Worker) Serve(ctx context.Context) (err error) {
	s := &service{Worker: w}
	s.newPlayer = s.newLocalPlayer
	if s.link, err = w.Server.connect(ctx, w.Log); err != nil {
		return err
	}
	defer s.Close()
	if s.version, err = ownVersion(ctx, w.Table); err != nil {
		return err
	}
	if s.speed, err = measureSpeed(ctx, w.Table, w.Cores); err != nil {
		return err
	}
	if s.dir, err = os.MkdirTemp("", "careen-worker-"); err != nil {
		return err
	}
	w.Log(fmt.Sprintf("worker %q has joined %v: cores %d at %.0f nodes a second, version %s", w.Name, w.Server, w.Cores, s.speed, s.version))
	return errors.Join(s.serve(ctx), os.RemoveAll(s.dir))
}

func (s *service) serve(ctx context.Context) (err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.runs = map[run]*client{}
	if _, err := s.Subscribe(announcements, func(m *nats.Msg) { s.hear(ctx, m) }); err != nil {
		return err
	}
	var cores sync.WaitGroup
	for i := range s.Cores {
		cores.Go(func() { s.work(ctx, i) })
	}
	select {
	case err = <-s.lost:
	case <-ctx.Done():
	}
	stop()
	cores.Wait()
	return err
}

var validRun = regexp.MustCompile(`^\w{1,64}$`)

// hear notes an announcement, and answers with the worker's status.
func (s *service) hear(ctx context.Context, m *nats.Msg) {
	var a announcement
	if !s.decode(m.Subject, m.Data, &a) || !validRun.MatchString(string(a.Run)) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.runs[a.Run]
	if c != nil && (a.Ended || a.Life != c.Life) {
		// The jobs of a coordinator that was killed are played on: its successor takes their results.
		if delete(s.runs, a.Run); a.Ended {
			c.end()
			s.Log(fmt.Sprintf("run %s has ended", a.Run))
		}
		c = nil
	}
	if a.Ended {
		return
	}
	if c == nil {
		c = &client{announcement: a}
		c.life, c.end = context.WithCancel(ctx)
		if s.runs[a.Run] = c; a.Version != s.version {
			s.refuseLocked(c, fmt.Sprintf("it has version %s, and the run has %s", s.version, printable(a.Version)))
		} else {
			s.Log(fmt.Sprintf("serving run %s", a.Run))
		}
	}
	c.heard = time.Now()
	_ = s.Publish(a.Run.statuses(), encode(status{s.Name, s.Cores, s.speed, c.refusal})) // the next will do as well
}

func (s *service) refuse(c *client, why string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refuseLocked(c, why)
}

func (s *service) refuseLocked(c *client, why string) {
	if c.refusal == "" {
		c.refusal = why
		s.Log(fmt.Sprintf("this worker is refused by run %s: %s", c.Run, why))
	}
}

// clients returns the runs to take jobs from, always in one order.
func (s *service) clients() (clients []*client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range slices.Sorted(maps.Keys(s.runs)) {
		switch c := s.runs[r]; {
		case time.Since(c.heard) > abandoned:
			c.end()
			delete(s.runs, r)
		case c.refusal == "" && time.Since(c.heard) < silence:
			clients = append(clients, c)
		}
	}
	return clients
}

// work is one core's, which asks the runs for a job in turn.
func (s *service) work(ctx context.Context, turn int) {
	player := s.newPlayer()
	defer player.rest()
	for ; ctx.Err() == nil; turn++ {
		clients := s.clients()
		if len(clients) == 0 {
			player.rest()
			sleep(ctx, pause/10)
			continue
		}
		c, wait := clients[turn%len(clients)], pause
		if len(clients) > 1 {
			wait = pause / 10 // another may have work
		}
		s.busy.RLock()
		if m, err := s.fetch(ctx, c, wait); err == nil {
			s.attend(c, m, player)
		} else if !errors.Is(err, nats.ErrTimeout) {
			sleep(ctx, wait) // the server is away, or the run is being made anew
		}
		s.busy.RUnlock()
	}
}

func (s *service) fetch(ctx context.Context, c *client, wait time.Duration) (jetstream.Msg, error) {
	if !s.IsConnected() {
		return nil, nats.ErrDisconnected
	}
	s.mu.Lock()
	jobs := c.jobs
	s.mu.Unlock()
	if jobs == nil {
		var err error
		if jobs, err = s.js.Consumer(ctx, c.Run.stream(), jobConsumer); err != nil {
			return nil, err
		}
		s.mu.Lock()
		c.jobs = jobs
		s.mu.Unlock()
	}
	return jobs.Next(jetstream.FetchMaxWait(wait))
}
